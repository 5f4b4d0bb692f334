"""Turns paragraphs, pictures and tables into groups, for columns of a given width."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from rulewright.emit.print.boxes import Box, Container, KeepGroup, boxes_of, in_container
from rulewright.emit.print.cells import pipe_content
from rulewright.emit.print.markdown import paragraph
from rulewright.emit.print.measure import LINE, extent, split_text
from rulewright.emit.print.pictures import Picture
from rulewright.emit.print.tables import SIZES, MeasuredTable, TableLayout
from rulewright.emit.print.text import Block, Text, joined, plain, styled
from rulewright.i18n import gettext

TEXT_SIZE = 10.0
NOTE_SIZE = 8.0
# As in blocks.typ: the padding within a border in points, and the space between lines in ems.
BORDER_INSET = 14
_LEADING = LINE - 0.68
# By a heading's level, the space above it.
_ABOVE_HEADING = {2: 17, 3: 13, 4: 10}
# In lines: the shortest paragraph that may be broken, in running text and within a border.
_LONG_PARAGRAPH, _LONG_IN_A_BORDER = 6, 15
# A table that would take this many times the lines in one column spans them all.
_CRAMPED = 1.72
_SHORT_NOTE = 100
_NOTES_RUN_IN = 30


class TextArea(NamedTuple):
    """In points: the width of a column and of all the columns, a picture's limit, a font size."""

    column_width: float
    full_width: float
    max_picture_height: float
    size: float = TEXT_SIZE
    long_paragraph: int = _LONG_PARAGRAPH

    def within(self, inset: float, size: float) -> "TextArea":
        """The area inside a border, which has only one column."""
        width = self.column_width - inset
        return TextArea(width, width, self.max_picture_height * 0.45, size, _LONG_IN_A_BORDER)


# Lays out an embed or a heading.
Special = Callable[[Block, TextArea], list[KeepGroup]]


def text_boxes(
    block: Block, area: TextArea, above: float, *, keep_with_next: bool = False
) -> list[Box]:
    """A long paragraph is several boxes, so that a column can end between its sentences."""
    block = {"size": area.size} | block
    width = area.column_width / block["size"]
    if extent(block["text"]).height(width) < area.long_paragraph * LINE:
        return [Box(block, above, keep_with_next)]
    first, *rest = split_text(block["text"], width, area.long_paragraph // 3, _LONG_IN_A_BORDER)
    boxes = [Box(block | {"text": first}, above)]
    more = block | {"kind": "paragraph", "marker": "", "continued": True}
    boxes += (Box(more | {"text": text}, block["size"] * _LEADING) for text in rest)
    boxes[-1].keep_with_next = keep_with_next
    return (
        in_container(Container({"kind": "split-paragraph"}), boxes)
        if block["kind"] == "paragraph"
        else boxes
    )


def heading(
    text: Text, level: int | str, area: TextArea, *labels: str, **more: object
) -> list[Box]:
    """`level` is 1 to 4, or the style of a "caption", "name", "rule", "section" or "chart"."""
    block = {"kind": "heading", "text": text, "level": level, **more}
    above = _ABOVE_HEADING.get(level, 14) if isinstance(level, int) else 14
    boxes = text_boxes(block, area, above, keep_with_next=True)
    boxes[0].labels = labels
    return boxes


def continued(title: str, containers: tuple[Container, ...] = ()) -> Box | None:
    words = styled(gettext("{title}, continued", title=title), italic=True, faint=True)
    if not 0 < len(title) < 100:
        return None
    return Box(paragraph([words], size=8.5), containers=containers)


def bordered(style: str, boxes: list[Box]) -> list[Box]:
    boxes[0].above = max(boxes[0].above, 9)
    return in_container(Container({"kind": "bordered", "style": style}, BORDER_INSET), boxes)


def groups(
    blocks: Iterable[Block], area: TextArea, special: Special | None = None
) -> list[KeepGroup]:
    """In a chapter, `special` lays out the embeds and the headings."""
    found: list[KeepGroup] = []
    # Text needs more space after a table, a picture or a border than after other text.
    after_display = False
    for quote, run in groupby(blocks, lambda block: block.get("quote")):
        if quote:
            found += _quote([block | {"quote": 0} for block in run], area, special)
            after_display = True
            continue
        for block in run:
            is_special = block["kind"] in ("embed", "heading")
            made = special(block, area) if special and is_special else [_unit(block, area)]
            if after_display and made and block["kind"] != "note":
                made[0].boxes[0].above = max(made[0].above, area.size * 1.2)
            if block["kind"] == "rule" and found:
                # A rule beneath a heading must not be all that follows it in its column.
                made[0].boxes[0].keep_with_next = found[-1].boxes[-1].keep_with_next
            if block.get("marker") and found[1:] and _is_line_under_heading(*found[-2:]):
                # Such as a monster's name and its stats, which the list goes on from.
                found[-1].boxes[-1].keep_with_next = True
            if found and made and _is_lead_in(found[-1], made[0]):
                found[-1].boxes[-1].keep_with_next = True
            after_display = block["kind"] not in ("paragraph", "heading")
            found += made
    return found


def _is_short_line(group: KeepGroup) -> bool:
    line = group.boxes[-1].block
    is_line = line["kind"] == "paragraph" and "marker" not in line and not group.boxes[1:]
    return is_line and not group.keep_together and len(plain(line["text"])) < _SHORT_NOTE


def _is_line_under_heading(above: KeepGroup, group: KeepGroup) -> bool:
    return _is_short_line(group) and above.boxes[-1].block["kind"] == "heading"


def _is_lead_in(group: KeepGroup, after: KeepGroup) -> bool:
    """Such as "Roll twice.", above a table that has no caption."""
    is_bare_table = after.keep_together == "mostly" and after.boxes[0].block["kind"] != "heading"
    return is_bare_table and _is_short_line(group)


def _quote(blocks: list[Block], area: TextArea, special: Special | None) -> list[KeepGroup]:
    """One border around all that it holds. It spans the columns if a table in it needs them."""
    inner = area.within(BORDER_INSET, area.size - 0.5)
    if any(block["kind"] in ("pipes", "embed") for block in blocks):
        inner = inner._replace(full_width=area.full_width - BORDER_INSET)
    held = groups(blocks, inner, special)
    if not held:
        return []
    columns = max(group.columns for group in held)
    return [KeepGroup(bordered("quote", boxes_of(held)), columns, "mostly")]


def _unit(block: Block, area: TextArea) -> KeepGroup:
    match block["kind"]:
        case "heading":
            return KeepGroup(heading(block["text"], 4, area))
        case "rule":
            return KeepGroup([Box(block, 9)])
        case "break":
            return KeepGroup([Box({"kind": "nothing"})], break_before=block["to"])
        case "note":
            small = area._replace(column_width=area.full_width, size=NOTE_SIZE)
            boxes = [
                box for line in block["lines"] for box in text_boxes(paragraph(line), small, 5)
            ]
            boxes[0].labels = (block["anchor"],)
            return KeepGroup(boxes, 1, note=block["anchor"])
        case "figure":
            return _figure(block["picture"], block["caption"], area)
        case "pipes":
            table = MeasuredTable(pipe_content(block["rows"], block["aligns"]))
            fit, columns = place_table(table, area)
            boxes = table.boxes(fit)
            boxes[0].above = 8
            return KeepGroup(boxes, columns, "mostly")
    introduces_next = block.get("title") or plain(block["text"]).rstrip().endswith(":")
    above = area.size * (0.72 if "marker" in block else 0.92)
    return KeepGroup(text_boxes(block, area, above, keep_with_next=bool(introduces_next)))


def _figure(picture: Picture, caption: str, area: TextArea) -> KeepGroup:
    """It spans the columns if it has the pixels for that, and would gain much by it."""
    narrow = picture.block(area.column_width, area.max_picture_height, grows=True)
    wide = picture.block(area.full_width, area.max_picture_height, grows=False)
    spans = wide["width"] > area.column_width * 1.4
    boxes = [Box(wide if spans else narrow, 11, keep_with_next=bool(caption))]
    if caption:
        words = paragraph([styled(caption, italic=True)], size=8.5, centred=True)
        boxes += text_boxes(words, area, 6)
    return KeepGroup(boxes, 1 if spans else 0, "always", floats=True)


def place_table(table: MeasuredTable, area: TextArea) -> tuple[TableLayout, int]:
    """A table's layout, and its group's `columns`. A table too wide for one column spans all."""
    if area.full_width == area.column_width:
        return table.fit(area.column_width), 0
    if table.min_width * SIZES[-1] > area.column_width:
        return table.fit(area.full_width), 1
    narrow, wide = table.fit(area.column_width), table.fit(area.full_width)
    cramped = narrow.height / narrow.size > _CRAMPED * wide.height / wide.size
    return (wide, 1) if cramped else (narrow, 0)


def note_boxes(notes: list[Text], area: TextArea) -> list[Box]:
    found = (text_boxes(paragraph(note), area, area.size * 0.7) for note in run_in(notes))
    return [box for some in found for box in some]


def run_in(notes: list[Text]) -> Iterator[Text]:
    """Short notes share lines, so that a dozen of them do not take a dozen."""
    for short, run in groupby(notes, lambda note: len(plain(note)) < _SHORT_NOTE):
        alike = list(run)
        step = _NOTES_RUN_IN if short else 1
        yield from (joined(alike[n : n + step], " \u2003") for n in range(0, len(alike), step))
