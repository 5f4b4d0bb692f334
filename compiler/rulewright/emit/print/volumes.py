"""Decides where each table, entry and rule is printed, and cuts a huge game into volumes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright import limits
from rulewright.columns.cells import leaves
from rulewright.emit.print.supplement import own_part, printed_rows
from rulewright.emit.print.text import label
from rulewright.i18n import N_, gettext
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.keys import Target
from rulewright.model.prose import Prose
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.entries import has_entries
from rulewright.views.layout import headings, sections

# This many characters of text take the typesetter as much memory as one cell.
_CHARACTERS_PER_CELL = 40
# In cells: what a row takes with its line in the index, and a table with its caption and headings.
_ROW_WEIGHT, _TABLE_WEIGHT = 2, 15
# A table of this many entries is an appendix by itself.
_MIN_APPENDIX_ENTRIES = 8
_OTHERS = N_("Other tables")


class TableSlice(NamedTuple):
    """The rows of a table that one volume holds."""

    table: GameTable
    rows: list[TableRow]


@dataclass
class Volume:
    number: int
    chapters: list[str] = field(default_factory=list)
    slices: list[TableSlice] = field(default_factory=list)
    # The memory that typesetting it takes, counted in cells.
    weight: float = 0


def cell_count(book: Rulebook, game: Game) -> int:
    tables = own_part(book, game).tables.values()
    return sum(len(printed_rows(book, table)) * len(headings(book, table)) for table in tables)


def row_weights(book: Rulebook, table: GameTable, rows: list[TableRow]) -> list[float]:
    cells = len(headings(book, table)) + _ROW_WEIGHT + _TABLE_WEIGHT / (len(table.rows) or 1)
    large = [c for c in table.columns.values() if c.type.free_text or c.many or c.fields]
    return [
        cells + sum(_weight(column, row.cells[column.name]) for column in large) for row in rows
    ]


def _weight(column: Column, cell: Value) -> float:
    if isinstance(cell, str):
        return len(cell) / _CHARACTERS_PER_CELL
    return sum(
        _prose_weight(value)
        if isinstance(value, Prose)
        else 0.5 + len(str(value)) / _CHARACTERS_PER_CELL
        for _, value in leaves(column, cell)
    )


def _prose_weight(prose: Prose) -> float:
    marks = prose.source.count("|") + prose.source.count("\n") + prose.source.count("*") / 4
    return len(prose.source) / _CHARACTERS_PER_CELL + len(prose.links) * 2 + marks


def has_own_appendix(table: GameTable) -> bool:
    return len(table.rows) >= _MIN_APPENDIX_ENTRIES and has_entries(table)


def group_of(game: Game, table: GameTable) -> str:
    return game.groups.get(table.name) or (
        gettext("Roll tables") if table.rolls else gettext(_OTHERS)
    )


class BookPlan:
    """Each thing is printed at its first embed. What has none goes in an appendix."""

    def __init__(self, book: Rulebook, game: Game) -> None:
        self.book, self.game = book, game
        self.volumes = [Volume(1)]
        # For each thing that a chapter prints: the chapter's name, and the embed's offset.
        self.first_embeds: dict[Target, tuple[str, int]] = {}
        # By label, the volume that a chapter, a table or a row is in.
        self.numbers: dict[str, int] = {}
        # The pages that are no chapter in the book. Each volume adds its own as it is set.
        self.unnumbered: set[str] = set()
        chapters = game.chapters if "chapters" in game.design.parts else {}
        for name in chapters:
            self._add_chapter(name)
        for table in self._unembedded_tables() if "tables" in game.design.parts else ():
            self._add_table(table)

    def rows(self, table: GameTable) -> list[TableRow]:
        """In the order of print. An entry that is embedded by itself is not printed again."""
        wanted = {row.id for row in printed_rows(self.book, table)}
        rows = [r for group in sections(self.book, table) for r in group.rows if r.id in wanted]
        return [r for r in rows if not self._is_embedded(table, r)] if has_entries(table) else rows

    def _is_embedded(self, table: GameTable, row: TableRow) -> bool:
        return Target.table(table.key, row.id) in self.first_embeds

    def _volume_for(self, weight: float) -> Volume:
        last = self.volumes[-1]
        if last.weight and last.weight + weight > limits.VOLUME_CELLS:
            self.volumes.append(Volume(last.number + 1))
        self.volumes[-1].weight += weight
        return self.volumes[-1]

    def _add_chapter(self, name: str) -> None:
        text = self.game.chapters[name].text
        weight, own = _prose_weight(text), [Target("chapter", self.game.name, name)]
        for link in (
            link for link in text.links if link.embed and link.target not in self.first_embeds
        ):
            more, rows = 0.0, []
            if link.target.kind == "table":
                table = self.book.tables[link.target.page]
                rows = [table.rows[link.target.row]] if link.target.row else self.rows(table)
                more = sum(row_weights(self.book, table, rows))
            # A table that would overflow the volume goes to the appendix, where it can be split.
            if weight + more <= limits.VOLUME_CELLS:
                weight += more
                self.first_embeds[link.target] = (name, link.start)
                own += [link.target, *(link.target._replace(row=row.id) for row in rows)]
        volume = self._volume_for(weight)
        volume.chapters.append(name)
        self.numbers |= dict.fromkeys(map(label, own), volume.number)

    def _unembedded_tables(self) -> Iterator[GameTable]:
        """Those that no chapter embeds: first each with an appendix of its own, then by group."""
        tables = [
            t for t in self.game.tables.values() if Target.table(t.key) not in self.first_embeds
        ]
        groups: dict[str, list[GameTable]] = {}
        for table in tables:
            if has_own_appendix(table):
                yield table
            else:
                groups.setdefault(group_of(self.game, table), []).append(table)
        yield from (
            t
            for name in sorted(groups, key=lambda name: name == gettext(_OTHERS))
            for t in groups[name]
        )

    def _add_table(self, table: GameTable) -> None:
        if table.rows and all(self._is_embedded(table, row) for row in table.rows.values()):
            return
        rows = self.rows(table)
        weights = row_weights(self.book, table, rows)
        whole = sum(weights) <= limits.VOLUME_CELLS
        batches = (
            [(rows, sum(weights))] if whole else zip(([r] for r in rows), weights, strict=True)
        )
        for some, weight in batches:
            volume = self._volume_for(weight)
            if not volume.slices or volume.slices[-1].table is not table:
                volume.slices.append(TableSlice(table, []))
            volume.slices[-1].rows.extend(some)
            self.numbers.setdefault(label(Target.table(table.key)), volume.number)
            for row in some:
                self.numbers.setdefault(label(Target.table(table.key, row.id)), volume.number)
