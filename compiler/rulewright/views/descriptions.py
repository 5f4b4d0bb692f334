"""Games, tables and formulas, as the packages describe them to programs."""

from collections.abc import Mapping
from typing import cast

from rulewright.columns.options import declaration
from rulewright.model.book import Game
from rulewright.model.columns import Column
from rulewright.model.expressions import Type
from rulewright.model.formulas import Formula, Step
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose
from rulewright.model.tables import GameTable
from rulewright.names import python_name, title_of
from rulewright.payloads.packages import (
    ColumnDescription,
    FormulaDescription,
    GameDescription,
    TableDescription,
)
from rulewright.views.credit import credit_text

_AS_EXPORTED = "title type unit optional unknown many to across minimum maximum default pattern"
# Kinds in formulas, where a column's type has another name.
_TYPE_NAMES = {"row": "ref"}


def _words(prose: Prose | None) -> str:
    return plain_text(prose) if prose else ""


def described(part: Column | Step) -> str:
    """A column's, input's or step's title, unit and meaning, if they say more than its name."""
    if not (part.about or part.unit) and part.title == title_of(part.name):
        return ""
    unit = f", in {part.unit}" if part.unit else ""
    return f"{part.title}{unit}. {plain_text(part.about) if part.about else ''}".strip()


def game_description(game: Game) -> GameDescription:
    return {
        "name": python_name(game.name),
        "title": game.title,
        "about": _words(game.about),
        "credit": credit_text(game.credit),
        "licence": _words(game.licence),
        "version": game.version,
        "tables": [python_name(name) for name in game.tables],
        "formulas": [python_name(name) for name in game.formulas],
    }


def table_description(table: GameTable) -> TableDescription:
    return {
        "name": python_name(table.name),
        "title": table.title,
        "about": _words(table.about),
        "named_by": python_name(table.name_column.name),
        "columns": [_column(column) for column in table.columns.values()],
    }


def formula_description(formula: Formula) -> FormulaDescription:
    return {
        "name": python_name(formula.name),
        "title": formula.title,
        "about": _words(formula.about),
        "rolls": formula.rolls,
        "helper": formula.helper,
        "inputs": [_column(column) for column in formula.inputs.values()],
        "steps": [_step(step) for step in formula.steps],
        "result": _step(formula.result) if formula.result else None,
    }


def _column(column: Column) -> ColumnDescription:
    declared, name = declaration(column, "exported"), python_name(column.name)
    others = {
        "exported": column.name != name and column.name,
        "about": _words(column.about),
        "choices": column.of,
        "to": column.result_of,
        "formula": column.formula and column.formula.source,
        "fields": [_column(field) for field in column.fields],
        "sees": column.rule and [_column(seen) for seen in column.rule.sees],
        "gives": column.rule and _column(column.rule.gives),
    }
    described = {key: declared[key] for key in _AS_EXPORTED.split() if key in declared}
    return cast("ColumnDescription", {"name": name, **described, **_filled(others)})


def _step(step: Step) -> ColumnDescription:
    more = {"about": _words(step.about), "unit": step.unit, "formula": step.value.source}
    described = {
        "name": python_name(step.name),
        "title": step.title,
        **_typed(step.value.tree.type),
    }
    return cast("ColumnDescription", described | _filled(more))


def _typed(kind: Type) -> dict[str, object]:
    """A value's type in the words of a declaration."""
    if kind.item:
        whole = {"many": True} if kind.kind == "list" else {"across": kind.key}
        return _typed(kind.item.type) | whole | _filled({"optional": kind.optional})
    name = "choice" if kind.choices else _TYPE_NAMES.get(kind.kind, kind.kind)
    fields = [{"name": n, "title": n, **_typed(field.type)} for n, field in kind.fields]
    more = {"optional": kind.optional, "choices": kind.choices, "to": kind.key, "fields": fields}
    return {"type": name, **_filled(more)}


def _filled(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
