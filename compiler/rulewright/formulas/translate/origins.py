"""Traces values to the inputs that they come from, which are those to mark when a rule refuses."""

from rulewright.formulas import program
from rulewright.model.expressions import Node, Variable, free_variables, walk
from rulewright.model.formulas import Formula, Requirement
from rulewright.names import python_name

# For each variable, the input that it comes from.
Origins = dict[str, str]


def origin(tree: Node, origins: Origins) -> str:
    """The input that an expression depends on most directly, if it depends on any."""
    names = [node.name for node in walk(tree) if isinstance(node, Variable)]
    direct = (name for name in names if origins.get(name) == name)
    return next(direct, "") or next(filter(None, map(origins.get, names)), "")


def suspects(requirement: Requirement, origins: Origins) -> tuple[str, ...]:
    """The inputs that may be at fault, of which a form marks the last."""
    lists = free_variables(requirement.each.tree).values() if requirement.each else ()
    found = requirement.fields or tuple(origin(items, origins) for items in lists)[::-1]
    return found or (origin(requirement.that.tree, origins),)


def fields_at_fault(formula: Formula) -> list[str]:
    """For each requirement in the order in which they are checked, the input to name, if any."""
    origins: Origins = {name: name for name in map(python_name, formula.inputs)}
    fields = []
    for part in program.in_order(formula):
        if isinstance(part, Requirement):
            fields.append(next(filter(None, reversed(suspects(part, origins))), ""))
        else:
            origins[part.variable] = origin(part.value.tree, origins)
    return fields
