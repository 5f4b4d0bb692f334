"""Whole cells, with their lists, grids, records and gaps: as text, as stored data and as types."""

from collections.abc import Callable, Iterator
from typing import Any

from rulewright.columns.types import TYPES, Titles
from rulewright.model.expressions import Field, Type
from rulewright.model.keys import Key
from rulewright.model.tables import Column, Value
from rulewright.names import class_name, python_name
from rulewright.runtime.values import UNKNOWN

NOT_APPLICABLE = "—"
UNKNOWN_TEXT = "unknown"


def show(column: Column, value: Value, titles: Titles) -> str:
    """One cell, or one cell of a grid, as plain text."""
    if value is None:
        return NOT_APPLICABLE
    if value is UNKNOWN:
        return UNKNOWN_TEXT
    if column.many:
        between = "; " if column.fields else ", "
        return between.join(show_one(column, item, titles) for item in value) or "none"
    return show_one(column, value, titles)


def show_one(column: Column, value: Value, titles: Titles) -> str:
    """One value that is there: a cell, or an item of a list."""
    if not column.fields:
        return TYPES[column.type].show(value, column, titles)
    parts = record_parts(column, value, titles)
    return "".join(part if isinstance(part, str) else show(*part, titles) for part in parts)


class Label(str):
    """The name of a field, as it stands before that field's value."""


def record_parts(
    column: Column, record: Value, titles: Titles
) -> Iterator[str | tuple[Column, Value]]:
    """A record as it reads: text, and each field that applies with its value."""
    fields = {field.name: field for field in column.fields}
    if column.template:
        yield column.template[0]
        for name, after in zip(column.template[1::2], column.template[2::2], strict=True):
            yield from ((fields[name], record[name]), after)
        return
    between = ""
    for name, field in fields.items():
        for key, cell in record[name].items() if field.across else [("", record[name])]:
            if cell is not None:
                under = f" ({titles.row_name(field.across, key)})" if key else ""
                yield from (between, Label(f"{field.title}{under}:"), " ", (field, cell))
                yield f" {field.unit}" if field.unit else ""
                between = ", "


def leaves(column: Column, value: Value) -> Iterator[tuple[Column, Value]]:
    """Every single value in a whole cell, with the column or field that declares it."""
    for cell in value.values() if column.across else (value,):
        if cell is None or cell is UNKNOWN:
            continue
        for item in cell if column.many else (cell,):
            if column.fields:
                for field in column.fields:
                    yield from leaves(field, item[field.name])
            else:
                yield column, item


def storer(
    column: Column,
    *,
    whole_grid: bool = True,
    rename: Callable[[str], str] = python_name,
    unknown: object = UNKNOWN,
) -> Callable[[Value], Any]:
    """A function that gives a whole cell as plain data, by default for the runtime's `convert`.

    `rename` gives a record's fields their keys, and `unknown` stands for UNKNOWN.
    """
    fields = [
        (rename(field.name), field.name, storer(field, rename=rename, unknown=unknown))
        for field in column.fields
    ]

    def record(value: Value) -> Any:
        return {stored_name: store(value[name]) for stored_name, name, store in fields}

    one = record if fields else TYPES[column.type].stored

    def cell(value: Value) -> Any:
        if value is None:
            return None
        if value is UNKNOWN:
            return unknown
        return tuple(map(one, value)) if column.many else one(value)

    if column.across and whole_grid:
        return lambda grid: {key: cell(value) for key, value in grid.items()}
    return cell


def spec(column: Column) -> dict[str, Any]:
    """The declaration as the runtime reads it, in Python and in the browser."""
    number = TYPES["number"].stored
    options = {
        "type": column.type,
        "to": column.to,
        "game": column.game if column.type == "table" else "",
        "of": column.result_of or column.of,
        "class": column.result_of and result_class(column.result_of),
        "dice": str(column.dice or ""),
        "fields": {python_name(field.name): spec(field) for field in column.fields},
        "across": column.across,
        "many": column.many,
        "optional": column.optional,
        "unknown": column.unknown,
    }
    values = {
        "minimum": number(column.minimum),
        "maximum": number(column.maximum),
        "default": storer(column, whole_grid=False)(column.default),
    }
    declared = {name: option for name, option in options.items() if option}
    return declared | {name: value for name, value in values.items() if value is not None}


def result_class(formula_key: Key) -> str:
    """The name of the Python class that holds a formula's steps."""
    return class_name(formula_key.name, "Result")


def field_type(column: Column, result_type: Callable[[Key], Type] | None = None) -> Field:
    """What a whole cell is in formulas and in Python. `result_type` types a `result` input."""
    if column.result_of and result_type:
        one = result_type(column.result_of)
    else:
        fields = tuple((python_name(f.name), field_type(f, result_type)) for f in column.fields)
        one = Type(TYPES[column.type].kind, key=column.to, fields=fields, choices=column.of)
    whole = Type("list", item=Field(one)) if column.many else one
    optional = column.optional and column.default is None
    omissible = column.optional or column.default is not None
    cell = Field(whole.with_optional(optional), column.unknown, omissible)
    return Field(Type("grid", key=column.across, item=cell)) if column.across else cell
