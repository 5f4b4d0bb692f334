"""What the template of a game's rule cells and computed columns lays out."""

from rulewright.columns.cells import result_class
from rulewright.formulas.translate.code import Group, PythonCode, docstring, laid_out, string
from rulewright.formulas.translate.module import Module
from rulewright.formulas.translate.python import rule_name
from rulewright.formulas.translate.rule_cells import python_column
from rulewright.model.book import Game
from rulewright.model.columns import RuleDeclaration
from rulewright.model.tables import GameTable
from rulewright.names import python_name


def rule_columns(game: Game) -> dict[str, RuleDeclaration]:
    """By their names in the module."""
    declared = (rule for table in game.tables.values() for rule in table.rules)
    return {f"COLUMN_{number}": rule for number, rule in enumerate(declared, 1)}


def computed_tables(game: Game) -> dict[str, GameTable]:
    """Those whose copied rows have cells to work out again, by their names in the module."""
    tables = (t for t in game.tables.values() if any(c.formula for c in t.columns.values()))
    return {f"COMPUTED_{number}": table for number, table in enumerate(tables, 1)}


def _computed(table: GameTable, module: Module) -> PythonCode:
    functions: list[PythonCode] = []
    for column in table.columns.values():
        if column.formula:
            value = module.enter((), [column.formula.tree]).value(column.formula.tree)
            name = string(python_name(column.name))
            functions.append([f"{name}: lambda _context, _row, _across: ", value])
    return Group("{", functions, "}")


def cells_module(game: Game, module: Module) -> dict[str, object]:
    formulas = game.formulas.values()
    columns = {name: python_column(rule, module) for name, rule in rule_columns(game).items()}
    columns |= {name: _computed(table, module) for name, table in computed_tables(game).items()}
    return {
        "source": f"tables/{game.name}/",
        "docstring": docstring(f"The rule cells and computed columns of {game.title}."),
        "used": sorted(
            [rule_name(f.key) for f in formulas]
            + [result_class(f.key) for f in formulas if not f.result]
        ),
        "columns": [laid_out([f"{name} = ", code]) for name, code in columns.items()],
    }
