"""Dice, numbers, lists and a few words as a language writes them. web/i18n has the twins.

Its conventions are plain data: `words` has translations by their English, `lists` has CLDR's
patterns, and `respellings` has, by kind, pairs of a regular expression and its replacement.
"""

from __future__ import annotations

from contextvars import ContextVar

from .own_language import CONVENTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

IN_FORCE = ContextVar("conventions", default=CONVENTIONS)


def respelled(kind: str, text: str) -> str:
    """`dice` and `number` go from English to the language, and `typed_dice` comes back."""
    conventions = IN_FORCE.get()
    return applied(conventions["respellings"].get(kind, ()), text) if conventions else text


def applied(rules: Sequence[tuple[str, str]], text: str) -> str:
    import re

    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text, flags=re.ASCII)
    return text


def word(english: str) -> str:
    conventions = IN_FORCE.get()
    return conventions["words"][english] if conventions else english


def listed(texts: Sequence[str]) -> str:
    """`a, b and c`."""
    if len(texts) < 2:
        return "".join(texts)
    if not (patterns := IN_FORCE.get().get("lists")):
        return f"{', '.join(texts[:-1])} and {texts[-1]}"
    said = texts[0]
    for place, text in enumerate(texts[1:-1]):
        said = patterns["middle" if place else "start"].format(said, text)
    last: str = patterns["end" if texts[2:] else "2"]
    # Spanish says "lobos e insectos". CLDR leaves that to code, which browsers have.
    start = texts[-1][:3].lower()
    if last == "{0} y {1}" and start.startswith(("i", "hi")) and start not in ("hia", "hie"):
        last = "{0} e {1}"
    return last.format(said, texts[-1])
