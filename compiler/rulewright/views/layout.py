"""A table laid flat: one heading for each column or grid column, and its rows in sections."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import islice
from math import gcd
from typing import NamedTuple

from rulewright.columns.cells import leaves
from rulewright.columns.numbers import MOST_PLACES, PLACES
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.rolls import Span
from rulewright.model.tables import GameTable, TableRow
from rulewright.runtime.values import UNKNOWN, Range
from rulewright.views.cells import show

# The rows that tell how well a column is filled.
_SAMPLE = 200


class Heading(NamedTuple):
    """A column, or for a grid the part of it that belongs to the row `key` of the other table."""

    column: Column
    key: str
    title: str

    def cell(self, row: TableRow) -> Value:
        whole = row.cells[self.column.name]
        return whole[self.key] if self.column.across else whole


class RowGroup(NamedTuple):
    """The rows that share a value of the `group_by` column. Without one, the title is empty."""

    title: str
    rows: list[TableRow]


def headings(book: Rulebook, table: GameTable) -> list[Heading]:
    """Every column in order, the one that groups the rows included."""
    flat = []
    for declared in table.columns.values():
        column = _in_one_form(table, declared)
        if column.across:
            others = book.tables[column.across].rows.values()
            flat += [Heading(column, other.id, other.name) for other in others]
        else:
            flat.append(Heading(column, "", column.title))
    return flat


def look_of(table: GameTable, column: Column) -> Hashable:
    """All that decides how its values read, so that a supplement can reuse what its base wrote.

    None if that depends on the game too.
    """
    if not column.single or column.type.links or column.type.picture or column.rule:
        return None
    return table.name, column.type, column.title, column.unit, column.show, repr(column.own)


def sections(book: Rulebook, table: GameTable) -> list[RowGroup]:
    """The sections in the order in which each first appears."""
    if not table.group_by:
        return [RowGroup("", list(table.rows.values()))]
    column = table.columns[table.group_by]
    groups: dict[Value, list[TableRow]] = {}
    for row in table.rows.values():
        groups.setdefault(row.cells[column.name], []).append(row)
    return [RowGroup(show(column, value, book), rows) for value, rows in groups.items()]


def _in_one_form(table: GameTable, column: Column) -> Column:
    """A column of decimals or percentages shows the same number of places in every cell."""
    is_decimal = column.type.is_number and not column.type.whole and column is not table.name_column
    if not is_decimal or ("fraction" in column.show and "percent" not in column.show):
        return column
    distinct = {id(cell := row.cells[column.name]): cell for row in table.rows.values()}
    cells = (leaves(column, cell) for cell in distinct.values())
    scale = 100 if "percent" in column.show else 1
    bottoms = {value.denominator for cell in cells for _, value in cell}
    bottoms = {bottom // gcd(bottom, scale) for bottom in bottoms}
    # What an author typed is never rounded.
    most = 1 if scale > 1 else 2 if column.computed or "decimal" in column.show else MOST_PLACES
    places = next((n for n in range(most) if all(10**n % bottom == 0 for bottom in bottoms)), most)
    return replace(column, show=column.show | {f"{PLACES}{places}"}) if places else column


def by_priority(table: GameTable) -> list[Column]:
    """Its columns from the one that matters most. Where the author does not say, what was typed
    comes before what is computed, and a column that says something before one that hardly does."""
    sample = list(islice(table.rows.values(), _SAMPLE))

    def order(column: Column) -> tuple[bool, int, bool, bool]:
        cells = [row.cells[column.name] for row in sample]
        sparse = sum(cell is None or cell is UNKNOWN or cell == () for cell in cells) * 2 > len(
            cells
        )
        constant = all(cell == cells[0] for cell in cells)
        return not column.priority, column.priority, column.computed, sparse or constant

    return sorted(table.columns.values(), key=order)


def row_spans(table: GameTable) -> dict[str, Span]:
    """By row id, the numbers that its roll, range or threshold holds."""
    column = table.key_column
    if table.rolls:
        return dict(table.rolls[0].spans)
    if not column:
        return {}
    cells = {row.id: row.cells[column.name] for row in table.rows.values()}
    if not column.type.rising:
        return {row: (c.low, c.high) for row, c in cells.items() if isinstance(c, Range)}
    starts = {row: cell for row, cell in cells.items() if isinstance(cell, int)}
    ends = [
        *(start - 1 for start in list(starts.values())[1:]),
        None if column.maximum is None else int(column.maximum),
    ]
    return {row: (start, end) for (row, start), end in zip(starts.items(), ends, strict=False)}
