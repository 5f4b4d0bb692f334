"""What the editor of `rulewright serve --edit` and its server tell each other.

A cell is sent as its control holds it: see `edit/values.py`.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from rulewright.payloads.sheets import Control, PickerOption

# Stands for a cell that is `unknown`, as the only key of a mapping.
UNKNOWN_KEY = "$unknown"
TOKEN_HEADER = "X-Rulewright-Token"

Cells: TypeAlias = dict[str, object]


class PageView(TypedDict):
    """What can be edited at an address of the site."""

    # The name and title of each game that can be added to, the page's own first.
    games: list[tuple[str, str]]
    # The key of the page's table in each game that shows it here, with that game's title.
    tables: list[tuple[str, str]]
    # The file of its written text, within docs/.
    page: str
    # Why nothing here can be edited, if that is so.
    refusal: str


class RowView(TypedDict):
    id: str
    name: str
    cells: Cells
    # Whether it is a base's row, whose place a supplement cannot change.
    inherited: bool


class TableView(TypedDict):
    key: str
    title: str
    # The column that names the rows, and whether that holds a name and not a roll or a ref.
    naming: str
    named: bool
    controls: list[Control]
    # Those of the columns that are pasted, in their order.
    titles: list[str]
    # The title and the rule of each computed column, by name.
    computed: dict[str, tuple[str, str]]
    # The table that each grid is across, by the grid's name.
    grids: dict[str, str]
    picks: list[tuple[str, list[PickerOption]]]
    rows: list[RowView]


class RowEdit(TypedDict):
    """A new row has no `was`, and a key that starts with +. One that goes has no cells."""

    row: str
    name: str
    was: Cells | None
    cells: Cells | None
    # The row that a new one is a copy of.
    copies: NotRequired[str]


class TableEdit(TypedDict):
    table: str
    rows: list[RowEdit]
    # In turn, a row and the one that it is put after. An empty key stands for the top.
    moves: list[tuple[str, str]]


class PageEdit(TypedDict):
    page: str
    was: str
    text: str


class ExampleUpdate(TypedDict):
    """What it takes for a formula's worked example to hold again."""

    name: str
    # What changes in it, or why it has to go.
    words: str
    removed: bool


class Draft(TypedDict):
    """Changes that are checked and saved together."""

    tables: list[TableEdit]
    pages: list[PageEdit]
    # Those that the author has been shown, and has agreed to.
    examples: NotRequired[list[ExampleUpdate]]


class NewColumn(TypedDict):
    title: str
    type: str
    # A choice's values, one on each line.
    choices: str
    optional: bool


class NewPart(TypedDict):
    kind: Literal["table", "chapter"]
    game: str
    title: str
    dice: str
    columns: list[NewColumn]


class ColumnShape(TypedDict):
    title: str
    # One on each line. None if it has none of its own.
    choices: str | None
    # Those of a roll table's ranges. None in any other column.
    dice: str | None
    # Whether a cell may be empty. None where that is not a choice to make.
    optional: bool | None
    removable: bool


class Shape(TypedDict):
    title: str
    about: str
    columns: dict[str, ColumnShape]


class ShapeEdit(TypedDict):
    table: str
    was: Shape
    now: Shape
    added: list[NewColumn]
    # The unsaved changes, which are saved with it: larger dice are right only with further rows.
    draft: Draft


class Paste(TypedDict):
    table: str
    # As a spreadsheet puts it on the clipboard.
    text: str


class PastedRow(TypedDict):
    # The id of the row that it changes. Empty for a new one.
    row: str
    cells: Cells


class Mistake(TypedDict):
    message: str
    hint: str
    # In words, and then as far as it is known: a table's key, a row and a control's path, or a
    # page and an offset in its text.
    place: str
    table: NotRequired[str]
    row: NotRequired[str]
    path: NotRequired[list[str | int]]
    page: NotRequired[str]
    offset: NotRequired[int]
    # Whether it only says that something has not been filled in.
    blank: NotRequired[bool]
    # For what was changed elsewhere too: the row as it is now, or None if it is gone.
    theirs: NotRequired[Cells | None]
    # The same for a page: its text now, and one that has both versions.
    texts: NotRequired[tuple[str, str]]
    # With these in the draft, it can be saved.
    examples: NotRequired[list[ExampleUpdate]]


class History(TypedDict):
    """What the next undo and redo would do. Empty if there is none."""

    undo: str
    redo: str


class Outcome(TypedDict):
    """Without mistakes, `followed` has a line for each thing that changes."""

    mistakes: list[Mistake]
    followed: list[str]
    warnings: list[str]
    files: list[str]
    # The HTML of each edited page.
    previews: NotRequired[dict[str, str]]
    # The address of a page that has been started.
    address: NotRequired[str]
    # Where to go from a table, by its key, or a written page, whose address is no longer the same.
    moved: dict[str, str]
