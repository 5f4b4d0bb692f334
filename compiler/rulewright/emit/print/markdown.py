"""Markdown as a flat list of blocks, so that no depth of nesting can trouble the typesetter."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from rulewright.emit.print.measure import LONG_WORD
from rulewright.emit.print.text import Block, Places, Text, joined, plain, styled, web_address
from rulewright.model.markdown import is_plain, tokens
from rulewright.model.prose import Link, Prose

if TYPE_CHECKING:
    from markdown_it.token import Token

_DEEPEST_INDENT = 4
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_EMPHASIS = re.compile(r"<(/?)(b|strong|i|em)\b", re.IGNORECASE)


def paragraph(text: Text, **style: object) -> Block:
    return {"kind": "paragraph", "text": text} | style


def blocks(prose: Prose | None, places: Places) -> list[Block]:
    if prose is None:
        return []
    return [paragraph([prose.source])] if is_plain(prose) else token_blocks(tokens(prose), places)


def token_blocks(
    parsed: list[Token],
    places: Places,
    embed: Callable[[Link], list[Block]] | None = None,
    table: Callable[[list[list[Text]], list[str]], list[Block]] | None = None,
) -> list[Block]:
    """`embed` sets an `![[embed]]`, and `table` sets rows of cells with each column's alignment.

    Without `table` the text is in a tight place, where tables become lines and pictures words.
    """
    rows: list[list[Text]] = []
    aligns: list[str] = []
    found: list[Block] = []
    # For each open list, the next number, or None for bullets.
    lists: list[int | None] = []
    marker, quotes, level = "", 0, 0
    for before, token in zip([None, *parsed], parsed, strict=False):
        text: Text = []
        match token.type:
            case "bullet_list_open":
                lists.append(None)
            case "ordered_list_open":
                lists.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                lists.pop()
            case "list_item_open":
                marker = "•" if lists[-1] is None else f"{lists[-1]}."
                lists[-1] = None if lists[-1] is None else lists[-1] + 1
            case "blockquote_open" | "blockquote_close" | "admonition_open" | "admonition_close":
                quotes += token.nesting
            case "heading_open" | "heading_close":
                level = int(token.tag[1]) if token.nesting > 0 else 0
            case "hr":
                found.append({"kind": "rule", "text": []})
            case "fence" | "code_block":
                text = [styled(token.content.rstrip("\n"), code=True)]
            case "html_block":
                text = list(filter(None, [_html_words(token.content)]))
            case "tr_open":
                rows.append([])
            case "th_open":
                aligns.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            case "table_close" if table:
                found += table(rows, aligns)
                rows, aligns = [], []
            case "table_close":
                found += [paragraph(joined(cells, " · ")) for cells in rows]
                rows, aligns = [], []
            case "inline" if rows:
                rows[-1].append(runs(token, places))
            case "inline" if before and before.type == "admonition_title_open":
                text = [styled(plain(runs(token, places)), bold=True)]
            case "inline" if embed and (embeds := _embeds(token)):
                found += [block for link in embeds for block in embed(link)]
            case "inline" if table:
                pictures = [child for child in token.children or () if _is_printable(child)]
                token.children = [c for c in token.children or () if c not in pictures]
                found += [picture(child.meta["picture"], child.content) for child in pictures]
                text = runs(token, places) if plain(runs(token, places)).strip() else []
            case "inline":
                text = runs(token, places)
        if text and level:
            found.append({"kind": "subheading", "text": text, "level": level})
        elif text and quotes and not lists and found and found[-1].get("quote"):
            found[-1]["text"] += ["\n", *text]
        elif text:
            depth = min(len(lists), _DEEPEST_INDENT)
            found.append(paragraph(text, depth=depth, marker=marker, quote=quotes > 0))
            marker = ""
    return found


def picture(path: str, description: str) -> Block:
    """`path` is within docs/. The press gives Typst each file that a "picture" key names."""
    return {"kind": "picture", "picture": path, "description": description, "text": []}


def _is_printable(token: Token) -> bool:
    return str(token.meta.get("picture", "")).lower().endswith(_PICTURES)


def inline(prose: Prose | None, places: Places) -> Text:
    """The same as one text, with a line for each block."""
    return joined(
        (
            [block["marker"] + " ", *block["text"]] if block.get("marker") else block["text"]
            for block in blocks(prose, places)
        ),
        "\n",
    )


def _embeds(token: Token) -> list[Link]:
    links: list[Link] = []
    inside = 0
    for child in token.children or ():
        inside += child.nesting
        if child.type == "link_open" and "link" in child.meta and child.meta["link"].embed:
            links.append(child.meta["link"])
        elif child.nesting > 0 or (not inside and child.content.strip()):
            return []
    return links


def runs(token: Token, places: Places) -> Text:
    text: Text = []
    open_tags = Counter[str]()
    to = url = ""
    unbroken, cited = 0, False
    for child in token.children or ():
        if child.nesting:
            open_tags[child.tag] += child.nesting
            if child.tag == "a":
                # The typesetter puts the number in.
                text += [styled(" (page 00)", to=to, page=True)] * bool(cited and to)
                cited = "link" in child.meta and child.meta["link"].cited
                to = places.label(child.meta["link"].target) if "link" in child.meta else ""
                url = web_address(str(child.attrs.get("href", "")))
        elif child.type == "html_inline":
            text += ["\n"] * child.content.lower().startswith("<br")
            if tag := _EMPHASIS.match(child.content):
                open_tags["strong" if tag[2].lower() in ("b", "strong") else "em"] += (
                    -1 if tag[1] else 1
                )
        elif child.type.endswith("break"):
            text.append("\n" if child.type == "hardbreak" else " ")
            unbroken = 0
        elif child.content:
            # A word made of many small runs needs places to break, as any long word does.
            if unbroken >= LONG_WORD // 2 and child.content[0].isalnum():
                text.append("\u200b")
                unbroken = 0
            _, space, tail = child.content.rpartition(" ")
            unbroken = len(tail) + (0 if space else unbroken)
            # Where there is no room for a picture, it leaves its description.
            italic = open_tags["em"] > 0 or child.type == "image"
            bold, code = open_tags["strong"] > 0, child.type == "code_inline"
            text.append(styled(child.content, bold=bold, italic=italic, code=code, to=to, url=url))
    return text


class _HtmlWords(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        breaks = re.fullmatch("br|p|div|li|tr|h[1-6]|summary|dt", tag)
        self.pieces.append(
            "\0" if breaks else dict(attrs).get("alt") or " " * (tag in ("td", "th"))
        )

    def handle_data(self, data: str) -> None:
        self.pieces.append("" if self.cdata_elem in ("script", "style") else data)


def _html_words(html: str) -> str:
    """What a browser would show of a block of HTML, with a line for each paragraph or row."""
    reader = _HtmlWords()
    reader.feed(html)
    lines = (" ".join(line.split()) for line in "".join(reader.pieces).split("\0"))
    return "\n".join(filter(None, lines))
