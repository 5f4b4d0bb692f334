"""What the Python and npm packages know of a game beyond its rules, in each language."""

from typing import NotRequired, TypedDict

from rulewright.payloads.runtime import Stored
from rulewright.payloads.search import Span
from rulewright.runtime import messages

PACKAGE_MESSAGES = messages.PACKAGE_MESSAGES


class ColumnDescription(TypedDict):
    """A column, a field, an input or a step. What is not set is left out."""

    # As an attribute; `exported` is there if the JSON export spells it otherwise.
    name: str
    exported: NotRequired[str]
    title: str
    type: str
    about: NotRequired[str]
    unit: NotRequired[str]
    optional: NotRequired[bool]
    unknown: NotRequired[bool]
    many: NotRequired[bool]
    choices: NotRequired[tuple[str, ...]]
    to: NotRequired[str]
    across: NotRequired[str]
    minimum: NotRequired[Stored]
    maximum: NotRequired[Stored]
    default: NotRequired[Stored]
    pattern: NotRequired[str]
    formula: NotRequired[str]
    fields: NotRequired["list[ColumnDescription]"]
    sees: NotRequired["list[ColumnDescription]"]
    gives: NotRequired["ColumnDescription"]


class TableDescription(TypedDict):
    name: str
    title: str
    about: str
    named_by: str
    columns: list[ColumnDescription]


class FormulaDescription(TypedDict):
    name: str
    title: str
    about: str
    rolls: bool
    helper: bool
    inputs: list[ColumnDescription]
    steps: list[ColumnDescription]
    result: ColumnDescription | None


class GameDescription(TypedDict):
    name: str
    title: str
    about: str
    credit: str
    licence: str
    version: str
    tables: list[str]
    formulas: list[str]


class ColumnText(TypedDict):
    """Each row's cell as it reads, with what a changed cell needs to read alike."""

    label: str
    unit: str
    show: list[str]
    plain: list[str]
    # By the row's position, those that are more than the plain text with escapes.
    markdown: dict[int, str]


class TableText(TypedDict):
    """The last three have the columns in each part of a row's text."""

    ids: list[str]
    names: list[str]
    columns: dict[str, ColumnText]
    # Whether a box that is not ticked is left out.
    is_entry: bool
    # With the words before each.
    subtitle: list[tuple[str, str]]
    lines: list[list[str]]
    # With the title above each.
    sections: list[tuple[str, str]]


class SearchedRow(TypedDict):
    id: str
    name: str
    text: str
    aliases: NotRequired[tuple[str, ...]]
    span: NotRequired[Span]


class SearchedTable(TypedDict):
    key: str
    title: str
    rows: list[SearchedRow]
    # In a supplement: the ids of its other rows, by the key of the table that lists them.
    inherits: NotRequired[dict[str, list[str]]]
