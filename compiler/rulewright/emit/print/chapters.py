"""Takes the title out of a page's blocks, and cuts a book that is all in one file into chapters."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from rulewright.emit.print.footnotes import anchors_in
from rulewright.emit.print.text import Block, Text, plain


class ChapterText(NamedTuple):
    title: str
    # The marks of footnotes and rulings in its title.
    marks: Text
    blocks: list[Block]


def chapter_texts(title: str, blocks: list[Block], *, is_whole_book: bool) -> Iterator[ChapterText]:
    """`title` is the page's. Each chapter ends with the footnotes that it needs."""
    notes = [block for block in blocks if block["kind"] == "note"]
    text: list[Block] = [b | {"in_chapter": True} for b in blocks if b["kind"] != "note"]
    first = next((at for at, block in enumerate(text) if block["kind"] == "heading"), None)
    if first is None or text[first]["level"] != 1:
        yield ChapterText(title, [], text + notes)
        return
    text.insert(0, text.pop(first))
    tops = (at for at, block in enumerate(text) if block.get("level") == 1 and "quote" not in block)
    starts = sorted({0, *tops}) if is_whole_book else [0]
    for start, end in pairwise([*starts, len(text)]):
        words, marks = without_marks(text[start]["text"])
        own = text[start + 1 : end] + _marked(notes, text[start:end])
        yield ChapterText(plain(words).strip() if start else title, marks, own)


def without_marks(text: Text) -> tuple[Text, Text]:
    """A heading's words, and the marks that the contents and the bookmarks must not have."""
    marks: Text = [run for run in text if isinstance(run, dict) and "mark" in run]
    return [run for run in text if run not in marks], marks


def _marked(notes: list[Block], text: list[Block]) -> list[Block]:
    anchors = set(anchors_in(text)) if notes else set()
    for note in notes:
        if note["anchor"] in anchors:
            anchors.update(anchors_in(note))
    return [note for note in notes if note["anchor"] in anchors]
