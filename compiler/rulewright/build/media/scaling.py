"""Measures pictures and scales them down, with Pillow. A scaled one has no camera data."""

import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Literal, NamedTuple

from rulewright import limits
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".avif")
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
_ORIENTATION = 0x0112
# A picture with more colours than this is taken for a photograph or a painting.
_DRAWING_COLOURS = 4096
_QUALITY = {"JPEG": 88, "WEBP": 82}
_WEBP_SIDE = 16383

# "same" keeps the picture's own format. "print" is JPEG for a photograph, and otherwise PNG.
Encoding = Literal["same", "WEBP", "print"]


class Dimensions(NamedTuple):
    """In pixels, as the picture is shown."""

    width: int
    height: int
    dpi: float
    # An animation is not, nor is a PNG of 16-bit greys.
    scalable: bool

    def at(self, width: int) -> tuple[int, int]:
        return width, max(round(self.height * width / self.width), 1)


@contextmanager
def _opened(file: IO[bytes] | Path) -> Iterator["Image"]:
    from PIL import Image

    # Pillow warns of large pictures, for which we have a limit, and of damaged camera data.
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as picture:
        yield picture


def refuse_huge_pictures(root: Path, attachments: Iterable[str]) -> None:
    """Reads only each file's header. Raises ProblemsError."""
    names = (f"docs/{path}" for path in attachments if path.lower().endswith(SUFFIXES))
    hint = "Save a smaller copy in its place, or name it under `exclude_docs`."
    problems = [
        Problem(Position(name, 0), Code.BAD_PICTURE, f"this picture has more than {most}", hint)
        for name in names
        if (most := _passed_limit(root / name))
    ]
    if problems:
        raise ProblemsError(problems)


def _passed_limit(path: Path) -> str:
    from PIL.Image import DecompressionBombError

    if path.stat().st_size > limits.PICTURE_BYTES:
        return f"{limits.PICTURE_BYTES // 10**6} MB"
    try:
        with _opened(path) as picture:
            is_huge = picture.width * picture.height > limits.PICTURE_PIXELS
    except Exception as error:  # A damaged picture can raise nearly anything, and is never scaled.
        is_huge = isinstance(error, DecompressionBombError)
    return f"{limits.PICTURE_PIXELS // 10**6} million pixels" if is_huge else ""


def dimensions(data: bytes) -> Dimensions | None:
    """None for a drawing in SVG, a damaged file, or any other that Pillow cannot read."""
    from PIL import Image

    try:
        with _opened(io.BytesIO(data)) as picture:
            # A PNG's own `getexif` would decode every pixel.
            turned = Image.Image.getexif(picture).get(_ORIENTATION, 1) > 4
            width, height = picture.size[::-1] if turned else picture.size
            scalable = not (getattr(picture, "is_animated", False) or picture.mode[0] in "IF")
            return Dimensions(width, height, float(picture.info.get("dpi", [0])[0]) or 72, scalable)
    except Exception:  # As above.
        return None


def scaled(data: bytes, wanted: Iterable[tuple[int, Encoding]]) -> dict[str, bytes]:
    """By its width, each copy that can be made. Of a damaged picture none can."""
    from PIL import ImageOps

    size, copies, wanted = dimensions(data), {}, sorted(wanted, reverse=True)
    if not (size and size.scalable and wanted):
        return {}
    try:
        with _opened(io.BytesIO(data)) as picture:
            own, profile = str(picture.format), picture.info.get("icc_profile")
            # A JPEG can be decoded at a half, a quarter or an eighth of its size.
            share = wanted[0][0] / size.width
            picture.draft(None, (int(picture.width * share) + 1, int(picture.height * share) + 1))
            ImageOps.exif_transpose(picture, in_place=True)
            mode = picture.mode if picture.mode in ("L", "CMYK") else "RGB"
            wanted_mode = "RGBA" if picture.has_transparency_data else mode
            # Converting makes a copy, even if there is nothing to change.
            shown = picture if picture.mode == wanted_mode else picture.convert(wanted_mode)
            is_photo = shown.mode != "RGBA" and (
                own == "JPEG" or not shown.getcolors(_DRAWING_COLOURS)
            )
            shown = _resized(shown, size.at(wanted[0][0]))
    except Exception:  # As above.
        return {}
    shown.info = {}
    for width, encoding in wanted:
        shown = _resized(shown, size.at(width))
        kind = {"same": own, "print": "JPEG" if is_photo else "PNG"}.get(encoding, encoding)
        if kind != "WEBP" or max(shown.size) <= _WEBP_SIDE:
            # A profile suits only the colours that it was made for, and WebP has only RGB.
            suits = picture.mode in ("RGB", "RGBA", "P") or (kind != "WEBP" and mode == shown.mode)
            copies[str(width)] = _encoded(shown, kind, profile if suits else None)
    return copies


def _resized(picture: "Image", size: tuple[int, int]) -> "Image":
    from PIL.Image import Resampling

    return picture.resize(size, Resampling.LANCZOS, reducing_gap=3)


def _encoded(picture: "Image", kind: str, profile: bytes | None) -> bytes:
    output = io.BytesIO()
    # WebP's usual method takes twice as long, for a file that is hardly smaller.
    picture.save(output, kind, quality=_QUALITY.get(kind, 75), icc_profile=profile, method=2)
    return output.getvalue()
