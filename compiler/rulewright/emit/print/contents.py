"""The contents and the index, from the names that a volume's body lists as it is set."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple
from unicodedata import combining, normalize

from rulewright.emit.print import flow
from rulewright.emit.print.flow import Room, text_pieces
from rulewright.emit.print.markdown import blocks, paragraph
from rulewright.emit.print.measure import extent
from rulewright.emit.print.pages import Chapter
from rulewright.emit.print.papers import Paper
from rulewright.emit.print.pieces import Piece, Unit
from rulewright.emit.print.text import (
    GLUE,
    Places,
    Run,
    Text,
    formatted,
    joined,
    label,
    page_of,
    styled,
    web_address,
)
from rulewright.i18n import gettext
from rulewright.model.keys import Target
from rulewright.model.runs import DOES_NOT_APPLY, NOT_KNOWN
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import slug
from rulewright.views.credit import address_after, credit_parts
from rulewright.views.entries import has_entries

# With more lines than this, what is under each chapter runs on in a paragraph.
_MOST_LINES = 96
# So few lines stand in one column.
_ONE_COLUMN = 28
# In such long contents, a chapter of more sections is a catalogue, which is left to the index.
_MOST_SECTIONS = 20
# A heading that this many chapters share, such as "Example", tells a reader nothing.
_COMMON = 4
# In characters: a longer first cell is a sentence and no name, and a title is cut short.
_LONGEST_NAME, _LONGEST_TITLE = 48, 120
# That the index gives for one name.
MOST_PAGES = 12
_INDEX_SIZE = 8.5


class Line(NamedTuple):
    """Level 1 is a chapter, 2 a section and 3 a table."""

    level: int
    title: str
    place: str
    in_appendix: bool


class Listing:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.names: list[tuple[str, str]] = []
        self.in_appendix = False

    def add(self, level: int, title: str, place: str, *, indexed: bool = False) -> None:
        """At level 0 it is not in the contents."""
        title = title if len(title) <= _LONGEST_TITLE else f"{title[:_LONGEST_TITLE]}…"
        if level:
            self.lines.append(Line(level, title, place, self.in_appendix))
        if indexed:
            self.names.append((title, place))

    def add_rows(self, table: GameTable, rows: Iterable[TableRow], *, entries: bool) -> None:
        """Rows that describe something named. A list of results to roll on has none."""
        lists = table.rolled_apart or (table.rolls and len(table.columns) <= 2)
        if entries or (table.name_column.type.free_text and not lists):
            for row in rows:
                others = (alias for alias in row.aliases if alias != slug(alias))
                place = label(Target.table(table.key, row.id))
                self.names += ((name, place) for name in (row.name, *others))

    def telling(self) -> list[Line]:
        """Without headings that many chapters share, questions, or a table under its own name."""
        pairs = zip([None, *self.lines], self.lines, strict=False)
        lines = [
            b for a, b in pairs if not (a and b.level == 3 and a.title.lower() == b.title.lower())
        ]
        counts = Counter(line.title for line in lines if line.level > 1)
        return [
            line
            for line in lines
            if line.level == 1
            or line.in_appendix
            or (counts[line.title] < _COMMON and "?" not in line.title)
        ]


def contents(listing: Listing, places: Places, room: Room, volume: str) -> Chapter:
    """The title page: the game's name, credit and description, then the contents."""
    game, across = places.game, room._replace(column=room.across)
    places.source = game.source
    title = flow.heading([game.title], 1, across, over=volume, listed=False)
    runs = [
        styled(text, italic=True, url=url)
        for words, to in credit_parts(game.credit)
        for text, url in ((words, web_address(to)), (address_after(words, to), ""))
        if text
    ]
    credit = [paragraph(runs)] if runs else []
    about = [block | {"centred": True} for block in (*credit, *blocks(game.about, places))]
    units = [Unit(title), *flow.units(about, across)]
    units.append(Unit(flow.heading([gettext("Contents")], 2, across, listed=False)))
    units.append(Unit([Piece({"kind": "nothing"})]))  # It keeps the heading out of the columns.
    telling = listing.telling()
    lines = list(_lines(telling, room))
    for unit in units + lines if len(telling) <= _ONE_COLUMN else units:
        unit.columns = 1
    units += lines
    if not all(map(has_entries, game.tables.values())):
        units.append(
            Unit(text_pieces(paragraph(_legend(places), size=8, centred=True), across, 22), 1)
        )
    return Chapter(gettext("Contents"), units, closes=True)


def _legend(places: Places) -> Text:
    text = formatted(
        gettext(
            "In a table, {dash} means that a column does not apply, and {unknown} that the source "
            "does not say. A raised letter leads to a note beneath the table."
        ),
        dash=[DOES_NOT_APPLY.text],
        unknown=[styled(NOT_KNOWN.text, italic=True)],
    )
    if places.ruled_rows and places.game.rulings:
        # Translators: R is the letter of the message "R{number}".
        text.append(" " + gettext("A raised R and number leads to a ruling."))
    return text


def _lines(lines: list[Line], room: Room) -> Iterator[Unit]:
    many = len(lines) > _MOST_LINES
    starts = [at for at, line in enumerate(lines) if line.level == 1]
    for start, end in pairwise([*starts, len(lines)]):
        chapter, *under = lines[start:end]
        runs_on = many and not chapter.in_appendix
        if runs_on and sum(line.level == 2 for line in under) > _MOST_SECTIONS:
            under = [line for line in under if line.level == 3]
        listed = [chapter] if runs_on else [chapter, *under]
        for line, after in zip_longest(listed, under[: len(listed)]):
            block = {"kind": "listed", "level": line.level, "text": [_linked(line)]}
            block["page"] = [page_of(line.place)]
            above = (8 if many else 11) if line is chapter else 8 if _is_group(line) else 5.6
            yield Unit([Piece(block, above, keep=bool(after and after.level > line.level))])
        if runs_on and under:
            named = (
                [_linked(one), page_of(one.place, GLUE + "{number}", accent=True)] for one in under
            )
            words = paragraph(joined(named, f"{GLUE}· "), size=8.5, depth=1)
            yield Unit(text_pieces(words, room, 5))


def _linked(line: Line) -> Run:
    return styled(line.title, to=line.place, italic=line.level == 3, bold=_is_group(line))


def _is_group(line: Line) -> bool:
    return line.in_appendix and line.level == 2


def _sorting(name: str) -> str:
    """By letters alone, and then by the signs that tell "Sword +1" from "Sword −1"."""
    letters = (c for c in normalize("NFKD", name.casefold()) if not combining(c))
    return "".join(c for c in letters if c.isalnum() or c == " ").strip() + "\0" + name.casefold()


def index(listing: Listing, paper: Paper, room: Room) -> list[Unit]:
    count = paper.columns + 1
    room = room._replace(column=paper.column(count), size=_INDEX_SIZE)
    headings = (line for line in listing.telling() if line.level == 2 and not line.in_appendix)
    sections = ((line.title, line.place) for line in headings if line.title[:1].isalpha())
    found: dict[str, tuple[str, dict[str, None]]] = {}
    for name, place in (*listing.names, *sections):
        if len(name) <= _LONGEST_NAME and any(map(str.isalpha, name)) and name[-1] not in "?:":
            found.setdefault(_sorting(name), (name, {}))[1][place] = None
    units = []
    for initial, keys in groupby(sorted(found), lambda key: key[:1] if key[:1].isalpha() else "#"):
        units.append(Unit(flow.heading([initial.upper()], 4, room), count))
        for name, places in (found[key] for key in keys):
            text = [name, *(page_of(place, ", {number}", cite="index") for place in places)]
            block = paragraph(text, size=_INDEX_SIZE, hangs=True)
            # It is measured with the most pages that it can show, unless it surely takes one line.
            shown = text[: 1 + MOST_PAGES]
            short = name.isascii() and extent(shown).lines[0] * _INDEX_SIZE < room.column * 0.85
            probes = [(block | {"text": ["0"] if short else shown}, room.column)]
            units.append(Unit([Piece(block, 4.4, probes=probes)], count))
    return units
