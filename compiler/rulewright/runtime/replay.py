"""Runs code that throws dice once for every way that they can fall. replay.ts mirrors it."""

from __future__ import annotations

from fractions import Fraction
from math import lcm

from .dice import Dice
from .distributions import OddsContext
from .frequencies import tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any


def outcomes_of(context: OddsContext, source: Any, column: str = "") -> dict[Any, int]:
    """The totals of dice, or the rows of a table."""
    dice = source if isinstance(source, Dice) else source._roll(column)[0]
    context.spend(dice.tree.work + dice.tree.totals)
    frequencies = dice.frequencies()
    if isinstance(source, Dice):
        return frequencies
    return tally(
        (source._row_for_roll(column, total) for total in frequencies), frequencies.values()
    )


class _Replay(OddsContext):
    """Takes each roll's outcome from `path`, which counts through them all like an odometer."""

    def __init__(self, context: OddsContext) -> None:
        super().__init__(context.library, context.left)
        # For each roll, the outcomes that are left to try, and the weight of all that it has.
        self.path: list[tuple[list[tuple[Any, int]], int]] = []
        self.at = 0

    def _next(self, outcomes: Callable[[], Mapping[Any, int]]) -> Any:
        self.spend(20)
        if self.at == len(self.path):
            frequencies = outcomes()
            self.path.append((list(frequencies.items()), sum(frequencies.values())))
        self.at += 1
        return self.path[self.at - 1][0][-1][0]

    def randint(self, low: int, high: int) -> Any:
        return self._next(lambda: outcomes_of(self, Dice(f"d0{high}")))

    def roll(self, dice: Dice) -> Any:
        return self._next(lambda: outcomes_of(self, dice))

    def roll_row(self, table: Any, column: str = "") -> Any:
        return self._next(lambda: outcomes_of(self, table, column))


def replayed(context: OddsContext, run: Callable[[OddsContext], Any]) -> dict[Any, int]:
    chances: dict[Any, Fraction] = {}
    replay = _Replay(context)
    try:
        while replay.path or not chances:
            outcome, count, total, replay.at = run(replay), 1, 1, 0
            replay.spend(100)
            for left, weight in replay.path:
                count, total = count * left[-1][1], total * weight
            chances[outcome] = chances.get(outcome, 0) + Fraction(count, total)
            while replay.path and replay.path[-1][0].pop() and not replay.path[-1][0]:
                replay.path.pop()
    finally:
        context.left = replay.left
    total = lcm(*(chance.denominator for chance in chances.values()))
    return {outcome: int(chance * total) for outcome, chance in chances.items()}
