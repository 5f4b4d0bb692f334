"""What an expression can see: its variables, and the game around it."""

from typing import NamedTuple, Protocol

from rulewright.model.columns import Column
from rulewright.model.expressions import Expression, Field, Node, Type, Variable, walk
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.runtime.dice import Dice

# A placeholder for a step with an error. Expressions that use it report nothing more.
BROKEN_STEP = Variable(Type("nothing"), "", "")


class World(Protocol):
    """The tables and formulas of a project, by their names in formulas."""

    def table(self, key: Key) -> GameTable: ...
    def is_complete(self, game: str) -> bool: ...
    def table_names(self, game: str) -> dict[str, Key]: ...
    def formula_names(self, game: str) -> dict[str, Key]: ...
    def is_withheld(self, game: str, table: str, name: str) -> bool:
        """Whether this edition leaves out that column, or without a table that formula."""

    def formula(self, key: Key) -> Formula: ...
    def column(self, table_key: Key, name: str) -> Column | None: ...
    def rule_effects(self, key: Key, source: str | None) -> tuple[bool, bool]:
        """Whether this cell of a rule column, or any, rolls, and whether it may read `unknown`."""

    def row_id(self, table_key: Key, entered: str) -> str: ...
    def dice(self, game: str, entered: str) -> Dice: ...
    def input_type(self, column: Column) -> Field: ...
    def worded(self, checked: Expression) -> Expression:
        """With its texts in the language that is shown."""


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

    def variable(self, name: str, kind: Type) -> Variable:
        """A new variable. If it shadows another, it gets a distinct name in the generated code."""
        title = name.replace("_", " ").strip()
        if name not in self.names:
            return Variable(kind, name, title)
        nodes = (node for known in self.names.values() for node in walk(known))
        used = {node.name for node in nodes if isinstance(node, Variable)}
        number = next(n for n in range(2, len(used) + 3) if f"_the_{name}_{n}" not in used)
        return Variable(kind, f"_the_{name}_{number}", title)
