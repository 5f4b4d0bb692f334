"""What compiled formulas call. Each function has a twin of the same name in rules.js.

The compiler declares them in formulas/functions.py.
"""

from __future__ import annotations

from fractions import Fraction as Fraction
from math import ceil, floor
from operator import eq, ge, gt, le, lt, ne
from typing import cast as cast
from typing import overload

from .convert import MOST_DIGITS, exact, fields, too_large
from .convert import known_value as known_value
from .dice import Dice as Dice
from .draws import draw
from .errors import LimitError, NotApplicableError, RefusedError, RuleError
from .phrases import say
from .values import UNKNOWN, Grid
from .values import Record as Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from random import Random
    from typing import NoReturn, ParamSpec, Protocol, TypeAlias, TypeVar

    from .convert import Library
    from .tables import RollTable, Row, Table
    from .values import Range, Unknown

    T = TypeVar("T")
    R = TypeVar("R", bound=Row)
    Number: TypeAlias = int | Fraction
    P = ParamSpec("P")
    N = TypeVar("N", bound=Number)
    Given = TypeVar("Given", covariant=True)

    class Rule(Protocol[Given]):
        def __call__(self, run: Run, /, **arguments: object) -> Given: ...


MOST_WORK = 1_000_000


class Run:
    """One call of a formula, with the dice it rolls and the work it may still do."""

    def __init__(self, library: Library, rng: Random | None = None) -> None:
        self.library = library
        self.rng = rng
        self.left = MOST_WORK
        # How deep in phrases it is, and where wanted each throw: its dice, total and row.
        self.nesting = 0
        self.thrown: list[tuple[str, int, Row | None]] | None = None

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise LimitError(f"this rule takes more than {MOST_WORK:,} steps of work")

    def weigh(self, value: T) -> T:
        """Count every item: lists that share their parts are cheap to make, but not to read."""
        if isinstance(value, int):
            exact(value)
        elif isinstance(value, str):
            self.spend(len(value) // 10)
        items = vars(value) if isinstance(value, Record) else value
        if isinstance(items, tuple | dict | Grid):
            for item in self.each(items if isinstance(items, tuple) else tuple(items.values())):
                self.weigh(item)
        return value

    def each(self, items: tuple[T, ...], work: int = 1) -> tuple[T, ...]:
        self.spend(len(items) * work)
        return items

    def span(self, start: int, stop: int, step: int = 1) -> tuple[int, ...]:
        if step == 0:
            raise RuleError("range cannot step by 0")
        self.spend(max(-((start - stop) // step), 0))
        return tuple(range(start, stop, step))

    def concat(self, first: tuple[object, ...], second: tuple[object, ...]) -> object:
        return (*self.each(first), *self.each(second))

    def join(self, items: tuple[object, ...], between: str) -> str:
        texts = [text(item) for item in self.each(items)]
        self.spend(sum(map(len, texts)) + len(texts) * len(between))
        return between.join(texts)

    def dice(self, notation: str) -> Dice:
        self.spend(100)
        return Dice(notation)

    def roll(self, dice: Dice) -> int:
        self.spend(dice.count)
        total = dice.roll(self.rng)
        if self.thrown is not None:
            self.thrown.append((str(dice), total, None))
        return total

    def roll_on(self, table: RollTable[R], column: str = "") -> R:
        row = table._landing(column, self.roll(table._roll(column)[0]))
        if self.thrown:
            self.thrown[-1] = (*self.thrown[-1][:2], row)
        return row

    def generate(self, source: object) -> str:
        return say(self, source)

    @overload
    def pick(self, source: RollTable[R], count: int) -> tuple[R, ...]: ...
    @overload
    def pick(self, source: tuple[T, ...], count: int) -> tuple[T, ...]: ...
    def pick(self, source: RollTable[Row] | tuple[object, ...], count: int) -> tuple[object, ...]:
        from .tables import Row

        left: list[tuple[object, int]]
        if isinstance(source, tuple):
            left = [(item, 1) for item in unique(self.each(source))]
        else:
            self.spend(len(source) + source.dice.tree.work // 10)
            left = [(source[row], ways) for row, ways in source._ways().items() if ways]
        if not 0 <= count <= len(left):
            raise RuleError(f"cannot pick {count} different items from {len(left)}")
        self.spend(count * len(left))
        picked = []
        for _ in range(count):
            item, sides, face = draw(left, self.rng)
            picked.append(item)
            if self.thrown is not None:
                self.thrown.append(
                    (f"a draw from {sides}", face, item if isinstance(item, Row) else None)
                )
        return tuple(picked)

    def mean(self, dice: Dice) -> Number:
        self.spend(dice.tree.work // 10)
        return exact(dice.mean)

    def chance(self, dice: Dice, *tests: tuple[str, Number | Range]) -> Number:
        """The chance of a total that passes each test, such as (">=", 7)."""
        ways = dice.ways()
        self.spend(dice.tree.work // 10 + len(ways))
        hits = (n for t, n in ways.items() if all(_passes(t, *test) for test in tests))
        return exact(Fraction(sum(hits), sum(ways.values())))


def rule(
    inputs: Mapping[str, Mapping[str, object]],
    work: int,
    results: Callable[[], Mapping[str, Rule[object]]] | None = None,
) -> Callable[[Callable[P, T]], Rule[T]]:
    """Make a formula check its arguments against `inputs`, and count its work.

    `results` gives the formulas that its inputs of type `result` name, by key.
    """

    def decorate(body: Callable[..., T]) -> Rule[T]:
        def checked(run: Run, /, **given: object) -> T:
            run.spend(work)
            library = _with_formulas(run, results()) if results else run.library
            arguments = run.weigh(fields(inputs, given, "", library))
            return run.weigh(body(run, *arguments.values()))

        return checked

    return decorate


def _with_formulas(run: Run, formulas: Mapping[str, Rule[object]]) -> Library:
    def find(key: str) -> object:
        return (
            (lambda **given: formulas[key](run, **given)) if key in formulas else run.library(key)
        )

    return find


def add(a: Number, b: Number) -> Number:
    return exact(a + b)


def subtract(a: Number, b: Number) -> Number:
    return exact(a - b)


@overload
def multiply(a: int, b: int) -> int: ...
@overload
def multiply(a: Number, b: Number) -> Number: ...
def multiply(a: Number, b: Number) -> Number:
    return exact(a * b)


def divide(a: Number, b: Number) -> Number:
    if not b:
        raise RuleError("this rule divides by zero")
    return exact(Fraction(a, b))


def floor_divide(a: Number, b: Number) -> int:
    return floor(divide(a, b))


@overload
def modulo(a: int, b: int) -> int: ...
@overload
def modulo(a: Number, b: Number) -> Number: ...
def modulo(a: Number, b: Number) -> Number:
    return subtract(a, multiply(b, floor_divide(a, b)))


def power(base: Number, exponent: int) -> Number:
    top, bottom = base.numerator, base.denominator
    if (max(abs(top), bottom).bit_length() - 1) * abs(exponent) > MOST_DIGITS * 4:
        too_large()
    if exponent < 0:
        top, bottom = bottom, top
    return divide(top ** abs(exponent), bottom ** abs(exponent))


@overload
def absolute(number: int) -> int: ...
@overload
def absolute(number: Number) -> Number: ...
def absolute(number: Number) -> Number:
    return -number if number < 0 else number


def floored(number: Number) -> int:
    return floor(number)


def ceiled(number: Number) -> int:
    return ceil(number)


def contains(item: object, within: Range | tuple[object, ...]) -> bool:
    return item in cast("tuple[object, ...]", within)


_SIGNS: dict[str, Callable[[int, Number], bool]] = {
    "<": lt, "<=": le, ">": gt, ">=": ge, "==": eq, "!=": ne,
}  # fmt: skip


def _passes(total: int, sign: str, other: Number | Range) -> bool:
    return _SIGNS[sign](total, other) if isinstance(other, int | Fraction) else total in other


def listed(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(items)


@overload
def total(items: Sequence[int]) -> int: ...
@overload
def total(items: Sequence[Number]) -> Number: ...
def total(items: Sequence[Number]) -> Number:
    so_far: Number = 0
    for number in items:
        so_far = exact(so_far + number)
    return so_far


def _filled(items: Sequence[Number], what: str) -> Sequence[Number]:
    if not items:
        raise RuleError(f"an empty list has no {what}")
    return items


@overload
def least(items: Sequence[int]) -> int: ...
@overload
def least(items: Sequence[Number]) -> Number: ...
def least(items: Sequence[Number]) -> Number:
    return min(_filled(items, "minimum"))


@overload
def most(items: Sequence[int]) -> int: ...
@overload
def most(items: Sequence[Number]) -> Number: ...
def most(items: Sequence[Number]) -> Number:
    return max(_filled(items, "maximum"))


def average(items: Sequence[Number]) -> Number:
    return divide(total(_filled(items, "mean")), len(items))


def length(items: Sequence[object]) -> int:
    return len(items)


def some(items: Sequence[bool]) -> bool:
    return any(items)


def every(items: Sequence[bool]) -> bool:
    return all(items)


def rising(items: Sequence[N]) -> tuple[N, ...]:
    return tuple(sorted(items))


def backwards(items: tuple[T, ...]) -> tuple[T, ...]:
    return items[::-1]


def unique(items: tuple[T, ...]) -> tuple[T, ...]:
    # Numbers go by their digits, since many numbers can be made to share one hash.
    first: dict[object, T] = {}
    for one in items:
        first.setdefault(str(one) if isinstance(one, int | Fraction) else one, one)
    return tuple(first.values())


def part(items: tuple[T, ...], start: int | None, stop: int | None) -> tuple[T, ...]:
    return items[start:stop]


def item(items: tuple[T, ...], index: int) -> T:
    if not -len(items) <= index < len(items):
        raise LookupError(f"a list of {len(items)} has no item {index}")
    return items[index]


def rows(table: Table[R]) -> tuple[R, ...]:
    return table._ordered


def find(table: Table[R], name: str | int) -> R:
    try:
        return table.find(str(name))
    except KeyError:
        raise LookupError(f"{table.key} has no row '{name}'") from None


def text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction) and abs(value) > 1:
        return f"{int(value)} {abs(value) % 1}"
    return "none" if value is None else str(value)


def upper(words: str) -> str:
    return words.upper()


def lower(words: str) -> str:
    return words.lower()


def capitalize(words: str) -> str:
    return words[:1].upper() + words[1:]


def is_known(value: object) -> bool:
    return value is not UNKNOWN


def known_cell(holder: object, name: str) -> object:
    value = getattr(holder, name)
    return known_value(value, f"{getattr(holder, '_where')}.{name}") if value is UNKNOWN else value  # noqa: B009


def grid_cell(grid: Grid[T], row: Row) -> T:
    return grid[row.id]


def known_grid_cell(grid: Grid[T | Unknown], row: Row) -> T:
    return known_value(grid[row.id], f"{grid._where}.{row.id}")


def known_grid_cells(grid: Grid[T | Unknown]) -> tuple[T, ...]:
    return tuple(known_value(value, f"{grid._where}.{key}") for key, value in grid.items())


def present(value: T | None, what: str) -> T:
    if value is None:
        raise NotApplicableError(f"{what} does not apply here, but the rule needs it")
    return value


def refuse(message: str) -> NoReturn:
    raise RefusedError(message)


def record(**values: object) -> object:
    return Record(**values)
