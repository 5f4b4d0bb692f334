"""A grid of numbers as shades, with the cells that are zero marked as out of reach."""

from collections.abc import Iterator, Mapping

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
    name_lines,
    shortened,
    text_width,
)

MOST_ROWS = 30
MOST_COLUMNS = 20
_ROW_HEIGHT = 22
_LEAST_CELL = 27
_LONGEST_HEAD = 120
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
    # The names have the room that the cells can spare.
    room = min(max(WIDTH - 6 - _LEAST_CELL * len(keys), 80), 150)
    names = [name_lines(row.name, room) for row in rows]
    corner = shortened(table.name_column.title, room, SMALL)
    left = max(text_width(line, SMALL) for lines in [*names, [corner]] for line in lines) + 6
    height = _ROW_HEIGHT + 5 * (max(map(len, names)) - 1)
    width = min((WIDTH - left) / len(keys), 80)
    canvas.text(left + width * len(keys) / 2, 11, shortened(other.title, 240), "middle", SMALL)
    top = _head(canvas, [key.name for key in keys], left, width)
    canvas.text(left - 6, top - 5, corner, "end", SMALL)
    labels = {cell: _label(cell, column) for cell in figures}
    bare = {cell: label.removeprefix("≈") for cell, label in labels.items()}
    if _size(bare, width) > _size(labels, width):
        labels = bare
        canvas.note(gettext("Figures are rounded."))
    size = _size(labels, width)
    # Pale enough at its darkest for text to be read on it, in either theme.
    shade = Scale(min(figures, default=0), max(figures, default=0), 0.1, 0.55)
    marks = set()
    for down, (row, line) in enumerate(zip(rows, grid, strict=True)):
        y = top + down * height
        middle = y + height / 2 + 4
        for offset, words in _stacked(names[down]):
            canvas.text(left - 6, middle + offset, words, "end", SMALL)
        for place, (key, cell) in enumerate(zip(keys, line, strict=True)):
            x = left + place * width
            mark = _mark(cell)
            tip = labelled(f"{row.name}, {key.name}", show(column, cell, book))
            canvas.box(x, y, width - 1, height - 1, tip, 0 if mark else shade.at(cell))
            if mark or size:
                label = mark or labels[cell]
                canvas.text(x + width / 2 - 0.5, middle, label, "middle", SMALL if mark else size)
            marks.add(mark)
    canvas.bottom = top + len(rows) * height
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


def _size(labels: Mapping[Number, str], width: float) -> int:
    """The largest in which all fit their cells, or 0."""
    widest = max((text_width(label, 1) for label in labels.values()), default=0)
    return next((size for size in _SIZES if widest * size <= width - 1), 0)


def _stacked(lines: list[str]) -> Iterator[tuple[float, str]]:
    """Each with its distance from the middle of them all."""
    return ((SMALL * (n - (len(lines) - 1) / 2), line) for n, line in enumerate(lines))


def _head(canvas: Canvas, names: list[str], left: float, width: float) -> float:
    """Draws the columns' names, upright if they are too wide, and gives where the cells start."""
    widest = max(text_width(name[:200], SMALL) for name in names)
    upright = widest > width - 1
    heads = [
        name_lines(name, _LONGEST_HEAD)
        if width > 2 * SMALL
        else [shortened(name, 1.5 * _LONGEST_HEAD, SMALL)]
        for name in names
    ]
    tallest = max(text_width(line, SMALL) for lines in heads for line in lines)
    top = 22 + (tallest if upright else SMALL)
    for place, lines in enumerate(heads):
        middle = left + (place + 0.5) * width
        for offset, line in _stacked(lines):
            if upright:
                canvas.text(middle + 4 + offset, top - 4, line, size=SMALL, turn=-90)
            else:
                canvas.text(middle, top - 5, line, "middle", SMALL)
    return top


def _label(cell: Number, column: Column) -> str:
    if "percent" not in column.show:
        return figure(cell, column.show)
    # Neither a slim chance nor a near certainty may read as a sure thing.
    percent = cell * 100
    return "<1" if 0 < percent < 1 else ">99" if 99 < percent < 100 else figure(round(percent))
