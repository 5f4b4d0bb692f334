"""Every cell of a project as it was typed, read with PyYAML and none of the compiler's code.

    for cell in cells(root):
        assert says(cell.value, text_found_in_some_output)

A value is None, UNKNOWN, a str, bool or Fraction, one of the classes below, a list (`many`) or a
dict (a record). A grid gives one cell for each `key`. Computed columns are left out.
"""

import re
import unicodedata
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

import yaml

UNKNOWN = ...
NOT_TABLES = ("game", "formulas", "rulings", "sheet")


class Cell(NamedTuple):
    table: str
    row: str
    column: str
    key: str
    value: object


class Ref(NamedTuple):
    """A row of `table`; without an id, the table itself."""

    table: str
    id: str
    name: str


class Span(NamedTuple):
    low: int | None
    high: int | None


class Notation(NamedTuple):
    dice: str


class Markdown(NamedTuple):
    source: str


class Rule(str):
    """An expression, which readers see in words."""


class Templated(dict):
    """A record that reads by a template."""

    template = ""


def documents(root):
    """Each table's file by `game/table`, with every scalar as text."""
    return {
        f"{path.parent.name}/{path.stem}": yaml.load(path.read_bytes(), yaml.BaseLoader)
        for path in sorted(root.glob("tables/*/*.y*ml"))
        if path.stem not in NOT_TABLES
    }


def cells(root):
    project = _Project(documents(root))
    for table, document in project.documents.items():
        for row_id, row in project.rows[table].items():
            for name, column in _declared(document["columns"]).items():
                if "formula" not in column:
                    whole = project.whole(table, column, row.get(name))
                    for key, value in whole.items() if "across" in column else [("", whole)]:
                        yield Cell(table, row_id, name, key, value)


def says(value, text):
    """Whether `text` is a faithful way to show the value to a reader."""
    text = " ".join(text.split())
    match value:
        case None:
            return text == "—"
        case bool():
            return text == ("Yes" if value else "No")
        case Fraction():
            with suppress(ValueError, IndexError):
                return number(text) == value
            return False
        case Ref():
            return text == value.name or (span(text) or text) == span(value.name)
        case Span():
            return span(text) == value
        case Notation():
            return _bare_dice(text) == _bare_dice(value.dice)
        case Markdown():
            outside_links = re.sub(r"\[\[[^]|]*\|?|\]\([^)]*\)|\{[^{}]*\}", " ", value.source)
            return _in_order(re.findall(r"[^\W_]+", outside_links), text)
        case Rule():
            # A row is shown by its name, which starts as its id does.
            named = re.sub(r'\w+\["([^\W_]+)[^]]*\]\.\w+', r"\1", value).replace("*", "×")
            return _in_order(re.findall(r"[^\W_]+|[<>×+]", named.casefold()), text.casefold())
        case Templated():
            pieces = re.split(r"\{(\w+)\}", value.template)
            found = re.fullmatch("(.*?)".join(map(re.escape, pieces[::2])), text)
            fields = [value[name] for name in pieces[1::2]]
            return found is not None and all(map(says, fields, found.groups()))
        case []:
            return text == "none"
        case list() if not isinstance(value[0], dict):
            return _says_each(value, text.split(", "))
        case list():
            return len(parts := text.split("; ")) == len(value) and all(map(says, value, parts))
        case dict():
            filled = [field for field in _fields(value) if field is not None]
            parts = re.split(r"(?:^|, )[^,:]+: ", text)[1:]
            without_unit = [part.rpartition(" ")[0] for part in parts]
            shown = zip(filled, parts, without_unit, strict=False)
            agreed = (says(field, part) or says(field, bare) for field, part, bare in shown)
            return len(parts) == len(filled) and all(agreed)
    return text == ("unknown" if value is UNKNOWN else " ".join(value.split()))


def number(text):
    spelled = re.sub(r"[¼-¾⅐-⅞]", lambda m: " " + unicodedata.normalize("NFKC", m[0]), text)
    plain = re.sub("[−–]", "-", spelled).replace("⁄", "/").replace(",", "").strip()
    size = sum(map(Fraction, plain.lstrip("+-").rstrip("%").split()))
    return size * (-1 if plain[0] == "-" else 1) / (100 if plain[-1] == "%" else 1)


def span(text):
    end = r"([-−]?\d+)"
    forms = rf"{end}(?:\s*(?:[-–—]|to)\s*{end}|(\+| or more)|( or less))?"
    if not (found := re.fullmatch(forms, text)):
        return None
    low, high = (
        100 if typed == "00" else int(typed.replace("−", "-"))
        for typed in (found[1], found[2] or found[1])
    )
    return Span(None if found[4] else low, None if found[3] else high)


def slug(name):
    body = "-".join(re.findall(r"[^\W_]+", re.sub("[.'’]", "", name.casefold())))
    return f"-{body}" if name[0] in "-−–" else body


def _fields(record):
    for field in record.values():
        yield from _fields(field) if isinstance(field, dict) else [field]


def _says_each(values, parts):
    """An item's own name may hold a comma."""
    for value in values:
        length = 1 + (value.name if isinstance(value, Ref) else str(value)).count(", ")
        length = 1 if isinstance(value, Fraction | Span) else length
        if not says(value, ", ".join(parts[:length])):
            return False
        parts = parts[length:]
    return not parts


def _in_order(words, text):
    return re.search(".*?".join(map(re.escape, words)), text) is not None


def _bare_dice(text):
    return text.lower().replace(" ", "").translate(str.maketrans("−–×*", "--xx"))


def _declared(columns):
    return {name: {"type": c} if isinstance(c, str) else c for name, c in columns.items()}


def _is_on(column, option):
    return column.get(option, "").lower() in ("true", "yes")


class _Project:
    def __init__(self, documents):
        self.documents = documents
        self.rows, self.refs = {}, {}
        for table, document in documents.items():
            first = next(iter(document["columns"]))
            rows = [{first: r} if isinstance(r, str) else r for r in document.get("rows") or []]
            numbered = document.get("roll") == "columns"
            self.rows[table] = {
                row.get("id") or (str(n) if numbered else slug(row[first])): row
                for n, row in enumerate(rows, 1)
            }
            self.refs[table] = refs = {}
            for row_id, row in self.rows[table].items():
                ref = Ref(table, row_id, self._name(table, row_id))
                refs |= {name.casefold(): ref for name in (ref.name, *row.get("aliases", ()))}
            refs |= {i.casefold(): Ref(table, i, self._name(table, i)) for i in self.rows[table]}

    def _name(self, table, row_id):
        row, first = self.rows[table][row_id], next(iter(self.documents[table]["columns"]))
        return row.get("name") or row.get(first, row_id)

    @staticmethod
    def _key(table, name):
        return name if "/" in name else f"{table.partition('/')[0]}/{name}"

    def whole(self, table, column, typed):
        if "across" not in column:
            return self._cell(table, column, typed)
        other = self._key(table, column["across"])
        given = {self.refs[other][key.casefold()].id: v for key, v in (typed or {}).items()}
        return {key: self._cell(table, column, given.get(key)) for key in self.rows[other]}

    def _cell(self, table, column, typed):
        typed = column.get("default") if typed in (None, "") else typed
        if typed is None:
            return None
        if typed == "unknown" and _is_on(column, "unknown"):
            return UNKNOWN
        if _is_on(column, "many"):
            items = typed if isinstance(typed, list) else [typed]
            return [self._one(table, column, item) for item in items]
        return self._one(table, column, typed)

    def _one(self, table, column, typed):
        match column["type"]:
            case "integer" | "number" | "threshold" | "weight":
                return number(typed)
            case "boolean":
                return typed.lower() in ("true", "yes")
            case "dice":
                return Notation(typed)
            case "range":
                return span(typed)
            case "markdown" | "phrase":
                return Markdown(typed)
            case "choice":
                return next(c for c in column["of"] if c.casefold() == typed.casefold())
            case "ref":
                return self.refs[self._key(table, column["to"])][typed.casefold()]
            case "table":
                key = self._key(table, typed)
                untitled = key.partition("/")[2].replace("_", " ").capitalize()
                return Ref(key, "", self.documents[key].get("title", untitled))
            case "record":
                fields = _declared(column["fields"]).items()
                record = {name: self.whole(table, field, typed.get(name)) for name, field in fields}
                if "template" in column:
                    record = Templated(record)
                    record.template = column["template"]
                return record
            case "rule":
                return Rule(typed)
        return typed
