"""Entries as stat blocks."""

from collections.abc import Iterable

from rulewright.emit.print import flow
from rulewright.emit.print.boxes import Box, KeepGroup, boxes_of
from rulewright.emit.print.cells import is_placeholder, runs_text
from rulewright.emit.print.flow import TextArea, text_boxes
from rulewright.emit.print.markdown import blocks, paragraph
from rulewright.emit.print.text import (
    Block,
    PrintContext,
    Text,
    joined,
    label,
    plain,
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
_MAX_SCORES = 7
# A table with this many columns of figures holds creatures or the like, which get borders.
_NUMBERS_FOR_A_BORDER = 3
# This many of an entry's first boxes stay together, even if it has to be split.
_KEPT_BOXES = 12


def entry_groups(
    table: GameTable, rows: Iterable[TableRow], context: PrintContext, area: TextArea
) -> list[KeepGroup]:
    entries = Entries(context.book, table)
    figures = sum(c.type.numeric for column in table.columns.values() for c in nested(column))
    style = "stats" if figures >= _NUMBERS_FOR_A_BORDER else ""
    inner = area.within(flow.BORDER_INSET if style else 0, SIZE)
    # Rows that are found by their number keep their order.
    reorder_key = "" if table.key_column or table.rolls else table.key
    found = []
    for row in rows:
        entry, target = entries.of(row), Target.table(table.key, row.id)
        cells = (target._replace(column=name) for name in table.columns)
        marks = context.marks(target, *cells) if (table.key, row.id) in context.ruled_rows else []
        boxes = flow.heading([entry.name], "name", inner, label(target), marks=marks)
        boxes += subtitle_boxes(entry, context, inner)
        stats = [box for line in entry.lines for box in line_boxes(line, context, inner)]
        body = body_boxes(entry, context, inner)
        boxes += [_divider(), *stats] if stats else []
        for box in boxes[:_KEPT_BOXES]:
            box.keep_with_next = True
        if body and body[0].block["kind"] != "heading" and (style or not stats):
            boxes.append(_divider())
            body[0].above = 5
        boxes += body
        boxes[-1].keep_with_next = False
        boxes = flow.bordered(style, boxes) if style else boxes
        continuation = flow.continued(entry.name, boxes[0].containers)
        found.append(
            KeepGroup(
                boxes, keep_together="always", reorder_key=reorder_key, continuation=continuation
            )
        )
    return found


def _divider() -> Box:
    return Box({"kind": "divider"}, 5, keep_with_next=True)


def subtitle_boxes(entry: Entry, context: PrintContext, area: TextArea) -> list[Box]:
    text = restyled(runs_text(entry.subtitle, context), italic=True)
    return text_boxes(paragraph(text), area, 5) if text else []


def line_boxes(line: StatLine, context: PrintContext, area: TextArea) -> list[Box]:
    pairs = [
        ([styled(s.label, bold=True, accent=True)], runs_text(s.runs, context)) for s in line.stats
    ]
    if line.scores:
        rows = (pairs[at : at + _MAX_SCORES] for at in range(0, len(pairs), _MAX_SCORES))
        return [Box({"kind": "scores", "scores": row, "size": area.size}, 5) for row in rows]
    named = (v if is_placeholder(plain(name)) else [*name, " ", *v] for name, v in pairs)
    text = joined(named, "\u2003")
    return text_boxes(paragraph(text, hangs=True), area, 5.2)


def body_boxes(entry: Entry, context: PrintContext, area: TextArea) -> list[Box]:
    """Its picture and its sections."""
    found: list[Block] = []
    if entry.picture:
        found += (block | {"caption": ""} for block in blocks(entry.picture.prose, context))
    for title, paragraphs in entry.sections:
        if title and not is_placeholder(title):
            found.append({"kind": "heading", "text": [title]})
        found += (block for stat in paragraphs for block in _paragraphs(stat, context))
    boxes = boxes_of(flow.groups(found, area))
    for box in boxes:
        box.above = min(box.above, 7)
        if box.block["kind"] == "heading":
            box.block["level"], box.above = "section", 9
        box.block.pop("shrinks", None)
    return boxes


def _paragraphs(stat: Stat, context: PrintContext) -> list[Block]:
    name: Text = [run_in_heading(stat.label.rstrip("."))] if stat.label else []
    match stat.runs:
        case [Passage(prose=prose)]:
            found = blocks(prose, context)
        case _:
            found = [paragraph(runs_text(stat.runs, context))]
    if found and found[0]["kind"] == "paragraph" and "marker" not in found[0]:
        return [found[0] | {"text": [*name, *found[0]["text"]]}, *found[1:]]
    return [paragraph(name, title=True), *found] if name else found
