"""Estimates the size of text, in ems, and shares a table's width among its columns.

Typst can size columns itself, but slowly, and it lets a table that is too wide run off the page.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple
from unicodedata import combining, east_asian_width, normalize

from rulewright.emit.print.text import Run, Text

# The same figures are in the templates.
PADDING = 0.9
LINE = 1.2
ROW_PADDING = 0.25
# A word of this many characters may break anywhere.
LONG_WORD = 28

_CLASSES = {
    0.0: "\u200b",
    0.25: "'| \u00a0,.:;",
    0.3: "!()I\\fijl{}",
    0.35: '"-/J[]t',
    0.4: "*`rs",
    0.45: "?acez~",
    0.5: "#$0123456789FS_bdgoqvx",
    0.55: "+<=>ELPY^hknpuy–−×≈",
    0.65: "%BCKRTVXZ",
    0.75: "&ADGHNOQUw",
    0.9: "@MWm",
}
_WIDTHS = {character: width for width, members in _CLASSES.items() for character in members}
_BOLD = 1.14
# Text with more than this in a line is prose, which needs a column wide enough to read.
_PROSE = 24
_BREAKS = re.compile("[ \n\u200b]")
_LONG_WORD = re.compile(rf"[^ \n]{{{LONG_WORD},}}")
_CHUNK = re.compile(".{1,8}")
_WORD = re.compile(r"[^ \n]{1,100} *\n?|[ \n]")
_SENTENCE_END = re.compile(r"(?:[.!?][\"'”’)]* |\n)$")


class Extent(NamedTuple):
    """The width of the widest word, and of each line if none were wrapped."""

    word: float
    lines: tuple[float, ...]

    def height(self, width: float) -> float:
        available = width - PADDING
        wrapped = (
            1 if line <= available + 0.01 else ceil(line * 1.1 / available) for line in self.lines
        )
        return sum(wrapped) * LINE + ROW_PADDING


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    if east_asian_width(character) in "WF":
        return 1.1
    base = normalize("NFD", character)[0]
    return _WIDTHS.get(base, 0 if combining(base) else 1 if base == "—" else 0.72)


def has_known_widths(text: str) -> bool:
    """An accent adds none, so French is estimated as closely as English."""
    return text.isascii() or all(_is_known(character) for character in set(text))


@lru_cache(maxsize=4096)
def _is_known(character: str) -> bool:
    return normalize("NFD", character)[0].isascii()


@lru_cache(maxsize=65536)
def _extent(text: str, scale: float) -> Extent:
    word = max(sum(map(_advance, word)) for word in _BREAKS.split(text))
    return Extent(word * scale, tuple(sum(map(_advance, x)) * scale for x in text.split("\n")))


def _with_breaks(text: str) -> str:
    if len(text) < LONG_WORD:
        return text
    return _LONG_WORD.sub(lambda word: _CHUNK.sub("\\g<0>\u200b", word[0]), text)


def extent(text: Text, *, bold: bool = False) -> Extent:
    parts, scale = [], _BOLD if bold else 1.02
    for run in text:
        if isinstance(run, str):
            parts.append(_with_breaks(run))
        elif "picture" in run:
            parts.append("0" * ceil(run["width"] * 2))
        elif "code" in run:
            parts.append(_with_breaks(re.sub(r"[^ \n]", "0", run["text"])))
        elif "mark" in run:
            parts.append(re.sub(r"\S", "r", run["text"]))
        else:
            parts.append(_with_breaks(run["text"]))
            scale = _BOLD if "bold" in run else scale
    return _extent("".join(parts), scale)


def split_text(text: Text, width: float, min_lines: int, max_lines: int) -> Iterator[Text]:
    """Splits at the first end of a sentence after `min_lines`, or else at `max_lines`."""
    chunk: Text = []
    lines = 0.0
    left = sum(max(line / width, 1) for line in extent(text).lines)
    for run in text:
        words = run if isinstance(run, str) else run["text"]
        if isinstance(run, dict) and not {"page", "picture", "mark"}.isdisjoint(run):
            chunk.append(run)
            continue
        start = 0
        for word in _WORD.finditer(words):
            lines += sum(map(_advance, word[0])) / width
            lines = ceil(lines) if word[0][-1] == "\n" else lines
            ends = lines >= max_lines or (lines >= min_lines and _SENTENCE_END.search(word[0]))
            if ends and left - lines > 1.5:
                yield [*chunk, _with_words(run, words[start : word.end()])]
                chunk, start, left, lines = [], word.end(), left - lines, 0
        if start < len(words):
            chunk.append(_with_words(run, words[start:]))
    if chunk:
        yield chunk


def _with_words(run: Run, words: str) -> Run:
    return words if isinstance(run, str) else run | {"text": words}


class ColumnMetrics(NamedTuple):
    """A column's narrowest width, the width at which no cell wraps, and its flex weight."""

    min_width: float
    max_width: float
    weight: float
    # The width at which its heading does not wrap.
    header_width: float

    @classmethod
    def of(cls, head: Extent, cells: Sequence[Extent]) -> "ColumnMetrics":
        longest = max((max(cell.lines) for cell in cells), default=0)
        mean = sum(sum(cell.lines) for cell in cells) / (len(cells) or 1)
        word = max((cell.word for cell in cells), default=0)
        readable = 13 if mean > _PROSE else min(longest / 2, 7)
        # A long heading may take three lines or so, and no more.
        min_width = max(word, head.word, readable, min(sum(head.lines) / 3, 10), 1)
        max_width = max(min_width, longest)
        return cls(
            min_width + PADDING, max_width + PADDING, sqrt(mean + 1), max(head.lines) + PADDING
        )


def distribute_width(metrics: Sequence[ColumnMetrics], width: float) -> list[float]:
    """Widths that add up to `width`. Short cells stay on one line, and the longest wrap first."""
    low, high = 0.0, width
    for _ in range(20):
        level = (low + high) / 2
        widths = [
            min(max(level * metric.weight, metric.min_width), metric.max_width)
            for metric in metrics
        ]
        low, high = (low, level) if sum(widths) > width else (level, high)
    spare = max(width - sum(widths), 0)
    for shortfall, position in sorted(
        (metric.header_width - widths[n], n) for n, metric in enumerate(metrics)
    ):
        if 0 < shortfall <= spare:
            widths[position] += shortfall
            spare -= shortfall
    return [w + spare / len(metrics) for w in widths]


def split_columns(metrics: Sequence[ColumnMetrics], width: float, key: int) -> list[list[int]]:
    """The columns in as few parts as fit the width, each part with the column `key`."""

    def cut(available: float) -> list[list[int]]:
        parts, used = [[key]], metrics[key].min_width
        for position, metric in enumerate(metrics):
            if position != key:
                if used + metric.min_width > available and len(parts[-1]) > 1:
                    parts.append([key])
                    used = metrics[key].min_width
                parts[-1].append(position)
                used += metric.min_width
        return [sorted(parts[0]), *parts[1:]]

    fewest = cut(width)
    # Parts of similar width read better than a crowded one and a stub.
    evener = (cut(width * tenths / 10) for tenths in range(5, 10))
    return next((parts for parts in evener if len(parts) == len(fewest)), fewest)
