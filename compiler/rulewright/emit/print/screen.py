"""The game master's screen: the tables that the author picks, packed onto few landscape pages."""

from typing import NamedTuple

from rulewright.emit.print.cells import content
from rulewright.emit.print.tables import Fit, Measured, notes_block, run_in, texts_height
from rulewright.emit.print.text import Block, Places, Text
from rulewright.model.book import Game, Rulebook
from rulewright.model.keys import Target

# In points: the room that both papers have, and the gap between tables.
WIDTH = 740
HEIGHT = 520
_GAP = 10
# The page's width is shared out in this many strips.
_STRIPS = 12
_SPANS = (3, 4, 5, 6, 8, 9, 12)
_SIZES = (11.0, 10.0, 9.0, 8.0, 7.5, 7.0)


class _ScreenTable(NamedTuple):
    title: Text
    table: Measured


class _Panel(NamedTuple):
    source: _ScreenTable
    span: int
    fit: Fit
    height: float

    def blocks(self) -> list[Block]:
        title, table = self.source
        caption = {"kind": "caption", "text": title, "to": ""}
        notes = notes_block(table.content.notes, self.fit.size * 0.9)
        return [caption, *table.blocks(self.fit), *notes]


def screen(book: Rulebook, game: Game) -> Block:
    places = Places(book, game, linked=False)
    sources = [
        _ScreenTable(
            [table.title, *places.marks(Target.table(key))], Measured(content(table, places))
        )
        for key in game.screen
        for table in [book.tables[key]]
    ]
    # The largest type that takes no more pages than the smallest.
    sizes = _SIZES if sum(len(source.table.cells) for source in sources) < 1000 else _SIZES[-1:]
    _, size, pages = min((_pages(sources, size) for size in sizes), key=lambda tried: tried[0])
    return {"size": size, "pages": pages, "has_rulings": bool(game.rulings)}


def _width(span: int) -> float:
    return (WIDTH + _GAP) * span / _STRIPS - _GAP


def _panel(source: _ScreenTable, span: int, size: float) -> _Panel:
    width = _width(span)
    fit = source.table.fit(width, (size,))
    around = texts_height(run_in(source.table.content.notes), width, size * 0.9)
    around += texts_height([source.title], width, size * 1.3)
    return _Panel(source, span, fit, fit.height + around + _GAP)


def _smallest(source: _ScreenTable, size: float) -> _Panel:
    """The shape that takes the least paper without much wrapping, on one page if it can be."""
    spans = [span for span in _SPANS if source.table.least * size <= _width(span)] or [_STRIPS]
    panels = [_panel(source, span, size) for span in spans]
    whole = [panel for panel in panels if panel.height <= HEIGHT]
    flowing = [panel for panel in panels if _STRIPS % panel.span == 0]
    return min(whole or flowing, key=lambda panel: panel.span * panel.height**1.3)


def _pages(sources: list[_ScreenTable], size: float) -> tuple[float, float, list[Block]]:
    """About how many sheets it takes, the size, and the pages."""
    panels = [_smallest(source, size) for source in sources]
    waiting = [panel for panel in panels if panel.height <= HEIGHT]
    waiting.sort(key=lambda panel: -panel.span)
    pages: list[Block] = []
    while waiting:
        pages.append({"columns": 1, "blocks": _fill(waiting, _STRIPS, HEIGHT)})
    sheets = float(len(pages))
    for panel in panels:
        if panel.height > HEIGHT:
            pages.append({"columns": _STRIPS // panel.span, "blocks": panel.blocks()})
            sheets += panel.height * panel.span / _STRIPS // HEIGHT + 1
    return sheets, size, pages


def _fill(waiting: list[_Panel], span: int, height: float) -> list[Block]:
    """Takes panels from `waiting` to fill a space: a stack at the left, then what is beside it."""
    first = next((p for p in waiting if p.span <= span and p.height <= height), None)
    if first is None:
        return []
    waiting[:] = [panel for panel in waiting if panel is not first]
    if span - first.span < _SPANS[0]:
        return first.blocks() + _fill(waiting, span, height - first.height)
    left = first.blocks() + _fill(waiting, first.span, height - first.height)
    if right := _fill(waiting, span - first.span, height):
        shares = [first.span, span - first.span]
        return [{"kind": "beside", "sides": [left, right], "shares": shares, "whole": False}]
    return left
