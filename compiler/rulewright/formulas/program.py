"""What the translators to Python and JavaScript must agree on: order and work."""

from collections.abc import Iterator

from rulewright.formulas import functions as fn
from rulewright.formulas.kinds import BOOLEAN, TEXT, list_of, parts
from rulewright.model.columns import CheckedRule, RuleDeclaration
from rulewright.model.expressions import (
    Call,
    Comprehension,
    Conditional,
    Constant,
    FormulaCall,
    Function,
    ListOf,
    Node,
    Not,
    Parameter,
    RuleCall,
    Type,
    walk,
)
from rulewright.model.formulas import Formula, Requirement, Step

TEXTS = list_of(TEXT)
_REFUSE_ALL = Function("refuse_all", (Parameter(is_list=True),), BOOLEAN, on_context=True)
# A text, or each of a list, as a translation shows it. Its second item holds the pairs, as JSON.
LABEL = Function("label", (Parameter(), Parameter()))
_WORK_OF_A_CALL = 20
_MOST_FIXED = 2_000
_SHORT_TEXT = 100


def in_order(formula: Formula) -> Iterator[Step | Requirement]:
    """Steps and requirements as they run, the result last."""
    for done, step in enumerate((*formula.steps, formula.result)):
        yield from (requirement for requirement in formula.requires if requirement.after == done)
        if step:
            yield step


def trees(formula: Formula) -> Iterator[Node]:
    for part in in_order(formula):
        if isinstance(part, Step):
            yield part.value.tree
        else:
            yield from (messages(part),) if part.each else (part.that.tree, message(part))


def messages(requirement: Requirement) -> Node:
    """A list of its message for each item that fails it, or for the formula as a whole."""
    that = requirement.that.tree
    if not requirement.each:
        return Conditional(TEXTS, that, ListOf(TEXTS, ()), ListOf(TEXTS, (message(requirement),)))
    return failures(requirement)


def failures(requirement: Requirement) -> Comprehension:
    *outer, last = requirement.clauses
    failing = last._replace(tests=(*last.tests, Not(BOOLEAN, requirement.that.tree)))
    return Comprehension(TEXTS, message(requirement), (*outer, failing))


def check(requirement: Requirement) -> Node:
    """True, unless it refuses."""
    holds = Constant(BOOLEAN, True)
    if requirement.warn:
        return holds
    if requirement.each:
        return fn.call(_REFUSE_ALL, messages(requirement))
    refusal = fn.call(fn.REFUSE, message(requirement))
    return Conditional(BOOLEAN, requirement.that.tree, holds, refusal)


def message_parts(requirement: Requirement) -> ListOf:
    parts = (Constant(TEXT, p) if isinstance(p, str) else p.tree for p in requirement.message)
    return ListOf(TEXTS, tuple(parts))


def message(requirement: Requirement) -> Node:
    parts = message_parts(requirement)
    if len(parts.items) == 1:
        return parts.items[0]
    return fn.call(fn.JOIN, parts, Constant(TEXT, ""))


def work(formula: Formula) -> int:
    return _WORK_OF_A_CALL * (1 + len(formula.inputs)) + size(*trees(formula))


def work_of_cell(declared: RuleDeclaration, cell: CheckedRule) -> int:
    return _WORK_OF_A_CALL + len(declared.sees) + size(cell.tree)


def work_per_item(node: Comprehension, place: int) -> int:
    """What each item of the clause at `place` costs: all that runs inside that clause."""
    inner = (part for clause in node.clauses[place + 1 :] for part in (clause.items, *clause.tests))
    return size(node.element, *node.clauses[place].tests, *inner) + len(node.clauses) - place


def size(*trees: Node) -> int:
    return sum(1 + _more_work(node) for tree in trees for node in walk(tree))


def _more_work(node: Node) -> int:
    if isinstance(node, FormulaCall):
        return node.fixed_work
    return len(node.clauses) if isinstance(node, Comprehension) else 0


def fixed_work(formula: Formula) -> int:
    """0 if its work depends on its inputs, or is too much to leave uncounted."""
    lists = any(field.type.kind in ("list", "grid", "record") for field in formula.takes)
    varies = any(_needs_run(node) for tree in trees(formula) for node in walk(tree))
    # Warnings and offers are told to the context.
    varies |= bool(formula.offers) or any(requirement.warn for requirement in formula.requires)
    total = work(formula)
    return 0 if lists or varies or needs_charging(formula.returns) or total > _MOST_FIXED else total


def _needs_run(node: Node) -> bool:
    match node:
        case Call(function=function):
            return function.on_context or function.asks
        case FormulaCall():
            return not node.fixed_work
    return isinstance(node, Comprehension | RuleCall)


def needs_charging(kind: Type, in_list: bool = False) -> bool:
    """Whether a value can be far larger than the work that made it, by sharing its parts."""
    if in_list and kind.kind in ("list", "grid", "text"):
        return not kind.choices or max(map(len, kind.choices)) > _SHORT_TEXT
    return any(needs_charging(part, in_list or kind.kind != "record") for part in parts(kind))


def native_sign(node: Call) -> str:
    """Whole numbers cannot grow much by adding, so both languages add them with their own sign."""
    signs = {fn.ADD: "+", fn.SUBTRACT: "-"}
    return signs.get(node.function, "") if node.type.kind == "integer" else ""
