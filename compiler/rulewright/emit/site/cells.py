"""One cell as HTML."""

from html import escape
from sys import float_info

from rulewright.columns.cells import Label, record_parts, show, show_one
from rulewright.columns.types import TYPES
from rulewright.emit.site.addresses import Links
from rulewright.emit.site.markup import link, prose_html
from rulewright.model.book import Rulebook
from rulewright.model.keys import Target
from rulewright.model.tables import Column, Number, Value
from rulewright.runtime.values import UNKNOWN

# Longer text than this wraps, in a column that is kept wide enough to read.
_LONGEST_LINE = 36
_MARKED_UP = ("ref", "table", "markdown", "dice", "record")


def kind_of(column: Column) -> str:
    """How the scripts sort and filter a column."""
    if column.type in ("choice", "ref", "table", "boolean"):
        return "choice"
    return "number" if TYPES[column.type].numeric and not column.many else "text"


def sort_value(number: Number) -> str:
    try:
        return repr(float(number))
    except OverflowError:
        return repr(float_info.max if number > 0 else -float_info.max)


class Cells:
    """Writes the cells of one column."""

    def __init__(self, book: Rulebook, links: Links, column: Column) -> None:
        self.book = book
        self.links = links
        self.column = column
        self.numeric = kind_of(column) == "number"
        self.plain = not column.many and column.type not in _MARKED_UP

    def parts(self, value: Value) -> tuple[str, str, str]:
        """The attributes and the content of the cell's element, and its words for the search."""
        text = show(self.column, value, self.book)
        words = escape(text, quote=False)
        if value is None or value is UNKNOWN or value == ():
            kind = "rw-nil rw-unknown" if value is UNKNOWN else "rw-nil"
            return f' class="{kind}{" rw-n" * self.numeric}"', words, ""
        html = words if self.plain else self._whole(self.column, value)
        if not self.numeric:
            return ' class="rw-long"' * (len(text) > _LONGEST_LINE), html, words
        if text.isdigit():
            return ' class="rw-n"', html, words
        key = TYPES[self.column.type].sort_key(value, self.column, self.book)
        assert not isinstance(key, str)
        return f' class="rw-n" data-v="{sort_value(key)}"', html, words

    def _whole(self, column: Column, value: Value) -> str:
        if value is None or value is UNKNOWN or value == ():
            return escape(show(column, value, self.book))
        if not column.many:
            return self._one(column, value)
        item = "<span>{}</span>" if column.type == "choice" else "{}"
        between = "; " if column.fields else ", "
        return between.join(item.format(self._one(column, one)) for one in value)

    def _part(self, part: str | tuple[Column, Value]) -> str:
        if isinstance(part, Label):
            return f'<span class="rw-label">{escape(part)}</span>'
        return escape(part) if isinstance(part, str) else self._whole(*part)

    def _one(self, column: Column, value: Value) -> str:
        if column.fields:
            return "".join(map(self._part, record_parts(column, value, self.book)))
        if column.type == "markdown":
            return str(prose_html(self.links, value))
        text = show_one(column, value, self.book)
        if column.type == "ref":
            return link(self.links, Target.table(column.to, value), text)
        if column.type == "table":
            return link(self.links, Target.table(value), text)
        if column.type == "dice" and value.count:
            return f'<button class="rw-dice">{escape(text)}</button>'
        return escape(text)
