"""The search's index."""

from typing import TypeAlias, TypedDict

from rulewright.runtime import matching

# The numbers that a row is looked up by. Either end may be open.
Span: TypeAlias = tuple[int | None, int | None]

BETWEEN_CELLS = matching.BETWEEN_CELLS
AFTER_TITLE = matching.AFTER_TITLE


class IndexedPage(TypedDict):
    """A page, with the rows, rulings or headings on it. Keys are positions in `names`."""

    href: str
    # Its title; empty for a page outside the games.
    game: str
    title: str
    # Of equal matches, the lower comes first.
    weight: int
    # The page's own is the first.
    names: list[str]
    # Those that do not follow from the name.
    anchors: dict[int, str]
    aliases: dict[int, tuple[str, ...]]
    spans: dict[int, Span]


class SearchIndex(TypedDict):
    """Each key is a file."""

    names: list[IndexedPage]
    # One for each name of each page.
    texts: list[str]
