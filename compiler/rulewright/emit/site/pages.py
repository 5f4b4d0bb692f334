"""The generated pages. To add a kind of page, write a function and list it in `_KINDS`."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from rulewright.emit.site.addresses import Address, Links, anchor
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.markup import counted, link, prose_html, render
from rulewright.emit.site.search import Entry, entry
from rulewright.emit.site.settings import site_title
from rulewright.emit.site.tables import embedded_table, table_page
from rulewright.model import Game, Prose, Target
from rulewright.prose import plain_text
from rulewright.views.references import describe

_LONGEST_TEASER = 110


class Page(NamedTuple):
    address: Address
    title: str
    body: str
    # Plain text, for the search and for the page's card on its game's overview.
    summary: str = ""
    # The heading that the navigation and the overview list it under; with none, neither does.
    section: str = ""
    # A few words on its card.
    detail: str = ""
    # Search entries for its parts, each located by "#anchor".
    parts: Sequence[Entry] = ()


class Card(NamedTuple):
    href: str
    title: str
    teaser: str
    detail: str


def generate(facts: Facts) -> list[Page]:
    pages = [_home(facts)]
    for game in facts.book.games.values():
        own = [page for kind in _KINDS for page in kind(facts, game)]
        pages += [_overview(facts, game, own), *own]
    return pages


def embed(facts: Facts, links: Links, target: Target) -> str:
    """What `![[target]]` becomes."""
    if target.kind == "table":
        return embedded_table(facts, links, target)
    return f"<p>{link(links, target, describe(facts.book, target))}</p>"


def words(text: Prose | None) -> str:
    return plain_text(text) if text else ""


def _teaser(text: str) -> str:
    sentence, stop, _ = text.partition(". ")
    if len(sentence) <= _LONGEST_TEASER:
        return sentence + stop.strip()
    return (sentence[:_LONGEST_TEASER].rpartition(" ")[0] or sentence[:_LONGEST_TEASER]) + "…"


def _home(facts: Facts) -> Page:
    links, cards = Links(()), []
    for game in facts.book.games.values():
        kinds = {
            "chapter": game.chapters,
            "table": game.tables,
            "formula": game.formulas,
            "ruling": game.rulings,
        }
        detail = " · ".join(counted(len(some), noun) for noun, some in kinds.items() if some)
        cards.append(Card(links.page((game.name,)), game.title, words(game.about), detail))
    return Page((), site_title(facts.book), render("cards", cards=cards, large=True))


def _overview(facts: Facts, game: Game, pages: list[Page]) -> Page:
    links = Links((game.name,))
    sections: dict[str, list[Card]] = {}
    for page in pages:
        if page.section:
            card = Card(links.page(page.address), page.title, _teaser(page.summary), page.detail)
            sections.setdefault(page.section, []).append(card)
    downloads: dict[str, list[tuple[str, str]]] = {}
    for download in facts.downloads:
        if download.game == game.name:
            paper = (links.file(f"print/{download.path}"), download.paper.capitalize())
            downloads.setdefault(download.label, []).append(paper)
    body = render(
        "overview",
        credit=game.credit,
        about=prose_html(links, game.about),
        chapters=[
            (links.page((game.name, name)), words(Prose(chapter.title)))
            for name, chapter in game.chapters.items()
        ],
        sections=sections,
        downloads=downloads,
    )
    return Page((game.name,), game.title, body, f"{words(game.about)} {game.credit}".strip())


def _tables(facts: Facts, game: Game) -> Iterator[Page]:
    for table in game.tables.values():
        body, rows = table_page(facts, table)
        detail = counted(len(table.rows), "row") + (f" · {table.dice}" if table.dice else "")
        address = (game.name, table.name)
        yield Page(address, table.title, body, words(table.about), "Tables", detail, rows)


def _rulings(facts: Facts, game: Game) -> Iterator[Page]:
    links, rulings, parts = Links((game.name, "rulings")), [], []
    for ruling in game.rulings:
        about = [Markup(link(links, place, describe(facts.book, place))) for place in ruling.about]
        texts = {"Printed": ruling.printed, "Ruling": ruling.ruling, "Reason": ruling.reason}
        shown = {label: prose_html(links, text) for label, text in texts.items() if text}
        rulings.append((anchor(ruling.id), ruling.title, about, shown))
        teaser = str(Markup.escape(words(ruling.ruling)))
        parts.append(entry(f"#{anchor(ruling.id)}", ruling.title, teaser) | {"boost": 0.3})
    summary = "Where the source is unclear or at odds with itself: what was decided, and why."
    body = render("rulings", summary=summary, rulings=rulings)
    section, detail = "Notes" if rulings else "", counted(len(rulings), "ruling")
    yield Page(links.here, "Rulings", body, summary, section, detail, parts)


_KINDS: tuple[Callable[[Facts, Game], Iterator[Page]], ...] = (_tables, _rulings)
