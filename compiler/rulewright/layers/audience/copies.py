"""Reports a secret cell that `like`, or a supplement, has brought into a public place."""

from collections.abc import Iterable, Iterator
from posixpath import dirname

from rulewright.layers.audience.rows import SecretRows, secret_columns
from rulewright.problems.codes import Code
from rulewright.read.audience import KEY, is_secret
from rulewright.read.document import LocatedValue
from rulewright.read.withheld import Places


class SecretCells:
    def __init__(self, tables: Iterable[tuple[LocatedValue, SecretRows]]) -> None:
        self._places = Places(secret for table, rows in tables for secret in _secrets(table, rows))

    def __bool__(self) -> bool:
        return bool(self._places)

    def check_columns(self, table: LocatedValue) -> None:
        """A supplement's declaration replaces its base's, and with it the `audience`."""
        rows = table["rows"].items() if self else []
        for name, column in table["columns"].entries():
            cells = (row[name] for row in rows if not _is_beside(column, row))
            if not column[KEY] and any(cell in self._places for cell in cells):
                message = f"`{name}` is secret in the base game, and this would publish its cells"
                hint = "Give it `audience: gm` too, or `audience: players` if that is meant."
                column.report_key(Code.NEEDS_SECRET, message, hint)

    def check_row(self, row: LocatedValue) -> None:
        for part in row.with_parts():
            if not part.is_within(row) and self._places.covers(part):
                row.report_key(
                    Code.NEEDS_SECRET,
                    f"this row has a cell from {part.line_seen_from(row)}, which is secret",
                    "Give this row `audience: gm` too, or type its cells in.",
                )
                return


def _secrets(table: LocatedValue, rows: SecretRows) -> Iterator[LocatedValue]:
    """Its secret rows and cells, but for those that are public in the file that has them."""
    columns = {name: table["columns"][name][KEY] for name in secret_columns(table)}
    for place, row in enumerate(table["rows"].items()) if columns or rows.places else ():
        if place in rows.places and _is_beside(row[KEY], row):
            yield row
        yield from (row[name] for name, mark in columns.items() if _is_beside(mark, row[name]))
    if is_secret(table):
        yield from (row for row in table["rows"].items() if _is_beside(table[KEY], row))


def _is_beside(mark: LocatedValue, value: LocatedValue) -> bool:
    return dirname(mark.document.file) == dirname(value.document.file)
