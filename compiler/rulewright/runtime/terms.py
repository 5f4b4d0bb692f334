"""One group of like dice, such as `4d6kh3`, and the counting of the ways it can fall."""

from __future__ import annotations

from itertools import accumulate
from math import comb
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_DIGIT_FACES = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]


class Term(NamedTuple):
    """`number` dice with faces from `low` to `high`; `keep` are summed, then multiplied."""

    number: int
    low: int
    high: int
    digits: bool
    keep: int
    lowest: bool
    times: int

    def faces(self) -> Sequence[int]:
        return _DIGIT_FACES if self.digits else range(self.low, self.high + 1)

    def ends(self) -> tuple[int, int]:
        return self.keep * self.low * self.times, self.keep * self.high * self.times

    def span(self) -> int:
        """The most totals that there can be."""
        return self.keep * (self.high - self.low) + 1

    def work(self) -> int:
        if self.keep < self.number:
            return len(self.faces()) * self.keep * self.number * self.span() // 2
        return self.number * self.span() * (len(self.faces()) if self.digits else 1) // 2

    def roll(self, randint: Callable[[int, int], int]) -> int:
        number, low, high, digits, keep, lowest, times = self
        if digits:
            thrown = [randint(1, 6) * 10 + randint(1, 6) for _ in range(number)]
        elif number == 1:
            return randint(low, high) * times
        else:
            thrown = [randint(low, high) for _ in range(number)]
        if keep < number:
            thrown = sorted(thrown, reverse=not lowest)[:keep]
        return sum(thrown) * times

    def ways(self) -> dict[int, int]:
        if self.keep < self.number:
            ways = self._kept()
        elif self.digits:
            ways = {0: 1}
            for _ in range(self.number):
                ways = added(ways, dict.fromkeys(self.faces(), 1))
        else:
            ways = self._summed()
        return {total * self.times: count for total, count in ways.items()}

    def _summed(self) -> dict[int, int]:
        """Adding a die is a moving sum, which running totals give without an inner loop."""
        sides = self.high - self.low + 1
        counts = [1]
        for _ in range(self.number):
            running = list(accumulate(counts + [0] * (sides - 1)))
            counts = [now - then for now, then in zip(running, [0] * sides + running, strict=False)]
        return dict(enumerate(counts, self.number * self.low))

    def _kept(self) -> dict[int, int]:
        """Deal the faces from best to worst, until as many dice are placed as are kept."""
        faces = sorted(self.faces(), reverse=not self.lowest)
        ways: dict[int, int] = {}
        partial = {(0, 0): 1}
        for index, face in enumerate(faces):
            worse = len(faces) - index - 1
            after: dict[tuple[int, int], int] = {}
            for (placed, total), count in partial.items():
                left, wanted = self.number - placed, self.keep - placed
                enough = (worse + 1) ** left
                for showing in range(wanted):
                    choices = comb(left, showing)
                    enough -= choices * worse ** (left - showing)
                    state = (placed + showing, total + showing * face)
                    after[state] = after.get(state, 0) + count * choices
                done = total + wanted * face
                ways[done] = ways.get(done, 0) + count * enough
            partial = after
        return ways


def added(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    """The ways to each sum of two independent throws."""
    ways: dict[int, int] = {}
    for total, count in first.items():
        for more, times in second.items():
            ways[total + more] = ways.get(total + more, 0) + count * times
    return ways
