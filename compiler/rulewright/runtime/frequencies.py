"""Counts the outcomes of independent throws together. frequencies.ts mirrors it.

Each function tells `spend` of its work before doing it, so that a limit refuses quickly.
"""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate, combinations, repeat
from math import comb, gcd, prod
from operator import add, mul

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

_MOST_PACKED = 500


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


def _pairs(first: Mapping[T, int], second: Mapping[T, int]) -> int:
    """The work of pairing each outcome of one throw with each of another."""
    return prod(len(some) * bigint_cost(sum(some.values())) for some in (first, second))


def combined(
    first: Mapping[T, int], second: Mapping[T, int], how: Callable[[T, T], T], spend: Spend
) -> dict[T, int]:
    """The frequency of each `how(a, b)` of two independent throws."""
    spend(_pairs(first, second))
    frequencies: dict[T, int] = {}
    for one, count in first.items():
        for other, times in second.items():
            both = how(one, other)
            frequencies[both] = frequencies.get(both, 0) + count * times
    return frequencies


def compared(first: Frequencies, sign: str, second: Frequencies, spend: Spend) -> dict[bool, int]:
    """How often `a sign b` holds and fails, for two independent throws."""
    ones, others = sum(first.values()), sum(second.values())
    spend((len(first) + len(second)) * bigint_cost(ones) * bigint_cost(others))
    totals = sorted(second)
    below = [0, *accumulate(map(second.__getitem__, totals))]
    over = sum(count * below[bisect_left(totals, one)] for one, count in first.items())
    tied = sum(count * second.get(one, 0) for one, count in first.items())
    under, every = ones * others - over - tied, ones * others
    holds = {">": over, "<": under, "==": tied, "!=": every - tied}.get(sign)
    if holds is None:
        holds = every - (under if sign == ">=" else over)
    return {key: count for key, count in ((False, every - holds), (True, holds)) if count}


# Kronecker's substitution: with each frequency as so many bytes of one long number, Python's own
# multiplication convolves. The scripts' loops are fast enough without it.
def _packed(frequencies: Frequencies, totals: range, size: int) -> int:
    counts = map(frequencies.get, totals, repeat(0))
    return int.from_bytes(b"".join(map(int.to_bytes, counts, repeat(size))))


def _unpacked(number: int, totals: range, size: int) -> Frequencies:
    data = number.to_bytes(size * len(totals))
    counts = map(int.from_bytes, [data[at : at + size] for at in range(0, len(data), size)])
    return {total: count for total, count in zip(totals, counts, strict=True) if count}


def convolve(first: Frequencies, second: Frequencies, spend: Spend) -> Frequencies:
    if min(len(first), len(second)) > 12:
        ones, others = (range(min(some), max(some) + 1) for some in (first, second))
        if ones[-1] - ones[0] < 2 * len(first) and others[-1] - others[0] < 2 * len(second):
            spend(_pairs(first, second))
            size = (sum(first.values()) * sum(second.values())).bit_length() // 8 + 1
            both = _packed(first, ones, size) * _packed(second, others, size)
            return _unpacked(both, range(ones[0] + others[0], ones[-1] + others.stop), size)
    return combined(first, second, add, spend)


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
    size = one.bit_length() * times // 8 + 1
    # A power of a long number is the quicker, until the number gets very long.
    if size * times < _MOST_PACKED:
        packed = _packed(frequencies, range(low, low + width * step + 1, step), size)
        totals = range(low * times, (low + width * step) * times + 1, step)
        return _unpacked(packed**times, totals, size)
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
        grown = grow(totals, face, kept) if kept else totals
        get = into.get
        for total, count in zip(grown, totals.values()):  # noqa: B905, since a keyword slows the call
            into[total] = get(total, 0) + count * factor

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
                    spend(10 + len(totals) * size)
                    merge(states.setdefault((tuple(moved), skip, wanted), {}), totals, face, 0, 1)
        here = [kind.pop(face, 0) for kind in kinds]
        before, rest = rest, [factor - gone for factor, gone in zip(rest, here, strict=True)]
        after: dict[KeepState, dict[T, int]] = {}
        for (lefts, skip, wanted), totals in states.items():
            # Every way for too few dice to show this face. In all the others, enough are kept.
            # Each has the dice that stay, how many show it, its weight, and the throws that follow.
            moves: list[tuple[tuple[int, ...], int, int, int]] = [((), 0, 1, 1)]
            for left, weight, later in zip(lefts, here, rest, strict=True):
                most = left if weight else 0
                moves = [
                    (
                        (*stay, left - n),
                        shown + n,
                        factor * comb(left, n) * weight**n,
                        throws * later ** (left - n),
                    )
                    for stay, shown, factor, throws in moves
                    for n in range(0 if later else left, min(most + 1, skip + wanted - shown))
                ]
                spend(len(moves) * size)
            enough = prod(map(pow, before, lefts)) - sum([move[2] * move[3] for move in moves])
            spend((len(moves) + 1 if enough else len(moves)) * (10 + len(totals) * size))
            for stay, shown, factor, _ in moves:
                kept = shown - skip if shown > skip else 0
                state = (stay, skip + kept - shown, wanted - kept)
                merge(after.setdefault(state, {}), totals, face, kept, factor)
            if enough:
                merge(done, totals, face, wanted, enough)
        states = after
    return done
