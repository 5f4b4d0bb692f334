"""Reads what was typed in a cell as its column declares it."""

from collections.abc import Collection
from types import MappingProxyType
from typing import Any

from rulewright.columns.numbers import MINUS_SIGNS
from rulewright.model.columns import Column, Value
from rulewright.model.comments import without_comments
from rulewright.names import nearest
from rulewright.problems import AlreadyReportedError, BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog
from rulewright.runtime.values import UNKNOWN
from rulewright.validate.values import checker

# In place of a cell that has a problem, or is missing. Neither reaches the finished model.
BROKEN = object()
MISSING = object()
_DASHES = frozenset(MINUS_SIGNS)
MISSING_HINT = (
    "Fill it in. If it may not apply, declare the column `optional: true`; "
    "if the source does not say, declare `unknown: true` and write unknown."
)


class CellReader:
    """Reads one column's cells. `known` caches each distinct text's value."""

    def __init__(self, column: Column, catalog: Catalog) -> None:
        self.column = column
        self.catalog = catalog
        self.kind = column.type
        self.check = checker(column)
        self.fields = {field.name: CellReader(field, catalog) for field in column.fields}
        self.known: dict[str, Value] = {}
        self._keeps_spaces = self.kind.free_text and not self.kind.marked_up

    def read(self, located: LocatedValue) -> Value:
        """A whole cell's value, or BROKEN after a report, or MISSING for the caller to report."""
        return self._grid(located) if self.column.across else self._cell(located)

    def read_text(self, entered: str) -> Value:
        """The same for the text of a single value, but it raises BadValueError."""
        word = entered.strip()
        return self._blank(word) if self._is_blank(word) else self._checked(entered)

    def _grid(self, located: LocatedValue) -> Value:
        rows = self.catalog.pending_tables[self.column.across]
        if not isinstance(located.value, dict):
            if located and not (self.column.unknown and located.text.lower() == "unknown"):
                message = f"`{self.column.name}` needs a cell for each row of {rows.name}"
                located.report(
                    Code.WRONG_SHAPE, message, f"Write a line for {listed(rows.places)}."
                )
                return BROKEN
            value = self._cell(located)
            return (
                value if value is MISSING else MappingProxyType(dict.fromkeys(rows.places, value))
            )
        given: dict[str, Value] = {}
        cells = dict(located.entries())
        if rows.base:
            # A base's grid loses its cells for the rows that a supplement removes.
            cells = {k: c for k, c in cells.items() if not c.document.viewer or rows.has(k)}
        for key, cell in cells.items():
            try:
                row_id = self.catalog.row_id(rows.key, key)
                if row_id in given:
                    raise BadValueError(Code.DUPLICATE_KEY, f"{quoted(row_id)} is given twice here")
                given[row_id] = self._cell(cell)
            except BadValueError as error:
                cell.report_key(error.code, error.message, error.hint)
        if len(given) < len(cells):
            return BROKEN
        absent = self._absent()
        values = {row_id: given.get(row_id, absent) for row_id in rows.places}
        return _whole(located, values, f"the grid `{self.column.name}`")

    def _absent(self) -> Value:
        if self.column.default is not None:
            return self.column.default
        return None if self.column.optional else MISSING

    def _is_blank(self, word: str) -> bool:
        return is_gap(self.column, word) or not (
            word or self.kind.free_text or "" in self.column.of
        )

    def _blank(self, word: str) -> Value:
        return UNKNOWN if word.lower() == "unknown" else self._absent()

    def _cell(self, located: LocatedValue) -> Value:
        column, entered = self.column, located.value
        if entered is None:
            return self._absent()
        if isinstance(entered, str) and self._is_blank(word := entered.strip()):
            return self._blank(word)
        if not column.many:
            return self._one(located)
        if not self.fields and located.report_if_unbracketed():
            return BROKEN
        items = tuple(self._one(item) for item in located.items())
        return BROKEN if any(item is BROKEN for item in items) else items

    def _one(self, located: LocatedValue) -> Value:
        entered = located.value
        if self.fields:
            return self._record(located)
        if entered is None:
            located.report(Code.MISSING_VALUE, "this item of the list is empty", "Remove it.")
            return BROKEN
        if not isinstance(entered, str):
            located.report_not_text(f"`{self.column.name}`")
            return BROKEN
        try:
            return self.known[entered] if entered in self.known else self._checked(entered)
        except BadValueError as error:
            located.report_error(error)
            return BROKEN

    def _checked(self, entered: str) -> Value:
        text = entered.rstrip("\n") if self._keeps_spaces else entered.strip()
        try:
            value = self._parsed(text)
            if self.check:
                self.check(value)
        except BadValueError as error:
            error.hint = _gap_hint(text) or _unit_hint(text, self.column) or error.hint
            raise
        except AlreadyReportedError:
            return BROKEN
        self.known[entered] = value
        return value

    def _parsed(self, text: str) -> Value:
        column = self.column
        if not column.translations:
            return self.kind.parse(text, column, self.catalog)
        text = without_comments(text).strip() if self.kind.marked_up else text
        value = self.kind.parse(column.translations.get(text, text), column, self.catalog)
        return value._replace(original=text) if column.labels else value

    def _record(self, located: LocatedValue) -> Value:
        if not isinstance(located.value, dict):
            message = f"`{self.column.name}` takes a mapping of {listed(self.fields)}"
            located.report(Code.WRONG_SHAPE, message)
            return BROKEN
        return read_fields(located, self.fields, "field")


def is_gap(column: Column, word: str) -> bool:
    """Whether it says that the cell is unknown, or does not apply."""
    if word.lower() == "unknown":
        return column.unknown
    return word in _DASHES and column.optional and not (column.type.free_text or word in column.of)


def read_fields(located: LocatedValue, readers: dict[str, CellReader], noun: str) -> Value:
    """A mapping with a value for each reader, or BROKEN after a report."""
    stray = [(key, cell) for key, cell in located.entries() if key not in readers]
    for key, cell in stray:
        report_unknown_key(cell, key, readers, noun)
    values = {name: reader.read(located[name]) for name, reader in readers.items()}
    return BROKEN if stray else _whole(located, values)


def report_unknown_key(
    cell: LocatedValue, key: str, known: Collection[str], noun: str, more: str = ""
) -> None:
    """Report a key that nothing declares."""
    close = nearest(key, known)
    hint = (
        f'Did you mean "{close}"?' if close else f"Declare it, or use {listed(known, last='or')}."
    )
    cell.report_key(Code.UNKNOWN_COLUMN, f"there is no {noun} {quoted(key)}{more}", hint)


def _whole(located: LocatedValue, values: dict[str, Any], what: str = "this") -> Value:
    if missing := [name for name, value in values.items() if value is MISSING]:
        names = listed(f"`{name}`" for name in missing)
        located.report_missing(missing[0], f"{what} lacks {names}", MISSING_HINT)
    return (
        BROKEN
        if missing or any(value is BROKEN for value in values.values())
        else MappingProxyType(values)
    )


def _gap_hint(text: str) -> str:
    if text.lower() in ("unknown", "?"):
        return "If the source does not say, declare the column `unknown: true` and write unknown."
    if text in _DASHES or text.lower() in ("n/a", "none", "null", "~"):
        return "If it does not apply, leave the cell out and declare the column `optional: true`."
    return ""


def _unit_hint(text: str, column: Column) -> str:
    if column.unit and text.endswith(column.unit):
        return (
            f"The column has its unit already, so write {text.removesuffix(column.unit).strip()}."
        )
    return ""
