"""Tables, with their columns and rows.

A cell's value is:

    text, choice          str                  ref       the row's id, in the table `column.to`
    markdown              Prose                table     that table's key
    integer, threshold    int                  record    {field name: value}
    number                int or Fraction      many      a tuple of values
    boolean               bool                 across    {row id: value}, for every row
    dice, range           Dice, Range          left out  None;  `unknown` is UNKNOWN
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple

from rulewright.model.expressions import Expression
from rulewright.model.keys import NO_KEY, Key
from rulewright.model.prose import Prose
from rulewright.runtime.dice import Dice

Value = Any
Number = int | Fraction


@dataclass(frozen=True)
class Column:
    """A table's column, a record's field or a formula's input."""

    name: str
    type: str
    title: str
    game: str
    about: Prose | None = None
    unit: str = ""
    optional: bool = False
    unknown: bool = False
    many: bool = False
    default: Value = None
    across: Key = NO_KEY
    to: Key = NO_KEY
    # A ref's next roll: the key of a roll table, and the name of its grid column.
    then: tuple[Key, str] | None = None
    of: tuple[str, ...] = ()
    # For an input of type `result`: the key of the formula.
    result_of: Key = NO_KEY
    dice: Dice | None = None
    fields: tuple[Column, ...] = ()
    # How a record reads: text and the names of fields by turns, starting and ending with text.
    template: tuple[str, ...] = ()
    minimum: Number | None = None
    maximum: Number | None = None
    pattern: str = ""
    # How numbers are written: any of "signed", "grouped", "fraction", "decimal" and "percent".
    show: frozenset[str] = frozenset()
    computed: bool = False
    formula: Expression | None = None

    @property
    def single(self) -> bool:
        """Whether each cell is one typed value: no list, grid, record or formula."""
        return not (self.many or self.across or self.fields or self.computed)

    @property
    def is_plain_text(self) -> bool:
        """Whether every cell is sure to be one text."""
        return self.type == "text" and self.single and not (self.optional or self.unknown)


class TableRow(NamedTuple):
    id: str
    name: str
    cells: Mapping[str, Value]
    aliases: tuple[str, ...] = ()
    note: Prose | None = None


@dataclass(frozen=True)
class Chart:
    """A picture of `column`. A line runs along `by`, or along the rows; `rows` picks some."""

    type: Literal["distribution", "line", "bars", "heatmap"]
    title: str
    column: str
    by: str = ""
    rows: tuple[str, ...] = ()


@dataclass(frozen=True)
class GameTable:
    game: str
    name: str
    title: str
    # The file that it came from, relative to the project.
    source: str
    columns: Mapping[str, Column]
    rows: Mapping[str, TableRow]
    about: Prose | None = None
    group_by: str = ""
    charts: tuple[Chart, ...] = ()

    @property
    def key(self) -> Key:
        return Key.of(self.game, self.name)

    @cached_property
    def name_column(self) -> Column:
        """The column that rows are known by."""
        return name_column(self.columns)

    @cached_property
    def key_column(self) -> Column | None:
        """The column that `at(number)` reads."""
        return key_column(self.columns)

    @property
    def dice(self) -> Dice | None:
        """What is rolled on this table, if it is a roll table."""
        return self.key_column.dice if self.key_column else None


def name_column(columns: Mapping[str, Column]) -> Column:
    """The column called `name` if every row must fill it, or else the first column."""
    named = own_name_column(columns)
    always = named and not (named.optional or named.unknown)
    return named if named and always else next(iter(columns.values()))


def own_name_column(columns: Mapping[str, Column]) -> Column | None:
    """The column called `name`, in any case, if it holds single values."""
    alike = (column for name, column in columns.items() if name.lower() == "name")
    found = columns.get("name") or next(alike, None)
    return found if found and found.single else None


def key_column(columns: Mapping[str, Column]) -> Column | None:
    """The first range with dice, or else the first threshold, or else the first range."""
    spans = [c for c in columns.values() if c.type in ("range", "threshold") and c.single]
    return min(spans, key=lambda c: (c.dice is None, c.type == "range"), default=None)


def nested(column: Column) -> Iterator[Column]:
    """A column and, at any depth, its fields."""
    yield column
    for inner in column.fields:
        yield from nested(inner)
