"""Parts a table that holds several rolls into a table for each."""

from itertools import groupby, pairwise
from math import inf
from textwrap import shorten

from rulewright.importer.infer.dice_mentions import named_dice
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import is_blank
from rulewright.importer.infer.rolls import dice_nearby, fits
from rulewright.importer.infer.spans import lowest, spans_of
from rulewright.importer.source import SourceRow
from rulewright.runtime.dice import Dice

_MOST_LEVELS = 5


def subtables(raw: RawTable) -> list[RawTable]:
    """Where a column's rolls start over, each run of them is a table of its own."""
    for col, heading in raw.headers.items():
        if not raw.is_rolled(col):
            continue
        cells = raw.values(col)
        dice = next(iter(named_dice(heading) or dice_nearby(raw)), None)
        lows = [lowest(cell, dice) for cell in cells]
        if lows[0] not in (None, -inf) and lows[0] in lows[1:]:
            parts = _by_key(raw, col, dice, lows[0]) or (dice and _nested(raw, col, dice))
            return parts or [raw]
    return [raw]


def _by_key(raw: RawTable, col: int, dice: Dice | None, start: float | None) -> list[RawTable]:
    """A run for each section, or for each value to the left, which may be given only once."""
    left = [p for p in raw.headers if p < col]
    keys: list[tuple[str, ...]] = []
    for row in raw.rows:
        own = tuple(filter(None, (row.cell(p) for p in left)))
        keys.append((row.section, *(own or (keys[-1][1:] if keys else ()))))
    pairs = groupby(zip(keys, raw.rows, strict=True), lambda pair: pair[0])
    runs = [(key, [row._replace(section="") for _, row in run]) for key, run in pairs]
    lows = [lowest(rows[0].cell(col), dice) for _, rows in runs]
    outer = bool(left) and raw.is_rolled(left[0])
    astray = any(low != start and not (outer and low is None) for low in lows)
    if astray or not 1 < len(runs) < len(raw.rows):
        return []
    raw.guess_layout("each run of rolls is a table of its own")
    inner = {p: heading for p, heading in raw.headers.items() if p >= col}
    heads: list[SourceRow] = []
    parts: dict[int, RawTable] = {}
    for (key, rows), low in zip(runs, lows, strict=True):
        label = ", ".join(filter(None, (key[0], *(key[1 + outer :] or key[1:]))))
        if low is not None:
            named = f"{raw.headers[left[0]]} {label}" if left and label[:1].isdigit() else label
            parts[len(heads)] = raw.part(named, headers=inner, rows=rows)
            rows = [rows[0]._replace(cells=rows[0].cells[:col], marks=(), section=key[0])]
        heads += [row.with_cell(col, "") for row in rows]
    return _leading(raw, heads, parts) if outer else list(parts.values())


def _nested(raw: RawTable, col: int, dice: Dice) -> list[RawTable]:
    """A row may be followed by a whole roll of its own, before the next row."""
    # By the index of the row that leads to it, each run's rows. The outermost has -1.
    runs: dict[int, list[int]] = {-1: []}
    unfinished, cells = [-1], raw.cells(col)
    for index, cell in enumerate(cells):
        if not (spans := spans_of(cell, dice)):
            return []
        if index and spans[0].low == dice.minimum:
            unfinished.append(index - 1)
        if not 0 < len(unfinished) <= _MOST_LEVELS:
            return []
        runs.setdefault(unfinished[-1], []).append(index)
        if spans[-1].high == dice.maximum:
            unfinished.pop()
    whole = all(fits(dice, [cells[index] for index in run]) for run in runs.values())
    # Runs that only follow each other may as well be so many tables.
    if not whole or not any(index in runs for run in runs.values() for index in run[:-1]):
        return []
    raw.guess_layout("rolls that start over are sub-tables of the row above them")
    rows, beside = raw.rows, next((p for p in raw.headers if p > col), col)
    parts = {n: raw.part(_label(rows[n].cell(beside)), rows=[], about=[]) for n in runs if n >= 0}
    parts = {-1: raw} | parts
    for above, run in runs.items():
        leads_to = {n: parts[index] for n, index in enumerate(run) if index in parts}
        _leading(parts[above], [rows[index] for index in run], leads_to)
    return list(parts.values())


def _label(cell: str) -> str:
    return shorten(cell.partition(" (")[0], 40, placeholder="")


def _leading(raw: RawTable, heads: list[SourceRow], parts: dict[int, RawTable]) -> list[RawTable]:
    raw.rows, raw.leads_to = heads, parts
    raw.drop_empty_columns()
    return [raw, *parts.values()]


def rolled_apart(raw: RawTable) -> list[RawTable]:
    """Tables that stand side by side, each with its own roll and its own results."""
    cols = list(raw.headers)
    rolled = [raw.is_rolled(col) for col in cols]
    starts = [n for n, is_roll in enumerate(rolled) if is_roll and not (n and rolled[n - 1])]
    if len(starts) < 2 or rolled[-1] or raw.leads_to:
        return [raw]
    blocks = [cols[start:end] for start, end in pairwise([0, *starts, len(cols)]) if end]
    # Columns to the left of the first roll name the rows, unless they are a shorter list.
    is_keyed = starts[0] and len(raw.values(cols[0])) >= len(raw.values(cols[starts[0]]))
    if is_keyed or not all(_covers(raw, block[0]) for block in blocks[1:]):
        return [raw]
    raw.guess_layout("each roll with its results is a table of its own")
    labels = [raw.headers[block[bool(block[1:])]] for block in blocks]
    return [
        raw.part(
            label if label and labels.count(label) == 1 else f"{label} {number}".strip(),
            headers={col: raw.headers[col] for col in block},
            rows=[row for row in raw.rows if not all(is_blank(row.cell(p)) for p in block)],
        )
        for number, (label, block) in enumerate(zip(labels, blocks, strict=True), 1)
    ]


def _covers(raw: RawTable, col: int) -> bool:
    """Whether the column starts at its dice's lowest roll, as one of amounts seldom does."""
    dice = next(iter(named_dice(raw.headers[col])), None)
    return lowest(raw.values(col)[0], dice) in (-inf, dice.minimum if dice else 1)
