"""The exact chance of each row of a roll table, and of what its further rolls end in."""

from bisect import bisect_right
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from rulewright.columns.cells import leaves
from rulewright.columns.numbers import show_number
from rulewright.i18n import gettext, labelled
from rulewright.model.book import Rulebook
from rulewright.model.keys import Key, Target
from rulewright.model.rolls import Roll
from rulewright.model.runs import Reference, TextRun, Words, separated
from rulewright.model.tables import GameTable, TableRow
from rulewright.runtime.tables import segments
from rulewright.views.cells import show

# Past these limits, the list of endings is left out.
_LONGEST_CHAIN = 12
_MOST_OUTCOMES = 200


class NextRoll(NamedTuple):
    """A further roll on `table`. With a grid's `column`, the result is its cell under `key`."""

    table: Key
    column: str = ""
    key: str = ""


class Result(NamedTuple):
    """One final result. `target` is its row; a grid's text and a gap have none."""

    label: str
    target: Target | None


class Ending(NamedTuple):
    """All that a roll and its further rolls give together. A table's endings exclude each other."""

    results: tuple[Result, ...]
    chance: Fraction

    @property
    def runs(self) -> list[TextRun]:
        named = (
            Reference(label, target) if target else Words(label) for label, target in self.results
        )
        return separated(([run] for run in named), " + ")


class Chance(NamedTuple):
    """A chance in words: `1/6` and `≈16.7%`."""

    fraction: str
    percent: str


def chance_words(chance: Fraction) -> Chance:
    if 0 < min(chance, 1 - chance) < Fraction(1, 10_000):
        return Chance(str(chance), gettext("<0.01%") if chance * 2 < 1 else gettext(">99.99%"))
    return Chance(str(chance), show_number(chance, frozenset({"percent"})))


def roll_segments(roll: Roll) -> tuple[list[float], list[str | None]]:
    return segments((span, row) for row, span in roll.spans.items())


def row_chances(table: GameTable, roll: Roll | None = None) -> dict[str, Fraction]:
    """Each row's chance by its id, on the table's own roll or another; nothing if it has none."""
    if not table.rolls:
        return {}
    roll = roll or table.rolls[0]
    starts, owners = roll_segments(roll)
    counts, ways = dict.fromkeys(table.rows, 0), roll.dice.frequencies()
    for total, count in ways.items():
        if owner := owners[bisect_right(starts, total)]:
            counts[owner] += count
    throws = sum(ways.values())
    return {row_id: Fraction(count, throws) for row_id, count in counts.items()}


def next_rolls(table: GameTable, row: TableRow) -> list[NextRoll]:
    """What is rolled after this row: each `table` cell, and each ref with `then`."""
    return [
        NextRoll(*inner.then, value) if inner.then else NextRoll(value)
        for column in table.columns.values()
        if not column.across and (column.then or column.type.next_roll or column.fields)
        for inner, value in leaves(column, row.cells[column.name])
        if inner.then or inner.type.next_roll
    ]


def rolls_on_the_way(book: Rulebook, table: GameTable, row: TableRow) -> list[NextRoll]:
    """The `table` cells of the row that a ref with `then` names. They come before its grid."""
    return [
        roll
        for column in table.columns.values()
        if column.then and not column.across
        for _, row_id in leaves(column, row.cells[column.name])
        for roll in next_rolls(book.tables[column.to], book.tables[column.to].rows[row_id])
        if not roll.column
    ]


# Each combination of results, in a fixed order, with its chance.
_Distribution = dict[tuple[Result, ...], Fraction]


class Chains:
    """Works out, once for each table, where one roll on it ends when it is followed through."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._known: dict[NextRoll, tuple[_Distribution, int] | None] = {}
        # Rows of one table with the same label are one result, linked to the first row.
        self._results: dict[tuple[str, str], Result] = {}
        self._order: dict[Result, int] = {}

    def endings(self, table: GameTable) -> list[Ending]:
        """Likeliest first. Nothing if there are no further rolls, or they are too tangled."""
        if (
            not table.dice
            or table.rolled_apart
            or not any(next_rolls(table, row) for row in table.rows.values())
        ):
            return []
        distribution, _ = self._reach(NextRoll(table.key)) or ({}, 0)
        labels = Counter(
            result.label for result in {r for results in distribution for r in results}
        )

        def told_apart(result: Result) -> Result:
            if labels[result.label] == 1 or not result.target:
                return result
            title = self.book.table_title(result.target.page)
            return result._replace(label=f"{result.label} ({title})")

        found = (Ending(tuple(map(told_apart, results)), p) for results, p in distribution.items())
        return sorted(found, key=lambda ending: -ending.chance)

    def _reach(self, roll: NextRoll, depth: int = 0) -> tuple[_Distribution, int] | None:
        """The endings, and the length of the longest chain. A loop counts as too long."""
        if depth > _LONGEST_CHAIN:
            return None
        if roll not in self._known:
            found = self._table(roll, depth)
            if found is None and depth:
                return None
            self._known[roll] = found if found and len(found[0]) <= _MOST_OUTCOMES else None
        found = self._known[roll]
        return found if found and depth + found[1] <= _LONGEST_CHAIN else None

    def _table(self, roll: NextRoll, depth: int) -> tuple[_Distribution, int] | None:
        table, chances = self.book.tables[roll.table], row_chances(self.book.tables[roll.table])
        if table.rolled_apart and not roll.column:
            return {(Result(table.title, Target.table(table.key)),): Fraction(1)}, 0
        total: _Distribution = defaultdict(Fraction)
        again, longest = Fraction(0), 0
        for row, chance in ((table.rows[row_id], p) for row_id, p in chances.items() if p):
            rolls = [] if roll.column else next_rolls(table, row)
            if rolls == [roll]:
                again += chance
                continue
            distribution = {() if rolls else self._in_order(self._read(roll, row)): chance}
            for further in rolls:
                found = self._reach(further, depth + 1)
                if (
                    found is None
                    or len(distribution := self._both(distribution, found[0])) > _MOST_OUTCOMES
                ):
                    return None
                longest = max(longest, found[1] + 1)
            for results, share in distribution.items():
                total[results] += share
        if gap := 1 - sum(chances.values()):
            total[Result(gettext("No row of {table}", table=table.title), None),] = Fraction(gap)
        # "Roll again" shares its chance among the other rows.
        return {results: chance / (1 - again) for results, chance in total.items()}, longest

    def _both(self, first: _Distribution, second: _Distribution) -> _Distribution:
        both: _Distribution = defaultdict(Fraction)
        for (a, p), (b, q) in product(first.items(), second.items()):
            both[self._in_order([*a, *b])] += p * q
        return both

    def _in_order(self, results: list[Result]) -> tuple[Result, ...]:
        for result in results:
            self._order.setdefault(result, len(self._order))
        return tuple(sorted(results, key=self._order.__getitem__))

    def _read(self, roll: NextRoll, row: TableRow) -> list[Result]:
        """The results of landing on this row: the row itself, or its grid cell."""
        table = self.book.tables[roll.table]
        if not roll.column:
            return [self._row(table, row)]
        column, cell = table.columns[roll.column], row.cells[roll.column][roll.key]
        ids = [row_id for _, row_id in leaves(column, {"": cell}) if column.to]
        rows = [self._row(other := self.book.tables[column.to], other.rows[i]) for i in ids]
        if rows:
            return rows
        return [Result(gettext("Nothing") if cell is None else show(column, cell, self.book), None)]

    def _row(self, table: GameTable, row: TableRow) -> Result:
        label = row.name
        if table.name_column.dice:
            # A row named only by its range is labelled with its first other cell.
            columns = (c for c in table.columns.values() if not (c.dice or c.across))
            said = (
                show(c, row.cells[c.name], self.book)
                for c in columns
                if row.cells[c.name] is not None
            )
            label = next(said, labelled(table.title, row.name))
        result = Result(label, Target.table(table.key, row.id))
        return self._results.setdefault((table.key, label), result)
