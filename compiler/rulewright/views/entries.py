"""A row as a stat block or an article: which tables are shown so, and what goes where."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from rulewright.columns.cells import leaves
from rulewright.i18n import N_, gettext
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value, nested
from rulewright.model.keys import NO_KEY
from rulewright.model.runs import Passage, TextRun, Words, separated, text_of
from rulewright.model.tables import EntryLayout, GameTable, TableRow
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import cell_runs, unit_runs
from rulewright.views.secrets import row_title

_SAMPLE = 200
# In characters: a text that makes its column a section, and the text of an average entry.
_LONG_TEXT, _LONG_ROW = 120, 220
# This many figures in a row, with titles this short, are set side by side as scores.
_FEWEST_SCORES, _SHORT_TITLE = 3, 4
_MOST_IN_SUBTITLE = 3
# Translators: not shown. Columns' titles, in small letters, that say nothing above a text and are
# left out there. List your language's own.
_PLAIN_TITLES = N_("description, desc, text, body, about, details, lore, rules")


class Stat(NamedTuple):
    label: str
    runs: list[TextRun]


class StatLine(NamedTuple):
    stats: list[Stat]
    # Whether each label stands above its figure.
    scores: bool = False


class EntrySection(NamedTuple):
    """Each paragraph may open with a label, such as the name of an action."""

    title: str
    paragraphs: list[Stat]


class Entry(NamedTuple):
    name: str
    subtitle: list[TextRun]
    picture: Passage | None
    lines: list[StatLine]
    sections: list[EntrySection]
    # The parts of the subtitle, each with its column's title.
    kinds: list[Stat]


def _length(column: Column, cell: Value) -> int:
    texts = (value for inner, value in leaves(column, cell) if inner.type.free_text)
    return sum(len(text if isinstance(text, str) else text.source) for text in texts)


def _lengths(table: GameTable) -> dict[str, list[int]]:
    """For each column that holds text, how much of it some of the rows have."""
    rows = list(islice(table.rows.values(), 0, None, len(table.rows) // _SAMPLE + 1))
    return {
        name: [_length(column, row.cells[name]) for row in rows]
        for name, column in table.columns.items()
        if column is not table.name_column and any(c.type.free_text for c in nested(column))
    }


def has_entries(table: GameTable) -> bool:
    """Unless the author says: a table that is read by name, and has much text in each row."""
    if table.layout or any(table.entry):
        return table.layout != "table"
    if table.key_column or table.rolls or not table.rows:
        return False
    lengths = list(_lengths(table).values())
    return bool(lengths) and sum(map(sum, lengths)) > _LONG_ROW * len(lengths[0])


def arrangement(table: GameTable) -> EntryLayout:
    """The author's `entry`, with every other column put where its content suggests."""
    own, lengths = table.entry, _lengths(table)
    placed = {*own.subtitle, *(n for line in own.stats for n in line), *own.sections, own.picture}
    rest = [
        c for c in table.columns.values() if c is not table.name_column and c.name not in placed
    ]
    pictures = (c.name for c in rest if c.type.picture and c.single)
    picture = own.picture or next(pictures, "")
    long = [c.name for c in rest if max(lengths.get(c.name) or [0]) > _LONG_TEXT]
    rest = [c for c in rest if c.name != picture and c.name not in long]
    kinds = takewhile(lambda c: c.type.discrete and c.single and c.type.kind != "boolean", rest)
    subtitle = own.subtitle or tuple(c.name for c in islice(kinds, _MOST_IN_SUBTITLE))
    stats = list(own.stats)
    for are_scores, group in groupby((c for c in rest if c.name not in subtitle), _is_score):
        names = tuple(column.name for column in group)
        stats += [names] if are_scores and len(names) >= _FEWEST_SCORES else [(n,) for n in names]
    return EntryLayout(subtitle, tuple(stats), (*own.sections, *long), picture)


def _is_score(column: Column) -> bool:
    return column.type.is_number and not column.many and len(column.title) <= _SHORT_TITLE


def _with_label(stat: Stat) -> list[TextRun]:
    return [Words(f"{stat.label} "), *stat.runs]


class Entries:
    """Makes the entries of one table. A box that is not ticked is left out, unless `unticked`."""

    def __init__(self, book: Rulebook, table: GameTable, *, unticked: bool = False) -> None:
        self.book, self.table, self.unticked = book, table, unticked
        self.layout = arrangement(table)

    def of(self, row: TableRow) -> Entry:
        columns, layout = self.table.columns, self.layout

        def filled(names: tuple[str, ...]) -> list[tuple[Column, Value]]:
            cells = ((columns[name], row.cells[name]) for name in names)
            return [(column, cell) for column, cell in cells if cell is not None and cell != ()]

        under = [stat for pair in filled(layout.subtitle) for stat in self._stats(*pair)]
        numbered = {c.title for c, _ in filled(layout.subtitle) if c.type.numeric and not c.unit}
        subtitle = (_with_label(s) if s.label in numbered else s.runs for s in under)
        pictures = [
            run
            for pair in filled((layout.picture,) if layout.picture else ())
            for run in self._runs(*pair)
        ]
        lines = (self._line(filled(names)) for names in layout.stats)
        sections = [self._section(*pair) for pair in filled(layout.sections)]
        if row.note:
            sections.append(EntrySection("", [Stat(gettext("Note"), [Passage(row.note)])]))
        return Entry(
            row_title(row),
            separated(subtitle, ", "),
            next((run for run in pictures if isinstance(run, Passage)), None),
            [line for line in lines if line.stats],
            sections,
            under,
        )

    def _runs(self, column: Column, cell: Value) -> list[TextRun]:
        return [*cell_runs(column, cell, self.book), *unit_runs(column, cell)]

    def _stats(self, column: Column, cell: Value) -> Iterator[Stat]:
        """A grid gives one for each of its cells."""
        if column.across:
            one = replace(column, across=NO_KEY)
            for key, value in cell.items():
                if value is not None:
                    yield Stat(self.book.row_name(column.across, key), self._runs(one, value))
        elif cell is not False or self.unticked:
            yield Stat(column.title, self._runs(column, cell))

    def _line(self, cells: list[tuple[Column, Value]]) -> StatLine:
        if (
            len(cells) == 1
            and cells[0][0].fields
            and isinstance(cells[0][1], Mapping)
            and not cells[0][0].across
        ):
            column, record = cells[0]
            if len(column.fields) >= _FEWEST_SCORES and all(
                _is_score(f) and not f.optional for f in column.fields
            ):
                cells = [(field, record[field.name]) for field in column.fields]
        stats = [stat for pair in cells for stat in self._stats(*pair)]
        figures = all(column.type.is_number and not column.many for column, _ in cells)
        short = all(len(stat.label) <= _SHORT_TITLE for stat in stats)
        if len(cells) == 1 and cells[0][0].across and not (figures and short):
            runs = separated(map(_with_label, stats), ", ")
            return StatLine([Stat(cells[0][0].title, runs)] if stats else [])
        return StatLine(stats, figures and short and len(stats) >= _FEWEST_SCORES)

    @cached_property
    def _untitled(self) -> list[str]:
        """A plain section needs its title only below one that has a title."""
        plain, columns = gettext(_PLAIN_TITLES).split(", "), self.table.columns
        return [*takewhile(lambda name: columns[name].title.lower() in plain, self.layout.sections)]

    def _section(self, column: Column, cell: Value) -> EntrySection:
        title = "" if column.name in self._untitled else column.title
        if column.across or not column.many or cell is UNKNOWN:
            stats = self._stats(column, cell)
            return EntrySection(
                title, [s if column.across else s._replace(label="") for s in stats]
            )
        one = replace(column, many=False)
        return EntrySection(title, [self._paragraph(one, item) for item in cell])

    def _paragraph(self, column: Column, item: Value) -> Stat:
        """A record reads as its first field, any short ones in brackets, and then its text."""
        if not column.fields or column.template or any(field.across for field in column.fields):
            return Stat("", self._runs(column, item))
        first, *others = column.fields
        label = text_of(self._runs(first, item[first.name])) if item[first.name] is not None else ""
        given = [field for field in others if item[field.name] not in (None, ())]
        body = [field for field in given if field.type.marked_up] or [
            f for f in given if f.type.free_text
        ][-1:]
        asides = (
            s.runs if field.type.free_text else _with_label(s)
            for field in given
            if field not in body
            for s in self._stats(field, item[field.name])
        )
        aside = text_of(separated(asides, ", "))
        texts = separated((self._runs(field, item[field.name]) for field in body), " ")
        return Stat(f"{label} ({aside})" if aside else label, texts)
