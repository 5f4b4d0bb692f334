"""A table's rows as cards."""

from collections.abc import Iterator

from rulewright.emit.print import entries
from rulewright.emit.print.boxes import Box, KeepGroup, blocks_of, measure
from rulewright.emit.print.cells import is_placeholder, runs_text
from rulewright.emit.print.flow import TextArea, text_boxes
from rulewright.emit.print.markdown import paragraph
from rulewright.emit.print.pages import split_into_columns
from rulewright.emit.print.pictures import design_picture
from rulewright.emit.print.supplement import printed_rows
from rulewright.emit.print.text import Block, PrintContext, plain, styled
from rulewright.i18n import gettext
from rulewright.model.tables import GameTable
from rulewright.views.entries import Entries, Entry, StatLine, has_entries

# In points, as in cards.typ: what a card is wider and taller than its text area.
_BESIDE, _ABOVE_AND_BELOW = 26, 72
# The text is scaled by the first of these that fits. At the last, it goes on to further cards.
_SCALES = (1.1, 1.0, 0.9, 0.8, 0.72)
# In characters: a name that fits in a card's head, and a stat that fits beside its label.
_MAX_NAME_LENGTH, _MAX_STAT_LENGTH = 60, 40


def cards(table: GameTable, context: PrintContext) -> Block:
    game = context.game
    size, typed, bleed = game.cards[table.name]
    back = design_picture(game.name, typed, game.source, context)
    width, height, beyond = size.width - _BESIDE, size.height - _ABOVE_AND_BELOW, 2 * (bleed or 0)
    context.source = table.source
    view = Entries(context.book, table, unticked=not has_entries(table))
    rows = {row.id: view.of(row) for row in printed_rows(context.book, table)}
    fitted: dict[str, tuple[float, KeepGroup]] = {}
    for scale in _SCALES:
        area = TextArea(width / scale, width / scale, height * 0.45 / scale, entries.SIZE)
        tried = {
            key: _face(e, context, area, scale) for key, e in rows.items() if key not in fitted
        }
        name = f"cards/{table.name}/{scale}"
        measure(((group, area.column_width) for group in tried.values()), context.measurer, name)
        for key, group in tried.items():
            if group.height * scale <= height or scale == _SCALES[-1]:
                fitted[key] = (scale, group)
    return {
        "deck": table.title,
        "width": size.width,
        "height": size.height,
        "back": back.covering(size.width + beyond, size.height + beyond) if back else None,
        "cards": [c for key, e in rows.items() for c in _cards(e, table, height, *fitted[key])],
    }


def _cards(
    entry: Entry, table: GameTable, height: float, scale: float, group: KeepGroup
) -> Iterator[Block]:
    faces = list(split_into_columns(group, height / scale))
    for number, face in enumerate(faces, 1):
        # Translators: on each of the cards that one long text takes.
        part = gettext("{number} of {total}", number=number, total=len(faces))
        yield {
            "name": entry.name
            if len(entry.name) <= _MAX_NAME_LENGTH
            else table.title[:_MAX_NAME_LENGTH],
            "part": part if len(faces) > 1 else "",
            "scale": scale,
            "blocks": blocks_of(face.boxes),
        }


def _face(entry: Entry, context: PrintContext, area: TextArea, scale: float) -> KeepGroup:
    """On a crowded card, the stats are run in as in the book, to save space."""
    stats = entries.line_boxes if entry.sections and scale < 0.9 else _stats
    long = len(entry.name) > _MAX_NAME_LENGTH
    boxes = text_boxes(paragraph([styled(entry.name, bold=True)]), area, 0) if long else []
    boxes += entries.subtitle_boxes(entry, context, area)
    boxes += (box for line in entry.lines for box in stats(line, context, area))
    boxes += entries.body_boxes(entry, context, area)
    return KeepGroup(boxes or [Box({"kind": "nothing"})])


def _stats(line: StatLine, context: PrintContext, area: TextArea) -> list[Box]:
    """A short stat has a line to itself, with its value at the right."""
    stat, *others = line.stats
    value = runs_text(stat.runs, context)
    if others or is_placeholder(stat.label) or len(stat.label + plain(value)) > _MAX_STAT_LENGTH:
        return entries.line_boxes(line, context, area)
    return [Box({"kind": "stat", "name": stat.label, "text": value, "size": area.size}, 4.5)]
