"""The syntax tree of dice. Each kind of term rolls itself and counts its outcomes.

Plain dice know their ends and their work beforehand. A term that does not is counted as it is made.
Without a `spend` it is not, and can only be rolled.
"""

from __future__ import annotations

from itertools import product
from operator import eq, ge, le

from .frequencies import combined, convolution_power, convolve, tally, uniform_sums

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeAlias

    from .frequencies import Frequencies, Spend

    RandInt: TypeAlias = Callable[[int, int], int]

MOST_EXPLOSIONS = 9


def already_spent(_: int) -> None:
    """Stands for `spend` where the work has been counted already."""


class ComparePoint:
    """What a face must be, as in `>=8`."""

    def __init__(self, sign: str, number: int) -> None:
        self.sign, self.number = sign, number
        self._compare = {"=": eq, ">=": ge, "<=": le}[sign]

    def __call__(self, face: int) -> bool:
        return bool(self._compare(face, self.number))

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"


class Term:
    """Terms with the same `identity` are equal, however they were spelled."""

    identity: str
    minimum = maximum = 0
    # How many dice are picked up, and about how often they may be thrown in all.
    count = throws = 1
    # An upper bound on the number of totals, and about how many additions `frequencies` takes.
    totals = 1
    work = 0
    # Whether the mean lies halfway between the minimum and the maximum.
    symmetric = False
    _frequencies: Frequencies

    def roll(self, randint: RandInt) -> int:
        raise NotImplementedError

    def faces(self, randint: RandInt) -> list[int]:
        """Roll, and give each die that counts."""
        return [self.roll(randint)]

    def frequencies(self) -> Frequencies:
        return self._frequencies

    def pools(self) -> list[DiceGroup]:
        """The pools in it, whose kept dice are its faces."""
        return []

    def _set_frequencies(self, frequencies: Frequencies) -> None:
        self._frequencies = frequencies
        self.minimum, self.maximum, self.totals = (
            min(frequencies),
            max(frequencies),
            len(frequencies),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)


class Die(Term):
    """One die whose faces run from `minimum` to `maximum`."""

    symmetric = True

    def __init__(self, minimum: int, maximum: int) -> None:
        self.identity = f"d{minimum}..{maximum}"
        self.minimum, self.maximum = minimum, maximum
        self.totals = self.work = maximum - minimum + 1

    def roll(self, randint: RandInt) -> int:
        return randint(self.minimum, self.maximum)

    def frequencies(self) -> Frequencies:
        return dict.fromkeys(range(self.minimum, self.maximum + 1), 1)


class DigitDie(Term):
    """Several d6 read as the digits of one number, as in d66."""

    symmetric = True

    def __init__(self, digits: int) -> None:
        self.identity, self.count, self.throws = "d" + "6" * digits, digits, digits
        self._set_frequencies({int("".join(face)): 1 for face in product("123456", repeat=digits)})

    def roll(self, randint: RandInt) -> int:
        number = 0
        for _ in range(self.count):
            number = number * 10 + randint(1, 6)
        return number


class CustomDie(Term):
    """A die whose sides show these numbers."""

    def __init__(self, sides: Sequence[int]) -> None:
        self.sides, self.identity = sides, f"d{{{','.join(map(str, sorted(sides)))}}}"
        self._set_frequencies(tally(sides, [1] * len(sides)))

    def roll(self, randint: RandInt) -> int:
        return self.sides[randint(1, len(self.sides)) - 1]


class Rerolled(Term):
    """A die that is thrown again if it passes the test: once, or until it fails."""

    def __init__(self, die: Die, test: ComparePoint, once: bool) -> None:
        self.die, self.test, self.once = die, test, once
        self.identity = f"{die.identity}r{'o' if once else 'r'}{test}"
        faces = die.frequencies()
        stay = [face for face in faces if not test(face)]
        self.throws = 2 if once else len(faces) // len(stay) + 1
        again = len(faces) - len(stay)
        self._set_frequencies(
            {face: again + (0 if test(face) else len(faces)) for face in faces}
            if once
            else dict.fromkeys(stay, 1)
        )

    def roll(self, randint: RandInt) -> int:
        face = self.die.roll(randint)
        while self.test(face):
            face = self.die.roll(randint)
            if self.once:
                break
        return face


class Exploding(Term):
    """A die that brings another if it passes the test. If `compound`, they count as one die."""

    throws = MOST_EXPLOSIONS + 1

    def __init__(self, die: Die, test: ComparePoint, compound: bool, spend: Spend | None) -> None:
        self.die, self.test, self.compound = die, test, compound
        self.identity = f"{die.identity}{'!!' if compound else '!'}{test}"
        if spend:
            self._set_frequencies(self.scored(int, spend))

    def scored(self, score: Callable[[int], int], spend: Spend) -> Frequencies:
        """The frequency of each sum of its faces' scores."""
        faces = self.die.frequencies()
        bursts = [score(face) for face in faces if self.test(face)]
        again = tally(bursts, [1] * len(bursts))
        stops = [score(face) for face in faces if not self.test(face)]
        frequencies = tally(map(score, faces), faces.values())
        for depth in range(1, MOST_EXPLOSIONS + 1):
            frequencies = convolve(again, frequencies, spend)
            for total in stops:
                frequencies[total] = frequencies.get(total, 0) + len(faces) ** depth
        return frequencies

    def _chain(self, randint: RandInt) -> list[int]:
        faces = [self.die.roll(randint)]
        while len(faces) <= MOST_EXPLOSIONS and self.test(faces[-1]):
            faces.append(self.die.roll(randint))
        return faces

    def roll(self, randint: RandInt) -> int:
        return sum(self._chain(randint))

    def faces(self, randint: RandInt) -> list[int]:
        return [self.roll(randint)] if self.compound else self._chain(randint)


class DiceGroup(Term):
    """Dice thrown together: some of each member. pools.py has those that keep or count."""

    members: Sequence[tuple[Term, int]]
    # In turn: "kh", "kl", "dh" or "dl", with a number of dice.
    keeps: Sequence[tuple[str, int]] = ()

    def pools(self) -> list[DiceGroup]:
        return [self]


class Pool(DiceGroup):
    """`number` like dice, summed."""

    def __init__(self, die: Term, number: int, spend: Spend | None = already_spent) -> None:
        self.die, self.number, self.members = die, number, [(die, number)]
        self.identity, self.symmetric = f"{number}{die.identity}", die.symmetric
        self.count, self.throws = number * die.count, number * die.throws
        if isinstance(die, Die):
            self.minimum, self.maximum = number * die.minimum, number * die.maximum
            self.totals = self.maximum - self.minimum + 1
            self.work = number * self.totals // 2
        elif spend:
            self._set_frequencies(convolution_power(die.frequencies(), number, spend))

    def roll(self, randint: RandInt) -> int:
        roll, total = self.die.roll, 0
        for _ in range(self.number):
            total += roll(randint)
        return total

    def faces(self, randint: RandInt) -> list[int]:
        return [face for _ in range(self.number) for face in self.die.faces(randint)]

    def frequencies(self) -> Frequencies:
        if isinstance(self.die, Die):
            return dict(enumerate(uniform_sums(self.die.totals, self.number), self.minimum))
        return self._frequencies


class Compound(Term):
    """Arithmetic on other terms."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms = tuple(terms)
        self.count = sum(term.count for term in terms)
        self.throws = sum(term.throws for term in terms)

    def faces(self, randint: RandInt) -> list[int]:
        return [face for term in self.terms for face in term.faces(randint)]

    def pools(self) -> list[DiceGroup]:
        return [pool for term in self.terms for pool in term.pools()]


class Scaled(Compound):
    """A term times a number. A term that is subtracted has a negative factor."""

    def __init__(self, term: Term, factor: int) -> None:
        super().__init__([term])
        self.term, self.factor = term, factor
        self.identity = f"({term.identity})x{factor}"
        self.minimum, self.maximum = sorted((term.minimum * factor, term.maximum * factor))
        self.totals, self.work, self.symmetric = term.totals, term.work, term.symmetric

    def roll(self, randint: RandInt) -> int:
        return self.term.roll(randint) * self.factor

    def frequencies(self) -> Frequencies:
        return {total * self.factor: count for total, count in self.term.frequencies().items()}


class Product(Compound):
    """One roll times another."""

    def __init__(self, first: Term, second: Term, spend: Spend | None) -> None:
        super().__init__([first, second])
        self.identity = "x".join(sorted(f"({term.identity})" for term in self.terms))
        if not spend:
            return
        spend(first.work + second.work)
        self._set_frequencies(
            combined(first.frequencies(), second.frequencies(), int.__mul__, spend)
        )

    def roll(self, randint: RandInt) -> int:
        return self.terms[0].roll(randint) * self.terms[1].roll(randint)


class Sum(Compound):
    """A fixed number plus terms that roll. This is the root of every tree."""

    def __init__(self, constant: int, terms: Sequence[Term]) -> None:
        super().__init__(terms)
        self.constant = self.minimum = self.maximum = constant
        self.identity = "+".join([str(constant), *sorted(term.identity for term in terms)])
        self.symmetric = all(term.symmetric for term in terms)
        self.totals = 1
        for term in terms:
            self.minimum += term.minimum
            self.maximum += term.maximum
            self.work += term.work + self.totals * term.totals
            self.totals = min(self.totals * term.totals, self.maximum - self.minimum + 1)

    def roll(self, randint: RandInt) -> int:
        total = self.constant
        for term in self.terms:
            total += term.roll(randint)
        return total

    def frequencies(self) -> Frequencies:
        frequencies = {self.constant: 1}
        for term in self.terms:
            frequencies = convolve(frequencies, term.frequencies(), already_spent)
        return frequencies
