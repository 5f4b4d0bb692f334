"""Reads a sheet's columns into columns that are declared already, with their grids and records."""

import re
from collections.abc import Iterable
from typing import Any

from rulewright.columns.types import MARKDOWN, TEXT
from rulewright.importer.infer.dice_mentions import named_dice
from rulewright.importer.infer.figures import check_no_dates, mark_of
from rulewright.importer.infer.naming import column_name
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import clear_amount, is_blank, split_unit, with_point
from rulewright.importer.source import DateCell, Options, as_markdown, as_source
from rulewright.model.columns import Column
from rulewright.problems import BadValueError, ProblemsError, quoted
from rulewright.problems.codes import Code
from rulewright.read import tree
from rulewright.runtime.tables import fold
from rulewright.views import flat
from rulewright.views.flat import Slot

ROW_COLUMNS = {
    "id": Column("id", TEXT, "Id", "", optional=True),
    "aliases": flat.ALIASES,
    "note": Column("note", MARKDOWN, "Note", "", optional=True),
}


def match_headers(raw: RawTable, columns: dict[str, Column]) -> dict[int, Slot]:
    """The slot that each of the sheet's columns fills. Those that fill none are left out."""
    everything = [*columns.values(), *ROW_COLUMNS.values()]
    if not raw.headed:
        plain = [Slot((c.name,), c) for c in columns.values() if not c.computed]
        return dict(zip(raw.headers, plain, strict=False))
    found: dict[int, Slot] = {}
    paths: set[tuple[str, ...]] = set()
    for find in (_named, _titled):
        for col, header in sorted(raw.headers.items(), key=lambda pair: not pair[1]):
            slots = find(everything, header) if col not in found else ()
            if slot := next((slot for slot in slots if slot.path not in paths), None):
                found[col] = slot
                paths.add(slot.path)
    return dict(sorted(found.items()))


def _named(columns: Iterable[Column], header: str) -> Iterable[Slot]:
    for column in columns:
        if header != column.name and not header.startswith(f"{column.name}."):
            continue
        path, rest = [column.name], header[len(column.name) + 1 :]
        if column.across:
            key, _, rest = rest.partition(".")
            path.append(key)
        if all(path) and not rest:
            yield Slot(tuple(path), column)
        elif all(path) and not column.many:
            yield from (Slot((*path, *s.path), s.column) for s in _named(column.fields, rest))


def _titled(columns: list[Column], header: str) -> Iterable[Slot]:
    """The columns that a person, or an earlier import, would have put under this heading."""
    if not header:
        yield from (Slot((c.name,), c) for c in columns[:1] if c.name in ("roll", "name"))
        untitled = (c for c in columns if not c.title or re.fullmatch("column_[0-9]+", c.name))
        yield from (Slot((c.name,), c) for c in untitled)
        return
    bare = re.sub(r" *[(\[].*", "", header)
    for spelling in (header, bare):
        spellings = {fold(spelling), column_name(spelling)}
        # Prefer a column whose title matches the heading exactly.
        for column in sorted(columns, key=lambda column: column.title != spelling):
            if not column.across and spellings & {fold(column.title), fold(column.name)}:
                yield Slot((column.name,), column)
    if named_dice(header):
        yield from (Slot((column.name,), column) for column in columns if column.dice)
    yield from _named(columns, ".".join(map(fold, header.split("."))))


def check_heading(raw: RawTable, col: int, column: Column) -> None:
    """Refuse a heading such as `Weight (lb)` or `Roll (d8)` where the column declares another."""
    header = raw.headers[col]
    aside = re.search(r"[(\[](.+)[)\]]", header) if fold(header) != fold(column.title) else None
    if column.dice and (dice := named_dice(header)) and column.dice not in dice:
        given, declared = f"rolled with {dice[0]}", f"rolled with {column.dice}"
    elif aside and column.unit and _unit(aside[1]) != _unit(column.unit):
        given, declared = f"in {aside[1]}", f"in {column.unit}"
    else:
        return
    message = f"this column is {given}, but the table's `{column.name}` is {declared}"
    hint = "Convert the cells and correct the heading, or change the column's declaration."
    raise ProblemsError([raw.problem(None, col, Code.WRONG_UNIT, message, hint)])


def _unit(text: str) -> str:
    unit = fold(text).removeprefix("in ").rstrip(".")
    return unit.removesuffix("s") if len(unit) > 2 else unit


def read_slot(raw: RawTable, col: int, column: Column, options: Options) -> list[Any]:
    """Each row's cell as it would be typed in the table's file; None leaves it out."""
    cells = raw.cells(col)
    if column.type.numeric or any(isinstance(cell, DateCell) for cell in cells):
        check_no_dates(raw, col, declared=True)
    numbers = column.type.is_number and not column.many
    mark = mark_of(raw, col, options) if numbers else ""
    dash_is_text = column.type.kind == "text" and not column.optional
    entered: list[Any] = []
    for row, cell in enumerate(cells):
        if not cell or (is_blank(cell) and not dash_is_text):
            entered.append(None)
        elif numbers:
            figure, unit = split_unit(cell)
            same_unit = unit and _unit(unit) == _unit(column.unit)
            entered.append(str(with_point(figure if same_unit else cell, mark)))
        elif column.type.needs == "units" and not column.many:
            entered.append(clear_amount(str(cell), options.decimal))
        elif (column.many or column.fields) and cell[0] in "[{":
            entered.append(_structure(raw, row, col, cell))
        elif column.many:
            between = r",\s" if column.type.numeric else ","
            entered.append([item.strip() for item in re.split(between, cell) if item.strip()])
        else:
            marked_up = as_markdown if raw.sheet.in_page else as_source
            text = marked_up(cell) if column.type.marked_up else str(cell)
            entered.append(flat.unquoted(text) if raw.exported else text)
    return entered


def _structure(raw: RawTable, row: int, col: int, cell: str) -> Any:
    try:
        parsed = tree.parse(cell)
        if parsed.errors:
            raise parsed.errors[0]
    except BadValueError as error:
        message = f"{quoted(cell)} is not a list or a record: {error.message}"
        hint = 'Write a list as a, b or ["a", "b"], and a record as {"name": "value"}.'
        raise ProblemsError([raw.problem(row, col, Code.WRONG_SHAPE, message, hint)]) from None
    return parsed.data


def put(cells: dict[str, Any], path: tuple[str, ...], entered: Any) -> None:
    for step in path[:-1]:
        if not isinstance(cells.get(step), dict):
            cells[step] = {}
        cells = cells[step]
    if entered is None:
        cells.pop(path[-1], None)
    else:
        cells[path[-1]] = entered


def prune(cells: dict[str, Any], column: Column, key: str, *, whole: bool = True) -> None:
    """Leave out the grid or record at `key` if all its cells are empty, and it may be left out."""
    value = cells.get(key)
    if not isinstance(value, dict):
        return
    is_grid = whole and bool(column.across)
    if is_grid:
        for inner in list(value):
            prune(value, column, inner, whole=False)
    elif flat.spreads(column):
        for field in column.fields:
            prune(value, field, field.name)
    else:
        return
    if not value and (is_grid or column.optional or column.default is not None):
        del cells[key]
