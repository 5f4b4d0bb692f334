"""What a book prints for a hole that reads `row`: the row's own cells, in place of their titles."""

from dataclasses import replace
from types import MappingProxyType

from rulewright import limits
from rulewright.columns.cells import leaves
from rulewright.columns.phrases import as_printed
from rulewright.formulas import functions as fn
from rulewright.formulas.translate.readable import readable
from rulewright.model.columns import Column
from rulewright.model.expressions import (
    Call,
    Constant,
    Member,
    NamedRow,
    Node,
    Variable,
    with_operands,
)
from rulewright.model.keys import Key, Target
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Hole, Prose
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import python_name
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.cells import BROKEN
from rulewright.resolve.rules.graph import RuleGraph
from rulewright.runtime.values import UNKNOWN


def label_holes(graph: RuleGraph) -> None:
    """Call it once the computed cells are filled in."""
    for table in graph.tables.values():
        cells = graph.catalog.pending_tables[table.key].cells
        for row, column, phrase in table.phrases():
            if any(hole.reads_row for hole in phrase.holes):
                cells[row.id][column.name] = _OwnRow(graph, table, row).labelled(phrase)


def named_as_printed(table: GameTable, catalog: Catalog) -> GameTable:
    """A row that is named by a phrase got its name before the expressions there had their words."""
    if not (table.columns and table.name_column.type.has_holes):
        return table
    column, names = table.name_column, catalog.pending_tables[table.key].names
    rows = dict(table.rows)
    for row in table.rows.values():
        if isinstance(phrase := row.cells.get(column.name), Prose) and phrase.holes:
            names[row.id] = column.type.show(phrase, column, catalog)
            rows[row.id] = row._replace(name=names[row.id])
    return replace(table, rows=MappingProxyType(rows))


class _OwnRow:
    def __init__(self, graph: RuleGraph, table: GameTable, row: TableRow) -> None:
        self.graph, self.table, self.row = graph, table, row
        self.columns = {python_name(name): column for name, column in table.columns.items()}
        self.texts: dict[str, str] = {}

    def labelled(self, phrase: Prose) -> Prose:
        return phrase._replace(holes=tuple(map(self._hole, phrase.holes)))

    def _hole(self, hole: Hole) -> Hole:
        if not hole.reads_row:
            return hole
        if hole.part[0] == "cell":
            return hole._replace(label=self._text(hole.part[1]))
        result = self.graph.holes[Key(hole.part[1])].result
        assert result
        tree = result.value.tree
        column = self._column(tree)
        if column and (words := self._words(column)) is not None:
            cell = self.row.cells[column.name]
            leads_on = column.type.next_roll and isinstance(cell, str)
            return hole._replace(label=words, target=Target.table(Key(cell)) if leads_on else None)
        label = readable(self.graph, result.value._replace(tree=self._with_cells(tree)))
        return hole._replace(label=label)

    def _text(self, name: str) -> str:
        if name not in self.texts:
            # A phrase that takes in itself has been reported, and must still end here.
            self.texts[name] = ""
            if isinstance(cell := self.row.cells.get(self.columns[name].name), Prose):
                printed = plain_text(as_printed(self.labelled(cell)))
                self.texts[name] = printed[: limits.CELL_CHARACTERS]
        return self.texts[name]

    def _column(self, node: Node) -> Column | None:
        """The column, if the node reads a cell of this row."""
        match node:
            case (
                Member(holder=Variable(name="row"), name=name)
                | Call(
                    function=fn.KNOWN_CELL, items=(Variable(name="row"), Constant(value=str(name)))
                )
            ):
                return self.columns.get(name)
            case Call(function=fn.PRESENT | fn.AS_TEXT, items=(inner, *_)):
                return self._column(inner)
        return None

    def _words(self, column: Column) -> str | None:
        """None for a cell that is better named by its title."""
        cell = self.row.cells.get(column.name, BROKEN)
        if cell is BROKEN or cell is UNKNOWN or column.fields or column.across:
            return None
        values = (value for _, value in leaves(column, cell))
        return ", ".join(column.type.show(value, column, self.graph) for value in values)

    def _with_cells(self, node: Node) -> Node:
        if (column := self._column(node)) and (words := self._words(column)):
            return Variable(node.type, column.name, words)
        if isinstance(node, Variable) and node.name == "row":
            return NamedRow(node.type, self.row.id)
        return with_operands(node, map(self._with_cells, node.operands))
