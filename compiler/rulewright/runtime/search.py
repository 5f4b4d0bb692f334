"""`search`: the rows that the site's search finds. It mirrors web/search/finder.ts."""

from __future__ import annotations

from functools import cache
from math import inf
from types import ModuleType
from typing import Any, TypeVar, overload

from .descriptions import in_language, stored
from .lazy import find
from .matching import CELL, EXACT, SPAN, START, TEXT, TYPO, Query, fold, number_in
from .tables import Row, Table

R = TypeVar("R", bound=Row)
_PACKAGE = __name__.partition(".")[0]


class _Item:
    def __init__(self, key: str, title: str, row: dict[str, Any]) -> None:
        self.key, self.id, self.name, self.span = key, row["id"], row["name"], row.get("span")
        own_id = [] if self.id == self.name.lower().replace(" ", "-") else [self.id]
        self.names = [fold(name) for name in (self.name, *own_id, *row.get("aliases", ()))]
        self.title, self.plain = title, row["text"]
        self.text = " ".join(filter(None, (*self.names, fold(row["text"]), title)))

    def holds(self, number: int | None) -> bool:
        if number is None or not self.span:
            return False
        low, high = self.span
        return (low is None or low <= number) and (high is None or number <= high)


@cache
def _items(language: str | None) -> list[_Item]:
    tables = ((t["key"], fold(t["title"]), t["rows"]) for t in in_language(language, "search"))
    return [_Item(key, title, row) for key, title, rows in tables for row in rows]


@cache
def _inherited(language: str | None, keys: frozenset[str]) -> list[_Item]:
    """The rows that these tables of a supplement have as a base does. It alone lists them."""
    tables = {table["key"]: table for table in in_language(language, "search")}
    return [
        _Item(key, fold(table["title"]), row)
        for key, table in tables.items()
        if key in keys
        for base, ids in table.get("inherits", {}).items()
        for wanted in [set(ids)]
        for row in tables[base]["rows"]
        if row["id"] in wanted
    ]


def _matches(query: Query, items: list[_Item]) -> dict[_Item, float]:
    """A typo is forgiven only if nothing matches without one."""
    found = {}
    for item in items:
        rank = query.rank(item.names)
        if item.holds(query.number):
            rank = min(rank, SPAN)
        elif rank == inf:
            rank = query.rank_of_text(item)
        if rank < inf:
            found[item] = rank
    return found or {item: TYPO for item in items if query.has_typo_of(item.names)}


def _looked_up(typed: str, items: list[_Item], found: dict[_Item, float]) -> dict[_Item, float]:
    """The rows that "critical effects 47" looks up. In "level 5" a column comes before a table."""
    words = typed.split()
    digits = next((word for word in words if number_in(word) is not None), None)
    if not digits or len(words) < 2:
        return {}
    number, table = number_in(digits), Query(" ".join(word for word in words if word != digits))
    answered = {item.key for item, rank in found.items() if rank < TEXT}

    def means_table(item: _Item) -> bool:
        is_title = table.rank([item.title]) == EXACT
        return not table.names_column_of(item) or (is_title and item.key not in answered)

    held = (item for item in items if item.holds(number) and table.is_in(item.title))
    return dict.fromkeys(filter(means_table, held), SPAN)


def _keys(within: ModuleType | Table[Row]) -> set[str]:
    if isinstance(within, Table):
        return {within.key}
    if not isinstance(within, ModuleType):
        raise TypeError(f"within must be a game or a table itself, not {within!r}")
    game = within.__name__.rpartition(".")[2]
    return {key for key, at in stored("index")["tables"].items() if at.startswith(f"{game}/")}


@overload
def search(typed: str, within: Table[R], *, language: str | None = None) -> list[R]: ...
@overload
def search(
    typed: str, within: ModuleType | None = None, *, language: str | None = None
) -> list[Row]: ...
def search(
    typed: str, within: ModuleType | Table[Row] | None = None, *, language: str | None = None
) -> list[Any]:
    """The rows whose names or text match, the best first. `within` is a game or a table."""
    query, items = Query(typed), _items(language)
    if query.empty:
        return []
    if within is not None:
        keys = _keys(within)
        items = [item for item in items if item.key in keys] + _inherited(language, frozenset(keys))
    found = _matches(query, items)
    found |= _looked_up(typed, items, found)
    # A mistyped name may happen to be in some text.
    if all(rank == TEXT for rank in found.values()):
        found |= {
            item: TYPO for item in items if item not in found and query.has_typo_of(item.names)
        }

    def order(item: _Item) -> tuple[float, ...]:
        rank = found[item]
        is_as_typed = rank == EXACT and item.name.lower() == query.typed
        length = min(len(item.name), 99) if rank < CELL else 0
        return rank >= START, rank >= CELL, rank >= TEXT, not is_as_typed, rank, length

    library = find(f"{_PACKAGE}._library:library")
    return [library(item.key)[item.id] for item in sorted(found, key=order)]
