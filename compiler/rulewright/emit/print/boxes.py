"""What pages are made of: boxes, which are never split, and groups of boxes to keep together.

Typst can neither balance columns nor let a long table span them. So it measures each box, we
decide where each goes, and it draws the result.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Literal

from rulewright.emit.print.text import Block, Measurer, as_json


@dataclass(eq=False)
class Container:
    """A table or a border, drawn around whichever of its boxes share a column."""

    block: Block
    # The width that it takes from its boxes, and the height that it adds to them.
    inset: float = 0
    height: float = 0


@dataclass(eq=False, slots=True)
class Box:
    block: Block
    above: float = 0
    keep_with_next: bool = False
    containers: tuple[Container, ...] = ()
    # The anchors that links to it use.
    labels: tuple[str, ...] = ()
    # Cheaper blocks to measure instead of it, each with its width. The tallest gives its height.
    samples: Sequence[tuple[Block, float]] = ()
    height: float = 0


@dataclass(eq=False)
class KeepGroup:
    """A paragraph, a table with its caption and notes, an entry, or the like."""

    boxes: list[Box]
    # The number of columns that the page has here: 1 spans the page, and 0 is the paper's default.
    columns: int = 0
    # Whether it is kept in one column, if it fits in one. "mostly" splits to fill a big gap.
    keep_together: Literal["", "mostly", "always"] = ""
    # Whether the text after it may come first, and whether it may be made smaller, to fill a gap.
    floats: bool = False
    # Neighbours with the same key may be reordered to fill a gap.
    reorder_key: str = ""
    # The "continued" line that follows a column break, and whether this is the part after one.
    continuation: Box | None = None
    continued: bool = False
    # The author's break before it. `resolve_groups` moves it there from a group that is only that.
    break_before: Literal["", "column", "page"] = ""
    # If it is a footnote, the anchor that its marks link to.
    note: str = ""

    @property
    def shown(self) -> list[Box]:
        if self.continuation and self.continued:
            first, *rest = self.boxes
            return [self.continuation, replace(first, above=max(first.above, 4)), *rest]
        return self.boxes

    @property
    def above(self) -> float:
        return self.boxes[0].above

    @cached_property
    def height(self) -> float:
        """As its boxes were last measured. Balancing columns asks for it many times."""
        return max(bottom_edges(self.shown))

    def split(
        self, available: float, *, force: bool = False
    ) -> "tuple[KeepGroup, KeepGroup] | None":
        """As much as fits, and the rest. With `force`, it is cut even where it should not be."""
        fitting = allowed = 0
        opening = len(self.shown) - len(self.boxes)
        for count, bottom in enumerate(bottom_edges(self.shown), 1 - opening):
            if bottom > available or count == len(self.boxes):
                break
            fitting = count
            allowed = count if count and not self.boxes[count - 1].keep_with_next else allowed
        count = allowed or (max(fitting, 1) if force else 0)
        if not 0 < count < len(self.boxes):
            return None
        rest = replace(self, continued=True, reorder_key="", floats=False, break_before="")
        return replace(self, boxes=self.boxes[:count]), replace(rest, boxes=self.boxes[count:])


def bottom_edges(boxes: Iterable[Box]) -> Iterator[float]:
    """The y of each box's bottom edge, if they are stacked in one column."""
    bottom, before = 0.0, None
    for box in boxes:
        bottom += box.height + (box.above if before else 0)
        if not before or box.containers != before.containers:
            opened = (c for c in box.containers if not before or c not in before.containers)
            bottom += sum(container.height for container in opened)
        before = box
        yield bottom


def in_container(container: Container, boxes: list[Box]) -> list[Box]:
    for box in boxes:
        box.containers = (container, *box.containers)
    return boxes


def boxes_of(groups: Iterable[KeepGroup]) -> list[Box]:
    return [box for group in groups for box in group.boxes]


def blocks_of(boxes: Iterable[Box], depth: int = 0) -> list[Block]:
    """The boxes of one column within their containers, each with the space above it."""
    found: list[Block] = []
    for containers, run in groupby(boxes, lambda box: box.containers[depth : depth + 1]):
        some = list(run)
        if containers:
            inner = blocks_of(some, depth + 1)
            found.append(containers[0].block | {"blocks": inner, "above": some[0].above})
        else:
            found += (p.block | {"above": p.above} if p.above else p.block for p in some)
    return found


def measure(groups: Iterable[tuple[KeepGroup, float]], measurer: Measurer, name: str) -> None:
    """Set the height of every box and container. Each group comes with its width."""
    numbers: dict[str, int] = {}
    sample_ids: dict[Box | Container, list[int]] = {}

    def add_samples(item: Box | Container, samples: Iterable[tuple[Block, float]]) -> None:
        sample_ids[item] = [numbers.setdefault(as_json(sample), len(numbers)) for sample in samples]

    for group, width in groups:
        vars(group).pop("height", None)
        for box in filter(None, (group.continuation, *group.boxes)):
            available = width
            for container in box.containers:
                if container not in sample_ids:
                    add_samples(container, [(container.block | {"blocks": []}, available)])
                available -= container.inset
            add_samples(box, box.samples or [(box.block, available)])
    heights = measurer.heights(name, list(numbers))
    for item, some in sample_ids.items():
        item.height = max(heights[number] for number in some)
