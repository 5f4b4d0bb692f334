"""The grammar of dice. notation.ts mirrors it, and gives the same trees and messages.

sum     = [sign] product {sign [sign] product}
product = (factor | number "(" sum ")") {times factor}
factor  = number | "(" sum ")" | pool {keep} [["cs"] test]
pool    = [count] "d" die | "{" sum "," sum {"," sum} "}"
die     = sides [("ro" | "rr" | "!" | "!!") [test]] | "%" | "F" | "{" number {"," number} "}"
keep    = ("k" | "kh" | "kl" | "d" | "dh" | "dl") [count]
"""

from __future__ import annotations

import re
from functools import lru_cache

from .errors import InputError, failure
from .language import respelled
from .pools import Selection, adds_dice, kept_slice
from .terms import (
    ComparePoint,
    CustomDie,
    Die,
    DigitDie,
    Exploding,
    Pool,
    Product,
    Rerolled,
    Scaled,
    Sum,
    Term,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

MOST_CHARACTERS = 200
MOST_DICE = 1_000
MOST_SIDES = 100_000
LARGEST_NUMBER = 1_000_000_000
MOST_WORK = 3_000_000

EXAMPLES = ("30", "d6", "10+1d10", "2d6x10", "4d6kh3", "d6!", "5d10>=8", "4dF", "d%", "d66")
# Every character of a normalised notation, as the inside of a regular expression's class.
ALPHABET = "-+0-9dF%khlx!<>=csro(){},"
# Between two like terms, these signs make a span. Programs subtract with a hyphen.
PRINTED_DASHES = "–—"
ALL_DASHES = "-−–—"

_SIGN = re.compile(rf"\s*([{ALL_DASHES}+]?)\s*")
_SECOND_SIGN = re.compile("([-−])")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+)")
_DIGITS = re.compile("([0-9]+)")
_POOL = re.compile(r"([0-9]*)[dD]([0-9]+|[%fF]|\{\s*[-−]?[0-9]+\s*(?:,\s*[-−]?[0-9]+\s*)*\})")
_AGAIN = re.compile(r"(?i)(!!?|ro|rr|r(?![a-z]))(?:([<>]?=?)([0-9]+))?", re.ASCII)
_KEEP = re.compile(r"(?i)(k[hl]?|d[hl]|d(?=[0-9]))([0-9]*)", re.ASCII)
_COUNT = re.compile(r"(?i)(cs|(?=[<>=]))([<>]?=?)([0-9]+)", re.ASCII)
_TIMES = re.compile(r"\s*([xX*×])\s*")
_OPEN, _CLOSE = re.compile(r"(\()"), re.compile(r"\s*(\))")
_OPEN_GROUP, _NEXT = re.compile(r"(\{)"), re.compile(r"\s*([,}])")
# A span, or an average with its dice, is known by the ends of the dice.
_NEEDS_ENDS = re.compile(rf"[{PRINTED_DASHES}]|[0-9]\(")
_NORMALISED = str.maketrans("−–—*×f", "---xxF")


class SpanError(InputError):
    """The text is a span from `low` to `high`, such as 2-8 or 4d8–9d8."""

    @property
    def low(self) -> str:
        return str(self.values["low"])

    @property
    def high(self) -> str:
        return str(self.values["high"])


class UnreadableError(InputError):
    """The grammar stops before `rest`, which is empty if the text does not start as dice."""

    @property
    def rest(self) -> str:
        return str(self.values.get("rest", ""))


def parse(entered: str, dashes: str = PRINTED_DASHES, counts: bool = True) -> tuple[str, Sum]:
    """The normalised notation and its tree. Raises InputError or LimitError.

    Unless it `counts` their outcomes, dice of any size are quick to read, and can only be rolled.
    """
    return _parse(respelled("typed_dice", entered), dashes, counts)


@lru_cache(maxsize=4096)
def _parse(entered: str, dashes: str, counts: bool) -> tuple[str, Sum]:
    if len(entered) > MOST_CHARACTERS:
        raise failure("dice_too_long", limit=MOST_CHARACTERS)
    parser = _Parser(entered, dashes, counts or bool(_NEEDS_ENDS.search(entered)))
    tree, rest = parser.sum(), entered[parser.at :].strip()
    # Numbers alone, such as 10x10, are a size and not dice.
    tree = tree if tree and (tree.terms or not _TIMES.search(entered[: parser.at])) else None
    if not tree:
        raise failure("not_dice", UnreadableError, dice=entered)
    if rest:
        raise failure("dice_unreadable", UnreadableError, dice=entered, rest=rest)
    parser.spend(parser.bounded(tree).work)
    tree.work = parser.spent
    notation = _normalised("".join(c for n, c in enumerate(entered) if n not in parser.thousands))
    return notation, tree


def _normalised(text: str) -> str:
    joined = "".join(text.lower().split()).translate(_NORMALISED)
    return joined.removeprefix("+").replace("+-", "-").replace("--", "+")


class _Parser:
    """A rule that does not match gives None, and its caller goes back to before it."""

    def __init__(self, entered: str, dashes: str, counts: bool) -> None:
        self.entered, self.dashes = entered, dashes
        self.counting = self.spend if counts else None
        self.at = self.pooled = self.spent = self.braces = 0
        # The places of the commas within numbers. In braces, a comma parts two items instead.
        self.thousands: set[int] = set()

    def spend(self, work: int) -> None:
        self.spent += work
        if self.counting and self.spent > MOST_WORK:
            self._refuse("dice_too_many_outcomes")

    def bounded(self, term: Term) -> Term:
        self.spend(MOST_WORK + 1 if term.totals > MOST_SIDES else 0)
        return term

    def _refuse(self, code: str, **values: object) -> NoReturn:
        raise failure(code, dice=self.entered, **values)

    def _take(self, pattern: re.Pattern[str]) -> tuple[str, ...]:
        """The pattern's groups if it matches here; otherwise nothing."""
        match = pattern.match(self.entered, self.at)
        self.at = match.end() if match else self.at
        return match.groups("") if match else ()

    def sum(self) -> Sum | None:
        signs, texts, operands = list[str](), list[str](), list[Term | int]()
        while True:
            end, sign = self.at, self._take(_SIGN)[0]
            second = self._take(_SECOND_SIGN) if sign and signs else ()
            start = self.at
            operand = self._product() if sign or not signs else None
            if operand is None:
                self.at = end
                break
            signs.append("+" if second else sign)
            texts.append(_normalised(self.entered[start : self.at]).replace(",", ""))
            negative = bool(sign.strip("+")) != bool(second)
            operands.append(self._times(operand, -1) if negative else operand)
        if _is_span(signs, operands, self.dashes):
            raise failure("dice_span", SpanError, dice=self.entered, low=texts[0], high=texts[1])
        sums = [o if isinstance(o, Sum) else _as_sum(o) for o in operands]
        terms = [term for one in sums for term in one.terms]
        return Sum(sum(one.constant for one in sums), terms) if operands else None

    def _product(self) -> Term | int | None:
        if (first := self._factor()) is None:
            return None
        product, end = first, self.at
        touches = isinstance(first, int) and self.entered[end : end + 1] == "("
        while (touches or self._take(_TIMES)) and (factor := self._factor()) is not None:
            if touches and _is_average(first, factor, self.entered[end + 1 :]):
                self._refuse("dice_average")
            product, touches, end = self._times(product, factor), False, self.at
        self.at = end
        return product

    def _times(self, first: Term | int, second: Term | int) -> Term | int:
        if isinstance(second, Term):
            if isinstance(first, int):
                return self._times(second, first)
            return self.bounded(Product(self.bounded(first), self.bounded(second), self.counting))
        if isinstance(first, int):
            return _within(first * second)
        if not second:
            self._refuse("dice_none")
        if isinstance(first, Scaled):
            second, first = _within(first.factor * second), first.term
        return first if second == 1 else Scaled(first, second)

    def _factor(self) -> Term | int | None:
        if found := self._take(_POOL):
            return self._pool(*found)
        if self._take(_OPEN):
            inner = self.sum()
            return _unwrapped(inner) if inner and inner.terms and self._take(_CLOSE) else None
        if self._take(_OPEN_GROUP):
            return self._group()
        start, found = self.at, self._take(_DIGITS if self.braces else _GROUPED)
        self.thousands.update(n for n in range(start, self.at) if self.entered[n] == ",")
        return _within(int(found[0].replace(",", ""))) if found else None

    def _group(self) -> Term | None:
        members: list[tuple[Term, int]] = []
        closed = False
        self.braces += 1
        while not closed and (inner := self.sum()) and (found := self._take(_NEXT)):
            member, closed = self.bounded(_unwrapped(inner)), found[0] == "}"
            like = members.pop()[1] if members and members[-1][0] == member else 0
            members.append((member, like + 1))
        self.braces -= 1
        if not closed or sum(n for _, n in members) < 2 or not any(m.count for m, _ in members):
            return None
        return self._selection(members) or Selection(members, (), None, self.counting)

    def _pool(self, count: str, sides: str) -> Term:
        die, number = self._die(sides.lower()), int(count or 1)
        self.pooled += number
        if self.pooled > MOST_DICE or (isinstance(die, Die) and die.maximum > MOST_SIDES):
            self._refuse("dice_too_many", count=f"{MOST_DICE:,}", sides=f"{MOST_SIDES:,}")
        if not number:
            self._refuse("dice_none")
        if found := self._take(_AGAIN):
            die = self.bounded(self._again(die, found[0].lower(), *found[1:]))
            if self._take(_AGAIN):
                self._refuse("dice_rerolls_twice")
        return self._selection([(die, number)]) or Pool(die, number, self.counting)

    def _die(self, sides: str) -> Term:
        if sides[0] == "{":
            return CustomDie([_within(int(side)) for side in _normalised(sides[1:-1]).split(",")])
        if sides in ("66", "666"):
            return DigitDie(len(sides))
        if not sides.strip("0"):
            self._refuse("dice_no_sides")
        return Die(-1, 1) if sides == "f" else Die(1, 100 if sides == "%" else int(sides))

    def _again(self, die: Term, how: str, sign: str, number: str) -> Term:
        if not isinstance(die, Die) or die.minimum != 1:
            self._refuse("dice_not_from_one")
        if how == "r":
            self._refuse("dice_ambiguous_reroll")
        usual = ComparePoint("=", die.maximum if how[0] == "!" else 1)
        test = self._test(sign, number, strict=how == "rr") if number else usual
        self.spend(die.work * (100 if how[0] == "!" else 10))
        passing = sum(map(test, die.frequencies()))
        if not passing:
            self._refuse("dice_no_face", test=str(test))
        if how == "rr" and passing * 100 > die.maximum * 99:
            self._refuse("dice_endless")
        if how[0] == "r":
            return Rerolled(die, test, once=how == "ro")
        return Exploding(die, test, how == "!!", self.counting)

    def _test(self, sign: str, digits: str, strict: bool) -> ComparePoint:
        """`strict` is for modifiers that Roll20 lacks. To that, `>8` means 8 or more."""
        number = _within(int(digits))
        if sign not in ("<", ">"):
            return ComparePoint(sign or "=", number)
        beyond = number + (1 if sign == ">" else -1)
        if not strict:
            one, other = f"{sign}={number}", f"{sign}={beyond}"
            self._refuse("dice_ambiguous_test", test=f"{sign}{number}", one=one, other=other)
        return ComparePoint(f"{sign}=", beyond)

    def _selection(self, members: list[tuple[Term, int]]) -> Term | None:
        count = sum(number for _, number in members)
        keeps: list[tuple[str, int]] = []
        while found := self._take(_KEEP):
            how = found[0].lower()
            how, number = {"k": "kh", "d": "dl"}.get(how, how), int(found[1] or 1)
            low, high = kept_slice(keeps, count)
            if not 1 <= number <= high - low - (how[0] == "d"):
                code = "dice_keeps" if how[0] == "k" else "dice_drops"
                self._refuse(code, count=number, available=high - low)
            keeps.append((how, number))
        if not adds_dice(members[0][0]):
            # Spell each way to keep the same dice alike, so that 4d6dl1 equals 4d6kh3.
            low, high = kept_slice(keeps, count)
            keeps = [("kh", count - low)] if low > 0 else []
            if high < count:
                keeps.append(("kl", high - low))
        found = self._take(_COUNT)
        test = self._test(found[1], found[2], strict=bool(found[0])) if found else None
        return Selection(members, keeps, test, self.counting) if keeps or test else None


def _within(number: int) -> int:
    if abs(number) > LARGEST_NUMBER:
        raise failure("dice_number_too_large", limit=f"{LARGEST_NUMBER:,}")
    return number


def _as_sum(operand: Term | int) -> Sum:
    return Sum(operand, []) if isinstance(operand, int) else Sum(0, [operand])


def _unwrapped(whole: Sum) -> Term:
    return whole.terms[0] if len(whole.terms) == 1 and not whole.constant else whole


def _is_average(number: Term | int, dice: Term | int, spelled: str) -> bool:
    """Whether this is `7(2d6)`, as a stat block gives damage."""
    if not isinstance(dice, Term) or not "0" <= spelled[0] <= "9":
        return False
    return number == (dice.minimum + dice.maximum) // 2


def _is_span(signs: list[str], operands: list[Term | int], dashes: str) -> bool:
    """Whether it opens with a dash between two numbers, or between smaller and larger dice."""
    if len(operands) < 2 or signs[0].strip("+") or signs[1] == "+":
        return False
    low, high = operands[:2]
    if isinstance(low, int) or isinstance(high, int):
        return isinstance(low, int) and isinstance(high, int)
    return signs[1] in dashes and low.maximum < -high.minimum
