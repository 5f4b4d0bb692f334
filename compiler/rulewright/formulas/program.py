"""What the translators to Python and JavaScript must agree on: order and work."""

from collections.abc import Iterator

from rulewright.formulas import functions as fn
from rulewright.formulas.kinds import TEXT, list_of
from rulewright.model.expressions import Call, Comprehension, Constant, ListOf, Node, walk
from rulewright.model.formulas import Formula, Requirement, Step

_WORK_OF_A_CALL = 20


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
    parts = tuple(Constant(TEXT, p) if isinstance(p, str) else p.tree for p in requirement.message)
    if len(parts) == 1:
        return parts[0]
    return fn.call(fn.JOIN, ListOf(list_of(TEXT), parts), Constant(TEXT, ""))


def work(formula: Formula) -> int:
    return _WORK_OF_A_CALL * (1 + len(formula.inputs)) + _size(*trees(formula))


def work_per_item(node: Comprehension, place: int) -> int:
    """What each item of the clause at `place` costs: all that runs inside that clause."""
    inner = (part for clause in node.clauses[place + 1 :] for part in (clause.items, *clause.tests))
    return _size(node.element, *node.clauses[place].tests, *inner) + len(node.clauses) - place


def _size(*trees: Node) -> int:
    nodes = (node for tree in trees for node in walk(tree))
    return sum(1 + len(node.clauses) if isinstance(node, Comprehension) else 1 for node in nodes)


def native_sign(node: Call) -> str:
    """Whole numbers cannot grow much by adding, so both languages add them with their own sign."""
    signs = {fn.ADD: "+", fn.SUBTRACT: "-"}
    return signs.get(node.function, "") if node.type.kind == "integer" else ""
