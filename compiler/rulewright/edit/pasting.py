"""Reads rows that were copied from a spreadsheet, as new rows or as changes to their namesakes."""

import csv
import io
import json
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rulewright import limits
from rulewright.columns.types import TEXT
from rulewright.edit.project import Project, RefusedError, mistake
from rulewright.edit.values import Values, first_column
from rulewright.model.columns import Column
from rulewright.model.keys import NO_KEY
from rulewright.model.tables import GameTable
from rulewright.names import python_name, slug
from rulewright.payloads.edit import UNKNOWN_KEY, PastedRow
from rulewright.problems import BadValueError, counted, listed, quoted
from rulewright.resolve.cells import is_gap
from rulewright.runtime.tables import fold
from rulewright.views.flat import Slot, row_texts, slots, unguarded, unquoted

_ID = Slot(("id",), Column("id", TEXT, "Id", ""))


def pasted_rows(project: Project, table: GameTable, text: str) -> list[PastedRow]:
    """A first line of headings says which column is which. Otherwise they are in their order."""
    try:
        read = csv.reader(io.StringIO(text, newline=""), csv.excel_tab)
        lines = [[unguarded(cell.strip()) for cell in line] for line in read if "".join(line)]
    except csv.Error as error:
        raise RefusedError(mistake(f"these rows cannot be read: {error}")) from None
    if not 0 < len(lines) <= limits.PASTED_ROWS:
        message = f"paste from 1 to {limits.PASTED_ROWS:,} rows"
        raise RefusedError(mistake(message, "`rulewright import` takes more."))
    values = Values(project.book, table)
    every = slots(project.book, {**table.columns, **values.columns})
    declared = [slot for slot in every if slot.path[0] in table.columns]
    places = _by_headings(project, table, every, lines[0])
    if places:
        del lines[0]
    else:
        places = _in_order(table, declared, max(map(len, lines)))
    rows: list[PastedRow] = []
    sources, first = project.rows(table), first_column(table)
    known, by_first = dict(sources), defaultdict(list)
    # Where each column is rolled on by itself, no cell names its row.
    for key, source in sources.items() if table.roll != "columns" or first.dice else ():
        by_first[fold(str(values.of_row(source).get(first.name)))].append(key)
    for line in lines:
        texts = {slot.path: (slot, cell) for slot, cell in zip(places, line, strict=False) if slot}
        named = [texts.pop(_ID.path, (_ID, ""))[1]]
        if not named[0] and (first.name,) in texts:
            named = by_first[fold(str(_held(values, first, texts[first.name,][1])))]
        old = known.pop(named[0], None) if len(named) == 1 else None
        cells = values.of_row(old) if old else {}
        exported = row_texts(declared, old.row) if old else {}
        for slot, cell in texts.values():
            if slot.path[0] in values.columns and cell != exported.get(slot.header, ""):
                held = _held(values, slot.column, cell) if cell else None
                _put(cells, values.columns[slot.path[0]], slot, held)
        rows.append({"row": old.row.id if old else "", "cells": cells})
    return rows


def _by_headings(
    project: Project, table: GameTable, every: list[Slot], line: list[str]
) -> list[Slot | None]:
    known: dict[str, Slot | None] = {"id": _ID, "": None}
    for slot in reversed(every):
        column = slot.column
        titles = [column.title, f"{column.title} {column.unit or column.dice or ''}"]
        if column.across:
            titles = [
                project.book.row_name(column.across, slot.path[-1]) if not column.fields else ""
            ]
        known |= {slug(t): slot for t in (*titles, slot.header, " ".join(slot.path)) if slug(t)}
    strange = [cell for cell in line if slug(cell) not in known]
    named = [cell for cell in line if known.get(slug(cell))]
    if len(named) <= len(strange):
        return []
    if strange:
        hint = f"Its columns are {listed((c.title for c in table.columns.values()), 30)}."
        raise RefusedError(mistake(f"{table.title} has no column {quoted(strange[0])}", hint))
    return [known[slug(cell)] for cell in line]


def _in_order(table: GameTable, declared: list[Slot], width: int) -> list[Slot | None]:
    typed = [slot for slot in declared if not table.columns[slot.path[0]].computed]
    if width <= len(typed) or width == len(declared):
        return [*(typed if width <= len(typed) else declared)]
    message = f"a row has {counted(width, 'cell')}, but {table.title} takes {len(typed)}"
    raise RefusedError(mistake(message, "Copy the headings too, to say which is which."))


def _put(cells: dict[str, Any], column: Column, slot: Slot, value: Any) -> None:
    key, in_grid = column.name, bool(column.across)
    for step in slot.path[1:]:
        if not isinstance(cells.get(key), dict) or UNKNOWN_KEY in cells[key]:
            cells[key] = {}
        cells = cells[key]
        if in_grid:
            key, in_grid = step, False
        else:
            column = next(field for field in column.fields if field.name == step)
            key, in_grid = python_name(step), bool(column.across)
    cells[key] = value


def _items(values: Values, item: Column, text: str) -> list[str]:
    """A comma within a number does not part the items where it is the decimal mark."""
    has_numbers = not item.type.free_text and item.type.control != "whole"
    is_decimal = has_numbers and values.book.language.has_decimal_comma
    parts = re.split(r";|(?<![0-9]),|,(?![0-9])" if is_decimal else ",", text)
    return [part.strip() for part in parts]


def _held(values: Values, column: Column, entered: Any) -> Any:
    """What cannot be read stays as it is, for the check to report at its cell."""
    if isinstance(entered, str) and is_gap(column, entered):
        return {UNKNOWN_KEY: True} if entered.lower() == "unknown" else None
    if isinstance(entered, str) and (column.many or column.fields) and entered[:1] in "[{":
        with suppress(ValueError, RecursionError):
            entered = json.loads(entered)
    one = replace(column, many=False, across=NO_KEY)
    if column.many and isinstance(entered, str) and not column.fields:
        entered = _items(values, one, entered)
    if column.many and isinstance(entered, list):
        return [_held(values, one, item) for item in entered]
    if column.fields and isinstance(entered, dict):
        fields = {field.name: field for field in column.fields}
        if fields.keys() >= entered.keys():
            return {python_name(n): _held(values, fields[n], cell) for n, cell in entered.items()}
    text = unquoted(entered) if isinstance(entered, str) else json.dumps(entered)
    if not (column.fields or column.type.free_text):
        with suppress(BadValueError):
            return values.held(one, one.type.parse(text, one, values.names), text)
    return text
