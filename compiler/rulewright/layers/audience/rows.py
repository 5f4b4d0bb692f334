"""Which rows of a table are secret, and the names that they answer to."""

from rulewright.model.comments import without_comments
from rulewright.names import slug
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import KEY, is_secret, is_secret_row
from rulewright.read.document import LocatedValue
from rulewright.runtime.tables import fold


class SecretRows:
    def __init__(self, table: LocatedValue) -> None:
        """Reports an `audience` that names none."""
        self.table = table
        rows, columns = table["rows"], table["columns"]
        self._rows = rows.value if isinstance(rows.value, list) else []
        self.places: set[int] = set()
        for place, row in enumerate(self._rows if not columns[KEY] else ()):
            if is_secret_row(row, columns):
                self.places.add(place)
            elif isinstance(row, dict) and row.get(KEY) is not None:
                _check_public(rows[place][KEY])
        self.names: set[str] = set()
        if self.places:
            others = (place for place in range(len(self._rows)) if place not in self.places)
            self.names.update(*map(self._names, self.places))
            self.names.difference_update(*map(self._names, others))

    def has(self, entered: str) -> bool:
        """Whether a ref, or a key of a grid, names a secret row."""
        return not self.names.isdisjoint(_spellings(entered))

    def _names(self, place: int) -> set[str]:
        row = self._rows[place] if isinstance(self._rows[place], dict) else {}
        keys = ["id", id_column(self.table), *(key for key in row if key.lower() == "name")]
        aliases = row.get("aliases")
        found = [*map(row.get, keys), *(aliases if isinstance(aliases, list) else [aliases])]
        return {name for text in found if isinstance(text, str) for name in _spellings(text)}


def id_column(table: LocatedValue) -> str:
    """The first but for weights, from which a row's id is made."""
    named = (name for name, column in table["columns"].entries() if column["type"].text != "weight")
    return next(named, "")


def secret_columns(table: LocatedValue) -> set[str]:
    found = {name for name, column in table["columns"].entries() if is_secret(column)}
    if (first := id_column(table)) in found and not is_secret(table):
        table["columns"][first][KEY].report(
            Code.NEEDS_SECRET,
            f"rows are known by `{first}`, the first column, so it cannot be secret",
            "Put a public column first, or give the whole table `audience: gm`.",
        )
        found.remove(first)
    return found


def _spellings(text: str) -> set[str]:
    text = without_comments(text).strip()
    return {fold(text), fold(slug(text))} - {""}


def _check_public(located: LocatedValue) -> None:
    if not isinstance(located.value, str):
        located.report_not_text("`audience`")
    elif located.text.lower() not in ("players", ""):
        message = f"{quoted(located.text)} is not an audience"
        located.report(Code.BAD_VALUE, message, "Write `gm`, or `players`.")
