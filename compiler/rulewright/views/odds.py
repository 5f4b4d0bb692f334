"""The exact chance of each row of a roll table, and of what its further rolls end in."""

from bisect import bisect_right
from fractions import Fraction
from typing import NamedTuple

from rulewright.columns.cells import leaves, show
from rulewright.model import Column, Row, Rulebook, Table, Target
from rulewright.runtime.tables import segments
from rulewright.runtime.values import Range

# Past these, a list of outcomes would tell a reader nothing.
_LONGEST_CHAIN = 12
_MOST_OUTCOMES = 200


class NextRoll(NamedTuple):
    """A further roll on `table`. With a grid's `column`, the result is its cell under `key`."""

    table: str
    column: str = ""
    key: str = ""


class Outcome(NamedTuple):
    """Where a chain of rolls can end. `target` is its row, unless it is a grid's own text."""

    label: str
    target: Target | None


def row_segments(table: Table, ranges: Column) -> tuple[list[float], list[str | None]]:
    """The number line cut by a range column, with the id of the row that holds each piece."""
    cells = ((row.cells[ranges.name], row.id) for row in table.rows.values())
    return segments(((c.low, c.high), row) for c, row in cells if isinstance(c, Range))


def row_chances(table: Table) -> dict[str, Fraction]:
    """Each row's chance by its id; nothing unless it is a roll table."""
    if not (table.dice and table.key_column):
        return {}
    starts, owners = row_segments(table, table.key_column)
    counts, ways = dict.fromkeys(table.rows, 0), table.dice.ways()
    for total, count in ways.items():
        if owner := owners[bisect_right(starts, total)]:
            counts[owner] += count
    throws = sum(ways.values())
    return {row_id: Fraction(count, throws) for row_id, count in counts.items()}


def next_rolls(table: Table, row: Row) -> list[NextRoll]:
    """What is rolled after this row: each `table` cell, and each ref with `then`."""
    return [
        NextRoll(*inner.then, value) if inner.then else NextRoll(value)
        for column in table.columns.values()
        if not column.across and (column.then or column.type == "table" or column.fields)
        for inner, value in leaves(column, row.cells[column.name])
        if inner.then or inner.type == "table"
    ]


class Chains:
    """Works out, once for each table, the chance that one roll on it leads to each outcome."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._known: dict[NextRoll, tuple[dict[Outcome, Fraction], int] | None] = {}

    def outcomes(self, table: Table) -> dict[Outcome, Fraction]:
        """The ends of the further rolls. Nothing if there are none, or they are too tangled."""
        if not table.dice or not any(next_rolls(table, row) for row in table.rows.values()):
            return {}
        found = self._reach(NextRoll(table.key))
        if found is None:
            return {}
        return {o: p for o, p in found[0].items() if not o.target or o.target.page != table.key}

    def _reach(self, roll: NextRoll, depth: int = 0) -> tuple[dict[Outcome, Fraction], int] | None:
        """The outcomes, and the length of the longest chain. A loop counts as too long."""
        if depth > _LONGEST_CHAIN:
            return None
        if roll not in self._known:
            found = self._grid(roll) if roll.column else self._table(roll, depth)
            if found is None and depth:
                return None
            self._known[roll] = found if found and len(found[0]) <= _MOST_OUTCOMES else None
        found = self._known[roll]
        return found if found and depth + found[1] <= _LONGEST_CHAIN else None

    def _grid(self, roll: NextRoll) -> tuple[dict[Outcome, Fraction], int]:
        table = self.book.tables[roll.table]
        column, total = table.columns[roll.column], dict[Outcome, Fraction]()
        for row_id, chance in row_chances(table).items():
            cell = table.rows[row_id].cells[column.name][roll.key]
            ids = [value for inner, value in leaves(column, {"": cell}) if column.to]
            ends = [self._row(column.to, row) for row in dict.fromkeys(ids)]
            for outcome in ends or [Outcome(show(column, cell, self.book), None)]:
                total[outcome] = total.get(outcome, Fraction(0)) + chance
        return {outcome: chance for outcome, chance in total.items() if chance}, 0

    def _table(self, roll: NextRoll, depth: int) -> tuple[dict[Outcome, Fraction], int] | None:
        table = self.book.tables[roll.table]
        total: dict[Outcome, Fraction] = {}
        again, longest = Fraction(0), 0
        for row_id, chance in row_chances(table).items():
            rolls = next_rolls(table, table.rows[row_id])
            if rolls == [roll]:
                again += chance
                continue
            missed = {} if rolls else {self._row(table.key, row_id): Fraction(0)}
            for further in rolls:
                if (found := self._reach(further, depth + 1)) is None:
                    return None
                longest = max(longest, found[1] + 1)
                for outcome, reached in found[0].items():
                    missed[outcome] = missed.get(outcome, Fraction(1)) * (1 - reached)
            for outcome, miss in missed.items() if chance else ():
                total[outcome] = total.get(outcome, Fraction(0)) + chance * (1 - miss)
        # "Roll again" shares its chance among the other rows.
        return {outcome: chance / (1 - again) for outcome, chance in total.items()}, longest

    def _row(self, table_key: str, row_id: str) -> Outcome:
        return Outcome(self.book.row_name(table_key, row_id), Target.table(table_key, row_id))
