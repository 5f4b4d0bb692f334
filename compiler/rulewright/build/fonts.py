"""The font files in a project's fonts/, for Typst and for the site."""

import io
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright.model.design import Look

if TYPE_CHECKING:
    from rulewright.emit.site.look import FontFile

FONTS = "fonts"
# Browsers read no collections.
_SINGLE, _COLLECTIONS = (".ttf", ".otf"), (".ttc", ".otc")
# By the first of these words that the name of a style has.
_WEIGHTS = {
    "thin": 100, "extralight": 200, "light": 300, "medium": 500, "semibold": 600, "demibold": 600,
    "extrabold": 800, "bold": 700, "black": 900, "heavy": 900,
}  # fmt: skip


def font_files(root: Path) -> list[Path]:
    named = (p for p in (root / FONTS).glob("**/*") if p.suffix.lower() in _SINGLE + _COLLECTIONS)
    return sorted(path for path in named if path.is_file() and os.access(path, os.R_OK))


def site_fonts(root: Path, look: Look) -> "Iterator[FontFile]":
    """The files of the families that the look names, and no others."""
    wanted = {name.casefold(): name for name in (look.text_font, look.heading_font) if name}
    for path in font_files(root) if wanted else ():
        from PIL import ImageFont

        from rulewright.emit.site.look import FontFile

        # Print warns of a file that is not a font.
        with suppress(OSError):
            data, suffix = path.read_bytes(), path.suffix.lower()
            font = ImageFont.truetype(io.BytesIO(data))
            family, style = ((name or "").casefold() for name in font.getname())
            if family in wanted and suffix in _SINGLE:
                words = style.replace(" ", "").replace("-", "")
                weight = str(next((_WEIGHTS[word] for word in _WEIGHTS if word in words), 400))
                # Only a variable font has axes.
                with suppress(OSError):
                    weight = "100 900" if font.get_variation_axes() else weight
                slant = "italic" if "italic" in words or "oblique" in words else "normal"
                yield FontFile(wanted[family], weight, slant, suffix, data)
