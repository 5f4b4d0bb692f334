"""Reads how things look: `print` and `cards` in game.yaml, and the project's paper and look."""

import re
from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from urllib.parse import quote

from rulewright import limits
from rulewright.columns.parsers import parse_boolean
from rulewright.model.design import (
    CARD_SIZES,
    PAPER_SIZES,
    RED,
    Deck,
    Design,
    IndexChoices,
    Look,
    Size,
)
from rulewright.model.keys import Key, Target
from rulewright.problems import AlreadyReportedError, BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.columns import read_option

_COLOURS = {
    "red": RED,
    "green": "#2c5a36",
    "blue": "#1f4673",
    "purple": "#55306e",
    "brown": "#5e4020",
    "black": "#000000",
}
_POINTS = {"in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54, "pt": 1}
_NUMBER, _UNIT = r"([0-9]{1,4}(?:\.[0-9]{1,6})?|\.[0-9]{1,6})", "(in|mm|cm|pt)"


def read_look(located: LocatedValue, catalog: Catalog) -> Look:
    return Look(
        _colour(located["colour"]),
        located["fonts"]["text"].text,
        located["fonts"]["headings"].text,
        _picture(located["logo"], "", catalog),
    )


def read_paper(located: LocatedValue) -> Size:
    return _size(located, PAPER_SIZES, "6x9in or 170x240mm", limits.PAPER_MILLIMETRES)


def read_design(located: LocatedValue, game: str, catalog: Catalog, look: Look) -> Design:
    cover = located["cover"]
    front = cover["picture"] if isinstance(cover.value, dict) else cover
    titled = bool(read_option(cover["title"], parse_boolean, True))
    if not (titled or front) and cover.is_valid:
        hint = "Name it, as in `picture: front.jpg`."
        cover["title"].report(Code.BAD_VALUE, "a cover without a title needs a picture", hint)
    if located["bleed"] and Target("game", f"{game}-press") in catalog.titles:
        message = f"{game}-press.pdf would also be the book of the game {game}-press"
        located["bleed"].report(Code.NAME_COLLISION, message, "Rename that game's folder.")
    return Design(
        _picture(front, game, catalog),
        _picture(cover["back"], game, catalog),
        titled,
        located["fonts"]["text"].text or look.text_font,
        located["fonts"]["headings"].text or look.heading_font,
        _colour(located["colour"]) or look.colour or RED,
        frozenset(part.text for part in located["parts"].items()) or Design.parts,
        _bleed(located["bleed"]),
        _index(located["index"], game, catalog),
    )


def _index(located: LocatedValue, game: str, catalog: Catalog) -> IndexChoices:
    def key_of(entered: str) -> Key:
        return catalog.table(game, entered).key

    tables = {}
    for key, listed_rows in (("add_rows", True), ("omit_rows", False)):
        for item in located[key].items():
            with suppress(AlreadyReportedError):
                tables[read_option(item, key_of)] = listed_rows
    add, omit = (
        tuple(filter(None, (item.text.strip() for item in located[key].items())))
        for key in ("add", "omit")
    )
    return IndexChoices(add, omit, MappingProxyType(tables))


def read_deck(located: LocatedValue, game: str, catalog: Catalog, design: Design) -> Deck:
    return Deck(
        _size(located["size"], CARD_SIZES, "63x88mm or 3x4in", limits.CARD_MILLIMETRES),
        _picture(located["back"], game, catalog),
        _bleed(located["bleed"]) if located["bleed"] else design.bleed,
    )


def _picture(located: LocatedValue, folder: str, catalog: Catalog) -> str:
    if path := quote(located.text.replace("\\", "/"), safe="/:"):
        try:
            catalog.picture(folder, path)
        except BadValueError as error:
            located.report_error(error)
    return path


def _colour(located: LocatedValue) -> str:
    entered = located.text.lower()
    if digits := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", entered):
        return "#" + (digits[1] if digits[1][3:] else re.sub(".", r"\g<0>\g<0>", digits[1]))
    if entered and entered not in _COLOURS:
        hint = f'Write {listed(_COLOURS, last="or")}, or one such as "#1f4e79", in quotes.'
        located.report(Code.BAD_VALUE, f"{quoted(located.text)} is not a colour", hint)
    return _COLOURS.get(entered, "")


def _lengths(located: LocatedValue) -> str:
    """`5,5" × 8,5"` as `5.5inx8.5in`."""
    text = "".join(located.text.lower().split()).replace(",", ".").replace("×", "x")
    return re.sub('["”″]|inch(?:es)?', "in", text)


def _size(
    located: LocatedValue, named: Mapping[str, Size], examples: str, millimetres: tuple[int, int]
) -> Size:
    """The first of `named` is the default."""
    default, entered = next(iter(named.values())), re.sub("[ _]", "-", located.text.lower())
    if not entered or entered in named:
        return named.get(entered, default)
    found = re.fullmatch(f"{_NUMBER}{_UNIT}?x{_NUMBER}{_UNIT}", _lengths(located))
    if not found or found[2] not in (None, found[4]):
        names = ", ".join(size.title for size in named.values())
        hint = f"Write {names}, or a width and height with their unit, as {examples}."
        located.report(Code.BAD_VALUE, f"{quoted(located.text)} is not a size", hint)
        return default
    across, down, unit = float(found[1]), float(found[3]), found[4]
    width, height = (round(side * _POINTS[unit], 2) for side in (across, down))
    least, most = millimetres
    if not all(least <= round(side / _POINTS["mm"]) <= most for side in (width, height)):
        hint = f"Each side takes {least} to {most} mm ({least / 25.4:.1f} to {most / 25.4:.1f} in)."
        located.report(Code.BAD_VALUE, f"{quoted(located.text)} cannot be printed", hint)
        return default
    same = (size for size in named.values() if size[1:] == (width, height))
    return next(same, Size(f"{across:g} × {down:g} {unit}", width, height))


def _bleed(located: LocatedValue) -> float | None:
    if not located.text:
        return None
    found = re.fullmatch(f"{_NUMBER}{_UNIT}|0", _lengths(located))
    points = float(found[1]) * _POINTS[found[2]] if found and found[1] else 0
    if not found or points > _POINTS["in"] / 2:
        hint = "Write up to half an inch with its unit, as 0.125in or 3mm, or 0 for none."
        located.report(Code.BAD_VALUE, f"{quoted(located.text)} is not a bleed", hint)
    return round(points, 2)
