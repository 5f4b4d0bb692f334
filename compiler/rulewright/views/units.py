"""A unit as it reads after a number: "1 point", but "2 points"."""

from rulewright.i18n import english, is_english


def singular(unit: str, given: str = "") -> str:
    """The one that its author has `given`. Only English has a rule to fall back on."""
    return given or (english.singular(unit) if is_english() else unit)


def unit_after(value: object, unit: str, given: str = "") -> str:
    return singular(unit, given) if isinstance(value, int) and abs(value) == 1 else unit
