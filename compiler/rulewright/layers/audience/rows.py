"""Which rows of a table are secret, and the names that they answer to."""

from functools import cached_property

from rulewright.layers.entered_rows import EnteredRows
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import KEY, is_secret, is_secret_row
from rulewright.read.document import LocatedValue
from rulewright.runtime.tables import fold


class SecretRows:
    def __init__(self, table: LocatedValue) -> None:
        """Reports an `audience` that names none."""
        self._table = table
        rows, columns = table["rows"], table["columns"]
        entered = rows.value if isinstance(rows.value, list) else []
        self.places: set[int] = set()
        for place, row in enumerate(entered if not columns[KEY] else ()):
            if is_secret_row(row, columns):
                self.places.add(place)
            elif isinstance(row, dict) and row.get(KEY) is not None:
                _check_public(rows[place][KEY])

    def has(self, entered: str) -> bool:
        """Whether a ref, or a key of a grid, names a secret row."""
        return fold(entered.strip()) in self._names

    @cached_property
    def _names(self) -> set[str]:
        entered = EnteredRows("", self._table, {})
        names: tuple[set[str], set[str]] = set(), set()
        for place, (key, row) in enumerate(entered.rows.items()):
            spellings = filter(None, (*entered.spellings(row), entered.numbers.get(key)))
            names[place in self.places].update(map(fold, spellings))
        return names[True] - names[False]


def secret_columns(table: LocatedValue) -> set[str]:
    found = {name for name, column in table["columns"].entries() if is_secret(column)}
    if found and not is_secret(table) and (first := EnteredRows("", table, {}).first) in found:
        table["columns"][first][KEY].report(
            Code.NEEDS_SECRET,
            f"rows are known by `{first}`, the first column, so it cannot be secret",
            "Put a public column first, or give the whole table `audience: gm`.",
        )
        found.remove(first)
    return found


def _check_public(located: LocatedValue) -> None:
    if not isinstance(located.value, str):
        located.report_not_text("`audience`")
    elif located.text.lower() not in ("players", ""):
        message = f"{quoted(located.text)} is not an audience"
        located.report(Code.BAD_VALUE, message, "Write `gm`, or `players`.")
