"""A table's rows as poker-size cards, nine to a page."""

from collections.abc import Iterator

from rulewright.emit.print import entries
from rulewright.emit.print.cells import runs_text
from rulewright.emit.print.flow import Room, text_pieces
from rulewright.emit.print.markdown import paragraph
from rulewright.emit.print.pages import in_columns
from rulewright.emit.print.pieces import Piece, Unit, blocks_of, measure
from rulewright.emit.print.text import Block, Places, plain, styled
from rulewright.i18n import gettext
from rulewright.model.tables import GameTable
from rulewright.views.entries import Entries, Entry, StatLine, has_entries

# In points, as in cards.typ: the room for text on a card.
_WIDTH, _HEIGHT = 154, 180
# The text is scaled by the first of these that fits. At the last, it goes on to further cards.
_SCALES = (1.1, 1.0, 0.9, 0.8, 0.72)
# In characters: a name that fits in a card's head, and a stat that fits beside its label.
_LONGEST_NAME, _LONGEST_STAT = 60, 40


def cards(table: GameTable, places: Places) -> Block:
    places.source = table.source
    maker = Entries(places.book, table, unticked=not has_entries(table))
    rows = {row.id: maker.of(row) for row in table.rows.values()}
    fitted: dict[str, tuple[float, Unit]] = {}
    for scale in _SCALES:
        room = Room(_WIDTH / scale, _WIDTH / scale, _HEIGHT * 0.45 / scale, entries.SIZE)
        tried = {key: _face(e, places, room, scale) for key, e in rows.items() if key not in fitted}
        name = f"cards/{table.name}/{scale}"
        measure(((unit, room.column) for unit in tried.values()), places.gauge, name)
        for key, unit in tried.items():
            if unit.height * scale <= _HEIGHT or scale == _SCALES[-1]:
                fitted[key] = (scale, unit)
    return {
        "deck": table.title,
        "cards": [card for key, e in rows.items() for card in _cards(e, table, *fitted[key])],
    }


def _cards(entry: Entry, table: GameTable, scale: float, unit: Unit) -> Iterator[Block]:
    faces = list(in_columns(unit, _HEIGHT / scale))
    for number, face in enumerate(faces, 1):
        # Translators: on each of the cards that one long text takes.
        part = gettext("{number} of {total}", number=number, total=len(faces))
        yield {
            "name": entry.name if len(entry.name) <= _LONGEST_NAME else table.title[:_LONGEST_NAME],
            "part": part if len(faces) > 1 else "",
            "scale": scale,
            "blocks": blocks_of(face.pieces),
        }


def _face(entry: Entry, places: Places, room: Room, scale: float) -> Unit:
    """Where much text needs the room, the stats are set as closely as in the book."""
    stats = entries.line_pieces if entry.sections and scale < 0.9 else _stats
    long = len(entry.name) > _LONGEST_NAME
    pieces = text_pieces(paragraph([styled(entry.name, bold=True)]), room, 0) if long else []
    pieces += entries.subtitle_pieces(entry, places, room)
    pieces += (piece for line in entry.lines for piece in stats(line, places, room))
    pieces += entries.body_pieces(entry, places, room)
    return Unit(pieces or [Piece({"kind": "nothing"})])


def _stats(line: StatLine, places: Places, room: Room) -> list[Piece]:
    """A short stat has a line to itself, with its value at the right."""
    stat, *others = line.stats
    value = runs_text(stat.runs, places)
    if others or len(stat.label + plain(value)) > _LONGEST_STAT:
        return entries.line_pieces(line, places, room)
    return [Piece({"kind": "stat", "name": stat.label, "text": value, "size": room.size}, 4.5)]
