"""Classifies a source's cell as blank, a figure or a date, and reads its unit and decimal mark."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import TypeVar

from rulewright.columns.numbers import MINUS_SIGNS, parse_number, unambiguous
from rulewright.columns.parsers import parse_dice
from rulewright.columns.ranges import parse_range
from rulewright.importer.source import DateCell, NumberCell
from rulewright.model.language import cached_by_language, typed_language
from rulewright.problems import BadValueError

T = TypeVar("T")

_BLANKS = frozenset(["", *MINUS_SIGNS])
# A figure and the word or sign after it, or a currency's sign and the figure after that.
_WITH_UNIT = re.compile(
    r"(?P<before>[$€£¥] ?)?(?P<figure>[^\w\s$€£¥]?[\d.½¼¾⅓⅔][\d.,/⁄½¼¾⅓⅔\s]*?)\s?"
    r"(?P<after>(?!(?:st|nd|rd|th)$)[^\W\d_½¼¾⅓⅔]{1,12}\.?|[%′″'\"°$€£¥])?"
)
_SIGN = r"[-+−]?"
_SURELY_COMMA = re.compile(
    rf"{_SIGN}(?:0,\d+|[\d\s.]*\d,(?:\d\d?|\d{{4,}})|\d+(?:\.\d{{3}}){{2,}})"
)
_SURELY_POINT = re.compile(rf"{_SIGN}(?:0?\.\d+|[\d,]+\.(?:\d\d?|\d{{4,}})|\d+(?:,\d{{3}}){{2,}})")
_EITHER = re.compile(rf"{_SIGN}[1-9]\d{{0,2}}[.,]\d{{3}}")
_CONTINENTAL = re.compile(rf"{_SIGN}(?:[1-9]\d{{0,2}}(?:[.\s]\d{{3}})+|\d+)(?:,\d+)?")
_EXPONENT = re.compile(r"-?[0-9](?:\.[0-9]+)?[eE][-+]?[0-9]{1,2}")
_NEEDLESS_ZEROS = re.compile(r"(?<=[0-9])\.0+$")
_MONTH = "(?:jan|f[eé][bv]|m[aä]r|mrz|a[pv]r|ma[yi]|ju[nli]|aug|aoû|sep|o[ck]t|nov|d[eé][cz])"
_DATE = re.compile(
    rf"\d\d?(?:-|\. ?){_MONTH}\w?\.?(?:-\d+)?|{_MONTH}\w?[-. ]\d\d"
    r"|\d\d?([/.])\d\d?\1(?:\d\d){1,2}|\d{4}-\d\d-\d\d(?: 00:00:00)?",
    re.IGNORECASE,
)


def attempt(parse: Callable[[str], T], text: str) -> T | None:
    try:
        return parse(text)
    except BadValueError:
        return None


def is_blank(cell: str) -> bool:
    return cell in _BLANKS


def is_date(cell: str) -> bool:
    return isinstance(cell, DateCell) or bool(len(cell) < 20 and _DATE.fullmatch(cell))


def split_unit(cell: str) -> tuple[str, str]:
    """`2 lb.` is `2` and `lb.`. A cell that is no such thing is itself, without a unit."""
    match = _WITH_UNIT.fullmatch(cell) if len(cell) < 40 else None
    if not match or bool(match["before"]) == bool(match["after"]):
        return cell, ""
    return match["figure"].strip(), (match["before"] or match["after"]).strip()


@cached_by_language(4096)
def is_figure(cell: str) -> bool:
    """Whether it is a number, a range or dice, as data is and headings mostly are not."""
    figure = split_unit(cell)[0]
    if is_date(cell) or _CONTINENTAL.fullmatch(figure[:40]) or _EXPONENT.fullmatch(figure):
        return True
    return any(
        attempt(parse, figure) is not None for parse in (parse_number, parse_range, parse_dice)
    )


def decimal_mark(cells: Iterable[str]) -> str:
    """`,` or `.` if the numbers among the cells show which it is, or else nothing."""
    figures = {split_unit(c)[0] for c in cells if len(c) < 40 and type(c) is not NumberCell}
    comma, point = (
        any(map(pattern.fullmatch, figures)) for pattern in (_SURELY_COMMA, _SURELY_POINT)
    )
    return "" if comma == point else "," if comma else "."


def reads_two_ways(cell: str) -> bool:
    """Whether it is a thousand times larger in one country than in another, as 1,250 is."""
    return type(cell) is not NumberCell and bool(_EITHER.fullmatch(split_unit(cell)[0]))


def clear_amount(cell: str, mark: str) -> str:
    """An amount such as `1.500 GM`, without a figure that the project's language would refuse."""
    if not typed_language().has_decimal_comma:
        return cell
    either = rf"(?<![\d.,]){_EITHER.pattern}(?![.,]?\d)"
    return re.sub(either, lambda figure: with_point(figure[0], mark or ","), cell)


def with_point(figure: str, mark: str) -> str:
    """A number as tables write it, from a source whose decimal mark is `mark`."""
    if mark == "," and type(figure) is not NumberCell and _CONTINENTAL.fullmatch(figure):
        figure = re.sub(r"[.\s]", "", figure).replace(",", ".")
    if _EXPONENT.fullmatch(figure):
        figure = f"{Decimal(figure):f}"
    return unambiguous(_NEEDLESS_ZEROS.sub("", figure))
