"""A table laid flat: one heading for each column or grid column, and its rows in sections."""

from typing import NamedTuple

from rulewright.columns.cells import show
from rulewright.model import Column, Row, Rulebook, Table, Value


class Heading(NamedTuple):
    """A column, or for a grid the part of it that belongs to the row `key` of the other table."""

    column: Column
    key: str
    title: str

    def cell(self, row: Row) -> Value:
        whole = row.cells[self.column.name]
        return whole[self.key] if self.column.across else whole


class Section(NamedTuple):
    """The rows that share a value of the `group_by` column. Without one, the title is empty."""

    title: str
    rows: list[Row]


def headings(book: Rulebook, table: Table) -> list[Heading]:
    """Every column in order, the one that groups the rows included."""
    flat = []
    for column in table.columns.values():
        if column.across:
            others = book.tables[column.across].rows.values()
            flat += [Heading(column, other.id, other.name) for other in others]
        else:
            flat.append(Heading(column, "", column.title))
    return flat


def sections(book: Rulebook, table: Table) -> list[Section]:
    """The sections in the order in which each first appears."""
    if not table.group_by:
        return [Section("", list(table.rows.values()))]
    column = table.columns[table.group_by]
    groups: dict[Value, list[Row]] = {}
    for row in table.rows.values():
        groups.setdefault(row.cells[column.name], []).append(row)
    return [Section(show(column, value, book), rows) for value, rows in groups.items()]
