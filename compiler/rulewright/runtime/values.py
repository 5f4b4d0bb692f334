"""The values that cells hold beside Python's own: UNKNOWN, ranges, records and grids."""

from __future__ import annotations

from collections.abc import Mapping

from . import lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from enum import Enum
    from typing import Final, NoReturn, TypeVar, dataclass_transform

    V = TypeVar("V", covariant=True)

    # Type checkers narrow `x is UNKNOWN` only for an enum's member, and enum is slow to import.
    class Unknown(Enum):
        UNKNOWN = "unknown"

    UNKNOWN: Final = Unknown.UNKNOWN
else:
    V = object

    def dataclass_transform(**_):
        return lambda cls: cls

    class Unknown:
        """The type of UNKNOWN: the source does not say. It is neither zero nor None."""

        __slots__ = ()

        def __repr__(self):
            return "UNKNOWN"

        __reduce__ = __repr__

        def __bool__(self):
            raise TypeError("an unknown cell is neither true nor false; test `cell is UNKNOWN`")

    UNKNOWN = Unknown()


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Frozen:
    """An object whose attributes cannot be changed."""

    if not TYPE_CHECKING:

        def __setattr__(self, name, _=None):
            raise AttributeError(f"cannot change {name!r}: {type(self).__name__} is read-only")

        __delattr__ = __setattr__


class Range:
    """The integers from `low` to `high`, both included. None leaves that end open."""

    __slots__ = ("_ends",)

    def __init__(self, low: int | None, high: int | None) -> None:
        self._ends = (low, high)

    @property
    def low(self) -> int | None:
        return self._ends[0]

    @property
    def high(self) -> int | None:
        return self._ends[1]

    def __contains__(self, number: int) -> bool:
        low, high = self._ends
        return (low is None or low <= number) and (high is None or number <= high)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and self._ends == other._ends

    def __hash__(self) -> int:
        return hash(self._ends)

    def __repr__(self) -> str:
        return f"Range{self._ends}"

    def __str__(self) -> str:
        # Here, since looking up a row must not pay for it.
        from .language import word

        low, high = (str(end).replace("-", "−") for end in self._ends)
        if self.low is None:
            return word("{high} or less").format(high=high)
        if self.high is None:
            return f"{low}+"
        if low == high:
            return low
        return (word("{low} to {high}") if self.low < 0 else "{low}–{high}").format(
            low=low, high=high
        )


class Record(Frozen):
    """Named values, read as attributes. `vars(record)` gives them as a dict."""

    if not TYPE_CHECKING:
        __slots__ = ("_where",)

        def __init__(self, /, _where="", **fields):
            object.__setattr__(self, "_where", _where)
            self.__dict__.update(fields)

        def __reduce__(self):
            return type(self), (self._where,), vars(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


class Measure(Record):
    """An amount: `text` as it was typed, and its `value` in the unit that is worth 1."""

    text: str
    value: int | lazy.Fraction

    def __str__(self) -> str:
        return self.text

    def __lt__(self, other: Measure) -> bool:
        return self.value < other.value


class Grid(Mapping[str, V]):
    """One cell for each row of another table, looked up by that row or its id."""

    __slots__ = ("_cells", "_rows", "_where")

    def __init__(self, cells: Mapping[str, V], rows: Mapping[str, object], where: str) -> None:
        self._cells = cells
        self._rows = rows
        self._where = where

    def __getitem__(self, key: object) -> V:
        row = self._rows[key] if isinstance(key, str) else key
        return self._cells[getattr(row, "id", "")] if hasattr(row, "id") else _missing(key)

    def __iter__(self) -> lazy.Iterator[str]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def __hash__(self) -> int:
        return hash(tuple(self._cells.items()))

    def __repr__(self) -> str:
        return f"Grid({self._cells!r})"


def _missing(key: object) -> NoReturn:
    raise KeyError(key)
