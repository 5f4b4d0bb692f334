"""The game master's screen: the tables that the author picks, filling few landscape pages."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import ceil, inf
from typing import NamedTuple

from rulewright.emit.print import flow
from rulewright.emit.print.boxes import KeepGroup, blocks_of, measure
from rulewright.emit.print.cells import content
from rulewright.emit.print.flow import TextArea
from rulewright.emit.print.measure import extent
from rulewright.emit.print.tables import MeasuredTable
from rulewright.emit.print.text import Block, PrintContext, Text
from rulewright.i18n import gettext
from rulewright.model.keys import Target
from rulewright.model.tables import GameTable

# In points: the text area that fits both papers, and the gap between tables.
WIDTH, HEIGHT = 740, 520
_GAP = 11
# Tables are set in type of this size, and each page is then scaled by one of the factors.
_SIZE = 9.0
_SCALES = tuple(0.8 * 1.04**step for step in range(22))
_NOTE_SIZE = 8.0
# The page is a grid of this many columns, of which a table spans at least two.
_GRID_COLUMNS, _MIN_SPAN = 15, 2
_MAX_PANELS = 12
# In points: the most that a row grows by to fill its page.
_MAX_PADDING = 16


class _Panel:
    """A table, or some of the rows of a long one."""

    def __init__(self, title: Text, table: MeasuredTable) -> None:
        self.title, self.table = title, table
        self.height = cache(self._height)

    def _height(self, width: float) -> float:
        """An estimate. Only the whole width of a page may put a table in parts."""
        if self.table.min_width * _SIZE > width:
            return inf
        notes = flow.run_in(self.table.content.notes)
        around = sum(extent(note).height(width / _NOTE_SIZE) for note in notes) * _NOTE_SIZE
        around += extent(self.title, bold=True).height(width / 11) * 11
        return self.table.fit(width, (_SIZE,)).height + around

    def full_width_height(self, scale: float) -> float:
        """The height across a whole page."""
        width = WIDTH / scale
        fits = self.table.min_width * _SIZE <= width
        return self.height(width) if fits else self.table.fit(width, (_SIZE,)).height + 60

    def group(self, width: float) -> KeepGroup:
        area = TextArea(width, width, 0, _NOTE_SIZE)
        rows = self.table.boxes(self.table.fit(width, (_SIZE,)))
        notes = flow.note_boxes(self.table.content.notes, area)
        return KeepGroup([*flow.heading(self.title, "caption", area), *rows, *notes])


class _Layout(NamedTuple):
    """One panel, or two layouts: one above the other, or side by side."""

    height: float
    span: int
    panel: _Panel | None = None
    parts: "tuple[_Layout, ...]" = ()


def screen(tables: Sequence[GameTable], context: PrintContext) -> Block:
    panels = [panel for table in tables for panel in _panels(table, context)]
    fewest = len(_pages(panels, _SCALES[0]))
    even = _largest_scale(lambda scale: len(_pages(panels, scale)) <= fewest)
    pages = [_page(some, context, number) for number, some in enumerate(_pages(panels, even))]
    for number, page in enumerate(pages, 1):
        # Translators: a page's number, and the number of pages.
        page["folio"] = gettext("{number} / {total}", number=number, total=len(pages))
    has_rulings = context.ruled_rows and context.game.rulings
    # Translators: R is the letter of the message "R{number}".
    return {
        "pages": pages,
        "legend": gettext("R marks a ruling in the book.") if has_rulings else "",
    }


def _panels(table: GameTable, context: PrintContext) -> Iterator[_Panel]:
    """A table that no page could hold is cut into equal parts, each a column or a page."""
    context.source = table.source
    whole, scale = MeasuredTable(content(table, context)), _SCALES[0]
    title = [table.title, *context.marks(Target.table(table.key))]
    lines, count = whole.content.lines, 1
    if _Panel(title, whole).full_width_height(scale) > HEIGHT / scale:
        across = max(min(int(WIDTH / scale / (whole.max_width * _SIZE + _GAP)), 5), 1)
        tall = whole.fit(_width(_GRID_COLUMNS // across, scale), (_SIZE,)).height
        count = min(ceil(tall / (0.8 * HEIGHT / scale)), len(lines))
    if count <= 1:
        yield _Panel(title, whole)
        return
    section = None
    for part in range(count):
        first, *rest = lines[part * len(lines) // count : (part + 1) * len(lines) // count]
        some = [first._replace(section=first.section or section), *rest]
        section = next((line.section for line in reversed(some) if line.section), None)
        notes = whole.content.notes if part == count - 1 else []
        named = [*title, " " + gettext("({number} of {total})", number=part + 1, total=count)]
        yield _Panel(named, MeasuredTable(whole.content._replace(lines=some, notes=notes)))


def _width(span: int, scale: float) -> float:
    return (WIDTH / scale + _GAP) * span / _GRID_COLUMNS - _GAP


def _largest_scale(fits: Callable[[float], bool]) -> float:
    low, high = 0, len(_SCALES)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(_SCALES[middle]) else (low, middle)
    return _SCALES[low]


def _packer(panels: list[_Panel], scale: float) -> Callable[[int, int], _Layout]:
    """Gives the shortest layout of `panels[start:end]` that keeps their order."""

    @cache
    def best(start: int, end: int, span: int = _GRID_COLUMNS) -> _Layout:
        if end - start == 1:
            panel = panels[start]
            height = (
                panel.full_width_height(scale)
                if span == _GRID_COLUMNS
                else panel.height(_width(span, scale))
            )
            return _Layout(height, span, panel)
        found = _Layout(inf, span)
        for cut in range(start + 1, end):
            upper, lower = best(start, cut, span), best(cut, end, span)
            if upper.height + _GAP + lower.height < found.height:
                found = _Layout(upper.height + _GAP + lower.height, span, None, (upper, lower))
            for share in range(_MIN_SPAN, span - _MIN_SPAN + 1):
                left, right = best(start, cut, share), best(cut, end, span - share)
                if (height := max(left.height, right.height)) < found.height:
                    found = _Layout(height, span, None, (left, right))
        return found

    return best


def _pages(panels: list[_Panel], scale: float) -> list[list[_Panel]]:
    best, start, pages = _packer(panels, scale), 0, []
    while start < len(panels):
        end, last = start + 1, min(start + _MAX_PANELS, len(panels))
        while end < last and best(start, end + 1).height <= HEIGHT / scale:
            end += 1
        pages.append(panels[start:end])
        start = end
    return pages


def _page(panels: list[_Panel], context: PrintContext, number: int) -> Block:
    """In the largest type that fits, with the rows padded out to the foot of the page."""
    scale = _largest_scale(lambda s: _packer(panels, s)(0, len(panels)).height <= HEIGHT / s)
    layout = _packer(panels, scale)(0, len(panels))
    groups = {
        leaf: leaf.panel.group(_width(leaf.span, scale)) for leaf in _leaves(layout) if leaf.panel
    }
    sized = ((group, _width(leaf.span, scale)) for leaf, group in groups.items())
    measure(sized, context.measurer, f"screen/{number}")

    def height(part: _Layout) -> float:
        if not part.parts:
            return groups[part].height
        first, second = map(height, part.parts)
        return first + _GAP + second if part.parts[0].span == part.span else max(first, second)

    def frames(part: _Layout, x: float, y: float, available: float) -> Iterator[Block]:
        if not part.parts:
            yield _frame(groups[part], x, y, _width(part.span, scale), available)
            return
        first, second = part.parts
        if first.span == part.span:
            share = (available - _GAP) * height(first) / (height(part) - _GAP)
            yield from frames(first, x, y, share)
            yield from frames(second, x, y + share + _GAP, available - share - _GAP)
        else:
            yield from frames(first, x, y, available)
            yield from frames(second, x + _width(first.span, scale) + _GAP, y, available)

    # If the estimates were too low, the page is scaled down to what was measured.
    available = max(HEIGHT / scale, height(layout))
    return {"scale": HEIGHT / available, "frames": list(frames(layout, 0, 0, available))}


def _leaves(layout: _Layout) -> list[_Layout]:
    return [leaf for part in layout.parts for leaf in _leaves(part)] or [layout]


def _frame(group: KeepGroup, x: float, y: float, width: float, available: float) -> Block:
    rows = [box for box in group.boxes if box.block["kind"] in ("row", "pair")]
    padding = min((available - group.height) / (len(rows) or 1), _MAX_PADDING)
    for row in rows:
        row.containers[0].block["padding"] = round(padding, 2)
    return {"x": round(x, 2), "y": round(y, 2), "width": width, "blocks": blocks_of(group.boxes)}
