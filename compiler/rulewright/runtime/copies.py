"""`replace`: a checked copy of a row with other cells. library/copies.ts mirrors it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from types import SimpleNamespace
from typing import Any, TypeVar

from .context import EvalContext
from .convert import convert
from .descriptions import Column, TableInfo, describe
from .errors import NotApplicableError, UnknownError, failure
from .values import UNKNOWN, Grid, Record

R = TypeVar("R")
_store = object.__setattr__


class Copy:
    """To a formula's `==` and `in` it is still its row. To all else, odds included, it is not."""

    _identity: Any
    _table: Any
    _changes: dict[str, object]

    def _is_changed(self, column: str) -> bool:
        is_computed = column in self._table.columns and self._table.columns[column].formula
        differs = is_computed and getattr(self, column) != getattr(self._identity, column)
        return column in self._changes or bool(differs)

    def __eq__(self, other: object) -> bool:
        is_copy = isinstance(other, Copy) and other._identity is self._identity
        return is_copy and self._changes == getattr(other, "_changes", None)

    def __hash__(self) -> int:
        return hash((self._identity, frozenset(self._changes.items())))

    def __str__(self) -> str:
        from .templates import words_of

        named_by = _named_by(self._table)
        is_renamed = self._is_changed(named_by)
        return words_of(getattr(self, named_by), frozenset()) if is_renamed else str(self._identity)

    def __repr__(self) -> str:
        changes = ", ".join(f"{name}={value!r}" for name, value in self._changes.items())
        return f"<{self._identity._where} with {changes}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _copy, (self._identity, self._changes)


@cache
def _named_by(table: Any) -> str:
    info: TableInfo = describe(table)
    return info.named_by


class _CopiedCell:
    """Worked out on first use, since computed cells may need each other in any order."""

    def __init__(self, column: Column) -> None:
        self.column = column

    def __get__(self, row: Any, _: object = None) -> object:
        if row is None:
            return self
        name = self.column.name
        if self.column.formula:
            value = _computed(row, name)
        else:
            value = row._changes[name] if name in row._changes else getattr(row._identity, name)
            if _has_rules(self.column):
                value = _converted(row, name, value)
        _store(row, name, value)
        return value


@cache
def _copy_type(row_type: type, table: Any) -> type:
    cells = {name: _CopiedCell(column) for name, column in table.columns.items()}
    return type(row_type.__name__, (Copy, row_type), cells)


def _has_rules(column: Column) -> bool:
    return column.type == "rule" or any(map(_has_rules, column.fields.values()))


def _converted(row: Any, name: str, value: object) -> object:
    """Each rule in it sees this row."""
    table = row._table

    def library(key: str) -> object:
        found = table._library(key)

        def cell(rule: object, where: str) -> object:
            source = getattr(rule, "source", rule)
            if not isinstance(source, str) or source not in found.cells:
                raise failure("not_compiled", where=where)
            # A record brings the place of the row that it came from, and no id has a dot.
            path = where.partition(".")[2] if "/" in where else where
            return found.cell(source, f"{row._where}.{path}", row)

        return SimpleNamespace(cell=cell) if "#" in key else found

    return convert(table._specs[name], value, name, library)


def _computed(row: Any, name: str) -> object:
    """As the compiler works it out, in resolve/rules/computed.py."""
    library, spec = row._table._library, row._table._specs[name]
    function = library(f"{row._table.key}#")[name]
    one = {key: part for key, part in spec.items() if key != "across"}

    def cell(across: object) -> object:
        context = EvalContext(library)
        try:
            return convert(one, context.charge(function(context, row, across)), name, library)
        except UnknownError:
            return UNKNOWN
        except NotApplicableError:
            if not spec.get("optional"):
                raise
            return convert(one, None, name, library)

    if "across" not in spec:
        return cell(None)
    cells = {key: cell(other) for key, other in library(spec["across"]).items()}
    return convert(spec, cells, name, library)


def _texts(column: Column, value: Any, where: str) -> Iterator[tuple[str, str, str]]:
    """Each text in a cell that must fit a pattern, with that and its place."""
    if isinstance(value, tuple | Grid):
        for item in value if isinstance(value, tuple) else value.values():
            yield from _texts(column, item, where)
    elif isinstance(value, Record):
        for name, inner in column.fields.items():
            yield from _texts(inner, getattr(value, name), f"{where}.{name}")
    elif column.pattern and isinstance(value, str):
        yield value, column.pattern, where


def _checked(row: Any, name: str, value: object) -> object:
    table = row._table
    if name not in table.columns:
        raise failure("unexpected", where=name, names=", ".join(table.columns))
    if table.columns[name].formula:
        raise failure("computed", where=name)
    if table.columns[name].type == "phrase" or row.id in table._script.get("phrases", {}).get(
        name, ()
    ):
        raise failure("not_compiled", where=name)
    checked = _converted(row, name, value)
    for words, pattern, where in _texts(table.columns[name], checked, name):
        # The compiler's engine knows some syntax that Python's own lacks.
        with suppress(re.error):
            if not re.search(pattern, words):
                raise failure("no_match", where=where, pattern=pattern, value=repr(words))
    return checked


def _copy(row: Any, changes: Mapping[str, object]) -> Any:
    row_type: type = type(row)
    copy = _copy_type(row_type, row._table)(row._table, row._cells)
    own = {"_identity": row, "_changes": changes, "aliases": row.aliases, "note": row.note}
    for name, value in own.items():
        _store(copy, name, value)
    for name, column in row._table.columns.items():
        if column.formula:
            getattr(copy, name)
    return copy


def replace(row: R, /, **cells: object) -> R:
    """A copy of the row with these cells, and with its computed cells worked out again.

    Raises InputError for a cell that its column does not take. The table stays as it was.
    """
    if not hasattr(row, "_cells") or hasattr(row, "_sources"):
        raise TypeError(f"replace takes one of a table's rows, not {row!r}")
    original = getattr(row, "_identity")  # noqa: B009
    changes = {name: _checked(original, name, value) for name, value in cells.items()}
    copy: R = _copy(original, getattr(row, "_changes", {}) | changes) if changes else row
    return copy
