"""Dice as programs use them: their rolls and their exact odds."""

from __future__ import annotations

from functools import lru_cache

from . import lazy
from .frequencies import mean_of
from .language import respelled
from .notation import parse
from .terms import Sum


class Dice:
    """Dice as rules write them: `30`, `10+1d10`, `2d6x10`, `4d6kh3`, `d6!`, `5d10>=8`, `d66`."""

    __slots__ = ("_notation", "_terms", "_tree")

    def __init__(self, notation: str) -> None:
        self._notation, self._terms = parse(str(notation), counts=False)
        self._tree: Sum | None = None

    @property
    def notation(self) -> str:
        """With a `d` in every language. `str` has the language's own letter, as in `2W6`."""
        return self._notation

    @property
    def tree(self) -> Sum:
        """With its outcomes counted. Raises LimitError for dice that can only be rolled."""
        if not self._tree:
            self._tree = parse(self._notation)[1]
        return self._tree

    @property
    def minimum(self) -> int:
        return self.tree.minimum

    @property
    def maximum(self) -> int:
        return self.tree.maximum

    @property
    def mean(self) -> lazy.Fraction:
        from fractions import Fraction

        if self.tree.symmetric:
            return Fraction(self.minimum + self.maximum, 2)
        return mean_of(self.frequencies())

    @property
    def count(self) -> int:
        """How many dice are picked up; 0 for a fixed number."""
        return self._terms.count

    def roll(self, rng: lazy.Random | None = None) -> int:
        """Throw the dice, left to right, with one call of `rng.randint` for each throw."""
        if rng is None:
            import random

            return self._terms.roll(random.randint)
        return self._terms.roll(rng.randint)

    def throw(self, rng: lazy.Random | None = None) -> lazy.Rolled:
        """Roll, and give the total with each face that fell."""
        from .throws import Throw

        throw = Throw(rng)
        return throw.rolled(self, self._terms.roll(throw.randint))

    def faces(self, rng: lazy.Random | None = None) -> tuple[int, ...]:
        """Throw the dice, and give the kept ones, lowest first."""
        import random

        return tuple(sorted(self._terms.faces((rng or random).randint)))

    def frequencies(self) -> dict[int, int]:
        """Each possible total, lowest first, with how many equally likely throws give it."""
        return dict(_frequencies(self.tree))

    def distribution(self) -> dict[int, lazy.Fraction]:
        """Each possible total, lowest first, with its exact chance."""
        from fractions import Fraction

        frequencies = self.frequencies()
        throws = sum(frequencies.values())
        return {total: Fraction(count, throws) for total, count in frequencies.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self._terms == other._terms

    def __hash__(self) -> int:
        return hash(self._terms)

    def __str__(self) -> str:
        return respelled("dice", self._notation)

    def __repr__(self) -> str:
        return f"Dice({self._notation!r})"

    def __reduce__(self) -> tuple[type[Dice], tuple[str]]:
        return Dice, (self._notation,)


def already_parsed(notation: str, counted: Sum) -> Dice:
    dice = Dice.__new__(Dice)
    dice._notation, dice._terms, dice._tree = notation, counted, counted
    return dice


@lru_cache(maxsize=64)
def _frequencies(tree: Sum) -> list[tuple[int, int]]:
    return sorted(tree.frequencies().items())
