"""What the scripts need to start sheets from entries, and to run a fight."""

from typing import TypedDict

from rulewright.payloads.sheets import ValueView


class SheetKind(TypedDict):
    """Enough to start a kept sheet, on a page that has not loaded its game."""

    game: str
    sheet: str
    namedBy: list[str]
    # Only a sheet with a playing view has a seat in the fight.
    playable: bool


class EntryStart(SheetKind):
    """The `data-start` of an entry's button."""

    name: str
    input: str
    row: str


class Source(TypedDict):
    """A table whose rows start a sheet, and the input that takes the row."""

    table: str
    title: str
    input: str


class FighterView(SheetKind):
    """A kept sheet's part in a fight. It is in the game's module."""

    title: str
    sources: list[Source]
    initiative: ValueView | None
    # It is out while any of these values is set, or with false is not.
    out: list[tuple[ValueView, bool]]
    # Indexes among the sheet's actions.
    eachRound: list[int]
