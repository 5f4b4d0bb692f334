"""Counts the outcomes of independent throws together. frequencies.ts mirrors it.

Each function tells `spend` of its work before doing it, so that a limit refuses quickly.
"""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate, repeat
from math import gcd, prod
from operator import add, mul, sub

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from fractions import Fraction
    from typing import Any, TypeAlias, TypeVar

    T = TypeVar("T")
    # Each total, with the number of equally likely throws that give it.
    Frequencies: TypeAlias = dict[int, int]
    Spend: TypeAlias = Callable[[int], object]

_MOST_PACKED = 1000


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


def unpacked(number: int, totals: range, size: int) -> Frequencies:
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
            return unpacked(both, range(ones[0] + others[0], ones[-1] + others.stop), size)
    return combined(first, second, add, spend)


def uniform_sums(sides: int, times: int) -> list[int]:
    """How often so many fair dice give each total, lowest first.

    The counts are the coefficients of ((1 - x**sides) / (1 - x)) ** times, whose derivative gives
    each from three earlier ones. The second half mirrors the first.
    """
    width = times * (sides - 1)
    counts = [0] * sides + [1]
    for place in range(1, width // 2 + 1):
        top = (place - 1 + times) * counts[-1] + (place - sides - times * sides) * counts[-sides]
        counts.append((top + (width + sides + 1 - place) * counts[-sides - 1]) // place)
    half = counts[sides:]
    return half + half[: width + 1 - len(half)][::-1]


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
    totals = range(low * times, (low + width * step) * times + 1, step)
    if one == len(frequencies) == width + 1:
        return dict(zip(totals, uniform_sums(one, times), strict=True))
    size = one.bit_length() * times // 8 + 1
    # A power of a long number is the quicker, until the number gets very long.
    if size * times < _MOST_PACKED:
        packed = _packed(frequencies, range(low, low + width * step + 1, step), size)
        return unpacked(packed**times, totals, size)
    plain = [frequencies.get(low + place * step, 0) for place in range(1, width + 1)]
    scaled = [count * place * (times + 1) for place, count in enumerate(plain, 1)]
    counts = [frequencies[low] ** times]
    for place in range(1, len(totals)):
        scaled = list(map(sub, scaled, plain))
        counts.append(sum(map(mul, scaled, reversed(counts))) // (place * frequencies[low]))
    return {total: count for total, count in zip(totals, counts, strict=True) if count}
