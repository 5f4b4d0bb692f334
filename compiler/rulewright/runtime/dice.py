"""Dice notation: reading it, rolling it and its exact odds."""

from __future__ import annotations

import re
from functools import lru_cache

from .errors import InputError, LimitError
from .odds import Term, added

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction
    from random import Random

MOST_CHARACTERS = 200
MOST_DICE = 1_000
MOST_SIDES = 100_000
LARGEST_FIGURE = 1_000_000_000
MOST_WORK = 3_000_000

_TERM = re.compile(
    r" *(?P<sign>[+-]?) *(?:(?P<count>[0-9]*)d(?P<sides>[0-9]+|%|f)"
    r"(?:k(?P<end>[hl]?)(?P<keep>[0-9]+))?(?: *[x*×] *(?P<times>[0-9]+))?|(?P<flat>[0-9]+)) *"
)
_SPELLINGS = str.maketrans("−–—\u00a0", "--- ")


class Dice:
    """Dice as rules write them: `30`, `d6`, `10+1d10`, `2d6x10`, `4d6kh3`, `4dF`, `d%`, `d66`."""

    __slots__ = ("_flat", "_notation", "_terms", "_work")

    def __init__(self, notation: str) -> None:
        self._notation, self._flat, self._terms, self._work = _parse(notation)

    @property
    def minimum(self) -> int:
        return self._flat + sum(min(term.ends()) for term in self._terms)

    @property
    def maximum(self) -> int:
        return self._flat + sum(max(term.ends()) for term in self._terms)

    @property
    def mean(self) -> Fraction:
        from fractions import Fraction

        if all(term.keep == term.number for term in self._terms):
            return Fraction(self.minimum + self.maximum, 2)
        ways = self.ways()
        return Fraction(sum(total * count for total, count in ways.items()), sum(ways.values()))

    @property
    def count(self) -> int:
        """How many dice are thrown; 0 for a fixed number."""
        return sum(term.number * (2 if term.digits else 1) for term in self._terms)

    @property
    def parts(self) -> tuple[int, tuple[Term, ...]]:
        """The fixed number, and each group of like dice."""
        return self._flat, self._terms

    @property
    def work(self) -> int:
        """About how many additions the exact distribution takes."""
        return self._work

    def roll(self, rng: Random | None = None) -> int:
        """Throw the dice, left to right, with one call of `rng.randint` for each."""
        if rng is None:
            import random

            randint = random.randint
        else:
            randint = rng.randint
        total = self._flat
        for term in self._terms:
            total += term.roll(randint)
        return total

    def ways(self) -> dict[int, int]:
        """Each possible total, rising, with the number of equally likely throws that give it."""
        return dict(_ways(self._flat, self._terms))

    def distribution(self) -> dict[int, Fraction]:
        """Each possible total, rising, with its exact chance."""
        from fractions import Fraction

        ways = self.ways()
        throws = sum(ways.values())
        return {total: Fraction(count, throws) for total, count in ways.items()}

    def _identity(self) -> tuple[object, ...]:
        return (self._flat, *sorted(self._terms))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return self._notation

    def __repr__(self) -> str:
        return f"Dice({self._notation!r})"


@lru_cache(maxsize=64)
def _ways(flat: int, terms: tuple[Term, ...]) -> list[tuple[int, int]]:
    ways = {flat: 1}
    for term in terms:
        ways = added(ways, term.ways())
    return sorted(ways.items())


@lru_cache(maxsize=4096)
def _parse(typed: str) -> tuple[str, int, tuple[Term, ...], int]:
    if len(typed) > MOST_CHARACTERS:
        raise LimitError(f"dice may be at most {MOST_CHARACTERS} characters long")
    text = typed.lower().translate(_SPELLINGS)
    notation, flat, terms, at = "", 0, [], 0
    while at < len(text) or not notation:
        match = _TERM.match(text, at)
        if not match or (notation and not match["sign"]):
            place = f': cannot read "{typed[at:].strip()}"' if at else ""
            raise InputError(f'"{typed}" is not dice{place}')
        at = match.end()
        if any(int(match[part] or 0) > LARGEST_FIGURE for part in ("flat", "times")):
            raise LimitError(f"a number in dice may be at most {LARGEST_FIGURE:,}")
        if match["flat"]:
            flat += int(match["sign"] + match["flat"])
        else:
            terms.append(_term(match, typed))
        notation += re.sub("[*×]", "x", match[0].replace(" ", "")).replace("f", "F")
    return notation.removeprefix("+"), flat, tuple(terms), _work(terms, typed)


def _term(match: re.Match[str], typed: str) -> Term:
    count = int(match["count"] or 1)
    keep = int(match["keep"] or count)
    times = int(match["sign"] + (match["times"] or "1"))
    sides = match["sides"]
    low, high = (-1, 1) if sides == "f" else (1, 100 if sides == "%" else int(sides))
    if count > MOST_DICE or high > MOST_SIDES:
        raise LimitError(
            f'"{typed}" is past the limit of {MOST_DICE:,} dice with {MOST_SIDES:,} sides'
        )
    if high == 0:
        raise InputError(f'"{typed}" has a die with no sides')
    if count == 0 or times == 0:
        raise InputError(f'"{typed}" throws no dice')
    if not 1 <= keep <= count:
        raise InputError(f'"{typed}" keeps {keep} of {count} dice')
    digits = sides == "66"
    lowest = match["end"] == "l" and keep < count
    return Term(count, 11 if digits else low, high, digits, keep, lowest, times)


def _work(terms: list[Term], typed: str) -> int:
    work, totals, spread = 0, 1, 0
    for term in terms:
        work += term.work() + totals * term.span()
        spread += (term.span() - 1) * abs(term.times)
        totals = min(totals * term.span(), spread + 1)
    if work > MOST_WORK or totals > MOST_SIDES or sum(term.number for term in terms) > MOST_DICE:
        raise LimitError(f'"{typed}" has too many outcomes to work out exactly')
    return work
