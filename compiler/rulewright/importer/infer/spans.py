"""Reads cells of rolls, such as `01-04`, `1,2` or `<5`, as the ranges that they cover."""

import re
from math import inf

from rulewright.columns.numbers import plain_signs
from rulewright.columns.ranges import in_english_words, parse_range
from rulewright.importer.infer.reading import attempt
from rulewright.limits import RANGE_END
from rulewright.model.language import cached_by_language
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import Range

_TWO_DIGITS = re.compile(r"([1-6])(?:[-–]([1-6]))? ?[-;,.:/ ] ?([1-6])(?:[-–]([1-6]))?")
_RANGE_START = re.compile(r"(?:less than|more than|under|over|below|above|up to)?\W{0,3}\d", re.I)
_BEYOND = re.compile(r"(?:(<|less than|under|below)|>|more than|over|above) ?(-?[0-9]{1,9})")


def reads_as_range(cell: str) -> bool:
    return bool(spans_of(cell) or (len(cell) < 12 and _TWO_DIGITS.fullmatch(cell)))


def are_ranges(cells: list[str]) -> bool:
    """Whether most are, so that the others are slips to report."""
    return sum(map(reads_as_range, sample := cells[:200])) * 2 > len(sample)


@cached_by_language(4096)
def spans_of(cell: str, dice: Dice | None = None) -> list[Range]:
    """The runs of totals in a cell of rolls, such as `1,2`, `6-`, `<5` or, on a d66, `1-3;4`."""
    if len(cell) > 60 or not _RANGE_START.match(in_english_words(cell.lower())):
        return []
    text = in_english_words(plain_signs(cell).lower().rstrip(".:)*†‡"))
    if dice and dice.notation in ("d66", "1d66") and (digits := _TWO_DIGITS.fullmatch(text)):
        tens, low, high = digits.group(1, 2), digits[3], digits[4] or digits[3]
        parts = [f"{n}{low}-{n}{high}" for n in range(int(tens[0]), int(tens[1] or tens[0]) + 1)]
        parts = [f"{parts[0][:2]}-{parts[-1][-2:]}"] if parts and low + high == "16" else parts
    elif beyond := _BEYOND.fullmatch(text):
        parts = [f"{int(beyond[2]) - 1} or less" if beyond[1] else f"{int(beyond[2]) + 1}+"]
    elif _range(text, dice):
        parts = [text]
    else:
        parts = re.split(r" ?(?:, or|,|&|\bor(?= \d)) ?", re.sub(r"(?<=\d)-$", " or less", text))
    spans: list[Range] = []
    for span in (_range(part, dice) for part in parts):
        if not span or (spans and None in (spans[-1].high, span.low)):
            return []
        if spans and (spans[-1].high or 0) >= (span.low or 0):
            return []
        joins = spans and (spans[-1].high or 0) + 1 == span.low
        spans.append(Range(spans.pop().low, span.high) if joins else span)
    return spans


def _range(text: str, dice: Dice | None) -> Range | None:
    # A d10's highest roll is 0, and a d100's is too once a spreadsheet has had its 00.
    if (dice.minimum, dice.maximum) == (1, 100) if dice else text != "0":
        text = re.sub(r"^(\d\d-)?0$", r"\g<1>00", text)
    read_with = dice or (Dice("d10") if text.endswith("-0") else None)
    return attempt(lambda entered: parse_range(entered, read_with), text)


def follow_on(cells: list[str], *, gaps: bool = False) -> bool:
    """Whether they are ranges that each start where the one before ends, or later with `gaps`."""
    last = None
    for cell in cells:
        if len(spans := spans_of(cell)) != 1:
            return False
        low, high = spans[0].low, spans[0].high
        if last is not None:
            # After 16 on a d66 comes 21, and after 99 on a d100 comes 00.
            steps = (1, 5 if last % 10 == 6 and last > 10 else 1, 45 if last % 100 == 66 else 1)
            low = 10 ** len(cell) if low == 0 and last > 0 else low
            if low is None or not (low - last in steps or (gaps and low > last)):
                return False
        last = RANGE_END if high is None else high
    return len(cells) > 1


def lowest(cell: str, dice: Dice | None = None) -> float | None:
    """Where the cell's rolls start: minus infinity for `3 or less`, and None if it has none."""
    if not (spans := spans_of(cell, dice)):
        return None
    return -inf if spans[0].low is None else spans[0].low
