"""A plan for exact odds: its operations, and their order. runtime/odds_plan.py carries it out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from graphlib import TopologicalSorter
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from rulewright.formulas import program
from rulewright.formulas.kinds import BOOLEAN, INTEGER, NONE
from rulewright.model.expressions import (
    Call,
    Comparison,
    Conditional,
    Constant,
    Logic,
    Node,
    Type,
    Variable,
    free_variables,
    substituted,
)
from rulewright.model.keys import NO_KEY, Key
from rulewright.payloads.runtime import Fold, OperationKind

# Gives the condition under which a branch is taken. It is made only if an operation needs it.
Guard = Callable[[], Node] | None


class OddsPlan(NamedTuple):
    operations: list[Operation]
    # The name of the result's value under "", and of each step's under ".step".
    gives: dict[str, str]
    checks: tuple[str, ...] = ()


@dataclass
class Operation:
    """A name such as `shot.dead` is one field of the operation `shot`."""

    kind: OperationKind
    name: str
    tree: Node
    formula: Key = NO_KEY
    # For a loop: the operations for one item, the names of its variables (see `Folds` in
    # runtime/folds.py), and what each fold keeps of which value.
    body: Operations | None = None
    variables: tuple[str, ...] = ()
    folds: dict[str, tuple[Fold, str]] = field(default_factory=dict)

    @property
    def reads(self) -> list[str]:
        if isinstance(self.tree, Conditional) and self.kind == "choose":
            return [name for operand in self.tree.operands for name in free_variables(operand)]
        inner = self.body.inputs() if self.body else ()
        return [
            name
            for name in {**free_variables(self.tree), **dict.fromkeys(inner)}
            if name not in self.variables
        ]

    @property
    def sign(self) -> str | None:
        """Of a value that only adds, subtracts or compares the two whole numbers that it reads."""
        plain = all(isinstance(one, Variable) and one.type == INTEGER for one in self.tree.operands)
        if self.kind != "value" or not plain or len(self.reads) != 2:
            return None
        if isinstance(self.tree, Comparison) and len(self.tree.signs) == 1:
            return self.tree.signs[0]
        return program.native_sign(self.tree) or None if isinstance(self.tree, Call) else None

    def function(self) -> tuple[list[str], Node]:
        """The parameters and the body of the function that takes what it reads."""
        names = {n: f"{root(n)}_{place}" if "." in n else n for place, n in enumerate(self.reads)}
        variables = free_variables(self.tree).items()
        renamed = {name: replace(v, name=names[name]) for name, v in variables if "." in name}
        return list(names.values()), substituted(self.tree, renamed) if renamed else self.tree

    def item_plan(self) -> OddsPlan:
        operations = self.body.in_order() if self.body else []
        return OddsPlan(operations, {part: name for part, (_, name) in self.folds.items()})


class Questions:
    """Names each expression whose odds a module asks for, so that its plan is written once."""

    def __init__(self) -> None:
        self._names: dict[Node, str] = {}
        self.asked: dict[str, Node] = {}

    def name(self, asked: Node) -> str:
        name = self._names.setdefault(asked, f"_question_{len(self._names) + 1}")
        self.asked[name] = asked
        return name

    def __iter__(self) -> Iterator[tuple[str, Node]]:
        """Also those that are asked along the way, within another's plan."""
        for number in count(1):
            if (name := f"_question_{number}") not in self.asked:
                return
            yield name, self.asked[name]


def root(name: str) -> str:
    return name.partition(".")[0]


def both(guard: Guard, test: Callable[[], Node]) -> Guard:
    return (lambda: Logic(BOOLEAN, (guard(), test()), "and")) if guard else test


class Operations:
    """The operations of one plan, as they are added."""

    def __init__(self, numbers: Iterator[int]) -> None:
        self.numbers = numbers
        self.all: dict[str, Operation] = {}
        # The operations whose values depend on dice.
        self.rolled: set[str] = set()

    def variable(self, kind: Type, word: str) -> Variable:
        return Variable(kind, f"_{word}_{next(self.numbers)}", "")

    def add(
        self, kind: OperationKind, tree: Node, guard: Guard, gives: Type | None = None
    ) -> Variable:
        """In a branch that is not taken, the operation's value is None."""
        variable = self.variable(gives or tree.type, kind)
        if guard:
            tree = Conditional(tree.type.with_optional(True), guard(), tree, Constant(NONE, None))
        self.all[variable.name] = Operation(kind, variable.name, tree)
        if kind not in ("value", "choose") or self.rolled_in(tree):
            self.rolled.add(variable.name)
        return variable

    def named(self, tree: Node, guard: Guard) -> Variable:
        return tree if isinstance(tree, Variable) else self.add("value", tree, guard)

    def own(self, tree: Node, guard: Guard) -> Variable:
        """A value of one of these operations, and not an input, so that it has fields by name."""
        is_own = isinstance(tree, Variable) and root(tree.name) in self.all
        return self.named(tree, guard) if is_own else self.add("value", tree, guard)

    def rolled_in(self, tree: Node) -> set[str]:
        return {name for name in free_variables(tree) if root(name) in self.rolled}

    def inputs(self) -> list[str]:
        names = (name for operation in self.all.values() for name in operation.reads)
        return [name for name in dict.fromkeys(names) if root(name) not in self.all]

    def _before(self, name: str) -> set[str]:
        return {root(read) for read in self.all[name].reads} & self.all.keys()

    def lead_to(self, name: str, trees: Iterable[Node]) -> bool:
        """Whether any of the trees depends on the operation."""
        waiting = {root(read) for tree in trees for read in free_variables(tree)} & self.all.keys()
        seen: set[str] = set()
        while waiting:
            seen.add(one := waiting.pop())
            waiting |= self._before(one) - seen
        return name in seen

    def in_order(self) -> list[Operation]:
        """An order that keeps the states few. Values come as soon as they can, since they let
        earlier ones be forgotten. Of the rolls, that with the longest way to go comes first."""
        before = {name: self._before(name) for name in self.all}
        height = dict.fromkeys(self.all, 0)
        for name in reversed(list(TopologicalSorter(before).static_order())):
            for earlier in before[name]:
                height[earlier] = max(height[earlier], height[name] + 1)
        ranks = {
            name: (0 if operation.kind in ("value", "choose") else 1e9 - height[name], place, name)
            for place, (name, operation) in enumerate(self.all.items())
        }
        sorter, ready, order = TopologicalSorter(before), list[tuple[float, int, str]](), []
        sorter.prepare()
        while sorter.is_active():
            for name in sorter.get_ready():
                heappush(ready, ranks[name])
            order.append(self.all[heappop(ready)[2]])
            sorter.done(order[-1].name)
        return order
