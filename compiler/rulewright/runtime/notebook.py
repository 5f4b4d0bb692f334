"""Odds as HTML tables, which a notebook shows in place of their `repr`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from html import escape
from itertools import islice
from typing import Any

from .errors import LimitError
from .format import show_number
from .texts import changed_words

_BAR = '<div style="width:{:.2f}em;height:.8em;background:gray"></div>'
_MOST_ROWS = 200
_MOST_LISTED = 6
_PERCENT = frozenset({"percent"})
# A longer fraction would widen the table, and says nothing to a reader.
_LONGEST_DENOMINATOR = 10**9


def _table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def odds_table(odds: Mapping[Any, Fraction]) -> str:
    shown = list(islice(odds.items(), _MOST_ROWS))
    most = max(chance for _, chance in shown)
    rows = [
        (
            escape(changed_words(outcome)),
            str(chance) if chance.denominator <= _LONGEST_DENOMINATOR else "",
            show_number(chance, _PERCENT),
            _BAR.format(float(chance / most) * 10),
        )
        for outcome, chance in shown
    ]
    more = [(f"and {len(odds) - _MOST_ROWS:,} more", "", "", "")] if len(odds) > _MOST_ROWS else []
    return _table(("Outcome", "Chance", "Percent", ""), rows + more)


def _summary(odds: Any) -> str:
    if hasattr(odds, "steps"):
        return "see its <code>steps</code>"
    if len(odds) > _MOST_LISTED and all(isinstance(one, int | Fraction) for one in odds):
        low, high, mean = map(show_number, (min(odds), max(odds), odds.mean))
        return f"{low} to {high}, mean {mean}"
    likeliest = sorted(odds.items(), key=lambda pair: -pair[1])[:_MOST_LISTED]
    words = [f"{changed_words(one)}: {show_number(chance, _PERCENT)}" for one, chance in likeliest]
    return escape(" · ".join([*words, *["…"][: len(odds) > _MOST_LISTED]]))


def steps_table(steps: object, names: Iterable[str]) -> str:
    rows = []
    for name in names:
        try:
            rows.append((name, _summary(getattr(steps, name))))
        except LimitError as error:
            rows.append((name, escape(str(error))))
    return _table(("Step", "Odds"), rows)
