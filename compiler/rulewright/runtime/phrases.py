"""Fills in phrases. The twin of phrases.js. Each function takes the `Run` of runs.py."""

from __future__ import annotations

from .dice import Dice
from .errors import failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MOST_DEPTH = 50
MOST_CHARACTERS = 100_000
_WORK_OF_A_PART = 20


def say(run: Any, value: Any) -> str:
    """A value as text: dice are rolled, a table is rolled on, and a row gives its phrase."""
    if isinstance(value, Dice):
        return str(run.roll(value))
    if hasattr(type(value), "_landing"):
        template = value._script.get("template")
        return _fill(run, template) if template else say(run, run.roll_on(value))
    if hasattr(type(value), "_ids"):
        return _fill(run, value._table._script["template"], dict(value._sources))
    if hasattr(value, "_table"):
        column = value._table._script.get("says")
        return _cell(run, value, column) if column else str(value)
    if isinstance(value, tuple):
        texts = [said for item in value if (said := say(run, item))]
        return " and ".join(filter(None, (", ".join(texts[:-1]), *texts[-1:])))
    return "" if value is None else str(run.join((value,), ""))


def _cell(run: Any, row: Any, column: str) -> str:
    parts = row._table._script.get("phrases", {}).get(column, {}).get(row.id)
    return _fill(run, [("value", getattr(row, column))] if parts is None else parts)


def _fill(run: Any, parts: Iterable[Any], rolled: dict[str, Any] | None = None) -> str:
    """`rolled` has the row that each column's roll gave. A second hole for it is rolled anew."""
    run.nesting += 1
    if run.nesting > MOST_DEPTH:
        raise failure("phrases_too_deep", limit=MOST_DEPTH)
    said = ""
    for part in parts:
        run.spend(_WORK_OF_A_PART)
        if isinstance(part, str):
            words = part
        elif rolled and part[2] in rolled:
            words = _cell(run, rolled.pop(part[2]), part[2])
        else:
            words = _hole(run, *part)
        # A hole that gives nothing leaves no second space.
        said += words[1:] if words[:1] == " " and said[-1:] == " " else words
        if len(said) > MOST_CHARACTERS:
            raise failure("text_too_long", limit=f"{MOST_CHARACTERS:,}")
    run.nesting -= 1
    return said.strip(" ")


def _hole(run: Any, kind: str, what: Any, column: str = "") -> str:
    if kind in ("dice", "value"):
        return say(run, Dice(what) if kind == "dice" else what)
    found: Any = run.library(what)
    if kind == "rule":
        return say(run, found(run))
    if not column:
        return say(run, found)
    return _cell(run, run.roll_row(found, found._roll_for(column)), column)
