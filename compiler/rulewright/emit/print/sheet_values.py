"""The values that a blank sheet has filled in: how to find each, and its text."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rulewright.emit.print.cells import cell_text
from rulewright.emit.print.text import PrintContext, Text
from rulewright.model.blanks import BlankSheet
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.expressions import Member, Node, Variable
from rulewright.model.formulas import Formula, RecordValue
from rulewright.model.keys import NO_KEY, Target
from rulewright.model.sheets import SheetField
from rulewright.names import python_name
from rulewright.views.cells import gap_in
from rulewright.views.examples import result_words


class Known(NamedTuple):
    """A formula's value, or a cell with its column."""

    value: Value
    column: Column | None = None

    @property
    def is_empty(self) -> bool:
        return bool(gap_in(self.value)) or self.value == ""

    def items(self) -> list["Known"]:
        """Those of a list."""
        column = self.column and replace(self.column, many=False)
        return [Known(item, column) for item in self.value or ()]

    def cells(self) -> dict[str, "Known"]:
        """Those of a grid, by their rows' ids."""
        column = self.column and replace(self.column, across=NO_KEY)
        return {row_id: Known(cell, column) for row_id, cell in self.value.items()}

    @property
    def is_grid(self) -> bool:
        is_cell_of_record = self.column is not None and not self.column.across
        return isinstance(self.value, Mapping) and not is_cell_of_record

    def part(self, path: str, book: Rulebook) -> "Known":
        """What dotted Python names lead to, through rows and records."""
        found = self
        for name in filter(None, path.split(".")):
            found = found._member(name, book)
        return found

    def _member(self, name: str, book: Rulebook) -> "Known":
        value, column = self
        if gap_in(value):
            return Known(value)
        if isinstance(value, RecordValue):
            return Known(value.fields.get(name))
        if column and column.fields:
            columns, cells = column.fields, value
        else:
            row = Target.table(column.to, value) if column else value
            table = book.tables[row.page]
            columns, cells = tuple(table.columns.values()), table.rows[row.row].cells
        (inner,) = (one for one in columns if python_name(one.name) == name)
        return Known(cells[inner.name], inner)

    def text(self, context: PrintContext, show: frozenset[str] = frozenset()) -> Text:
        if self.column:
            return cell_text(self.column, self.value, context)
        return [result_words(context.book, self.value, show)]


def known_value(
    blank: BlankSheet, formula: Formula | None, entry: SheetField, book: Rulebook
) -> Known | None:
    """That of a field, if it is certain."""
    if entry.kind == "write" or not formula:
        return None
    head, _, path = entry.name.partition(".")
    steps = {python_name(step.name): step for step in formula.steps}
    if entry.kind == "input":
        head, values = python_name(entry.name), blank.inputs
    elif head in steps and (cell := _cell_path(steps[head].value.tree, blank, book)):
        head, path, values = cell[0], ".".join([*cell[1:], path]), blank.inputs
    else:
        values = blank.steps if head in steps or head in blank.steps else blank.inputs
    return Known(values[head]).part(path, book) if head in values else None


def _cell_path(tree: Node, blank: BlankSheet, book: Rulebook) -> list[str]:
    """For a step that only reads a cell of the variant's row, which then keeps its markup."""
    match tree:
        case Member(holder=Variable(name=name)) if name in blank.inputs:
            columns = book.tables[blank.inputs[name].page].columns
            return [name, tree.name] if tree.name in map(python_name, columns) else []
    return []
