"""What a new order of rows or columns changes: which row a number or a formula finds."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import isinf

from rulewright.compare.cells import Comparer
from rulewright.compare.changes import label
from rulewright.i18n import gettext
from rulewright.model.columns import Column
from rulewright.model.tables import GameTable
from rulewright.runtime.tables import segments
from rulewright.runtime.values import Range


def lookup_changes(comparer: Comparer, old: GameTable, new: GameTable) -> Iterator[str]:
    rows = comparer.matching.rows[old.key]
    kept = [rows.new_names[name] for name in rows.old if name in rows.new_names]
    if kept != [name for name in rows.new if name not in rows.added] and (
        new.key in comparer.new.ordered
    ):
        yield gettext("rows in another order, which a formula reads")
    for before, after in comparer.matching.columns[old.key].kept():
        was_key, is_key = before is old.key_column, after is new.key_column
        if is_key and old.key_column and not was_key:
            yield gettext(
                "now looked up by {new}, not {old}",
                new=label(after.title),
                old=label(old.key_column.title),
            )
        elif is_key or after.dice:
            yield from _overlaps(comparer, old, before, new, after)


def _owners(table: GameTable, ranges: Column) -> tuple[list[float], list[str | None]]:
    cells = ((row.cells[ranges.name], row.id) for row in table.rows.values())
    return segments(((c.low, c.high), row) for c, row in cells if isinstance(c, Range))


def _overlaps(
    comparer: Comparer, old: GameTable, before: Column, new: GameTable, after: Column
) -> Iterator[str]:
    """The numbers that two rows hold, and still hold, of which the other now comes first."""
    successors = comparer.matching.rows[old.key].new_names
    predecessors = {now: then for then, now in successors.items()}
    (old_starts, old_owners), (starts, owners) = _owners(old, before), _owners(new, after)

    def holds(table: GameTable, column: Column, row_id: str | None, number: float) -> bool:
        cell = table.rows[row_id].cells[column.name] if row_id else None
        return isinstance(cell, Range) and number in cell  # type: ignore[operator]

    def swap(number: float) -> tuple[str, str] | None:
        loser = successors.get(old_owners[bisect_right(old_starts, number)] or "")
        winner = owners[bisect_right(starts, number)]
        if loser and winner and loser != winner and holds(new, after, loser, number):
            return (winner, loser) if holds(old, before, predecessors.get(winner), number) else None
        return None

    pieces = pairwise(sorted({*old_starts, *starts}))
    for rows, run in groupby(pieces, lambda piece: swap(piece[0])):
        if rows:
            edges = [edge for piece in run for edge in piece]
            span = Range(*(None if isinf(end) else int(end) for end in (edges[0], edges[-1] - 1)))
            winner, loser = (new.rows[row_id].name for row_id in rows)
            yield gettext(
                "{column} {span} now gives {new}, not {old}",
                column=label(after.title),
                span=span,
                new=winner,
                old=loser,
            )
