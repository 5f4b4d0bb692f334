"""The search's index, which finder.ts reads. Names come in a file of their own, so that the first
results need not wait for the text."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from html import unescape
from typing import NamedTuple

from rulewright.emit import Files
from rulewright.model import markdown
from rulewright.model.book import Page
from rulewright.model.code import outside_code
from rulewright.model.dialect import without_hidden
from rulewright.model.footnotes import MARK
from rulewright.model.rolls import Span
from rulewright.payloads.search import SearchIndex

INDEX_PATHS = ("assets/search/names.json", "assets/search/texts.json")
_HEADING = r"^ {0,3}(?P<level>#{1,6})[ \t]+(?P<title>[^\n]+)"
_OWN_ID = re.compile(r"\{:?[^{}]*#([^\s{}]+)[^{}]*\}\s*$")
# Parsing every page at every edit would take longer than the rest of the build.
_MARKUP = re.compile(
    r"<(script|style)\b.*?</\1>|</?[A-Za-z][^<>]*>|^[ >]*\\(?:page|column)[ \t]*$"
    r"|^[ >]*\[(?!\^)[^\[\]]+\]: *\S+(?: +[\"'(][^\n]*)?$"
    r"|\]\([^()\n]*\)|^[ \t]*(?:```|~~~|!!!).*?$|[|]|-{3,}|\^\[",
    re.DOTALL | re.MULTILINE,
)
_MARKS = re.compile(rf"{MARK}|!?\[|[\]`\\]|(?<![\w)])[*_]+|[*_]+(?![\w(])")


class SearchEntry(NamedTuple):
    """A row, a ruling or a section of a page. Its texts are plain."""

    anchor: str
    name: str
    text: str
    aliases: tuple[str, ...] = ()
    span: Span | None = None


class SearchPage(NamedTuple):
    href: str
    # The title of its game, if it is in one.
    game: str
    title: str
    text: str
    parts: Sequence[SearchEntry] = ()
    # Of equal matches, the lower comes first.
    weight: int = 0


def index_files(pages: Iterable[SearchPage]) -> Files:
    index = SearchIndex(names=[], texts=[])
    for page in pages:
        parts = list(enumerate(page.parts, 1))
        index["texts"] += [page.text, *(part.text for part in page.parts)]
        index["names"].append(
            {
                "href": page.href,
                "game": page.game,
                "title": page.title,
                "weight": page.weight,
                "names": [page.title, *(part.name for part in page.parts)],
                "anchors": {n: part.anchor for n, part in parts if not _is_usual(part)},
                "aliases": {n: part.aliases for n, part in parts if part.aliases},
                "spans": {n: part.span for n, part in parts if part.span},
            }
        )
    return {
        path: json.dumps(data, separators=(",", ":")).encode()
        for path, data in zip(INDEX_PATHS, index.values(), strict=True)
    }


def _is_usual(part: SearchEntry) -> bool:
    """Whether finder.ts can make its anchor from its name."""
    return part.name.isascii() and part.anchor == part.name.lower().replace(" ", "-")


def sections(page: Page) -> Iterator[SearchEntry]:
    """What a written page opens with, which has no anchor, and then what is under each heading."""
    text = markdown.substitute(
        page.text, lambda link: "" if link.embed else markdown.escape(link.label)
    )
    text = without_hidden(text)
    anchor, title, start, taken = "", "", 0, {""}
    for heading in outside_code(_HEADING, text):
        own = _OWN_ID.search(heading["title"])
        name = _words(_OWN_ID.sub("", heading["title"]).rstrip("# "))
        slug = own[1] if own else _free_slug(name, taken)
        taken.add(slug)
        if heading["level"] == "#" and len(taken) == 2 and not text[: heading.start()].strip():
            start = heading.end()
            continue
        yield SearchEntry(anchor, title, _words(text[start : heading.start()]))
        anchor, title, start = slug, name, heading.end()
    yield SearchEntry(anchor, title, _words(text[start:]))


def _free_slug(title: str, taken: set[str]) -> str:
    """The id that Python-Markdown gives a heading."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    slug = re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", plain).strip().lower())
    numbered = (f"{slug}_{n}" if n else slug for n in range(len(taken) + 1))
    return next(candidate for candidate in numbered if candidate not in taken)


def _words(source: str) -> str:
    return " ".join(unescape(_MARKS.sub("", _MARKUP.sub(" ", source))).split())
