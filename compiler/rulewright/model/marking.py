"""`==highlights==`, `~~strikes~~`, tasks and pictures' widths, in pages and tables alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token


def with_marking(markdown: MarkdownIt) -> MarkdownIt:
    """The token of each `==` and `~~` has its place in the inline's source as `meta["pair_at"]`."""
    markdown.options["tasklists"] = True
    markdown.enable("strikethrough")
    markdown.inline.ruler.at("strikethrough", _strike)
    markdown.inline.ruler.after("strikethrough", "highlight", _highlight)
    markdown.inline.ruler2.after("strikethrough", "highlight", _pair_highlights)
    return markdown


def width_of(picture: Token) -> int:
    """In pixels, or 0 if the picture was given none."""
    typed = str(picture.attrs.get("width", "")).removesuffix("px")
    return int(typed) if typed.isdecimal() and len(typed) < 6 else 0


def _strike(state: StateInline, silent: bool) -> bool:
    from markdown_it.rules_inline import strikethrough

    known = len(state.delimiters)
    if found := strikethrough.tokenize(state, silent):
        for count, delimiter in enumerate(reversed(state.delimiters[known:]), 1):
            state.tokens[delimiter.token].meta["pair_at"] = state.pos - 2 * count
    return found


def _highlight(state: StateInline, silent: bool) -> bool:
    """markdown-it has no such plugin in Python. Within a word, as in `a==b`, the signs are text."""
    from markdown_it.rules_inline.state_inline import Delimiter

    if silent or not state.src.startswith("==", state.pos, state.posMax):
        return False
    run = state.scanDelims(state.pos, False)
    token = state.push("text", "", 0)
    token.content = "=" * run.length
    if run.length == 2:
        token.meta["pair_at"], at = state.pos, len(state.tokens) - 1
        state.delimiters.append(Delimiter(ord("="), 0, at, -1, run.can_open, run.can_close))
    state.pos += run.length
    return True


def _pair_highlights(state: StateInline) -> None:
    inner = (meta["delimiters"] for meta in state.tokens_meta if meta and "delimiters" in meta)
    for delimiters in (state.delimiters, *inner):
        for opening in (one for one in delimiters if one.marker == ord("=") and one.end >= 0):
            first, last = state.tokens[opening.token], state.tokens[delimiters[opening.end].token]
            first.type, first.nesting, last.type, last.nesting = "mark_open", 1, "mark_close", -1
            for token in (first, last):
                token.tag, token.markup, token.content = "mark", "==", ""
