"""A record as its template reads. templates.ts mirrors it."""

from __future__ import annotations

from .format import show_number
from .rules import text
from .values import UNKNOWN, Measure, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping
    from typing import Any


def shown_parts(template: Iterable[Any], fields: Mapping[str, object]) -> Iterator[Any]:
    """Its words and its fields, but for the groups whose field is empty."""
    is_shown = [True]
    for part in template:
        if isinstance(part, str) or part[0] == "field":
            if is_shown[-1]:
                yield part
        elif part[0] == "if":
            is_shown.append(is_shown[-1] and not _is_empty(fields[part[1]]))
        else:
            is_shown.pop()


def _is_empty(value: object) -> bool:
    return value is None or value is False or value in ("", ())


def filled(template: Iterable[Any], fields: Mapping[str, object]) -> str:
    return "".join(
        part if isinstance(part, str) else _words(fields[part[1]], frozenset(part[2:]))
        for part in shown_parts(template, fields)
    )


def _words(value: Any, style: frozenset[str]) -> str:
    if value is None:
        return "—"
    if value is UNKNOWN:
        return "unknown"
    if isinstance(value, tuple):
        of_records = any(isinstance(v, Record) and not isinstance(v, Measure) for v in value)
        between = "; " if of_records else ", "
        return between.join(_words(item, style) for item in value) if value else "none"
    is_number = hasattr(value, "denominator") and not isinstance(value, bool)
    return show_number(value, style) if is_number else text(value)
