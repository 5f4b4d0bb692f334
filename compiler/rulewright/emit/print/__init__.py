"""Lays each game out as data for the Typst templates. `printing.py` turns that into PDFs.

To add a kind of document, add a function that gives its data to `KINDS`, and a template of the
same name. Paper sizes, file names, caching and the check of glyphs follow from that.
"""

import json
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rulewright.emit import Download
from rulewright.emit.print.reference import reference
from rulewright.emit.print.screen import screen
from rulewright.emit.print.text import Block
from rulewright.model import Game, Rulebook
from rulewright.views.layout import headings

PAPERS = {"a4": "A4", "letter": "Letter"}
# Tags take 200 bytes a cell, which makes a PDF of long tables fifteen times the size.
MOST_TAGGED_CELLS = 10_000


class Kind(NamedTuple):
    """`templates/<name>.typ` sets what `lay_out` gives; None means that a game has no such PDF."""

    name: str
    label: str
    lay_out: Callable[[Rulebook, Game], Block | None]


KINDS = (
    Kind("reference", "Reference", reference),
    Kind("screen", "Game master's screen", screen),
)


class Document(NamedTuple):
    """One PDF to be: where it goes, and all that Typst is given."""

    download: Download
    template: str
    paper: str
    data: str
    # Whether to tag its structure for screen readers.
    tagged: bool


def cell_count(book: Rulebook, game: Game) -> int:
    return sum(len(table.rows) * len(headings(book, table)) for table in game.tables.values())


def documents(book: Rulebook, game: Game) -> Iterator[Document]:
    papers = sorted(PAPERS, key=lambda paper: paper != book.settings.paper)
    tagged = cell_count(book, game) <= MOST_TAGGED_CELLS
    for kind in KINDS:
        if (body := kind.lay_out(book, game)) is None:
            continue
        about = {"title": game.title, "credit": game.credit, "label": kind.label}
        data = json.dumps(about | body, ensure_ascii=False, separators=(",", ":"))
        for paper in papers:
            main = kind.name == "reference" and paper == book.settings.paper
            # A folder keeps the others clear of `<game>.pdf`, whatever the games are called.
            path = f"{game.name}.pdf" if main else f"{paper}/{game.name}-{kind.name}.pdf"
            download = Download(game.name, kind.label, PAPERS[paper], path)
            yield Document(download, f"{kind.name}.typ", paper, data, tagged)
