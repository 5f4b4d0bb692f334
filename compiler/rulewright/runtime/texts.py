"""`text`: a row as the site shows it, in plain words or Markdown. library/texts.ts mirrors it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from .descriptions import in_language, place_of
from .tables import Row
from .templates import words_of
from .values import UNKNOWN, Grid, Record

_MARKUP = re.compile(r"[\\`*_\[\]<&~|]|^[#>]|^[-+](?= )", re.MULTILINE)


def escaped(words: str) -> str:
    """Plain text that stays plain in Markdown."""
    return _MARKUP.sub(r"\\\g<0>", words)


def changed_words(value: object, show: frozenset[str] = frozenset()) -> str:
    """A cell that no page shows, since a program has made it."""
    if isinstance(value, Grid):
        parts = [(str(value._rows[key]), cell) for key, cell in value.items()]
    elif type(value) is Record:
        parts = [(f"{name}:", cell) for name, cell in vars(value).items()]
    elif isinstance(value, tuple) and value and type(value[0]) is Record:
        return "; ".join(map(changed_words, value))
    else:
        return words_of(value, show)
    return ", ".join(f"{at} {changed_words(cell, show)}" for at, cell in parts if cell is not None)


class _Writer:
    def __init__(self, row: Row, markdown: bool, language: str | None) -> None:
        self.row, self.markdown = row, markdown
        self.table = in_language(language, f"texts/{place_of(row._table)}")
        if "places" not in self.table:
            self.table["places"] = {one: n for n, one in enumerate(self.table["ids"])}

    def marked(self, words: str, mark: str = "") -> str:
        return f"{mark}{escaped(words)}{mark}" if self.markdown else words

    def source(self, name: str, value: object) -> Any:
        """A row that the site shows with this cell. A copy's new cell may have none."""
        row = self.row
        if row._is_changed(name):
            return next((one for one in row._table.values() if getattr(one, name) == value), None)
        # Where columns are rolled apart, each cell has its own row.
        return getattr(row, "_sources", {}).get(name, row)

    def cell(self, name: str) -> str:
        if name not in self.table["columns"]:
            raise KeyError(f"{self.row._table.key} has no column {name!r}")
        column, value = self.table["columns"][name], getattr(self.row, name)
        if (source := self.source(name, value)) is None:
            has_unit = column["unit"] and not (value is None or value is UNKNOWN or value == ())
            words = changed_words(value, frozenset(column["show"]))
            return self.marked(f"{words} {column['unit']}" if has_unit else words)
        place = self.table["places"][source.id]
        own: str = column["markdown"].get(str(place), "") if self.markdown else ""
        return own or self.marked(column["plain"][place])

    def shown(self, name: str) -> str:
        """Nothing for a cell that says nothing."""
        value: Any = getattr(self.row, name)
        is_blank = value is None or value == () or (value is False and self.table["is_entry"])
        return "" if is_blank else self.cell(name)

    def labelled(self, name: str) -> str:
        label, words = self.table["columns"][name]["label"], self.shown(name)
        return words and f"{self.marked(label, '**')} {words}"

    def lines(self) -> Iterator[str]:
        row, table = self.row, self.table
        is_renamed = str(row) != str(row._table[row.id])
        yield self.marked(str(row) if is_renamed else table["names"][table["places"][row.id]], "**")
        under = ((before, self.shown(name)) for name, before in table["subtitle"])
        subtitle = ", ".join(self.marked(before) + words for before, words in under if words)
        yield f"*{subtitle}*" if subtitle and self.markdown else subtitle
        for names in table["lines"]:
            yield " · ".join(filter(None, map(self.labelled, names)))

    def whole(self) -> str:
        # Two spaces end a line in Markdown.
        between = "  \n" if self.markdown else "\n"
        parts = [between.join(filter(None, self.lines()))]
        for name, title in self.table["sections"]:
            if words := self.shown(name):
                parts.append(f"{self.marked(title, '**')}{between}{words}" if title else words)
        return "\n\n".join(filter(None, (*parts, self.labelled("note"))))


def text(
    row: Row, column: str | None = None, *, markdown: bool = False, language: str | None = None
) -> str:
    """The whole row, or one of its cells with its unit. `language` is one of `languages`."""
    if not isinstance(row, Row):
        raise TypeError(f"text takes a row, not {row!r}")
    writer = _Writer(row, markdown, language)
    return writer.whole() if column is None else writer.cell(column)
