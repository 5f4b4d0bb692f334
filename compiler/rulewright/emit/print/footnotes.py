"""Finds which of a chapter's footnotes a page needs, and sets them at its foot."""

from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.emit.print.boxes import Box, KeepGroup, bottom_edges

# In points: between the text and the rule above the notes.
_ABOVE = 12


class Footnotes:
    """The notes that are yet to be set. Each goes on the page that has its first mark."""

    def __init__(self, groups: Iterable[KeepGroup]) -> None:
        self._unset = {group.note: group.boxes for group in groups if group.note}
        # What the last page had no room for.
        self.carried: list[Box] = []

    def __bool__(self) -> bool:
        return bool(self._unset or self.carried)

    def height(self, boxes: Iterable[Box]) -> float:
        """The room that the notes take on a page with these boxes."""
        due = self._boxes(self._marked(boxes))
        return room_for([_rule(), *due]) if due else 0

    def take(self, boxes: Iterable[Box], room: float, *, force: bool) -> list[Box]:
        """As much as fits of the notes for a page with these boxes. The rest is carried over."""
        marked = self._marked(boxes)
        due = [_rule(), *self._boxes(marked)]
        for anchor in marked:
            del self._unset[anchor]
        count = sum(bottom <= room - _ABOVE + 0.01 for bottom in bottom_edges(due))
        count = max(count, 2 if force else 1)
        self.carried = due[count:]
        return due[:count] if due[1:count] else []

    def _boxes(self, anchors: list[str]) -> list[Box]:
        return [*self.carried, *(box for anchor in anchors for box in self._unset[anchor])]

    def _marked(self, boxes: Iterable[Box]) -> list[str]:
        found: list[str] = []
        # A note may have marks of its own, so the list grows.
        texts = [boxes]
        for text in texts:
            for box in text:
                for anchor in anchors_in([box.block, *(c.block for c in box.containers)]):
                    if anchor in self._unset and anchor not in found:
                        found.append(anchor)
                        texts.append(self._unset[anchor])
        return found


def room_for(notes: list[Box]) -> float:
    return _ABOVE + max(bottom_edges(notes))


def _rule() -> Box:
    return Box({"kind": "note-rule"})


def anchors_in(node: Any) -> Iterator[str]:
    """What the raised marks in some blocks link to."""
    if isinstance(node, dict) and "mark" in node:
        yield node.get("to", "")
    elif isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from anchors_in(inner)
