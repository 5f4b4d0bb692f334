"""Finds a table's rows by id, name or alias, before the table has been resolved."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from rulewright.columns.types import TEXT, TYPES
from rulewright.model.columns import ColumnType
from rulewright.model.comments import without_comments
from rulewright.names import slug, suggestion
from rulewright.problems import listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import is_secret_row, row_numbers
from rulewright.read.document import LocatedValue
from rulewright.runtime.tables import fold

# Finding the nearest spelling is slow.
_MOST_HINTS = 10


def _column_types(
    columns: LocatedValue, types: Mapping[str, LocatedValue]
) -> dict[str, ColumnType]:
    """The built-in type behind each declaration. One with a mistake counts as text."""

    def built_in(declaration: LocatedValue) -> ColumnType:
        name, seen = declaration.text or declaration["type"].text, set()
        while name in types and name not in seen:
            seen.add(name)
            name = types[name].text or types[name]["type"].text
        return TYPES.get(name, TEXT)

    return {name: built_in(declaration) for name, declaration in columns.entries()}


def _is_filled(row: LocatedValue) -> bool:
    return any(cell for _, cell in row.entries())


class EnteredRows:
    """An id is made as `resolve.identities` will make it."""

    def __init__(
        self,
        name: str,
        table: LocatedValue,
        types: Mapping[str, LocatedValue],
        rows: Mapping[str, LocatedValue] | None = None,
    ) -> None:
        """Without `rows`, they are the table's own, under their places in its list."""
        self.name = name
        self.columns = columns = _column_types(table["columns"], types)
        self.computed = {n for n, column in table["columns"].entries() if column["formula"]}
        own = enumerate(table["rows"].items() if rows is None else ())
        self.rows = rows or {str(place): row for place, row in own}
        # The column that ids are made from, and the one that names the rows.
        self.first = min(columns, key=lambda column: columns[column].weighs, default="")
        self.naming = next((column for column in columns if column.lower() == "name"), self.first)
        self._misses = 0
        has_dice = bool(table["columns"][self.first]["dice"])
        self._declared = table["columns"]
        self.is_numbered = table["roll"].text == "columns" and not has_dice

    def id_of(self, row: LocatedValue) -> str:
        """Empty if it has none of its own."""
        return row["id"].text or ("" if self.is_numbered else slug(self._text(row, self.first)))

    @cached_property
    def numbers(self) -> dict[str, str]:
        """By key, the ids of the rows that are known by their places."""
        rows = {k: row for k, row in self.rows.items() if self.is_numbered and _is_filled(row)}
        ids = row_numbers(is_secret_row(row.value, self._declared) for row in rows.values())
        return {key: one for key, one in zip(rows, ids, strict=True) if not rows[key]["id"]}

    def name_of(self, row: LocatedValue) -> str:
        return self._text(row, self.naming) or self._text(row, self.first)

    def spellings(self, row: LocatedValue) -> Iterator[str]:
        aliases = (alias.text for alias in row["aliases"].items())
        return filter(None, (self.id_of(row), self.name_of(row), *aliases))

    def has(self, entered: str) -> bool:
        return fold(entered) in self._keys

    def find(self, entered: str, place: LocatedValue, *, is_key: bool = False) -> str | None:
        """The key of the row that `entered` names. Otherwise None, after a report at `place`."""
        keys = list(self._keys.get(fold(entered), ()))
        keys = [key for key in keys if self.id_of(self.rows[key]) == entered][-1:] or keys
        if len(keys) == 1:
            return keys[0]
        report = place.report_key if is_key else place.report
        if keys:
            ids = listed((self.id_of(self.rows[key]) for key in keys), last="or")
            message = f"{quoted(entered)} names {len(keys)} rows of {self.name}"
            report(Code.AMBIGUOUS_REF, message, f"Use an id: {ids}.")
        else:
            self._misses += 1
            known = (
                dict.fromkeys(s for row in self.rows.values() for s in self.spellings(row))
                if self._misses <= _MOST_HINTS
                else {}
            )
            message = f"{self.name} has no row {quoted(entered)}"
            report(Code.UNKNOWN_REF, message, suggestion(entered, known) if known else "")
        return None

    def _text(self, row: LocatedValue, column: str) -> str:
        text = row[column].text
        return without_comments(text).strip() if text and self.columns[column].marked_up else text

    @cached_property
    def _keys(self) -> dict[str, dict[str, None]]:
        found: dict[str, dict[str, None]] = {}
        for key, row in self.rows.items():
            for spelling in filter(None, (*self.spellings(row), self.numbers.get(key))):
                found.setdefault(fold(spelling), {})[key] = None
        return found
