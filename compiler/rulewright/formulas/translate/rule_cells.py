"""Translates a rule column to the Python that makes its `RuleColumn`."""

from rulewright.columns.options import spec
from rulewright.formulas import program
from rulewright.formulas.translate.code import Group, PythonCode, call, literal, string, tuple_of
from rulewright.formulas.translate.module import Module
from rulewright.model.columns import CheckedRule, RuleDeclaration
from rulewright.names import python_name


def python_column(declared: RuleDeclaration, module: Module) -> PythonCode:
    sees = {python_name(seen.name): spec(seen) for seen in declared.sees}

    def compiled(cell: CheckedRule) -> PythonCode:
        translator = module.enter(sees, [cell.tree])
        value = translator.value(cell.tree)
        if program.needs_charging(cell.tree.type):
            value = call("_context.charge", [value])
        function = [f"lambda {', '.join(['_context', '_row', *sees])}: ", value]
        plan = cell.rolls and f"lambda: _game._odds.{translator.questions.name(cell.tree)}"
        work = program.work_of_cell(declared, cell)
        return tuple_of([string(cell.run.text), str(work), function, plan or "None"])

    cells: list[PythonCode] = [[f"{string(s)}: ", compiled(c)] for s, c in declared.cells.items()]
    named = (declared.key, python_name(declared.gives.name), sees, spec(declared.gives))
    return call("_RuleColumn", [*map(literal, named), "_library", Group("{", cells, "}")])
