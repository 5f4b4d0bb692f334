"""Each word of a source is in the output or named in the report, and the importer checks that."""

import io
import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.importer.conftest import Importer, pipes
from xlsxwriter import Workbook

from rulewright.importer import run
from rulewright.importer.formats import files
from rulewright.importer.write import inputs

PROSE = [
    "@ *@* `@`",
    "## @",
    "**@**",
    "---\n\n@ @\n\n---",
    "- @\n- [@](https://example.com)",
    "> [!note] @\n> @",
    '<img src="a.svg" alt="@">',
    '[@](p0.md#x "@") [[p0|@]] [[@]]',
    "<div>@</div>",
    "```\n@ %% @\n```",
    "\\* @",
]
CELLS = ["@", "@ @", "**@**", "@*", "[@](p0.md)", "~~@~~ @", "@<br>@", "", "-", "77", "77", "1-2"]
grids = st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=4), min_size=2, max_size=5)


def as_pipes(grid):
    return pipes(*("|".join(row) for row in grid))


def as_html(grid):
    rows = ("".join(f"<td>{cell}</td>" for cell in row) for row in grid)
    return f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table>"


blocks = st.sampled_from(PROSE) | grids.map(as_pipes) | grids.map(as_html)
fronts = st.sampled_from(
    ["", "", "---\n@: 5\n---\n", "+++\n@ = [5]\n+++\n", "---\ntitle: @\n---\n"]
)
pages = st.tuples(fronts, st.lists(blocks, max_size=4).map("\n\n".join)).map("".join)


def with_words(texts):
    """Each @ becomes a word that stands nowhere else."""
    letters = (str(n).translate(str.maketrans("0123456789", "bcfghjklmn")) for n in count())
    return [re.sub("@", lambda _: f"qq{next(letters)}z", text) for text in texts]


def marked(text):
    return set(re.findall("qq[a-z]+z", text.lower()))


@settings(max_examples=60)
@given(st.lists(pages, min_size=1, max_size=2))
def test_each_word_of_a_book_is_written_or_named(tmp_path_factory, texts):
    importer, texts = Importer(tmp_path_factory.mktemp("book")), with_words(texts)
    (importer.folder / "book").mkdir()
    for number, text in enumerate(texts):
        (importer.folder / f"book/p{number}.md").write_text(text)
    report = importer.run("book", None, "--chapters").output
    lost = marked(" ".join(texts)) - marked(report + " ".join(importer.published().values()))
    if ": title" in report or re.search(r"\btitle( \(1\))?( and|,|\n)", report):
        lost -= marked(" ".join(re.findall("title: .*", "\n".join(texts))))
    assert not lost, report


@settings(max_examples=30)
@given(
    st.sampled_from(["t.csv", "t.md", "t.html"]),
    st.lists(st.tuples(*[st.sampled_from(["77", "88", "ü", "✓"])] * 3), min_size=2, max_size=4),
    st.data(),
)
def test_a_cell_that_a_reader_drops_is_named_though_others_equal_it(
    tmp_path_factory, name, rows, data
):
    grid = [("Name", "Reach", "Cost", "Size"), *(("x" * n, *r) for n, r in enumerate(rows, 1))]
    text = {"t.md": as_pipes, "t.html": as_html}.get(name, lambda g: "\n".join(map(",".join, g)))
    row, place = data.draw(st.integers(1, len(rows))), data.draw(st.integers(1, 3))
    importer = Importer(tmp_path_factory.mktemp("cell"))
    assert "Found no place" not in importer.run(name, text(grid), "--header", "--dry-run").output

    def careless(sheet):
        sheet.lines[row].cells[place] = ""

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "resolve_marks", careless)
        report = importer.run(name, None, "--header", "--dry-run").output
    line = {"t.csv": row + 1, "t.md": row + 3, "t.html": 1}[name]
    found = re.findall(r'Found no place for "(.*)" of .*, line (\d+)', report)
    assert found == [(grid[row][place], str(line))]


def test_a_line_that_a_chapter_lacks_is_named(importer, monkeypatch):
    whole = run.chapter_text
    monkeypatch.setattr(run, "chapter_text", lambda *a: whole(*a).replace("Rest well.", ""))
    report = importer.book_of({"a.md": "# A\n\nRest well.\n\nRest is sleep, well earned.\n"}).output
    assert re.search(r'Found no place for "Rest well" of .*a\.md, line 3\n', report)


def workbook():
    book = Workbook(output := io.BytesIO())
    sheet = book.add_worksheet("Gear")
    for number, row in enumerate([("Name", "Cost"), ("Axe", 5), ("Bow", 5)]):
        sheet.write_row(number + 2, 0, row)
    sheet.write_comment(3, 0, "Rusty")
    book.close()
    return output.getvalue()


def test_a_row_that_a_layout_drops_from_a_workbook_is_named_and_so_are_comments(
    importer, monkeypatch
):
    def careless(raw_tables, _):
        del raw_tables[0].rows[0]
        return raw_tables

    monkeypatch.setattr(inputs, "finish_tables", careless)
    report = importer.run("t.xlsx", workbook()).output
    assert re.search(r'Found no place for "Axe 5" of .*t\.xlsx, sheet "Gear", row 4\n', report)
    assert "Left out the comments and text boxes in" in report


def test_what_is_only_respelled_or_rearranged_is_not_reported(importer):
    page = (
        "---\ntitle: Fen\norder: 2\ndraft: false\n---\n> [!tip] Hint\n> [[b#Top]], [b.md](b.md) "
        "![[a.svg|200]] `dice: 1d6` &eacute;t&eacute; ^block\n\n**Table: Weather**\n"
        + pipes("d4|Sky|Cost|d4|Sky|Cost", "1|Mist†|7,500 gp|3|<b>R</b>ain|½ gp", "2|Sun||4|x|-")
        + "† Thick.\n"
    )
    report = importer.book_of({"a.md": page, "b.md": "# Top", "a.svg": "<svg/>"}).output
    assert not re.search("Left out|Found no", report), report


@pytest.mark.parametrize("spell", [as_pipes, as_html])
def test_equal_neighbouring_columns_both_stay(importer, spell):
    grid = [("Name", "Reach", ""), ("Pike", "3", "3"), ("Club", "1", "1")]
    assert importer.shown(importer.table(spell(grid), name="t.md")) == [*map(list, grid[1:])]


@pytest.mark.parametrize("header", ["|GROUND BONUS|", "|Ground||"])
def test_a_row_under_a_short_header_stays_a_row(importer, header):
    page = f"{header}\n|-|-|\n|Gravel|+0 to +2|\n|Mud|-4|\n|Moss|-1|\n"
    rows = importer.shown(importer.table(page, name="t.md"))
    assert [row[0] for row in rows] == ["Gravel", "Mud", "Moss"]


def test_a_short_header_that_cannot_be_shared_out_is_refused(importer):
    assert "bad-table" in importer.refusal("t.md", "|Ground|\n|-|-|\n|Gravel|each -8|\n|Mud|-4|\n")


def test_a_caption_stays_when_the_first_row_is_the_title(importer):
    rows = "<tr><th colspan=2>Gear<tr><th>Name<th>Cost<tr><td>Axe<td>5<tr><td>Bow<td>6"
    table = importer.table(f"<table><caption>All goods</caption>{rows}</table>", name="t.html")
    assert (table.title, table.about.source) == ("Gear", "All goods")


def test_prose_between_two_rules_stays(importer):
    importer.book_of({"r.md": "---\n\n# Rules\n\nRoll twice.\n\n---\n\nKeep one.\n"})
    assert "Roll twice." in importer.published()["docs/g/r.md"]


def test_front_matter_is_named_by_its_keys_in_one_line(importer):
    spell = "---\ntitle: Spark\nlevel: 2\n{}---\nIt leaps."
    report = importer.book_of({"a.md": spell.format(""), "b.md": spell.format("range: 9 m\n")})
    assert re.search(r"front matter of 2 pages, .*: level and range \(1\)\n", report.output)


def test_the_text_of_a_page_that_is_no_chapter_is_named(importer):
    page = "<h1>Rules</h1>\n<p>Keep the better.</p>\n" + as_html([("d2", "Sky"), ("1-2", "Sun")])
    assert "Left out the text outside the tables of" in importer.run("t.html", page).output
    assert "Left out" not in importer.run("u.md", "# Arms\n" + pipes("A|B", "a|1", "b|2")).output


def test_a_folders_other_files_and_struck_out_words_are_named(importer):
    page = "# A\n" + pipes("Name|Cost", "Rope|~~10~~ 20", "Lamp|5")
    report = importer.book_of({"a.md": page, "gear.csv": "a,b", "a.pdf": "", "b.pdf": ""}).output
    expected = ["gear.csv; to import such a file", ".pdf (2)", 'left out: "10" in row 5']
    assert [part for part in expected if part not in report] == []
