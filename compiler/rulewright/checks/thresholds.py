"""Thresholds rise from row to row."""

from collections.abc import Iterator
from itertools import pairwise

from rulewright.checks.finding import Finding
from rulewright.model.columns import Column
from rulewright.model.tables import GameTable
from rulewright.problems.codes import Code


def thresholds(table: GameTable, column: Column) -> Iterator[Finding]:
    if not column.type.rising:
        return
    cells = [(row.cells[column.name], row) for row in table.rows.values()]
    for (before, _), (value, row) in pairwise(cell for cell in cells if isinstance(cell[0], int)):
        if value <= before:
            message = f"`{column.name}` must rise from row to row, but {value} follows {before}"
            hint = (
                "A row holds from its threshold up to the next. Correct one, or reorder the rows."
            )
            yield Finding(Code.FALLING_THRESHOLD, message, hint, (row.id,))
