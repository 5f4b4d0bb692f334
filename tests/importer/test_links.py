"""A book's links arrive, however they are spelled and wherever they stand."""

from unicodedata import normalize

import pytest
from tests.importer.conftest import pipes
from tests.projects import build, problems_of, write_files

from rulewright.load import load

BEARS = "# Bears\n\n## Cave bear\n\n## Медведь\n\n## Sun bear {#sunny}\n\n## Cave bear\n"


def test_a_link_in_a_cell_may_lead_to_a_heading(tmp_path):
    headings = ["Cave bear", "медведь", "sunny", "Sun bear", "cave-bear_1"]
    rows = "".join(f'- {{name: n{n}, see: "[[bears.md#{h}]]"}}\n' for n, h in enumerate(headings))
    table = f"columns: {{name: text, see: markdown}}\nrows:\n{rows}"
    write_files(tmp_path, {"beasts.yaml": table, "docs/g/bears.md": BEARS})
    site = build(tmp_path, tmp_path / "out", "site") / "site/g"
    links, page = ((site / name / "index.html").read_text("utf-8") for name in ("beasts", "bears"))
    for anchor in ("cave-bear", "_1", "sunny", "cave-bear_1"):
        assert f'href="../bears/#{anchor}"' in links
        assert f'id="{anchor}"' in page


def test_a_link_to_a_heading_that_is_not_there_is_an_error(tmp_path):
    table = 'about: "[[bears.md#Cave beer]]"\ncolumns: {name: text}\nrows: []\n'
    write_files(tmp_path, {"beasts.yaml": table, "docs/g/bears.md": BEARS})
    (problem,) = problems_of(tmp_path)
    assert problem.message == 'bears has no heading "Cave beer"'
    assert "cave-bear" in problem.hint


def test_a_books_links_keep_their_headings_and_find_a_page_by_its_title(importer):
    cells = pipes("Beast|N", "[[bears#cave-bear\\|Cave]]|1", "**[Bear](bears.md#Медведь)**|2")
    pages = {
        "rules.md": f"# Rules\n[[Grey mould]], [[Fuzz]] and [[old rot]].\n## Beasts\n{cells}",
        "bears.md": BEARS,
        "m1.md": "---\ntitle: Grey mould\naliases: [Fuzz]\n---\nIt creeps.",
        "old_rot.md": "It smells.",
    }
    assert "only the words" not in importer.book_of(pages).output
    links = "[[m1.md|Grey mould]], [[m1.md|Fuzz]] and [[old-rot.md|old rot]]."
    assert links in importer.published()["docs/g/rules.md"]
    rows = load(importer.root).book.tables["g/beasts"].rows.values()
    assert [row.cells["beast"].links[0].target.heading for row in rows] == ["cave-bear", "_1"]


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_a_file_is_found_whether_or_not_its_accents_are_composed(importer, stored, typed):
    links = "# A\n[[Höhle]] [b](Région/Höhle.md) ![[Épée.svg]] ![c](Région/Épée.svg)"
    files = {"Région/Höhle.md": "Dark.", "Région/Épée.svg": "<svg/>"}
    importer.book_of(
        {normalize(stored, name): text for name, text in files.items()}
        | {"a.md": normalize(typed, links)}
    )
    written = importer.published()
    assert written["docs/g/höhle.md"] == "# Höhle\n\nDark.\n"
    assert [written["docs/g/a.md"].count(to) for to in ("[[höhle.md|", "p%C3%A9e.svg)")] == [2, 2]


def test_links_that_a_columns_type_cannot_hold_are_named(importer):
    importer.table(pipes("Name|Cost", "Axe|[5](https://example.com)", "Bow|6"), name="t.md")
    assert "only the words are kept of the links in Cost" in importer.output
