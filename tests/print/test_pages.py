"""Filling pages: nothing is lost, stranded, needlessly split or set over something else."""

from dataclasses import replace
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.emit.print.boxes import Box, Container, KeepGroup, bottom_edges
from rulewright.emit.print.measure import split_text
from rulewright.emit.print.pages import Chapter, paginate
from rulewright.emit.print.papers import PAPERS
from rulewright.emit.print.spans import resolve_groups
from rulewright.emit.print.text import plain

A4 = PAPERS["a4"]


def box(height, kind="paragraph", **more):
    """Its text is as long as fills that height of a column."""
    block = {"kind": kind, "level": 2 if kind == "heading" else None, "text": ["word" * height]}
    return Box(block, 9, height=height, **more)


def group(kind, size):
    """`size` is from 1 to 60."""
    match kind:
        case "paragraph":
            return KeepGroup([box(size * 2)])
        case "heading":
            return KeepGroup([box(14, kind, keep_with_next=True)])
        case "picture":
            return KeepGroup([box(size * 7)], size % 2, "always", floats=True)
        case "entry":
            return KeepGroup(
                [box(12) for _ in range(size)], keep_together="always", reorder_key="s"
            )
        case "stat block":
            return replace(group("entry", size), continuation=box(10, "continued"))
        case "page" | "column":
            return KeepGroup([box(0, "nothing")], break_before=kind)
    head = (Container({}, height=15),)
    return KeepGroup([box(13, containers=head) for _ in range(size)], size % 2, "mostly")


def pages_of(groups, paper=A4):
    groups = [KeepGroup([box(50, "title")]), *groups, group("paragraph", 5)]
    for number, one in enumerate(groups):
        for position, part in enumerate(one.boxes):
            part.block["id"] = (number, position)
    return groups, paginate([Chapter("C", resolve_groups(groups, paper))], paper)


def bottom(frame):
    return frame.y + max(bottom_edges(frame.boxes))


KINDS = st.sampled_from(["paragraph", "paragraph", "heading", "picture", "entry", "table"])
UNITS = st.lists(st.tuples(KINDS, st.integers(1, 60)), max_size=40)


@settings(max_examples=150)
@given(UNITS, st.sampled_from(list(PAPERS.values())))
def test_every_box_is_placed_once_within_the_page_and_clear_of_the_others(kinds, paper):
    groups, pages = pages_of([group(*kind) for kind in kinds], paper)
    placed = [p.block["id"] for page in pages for frame in page.frames for p in frame.boxes]
    assert sorted(placed) == [p.block["id"] for one in groups for p in one.boxes]
    for page in pages:
        assert all(bottom(frame) <= paper.text_height + 0.1 for frame in page.frames)
        for a, b in combinations(page.frames, 2):
            assert bottom(a) <= b.y or a.x + a.width <= b.x


@settings(max_examples=150)
@given(UNITS)
def test_no_heading_ends_a_column_and_an_entry_that_fits_in_one_is_whole(kinds):
    _, pages = pages_of([group("paragraph", 1), *(group(*kind) for kind in kinds)])
    frames = [frame for page in pages for frame in page.frames]
    assert all(frame.boxes[-1].block["kind"] != "heading" for frame in frames)
    for number, (kind, size) in enumerate(kinds, 2):
        if kind == "entry" and size <= 20:
            assert sum(any(p.block["id"][0] == number for p in f.boxes) for f in frames) == 1


def test_columns_are_balanced_above_a_wide_table():
    _, (page,) = pages_of([*(group("paragraph", 20) for _ in range(6)), group("table", 5)])
    _, left, right, table = page.frames
    assert bottom(left) == bottom(right) < table.y
    assert table.width == A4.text_width


def test_a_later_entry_fills_the_gap_that_a_tall_one_leaves():
    _, pages = pages_of([group("entry", size) for size in (18, 30, 10)])
    assert [p.block["id"][0] for p in pages[0].frames[1].boxes] == [1] * 18 + [3] * 10


def numbers(frame):
    return list(dict.fromkeys(box.block["id"][0] for box in frame.boxes if "id" in box.block))


@given(st.lists(st.integers(13, 60), min_size=8, max_size=20))
def test_stat_blocks_leave_little_more_than_a_quarter_of_a_page_empty(sizes):
    _, pages = pages_of([group("stat block", size) for size in sizes])
    for page in pages[1:-1]:
        assert sum(map(bottom, page.frames)) > 2 * A4.text_height * 0.72


def test_a_scrap_after_a_wide_table_is_not_set_beside_the_next_heading():
    kinds = [("table", 5), ("paragraph", 12), ("heading", 1), *[("paragraph", 40)] * 4]
    _, (page,) = pages_of([group(*kind) for kind in kinds])
    _, wide, left, _ = page.frames
    assert (numbers(wide), wide.width, numbers(left)[0]) == ([1, 2], A4.text_width, 3)


def test_a_short_section_stands_above_the_whole_of_the_wide_table_that_it_introduces():
    kinds = [*[("paragraph", 50)] * 2, ("heading", 1), *[("paragraph", 20)] * 2, ("table", 5)]
    _, (page,) = pages_of([group(*kind) for kind in kinds])
    assert list(map(numbers, page.frames[1:])) == [[1], [2], [3, 4, 5, 6, 7]]


def test_a_break_ends_the_column_or_the_page_and_two_make_no_empty_one():
    kinds = ["paragraph", "column", "paragraph", "paragraph", "page", "page", "paragraph"]
    _, pages = pages_of([group(kind, 60) for kind in kinds])
    assert [[numbers(frame) for frame in page.frames] for page in pages] == [
        [[0], [1], [3, 4]],
        [[7], [8]],
    ]


NOTES = st.lists(st.tuples(KINDS | st.sampled_from(["page", "column"]), st.integers(1, 60)))


@settings(max_examples=60)
@given(NOTES, st.lists(st.integers(1, 12), max_size=6), st.sampled_from(list(PAPERS.values())))
def test_with_breaks_and_footnotes_nothing_is_lost_or_set_over_something_else(kinds, notes, paper):
    text = [group(*kind) for kind in kinds]
    for number in range(len(notes)):
        marked = group("paragraph", 10)
        marked.boxes[0].block["text"].append({"text": "1", "mark": True, "to": f"n{number}"})
        text.insert(number * 3, marked)
    feet = [KeepGroup([box(60) for _ in range(s)], 1, note=f"n{n}") for n, s in enumerate(notes)]
    groups, pages = pages_of(text + feet, paper)
    placed = [p.block.get("id") for page in pages for frame in page.frames for p in frame.boxes]
    wanted = [p.block["id"] for one in groups for p in one.boxes if p.block["kind"] != "nothing"]
    assert sorted(filter(None, placed)) == wanted
    for page in pages:
        frames = sorted(page.frames, key=lambda frame: frame.y)
        assert frames
        assert all(bottom(frame) <= paper.text_height + 0.1 for frame in frames)
        for a, b in combinations(frames, 2):
            assert bottom(a) <= b.y + 0.1 or a.x + a.width <= b.x


def test_a_chapter_starts_a_new_page_unless_that_leaves_half_of_one_empty():
    def chapter(paragraphs):
        groups = [
            KeepGroup([box(50, "title")]),
            *(group("paragraph", 30) for _ in range(paragraphs)),
        ]
        return Chapter("C", resolve_groups(groups, A4))

    assert [page.head for page in paginate([chapter(14), chapter(14)], A4)] == ["", ""]
    assert [page.head for page in paginate([chapter(4), chapter(20)], A4)] == ["", "C"]


@given(st.lists(st.text("ab. \n", max_size=300), max_size=5))
def test_a_text_cut_into_passages_loses_nothing(runs):
    assert "".join(map(plain, split_text(runs, 10, 2, 6))) == "".join(runs)


def test_contents_are_set_closer_to_save_a_last_page_of_a_few_lines():
    def filled(lines):
        groups = [KeepGroup([box(8)], 1) for _ in range(lines)]
        pages = paginate([Chapter("Contents", groups, break_after=True)], A4)
        boxes = [one for page in pages for frame in page.frames for one in frame.boxes]
        assert len(boxes) == lines
        return len(pages), min(one.above for one in boxes) < 9

    full = int(A4.text_height / 17)
    assert filled(full - 3) == (1, False)
    assert filled(full + 2) == (1, True)
    assert filled(full * 3 // 2) == (2, False)
