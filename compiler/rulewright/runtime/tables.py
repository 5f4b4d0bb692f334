"""Rows and the three kinds of table: plain, looked up by a number, and rolled on."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping

from . import lazy
from .errors import failure
from .values import UNKNOWN, Frozen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any, TypeAlias, TypeVar

    from .convert import Library, Spec
    from .dice import Dice

    R = TypeVar("R", bound="Row", covariant=True)
    T = TypeVar("T")
    Ends: TypeAlias = tuple[int | None, int | None]
else:
    R = object

# Sets an attribute of a row, which is otherwise read-only.
store = object.__setattr__
_ENDLESS = float("inf")
_AS_STORED = frozenset(("text", "choice", "boolean", "integer"))


def fold(name: str) -> str:
    """A name as it is compared: in any case, with any spacing, however its accents are encoded."""
    if not name.isascii():
        from unicodedata import normalize

        name = normalize("NFC", name)
    return " ".join(name.casefold().split())


class _Itself:
    def __get__(self, row: Row | None, _: object = None) -> object:
        if row is not None:
            store(row, "_identity", row)
        return row


class Row(Frozen):
    """One row of a table. Its columns are attributes, and `str(row)` is its name."""

    id: str
    aliases: tuple[str, ...]
    note: str | None

    if TYPE_CHECKING:
        _table: Table[Row]
        _cells: Sequence[Any]

        @property
        def _identity(self) -> Row: ...

    else:
        aliases = ()
        note = None
        # What formulas compare: for a copy with other cells, the row that it was made from.
        _identity = _Itself()

        # The class of each table's rows declares which cells it takes.
        def replace(self, /, **cells):
            """A checked copy with these cells, and with its computed cells worked out again."""
            from .copies import replace

            return replace(self, **cells)

        def __init__(self, table, cells):
            store(self, "id", cells[0])
            store(self, "_table", table)
            store(self, "_cells", cells)

        @property
        def __dict__(self):
            """What `vars(row)` gives. The row's real attributes hold only the cells read so far."""
            names = ("id", *self._table._specs, "aliases", "note")
            return {name: getattr(self, name) for name in names}

    @property
    def _where(self) -> str:
        return f"{self._table.key}/{self.id}"

    def _is_changed(self, column: str) -> bool:
        return False

    def __str__(self) -> str:
        named_by = self._table._named_by
        return str(getattr(self, named_by) if isinstance(named_by, str) else named_by[self.id])

    def __repr__(self) -> str:
        return f"<{self._where}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _stored_row, (self._table._library, self._table.key, self.id)


def _stored_row(library: Library, key: str, row_id: str) -> object:
    return library(key)[row_id]


class _LazyCell:
    """Turns a stored cell into its value on first use. That lets tables refer to each other."""

    def __init__(self, name: str, index: int, spec: Spec) -> None:
        self.name = name
        self.index = index
        self.spec = spec
        self.as_stored = spec["convert"] in _AS_STORED and "across" not in spec

    def __get__(self, row: Row | None, _: object = None) -> object:
        if row is None:
            return self
        value = row._cells[self.index]
        if not self.as_stored:
            from .convert import convert

            value = convert(self.spec, value, f"{row._where}.{self.name}", row._table._library)
        store(row, self.name, value)
        return value


class Table(Mapping[str, R]):
    """A read-only mapping of id to row, in the author's order. Aliases work as keys too."""

    if TYPE_CHECKING:

        def __getitem__(self, key: str) -> R: ...

    else:
        # Holding the dict's own method in a slot makes a lookup cost little more than the dict's.
        # pyright would take the slot for a field, and then refuse every lookup.
        __slots__ = ("__dict__", "__getitem__")

    def __init__(
        self,
        row_type: type[R],
        *,
        key: str,
        title: str,
        columns: Mapping[str, Spec],
        rows: Iterable[Sequence[Any]],
        named_by: str | Mapping[str, str],
        library: Library,
        aliases: Mapping[str, tuple[str, ...]] | None = None,
        notes: Mapping[str, str] | None = None,
        keyed_by: str = "",
        weights: Mapping[str, Sequence[int]] | None = None,
        script: Mapping[str, Any] | None = None,
    ) -> None:
        self.key = key
        self.title = title
        self._specs = columns
        self._weights = weights or {}
        self._script = script or {}
        self._named_by = named_by
        self._numbered = next(iter(columns.values()))["convert"] == "integer"
        self._library = library
        self._names: dict[str, list[R]] | None = None
        for index, (name, spec) in enumerate(columns.items(), 1):
            setattr(row_type, name, _LazyCell(name, index, spec))
        make: Any = row_type
        self._rows: dict[str, R] = {cells[0]: make(self, cells) for cells in rows}
        self._ordered = tuple(self._rows.values())
        lookup = dict(self._rows)
        for row_id, others in (aliases or {}).items():
            store(self._rows[row_id], "aliases", others)
            lookup.update(dict.fromkeys(others, self._rows[row_id]))
        for row_id, note in (notes or {}).items():
            store(self._rows[row_id], "note", note)
        setattr(self, "__getitem__", lookup.__getitem__)  # noqa: B010
        self._index(keyed_by)

    @property
    def columns(self) -> Mapping[str, lazy.Column]:
        """Each column by its name, with its title, type and unit."""
        from .descriptions import columns_of

        return columns_of(self)

    def _index(self, keyed_by: str) -> None:
        """Tables that are looked up by a number index their key column here."""

    def __iter__(self) -> lazy.Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.title

    def __repr__(self) -> str:
        return f"<{self.key}: {len(self)} rows>"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._library, (self.key,)

    def records(self) -> list[dict[str, lazy.Any]]:
        """A dict of plain values for each row, as pandas takes them.

        A ref is its id, a fraction or a measure is a number, and UNKNOWN is NaN. Dice and
        ranges are text.
        """
        from .convert import plain

        names = ("id", *self._specs)
        return [{name: plain(getattr(row, name)) for name in names} for row in self._ordered]

    def find(self, name: str) -> R:
        """The row with this id, name or alias, in any case. Raises KeyError unless there is one."""
        found = self._rows_named(name)
        if len(found) > 1:
            ids = " or ".join(row.id for row in found)
            raise KeyError(f"{name!r} could be {ids} in {self.key}")
        if not found:
            raise KeyError(f"{self.key} has no row {name!r}")
        return found[0]

    def _rows_named(self, name: str) -> list[R]:
        if name in self._rows:
            return [self._rows[name]]
        if self._names is None:
            names: dict[str, list[R]] = {}
            for row in self._rows.values():
                # A number in the first column may have been typed as 7,500 or 010.
                number = (
                    str(row._cells[1]) if self._numbered and type(row._cells[1]) is int else row.id
                )
                for known in {fold(text) for text in (row.id, str(row), number, *row.aliases)}:
                    names.setdefault(known, []).append(row)
            self._names = names
        return self._names.get(fold(name), [])


class LookupTable(Table[R]):
    """A table whose rows each hold a span of numbers."""

    def _index(self, keyed_by: str) -> None:
        self._starts, self._owners = self._segments(keyed_by)

    def _segments(self, column: str) -> tuple[list[float], list[R | None]]:
        position, spec = list(self._specs).index(column) + 1, self._specs[column]
        rows = [row for row in self._rows.values() if row._cells[position] not in (None, UNKNOWN)]
        spans = [row._cells[position] for row in rows]
        if spec.get("threshold"):
            spans = threshold_spans(spans, spec.get("maximum"))
        return segments(zip(spans, rows, strict=True))

    def at(self, number: int) -> R:
        """The row that holds `number`. Raises LookupError where none does; it never clamps."""
        row = self._owners[bisect_right(self._starts, number)]
        if row is None:
            raise failure("no_row_for", table=self.key, number=number)
        return row


class RollTable(LookupTable[R]):
    """A table that dice are rolled on."""

    def _index(self, keyed_by: str) -> None:
        from .terms import Die, Pool, Sum

        self._rolls: dict[str, tuple[Dice, list[float], list[R | None]]] = {}
        self._short: Sequence[str] = self._script.get("short", ())
        self._apart: Sequence[str] = self._script.get("apart", ())
        has_dice = bool(keyed_by) and "dice" in self._specs[keyed_by]
        self._rolls[""] = self._make_roll(keyed_by if has_dice else next(iter(self._weights)))
        self.dice: Dice = self._rolls[""][0]
        self._starts, self._owners = self._rolls[""][1:]
        if keyed_by and not has_dice:
            super()._index(keyed_by)
        # Most tables are rolled with one plain die, which `roll` can throw itself.
        sides = self.dice.maximum
        plain = self.dice.tree == Sum(0, [Pool(Die(1, sides), 1)])
        self._sides = sides if plain and (has_dice or not keyed_by) and not self._apart else 0

    def _make_roll(self, column: str) -> tuple[Dice, list[float], list[R | None]]:
        from itertools import accumulate

        from .dice import Dice

        if column in self._weights:
            starts: list[float] = [*accumulate(self._weights[column], initial=1)]
            return Dice(f"d{starts[-1] - 1}"), starts, [None, *self._ordered, None]
        if "dice" not in self._specs.get(column, ()):
            raise KeyError(f"{self.key} has no column {column!r} of dice or weights")
        return Dice(self._specs[column]["dice"]), *self._segments(column)

    def _roll(self, column: str) -> tuple[Dice, list[float], list[R | None]]:
        if column not in self._rolls:
            self._rolls[column] = self._make_roll(column)
        return self._rolls[column]

    def _roll_for(self, cell: str, column: str = "") -> str:
        """The roll that gives a cell. A column that passes over its empty cells has its own."""
        return cell if cell in self._short else column

    def _combine(self, rows: Iterable[Row]) -> R:
        from .combined import combine

        row: R = combine(self, rows)
        return row

    def _row_for_roll(self, column: str, total: int) -> R:
        _, starts, owners = self._roll(column)
        row = owners[bisect_right(starts, total)]
        if row is None:
            raise failure("no_row_for", table=self.key, number=total)
        return row

    def _frequencies(self, column: str = "") -> dict[str, int]:
        """For each row's id, how many of the dice's throws give it."""
        dice, starts, owners = self._roll(column)
        frequencies = dict.fromkeys(self, 0)
        for total, count in dice.frequencies().items():
            if row := owners[bisect_right(starts, total)]:
                frequencies[row.id] += count
        return frequencies

    def roll(self, rng: lazy.Random | None = None, column: str = "") -> R:
        """Roll the table's dice, or those of another `column`, and give that row.

        With `roll: columns`, each cell of the row comes from its own roll.
        """
        if self._sides and rng and not column:
            return self.at(rng.randint(1, self._sides))
        if self._apart:
            rolls = (self._roll_for(cell, column) for cell in self._apart)
            return self._combine([self._row_for_roll(r, self._roll(r)[0].roll(rng)) for r in rolls])
        return self._row_for_roll(column, self._roll(column)[0].roll(rng))

    def chances(self, column: str = "") -> dict[str, lazy.Fraction]:
        """Each row's id with its exact chance of being rolled.

        With `roll: columns`, that is the chance of its cell in `column`, or else in the first.
        """
        from fractions import Fraction

        if self._apart and column in ("", *self._apart):
            column = self._roll_for(column or self._apart[0])
        throws = sum(self._roll(column)[0].frequencies().values())
        return {row: Fraction(count, throws) for row, count in self._frequencies(column).items()}

    def generate(self, rng: lazy.Random | None = None) -> lazy.Generated:
        """Roll, and fill in every hole. The result's `str()` is the finished text."""
        from .generated import Generated

        return Generated(self, rng)


def threshold_spans(thresholds: Sequence[int], maximum: int | None) -> list[Ends]:
    """Each threshold holds until the next, and the last until `maximum` or for ever."""
    highs = [*(following - 1 for following in thresholds[1:]), maximum]
    return list(zip(thresholds, highs, strict=False))


def segments(spans: Iterable[tuple[Ends, T]]) -> tuple[list[float], list[T | None]]:
    """Cut the number line so that `owners[bisect_right(starts, n)]` holds n. Early spans win."""
    edges = [
        (-_ENDLESS if low is None else low, _ENDLESS if high is None else high + 1, owner)
        for (low, high), owner in spans
    ]
    starts = sorted({edge for low, after, _ in edges for edge in (low, after)})
    owners: list[T | None] = [None] * (len(starts) + 1)
    for low, after, owner in reversed(edges):
        first, last = bisect_right(starts, low), bisect_right(starts, after)
        owners[first:last] = [owner] * (last - first)
    return starts, owners
