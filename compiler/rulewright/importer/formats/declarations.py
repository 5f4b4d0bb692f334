"""The column declarations stored in an export, so that its cells are read back with their types."""

import json
from functools import lru_cache
from typing import Any

from rulewright.columns.types import TYPES
from rulewright.columns.units import unit_forms
from rulewright.model.columns import Column
from rulewright.names import title_of
from rulewright.problems import Problem
from rulewright.read.document import Document
from rulewright.resolve.named_types import NamedTypes
from rulewright.validate.structure import validate
from rulewright.views.flat import as_json

# A column's type and options. Only in a file may it be the bare type.
Declaration = dict[str, Any]


@lru_cache(maxsize=1)
def read_declarations(text: str | bytes) -> dict[str, Any]:
    """Each table's record by the name of its file or sheet. Anything else is not ours."""
    try:
        records = json.loads(text)
        as_json(records).encode()
    except (ValueError, RecursionError):
        return {}
    found = records.items() if isinstance(records, dict) else ()
    return {name: record for name, record in found if _is_record(record)}


def _is_record(record: Any) -> bool:
    texts, mappings = ("name", "title", "about", "group_by"), ("columns", "accepted")
    return (
        isinstance(record, dict)
        and isinstance(record.get("computed"), list)
        and all(isinstance(record.get(key), str) for key in texts)
        and all(isinstance(record.get(key), dict) for key in mappings)
        and all(isinstance(inner, dict) for key in mappings for inner in record[key].values())
    )


def declared_columns(record: dict[str, Any] | None) -> dict[str, Declaration]:
    """The columns' declarations, if they are valid."""
    if record is None:
        return {}
    problems: list[Problem] = []
    document = Document("", as_json({"columns": record["columns"]}), problems)
    validate(document, "table")
    NamedTypes(Document("", "", problems).root).expand(document.root, "columns")
    return {} if problems else _spelled_out(document.data["columns"])


def _spelled_out(columns: dict[str, Any]) -> dict[str, Declaration]:
    full = {name: dict(d) if isinstance(d, dict) else {"type": d} for name, d in columns.items()}
    for declaration in (d for d in full.values() if "fields" in d):
        declaration["fields"] = _spelled_out(declaration["fields"])
    return full


def shortened(columns: dict[str, Declaration]) -> dict[str, Any]:
    """As an author would type them: without a default title, and as a bare type if that is all."""
    short = {}
    for name, declaration in columns.items():
        kept = {k: v for k, v in declaration.items() if (k, v) != ("title", title_of(name))}
        if "fields" in kept:
            kept["fields"] = shortened(kept["fields"])
        short[name] = kept["type"] if len(kept) == 1 else kept
    return short


def outline(name: str, options: Declaration) -> Column:
    """As much of a column as it takes to read its cells from a sheet."""
    return Column(
        name,
        TYPES[options["type"]],
        options.get("title", name),
        "",
        unit=unit_forms(options.get("unit", ""))[1],
        optional="optional" in options,
        unknown="unknown" in options,
        many="many" in options,
        default=options.get("default"),
        across=options.get("across", ""),
        fields=tuple(outline(*field) for field in options.get("fields", {}).items()),
    )
