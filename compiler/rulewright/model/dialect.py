"""The Markdown of pages in docs/: CommonMark with HTML, tables, admonitions and footnotes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING

from rulewright.model.code import outside_code
from rulewright.model.footnotes import with_footnotes
from rulewright.model.markdown import is_plain, new_parser
from rulewright.model.prose import Prose

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

# A content tab is parsed as an admonition of this kind.
TAB = "!!! === "
# The kind of admonition that print leaves out.
SITE_ONLY = "site-only"
_ATTRIBUTES = re.compile(r"\{(?:: ?[^\s:{}]| ?[#.]| ?[\w-]+=)[^{}\n]*\}")
_WIDTH = re.compile(r"""[{: ]width=["']?([0-9]+(?:px)?)["' }]""")
_TAG = r"<(?P<closing>/?)(?P<name>[A-Za-z][\w-]*)(?:[\s/][^<>]*)?>"
_HIDDEN = re.compile(
    r"""<template\b|<\w(?:[^<>"']|"[^<>"]*"|'[^<>']*')*?\s"""
    r"""(?:hidden(?![\w-])|style=["']?[^<>"']*(?:display:\s*none|visibility:\s*hidden))""",
    re.IGNORECASE,
)
_SPACED_PATH = r"""\]\((?P<path>[^\s()<>"]+ [^\n()<>"]*\.[A-Za-z]\w{1,7}(?:#[\w.-]*)?)\)"""
# What may follow braces that MkDocs takes for the end of a block's words.
_BRACES_END = re.compile(r"[^\n]*\} *(?:$|[*_`\[!<\\])", re.MULTILINE)
_VOID = ("img", "input", "br", "hr", "embed", "source")
_CONTAINER = re.compile(r"<(/?)(?:div|details|section|center|table|aside|figure)\b([^>]*)", re.I)


def without_hidden(text: str) -> str:
    """Without the HTML elements that a browser does not show."""
    parts, at, name, depth = [], 0, "", 0
    for tag in outside_code(_TAG, text) if _HIDDEN.search(text) else ():
        if not depth and _HIDDEN.match(tag[0]):
            parts.append(text[at : tag.start()])
            name, at = tag["name"].lower(), tag.end()
            depth = 0 if name in _VOID or tag[0].endswith("/>") else 1
        elif depth and tag["name"].lower() == name:
            depth, at = depth + (-1 if tag["closing"] else 1), tag.end()
    return "".join(parts) + ("" if depth else text[at:])


def title(text: str) -> str:
    """The words of the first top-level heading, if there is one."""
    first = text.partition("\n")[0]
    if first.startswith("# ") and is_plain(Prose(first[2:])) and not re.search("[#{]", first[2:]):
        return first[2:].strip()
    tokens = page_parser().parse(text)
    at = next((n for n, token in enumerate(tokens) if token.tag == "h1" and not token.level), None)
    children = tokens[at + 1].children if at is not None else None
    return "".join(c.content for c in children or () if c.type != "html_inline").strip()


@cache
def page_parser() -> MarkdownIt:
    """It leaves in `env["literal"]`, by an inline's source, where `*` and `_` are plain text.

    Hidden elements are left out, unless `env["for_browser"]` is set.
    """
    from markdown_it.rules_inline import emphasis
    from mdit_py_plugins.admon import admon_plugin

    def delimiters(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if found := emphasis.tokenize(state, silent):
            for offset, token in enumerate(state.tokens[start - state.pos :], start):
                token.meta["offset"] = offset
        return found

    markdown = with_footnotes(new_parser(html=True).enable("table").use(admon_plugin))
    markdown.options["inline_definitions"] = True
    markdown.add_render_rule("footnote_ref", _mark_html)
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("table", "print_break", _print_break, {"alt": interrupts})
    markdown.inline.ruler.at("emphasis", delimiters)
    markdown.inline.ruler2.after("emphasis", "literal", _note_literal)
    markdown.core.ruler.before("block", "tabs", _tabs)
    markdown.core.ruler.before("block", "hidden", _drop_hidden)
    markdown.core.ruler.before("text_join", "attributes", _drop_attributes)
    markdown.core.ruler.before("inline", "spaced_paths", _spaced_paths)
    markdown.inline.ruler.push("brace", _brace)
    markdown.inline.ruler.push("no_link", _no_link)
    markdown.core.ruler.after("block", "inside_html", _inside_html)
    return markdown


def _mark_html(_: object, tokens: Sequence[Token], at: int, *__: object) -> str:
    """A footnote's mark, as MkDocs writes it."""
    name, number = escape(tokens[at].meta["label"]), tokens[at].meta["number"]
    return f'<sup id="fnref:{name}"><a class="footnote-ref" href="#fn:{name}">{number}</a></sup>'


def _print_break(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    """`\\page` or `\\column` on a line of its own. The token's `info` is the word."""
    typed = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    if typed not in ("\\page", "\\column") or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("print_break", "", 0)
        token.info, token.map, token.hidden = typed[1:], [line, line + 1], True
        state.line = line + 1
    return True


def _note_literal(state: StateInline) -> None:
    plain = (token for token in state.tokens if token.type == "text" and token.content)
    offsets = [token.meta["offset"] for token in plain if "offset" in token.meta]
    state.env.setdefault("literal", {})[state.src] = offsets


def _drop_hidden(state: StateCore) -> None:
    if not state.env.get("for_browser"):
        state.src = without_hidden(state.src)


def _spaced_paths(state: StateCore) -> None:
    """MkDocs takes `[rules](my rules.md)` for a link, and its author means one."""
    for token in (t for t in state.tokens if t.type == "inline" and "](" in t.content):
        for path in reversed(list(outside_code(_SPACED_PATH, token.content))):
            before, after = token.content[: path.start()], token.content[path.end() :]
            token.content = f"{before}](<{path['path']}>){after}"


def _tabs(state: StateCore) -> None:
    for tab in reversed(list(outside_code(r'(?<!\S)=== (?=".*"$)', state.src))):
        state.src = state.src[: tab.start()] + TAB + state.src[tab.end() :]


def _inside_html(state: StateCore) -> None:
    """Mark the blocks within an HTML element that does not ask MkDocs for Markdown itself."""
    open_elements: list[bool] = []
    for token in (token for token in state.tokens if not token.level):
        if any(open_elements):
            token.meta["inside_html"] = True
            token.type = "html_block" if token.type == "code_block" else token.type
        html = token.content if token.type == "html_block" else ""
        for closing, attributes in _CONTAINER.findall(html):
            if closing:
                del open_elements[-1:]
            else:
                open_elements.append("markdown" not in attributes)


def _brace(state: StateInline, silent: bool) -> bool:
    """Make a token of each brace, or of all that has the form of an attribute list."""
    if state.src[state.pos] not in "{}":
        return False
    found = _ATTRIBUTES.match(state.src, state.pos, state.posMax)
    text = found[0] if found else state.src[state.pos]
    if not silent:
        token = state.push("text_special", "", 0)
        token.content, token.meta = text, {"brace": state.pos}
    state.pos += len(text)
    return True


def _no_link(state: StateInline, silent: bool) -> bool:
    """Make a token of the `(` in `[Fire](see below)`, which MkDocs would take for a link's."""
    if not state.src.startswith("](", state.pos, state.posMax):
        return False
    if not silent:
        token = state.push("text_special", "", 0)
        token.content, token.meta = "](", {"bracket": state.pos + 1}
    state.pos += 2
    return True


def _drop_attributes(state: StateCore) -> None:
    """An attribute list follows an element, ends a heading or cell, or is a block's last line.

    MkDocs would take any other `{words}` there for one too. Their offsets, and those of
    `_no_link`, are left in the inline token's `meta["literal"]`.
    """
    for opening, inline in zip(state.tokens, state.tokens[1:], strict=False):
        source = inline.content
        children = [c for c in inline.children or () if c.type != "text" or c.content]
        inline.meta["literal"] = [c.meta["bracket"] for c in children if "bracket" in c.meta]
        has_list = False
        for before, child in pairwise(children) if "{" in source else ():
            if (at := child.meta.get("brace")) is None:
                continue
            follows = before.nesting < 0 or before.type in ("image", "code_inline")
            spaced = opening.type != "paragraph_open" and source[at - 1] in " \t"
            at_end = spaced or before.type.endswith("break")
            if len(child.content) > 1 and (follows or (at_end and child is children[-1])):
                if before.type == "image" and (width := _WIDTH.search(child.content)):
                    before.attrs["width"] = width[1]
                child.content, has_list = "", True
                if not follows and before.type == "text":
                    before.content = before.content.rstrip()
                continue
            if child.content != "}" and (follows or (at_end and _BRACES_END.match(source, at))):
                inline.meta["literal"].append(at)
            # MkDocs would take an earlier list to reach as far as this.
            if has_list and child.content.endswith("}"):
                inline.meta["literal"].append(at + len(child.content) - 1)
