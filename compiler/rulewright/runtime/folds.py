"""What a plan keeps of a list of rolls, a pool's faces or a hand. folds.ts mirrors it."""

from __future__ import annotations

from collections import Counter
from functools import cache, lru_cache, reduce
from itertools import groupby, repeat
from math import comb
from operator import add

from .distributions import Distribution, OddsContext, distribution_of, outcomes_in
from .frequencies import combined, convolution_power, convolve, tally
from .keeping import Tallies
from .pools import pool_distribution
from .replay import outcomes_of, replayed
from .rules import unique
from .terms import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from .dice import Dice


class Folds:
    """Each fold is "sum", "list", "unique", or a number of the lowest items to keep, sorted. A
    negative number keeps the highest, and 0 keeps all.

    The plan for one item has three variables: the item, its place and a size. In a list, those are
    its index and the list's length. In a pool, the size is how many dice show that face, and the
    place is 0 for the first of them and 1 for the others.
    """

    def __init__(self, task: Any, context: OddsContext, known: dict[str, Any]) -> None:
        self.plan, self.variables, folds = task.extra
        self.context, self.known, self.parts = context, known, task.parts
        self.kinds = [folds[part] for part in task.parts]
        self.reads_item, self.reads_place, self.reads_size = (
            name in self.plan.reads(self.parts) for name in self.variables
        )
        self._found: dict[tuple[object, int, int], Distribution] = {}
        self._empty = tuple(0 if how == "sum" else () for how in self.kinds)
        self._cost = 1 if self.kinds == ["sum"] else 10 * len(self.kinds)
        first, *others = joins = list(map(self._joiner, self.kinds))
        self.nothing: Any = self._empty if others else self._empty[0]
        self.join: Callable[[Any, Any], Any] = (
            (lambda a, b: tuple([join(x, y) for join, x, y in zip(joins, a, b, strict=True)]))
            if others
            else first
        )

    def _joiner(self, how: str | int) -> Callable[[Any, Any], Any]:
        if how == "sum":
            return add
        count = how if isinstance(how, int) else 0
        kept = slice(count, None) if count < 0 else slice(count or None)

        def join(first: tuple[Any, ...], second: tuple[Any, ...]) -> object:
            both = (*first, *second)
            self.context.left -= len(both)
            if how == "unique":
                return frozenset(both) or ()
            return both if how == "list" else tuple(sorted(both)[kept])

        # Sorted lists meet again and again, and others never do.
        return join if how == "list" else lru_cache(maxsize=20_000)(join)

    def spend(self, work: int) -> None:
        self.context.spend(work * self._cost)

    def distribution_for(self, item: object, place: int = 0, size: int = 0) -> Distribution:
        key = (self.reads_item and item, self.reads_place and place, self.reads_size and size)
        if key not in self._found:
            known = self.known | dict(zip(self.variables, key, strict=True))
            self._found[key] = self.plan.distribution(self.context, known, self.parts)
        return self._found[key]

    def contributions(self, distribution: Distribution) -> dict[Any, int]:
        """What one item adds. An item that is left out gives None."""
        pairs = zip(distribution.columns, self._empty, strict=True)
        filled = [[value or empty for value in column] for column, empty in pairs]
        return tally(outcomes_in(filled), distribution.weights)

    def certain(self, distribution: Distribution) -> Any:
        """What an item adds, where its plan rolls nothing."""
        (one,) = self.contributions(distribution)
        return one

    def extend(
        self, frequencies: dict[Any, int], one: dict[Any, int], times: int
    ) -> dict[Any, int]:
        if self.kinds == ["sum"] and all(type(total) is int for total in (*frequencies, *one)):
            sums = convolution_power(one, times, self.spend)
            return sums if frequencies == {0: 1} else convolve(frequencies, sums, self.spend)
        for _ in range(times):
            frequencies = combined(frequencies, one, self.join, self.spend)
        return frequencies


def over_items(
    task: Any, context: OddsContext, items: Sequence[Any], known: dict[str, Any]
) -> Distribution:
    folds, size = Folds(task, context, known), len(items)
    context.spend(size)
    distributions = list(map(folds.distribution_for, items, range(size), repeat(size)))
    in_turn = [(distribution, len(list(same))) for distribution, same in groupby(distributions)]
    frequencies = {folds.nothing: 1}
    for distribution, times in in_turn if "list" in folds.kinds else Counter(distributions).items():
        frequencies = folds.extend(frequencies, folds.contributions(distribution), times)
    return distribution_of(frequencies, len(task.parts))


def _listed(lists: Iterable[Any], face: int, times: int) -> list[Any]:
    return [faces + (face,) * times for faces in lists]


def over_faces(task: Any, context: OddsContext, dice: Dice, known: dict[str, Any]) -> Distribution:
    folds, pools = Folds(task, context, known), dice.tree.pools()
    join, nothing, by_sets = folds.join, folds.nothing, folds.reads_place or folds.reads_size

    @cache
    def share(face: int, times: int) -> Any:
        """What so many dice that show this face add."""
        if face and not folds.reads_item:
            return share(0, times)
        total = join(nothing, folds.certain(folds.distribution_for(face, 0, times)))
        if (
            times > 1
            and (other := folds.certain(folds.distribution_for(face, 1, times))) != nothing
        ):
            total = reduce(join, repeat(other, times - 1), total)
        return total

    def grow(totals: Iterable[Any], face: int, times: int) -> Iterable[Any]:
        return map(join, totals, repeat(share(face, times)))

    frequencies, tallies = {nothing: 1}, Tallies(grow, nothing)
    if by_sets and len(pools) > 1:
        # A set may have dice of several pools, so list all their faces first.
        lists: dict[Any, int] = {(): 1}
        for pool in pools:
            kept = pool_distribution(pool, Tallies(_listed, ()), folds.spend)
            lists = combined(lists, kept, lambda a, b: tuple(sorted(a + b)), folds.spend)
        totals = [reduce(join, (share(*s) for s in Counter(f).items()), nothing) for f in lists]
        return distribution_of(tally(totals, lists.values()), len(task.parts))
    for pool in pools:
        if pool.keeps or by_sets or 0 in folds.kinds:
            more = pool_distribution(pool, tallies, folds.spend)
            frequencies = combined(frequencies, more, join, folds.spend) if len(pools) > 1 else more
            continue
        for die, number in pool.members:
            frequencies = folds.extend(
                frequencies, pool_distribution(Pool(die, 1), tallies, folds.spend), number
            )
    return distribution_of(frequencies, len(task.parts))


def _deck(context: OddsContext, source: Any) -> Sequence[object]:
    """What there is to pick from, if each is as likely as any other."""
    if isinstance(source, tuple):
        return unique(context.each(source))
    rows = {} if source._apart else outcomes_of(context, source)
    return list(rows) if len(set(rows.values())) == 1 else ()


def over_hand(task: Any, context: OddsContext, pick: Any, known: dict[str, Any]) -> Distribution:
    folds, deck, count = Folds(task, context, known), _deck(context, pick.source), pick.count
    share = cache(lambda item: folds.certain(folds.distribution_for(item)))
    if "list" in folds.kinds or not 0 < count <= len(deck):
        hands = replayed(context, lambda replay: replay.pick(pick.source, count))
        totals = [reduce(folds.join, map(share, hand), folds.nothing) for hand in hands]
        return distribution_of(tally(totals, hands.values()), len(task.parts))
    # The order does not matter, and neither does which of the cards that add the same are drawn.
    by_size: list[dict[Any, int]] = [{folds.nothing: 1}, *({} for _ in range(count))]
    left = len(deck)
    for one, cards in Counter(map(share, deck)).items():
        for held in reversed(range(max(count - left, 0), count)):
            totals, weights = list(by_size[held]), by_size[held].values()
            for drawn in range(1, min(cards, count - held) + 1):
                folds.spend(1 + len(totals))
                totals = list(map(folds.join, totals, repeat(one)))
                into, ways = by_size[held + drawn], comb(cards, drawn)
                for total, weight in zip(totals, weights, strict=True):
                    into[total] = into.get(total, 0) + weight * ways
        left -= cards
    return distribution_of(by_size[count], len(task.parts))
