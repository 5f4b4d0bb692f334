"""Markdown with its links resolved."""

from __future__ import annotations

import re
from posixpath import join, normpath
from typing import NamedTuple
from urllib.parse import unquote

from rulewright.model.keys import Key, Target


class Link(NamedTuple):
    """The `[[link]]` or `![[embed]]` at `source[start:end]`. Its label is plain text.

    One that stands for a cell's value or a rule has that as its label, and is no `embed`.
    """

    start: int
    end: int
    target: Target
    label: str
    embed: bool
    # Whether print adds the page that it leads to.
    cited: bool = False


# Words, or what fills a hole: ("dice", notation), ("table", key), ("table", key, column),
# ("rule", key), ("rule", key, "row") if it reads its own row, or ("cell", column) for a text there.
Part = str | tuple[str, ...]


class Hole(NamedTuple):
    """The `{hole}` of a phrase at `source[start:end]`. Its label is what a book would print."""

    label: str
    part: Part
    target: Target | None = None
    start: int = 0
    end: int = 0
    # For an expression: the tables whose text it is sure to use.
    needs: tuple[Key, ...] = ()

    @property
    def is_rule(self) -> bool:
        return not isinstance(self.part, str) and self.part[0] == "rule"

    @property
    def reads_row(self) -> bool:
        return self.part[0] == "cell" or (self.is_rule and len(self.part) > 2)


class Prose(NamedTuple):
    """Markdown as typed, with its links resolved."""

    source: str
    links: tuple[Link, ...] = ()
    # The folder within docs/ that its pictures' paths start from, if it has any pictures.
    folder: str = ""
    holes: tuple[Hole, ...] = ()
    # For a translated cell that some rule tests: the text that formulas get.
    original: str = ""


def picture_path(folder: str, source: str) -> str:
    """Where within docs/ a picture is. Empty for one that is named by a URL or from the root."""
    if re.match(r"/|[A-Za-z][A-Za-z0-9+.-]*:", source):
        return ""
    return normpath(join(folder, unquote(re.split("[?#]", source)[0])))
