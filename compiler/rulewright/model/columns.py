"""A column's declaration, and what every column type can be asked.

A cell's value is:

    text, choice, rule    str                  ref       the row's id, in the table `column.to`
    markdown, phrase      Prose                table     that table's key
    integer, threshold    int                  record    {field name: value}
    number                int or Fraction      many      a tuple of values
    boolean               bool                 across    {row id: value}, for every row
    dice, range           Dice, Range          left out  None;  `unknown` is UNKNOWN
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from rulewright.i18n import N_
from rulewright.model.expressions import Expression, Kind, Node, Type
from rulewright.model.keys import NO_KEY, Key, Target
from rulewright.model.prose import Hole, Part, Prose
from rulewright.model.runs import Reference, TextRun, Words
from rulewright.payloads.runtime import Control, Converter, Storage
from rulewright.runtime.dice import Dice

Value = Any
Number = int | Fraction
Schema = dict[str, Any]
# What YAML's own loaders, and so editors, may make of a cell such as `010` or `true`.
ANY_SCALAR = ["string", "number", "boolean"]


class Titles(Protocol):
    """What showing a cell needs to know of other tables."""

    def row_name(self, table_key: Key, row_id: str) -> str: ...
    def table_title(self, table_key: Key) -> str: ...


class Names(Protocol):
    """What reading a cell needs to know of the project. Each raises BadValueError."""

    def row_id(self, table_key: Key, entered: str) -> str: ...
    def roll_table(self, game: str, entered: str) -> Key: ...
    def suggest(self, entered: str, valid: Iterable[str]) -> str: ...
    def prose(self, game: str, source: str) -> Prose: ...
    def folder_of(self, game: str, pictures: Sequence[str]) -> str: ...
    def picture(self, folder: str, entered: str) -> None: ...
    def dice(self, game: str, entered: str) -> Dice: ...
    def hole(self, game: str, entered: str) -> Hole: ...


class OwnOption(NamedTuple):
    """An option of one type alone. `read` gives plain data, or raises BadValueError."""

    read: Callable[[Any], object]
    # Whether the generated package and the browser need it.
    at_run_time: bool = True


class ColumnType:
    """The traits and behaviour of plain text. The types in columns/types/ say how they differ.

    Code outside that file asks these, and never a type's name. Each method takes one value: a cell,
    or an item of a list.
    """

    name = "text"
    # What a reader is told to give.
    noun = N_("text")
    # Its type in formulas and in Python.
    kind: Kind = "text"
    # The shared options that it accepts, its own options, and the option that it requires.
    options: tuple[str, ...] = ()
    own_options: Mapping[str, OwnOption] = MappingProxyType({})
    needs = ""
    json_type = "string"
    # Its spec, for the runtimes and forms: what reads `stored` back, how a form asks for it, and
    # how the form stores what is typed.
    converter: Converter = "text"
    control: Control = "line"
    stores: Storage = "text"
    # Any words are a value, even a lone dash; with `marked_up`, the value is Prose.
    free_text = False
    marked_up = False
    # It sorts by a number; with `is_number` it is one, and with `whole` an integer.
    numeric = False
    is_number = False
    whole = False
    # Its value is Dice.
    rolls = False
    # It has few values, which readers filter by.
    discrete = False
    # It leads to a row or a table; with `next_roll`, to a table that is rolled on next.
    links = False
    next_roll = False
    # `at` can look a row up by it; with `rising`, a row holds until the next one's value.
    spans = False
    rising = False
    # Its value is the path of a picture.
    picture = False
    # It gives its row's odds, or is a text with holes. Either is one whole column of a table.
    weighs = False
    has_holes = False
    # Only an author can type one, so it is neither an input nor computed.
    typed_only = False
    # The order of a list of these says nothing.
    unordered = False
    # A row named by such a cell keeps the author's spelling as its name.
    names_as_entered = False

    def parse(self, text: str, column: Column, names: Names) -> Value:
        return text

    def show(self, value: Value, column: Column, titles: Titles) -> str:
        return column.label(str(value))

    def run(self, value: Value, column: Column, titles: Titles) -> TextRun:
        """How every output shows it."""
        text, target = self.show(value, column, titles), self.target(value, column)
        return Reference(text, target) if target else Words(text)

    def target(self, value: Value, column: Column) -> Target | None:
        return None

    def sort_key(self, value: Value) -> Number:
        """For a `numeric` type."""
        raise NotImplementedError(self.name)

    def entered(self, value: Value, column: Column) -> str:
        """As an author would write it, so that `parse` gives the value back."""
        return str(value)

    def stored(self, value: Value) -> object:
        """As JSON and the generated package hold it; the runtime's `convert` reads it back."""
        return value

    def from_runtime(self, value: Any, column: Column, names: Names) -> Value:
        """A computed cell, from the value that its formula gave."""
        return value

    def formula_type(self, column: Column) -> Type:
        return Type(self.kind, key=column.to, choices=column.of)

    def instance(self, value: Value) -> Any:
        """As the strict schema sees it."""
        return self.stored(value)

    def strict_schema(self, column: Column) -> Schema:
        bounds = {"minimum": column.minimum, "maximum": column.maximum}
        return {"type": self.json_type} | {k: v for k, v in bounds.items() if v is not None}

    def export_schema(self, column: Column) -> Schema:
        """What the `json` export holds."""
        return self.strict_schema(column)

    def editor_schema(self, column: Column) -> Schema:
        return {"type": ANY_SCALAR}

    def __repr__(self) -> str:
        return f"<{self.name}>"


@dataclass(frozen=True)
class Column:
    """A table's column, a record's field or a formula's input."""

    name: str
    type: ColumnType
    title: str
    game: str
    about: Prose | None = None
    unit: str = ""
    # The unit after 1, if the author gives it.
    singular: str = ""
    # Where not every column fits, those with one stay, from 1 on.
    priority: int = 0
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
    # For a column of dice: pairs of a notation and what its game means by that.
    means: tuple[tuple[Dice, Dice], ...] = ()
    fields: tuple[Column, ...] = ()
    # How a record reads: words, with ("field", name), ("if", name) and ("end",) between them.
    template: tuple[Part, ...] = ()
    minimum: Number | None = None
    maximum: Number | None = None
    # The values of the options that its type declares itself, by name.
    own: Mapping[str, object] = field(default_factory=lambda: MappingProxyType({}))
    # How numbers are written: any of "signed", "grouped", "fraction", "decimal" and "percent".
    show: frozenset[str] = frozenset()
    computed: bool = False
    formula: Expression | None = None
    rule: RuleDeclaration | None = None
    # In a further language, by a text as it was typed: the text that takes its place, or, where
    # the value must stay as it is, what readers see for it.
    translations: Mapping[str, str] = field(default_factory=lambda: MappingProxyType({}))
    labels: Mapping[str, str] = field(default_factory=lambda: MappingProxyType({}))

    secret: bool = False

    def __repr__(self) -> str:
        """The same in every process, which a set's is not."""
        return f"Column({vars(self) | {'show': sorted(self.show)}})"

    def label(self, value: str) -> str:
        return self.labels.get(value, value)

    @property
    def single(self) -> bool:
        """Whether each cell is one typed value: no list, grid, record or formula."""
        return not (self.many or self.across or self.fields or self.computed)

    @property
    def is_plain_text(self) -> bool:
        """Whether every cell is sure to be one text."""
        plain = self.type.free_text and not self.type.marked_up
        return plain and self.single and not (self.optional or self.unknown)


class CheckedRule(NamedTuple):
    """One distinct expression of a rule column."""

    expression: Expression
    # What runs: the expression, with any conversion of its result to what the column gives.
    tree: Node
    # How readers see it.
    run: TextRun
    rolls: bool
    reads_unknown: bool


@dataclass(frozen=True, eq=False)
class RuleDeclaration:
    """What the cells of a `rule` column or field give and see. Each cell is its source."""

    gives: Column
    sees: tuple[Column, ...]
    table: Key = NO_KEY
    # The Python names of the column and of the fields down to it, with dots between.
    path: str = ""
    # By source. Empty until all of a project's rules have been checked.
    cells: Mapping[str, CheckedRule] = field(default_factory=lambda: MappingProxyType({}))

    @property
    def key(self) -> Key:
        return Key(f"{self.table}#{self.path}")


def nested(column: Column) -> Iterator[Column]:
    """A column and, at any depth, its fields."""
    yield column
    for inner in column.fields:
        yield from nested(inner)
