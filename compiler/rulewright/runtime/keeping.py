"""Counts what the kept dice of a pool come to. `keepDistribution` in frequencies.ts mirrors it."""

from __future__ import annotations

from functools import cache
from itertools import combinations, repeat
from math import comb, prod
from operator import add

from .frequencies import unpacked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import Any, TypeAlias

    from .frequencies import Frequencies, Spend

    # What some totals become when a face is kept so many more times.
    Grow: TypeAlias = Callable[[Iterable[Any], int, int], Iterable[Any]]
    # How many dice of each kind are left to place, how many to pass over, and how many to keep.
    KeepState: TypeAlias = tuple[tuple[int, ...], int, int]
    # The state that it leads to, how many dice it keeps, and in how many ways it can happen.
    _Move: TypeAlias = tuple[KeepState, int, int]
    # The packed frequencies, a bit for each that is not zero, and the lowest total.
    _Packed: TypeAlias = tuple[int, int, int]

# Past these, moving the whole of a long number costs more than a dict's items do.
_MOST_PACKED_SCORES = 500
_MOST_PACKED_BITS = 600


class Tallies:
    """Holds the totals of each state in a dict. They are whatever `grow` makes of `nothing`."""

    def __init__(self, grow: Grow, nothing: object) -> None:
        self.grow, self.nothing = grow, nothing

    def start(self, count: int) -> Any:
        return {self.nothing: count}

    def size(self, totals: Any) -> int:
        return len(totals)

    def merged(self, into: Any, totals: Any, face: int, kept: int, factor: int) -> Any:
        """`into`, which may be None, with the totals after `face` is kept so many more times."""
        if into is None:
            if not kept and factor == 1:
                return totals.copy()
            into = {}
        grown, get = self.grow(totals, face, kept) if kept else totals, into.get
        for total, count in zip(grown, totals.values()):  # noqa: B905, since a keyword slows the call
            into[total] = get(total, 0) + count * factor
        return into

    def frequencies(self, totals: Any) -> dict[Any, int]:
        return dict(totals)


class PackedSums(Tallies):
    """Holds them in one long number, as `convolve` does. They are sums of close scores."""

    def __init__(self, scores: Mapping[int, int], throws: int) -> None:
        self.scores, self.bits = scores, throws.bit_length() // 8 * 8 + 8

    def start(self, count: int) -> _Packed:
        return count, 1, 0

    def size(self, totals: _Packed) -> int:
        return totals[1].bit_count()

    def merged(
        self, into: _Packed | None, totals: _Packed, face: int, kept: int, factor: int
    ) -> _Packed:
        number, filled, low = totals
        if kept:
            low += self.scores[face] * kept
        if factor != 1:
            number *= factor
        if into is None:
            return number, filled, low
        other, others, start = into
        if (gap := low - start) < 0:
            return number + (other << -gap * self.bits), filled | others << -gap, low
        return other + (number << gap * self.bits), others | filled << gap, start

    def frequencies(self, totals: _Packed) -> Frequencies:
        number, filled, low = totals
        highest_first = range(low + filled.bit_length() - 1, low - 1, -1)
        return unpacked(number, highest_first, self.bits // 8)


def sums_of(scores: Mapping[int, int], throws: int) -> Tallies:
    """The quicker holder for sums of these faces' scores, in a pool that can fall so many ways."""
    some = set(scores.values())
    is_close = max(some) - min(some) < min(2 * len(some), _MOST_PACKED_SCORES)
    if is_close and throws.bit_length() < _MOST_PACKED_BITS:
        return PackedSums(scores, throws)
    return Tallies(lambda totals, face, kept: map(add, totals, repeat(scores[face] * kept)), 0)


def _moves(
    state: KeepState, here: list[int], has_more: list[bool], spend: Spend
) -> tuple[list[_Move], int]:
    """Every way for too few dice to show a face, which has the weight `here` on each kind.

    With them comes the work of listing them, which it has spent.
    """
    (lefts, skip, wanted), work = state, 0
    # The dice that stay, how many show the face, and in how many ways.
    ways: list[tuple[tuple[int, ...], int, int]] = [((), 0, 1)]
    for left, weight, goes_on in zip(lefts, here, has_more, strict=True):
        numbers = range(0 if goes_on else left, left + 1 if weight else 1)
        choices = [(n, (left - n,), comb(left, n) * weight**n) for n in numbers[: skip + wanted]]
        ways = [
            (stay + rest, shown + n, factor * more)
            for stay, shown, factor in ways
            for n, rest, more in choices
            if shown + n < skip + wanted
        ]
        work += len(ways)
        spend(len(ways))
    return [
        ((stay, 0, wanted + skip - shown), shown - skip, factor)
        if shown > skip
        else ((stay, skip - shown, wanted), 0, factor)
        for stay, shown, factor in ways
    ], work


def _throws(weights: list[int]) -> Callable[[tuple[int, ...]], int]:
    """In how many ways so many dice of each kind can fall."""
    return cache(lambda lefts: prod(map(pow, weights, lefts)))


def keep_distribution(
    kinds: list[Frequencies],
    starts: Mapping[KeepState, int],
    descending: bool,
    holder: Tallies,
    spend: Spend,
) -> dict[Any, int]:
    """Faces are placed in order, until enough are kept."""
    rest, merged, done = [sum(kind.values()) for kind in kinds], holder.merged, None
    cost = 1 + max(rest).bit_length() * max(sum(state[0]) for state in starts) // 2000
    states = {state: holder.start(factor) for state, factor in starts.items()}
    kinds, later = [dict(kind) for kind in kinds], _throws(rest.copy())
    # The moves from each state hold for as long as the faces weigh the same.
    alike: object = None
    known: dict[KeepState, tuple[list[_Move], int]] = {}
    for face in sorted({face for kind in kinds for face in kind}, reverse=descending):
        # Once its higher faces are placed, a d8 is a d6, and need not be counted apart.
        for one, other in combinations(range(len(kinds)), 2):
            if kinds[one] and kinds[one] == kinds[other]:
                kinds[other], rest[other], apart, states = {}, 0, states, {}
                for (lefts, skip, wanted), totals in apart.items():
                    moved = list(lefts)
                    moved[one], moved[other] = lefts[one] + lefts[other], 0
                    spend(10 + holder.size(totals) * cost)
                    state = (tuple(moved), skip, wanted)
                    states[state] = merged(states.get(state), totals, face, 0, 1)
        here = [kind.pop(face, 0) for kind in kinds]
        rest = [weight - gone for weight, gone in zip(rest, here, strict=True)]
        before, later, has_more = later, _throws(rest.copy()), list(map(bool, rest))
        if (here, has_more) != alike:
            alike, known = (here, has_more), {}
        after: dict[KeepState, Any] = {}
        ended = None
        for state, totals in states.items():
            if state in known:
                spend(known[state][1] * cost)
            else:
                known[state] = _moves(state, here, has_more, lambda work: spend(work * cost))
            moves = known[state][0]
            # In all the other ways, enough are kept.
            enough = before(state[0]) - sum([factor * later(to[0]) for to, _, factor in moves])
            spend((len(moves) + 1 if enough else len(moves)) * (10 + holder.size(totals) * cost))
            for to, kept, factor in moves:
                after[to] = merged(after.get(to), totals, face, kept, factor)
            if enough:
                ended = merged(ended, totals, face, state[2], enough)
        states, done = after, merged(done, ended, face, 0, 1) if ended else done
    return holder.frequencies(done)
