"""Reads the written pages under docs/."""

from dataclasses import replace
from pathlib import PurePosixPath
from types import MappingProxyType

from rulewright.formulas.translate.readable import readable
from rulewright.model import dialect
from rulewright.model.book import Page, Rulebook
from rulewright.model.prose import Link, Prose
from rulewright.names import slug, suggestion, title_of, windows_fault
from rulewright.problems import BadValueError, Position, Problem, position_in, quoted
from rulewright.problems.codes import Code
from rulewright.read.front_matter import boolean
from rulewright.read.pages import PageParts, as_yaml, page_parts
from rulewright.resolve.catalog import Catalog
from rulewright.views.cells import show_with_unit


def title(path: str, source: str) -> str:
    front, text, _ = parts(source)
    given = front.values.get("title")
    fallback = given if isinstance(given, str) and given else title_of(PurePosixPath(path).stem)
    return dialect.title(text) or fallback


def parts(source: str) -> PageParts:
    """Reading reports front matter that is at fault, but the importer adds pages after that."""
    try:
        return page_parts(source)
    except BadValueError:
        return page_parts(f"---\n---\n{source}")


def chapter_name(path: str, game: str) -> str:
    """The chapter that a page is of `game`, or nothing. A game's index.md opens its overview."""
    page = PurePosixPath(path)
    is_chapter = page.parts[:-1] == (game,) and page.stem.lower() not in ("index", "readme")
    return page.stem if is_chapter else ""


def read_page(path: str, text: str, game: str, catalog: Catalog, problems: list[Problem]) -> Page:
    front, published, in_place = parts(text)
    if fault := next(filter(None, map(windows_fault, PurePosixPath(path).parts)), ""):
        problems.append(Problem(Position(f"docs/{path}"), Code.NAME_COLLISION, fault, "Rename it."))
    try:
        # The links are checked where they stand in the file, and kept where they are published.
        prose = catalog.prose(game, in_place, page=path)
        prose = prose if published == text else catalog.prose(game, published, page=path)
    except BadValueError as error:
        for found in (error, *error.others):
            position = position_in(f"docs/{path}", text, found.offset or 0, found.end)
            problems.append(Problem(position, found.code, found.message, found.hint))
        prose = Prose(published)
    search = front.values.get("search")
    searched = not (isinstance(search, dict) and boolean(search.get("exclude")))
    return Page(path, title(path, text), prose, text, as_yaml(front), searched)


def with_figures(book: Rulebook, problems: list[Problem]) -> Rulebook:
    """The book with each embedded cell's value, rule's words and linked ruling in its pages."""

    def unknown(page: Page, link: Link, code: Code, message: str, hint: str) -> Link:
        offset = page.source.find(page.text.source[link.start : link.end])
        position = position_in(f"docs/{page.path}", page.source, offset)
        problems.append(Problem(position, code, message, hint))
        return link

    def with_ruling(page: Page, link: Link) -> Link:
        name, rulings = link.target.heading, book.games[link.target.game].rulings
        known = {slug(r.title): r for r in reversed(rulings)} | {r.id: r for r in rulings}
        if ruling := known.get(slug(name)):
            target = link.target._replace(heading=ruling.id)
            return link._replace(target=target, label=link.label or ruling.title)
        message = f"there is no ruling {quoted(name)}"
        return unknown(page, link, Code.UNKNOWN_LINK, message, suggestion(slug(name), known))

    def filled(page: Page, link: Link) -> Link:
        target = link.target
        if target.kind == "rulings" and target.heading:
            return with_ruling(page, link)
        if not target.column:
            return link
        if target.kind == "table":
            table = book.tables[target.page]
            column, cell = table.columns[target.column], table.rows[target.row].cells[target.column]
            return link._replace(
                label=show_with_unit(column, cell[target.key] if target.key else cell, book)
            )
        formula = book.formulas[target.page]
        steps = {step.name: step for step in (*formula.steps, formula.result) if step}
        if target.column in steps:
            words = readable(book, steps[target.column].value)
            return link._replace(label=words, target=target._replace(column=""))
        message = f"{formula.name} has no step {quoted(target.column)}"
        return unknown(page, link, Code.UNKNOWN_NAME, message, suggestion(target.column, steps))

    pages = {
        path: replace(
            page,
            text=page.text._replace(links=tuple(filled(page, link) for link in page.text.links)),
        )
        for path, page in book.pages.items()
    }
    games = {
        name: replace(
            game, chapters=MappingProxyType({n: pages[c.path] for n, c in game.chapters.items()})
        )
        for name, game in book.games.items()
    }
    return replace(book, pages=MappingProxyType(pages), games=MappingProxyType(games))
