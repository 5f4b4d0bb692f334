"""The project's own colour, fonts and logo, as a style sheet and the theme's settings."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from rulewright.emit import Files
from rulewright.emit.site.assets import FIXED
from rulewright.emit.site.settings import Settings
from rulewright.emit.site.versions import content_hash
from rulewright.model.design import Look

_Colour = tuple[float, ...]
_BLACK, _WHITE = (0.0, 0.0, 0.0), (255.0, 255.0, 255.0)
# Against black, or white. WCAG asks for 4.5, and text also stands on tinted rows.
_CONTRAST, _CONTRAST_OF_HEADER = 7.5, 11
_PLAIN = 'body[data-md-color-primary="custom"]'


class FontFile(NamedTuple):
    family: str
    # As CSS has them, such as `100 900` and `italic`.
    weight: str
    style: str
    suffix: str
    data: bytes


def with_look(settings: Settings, look: Look, fonts: Sequence[FontFile]) -> tuple[Settings, Files]:
    """The settings, and the files that they need."""
    files, rules = {}, _colours(look.colour) if look.colour else []
    for font in fonts:
        name = f"font.{content_hash(font.data)}{font.suffix}"
        files[f"{FIXED}/{name}"] = font.data
        rules.append(
            f"@font-face{{font-family:{_quoted(font.family)};font-weight:{font.weight};"
            f"font-style:{font.style};font-display:swap;src:url({name})}}"
        )
    if look.text_font:
        rules.append(f"body{{--md-text-font-family:{_quoted(look.text_font)},var(--rw-sans)}}")
    if headings := look.heading_font or look.text_font:
        rules.append(f"body{{--rw-serif:{_quoted(headings)},Georgia,serif}}")
    if rules:
        css = "\n".join(rules).encode()
        files[path := f"{FIXED}/look.{content_hash(css)}.css"] = css
        settings = settings | {"extra_css": [*settings["extra_css"], path]}
    if look.logo:
        pictures = dict.fromkeys(("logo", "favicon"), unquote(look.logo))
        settings = settings | {"theme": settings["theme"] | pictures}
    return settings, files


def _quoted(name: str) -> str:
    return '"' + "".join(c if c.isalnum() or c == " " else f"\\{ord(c):06x}" for c in name) + '"'


def _colours(entered: str) -> list[str]:
    """Made darker or lighter as far as it takes to be read."""
    colour = tuple(bytes.fromhex(entered[1:]))
    header = _readable(colour, _WHITE, _CONTRAST_OF_HEADER)
    return [
        f"{selector}{{--md-primary-fg-color:{header};--md-footer-bg-color--dark:{header};"
        f"--md-typeset-a-color:{_readable(colour, ground, _CONTRAST)};"
        f"--md-accent-fg-color:{_readable(colour, ground, _CONTRAST + 2)}}}"
        for selector, ground in (
            (_PLAIN, _WHITE),
            (f'{_PLAIN}[data-md-color-scheme="slate"]', _BLACK),
        )
    ]


def _readable(colour: _Colour, ground: _Colour, contrast: float) -> str:
    def stands_out(shade: _Colour) -> bool:
        darker, lighter = sorted(_luminance(one) + 0.05 for one in (shade, ground))
        return lighter / darker >= contrast

    far = 255 - ground[0]
    shades = (tuple(part + (far - part) * step / 50 for part in colour) for step in range(51))
    return "#" + bytes(map(round, next(shade for shade in shades if stands_out(shade)))).hex()


def _luminance(colour: _Colour) -> float:
    """As WCAG defines it."""
    linear = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))
