"""Reads `print` in game.yaml."""

import re
from urllib.parse import quote

from rulewright.model.book import Design
from rulewright.problems import BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog

_COLOURS = {
    "red": Design.colour,
    "green": "#2c5a36",
    "blue": "#1f4673",
    "purple": "#55306e",
    "brown": "#5e4020",
    "black": "#000000",
}


def read_design(located: LocatedValue, game: str, catalog: Catalog) -> Design:
    cover = quote(located["cover"].text.replace("\\", "/"), safe="/:")
    if cover:
        try:
            catalog.picture(game, cover)
        except BadValueError as error:
            located["cover"].report_error(error)
    return Design(
        cover,
        located["fonts"]["text"].text,
        located["fonts"]["headings"].text,
        _colour(located["colour"]),
        frozenset(part.text for part in located["parts"].items()) or Design.parts,
    )


def _colour(located: LocatedValue) -> str:
    entered = located.text.lower()
    if digits := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", entered):
        return "#" + (digits[1] if digits[1][3:] else re.sub(".", r"\g<0>\g<0>", digits[1]))
    if entered and entered not in _COLOURS:
        hint = f'Write {listed(_COLOURS, last="or")}, or one such as "#1f4e79", in quotes.'
        located.report(Code.BAD_VALUE, f"{quoted(located.text)} is not a colour", hint)
    return _COLOURS.get(entered, Design.colour)
