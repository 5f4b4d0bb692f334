"""The ways in which a table is rolled on: by a range with dice, by weights, or row for row."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from rulewright.runtime.dice import Dice
from rulewright.runtime.notation import MOST_SIDES

Span = tuple[int | None, int | None]


class Roll(NamedTuple):
    """`column` is empty where every row is as likely."""

    column: str
    dice: Dice
    # By row id, the totals that give the row. A row that cannot come up has none.
    spans: Mapping[str, Span]
    # For each row, where the totals are worked out from these and not typed.
    weights: tuple[int, ...] = ()


def weighted(column: str, weights: Mapping[str, int]) -> Roll | None:
    """One die with a side for each point of weight."""
    total = sum(weights.values())
    if not 0 < total <= MOST_SIDES:
        return None
    if (dice := Dice(f"d{total}")).minimum != 1:
        # d66 and its like are read as digits.
        return weighted(column, {row: weight * 2 for row, weight in weights.items()})
    ends = zip(weights.items(), accumulate(weights.values()), strict=True)
    spans = {row: (end - weight + 1, end) for (row, weight), end in ends if weight}
    return Roll(column, dice, spans, tuple(weights.values()))
