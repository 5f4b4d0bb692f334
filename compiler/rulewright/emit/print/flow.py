"""Turns paragraphs, pictures and tables into units, for columns of a given width."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from rulewright.emit.print.cells import pipe_content
from rulewright.emit.print.markdown import paragraph
from rulewright.emit.print.measure import LINE, extent, passages
from rulewright.emit.print.pictures import Picture
from rulewright.emit.print.pieces import Holder, Piece, Unit, held, pieces_of
from rulewright.emit.print.tables import SIZES, Fit, Measured
from rulewright.emit.print.text import Block, Text, joined, plain, styled
from rulewright.i18n import gettext

TEXT_SIZE = 10.0
NOTE_SIZE = 8.0
# As in blocks.typ: the padding of a box in points, and the space between lines in ems.
BOX_INSET = 14
_LEADING = LINE - 0.68
# By a heading's level, the space above it.
_ABOVE_HEADING = {2: 17, 3: 13, 4: 10}
# In lines: the shortest paragraph that may be broken, in running text and in a box.
_LONG_PARAGRAPH, _LONG_IN_A_BOX = 6, 15
# A table that would take this many times the lines in one column spans them all.
_CRAMPED = 1.72
_SHORT_NOTE = 100
_NOTES_RUN_IN = 30


class Room(NamedTuple):
    """In points: the width of a column and of all the columns, a picture's height, and the type."""

    column: float
    across: float
    picture: float
    size: float = TEXT_SIZE
    long_paragraph: int = _LONG_PARAGRAPH

    def within(self, inset: float, size: float) -> "Room":
        """The room in a box, which nothing can span."""
        width = self.column - inset
        return Room(width, width, self.picture * 0.45, size, _LONG_IN_A_BOX)


def text_pieces(block: Block, room: Room, above: float, *, keep: bool = False) -> list[Piece]:
    """A long paragraph is several pieces, so that a column can end between its sentences."""
    block = {"size": room.size} | block
    width = room.column / block["size"]
    if extent(block["text"]).height(width) < room.long_paragraph * LINE:
        return [Piece(block, above, keep)]
    first, *rest = passages(block["text"], width, room.long_paragraph // 3, _LONG_IN_A_BOX)
    pieces = [Piece(block | {"text": first}, above)]
    more = block | {"kind": "paragraph", "marker": "", "continued": True}
    pieces += (Piece(more | {"text": text}, block["size"] * _LEADING) for text in rest)
    pieces[-1].keep = keep
    return held(Holder({"kind": "passages"}), pieces) if block["kind"] == "paragraph" else pieces


def heading(text: Text, level: int | str, room: Room, *labels: str, **more: object) -> list[Piece]:
    """`level` is 1 to 4, or the style of a "caption", "name", "rule", "section" or "chart"."""
    block = {"kind": "heading", "text": text, "level": level, **more}
    above = _ABOVE_HEADING.get(level, 14) if isinstance(level, int) else 14
    pieces = text_pieces(block, room, above, keep=True)
    pieces[0].labels = labels
    return pieces


def continued(title: str, holders: tuple[Holder, ...] = ()) -> Piece | None:
    words = styled(gettext("{title}, continued", title=title), italic=True, faint=True)
    return Piece(paragraph([words], size=8.5), holders=holders) if 0 < len(title) < 100 else None


def box(style: str, pieces: list[Piece]) -> list[Piece]:
    pieces[0].above = max(pieces[0].above, 9)
    return held(Holder({"kind": "box", "style": style}, BOX_INSET), pieces)


def units(
    blocks: Iterable[Block], room: Room, special: Callable[[Block], list[Unit]] | None = None
) -> list[Unit]:
    """In a chapter, `special` sets the embeds and the headings."""
    found: list[Unit] = []
    # Whether the last unit has a frame, from which text needs more distance than from other text.
    framed = False
    for quote, run in groupby(blocks, lambda block: block.get("quote")):
        if quote:
            inner = room.within(BOX_INSET, room.size - 0.5)
            pieces = pieces_of(units((block | {"quote": 0} for block in run), inner))
            found.append(Unit(box("quote", pieces), whole="mostly"))
            framed = True
            continue
        for block in run:
            is_special = block["kind"] in ("embed", "heading")
            made = special(block) if special and is_special else [_unit(block, room)]
            if framed and made:
                made[0].pieces[0].above = max(made[0].above, room.size * 1.2)
            framed = block["kind"] not in ("paragraph", "heading")
            found += made
    return found


def _unit(block: Block, room: Room) -> Unit:
    match block["kind"]:
        case "heading":
            return Unit(heading(block["text"], 4, room))
        case "rule":
            return Unit([Piece(block, 9)])
        case "figure":
            return _figure(block["picture"], block["caption"], room)
        case "pipes":
            table = Measured(pipe_content(block["rows"], block["aligns"]))
            fit, columns = placed(table, room)
            pieces = table.pieces(fit)
            pieces[0].above = 8
            return Unit(pieces, columns, "mostly")
    leads_on = block.get("title") or plain(block["text"]).rstrip().endswith(":")
    above = room.size * (0.72 if "marker" in block else 0.92)
    return Unit(text_pieces(block, room, above, keep=bool(leads_on)))


def _figure(picture: Picture, caption: str, room: Room) -> Unit:
    """It spans the columns if it has the pixels for that, and would gain much by it."""
    narrow = picture.block(room.column, room.picture, grows=True)
    wide = picture.block(room.across, room.picture, grows=False)
    spans = wide["width"] > room.column * 1.4
    pieces = [Piece(wide if spans else narrow, 11, keep=bool(caption))]
    if caption:
        words = paragraph([styled(caption, italic=True)], size=8.5, centred=True)
        pieces += text_pieces(words, room, 6)
    return Unit(pieces, 1 if spans else 0, "always", floats=True)


def placed(table: Measured, room: Room) -> tuple[Fit, int]:
    """How a table is set, and its unit's `columns`. It spans them if one would cramp it."""
    if room.across == room.column:
        return table.fit(room.column), 0
    if table.least * SIZES[-1] > room.column:
        return table.fit(room.across), 1
    narrow, wide = table.fit(room.column), table.fit(room.across)
    cramped = narrow.height / narrow.size > _CRAMPED * wide.height / wide.size
    return (wide, 1) if cramped else (narrow, 0)


def note_pieces(notes: list[Text], room: Room) -> list[Piece]:
    found = (text_pieces(paragraph(note), room, room.size * 0.7) for note in run_in(notes))
    return [piece for some in found for piece in some]


def run_in(notes: list[Text]) -> Iterator[Text]:
    """Short notes share lines, so that a dozen of them do not take a dozen."""
    for short, run in groupby(notes, lambda note: len(plain(note)) < _SHORT_NOTE):
        alike = list(run)
        step = _NOTES_RUN_IN if short else 1
        yield from (joined(alike[n : n + step], " \u2003") for n in range(0, len(alike), step))
