"""Writes a file's values as YAML that reads back the same. The same values give the same text."""

import re
from collections.abc import Iterator
from typing import Any

_PLAIN = re.compile(r"[A-Za-z0-9_]+(?:[ ./+-][A-Za-z0-9_]+)*")
_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]')
_SHORT = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


def as_yaml(data: Any) -> str:
    return "".join(f"{line}\n" for line in _lines(data))


def _lines(value: Any) -> Iterator[str]:
    if not (value and isinstance(value, dict | list)):
        yield _scalar(value)
    elif isinstance(value, list):
        for item in value:
            first, *rest = _lines(item)
            yield f"- {first}".rstrip(" ")
            yield from (f"  {line}" for line in rest)
    else:
        for key, item in value.items():
            if item and isinstance(item, dict | list):
                yield f"{_scalar(key)}:"
                yield from (f"  {line}" for line in _lines(item))
            else:
                yield f"{_scalar(key)}: {_scalar(item)}".rstrip(" ")


def _scalar(value: Any) -> str:
    if not isinstance(value, str):
        return "" if value is None else repr(value)
    if _PLAIN.fullmatch(value):
        return value
    escaped = _ESCAPED.sub(lambda sign: _SHORT.get(sign[0], f"\\u{ord(sign[0]):04x}"), value)
    return f'"{escaped}"'
