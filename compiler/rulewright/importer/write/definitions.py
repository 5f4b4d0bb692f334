"""Gives each part of a page the footnotes and the addresses that are defined elsewhere in it."""

import re
from functools import lru_cache

from rulewright.importer.book.outline import Outline
from rulewright.importer.formats.obsidian import replaced
from rulewright.model.code import outside_code

_NOTE = r"^\[\^(?P<name>[^\]\s]+)\]:.*(?:\n(?![ \t]*$|\[\^|[#>|]).*|\n+(?: {4}|\t).*)*\n?"
_MARK = r"\[\^(?P<name>[^\]\s]+)\](?!:)"
_INLINE_NOTE = r"\^\[(?P<words>(?:[^\[\]\n]|\[[^\[\]\n]*\])+)\](?!\()"
_ADDRESS = r"""^ {0,3}\[(?P<name>[^\[\]^\n]+)\]:[ \t]*(?P<to>\S+(?:[ \t]+["'].*["'])?)[ \t]*$\n?"""
_REFERENCE = r"\[(?P<words>[^\[\]\n]+)\](?:\[(?P<name>[^\[\]\n]*)\]|(?![(:]))"


@lru_cache(maxsize=1)
def _defined(outline: Outline) -> tuple[dict[str, str], dict[str, str]]:
    """The page's footnotes that have a mark, and the addresses that a link names."""
    text = outline.page.markdown
    if "]:" not in text:
        return {}, {}
    marked = {mark["name"] for mark in outside_code(_MARK, text)}
    notes = {n["name"]: n[0].strip() for n in outside_code(_NOTE, text) if n["name"] in marked}
    return notes, {found["name"].casefold(): found["to"] for found in outside_code(_ADDRESS, text)}


def self_contained(pieces: list[str], outline: Outline) -> list[str]:
    """The pieces with each address in its link. The last one gets the footnotes of them all."""
    notes, addresses = _defined(outline)
    own: dict[str, str] = {}

    def inline_note(found: re.Match[str]) -> str:
        name = next(
            n for n in (f"note-{len(own) + k + 1}" for k in range(len(notes) + 1)) if n not in notes
        )
        own[name] = f"[^{name}]: {found['words']}"
        return f"[^{name}]"

    def link(found: re.Match[str]) -> str:
        to = addresses.get((found["name"] or found["words"]).casefold())
        return f"[{found['words']}]({to})" if to else found[0]

    def respelled(text: str) -> str:
        if addresses:
            text = replaced(_REFERENCE, link, replaced(_ADDRESS, lambda _: "", text))
        return text

    def without_notes(text: str) -> str:
        if notes:
            text = replaced(_NOTE, lambda note: "" if note["name"] in notes else note[0], text)
        return replaced(_INLINE_NOTE, inline_note, text) if "^[" in text else text

    pieces = list(map(without_notes, pieces))
    # A note may have marks of its own, so the list grows.
    for text in (unread := list(pieces) if notes else []):
        for name in (mark["name"] for mark in outside_code(_MARK, text)):
            if name in notes and name not in own:
                own[name] = notes[name]
                unread.append(notes[name])
    pieces[-1] += "\n\n".join(own.values())
    return list(map(respelled, pieces))
