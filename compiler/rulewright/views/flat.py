"""Cells as a spreadsheet holds them: one text each, spelled so that it reads back the same."""

import json
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rulewright.columns.cells import as_entered
from rulewright.columns.numbers import MINUS_SIGNS
from rulewright.columns.types import TEXT
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.runs import NOT_KNOWN
from rulewright.model.tables import TableRow

# Where an export keeps its tables' declarations: beside the CSV files, or in a hidden sheet.
DECLARATIONS_FILE = "columns.json"
DECLARATIONS_SHEET = "(columns)"

CHECKSUM_LENGTH = 8
ALIASES = Column("aliases", TEXT, "Aliases", "", many=True, optional=True)

# Spreadsheets drop or change these.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
# What a spreadsheet would run as a formula, or take for a date, a time or another number.
_MISREAD = re.compile(
    r"['\s]*+(?:[-=+@＝＋－＠]|(?:0[0-9]+|[0-9]{16,}|[0-9]{1,4}(?:[-/:][0-9]{1,4}){1,2}"
    r"|[0-9.,]+[-+%]|\([0-9.,]+\)|[0-9]+[eE][0-9]+|[0-9]+\.[0-9]*0)$)"
)


class Slot(NamedTuple):
    """One column of a sheet: a table's column, or one field or grid cell inside it."""

    path: tuple[str, ...]
    column: Column

    @property
    def header(self) -> str:
        return ".".join(self.path)

    def within(self, cells: Mapping[str, Value]) -> Value:
        value: Value = cells
        for step in self.path:
            if not isinstance(value, Mapping):
                return value
            value = value.get(step)
        return value


def slots(book: Rulebook, columns: Mapping[str, Column]) -> list[Slot]:
    return [slot for name, column in columns.items() for slot in _slots(book, (name,), column)]


def _slots(book: Rulebook, path: tuple[str, ...], column: Column) -> Iterator[Slot]:
    places = [(*path, key) for key in book.tables[column.across].rows] if column.across else [path]
    for place in places:
        if spreads(column):
            for field in column.fields:
                yield from _slots(book, (*place, field.name), field)
        else:
            yield Slot(place, column)


def spreads(column: Column) -> bool:
    """Whether a record can have a column for each field, and still be told from no record."""
    if not column.fields or column.many or column.unknown:
        return False
    may_be_absent = column.optional or column.default is not None
    return not may_be_absent or any(f.single and not f.optional for f in column.fields)


def spell(column: Column, value: Value) -> str:
    """A cell's text. It is empty only if the cell does not apply."""
    return spell_entered(as_entered(column, value))


def spell_entered(cell: Any) -> str:
    if cell is None:
        return ""
    if isinstance(cell, str):
        return as_json(cell) if _needs_quotes(cell) else cell
    if isinstance(cell, list) and cell and all(map(_is_bare_item, cell)):
        return ", ".join(cell)
    return as_json(cell)


def row_texts(slots: list[Slot], row: TableRow) -> dict[str, str]:
    """A row as an export holds it, by heading."""
    cells = {slot.header: spell(slot.column, slot.within(row.cells)) for slot in slots}
    note = row.note.source if row.note else ""
    return {"id": row.id, **cells, "aliases": spell(ALIASES, row.aliases or None), "note": note}


def checksum(text: str) -> str:
    """What an export records of a cell: enough to tell later whether it has been changed."""
    return f"{zlib.crc32(text.encode()):0{CHECKSUM_LENGTH}x}"


def as_json(cell: Any) -> str:
    """On one line, and with nothing in it that YAML or a spreadsheet would change."""
    return _INVISIBLE.sub(lambda m: f"\\u{ord(m[0]):04x}", json.dumps(cell, ensure_ascii=False))


def _is_bare_item(item: Any) -> bool:
    return (
        isinstance(item, str)
        and not _needs_quotes(item)
        and not re.search(r'[,\n]|^[\["{]', item)
        and item.lower() != NOT_KNOWN.message
    )


def _needs_quotes(text: str) -> bool:
    # A lone dash is how people write that a cell does not apply.
    if text in ("", *MINUS_SIGNS) or text != text.strip():
        return True
    return bool(_INVISIBLE.search(text)) or unquoted(text) != text


def unquoted(text: str) -> str:
    """The text that `spell` was given. Quotes that it would not have added are part of the text."""
    if not (text.startswith('"') and text.endswith('"')):
        return text
    try:
        inner: str = json.loads(text)
        inner.encode()
    except ValueError:
        return text
    return inner if _needs_quotes(inner) else text


def guarded(text: str) -> str:
    """The text for a CSV file, where a spreadsheet would otherwise run it or change it."""
    return f"'{text}" if _MISREAD.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _MISREAD.match(text) else text
