"""Lays each game out as data for the Typst templates. `printing.py` turns that into PDFs.

To add a kind of document, add a function that gives its data to `KINDS`, and a template of the
same name. Paper sizes, file names, caching and the check of glyphs follow from that.
"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rulewright import limits
from rulewright.emit import Download
from rulewright.emit.print.reference import reference
from rulewright.emit.print.screen import screen
from rulewright.emit.print.sheets import blank_sheet
from rulewright.emit.print.text import Block
from rulewright.model.book import Game, Rulebook
from rulewright.views.layout import headings

PAPERS = {"a4": "A4", "letter": "Letter"}
# Tags take 200 bytes a cell, which makes a PDF of long tables fifteen times the size.
MOST_TAGGED_CELLS = 10_000


class Kind(NamedTuple):
    """`templates/<name>.typ` sets what `lay_out` gives, for each game that `has` such a PDF."""

    name: str
    label: str
    lay_out: Callable[[Rulebook, Game], Block]
    has: Callable[[Game], object]
    sheet: str = ""


KINDS = (
    Kind("reference", "Reference", reference, lambda _: True),
    Kind("screen", "Game master's screen", screen, lambda game: game.screen),
)


class PrintJob(NamedTuple):
    """One PDF to typeset: its path, and the inputs for Typst."""

    download: Download
    template: str
    paper: str
    data: str
    # Whether to tag its structure for screen readers.
    tagged: bool


def cell_count(book: Rulebook, game: Game) -> int:
    return sum(len(table.rows) * len(headings(book, table)) for table in game.tables.values())


def downloads(book: Rulebook) -> list[Download]:
    """Every PDF that there will be, without the work of laying any out."""
    games = (game for game in book.games.values() if cell_count(book, game) <= limits.PRINTED_CELLS)
    kinds = ((game, kind) for game in games for kind in _kinds(game))
    return [found for game, kind in kinds for found in _by_paper(book, game, kind).values()]


def documents(book: Rulebook, game: Game) -> Iterator[PrintJob]:
    tagged = cell_count(book, game) <= MOST_TAGGED_CELLS
    for kind in _kinds(game):
        about = {"title": game.title, "credit": game.credit, "label": kind.label}
        body = kind.lay_out(book, game)
        data = json.dumps(about | body, ensure_ascii=False, separators=(",", ":"))
        for paper, download in _by_paper(book, game, kind).items():
            yield PrintJob(download, f"{kind.name}.typ", paper, data, tagged)


def _kinds(game: Game) -> list[Kind]:
    blanks = (
        Kind("sheet", f"{sheet.title}, blank", partial(blank_sheet, name), bool, name)
        for name, sheet in game.sheets.items()
        if sheet.printed
    )
    return [*(kind for kind in KINDS if kind.has(game)), *blanks]


def _by_paper(book: Rulebook, game: Game, kind: Kind) -> dict[str, Download]:
    found = {}
    for paper in sorted(PAPERS, key=lambda paper: paper != book.settings.paper):
        main = kind.name == "reference" and paper == book.settings.paper
        # A folder keeps the others clear of `<game>.pdf`, whatever the games are called.
        path = f"{game.name}.pdf" if main else f"{paper}/{game.name}-{kind.name}.pdf"
        path = f"{paper}/sheets/{game.name}/{kind.sheet}.pdf" if kind.sheet else path
        found[paper] = Download(game.name, kind.label, PAPERS[paper], path, kind.sheet)
    return found
