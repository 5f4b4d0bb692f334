"""What a table's HTML tells the scripts, in data attributes."""

from typing import TypeAlias, TypedDict

# The dice of a roll, and its title if the table has several.
RollButton: TypeAlias = tuple[str, str]
# The identity of dice that a game writes in its own way, and what they mean, if they are dice.
Spelling: TypeAlias = tuple[str, str | None]


class NextRoll(TypedDict):
    """A table that a row leads to. The row's `data-next` lists them."""

    href: str
    # The one column that counts, if the table is a grid.
    column: str


class SpanData(TypedDict, total=False):
    """The attributes of a row that a number leads to. An open end has none.

    For each roll but the table's first, the names end in the roll's index.
    """

    low: str
    high: str
    # The row's index as it was written.
    place: str


class TableData(TypedDict, total=False):
    """The attributes of the figure. An empty one is a flag."""

    title: str
    href: str
    paged: str
    dice: str
    # A list of `RollButton` as JSON.
    buttons: str
    # The game's module, and the table's key in it.
    generator: str
    key: str


class SharedRows(TypedDict):
    """Where the rows are that a supplement's page leaves to its base's, and how they differ."""

    href: str
    # The supplement, whose sheets the rows' buttons start.
    game: str
    # By name, the pages beside that one which are not the supplement's own, each with its link.
    moved: dict[str, str]
    # The places of the cells that each row gains, which are in the note's <template>.
    places: list[int]


class ColumnData(TypedDict, total=False):
    """The attributes of a column's heading. An empty one is a flag."""

    name: str
    kind: str
    rank: str
    # A list of a choice's values as JSON.
    order: str
    grid: str
    derived: str
    rolled: str
    # The column that the rows' spans are of.
    key: str
