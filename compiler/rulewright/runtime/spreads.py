"""The outcomes of each kind of roll in a plan. Its twin is spreads.js."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import groupby, product
from math import gcd, lcm, prod
from operator import add

from .dice import Dice
from .errors import failure
from .pools import deal
from .runs import Run
from .terms import Pool
from .ways import added, combined, repeated, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Any

    from .convert import Library

MOST_WORK = 20_000_000
MOST_STATES = 1_000_000


class Inquiry(Run):
    """A run that works out odds, and throws no dice."""

    def __init__(self, library: Library, work: int = MOST_WORK) -> None:
        rng: Any = self
        super().__init__(library, rng)
        self.left = work

    def _exhausted(self) -> Exception:
        return failure("odds_too_much_work")

    def randint(self, low: int, high: int) -> int:
        raise failure("unrolled_input")

    def hold(self, states: int, work: int) -> None:
        if states > MOST_STATES:
            raise failure("too_many_states", limit=f"{MOST_STATES:,}")
        self.spend(states * work)


class Spread:
    """Outcomes that differ from each other: a column for each value, and the weight of each row."""

    def __init__(self, columns: Sequence[Sequence[Any]], weights: Sequence[int]) -> None:
        shared = gcd(*weights)
        self.columns = columns
        self.weights = [weight // shared for weight in weights] if shared > 1 else weights
        self.total = sum(self.weights)

    def ways(self) -> dict[Any, int]:
        """By each value, or with several columns by each tuple."""
        return dict(zip(_rows(self.columns), self.weights, strict=True))


def _rows(columns: Sequence[Sequence[Any]]) -> Iterable[Any]:
    return columns[0] if len(columns) == 1 else zip(*columns, strict=True)


def _of(ways: Mapping[Any, int], width: int = 1) -> Spread:
    return Spread([list(ways)] if width == 1 else list(zip(*ways, strict=True)), [*ways.values()])


def merged(columns: Sequence[Sequence[Any]], weights: Sequence[int]) -> Spread:
    return _of(tally(_rows(columns), weights), len(columns))


def _outcomes(run: Inquiry, source: Any, column: str = "") -> dict[Any, int]:
    """The totals of dice, or the rows of a table."""
    dice = source if isinstance(source, Dice) else source._roll(column)[0]
    run.spend(dice.tree.work + dice.tree.totals)
    ways = dice.ways()
    if dice is source:
        return ways
    return tally((source._landing(column, total) for total in ways), ways.values())


def _roll(task: Any, run: Inquiry, source: Any, _: dict[str, Any]) -> Spread:
    if getattr(source, "_apart", None):
        return _cells(task, run, source, _)
    return _of(_outcomes(run, source))


def field_at(path: str, _: Run, value: Any) -> Any:
    """A field of a record, or None if there is no record. `.?` asks whether there is one."""
    for name in path.split(".")[1:]:
        value = value if value is None else name == "?" or getattr(value, name)
    return value


def _cells(task: Any, run: Inquiry, table: Any, _: dict[str, Any]) -> Spread:
    """A roll on each column. Only those that are read are rolled for, unless the whole row is."""
    apart, names = table._apart, [part.split(".")[1] for part in task.parts if part]
    read = apart if "" in task.parts else {name if name in apart else apart[0] for name in names}
    unread = {table._ordered[0]: 1}
    columns = [_outcomes(run, table, table._roll_for(c)) if c in read else unread for c in apart]
    run.hold(prod(map(len, columns)), 50 + 10 * len(table.columns))
    rows = list(map(table._combine, product(*columns)))
    weights = list(map(prod, product(*(column.values() for column in columns))))
    return merged([[field_at(part, run, row) for row in rows] for part in task.parts], weights)


def _call(task: Any, run: Inquiry, given: Any, _: dict[str, Any]) -> Spread:
    plan = task.extra()
    spread: Spread = plan.spread(run, plan.begin(run, vars(given)), task.parts)
    return spread


class _Replay(Inquiry):
    """Takes each roll's outcome from `path`, which counts through them all like an odometer."""

    def __init__(self, run: Inquiry) -> None:
        super().__init__(run.library, run.left)
        # For each roll, the outcomes that are left to try, and the weight of all that it has.
        self.path: list[tuple[list[tuple[Any, int]], int]] = []
        self.at = 0

    def _next(self, outcomes: Callable[[], Mapping[Any, int]]) -> Any:
        self.spend(20)
        if self.at == len(self.path):
            ways = outcomes()
            self.path.append((list(ways.items()), sum(ways.values())))
        self.at += 1
        return self.path[self.at - 1][0][-1][0]

    def randint(self, low: int, high: int) -> Any:
        return self._next(lambda: _outcomes(self, Dice(f"d0{high}")))

    def roll(self, dice: Dice) -> Any:
        return self._next(lambda: _outcomes(self, dice))

    def roll_row(self, table: Any, column: str = "") -> Any:
        return self._next(lambda: _outcomes(self, table, column))


def _replayed(task: Any, run: Inquiry, *values: object) -> Spread:
    """Run `pick` or `generate` once for every way that its dice can fall."""
    chances: dict[Any, Fraction] = {}
    replay = _Replay(run)
    try:
        while replay.path or not chances:
            outcome, ways, total, replay.at = task.function(replay, *values), 1, 1, 0
            replay.spend(100)
            for left, weight in replay.path:
                ways, total = ways * left[-1][1], total * weight
            chances[outcome] = chances.get(outcome, 0) + Fraction(ways, total)
            while replay.path and replay.path[-1][0].pop() and not replay.path[-1][0]:
                replay.path.pop()
    finally:
        run.left = replay.left
    total = lcm(*(chance.denominator for chance in chances.values()))
    return _of({outcome: int(chance * total) for outcome, chance in chances.items()})


class _Folds:
    """What a loop keeps of its items. Each fold is "sum", "list", "matches", or a number of the
    lowest items to keep, sorted. A negative number keeps the highest, and 0 keeps all."""

    def __init__(self, task: Any, run: Inquiry, known: dict[str, Any]) -> None:
        self.plan, self.item, folds = task.extra
        self.run, self.known, self.parts = run, known, task.parts
        self.hows = [folds[part] for part in task.parts]
        empty = tuple(0 if how == "sum" else () for how in self.hows)
        joins = list(map(self._joiner, self.hows))
        self.single = len(joins) == 1
        self.nothing: Any = empty[0] if self.single else empty
        self.join: Callable[[Any, Any], Any] = (
            joins[0]
            if self.single
            else lambda a, b: tuple([join(x, y) for join, x, y in zip(joins, a, b, strict=True)])
        )
        self._empty, self._cost = empty, 1 if self.hows == ["sum"] else 10 * len(joins)

    def _joiner(self, how: str | int) -> Callable[[Any, Any], Any]:
        if how == "sum":
            return add
        count = how if isinstance(how, int) else 0
        kept = slice(count, None) if count < 0 else slice(count or None)

        def join(first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[Any, ...]:
            both = first + second
            self.run.left -= len(both)
            return both if how == "list" else tuple(sorted(both, reverse=how == "matches")[kept])

        return join

    def spend(self, work: int) -> None:
        self.run.spend(work * self._cost)

    def spread_of(self, item: object) -> Spread:
        spread: Spread = self.plan.spread(self.run, self.known | {self.item: item}, self.parts)
        return spread

    def shares(self, spread: Spread) -> dict[Any, int]:
        """What one item adds. An item that is left out gives None."""
        pairs = zip(spread.columns, self._empty, strict=True)
        filled = [[value or empty for value in column] for column, empty in pairs]
        return tally(_rows(filled), spread.weights)

    def more(self, ways: dict[Any, int], one: dict[Any, int], times: int) -> dict[Any, int]:
        if self.hows == ["sum"] and all(type(total) is int for total in (*ways, *one)):
            sums = repeated(one, times, self.spend)
            return sums if ways == {0: 1} else added(ways, sums, self.spend)
        for _ in range(times):
            ways = combined(ways, one, self.join, self.spend)
        return ways


def _loop(task: Any, run: Inquiry, items: Sequence[Any], known: dict[str, Any]) -> Spread:
    folds = _Folds(task, run, known)
    spreads = list(map(folds.spread_of, items))
    in_turn = [(spread, len(list(same))) for spread, same in groupby(spreads)]
    ways = {folds.nothing: 1}
    for spread, times in in_turn if "list" in folds.hows else Counter(spreads).items():
        ways = folds.more(ways, folds.shares(spread), times)
    return _of(ways, len(task.parts))


def _listed(lists: Iterable[Any], face: int, times: int) -> list[Any]:
    return [faces + (face,) * times for faces in lists]


def _faces(task: Any, run: Inquiry, dice: Dice, known: dict[str, Any]) -> Spread:
    folds, pools = _Folds(task, run, known), dice.tree.pools()
    join, nothing, matches = folds.join, folds.nothing, "matches" in folds.hows

    @cache
    def share(face: int, times: int) -> Any:
        """What so many dice that show this face add. To the matches, they add one set."""
        (one,), total = folds.shares(folds.spread_of(face)), nothing
        for _ in range(times):
            total = join(total, one)
        parts = zip([total] if folds.single else total, folds.hows, strict=True)
        total = tuple((times,) if how == "matches" else part for part, how in parts)
        return total[0] if folds.single else total

    def grow(totals: Iterable[Any], face: int, times: int) -> list[Any]:
        more = share(face, times)
        return [join(total, more) for total in totals]

    ways = {nothing: 1}
    if matches and len(pools) > 1:
        # A set may have dice of several pools, so list all their faces first.
        lists: dict[Any, int] = {(): 1}
        for pool in pools:
            kept = deal(pool, _listed, (), folds.spend)
            lists = combined(lists, kept, lambda a, b: tuple(sorted(a + b)), folds.spend)
        totals = [nothing] * len(lists)
        for place, faces in enumerate(lists):
            for face, times in Counter(faces).items():
                totals[place] = join(totals[place], share(face, times))
        return _of(tally(totals, lists.values()), len(task.parts))
    for pool in pools:
        if pool.keeps or matches or 0 in folds.hows:
            dealt = deal(pool, grow, nothing, folds.spend)
            ways = combined(ways, dealt, join, folds.spend) if len(pools) > 1 else dealt
            continue
        for die, number in pool.members:
            ways = folds.more(ways, deal(Pool(die, 1), grow, nothing, folds.spend), number)
    return _of(ways, len(task.parts))


def _unless_skipped(draw: Callable[..., Spread]) -> Callable[..., Spread]:
    """The task's function gives what to roll, or None in a branch that is not taken."""

    def spread(task: Any, run: Inquiry, *values: object) -> Spread:
        run.spend(20)
        if (source := task.function(run, *values)) is None:
            return Spread([[None]] * len(task.parts), [1])
        return draw(task, run, source, dict(zip(task.reads, values, strict=True)))

    return spread


DRAWS: dict[str, Callable[..., Spread]] = {
    "roll": _unless_skipped(_roll),
    "cells": _unless_skipped(_cells),
    "call": _unless_skipped(_call),
    "loop": _unless_skipped(_loop),
    "faces": _unless_skipped(_faces),
    "replay": _replayed,
}
