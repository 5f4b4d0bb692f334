"""A table laid flat: one heading for each column or grid column, and its rows in sections."""

from typing import NamedTuple

from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.cells import show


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
    for column in table.columns.values():
        if column.across:
            others = book.tables[column.across].rows.values()
            flat += [Heading(column, other.id, other.name) for other in others]
        else:
            flat.append(Heading(column, "", column.title))
    return flat


def sections(book: Rulebook, table: GameTable) -> list[RowGroup]:
    """The sections in the order in which each first appears."""
    if not table.group_by:
        return [RowGroup("", list(table.rows.values()))]
    column = table.columns[table.group_by]
    groups: dict[Value, list[TableRow]] = {}
    for row in table.rows.values():
        groups.setdefault(row.cells[column.name], []).append(row)
    return [RowGroup(show(column, value, book), rows) for value, rows in groups.items()]
