"""The Markdown of pages in docs/: CommonMark with HTML, front matter, tables and admonitions."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING

from rulewright.model.markdown import is_plain, new_parser, outside_code
from rulewright.model.prose import Prose

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_core import StateCore
    from markdown_it.rules_inline import StateInline

# A content tab is parsed as an admonition of this kind.
TAB = "!!! === "
# Material's blog and tags plugins are steered by comments.
_COMMENT = r"<!--(?!\s*(?:more\s*-->|material/))(?s:.*?)-->"
_ATTRIBUTES = r"\{(?:: ?| ?[#.]| ?[\w-]+=)[^{}\n]*\}"
_CONTAINER = re.compile(r"<(/?)(?:div|details|section|center|table|aside|figure)\b([^>]*)", re.I)


def without_comments(text: str, *, keep_offsets: bool = False) -> str:
    """Comments are for authors, and would otherwise be published in each page's source."""
    parts, at = [], 0
    for comment in outside_code(_COMMENT, text) if "<!--" in text else ():
        start, end = comment.span()
        # Remove a whole-line comment with its lines, or the gap would split a list or table.
        line = text.rfind("\n", 0, start) + 1
        if line >= at and not text[line:start].strip() and text[end : end + 1] == "\n":
            start, end = line, end + 1
        parts += [text[at:start], re.sub(".", " ", text[start:end]) if keep_offsets else ""]
        at = end
    return "".join(parts) + text[at:]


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
    """It leaves in `env["literal"]`, by an inline's source, where `*` and `_` are plain text."""
    from markdown_it.rules_block import reference
    from markdown_it.rules_inline import emphasis
    from mdit_py_plugins.admon import admon_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin

    def not_a_footnote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        footnote = state.src.startswith("[^", state.bMarks[start] + state.tShift[start])
        return not footnote and reference(state, start, end, silent)

    def delimiters(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if found := emphasis.tokenize(state, silent):
            for offset, token in enumerate(state.tokens[start - state.pos :], start):
                token.meta["offset"] = offset
        return found

    markdown = new_parser(html=True).enable("table").use(front_matter_plugin).use(admon_plugin)
    markdown.options["inline_definitions"] = True
    markdown.block.ruler.at("reference", not_a_footnote)
    markdown.inline.ruler.at("emphasis", delimiters)
    markdown.inline.ruler2.after("emphasis", "literal", _note_literal)
    markdown.core.ruler.before("block", "tabs", _tabs)
    markdown.core.ruler.after("block", "inside_html", _inside_html)
    markdown.core.ruler.push("attributes", _drop_attributes)
    return markdown


def _note_literal(state: StateInline) -> None:
    plain = (token for token in state.tokens if token.type == "text" and token.content)
    offsets = [token.meta["offset"] for token in plain if "offset" in token.meta]
    state.env.setdefault("literal", {})[state.src] = offsets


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
        for closing, attributes in _CONTAINER.findall(token.content * (token.type == "html_block")):
            if closing:
                del open_elements[-1:]
            else:
                open_elements.append("markdown" not in attributes)


def _drop_attributes(state: StateCore) -> None:
    """An attribute list follows an element, ends a heading or cell, or is a block's last line."""
    for opening, inline in zip(state.tokens, state.tokens[1:], strict=False):
        children = inline.children or []
        for before, child in zip([None, *children], children, strict=False):
            if child.type != "text" or "{" not in child.content:
                continue
            if before and (before.nesting < 0 or before.type in ("image", "code_inline")):
                child.content = re.sub(f"^{_ATTRIBUTES}", "", child.content)
            alone = before and before.type == "softbreak"
            if child is children[-1] and (alone or opening.type != "paragraph_open"):
                child.content = re.sub(f"(?:^| +){_ATTRIBUTES}$", "", child.content)
