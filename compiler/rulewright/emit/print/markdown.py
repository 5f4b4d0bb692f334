"""Markdown as a flat list of blocks, so that no depth of nesting can trouble the typesetter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from rulewright.emit.print.measure import LONG_WORD
from rulewright.emit.print.text import Block, Places, Text, joined, styled, web_address
from rulewright.model import Link, Prose
from rulewright.prose import is_plain, tokens

if TYPE_CHECKING:
    from markdown_it.token import Token

_DEEPEST_INDENT = 4


def paragraph(text: Text, **style: object) -> Block:
    return {"kind": "paragraph", "text": text} | style


def blocks(
    prose: Prose | None, places: Places, embed: Callable[[Link], list[Block]] | None = None
) -> list[Block]:
    """`embed` gives what stands for a paragraph that holds nothing but `![[embeds]]`."""
    if prose is None:
        return []
    if is_plain(prose):
        return [paragraph([prose.source])]
    found: list[Block] = []
    # For each open list, the next number, or None for bullets.
    lists: list[int | None] = []
    marker, quotes, level = "", 0, 0
    for token in tokens(prose):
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
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "heading_open" | "heading_close":
                level = int(token.tag[1]) if token.nesting > 0 else 0
            case "hr":
                found.append({"kind": "rule", "text": []})
            case "fence" | "code_block":
                text = [styled(token.content.rstrip("\n"), code=True)]
            case "inline" if embed and (embeds := _embeds(token)):
                found += [block for link in embeds for block in embed(link)]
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
    unbroken = 0
    for child in token.children or ():
        if child.nesting:
            open_tags[child.tag] += child.nesting
            if child.tag == "a":
                to = places.label(child.meta["link"].target) if "link" in child.meta else ""
                url = web_address(str(child.attrs.get("href", "")))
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
            # An image leaves only its description: no table may make Typst read a file.
            italic = open_tags["em"] > 0 or child.type == "image"
            bold, code = open_tags["strong"] > 0, child.type == "code_inline"
            text.append(styled(child.content, bold=bold, italic=italic, code=code, to=to, url=url))
    return text
