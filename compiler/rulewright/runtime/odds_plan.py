"""Works out exact odds by a plan, which the compiler makes of a formula. odds_plan.ts mirrors it.

A plan is a list of operations, each of which works a value out or rolls for it. The states that the
dice can lead to are the rows of a table, with a column for each value that is still needed. When
a value has been read for the last time its column goes, and the rows that are then equal merge.
"""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import accumulate, chain, repeat, takewhile
from math import lcm

from .convert import exact, sized
from .distributions import Distribution, OddsContext, distribution_of, merged
from .frequencies import bigint_cost, compared, convolve, mean_of, tally
from .inputs import by_name
from .operations import ROLLS, field_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
    from typing import Any, TypeAlias

    from .context import EvalContext

    # Kind, name, the names that it reads, its work, its function, and what its kind needs.
    Operation: TypeAlias = tuple[str, str, Sequence[str], int, Callable[..., Any], Any]
    Columns: TypeAlias = Mapping[str, Sequence[Any]]
    Known: TypeAlias = dict[str, Any]
    # The names of the values that are asked for, the tasks that lead to them, and what those read.
    _Schedule: TypeAlias = tuple[list[str], list["_Task"], set[str]]

# A formula's own steps of work count for this many in a question, where each takes less time.
_ODDS_WORK_RATIO = 20
_MOST_CACHED = 200_000
_SIMPLE = frozenset((int, bool, type(None)))


class _Stage:
    """The states after some operations, and the stages that have followed from there."""

    def __init__(self, columns: Columns, weights: Sequence[int]) -> None:
        self.columns, self.weights = columns, weights
        self.after: dict[object, Any] = {}


class _Task:
    """An operation as one question needs it. It gives the `parts` of `name`, such as `.dead`."""

    def __init__(self, operation: Operation, parts: Sequence[str], needed: set[str]) -> None:
        self.kind, name, self.reads, self.work, self.function, self.extra = operation
        self.parts, self.gives = tuple(parts), [name + part for part in parts]
        self.kept = frozenset(needed)
        needed.difference_update(self.gives)
        needed.update(self.reads)

    def mark_rolled(self, rolled: set[str]) -> None:
        """Note which of its values depend on dice, given those of the tasks before it."""
        self.varying = [name for name in self.reads if name in rolled]
        self.fixed = [name for name in self.reads if name not in rolled]
        self.rolls = bool(self.varying) or self.kind != "value"
        rolled.update(self.gives if self.rolls else ())
        self.kept &= rolled
        self.key: object = (self.kept, *self.gives)

    def results(self, context: OddsContext, read: Columns, count: int, known: Known) -> list[Any]:
        """Its value for each row of what it reads. A roll gives a Distribution."""
        function = self.function if self.kind == "value" else partial(ROLLS[self.kind], self)
        arguments = (read[name] if name in read else repeat(known[name]) for name in self.reads)
        return list(map(function, repeat(context, count), *arguments))

    def apply(self, context: OddsContext, stage: _Stage, known: Known) -> _Stage:
        columns, weights = stage.columns, stage.weights
        read = {name: columns[name] for name in self.varying}
        # Work it out once for each combination of the values that it reads.
        keys: list[Any] = []
        distinct: dict[Any, None] = {}
        count = len(weights)
        if len(read) < len(columns):
            keys = list(zip(*read.values(), strict=True)) or [()] * count
            distinct = dict.fromkeys(keys)
            read, count = dict(zip(read, zip(*distinct, strict=True), strict=True)), len(distinct)
        context.spend(len(weights) * len(columns) + count * self.work)
        found = values = self.results(context, read, count, known)
        if self.kind == "value" and not _SIMPLE.issuperset(map(type, values)):
            context.charge(tuple(values))
        if keys:
            values = list(map(dict(zip(distinct, found, strict=True)).__getitem__, keys))
        kept = {name: column for name, column in columns.items() if name in self.kept}
        lost = len(kept) < len(columns)
        if self.kind == "value":
            kept[self.gives[0]] = values
        else:
            weights = self._branch(
                context, kept, weights, values, lcm(*(one.total for one in found))
            )
        if lost:
            distribution = merged(list(kept.values()), weights)
            return _Stage(dict(zip(kept, distribution.columns, strict=True)), distribution.weights)
        return _Stage(kept, weights)

    def _branch(
        self,
        context: OddsContext,
        columns: dict[str, Sequence[Any]],
        weights: Sequence[int],
        distributions: list[Distribution],
        total: int,
    ) -> list[int]:
        """Replace each row by one for each outcome of its roll. Gives their weights."""
        counts = [len(distribution.weights) for distribution in distributions]
        context.reserve(
            sum(counts),
            (2 + len(columns) + len(self.gives)) * bigint_cost(total) * bigint_cost(weights[0]),
        )
        for name, column in columns.items():
            columns[name] = list(chain.from_iterable(map(repeat, column, counts)))
        for place, name in enumerate(self.gives):
            columns[name] = list(
                chain.from_iterable(distribution.columns[place] for distribution in distributions)
            )
        shares = (
            w * (total // distribution.total)
            for w, distribution in zip(weights, distributions, strict=True)
        )
        return [
            share * w for share, one in zip(shares, distributions, strict=True) for w in one.weights
        ]


class _Reduced(_Task):
    """A roll with the values that use it up, done apart from the columns that they do not read.

    So a d100 that is only looked up in a table multiplies the states by the table's results.
    """

    def __init__(self, tasks: list[_Task]) -> None:
        self.kind, self.work, self.rolls, self.tasks = "reduced", 0, True, tasks
        own = [name for task in tasks for name in task.gives]
        self.varying = list({n: None for task in tasks for n in task.varying if n not in own})
        self.fixed = [name for task in tasks for name in task.fixed]
        self.kept, self.key = tasks[-1].kept, (tasks[-1].key, *own)
        self.gives = [name for name in own if name in self.kept]
        later = {"#", *self.gives}
        for task in reversed(tasks):
            task.kept = frozenset(later)
            later.update(task.varying)

    def results(self, context: OddsContext, read: Columns, count: int, known: Known) -> list[Any]:
        stage = _Stage({**read, "#": range(count)}, [1] * count)
        for task in self.tasks:
            stage = task.apply(context, stage, known)
        # The outcomes of each row that it read are still next to each other.
        ends = [0, *accumulate(Counter(stage.columns["#"]).values())]
        parts = map(slice, ends, ends[1:])
        return [
            Distribution([stage.columns[n][p] for n in self.gives], stage.weights[p]) for p in parts
        ]


def _with_reductions(tasks: list[_Task]) -> Iterator[_Task]:
    while tasks:
        roll, *rest = tasks
        values = list(takewhile(lambda task: task.kind == "value" and task.rolls, rest))
        last = next((n for n, t in enumerate(values, 1) if t.kept.isdisjoint(roll.gives)), 0)
        group = tasks[: last + 1]
        touched = {name for task in group for name in (*task.gives, *task.varying)}
        if roll.kind != "value" and last and group[-1].kept - touched:
            tasks = [_Reduced(group), *rest[last:]]
        else:
            tasks = rest
            yield roll


class _Paired(_Task):
    """A roll that is only added to, taken from or compared with the one value that is kept.

    The two are independent, so their pairs need not be listed.
    """

    def __init__(self, roll: _Task, value: _Task) -> None:
        self.kind, self.rolls, self.roll, self.value = "paired", True, roll, value
        self.fixed, self.key = roll.fixed, (roll.key, value.key)

    def apply(self, context: OddsContext, stage: _Stage, known: Known) -> _Stage:
        (outcomes,) = self.roll.results(context, {}, 1, known)
        sides = {self.roll.gives[0]: outcomes.frequencies()}
        sides |= {n: tally(column, stage.weights) for n, column in stage.columns.items()}
        first, second = (sides[name] for name in self.value.reads)
        if (sign := self.value.extra) in ("+", "-"):
            second = second if sign == "+" else {-total: count for total, count in second.items()}
            frequencies: Mapping[Any, int] = convolve(first, second, context.spend)
            sized(max(map(abs, frequencies)))
        else:
            frequencies = compared(first, sign, second, context.spend)
        distribution = distribution_of(frequencies)
        return _Stage({self.value.gives[0]: distribution.columns[0]}, distribution.weights)


def _with_pairs(tasks: Iterable[_Task]) -> list[_Task]:
    paired: list[_Task] = []
    # The columns before and after the last task that rolls.
    before = after = frozenset[str]()
    for task in tasks:
        if not task.rolls:
            paired.append(task)
            continue
        roll = paired[-1] if paired and task.kind == "value" and task.extra else None
        if (
            roll
            and roll.kind not in ("value", "paired")
            and (len(before), len(roll.gives), roll.varying) == (1, 1, [])
            and after == set(task.varying) == {*before, *roll.gives}
            and task.kept == set(task.gives)
        ):
            paired[-1] = _Paired(roll, task)
        else:
            paired.append(task)
        before, after = after, task.kept
    return paired


def _chosen(_: EvalContext, test: bool | None, then: object, otherwise: object) -> object:
    return then if test else otherwise


class OddsPlan:
    """`gives` names the value of the result under "", and that of each step under ".step".

    `inputs` names a question's inputs. For a formula, it has the check of each.
    """

    def __init__(
        self,
        operations: Sequence[Operation],
        gives: Mapping[str, str],
        inputs: Any = (),
        checks: Sequence[str] = (),
    ) -> None:
        self.operations, self.gives, self.inputs, self.checks = operations, gives, inputs, checks
        self._schedules: dict[Sequence[str], _Schedule] = {}
        self._answers: dict[Sequence[Any], int | Fraction] = {}
        self._clear_cache()

    def _clear_cache(self) -> None:
        self._start, self._cached = _Stage({}, [1]), 0

    def _schedule(self, paths: Sequence[str]) -> _Schedule:
        names = []
        for path in paths:
            step = ".".join(path.split(".")[:2])
            step = step if step in self.gives else ""
            names.append(self.gives[step] + path[len(step) :])
        needed, tasks = set(names), list[_Task]()
        for operation in reversed(self.operations):
            kind, name, reads = operation[:3]
            parts = sorted(n[len(name) :] for n in needed if n.partition(".")[0] == name)
            if kind == "choose":
                for part in parts:
                    chosen = (reads[0], reads[1] + part, reads[2] + part)
                    tasks.append(_Task(("value", name, chosen, 1, _chosen, None), [part], needed))
            elif parts and kind in ("call", "cells", "loop", "faces", "pick"):
                tasks.append(_Task(operation, parts, needed))
            elif parts:
                for part in filter(None, parts):
                    field = ("value", name, [name], 1, partial(field_at, part), None)
                    tasks.append(_Task(field, [part], needed))
                tasks.append(_Task(operation, [""], needed))
        rolled: set[str] = set()
        for task in reversed(tasks):
            task.mark_rolled(rolled)
        self._schedules[paths] = names, _with_pairs(_with_reductions(tasks[::-1])), needed
        return self._schedules[paths]

    def reads(self, paths: tuple[str, ...]) -> set[str]:
        """The inputs that the values at `paths` depend on."""
        return (self._schedules.get(paths) or self._schedule(paths))[2]

    def distribution(
        self, context: OddsContext, known: Known, paths: tuple[str, ...]
    ) -> Distribution:
        """The joint odds of the values at `paths`. `known` gains those that no dice decide."""
        names, tasks, _ = self._schedules.get(paths) or self._schedule(paths)
        if self._cached > _MOST_CACHED:
            self._clear_cache()
        stage, value_of = self._start, known.__getitem__
        context.spend(10 * len(tasks) + 10)
        for task in tasks:
            if task.rolls:
                key = (task.key, *map(value_of, task.fixed))
                if (after := stage.after.get(key)) is None:
                    after = stage.after[key] = task.apply(context, stage, known)
                    self._cached += 10 + len(after.weights)
                stage = after
            elif task.gives[0] not in known:
                context.spend(task.work)
                known[task.gives[0]] = context.charge(
                    task.function(context, *map(value_of, task.reads))
                )
        end = (paths, *(known[name] for name in names if name not in stage.columns))
        if (distribution := stage.after.get(end)) is None:
            columns = [stage.columns.get(n) or [known[n]] * len(stage.weights) for n in names]
            distribution = stage.after[end] = Distribution(columns, stage.weights)
            self._cached += 10
        return distribution

    def begin(self, context: OddsContext, given: Mapping[str, object]) -> Known:
        """A formula's arguments, once they and every way that its dice can fall are accepted."""
        known = {n: self.inputs[n](v, context) for n, v in by_name(self.inputs, given).items()}
        for check in self.checks:
            self.distribution(context, known, (check,))
        return known

    def frequencies(self, context: EvalContext, *values: object) -> dict[Any, int]:
        """The outcomes of a question that a formula asks, at the cost of that formula's context."""
        known = dict(zip(self.inputs, values, strict=True))
        if isinstance(context, OddsContext):
            return self.distribution(context, known, ("",)).frequencies()
        odds = OddsContext(context.library, context.left * _ODDS_WORK_RATIO)
        try:
            return self.distribution(odds, known, ("",)).frequencies()
        finally:
            context.left = max(odds.left, 0) // _ODDS_WORK_RATIO

    def mean(self, context: EvalContext, *values: object) -> int | Fraction:
        """The mean of a condition is its chance."""
        if (answer := self._answers.get(values)) is None:
            answer = exact(mean_of(self.frequencies(context, *values)))
            if len(self._answers) > 1000:
                self._answers.clear()
            self._answers[values] = answer
        return answer
