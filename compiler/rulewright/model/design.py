"""How a project looks, on its site and in print. All lengths are in points."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from rulewright.i18n import N_
from rulewright.model.keys import Key

RED = "#8a2b1e"
_FRONT, _BACK = ("cover", "copyright", "contents"), ("formulas", "rulings", "index", "sheets")


class Size(NamedTuple):
    """Of a page or a card. The title of one without a name is as in `6 × 9 in`."""

    title: str
    width: float
    height: float


PAPER_SIZES = {
    "a4": Size("A4", 595.28, 841.89),
    # Translators: the US paper size.
    "letter": Size(N_("Letter"), 612, 792),
    "a5": Size("A5", 419.53, 595.28),
    "half-letter": Size(N_("Half-letter"), 396, 612),
}
CARD_SIZES = {
    size.title: size
    for size in (
        Size("poker", 180, 252),
        Size("bridge", 162, 252),
        Size("tarot", 198, 342),
        Size("mini", 126, 180),
        Size("square", 180, 180),
        Size("index", 216, 360),
    )
}


class Look(NamedTuple):
    """What the site and the books share. Whatever is empty is left as it is built in."""

    # As `#rrggbb`.
    colour: str = ""
    # Font families.
    text_font: str = ""
    heading_font: str = ""
    # The picture's path from docs/, as in a link.
    logo: str = ""


class IndexChoices(NamedTuple):
    """What `print.index` adds to the index, and leaves out of it."""

    add: tuple[str, ...] = ()
    omit: tuple[str, ...] = ()
    # By a table's key, whether its rows are listed.
    tables: Mapping[Key, bool] = MappingProxyType({})


@dataclass(frozen=True)
class Design:
    """What `print` sets in game.yaml, with the project's look for what it does not."""

    # The pictures' paths from docs/<game>/, as in a link.
    cover: str = ""
    back_cover: str = ""
    # Whether the title is set on the cover. A finished cover has it in its picture.
    cover_title: bool = True
    text_font: str = ""
    heading_font: str = ""
    colour: str = RED
    parts: frozenset[str] = frozenset((*_FRONT, "chapters", "tables", *_BACK))
    # None if no file for a shop is wanted.
    bleed: float | None = None
    index: IndexChoices = field(default_factory=IndexChoices)


class Deck(NamedTuple):
    """How one table's cards look."""

    size: Size
    back: str
    bleed: float | None
