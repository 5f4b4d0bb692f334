"""Which of a formula's steps read well in words: short arithmetic, as a person would write it."""

from collections.abc import Iterable

from rulewright.formulas import functions as fn
from rulewright.formulas.kinds import NUMBERS
from rulewright.formulas.translate.readable import readable
from rulewright.model.book import Rulebook
from rulewright.model.expressions import (
    Call,
    Constant,
    Expression,
    ListOf,
    Member,
    NamedRow,
    Node,
    Variable,
    walk,
)
from rulewright.model.formulas import Formula, Step

# In characters: the longest rule for one step, and for all the steps of one formula.
_MAX_STEP_LENGTH, _MAX_RULE_LENGTH = 110, 300
_OPERATORS = (fn.ADD, fn.SUBTRACT, fn.MULTIPLY, fn.DIVIDE, fn.FLOOR_DIVIDE, fn.POWER, fn.NEGATE)
_ROUNDINGS = (fn.FLOOR, fn.CEIL)
# These are worded as their first argument.
_TRANSPARENT = (fn.PRESENT, fn.KNOWN_VALUE, fn.AS_DECLARED)


def is_short_arithmetic(book: Rulebook, rule: Expression) -> bool:
    """Whether it is a brief sum of named figures, with no condition, list or other formula."""
    return (
        rule.tree.type.kind in NUMBERS
        and _is_arithmetic(rule.tree)
        and len(readable(book, rule)) <= _MAX_STEP_LENGTH
    )


def _is_arithmetic(node: Node) -> bool:
    match node:
        case Call(function=fn.MIN | fn.MAX, items=(ListOf(items=(_, _) as pair),)):
            return all(map(_is_arithmetic, pair))
        case Call(function=fn.ROLL, items=(dice,)):
            return isinstance(dice, Constant | Variable)
        case Call(function=fn.MEAN, items=(dice,)):
            return _is_name(dice)
        case Call(function=function, items=items) if function in (*_OPERATORS, *_ROUNDINGS):
            return all(map(_is_arithmetic, items))
    return _is_name(node)


def _is_name(node: Node) -> bool:
    """A number, an input, a step, or one cell of a row that needs no looking up."""
    match node:
        case Call(function=function, items=(inner, _)) if function in _TRANSPARENT:
            return _is_name(inner)
        case Member(holder=holder) | Call(function=fn.KNOWN_CELL, items=(holder, _)):
            return isinstance(holder, Variable | NamedRow)
    return isinstance(node, Constant | Variable)


def short_rule(book: Rulebook, formula: Formula) -> list[Step]:
    """The steps that lead to its answer if all are short arithmetic, since a part would mislead."""
    steps = _with_sources(formula, [formula.result] if formula.result else formula.steps)
    if formula.result and steps[1:] and isinstance(formula.result.value.tree, Variable):
        del steps[-1]  # It only names the step before it.
    is_short = (
        all(is_short_arithmetic(book, step.value) for step in steps)
        and sum(len(readable(book, step.value)) for step in steps) <= _MAX_RULE_LENGTH
    )
    return steps if is_short else []


def _with_sources(formula: Formula, wanted: Iterable[Step]) -> list[Step]:
    """These steps and all that they read, in the formula's order."""
    named = {step.name for step in wanted}
    found: list[Step] = []
    read: set[str] = set()
    for step in reversed([*formula.steps, *filter(None, [formula.result])]):
        if step.name in named or step.variable in read:
            found.append(step)
            read |= _names(step)
    return found[::-1]


def variables_behind(formula: Formula, steps: Iterable[Step]) -> set[str]:
    """The Python names of the inputs and steps that these steps depend on."""
    return {name for step in _with_sources(formula, steps) for name in _names(step)}


def _names(step: Step) -> set[str]:
    return {node.name for node in walk(step.value.tree) if isinstance(node, Variable)}
