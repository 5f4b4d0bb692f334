"""The contents, from the titles that a volume's body lists as it is set."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from rulewright.emit.print import flow
from rulewright.emit.print.boxes import Box, KeepGroup
from rulewright.emit.print.flow import TextArea, text_boxes
from rulewright.emit.print.front import COPYRIGHT, PART, credit_runs
from rulewright.emit.print.markdown import blocks, paragraph
from rulewright.emit.print.pages import Chapter
from rulewright.emit.print.text import (
    NBSP,
    PrintContext,
    Run,
    Text,
    formatted,
    joined,
    page_reference,
    styled,
)
from rulewright.i18n import gettext
from rulewright.model.runs import DOES_NOT_APPLY, NOT_KNOWN
from rulewright.views.entries import has_entries

# With more lines than this, what is under each chapter runs on in a paragraph.
_MAX_LINES = 96
# Contents of up to this many lines are set in one column.
_ONE_COLUMN = 28
# In run-in contents, a chapter with more sections than this leaves them to the index.
_MAX_SECTIONS = 20
# A heading that this many chapters share, such as "Example", tells a reader nothing.
_COMMON = 4
# In characters: a longer title is truncated.
_MAX_TITLE_LENGTH = 120


class OutlineItem(NamedTuple):
    """Level 1 is a chapter, 2 a section and 3 a table."""

    level: int
    title: str
    anchor: str
    in_appendix: bool


class Outline:
    def __init__(self) -> None:
        self.lines: list[OutlineItem] = []
        self.in_appendix = False

    def add(self, level: int, title: str, anchor: str) -> None:
        title = title if len(title) <= _MAX_TITLE_LENGTH else f"{title[:_MAX_TITLE_LENGTH]}…"
        self.lines.append(OutlineItem(level, title, anchor, self.in_appendix))

    def distinctive(self) -> list[OutlineItem]:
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


def contents(outline: Outline, context: PrintContext, area: TextArea, volume: str) -> Chapter:
    """The title page: the game's name, credit and description, then the contents."""
    game, across = context.game, area._replace(column_width=area.full_width)
    context.source = game.source
    title = flow.heading([game.title], 1, across, kicker=volume, bookmarked=False)
    runs = [] if COPYRIGHT in game.design.parts else credit_runs(game.credit, italic=True)
    credit = [paragraph(runs)] if runs else []
    about = [block | {"centred": True} for block in (*credit, *blocks(game.about, context))]
    groups = [KeepGroup(title), *flow.groups(about, across)]
    groups.append(KeepGroup(flow.heading([gettext("Contents")], 2, across, bookmarked=False)))
    groups.append(KeepGroup([Box({"kind": "nothing"})]))  # It keeps the heading out of the columns.
    distinctive = outline.distinctive()
    lines = list(_lines(distinctive, area))
    for group in groups + lines if len(distinctive) <= _ONE_COLUMN else groups:
        group.columns = 1
    groups += lines
    if legend := _legend(context):
        groups.append(KeepGroup(text_boxes(paragraph(legend, size=8, centred=True), across, 22), 1))
    return Chapter(gettext("Contents"), groups, break_after=True)


def _legend(context: PrintContext) -> Text:
    """Only for a book with signs that do not explain themselves."""
    sentences: list[Text] = []
    tables = (table for table in context.game.tables.values() if not has_entries(table))
    if any(column.unknown for table in tables for column in table.columns.values()):
        message = gettext(
            "In a table, {dash} means that a column does not apply, and {unknown} that the source "
            "does not say. A raised letter leads to a note beneath the table."
        )
        unknown = [styled(NOT_KNOWN.text, italic=True)]
        sentences.append(formatted(message, dash=[DOES_NOT_APPLY.text], unknown=unknown))
    if context.ruled_rows and context.game.rulings:
        # Translators: R is the letter of the message "R{number}".
        sentences.append([gettext("A raised R and number leads to a ruling.")])
    return joined(sentences, " ")


def _lines(lines: list[OutlineItem], area: TextArea) -> Iterator[KeepGroup]:
    many = len(lines) > _MAX_LINES
    starts = [at for at, line in enumerate(lines) if line.level == 1]
    for start, end in pairwise([*starts, len(lines)]):
        chapter, *under = lines[start:end]
        runs_on = many and not chapter.in_appendix
        if runs_on and sum(line.level == 2 for line in under) > _MAX_SECTIONS:
            under = [line for line in under if line.level == 3]
        listed = [chapter] if runs_on else [chapter, *under]
        for line, after in zip_longest(listed, under[: len(listed)]):
            block = {"kind": "toc-entry", "level": line.level, "text": [_linked(line)]}
            block["page"] = [page_reference(line.anchor)]
            above = (8 if many else 11) if line is chapter else 8 if _is_group(line) else 5.6
            leads = bool(after and after.level > line.level)
            if line.anchor.startswith(f"{PART}:"):
                block, above, leads = block | {"part": True}, 17, True
            yield KeepGroup([Box(block, above, keep_with_next=leads)])
        if runs_on and under:
            named = (
                [_linked(one), page_reference(one.anchor, NBSP + "{number}", accent=True)]
                for one in under
            )
            words = paragraph(joined(named, f"{NBSP}· "), size=8.5, depth=1)
            yield KeepGroup(text_boxes(words, area, 5))


def _linked(line: OutlineItem) -> Run:
    return styled(line.title, to=line.anchor, italic=line.level == 3, bold=_is_group(line))


def _is_group(line: OutlineItem) -> bool:
    return line.in_appendix and line.level == 2
