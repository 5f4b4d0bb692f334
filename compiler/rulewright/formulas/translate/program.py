"""What the translators to Python and JavaScript must agree on: such as order and work."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.formulas.check.scope import constant, primitive
from rulewright.formulas.kinds import TEXT, list_of
from rulewright.model.expressions import Node
from rulewright.model.formulas import Formula, Requirement, Step

# The primitives that count their work or roll dice, and so are methods of the run.
OF_THE_RUN = frozenset(
    {"each", "span", "concat", "join", "dice", "roll", "roll_on", "mean", "chance"}
)
_WORK_OF_A_CALL = 20


class Clause(NamedTuple):
    """One `for` of a comprehension, with its `if`s and the work that each item costs."""

    variable: str
    items: Node
    tests: tuple[Node, ...]
    work: int


def in_order(formula: Formula) -> Iterator[Step | Requirement]:
    """Steps and requirements as they run, the result last."""
    for done, step in enumerate((*formula.steps, formula.result)):
        yield from (requirement for requirement in formula.requires if requirement.after == done)
        if step:
            yield step


def trees(formula: Formula) -> Iterator[Node]:
    for part in in_order(formula):
        yield from (part.value.tree,) if isinstance(part, Step) else (part.that.tree, message(part))


def message(requirement: Requirement) -> Node:
    parts = tuple(constant(p, TEXT) if isinstance(p, str) else p.tree for p in requirement.message)
    if len(parts) == 1:
        return parts[0]
    return primitive("join", TEXT, Node("list", list_of(TEXT), None, parts), constant("", TEXT))


def clauses(node: Node) -> list[Clause]:
    element, *rest = node.operands
    return [
        Clause(variable, rest[2 * n], rest[2 * n + 1].operands, _size(element, *rest[2 * n + 1 :]))
        for n, variable in enumerate(node.value)
    ]


def work(formula: Formula) -> int:
    return _WORK_OF_A_CALL * (1 + len(formula.inputs)) + _size(*trees(formula))


def _size(*nodes: Node) -> int:
    return sum(1 for node in nodes for _ in node.walk())


def native_sign(node: Node) -> str:
    """Whole numbers cannot grow much by adding, so both languages add them with their own sign."""
    return {"add": "+", "subtract": "-"}.get(node.value, "") if node.type.kind == "integer" else ""
