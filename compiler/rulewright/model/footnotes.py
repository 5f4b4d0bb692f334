"""Footnotes in Markdown: `^[words]`, or `[^name]` with `[^name]: words` in the same text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from rulewright.model.code import outside_code

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.token import Token

# A mark, or the start of a note. It is for code that does not parse the text.
MARK = r"\[\^[^\]\s]+\]:?"


class Footnote(NamedTuple):
    # Counted in the order of their marks. One that has no mark has the number 0.
    number: int
    name: str
    tokens: list[Token]


def with_footnotes(markdown: MarkdownIt) -> MarkdownIt:
    """Each note stays where it was typed. Each mark gets its note's number as `meta["number"]`."""
    from mdit_py_plugins.footnote import footnote_plugin

    markdown.use(footnote_plugin, inline=False, move_to_end=False)
    markdown.core.ruler.after("block", "inline_notes", _name_inline_notes)
    markdown.core.ruler.after("inline", "footnote_numbers", _number_marks)
    return markdown


def replace_inline_notes(text: str, replace: Callable[[str], str]) -> str:
    """The text with each `^[words]` replaced, the innermost first. `2^[n](url)` is a link."""
    parts: list[str] = []
    # For each open bracket, its place in `parts`.
    opened: list[int] = []
    at = 0
    for bracket in outside_code(r"\^\[|[\[\]]", text) if "^[" in text else ():
        parts += [text[at : bracket.start()], bracket[0]]
        at = bracket.end()
        if bracket[0] != "]":
            opened.append(len(parts) - 1)
        elif opened and parts[start := opened.pop()] == "^[" and not text.startswith("(", at):
            words = "".join(parts[start + 1 : -1]).strip()
            parts[start:] = [replace(words)] if words else ["^[]"]
    return "".join(parts) + text[at:]


def _name_inline_notes(state: StateCore) -> None:
    """Each becomes a mark and a note at the end, so that nothing else need know of them."""
    from markdown_it.token import Token

    notes: list[Token] = []

    def mark(words: str) -> str:
        names = state.env.setdefault("footnotes", {}).setdefault("refs", {})
        name = f"note-{len(names) + 1}"
        while f":{name}" in names or f"[^{name}]" in typed_marks:
            name += "a"
        names[f":{name}"] = -1
        notes.extend(
            [
                Token("footnote_reference_open", "", 1, meta={"label": name}),
                Token("paragraph_open", "p", 1, level=1, block=True),
                Token("inline", "", 0, level=2, content=words, children=[]),
                Token("paragraph_close", "p", -1, level=1, block=True),
                Token("footnote_reference_close", "", -1),
            ]
        )
        return f"[^{name}]"

    if "^[" in state.src:
        typed_marks = set(re.findall(r"\[\^note-\w+\]", state.src))
        for token in (token for token in state.tokens if token.type == "inline"):
            token.content = replace_inline_notes(token.content, mark)
        state.tokens += notes


def split_notes(tokens: list[Token]) -> tuple[list[Token], list[Footnote]]:
    """The text without its notes, and the notes in order. Of two with one name, the last counts."""
    text, notes = _taken_out(tokens)
    numbers = {mark.meta["label"]: mark.meta["number"] for mark in _marks(tokens)}
    found = (Footnote(numbers.get(name, 0), name, inner) for name, inner in notes.items())
    return text, sorted(found, key=lambda note: (not note.number, note.number))


def _taken_out(tokens: list[Token]) -> tuple[list[Token], dict[str, list[Token]]]:
    notes: dict[str, list[Token]] = {}
    open_lists: list[list[Token]] = [[]]
    for token in tokens:
        if token.type == "footnote_reference_open":
            open_lists.append([])
            notes[token.meta["label"]] = open_lists[-1]
        elif token.type == "footnote_reference_close":
            open_lists.pop()
        else:
            open_lists[-1].append(token)
    return open_lists[0], notes


def _marks(tokens: list[Token]) -> Iterator[Token]:
    return (c for token in tokens for c in token.children or () if c.type == "footnote_ref")


def _number_marks(state: StateCore) -> None:
    if not state.env.get("footnotes", {}).get("refs"):
        return
    text, notes = _taken_out(state.tokens)
    numbers: dict[str, int] = {}
    # A note may have marks of its own, so the list grows.
    parts = [text]
    for part in parts:
        for name in (mark.meta["label"] for mark in _marks(part)):
            if name not in numbers:
                numbers[name] = len(numbers) + 1
                parts.append(notes[name])
    for mark in _marks(state.tokens):
        mark.meta["number"] = numbers.get(mark.meta["label"], 0)


def notes_below(state: StateCore) -> None:
    """For a text that has no page of its own: raised numbers, and the notes after its end."""
    from markdown_it.token import Token

    def raised(number: int) -> list[Token]:
        digits = Token("text", "", 0, content=str(number or ""))
        return [Token("sup_open", "sup", 1), digits, Token("sup_close", "sup", -1)]

    if not state.env.get("footnotes", {}).get("refs"):
        return
    state.tokens, notes = split_notes(state.tokens)
    for note in notes:
        if first := next((token.children for token in note.tokens if token.children), None):
            first[:0] = [*raised(note.number), Token("text", "", 0, content=" ")]
        state.tokens += note.tokens
    for token in (token for token in state.tokens if token.children):
        token.children = [
            part
            for child in token.children or ()
            for part in (raised(child.meta["number"]) if child.type == "footnote_ref" else [child])
        ]
