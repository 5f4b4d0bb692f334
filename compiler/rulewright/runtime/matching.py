"""Matches what was typed against names and text. It mirrors web/search/match.ts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from math import inf

# How well something matches. Lower is better.
EXACT, SPAN, START, WORD, INSIDE, TEXT, TYPO = 0, 0.5, 1, 2, 3, 4, 5
_MIN_TYPO_LENGTH = 4
_MAX_QUERY_LENGTH = 100
# Letters that have no accent to take off.
_PLAIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"}
)
_DROPPED = re.compile(r"[.'‘’ʼ`´]|(?<=[0-9]),(?=[0-9])")
_WORD = re.compile("[a-z0-9]+")


def fold(text: str) -> str:
    """Lower-case words between single spaces, without accents, dots or apostrophes."""
    if text.isascii():
        return " ".join(_WORD.findall(_DROPPED.sub("", text.lower().replace("`", " "))))
    bare = _DROPPED.sub("", unicodedata.normalize("NFKD", text).lower()).translate(_PLAIN)
    kinds = {letter: unicodedata.category(letter) for letter in set(bare)}
    others = {
        c: "" if kind == "Mn" else c if kind[0] in "LNM" else " " for c, kind in kinds.items()
    }
    return " ".join(bare.translate(str.maketrans(others)).split())


def number_in(text: str) -> int | None:
    """The whole number that a text is, if it is one. `00` is the 100 of percentile dice."""
    plain = re.sub(",(?=[0-9]{3})", "", text.strip().replace("−", "-", 1))
    return 100 if plain == "00" else int(plain) if re.fullmatch("-?[0-9]{1,300}", plain) else None


def _loosely(letters: Sequence[str]) -> str:
    return " ?".join(letters)


def _with_typo(letters: str) -> re.Pattern[str]:
    """The letters with one missing, added, wrong or swapped, at the start of a word."""
    forms: list[Sequence[str]] = []
    for n, letter in enumerate(letters if len(letters) >= _MIN_TYPO_LENGTH else ""):
        before, after = letters[:n], letters[n + 1 :]
        # A figure that is one off is another figure.
        if not "0" <= letter <= "9":
            forms += [before + after, [*before, r"\S", *after], [*before, r"\S", letter, *after]]
            forms.append(before + after[:1] + letter + after[1:])
    return re.compile(f"(?:^| )(?:{'|'.join(map(_loosely, forms))})" if forms else "(?!)")


class Query:
    """What was typed. Its methods take text that is folded already."""

    def __init__(self, typed: str) -> None:
        folded = fold(typed[:_MAX_QUERY_LENGTH])
        self.typed, self.empty, self.number = typed.strip().lower(), not folded, number_in(typed)
        self._letters = folded.replace(" ", "")
        self._words = {word: re.compile(f"(?:^| ){_loosely(word)}") for word in folded.split(" ")}
        self._several = " " in folded
        self._whole = re.compile(f"(?:^| ){_loosely(self._letters)}")
        self._typos: dict[str, re.Pattern[str]] = {}

    def rank(self, names: Sequence[str]) -> float:
        """That of the best of a thing's names, ids and aliases, if any matches."""
        best = inf
        for name in names:
            if found := self._whole.search(name):
                is_all = found.end() == len(name)
                best = min(best, WORD if found.start() else EXACT if is_all else START)
            elif best > INSIDE and self.is_in(name):
                best = INSIDE
        return best

    def is_in(self, text: str) -> bool:
        """Whether the text has every word."""
        return all(word in text or spaced.search(text) for word, spaced in self._words.items())

    def _has_typo(self, letters: str, name: str) -> bool:
        if letters not in self._typos:
            self._typos[letters] = _with_typo(letters)
        return bool(self._typos[letters].search(name))

    def has_typo_of(self, names: Sequence[str]) -> bool:
        def has_every_word(name: str) -> bool:
            words = self._words.items()
            return all(w in name or s.search(name) or self._has_typo(w, name) for w, s in words)

        return any(
            self._has_typo(self._letters, name) or (self._several and has_every_word(name))
            for name in names
        )
