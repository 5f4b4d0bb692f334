"""The generated pages. To add a kind of page, write a function and call it in `generate`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from rulewright.emit.site.addresses import Address, Links, anchor
from rulewright.emit.site.blanks import variant_links
from rulewright.emit.site.calculators import embedded_formula, formula_page, roster, sheet_page
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.markup import link, prose_html, render
from rulewright.emit.site.search import SearchEntry
from rulewright.emit.site.settings import site_title
from rulewright.emit.site.supplements import (
    changes_address,
    changes_page,
    extends_line,
    inherited_parts,
)
from rulewright.emit.site.table_pages import TablePages
from rulewright.emit.site.tables import embedded_table
from rulewright.i18n import N_, gettext, ngettext
from rulewright.model.book import Game
from rulewright.model.keys import Target
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose
from rulewright.views.credit import credit_html, credit_text, notices
from rulewright.views.references import describe

_LONGEST_TEASER = 110
# The section of the sheets, which leads each overview.
_PLAY = N_("Play")
_CHANGES = N_("Changes")
_TABLES = N_("Tables")
_REFERENCE = N_("Reference")


class GeneratedPage(NamedTuple):
    address: Address
    title: str
    # Made when it is first needed, as `parts` are: a preview shows one page at a time.
    body: Callable[[], str]
    # Plain text, for the search and for the page's card on its game's overview.
    summary: str = ""
    # The heading, as yet in English, that the navigation and the overview list it under.
    # With none, neither does.
    section: str = ""
    # A few words on its card.
    detail: str = ""
    parts: Callable[[], Sequence[SearchEntry]] = tuple
    # Of equal matches in the search, the lower comes first.
    weight: int = 0
    # The group within its section, if the author has given it one.
    group: str = ""


class Card(NamedTuple):
    href: str
    title: str
    teaser: str
    detail: str


def generate(facts: Facts, tables: TablePages) -> list[GeneratedPage]:
    pages: list[GeneratedPage] = []
    for game in facts.book.games.values():
        own = [
            *_sheets(facts, game),
            *_changes(facts, game),
            *_tables(facts, tables, game),
            *_formulas(facts, game),
            *_rulings(facts, game),
        ]
        summary = f"{words(game.about)} {credit_text(game.credit)}".strip()
        overview = partial(_overview, facts, game, own)
        pages += [GeneratedPage((game.name,), game.title, overview, summary), *own]
    return [GeneratedPage((), site_title(facts.book), partial(_home, facts, pages)), *pages]


def embed(facts: Facts, links: Links, target: Target, heading: str) -> str:
    """What `![[target]]` becomes, as the first embed under `heading` or else with none."""
    if target.kind == "table":
        return embedded_table(facts, links, target, heading)
    return embedded_formula(facts, links, target)


def words(text: Prose | None) -> str:
    return plain_text(text) if text else ""


def _teaser(text: str) -> str:
    sentence, stop, _ = text.partition(". ")
    if len(sentence) <= _LONGEST_TEASER:
        return sentence + stop.strip()
    return (sentence[:_LONGEST_TEASER].rpartition(" ")[0] or sentence[:_LONGEST_TEASER]) + "…"


def _formula_count(game: Game) -> str:
    return ngettext("{count} formula", "{count} formulas", len(game.formulas))


def _ruling_count(game: Game) -> str:
    return ngettext("{count} ruling", "{count} rulings", len(game.rulings))


def _home(facts: Facts, pages: list[GeneratedPage]) -> str:
    links, cards = Links(()), []
    for game in facts.book.games.values():
        counts = (
            game.chapters and ngettext("{count} chapter", "{count} chapters", len(game.chapters)),
            game.tables and ngettext("{count} table", "{count} tables", len(game.tables)),
            game.formulas and _formula_count(game),
            game.rulings and _ruling_count(game),
        )
        detail = " · ".join(count for count in counts if isinstance(count, str))
        cards.append(Card(links.page((game.name,)), game.title, words(game.about), detail))
    sheets: dict[str, list[Card]] = {name: [] for name in facts.book.games}
    for page in pages:
        # The game master's page is one step further, on its game's overview.
        if page.section == _PLAY and page.address[2:]:
            sheets[page.address[0]].append(_card(links, page))
    games = zip(cards, sheets.values(), strict=True)
    return render("home", roster=roster(facts, links), games=list(games))


def _overview(facts: Facts, game: Game, pages: list[GeneratedPage]) -> str:
    links = facts.links((game.name,))
    sections: dict[str, list[Card]] = {}
    for page in pages:
        if page.section and page.section != _PLAY:
            sections.setdefault(page.group or gettext(page.section), []).append(_card(links, page))
    downloads: dict[str, list[tuple[str, str]]] = {}
    for download in facts.downloads:
        if download.game == game.name and not download.variant:
            paper = (links.file(f"print/{download.path}"), download.paper)
            downloads.setdefault(download.label, []).append(paper)
    return render(
        "overview",
        notices=[
            (line, Markup(credit_html(one.credit)), prose_html(links, one.licence))
            for line, one in notices(facts.book, game)
        ],
        about=prose_html(links, game.about),
        chapters=[
            (links.page((game.name, name)), chapter.title, game.chapter_groups.get(name, ""))
            for name, chapter in game.chapters.items()
        ]
        + _chapters_elsewhere(game),
        roster=roster(facts, links, game.name),
        play=[_card(links, page) for page in pages if page.section == _PLAY],
        sections=sections,
        extends=extends_line(facts.book, links, game),
        inherited=inherited_parts(facts, links, game),
        downloads=downloads,
        variants=[
            variant_links(facts.downloads, sheet, links)
            for sheet in game.sheets.values()
            if sheet.variants
        ],
    )


def _changes(facts: Facts, game: Game) -> Iterator[GeneratedPage]:
    if game.inheritance:
        links = facts.links(changes_address(game))
        summary = gettext("All that it adds, changes and removes, and the odds that move.")
        body = partial(changes_page, facts.book, links, game)
        yield GeneratedPage(links.here, gettext("What it changes"), body, summary, _CHANGES)


def _chapters_elsewhere(game: Game) -> list[tuple[str, str, str]]:
    """Those of a game from a pack are on its own site."""
    if not (game.pack and game.pack.address):
        return []
    return [
        (Target("chapter", game.name, name, site=game.pack.address).web_address, title, "")
        for name, title in game.pack.chapters.items()
    ]


def _tables(facts: Facts, pages: TablePages, game: Game) -> Iterator[GeneratedPage]:
    for table in (t for t in game.tables.values() if (game.name, t.name) not in facts.homes):
        body, rows = partial(pages.body, table), partial(pages.entries, table)
        detail = ngettext("{count} row", "{count} rows", len(table.rows))
        if table.dice:
            detail += f" · {table.dice}"
        address = (game.name, table.name)
        page = GeneratedPage(address, table.title, body, words(table.about), _TABLES, detail, rows)
        yield page._replace(group=game.groups.get(table.name, ""))


def _rulings(facts: Facts, game: Game) -> Iterator[GeneratedPage]:
    links = facts.links((game.name, "rulings"))
    summary = gettext(
        "Where the source is unclear or at odds with itself: what was decided, and why."
    )

    def body() -> str:
        rulings = []
        for ruling in game.rulings:
            about = [Markup(link(links, at, describe(facts.book, at))) for at in ruling.about]
            texts = {
                # Translators: before what the source says, in a ruling.
                gettext("Printed"): ruling.printed,
                gettext("Ruling"): ruling.ruling,
                gettext("Reason"): ruling.reason,
            }
            shown = {label: prose_html(links, text) for label, text in texts.items() if text}
            rulings.append((anchor(ruling.id), ruling.title, about, shown))
        return render("rulings", summary=summary, rulings=rulings)

    def parts() -> list[SearchEntry]:
        return [SearchEntry(anchor(r.id), r.title, words(r.ruling)) for r in game.rulings]

    section, detail = _REFERENCE if game.rulings else "", _ruling_count(game)
    yield GeneratedPage(
        links.here, gettext("Rulings"), body, summary, section, detail, parts, weight=2
    )


def _sheets(facts: Facts, game: Game) -> Iterator[GeneratedPage]:
    pages = [
        GeneratedPage(
            (game.name, "sheet", name),
            s.title,
            partial(sheet_page, facts, s),
            words(s.about),
            _PLAY,
        )
        for name, s in game.sheets.items()
    ]
    yield from pages
    if pages:
        links = facts.links((game.name, "sheet"))
        index = GeneratedPage(
            links.here,
            gettext("Sheets"),
            lambda: roster(facts, links, game.name, seats=True) + _cards(links.here, pages),
        )
        if any(sheet.kept and sheet.playable for sheet in game.sheets.values()):
            summary = gettext(
                "For the game master: several sheets at once, each able to act on another."
            )
            index = index._replace(title=gettext("Side by side"), summary=summary, section=_PLAY)
        yield index


def _formulas(facts: Facts, game: Game) -> Iterator[GeneratedPage]:
    pages = [
        GeneratedPage(
            (game.name, "formulas", name),
            f.title,
            partial(formula_page, facts, f),
            words(f.about),
            weight=3 if f.helper else 1,
        )
        for name, f in game.formulas.items()
        if (game.name, "formulas", name) not in facts.homes
    ]
    if pages:
        summary = gettext("Every rule that can be worked out, each with a calculator.")
        here = (game.name, "formulas")
        index = GeneratedPage(here, gettext("All formulas"), partial(_formula_index, here, pages))
        if game.inheritance:
            index = index._replace(title=gettext("Formulas that differ"))
        detail = ngettext("{count} formula", "{count} formulas", len(pages))
        yield index._replace(summary=summary, section=_REFERENCE, detail=detail)
    yield from pages


def _formula_index(here: Address, pages: list[GeneratedPage]) -> str:
    main, helpers = ([p for p in pages if (p.weight > 1) == h] for h in (False, True))
    if not helpers:
        return _cards(here, main)
    heading = Markup("<h2>{}</h2>").format(gettext("Parts of other formulas"))
    return _cards(here, main) + heading + _cards(here, helpers)


def _cards(here: Address, pages: list[GeneratedPage]) -> Markup:
    return Markup(render("cards", cards=[_card(Links(here), page) for page in pages]))


def _card(links: Links, page: GeneratedPage) -> Card:
    return Card(links.page(page.address), page.title, _teaser(page.summary), page.detail)
