"""What a table says, cell by cell, before it is given a size."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rulewright.emit.print.markdown import inline
from rulewright.emit.print.text import GLUE, Places, Text, joined, styled
from rulewright.formulas.translate.readable import readable
from rulewright.model.columns import Column, Value
from rulewright.model.keys import Target
from rulewright.model.runs import DOES_NOT_APPLY, NOT_KNOWN, Gap, Passage, Reference, TextRun
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import slug
from rulewright.views.cells import cell_runs
from rulewright.views.layout import Heading, headings, sections
from rulewright.views.odds import chance_words
from rulewright.views.rolls import chance_columns, how_to_roll, totals_columns


class Head(NamedTuple):
    """`over` is the title that the columns of one grid share."""

    text: Text
    align: str = "left"
    over: Text | None = None


class PrintedRow(NamedTuple):
    """A row. The first of a section carries the section's title."""

    cells: list[Text]
    target: Target | None = None
    section: Text | None = None


class Content(NamedTuple):
    heads: list[Head]
    lines: list[PrintedRow]
    # The column that names the rows, which every part of a wide table repeats.
    key: int
    notes: list[Text]


def runs_text(runs: Iterable[TextRun], places: Places) -> Text:
    return [piece for run in runs for piece in _run_text(run, places)]


def _run_text(run: TextRun, places: Places) -> Text:
    match run:
        case Gap():
            return [styled(run.text, faint=True, italic=run is NOT_KNOWN)]
        case Reference():
            return [places.link(run.text, run.target)]
        case Passage():
            return inline(run.prose, places)
    return [run.text]


def cell_text(column: Column, value: Value, places: Places) -> Text:
    return runs_text(cell_runs(column, value, places.book), places)


def odds(chance: Fraction) -> str:
    """A percentage. One that is rounded follows its exact fraction, if that is short."""
    fraction, percent = chance_words(chance)
    if percent.startswith("≈") and chance.denominator < 100_000:
        return f"{fraction}{GLUE}≈{GLUE}{percent[1:]}"
    return percent


def content(table: GameTable, places: Places) -> Content:
    every = headings(places.book, table)
    # The sections' titles say what the grouping column would.
    grouping = table.columns.get(table.group_by)
    hidden = grouping.name if grouping and grouping is not table.name_column else ""
    shown = [heading for heading in every if heading.column.name != hidden]
    key = next((n for n, h in enumerate(shown) if h.column is table.name_column), 0)
    heads = [_head(table, heading, places) for heading in shown] or [Head([])]
    chances, totals = chance_columns(table), totals_columns(table)
    heads[:0] = (Head([f"{title} ({roll.dice})"], "center") for title, roll, _ in totals)
    heads += (Head([title], "right") for title, _ in chances)
    lines, notes, count = [], _column_notes(table, hidden, places), 0
    notes[:0] = filter(None, [runs_text(how_to_roll(table), places)])
    for section in sections(places.book, table):
        title = None
        if grouping and section.rows:
            value = section.rows[0].cells[grouping.name]
            title = [f"{grouping.title}: ", *cell_text(grouping, value, places)]
            title += [f" {grouping.unit}"] if grouping.unit else []
        for row in section.rows:
            cells = [cell_text(h.column, h.cell(row), places) for h in shown] or [[row.name]]
            target = Target.table(table.key, row.id)
            if (table.key, row.id) in places.ruled_rows:
                for cell, heading in zip(cells, shown, strict=False):
                    whole = target._replace(column=heading.column.name)
                    cell += places.marks(whole, whole._replace(key=heading.key))
                cells[key] += places.marks(target, target._replace(column=hidden))
            if note := _row_note(row, places):
                count += 1
                mark = styled(f"{GLUE}{_letters(count)}", mark=True, italic=True)
                cells[key].append(mark)
                notes.append([mark, "\u00a0", styled(f"{row.name}: ", bold=True), *note])
            cells[:0] = ([spans.get(row.id, DOES_NOT_APPLY.text)] for *_, spans in totals)
            cells += ([odds(some[row.id])] for _, some in chances)
            lines.append(PrintedRow(cells, target, title))
            title = None
    return Content(heads, lines, key + len(totals), notes)


def _head(table: GameTable, heading: Heading, places: Places) -> Head:
    column = heading.column
    figures = column.type.numeric or column.type.control == "checkbox"
    align = "center" if figures and not column.many else "left"
    aside = str(column.dice or column.unit)
    title: Text = [f"{column.title} ({aside})" if aside else column.title]
    target = Target.table(table.key, column=column.name)
    title += places.marks(target)
    if not column.across:
        return Head(title, align)
    name = places.link(heading.title, Target.table(column.across, heading.key))
    return Head([name, *places.marks(target._replace(key=heading.key))], align, title)


def _column_notes(table: GameTable, hidden: str, places: Places) -> list[Text]:
    notes = []
    for column in table.columns.values():
        said = [inline(column.about, places)] if column.about else []
        if column.formula:
            said.append(
                ["Worked out as ", styled(readable(places.book, column.formula), italic=True), "."]
            )
        if column.then:
            grid = Target.table(column.then[0])
            then = places.link(places.book.table_title(column.then[0]), grid)
            said.append(["Then roll on ", then, ", in that column."])
        if column.name == hidden:
            said += filter(None, [places.marks(Target.table(table.key, column=hidden))])
        if said:
            notes.append([styled(f"{column.title}: ", bold=True), *joined(said, " ")])
    return notes


def _row_note(row: TableRow, places: Places) -> Text:
    if not (row.note or row.aliases):
        return []
    # An alias that is spelled like an id only keeps old links working.
    names = [alias for alias in row.aliases if alias != slug(alias) and places.linked]
    also: Text = [f"Also called {', '.join(names)}."] if names else []
    return joined(filter(None, [inline(row.note, places), also]), " ")


def _letters(number: int) -> str:
    """a to z, then aa: a figure in a table of figures would read as a power."""
    return _letters((number - 1) // 26) + chr(97 + (number - 1) % 26) if number else ""
