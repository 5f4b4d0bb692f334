"""The grammar of dice. Its twin is notation.js, which gives the same trees and messages.

dice    = [sign] operand {sign operand}
operand = number | pool [keep] [times number]
pool    = [count] "d" (sides | "%" | "F")
keep    = "k" ["h" | "l"] count
"""

from __future__ import annotations

import re
from functools import lru_cache

from .errors import InputError, LimitError
from .terms import Die, DigitDie, Keep, Pool, Scaled, Sum, Term

MOST_CHARACTERS = 200
MOST_DICE = 1_000
MOST_SIDES = 100_000
LARGEST_NUMBER = 1_000_000_000
MOST_WORK = 3_000_000

EXAMPLES = ("30", "d6", "10+1d10", "2d6x10", "4d6kh3", "4dF", "d%", "d66")
# Every character of a normalised notation, as the inside of a regular expression's class.
ALPHABET = "-+0-9dF%khlx"
# Between two like terms, these signs make a span. Programs subtract with a hyphen.
PRINTED_DASHES = "–—"
ALL_DASHES = "-−–—"

_NUMBER = r"([1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"
_SIGN = re.compile(rf"\s*([{ALL_DASHES}+]?)\s*")
_POOL = re.compile(r"([0-9]*)[dD]([0-9]+|[%fF])")
_KEEP = re.compile(r"[kK]([hlHL]?)([0-9]+)")
_TIMES = re.compile(rf"\s*[xX*×]\s*{_NUMBER}")
_CONSTANT = re.compile(_NUMBER)
_NORMALISED = str.maketrans("−–—*×f", "---xxF", ",")


class SpanError(InputError):
    """The text is a span from `low` to `high`, such as 2-8 or 4d8–9d8."""

    def __init__(self, low: str, high: str, entered: str) -> None:
        super().__init__(f'"{entered}" is a span from {low} to {high}, not dice')
        self.low, self.high = low, high


@lru_cache(maxsize=4096)
def parse(entered: str, dashes: str = PRINTED_DASHES) -> tuple[str, Sum]:
    """The normalised notation and its tree. Raises InputError or LimitError."""
    if len(entered) > MOST_CHARACTERS:
        raise LimitError(f"dice may be at most {MOST_CHARACTERS} characters long")
    parser = _Parser(entered)
    tree = parser.dice(dashes)
    if tree.work > MOST_WORK or tree.totals > MOST_SIDES or parser.pooled > MOST_DICE:
        raise LimitError(f'"{entered}" has too many outcomes to work out exactly')
    return _normalised(entered).removeprefix("+"), tree


def _normalised(text: str) -> str:
    return "".join(text.lower().split()).translate(_NORMALISED)


class _Parser:
    def __init__(self, entered: str) -> None:
        self.entered = entered
        self.at = 0
        self.pooled = 0

    def dice(self, dashes: str) -> Sum:
        signs, texts, operands = list[str](), list[str](), list[Term | int]()
        while (rest := self.entered[self.at :].strip()) or not operands:
            sign = self._take(_SIGN)[0]
            start = self.at
            operand = self._operand(-1 if sign.strip("+") else 1) if sign or not signs else None
            if operand is None:
                place = f': cannot read "{rest}"' if operands else ""
                raise InputError(f'"{self.entered}" is not dice{place}')
            signs.append(sign)
            texts.append(_normalised(self.entered[start : self.at]))
            operands.append(operand)
        if _is_span(signs, operands, dashes):
            raise SpanError(texts[0], texts[1], self.entered)
        constant = sum(operand for operand in operands if isinstance(operand, int))
        return Sum(constant, [operand for operand in operands if isinstance(operand, Term)])

    def _take(self, pattern: re.Pattern[str]) -> tuple[str, ...]:
        """The pattern's groups if it matches here; otherwise nothing."""
        match = pattern.match(self.entered, self.at)
        self.at = match.end() if match else self.at
        return match.groups() if match else ()

    def _operand(self, sign: int) -> Term | int | None:
        if not (found := self._take(_POOL)):
            return sign * _number(*found) if (found := self._take(_CONSTANT)) else None
        pool = self._pool(*found)
        term = self._keep(pool, *found) if (found := self._take(_KEEP)) else pool
        factor = sign * (_number(*found) if (found := self._take(_TIMES)) else 1)
        if not (factor and pool.number):
            raise InputError(f'"{self.entered}" throws no dice')
        return term if factor == 1 else Scaled(term, factor)

    def _pool(self, count: str, sides: str) -> Pool:
        named = {"%": Die(1, 100), "f": Die(-1, 1), "66": DigitDie(2)}
        die, number = named.get(sides.lower()) or Die(1, int(sides)), int(count or 1)
        if number > MOST_DICE or die.maximum > MOST_SIDES:
            limit = f"{MOST_DICE:,} dice with {MOST_SIDES:,} sides"
            raise LimitError(f'"{self.entered}" is past the limit of {limit}')
        if not die.maximum:
            raise InputError(f'"{self.entered}" has a die with no sides')
        self.pooled += number
        return Pool(die, number)

    def _keep(self, pool: Pool, end: str, count: str) -> Term:
        if not 1 <= (kept := int(count)) <= pool.number:
            raise InputError(f'"{self.entered}" keeps {count} of {pool.number} dice')
        return pool if kept == pool.number else Keep(pool, kept, lowest=end.lower() == "l")


def _number(digits: str) -> int:
    if (number := int(digits.replace(",", ""))) > LARGEST_NUMBER:
        raise LimitError(f"a number in dice may be at most {LARGEST_NUMBER:,}")
    return number


def _is_span(signs: list[str], operands: list[Term | int], dashes: str) -> bool:
    """Whether it opens with a dash between two numbers, or between smaller and larger dice."""
    if len(operands) < 2 or signs[0].strip("+") or signs[1] == "+":
        return False
    low, high = operands[:2]
    if isinstance(low, int) or isinstance(high, int):
        return isinstance(low, int) and isinstance(high, int)
    return signs[1] in dashes and low.maximum < -high.minimum
