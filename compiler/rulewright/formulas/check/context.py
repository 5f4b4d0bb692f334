"""What every part of the type checker needs: asking for a type, and fitting a value to one."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.formulas.check.scope import Scope, World
from rulewright.formulas.check.syntax import Source
from rulewright.model.expressions import (
    Call,
    Comprehension,
    Constant,
    ListOf,
    Member,
    NamedRow,
    Node,
    Type,
)
from rulewright.names import suggestion
from rulewright.problems import BadValueError, listed, quoted
from rulewright.problems.codes import Code

_HINTS = {
    ("dice", "integer"): "Use roll(...) or mean(...) to get a number from dice.",
    ("number", "integer"): "Round it with floor(...) or ceil(...).",
    ("boolean", "integer"): "Write `1 if ... else 0`.",
    ("integer", "boolean"): "Compare it, as in `x > 0`.",
    ("row", "integer"): "Name one of its columns, as in `row.cost`.",
    ("text", "dice"): 'Write dice("...").',
    ("list", "boolean"): "Write `len(...) > 0`, or use any(...) or all(...).",
}


class Context(ABC):
    def __init__(self, source: Source, world: World) -> None:
        self.source = source
        self.world = world
        self.error = source.error
        # Inside chance() and mean(), dice stand for their roll wherever a number is needed.
        self.in_question = False
        self.implied_rolls = 0

    @contextmanager
    def asking(self) -> Iterator[None]:
        before, self.in_question = self.in_question, True
        yield
        self.in_question = before

    def as_number(self, checked: Node, node: ast.expr) -> Node:
        if not (self.in_question and checked.type.kind == "dice"):
            return checked
        self.implied_rolls += 1
        return fn.call(fn.ROLL, self.present(checked, node))

    @abstractmethod
    def check(self, node: ast.expr, scope: Scope) -> Node: ...

    def present(self, checked: Node, node: ast.expr) -> Node:
        """Wrap an optional value in a run-time check that it is not None."""
        if not checked.type.optional or checked.type.kind == "nothing":
            return checked
        what = Constant(kinds.TEXT, ast.unparse(node))
        return fn.call(fn.PRESENT, checked, what, gives=checked.type.with_optional(False))

    def expect(self, node: ast.expr, scope: Scope, *wanted: str) -> Node:
        return self.require(self.check(node, scope), node, *wanted)

    def require(self, checked: Node, node: ast.expr, *wanted: str) -> Node:
        if "integer" in wanted and "dice" not in wanted:
            checked = self.as_number(checked, node)
        if checked.type.kind not in wanted:
            options = [w for w in wanted if w != "integer" or "number" not in wanted]
            raise self.mismatch(
                node, checked.type, listed(map(kinds.word, options), last="or"), wanted[0]
            )
        return self.present(checked, node)

    def mismatch(self, node: ast.expr, found: Type, needed: str, kind: str = "") -> BadValueError:
        text = (
            f"{quoted(ast.unparse(node))} is {kinds.describe(found)}, but {needed} is needed here"
        )
        hint = _HINTS.get((found.kind, "integer" if kind == "number" else kind), "")
        if found.signature and kind != "rule":
            given = ", ".join(f"{name}=..." for name, _ in found.signature.sees)
            hint = f"To use the rule, call it: {ast.unparse(node)}({given})."
        return self.error(node, Code.WRONG_TYPE, text, hint)

    def items(self, node: ast.expr, scope: Scope, *wanted: str) -> Node:
        return self.as_items(self.check(node, scope), node, *wanted)

    def as_items(self, checked: Node, node: ast.expr, *wanted: str) -> Node:
        """A list, a table's rows or a grid's cells, as a list whose items are of a wanted kind."""
        checked = self.require(checked, node, "list", "table", "grid")
        if checked.type.kind == "table":
            checked = fn.call(
                fn.ROWS, checked, gives=kinds.list_of(Type("row", key=checked.type.key))
            )
        elif checked.type.kind == "grid":
            cells = kinds.list_of(kinds.item_of(checked.type))
            checked = counted(fn.call(fn.KNOWN_GRID_CELLS, checked, gives=cells))
        item = kinds.item_of(checked.type)
        if wanted and item != kinds.NOTHING and (item.kind not in wanted or item.optional):
            error = self.mismatch(node, checked.type, f"a list (each {kinds.word(wanted[0])})")
            if item.kind in wanted:
                error.message = f"some items of {quoted(ast.unparse(node))} may be None"
                error.hint = "Leave those out: [x for x in ... if x is not None]."
            raise error
        return checked

    def unite(
        self, checked: Sequence[Node], nodes: Sequence[ast.expr]
    ) -> tuple[Type, tuple[Node, ...]]:
        """The common type of the values, and the values with quoted row names resolved."""
        row = next((one.type for one in checked if one.type.kind == "row"), None)
        if row:
            checked = [
                self.named_row(one, node, row) for one, node in zip(checked, nodes, strict=True)
            ]
        if any(one.type.kind in kinds.NUMBERS for one in checked):
            checked = list(map(self.as_number, checked, nodes))
        united = kinds.NOTHING
        for one, node in zip(checked, nodes, strict=True):
            both = kinds.common(united, one.type)
            if both is None:
                raise self.mismatch(
                    node, one.type, f"like the value before it, {kinds.describe(united)}"
                )
            united = both
        return united, tuple(checked)

    def named_row(self, checked: Node, node: ast.expr, wanted: Type) -> Node:
        """Where a row is expected, resolve a quoted name to it. An unknown name is an error."""
        if wanted.kind != "row" or not wanted.key or (name := quoted_text(checked)) is None:
            return checked
        try:
            row_id = self.world.row_id(wanted.key, name)
        except BadValueError as error:
            raise self.error(node, error.code, error.message, error.hint) from None
        return NamedRow(Type("row", key=wanted.key), row_id)

    def check_choice(self, checked: Node, node: ast.expr, choices: tuple[str, ...]) -> None:
        if (text := quoted_text(checked)) is not None and choices and text not in choices:
            message = f"{quoted(text)} is not one of the choices"
            raise self.error(node, Code.UNKNOWN_CHOICE, message, suggestion(text, choices))

    def fit(self, checked: Node, node: ast.expr, wanted: Type) -> Node:
        """The value as an argument or a computed cell. The runtime checks bounds and names."""
        checked = self.named_row(checked, node, wanted)
        if wanted.kind in kinds.NUMBERS:
            checked = self.as_number(checked, node)
        self.check_choice(checked, node, wanted.choices)
        if isinstance(node, ast.List) and isinstance(checked, ListOf) and wanted.kind == "list":
            for one, item in zip(checked.items, node.elts, strict=True):
                self.fit(one, item, kinds.item_of(wanted))
        if not wanted.optional:
            checked = self.present(checked, node)
        if not kinds.fits(checked.type, wanted):
            raise self.mismatch(node, checked.type, kinds.describe(wanted), wanted.kind)
        return checked


def quoted_text(node: Node) -> str | None:
    """The text, if the node is one in quotes."""
    return node.value if isinstance(node, Constant) and isinstance(node.value, str) else None


def counted(items: Node) -> Node:
    """Count the work of iterating over a list. Literals and comprehensions count their own."""
    match items:
        case ListOf() | Comprehension() | Call(function=fn.EACH):
            return items
    return fn.call(fn.EACH, items)


def without_known_check(value: Node) -> Node | None:
    """A cell or an input that may hold UNKNOWN; None if the node is neither."""
    match value:
        case Call(function=fn.KNOWN_CELL, items=(holder, Constant(value=str(name)))):
            return Member(value.type, holder, name)
        case Call(function=fn.KNOWN_GRID_CELL | fn.GRID_CELL):
            return replace(value, function=fn.GRID_CELL)
        case Call(function=fn.KNOWN_VALUE, items=(variable, _)):
            return variable
    return value if isinstance(value, Member) else None
