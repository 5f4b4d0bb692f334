"""JSON laid out for reading and for version control: each row or result on one line."""

import json
from typing import Any

_compact = json.JSONEncoder(ensure_ascii=False).encode


def json_bytes(value: Any, levels: int) -> bytes:
    """The outer `levels` lists and objects get a line for each item."""
    return f"{_lines(value, levels, '')}\n".encode()


def _lines(value: Any, levels: int, indent: str) -> str:
    if not (levels and value and isinstance(value, dict | list)):
        return _compact(value)
    inner = indent + "  "
    if isinstance(value, list):
        brackets, items = "[]", [_lines(item, levels - 1, inner) for item in value]
    else:
        brackets = "{}"
        items = [f"{_compact(k)}: {_lines(item, levels - 1, inner)}" for k, item in value.items()]
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{brackets[1]}"
