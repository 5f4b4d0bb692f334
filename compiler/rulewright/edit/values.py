"""Cells between a file's spelling and what their controls hold.

A control holds text as it was typed, a whole number as its digits, a box as a boolean, a ref as an
id, a range as its two ends, and a record or a grid as a mapping. Any control may also hold a text
that was pasted and could not be read. Only the parts that differ are spelled anew.
"""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from rulewright.columns.types import MARKDOWN, TEXT, TYPES
from rulewright.edit.project import SourceRow
from rulewright.importer.update.cells import CellComparer
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.keys import NO_KEY, Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name, title_of
from rulewright.payloads.edit import UNKNOWN_KEY, Cells
from rulewright.runtime.language import word
from rulewright.runtime.values import UNKNOWN

_TWO_ENDS = re.compile(r"([0-9]+)(?:( ?[-–—] ?)([0-9]+))?")


def editable_columns(book: Rulebook, table: GameTable) -> dict[str, Column]:
    """With the cells that any row may have."""
    optional = partial(Column, game=table.game, optional=True)
    further = [
        optional("note", MARKDOWN, "Note"),
        optional("aliases", TEXT, "Other names", many=True),
    ]
    if book.audience == "gm" and "audience" not in table.columns:
        further.append(optional("audience", TYPES["choice"], "Audience", of=("players", "gm")))
    typed = (column for column in table.columns.values() if not column.computed)
    # A field needs a label, even where the table shows no heading.
    return {
        c.name: c if c.title else replace(c, title=title_of(c.name)) for c in (*typed, *further)
    }


def first_column(table: GameTable) -> Column:
    """The one that ids are made from."""
    return min(table.columns.values(), key=lambda column: column.type.weighs)


def as_list(entered: Any) -> list[Any]:
    """A lone value counts as a list of one."""
    return entered if isinstance(entered, list) else [] if entered is None else [entered]


class Values:
    def __init__(self, book: Rulebook, table: GameTable) -> None:
        self.book = book
        self.columns = editable_columns(book, table)
        self.names = CellComparer(table, book)

    def of_row(self, source: SourceRow) -> Cells:
        row, entered = source.row, source.entered.value
        further = {"note": row.note, "aliases": row.aliases or None}
        cells = {"audience": entered.get("audience"), **row.cells, **further}
        return {n: self.held(c, cells[n], entered.get(n)) for n, c in self.columns.items()}

    def held(self, column: Column, value: Value, entered: Any) -> Any:
        """What the control shows for a value of the model, which was typed as `entered`."""
        if column.across:
            cell, typed = replace(column, across=NO_KEY), self._by_id(column, entered)
            return {key: self.held(cell, v, typed.get(key)) for key, v in value.items()}
        if value is None or value is UNKNOWN:
            return None if value is None else {UNKNOWN_KEY: True}
        if column.many:
            item, typed = replace(column, many=False), dict(enumerate(as_list(entered)))
            return [self.held(item, one, typed.get(n)) for n, one in enumerate(value)]
        if column.fields:
            typed = entered if isinstance(entered, dict) else {}
            return {
                python_name(f.name): self.held(f, value[f.name], typed.get(f.name))
                for f in column.fields
            }
        match column.type.control:
            case "checkbox":
                return column.type.entered(value, column) if _is_menu(column) else value
            case "span":
                return [None if end is None else str(end) for end in (value.low, value.high)]
            case "whole" | "menu" | "picker":
                return str(value)
        is_typed = isinstance(entered, str) and (column.type.free_text or entered.strip(" -–—−"))
        return entered.rstrip("\n") if is_typed else column.type.entered(value, column)

    def entered(self, column: Column, was: Any, now: Any, old: Any, model: Any = None) -> Any:
        """`old`, a cell of the file, with the change from `was` to `now`. None leaves it out.

        A new value follows the spelling of the old, or else of `model`: another row's cell.
        """
        if now in (None, ""):
            return None
        if was == now and old is not None:
            return old
        model = model if old is None else old
        if now == {UNKNOWN_KEY: True}:
            return "unknown"
        if isinstance(now, str) and (column.across or column.many or column.fields):
            return now
        if column.across:
            return self._grid(column, was, now, old, model)
        if column.many:
            return self._list(column, as_list(was), now, as_list(old), as_list(model))
        if column.fields:
            fields = {f.name: (f, python_name(f.name)) for f in column.fields}
            return self.mapping(fields, was, now, old, model)
        return self._scalar(column, now, model)

    def mapping(
        self, parts: dict[str, tuple[Column, str]], was: Any, now: Any, old: Any, model: Any
    ) -> dict[str, Any]:
        """`parts` has, by its key in the file, each one's column and its key in the control."""
        was, model = (one if isinstance(one, dict) else {} for one in (was, model))
        made = dict(old) if isinstance(old, dict) else {}
        for name, (column, key) in parts.items():
            # Where the whole was a default, or `unknown`, every part has to be written.
            if isinstance(old, dict) and was.get(key) == now.get(key):
                continue
            cell = self.entered(column, was.get(key), now.get(key), made.get(name), model.get(name))
            if cell is None:
                made.pop(name, None)
            else:
                made = with_key(made, name, cell, [*parts])
        return made

    def _by_id(self, column: Column, entered: Any) -> dict[Any, Any]:
        cells = entered.items() if isinstance(entered, dict) else ()
        return {self.names.row_id(column.across, key): cell for key, cell in cells}

    def _grid(self, column: Column, was: Any, now: Any, old: Any, model: Any) -> Any:
        cell, typed = replace(column, across=NO_KEY), model if isinstance(model, dict) else {}
        spelled = {self.names.row_id(column.across, key): key for key in typed}
        keys = [*now, *(was if isinstance(was, dict) else ())]
        parts = {spelled.get(key, key): (cell, key) for key in keys}
        return self.mapping(parts, was, now, old, model) or None

    def _list(
        self, column: Column, was: list[Any], now: list[Any], old: list[Any], model: list[Any]
    ) -> list[Any] | None:
        item, like = replace(column, many=False), next(iter(model), None)
        unused = dict(enumerate(zip(was, old, strict=False)))
        # An item keeps its spelling, and a changed one takes the place of one that has gone.
        kept = {}
        for index, one in enumerate(now):
            if (place := next((n for n, (a, _) in unused.items() if a == one), None)) is not None:
                kept[index] = unused.pop(place)
        rest = iter(unused.values())
        made = []
        for index, one in enumerate(now):
            before, typed = kept.get(index) or next(rest, (None, None))
            made.append(self.entered(item, before, one, typed, like))
        items = [one for one in made if one is not None]
        return items if items or not column.optional or column.default is not None else None

    def _scalar(self, column: Column, now: Any, model: Any) -> str | None:
        like = model if isinstance(model, str) else ""
        if isinstance(now, list):
            low, high = [*now, None, None][:2]
            return _range(low, high, like)
        if column.type.control == "checkbox" and now in (True, False, "yes", "no"):
            return yes_or_no(now in (True, "yes"), like)
        text = str(now)
        if column.type.next_roll and "/" in text:
            return Key(text).within(column.game)
        if column.to and (row := (rows := self.book.tables[column.to].rows).get(text)):
            by_name = like not in rows and sum(r.name == row.name for r in rows.values()) == 1
            return row.name if by_name and self.names.row_id(column.to, row.name) == text else text
        text = text.strip()
        if column.type.control == "whole" and like.startswith("+") and text.isdecimal():
            return f"+{text}"
        return text + "\n" if text and like.endswith("\n") else text or None


def with_key(mapping: dict[str, Any], key: str, value: Any, order: list[str]) -> dict[str, Any]:
    """A key that is new goes after the nearest one before it in `order`."""
    if key in mapping:
        return mapping | {key: value}
    earlier = [name for name in order[: order.index(key)] if name in mapping]
    entries = list(mapping.items())
    entries.insert([*mapping].index(earlier[-1]) + 1 if earlier else 0, (key, value))
    return dict(entries)


def yes_or_no(value: bool, like: str) -> str:
    """In the words of another."""
    pairs = (("yes", "no"), (word("yes").lower(), word("no").lower()))
    yes, no = next((pair for pair in pairs if like.lower() in pair), ("true", "false"))
    text = yes if value else no
    return text.title() if like.istitle() else text


def _is_menu(column: Column) -> bool:
    """A box cannot say that it does not apply."""
    return column.optional and column.default is None


def _range(low: str | None, high: str | None, like: str) -> str | None:
    if not (low and high):
        return f"{low}+" if low else word("{high} or less").format(high=high) if high else None
    found = _TWO_ENDS.fullmatch(like.strip())
    if found and len(found[1]) > 1 and re.search(r"\b0", like):
        # Percentile dice, as in 01-05 and 96-00.
        width = len(found[1])
        ends_in_zeros = found[0].endswith("0" * width)
        low, high = (
            end[1:] if ends_in_zeros and end == str(10**width) else end.zfill(width)
            for end in (low, high)
        )
    return low if low == high else f"{low}{(found and found[2]) or '-'}{high}"
