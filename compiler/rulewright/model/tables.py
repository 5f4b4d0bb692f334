"""Tables, with their rows and charts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Literal, NamedTuple

from rulewright.model.columns import Column, RuleDeclaration, Value, nested
from rulewright.model.keys import Key
from rulewright.model.prose import Prose
from rulewright.model.rolls import Roll, weighted
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import Range


class TableRow(NamedTuple):
    id: str
    name: str
    cells: Mapping[str, Value]
    aliases: tuple[str, ...] = ()
    note: Prose | None = None
    secret: bool = False


@dataclass(frozen=True)
class Chart:
    """A picture of `column`. A line runs along `by`, or along the rows; `rows` picks some."""

    type: Literal["distribution", "line", "bars", "heatmap"]
    title: str
    column: str
    by: str = ""
    rows: tuple[str, ...] = ()
    # A distribution may have this in place of a column, and by row id the ways to each outcome.
    formula: str = ""
    odds: Mapping[str, Mapping[int, int]] | None = None


class EntryLayout(NamedTuple):
    """What the author has said of where an entry's columns go, by their names."""

    subtitle: tuple[str, ...] = ()
    stats: tuple[tuple[str, ...], ...] = ()
    sections: tuple[str, ...] = ()
    picture: str = ""


@dataclass(frozen=True)
class GameTable:
    game: str
    name: str
    title: str
    # The files that it came from, relative to the project. Its own is the first.
    sources: tuple[str, ...]
    columns: Mapping[str, Column]
    rows: Mapping[str, TableRow]
    about: Prose | None = None
    group_by: str = ""
    charts: tuple[Chart, ...] = ()
    # "table", "entries", or empty to go by the content.
    layout: str = ""
    entry: EntryLayout = field(default_factory=EntryLayout)
    # "rows", "columns", or empty where only a column can make it a roll table.
    roll: str = ""
    template: Prose | None = None
    secret: bool = False

    @property
    def key(self) -> Key:
        return Key.of(self.game, self.name)

    @property
    def source(self) -> str:
        return self.sources[0]

    def settings(self) -> dict[str, object]:
        """Its optional keys as an author writes them, for exports and `diff`."""
        lines = [list(line) if line[1:] else line[0] for line in self.entry.stats]
        parts = self.entry._asdict() | {"stats": lines}
        entry = {
            key: list(part) if isinstance(part, tuple) else part
            for key, part in parts.items()
            if part
        }
        template = self.template and self.template.source
        given = {"layout": self.layout, "entry": entry, "roll": self.roll, "template": template}
        return {key: value for key, value in given.items() if value}

    @cached_property
    def names(self) -> Mapping[str, str]:
        """By row id. What reads only these is not made again after an edit to another cell."""
        return MappingProxyType({row.id: row.name for row in self.rows.values()})

    @cached_property
    def name_column(self) -> Column:
        """The column that rows are known by."""
        return name_column(self.columns)

    @property
    def is_numbered(self) -> bool:
        """Whether a row without an `id` is known by its place."""
        first = min(self.columns.values(), key=lambda column: column.type.weighs)
        return self.roll == "columns" and not first.dice

    @cached_property
    def key_column(self) -> Column | None:
        """The column that `at(number)` reads."""
        return key_column(self.columns)

    @property
    def dice(self) -> Dice | None:
        """The dice of a roll table; otherwise None."""
        return self.rolls[0].dice if self.rolls else None

    @cached_property
    def rolls(self) -> tuple[Roll, ...]:
        """One for each column of dice or weights. The first is the table's own."""
        found: list[Roll | None] = []
        for column in sorted(self.columns.values(), key=lambda column: not column.dice):
            cells = ((row.id, row.cells[column.name]) for row in self.rows.values())
            if column.dice:
                spans = {row: (c.low, c.high) for row, c in cells if isinstance(c, Range)}
                found.append(Roll(column.name, column.dice, spans))
            elif column.type.weighs:
                found.append(
                    weighted(column.name, {r: c if type(c) is int else 0 for r, c in cells})
                )
        if self.roll and not found:
            found.append(weighted("", dict.fromkeys(self.rows, 1)))
        return tuple(filter(None, found))

    @cached_property
    def rolled_apart(self) -> tuple[Column, ...]:
        """With `roll: columns`, those that are each rolled for."""
        return tuple(filter(_is_result, self.columns.values())) if self.roll == "columns" else ()

    @cached_property
    def short_columns(self) -> dict[str, Roll]:
        """Where no dice are given, a column that is rolled apart passes over its empty cells."""
        found = {}
        for column in self.rolled_apart if self.rolls and not self.rolls[0].column else ():
            filled = {
                r.id: int(r.cells.get(column.name, "") is not None) for r in self.rows.values()
            }
            if not all(filled.values()) and (roll := weighted(column.name, filled)):
                found[column.name] = roll
        return found

    @cached_property
    def says(self) -> Column | None:
        """The column that is a row's text: its first phrase, or what stands for a mere roll."""
        phrases = (column for column in self.columns.values() if column.type.has_holes)
        others = filter(_is_result, self.columns.values() if self.name_column.dice else ())
        return next(phrases, None) or next(others, None)

    @property
    def rules(self) -> list[RuleDeclaration]:
        """Those of its `rule` columns and fields."""
        return [inner.rule for c in self.columns.values() for inner in nested(c) if inner.rule]

    def phrases(self) -> Iterator[tuple[TableRow, Column, Prose]]:
        for column in (column for column in self.columns.values() if column.type.has_holes):
            cells = ((row, row.cells[column.name]) for row in self.rows.values())
            yield from ((row, column, cell) for row, cell in cells if isinstance(cell, Prose))

    @property
    def generates(self) -> bool:
        """Whether a roll on it gives a text that no one row holds."""
        return bool(self.rolls and (self.rolled_apart or (self.says and self.says.type.has_holes)))


def _is_result(column: Column) -> bool:
    return not (column.dice or column.type.weighs or column.fields or column.across)


def name_column(columns: Mapping[str, Column]) -> Column:
    """The column called `name` if every row must fill it, or else the first but for weights."""
    named = own_name_column(columns)
    always = named and not (named.optional or named.unknown)
    return named if named and always else min(columns.values(), key=lambda c: c.type.weighs)


def own_name_column(columns: Mapping[str, Column]) -> Column | None:
    """The column called `name`, in any case, if it holds single values."""
    alike = (column for name, column in columns.items() if name.lower() == "name")
    found = columns.get("name") or next(alike, None)
    return found if found and found.single else None


def key_column(columns: Mapping[str, Column]) -> Column | None:
    """The first range with dice, or else the first threshold, or else the first range."""
    spans = [c for c in columns.values() if c.type.spans and c.single]
    return min(spans, key=lambda c: (c.dice is None, not c.type.rising), default=None)
