"""What an expression can see: its variables, and the game around it."""

from typing import NamedTuple, Protocol

from rulewright.model.expressions import Field, Node, Type
from rulewright.model.formulas import Formula
from rulewright.model.tables import Column, GameTable

# Stands for a step that has a mistake, so that what uses it adds no further error.
BROKEN_STEP = Node("name", Type("nothing"), "")


class World(Protocol):
    """The tables and formulas of a project, by their names in formulas."""

    def table(self, key: str) -> GameTable: ...
    def table_names(self, game: str) -> dict[str, str]: ...
    def formula_names(self, game: str) -> dict[str, str]: ...
    def formula(self, key: str) -> Formula: ...
    def column(self, table_key: str, name: str) -> Column | None: ...
    def row_id(self, table_key: str, typed: str) -> str: ...
    def input_type(self, column: Column) -> Field: ...


class Scope(NamedTuple):
    game: str
    # What each name stands for.
    names: dict[str, Node]
    # In a computed column: the row, whose columns are names too.
    row: Node | None = None
    # Steps that come later, for a better message than "unknown name".
    later: frozenset[str] = frozenset()
    # The expressions, as `ast.dump` gives them, that a condition has shown not to be None.
    present: frozenset[str] = frozenset()

    def with_name(self, name: str, node: Node) -> "Scope":
        return self._replace(names=self.names | {name: node})

    def variable(self, name: str, kind: Type) -> Node:
        """A new variable. One that hides another gets a name of its own in the generated code."""
        hidden = self.names.get(name)
        if hidden is None:
            return Node("name", kind, name)
        used = {
            node.value
            for known in self.names.values()
            for node in known.walk()
            if node.operation == "name"
        }
        number = next(n for n in range(2, len(used) + 3) if f"_the_{name}_{n}" not in used)
        return Node("name", kind, f"_the_{name}_{number}")


def primitive(name: str, kind: Type, *operands: Node) -> Node:
    return Node("primitive", kind, name, operands)


def constant(value: object, kind: Type) -> Node:
    return Node("constant", kind, value)
