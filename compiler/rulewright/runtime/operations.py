"""The distribution of each kind of roll in an odds plan. operations.ts mirrors it."""

from __future__ import annotations

from itertools import product
from math import prod

from .distributions import Distribution, OddsContext, distribution_of, merged
from .folds import over_faces, over_hand, over_items
from .replay import outcomes_of, replayed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .context import EvalContext


def _roll(task: Any, context: OddsContext, source: Any, _: dict[str, Any]) -> Distribution:
    if getattr(source, "_apart", None):
        return _cells(task, context, source, _)
    return distribution_of(outcomes_of(context, source))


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
        outcomes_of(context, table, table._roll_for(c)) if c in read else unread for c in apart
    ]
    context.reserve(prod(map(len, columns)), 50 + 10 * len(table._specs))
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


def _replayed(task: Any, context: OddsContext, *values: object) -> Distribution:
    return distribution_of(replayed(context, lambda replay: task.function(replay, *values)))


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
    "loop": _unless_skipped(over_items),
    "faces": _unless_skipped(over_faces),
    "pick": _unless_skipped(over_hand),
    "replay": _replayed,
}
