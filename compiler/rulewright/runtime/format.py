"""Writes numbers for readers. format.ts mirrors it."""

from __future__ import annotations

from .language import respelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction

MOST_PLACES = 20
# The style "places 2" fills a number out with zeros, to match the others in its column.
PLACES = "places "


def show_number(number: int | Fraction, style: frozenset[str] = frozenset()) -> str:
    """Exact, unless it starts with ≈, and with the language's marks."""
    return respelled("number", with_point(number, style))


def with_point(number: int | Fraction, style: frozenset[str] = frozenset()) -> str:
    """The same in every language. It works on whole numbers, since Fraction is slow."""
    top, bottom = number.as_integer_ratio()
    sign = "−" if top < 0 else "+" if top and "signed" in style else ""
    if bottom == 1 and not style:
        return f"{sign}{abs(top)}"
    top, grouping = abs(top), "," if "grouped" in style else ""
    fixed = next((int(s.removeprefix(PLACES)) for s in style if s.startswith(PLACES)), 0)
    if "percent" in style:
        places = 1
        # A near certainty must not read as a sure thing.
        while 0 < (bottom - top) * 200 * 10**places <= bottom:
            places += 1
        return _decimal(sign, top * 100, bottom, grouping, places, fixed) + "%"
    if fixed:
        return _decimal(sign, top, bottom, grouping, fixed, fixed)
    if bottom == 1:
        return f"{sign}{top:{grouping}}"
    if "fraction" in style:
        whole, rest = divmod(top, bottom)
        return f"{sign}{whole:{grouping}} {rest}/{bottom}" if whole else f"{sign}{rest}/{bottom}"
    exact = "decimal" not in style and 10**MOST_PLACES % bottom == 0
    return _decimal(sign, top, bottom, grouping, MOST_PLACES if exact else 2)


def _decimal(sign: str, top: int, bottom: int, grouping: str, places: int, fewest: int = 0) -> str:
    # A small chance must not read as none at all.
    while 0 < top * 10**places < bottom:
        places += 1
    scaled, over = divmod(top * 10**places, bottom)
    whole, rest = divmod(scaled + (over * 2 >= bottom), 10**places)
    decimals = f"{rest:0{places}}".rstrip("0").ljust(fewest, "0")
    digits = f"{whole:{grouping}}.{decimals}".rstrip(".")
    return f"{'≈' if over else ''}{sign}{digits}"
