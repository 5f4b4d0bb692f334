"""Reads a sheet's trackers: the number that each tracks, its greatest value and its style."""

from dataclasses import replace
from typing import get_args

from rulewright.columns.numbers import parse_integer
from rulewright.columns.parsers import parse_boolean
from rulewright.formulas.fields import input_entry
from rulewright.formulas.kinds import item_of
from rulewright.model.columns import Column
from rulewright.model.sheets import MOST_MARKS, Place, SheetField, Tracker, TrackerStyle
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.columns import read_option
from rulewright.resolve.sheet_entries import EntryReader, Lines


def read_tracker(located: LocatedValue, reader: EntryReader) -> SheetField:
    """Reports what is wrong, and then raises AlreadyReportedError."""
    column, path, number = read_option(located["track"], lambda entered: _tracked(entered, reader))
    lines = reader.lines_of(column.name)
    maximum = read_option(located["of"], lambda entered: _maximum(entered, reader, lines))
    style = _style(located)
    if style != "number":
        if maximum is None and isinstance(number.maximum, int):
            maximum = number.maximum
        if maximum is None or (isinstance(maximum, int) and maximum > MOST_MARKS[style]):
            message = f"`{style}` needs `of` to say how many, up to {MOST_MARKS[style]}"
            located[style].report_key(Code.BAD_OPTION, message)
    entry = input_entry(column if lines else number)
    tracker = Tracker(maximum, style, path, per_line=lines is not None)
    return reader.described(replace(entry, name=column.name, tracker=tracker), located)


def _tracked(entered: str, reader: EntryReader) -> tuple[Column, tuple[str, ...], Column]:
    """The input, the way from there to the number, and the number's own declaration."""
    head, *names = entered.split(".")
    column = number = reader.input(head)
    if column.many and column.across:
        raise BadValueError(
            Code.WRONG_TYPE, f"`{head}` is a grid of lists, so it cannot be tracked"
        )
    for name in names:
        fields = (
            reader.fields_of(number)
            if number is column or not (number.many or number.across)
            else {}
        )
        if python_name(name) not in fields:
            message = f"`{number.name}` has no field {quoted(name)}"
            raise BadValueError(Code.UNKNOWN_FIELD, message, reader.catalog.suggest(name, fields))
        number = fields[python_name(name)]
    if not number.type.whole or number.unknown or not (number is column or number.single):
        inner = [name for name, field in reader.fields_of(number).items() if field.type.whole]
        hint = "Declare it with `type: integer`."
        message = f"`{number.name}` is not one whole number, so it cannot be tracked"
        raise BadValueError(
            Code.WRONG_TYPE, message, f"Write {entered}.{inner[0]}." if inner else hint
        )
    return column, tuple(map(python_name, names)), number


def _maximum(entered: str, reader: EntryReader, lines: Lines | None) -> Place | int:
    if entered.isdecimal():
        return parse_integer(entered)
    head, dot, rest = entered.partition(".")
    if lines and dot and python_name(head) == lines.input:
        entered = f"line.{rest}"
    elif lines and dot and python_name(head) == python_name(lines.across.name):
        entered = f"across.{rest}"
    if found := reader.on_line(entered, lines):
        place, held = found
    else:
        entry, held = reader.step(entered)
        place = Place("sheet", entry)
        if lines and (held.kind == "list" or (held.kind == "grid" and held.key == lines.across)):
            held = item_of(held)
    if held.kind != "integer":
        raise BadValueError(Code.WRONG_TYPE, "the greatest value must be a whole number")
    return place


def _style(located: LocatedValue) -> TrackerStyle:
    styles: tuple[TrackerStyle, ...] = get_args(TrackerStyle)
    chosen = [style for style in styles if read_option(located[style], parse_boolean, False)]
    if len(chosen) > 1:
        message = f"a tracker cannot be both `{chosen[0]}` and `{chosen[1]}`"
        located[chosen[1]].report_key(Code.BAD_OPTION, message, "Remove one of the two.")
        raise AlreadyReportedError
    return chosen[0] if chosen else "number"
