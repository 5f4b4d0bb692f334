"""What a check finds, and the spans that checks look at."""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from rulewright.model.book import Ruling
from rulewright.model.columns import Column
from rulewright.model.tables import GameTable, TableRow
from rulewright.problems import listed
from rulewright.problems.codes import Code
from rulewright.runtime.values import Range

# The findings that a ruling may accept. Falling thresholds are not one: `at` could not work.
ACCEPTABLE = (Code.GAP, Code.OVERLAP, Code.UNREACHABLE_ROW, Code.BEYOND_DICE)


class Finding(NamedTuple):
    """It is reported at the first of its `rows`, or at the column if it has none."""

    code: Code
    message: str
    hint: str
    rows: tuple[str, ...]
    severity: Literal["error", "warning"] = "error"

    def accepted_by(
        self, rulings: Sequence[Ruling], table: GameTable, column: Column
    ) -> list[Ruling]:
        """The rulings that accept it. One must be about the table, or about the rows at fault."""
        rows: dict[str, list[Ruling]] = {}
        for ruling in (ruling for ruling in rulings if self.code in ruling.accept):
            for target in ruling.about:
                if target.page == table.key and target.column in ("", column.name):
                    rows.setdefault(target.row, []).append(ruling)
        enough = all if self.code == Code.UNREACHABLE_ROW else any
        if "" in rows or (self.rows and enough(row in rows for row in self.rows)):
            return [ruling for row in ("", *self.rows) for ruling in rows.get(row, ())]
        return []


class Span(NamedTuple):
    low: float
    high: float
    row: TableRow


def spans(table: GameTable, column: Column) -> list[Span]:
    """The ranges of a column, with an open end as infinity."""
    cells = ((row.cells[column.name], row) for row in table.rows.values())
    return [
        Span(-inf if cell.low is None else cell.low, inf if cell.high is None else cell.high, row)
        for cell, row in cells
        if isinstance(cell, Range)
    ]


def runs(numbers: Sequence[int]) -> str:
    """Rising numbers in words: `3, 5–7 and 12`."""
    ends: list[list[int]] = []
    for number in numbers:
        if ends and ends[-1][1] == number - 1:
            ends[-1][1] = number
        else:
            ends.append([number, number])
    return listed(Range(low, high) for low, high in ends)
