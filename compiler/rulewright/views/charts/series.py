"""One figure for each row, as bars or as a line. Dice show their mean and their spread."""

from itertools import groupby
from typing import NamedTuple

from rulewright.i18n import gettext, labelled
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Number
from rulewright.model.tables import Chart, GameTable, TableRow
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import show
from rulewright.views.charts.canvas import (
    SMALL,
    WIDTH,
    Canvas,
    Scale,
    figure,
    name_lines,
    round_ticks,
    shortened,
    text_width,
)

MOST_BARS = 40
MOST_POINTS = 500
_MOST_DOTS = 40
_NAME_WIDTH = 150


class Reading(NamedTuple):
    low: Number
    mean: Number
    high: Number


def _reading(row: TableRow, column: Column) -> Reading | None:
    cell = row.cells[column.name]
    if cell is None or cell is UNKNOWN:
        return None
    if isinstance(cell, Dice):
        return Reading(cell.minimum, cell.mean, cell.maximum)
    return Reading(cell, cell, cell)


def _axis_title(column: Column) -> str:
    return shortened(f"{column.title} ({column.unit})" if column.unit else column.title, 280, SMALL)


def _extremes(rows: list[TableRow], column: Column) -> str:
    known = [(r.mean, shortened(row.name, 300)) for row in rows if (r := _reading(row, column))]
    if not known:
        return ""
    (low, lowest), (high, highest) = min(known), max(known)
    return gettext(
        "Lowest: {lowest}, {low}. Highest: {highest}, {high}.",
        lowest=lowest,
        low=figure(low, column.show),
        highest=highest,
        high=figure(high, column.show),
    )


def draw_bars(
    canvas: Canvas, book: Rulebook, table: GameTable, chart: Chart, rows: list[TableRow]
) -> str:
    column, rows = table.columns[chart.column], canvas.first(rows, MOST_BARS)
    if not rows:
        return ""
    readings = [_reading(row, column) for row in rows]
    names = [name_lines(row.name, _NAME_WIDTH) for row in rows]
    labels = [
        figure(reading.mean, column.show) if reading else show(column, row.cells[column.name], book)
        for row, reading in zip(rows, readings, strict=True)
    ]
    left = max(text_width(name, SMALL) for lines in names for name in lines) + 6
    right = WIDTH - max(text_width(label, SMALL) for label in labels) - 6
    ends = [0, *(end for reading in readings if reading for end in reading)]
    across = Scale(min(ends), max(ends) if any(ends) else 1, left, right)
    zero = across.at(0)
    canvas.text(WIDTH, 11, _axis_title(column), "end", SMALL)
    canvas.bottom = 17
    for row, reading, lines, label in zip(rows, readings, names, labels, strict=True):
        step = 7 + 12 * len(lines)
        middle, end = canvas.bottom + step / 2, zero
        for number, line in enumerate(lines):
            canvas.text(left - 6, canvas.bottom + 13.5 + 12 * number, line, "end", SMALL)
        canvas.bottom += step
        if reading:
            low, mean, high = map(across.at, reading)
            tip = labelled(row.name, show(column, row.cells[column.name], book))
            canvas.box(min(zero, mean), middle - 6, abs(mean - zero), 12, tip, 0.7)
            if low < high:
                canvas.rule(low, middle, high, middle, 1)
                for cap in (low, high):
                    canvas.rule(cap, middle - 4, cap, middle + 4, 1)
            end = max(zero, high)
        canvas.text(end + 5, middle + 4, label, size=SMALL)
    canvas.rule(zero, 16, zero, canvas.bottom, 0.5)
    if any(reading and reading.low < reading.high for reading in readings):
        canvas.note(gettext("Bars show the mean, whiskers the lowest and highest roll."))
    return _extremes(rows, column)


def draw_line(
    canvas: Canvas, book: Rulebook, table: GameTable, chart: Chart, rows: list[TableRow]
) -> str:
    column, along = table.columns[chart.column], table.columns.get(chart.by)
    rows = canvas.first(rows, MOST_POINTS)
    canvas.note_gaps(rows, column)
    placed: list[tuple[Number, TableRow]] = list(enumerate(rows))
    if along:
        canvas.note_gaps(rows, along)
        known = [(by.mean, row) for row in rows if (by := _reading(row, along))]
        placed = sorted(known, key=lambda pair: pair[0])
    points = [(at, row, _reading(row, column)) for at, row in placed]
    ends = [end for _, _, reading in points if reading for end in reading]
    if not ends:
        return ""
    ticks = round_ticks(
        min(0, *ends), max(0, *ends), 5, whole=not column.type.is_number or column.type.whole
    )
    marks = [figure(tick, column.show) for tick in ticks]
    left = max(text_width(mark, SMALL) for mark in marks) + 6
    up = Scale(ticks[0], ticks[-1], 176, 24)
    across = Scale(points[0][0], points[-1][0], left + 8, WIDTH - 12)
    canvas.text(0, 11, _axis_title(column), size=SMALL)
    for tick, mark in zip(ticks, marks, strict=True):
        canvas.rule(left, up.at(tick), WIDTH, up.at(tick), 0.15 if tick else 0.5)
        canvas.text(left - 5, up.at(tick) + 4, mark, "end", SMALL)
    # A row without a figure breaks the line.
    for _, group in groupby(points, key=lambda point: point[2] is None):
        stretch = [(across.at(at), reading) for at, _, reading in group if reading]
        if any(reading.low < reading.high for _, reading in stretch):
            upper = [(x, up.at(reading.high)) for x, reading in stretch]
            canvas.area(upper + [(x, up.at(reading.low)) for x, reading in reversed(stretch)])
        if len(stretch) > 1:
            canvas.curve([(x, up.at(reading.mean)) for x, reading in stretch])
        elif stretch and len(points) > _MOST_DOTS:
            canvas.dot(stretch[0][0], up.at(stretch[0][1].mean), "")
    for at, row, reading in points if len(points) <= _MOST_DOTS else ():
        if reading:
            tip = labelled(row.name, show(column, row.cells[column.name], book))
            canvas.dot(across.at(at), up.at(reading.mean), tip)
    if along:
        steps = round_ticks(
            across.low, across.high, 6, whole=not along.type.is_number or along.type.whole
        )
        labels = [(n, figure(n, along.show)) for n in steps if across.low <= n <= across.high]
    else:
        labels = [(at, shortened(row.name, 90, SMALL)) for at, row in placed]
    canvas.axis_labels(190, [(across.at(at), label) for at, label in labels])
    canvas.text((left + WIDTH) / 2, 206, _axis_title(along or table.name_column), "middle", SMALL)
    canvas.bottom = 208
    if any(reading and reading.low < reading.high for _, _, reading in points):
        canvas.note(gettext("The line is the mean, the band the lowest to highest roll."))
    return _extremes(rows, column)
