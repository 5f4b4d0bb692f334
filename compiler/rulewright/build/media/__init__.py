"""The one way in which a picture, or any other attachment, reaches an output."""

from pathlib import Path

from rulewright.build.media.camera import HEAD, UnsupportedPictureError, cleaner_for
from rulewright.model.book import Rulebook
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code

_SVG = (".svg", ".svgz")
# Most of these open as TIFF files do, but only their maker's software can write them.
_RAW = (".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".pef", ".raf", ".rw2", ".srw")


def is_media(path: Path) -> bool:
    """Whether `published_bytes` may differ from the file's own."""
    with path.open("rb") as file:
        return path.suffix.lower() in (*_SVG, *_RAW) or bool(cleaner_for(file.read(HEAD)))


def published_bytes(root: Path, name: str) -> bytes:
    """The file `name` of the project, without camera data or scripts. Raises ProblemsError."""
    return _cleaned(name, (root / name).read_bytes())


def packed_pictures(book: Rulebook) -> dict[str, bytes]:
    """The same for the pictures of the games from packs, by their paths within docs/."""
    return {
        path: _cleaned(f"{game.pack.file}/docs/{path}", data)
        for game in book.games.values()
        if game.pack
        for path, data in game.pack.pictures.items()
    }


def _cleaned(name: str, data: bytes) -> bytes:
    suffix = Path(name).suffix.lower()
    try:
        if suffix in _RAW:
            raise UnsupportedPictureError("it is a camera's raw file")
        if suffix in _SVG:
            from rulewright.build.media.svg import clean_svg

            return clean_svg(data)
        clean = cleaner_for(data[:HEAD])
        return clean(data) if clean else data
    except UnsupportedPictureError as error:
        message = f"camera data cannot be taken out of this file: {error}"
        hint = "Save it as a JPEG, PNG or WebP file, or name it under `exclude_docs`."
        raise ProblemsError([Problem(Position(name, 0), Code.BAD_PICTURE, message, hint)]) from None
