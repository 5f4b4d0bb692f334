"""Lists of rolls that a plan folds item by item, and the tests by which it narrows them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from rulewright.formulas import functions as fn
from rulewright.formulas.kinds import BOOLEAN, INTEGER
from rulewright.formulas.plan import Guard, Operation
from rulewright.model.expressions import (
    Call,
    Comparison,
    Comprehension,
    Conditional,
    Constant,
    Function,
    Logic,
    Node,
    Not,
    Parameter,
    Variable,
    walk,
    with_operands,
)

ZERO, ONE = Constant(INTEGER, 0), Constant(INTEGER, 1)
# How often a whole number is in a list. Only plans call it, so it is a method of `OddsContext`.
COUNT = Function("count", (Parameter(is_list=True), Parameter()), INTEGER, on_context=True)


class Stream(NamedTuple):
    """A list with an element for each item of a loop that passes the guard."""

    loop: Operation
    guard: Guard
    element: Variable
    # Whether the element is itself a list of several to add.
    flat: bool = False
    # 1 if it is sorted lowest first, -1 if highest first, and 0 if it is not sorted.
    order: Literal[1, 0, -1] = 0
    # For one made from a sorted list, whose order the loop does not know: how to list it.
    recipe: Node | None = None

    @property
    def place(self) -> Variable:
        return Variable(INTEGER, self.loop.variables[1], "")

    @property
    def size(self) -> Variable:
        return Variable(INTEGER, self.loop.variables[2], "")

    @property
    def holds_faces(self) -> bool:
        own = self.element.name == self.loop.variables[0]
        return self.loop.kind == "faces" and own and not self.flat

    @property
    def is_pool(self) -> bool:
        """Whether it has every face of a pool, so that `size` counts its equal elements."""
        return self.holds_faces and not self.guard

    @property
    def has_places(self) -> bool:
        """Whether each element stands where its item does in the loop."""
        changed = self.guard or self.flat or self.order or self.recipe
        return self.loop.kind == "loop" and not changed

    def at(self, sign: str, index: Node) -> Comparison:
        """Compares an item's place with an index, which counts from the end if it is negative."""
        from_end = fn.call(fn.ADD, self.size, index)
        if isinstance(index, Constant):
            place: Node = from_end if isinstance(index.value, int) and index.value < 0 else index
        else:
            place = Conditional(
                INTEGER, Comparison(BOOLEAN, (index, ZERO), ("<",)), from_end, index
            )
        return Comparison(BOOLEAN, (self.place, place), (sign,))


def cannot_fail(tree: Node, item: Variable) -> bool:
    """Whether it only compares the item with constants, and so is safe in a branch not taken."""
    kinds = (Comparison, Constant, Logic, Not)
    return all(node == item or isinstance(node, kinds) for node in walk(tree))


def as_count(node: Node) -> Call | None:
    """For `sum(x == n for x in xs)`, `sum(1 for x in xs if x == n)` and `len` of such a list."""
    match node:
        case Call(items=(Comprehension(element=element, clauses=((each, source, tests),)),)):
            if node.function is fn.TOTAL and element != ONE:
                tests = (*tests, element)
            elif node.function not in (fn.TOTAL, fn.LENGTH) or element not in (each, ONE):
                return None
        case _:
            return None
    match tests:
        case (Comparison(items=(left, right), signs=("==",)),) if each in (left, right):
            sought = right if left == each else left
            is_plain = isinstance(sought, Variable | Constant) and sought != each
            if is_plain and sought.type == each.type == INTEGER:
                return fn.call(COUNT, source, sought)
    return None


def with_counts(tree: Node, counts: dict[Node, Node]) -> Node:
    """A copy with other nodes for some calls of `COUNT`."""
    if isinstance(tree, Call) and tree.function is COUNT:
        return counts.get(tree, tree)
    return with_operands(tree, [with_counts(operand, counts) for operand in tree.operands])
