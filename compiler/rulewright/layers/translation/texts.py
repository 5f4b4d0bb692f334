"""A game's texts: notes each one that it is asked for, and gives its translation."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from babel.messages.catalog import Message

from rulewright.layers.translation.markers import difference, has_words
from rulewright.problems import Problem
from rulewright.problems.codes import Code
from rulewright.read.translations import PoFile

_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")


class Use(NamedTuple):
    """Where a text stands. A PO entry with `place` as its context is for that place alone."""

    file: str
    # Without the game, so that a supplement inherits it: `weapons.kind`, `delving.md`.
    place: str
    # What it is there, for the translator.
    detail: str

    @property
    def comment(self) -> str:
        return " ".join(f"{self.place}: {self.detail}".split())

    def within(self, name: str) -> "Use":
        return self._replace(place=f"{self.place}.{name}")

    def being(self, detail: str) -> "Use":
        return self._replace(detail=detail)


def key_of(text: object) -> str:
    """Breaking a paragraph's lines elsewhere does not make it another text."""
    return "\n".join(" ".join(part.split()) for part in _PARAGRAPH_BREAK.split(str(text).strip()))


def is_usable(message: Message) -> bool:
    return bool(str(message.string or "").strip()) and not message.fuzzy


class Texts:
    def __init__(self, files: Sequence[PoFile] = ()) -> None:
        """Of two files that translate a text, the first wins."""
        # By `key_of`, each text as it first came, with its uses.
        self.sources: dict[str, str] = {}
        self.uses: dict[str, dict[Use, None]] = {}
        # The keys of those that had a translation, each with the entries that gave it.
        self.used: dict[str, dict[str | None, tuple[PoFile, Message]]] = {}
        self._entries = {
            (message.context, key_of(message.id)): (file, message)
            for file in reversed(files)
            for message in file.catalog
            if message.id and is_usable(message)
        }
        self._faults: dict[int, Problem | None] = {}

    def say(self, text: str, use: Use) -> str:
        """The translation, or else the text itself."""
        if not has_words(text):
            return text
        key = key_of(text)
        self.sources.setdefault(key, text.strip())
        self.uses.setdefault(key, {})[use] = None
        if not (entry := self._entry(key, use.place)):
            return text
        self.used.setdefault(key, {})[entry[1].context] = entry
        # Pieces that a formula joins keep their spaces, which translators cannot see.
        return text.replace(text.strip(), str(entry[1].string).strip(), 1)

    def unrecorded(self) -> "Texts":
        """The same translations, with notes of its own."""
        other = copy(self)
        other.sources, other.uses, other.used = {}, {}, {}
        return other

    def known(self, text: str) -> str:
        """The same for a text that is not asked of translators here."""
        entry = self._entry(key_of(text), "")
        return str(entry[1].string).strip() if entry else text

    def _entry(self, key: str, place: str) -> tuple[PoFile, Message] | None:
        entry = self._entries.get((place, key)) or self._entries.get((None, key))
        if entry and id(entry) not in self._faults:
            self._faults[id(entry)] = _fault(*entry)
        return entry if entry and not self._faults[id(entry)] else None

    def problems(self) -> Iterator[Problem]:
        return filter(None, self._faults.values())


def _fault(file: PoFile, message: Message) -> Problem | None:
    if not (fault := difference(str(message.id), str(message.string))):
        return None
    hint = "Keep each [[link]], {hole} and roll as it is. A link's label, after its |, may change."
    return Problem(file.position(message), Code.BAD_TRANSLATION, f"this translation {fault}", hint)
