"""Joins two edits of one text: line by line, and word by word where both changed a line."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

# Matching words takes more than linear time.
_MOST_WORDS = 5_000


class Merged(NamedTuple):
    # Where the two clash it has both versions, mine first.
    text: str
    clashes: bool


def merge(base: str, mine: str, theirs: str) -> Merged:
    parts, clashes = [], False
    for was, ours, other in _stretches(*(t.splitlines(True) for t in (base, mine, theirs))):
        text = _chosen(was, ours, other)
        if text is None:
            text = _by_words(was, ours, other)
        clashes |= text is None
        parts.append(f"{ours.removesuffix(chr(10))}\n{other}" if text is None else text)
    return Merged("".join(parts), clashes)


def _chosen(base: str, mine: str, theirs: str) -> str | None:
    return theirs if mine == base else mine if theirs in (base, mine) else None


def _by_words(*texts: str) -> str | None:
    words = [re.findall(r"\w+|\W", text) for text in texts]
    if max(map(len, words)) > _MOST_WORDS:
        return None
    parts = [_chosen(*versions) for versions in _stretches(*words)]
    return None if None in parts else "".join(filter(None, parts))


def _stretches(base: list[str], mine: list[str], theirs: list[str]) -> Iterator[list[str]]:
    """The three versions of each stretch, cut at every piece of the base that both have kept."""
    ours, others = _kept(base, mine), _kept(base, theirs)
    cuts = [(n, ours[n], others[n]) for n in ours if n in others]
    starts = (0, 0, 0)
    for cut in (*cuts, (len(base), len(mine), len(theirs))):
        sides = zip((base, mine, theirs), starts, cut, strict=True)
        yield ["".join(side[start:end]) for side, start, end in sides]
        yield ["".join(base[cut[0] : cut[0] + 1])] * 3
        starts = (cut[0] + 1, cut[1] + 1, cut[2] + 1)


def _kept(base: list[str], other: list[str]) -> dict[int, int]:
    blocks = SequenceMatcher(None, base, other).get_matching_blocks()
    return {a + n: b + n for a, b, size in blocks for n in range(size)}
