"""What the template of a game's rule cells lays out."""

from rulewright.columns.cells import result_class
from rulewright.formulas.translate.code import docstring, laid_out
from rulewright.formulas.translate.module import Module
from rulewright.formulas.translate.python import rule_name
from rulewright.formulas.translate.rule_cells import python_column
from rulewright.model.book import Game
from rulewright.model.columns import RuleDeclaration
from rulewright.names import python_name


def rule_columns(game: Game) -> dict[str, RuleDeclaration]:
    """By their names in the module."""
    declared = (rule for table in game.tables.values() for rule in table.rules)
    return {f"COLUMN_{number}": rule for number, rule in enumerate(declared, 1)}


def cells_module(game: Game, module: Module) -> dict[str, object]:
    formulas, columns = game.formulas.values(), rule_columns(game).items()
    return {
        "source": f"tables/{game.name}/",
        "docstring": docstring(f"The cells of the rule columns of {game.title}."),
        "game": python_name(game.name),
        "used": sorted(
            [rule_name(f.key) for f in formulas]
            + [result_class(f.key) for f in formulas if not f.result]
        ),
        "columns": [laid_out([f"{name} = ", python_column(r, module)]) for name, r in columns],
    }
