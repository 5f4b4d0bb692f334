"""A chapter reads as written: its footnotes, boxes, links and rulings, and the index of it all."""

import json
import re
from collections import Counter

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML
from tests.print.pdfs import Pdf, printed, reference, shared_pdf, squeezed
from tests.projects import REPOSITORY

from rulewright.build.mkdocs.respell import respelled
from rulewright.emit.print import flow
from rulewright.emit.print.markdown import blocks
from rulewright.emit.print.text import PrintContext, plain
from rulewright.emit.site.addresses import Links
from rulewright.emit.site.markup import prose_html
from rulewright.load import load
from rulewright.model.dialect import page_parser
from rulewright.model.footnotes import replace_inline_notes
from rulewright.model.headings import heading_anchors
from rulewright.model.prose import Prose
from rulewright.problems import ProblemsError

GAME = {"game.yaml": "title: G"}
FILLER = "\n\n".join("Words go on " + "and on " * 40 for _ in range(30))
NOTES = f"""# A

First[^z] and again[^z].

[^a]: Later *note*,
with a mark.[^inner]

    - Listed

{FILLER}

> Second[^a] and none[^missing].
>
> [^z]: Early note.

[^inner]: Inner note.
[^spare]: Unused note.
"""


def table(*rows, **more):
    columns = {key: "text" if isinstance(v, str) else "integer" for key, v in rows[0].items()}
    return json.dumps({"columns": columns, "rows": rows} | more)


def chapter_blocks(project, text, **files):
    book, problems = load(project(GAME | {"docs/g/a.md": text} | files))
    assert book, problems
    context = PrintContext(book, book.games["g"], None)
    return blocks(book.games["g"].chapters["a"].text, context, page_parser())


def test_a_footnote_is_at_the_foot_of_the_page_with_its_first_mark(project):
    files, _, (warning,) = printed(project(GAME | {"docs/g/a.md": NOTES}))
    pdf = Pdf(files["g.pdf"])
    first, second = pdf.page_of("First1 and again1."), pdf.page_of("Second2 and none[^missing].")
    assert pdf.page_of("1 Early note.") == first < second
    assert pdf.page_of("2 Later note, with a mark.3 • Listed 3 Inner note.") == second
    (early,) = (piece for piece in pdf.pieces if "Early" in piece.text)
    assert all(p.y > early.y for p in pdf.pieces if p.page == early.page and "and on" in p.text)
    assert "Unused" not in pdf.text
    assert warning.position.line == NOTES.count("\n")


def test_the_site_numbers_footnotes_as_the_book_does():
    html = markdown.markdown(respelled(NOTES), extensions=["footnotes"])
    text, _, notes = html.partition('<div class="footnote">')
    assert re.findall(r'href="#fn:(\w+)">(\d)', text) == [("z", "1"), ("z", "1"), ("a", "2")]
    assert re.findall('<li id="fn:(\\w+)"', notes) == ["z", "a", "inner"]
    assert "<li>Listed</li>" in notes
    assert "Unused" not in html


def test_a_footnote_in_a_table_s_text_follows_that_text():
    html = prose_html(Links(()), Prose("[^n]: Note.\n\nText[^n]"))
    assert html.split() == ["<p>Text<sup>1</sup></p>", "<p><sup>1</sup>", "Note.</p>"]


INLINE = """# A

## Tides^[High.]

One^[With *stress*, [brackets], `]` and a note.^[Inner.]] two[^note-1]
`a^[b]` \\^[c] 2^[n](https://example.org) ^[] ^[open

[^note-1]: Named.
"""


def test_an_inline_note_is_a_footnote_in_the_book_and_on_the_site(project):
    *_, text, high, one, named, inner = chapter_blocks(project, INLINE)
    assert [plain(note["lines"][0]).split("\u00a0") for note in (high, one, named, inner)] == [
        *(["1", "High."], ["2", "With stress, [brackets], ] and a note.4"]),
        *(["3", "Named."], ["4", "Inner."]),
    ]
    assert plain(text["text"]) == "One2 two3 a^[b] ^[c] 2^n (https://example.org) ^[] ^[open"
    html = markdown.markdown(respelled(INLINE), extensions=["footnotes", "toc"])
    assert re.findall(r'<li id="fn:[^>]*>\s*<p>(\w+)', html) == ["High", "With", "Named", "Inner"]
    assert '<h2 id="tides">' in html and heading_anchors(INLINE)["tides"] == "tides"
    assert prose_html(Links(()), Prose("Text^[Note.]")).split() == [
        *("<p>Text<sup>1</sup></p>", "<p><sup>1</sup>", "Note.</p>")
    ]


@settings(max_examples=200)
@given(st.text("^[]a (", max_size=20))
def test_no_inline_note_loses_a_word(text):
    notes = []
    rest = replace_inline_notes(text, lambda words: notes.append(words) or "1")
    assert "".join([rest, *notes]).count("a") == text.count("a")


def test_a_task_has_a_box_and_a_page_reference_follows_a_possessive(project):
    text = "- [ ] Go\n- [x] *Stay*\n\nA [[t|tool]]'s edge."
    go, stay, edge = chapter_blocks(project, text, **{"t.yaml": table({"name": "Awl"})})
    assert [(one["marker"], plain(one["text"])) for one in (go, stay)] == [
        *(("☐", "Go"), ("☑", "Stay"))
    ]
    assert plain(edge["text"]) == "A tool's (page\u00a0000) edge."


def test_the_line_that_says_how_to_roll_stays_with_its_table(project):
    found = chapter_blocks(project, f"{'Words. ' * 20}\n\nRoll twice.\n\n|d2|Sky|\n|-|-|\n|1|Sun|")
    groups = flow.groups(found, flow.TextArea(243, 504, 400))
    assert [group.boxes[-1].keep_with_next for group in groups] == [False, True, False]


@pytest.mark.parametrize(("words", "kept"), [(1, 5), (40, 3)])
def test_fewer_rows_stay_together_if_they_are_tall(project, words, kept):
    found = chapter_blocks(project, "|Name|Omen|\n|-|-|\n" + f"|A|{'word ' * words}|\n" * 20)
    (group,) = flow.groups(found, flow.TextArea(300, 300, 400))
    assert [box.keep_with_next for box in group.boxes].index(False) + 1 == kept


def test_a_rule_that_few_rows_have_is_their_note_and_keeps_its_ruling(project):
    columns = {"name": "text", "needs": {"type": "rule", "gives": "integer", "optional": True}}
    rows = [{"name": "Awl", "needs": "2 + 3"}, *({"name": f"No{n}"} for n in range(4))]
    files = {
        "t.yaml": json.dumps({"columns": columns, "rows": rows}),
        "rulings.yaml": "[{title: Odd, about: t.needs, ruling: So.}]",
    }
    text = reference(project(GAME | files)).text
    assert "TNameAwlaNo0No1No2No3Needs:R1aAwl:Needs:2+3" in text


def test_a_part_opens_with_its_namesake_and_a_page_with_nothing_to_print_is_no_chapter(project):
    files = {
        "game.yaml": "{title: G, chapters: {Play: [play, shop, fight], Web: [web]}}",
        "docs/g/play.md": "# Play\n\nWelcome.",
        "docs/g/shop.md": "# Shop\n\n!!! site-only\n\n    Buy.",
        "docs/g/fight.md": "# Fight\n\nSee [the start](play.md).",
        "docs/g/web.md": "# Web",
    }
    pdf = reference(project(files))
    assert [title for title, _ in pdf.bookmarks()] == ["Play", "Fight", "Index"]
    page = pdf.page_of("Part 1 Play Welcome.")
    assert pdf.page_of(f"Chapter 1 Fight See the start (page {page}).") == page + 1


@pytest.mark.parametrize(("cells", "columns"), [(2, 0), (9, 1)])
def test_one_border_holds_a_table_and_spans_the_columns_if_that_needs_them(project, cells, columns):
    rows = "".join(f"> {'|'.join([cell] * cells)}\n" for cell in ("Heading", "--", "Something"))
    found = chapter_blocks(project, f"> Before\n>\n{rows}>\n> ---\n> ### Title\n> After")
    (box,) = flow.groups(found, flow.TextArea(243, 504, 400))
    assert len({inner.containers[0] for inner in box.boxes}) == 1
    assert (box.columns, box.boxes[-1].block["text"]) == (columns, ["After"])


@pytest.mark.parametrize("typed", ["See {}.", "<div>See {}.</div>"])
def test_a_link_in_html_is_printed_with_its_address(project, typed):
    (block,) = chapter_blocks(project, typed.format('<a href="https://example.org/x">this</a>'))
    assert re.fullmatch(r"See this \(.*example.org/x\).", plain(block["text"]))


def test_a_box_for_the_site_is_left_out_but_what_it_embeds_is_printed(project):
    text = "!!! site-only\n\n    Press.\n\n    !!! note\n\n        Inner.\n\n    ![[t]]\n\nAfter."
    found = chapter_blocks(project, text, **{"t.yaml": table({"name": "Awl"})})
    assert [block.get("text", block["kind"]) for block in found] == ["embed", ["After."]]


RULED = {
    "formulas.yaml": "inner: {title: Insides, helper: true, result: 1}",
    "rulings.yaml": "[{title: Odd dice, about: inner, ruling: Round down.}]",
}


def test_a_link_to_a_ruling_has_its_mark_and_the_ruling_leads_back(project):
    chapter = {"docs/g/a.md": f"# Play\n\nAs [[rulings/Odd dice|we see it]].\n\n{FILLER}"}
    pdf = reference(project(GAME | RULED | chapter))
    assert squeezed(f"R1 Odd dice Play (page {pdf.page_of('As we see it R1.')}) Ruling") in pdf.text


def test_a_link_to_no_ruling_is_an_error_with_the_nearest(project):
    with pytest.raises(ProblemsError) as raised:
        load(project(GAME | RULED | {"docs/g/a.md": "# A\n[[rulings/odd-die]]"}))
    (problem,) = raised.value.problems
    assert (problem.code, problem.position.line) == ("unknown-link", 2)
    assert "odd-dice" in problem.hint


@pytest.mark.parametrize("game", ["race_building", "slayer", "variable_dice"])
def test_our_books_mark_every_ruling_and_never_speak_of_a_site(built, game):
    pdf = shared_pdf(built(REPOSITORY, "print") / f"print/{game}.pdf")
    uses = Counter(int(n) for piece in pdf.pieces for n in re.findall(r"\bR(\d+)", piece.text))
    count = len(YAML().load(REPOSITORY / f"tables/{game}/rulings.yaml"))
    # One use is the ruling's own heading.
    assert [number for number in range(1, count + 1) if uses[number] < 2] == []
    assert squeezed("on the site") not in pdf.text
    assert re.search(r"(charactersheet|racecard)\(page\d+\)", pdf.text)


def index_of(project, settings):
    files = {
        "game.yaml": json.dumps({"title": "G", "print": {"index": settings}}),
        "gear.yaml": table({"name": "Rope (25 ft of hemp)"}, {"name": "The Lamp"}),
        "span.yaml": table({"name": "A day"}, {"name": "A few hours"}, {"name": "Ages"}),
        "rank.yaml": table({"tier": 1, "name": "Poor"}),
        "docs/g/a.md": "# Play\n\n## Clocks\n\nDo **not** stop a **clock** or a **flashback**."
        "\n\n## When it goes wrong\n\nCall the referees.",
    }
    listed = reference(project(files)).under("/H1")["Index"].replace("Index", "")
    return re.findall(r"([A-Z][a-z][A-Za-z, ]*?) ?, \d", " ".join(listed.split()))


def test_the_index_holds_names_and_terms_and_not_every_first_cell(project):
    assert index_of(project, {}) == [
        *("Clocks", "Flashback", "Gear", "Lamp, The", "Play", "Rank", "Rope", "Span")
    ]


def test_the_index_holds_numbered_things_that_are_described(project):
    effect = "An object is covered in slime, and sticks to whatever it touches."
    files = {"spells.yaml": table({"number": 1, "name": "Adhere", "effect": effect})}
    assert "Adhere" in reference(project(GAME | files)).under("/H1")["Index"]


def test_a_heading_is_the_caption_of_each_table_of_its_name_beneath_it(project):
    files = {f"t{n}.yaml": table({"name": f"Row{n}"}, title="Traits") for n in range(3)}
    chapter = "# A\n\n## Traits\n\n![[t0]]\n\nOr:\n\n![[t1]]\n\n## More\n\n![[t2]]"
    text = reference(project(GAME | files | {"docs/g/a.md": chapter})).text
    assert squeezed("Traits Name Row0 Or: Name Row1 More Traits Name Row2") in text


def test_the_author_adds_to_the_index_and_leaves_out_of_it(project):
    settings = {"add": ["Referee"], "omit": ["span", "Flashback"]}
    assert index_of(project, settings | {"add_rows": ["rank"], "omit_rows": ["gear"]}) == [
        *("Clocks", "Gear", "Play", "Poor", "Rank", "Referee")
    ]


def test_the_headings_that_import_made_up_are_not_printed(project):
    rows = {"t.yaml": table({"name": "Awl", "column_2": "Holes"})}
    rows["u.yaml"] = table({"name": "Saw", "use": "Cuts", "column_3": "Wood"})
    files = printed(project({"game.yaml": "{title: G, cards: [t]}"} | rows))[0]
    text = Pdf(files["g.pdf"]).text
    assert "TAwlHolesUNameUseSawCutsWood" in text and "unknown" not in text
    assert "AwlHoles" in Pdf(files["a4/cards/g/t.pdf"]).text


def test_a_book_in_one_file_has_a_chapter_for_each_of_its_top_headings(project):
    text = f"# One\n\nWords.\n\n# Two\n\nMore.[^n]\n\n{FILLER}\n\n[^n]: Noted."
    pdf = reference(project(GAME | {"docs/g/a.md": text}))
    page = pdf.page_of("Chapter 2 Two")
    assert pdf.page_of("Noted.") == page
    assert "Two" in [piece.text for piece in pdf.pieces if piece.page == page and piece.y > 790]
