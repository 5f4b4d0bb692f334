"""What the template of a game's odds lays out: the plans, and the type of each formula's odds."""

from typing import NamedTuple

from rulewright.columns.cells import result_class
from rulewright.emit.python.annotations import Annotations
from rulewright.emit.python.formulas import odds_class
from rulewright.emit.python.tables import Attribute
from rulewright.formulas.translate.code import docstring, laid_out, literal
from rulewright.formulas.translate.module import Module, plan_name
from rulewright.formulas.translate.python import rule_name
from rulewright.model.book import Game
from rulewright.model.expressions import Field, Type
from rulewright.model.formulas import Formula
from rulewright.names import python_name


class OddsClass(NamedTuple):
    name: str
    docstring: str
    names: str
    attributes: list[Attribute]


def odds_module(game: Game, module: Module, types: Annotations) -> dict[str, object]:
    """Call it after the game's formulas are translated, which is when they ask their questions."""
    formulas = game.formulas.values()
    plans = [(plan_name(f.key), module.formula_plan(f)) for f in formulas if f.rolls]
    plans += [(name, module.question(asked)) for name, asked in module.translator.questions]
    return {
        "source": game.formulas_source,
        "docstring": docstring(f"The exact odds of the formulas of {game.title}."),
        "used": sorted(
            [rule_name(f.key) for f in formulas]
            + [check.name for check in module.checks.values()]
            + [result_class(f.key) for f in formulas if not f.result]
        ),
        "classes": [_class(formula, types) for formula in formulas if not formula.result],
        "plans": [laid_out([f"{name}: _OddsPlan = ", code]) for name, code in plans],
        "formulas": [
            (
                python_name(f.name),
                plan_name(f.key) if f.rolls else None,
                _steps(f.returns) or None,
            )
            for f in formulas
        ],
    }


def _steps(kind: Type) -> str:
    """The class of its steps' odds, if it is the result of a formula of steps."""
    return odds_class(kind.key) if kind.kind == "record" and kind.key and not kind.optional else ""


def _class(formula: Formula, types: Annotations) -> OddsClass:
    def annotation(name: str, kind: Type) -> str:
        inner = [types.of(Field(kind), f"{formula.name}_{name}"), *filter(None, [_steps(kind)])]
        odds = types.name("RecordOdds" if inner[1:] else "Odds")
        return f"{odds}[{', '.join(inner)}]"

    fields = formula.returns.fields
    return OddsClass(
        odds_class(formula.key),
        docstring(f"The odds of each step of {formula.title}.", indent=4),
        laid_out(literal({name: _steps(field.type) for name, field in fields}), 4, 9),
        [Attribute(name, annotation(name, field.type), "") for name, field in fields],
    )
