"""Fits a table to a width: the size of its type, its columns, and its parts if it is too wide."""

from collections.abc import Iterator
from itertools import filterfalse, groupby, pairwise, zip_longest
from math import floor
from typing import NamedTuple

from rulewright.emit.print.boxes import Box, Container
from rulewright.emit.print.cells import PrintedRow, TableContent
from rulewright.emit.print.measure import (
    LINE,
    LONG_WORD,
    PADDING,
    ColumnMetrics,
    Extent,
    distribute_width,
    extent,
    has_known_widths,
    split_columns,
    split_text,
)
from rulewright.emit.print.text import Block, Text, label, plain, restyled, styled
from rulewright.i18n import gettext
from rulewright.model.runs import DOES_NOT_APPLY

SIZES = (9.0, 8.5, 8.0)
# In points: a taller row goes on in further rows, and taller headings are not repeated.
_MAX_ROW_HEIGHT = 200
_MAX_HEADER_HEIGHT = 110
# In points, as in blocks.typ: between the halves of a folded table.
_FOLD_GAP = 8
_MIN_FOLDED_ROWS = 6
# A quarter of the rows, within these bounds, stay together at either end of a table.
_MIN_WIDOWS, _MAX_WIDOWS = 3, 5
# In ems. Of taller rows the fewest stay together, or they would leave much of a column empty.
_TALL_ROW = 3
# A cell that is estimated to fill less of its width than this is sure to take one line.
_SURELY_FITS = 0.8
_Line = tuple[PrintedRow, list[Extent]]


class TableLayout(NamedTuple):
    """The type size, each part's columns with their widths in ems, and the height in points."""

    size: float
    parts: list[dict[int, float]]
    height: float
    folded: bool = False


class MeasuredTable:
    """A table's content with an estimate of each cell's size."""

    def __init__(self, content: TableContent) -> None:
        self.content = content
        self.heads = [extent(head.text, bold=True) for head in content.heads]
        self.cells = [[extent(cell) for cell in line.cells] for line in content.lines]
        self.metrics = [
            ColumnMetrics.of(head, [cells[position] for cells in self.cells])
            for position, head in enumerate(self.heads)
        ]
        # In ems: the table's minimum width, and its width with no cell wrapped.
        self.min_width = sum(metric.min_width for metric in self.metrics)
        self.max_width = sum(metric.max_width for metric in self.metrics)
        self._folds = (
            content.folds
            and len(self.cells) >= _MIN_FOLDED_ROWS
            and not any(line.section for line in content.lines)
            and all(len(cell.lines) == 1 for cells in self.cells for cell in cells)
            and not any(_has_picture(cell) for line in content.lines for cell in line.cells)
        )

    def fit(self, width: float, sizes: tuple[float, ...] = SIZES) -> TableLayout:
        """At the first of `sizes` that leaves some slack; otherwise at the last, or in parts."""
        half = (width - _FOLD_GAP) / 2
        if self._folds and (folding := [size for size in sizes if self.max_width * size <= half]):
            fit = self._fit(half, folding[0])
            return fit._replace(height=fit.height / 2 + 2 * fit.size, folded=True)
        comfortable = min(self.max_width, self.min_width * 1.2)
        size = next((size for size in sizes if comfortable * size <= width), sizes[-1])
        # A little smaller is better than in parts.
        if 0.88 * size <= width / self.min_width < size:
            size = floor(width / self.min_width * 10) / 10
        # Even a part needs room for the rows' names and one more column.
        return self._fit(width, min(size, floor(width / self._widest_pair() * 10) / 10))

    def _fit(self, width: float, size: float) -> TableLayout:
        available, height = width / size, 0.0
        parts: list[dict[int, float]] = []
        for columns in split_columns(self.metrics, available, self.content.key):
            widths = dict(
                zip(
                    columns,
                    distribute_width([self.metrics[n] for n in columns], available),
                    strict=True,
                )
            )
            height += self._head_height(widths) + 1
            for line, cells in self._lines(widths, every=not parts):
                height += max(cells[n].height(w) for n, w in widths.items())
                height += extent(line.section, bold=True).height(available) if line.section else 0
            parts.append(widths)
        return TableLayout(size, parts, height * size)

    def boxes(self, fit: TableLayout) -> list[Box]:
        found = []
        for number, widths in enumerate(fit.parts):
            if fit.parts[1:]:
                # Translators: above each part of a table that is too wide for the page.
                part = gettext("Part {number} of {total}", number=number + 1, total=len(fit.parts))
                words = styled(part, italic=True, faint=True)
                found.append(
                    Box({"kind": "paragraph", "text": [words], "size": 8}, 8, keep_with_next=True)
                )
            rows = self._part(fit, widths, first=number == 0)
            are_tall = fit.height / len(fit.parts) / len(rows) > _TALL_ROW * fit.size
            widows = max(min(0 if are_tall else len(rows) // 4, _MAX_WIDOWS), _MIN_WIDOWS)
            for position, row in enumerate(rows, 1):
                row.keep_with_next = (
                    position < len(rows) and not widows <= position <= len(rows) - widows
                )
            rows[0].above = 4
            found += rows
        return found

    def _widest_pair(self) -> float:
        widths = [metric.min_width for metric in self.metrics]
        return widths.pop(self.content.key) + max(widths, default=0)

    def _head_height(self, widths: dict[int, float]) -> float:
        spanner = (
            extent(text, bold=True).height(width + PADDING / 10)
            for text, _, width in self._spanners(widths)
        )
        return max(self.heads[n].height(w) for n, w in widths.items()) + max(spanner, default=0)

    def _spanners(self, widths: dict[int, float]) -> list[tuple[Text, int, float]]:
        """Each spanner heading, with the number and the total width of the columns under it."""
        heads = self.content.heads
        if not any(heads[n].spanner for n in widths):
            return []
        spans = (
            (spanner, list(run)) for spanner, run in groupby(widths, lambda n: heads[n].spanner)
        )
        return [(spanner or [], len(run), sum(widths[n] for n in run)) for spanner, run in spans]

    def _indent(self, position: int, width: float) -> float:
        """How far from the right a column's figures end, so that the widest is centred."""
        if self.content.heads[position].align != "figures":
            return 0
        cells = filterfalse(_is_gap, (line.cells[position] for line in self.content.lines))
        widest = max((max(extent(_unmarked(cell)).lines) for cell in cells), default=0)
        return max(width - PADDING - widest * 1.08, 0) / 2

    def _part(self, fit: TableLayout, widths: dict[int, float], *, first: bool) -> list[Box]:
        heads, size = self.content.heads, fit.size
        lines = self._lines(widths, every=first)
        repeats = self._head_height(widths) * size < _MAX_HEADER_HEIGHT
        if not repeats:
            titles = [restyled([*(h.spanner or []), " ", *h.text], bold=True) for h in heads]
            lines = [(PrintedRow(titles), list(map(extent, titles))), *lines]
        headed = repeats and any(heads[n].text for n in widths)
        indents = {n: self._indent(n, width) for n, width in widths.items()}
        spanners = [{"text": text, "span": span} for text, span, _ in self._spanners(widths)]
        table = Container(
            {
                "kind": "halves" if fit.folded else "table",
                "size": size,
                "widths": [round(width, 2) for width in widths.values()],
                "aligns": [heads[n].align for n in widths],
                "indents": [round(indent * size, 2) for indent in indents.values()],
                "spanners": spanners if headed else [],
                "heads": [heads[n].text for n in widths] if headed else [],
            }
        )
        found: list[Box] = []
        containers: tuple[Container, ...] = (table,)
        for line, cells in lines:
            if line.section:
                containers = (table,)
                if extent(line.section).height(sum(widths.values())) * size < _MAX_HEADER_HEIGHT:
                    containers += (
                        Container({"kind": "section", "text": line.section, "size": size}),
                    )
                else:
                    # A title that is too tall to repeat is set as rows of its own.
                    title = [
                        line.section if n == self.content.key else [] for n in range(len(heads))
                    ]
                    for box in _rows(PrintedRow(title), list(map(extent, title)), widths, size):
                        box.containers = containers
                        found.append(box)
            text_widths = {
                n: w if _is_gap(line.cells[n]) else w - indents[n] for n, w in widths.items()
            }
            for box in _rows(line, cells, text_widths, size):
                box.containers = containers
                box.labels = (label(line.target),) if first and line.target else ()
                found.append(box)
        found = found or [Box({"kind": "nothing"}, containers=containers)]
        return _paired(found) if fit.folded else found

    def _lines(self, widths: dict[int, float], *, every: bool) -> list[_Line]:
        """After the first part, a section to which none of its columns applies is left out."""
        lines = list(zip(self.content.lines, self.cells, strict=True))
        starts = [n for n, (line, _) in enumerate(lines) if line.section]
        if every or not starts:
            return lines
        sections = (lines[start:end] for start, end in pairwise([*starts, len(lines)]))
        columns = widths.keys() - {self.content.key}
        return [
            pair
            for section in sections
            if any(
                plain(line.cells[n]) != DOES_NOT_APPLY.text for line, _ in section for n in columns
            )
            for pair in section
        ]


def _rows(
    line: PrintedRow, extents: list[Extent], widths: dict[int, float], size: float
) -> Iterator[Box]:
    """A row, or if it is too tall, the several that it is cut into."""
    cells = [line.cells[n] for n in widths]
    rows = [cells]
    if max(extents[n].height(width) for n, width in widths.items()) * size > _MAX_ROW_HEIGHT:
        max_lines = int(_MAX_ROW_HEIGHT / size / LINE)
        cut = (
            split_text(line.cells[n], w - PADDING, max_lines // 2, max_lines)
            for n, w in widths.items()
        )
        rows = [[cell or [] for cell in row] for row in zip_longest(*cut)]
    for row in rows:
        block: Block = {"kind": "row", "cells": [_compact(cell) for cell in row]}
        if line.shades:
            block["shades"] = [line.shades.get(n, 0) for n in widths]
        elif all(isinstance(cell, str) for cell in block["cells"]):
            block["plain"] = True
        may_wrap = [
            (cell, width)
            for cell, (n, width) in zip(row, widths.items(), strict=True)
            if _may_be_tall(cell, extents[n], width - PADDING)
        ]
        samples = [
            ({"kind": "cell", "text": cell, "size": size}, round(width * size - 0.3, 1))
            for cell, width in may_wrap or [(["0"], 10)]
        ]
        yield Box(block, samples=samples)


def _may_be_tall(cell: Text, estimate: Extent, width: float) -> bool:
    if len(estimate.lines) > 1 or _has_picture(cell):
        return True
    words = plain(cell)
    if not has_known_widths(words):
        return estimate.lines[0] > width * _SURELY_FITS * 0.7
    return estimate.lines[0] > width * _SURELY_FITS and not (words.isalnum() and len(words) < 20)


def _paired(rows: list[Box]) -> list[Box]:
    """Each box of a folded table adds a line to it, and so holds two rows."""
    pairs = (rows[at : at + 2] for at in range(0, len(rows), 2))
    return [
        Box(
            {"kind": "pair", "rows": [row.block for row in pair]},
            containers=pair[0].containers,
            labels=tuple(position for row in pair for position in row.labels),
            samples=[sample for row in pair for sample in row.samples],
        )
        for pair in pairs
    ]


def _has_picture(text: Text) -> bool:
    return any(isinstance(run, dict) and "picture" in run for run in text)


def _is_gap(text: Text) -> bool:
    return bool(text) and isinstance(text[0], dict) and "faint" in text[0]


def _unmarked(text: Text) -> Text:
    return [run for run in text if isinstance(run, str) or "mark" not in run]


def _compact(text: Text) -> Text | str:
    """A string alone, if the templates need do nothing to it."""
    match text:
        case [str(words)] if "\t" not in words and max(map(len, words.split(" "))) < LONG_WORD:
            return words
    return text
