"""A grid of numbers as shades, with the cells that are zero marked as out of reach."""

from rulewright.i18n import N_, gettext, labelled, ngettext
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Number, Value
from rulewright.model.runs import DOES_NOT_APPLY
from rulewright.model.tables import Chart, GameTable, TableRow
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import show
from rulewright.views.charts.canvas import (
    SMALL,
    WIDTH,
    Canvas,
    Scale,
    figure,
    shortened,
    text_width,
)

MOST_ROWS = 30
MOST_COLUMNS = 20
_ROW_HEIGHT = 22
_SIZES = (11, 10, 9, 8)
_MARKS = {
    "×": N_("out of reach (zero)"),
    "?": N_("unknown"),
    DOES_NOT_APPLY.message: N_("does not apply"),
}


def draw_heatmap(
    canvas: Canvas, book: Rulebook, table: GameTable, chart: Chart, rows: list[TableRow]
) -> str:
    column, rows = table.columns[chart.column], canvas.first(rows, MOST_ROWS)
    other = book.tables[column.across]
    keys = list(other.rows.values())[:MOST_COLUMNS]
    if len(other.rows) > MOST_COLUMNS:
        canvas.note(
            ngettext(
                "Shows the first {shown} of {count} column.",
                "Shows the first {shown} of {count} columns.",
                len(other.rows),
                shown=MOST_COLUMNS,
            )
        )
    if not (rows and keys):
        return ""
    grid = [[row.cells[column.name][key.id] for key in keys] for row in rows]
    figures = [c for line in grid for c in line if c is not None and c is not UNKNOWN and c != 0]
    names = [shortened(row.name, 110 if len(keys) < 8 else 80, SMALL) for row in rows]
    corner = shortened(table.name_column.title, 60, SMALL)
    left = max(text_width(name, SMALL) for name in [*names, corner]) + 6
    width = min((WIDTH - left) / len(keys), 80)
    canvas.text(left + width * len(keys) / 2, 11, shortened(other.title, 240), "middle", SMALL)
    top = _head(canvas, [key.name for key in keys], left, width)
    canvas.text(left - 6, top - 5, corner, "end", SMALL)
    labels = {cell: _label(cell, column) for cell in figures}
    widest = max((text_width(label, 1) for label in labels.values()), default=0)
    size = next((size for size in _SIZES if widest * size <= width - 1), 0)
    # Pale enough at its darkest for text to be read on it, in either theme.
    shade = Scale(min(figures, default=0), max(figures, default=0), 0.1, 0.55)
    marks = set()
    for down, (row, line) in enumerate(zip(rows, grid, strict=True)):
        y = top + down * _ROW_HEIGHT
        canvas.text(left - 6, y + 15, names[down], "end", SMALL)
        for place, (key, cell) in enumerate(zip(keys, line, strict=True)):
            x = left + place * width
            mark = _mark(cell)
            tip = labelled(f"{row.name}, {key.name}", show(column, cell, book))
            canvas.box(x, y, width - 1, _ROW_HEIGHT - 1, tip, 0 if mark else shade.at(cell))
            if mark or size:
                label = mark or labels[cell]
                canvas.text(x + width / 2 - 0.5, y + 15, label, "middle", SMALL if mark else size)
            marks.add(mark)
    canvas.bottom = top + len(rows) * _ROW_HEIGHT
    if figures:
        note = (
            N_("Stronger colour is more: {low} to {high}, in whole percent.")
            if "percent" in column.show and size
            else N_("Stronger colour is more: {low} to {high}.")
        )
        high = f"{figure(shade.high, column.show)} {shortened(column.unit, 90)}".strip()
        canvas.note(gettext(note, low=figure(shade.low, column.show), high=high))
    if legend := [
        f"{mark} {gettext(meaning)}" for mark, meaning in _MARKS.items() if mark in marks
    ]:
        canvas.note("; ".join(legend) + ".")
    return ""


def _mark(cell: Value) -> str:
    if cell is UNKNOWN:
        return "?"
    if cell is None:
        return DOES_NOT_APPLY.message
    return "×" if cell == 0 else ""


def _head(canvas: Canvas, names: list[str], left: float, width: float) -> float:
    """Draws the columns' names, upright if they are too wide, and gives where the cells start."""
    names = [shortened(name, 90, SMALL) for name in names]
    widest = max(text_width(name, SMALL) for name in names)
    upright = widest > width - 1
    top = 22 + (widest if upright else SMALL)
    for place, name in enumerate(names):
        middle = left + (place + 0.5) * width
        if upright:
            canvas.text(middle + 4, top - 4, name, size=SMALL, turn=-90)
        else:
            canvas.text(middle, top - 5, name, "middle", SMALL)
    return top


def _label(cell: Number, column: Column) -> str:
    if "percent" not in column.show:
        return figure(cell, column.show)
    # Neither a slim chance nor a near certainty may read as a sure thing.
    percent = cell * 100
    return "<1" if 0 < percent < 1 else ">99" if 99 < percent < 100 else figure(round(percent))
