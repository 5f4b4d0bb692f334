"""The distribution of each kind of roll in an odds plan. operations.ts mirrors it."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import groupby, product
from math import lcm, prod
from operator import add

from .context import EvalContext
from .dice import Dice
from .distributions import Distribution, OddsContext, distribution_of, merged, outcomes_in
from .frequencies import combined, convolution_power, convolve, tally
from .pools import pool_distribution
from .terms import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Any


def _outcomes(context: OddsContext, source: Any, column: str = "") -> dict[Any, int]:
    """The totals of dice, or the rows of a table."""
    dice = source if isinstance(source, Dice) else source._roll(column)[0]
    context.spend(dice.tree.work + dice.tree.totals)
    frequencies = dice.frequencies()
    if dice is source:
        return frequencies
    return tally(
        (source._row_for_roll(column, total) for total in frequencies), frequencies.values()
    )


def _roll(task: Any, context: OddsContext, source: Any, _: dict[str, Any]) -> Distribution:
    if getattr(source, "_apart", None):
        return _cells(task, context, source, _)
    return distribution_of(_outcomes(context, source))


def field_at(path: str, _: EvalContext, value: Any) -> Any:
    """A field of a record, or None if there is no record. `.?` asks whether there is one."""
    for name in path.split(".")[1:]:
        value = value if value is None else name == "?" or getattr(value, name)
    return value


def _cells(task: Any, context: OddsContext, table: Any, _: dict[str, Any]) -> Distribution:
    """A roll on each column. Only those that are read are rolled for, unless the whole row is."""
    apart, names = table._apart, [part.split(".")[1] for part in task.parts if part]
    read = apart if "" in task.parts else {name if name in apart else apart[0] for name in names}
    unread = {table._ordered[0]: 1}
    columns = [
        _outcomes(context, table, table._roll_for(c)) if c in read else unread for c in apart
    ]
    context.reserve(prod(map(len, columns)), 50 + 10 * len(table.columns))
    rows = list(map(table._combine, product(*columns)))
    weights = list(map(prod, product(*(column.values() for column in columns))))
    return merged([[field_at(part, context, row) for row in rows] for part in task.parts], weights)


def _call(task: Any, context: OddsContext, given: Any, _: dict[str, Any]) -> Distribution:
    plan = task.extra()
    distribution: Distribution = plan.distribution(
        context, plan.begin(context, vars(given)), task.parts
    )
    return distribution


def _rule(task: Any, context: OddsContext, call: Any, _: dict[str, Any]) -> Distribution:
    """A call of a rule cell. Not every cell of its column need roll."""
    given = dict(vars(call))
    rule = given.pop("_rule")
    if not (planned := rule._plan(context, given)):
        return Distribution([[rule._run(context, given)]], [1])
    plan, known = planned
    distribution: Distribution = plan.distribution(context, known, ("",))
    return distribution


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
        return self._next(lambda: _outcomes(self, Dice(f"d0{high}")))

    def roll(self, dice: Dice) -> Any:
        return self._next(lambda: _outcomes(self, dice))

    def roll_row(self, table: Any, column: str = "") -> Any:
        return self._next(lambda: _outcomes(self, table, column))


def _replayed(task: Any, context: OddsContext, *values: object) -> Distribution:
    """Run `pick` or `generate` once for every way that its dice can fall."""
    chances: dict[Any, Fraction] = {}
    replay = _Replay(context)
    try:
        while replay.path or not chances:
            outcome, count, total, replay.at = task.function(replay, *values), 1, 1, 0
            replay.spend(100)
            for left, weight in replay.path:
                count, total = count * left[-1][1], total * weight
            chances[outcome] = chances.get(outcome, 0) + Fraction(count, total)
            while replay.path and replay.path[-1][0].pop() and not replay.path[-1][0]:
                replay.path.pop()
    finally:
        context.left = replay.left
    total = lcm(*(chance.denominator for chance in chances.values()))
    return distribution_of({outcome: int(chance * total) for outcome, chance in chances.items()})


class _Folds:
    """What a loop keeps of its items. Each fold is "sum", "list", "matches", or a number of the
    lowest items to keep, sorted. A negative number keeps the highest, and 0 keeps all."""

    def __init__(self, task: Any, context: OddsContext, known: dict[str, Any]) -> None:
        self.plan, self.item, folds = task.extra
        self.context, self.known, self.parts = context, known, task.parts
        self.kinds = [folds[part] for part in task.parts]
        empty = tuple(0 if how == "sum" else () for how in self.kinds)
        joins = list(map(self._joiner, self.kinds))
        self.single = len(joins) == 1
        self.nothing: Any = empty[0] if self.single else empty
        self.join: Callable[[Any, Any], Any] = (
            joins[0]
            if self.single
            else lambda a, b: tuple([join(x, y) for join, x, y in zip(joins, a, b, strict=True)])
        )
        self._empty, self._cost = empty, 1 if self.kinds == ["sum"] else 10 * len(joins)

    def _joiner(self, how: str | int) -> Callable[[Any, Any], Any]:
        if how == "sum":
            return add
        count = how if isinstance(how, int) else 0
        kept = slice(count, None) if count < 0 else slice(count or None)

        def join(first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[Any, ...]:
            both = first + second
            self.context.left -= len(both)
            return both if how == "list" else tuple(sorted(both, reverse=how == "matches")[kept])

        return join

    def spend(self, work: int) -> None:
        self.context.spend(work * self._cost)

    def distribution_for(self, item: object) -> Distribution:
        distribution: Distribution = self.plan.distribution(
            self.context, self.known | {self.item: item}, self.parts
        )
        return distribution

    def contributions(self, distribution: Distribution) -> dict[Any, int]:
        """What one item adds. An item that is left out gives None."""
        pairs = zip(distribution.columns, self._empty, strict=True)
        filled = [[value or empty for value in column] for column, empty in pairs]
        return tally(outcomes_in(filled), distribution.weights)

    def extend(
        self, frequencies: dict[Any, int], one: dict[Any, int], times: int
    ) -> dict[Any, int]:
        if self.kinds == ["sum"] and all(type(total) is int for total in (*frequencies, *one)):
            sums = convolution_power(one, times, self.spend)
            return sums if frequencies == {0: 1} else convolve(frequencies, sums, self.spend)
        for _ in range(times):
            frequencies = combined(frequencies, one, self.join, self.spend)
        return frequencies


def _loop(
    task: Any, context: OddsContext, items: Sequence[Any], known: dict[str, Any]
) -> Distribution:
    folds = _Folds(task, context, known)
    distributions = list(map(folds.distribution_for, items))
    in_turn = [(distribution, len(list(same))) for distribution, same in groupby(distributions)]
    frequencies = {folds.nothing: 1}
    for distribution, times in in_turn if "list" in folds.kinds else Counter(distributions).items():
        frequencies = folds.extend(frequencies, folds.contributions(distribution), times)
    return distribution_of(frequencies, len(task.parts))


def _listed(lists: Iterable[Any], face: int, times: int) -> list[Any]:
    return [faces + (face,) * times for faces in lists]


def _faces(task: Any, context: OddsContext, dice: Dice, known: dict[str, Any]) -> Distribution:
    folds, pools = _Folds(task, context, known), dice.tree.pools()
    join, nothing, matches = folds.join, folds.nothing, "matches" in folds.kinds

    @cache
    def share(face: int, times: int) -> Any:
        """What so many dice that show this face add. To the matches, they add one set."""
        (one,), total = folds.contributions(folds.distribution_for(face)), nothing
        for _ in range(times):
            total = join(total, one)
        parts = zip([total] if folds.single else total, folds.kinds, strict=True)
        total = tuple((times,) if how == "matches" else part for part, how in parts)
        return total[0] if folds.single else total

    def grow(totals: Iterable[Any], face: int, times: int) -> list[Any]:
        more = share(face, times)
        return [join(total, more) for total in totals]

    frequencies = {nothing: 1}
    if matches and len(pools) > 1:
        # A set may have dice of several pools, so list all their faces first.
        lists: dict[Any, int] = {(): 1}
        for pool in pools:
            kept = pool_distribution(pool, _listed, (), folds.spend)
            lists = combined(lists, kept, lambda a, b: tuple(sorted(a + b)), folds.spend)
        totals = [nothing] * len(lists)
        for place, faces in enumerate(lists):
            for face, times in Counter(faces).items():
                totals[place] = join(totals[place], share(face, times))
        return distribution_of(tally(totals, lists.values()), len(task.parts))
    for pool in pools:
        if pool.keeps or matches or 0 in folds.kinds:
            more = pool_distribution(pool, grow, nothing, folds.spend)
            frequencies = combined(frequencies, more, join, folds.spend) if len(pools) > 1 else more
            continue
        for die, number in pool.members:
            frequencies = folds.extend(
                frequencies, pool_distribution(Pool(die, 1), grow, nothing, folds.spend), number
            )
    return distribution_of(frequencies, len(task.parts))


def _unless_skipped(draw: Callable[..., Distribution]) -> Callable[..., Distribution]:
    """The task's function gives what to roll, or None in a branch that is not taken."""

    def distribution(task: Any, context: OddsContext, *values: object) -> Distribution:
        context.spend(20)
        if (source := task.function(context, *values)) is None:
            return Distribution([[None]] * len(task.parts), [1])
        return draw(task, context, source, dict(zip(task.reads, values, strict=True)))

    return distribution


ROLLS: dict[str, Callable[..., Distribution]] = {
    "roll": _unless_skipped(_roll),
    "cells": _unless_skipped(_cells),
    "call": _unless_skipped(_call),
    "rule": _unless_skipped(_rule),
    "loop": _unless_skipped(_loop),
    "faces": _unless_skipped(_faces),
    "replay": _replayed,
}
