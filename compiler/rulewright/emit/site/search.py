"""Search entries for single rows, and adding them to the site builder's index."""

import json
from html import escape
from typing import NotRequired, TypedDict


class SearchEntry(TypedDict):
    """The theme shows `title` and `text` as HTML."""

    location: str
    title: str
    text: str
    # Below 1, it ranks behind rows and pages that match as well.
    boost: NotRequired[float]


def entry(location: str, title: str, html: str) -> SearchEntry:
    return {"location": location, "title": escape(title, quote=False), "text": html}


def merge(index: bytes, entries: list[SearchEntry]) -> bytes:
    merged = json.loads(index)
    merged["docs"] += entries
    return json.dumps(merged, separators=(",", ":")).encode()
