"""Amounts in any of several units, such as `1,500 gp` or `2 gp 5 sp`."""

import re
from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple

from rulewright.columns.numbers import exact_text, parse_number
from rulewright.model.columns import Number
from rulewright.problems import BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.runtime.convert import exact


class Amount(NamedTuple):
    text: str
    # In the unit that is worth 1.
    value: Number


def read_units(entered: Any) -> Mapping[str, str]:
    if not isinstance(entered, dict) or not entered or not all(map(str.strip, entered)):
        raise BadValueError(
            Code.BAD_OPTION, "`units` says what each unit is worth, as {cp: 1, sp: 10}"
        )
    worth = {unit.strip(): parse_number(str(number)) for unit, number in entered.items()}
    if min(worth.values()) <= 0:
        raise BadValueError(Code.BAD_OPTION, "each unit must be worth more than 0")
    return MappingProxyType({unit: exact_text(number) for unit, number in worth.items()})


def with_labels(text: str, labels: Mapping[str, str]) -> str:
    """An amount as it was typed, with its units in another language."""
    units = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    folded = {unit.lower(): label for unit, label in labels.items()}
    whole = rf"(?i)(?<![^\W\d])(?:{units})(?![^\W\d])"
    return re.sub(whole, lambda unit: folded.get(unit[0].lower(), unit[0]), text) if units else text


def parse_amount(text: str, units: Mapping[str, str]) -> Amount:
    """A unit may be in any case, and have an s or a dot after it."""
    names = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    *pieces, rest = re.split(rf"({names})s?\.?(?![^\W\d])", text, flags=re.IGNORECASE)
    numbers = [piece.strip(" ,;") for piece in pieces[::2]]
    if text == "0":
        return Amount(text, 0)
    if (
        rest.strip()
        or not numbers
        or not all(numbers)
        or re.search(r"[^\W\d¼-¾⅐-⅞]", "".join(numbers))
    ):
        hint = f"Write a number and then {listed(units, last='or')}, or add the unit to `units`."
        raise BadValueError(Code.BAD_NUMBER, f"{quoted(text)} is not an amount", hint)
    worth = {unit.casefold(): number for unit, number in units.items()}
    parts = zip(
        numbers, (units.get(unit) or worth[unit.casefold()] for unit in pieces[1::2]), strict=True
    )
    return Amount(text, exact(sum(parse_number(n) * Fraction(each) for n, each in parts)))
