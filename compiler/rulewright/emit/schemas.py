"""The schemas that editors check files with: those of schemas/, and one for each table."""

import json
from copy import deepcopy
from itertools import islice
from typing import Any

from rulewright.emit import Files
from rulewright.model.book import Rulebook
from rulewright.model.columns import ANY_SCALAR, Column, Schema
from rulewright.model.markdown import plain_text
from rulewright.model.tables import GameTable
from rulewright.validate.structure import schemas

# A longer list of completions would help nobody, and make every schema large.
_MOST_COMPLETIONS = 300
_ROW_KEYS = {
    "id": {"description": "The row's id. By default it is made from the first cell."},
    "aliases": {"description": "Other names and former ids.", "type": ["array", *ANY_SCALAR]},
    "note": {"description": "A footnote, in Markdown.", "type": [*ANY_SCALAR, "null"]},
}
_LIKE = {
    "description": "The row that this one starts from: `row`, `table/row` or `game/table/row`."
}


def emit(book: Rulebook) -> Files:
    files = dict(schemas())
    column = files["column.schema.json"] = deepcopy(files["column.schema.json"])
    # With the project's own types known, an editor can mark any other name.
    own = sorted({name for game in book.games.values() for name in game.types})
    kind = column["$defs"]["type"]
    kind["enum"] = list(dict.fromkeys([*kind.pop("examples"), *own]))
    for table in book.tables.values():
        files[f"{table.key}.schema.json"] = _table(book, table)
    return {path: _text(schema) for path, schema in files.items()}


def _text(schema: Any) -> bytes:
    return (json.dumps(schema, indent=2, ensure_ascii=False) + "\n").encode()


def _table(book: Rulebook, table: GameTable) -> Schema:
    row = _mapping(book, [column for column in table.columns.values() if not column.computed])
    audience = schemas()["table.schema.json"]["properties"]["audience"]
    row["properties"] = {"audience": audience} | row["properties"] | _ROW_KEYS
    # A copy, since some validators take every relative $ref from the first file's folder.
    schema: Schema = deepcopy(schemas()["table.schema.json"]) | {"title": table.title}
    schema["properties"]["columns"]["additionalProperties"]["$ref"] = "../column.schema.json"
    schema["properties"]["rows"]["items"] = row
    ids = list(table.rows)[:_MOST_COMPLETIONS]
    if "like" not in table.columns:
        cells, needed = dict(row["properties"]), row.pop("required")
        row["properties"]["like"] = _LIKE | _suggesting(ids)
        row |= {"if": {"required": ["like"]}, "else": {"required": needed}}
    else:
        cells = row["properties"]
    options = schema["properties"]
    if origin := book.origin(table):
        removed = (r.id for r in book.games[origin.game].tables[table.name].rows.values())
        options["remove"]["items"] = _suggesting(list(islice(removed, _MOST_COMPLETIONS)))
        changed = {"properties": cells, "additionalProperties": False}
        options["change"] |= {"propertyNames": _suggesting(ids), "additionalProperties": changed}
    else:
        schema["required"] = ["columns"]
        del options["change"], options["remove"]
    return schema


def _suggesting(ids: list[str]) -> Schema:
    """Any name will do, and an editor completes these."""
    return {"anyOf": [{"enum": ids}, {"type": ANY_SCALAR}]} if ids else {"type": ANY_SCALAR}


def _mapping(book: Rulebook, columns: list[Column] | tuple[Column, ...]) -> Schema:
    needed = [c.name for c in columns if not c.optional and c.default is None]
    return {
        "properties": {column.name: _column(book, column) for column in columns},
        "required": needed,
        "additionalProperties": False,
    }


def _column(book: Rulebook, column: Column) -> Schema:
    cell = _cell(book, column)
    if column.across:
        keys = list(book.tables[column.across].rows)[:_MOST_COMPLETIONS]
        cell = {"properties": dict.fromkeys(keys, cell), "additionalProperties": cell}
    about = plain_text(column.about) if column.about else ""
    return {"description": about or f"{column.title} ({column.type.name})"} | cell


def _cell(book: Rulebook, column: Column) -> Schema:
    one = _mapping(book, column.fields) if column.fields else column.type.editor_schema(column)
    if column.to:
        ids = list(book.tables[column.to].rows)[:_MOST_COMPLETIONS]
        one = {"anyOf": [{"enum": ids}, one]} if ids else one
    forms = [one, {"type": "array", "items": one}] if column.many else [one]
    if column.unknown:
        forms.append({"const": "unknown"})
    # YAML reads an empty cell as null, and also the text `null`.
    return {"anyOf": [*forms, {"type": "null"}]}
