"""Fills in phrases. phrases.ts mirrors it. Each function takes the `EvalContext` of context.py."""

from __future__ import annotations

from .dice import Dice
from .errors import failure
from .language import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MOST_DEPTH = 50
MOST_CHARACTERS = 100_000
_WORK_OF_A_PART = 20


def render(context: Any, value: Any) -> str:
    """A value as text: dice are rolled, a table is rolled on, and a row gives its phrase."""
    if isinstance(value, Dice):
        return str(context.roll(value))
    if hasattr(type(value), "_row_for_roll"):
        template = value._script.get("template")
        return _fill(context, template) if template else render(context, context.roll_on(value))
    if hasattr(type(value), "_ids"):
        return _fill(context, value._table._script["template"], rolled=dict(value._sources))
    if hasattr(value, "_table"):
        column = value._table._script.get("says")
        return cell_text(context, value, column) if column else str(value)
    if isinstance(value, tuple):
        return listed([said for item in value if (said := render(context, item))])
    return "" if value is None else str(context.join((value,), ""))


def cell_text(context: Any, row: Any, column: str) -> str:
    parts = row._table._script.get("phrases", {}).get(column, {}).get(row.id)
    return _fill(context, [("value", getattr(row, column))] if parts is None else parts, row)


def _fill(
    context: Any, parts: Iterable[Any], row: Any = None, rolled: dict[str, Any] | None = None
) -> str:
    """`row` is the one whose cell this is.

    `rolled` has the row that each column's roll gave. A second hole for it is rolled anew.
    """
    context.nesting += 1
    if context.nesting > MOST_DEPTH:
        raise failure("phrases_too_deep", limit=MOST_DEPTH)
    said = ""
    for part in parts:
        context.spend(_WORK_OF_A_PART)
        if isinstance(part, str):
            words = part
        elif rolled and part[2] in rolled:
            words = cell_text(context, rolled.pop(part[2]), part[2])
        else:
            words = _hole(context, row, *part)
        # A hole that gives nothing leaves no second space.
        said += words[1:] if words[:1] == " " and said[-1:] == " " else words
        if len(said) > MOST_CHARACTERS:
            raise failure("text_too_long", limit=f"{MOST_CHARACTERS:,}")
    context.nesting -= 1
    return said.strip(" ")


def _hole(context: Any, row: Any, kind: str, what: Any, column: str = "") -> str:
    if kind == "cell":
        return cell_text(context, row, what)
    if kind in ("dice", "value"):
        return render(context, Dice(what) if kind == "dice" else what)
    found: Any = context.library(what)
    if kind == "rule":
        return render(context, found(context, row=row) if column else found(context))
    if not column:
        return render(context, found)
    return cell_text(context, context.roll_row(found, found._roll_for(column)), column)
