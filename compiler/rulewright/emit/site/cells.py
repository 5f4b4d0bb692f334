"""Text runs and cells as HTML."""

from collections.abc import Hashable, Iterable
from html import escape
from sys import float_info

from rulewright.emit.site.addresses import Links
from rulewright.emit.site.markup import link, prose_html
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Number, Value
from rulewright.model.runs import (
    NOT_KNOWN,
    Gap,
    Label,
    Passage,
    Reference,
    Rollable,
    Tag,
    TextRun,
    Words,
    text_of,
)
from rulewright.model.tables import GameTable
from rulewright.views.cells import cell_runs
from rulewright.views.layout import look_of

# Longer text than this wraps, in a column that is kept wide enough to read.
_LONGEST_LINE = 36


def kind_of(column: Column) -> str:
    """How the scripts sort and filter a column."""
    if column.type.discrete:
        return "choice"
    return "number" if column.type.numeric and not column.many else "text"


def sort_value(number: Number) -> str:
    try:
        return repr(float(number))
    except OverflowError:
        return repr(float_info.max if number > 0 else -float_info.max)


def runs_html(links: Links, runs: Iterable[TextRun]) -> str:
    return "".join(_run_html(links, run) for run in runs)


def _run_html(links: Links, run: TextRun) -> str:
    match run:
        case Words() | Gap():
            return escape(run.text)
        case Reference():
            return link(links, run.target, run.text)
        case Rollable():
            return f'<button class="rw-dice">{escape(run.text)}</button>'
        case Passage():
            return str(prose_html(links, run.prose))
        case Tag():
            return f"<span>{escape(run.text)}</span>"
        case Label():
            return f'<span class="rw-label">{escape(run.text)}</span>'


class WrittenCells:
    """Keeps the cells of a base's tables for its supplements'. None of them reads the book."""

    def __init__(self, book: Rulebook) -> None:
        self._inherited = {table.name for table in book.tables.values() if book.origin(table)}
        self._by_look: dict[Hashable, dict[int, tuple[str, str, str]]] = {}

    def __repr__(self) -> str:
        """No page depends on what is kept, so `views.reuse` must see no change."""
        return type(self).__name__

    def of(self, table: GameTable, column: Column) -> dict[int, tuple[str, str, str]]:
        """What `Cells.parts` gave, by the identity of the value. The caller adds to it."""
        is_shared = table.name in self._inherited and not column.type.marked_up
        look = look_of(table, column) if is_shared else None
        return self._by_look.setdefault(look, {}) if look else {}


class Cells:
    """Writes the cells of one column."""

    def __init__(self, book: Rulebook, links: Links, column: Column) -> None:
        self.book = book
        self.links = links
        self.column = column
        self.numeric = kind_of(column) == "number"

    def parts(self, value: Value) -> tuple[str, str, str]:
        """The attributes and the content of the cell's element, and its words for the search."""
        runs = cell_runs(self.column, value, self.book)
        only = runs[0] if len(runs) == 1 else None
        text = only.text if only else text_of(runs)
        words = escape(text, quote=False)
        if type(only) is Gap:
            kind = "rw-nil rw-unknown" if only is NOT_KNOWN else "rw-nil"
            return f' class="{kind}{" rw-n" if self.numeric else ""}"', words, ""
        html = words if type(only) is Words else runs_html(self.links, runs)
        if not self.numeric:
            return ' class="rw-long"' if len(text) > _LONGEST_LINE else "", html, text
        if text.isdigit():
            return ' class="rw-n"', html, text
        return f' class="rw-n" data-v="{sort_value(self.column.type.sort_key(value))}"', html, text
