"""Decides, before anything is measured, what spans the columns and what stays with the next."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.emit.print.boxes import KeepGroup, boxes_of
from rulewright.emit.print.papers import Paper
from rulewright.emit.print.text import plain

# In characters, some twelve lines of a column: a passage that is too short to fill two.
_SHORT_PASSAGE = 650


def resolve_groups(groups: list[KeepGroup], paper: Paper) -> list[KeepGroup]:
    """Sets each group's number of columns, and merges those that must be kept with the next."""
    title = replace(groups[0], columns=1)
    text = (replace(g, columns=g.columns or paper.columns) for g in groups[1:] if not g.note)
    body = _merge_kept(list(_with_breaks(text, paper)))
    for start, end in _passages(body):
        before, after = body[start - 1] if start else title, body[end] if end < len(body) else None
        _place_passage(body[start:end], before, after, paper)
    return [title, *_merge_kept(body), *(group for group in groups if group.note)]


def is_bare_break(group: KeepGroup) -> bool:
    return bool(group.break_before) and group.boxes[0].block["kind"] == "nothing"


def _with_breaks(groups: Iterator[KeepGroup], paper: Paper) -> Iterator[KeepGroup]:
    """Each break becomes a mark on the group after it. One that ends the chapter stays."""
    pending: KeepGroup | None = None
    for group in groups:
        if is_bare_break(group):
            ends_page = paper.columns == 1 or (pending and pending.break_before == "page")
            pending = replace(group, break_before="page") if ends_page else group
        elif pending:
            # What spans the columns starts below them anyway.
            if pending.break_before == "page" or group.columns > 1:
                group.break_before, group.reorder_key = pending.break_before, ""
            yield group
            pending = None
        else:
            yield group
    if pending and pending.break_before == "page":
        yield pending


def _passages(groups: list[KeepGroup]) -> Iterator[tuple[int, int]]:
    """The start and the end of each run of text that no heading, table or break interrupts."""
    start = 0
    for at, group in enumerate([*groups, None]):
        is_text = group is not None and _is_text(group)
        if not group or not is_text or _starts_section(group) or group.break_before:
            if start < at:
                yield start, at
            start = at if is_text else at + 1


def _place_passage(
    passage: list[KeepGroup], before: KeepGroup, after: KeepGroup | None, paper: Paper
) -> None:
    """A short passage beside a wide table spans too. In columns, it would be a scrap beside the
    next section's heading, or would stand above only half of the table that it introduces.
    """
    boxes = boxes_of(passage)
    if sum(len(plain(box.block["text"])) for box in boxes) > _SHORT_PASSAGE:
        return
    opens = _starts_section(passage[0])
    closes = not after or _starts_section(after) or after.break_before == "page"
    wide_before, wide_after = _spans(before, paper), bool(after and _spans(after, paper))
    is_scrap = wide_before and (wide_after or not after or (closes and not opens))
    introduces = bool(after and opens and not (closes or after.floats or after.break_before))
    if (is_scrap or (introduces and wide_after)) and passage[0].break_before != "column":
        for group in passage:
            group.columns = 1
    # A section's opening words stay with the table that they introduce.
    is_lone = len(passage) == 1 and not boxes[-1].containers
    if after and introduces and (wide_after or (is_lone and after.keep_together == "mostly")):
        for box in boxes:
            box.keep_with_next = True


def _spans(group: KeepGroup, paper: Paper) -> bool:
    """A picture does not count, since it may move."""
    return group.columns == 1 < paper.columns and not group.floats


def _is_text(group: KeepGroup) -> bool:
    kinds = (box.block["kind"] for box in group.boxes)
    return not group.keep_together and all(kind in ("paragraph", "heading") for kind in kinds)


def _starts_section(group: KeepGroup) -> bool:
    return group.boxes[0].block.get("level") in (2, 3, 4)


def _merge_kept(groups: list[KeepGroup]) -> list[KeepGroup]:
    found: list[KeepGroup] = []
    waiting: list[KeepGroup] = []
    for group, after in zip(groups, [*groups[1:], None], strict=False):
        waiting.append(group)
        if group.boxes[-1].keep_with_next and after and not is_bare_break(after):
            continue
        if waiting[1:]:
            breaks = max(one.break_before for one in waiting)
            merged = replace(group, boxes=boxes_of(waiting), break_before=breaks)
            waiting = [replace(merged, floats=False, reorder_key="")]
        found += waiting
        waiting = []
    return found
