"""The rules that someone filling in a sheet with a pencil can work from its other fields."""

from rulewright.model.book import Rulebook
from rulewright.model.expressions import Node
from rulewright.model.formulas import Step
from rulewright.model.sheets import Sheet
from rulewright.names import python_name


def pencil_rules(book: Rulebook, sheet: Sheet) -> dict[str, str]:
    """By Python name, each step's rule, if all that it names is printed under that same name."""
    formula = book.formulas.get(sheet.formula)
    if not formula:
        return {}
    inputs = {python_name(name): column.title for name, column in formula.inputs.items()}
    steps = {python_name(step.name): step for step in formula.steps}
    titles = inputs | {step.variable: step.title for step in formula.steps}
    printed = {
        steps[name].variable if entry.kind == "step" and name in steps else name: entry.title
        for section in sheet.sections
        for entry in section.entries
        for name in [python_name(entry.name)]
        if section.only != "screen" and entry.kind != "write"
    }

    def shown_as(node: Node, title: str | None) -> bool:
        return node.operation == "name" and node.value in printed and printed[node.value] == title

    def in_view(node: Node) -> bool:
        if node.operation == "name":
            return shown_as(node, titles.get(node.value))
        return all(map(in_view, node.operands))

    def rule(step: Step) -> str:
        tree = step.value.tree
        if tree.operation != "formula":
            return _plain(step) if in_view(tree) else ""
        called = book.formulas[tree.value[0]]
        given = zip(tree.operands, called.inputs.values(), strict=False)
        alike = sum(shown_as(node, column.title) for node, column in given) == len(called.inputs)
        return _plain(called.result) if alike and called.result and not called.steps else ""

    return {name: rule(step) for name, step in steps.items()}


def _plain(step: Step) -> str:
    """Its rule, unless something in that has to be looked up elsewhere."""

    def looks_up(node: Node) -> bool:
        return node.operation in ("formula", "table") or any(map(looks_up, node.operands))

    return "" if looks_up(step.value.tree) else step.value.readable
