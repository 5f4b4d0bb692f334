"""Markdown with its links resolved."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.model.keys import Target


class Link(NamedTuple):
    """The `[[link]]` or `![[embed]]` at `source[start:end]`. Its label is plain text."""

    start: int
    end: int
    target: Target
    label: str
    embed: bool


class Prose(NamedTuple):
    """Markdown as typed, with its links resolved."""

    source: str
    links: tuple[Link, ...] = ()
