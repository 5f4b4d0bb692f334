"""Fits a table to a width: the size of its type, its columns, and its parts if it is too wide."""

from collections.abc import Iterator
from itertools import filterfalse, groupby, pairwise, zip_longest
from math import floor
from typing import NamedTuple

from rulewright.emit.print.cells import Content, PrintedRow
from rulewright.emit.print.measure import (
    LINE,
    LONG_WORD,
    PADDING,
    Extent,
    Need,
    bands,
    extent,
    passages,
    share,
)
from rulewright.emit.print.pieces import Holder, Piece
from rulewright.emit.print.text import Block, Text, label, plain, restyled, styled
from rulewright.i18n import gettext
from rulewright.model.runs import DOES_NOT_APPLY

SIZES = (9.0, 8.5, 8.0)
# In points: a taller row goes on in further rows, and taller headings are not repeated.
_TALLEST_ROW = 200
_TALLEST_REPEATED = 110
# In points, as in blocks.typ: between the halves of a folded table.
_FOLD_GAP = 8
_FEWEST_FOLDED = 6
# A quarter of the rows, within these bounds, stay together at either end of a table.
_FEWEST_WIDOWS, _MOST_WIDOWS = 3, 5
# A cell that is estimated to fill less of its width than this is sure to take one line.
_SURELY_FITS = 0.8
_Line = tuple[PrintedRow, list[Extent]]


class Fit(NamedTuple):
    """The type size, each part's columns with their widths in ems, and the height in points."""

    size: float
    parts: list[dict[int, float]]
    height: float
    folded: bool = False


class Measured:
    """A table's content with an estimate of the room that each cell takes."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.heads = [extent(head.text, bold=True) for head in content.heads]
        self.cells = [[extent(cell) for cell in line.cells] for line in content.lines]
        self.needs = [
            Need.of(head, [cells[place] for cells in self.cells])
            for place, head in enumerate(self.heads)
        ]
        # In ems: the table's minimum width, and its width with no cell wrapped.
        self.least = sum(need.least for need in self.needs)
        self.most = sum(need.most for need in self.needs)
        self._folds = (
            content.folds
            and len(self.cells) >= _FEWEST_FOLDED
            and not any(line.section for line in content.lines)
            and all(len(cell.lines) == 1 for cells in self.cells for cell in cells)
            and not any(_has_picture(cell) for line in content.lines for cell in line.cells)
        )

    def fit(self, width: float, sizes: tuple[float, ...] = SIZES) -> Fit:
        """At the first of `sizes` that leaves some slack; otherwise at the last, or in parts."""
        half = (width - _FOLD_GAP) / 2
        if self._folds and (folding := [size for size in sizes if self.most * size <= half]):
            fit = self._fit(half, folding[0])
            return fit._replace(height=fit.height / 2 + 2 * fit.size, folded=True)
        easy = min(self.most, self.least * 1.2)
        size = next((size for size in sizes if easy * size <= width), sizes[-1])
        # A little smaller is better than in parts.
        if 0.88 * size <= width / self.least < size:
            size = floor(width / self.least * 10) / 10
        # Even a part needs room for the rows' names and one more column.
        return self._fit(width, min(size, floor(width / self._widest_pair() * 10) / 10))

    def _fit(self, width: float, size: float) -> Fit:
        room, height = width / size, 0.0
        parts: list[dict[int, float]] = []
        for band in bands(self.needs, room, self.content.key):
            widths = dict(zip(band, share([self.needs[n] for n in band], room), strict=True))
            height += self._head_height(widths) + 1
            for line, cells in self._lines(widths, every=not parts):
                height += max(cells[n].height(w) for n, w in widths.items())
                height += extent(line.section, bold=True).height(room) if line.section else 0
            parts.append(widths)
        return Fit(size, parts, height * size)

    def pieces(self, fit: Fit) -> list[Piece]:
        found = []
        for number, widths in enumerate(fit.parts):
            if fit.parts[1:]:
                # Translators: above each part of a table that is too wide for the page.
                part = gettext("Part {number} of {total}", number=number + 1, total=len(fit.parts))
                words = styled(part, italic=True, faint=True)
                found.append(Piece({"kind": "paragraph", "text": [words], "size": 8}, 8, keep=True))
            rows = self._part(fit, widths, first=number == 0)
            widows = min(max(len(rows) // 4, _FEWEST_WIDOWS), _MOST_WIDOWS)
            for place, row in enumerate(rows, 1):
                row.keep = place < len(rows) and not widows <= place <= len(rows) - widows
            rows[0].above = 4
            found += rows
        return found

    def _widest_pair(self) -> float:
        least = [need.least for need in self.needs]
        return least.pop(self.content.key) + max(least, default=0)

    def _head_height(self, widths: dict[int, float]) -> float:
        over = (
            extent(text, bold=True).height(width + PADDING / 10)
            for text, _, width in self._overs(widths)
        )
        return max(self.heads[n].height(w) for n, w in widths.items()) + max(over, default=0)

    def _overs(self, widths: dict[int, float]) -> list[tuple[Text, int, float]]:
        """The titles above the columns' own, each with the number and width of those it spans."""
        heads = self.content.heads
        if not any(heads[n].over for n in widths):
            return []
        spans = ((over, list(run)) for over, run in groupby(widths, lambda n: heads[n].over))
        return [(over or [], len(run), sum(widths[n] for n in run)) for over, run in spans]

    def _indent(self, place: int, width: float) -> float:
        """How far from the right a column's figures end, so that the widest is centred."""
        if self.content.heads[place].align != "figures":
            return 0
        cells = filterfalse(_is_gap, (line.cells[place] for line in self.content.lines))
        widest = max((max(extent(_unmarked(cell)).lines) for cell in cells), default=0)
        return max(width - PADDING - widest * 1.08, 0) / 2

    def _part(self, fit: Fit, widths: dict[int, float], *, first: bool) -> list[Piece]:
        heads, size = self.content.heads, fit.size
        lines = self._lines(widths, every=first)
        repeats = self._head_height(widths) * size < _TALLEST_REPEATED
        if not repeats:
            titles = [restyled([*(h.over or []), " ", *h.text], bold=True) for h in heads]
            lines = [(PrintedRow(titles), list(map(extent, titles))), *lines]
        headed = repeats and any(heads[n].text for n in widths)
        indents = {n: self._indent(n, width) for n, width in widths.items()}
        overs = [{"text": text, "span": span} for text, span, _ in self._overs(widths)]
        table = Holder(
            {
                "kind": "halves" if fit.folded else "table",
                "size": size,
                "widths": [round(width, 2) for width in widths.values()],
                "aligns": [heads[n].align for n in widths],
                "indents": [round(indent * size, 2) for indent in indents.values()],
                "overs": overs if headed else [],
                "heads": [heads[n].text for n in widths] if headed else [],
            }
        )
        found: list[Piece] = []
        holders: tuple[Holder, ...] = (table,)
        for line, cells in lines:
            if line.section:
                holders = (table,)
                if extent(line.section).height(sum(widths.values())) * size < _TALLEST_REPEATED:
                    holders += (Holder({"kind": "section", "text": line.section, "size": size}),)
                else:
                    # A title that is too tall to repeat is set as rows of its own.
                    title = [
                        line.section if n == self.content.key else [] for n in range(len(heads))
                    ]
                    for piece in _rows(PrintedRow(title), list(map(extent, title)), widths, size):
                        piece.holders = holders
                        found.append(piece)
            rooms = {n: w if _is_gap(line.cells[n]) else w - indents[n] for n, w in widths.items()}
            for piece in _rows(line, cells, rooms, size):
                piece.holders = holders
                piece.labels = (label(line.target),) if first and line.target else ()
                found.append(piece)
        found = found or [Piece({"kind": "nothing"}, holders=holders)]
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
) -> Iterator[Piece]:
    """A row, or if it is too tall, the several that it is cut into."""
    cells = [line.cells[n] for n in widths]
    rows = [cells]
    if max(extents[n].height(width) for n, width in widths.items()) * size > _TALLEST_ROW:
        most = int(_TALLEST_ROW / size / LINE)
        cut = (passages(line.cells[n], w - PADDING, most // 2, most) for n, w in widths.items())
        rows = [[cell or [] for cell in row] for row in zip_longest(*cut)]
    for row in rows:
        block: Block = {"kind": "row", "cells": [_compact(cell) for cell in row]}
        if line.shades:
            block["shades"] = [line.shades.get(n, 0) for n in widths]
        elif all(isinstance(cell, str) for cell in block["cells"]):
            block["plain"] = True
        doubtful = [
            (cell, width)
            for cell, (n, width) in zip(row, widths.items(), strict=True)
            if _may_be_tall(cell, extents[n], width - PADDING)
        ]
        probes = [
            ({"kind": "cell", "text": cell, "size": size}, round(width * size - 0.3, 1))
            for cell, width in doubtful or [(["0"], 10)]
        ]
        yield Piece(block, probes=probes)


def _may_be_tall(cell: Text, estimate: Extent, width: float) -> bool:
    if len(estimate.lines) > 1 or _has_picture(cell):
        return True
    words = plain(cell)
    if not words.isascii():
        return estimate.lines[0] > width * _SURELY_FITS * 0.7
    return estimate.lines[0] > width * _SURELY_FITS and not (words.isalnum() and len(words) < 20)


def _paired(rows: list[Piece]) -> list[Piece]:
    """Each piece of a folded table adds a line to it, and so holds two rows."""
    pairs = (rows[at : at + 2] for at in range(0, len(rows), 2))
    return [
        Piece(
            {"kind": "pair", "rows": [row.block for row in pair]},
            holders=pair[0].holders,
            labels=tuple(place for row in pair for place in row.labels),
            probes=[probe for row in pair for probe in row.probes],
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
