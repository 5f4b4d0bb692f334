"""What both runtimes are built from: declarations, tables and the words of errors."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from rulewright.runtime import messages

# A value as JSON holds it.
Stored: TypeAlias = "bool | int | float | str | list[Stored] | dict[str, Stored] | None"
# Which of the runtimes' converters makes a value of a stored cell or an argument.
Converter: TypeAlias = Literal[
    "text",
    "integer",
    "number",
    "boolean",
    "choice",
    "dice",
    "range",
    "ref",
    "table",
    "record",
    "measure",
    "result",
    "rule",
]
# How a form asks for a value.
Control: TypeAlias = Literal[
    "line", "lines", "whole", "checkbox", "menu", "picker", "span", "group"
]
# How a form stores what is typed: as it is; as true or false; trimmed, with a hyphen for a minus
# sign; or like that, but as a JSON number where it is a whole one.
Storage: TypeAlias = Literal["text", "boolean", "notation", "number"]
OperationKind: TypeAlias = Literal[
    "value", "choose", "roll", "cells", "replay", "call", "rule", "loop", "faces", "pick"
]
# What a loop keeps of its items. A number keeps so many of the lowest, sorted: the highest if it is
# negative, and all if it is 0.
Fold: TypeAlias = Literal["sum", "list", "unique"] | int


class Spec(TypedDict):
    """A column's or an input's declaration. It has its type's behaviour, and not its name."""

    convert: Converter
    control: Control
    stores: Storage
    # A row holds from its value until the next row's.
    threshold: NotRequired[bool]
    of: NotRequired[list[str]]
    to: NotRequired[str]
    game: NotRequired[str]
    # For a result: its formula's key, and the name of its class in Python.
    formula: NotRequired[str]
    className: NotRequired[str]
    # For a rule: the key of its compiled column.
    rule: NotRequired[str]
    dice: NotRequired[str]
    # By the identity of some dice, what the game means by them.
    means: NotRequired[dict[str, str]]
    fields: NotRequired["dict[str, Spec]"]
    # A record's words, with ("field", name, *styles), ("if", name) and ("end",) between them.
    template: NotRequired["list[PhrasePart]"]
    across: NotRequired[str]
    many: NotRequired[bool]
    optional: NotRequired[bool]
    unknown: NotRequired[bool]
    minimum: NotRequired[int | str]
    maximum: NotRequired[int | str]
    default: NotRequired[Stored]


# Words, or a hole: its kind ("dice", "table" or "rule"), its dice or key, and perhaps a column.
# A rule that reads its own row has "row" there. ("cell", column) is a text in that row.
PhrasePart: TypeAlias = str | tuple[str, ...]


class TableScript(TypedDict, total=False):
    """How a table's rows are put into words."""

    says: str
    template: list[PhrasePart]
    # By column and row id, the cells that do not read as they were typed.
    phrases: dict[str, dict[str, list[PhrasePart]]]
    # The columns that are rolled one by one, and those of them that pass over empty cells.
    apart: list[str]
    short: list[str]
    titles: dict[str, str]


class Rolling(TypedDict, total=False):
    weights: dict[str, tuple[int, ...]]
    script: TableScript


class RowData(TypedDict):
    id: str
    name: str
    cells: tuple[Stored, ...]
    aliases: NotRequired[tuple[str, ...]]
    note: NotRequired[str]


class TableData(Rolling):
    title: str
    columns: dict[str, Spec]
    keyedBy: str
    rows: list[RowData]


MESSAGES = messages.MESSAGES
