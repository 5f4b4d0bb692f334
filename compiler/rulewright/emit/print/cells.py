"""What a table says, cell by cell, before it is given a size."""

import re
from collections.abc import Container, Iterable
from fractions import Fraction
from typing import NamedTuple

from rulewright.emit.print.markdown import inline
from rulewright.emit.print.text import (
    NBSP,
    PrintContext,
    Text,
    formatted,
    joined,
    label,
    lead_in,
    plain,
    styled,
    with_unit,
)
from rulewright.formulas.translate.readable import readable
from rulewright.i18n import gettext
from rulewright.model.columns import Column, Value, nested
from rulewright.model.keys import Target
from rulewright.model.language import about_rolling
from rulewright.model.runs import DOES_NOT_APPLY, NOT_KNOWN, Gap, Passage, Reference, TextRun
from rulewright.model.tables import Chart, GameTable, TableRow
from rulewright.names import slug
from rulewright.views.cells import cell_runs
from rulewright.views.charts.canvas import Scale
from rulewright.views.layout import Heading, headings, sections
from rulewright.views.odds import chance_words
from rulewright.views.rolls import chance_columns, how_to_roll, totals_columns
from rulewright.views.secrets import secret_mark
from rulewright.views.short_rules import is_short_arithmetic

_PLACEHOLDER = re.compile("Column [0-9]+")
# The greatest share of a table's rows whose rules are set as notes.
_RARE = 0.2
_DIE = re.compile(r"[0-9]*d(?:[0-9]+|%)|roll", re.IGNORECASE)
_FIGURE = re.compile(r"[-+−–—]?(?:[0-9][0-9,.]*%?)?")


class ColumnHeader(NamedTuple):
    """`spanner` is the heading above all the columns of one grid.

    `align` may also be "figures": centred as a column, with their last digits in line.
    """

    text: Text
    align: str = "left"
    spanner: Text | None = None


class PrintedRow(NamedTuple):
    """A row. The first of a section carries the section's title."""

    cells: list[Text]
    target: Target | None = None
    section: Text | None = None
    # By column, how strongly a heat map colours the cell, from 0 to 1.
    shades: dict[int, float] | None = None


class TableContent(NamedTuple):
    heads: list[ColumnHeader]
    lines: list[PrintedRow]
    # The column that names the rows, which every part of a wide table repeats.
    key: int
    notes: list[Text]
    # Whether it is a roll table, whose halves may stand side by side.
    folds: bool = False


def runs_text(runs: Iterable[TextRun], context: PrintContext) -> Text:
    return [part for run in runs for part in _run_text(run, context)]


def _run_text(run: TextRun, context: PrintContext) -> Text:
    match run:
        case Gap():
            return [styled(run.text, faint=True, italic=run is NOT_KNOWN)]
        case Reference():
            citation = (
                context.cite(label(run.target)) if context.is_cited_in_cells(run.target) else []
            )
            return [context.link(run.text, run.target), *citation]
        case Passage():
            return inline(run.prose, context)
    return [run.text]


def cell_text(column: Column, value: Value, context: PrintContext) -> Text:
    return runs_text(cell_runs(column, value, context.book), context)


def odds(chance: Fraction) -> str:
    """A percentage. One that is rounded follows its exact fraction, if that is short."""
    fraction, percent = chance_words(chance)
    if percent.startswith("≈") and chance.denominator < 100_000:
        return f"{fraction}{NBSP}≈{NBSP}{percent[1:]}"
    return percent


def content(
    table: GameTable, context: PrintContext, only: Container[str] | None = None
) -> TableContent:
    """With `only`, just the rows of those ids."""
    every = headings(context.book, table)
    # The sections' titles say what the grouping column would.
    grouping = table.columns.get(table.group_by)
    hidden = grouping.name if grouping and grouping is not table.name_column else ""
    noted = [h for h in every if h.column.name != hidden and _is_rare_rule(table, h.column)]
    unseen = (hidden, *(heading.column.name for heading in noted))
    shown = [heading for heading in every if heading.column.name not in unseen]
    key = next((n for n, h in enumerate(shown) if h.column is table.name_column), 0)
    heads = [_head(table, heading, context) for heading in shown] or [ColumnHeader([])]
    heads = _without_placeholders(heads)
    chances = [pair for pair in chance_columns(table) if len(set(pair[1].values())) > 1]
    totals = totals_columns(table)
    shades = _shades(table, shown, len(totals))
    heads[:0] = (
        ColumnHeader([with_unit(title, str(roll.dice))], "center") for title, roll, _ in totals
    )
    heads += (ColumnHeader([title], "right") for title, _ in chances)
    lines, notes, count = [], column_notes(table, context, unseen), 0
    notes += (
        [
            styled(lead_in(chart.title), bold=True),
            gettext("The darker the cell, the higher its figure."),
        ]
        for chart in table.charts
        if is_shading(chart)
    )
    notes[:0] = filter(None, [runs_text(how_to_roll(table), context)])
    for section in sections(context.book, table):
        title = None
        if grouping and section.rows:
            value = section.rows[0].cells[grouping.name]
            title = [lead_in(grouping.title), *cell_text(grouping, value, context)]
            title += [f" {grouping.unit}"] if grouping.unit else []
        for row in (row for row in section.rows if only is None or row.id in only):
            cells = [cell_text(h.column, h.cell(row), context) for h in shown] or [[row.name]]
            target = Target.table(table.key, row.id)
            if row.secret:
                cells[key].append(styled(f"{NBSP}({secret_mark()})", bold=True))
            if (table.key, row.id) in context.ruled_rows:
                for cell, heading in zip(cells, shown, strict=False):
                    whole = target._replace(column=heading.column.name)
                    cell += context.marks(whole, whole._replace(key=heading.key))
                cells[key] += context.marks(target, *(target._replace(column=n) for n in unseen))
            if note := _row_note(row, noted, context):
                count += 1
                mark = styled(f"{NBSP}{letters(count)}", mark=True, italic=True)
                cells[key].append(mark)
                notes.append([mark, "\u00a0", styled(lead_in(row.name), bold=True), *note])
            cells[:0] = ([spans.get(row.id, DOES_NOT_APPLY.text)] for *_, spans in totals)
            cells += ([odds(some[row.id])] for _, some in chances)
            lines.append(PrintedRow(cells, target, title, shades.get(row.id)))
            title = None
    return TableContent(heads, lines, key + len(totals), notes, bool(table.rolls))


def _is_rare_rule(table: GameTable, column: Column) -> bool:
    """Rules that few rows have are those rows' notes, and not a wide column of dashes."""
    if column.across or not any(inner.rule for inner in nested(column)):
        return False
    filled = sum(row.cells[column.name] not in (None, ()) for row in table.rows.values())
    return 0 < filled <= len(table.rows) * _RARE


def is_placeholder(title: str) -> bool:
    """`import` calls the columns of a table without headings "Name", "Column 2" and so on."""
    return bool(_PLACEHOLDER.fullmatch(title))


def _without_placeholders(heads: list[ColumnHeader]) -> list[ColumnHeader]:
    unnamed = [is_placeholder(plain(head.text)) for head in heads]
    if not any(unnamed):
        return heads
    others = [head.text for head, is_unnamed in zip(heads, unnamed, strict=True) if not is_unnamed]
    return [
        head._replace(text=[]) if is_unnamed or others == [["Name"]] else head
        for head, is_unnamed in zip(heads, unnamed, strict=True)
    ]


def is_shading(chart: Chart) -> bool:
    """A heat map of a whole grid would print its figures again, so it shades the table itself."""
    return chart.type == "heatmap" and not chart.rows


def _shades(table: GameTable, shown: list[Heading], first: int) -> dict[str, dict[int, float]]:
    found: dict[str, dict[int, float]] = {}
    for chart in filter(is_shading, table.charts):
        figures = {
            (row.id, position): cell
            for position, heading in enumerate(shown, first)
            if heading.column.name == chart.column
            for row in table.rows.values()
            if isinstance(cell := heading.cell(row), int | Fraction) and cell
        }
        scale = Scale(min(figures.values(), default=0), max(figures.values(), default=0), 0.1, 1)
        for (row_id, position), figure in figures.items():
            found.setdefault(row_id, {})[position] = round(scale.at(figure), 2)
    return found


def pipe_content(rows: list[list[Text]], aligns: list[str]) -> TableContent:
    """A table written in Markdown. Markdown demands headings, so authors leave them empty."""
    heads, *body = rows
    if body and not any(heads):
        bold = all(isinstance(run, dict) and "bold" in run for cell in body[0] for run in cell)
        heads, body = (body[0], body[1:]) if bold else (heads, body)
    columns = [[plain(row[position]).strip() for row in body] for position in range(len(heads))]
    rolled = bool(_DIE.fullmatch(about_rolling(plain(heads[0]).strip())))
    guessed = ("figures" if all(map(_FIGURE.fullmatch, some)) else "left" for some in columns)
    sides = [align or guess for align, guess in zip(aligns, guessed, strict=True)]
    sides[0] = "center" if rolled else sides[0]
    return TableContent(
        list(map(ColumnHeader, heads, sides)), list(map(PrintedRow, body)), 0, [], rolled
    )


def _head(table: GameTable, heading: Heading, context: PrintContext) -> ColumnHeader:
    column = heading.column
    centred = column.type.numeric or column.type.control == "checkbox"
    align = "figures" if column.type.is_number else "center" if centred else "left"
    align = "left" if column.many else align
    aside = str(column.dice or column.unit)
    words = with_unit(column.title, aside) if column.title else aside
    title: Text = [words] if words else []
    title = [aside] if column.dice and column.title.lower() in ("roll", aside.lower()) else title
    target = Target.table(table.key, column=column.name)
    title += context.marks(target)
    if not column.across:
        return ColumnHeader(title, align)
    name = context.link(heading.title, Target.table(column.across, heading.key))
    return ColumnHeader([name, *context.marks(target._replace(key=heading.key))], align, title)


def column_notes(
    table: GameTable, context: PrintContext, unseen: Container[str] = ()
) -> list[Text]:
    """Those of the `unseen` columns, which have no heading, carry their rulings' marks."""
    notes = []
    for column in table.columns.values():
        sentences = [inline(column.about, context)] if column.about else []
        working = "working" in context.game.design.parts
        if column.formula and (working or is_short_arithmetic(context.book, column.formula)):
            rule = readable(context.book, column.formula)
            sentences.append(
                formatted(gettext("Worked out as {formula}."), formula=[styled(rule, italic=True)])
            )
        if column.then:
            grid = Target.table(column.then[0])
            then = context.link(context.book.table_title(column.then[0]), grid)
            message = gettext("Then roll on {table}, in that column.")
            sentences.append(formatted(message, table=[then, *context.cite(label(grid))]))
        if column.name in unseen:
            sentences += filter(None, [context.marks(Target.table(table.key, column=column.name))])
        if sentences:
            notes.append([styled(lead_in(column.title), bold=True), *joined(sentences, " ")])
    return notes


def _row_note(row: TableRow, noted: list[Heading], context: PrintContext) -> Text:
    if not (row.note or row.aliases or noted):
        return []
    # An alias that is spelled like an id only keeps old links working.
    names = [alias for alias in row.aliases if alias != slug(alias) and context.linked]
    listed = ", ".join(names).removesuffix(".")
    also: Text = [gettext("Also called {names}.", names=listed)] if names else []
    rules: list[Text] = [
        [
            styled(lead_in(with_unit(h.column.title, h.column.unit)), italic=True),
            *cell_text(h.column, h.cell(row), context),
        ]
        for h in noted
        if h.cell(row) not in (None, ())
    ]
    return joined(filter(None, [inline(row.note, context), also, *rules]), " ")


def letters(number: int) -> str:
    """a to z, then aa. A note's mark is a letter, since a raised digit would read as a power."""
    return letters((number - 1) // 26) + chr(97 + (number - 1) % 26) if number else ""
