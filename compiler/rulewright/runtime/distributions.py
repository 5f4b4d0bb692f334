"""Distributions, and the context in which they are worked out. distributions.ts mirrors it."""

from __future__ import annotations

from math import gcd

from .context import EvalContext
from .errors import failure
from .frequencies import tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from typing import Any

    from .convert import Library

MOST_WORK = 20_000_000
MOST_STATES = 1_000_000


class OddsContext(EvalContext):
    """A context that works out odds, and throws no dice."""

    def __init__(self, library: Library, work: int = MOST_WORK) -> None:
        rng: Any = self
        super().__init__(library, rng)
        self.left = work
        # A roll that might happen warns of nothing.
        self.notes = self.thrown = None

    def _exhausted(self) -> Exception:
        return failure("odds_too_much_work")

    def randint(self, low: int, high: int) -> int:
        raise failure("unrolled_input")

    def count(self, items: tuple[int, ...], sought: int) -> int:
        return self.each(items).count(sought)

    def reserve(self, states: int, work: int) -> None:
        if states > MOST_STATES:
            raise failure("too_many_states", limit=f"{MOST_STATES:,}")
        self.spend(states * work)


class Distribution:
    """Outcomes that differ from each other: a column for each value, and the weight of each row."""

    def __init__(self, columns: Sequence[Sequence[Any]], weights: Sequence[int]) -> None:
        shared = gcd(*weights)
        self.columns = columns
        self.weights = [weight // shared for weight in weights] if shared > 1 else weights
        self.total = sum(self.weights)

    def frequencies(self) -> dict[Any, int]:
        """By each value, or with several columns by each tuple."""
        return dict(zip(outcomes_in(self.columns), self.weights, strict=True))


def outcomes_in(columns: Sequence[Sequence[Any]]) -> Iterable[Any]:
    return columns[0] if len(columns) == 1 else zip(*columns, strict=True)


def distribution_of(frequencies: Mapping[Any, int], width: int = 1) -> Distribution:
    return Distribution(
        [list(frequencies)] if width == 1 else list(zip(*frequencies, strict=True)),
        [*frequencies.values()],
    )


def merged(columns: Sequence[Sequence[Any]], weights: Sequence[int]) -> Distribution:
    return distribution_of(tally(outcomes_in(columns), weights), len(columns))
