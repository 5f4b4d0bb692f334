"""No number leads to two rows."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from math import isinf

from rulewright.checks.finding import Finding, Span, runs, spans
from rulewright.model.columns import Column
from rulewright.model.tables import GameTable
from rulewright.problems.codes import Code
from rulewright.runtime.values import Range


def overlaps(table: GameTable, column: Column) -> Iterator[Finding]:
    # A range without dice that is not the first column describes its row, like a weapon's reach.
    if not (column.dice or column.name == next(iter(table.columns))):
        return
    outcomes = list(column.dice.frequencies()) if column.dice else None
    furthest: Span | None = None
    for span in sorted(spans(table, column), key=lambda span: span[:2]):
        if furthest and (both := _shared(span.low, min(span.high, furthest.high), outcomes)):
            mine, other = (s.row.cells[column.name] for s in (span, furthest))
            hint = "Change one of the two, so that each number has one row."
            rows = (span.row.id, furthest.row.id)
            yield Finding(Code.OVERLAP, f"{mine} and {other} both hold {both}", hint, rows)
        if furthest is None or span.high > furthest.high:
            furthest = span


def _shared(low: float, high: float, outcomes: list[int] | None) -> str:
    if low > high:
        return ""
    if outcomes is None:
        return str(Range(*(None if isinf(end) else int(end) for end in (low, high))))
    return runs(outcomes[bisect_left(outcomes, low) : bisect_right(outcomes, high)])
