"""Works out which game, table, column, row or formula is which, across renames."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.keys import NO_KEY, Key, Target
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import slug
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import show

T = TypeVar("T")
OLD, NEW = 0, 1


class Pairs(Generic[T]):
    """Old things and new ones by name. Each way of matching is tried on those still unmatched."""

    def __init__(self, old: Mapping[str, T], new: Mapping[str, T]) -> None:
        self.old, self.new = old, new
        self.removed, self.added = dict(old), dict(new)
        self.new_names: dict[str, str] = {}

    def join(self, old_name: str, new_name: str) -> None:
        if old_name in self.removed and new_name in self.added:
            del self.removed[old_name], self.added[new_name]
            self.new_names[old_name] = new_name

    def by_name(self) -> "Pairs[T]":
        for name in list(self.removed):
            self.join(name, name)
        return self

    def by(self, mark: Callable[[T, int], Hashable]) -> "Pairs[T]":
        """Match by a mark, given a thing and its side. One that is empty or shared says nothing."""
        if self.removed and self.added:
            old = _unique((mark(thing, OLD), name) for name, thing in self.removed.items())
            new = _unique((mark(thing, NEW), name) for name, thing in self.added.items())
            for found, name in old.items():
                if found in new:
                    self.join(name, new[found])
        return self

    def kept(self) -> list[tuple[T, T]]:
        """The matched things, in the new order."""
        old_names = {new: old for old, new in self.new_names.items()}
        return [(self.old[old_names[n]], new) for n, new in self.new.items() if n in old_names]


def _unique(marks: Iterable[tuple[Hashable, str]]) -> dict[Hashable, str]:
    names: dict[Hashable, list[str]] = {}
    for mark, name in marks:
        names.setdefault(mark, []).append(name)
    return {mark: some[0] for mark, some in names.items() if mark and len(some) == 1}


class Matching:
    """Every pairing between two books. Those within a game or table go by its old name or key."""

    # Whether the new side may use old names too.
    both_sides = False
    # An added row's summary leaves out the cells whose words are longer than this.
    longest_added_cell = math.inf

    def __init__(self, old: Rulebook, new: Rulebook, games: Pairs[Game] | None = None) -> None:
        self.books = (old, new)
        self.games = games or Pairs(old.games, new.games).by_name().by(lambda game, _: game.title)
        self.games.by(lambda game, _: frozenset(game.tables))
        kept = self.games.kept()
        self.tables = {a.name: _tables(a.tables, b.tables) for a, b in kept}
        self.formulas = {
            a.name: Pairs(a.formulas, b.formulas).by_name().by(lambda formula, _: formula.title)
            for a, b in kept
        }
        self.chapters = {
            a.name: Pairs(a.chapters, b.chapters).by_name().by(lambda page, _: page.title)
            for a, b in kept
        }
        tables = [pair for pairs in self.tables.values() for pair in pairs.kept()]
        formulas = [pair for pairs in self.formulas.values() for pair in pairs.kept()]
        self._keys = {a.key: b.key for a, b in tables} | {a.key: b.key for a, b in formulas}
        self.rows = {a.key: self._rows(a, b) for a, b in tables}
        self.columns = {a.key: self._columns(a, b) for a, b in tables}

    def game(self, old: str) -> str:
        return self.games.new_names.get(old, old)

    def key(self, old: Key) -> Key:
        """What a table or formula is now called."""
        return self._keys.get(old, old)

    def row(self, old_table: Key, old: str) -> str:
        return self.rows[old_table].new_names.get(old, old) if old_table in self.rows else old

    def column(self, old_table: Key, old: str) -> str:
        return self.columns[old_table].new_names.get(old, old) if old_table in self.columns else old

    def target(self, old: Target) -> Target:
        game, name = self.game(old.game), old.name
        if old.kind == "chapter" and old.game in self.chapters:
            name = self.chapters[old.game].new_names.get(name, name)
        elif old.kind in ("table", "formula"):
            name = self.key(old.page).name
        across = self.books[OLD].tables[old.page].columns[old.column].across if old.key else NO_KEY
        row, column = self.row(old.page, old.row), self.column(old.page, old.column)
        return Target(old.kind, game, name, row, column, self.row(across, old.key), old.heading)

    def _rows(self, old: GameTable, new: GameTable) -> Pairs[TableRow]:
        pairs = Pairs(old.rows, new.rows)
        if old.is_numbered and new.is_numbered and not self.both_sides:
            # Taking a row out renumbers those after it.
            shared = [name for name in old.columns if name in new.columns]
            pairs.by(
                lambda row, side: tuple(
                    self._mark((old, new)[side].columns[n], row.cells[n], side) for n in shared
                )
            )
        pairs.by_name()
        for row in list(pairs.added.values()):
            for alias in row.aliases:
                pairs.join(alias, row.id)
                pairs.join(slug(alias), row.id)
        for row in list(pairs.removed.values()):
            for alias in row.aliases:
                pairs.join(row.id, slug(alias))
        names = [n for n, column in old.columns.items() if n in new.columns and not column.computed]
        names = [name for name in names if name != old.name_column.name]
        # One equal cell could be chance, unless the row has no name and is nothing but that cell.
        enough = 1 if old.name_column.type.spans else 2

        def other_cells(row: TableRow, side: int) -> Hashable:
            columns = (old, new)[side].columns
            filled = [n for n in names if row.cells[n] is not None and row.cells[n] is not UNKNOWN]
            cells = tuple((n, self._mark(columns[n], row.cells[n], side)) for n in filled)
            return cells if len(cells) >= enough else None

        return pairs.by(lambda row, _: row.name).by(other_cells)

    def _columns(self, old: GameTable, new: GameTable) -> Pairs[Column]:
        def cells(column: Column, side: int) -> Hashable:
            values = [rows[side].cells[column.name] for rows in self.rows[old.key].kept()]
            marks = tuple(self._mark(column, value, side) for value in values)
            return (column.type, marks) if len(set(marks)) > 1 else None

        return Pairs(old.columns, new.columns).by_name().by(lambda c, _: c.title).by(cells)

    def _mark(self, column: Column, value: Value, side: int) -> Hashable:
        if column.across:
            return frozenset((k, show(column, v, self.books[side])) for k, v in value.items())
        return show(column, value, self.books[side])


def _tables(old: Mapping[str, GameTable], new: Mapping[str, GameTable]) -> Pairs[GameTable]:
    def outline(table: GameTable, _: int) -> Hashable:
        # Rows known by a number prove nothing: any two d6 tables would look alike.
        named = table.rows and table.name_column.type.free_text
        return (frozenset(table.columns), frozenset(table.rows)) if named else None

    return Pairs(old, new).by_name().by(lambda table, _: table.title).by(outline)
