"""The `json` export: every game's resolved data in one file, beside its schema."""

from collections.abc import Iterable
from typing import Any

from rulewright.columns.options import declaration, exported_cell
from rulewright.emit import Files
from rulewright.emit.export.data_schema import DATA_FORMAT, SCHEMA_FILE, data_schema
from rulewright.emit.export.json_text import json_bytes
from rulewright.formulas.translate.readable import readable
from rulewright.model.book import Game, Rulebook, Ruling
from rulewright.model.columns import Column
from rulewright.model.expressions import Expression
from rulewright.model.formulas import PLURAL, Formula, Requirement, Step
from rulewright.model.prose import Prose
from rulewright.model.tables import GameTable

Data = dict[str, Any]
# The order of a declaration's keys. Any other comes last.
_ORDER = (
    "type title about unit optional unknown many across to then of dice pattern fields formula "
    "minimum maximum default"
)


def json_files(book: Rulebook) -> Files:
    data = {
        "$schema": SCHEMA_FILE,
        "format": DATA_FORMAT,
        "version": book.settings.version,
        "games": {name: _game(book, game) for name, game in book.games.items()},
    }
    return {"rulebook.json": json_bytes(data, 6), SCHEMA_FILE: json_bytes(data_schema(book), 4)}


def _game(book: Rulebook, game: Game) -> Data:
    own = {"licence": _markdown(game.licence)} if game.licence else {}
    own |= {"version": game.version} if game.version != book.settings.version else {}
    return {
        "title": game.title,
        "credit": game.credit,
        **own,
        "about": _markdown(game.about),
        "tables": {name: _table(book, table) for name, table in game.tables.items()},
        "formulas": {name: _formula(book, formula) for name, formula in game.formulas.items()},
        "rulings": [_ruling(ruling) for ruling in game.rulings],
    }


def _markdown(prose: Prose | None) -> str | None:
    return prose.source if prose else None


def _table(book: Rulebook, table: GameTable) -> Data:
    writers = [(name, exported_cell(column)) for name, column in table.columns.items()]
    return {
        "title": table.title,
        "about": _markdown(table.about),
        "named_by": table.name_column.name,
        "group_by": table.group_by or None,
        "dice": table.dice.notation if table.dice else None,
        **table.settings(),
        "columns": _declarations(book, table.columns.values()),
        "rows": [
            {
                "id": row.id,
                **{name: write(row.cells[name]) for name, write in writers},
                "aliases": row.aliases,
                "note": _markdown(row.note),
            }
            for row in table.rows.values()
        ],
    }


def _declarations(book: Rulebook, columns: Iterable[Column]) -> Data:
    return {column.name: _declaration(book, column) for column in columns}


def _declaration(book: Rulebook, column: Column) -> Data:
    declared = declaration(column, "exported")
    if column.fields:
        declared["fields"] = _declarations(book, column.fields)
    if column.formula:
        declared["formula"] = _expression(book, column.formula)
    return {name: declared[name] for name in _ORDER.split() if name in declared} | declared


def _expression(book: Rulebook, expression: Expression) -> Data:
    return {"source": expression.source, "readable": readable(book, expression)}


def _step(book: Rulebook, step: Step) -> Data:
    return {
        "name": step.name,
        "title": step.title,
        "about": _markdown(step.about),
        "unit": step.unit,
        "value": _expression(book, step.value),
    }


def _requirement(book: Rulebook, requirement: Requirement) -> Data:
    # The model holds the placeholder `{x}` as the expression `text(x)`.
    def spelled(source: str) -> str:
        return source if source == PLURAL else f"{{{source[len('text(') : -1]}}}"

    parts = (p if isinstance(p, str) else spelled(p.source) for p in requirement.message)
    return {
        **({"each": requirement.each.source} if requirement.each else {}),
        "that": _expression(book, requirement.that),
        "message": "".join(parts),
        **({"warn": True} if requirement.warn else {}),
    }


def _formula(book: Rulebook, formula: Formula) -> Data:
    offers = {offer.name: _expression(book, offer.items) for offer in formula.offers}
    return {
        "title": formula.title,
        "about": _markdown(formula.about),
        "rolls": formula.rolls,
        "inputs": _declarations(book, formula.inputs.values()),
        "requires": [_requirement(book, requirement) for requirement in formula.requires],
        **({"offers": offers} if offers else {}),
        "steps": [_step(book, step) for step in formula.steps],
        "result": formula.result and _step(book, formula.result),
    }


def _ruling(ruling: Ruling) -> Data:
    return {
        "id": ruling.id,
        "title": ruling.title,
        "about": [{k: v for k, v in place._asdict().items() if v} for place in ruling.about],
        "printed": _markdown(ruling.printed),
        "ruling": ruling.ruling.source,
        "reason": _markdown(ruling.reason),
    }
