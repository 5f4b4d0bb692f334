"""Whole cells, with their lists, grids, records and gaps: as entered, as stored and as types."""

from collections.abc import Callable, Iterator
from typing import Any

from rulewright.columns.templates import has_text
from rulewright.model.columns import Column, Value
from rulewright.model.expressions import Field, Signature, Type
from rulewright.model.keys import Key
from rulewright.names import class_name, python_name
from rulewright.runtime.values import UNKNOWN


def as_entered(column: Column, value: Value) -> Any:
    """A cell, or one cell of a grid, as the texts, lists and mappings of a YAML file."""

    def one(item: Value) -> Any:
        if not column.fields:
            return column.type.entered(item, column)
        fields = {field.name: _whole_as_entered(field, item[field.name]) for field in column.fields}
        return {name: field for name, field in fields.items() if field is not None}

    if value is None or value is UNKNOWN:
        return None if value is None else "unknown"
    return list(map(one, value)) if column.many else one(value)


def _whole_as_entered(column: Column, value: Value) -> Any:
    if not column.across:
        return as_entered(column, value)
    return {key: as_entered(column, cell) for key, cell in value.items() if cell is not None}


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

    one = record if fields else column.type.stored

    def cell(value: Value) -> Any:
        if value is None:
            return None
        if value is UNKNOWN:
            return unknown
        return tuple(map(one, value)) if column.many else one(value)

    if column.across and whole_grid:
        return lambda grid: {key: cell(value) for key, value in grid.items()}
    return cell


def result_class(formula_key: Key) -> str:
    """The name of the Python class that holds a formula's steps."""
    return class_name(formula_key.name, "Result")


def field_type(column: Column, result_type: Callable[[Key], Type] | None = None) -> Field:
    """What a whole cell is in formulas and in Python. `result_type` types a `result` input."""
    if column.result_of and result_type:
        one = result_type(column.result_of)
    elif rule := column.rule:
        sees = tuple((python_name(seen.name), field_type(seen)) for seen in rule.sees)
        one = Type("rule", signature=Signature(field_type(rule.gives).type, sees, (rule.key,)))
    else:
        fields = tuple((python_name(f.name), field_type(f, result_type)) for f in column.fields)
        titles = tuple((python_name(f.name), f.title) for f in column.fields)
        record = Type("record", fields=fields, has_text=has_text(column), titles=titles)
        one = record if fields else column.type.formula_type(column)
    whole = Type("list", item=Field(one)) if column.many else one
    optional = column.optional and column.default is None
    omissible = column.optional or column.default is not None
    cell = Field(whole.with_optional(optional), column.unknown, omissible)
    return Field(Type("grid", key=column.across, item=cell)) if column.across else cell
