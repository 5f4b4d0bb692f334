"""The rules printed on a blank sheet: those that a player can work out from its other fields."""

from rulewright.formulas.translate.readable import readable
from rulewright.model.book import Rulebook
from rulewright.model.expressions import FormulaCall, Node, Variable
from rulewright.model.formulas import Step
from rulewright.model.sheets import Sheet
from rulewright.names import python_name
from rulewright.views.short_rules import is_short_arithmetic


def printed_rules(book: Rulebook, sheet: Sheet) -> dict[str, str]:
    """By Python name, the rule of each step whose variables are all printed on the sheet."""
    formula = book.formulas.get(sheet.formula)
    if not formula:
        return {}
    steps = {python_name(step.name): step for step in formula.steps}
    printed = {
        steps[name].variable if entry.kind == "step" and name in steps else name: entry.title
        for section in sheet.sections
        for entry in section.entries
        for name in [python_name(entry.name)]
        if section.only != "screen" and entry.kind != "write"
    }

    def shown_as(node: Node, title: str) -> bool:
        return isinstance(node, Variable) and printed.get(node.name) == title

    def on_sheet(node: Node) -> bool:
        if isinstance(node, Variable):
            return shown_as(node, node.title)
        return all(map(on_sheet, node.operands))

    def rule(step: Step) -> str:
        tree = step.value.tree
        if not isinstance(tree, FormulaCall):
            return _plain(book, step) if on_sheet(tree) else ""
        called = book.formulas[tree.formula]
        given = zip(tree.operands, called.inputs.values(), strict=False)
        same_inputs = sum(shown_as(node, column.title) for node, column in given) == len(
            called.inputs
        )
        return (
            _plain(book, called.result)
            if same_inputs and called.result and not called.steps
            else ""
        )

    return {name: rule(step) for name, step in steps.items()}


def _plain(book: Rulebook, step: Step) -> str:
    """The step's rule in words, if the book would print it so."""
    return readable(book, step.value) if is_short_arithmetic(book, step.value) else ""
