"""Ranges as people type them: `7`, `01-04`, `0 - 9`, `41–00`, `10+`, `2 or less`."""

import re

from rulewright import limits
from rulewright.columns.numbers import WHOLE, plain_signs
from rulewright.i18n import gettext
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import Range

_END = rf"[+-]?{WHOLE}"
_FORMS = [
    re.compile(form)
    for form in (
        rf"(?P<low>(?P<high>{_END}))",
        rf"(?P<low>{_END}) ?(?:-|to|\.\.) ?(?P<high>{_END})",
        rf"(?P<low>{_END}) ?(?:\+|(?:or|and) (?:more|higher|above|over|greater|up))",
        rf"(?:≥|>=) ?(?P<low>{_END})",
        rf"(?P<high>{_END}) (?:or|and) (?:less|lower|below|under|fewer)",
        rf"(?:≤|<=|up to) ?(?P<high>{_END})",
    )
]


def parse_range(text: str, dice: Dice | None = None) -> Range:
    plain = " ".join(plain_signs(text).lower().split())
    match = next(filter(None, (form.fullmatch(plain) for form in _FORMS)), None)
    if not match:
        hint = "A range is written as 7, 1-4, 10+ or 2 or less."
        raise BadValueError(Code.BAD_RANGE, f"{quoted(text)} is not a range", hint)
    ends = match.groupdict()
    low, high = _end(ends.get("low"), dice), _end(ends.get("high"), dice)
    if low is not None and high is not None and low > high:
        if dice is None and ends["high"] == "00" and low <= 100:
            return Range(low, 100)
        hint = f"Write the lower number first: {Range(high, low)}."
        if not int(ends["low"].replace(",", "")):
            hint = f"On {dice}, {ends['low']} is {low}. For a table from 0, roll {dice}-1."
        raise BadValueError(Code.REVERSED_RANGE, f"the range {quoted(text)} runs backwards", hint)
    return Range(low, high)


def _end(entered: str | None, dice: Dice | None) -> int | None:
    if entered is None:
        return None
    number = int(entered.replace(",", ""))
    if abs(number) > limits.RANGE_END:
        hint = "For a range with no upper end, write it as 10+."
        raise BadValueError(Code.TOO_LARGE, f"a range may reach {limits.RANGE_END:,} at most", hint)
    # Ten-sided dice show their highest roll as zeros: 0 on a d10, 00 on a d100.
    if number == 0 and dice and dice.minimum == 1 and dice.maximum == 10 ** len(entered):
        return dice.maximum
    return number


def show_range(span: Range) -> str:
    """In the reader's language. `str` gives what a formula's text has, which is English."""
    low, high = (str(end).replace("-", "−") for end in (span.low, span.high))
    if span.low is None:
        return gettext("{high} or less", high=high)
    if span.low < 0 and span.high not in (None, span.low):
        return gettext("{low} to {high}", low=low, high=high)
    return str(span)
