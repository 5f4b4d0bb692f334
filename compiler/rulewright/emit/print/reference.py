"""A game's reference: its chapters, tables, formulas and rulings, in that order."""

from typing import NamedTuple

from rulewright.emit.print.cells import content, odds, runs_text
from rulewright.emit.print.chapters import chapter_blocks, pipe_tables
from rulewright.emit.print.entries import entry_blocks
from rulewright.emit.print.formulas import formula_blocks
from rulewright.emit.print.markdown import blocks, inline, paragraph
from rulewright.emit.print.tables import Measured, lead, texts_height, with_notes
from rulewright.emit.print.text import Block, Places, Text, joined, ruling_label, styled
from rulewright.model.book import Game, Rulebook, Ruling
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key, Target
from rulewright.model.prose import Link
from rulewright.model.tables import GameTable
from rulewright.views.charts import chart_svg
from rulewright.views.entries import Entries, has_entries
from rulewright.views.layout import sections
from rulewright.views.odds import Chains
from rulewright.views.references import describe

# In points, on either paper: the text's width, and that of one of two columns.
WIDTH = 490
COLUMN = 235
_SIZES = (9.5, 9.0, 8.5, 8.0)
_NOTE_SIZE = 8.5
# A table up to this height is never split, and may stand beside another.
_SHORT = 330
_ROWS_TO_A_PAGE = 45


class _HeadedTable(NamedTuple):
    """A table with its heading and notes; `short` if all that is best kept on one page."""

    blocks: list[Block]
    short: bool


def reference(book: Rulebook, game: Game) -> Block:
    places, chains = Places(book, game), Chains(book)
    books = [table for table in game.tables.values() if has_entries(table)]
    plain = (table for table in game.tables.values() if not has_entries(table))
    measured = {table.key: Measured(content(table, places)) for table in plain}
    chapters = []
    for name, page in game.chapters.items():
        title, text = chapter_blocks(
            page,
            places,
            lambda link: _embedded(link, measured, places),
            _in_a_column,
        )
        chapters += [_heading(title, Target("chapter", game.name, name), places), *text]
    formulas = [b for formula in game.formulas.values() for b in _formula(formula, places)]
    rulings = [_ruling(n, ruling, places) for n, ruling in enumerate(game.rulings, 1)]
    parts = [
        ("Rules", "rules", 2, chapters),
        ("Tables", "tables", 1, _tables(measured, chains, places)),
        *((t.title, places.label(Target.table(t.key)), 2, _entries(t, places)) for t in books),
        ("Formulas", "formulas", 2, formulas),
        ("Rulings", "rulings", 2, rulings),
    ]
    about = blocks(game.about, places)
    places.label_rows()
    return {
        "about": about,
        "has_rulings": bool(rulings),
        "parts": [
            {"title": title, "label": label, "columns": columns, "blocks": found}
            for title, label, columns, found in parts
            if found
        ],
    }


def _in_a_column(table: Measured) -> list[Block]:
    return table.blocks(table.fit(COLUMN, _SIZES[1:]))


def _entries(table: GameTable, places: Places) -> list[Block]:
    """A table of entries is a part of the book, with a heading for each of its groups."""
    entries, found = Entries(places.book, table), blocks(table.about, places)
    for title, rows in sections(places.book, table):
        found += [{"kind": "heading", "text": [title], "label": "", "marks": []}] * bool(title)
        for row in rows:
            head, *rest = entry_blocks(
                table, row, entries.of(row), places, pipe_tables(_in_a_column)
            )
            places.offer(Target.table(table.key, row.id), head)
            found += [head, *rest]
    charts = ((c.title, chart_svg(places.book, table, c, for_print=True)) for c in table.charts)
    found += [{"kind": "chart", "title": title, "svg": svg} for title, svg in charts]
    return found or [paragraph(["This table has no rows."])]


def _heading(text: Text, target: Target, places: Places) -> Block:
    label, marks = places.label(target), places.marks(target)
    return {"kind": "heading", "text": text, "label": label, "marks": marks}


def _is_narrow(table: Measured) -> bool:
    return table.most * _SIZES[2] <= COLUMN and table.fit(COLUMN, _SIZES[:3]).height < _SHORT


def _embedded(link: Link, measured: dict[Key, Measured], places: Places) -> list[Block]:
    """A small table is printed again where a chapter embeds it. So is a row, as an entry.

    Anything else is pointed to.
    """
    if link.target.row:
        holder = places.book.tables[link.target.page]
        row = holder.rows[link.target.row]
        entry = Entries(places.book, holder).of(row)
        return entry_blocks(holder, row, entry, places, pipe_tables(_in_a_column))
    label = places.label(link.target)
    table = measured.get(link.target.page) if link.target.kind == "table" else None
    pointer = {"kind": "pointer", "text": [link.label], "to": label}
    if table and table.least * 1.1 * _SIZES[-1] <= COLUMN:
        fit = table.fit(COLUMN, _SIZES[1:])
        if fit.height + texts_height([[link.label]], COLUMN, 12) < _SHORT * 0.85:
            caption = {"kind": "caption", "text": [link.label], "to": label}
            rows, *rest = with_notes(table.blocks(fit), table.content.notes, _NOTE_SIZE, COLUMN)
            return [{"kind": "together", "blocks": [caption, rows]}, *rest]
    return [pointer]


def _tables(measured: dict[Key, Measured], chains: Chains, places: Places) -> list[Block]:
    """Every table in order. Two narrow ones in a row stand side by side, as do one and a chart."""
    found: list[Block] = []
    tables = [table for table in places.game.tables.values() if table.key in measured]
    narrow = [_is_narrow(measured[table.key]) for table in tables]
    at = 0
    while at < len(tables):
        pair = tables[at : at + 2]
        if narrow[at : at + 2] != [True, True] or any(table.charts for table in pair):
            pair = pair[:1]
        at += len(pair)
        charts = [
            {"kind": "chart", "title": c.title, "svg": chart_svg(places.book, t, c, for_print=True)}
            for t in pair
            for c in t.charts
        ]
        beside = bool(charts) and narrow[at - 1]
        width = COLUMN if len(pair) == 2 or beside else WIDTH
        entries = [_headed(table, measured[table.key], width, chains, places) for table in pair]
        sides = [entry.blocks for entry in entries] + ([[charts.pop(0)]] if beside else [])
        # A chart's caption is the one thing here whose height has not been allowed for.
        brief = all(len(chart.title) < 200 for table in pair for chart in table.charts)
        short = brief and all(entry.short for entry in entries)
        found.append({"kind": "beside", "sides": sides, "whole": short})
        for first in range(0, len(charts), 2):
            sides = [[chart] for chart in charts[first : first + 2]]
            found.append({"kind": "beside", "sides": sides, "whole": False})
    return found


def _headed(
    table: GameTable, measured: Measured, width: float, chains: Chains, places: Places
) -> _HeadedTable:
    # A long, thin table runs down one half of the page and then the other.
    thin = measured.most * _SIZES[1] <= COLUMN and len(table.rows) > _ROWS_TO_A_PAGE
    fit = measured.fit(COLUMN if thin else width, _SIZES)
    rows = measured.blocks(fit, places)
    rows = [{"kind": "columns", "blocks": rows}] if thin else rows
    heading = _heading([table.title], Target.table(table.key), places)
    about = blocks(table.about, places)
    notes = [*measured.content.notes, *_outcomes(table, chains, places)]
    found = [heading, *lead(about, width), *with_notes(rows, notes, _NOTE_SIZE, width)]
    texts = [block["text"] for block in (heading, heading, *about)]
    height = fit.height + texts_height(texts, width, 10) + texts_height(notes, width, _NOTE_SIZE)
    return _HeadedTable(found, height < _SHORT * (1.3 if width == COLUMN else 1.1))


def _outcomes(table: GameTable, chains: Chains, places: Places) -> list[Text]:
    ends: list[Text] = []
    for ending in chains.endings(table):
        ends.append([*runs_text(ending.runs, places), f" ({odds(ending.chance)})"])
    opening = styled("With the further rolls, one roll here ends in: ", bold=True)
    return [[opening, *joined(ends, "; "), "."]] if ends else []


def _formula(formula: Formula, places: Places) -> list[Block]:
    heading = _heading([formula.title], Target("formula", formula.game, formula.name), places)
    return [heading | {"unlisted": formula.helper}, *formula_blocks(formula, places)]


def _ruling(number: int, ruling: Ruling, places: Places) -> Block:
    about = joined(([places.link(describe(places.book, t), t)] for t in ruling.about), "; ")
    said = {"Printed": ruling.printed, "Ruling": ruling.ruling, "Reason": ruling.reason}
    return {
        "kind": "ruling",
        "number": f"R{number}",
        "label": ruling_label(number),
        "title": ruling.title,
        "about": about,
        "blocks": [
            paragraph([styled(f"{label}. ", bold=True, italic=True), *inline(prose, places)])
            for label, prose in said.items()
            if prose
        ],
    }
