"""The JSON Schema of the `json` export, in which each column admits only what it declares."""

from collections.abc import Iterable, Mapping

from rulewright.columns.definitions import definition
from rulewright.columns.options import UNKNOWN_IN_JSON
from rulewright.columns.types import TYPES
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column, Schema, nested
from rulewright.model.tables import GameTable

SCHEMA_FILE = "rulebook.schema.json"
DATA_FORMAT = 1

_TEXT: Schema = {"type": "string"}
_TEXT_OR_NULL: Schema = {"type": ["string", "null"]}
_FLAG: Schema = {"type": "boolean"}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _each(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _object(required: Mapping[str, Schema], optional: Mapping[str, Schema] = {}) -> Schema:
    return {
        "type": "object",
        "properties": {**required, **optional},
        "required": list(required),
        "additionalProperties": False,
    }


_EXACT: Schema = {"anyOf": [{"type": "integer"}, definition("fraction")]}
_SHARED: Schema = {
    "unknown": {"description": "The source does not say.", "const": UNKNOWN_IN_JSON},
    "fraction": {
        "description": "An exact number that is not whole, as numerator/denominator.",
        "type": "string",
        "pattern": "^-?[0-9]+/[1-9][0-9]*$",
    },
    "expression": _object({"source": _TEXT, "readable": _TEXT}),
    "column": _object(
        {"type": {"enum": list(TYPES)}, "title": _TEXT},
        dict.fromkeys(("about", "unit", "across", "to", "dice", "pattern", "template"), _TEXT)
        | dict.fromkeys(("optional", "unknown", "many"), _FLAG)
        | dict.fromkeys(("minimum", "maximum"), _EXACT)
        | {
            "priority": {"type": "integer", "minimum": 1},
            "then": _object({"table": _TEXT, "column": _TEXT}),
            "of": {"anyOf": [_list(_TEXT), _TEXT]},
            "fields": _each(definition("column")),
            "gives": definition("column"),
            "sees": _each(definition("column")),
            "formula": definition("expression"),
            "default": {"description": "Written like a cell of the column."},
        }
        | {name: {} for kind in TYPES.values() for name in kind.own_options if name != "pattern"},
    ),
    "step": _object(
        dict.fromkeys(("name", "title", "unit"), _TEXT)
        | {"about": _TEXT_OR_NULL, "value": definition("expression")}
    ),
    "formula": _object(
        {
            "title": _TEXT,
            "about": _TEXT_OR_NULL,
            "rolls": _FLAG,
            "inputs": _each(definition("column")),
            "requires": _list(
                _object(
                    {"that": definition("expression"), "message": _TEXT},
                    {"each": _TEXT, "warn": _FLAG},
                )
            ),
            "steps": _list(definition("step")),
            "result": {"anyOf": [definition("step"), {"type": "null"}]},
        },
        {"offers": _each(definition("expression"))},
    ),
    "place": _object(
        dict.fromkeys(("kind", "game"), _TEXT),
        dict.fromkeys(("name", "row", "column", "key"), _TEXT),
    ),
    "ruling": _object(
        dict.fromkeys(("id", "title", "ruling"), _TEXT)
        | dict.fromkeys(("printed", "reason"), _TEXT_OR_NULL)
        | {"about": _list(definition("place"))}
    ),
}


def data_schema(book: Rulebook) -> Schema:
    tables = book.tables.values()
    columns = [inner for t in tables for column in t.columns.values() for inner in nested(column)]
    referred = {key for column in columns for key in (column.to, column.across) if key}
    definitions = _SHARED | {"roll table": {"enum": [t.key for t in tables if t.dice]}}
    for table in tables:
        definitions[f"{table.key} row"] = _row(book, table)
        if table.key in referred:
            definitions[f"{table.key} id"] = {"enum": list(table.rows)}
    games = _object({name: _game(game) for name, game in book.games.items()})
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Rules exported by Rulewright",
        **_object(
            {"format": {"const": DATA_FORMAT}, "version": _TEXT, "games": games}, {"$schema": _TEXT}
        ),
        "$defs": definitions,
    }


def _game(game: Game) -> Schema:
    return _object(
        {
            "title": _TEXT,
            "credit": _TEXT,
            "about": _TEXT_OR_NULL,
            "tables": _object({name: _table(table) for name, table in game.tables.items()}),
            "formulas": _each(definition("formula")),
            "rulings": _list(definition("ruling")),
        },
        {"licence": _TEXT, "version": _TEXT},
    )


def _table(table: GameTable) -> Schema:
    return _object(
        dict.fromkeys(("title", "named_by"), _TEXT)
        | dict.fromkeys(("about", "group_by", "dice"), _TEXT_OR_NULL)
        | {"columns": _each(definition("column")), "rows": _list(definition(f"{table.key} row"))},
        {
            "layout": {"enum": ["table", "entries"]},
            "entry": {"type": "object"},
            "roll": {"enum": ["rows", "columns"]},
            "template": _TEXT,
        },
    )


def _row(book: Rulebook, table: GameTable) -> Schema:
    cells = _cells(book, table.columns.values())
    return _object({"id": _TEXT, **cells, "aliases": _list(_TEXT), "note": _TEXT_OR_NULL})


def _cells(book: Rulebook, columns: Iterable[Column]) -> dict[str, Schema]:
    return {column.name: {"title": column.title} | _cell(book, column) for column in columns}


def _cell(book: Rulebook, column: Column) -> Schema:
    forms = [_list(_value(book, column)) if column.many else _value(book, column)]
    if column.unknown:
        forms.append(definition("unknown"))
    if column.optional and column.default is None:
        forms.append({"type": "null"})
    cell = {"anyOf": forms} if len(forms) > 1 else forms[0]
    if not column.across:
        return cell
    size = len(book.tables[column.across].rows)
    return _each(cell) | {"propertyNames": definition(f"{column.across} id"), "minProperties": size}


def _value(book: Rulebook, column: Column) -> Schema:
    if column.fields:
        return _object(_cells(book, column.fields))
    return column.type.export_schema(column)
