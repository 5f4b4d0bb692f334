"""What compiled formulas call. rules.ts mirrors it, name for name.

Those that need the context are in context.py. formulas/functions.py declares them all.
"""

from __future__ import annotations

import builtins as _builtins
from fractions import Fraction as Fraction
from functools import lru_cache
from itertools import groupby
from math import ceil, floor
from operator import attrgetter
from typing import cast as cast
from typing import overload

from .convert import MOST_DIGITS, exact, too_large
from .convert import known_value as known_value
from .convert import sized as sized
from .dice import Dice as Dice
from .errors import failure
from .language import word
from .values import UNKNOWN, Grid
from .values import Record as Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import NoReturn, TypeAlias, TypeVar

    from .tables import Row, Table
    from .values import Range, Unknown

    T = TypeVar("T")
    R = TypeVar("R", bound=Row)
    Number: TypeAlias = int | Fraction
    N = TypeVar("N", bound=Number)

# For a formula in which the author's own names hide them.
builtins = _builtins
_IDENTITY = attrgetter("_identity")
literal_dice = lru_cache(maxsize=4096)(Dice)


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
        raise failure("division_by_zero")
    return exact(Fraction(a, b))


def floor_divide(a: Number, b: Number) -> int:
    return a // b if b and type(a) is int is type(b) else floor(divide(a, b))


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


def abs_(number: Number) -> Number:
    return -number if number < 0 else number


def floor_(number: Number) -> int:
    return floor(number)


def ceil_(number: Number) -> int:
    return ceil(number)


def contains(number: Number, within: Range) -> bool:
    return cast("int", number) in within


def sum_(items: Sequence[Number]) -> Number:
    so_far: Number = 0
    for number in items:
        so_far = exact(so_far + number)
    return so_far


def _non_empty(items: Sequence[Number], code: str) -> Sequence[Number]:
    if not items:
        raise failure(code)
    return items


@overload
def min_(items: Sequence[int]) -> int: ...
@overload
def min_(items: Sequence[Number]) -> Number: ...
def min_(items: Sequence[Number]) -> Number:
    return min(_non_empty(items, "no_minimum"))


@overload
def max_(items: Sequence[int]) -> int: ...
@overload
def max_(items: Sequence[Number]) -> Number: ...
def max_(items: Sequence[Number]) -> Number:
    return max(_non_empty(items, "no_maximum"))


def average(items: Sequence[Number]) -> Number:
    return divide(sum_(_non_empty(items, "no_mean")), len(items))


def sorted_(items: Sequence[N]) -> tuple[N, ...]:
    return tuple(sorted(items))


def reversed_(items: tuple[T, ...]) -> tuple[T, ...]:
    return items[::-1]


def unique(items: tuple[T, ...]) -> tuple[T, ...]:
    # Numbers go by their digits, since many numbers can be made to share one hash.
    first: dict[object, T] = {}
    for one in items:
        key = str(one) if isinstance(one, int | Fraction) else getattr(one, "_identity", one)
        first.setdefault(key, one)
    return tuple(first.values())


def matches(items: Sequence[Number]) -> tuple[int, ...]:
    return tuple(sorted((len(list(same)) for _, same in groupby(sorted(items))), reverse=True))


def slice_(items: tuple[T, ...], start: int | None, stop: int | None) -> tuple[T, ...]:
    return items[start:stop]


def item(items: tuple[T, ...], index: int) -> T:
    if not -len(items) <= index < len(items):
        raise failure("no_item", length=len(items), index=index)
    return items[index]


def rows(table: Table[R]) -> tuple[R, ...]:
    return table._ordered


def find(table: Table[R], name: str | int) -> R:
    try:
        return table.find(str(name))
    except KeyError:
        raise failure("no_row_named", table=table.key, name=name) from None


def text(value: object) -> str:
    if isinstance(value, bool):
        return word("yes" if value else "no")
    if isinstance(value, Fraction) and abs(value) > 1:
        return f"{int(value)} {abs(value) % 1}"
    return word("none") if value is None else str(value)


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
    return grid._cells[row.id]


def known_grid_cell(grid: Grid[T | Unknown], row: Row) -> T:
    return known_value(grid[row.id], f"{grid._where}.{row.id}")


def known_grid_cells(grid: Grid[T | Unknown]) -> tuple[T, ...]:
    return tuple(known_value(value, f"{grid._where}.{key}") for key, value in grid.items())


def present(value: T | None, what: str) -> T:
    if value is None:
        raise failure("not_applicable", name=what)
    return value


def refuse(message: str, field: str | None = None) -> NoReturn:
    raise failure("refused", reason=message, where=field)


def identity(row: Row | None) -> object:
    """What a formula compares a row by. A copy with other cells is still that row."""
    return row and row._identity


def identities(items: tuple[Row | None, ...]) -> Iterator[object]:
    return map(identity if None in items else _IDENTITY, items)


record: Callable[..., object] = Record
