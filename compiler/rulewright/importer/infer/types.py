"""Guesses a column's declaration from its cells. A type is chosen only if every cell has it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright.columns.numbers import parse_integer, parse_number, plain_signs
from rulewright.columns.parsers import parse_boolean, parse_dice
from rulewright.columns.ranges import parse_range
from rulewright.columns.types import TYPES
from rulewright.importer.infer.figures import check_no_dates, mark_of
from rulewright.importer.infer.reading import attempt, is_blank, is_figure, split_unit, with_point
from rulewright.importer.infer.shape import Shape, column_label
from rulewright.importer.source import Options, Rich
from rulewright.model.runs import NOT_KNOWN
from rulewright.problems import quoted
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import Range
from rulewright.views.flat import unquoted

Declaration = dict[str, Any]

_ROLL = re.compile(r"\b(?:roll(?:ed|s)?|die|dice|throw)\b", re.IGNORECASE)
# Bands of these often run from 1 to 20 without being rolled.
_NOT_ROLLED = re.compile(r"level|lvl|rank|tier|age\b|score|range|size|day|round|year", re.I)
_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
_MOST_CHOICES, _CHOICE_CHARACTERS, _SAMPLE_ROWS = 12, 30, 200


class Guess(NamedTuple):
    declaration: Declaration
    # Each row's cell as it goes into the file; None leaves it out.
    cells: list[str | None]


def infer(shape: Shape, place: int, options: Options, wanted: str, *, first: bool) -> Guess:
    """`wanted` is the type or the dice that the author asked for, if any."""
    cells = shape.cells(place)
    values = [cell for cell in dict.fromkeys(cells) if not is_blank(cell)]
    known = [cell for cell in values if cell.lower() != NOT_KNOWN.text]
    if not (wanted in TYPES and TYPES[wanted].kind == "text"):
        check_no_dates(shape, place, declared=bool(wanted))
    declaration: Declaration | None = None
    respelled: dict[str, str] = {}
    if wanted and wanted not in TYPES:
        declaration = {"type": "range", "dice": wanted}
    elif not wanted and known and len(known) == len(values):
        declaration = _roll(shape.headers[place], known, cells, first=first)
    numeric = wanted in TYPES and TYPES[wanted].is_number
    if not declaration and known and (numeric or (not wanted and all(map(is_figure, known)))):
        figures, unit = _without_unit(known)
        mark = mark_of(shape, place, options)
        respelled = {cell: with_point(figure, mark) for cell, figure in figures.items()}
        if kind := wanted or _number_type(respelled.values()):
            declaration = {"type": kind} | ({"unit": unit} if unit else {})
            if mark == "," and any("," in cell for cell in known):
                shape.sheet.remarks.append(
                    f"{shape.headers[place] or 'a column'} has decimal commas"
                )
        else:
            respelled = {}
    if not declaration:
        rich = any(isinstance(cell, Rich) and not (first and cell.bold) for cell in cells)
        kind = wanted or _other_type(known) or ("markdown" if rich else "text")
        if not (wanted or first) and kind == "text" and _are_choices(values, cells):
            kind = "choice"
        declaration = {"type": kind} | ({"of": list(map(str, values))} if kind == "choice" else {})
    if not wanted and declaration["type"] == "text":
        _remark_on_strays(shape, place, cells)
    if shape.exported and declaration["type"] == "text":
        respelled = {cell: unquoted(cell) for cell in values}
    if len(known) < len(values) and TYPES[declaration["type"]].kind != "text":
        declaration["unknown"] = "true"
    if any(map(is_blank, cells)):
        declaration["optional"] = "true"
    spell = (
        as_source if TYPES[declaration["type"]].marked_up else lambda c: str(respelled.get(c, c))
    )
    return Guess(declaration, [None if is_blank(cell) else spell(cell) for cell in cells])


def _remark_on_strays(shape: Shape, place: int, cells: list[str]) -> None:
    """Say which cell kept a column of figures from having a type."""
    sample = [cell for cell in cells[:_SAMPLE_ROWS] if not is_blank(cell)]
    if sum(map(is_figure, sample)) * 4 < len(sample) * 3:
        return
    for row, cell in zip(shape.rows, cells, strict=True):
        if not is_blank(cell) and not is_figure(cell):
            cause = f"{quoted(cell)} in row {row.number}"
            shape.sheet.remarks.append(f"{column_label(shape, place)} is text because of {cause}")
            return


def as_source(cell: str) -> str:
    """A cell with its markup, for a place that holds Markdown."""
    return cell.source if isinstance(cell, Rich) else str(cell)


def _without_unit(values: list[str]) -> tuple[dict[str, str], str]:
    parts = {cell: split_unit(cell) for cell in values}
    units = {unit for _, unit in parts.values()}
    if len({unit.rstrip(".") for unit in units}) > 1:
        return {cell: cell for cell in values}, ""
    return {cell: figure for cell, (figure, _) in parts.items()}, max(units)


def _number_type(figures: Iterable[str]) -> str:
    kind = "integer"
    for figure in figures:
        # 007 is a code and 20/60 a pair: as numbers they would be shown as 7 and 1/3.
        if attempt(parse_number, figure) is None or re.match(r"0\d", figure):
            return ""
        if (parts := re.search(r"(\d+) ?/ ?(\d+)", plain_signs(figure))) and (
            str(Fraction(int(parts[1]), int(parts[2]))) != f"{parts[1]}/{parts[2]}"
        ):
            return ""
        if attempt(parse_integer, figure) is None:
            kind = "number"
    return kind


def _other_type(values: list[str]) -> str:
    def all_are(parse: Any) -> bool:
        return bool(values) and all(attempt(parse, cell) is not None for cell in values)

    if all_are(parse_boolean):
        return "boolean"
    if all_are(parse_dice):
        # Dice would read 1-4 as a subtraction.
        flat = [cell for cell in values if not parse_dice(cell).count]
        if len(flat) < len(values) and all(attempt(parse_integer, c) is not None for c in flat):
            return "dice"
    return "range" if all_are(parse_range) and not all_are(parse_integer) else ""


def _are_choices(values: list[str], cells: list[str]) -> bool:
    filled = sum(not is_blank(cell) for cell in cells)
    return (
        2 <= len(values) <= min(_MOST_CHOICES, filled // 2)
        and all(
            len(cell) <= _CHOICE_CHARACTERS and not re.search(r"[,;\\\n]", cell) for cell in values
        )
        and not any(cell[0].isdigit() or is_figure(cell) for cell in values)
    )


def _roll(header: str, values: list[str], cells: list[str], *, first: bool) -> Declaration | None:
    """A roll column's declaration, with the dice from its heading or else from its ranges."""
    named = header_dice(header)
    rolled = bool(named or _ROLL.search(header))
    if not (first or rolled or not header) or any(
        attempt(lambda c: _range(c, named), c) is None for c in values
    ):
        return None
    if len(values) < len(cells) and not (first and named):
        return None
    spans = any(attempt(parse_integer, cell) is None for cell in values)
    if named and (first or spans or _covers(named, values)):
        return {"type": "range", "dice": str(named)}
    if not (rolled or (first and not header) or (spans and not _NOT_ROLLED.search(header))):
        return None
    likely = _dice_for(values)
    exact = next((dice for dice in likely if _covers(dice, values)), None)
    # Where the column is plainly rolled on, a gap is a slip that the checks should point out.
    if dice := exact or (
        likely[0] if likely and first and spans and (rolled or not header) else None
    ):
        return {"type": "range", "dice": str(dice)}
    return None


def _range(cell: str, dice: Dice | None) -> Range:
    return parse_range(cell, dice or (Dice("d10") if cell.endswith("-0") else None))


def header_dice(header: str) -> Dice | None:
    """The dice in a heading such as `d100`, `d66 Roll` or `Roll (2d6)`."""
    for word in (header, *re.split(r"[\s(),:_\[\]]+", header)):
        dice = attempt(parse_dice, re.sub(r"(?i)^(1?d)00$", r"\g<1>100", word))
        if dice and dice.count:
            return dice
    return None


def _dice_for(values: list[str]) -> list[Dice]:
    """The dice whose lowest and highest rolls are those of the ranges, likeliest first."""
    ranges = [_range(cell, None) for cell in values]
    ends = [end for span in ranges for end in (span.low, span.high) if end is not None]
    low, high = min(ends), max(ends)
    notations = ["d66"] * ((low, high) == (11, 66))
    if low == 1 and high > 1:
        notations += [f"d{high}"]
    elif low == 0 and values[-1] in ("0", "00"):
        notations += [f"d{10 ** len(values[-1])}"]
    elif 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES:
        notations += [f"{low}d{high // low}"]
    return [dice for notation in notations if (dice := attempt(parse_dice, notation))]


def _covers(dice: Dice, values: list[str]) -> bool:
    """Whether each roll has exactly one of the ranges."""
    outcomes, reached = list(dice.ways()), 0
    spans = []
    for cell in values:
        if (span := attempt(lambda text: parse_range(text, dice), cell)) is None:
            return False
        start = 0 if span.low is None else bisect_left(outcomes, span.low)
        spans.append(
            (start, len(outcomes) if span.high is None else bisect_right(outcomes, span.high))
        )
    for start, end in sorted(spans):
        if start != reached or end == start:
            return False
        reached = end
    return reached == len(outcomes)
