"""The site, as Markdown shells for a site builder and the HTML that fills them afterwards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulewright.emit import Download, Files, Makers
from rulewright.emit.site import languages, navigation, pages, shells
from rulewright.emit.site.assets import asset_files
from rulewright.emit.site.catalog import catalog_files, with_catalog
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.modules import modules
from rulewright.emit.site.search import index_files
from rulewright.emit.site.settings import Settings, default_settings
from rulewright.emit.site.table_pages import TablePages
from rulewright.emit.site.versions import NO_HASH, content_hash, hashed_path, with_paths
from rulewright.model.book import Rulebook
from rulewright.views.secrets import with_marks


class Site(NamedTuple):
    # Every page, the written ones included.
    shells: list[shells.Shell]
    # The navigation within each top folder; see `navigation.arrange`.
    menus: navigation.Menus
    settings: Settings
    assets: Files
    # The files under docs/ that are published as they are.
    attachments: Sequence[str]
    # The hash in the address of the search index; see `versions`.
    search: str
    secret_pages: frozenset[str]
    # In a further language: its folder in the project's site, and the texts of mkdocs.yml.
    folder: str
    words: dict[str, str]


class Outline(NamedTuple):
    """A site of which no page's HTML has been made yet, and no address has a hash."""

    site: Site
    formulas: Makers
    search_index: Callable[[], Files]


def outline(book: Rulebook, downloads: Sequence[Download] = ()) -> Outline:
    book = with_marks(book)
    facts = Facts(book, downloads)
    generated = pages.generate(facts, TablePages(facts))
    made = shells.make(facts, generated)
    site = Site(
        list(made.values()),
        navigation.menus(book, generated, made),
        languages.with_styles(book, with_catalog(default_settings(book))),
        asset_files(translated=bool(book.languages)) | catalog_files(),
        book.attachments,
        NO_HASH,
        book.secret_pages,
        languages.folder(book),
        languages.site_words(book),
    )
    return Outline(site, modules(book), lambda: index_files(shells.search_pages(book, generated)))


def emit(book: Rulebook, downloads: Sequence[Download] = ()) -> Site:
    return completed(outline(book, downloads))


def completed(drafted: Outline) -> Site:
    site, makers, search_index = drafted
    formulas, index = {path: make() for path, make in makers.items()}, search_index()
    moved = {path: hashed_path(path, content_hash(data)) for path, data in formulas.items()}
    search = content_hash(*index.values())
    return site._replace(
        shells=[
            s._replace(fragments=[with_paths(f, moved) for f in s.fragments]) for s in site.shells
        ],
        assets=site.assets
        | {moved[path]: data for path, data in formulas.items()}
        | {hashed_path(path, search): data for path, data in index.items()},
        search=search,
    )
