"""A game's written chapters. They are the site's Markdown, which has more to it than CommonMark."""

import re
from collections.abc import Callable
from itertools import zip_longest
from textwrap import dedent, indent

from rulewright.emit.print.cells import Content, Head, Line
from rulewright.emit.print.markdown import blocks, inline
from rulewright.emit.print.tables import Measured
from rulewright.emit.print.text import Block, Places, Text, plain
from rulewright.model import Link, Page, Prose
from rulewright.prose import substitute

_FENCE = r"^ *(?P<run>```|~~~)(?s:.*?)(?:^ *(?P=run).*|\Z)"
_EXTRAS = re.compile(
    rf"(?P<code>{_FENCE}|`[^`\n]*`)"
    r"|(?P<unseen>\A---\n(?s:.*?)\n---\n|<!--(?s:.*?)(?:-->|\Z)|\{(?:: ?| ?[#.])[^{}\n]*\})"
    r"|(?P<tag></?(?:a|b|i|u|p|em|br|div|img|kbd|sub|sup|span|strong|small)(?: [^<>]*)?/?>)"
    r"|^(?:!!!|\?\?\?\+?|===) (?P<kind>[\w -]*)(?:\"(?P<title>.*)\")?\n(?P<body>(?:\n*    .*)*)"
    r"|(?P<footnote>\[\^)",
    re.MULTILINE,
)
_TABLE = re.compile(
    rf"{_FENCE}|^(?P<head>.+)\n(?=.*\|)(?=.*-)(?P<rule>[ |:-]+)$(?P<rows>(?:\n.*\|.*)*)",
    re.MULTILINE,
)
_BAR = re.compile(r"(?<!\\)\|")


def chapter_blocks(
    page: Page,
    places: Places,
    embed: Callable[[Link], list[Block]],
    set_table: Callable[[Measured], list[Block]],
) -> tuple[Text, list[Block]]:
    """The chapter's title, and what follows it."""
    # While the text is rewritten, a NUL on each side of its number stands for each link.
    numbers = {link: number for number, link in enumerate(page.text.links)}
    typed = page.text._replace(source=page.text.source.replace("\0", " "))
    source = _EXTRAS.sub(_as_commonmark, substitute(typed, lambda link: f"\0{numbers[link]}\0"))

    def prose(text: str) -> Prose:
        links, at = [], 0
        for place, piece in enumerate(text.split("\0")):
            if place % 2:
                link = page.text.links[int(piece)]
                links.append(link._replace(start=at - 1, end=at + len(piece) + 1))
            at += len(piece) + 1
        return Prose(text, tuple(links))

    found: list[Block] = []
    at = 0
    for match in _TABLE.finditer(source):
        if match["head"]:
            found += blocks(prose(source[at : match.start()] + "\n"), places, embed)
            rows = [match["head"], *match["rows"].split("\n")[1:]]
            texts = ([inline(prose(cell), places) for cell in _cells(row)] for row in rows)
            head, *body = map(list, zip(*zip_longest(*texts, fillvalue=[]), strict=True))
            sides = [_side(rule) for rule in _cells(match["rule"])] + ["left"] * len(head)
            content = Content(list(map(Head, head, sides)), [Line(row) for row in body], 0, [])
            found += set_table(Measured(content))
            at = match.end()
    found += blocks(prose(source[at:] + "\n"), places, embed)
    titled = found and found[0]["kind"] == "subheading" and found[0]["level"] == 1
    return ([plain(found[0]["text"]).strip()], found[1:]) if titled else ([page.title], found)


def _as_commonmark(match: re.Match[str]) -> str:
    """An admonition becomes a quotation, and what only a browser would act on is dropped."""
    if match["code"]:
        return match[0]
    if match["footnote"]:
        return "\\[^"
    if match["kind"] is None:
        return " " if match[0].startswith("<br") else ""
    title = (match["title"] or match["kind"].capitalize()).strip()
    return indent(f"**{title}**\n\n{dedent(match['body'])}", "> ", lambda _: True) + "\n"


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in _BAR.split(row.strip().removeprefix("|").removesuffix("|"))]


def _side(rule: str) -> str:
    return "left" if not rule.endswith(":") else "center" if rule.startswith(":") else "right"
