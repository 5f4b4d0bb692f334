"""The site, as Markdown shells for a site builder and the HTML that fills them afterwards."""

import re
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from rulewright.emit import Download, Files
from rulewright.emit.site import navigation, pages, shells
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.modules import modules
from rulewright.emit.site.reuse import TablePages
from rulewright.emit.site.search import index_files
from rulewright.emit.site.settings import ASSETS, Settings, default_settings
from rulewright.model.book import Rulebook

# A comment on lines of its own. Types and notes are a fifth of what a phone would download.
_COMMENT = re.compile(rb"^ *(?:/\*\*(?:[^*]|\*(?!/))*\*/\r?|// .*)\n", re.MULTILINE)


class Site(NamedTuple):
    # Every page, the written ones included.
    shells: list[shells.Shell]
    # The navigation within each top folder; see `navigation.arrange`.
    menus: navigation.Menus
    settings: Settings
    assets: Files
    # The files under docs/ that are published as they are.
    attachments: Sequence[str]
    reusable: Files
    # The hash in the address of the search index; see `versions`.
    search: str = ""


def emit(book: Rulebook, downloads: Sequence[Download] = (), earlier: Files | None = None) -> Site:
    """`earlier` is what an earlier build's site has as `reusable`."""
    facts = Facts(book, downloads)
    tables = TablePages(facts, earlier or {})
    generated = pages.generate(facts, tables)
    made = shells.make(facts, generated)
    return Site(
        list(made.values()),
        navigation.menus(book, generated, made),
        default_settings(book),
        assets() | modules(book) | index_files(shells.search_pages(book, generated)),
        book.attachments,
        tables.kept,
    )


def assets() -> Files:
    """Our scripts and styles, with the runtime's JavaScript twin in a folder beside them."""
    folders = {
        ASSETS: files(__name__) / "static",
        f"{ASSETS}/runtime": files("rulewright.runtime"),
    }
    return {
        f"{place}/{file.name}": _COMMENT.sub(b"", file.read_bytes())
        for place, folder in folders.items()
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith((".js", ".css", ".svg", ".png"))
    }
