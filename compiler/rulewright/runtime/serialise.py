"""`to_json`: the package's values as plain data. library/json.ts mirrors it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from .descriptions import Column
from .dice import Dice
from .generated import Generated
from .odds import Odds, StepOdds
from .rule_cells import Rule
from .tables import Row, Table
from .values import UNKNOWN, Range, Record


def to_json(value: object) -> Any:
    """Data that `json.dumps` takes, spelled as in the JSON export.

    A row is given whole, and so is each of a table or a list. Within anything else it is its id.
    """
    if isinstance(value, Row):
        cells = {c.exported: _inner(getattr(value, n), c) for n, c in value._table.columns.items()}
        return {"id": value.id, **cells, "aliases": list(value.aliases), "note": value.note}
    if isinstance(value, Table):
        return [to_json(row) for row in value.values()]
    return [to_json(item) for item in value] if isinstance(value, list | tuple) else _inner(value)


def _named(parts: Iterable[tuple[str, object]]) -> dict[str, object]:
    return {name: _inner(part) for name, part in parts}


def _inner(value: object, column: Column | None = None) -> object:
    match value:
        case None | bool() | int() | float() | str():
            return value
        case Fraction():
            return value.numerator if value.denominator == 1 else str(value)
        case list() | tuple():
            return [_inner(item, column) for item in value]
        case Row():
            return value.id
        case Table():
            return value.key
        case Dice():
            return value.notation
        case Range():
            return [value.low, value.high]
        case Rule():
            return value.source
        case Record() if column and column.fields:
            return {f.exported: _inner(getattr(value, n), f) for n, f in column.fields.items()}
        case Record() | StepOdds() | Generated():
            return _named(vars(value).items())
        case Odds():
            return [{"outcome": _inner(one), "chance": _inner(p)} for one, p in value.items()]
        case Mapping():
            return {str(_inner(key)): _inner(item, column) for key, item in value.items()}
        case Exception() if hasattr(value, "code"):
            about = {name: getattr(value, name) for name in ("code", "field")}
            return {"error": _kind(value), **about, "message": str(value)}
    if value is UNKNOWN:
        return {"unknown": True}
    if is_dataclass(value) and not isinstance(value, type):
        return _named((field.name, getattr(value, field.name)) for field in fields(value))
    raise TypeError(f"to_json does not take {value!r}")


def _kind(error: Exception) -> str:
    """The name of its class, or of the nearest one that the package exports."""
    public = ("builtins", f"{__package__}.errors")
    return next(kind.__name__ for kind in type(error).__mro__ if kind.__module__ in public)
