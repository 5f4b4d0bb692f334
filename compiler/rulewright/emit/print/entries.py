"""Entries as stat blocks."""

from collections.abc import Iterable

from rulewright.emit.print import flow
from rulewright.emit.print.cells import runs_text
from rulewright.emit.print.flow import Room, text_pieces
from rulewright.emit.print.markdown import blocks, paragraph
from rulewright.emit.print.pieces import Piece, Unit, pieces_of
from rulewright.emit.print.text import (
    Block,
    Places,
    Text,
    joined,
    label,
    restyled,
    run_in_heading,
    styled,
)
from rulewright.model.columns import nested
from rulewright.model.keys import Target
from rulewright.model.runs import Passage
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.entries import Entries, Entry, Stat, StatLine

SIZE = 9.0
_MOST_SCORES = 7
# A table with this many columns of figures holds creatures or the like, which are set in boxes.
_FIGURES_FOR_A_BOX = 3
# This many of an entry's first pieces stay together, even if it has to be split.
_OPENING = 12


def entry_units(
    table: GameTable, rows: Iterable[TableRow], places: Places, room: Room
) -> list[Unit]:
    entries = Entries(places.book, table)
    figures = sum(c.type.numeric for column in table.columns.values() for c in nested(column))
    style = "stats" if figures >= _FIGURES_FOR_A_BOX else ""
    inner = room.within(flow.BOX_INSET if style else 0, SIZE)
    # Rows that are found by their number keep their order.
    shelf = "" if table.key_column or table.rolls else table.key
    found = []
    for row in rows:
        entry, target = entries.of(row), Target.table(table.key, row.id)
        cells = (target._replace(column=name) for name in table.columns)
        marks = places.marks(target, *cells) if (table.key, row.id) in places.ruled_rows else []
        pieces = flow.heading([entry.name], "name", inner, label(target), marks=marks)
        pieces += subtitle_pieces(entry, places, inner)
        stats = [piece for line in entry.lines for piece in line_pieces(line, places, inner)]
        body = body_pieces(entry, places, inner)
        pieces += [_divider(), *stats] if stats else []
        for piece in pieces[:_OPENING]:
            piece.keep = True
        if body and body[0].block["kind"] != "heading" and (style or not stats):
            pieces.append(_divider())
            body[0].above = 5
        pieces += body
        pieces[-1].keep = False
        pieces = flow.box(style, pieces) if style else pieces
        again = flow.continued(entry.name, pieces[0].holders)
        found.append(Unit(pieces, whole="always", shelf=shelf, again=again))
    return found


def _divider() -> Piece:
    return Piece({"kind": "divider"}, 5, keep=True)


def subtitle_pieces(entry: Entry, places: Places, room: Room) -> list[Piece]:
    text = restyled(runs_text(entry.subtitle, places), italic=True)
    return text_pieces(paragraph(text), room, 5) if text else []


def line_pieces(line: StatLine, places: Places, room: Room) -> list[Piece]:
    pairs = [
        ([styled(s.label, bold=True, accent=True)], runs_text(s.runs, places)) for s in line.stats
    ]
    if line.scores:
        rows = (pairs[at : at + _MOST_SCORES] for at in range(0, len(pairs), _MOST_SCORES))
        return [Piece({"kind": "scores", "scores": row, "size": room.size}, 5) for row in rows]
    text = joined(([*name, " ", *value] for name, value in pairs), "\u2003")
    return text_pieces(paragraph(text, hangs=True), room, 5.2)


def body_pieces(entry: Entry, places: Places, room: Room) -> list[Piece]:
    """Its picture and its sections."""
    found: list[Block] = []
    if entry.picture:
        found += (block | {"caption": ""} for block in blocks(entry.picture.prose, places))
    for title, paragraphs in entry.sections:
        if title:
            found.append({"kind": "heading", "text": [title]})
        found += (block for stat in paragraphs for block in _paragraphs(stat, places))
    pieces = pieces_of(flow.units(found, room))
    for piece in pieces:
        piece.above = min(piece.above, 7)
        if piece.block["kind"] == "heading":
            piece.block["level"], piece.above = "section", 9
        piece.block.pop("shrinks", None)
    return pieces


def _paragraphs(stat: Stat, places: Places) -> list[Block]:
    name: Text = [run_in_heading(stat.label.rstrip("."))] if stat.label else []
    match stat.runs:
        case [Passage(prose=prose)]:
            found = blocks(prose, places)
        case _:
            found = [paragraph(runs_text(stat.runs, places))]
    if found and found[0]["kind"] == "paragraph" and "marker" not in found[0]:
        return [found[0] | {"text": [*name, *found[0]["text"]]}, *found[1:]]
    return [paragraph(name, title=True), *found] if name else found
