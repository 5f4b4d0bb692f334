"""What a cell, a passage or an expression means, free of how it was typed or what was renamed."""

from collections import Counter
from collections.abc import Hashable

from rulewright.diff.pairs import NEW, OLD, Matching
from rulewright.model.expressions import Expression, Node
from rulewright.model.keys import Target
from rulewright.model.markdown import escape, is_plain, parser, substitute
from rulewright.model.prose import Link, Prose
from rulewright.model.tables import Column, Value
from rulewright.names import python_name
from rulewright.runtime.values import UNKNOWN

# A list of these is a set of things. A list of figures may well be one for each level.
_UNORDERED = ("ref", "choice", "text", "table")


class Meaning:
    """Reads one side of a matching. Equal meanings from the two sides are no change."""

    def __init__(self, matching: Matching, side: int) -> None:
        self.book = matching.books[side]
        self._renames = matching if side == OLD else None

    @classmethod
    def of_both(cls, matching: Matching) -> "tuple[Meaning, Meaning]":
        return cls(matching, OLD), cls(matching, NEW)

    def key(self, key: str) -> str:
        return self._renames.key(key) if self._renames else key

    def row(self, table: str, row: str) -> str:
        return self._renames.row(table, row) if self._renames else row

    def column(self, table: str, column: str) -> str:
        return self._renames.column(table, column) if self._renames else column

    def target(self, target: Target) -> Target:
        return self._renames.target(target) if self._renames else target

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
        return frozenset(Counter(items).items()) if column.type in _UNORDERED else tuple(items)

    def _one(self, column: Column, value: Value) -> Hashable:
        if column.fields:
            return frozenset(
                (field.name, self.row(field.across, key), self.cell(field, cell))
                for field in column.fields
                for key, cell in _entries(field, value[field.name])
                if cell is not None
            )
        match column.type:
            case "ref":
                return self.row(column.to, value)
            case "table":
                return self.key(value)
            case "markdown":
                return self.prose(value)
            case "text":
                return " ".join(value.split())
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
        # Rewrapped or not, a paragraph with no markup must equal its plain twin above.
        text = html.removeprefix("<p>").removesuffix("</p>")
        return text.replace("&quot;", '"').replace("&gt;", ">")

    def expression(self, expression: Expression | None) -> Hashable:
        return expression and self._node(expression.tree, ())

    def _node(self, node: Node, variables: tuple[str, ...]) -> Hashable:
        """The tree without its types, which change with the columns that it reads."""
        value, scopes = node.value, [variables] * len(node.operands)
        match node.operation:
            case "constant":
                value = (isinstance(value, bool), value)
            case "each":
                # A clause's list sees the variables before it, and its condition its own too.
                seen = [len(value), *(at // 2 for at in range(1, len(scopes)))]
                scopes = [(*reversed(value[:count]), *variables) for count in seen]
                value = None
            case "name" if value in variables:
                value = variables.index(value)
            case "name" | "field":
                value = self._field(node)
            case "table":
                value = self.key(value)
            case "row":
                value = self.row(node.type.key, value)
        operands = tuple(map(self._node, node.operands, scopes))
        if node.operation == "formula":
            return self.key(value[0]), frozenset(zip(value[1], operands, strict=True))
        if node.operation == "record":
            return frozenset(zip(value, operands, strict=True))
        return node.operation, value, operands

    def _field(self, node: Node) -> str:
        owner = node.operands[0].type if node.operands else None
        if owner and owner.kind == "row" and owner.key:
            for name in self.book.tables[owner.key].columns:
                if python_name(name) == node.value:
                    return python_name(self.column(owner.key, name))
        return str(node.value)


def _entries(column: Column, whole: Value) -> list[tuple[str, Value]]:
    return list(whole.items()) if column.across else [("", whole)]
