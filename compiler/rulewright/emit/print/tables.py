"""Fits a table to a width: the size of its type, its columns, and its parts if it is too wide."""

from itertools import groupby, pairwise
from math import floor
from typing import NamedTuple

from rulewright.emit.print.cells import Content, PrintedRow
from rulewright.emit.print.measure import PADDING, Extent, Need, bands, extent, share
from rulewright.emit.print.text import Block, Places, Text, joined, plain
from rulewright.model.runs import DOES_NOT_APPLY

# In points: well under any page, so a poor estimate cannot let a whole row fall off the paper.
_TALLEST_WHOLE_ROW = 220
_TALLEST_WHOLE_PART = 380
_TALLEST_REPEATED = 110
_SHORT_NOTE = 100
_NOTES_RUN_IN = 30


class Fit(NamedTuple):
    """The type size, each part's columns with their widths in ems, and the height in points."""

    size: float
    parts: list[dict[int, float]]
    height: float


class Measured:
    """A table's content with the room that each cell takes."""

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

    def fit(self, width: float, sizes: tuple[float, ...]) -> Fit:
        """At the first of `sizes` that leaves some slack; otherwise at the last, or in parts."""
        easy = min(self.most, self.least * 1.2)
        size = next((size for size in sizes if easy * size <= width), sizes[-1])
        if self.least * size > width:
            size = sizes[len(sizes) // 2]
        # Even a part needs room for the rows' names and one more column.
        size = min(size, floor(width / self._widest_pair() * 10) / 10)
        room, parts, height = width / size, [], 0.0
        for band in bands(self.needs, room, self.content.key):
            widths = dict(zip(band, share([self.needs[n] for n in band], room), strict=True))
            parts.append(widths)
            height += self._head_height(widths) + 1
            for line, cells in zip(self.content.lines, self.cells, strict=True):
                height += max(cells[n].height(w) for n, w in widths.items())
                height += extent(line.section, bold=True).height(room) if line.section else 0
        return Fit(size, parts, height * size)

    def blocks(self, fit: Fit, places: Places | None = None) -> list[Block]:
        """With `places`, links to the table's rows lead to these blocks."""
        return [self._part(fit, n, places if n == 0 else None) for n in range(len(fit.parts))]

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

    def _part(self, fit: Fit, number: int, places: Places | None) -> Block:
        widths, heads = fit.parts[number], self.content.heads
        room = sum(widths.values())

        def row(line: PrintedRow, height: float) -> Block:
            block: Block = {"cells": [_compact(line.cells[n]) for n in widths]}
            if height * fit.size > _TALLEST_WHOLE_ROW:
                block["tall"] = True
            if line.section:
                tall = extent(line.section, bold=True).height(room) * fit.size
                block["section"] = {"text": line.section, "repeat": tall < _TALLEST_REPEATED}
            if places and line.target:
                places.offer(line.target, block)
            return block

        rows = [
            (line, max(cells[n].height(width) for n, width in widths.items()))
            for line, cells in self._lines(widths, every=number == 0)
        ]
        tall = self._head_height(widths) + sum(
            height + (extent(line.section, bold=True).height(room) if line.section else 0)
            for line, height in rows
        )
        return {
            "kind": "table",
            # The parts of a wide table are hard enough to match up without a page break in one.
            "whole": len(fit.parts) > 1 and tall * fit.size < _TALLEST_WHOLE_PART,
            "size": fit.size,
            "part": f"Part {number + 1} of {len(fit.parts)}" if len(fit.parts) > 1 else "",
            "widths": [round(width, 2) for width in widths.values()],
            "aligns": [heads[n].align for n in widths],
            "overs": [{"text": text, "span": span} for text, span, _ in self._overs(widths)],
            "heads": [heads[n].text for n in widths],
            "repeat": self._head_height(widths) * fit.size < _TALLEST_REPEATED,
            "rows": [row(line, height) for line, height in rows],
        }

    def _lines(
        self, widths: dict[int, float], *, every: bool
    ) -> list[tuple[PrintedRow, list[Extent]]]:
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


def _compact(text: Text) -> Text | str:
    return text[0] if len(text) == 1 and isinstance(text[0], str) else text


def run_in(notes: list[Text]) -> list[Text]:
    """Short notes share lines, so that a dozen of them do not take a dozen."""
    paragraphs: list[Text] = []
    for short, run in groupby(notes, lambda note: len(plain(note)) < _SHORT_NOTE):
        alike = list(run)
        step = _NOTES_RUN_IN if short else 1
        paragraphs += [joined(alike[n : n + step], " \u2003") for n in range(0, len(alike), step)]
    return paragraphs


def notes_block(notes: list[Text], size: float) -> list[Block]:
    return [{"kind": "notes", "notes": run_in(notes), "size": size}] if notes else []


def with_notes(parts: list[Block], notes: list[Text], size: float, width: float) -> list[Block]:
    """A table's parts and then its notes, which stay with the last row unless either is long."""
    below, last = notes_block(notes, size), parts[-1]
    rows = last.get("rows")
    if not below or not rows or "tall" in rows[-1]:
        return [*parts, *below]
    if texts_height(run_in(notes), width, size) > _TALLEST_REPEATED:
        return [*parts, *below]
    return [*parts[:-1], last | {"notes": below[0]}]


def lead(about: list[Block], width: float) -> list[Block]:
    """A short introduction stays on the page of what it introduces."""
    if about and texts_height([block["text"] for block in about], width, 10) < _TALLEST_REPEATED:
        return [{"kind": "lead", "blocks": about}]
    return about


def texts_height(texts: list[Text], width: float, size: float) -> float:
    return sum(extent(text).height(width / size) for text in texts) * size
