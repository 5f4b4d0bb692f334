"""Blank sheets: tick lists, dots, clocks and tracks for a pencil, and a blank for each variant."""

import json
import math
from itertools import pairwise

import pytest
from tests.print.drawings import Drawing, beside
from tests.print.pdfs import only, printed, shared_pdf, squeezed
from tests.projects import REPOSITORY, book_of, build, problems_of
from tests.site.pages import broken_links, page

from rulewright.build.cache import Cache
from rulewright.build.typesetter import TypstCompiler
from rulewright.emit.print import downloads

LAMPLIGHTERS = REPOSITORY / "tests/games/lamplighters"
# 3.5 mm, in points.
PENCIL = 9.9
TREES = "columns: {name: text, size: integer}\nrows: [{name: Ash, size: 3}, {name: Elm, size: 0}]"


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return build(LAMPLIGHTERS, tmp_path_factory.mktemp("lamplighters") / "out", "site,print")


@pytest.fixture(params=["a4", "letter"])
def blank(request, out):
    folder = out / f"print/{request.param}/sheets/lamplighters"
    return lambda row="": shared_pdf(folder / (f"rogue/rogue-{row}.pdf" if row else "rogue.pdf"))


def drawing(pdf):
    return Drawing(pdf.reader.pages[0])


def piece(pdf, text):
    (found,) = (one for one in pdf.pieces if one.text.strip() == text)
    return found


def sheet_with(project, inputs, fields, steps="{n: 1}", more=None):
    files = {
        "t.yaml": TREES,
        "formulas.yaml": f"f: {{inputs: {inputs}, steps: {steps}}}",
        "sheet.yaml": f"s: {{formula: f, sections: [{{fields: {fields}}}]}}",
    }
    return only(project(files | (more or {})), "a4/sheets/g/s.pdf")[0]


def test_a_playbook_fits_one_page_with_marks_big_enough_for_a_pencil(blank):
    for pdf in (blank(), blank("moth"), blank("bellows")):
        assert len(pdf.pages) == 1
        marks = [*drawing(pdf).boxes, *drawing(pdf).dots]
        assert len(marks) > 130
        assert min(mark.size[0] for mark in marks) >= PENCIL


def test_each_row_that_is_offered_has_a_blank_named_after_it():
    found = [d for d in downloads(book_of(LAMPLIGHTERS)) if d.sheet and d.paper == "A4"]
    assert [(d.label, d.path.removeprefix("a4/sheets/lamplighters/")) for d in found] == [
        ("Playbook, blank", "rogue.pdf"),
        ("Playbook, blank: Moth", "rogue/rogue-moth.pdf"),
        ("Playbook, blank: Bellows", "rogue/rogue-bellows.pdf"),
    ]


def test_a_variant_has_what_follows_from_its_row(blank):
    moth, bellows = blank("moth"), blank("bellows")
    assert moth.text.casefold().startswith("mothplaybook")
    for words in ("Oda, a locksmith", "got past a danger unseen, or came home with a secret."):
        assert squeezed(words) in moth.text
        assert squeezed(words) not in bellows.text + blank().text
    stress = [len(beside(drawing(pdf).boxes, piece(pdf, "Stress"), 340)) for pdf in (moth, bellows)]
    assert stress == [9, 12]


def test_a_variant_lists_its_own_offers_with_those_that_come_later(blank):
    def listed(pdf):
        return [
            name for name in ("Snuffer", "Dust and wings", "Roar") if squeezed(name) in pdf.text
        ]

    assert listed(blank("moth")) == ["Snuffer", "Dust and wings"]
    assert listed(blank("bellows")) == ["Roar"]
    assert listed(blank()) == []


def test_a_portrait_has_a_frame(blank):
    pdf = blank("moth")
    (frame,) = (shape for shape in drawing(pdf).shapes if shape.size == (84, 105))
    caption = piece(pdf, "Portrait")
    assert math.dist(frame.centre, (caption.x, caption.y)) < 52


def test_a_sentence_is_set_as_running_text(blank):
    sizes = {}
    blank("moth").reader.pages[0].extract_text(
        visitor_text=lambda text, *more: sizes.update({text.strip(): more[-1]})
    )
    assert sizes["unseen"] == sizes["Creep"] < 10


def test_a_tick_list_has_a_box_and_the_text_for_each_item(blank):
    pdf = blank("moth")
    assert squeezed("Soft tread: No floor creaks under you. Take one more die") in pdf.text
    assert squeezed("Rope (Load: 2)") in pdf.text
    for name in ("Snuffer:", "Sleepless", "Picks"):
        text = piece(pdf, name)
        assert len(beside(drawing(pdf).boxes, text._replace(x=text.x - 16), 16)) == 1
    (tick,), lantern = drawing(pdf).ticks, piece(pdf, "Lantern")
    assert beside([tick], lantern._replace(x=lantern.x - 16), 16)


def test_twelve_ratings_are_a_compact_block_with_the_starting_dots_filled(blank):
    def filled(pdf, name):
        return [dot.filled for dot in beside(drawing(pdf).dots, piece(pdf, name))]

    moth = blank("moth")
    assert filled(moth, "Creep") == [True, True, False, False]
    assert filled(blank("bellows"), "Order") == [True, False, False, False]
    assert [sum(d.filled for d in drawing(pdf).dots) for pdf in (moth, blank())] == [3, 0]
    xs, ys = zip(*(dot.centre for dot in drawing(moth).dots), strict=True)
    assert len(xs) == 48
    assert max(xs) - min(xs) < 50
    assert max(ys) - min(ys) < 230


def test_clocks_have_equal_segments_and_one_of_unknown_size_has_none(blank):
    drawn = drawing(blank("moth"))
    assert sorted(map(drawn.segments, drawn.clocks)) == [[], [], [60] * 6, [90] * 4]


def test_each_cell_of_a_grid_has_as_many_boxes_as_its_row_says(blank):
    pdf = blank()
    names = ("The Watch", "Chandlers' Guild", "The Gasworks")
    # The section is narrow, so they stand under each name.
    under = (text._replace(y=text.y - 11) for text in (piece(pdf, name) for name in names))
    assert [len(beside(drawing(pdf).boxes, line)) for line in under] == [4, 6, 8]


def test_variants_are_linked_in_a_folded_list(out):
    site = out / "site"
    for address in ("lamplighters", "lamplighters/sheet/rogue"):
        html = page(site, address)
        (folded,) = (one for one in html.all("details") if one.all(".rw-downloads"))
        assert [name.text for name in folded.all("b")] == ["Moth", "Bellows"]
        assert (
            sum("rogue-" in link["href"] for link in html.all(".rw-button") if link.tag == "a") == 4
        )
    assert broken_links(site) == []


def test_a_long_track_is_in_fives_and_counted_in_tens(project):
    pdf = sheet_with(project, "{hull: integer}", "[{track: hull, of: 100, boxes: true}]")
    boxes = drawing(pdf).boxes
    assert [box.size for box in boxes] == [(11, 11)] * 100
    assert "102030405060708090100" in pdf.text
    line = [box.centre[0] for box in boxes[:20]]
    assert [n for n, (a, b) in enumerate(pairwise(line), 1) if b - a > 13] == [5, 10, 15]


def test_the_segments_of_the_finest_clock_take_a_pencil(project):
    drawn = drawing(sheet_with(project, "{day: integer}", "[{track: day, of: 24, clock: true}]"))
    (clock,) = drawn.clocks
    assert drawn.segments(clock) == [15] * 24
    assert clock.size[0] * 3.14 / 24 >= PENCIL


def test_a_list_is_printed_once_with_all_its_trackers_on_each_line(project):
    fields = "{name: text, hurt: integer, rank: {type: integer, default: 1},"
    fields += " most: integer, ammo: integer}"
    pdf = sheet_with(
        project,
        f"{{gangs: {{type: record, many: true, fields: {fields}}}}}",
        "[gangs, {track: gangs.hurt, of: 3, boxes: true, lines: 4},"
        " {track: gangs.rank, of: 5, dots: true}, {track: gangs.ammo, of: gangs.most}]",
    )
    drawn = drawing(pdf)
    assert pdf.text.count("NameMostHurtRankAmmo") == pdf.text.count("Name") == 1
    assert (len(drawn.boxes), pdf.text.count("/")) == (12, 4)
    assert [dot.filled for dot in drawn.dots] == [True, False, False, False, False] * 4


def test_a_tracker_with_nothing_to_mark_is_left_out_and_a_records_other_fields_stay(project):
    inputs = "{slots: {type: integer, across: t},"
    inputs += " boat: {type: record, fields: {flag: text, hull: integer}}}"
    fields = "[{track: slots, of: t.size, boxes: true}, {track: boat.hull, of: 2, boxes: true}]"
    pdf = sheet_with(project, inputs, fields)
    assert len(drawing(pdf).boxes) == 3 + 2
    assert ["Ash" in pdf.text, "Elm" in pdf.text, "Flag" in pdf.text] == [True, False, True]


def blanks_of(project, steps, more="", actions="[]"):
    files = {
        "t.yaml": TREES,
        "formulas.yaml": "f: {inputs: {tree: {type: ref, to: t}, age: {type: integer, default: 1}},"
        f" steps: {steps}}}\n{more}",
        "sheet.yaml": "s: {formula: f, variants: tree, sections:"
        f" [{{fields: [tree, {{track: age, of: 5, dots: true}}], actions: {actions}}}]}}",
    }
    root = project(files)
    assert problems_of(root) == []
    return book_of(root).games["g"].sheets["s"].blanks


def test_only_steps_that_follow_from_the_variant_alone_are_filled_in(project):
    steps = "{two: 2, wide: tree.size * two, old: wide + age, share: 6 // tree.size}"
    assert [dict(blank.steps) for blank in blanks_of(project, steps)] == [
        {"two": 2},
        {"two": 2, "wide": 6, "share": 2},
        {"two": 2, "wide": 0},
    ]


@pytest.mark.parametrize(
    ("first", "second", "starts"),
    [
        ("tree.size", "0", {"age": 3}),
        ("tree.size", "tree.size + 1", {}),
        ("tree.size + age", "0", {}),
        ("tree.size + roll(dice('d4'))", "0", {}),
    ],
)
def test_starting_dots_are_filled_only_where_they_are_certain(project, first, second, starts):
    inputs = "{tree: {type: ref, to: t}, age: integer}"
    more = "\n".join(
        f'{name}: {{inputs: {inputs}, steps: {{age: "{rule}"}}}}'
        for name, rule in (("a", first), ("b", second))
    )
    assert blanks_of(project, "{n: 1}", more, "[{formula: a}, {formula: b}]")[1].starts == starts


def test_a_section_that_does_not_apply_to_a_variant_is_left_out(project):
    files = {
        "t.yaml": TREES,
        "formulas.yaml": "f: {inputs: {tree: {type: ref, to: t}}, steps: {tall: tree.size > 0}}",
        "sheet.yaml": "s: {formula: f, variants: tree, sections:"
        " [{fields: [tree]}, {when: tall, fields: [{write: Nests}]}]}",
    }
    paths = (f"a4/sheets/g/{name}.pdf" for name in ("s", "s/s-ash", "s/s-elm"))
    found = ["Nests" in pdf.text for pdf in only(project(files), *paths)]
    assert found == [True, True, False]


def test_a_section_goes_under_a_short_one_beside_a_tall_one(blank):
    pdf = blank("moth")
    assert piece(pdf, "Look").y > piece(pdf, "Snuffer:").y > piece(pdf, "Coax").y


def test_sections_that_share_a_row_keep_it_on_every_variant(blank):
    for pdf in (blank("moth"), blank("bellows")):
        assert abs(piece(pdf, "The Watch").y - piece(pdf, "Size").y) < 10


def test_a_change_to_one_row_typesets_only_that_variant_again(project, tmp_path, monkeypatch):
    files = {
        "t.yaml": TREES,
        "formulas.yaml": "f: {inputs: {tree: {type: ref, to: t}}, result: 1}",
        "sheet.yaml": "s: {formula: f, variants: tree, sections: [{fields: [tree, tree.size]}]}",
    }
    printed(project(files), Cache(tmp_path / "out"))
    typeset, document = [], TypstCompiler.document

    def noting(self, template, *more, **inputs):
        if template == "sheet.typ":
            typeset.append(json.loads(inputs["data"])["heading"])
        return document(self, template, *more, **inputs)

    monkeypatch.setattr(TypstCompiler, "document", noting)
    printed(project({"t.yaml": TREES.replace("3", "4")}), Cache(tmp_path / "out"))
    assert typeset == ["Ash", "Ash"]


def test_a_ticks_prerequisite_is_printed_in_words(project):
    feats = """
        columns: {name: text, needs: {type: rule, gives: boolean, sees: {level: integer}}}
        rows: [{name: Hardy, needs: level >= 3}]
    """
    inputs = "{taken: {type: ref, to: feats, many: true}}"
    pdf = sheet_with(project, inputs, "[{input: taken, ticks: true}]", more={"feats.yaml": feats})
    assert "hardy(needs:level3)" in pdf.text.casefold()


def test_a_list_of_results_has_a_column_for_each_of_their_inputs(project):
    formulas = """
        f: {inputs: {units: {type: result, of: unit, many: true}}, steps: {n: len(units)}}
        unit: {inputs: {banner: text, models: integer}, steps: {cost: models * 5}}
    """
    pdf = sheet_with(project, "", "[units]", more={"formulas.yaml": formulas})
    assert "UnitsBannerModels" in pdf.text
