"""Markdown as a flat list of blocks, so that no depth of nesting can trouble the typesetter."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING
from urllib.parse import unquote

from rulewright.emit.print.html import STYLES, Html
from rulewright.emit.print.measure import LONG_WORD
from rulewright.emit.print.pictures import Picture, find_picture
from rulewright.emit.print.text import (
    NBSP,
    Block,
    PrintContext,
    Text,
    joined,
    label,
    note_label,
    plain,
    printed_address,
    restyled,
    styled,
    web_address,
)
from rulewright.model.dialect import SITE_ONLY
from rulewright.model.footnotes import Footnote, split_notes
from rulewright.model.keys import Target
from rulewright.model.markdown import is_plain, tokens
from rulewright.model.marking import width_of
from rulewright.model.prose import Link, Prose, picture_path

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MAX_INDENT = 4
_TAG = re.compile(r"<(/?)(\w+)")
# How a paragraph opens if it is in the syntax of an extension that only the site has.
_EXTENSIONS = {"$$": "formula", "--8<--": "snippet"}
_DIAGRAMS = ("mermaid", "math")
# How each item of a task list opens, and the marker that it gets.
_TASKS = {"[ ] ": "☐", "[x] ": "☑", "[X] ": "☑"}
_POSSESSIVE = re.compile(r"['’]s\b")


def paragraph(text: Text, **style: object) -> Block:
    return {"kind": "paragraph", "text": text} | {k: value for k, value in style.items() if value}


def blocks(
    prose: Prose | None, context: PrintContext, parser: MarkdownIt | None = None, folder: str = ""
) -> list[Block]:
    """Paragraphs, headings and rules; each "figure", "pipes" and "embed", yet to be sized; and in a
    chapter each "break", and last each "note".
    """
    if prose is None:
        return []
    if is_plain(prose):
        return [paragraph([prose.source])] if prose.source else []
    reader = _Reader(prose, context, folder or prose.folder, tight=False)
    text, notes = split_notes(tokens(prose, parser))
    found = reader.blocks(list(_for_print(text)))
    return found + _notes(notes, _Reader(prose, context, reader.folder, tight=True))


def _for_print(parsed: list[Token]) -> Iterator[Token]:
    """Without what is only for the site. What that embeds is still printed."""
    skipped: Token | None = None
    for token in parsed:
        if not skipped and token.type == "admonition_open" and token.meta["tag"] == SITE_ONLY:
            skipped = token
        elif skipped and token.type == "admonition_close" and token.level == skipped.level:
            skipped = None
        elif not skipped or _embeds(token):
            yield token


def _notes(notes: list[Footnote], reader: _Reader) -> list[Block]:
    """What a note embeds has no room at the foot of a page, and so ends the chapter."""
    embeds: list[Block] = []
    found: list[Block] = []
    for note in notes:
        inner = reader.blocks(note.tokens)
        embeds += (block for block in inner if block["kind"] == "embed")
        lines = list(_lines(block for block in inner if block["kind"] != "embed")) or [[]]
        if note.number:
            lines[0] = [styled(str(note.number), mark=True), NBSP, *lines[0]]
            anchor = note_label(reader.context.source, note.number)
            found.append({"kind": "note", "anchor": anchor, "lines": lines})
        else:
            message = "this footnote has no mark in the text, and is left out"
            hint = f"Put [^{note.name}] where it belongs, or remove the footnote."
            reader.context.omit(f"[^{note.name}]:", message, hint)
    return embeds + found


def _lines(found: Iterable[Block]) -> Iterator[Text]:
    return ([f"{b['marker']} ", *b["text"]] if "marker" in b else b["text"] for b in found)


def inline(prose: Prose | None, context: PrintContext) -> Text:
    """The same for a tight place such as a cell: one text, with a line for each block."""
    if prose is None or is_plain(prose):
        return [prose.source] if prose else []
    found = _Reader(prose, context, prose.folder, tight=True).blocks(tokens(prose))
    return joined(_lines(found), "\n")


class _Reader:
    def __init__(self, prose: Prose, context: PrintContext, folder: str, *, tight: bool) -> None:
        self.prose, self.context, self.folder, self.tight = prose, context, folder, tight
        # The pictures of the text being read that are to stand by themselves.
        self.figures: list[Block] = []

    def blocks(self, parsed: list[Token]) -> list[Block]:
        rows: list[list[Text]] = []
        aligns: list[str] = []
        found: list[Block] = []
        # For each open list, the next number, or None for bullets.
        lists: list[int | None] = []
        marker, open_quotes, quotes, level = "", 0, 0, 0
        for before, token in zip([None, *parsed], parsed, strict=False):
            text: Text = []
            start = len(found)
            match token.type:
                case "print_break" if not (open_quotes or self.tight):
                    found.append({"kind": "break", "to": token.info})
                case "bullet_list_open":
                    lists.append(None)
                case "ordered_list_open":
                    lists.append(int(token.attrs.get("start", 1)))
                case "bullet_list_close" | "ordered_list_close":
                    lists.pop()
                case "list_item_open":
                    marker = "•" if lists[-1] is None else f"{lists[-1]}."
                    marker = {True: "☑", False: "☐", None: marker}[token.meta.get("checked")]
                    lists[-1] = None if lists[-1] is None else lists[-1] + 1
                case (
                    "blockquote_open" | "blockquote_close" | "admonition_open" | "admonition_close"
                ):
                    if not open_quotes:
                        quotes += 1
                    open_quotes += token.nesting
                case "heading_open" | "heading_close":
                    level = int(token.tag[1]) if token.nesting > 0 else 0
                case "hr":
                    found.append({"kind": "rule", "text": []})
                case "fence" | "code_block":
                    if token.info.strip() in _DIAGRAMS:
                        self._as_typed(token.markup + token.info, f"{token.info.strip()} block")
                    text = [styled(token.content.rstrip("\n"), code=True)]
                case "html_block":
                    text = joined(self._html(token.content, as_figure=not self.tight), "\n")
                case "tr_open":
                    rows.append([])
                case "th_open":
                    aligns.append(str(token.attrs.get("style", "")).removeprefix("text-align:"))
                case "table_close":
                    lines = [paragraph(joined(cells, " · ")) for cells in rows]
                    pipes = {"kind": "pipes", "rows": rows, "aligns": aligns}
                    found += lines if self.tight else [pipes]
                    rows, aligns = [], []
                case "inline" if rows:
                    rows[-1].append(self._runs(token, as_figure=False))
                case "inline" if before and before.type == "admonition_title_open":
                    title = restyled(self._runs(token, as_figure=False), bold=True)
                    if title:
                        found.append(paragraph(title, title=True))
                case "inline" if embeds := _embeds(token):
                    found += ({"kind": "embed", "link": link} for link in embeds)
                case "inline":
                    for opening, noun in _EXTENSIONS.items():
                        if token.content.startswith(opening):
                            self._as_typed(token.content.partition("\n")[0], noun)
                    text = self._runs(token, as_figure=not self.tight, cites=not level)
                    if marker and token.content[:4] in _TASKS and _opens_task(text):
                        marker, text[0] = _TASKS[token.content[:4]], plain(text[:1])[4:]
            found += self.figures
            self.figures = []
            if any(isinstance(run, dict) or run.strip() for run in text):
                if level:
                    found.append({"kind": "heading", "text": text, "level": level})
                else:
                    depth = min(len(lists), _MAX_INDENT)
                    found.append(paragraph(text, depth=depth, marker=marker))
                    marker = ""
            for block in found[start:] if open_quotes else ():
                block["quote"] = quotes
        return found

    def _as_typed(self, typed: str, noun: str) -> None:
        hint = "Write it as plain Markdown, or put a picture of it in its place."
        self.context.omit(typed, f"print cannot set this {noun}, and shows it as typed", hint)

    def _html(self, source: str, *, as_figure: bool) -> list[Text]:
        html = Html(source)
        for tag in html.non_text:
            hint = "Put a picture or a few words beside it for those who read the book."
            self.context.omit(f"<{tag}", f"print cannot set <{tag}>, and leaves it out", hint)
        for tag in html.flattened if html.parts else ():
            hint = "Write it as Markdown, or within a paragraph of Markdown."
            self.context.omit(f"<{tag}", f"print cannot set this <{tag}>, only its words", hint)
        lines: list[Text] = []
        for part in html.parts:
            if isinstance(part, list):
                lines.append(part)
            else:
                description, caption = part.get("alt", ""), part.get("caption", "").strip()
                found = self._find(part.get("src", ""), description)
                title = caption or part.get("title", "")
                lines.append(self._picture(found, description, title, as_figure=as_figure))
                lines.append([caption] if caption and not (found and as_figure) else [])
        return list(filter(None, lines))

    def _find(self, src: str, description: str) -> Picture | None:
        return find_picture(picture_path(self.folder, src), unquote(src), description, self.context)

    def _picture(self, found: Picture | None, words: str, caption: str, *, as_figure: bool) -> Text:
        if found and as_figure:
            self.figures.append({"kind": "figure", "picture": found, "caption": caption})
            return []
        if found:
            return [found.run()]
        return [styled(words, italic=True)] if words else []

    def _anchor(self, opening: Token) -> str:
        """Where in the book a link leads: to its target, or to the chapter that its path names."""
        if "link" in opening.meta:
            return label(opening.meta["link"].target)
        href = str(opening.attrs.get("href", ""))
        game, _, name = picture_path(self.folder, href).partition("/")
        is_chapter = name.endswith(".md") and self.folder
        return label(Target("chapter", game, name.removesuffix(".md"))) if is_chapter else ""

    def _citation(self, opening: Token, anchor: str) -> Text:
        """A link in running text gets a page reference. An embedded value does not."""
        link = opening.meta.get("link")
        if link and link.target.kind == "rulings" and link.target.heading:
            return self.context.ruling_mark(link.target)
        if link and link.cited:
            return self.context.cite(anchor, "always")
        if link and self.prose.source[link.start] == "!":
            return []
        wanted = anchor and (
            not self.tight or (link and self.context.is_cited_in_cells(link.target))
        )
        return self.context.cite(anchor, "once") if wanted else []

    def _runs(self, token: Token, *, as_figure: bool, cites: bool = True) -> Text:
        text: Text = []
        # The page reference of the open link, and that of the last one.
        citation: Text = []
        cited: Text = []
        open_tags = Counter[str]()
        to = url = ""
        unbroken = 0
        children = token.children or []
        has_words = any(child.type == "text" and child.content.strip() for child in children)
        for child in children:
            if child.nesting:
                open_tags[child.tag] += child.nesting
                if child.tag == "a":
                    text += printed_address(text, url) if cites else []
                    text += (cited := citation if text else [])
                    to = self._anchor(child) if self.context.linked else ""
                    citation = self._citation(child, to) if cites else []
                    link, href = child.meta.get("link"), str(child.attrs.get("href", ""))
                    url = link.target.web_address if link else web_address(href)
            elif child.type == "footnote_ref":
                note = note_label(self.context.source, child.meta["number"])
                text.append(styled(str(child.meta["number"]), mark=True, to=note))
            elif child.type == "image":
                found = self._find(str(child.attrs["src"]), child.content)
                found = found and found.at_width(width_of(child))
                alone = as_figure and not (found and found.is_icon and has_words)
                caption = str(child.attrs.get("title", "")) or child.content
                text += self._picture(found, child.content, caption, as_figure=alone)
            elif child.type == "html_inline":
                if child.content.lower().startswith(("<br", "</summary")):
                    text.append("\n")
                text += joined(
                    self._html(child.content, as_figure=as_figure and not has_words), " "
                )
                if tag := _TAG.match(child.content):
                    open_tags[tag[2].lower()] += -1 if tag[1] else 1
                    if tag[2].lower() == "a":
                        text += printed_address(text, url) if cites else []
                        url = Html(child.content).url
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
                style = {STYLES[name]: True for name in +open_tags if name in STYLES}
                code = child.type == "code_inline"
                words = child.content
                if cited and cited[-1] is text[-1] and (ending := _POSSESSIVE.match(words)):
                    # "A skill's (page 4) level", and not "A skill (page 4)'s level".
                    text.insert(-1, styled(ending[0], **style))
                    words = words[ending.end() :]
                text.append(styled(words, **style, code=code, to=to, url=url))
        return text


def _opens_task(text: Text) -> bool:
    return bool(text) and isinstance(text[0], str) and text[0][:4] in _TASKS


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
