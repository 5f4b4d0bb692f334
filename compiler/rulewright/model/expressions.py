"""The checked form of a formula's expressions: a small typed tree that translators walk."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from fractions import Fraction
from itertools import islice
from typing import Literal, NamedTuple

from rulewright.model.keys import NO_KEY, Key
from rulewright.runtime.dice import Dice

Kind = Literal[
    "integer", "number", "boolean", "text", "dice", "range",
    "row", "table", "list", "grid", "record", "rule", "nothing",
]  # fmt: skip


class Field(NamedTuple):
    type: Type
    # Reading it raises if it is UNKNOWN, so no expression ever holds an unknown value.
    unknown: bool = False
    # Whether a caller may leave it out: it is optional or has a default.
    omissible: bool = False


class Signature(NamedTuple):
    """How a rule cell is called."""

    gives: Type
    sees: tuple[tuple[str, Field], ...]
    # The keys of the columns and fields that it may be a cell of.
    columns: tuple[Key, ...]


@dataclass(frozen=True)
class Type:
    """`nothing` is the item of an empty list and, when optional, the type of None."""

    kind: Kind
    optional: bool = False
    # A row's or a grid's table, a table's own key (empty for "some roll table"), or the key of
    # the formula whose steps a record holds.
    key: Key = NO_KEY
    item: Field | None = None
    fields: tuple[tuple[str, Field], ...] = ()
    # The only values that a text can have, where those are known.
    choices: tuple[str, ...] = ()
    signature: Signature | None = None
    # Whether a record has a template, by which it reads as text.
    has_text: bool = False
    # What readers call a record's fields, by name, where a declaration says.
    titles: tuple[tuple[str, str], ...] = field(default=(), compare=False, repr=False)

    def with_optional(self, optional: bool) -> Type:
        return self if optional == self.optional else replace(self, optional=optional)


class Tightness(IntEnum):
    """How tightly a phrase holds together. One looser than its place asks for gets brackets."""

    LOOSE = 0
    OR = 1
    AND = 2
    COMPARISON = 3
    SUM = 4
    PRODUCT = 5
    PHRASE = 6
    WORD = 7


class Parameter(NamedTuple):
    """What a function takes: a value of one of `kinds`, or a list of them. No kinds means any."""

    kinds: tuple[Kind, ...] = ()
    is_list: bool = False
    tightness: Tightness = Tightness.PHRASE


@dataclass(frozen=True, eq=False)
class Function:
    """A function of the runtime. Each is declared in formulas/functions.py."""

    # In runtime/rules.py and web/runtime/rules.ts.
    name: str
    takes: tuple[Parameter, ...]
    # None for the type of its first argument, or where the checker works the type out.
    gives: Type | None = None
    # With {} for each argument. A lone {} leaves the function unspoken.
    wording: str = "{}"
    tightness: Tightness = Tightness.PHRASE
    # Its name in a formula, if authors can call it.
    called: str = ""
    # Whether it is a method of the context, since it counts its own work or throws dice.
    on_context: bool = False
    rolls: bool = False
    # Whether it raises UnknownError for a cell that the source does not give.
    needs_known: bool = False
    # Whether it gives the odds of its argument, whose dice are then not rolled.
    asks: bool = False


@dataclass(frozen=True)
class _TreeNode:
    type: Type

    @property
    def operands(self) -> tuple[Node, ...]:
        return ()


@dataclass(frozen=True)
class Constant(_TreeNode):
    value: int | Fraction | bool | str | Dice | None
    # In a further language, what readers see for a text that must keep its value.
    label: str = ""


@dataclass(frozen=True)
class Variable(_TreeNode):
    """An input, a step or a comprehension's variable, by its name in generated code."""

    name: str
    # The author's title for it. The row of a computed column has an empty one.
    title: str


@dataclass(frozen=True)
class NamedTable(_TreeNode):
    """The table `type.key`."""


@dataclass(frozen=True)
class NamedRow(_TreeNode):
    """A row of the table `type.key`."""

    id: str


@dataclass(frozen=True)
class Member(_TreeNode):
    """A row's column, a record's field, or a property of dice, a range or a table."""

    holder: Node
    name: str

    @property
    def operands(self) -> tuple[Node, ...]:
        return (self.holder,)


@dataclass(frozen=True)
class Conditional(_TreeNode):
    test: Node
    then: Node
    otherwise: Node

    @property
    def operands(self) -> tuple[Node, ...]:
        return self.test, self.then, self.otherwise


@dataclass(frozen=True)
class Not(_TreeNode):
    test: Node

    @property
    def operands(self) -> tuple[Node, ...]:
        return (self.test,)


@dataclass(frozen=True)
class _WithItems(_TreeNode):
    items: tuple[Node, ...]

    @property
    def operands(self) -> tuple[Node, ...]:
        return self.items


@dataclass(frozen=True)
class Logic(_WithItems):
    sign: Literal["and", "or"]


@dataclass(frozen=True)
class Comparison(_WithItems):
    """`a < b <= c` has a sign for each pair of neighbours."""

    signs: tuple[str, ...]


@dataclass(frozen=True)
class ListOf(_WithItems):
    """A list that is written out."""


@dataclass(frozen=True)
class RecordOf(_WithItems):
    names: tuple[str, ...]


@dataclass(frozen=True)
class FormulaCall(_WithItems):
    formula: Key
    # The Python name of the input that each item is given for.
    names: tuple[str, ...]
    rolls: bool
    # As the formula's own.
    fixed_work: int


@dataclass(frozen=True)
class RuleCall(_WithItems):
    """A call of a rule cell, which is the first item. The others are its arguments."""

    names: tuple[str, ...]
    # Whether any cell that it may call does.
    rolls: bool
    reads_unknown: bool


@dataclass(frozen=True)
class Call(_WithItems):
    function: Function


class Clause(NamedTuple):
    """One `for` of a comprehension, with its `if`s."""

    variable: Variable
    items: Node
    tests: tuple[Node, ...]


@dataclass(frozen=True)
class Comprehension(_TreeNode):
    element: Node
    clauses: tuple[Clause, ...]

    @property
    def operands(self) -> tuple[Node, ...]:
        return self.element, *(part for c in self.clauses for part in (c.items, *c.tests))


Node = (
    Constant | Variable | NamedTable | NamedRow | Member | Conditional | Not | Logic | Comparison
    | ListOf | RecordOf | FormulaCall | RuleCall | Call | Comprehension
)  # fmt: skip


def walk(node: Node) -> Iterator[Node]:
    yield node
    for operand in node.operands:
        yield from walk(operand)


def rolls(node: Node) -> bool:
    """Whether working it out throws dice."""
    if isinstance(node, Call) and (node.function.asks or node.function.rolls):
        return node.function.rolls
    calls = isinstance(node, FormulaCall | RuleCall) and node.rolls
    return calls or any(map(rolls, node.operands))


def free_variables(node: Node) -> dict[str, Variable]:
    """By name, the variables that it reads and that none of its comprehensions sets."""
    if isinstance(node, Variable):
        return {node.name: node}
    if not isinstance(node, Comprehension):
        return {name: v for one in node.operands for name, v in free_variables(one).items()}
    found = free_variables(node.element)
    for variable, items, tests in reversed(node.clauses):
        for test in tests:
            found |= free_variables(test)
        found.pop(variable.name, None)
        found |= free_variables(items)
    return found


def with_operands(node: Node, operands: Iterable[Node]) -> Node:
    """A copy with other operands, which come in the order of `node.operands`."""
    new = iter(operands)
    match node:
        case Member():
            return Member(node.type, next(new), node.name)
        case Conditional() | Not():
            return type(node)(node.type, *new)
        case Comprehension():
            element = next(new)
            clauses = [
                Clause(clause.variable, next(new), tuple(islice(new, len(clause.tests))))
                for clause in node.clauses
            ]
            return Comprehension(node.type, element, tuple(clauses))
        case _WithItems():
            return replace(node, items=tuple(new))
    return node


def conjuncts(test: Node) -> Iterator[Node]:
    """The tests that `and` joins, at any depth."""
    if isinstance(test, Logic) and test.sign == "and":
        for item in test.items:
            yield from conjuncts(item)
    else:
        yield test


def substituted(node: Node, values: Mapping[str, Node]) -> Node:
    """A copy with other nodes for some variables. No comprehension in it may set those."""
    if isinstance(node, Variable):
        return values.get(node.name, node)
    return with_operands(node, [substituted(operand, values) for operand in node.operands])


class Expression(NamedTuple):
    source: str
    tree: Node
