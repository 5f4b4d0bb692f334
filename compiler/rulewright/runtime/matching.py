"""Matches what was typed against names and text. It mirrors web/search/{fold,cells,match}.ts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from math import inf
from typing import NamedTuple, Protocol

# How well something matches. Lower is better.
EXACT, SPAN, START, WORD, INSIDE, CELL, TEXT, TYPO = 0, 0.5, 1, 2, 3, 3.5, 4, 5
# A row's text is its cells, each after its column's title, so that a search can name a column.
BETWEEN_CELLS = " · "
# It is doubled after the title of the column that the row's span is of.
AFTER_TITLE = "\t"
_MIN_PREFIX_LENGTH = 3
_MIN_TYPO_LENGTH = 4
_MAX_QUERY_LENGTH = 100
# Letters that have no accent to take off, and signs that a keyboard lacks.
_PLAIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"}
    | {"−": "-", "⁄": "/"}
)
_DROPPED = re.compile(r"(?<=\d)[,.\u00a0\u202f](?=\d{3}(?!\d))|['‘’ʼ`´]|\.(?!\d)", re.ASCII)
# A figure keeps its minus, its decimal mark, and the stroke of a fraction such as 1/2.
_WORD = re.compile(
    r"(?:\B-(?=\d))?(?:\b\d/(?=\d\b)|\d[.,](?=\d)|[a-z\d\x80-\U0010ffff])+", re.ASCII
)
_FIGURE = re.compile("-?[0-9][0-9./]*")
_IN_FIGURE = frozenset("0123456789./ -")
_FIGURE_ENDS = "(?![0-9./])"


def fold(text: str) -> str:
    """Lower-case words between single spaces, without accents, dots or apostrophes."""
    bare = _DROPPED.sub("", text).replace("·", " ")
    if not bare.isascii():
        bare = unicodedata.normalize("NFKD", bare).lower().translate(_PLAIN)
        kinds = {c: unicodedata.category(c) for c in set(bare) if not c.isascii()}
        others = {c: "" if k == "Mn" else c if k[0] in "LNM" else " " for c, k in kinds.items()}
        bare = bare.translate(str.maketrans(others))
    return " ".join(_WORD.findall(bare.lower())).replace(",", ".")


def number_in(text: str) -> int | None:
    """The whole number that a text is, if it is one. `00` is the 100 of percentile dice."""
    plain = re.sub(",(?=[0-9]{3})", "", text.strip().replace("−", "-", 1))
    return 100 if plain == "00" else int(plain) if re.fullmatch("-?[0-9]{1,300}", plain) else None


class Cell(NamedTuple):
    # The words of its column's title, folded.
    title: Sequence[str]
    value: str
    # Whether its row's span is of this column.
    is_key: bool

    def is_named_by(self, word: str) -> bool:
        """Whether the word is one of the title's, the start of one, or one with a plural's end."""
        return any(
            own == word
            if min(len(own), len(word)) < _MIN_PREFIX_LENGTH
            else own.startswith(word) or own == word[:-1]
            for own in self.title
        )

    def is_range_with(self, figure: str) -> bool:
        ends = re.fullmatch(" *([0-9]+)[–-]([0-9]+) *", self.value)
        if not ends or not re.fullmatch(r"[0-9]+(\.[0-9]+)?", figure):
            return False
        return float(ends[1]) <= float(figure) <= float(ends[2])


class Row(Protocol):
    # Folded.
    names: list[str]
    # All that it says, folded, and its cells as they were written.
    text: str
    plain: str

    def holds(self, number: int | None) -> bool:
        """Whether it is looked up by that number."""
        ...


@cache
def _title_words(title: str) -> Sequence[str]:
    return fold(title).split(" ")


def cells_in(text: str) -> list[Cell]:
    cells = (cell.split(AFTER_TITLE) for cell in text.split(BETWEEN_CELLS))
    return [
        Cell(_title_words(title), " ".join(rest), len(rest) > 1 and not rest[0])
        for title, *rest in cells
        if rest
    ]


def _named_by(cells: list[Cell], words: Sequence[str]) -> tuple[list[Cell], int]:
    """The cells whose titles have the most of these words from the first on, and how many."""
    count = 0
    for word in words:
        if not (fewer := [cell for cell in cells if cell.is_named_by(word)]):
            break
        cells, count = fewer, count + 1
    # "health" is Health, where there is a Health pool too.
    return [cell for cell in cells if len(cell.title) == count] or cells if count else [], count


def _loosely(letters: Sequence[str]) -> str:
    """Letters that may have a space between any two. A figure has none, and is not in another."""
    parts = (
        ("" if not n or {letter, letters[n - 1]} <= _IN_FIGURE else " ?")
        + letter.replace(".", r"\.")
        for n, letter in enumerate(letters)
    )
    return "".join(parts) + (_FIGURE_ENDS if letters and "0" <= letters[-1] <= "9" else "")


def _with_typo(letters: str) -> re.Pattern[str]:
    """The letters with one missing, added, wrong or swapped, at the start of a word."""
    forms: list[Sequence[str]] = []
    for n, letter in enumerate(letters if len(letters) >= _MIN_TYPO_LENGTH else ""):
        before, after = letters[:n], letters[n + 1 :]
        # A figure that is one off is another figure.
        if letter not in _IN_FIGURE:
            forms += [before + after, [*before, r"\S", *after], [*before, r"\S", letter, *after]]
            forms.append(before + after[:1] + letter + after[1:])
    return re.compile(f"(?:^| )(?:{'|'.join(map(_loosely, forms))})" if forms else "(?!)")


def _word_test(word: str) -> Callable[[str], object]:
    """Whether a text has the word. A figure is not sought in dice, nor "2d6" in "12d6"."""
    loose = _loosely(word)
    if _FIGURE.fullmatch(word):
        whole = re.compile(f"(?:^| )(?!d[0-9])[^ 0-9]*?{loose}(?![^ 0-9][0-9])")
        return lambda text: word in text and whole.search(text)
    if not re.search("[0-9]", word):
        spaced = re.compile(f"(?:^| ){loose}")
        return lambda text: word in text or spaced.search(text)
    before = "(?:^|[^0-9./])" if "0" <= word[0] <= "9" else ""
    after = _FIGURE_ENDS if "0" <= word[-1] <= "9" else ""
    return re.compile(f"(?:^| ){loose}|{before}{re.escape(word)}{after}").search


class Query:
    """What was typed. Its methods take text that is folded already."""

    def __init__(self, typed: str) -> None:
        # Thousands may be typed with a plain space.
        thousands = "(?<![^ ])[0-9]{1,3}( [0-9]{3})+(?![^ ])"
        joined = re.sub(thousands, lambda n: n[0].replace(" ", ""), typed[:_MAX_QUERY_LENGTH])
        folded = fold(joined)
        self.typed, self.empty, self.number = typed.strip().lower(), not folded, number_in(joined)
        self._letters = re.sub("(?<![0-9]) | (?![0-9])", "", folded)
        self._order = folded.split(" ")
        self._words = {word: _word_test(word) for word in self._order}
        self._figures = set(filter(_FIGURE.fullmatch, self._words))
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
        return all(holds(text) for holds in self._words.values())

    def rank_of_text(self, row: Row) -> float:
        """By all that it says. A figure beside a column's name means that column."""
        text = row.text
        if len(self._figures) in (0, len(self._words)):
            return TEXT if self.is_in(text) else inf
        # Most rows are ruled out before their cells are taken apart.
        others = self._words.keys() - self._figures
        if not all(word[:-1] in text or self._words[word](text) for word in others):
            return inf
        cells, best = cells_in(row.plain), float(TEXT)
        # A figure, or a word that has named a column, names none.
        free = ["-" if word in self._figures else word for word in self._order]
        for at, word in enumerate(self._order):
            if word in self._figures:
                named, back = _named_by(cells, free[:at][::-1])
                named, on = (named, 0) if back else _named_by(cells, free[at + 1 :])
                free[at - back : at + on + 1] = "-" * (back + on + 1)
                unnamed = best if self._words[word](text) else inf
                rank = min((self._rank_of_cell(word, c, row) for c in named), default=unnamed)
                if rank == inf:
                    return inf
                best = min(best, rank)
        return best if all(word == "-" or self._words[word](text) for word in free) else inf

    def _rank_of_cell(self, figure: str, cell: Cell, row: Row) -> float:
        value = fold(cell.value)
        if (cell.is_key and row.holds(number_in(figure))) or figure == value == row.names[0]:
            return SPAN
        # Unlike running text, a cell with −2 does not have 2.
        signed = value if figure[0] == "-" else value.replace("-", "0")
        if self._words[figure](signed) or cell.is_range_with(figure):
            return CELL
        return TEXT if figure in cell.title else inf

    def names_column_of(self, row: Row) -> bool:
        """Whether its words are all in the title of a column of figures."""
        return any(
            all(map(cell.is_named_by, self._words)) and _FIGURE.match(fold(cell.value))
            for cell in cells_in(row.plain)
        )

    def _has_typo(self, letters: str, name: str) -> bool:
        if letters not in self._typos:
            self._typos[letters] = _with_typo(letters)
        return bool(self._typos[letters].search(name))

    def has_typo_of(self, names: Sequence[str]) -> bool:
        def has_every_word(name: str) -> bool:
            words = self._words.items()
            return all(holds(name) or self._has_typo(word, name) for word, holds in words)

        return any(
            self._has_typo(self._letters, name) or (self._several and has_every_word(name))
            for name in names
        )
