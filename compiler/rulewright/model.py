"""The checked, frozen rules that every emitter reads.

A table's key is `game/table`, and a formula's is `game/formula`. A cell's value is:

    text, choice          str                  ref       the row's id, in the table `column.to`
    markdown              Prose                table     that table's key
    integer, threshold    int                  record    {field name: value}
    number                int or Fraction      many      a tuple of values
    boolean               bool                 across    {row id: value}, for every row
    dice, range           Dice, Range          left out  None;  `unknown` is UNKNOWN
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple

from rulewright.expressions import Expression, Field, Type
from rulewright.runtime.dice import Dice
from rulewright.sheets import Sheet

Value = Any
Number = int | Fraction


class Target(NamedTuple):
    """Something that a link leads to or a ruling is about.

    `name` is the table's, formula's or chapter's. Within a table, `row` and `column` narrow it to
    a row, a column or (both) a cell, and `key` to one cell of a grid.
    """

    kind: Literal["game", "table", "formula", "chapter", "rulings", "sheet"]
    game: str
    name: str = ""
    row: str = ""
    column: str = ""
    key: str = ""

    @property
    def page(self) -> str:
        """The table's or formula's key."""
        return f"{self.game}/{self.name}"

    @classmethod
    def table(cls, table_key: str, row: str = "", column: str = "", key: str = "") -> Target:
        game, _, name = table_key.partition("/")
        return cls("table", game, name, row, column, key)


class Link(NamedTuple):
    """The `[[link]]` or `![[embed]]` at `source[start:end]`. Its label is plain text."""

    start: int
    end: int
    target: Target
    label: str
    embed: bool


class Prose(NamedTuple):
    """Markdown as typed, with its links resolved."""

    source: str
    links: tuple[Link, ...] = ()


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
    across: str = ""
    to: str = ""
    # A ref's next roll: the key of a roll table, and the name of its grid column.
    then: tuple[str, str] | None = None
    of: tuple[str, ...] = ()
    # For an input of type `result`: the key of the formula.
    result_of: str = ""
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


class Row(NamedTuple):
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
class Table:
    game: str
    name: str
    title: str
    # The file that it came from, relative to the project.
    source: str
    columns: Mapping[str, Column]
    rows: Mapping[str, Row]
    about: Prose | None = None
    group_by: str = ""
    charts: tuple[Chart, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"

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


@dataclass(frozen=True)
class Step:
    name: str
    title: str
    value: Expression
    # What later expressions call it in generated code; it differs where it hides an input.
    variable: str = ""
    about: Prose | None = None
    unit: str = ""
    show: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Requirement:
    """Checked once the first `after` steps are known. `message` is text around values to show."""

    that: Expression
    message: tuple[str | Expression, ...]
    after: int

    @property
    def readable_message(self) -> str:
        """The message with no values at hand: each is named, in brackets."""
        return "".join(p if isinstance(p, str) else f"[{p.readable}]" for p in self.message)


@dataclass(frozen=True)
class Example:
    """A worked example, with its inputs as cell values and its outcome as readable text."""

    title: str
    given: Mapping[str, Value]
    rolls: tuple[int, ...]
    outcome: str


@dataclass(frozen=True)
class Formula:
    game: str
    name: str
    title: str
    inputs: Mapping[str, Column]
    steps: tuple[Step, ...]
    # Without a result, the formula gives a record of its steps.
    result: Step | None
    requires: tuple[Requirement, ...]
    # The type of each input, and of what it gives.
    takes: tuple[Field, ...]
    returns: Type
    rolls: bool = False
    reads_unknown: bool = False
    helper: bool = False
    about: Prose | None = None
    examples: tuple[Example, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"


@dataclass(frozen=True)
class Ruling:
    id: str
    title: str
    about: tuple[Target, ...]
    printed: Prose | None
    ruling: Prose
    reason: Prose | None
    accept: tuple[str, ...] = ()


@dataclass(frozen=True)
class Page:
    """A Markdown file under docs/. One that lies directly in `docs/<game>/` is a chapter."""

    # Relative to docs/, as `game/combat.md`.
    path: str
    title: str
    text: Prose
    # The file with its comments, for the places of problems. It is never published.
    source: str


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    credit: str = ""
    about: Prose | None = None
    tables: Mapping[str, Table] = field(default_factory=dict)
    formulas: Mapping[str, Formula] = field(default_factory=dict)
    rulings: tuple[Ruling, ...] = ()
    chapters: Mapping[str, Page] = field(default_factory=dict)
    # The keys of the tables on the game master's screen.
    screen: tuple[str, ...] = ()
    sheets: Mapping[str, Sheet] = field(default_factory=dict)


@dataclass(frozen=True)
class Settings:
    """What tables/rulebook.yaml sets."""

    package: str = "rulebook"
    version: str = "1.0.0"
    paper: Literal["a4", "letter"] = "a4"


@dataclass(frozen=True)
class Rulebook:
    settings: Settings
    games: Mapping[str, Game]
    # Every Markdown file under docs/ by its path there, chapters included.
    pages: Mapping[str, Page]
    # The other files under docs/ that are published, such as pictures.
    attachments: tuple[str, ...] = ()

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        """Every game's tables, by key."""
        return {t.key: t for game in self.games.values() for t in game.tables.values()}

    @cached_property
    def formulas(self) -> Mapping[str, Formula]:
        """Every game's formulas, by key."""
        return {f.key: f for game in self.games.values() for f in game.formulas.values()}

    def row_name(self, table_key: str, row_id: str) -> str:
        return self.tables[table_key].rows[row_id].name

    def table_title(self, table_key: str) -> str:
        return self.tables[table_key].title


def nested(column: Column) -> Iterator[Column]:
    """A column and, at any depth, its fields."""
    yield column
    for inner in column.fields:
        yield from nested(inner)
