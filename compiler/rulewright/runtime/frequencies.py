"""Counts the outcomes of independent throws together. frequencies.ts mirrors it.

Each function tells `spend` of its work before doing it, so that a limit refuses quickly.
"""

from __future__ import annotations

from itertools import combinations
from math import comb, gcd, prod
from operator import mul

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from fractions import Fraction
    from typing import Any, TypeAlias, TypeVar

    T = TypeVar("T")
    # Each total, with the number of equally likely throws that give it.
    Frequencies: TypeAlias = dict[int, int]
    Spend: TypeAlias = Callable[[int], object]
    # What some totals become when a face is kept so many more times.
    Grow: TypeAlias = Callable[[Iterable[T], int, int], Iterable[T]]
    # How many dice of each kind are left to place, how many to pass over, and how many to keep.
    KeepState: TypeAlias = tuple[tuple[int, ...], int, int]


def bigint_cost(throws: int) -> int:
    """How many steps of work one sum of numbers as large as this counts for."""
    return 1 + throws.bit_length() // 2000


def tally(outcomes: Iterable[T], counts: Iterable[int]) -> dict[T, int]:
    frequencies: dict[T, int] = {}
    for outcome, count in zip(outcomes, counts, strict=True):
        frequencies[outcome] = frequencies.get(outcome, 0) + count
    return frequencies


def mean_of(frequencies: Mapping[Any, int]) -> Fraction:
    from fractions import Fraction

    return Fraction(sum(map(mul, frequencies, frequencies.values())), sum(frequencies.values()))


def combined(
    first: Mapping[T, int], second: Mapping[T, int], how: Callable[[T, T], T], spend: Spend
) -> dict[T, int]:
    """The frequency of each `how(a, b)` of two independent throws."""
    spend(
        len(first)
        * len(second)
        * bigint_cost(sum(first.values()))
        * bigint_cost(sum(second.values()))
    )
    frequencies: dict[T, int] = {}
    for one, count in first.items():
        for other, times in second.items():
            both = how(one, other)
            frequencies[both] = frequencies.get(both, 0) + count * times
    return frequencies


def convolve(first: Frequencies, second: Frequencies, spend: Spend) -> Frequencies:
    return combined(first, second, int.__add__, spend)


def convolution_power(frequencies: Frequencies, times: int, spend: Spend) -> Frequencies:
    """The sum of so many like throws: a power of a polynomial, by J. C. P. Miller's recurrence."""
    low = min(frequencies)
    step = gcd(*(total - low for total in frequencies)) or 1
    width = (max(frequencies) - low) // step
    if times < 3 or width > 4 * times * len(frequencies):
        sums = {0: 1}
        for _ in range(times):
            sums = convolve(sums, frequencies, spend)
        return sums
    one = sum(frequencies.values())
    spend(times * width * width * bigint_cost(one) * (1 + one.bit_length() * times // 2000) // 2)
    plain = [frequencies.get(low + place * step, 0) for place in range(1, width + 1)]
    scaled = [count * place * (times + 1) for place, count in enumerate(plain, 1)]
    counts = [frequencies[low] ** times]
    for place in range(1, times * width + 1):
        latest = counts[: -width - 1 : -1]
        top = sum(map(mul, scaled, latest)) - place * sum(map(mul, plain, latest))
        counts.append(top // (place * frequencies[low]))
    return {low * times + place * step: count for place, count in enumerate(counts) if count}


def keep_distribution(
    kinds: list[Frequencies],
    starts: Mapping[KeepState, int],
    descending: bool,
    grow: Grow[T],
    nothing: T,
    spend: Spend,
) -> dict[T, int]:
    """What the kept dice of a pool come to. Faces are placed in order, until enough are kept."""

    def merge(into: dict[T, int], totals: dict[T, int], face: int, kept: int, factor: int) -> None:
        spend(10 + len(totals) * size)
        grown = grow(totals, face, kept) if kept else totals
        for total, count in zip(grown, totals.values(), strict=True):
            into[total] = into.get(total, 0) + count * factor

    rest = [sum(kind.values()) for kind in kinds]
    size = 1 + max(rest).bit_length() * max(sum(state[0]) for state in starts) // 2000
    done: dict[T, int] = {}
    states = {state: {nothing: factor} for state, factor in starts.items()}
    kinds = [dict(kind) for kind in kinds]
    for face in sorted({face for kind in kinds for face in kind}, reverse=descending):
        # Once its higher faces are placed, a d8 is a d6, and need not be counted apart.
        for one, other in combinations(range(len(kinds)), 2):
            if kinds[one] and kinds[one] == kinds[other]:
                kinds[other], rest[other], apart, states = {}, 0, states, {}
                for (lefts, skip, wanted), totals in apart.items():
                    moved = list(lefts)
                    moved[one], moved[other] = lefts[one] + lefts[other], 0
                    merge(states.setdefault((tuple(moved), skip, wanted), {}), totals, face, 0, 1)
        here = [kind.pop(face, 0) for kind in kinds]
        before, rest = rest, [factor - gone for factor, gone in zip(rest, here, strict=True)]
        after: dict[KeepState, dict[T, int]] = {}
        for (lefts, skip, wanted), totals in states.items():
            # Every way for too few dice to show this face. In all the others, enough are kept.
            moves: list[tuple[tuple[int, ...], int, int]] = [((), 0, 1)]
            for left, weight, later in zip(lefts, here, rest, strict=True):
                most = left if weight else 0
                moves = [
                    ((*stay, left - n), shown + n, factor * comb(left, n) * weight**n)
                    for stay, shown, factor in moves
                    for n in range(0 if later else left, min(most + 1, skip + wanted - shown))
                ]
                spend(len(moves) * size)
            enough = prod(map(pow, before, lefts))
            for stay, shown, factor in moves:
                enough -= factor * prod(map(pow, rest, stay))
                kept = max(shown - skip, 0)
                state = (stay, max(skip - shown, 0), wanted - kept)
                merge(after.setdefault(state, {}), totals, face, kept, factor)
            if enough:
                merge(done, totals, face, wanted, enough)
        states = after
    return done
