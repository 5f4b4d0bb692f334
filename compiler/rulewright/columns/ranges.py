"""Ranges as people type them: `7`, `01-04`, `0 - 9`, `41–00`, `10+`, `2 or less`."""

import re

from rulewright import limits
from rulewright.columns.numbers import WHOLE, parse_integer, plain_signs
from rulewright.model.language import typed_language
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import Range

# `parse_integer` decides whether the language sets thousands apart in this way.
_END = rf"[+-]?(?:{WHOLE}|[1-9][0-9]{{0,2}}(?:[. ][0-9]{{3}})+)"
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


def in_english_words(text: str) -> str:
    """`3 o menos` is `3 or less` in a Spanish project. It also reads what `str` gives a range."""
    if (language := typed_language()).is_default:
        return text
    from rulewright.i18n.vocabulary import in_english

    for english in ("{high} or less", "{low} to {high}"):
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[-+]?[0-9]+)", re.escape(language.words[english]))
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            return english.format_map(match.groupdict())
    return in_english(re.sub(r"^(?:von|de|da) (?=-?[0-9])", "", text), language.vocabulary.ranges)


def parse_range(text: str, dice: Dice | None = None) -> Range:
    plain = in_english_words(" ".join(plain_signs(text).lower().split()))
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
        if not parse_integer(ends["low"]):
            hint = f"On {dice}, {ends['low']} is {low}. For a table from 0, roll {dice}-1."
        raise BadValueError(Code.REVERSED_RANGE, f"the range {quoted(text)} runs backwards", hint)
    return Range(low, high)


def _end(entered: str | None, dice: Dice | None) -> int | None:
    if entered is None:
        return None
    number = parse_integer(entered)
    if abs(number) > limits.RANGE_END:
        hint = "For a range with no upper end, write it as 10+."
        raise BadValueError(Code.TOO_LARGE, f"a range may reach {limits.RANGE_END:,} at most", hint)
    # Ten-sided dice show their highest roll as zeros: 0 on a d10, 00 on a d100.
    if number == 0 and dice and dice.minimum == 1 and dice.maximum == 10 ** len(entered):
        return dice.maximum
    return number
