"""A record as its template reads. templates.ts mirrors it."""

from __future__ import annotations

from .format import show_number
from .language import word
from .values import UNKNOWN, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping
    from typing import Any


class Templated(Record):
    """A record whose `str` follows its template."""

    if not TYPE_CHECKING:
        __slots__ = ("_template",)

        def __init__(self, /, _where, _template, **fields):
            super().__init__(_where, **fields)
            object.__setattr__(self, "_template", _template)

        def __reduce__(self):
            return Templated, (self._where, self._template), vars(self)

        def __repr__(self):
            return repr(Record(**vars(self)))

        def __str__(self):
            fields = vars(self)
            return "".join(
                part if isinstance(part, str) else words_of(fields[part[1]], frozenset(part[2:]))
                for part in shown_parts(self._template, fields)
            )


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


def words_of(value: Any, style: frozenset[str]) -> str:
    if value is None:
        return "—"
    if value is UNKNOWN:
        return word("unknown")
    if isinstance(value, bool):
        return word("yes" if value else "no")
    if isinstance(value, tuple):
        between = "; " if value and isinstance(value[0], Templated) else ", "
        return between.join(words_of(item, style) for item in value) if value else word("none")
    return show_number(value, style) if hasattr(type(value), "as_integer_ratio") else str(value)
