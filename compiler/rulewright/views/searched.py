"""A row's text as the site's search and the packages' read it."""

from collections.abc import Iterable

from rulewright.model.runs import text_of
from rulewright.model.tables import GameTable
from rulewright.payloads.search import AFTER_TITLE, BETWEEN_CELLS
from rulewright.views.entries import Entry
from rulewright.views.layout import Heading


def cell_label(table: GameTable, heading: Heading) -> str:
    """What goes before a cell's words. A name is searched apart, so has none unless a figure."""
    column = heading.column
    if column is table.name_column and not (column.type.numeric or column.type.spans):
        return ""
    return heading.title + AFTER_TITLE * (2 if column is table.key_column else 1)


def row_words(cells: Iterable[str]) -> str:
    return BETWEEN_CELLS.join(filter(None, cells))


def entry_words(entry: Entry) -> str:
    stats = (*entry.kinds, *(stat for line in entry.lines for stat in line.stats))
    paragraphs = (stat for section in entry.sections for stat in section.paragraphs)
    return row_words(
        f"{stat.label}{gap}{text_of(stat.runs)}".strip()
        for gap, some in ((AFTER_TITLE, stats), (" ", paragraphs))
        for stat in some
    )
