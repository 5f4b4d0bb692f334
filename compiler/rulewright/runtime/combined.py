"""The result of a roll on a table with `roll: columns`. combined.ts mirrors it."""

from __future__ import annotations

from functools import cache

from .rules import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .convert import Library


class Combined:
    """A row whose cells each come from their own roll. Its id is that of its first cell's row."""

    _table: Any
    # For each column that is rolled apart, the row that its roll gave.
    _sources: dict[str, Any]

    def _ids(self) -> tuple[str, ...]:
        return tuple(row.id for row in self._sources.values())

    @property
    def _where(self) -> str:
        """Where every roll gave one row, it is that row, and equal to it."""
        ids = self._ids()
        return f"{self._table.key}/{ids[0] if len(set(ids)) == 1 else '+'.join(ids)}"

    def __eq__(self, other: object) -> bool:
        return getattr(other, "_where", None) == self._where

    def __hash__(self) -> int:
        ids = self._ids()
        return hash(self._table[ids[0]] if len(set(ids)) == 1 else ids)

    def __str__(self) -> str:
        said = ""
        for part in self._table._script["template"]:
            words = part if isinstance(part, str) else self._words(part[2])
            said += words[1:] if words[:1] == " " and said[-1:] == " " else words
        return said.strip(" ")

    def _words(self, column: str) -> str:
        """A cell as text. Nothing is rolled, so a phrase keeps its holes."""
        row = self._sources.get(column, self)
        parts = self._table._script.get("phrases", {}).get(column, {}).get(row.id)
        if parts is not None and all(isinstance(part, str) for part in parts):
            return "".join(parts)
        cell = getattr(row, column)
        items = cell if isinstance(cell, tuple) else (cell,)
        return ", ".join(text(item) for item in items if item is not None)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._table._library, self._table.key, self._ids())


def _unpickled(library: Library, key: str, ids: Iterable[str]) -> Any:
    table: Any = library(key)
    return combine(table, [table[row_id] for row_id in ids])


@cache
def _combined_type(row_type: type) -> type:
    return type(row_type.__name__, (Combined, row_type), {})


def combine(table: Any, rows: Iterable[Any]) -> Any:
    """`rows` has a row for each column that is rolled apart."""
    sources: dict[str, Any] = dict(zip(table._apart, rows, strict=True))
    first: Any = sources[table._apart[0]]
    cells = (sources.get(name, first)._cells[n] for n, name in enumerate(table._specs, 1))
    row_type: type = type(first)
    row = _combined_type(row_type)(table, (first.id, *cells))
    for name, value in (("_sources", sources), ("aliases", first.aliases), ("note", first.note)):
        object.__setattr__(row, name, value)
    # A rule sees the row that it was typed in. So does one in a record.
    for name, spec in table._specs.items():
        if "rule" in spec or "fields" in spec:
            object.__setattr__(row, name, getattr(sources.get(name, first), name))
    return row
