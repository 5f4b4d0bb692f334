"""The model of a game's sheets: layouts that serve as a form on the site and as a page in print."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from rulewright.model.blanks import BlankSheet
from rulewright.model.keys import NO_KEY, Key
from rulewright.model.prose import Prose

# A section's width, in sixths of the page.
WIDTHS = {"third": 2, "half": 3, "two-thirds": 4, "full": 6}
TrackerStyle = Literal["number", "boxes", "dots", "clock"]
# How many marks each style can show.
MOST_MARKS = {"boxes": 100, "dots": 20, "clock": 24}


@dataclass(frozen=True)
class SheetField:
    """One field of a sheet, or one column of a field that is a table."""

    kind: Literal["input", "step", "write"]
    # An input's name, the id of a write-in field, or the dotted Python names that lead to a value.
    name: str
    title: str
    unit: str = ""
    show: frozenset[str] = frozenset()
    about: Prose | None = None
    # Whether it holds a list, a record or a grid, and so takes its section's whole width.
    wide: bool = False
    # The unit after 1, if the author gives it.
    singular: str = ""
    columns: tuple[SheetField, ...] = ()
    lines: int = 0
    numbered: bool = False
    # What the first lines say while there is nothing to show.
    blank: tuple[str, ...] = ()
    tracker: Tracker | None = None
    # For an input that is a list: all that is offered is shown, each with a box.
    ticks: bool = False
    # The buttons on a tracker, or on each line of a list or each cell of a grid.
    actions: tuple[Action, ...] = ()

    @property
    def is_notes(self) -> bool:
        """Whether it is one piece of free text that runs over several lines."""
        return self.kind == "write" and self.wide and not (self.columns or self.numbered)


@dataclass(frozen=True)
class Tracker:
    """Tracks its field's input; or, if that is a list or a grid, each of its lines."""

    # Its greatest value, if it has one. A value of the sheet that is a list or a grid has one for
    # each line.
    maximum: Place | int | None
    style: TrackerStyle = "number"
    # The Python names that lead to the number within a record.
    path: tuple[str, ...] = ()
    per_line: bool = False
    # False if another field of the sheet edits the input, so that this shows the trackers alone.
    edits: bool = True


@dataclass(frozen=True)
class Place:
    """A value that an action reads, or an input that it replaces."""

    # In a grid, `line` is a cell and `across` is the row that it stands for.
    owner: Literal["sheet", "line", "across", "target", "action"]
    # None for the name of a sheet, or for a whole line or row.
    field: SheetField | None

    def __str__(self) -> str:
        return f"{self.owner}.{self.field.name}" if self.field else self.owner


@dataclass(frozen=True)
class Condition:
    """That a value is true, not zero and not empty; or, without `holds`, that it is not."""

    place: Place
    holds: bool = True

    def __str__(self) -> str:
        return f"{'' if self.holds else 'not '}{self.place}"


@dataclass(frozen=True)
class Sentence:
    parts: tuple[str | Place, ...]
    when: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class Action:
    """A button that runs a formula once, and writes what comes out into inputs."""

    title: str
    formula: Key
    # Where each input of that formula comes from, by its Python name.
    given: Mapping[str, Place]
    # Each input that is replaced, with the step that replaces it.
    sets: tuple[tuple[Place, Place], ...]
    # The inputs that the player is asked for, and the steps that are shown meanwhile.
    asks: tuple[SheetField, ...] = ()
    shows: tuple[SheetField, ...] = ()
    # The names of the sheets that it can be aimed at.
    targets: tuple[str, ...] = ()
    when: tuple[Condition, ...] = ()
    says: tuple[Sentence, ...] = ()
    # The Python name of the input whose line or cell its button is on, if it is on an input's.
    lines_of: str = ""
    # Whether ending the round of a fight runs it.
    each_round: bool = False

    @property
    def has_question(self) -> bool:
        """Whether a dialog comes first. Otherwise it runs at one press."""
        return bool(self.asks or self.shows or self.targets)


@dataclass(frozen=True)
class Section:
    title: str
    entries: tuple[SheetField, ...]
    about: Prose | None = None
    width: int = WIDTHS["full"]
    # "screen" or "print", for a section that is not on both.
    only: str = ""
    folded: bool = False
    # The path of the step that must hold for it to show.
    when: str = ""
    actions: tuple[Action, ...] = ()
    view: str = "build"


@dataclass(frozen=True)
class Sheet:
    game: str
    name: str
    title: str
    sections: tuple[Section, ...]
    formula: Key = NO_KEY
    about: Prose | None = None
    totals: tuple[SheetField, ...] = ()
    printed: bool = True
    # Whether it is kept on the player's device, and the field that it is listed under.
    kept: bool = False
    named_by: SheetField | None = None
    # By a table's key, the input that a button on each of its entries fills in a new sheet.
    starts_from: tuple[tuple[Key, str], ...] = ()
    # The input for each of whose rows there is a blank PDF.
    variants: str = ""
    # In a fight the highest goes first, and it is out while any of the conditions holds.
    initiative: SheetField | None = None
    out: tuple[Condition, ...] = ()
    # The blank for any row, and then one for each variant.
    blanks: tuple[BlankSheet, ...] = (BlankSheet(),)
    secret: bool = False

    def entries(self) -> Iterator[SheetField]:
        return (entry for section in self.sections for entry in section.entries)

    def actions(self) -> Iterator[Action]:
        for section in self.sections:
            yield from section.actions
            yield from (action for entry in section.entries for action in entry.actions)

    @property
    def playable(self) -> bool:
        """Whether it has a view for playing beside the one for building."""
        return any(section.view != "build" for section in self.sections)
