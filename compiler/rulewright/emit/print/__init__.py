"""Lays each game out as data for the Typst templates. `build/typst.py` turns that into PDFs.

To add a kind of document, list it in `_kinds`, and add a template of the same name. Paper sizes,
file names, caching and the check of glyphs follow from that.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rulewright import limits
from rulewright.emit import Download
from rulewright.emit.print.cards import cards
from rulewright.emit.print.pages import Chapter
from rulewright.emit.print.papers import FULL_SIZE, Paper, paper_of
from rulewright.emit.print.pictures import picture_widths
from rulewright.emit.print.reference import chapters_of, reference
from rulewright.emit.print.screen import screen
from rulewright.emit.print.sheets import blank_sheet, variant_name
from rulewright.emit.print.supplement import own_part
from rulewright.emit.print.text import Block, Measurer, Omission, PrintContext, as_json
from rulewright.emit.print.volumes import BookPlan, Volume, cell_count, row_weights
from rulewright.i18n import gettext
from rulewright.model.blanks import BlankSheet
from rulewright.model.book import Game, Rulebook
from rulewright.model.sheets import Sheet
from rulewright.model.tables import GameTable
from rulewright.views.credit import credit_text
from rulewright.views.secrets import with_marks

# Tags take 200 bytes a cell, which makes a PDF of long tables fifteen times the size.
MAX_TAGGED_CELLS = 10_000


class _DocumentKind(NamedTuple):
    """`templates/<template>.typ` sets what `lay_out` gives, on each of the papers."""

    template: str
    # With no paper yet, and with a path that is relative to the paper's folder.
    download: Download
    lay_out: Callable[[Measurer, list[Paper]], Iterator[Block]]
    # The path of its file for a shop, which it has only with a bleed.
    press_path: str = ""
    bleed: float | None = None


class PrintJob(NamedTuple):
    """One PDF to typeset: its path, and the inputs for Typst."""

    download: Download
    template: str
    data: str
    # Whether to tag its structure for screen readers.
    tagged: bool
    # By its path within docs/, the greatest width of each picture, in points.
    pictures: dict[str, float]
    for_press: bool = False

    @property
    def accessible(self) -> bool:
        """Whether it is to be PDF/UA-1."""
        return self.tagged and self.template in ("reference.typ", "screen.typ")


def downloads(book: Rulebook) -> list[Download]:
    """Every PDF that there will be, without the work of laying any out."""
    book = with_marks(book)
    own = (game for game in book.games.values() if not game.pack)
    games = (game for game in own if cell_count(book, game) <= limits.PRINTED_CELLS)
    kinds = (kind for game in games for kind in _kinds(book, game, set()))
    return [found for kind in kinds for found in _by_paper(book, kind).values()]


def documents(
    book: Rulebook, game: Game, measurer: Measurer, *, for_press: bool = False
) -> Iterator[PrintJob]:
    """Each is laid out only when it is asked for, so that one volume at a time is in memory."""
    tagged = cell_count(book, game) <= MAX_TAGGED_CELLS
    for kind in _kinds(book, game, measurer.omissions):
        papers = _by_paper(book, kind)
        bodies = kind.lay_out(measurer, list(papers))
        press = for_press and kind.bleed is not None
        for (paper, download), body in zip(papers.items(), bodies, strict=True):
            metadata = {
                "title": game.title,
                "credit": credit_text(game.credit),
                "label": download.label,
                # Translators: a PDF's title, such as "Chess: Reference".
                "document_title": gettext(
                    "{game}: {document}", game=game.title, document=download.label
                ),
            }
            whole = metadata | {"paper": paper._asdict() | {"inside": paper.left(1)}} | body
            yield _job(download, kind, whole, tagged=tagged)
            # The first paper is the project's own.
            if press:
                whole |= {"bleed": kind.bleed, "covers": {}}
                yield _job(download._replace(path=kind.press_path), kind, whole, tagged=False)
                press = False


def _job(download: Download, kind: _DocumentKind, whole: Block, *, tagged: bool) -> PrintJob:
    data = as_json(whole)
    pictures = picture_widths(whole) if '"picture":' in data else {}
    return PrintJob(download, f"{kind.template}.typ", data, tagged, pictures, "bleed" in whole)


def _kinds(book: Rulebook, game: Game, omissions: set[Omission]) -> Iterator[_DocumentKind]:
    def on_any_paper(
        lay_out: Callable[[PrintContext], Block], g: Measurer, p: list[Paper]
    ) -> Iterator[Block]:
        return iter([lay_out(PrintContext(book, game, g, linked=False))] * len(p))

    def fits(tables: list[GameTable], key: str, what: str) -> bool:
        weight = sum(sum(row_weights(book, table, [*table.rows.values()])) for table in tables)
        if weight > limits.VOLUME_CELLS:
            message = f"{what} not printed: that takes more than {limits.VOLUME_CELLS:,} cells"
            omissions.add(Omission(game.source, f"{key}:", message, "Choose smaller tables."))
        return weight <= limits.VOLUME_CELLS

    def download_for(label: str, name: str) -> Download:
        return Download(game.name, label, "", f"{name}.pdf")

    plan = BookPlan(book, own_part(book, game))
    for volume in plan.volumes:
        # Translators: the book that holds all of a game's rules.
        label, name = gettext("Reference"), f"{game.name}-reference"
        if len(plan.volumes) > 1:
            label = gettext("Reference, volume {number}", number=volume.number)
        press = f"{game.name}-press.pdf"
        if volume.number > 1:
            name, press = f"{name}-{volume.number}", f"press/{game.name}-{volume.number}.pdf"
        download, volume_on = download_for(label, name), partial(_volume, plan, volume)
        yield _DocumentKind("reference", download, volume_on, press, game.design.bleed)
    tables = [book.tables[key] for key in game.screen]
    if tables and fits(tables, "screen", "the screen is"):
        download = download_for(gettext("Game master's screen"), f"{game.name}-screen")
        yield _DocumentKind("screen", download, partial(on_any_paper, partial(screen, tables)))
    for table in (game.tables[name] for name in game.cards):
        if table.rows and fits([table], "cards", f"the cards of {table.name} are"):
            download = download_for(
                gettext("{table}, as cards", table=table.title), f"cards/{game.name}/{table.name}"
            )
            lay_out = partial(on_any_paper, partial(cards, table))
            press, bleed = f"press/{download.path}", game.cards[table.name].bleed
            yield _DocumentKind("cards", download._replace(table=table.name), lay_out, press, bleed)
    for sheet in (sheet for sheet in plan.game.sheets.values() if sheet.printed):
        for blank in sheet.blanks:
            lay_out = partial(on_any_paper, partial(blank_sheet, sheet, blank))
            yield _DocumentKind("sheet", _blank_download(book, sheet, blank), lay_out)


def _blank_download(book: Rulebook, sheet: Sheet, blank: BlankSheet) -> Download:
    path = f"sheets/{sheet.game}/{sheet.name}"
    label, variant = gettext("{sheet}, blank", sheet=sheet.title), variant_name(book, sheet, blank)
    if blank.variant:
        # The file's name alone says what it is, once it has been downloaded.
        path += f"/{sheet.name}-{blank.variant}"
        # Translators: such as "Character sheet, blank: Wizard".
        label = gettext("{sheet}, blank: {variant}", sheet=sheet.title, variant=variant)
    return Download(sheet.game, label, "", f"{path}.pdf", sheet=sheet.name, variant=variant)


def _volume(
    plan: BookPlan, volume: Volume, measurer: Measurer, papers: list[Paper]
) -> Iterator[Block]:
    context = PrintContext(plan.book, plan.game, measurer)
    chapters: list[Chapter] = []
    for before, paper in zip([None, *papers], papers, strict=False):
        if before not in FULL_SIZE:
            chapters = chapters_of(plan, volume, context, paper)
        yield reference(plan, volume, context, paper, chapters)


def _by_paper(book: Rulebook, kind: _DocumentKind) -> dict[Paper, Download]:
    own, found = paper_of(book.settings.paper), {}
    game, path = kind.download.game, kind.download.path
    for paper in dict.fromkeys([own, *FULL_SIZE]):
        if paper in FULL_SIZE or kind.template == "reference":
            # A folder keeps the others clear of `<game>.pdf`, whatever the games are called.
            main = paper == own and path == f"{game}-reference.pdf"
            where = f"{game}.pdf" if main else f"{paper.folder}/{path}"
            found[paper] = kind.download._replace(paper=gettext(paper.title), path=where)
    return found
