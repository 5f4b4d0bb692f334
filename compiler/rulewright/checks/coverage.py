"""A roll table has a row for every outcome that its dice really have, and no row beyond them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from math import inf

from rulewright.checks.finding import Finding, runs, spans
from rulewright.model.columns import Column
from rulewright.model.tables import GameTable
from rulewright.problems import listed
from rulewright.problems.codes import Code

_MEANT = "If that is meant, say so in a ruling with `accept: {}`."


def coverage(table: GameTable, column: Column) -> Iterator[Finding]:
    if not column.dice or not table.rows:
        return
    outcomes = list(column.dice.frequencies())
    unreachable, missing, reached = [], [], 0
    beside: list[str] = []
    last = ""
    for span in sorted(spans(table, column), key=lambda span: span[:2]):
        first, after = bisect_left(outcomes, span.low), bisect_right(outcomes, span.high)
        if first == after:
            unreachable.append(span.row)
            continue
        if -inf < span.low < outcomes[0] or outcomes[-1] < span.high < inf:
            cell = span.row.cells[column.name]
            message = f"{cell} goes past what {column.dice} can roll"
            hint = f"It rolls {outcomes[0]} to {outcomes[-1]}. {_MEANT.format('beyond-dice')}"
            yield Finding(Code.BEYOND_DICE, message, hint, (span.row.id,), "warning")
        if first > reached:
            missing += outcomes[reached:first]
            beside += [span.row.id, last]
        if after > reached:
            reached, last = after, span.row.id
    if reached < len(outcomes):
        missing += outcomes[reached:]
        beside.append(last)
    if missing:
        message = f"{column.dice} can roll {runs(missing)}, but no row holds that"
        hint = f"Widen a row or add one. {_MEANT.format('gap')}"
        yield Finding(Code.GAP, message, hint, tuple(filter(None, beside)))
    if unreachable:
        cells = listed((row.cells[column.name] for row in unreachable), last="or")
        hint = f"Correct the rows or the column's `dice`. {_MEANT.format('unreachable-row')}"
        rows = tuple(row.id for row in unreachable)
        yield Finding(Code.UNREACHABLE_ROW, f"{column.dice} cannot roll {cells}", hint, rows)
