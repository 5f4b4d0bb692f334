"""The Markdown that the site builder gets: written pages, and markers where our HTML will go.

A shell holds no cell, so most edits to the tables change nothing that the builder sees.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from html import escape
from typing import Any, NamedTuple

from rulewright.emit.site.addresses import TOP, Address, Links, url, written_address
from rulewright.emit.site.edition import edition_notice
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.languages import menu as language_menu
from rulewright.emit.site.markup import link_around
from rulewright.emit.site.pages import GeneratedPage, embed
from rulewright.emit.site.search import SearchPage, sections
from rulewright.emit.site.settings import ASSETS
from rulewright.model import markdown
from rulewright.model.book import Page, Rulebook
from rulewright.model.prose import Link
from rulewright.payloads.tables import Spelling
from rulewright.runtime.dice import Dice
from rulewright.runtime.language import respelled

# A minifying plugin may have taken the quotes away.
_MARKER = re.compile(r'<div data-rulewright="?([0-9]+)"?></div>')
_HEADING = re.compile(r"^#{1,6} (.*)", re.MULTILINE)
_DIE = re.compile(r"[dD][0-9%{F]")


class _Fragments(Sequence[str]):
    """The HTML for a page's markers. Each is made when it is first read."""

    def __init__(self) -> None:
        self._makers: list[Callable[[], str]] = []

    def marker(self, make: Callable[[], str]) -> str:
        self._makers.append(cache(make))
        return f'<div data-rulewright="{len(self._makers) - 1}"></div>'

    def __getitem__(self, number: Any) -> Any:
        return str(self._makers[number]())

    def __iter__(self) -> Iterator[str]:
        return (str(make()) for make in self._makers)

    def __len__(self) -> int:
        return len(self._makers)


class Shell(NamedTuple):
    # Within docs/.
    path: str
    address: Address
    markdown: str
    fragments: Sequence[str]
    # Whether the author wrote a file at this path.
    written: bool
    front_matter: str = ""

    @property
    def built_path(self) -> str:
        return "/".join((*self.address, "index.html"))

    def fill(self, text: str) -> str:
        """The shell's Markdown, or the HTML made from it, with each marker replaced."""
        known = {str(number): fragment for number, fragment in enumerate(self.fragments)}
        return _MARKER.sub(lambda marker: known.get(marker[1], marker[0]), text)


def make(facts: Facts, generated: list[GeneratedPage]) -> dict[Address, Shell]:
    """A written page at a generated page's address opens that page."""
    shells: dict[Address, Shell] = {}
    # In this order an index.md wins over a README.md beside it, as it does in MkDocs.
    for written in facts.book.pages.values():
        shell = _written(facts, written)
        shells[shell.address] = shell
    for page in generated:
        shell = shells.get(page.address) or _empty(page)
        shells[page.address] = _ending_in(shell, partial(_with_scripts, page.address, page.body))
    for address, shell in shells.items() if facts.book.audience == "gm" else ():
        is_secret = shell.written and facts.book.pages[shell.path].secret
        shells[address] = _ending_in(shell, partial(edition_notice, is_secret_page=is_secret))
    for address, shell in shells.items() if facts.book.languages else ():
        shells[address] = _ending_in(shell, partial(language_menu, facts.book, address))
    return {address: _with_spellings(facts.book, shell) for address, shell in shells.items()}


def _with_spellings(book: Rulebook, shell: Shell) -> Shell:
    """Tell mentions.ts which dice the page's game writes in its own way."""
    game = book.games.get(shell.address[0]) if shell.address else None
    if not (game and game.dice):
        return shell
    pairs: list[Spelling] = [
        (Dice(text).tree.identity, str(means) if means else None)
        for text, means in game.dice.items()
    ]
    note = f'<div hidden data-spellings="{escape(json.dumps(pairs))}"></div>'
    return _ending_in(shell, lambda: note)


def search_pages(book: Rulebook, generated: list[GeneratedPage]) -> Iterator[SearchPage]:
    """A written page at a generated page's address is found as part of that one."""
    written = {written_address(page.path): page for page in book.pages.values()}
    made = {page.address: page for page in generated}
    for address in made | written:
        page, own = made.get(address), written.get(address)
        opening, *parts = sections(own) if own and own.searched else [None]
        if not (page or opening):
            continue
        game = book.games.get(address[0]) if address else None
        yield SearchPage(
            url(address),
            game.title if game else "",
            page.title if page else written[address].title,
            " ".join(filter(None, (opening and opening.text, page and page.summary))),
            [*filter(None, parts), *(page.parts() if page else ())],
            page.weight if page else 0,
        )


def title_html(title: str) -> str:
    """The theme writes titles out unescaped, and YAML refuses control characters."""
    return _printable(escape(" ".join(title.split())))


def _printable(html: str) -> str:
    return "".join(c if c.isprintable() else f"&#{ord(c)};" for c in html)


def _with_scripts(here: Address, make: Callable[[], str]) -> str:
    """A table names the scripts that it needs, in the order in which they must run."""
    links, html = Links(here), make()
    if '<figure class="rw-table' not in html:
        return html
    # The dice in a long table's text must be found before its rows are put into pages.
    names = (
        ["mentions", "tables"]
        if " data-paged" in html and _DIE.search(respelled("typed_dice", html))
        else ["tables"]
    )
    files = (links.file(f"{ASSETS}/{name}.js") for name in names)
    return str(html) + "".join(f'<script type="module" src="{file}"></script>' for file in files)


def _ending_in(shell: Shell, make: Callable[[], str]) -> Shell:
    assert isinstance(shell.fragments, _Fragments)
    return shell._replace(markdown=f"{shell.markdown}\n\n{shell.fragments.marker(make)}\n")


def _empty(page: GeneratedPage) -> Shell:
    is_index = len(page.address) < 2 or page.address[-1] in ("index", "README")
    path = "/".join((*page.address, "index") if is_index else page.address) + ".md"
    text = (
        f"---\ntitle: {json.dumps(title_html(page.title), ensure_ascii=False)}\n"
        f"hide: [toc]\n---\n\n"
        f"# {_printable(markdown.escape(page.title))} {{#{TOP}}}"
    )
    return Shell(path, page.address, text, _Fragments(), written=False)


def _written(facts: Facts, page: Page) -> Shell:
    links, source = facts.links(written_address(page.path)), page.text.source
    fragments = _Fragments()
    last_embed = 0

    def replace(link: Link) -> str:
        nonlocal last_embed
        if not link.embed:
            return link_around(links, link.target, markdown.escape(link.label))
        indent = source[source.rfind("\n", 0, link.start) + 1 : link.start]
        above, last_embed = _HEADING.findall(source, last_embed, link.start), link.end
        heading = above[-1].strip("*_ \r") if above else ""
        html = partial(embed, facts, links, link.target, heading)
        return f"\n{indent}{fragments.marker(partial(_with_scripts, links.here, html))}\n"

    text = markdown.substitute(page.text, replace)
    return Shell(page.path, links.here, text, fragments, True, page.front_matter)
