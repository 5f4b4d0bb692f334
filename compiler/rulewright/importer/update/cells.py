"""Compares a sheet's cells with those of the table that it updates, by what they mean."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from rulewright.columns.cells import as_entered
from rulewright.columns.parsers import as_meant, parse_dice
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column
from rulewright.model.keys import NO_KEY, Key
from rulewright.model.prose import Hole, Prose
from rulewright.model.tables import GameTable, TableRow
from rulewright.problems import BadValueError
from rulewright.resolve.cells import BROKEN
from rulewright.runtime.dice import Dice
from rulewright.runtime.tables import fold
from rulewright.views import flat
from rulewright.views.flat import Slot

# In place of a cell whose grid or record the row does not spell out.
UNREACHABLE = object()


class CellComparer:
    """It also gives the column types their `Names`, which here refuse nothing."""

    def __init__(self, old: GameTable, book: Rulebook) -> None:
        self.old = old
        self.book = book
        self._spellings: dict[str, dict[str, str]] = {}

    def current(self, slot: Slot, before: dict[str, Any], known: TableRow | None) -> Any:
        """The table's present cell, spelled as in an export unless it has an error."""
        if known and slot.column is flat.ALIASES:
            return as_entered(slot.column, known.aliases or None)
        if known and slot.path[0] in known.cells and known.cells[slot.path[0]] is not BROKEN:
            return as_entered(slot.column, slot.within(known.cells))
        found = self.find(slot, before)[1]
        return found.strip() if isinstance(found, str) else None if found is UNREACHABLE else found

    def same(
        self, slot: Slot, entered: Any, before: dict[str, Any], known: TableRow | None
    ) -> bool:
        return bool(
            entered == self.find(slot, before)[1]
            or self.meaning(slot.column, entered) == self.current(slot, before, known)
        )

    def meaning(self, column: Column, entered: Any) -> Any:
        """A cell as an export would spell it, if it is valid."""
        if isinstance(entered, list):
            return [self.meaning(column, item) for item in entered]
        if not isinstance(entered, str) or column.type.free_text or column.fields:
            return entered
        with suppress(BadValueError):
            return column.type.entered(column.type.parse(entered, column, self), column)
        return entered

    def find(self, slot: Slot, before: dict[str, Any]) -> tuple[tuple[str, ...], Any]:
        """The slot's path with this row's own spelling of grid keys, and the cell there."""
        if len(slot.path) == 1:
            return slot.path, before.get(slot.path[0])
        path: list[str] = []
        found: Any = before
        for step, across in zip(slot.path, self._grids(slot.path), strict=True):
            if across and isinstance(found, dict) and step not in found:
                row_id = self.row_id(across, step)
                step = next((key for key in found if self.row_id(across, key) == row_id), step)
            path.append(step)
            found = found.get(step) if isinstance(found, dict) else UNREACHABLE
        return tuple(path), found

    def row_id(self, table_key: Key, entered: str) -> str:
        rows = self.book.tables[table_key].rows
        if table_key not in self._spellings:
            names = ((name, row.id) for row in rows.values() for name in (row.name, *row.aliases))
            self._spellings[table_key] = {fold(n): i for n, i in (*names, *((i, i) for i in rows))}
        return (
            entered if entered in rows else self._spellings[table_key].get(fold(entered), entered)
        )

    def roll_table(self, game: str, entered: str) -> Key:
        return Key(entered) if "/" in entered else Key.of(game, entered)

    def suggest(self, entered: str, valid: Iterable[str]) -> str:
        return ""

    def dice(self, game: str, entered: str) -> Dice:
        return as_meant(parse_dice(entered), self.book.games[game].dice)

    def hole(self, game: str, entered: str) -> Hole:
        return Hole(entered, entered)

    def folder_of(self, game: str, pictures: Sequence[str]) -> str:
        return game

    def picture(self, folder: str, entered: str) -> None:
        """Paths are compared as they are. The check of the result finds a missing file."""

    def prose(self, game: str, source: str) -> Prose:
        return Prose(source)

    def _grids(self, path: tuple[str, ...]) -> Iterator[Key]:
        """For each step, the table whose row it names; empty if it names a column or a field."""
        columns, steps = dict(self.old.columns), iter(path)
        for step in steps:
            column = columns[step]
            yield NO_KEY
            if column.across and next(steps, None):
                yield column.across
            columns = {field.name: field for field in column.fields}
