"""Markdown with its links resolved."""

from __future__ import annotations

import re
from posixpath import join, normpath
from typing import NamedTuple
from urllib.parse import unquote

from rulewright.model.keys import Target


class Link(NamedTuple):
    """The `[[link]]` or `![[embed]]` at `source[start:end]`. Its label is plain text.

    One that stands for a cell's value or a rule has that as its label, and is no `embed`.
    """

    start: int
    end: int
    target: Target
    label: str
    embed: bool


class Prose(NamedTuple):
    """Markdown as typed, with its links resolved."""

    source: str
    links: tuple[Link, ...] = ()
    # The folder within docs/ that its pictures' paths start from, if it has any pictures.
    folder: str = ""


def picture_path(folder: str, source: str) -> str:
    """Where within docs/ a picture is. Empty for one that is named by a URL or from the root."""
    if re.match(r"/|[A-Za-z][A-Za-z0-9+.-]*:", source):
        return ""
    return normpath(join(folder, unquote(re.split("[?#]", source)[0])))
