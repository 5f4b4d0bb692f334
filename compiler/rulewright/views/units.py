"""A unit as it reads after a number: "1 point", but "2 points"."""

from rulewright.i18n import english, is_english


def singular(unit: str) -> str:
    """In any other language, a unit stays as its author wrote it."""
    return english.singular(unit) if is_english() else unit


def unit_after(value: object, unit: str) -> str:
    return singular(unit) if isinstance(value, int) and abs(value) == 1 else unit
