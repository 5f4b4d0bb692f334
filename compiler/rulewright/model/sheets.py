"""The model of a game's sheets: layouts that serve as a form on the site and as a page in print."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from rulewright.model.keys import NO_KEY, Key
from rulewright.model.prose import Prose

# A section's width, in sixths of the page.
WIDTHS = {"third": 2, "half": 3, "two-thirds": 4, "full": 6}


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
    columns: tuple[SheetField, ...] = ()
    lines: int = 0
    numbered: bool = False
    # What the first lines say while there is nothing to show.
    blank: tuple[str, ...] = ()


@dataclass(frozen=True)
class Roll:
    """A button that runs another formula and writes what comes out into the sheet's inputs."""

    title: str
    formula: str
    # Where each input of that formula comes from, by its Python name.
    given: Mapping[str, SheetField]
    # For each input of the sheet that is filled, the step that fills it; "" is the result.
    fills: Mapping[str, str]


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
    roll: Roll | None = None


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

    def entries(self) -> Iterator[SheetField]:
        return (entry for section in self.sections for entry in section.entries)
