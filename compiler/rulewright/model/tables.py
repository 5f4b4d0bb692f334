"""Tables, with their rows and charts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from rulewright.model.columns import Column, Value
from rulewright.model.keys import Key
from rulewright.model.prose import Prose
from rulewright.runtime.dice import Dice


class TableRow(NamedTuple):
    id: str
    name: str
    cells: Mapping[str, Value]
    aliases: tuple[str, ...] = ()
    note: Prose | None = None


@dataclass(frozen=True)
class Chart:
    """A picture of `column`. A line runs along `by`, or along the rows; `rows` picks some."""

    type: Literal["distribution", "line", "bars", "heatmap"]
    title: str
    column: str
    by: str = ""
    rows: tuple[str, ...] = ()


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
    # The file that it came from, relative to the project.
    source: str
    columns: Mapping[str, Column]
    rows: Mapping[str, TableRow]
    about: Prose | None = None
    group_by: str = ""
    charts: tuple[Chart, ...] = ()
    # "table", "entries", or empty to go by the content.
    layout: str = ""
    entry: EntryLayout = field(default_factory=EntryLayout)

    @property
    def key(self) -> Key:
        return Key.of(self.game, self.name)

    def settings(self) -> dict[str, object]:
        """Its optional keys as an author writes them, for exports and `diff`."""
        lines = [list(line) if line[1:] else line[0] for line in self.entry.stats]
        parts = self.entry._asdict() | {"stats": lines}
        entry = {
            key: list(part) if isinstance(part, tuple) else part
            for key, part in parts.items()
            if part
        }
        return {key: value for key, value in (("layout", self.layout), ("entry", entry)) if value}

    @cached_property
    def name_column(self) -> Column:
        """The column that rows are known by."""
        return name_column(self.columns)

    @cached_property
    def key_column(self) -> Column | None:
        """The column that `at(number)` reads."""
        return key_column(self.columns)

    @property
    def dice(self) -> Dice | None:
        """The dice of a roll table; otherwise None."""
        return self.key_column.dice if self.key_column else None


def name_column(columns: Mapping[str, Column]) -> Column:
    """The column called `name` if every row must fill it, or else the first column."""
    named = own_name_column(columns)
    always = named and not (named.optional or named.unknown)
    return named if named and always else next(iter(columns.values()))


def own_name_column(columns: Mapping[str, Column]) -> Column | None:
    """The column called `name`, in any case, if it holds single values."""
    alike = (column for name, column in columns.items() if name.lower() == "name")
    found = columns.get("name") or next(alike, None)
    return found if found and found.single else None


def key_column(columns: Mapping[str, Column]) -> Column | None:
    """The first range with dice, or else the first threshold, or else the first range."""
    spans = [c for c in columns.values() if c.type.spans and c.single]
    return min(spans, key=lambda c: (c.dice is None, not c.type.rising), default=None)
