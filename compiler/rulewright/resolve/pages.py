"""Reads the written pages under docs/."""

import re
from pathlib import PurePosixPath

from rulewright.model import Page, Prose
from rulewright.names import title_of
from rulewright.problems import BadValueError, Problem, position_in
from rulewright.resolve.catalog import Catalog

_HEADING = re.compile(r"^# +(.*)", re.MULTILINE)


def title(path: str, text: str) -> str:
    heading = _HEADING.search(text)
    return heading[1].strip().rstrip("#").strip() if heading else title_of(PurePosixPath(path).stem)


def chapter_name(path: str, game: str) -> str:
    """The chapter that a page is of `game`, or nothing. A game's index.md opens its overview."""
    page = PurePosixPath(path)
    is_chapter = page.parts[:-1] == (game,) and page.stem.lower() not in ("index", "readme")
    return page.stem if is_chapter else ""


def read_page(path: str, text: str, game: str, catalog: Catalog, problems: list[Problem]) -> Page:
    try:
        prose = catalog.prose(game, text, embeds=True)
    except BadValueError as error:
        for fault in (error, *error.others):
            position = position_in(f"docs/{path}", text, fault.offset or 0)
            problems.append(Problem(position, fault.code, fault.message, fault.hint))
        prose = Prose(text)
    return Page(path, title(path, text), prose)
