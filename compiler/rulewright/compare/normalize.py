"""What a cell, a passage or an expression means, free of how it was typed or what was renamed."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property

from rulewright.compare.orders import read_in_order
from rulewright.compare.pairs import NEW, OLD, Matching
from rulewright.model.columns import Column, Value
from rulewright.model.expressions import (
    Call,
    Comparison,
    Comprehension,
    Constant,
    Expression,
    FormulaCall,
    Logic,
    Member,
    NamedRow,
    NamedTable,
    Node,
    RecordOf,
    RuleCall,
    Variable,
)
from rulewright.model.keys import Key, Target
from rulewright.model.markdown import escape, is_plain, parser, substitute
from rulewright.model.prose import Link, Prose, picture_path
from rulewright.names import python_name
from rulewright.runtime.values import UNKNOWN


class Normalizer:
    """Reads one side of a matching. Equal meanings from the two sides are no change."""

    def __init__(self, matching: Matching, side: int) -> None:
        self.book = matching.books[side]
        self._renames = matching if side == OLD or matching.both_sides else None
        self._books = matching.books

    @classmethod
    def of_both(cls, matching: Matching) -> "tuple[Normalizer, Normalizer]":
        return cls(matching, OLD), cls(matching, NEW)

    @cached_property
    def ordered(self) -> frozenset[Key | str]:
        """What either side reads in order, so that both sides treat it alike."""
        return read_in_order(self._books[OLD]) | read_in_order(self._books[NEW])

    def key(self, key: Key) -> Key:
        return self._renames.key(key) if self._renames else key

    def row(self, table: Key, row: str) -> str:
        return self._renames.row(table, row) if self._renames else row

    def column(self, table: Key, column: str) -> str:
        return self._renames.column(table, column) if self._renames else column

    def target(self, target: Target) -> Target:
        return self._renames.target(target) if self._renames else target._replace(site=None)

    def whole(self, column: Column, value: Value) -> Hashable:
        """A cell, or all the cells of a grid."""
        cells = _entries(column, value)
        return frozenset((self.row(column.across, key), self.cell(column, c)) for key, c in cells)

    def cell(self, column: Column, value: Value) -> Hashable:
        """One cell, or one cell of a grid."""
        if value is None or value is UNKNOWN:
            return (value,)
        if not column.many:
            return self._one(column, value)
        items = [self._one(column, item) for item in value]
        if column.type.unordered and python_name(column.name) not in self.ordered:
            return frozenset(Counter(items).items())
        return tuple(items)

    def _one(self, column: Column, value: Value) -> Hashable:
        if column.fields:
            return frozenset(
                (field.name, self.row(field.across, key), self.cell(field, cell))
                for field in column.fields
                for key, cell in _entries(field, value[field.name])
                if cell is not None
            )
        if column.rule:
            return self.expression(column.rule.cells[value].expression)
        if target := column.type.target(value, column):
            return self.target(target)
        if column.type.picture:
            game, _, path = picture_path(column.game, value).partition("/")
            return self._renames.game(game) if self._renames else game, path
        if column.type.free_text:
            return self.prose(value) if column.type.marked_up else " ".join(value.split())
        plain: Hashable = value
        return plain

    def prose(self, prose: Prose | None) -> str:
        if prose is None:
            return ""
        if is_plain(prose):
            return " ".join(prose.source.split())

        def link(link: Link) -> str:
            # A label that the author did not type follows its target's name.
            label = link.label if "|" in prose.source[link.start : link.end] else ""
            return escape(repr((*self.target(link.target), link.embed, label)))

        html = " ".join(parser().render(substitute(prose, link)).split())
        # Rewrapped or not, a paragraph with no markup must equal the plain text above.
        text = html.removeprefix("<p>").removesuffix("</p>")
        return text.replace("&quot;", '"').replace("&gt;", ">")

    def expression(self, expression: Expression | None) -> Hashable:
        return expression and self._node(expression.tree, ())

    def _node(self, node: Node, variables: tuple[str, ...]) -> Hashable:
        """The tree without its types, which change with the columns that it reads."""
        if isinstance(node, Comprehension):
            clauses = []
            for variable, items, tests in node.clauses:
                source, variables = self._node(items, variables), (variable.name, *variables)
                clauses.append((source, *(self._node(test, variables) for test in tests)))
            return "for", *clauses, self._node(node.element, variables)
        operands = tuple(self._node(operand, variables) for operand in node.operands)
        match node:
            case RecordOf():
                return frozenset(zip(node.names, operands, strict=True))
            case RuleCall():
                return operands[0], frozenset(zip(node.names, operands[1:], strict=True))
            case FormulaCall():
                return self.key(node.formula), frozenset(zip(node.names, operands, strict=True))
        return type(node).__name__, self._detail(node, variables), operands

    def _detail(self, node: Node, variables: tuple[str, ...]) -> Hashable:
        """What tells a node from others of its class with the same operands."""
        match node:
            case Constant():
                return isinstance(node.value, bool), node.value
            case Variable():
                return variables.index(node.name) if node.name in variables else node.name
            case Member(holder=holder) if holder.type.kind == "row" and holder.type.key:
                names = {
                    python_name(name): name for name in self.book.tables[holder.type.key].columns
                }
                return python_name(self.column(holder.type.key, names.get(node.name, node.name)))
            case Member():
                return node.name
            case NamedTable():
                return self.key(node.type.key)
            case NamedRow():
                return self.row(node.type.key, node.id)
            case Logic():
                return node.sign
            case Comparison():
                return node.signs
            case Call():
                return node.function
        return None


def _entries(column: Column, whole: Value) -> list[tuple[str, Value]]:
    return list(whole.items()) if column.across else [("", whole)]
