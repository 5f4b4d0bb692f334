"""Reads the written pages under docs/."""

from pathlib import PurePosixPath

from rulewright.model import dialect
from rulewright.model.book import Page
from rulewright.model.prose import Prose
from rulewright.names import title_of, windows_fault
from rulewright.problems import BadValueError, Position, Problem, position_in
from rulewright.problems.codes import Code
from rulewright.resolve.catalog import Catalog


def title(path: str, text: str) -> str:
    return dialect.title(dialect.without_comments(text)) or title_of(PurePosixPath(path).stem)


def chapter_name(path: str, game: str) -> str:
    """The chapter that a page is of `game`, or nothing. A game's index.md opens its overview."""
    page = PurePosixPath(path)
    is_chapter = page.parts[:-1] == (game,) and page.stem.lower() not in ("index", "readme")
    return page.stem if is_chapter else ""


def read_page(path: str, text: str, game: str, catalog: Catalog, problems: list[Problem]) -> Page:
    published = dialect.without_comments(text)
    if fault := next(filter(None, map(windows_fault, PurePosixPath(path).parts)), ""):
        problems.append(Problem(Position(f"docs/{path}"), Code.NAME_COLLISION, fault, "Rename it."))
    try:
        # The links are checked where they stand in the file, and kept where they are published.
        prose = catalog.prose(game, dialect.without_comments(text, keep_offsets=True), embeds=True)
        prose = prose if published == text else catalog.prose(game, published, embeds=True)
    except BadValueError as error:
        for found in (error, *error.others):
            position = position_in(f"docs/{path}", text, found.offset or 0)
            problems.append(Problem(position, found.code, found.message, found.hint))
        prose = Prose(published)
    return Page(path, title(path, text), prose, text)
