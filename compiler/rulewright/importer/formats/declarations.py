"""The column declarations stored in an export, so that its cells are read back with their types."""

import json
from functools import lru_cache
from typing import Any

from rulewright.columns.types import TYPES
from rulewright.model.columns import Column
from rulewright.problems import Problem
from rulewright.read.document import Document
from rulewright.validate.structure import validate
from rulewright.views.flat import as_json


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


def declared_columns(record: dict[str, Any] | None) -> dict[str, Any]:
    """The columns' declarations as they would be typed, if they are sound."""
    if record is None:
        return {}
    problems: list[Problem] = []
    document = Document("", as_json({"columns": record["columns"]}), problems)
    validate(document, "table")
    return {} if problems else dict(document.data["columns"])


def outline(name: str, declared: Any) -> Column:
    """As much of a column as it takes to read its cells from a sheet."""
    options = declared if isinstance(declared, dict) else {"type": declared}
    return Column(
        name,
        TYPES[options["type"]],
        options.get("title", name),
        "",
        unit=options.get("unit", ""),
        optional="optional" in options,
        unknown="unknown" in options,
        many="many" in options,
        default=options.get("default"),
        across=options.get("across", ""),
        fields=tuple(outline(*field) for field in options.get("fields", {}).items()),
    )
