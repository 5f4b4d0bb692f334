"""Pools of which only some dice are kept, or whose successes are counted. pools.ts mirrors it."""

from __future__ import annotations

from math import prod

from .frequencies import convolution_power, convolve, tally
from .keeping import Tallies, keep_distribution, sums_of
from .terms import MOST_EXPLOSIONS, DiceGroup, Exploding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeGuard

    from .frequencies import Frequencies, Spend
    from .keeping import KeepState
    from .terms import ComparePoint, RandInt, Term


def kept_slice(keeps: Sequence[tuple[str, int]], count: int) -> tuple[int, int]:
    """Of so many dice, lowest first, the slice that is kept."""
    low, high = 0, count
    for how, number in keeps:
        gone = max(high - low - number, 0) if how[0] == "k" else number
        low, high = (low + gone, high) if how in ("kh", "dl") else (low, high - gone)
    return low, high


def adds_dice(die: Term) -> TypeGuard[Exploding]:
    return isinstance(die, Exploding) and not die.compound


def pool_distribution(
    pool: DiceGroup, totals: Tallies | Callable[[int], int], spend: Spend
) -> dict[Any, int]:
    """The frequency of each total of the pool's kept dice. A function gives each face's score."""
    die, number = pool.members[0]
    spend(sum(member.work for member, _ in pool.members))
    if adds_dice(die):
        kinds, counts = _explosion_counts(die, number, spend)
    else:
        kinds = [member.frequencies() for member, _ in pool.members]
        counts = {tuple(number for _, number in pool.members): 1}
    count = sum(number for _, number in pool.members)
    low, high = kept_slice(pool.keeps, count)
    # Start from the end at which the last kept die comes soonest.
    descending = (
        kept_slice(pool.keeps, count + 1)[1] > high if low + high == count else low + high > count
    )
    starts: dict[KeepState, int] = {}
    for lefts, weight in counts.items():
        low, high = kept_slice(pool.keeps, sum(lefts))
        starts[lefts, sum(lefts) - high if descending else low, high - low] = weight
    if callable(totals):
        weights = [sum(kind.values()) for kind in kinds]
        throws = sum(weight * prod(map(pow, weights, lefts)) for lefts, weight in counts.items())
        totals = sums_of({face: totals(face) for kind in kinds for face in kind}, throws)
    return keep_distribution(kinds, starts, descending, totals, spend)


def _explosion_counts(
    die: Exploding, number: int, spend: Spend
) -> tuple[list[Frequencies], dict[tuple[int, ...], int]]:
    """Exploding dice end as some dice that passed the test, and some that failed it."""
    faces, longest = die.die.frequencies(), MOST_EXPLOSIONS + 1
    kinds = [{face: 1 for face in faces if die.test(face) == side} for side in (True, False)]
    # A chain that reaches the limit has no die that failed. One number holds both counts.
    base = longest * number + 1
    chain = {passed: len(faces) ** (MOST_EXPLOSIONS - passed) for passed in range(longest)}
    chains = convolution_power(chain | {base + longest: 1}, number, spend)
    return kinds, {(key % base, number - key // base): weight for key, weight in chains.items()}


class Selection(DiceGroup):
    """The sum of the kept dice or, with a `test`, how many of them pass it."""

    def __init__(
        self,
        members: Sequence[tuple[Term, int]],
        keeps: Sequence[tuple[str, int]],
        test: ComparePoint | None,
        spend: Spend | None,
    ) -> None:
        self.members, self.keeps, self.test = members, keeps, test
        self.count = sum(number * die.count for die, number in members)
        self.throws = sum(number * die.throws for die, number in members)
        named = ",".join(sorted(f"{number}({die.identity})" for die, number in members))
        self.identity = f"{{{named}}}{''.join(f'{how}{n}' for how, n in keeps)}{test or ''}"
        if not spend:
            return
        if keeps:
            self._set_frequencies(pool_distribution(self, self._score, spend))
            return
        frequencies = {0: 1}
        for die, number in members:
            spend(die.work)
            one = (
                die.scored(self._score, spend)
                if adds_dice(die)
                else tally(map(self._score, faces := die.frequencies()), faces.values())
            )
            frequencies = convolve(frequencies, convolution_power(one, number, spend), spend)
        self._set_frequencies(frequencies)

    def _score(self, face: int) -> int:
        return int(self.test(face)) if self.test else face

    def faces(self, randint: RandInt) -> list[int]:
        thrown = sorted(
            face
            for die, number in self.members
            for _ in range(number)
            for face in (die.faces(randint) if adds_dice(die) else [die.roll(randint)])
        )
        low, high = kept_slice(self.keeps, len(thrown))
        return thrown[low:high]

    def roll(self, randint: RandInt) -> int:
        return sum(map(self._score, self.faces(randint)))
