"""Takes offers and requirements apart, into the conditions that one choice must meet."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.formulas import functions as fn
from rulewright.model.expressions import (
    Call,
    Comprehension,
    Conditional,
    ListOf,
    Member,
    Node,
    Variable,
    conjuncts,
    free_variables,
    walk,
)
from rulewright.model.formulas import Formula, InputPath, Offer, Requirement, Step
from rulewright.names import python_name


class Condition(NamedTuple):
    choice: Variable
    test: Node


class Guard(NamedTuple):
    """A requirement with `each`, as a test of what a picker may add."""

    path: InputPath
    requirement: Requirement
    # The variable of each list on the way, the outermost first.
    lines: tuple[Variable, ...]


def steps_behind(formula: Formula, *trees: Node) -> list[Step]:
    """The steps that these expressions need, in their order."""
    needed = {name for tree in trees for name in free_variables(tree)}
    found = []
    for step in reversed(formula.steps):
        if step.variable in needed:
            found.append(step)
            needed.update(free_variables(step.value.tree))
    return found[::-1]


def inputs_behind(formula: Formula, tree: Node) -> list[str]:
    trees = (tree, *(step.value.tree for step in steps_behind(formula, tree)))
    read = {name for one in trees for name in free_variables(one)}
    return [name for name in map(python_name, formula.inputs) if name in read]


def reads_own_input(formula: Formula, offer: Offer) -> bool:
    """Whether what is chosen may change what is offered, as with "what you can still afford"."""
    tree = offer.items.tree
    if offer.path[0] in inputs_behind(formula, tree):
        return True
    fields = {node.name for node in walk(tree) if isinstance(node, Member)}
    return bool(offer.line) and not fields.isdisjoint(offer.path[1:])


def split(formula: Formula, items: Node) -> tuple[Node, list[Condition]]:
    """`[x for x in among if a and b]` as `among` and its conditions, through steps too."""
    steps = {step.variable: step.value.tree for step in formula.steps}
    match items:
        case Call(function=fn.EACH, items=(inner,)):
            return split(formula, inner)
        case Variable(name=name) if name in steps:
            among, conditions = split(formula, steps[name])
            return (among, conditions) if conditions else (items, [])
        case Comprehension(element=element, clauses=(clause,)) if element == clause.variable:
            among, earlier = split(formula, clause.items)
            tests = (part for test in clause.tests for part in conjuncts(test))
            return among, [*earlier, *(Condition(clause.variable, test) for test in tests)]
    return items, []


def guards(formula: Formula) -> Iterator[Guard]:
    """Those whose loops go straight down an input: `line in units for option in line.options`."""
    inputs = {python_name(name): column for name, column in formula.inputs.items()}
    for requirement in formula.requires:
        clauses = requirement.clauses
        chains = [_chain(clause.items) for clause in clauses]
        lines = tuple(clause.variable for clause in clauses)
        if not (chains and all(chains)) or chains[0][0] not in inputs:
            continue
        if any(chain[0] != line.name for chain, line in zip(chains[1:], lines, strict=False)):
            continue
        # The lines of a `result` hold its steps, which are not what is picked.
        if inputs[chains[0][0]].result_of:
            continue
        path = (*chains[0], *(name for chain in chains[1:] for name in chain[1:]))
        if lines[-1].type.kind != "record":
            yield Guard(path, requirement, lines)
            continue
        members = (node for node in walk(requirement.that.tree) if isinstance(node, Member))
        for name in dict.fromkeys(node.name for node in members if node.holder == lines[-1]):
            yield Guard((*path, name), requirement, lines)


def _chain(node: Node) -> InputPath:
    """`a.b.c` as its names, and nothing for any other expression."""
    match node:
        case Variable():
            return (node.name,)
        case Member() if node.holder.type.kind == "record" and (start := _chain(node.holder)):
            return (*start, node.name)
        case Call(function=fn.PRESENT) | Conditional(then=ListOf(items=())):
            return _chain(node.otherwise if isinstance(node, Conditional) else node.items[0])
    return ()
