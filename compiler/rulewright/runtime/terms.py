"""The syntax tree of dice. Each kind of term rolls itself and counts the ways it can fall."""

from __future__ import annotations

from itertools import accumulate, product
from math import comb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeAlias

    RandInt: TypeAlias = Callable[[int, int], int]
    # Each total, with the number of equally likely throws that give it.
    Ways: TypeAlias = dict[int, int]


class Term:
    """Terms with the same `identity` are equal, however they were spelled."""

    identity: str
    minimum: int
    maximum: int
    # How many dice are thrown.
    count: int
    # An upper bound on the number of totals, and about how many additions `ways` takes.
    totals: int
    work: int
    # Whether the mean lies halfway between the minimum and the maximum.
    symmetric = True

    def roll(self, randint: RandInt) -> int:
        raise NotImplementedError

    def ways(self) -> Ways:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)


class Die(Term):
    """One die whose faces run from `minimum` to `maximum`."""

    def __init__(self, minimum: int, maximum: int) -> None:
        self.identity = f"d{minimum}..{maximum}"
        self.minimum, self.maximum = minimum, maximum
        self.count, self.totals = 1, maximum - minimum + 1
        # The cost of adding this die to a distribution, in additions per total.
        self.work = 1

    def faces(self) -> Sequence[int]:
        return range(self.minimum, self.maximum + 1)

    def roll(self, randint: RandInt) -> int:
        return randint(self.minimum, self.maximum)

    def ways(self) -> Ways:
        return dict.fromkeys(self.faces(), 1)

    def added_to(self, ways: Ways) -> Ways:
        """Adding a die to consecutive totals is a moving sum, which needs no inner loop."""
        running = list(accumulate([*ways.values(), *[0] * (self.totals - 1)]))
        counts = (
            now - then for now, then in zip(running, [0] * self.totals + running, strict=False)
        )
        return dict(enumerate(counts, next(iter(ways)) + self.minimum))


class DigitDie(Die):
    """Several d6 read as the digits of one number, as in d66."""

    def __init__(self, digits: int) -> None:
        super().__init__(int("1" * digits), int("6" * digits))
        self.identity = f"d{self.maximum}"
        self.count, self.work = digits, 6**digits

    def faces(self) -> Sequence[int]:
        return [int("".join(digits)) for digits in product("123456", repeat=self.count)]

    def roll(self, randint: RandInt) -> int:
        number = 0
        for _ in range(self.count):
            number = number * 10 + randint(1, 6)
        return number

    def added_to(self, ways: Ways) -> Ways:
        return added(ways, self.ways())


class Pool(Term):
    """`number` like dice, summed."""

    def __init__(self, die: Die, number: int) -> None:
        self.die, self.number = die, number
        self.identity = f"{number}{die.identity}"
        self.minimum, self.maximum = number * die.minimum, number * die.maximum
        self.count, self.totals = number * die.count, self.maximum - self.minimum + 1
        self.work = number * self.totals * die.work // 2

    def roll(self, randint: RandInt) -> int:
        roll, total = self.die.roll, 0
        for _ in range(self.number):
            total += roll(randint)
        return total

    def ways(self) -> Ways:
        ways = {0: 1}
        for _ in range(self.number):
            ways = self.die.added_to(ways)
        return ways


class Keep(Term):
    """The sum of a pool's `kept` highest dice, or its lowest."""

    symmetric = False

    def __init__(self, pool: Pool, kept: int, *, lowest: bool) -> None:
        self.pool, self.kept, self.lowest = pool, kept, lowest
        self.identity = f"{pool.identity}k{'l' if lowest else 'h'}{kept}"
        self.minimum, self.maximum = kept * pool.die.minimum, kept * pool.die.maximum
        self.count, self.totals = pool.count, self.maximum - self.minimum + 1
        self.work = len(pool.die.faces()) * kept * pool.number * self.totals // 2

    def roll(self, randint: RandInt) -> int:
        thrown = [self.pool.die.roll(randint) for _ in range(self.pool.number)]
        return sum(sorted(thrown, reverse=not self.lowest)[: self.kept])

    def ways(self) -> Ways:
        """Deal the faces from best to worst, until as many dice are placed as are kept."""
        faces = sorted(self.pool.die.faces(), reverse=not self.lowest)
        ways: Ways = {}
        partial = {(0, 0): 1}
        for index, face in enumerate(faces):
            worse = len(faces) - index - 1
            after: dict[tuple[int, int], int] = {}
            for (placed, total), count in partial.items():
                left, wanted = self.pool.number - placed, self.kept - placed
                enough = (worse + 1) ** left
                for showing in range(wanted):
                    choices = comb(left, showing)
                    enough -= choices * worse ** (left - showing)
                    state = (placed + showing, total + showing * face)
                    after[state] = after.get(state, 0) + count * choices
                done = total + wanted * face
                ways[done] = ways.get(done, 0) + count * enough
            partial = after
        return ways


class Scaled(Term):
    """A term times a number. A term that is subtracted has a negative factor."""

    def __init__(self, term: Term, factor: int) -> None:
        self.term, self.factor = term, factor
        self.identity = f"{term.identity}x{factor}"
        self.minimum, self.maximum = sorted((term.minimum * factor, term.maximum * factor))
        self.count, self.totals, self.work = term.count, term.totals, term.work
        self.symmetric = term.symmetric

    def roll(self, randint: RandInt) -> int:
        return self.term.roll(randint) * self.factor

    def ways(self) -> Ways:
        return {total * self.factor: count for total, count in self.term.ways().items()}


class Sum(Term):
    """A fixed number plus terms that roll. This is the root of every tree."""

    def __init__(self, constant: int, terms: Sequence[Term]) -> None:
        self.constant, self.terms = constant, tuple(terms)
        self.identity = "+".join([str(constant), *sorted(term.identity for term in terms)])
        self.symmetric = all(term.symmetric for term in terms)
        self.minimum = self.maximum = constant
        self.count, self.totals, self.work = 0, 1, 0
        for term in terms:
            self.minimum += term.minimum
            self.maximum += term.maximum
            self.count += term.count
            self.work += term.work + self.totals * term.totals
            self.totals = min(self.totals * term.totals, self.maximum - self.minimum + 1)

    def roll(self, randint: RandInt) -> int:
        total = self.constant
        for term in self.terms:
            total += term.roll(randint)
        return total

    def ways(self) -> Ways:
        ways = {self.constant: 1}
        for term in self.terms:
            ways = added(ways, term.ways())
        return ways


def added(first: Ways, second: Ways) -> Ways:
    """The ways to each sum of two independent throws."""
    ways: Ways = {}
    for total, count in first.items():
        for more, times in second.items():
            ways[total + more] = ways.get(total + more, 0) + count * times
    return ways
