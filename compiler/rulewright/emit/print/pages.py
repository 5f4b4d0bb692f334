"""Breaks measured groups into columns and pages.

A page is a stack of bands, each with its own number of columns. A band's columns are balanced if
something that spans them follows.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from math import inf
from typing import NamedTuple

from rulewright.emit.print.boxes import Box, KeepGroup, bottom_edges
from rulewright.emit.print.footnotes import Footnotes, room_for
from rulewright.emit.print.papers import GUTTER, Paper
from rulewright.emit.print.spans import is_bare_break

# As fractions of a column's height: the gap that a table is split to fill, the height of a short
# table, and the larger gap that a short one is split to fill.
_GAP_TO_SPLIT, _SHORT_TABLE, _GAP_TO_SPLIT_SHORT = 0.17, 0.45, 0.25
# Likewise: the gap that an entry is split to fill, and the most that footnotes take from a page.
_GAP_TO_SPLIT_ENTRY, _MAX_NOTES = 0.25, 0.5
# In points: the gap that is worth changing the order of entries, and what a split must save when
# columns are balanced.
_GAP_TO_REORDER = 80
_SAVED_BY_SPLIT = 70
_BETWEEN_BANDS = 13
_BEFORE_CHAPTER = 34
# A chapter starts a new page, unless it fits on the last one or would leave this much of it empty.
_MAX_EMPTY = 0.42
_LOOK_AHEAD = 9
# As fractions: a picture's minimum scale, and the maximum stretch of a space between groups.
_MIN_PICTURE_SCALE = 0.65
_MAX_STRETCH = 0.45
# Likewise: the most of a page that is only a scrap, and the spaces that are tried to save it.
_SCRAP, _TIGHTER = 0.25, (0.9, 0.8, 0.7)


class Chapter(NamedTuple):
    """Its first group is its title."""

    title: str
    groups: list[KeepGroup]
    # Whether the next chapter must start a new page.
    break_after: bool = False


class Frame(NamedTuple):
    """One column of boxes, placed from the top left of the text."""

    x: float
    y: float
    width: float
    boxes: list[Box]


@dataclass
class FilledPage:
    # The running head. A page that opens with a chapter's title has none.
    head: str
    frames: list[Frame] = field(default_factory=list)
    # The heights that the text takes from the top, and that footnotes take from the foot.
    used: float = 0
    reserved: float = 0


class _FillOptions(NamedTuple):
    """How one column is filled."""

    available: float
    # The height of a column on an empty page.
    full_height: float
    # Scales the gaps for which tables are split: 0 splits any, and infinity none.
    split_penalty: float = 1
    # Whether groups may float, be reordered or shrink.
    flexible: bool = True
    # The number of columns in the band, and of those after this one.
    columns: int = 1
    columns_after: int = 0


def paginate(chapters: Iterable[Chapter], paper: Paper) -> list[FilledPage]:
    """The chapters' groups are as `spans.resolve_groups` leaves them, and measured."""
    pages: list[FilledPage] = []
    page_break = True
    for chapter in (_without_scrap(one, paper) if one.break_after else one for one in chapters):
        title, *groups = (group for group in chapter.groups if not group.note)
        notes, ends_page = Footnotes(chapter.groups), bool(groups) and is_bare_break(groups[-1])
        groups = groups[:-1] if ends_page else groups
        page_break |= any(group.break_before == "page" for group in groups[:1])
        # Each chapter counts its notes from 1, so those of two never share a page.
        page_break |= bool(notes and pages and pages[-1].reserved)
        if page_break or not _starts_on_same_page(pages[-1], title, groups, paper):
            pages.append(FilledPage(""))
        _add_band(pages[-1], [[title]], paper, _BEFORE_CHAPTER)
        groups = _fill_above_notes(pages[-1], groups, notes, paper)
        while groups or notes.carried:
            pages.append(FilledPage(chapter.title))
            groups = _fill_above_notes(pages[-1], groups, notes, paper)
        page_break = ends_page or chapter.break_after
    return pages


def _without_scrap(chapter: Chapter, paper: Paper) -> Chapter:
    """With less space between its groups, if that saves a last page of a few lines."""

    def pages_of(groups: list[KeepGroup]) -> list[FilledPage]:
        return paginate([Chapter(chapter.title, groups)], paper)

    *full, last = pages_of(chapter.groups)
    for scale in _TIGHTER if full and last.used < paper.text_height * _SCRAP else ():
        groups = [
            replace(g, boxes=[replace(g.boxes[0], above=round(g.above * scale, 2)), *g.boxes[1:]])
            for g in chapter.groups
        ]
        if len(pages_of(groups)) <= len(full):
            return chapter._replace(groups=groups)
    return chapter


def _fill_above_notes(
    page: FilledPage, groups: list[KeepGroup], notes: Footnotes, paper: Paper
) -> list[KeepGroup]:
    """Leaves as little room at the foot as holds the notes of the text that then fits."""
    if not notes:
        return _fill_page(page, groups, paper)

    def needed(reserved: float) -> float:
        trial = replace(page, frames=[*page.frames], reserved=reserved)
        _fill_page(trial, groups, paper)
        return notes.height(box for frame in trial.frames for box in frame.boxes)

    free = paper.text_height - page.used
    low, high = 0.0, min(needed(0), free * _MAX_NOTES if groups else free)
    while high - low > 2:
        middle = (low + high) / 2
        low, high = (low, middle) if needed(middle) <= middle else (middle, high)
    page.reserved = high
    rest = _fill_page(page, groups, paper)
    placed = [box for frame in page.frames for box in frame.boxes]
    room = min(high, paper.text_height - page.used)
    foot = notes.take(placed, room, force=not placed)
    page.reserved = room_for(foot) if foot else 0
    if foot:
        top = paper.text_height - max(bottom_edges(foot))
        page.frames.append(Frame(0, top, paper.text_width, foot))
    return rest


def _starts_on_same_page(
    page: FilledPage, title: KeepGroup, body: list[KeepGroup], paper: Paper
) -> bool:
    left = paper.text_height - page.reserved - page.used
    splits = any(
        g.keep_together == "always" and g.height > left - 2 * title.height for g in body[:1]
    )
    # Columns are seldom even, so a quarter is added.
    fits = sum((g.above + g.height) / g.columns for g in body) * 1.25 < left - 2 * title.height
    return (fits or left > paper.text_height * _MAX_EMPTY + title.height / 2) and not splits


def _fill_page(page: FilledPage, groups: list[KeepGroup], paper: Paper) -> list[KeepGroup]:
    """Gives the groups that are left. Something is always placed, so a title is never alone."""
    deferred: list[KeepGroup] = []
    first = True
    end = next((n for n, g in enumerate(groups) if n and g.break_before == "page"), len(groups))
    groups, later = groups[:end], groups[end:]
    while groups:
        count = groups[0].columns
        run = list(takewhile(lambda group: group.columns == count, groups))  # noqa: B023
        after = groups[len(run) :]
        gap = max(run[0].above, _BETWEEN_BANDS) if page.frames else 0
        available = paper.text_height - page.reserved - page.used - gap
        options = _FillOptions(available, paper.text_height, columns=count)
        columns, rest = _fill_band(run, options, force=first)
        if not rest and count > 1:
            min_saving = _SAVED_BY_SPLIT if after else 2 * _SAVED_BY_SPLIT
            columns = _balanced(run, columns, options, min_saving)
            left = options.available - max(map(_height, columns))
            if after[1:] and after[0].floats and not _shrunk(after[0], left - _BETWEEN_BANDS):
                # The picture waits for the next page, and the text goes on in these columns.
                deferred.append(after[0])
                groups = run + after[1:]
                continue
        elif count > 1 and _is_lopsided(columns, run):
            columns = _balanced(
                [group for some in columns for group in some], columns, options, inf
            )
        _add_band(page, columns, paper, gap, options.available if rest else 0)
        groups, first = rest + after, False
        if rest:
            break
    return deferred + groups + later


def _is_lopsided(columns: list[list[KeepGroup]], run: list[KeepGroup]) -> bool:
    """Columns that the author has broken are left as they are."""
    near = run[: sum(map(len, columns)) + 1]
    is_broken = any(group.break_before == "column" for group in near)
    return _height(columns[-1]) < _height(columns[0]) / 2 and not is_broken


def _fill_band(
    groups: list[KeepGroup], options: _FillOptions, *, force: bool = False
) -> tuple[list[list[KeepGroup]], list[KeepGroup]]:
    columns: list[list[KeepGroup]] = []
    for columns_after in reversed(range(options.columns)):
        column, groups = _fill_column(groups, options._replace(columns_after=columns_after))
        if force and groups and not column and not columns:
            column, groups = _force_split(groups, options.available)
        columns.append(column)
    return columns, groups


def _force_split(
    groups: list[KeepGroup], available: float
) -> tuple[list[KeepGroup], list[KeepGroup]]:
    head, *tail = groups[0].split(available, force=True) or groups[:1]
    return [head], [*tail, *groups[1:]]


def _fill_column(
    groups: list[KeepGroup], options: _FillOptions
) -> tuple[list[KeepGroup], list[KeepGroup]]:
    """The groups that go in the column, and those that are left."""
    taken: list[KeepGroup] = []
    deferred: list[KeepGroup] = []
    waiting, available = groups[::-1], options.available
    while waiting:
        group = waiting.pop()
        if taken and group.break_before == "column":
            return taken, [*deferred, replace(group, break_before=""), *waiting[::-1]]
        left = available - (group.above if taken else 0)
        fitting = _shrunk(group, left) if options.flexible or group.height <= left else None
        defer = not fitting and _should_defer(group, left, options)
        if defer and options.flexible and group.floats and waiting and not deferred:
            deferred.append(group)
            continue
        if defer and options.flexible and (fitting := _gap_filler(group, waiting, left)):
            waiting.remove(fitting)
            waiting.append(group)
        if not fitting:
            # One that will be split anyway leaves no large gap first. Nor does an entry.
            splits = group.height > options.full_height or (
                group.continuation and group.keep_together == "always" and options.flexible
            )
            defer = defer and not (splits and left > options.full_height * _GAP_TO_SPLIT_ENTRY)
            *head, tail = (None if defer else group.split(left)) or [group]
            return taken + head, [*deferred, tail, *waiting[::-1]]
        taken.append(fitting)
        available = left - fitting.height
    return taken, deferred


def _should_defer(group: KeepGroup, left: float, options: _FillOptions) -> bool:
    """Whether a group that does not fit here is better off later than split."""
    if not group.keep_together or group.continued:
        return False
    if group.height <= options.full_height:
        is_short = group.height < options.full_height * _SHORT_TABLE
        gap = options.full_height * (_GAP_TO_SPLIT_SHORT if is_short else _GAP_TO_SPLIT)
        return group.keep_together == "always" or left < gap * options.split_penalty
    # A group that is taller than a column may still be kept on one page.
    here = left + options.columns_after * options.available
    fresh = options.columns * options.full_height
    return group.keep_together == "always" and here < group.height + _GAP_TO_REORDER < fresh


def _gap_filler(group: KeepGroup, waiting: list[KeepGroup], available: float) -> KeepGroup | None:
    """The tallest that fits of the next few groups with the same reorder key."""
    if not group.reorder_key or available < _GAP_TO_REORDER:
        return None
    near = takewhile(
        lambda other: other.reorder_key == group.reorder_key, waiting[: -_LOOK_AHEAD - 1 : -1]
    )
    return max((g for g in near if g.height <= available), key=lambda g: g.height, default=None)


def _shrunk(group: KeepGroup, available: float) -> KeepGroup | None:
    """The group within this height, if need be with its picture smaller."""
    overflow = group.height - available
    if overflow <= 0:
        return group
    picture = next((p for p in group.boxes if p.block.get("shrinks")), None)
    if not picture or overflow > picture.height * (1 - _MIN_PICTURE_SCALE):
        return None
    scale = 1 - overflow / picture.height
    size = {side: picture.block[side] * scale for side in ("width", "height")}
    smaller = replace(picture, block=picture.block | size, height=picture.height - overflow)
    return replace(group, boxes=[smaller if box is picture else box for box in group.boxes])


def _balanced(
    groups: list[KeepGroup], filled: list[list[KeepGroup]], options: _FillOptions, min_saving: float
) -> list[list[KeepGroup]]:
    """The same groups in columns that are as short as they can be.

    A table is split only if that makes them shorter by `min_saving`.
    """

    def shortest(split_penalty: float) -> list[list[KeepGroup]]:
        best, low, high = filled, 0.0, options.available
        while high - low > 2:
            middle = (low + high) / 2
            tried = options._replace(available=middle, split_penalty=split_penalty, flexible=False)
            columns, rest = _fill_band(groups, tried)
            best, low, high = (best, middle, high) if rest else (columns, low, middle)
        return best

    whole = shortest(inf)
    split = shortest(0) if any(group.keep_together for group in groups) else whole
    saved = max(map(_height, whole)) - max(map(_height, split))
    return split if saved > min_saving or (not whole[-1] and saved > min_saving / 2) else whole


def _height(column: list[KeepGroup]) -> float:
    return max(bottom_edges(box for group in column for box in group.shown), default=0)


def _add_band(
    page: FilledPage,
    columns: list[list[KeepGroup]],
    paper: Paper,
    gap: float,
    justify_to: float = 0,
) -> None:
    """Columns that are nearly `justify_to` tall are stretched to that height."""
    top, width = page.used + gap if page.frames else 0, paper.column(len(columns))
    # A chart or a table that is alone in its band is centred.
    lone = (
        not justify_to
        and sum(map(len, columns)) == 1
        and all(group.keep_together for group in columns[0])
    )
    for number, column in enumerate(columns):
        if column:
            x = (paper.text_width - width) / 2 if lone else number * (width + GUTTER)
            page.frames.append(Frame(x, top, width, list(_stretched(column, justify_to))))
            page.used = max(page.used, top + _height(column))


def _stretched(column: list[KeepGroup], justify_to: float) -> Iterator[Box]:
    gaps = sum(group.above for group in column[1:])
    more = min(max(justify_to - _height(column), 0) / (gaps or 1), _MAX_STRETCH)
    for group in column:
        first, *rest = group.shown
        yield replace(first, above=round(first.above * (1 + more), 2))
        yield from rest


def split_into_columns(group: KeepGroup, available: float) -> Iterator[KeepGroup]:
    """The group cut into as many columns of this height as it takes."""
    groups = [group]
    while groups:
        (column,), groups = _fill_band(groups, _FillOptions(available, available), force=True)
        yield from column
