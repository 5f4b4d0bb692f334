"""What a game's reference holds beside its cells, and that its links lead where they say."""

import shutil

import pytest
import yaml
from tests.print.pdfs import Pdf, only, printed, reference, shared_pdf, squeezed, words
from tests.projects import HARBOUR, REPOSITORY

# The example leaves the crew to its default.
EXAMPLE = "Takings: 100 marks; Crew: 3 → 33 marks"
GAME = {"game.yaml": "title: G\n"}
THINGS = "title: Things\ncolumns: {name: text}\nrows: [{name: Rope}]\n"


@pytest.fixture(scope="module")
def harbour(built):
    return shared_pdf(built(HARBOUR, "print") / "print/harbour.pdf")


def test_the_cover_has_the_title_and_the_credit_and_the_contents_follow(harbour):
    assert squeezed("Harbour Masters, made up for these tests") in squeezed(harbour.pages[0])
    for text in ("Contents", "Parts of a boat"):
        assert squeezed(text) in squeezed(harbour.pages[2])


def test_each_bookmark_leads_to_a_numbered_page_with_that_heading(harbour):
    marks = dict(harbour.bookmarks())
    assert {"Index", "Sailing", "Kraken", "Tables", "Goods", "Sightings", "Rulings"} <= set(marks)
    for title, page in marks.items():
        assert squeezed(title) in squeezed(harbour.pages[page])
        assert str(page + 1) in [
            p.text.strip() for p in harbour.pieces if p.page == page and p.y < 45
        ]


def test_a_ref_leads_to_its_row_and_a_mark_to_its_ruling(harbour):
    links = list(harbour.links())
    assert any(text == "Timber" and there.startswith("Timber") for text, there in links)
    assert any(text == "R1" and there.startswith("R1 The price of salt") for text, there in links)


def test_a_ruling_marks_its_own_cell_and_no_other(harbour):
    (rows,) = harbour.tables()["Boats"]
    marked = [words(cell) for row in rows for cell in row if any("R3" in p.text for p in cell)]
    assert marked == ["unknown"]


def test_a_roll_table_shows_the_odds_of_its_rows_and_of_its_chains(harbour):
    (rows,) = harbour.tables()["Weather"]
    chances = ["Chance", "1/12 ≈ 8.3%", "1/12 ≈ 8.3%", "2/3 ≈ 66.7%", "1/6 ≈ 16.7%"]
    assert [words(row[-1]) for row in rows] == chances
    assert squeezed("Sunk (1/300 ≈ 0.3%)") in harbour.text


def test_notes_other_names_and_charts_are_printed(harbour):
    assert squeezed("Saffron: Spoils in a Storm. Also called Crocus gold.") in harbour.text
    assert squeezed("4d6kh3, mean ≈12.24") in harbour.text


@pytest.mark.parametrize("path", sorted(REPOSITORY.glob("tables/*/rulings.yaml")))
def test_every_shipped_ruling_is_printed_under_its_number(built, path):
    pdf = shared_pdf(built(REPOSITORY, "print") / f"print/{path.parent.name}.pdf")
    for number, ruling in enumerate(yaml.load(path.read_bytes(), yaml.BaseLoader), 1):
        assert squeezed(f"R{number} {ruling['title']}") in pdf.text


def test_a_ref_to_another_game_keeps_its_text_and_has_no_link(project):
    files = {"tables/h/game.yaml": "title: H", "tables/h/things.yaml": THINGS}
    table = "columns: {name: text, tool: {type: ref, to: h/things}}\nrows: [{name: A, tool: rope}]"
    pdf = reference(project(GAME | files | {"kits.yaml": table}))
    assert words(pdf.tables()["Kits"][0][1][1]) == "Rope"
    assert "Rope" not in dict(pdf.links())


def test_a_chapter_s_tables_and_admonitions_are_set_and_its_browser_markup_is_dropped(project):
    chapter = """
        ---
        hide: [toc]
        ---
        # Climbing {#climb}

        <!-- a remark -->
        !!! warning "Take care"
            Bring [[things/rope|a line]].

        | Wall | Bonus |
        |------|------:|
        | Ice  | **-4** |

        ```
        | kept | {.as} <b>typed</b> |
        ```
    """
    pdf = reference(project(GAME | {"things.yaml": THINGS, "docs/g/climbing.md": chapter}))
    page = "Climbing Take care Bring a line. Wall Bonus Ice -4 | kept | {.as} <b>typed</b> |"
    assert squeezed(page) in squeezed(pdf.pages[2])
    assert "toc" not in pdf.text
    assert dict(pdf.links())["a line"].startswith("Rope")


def test_the_main_file_is_on_the_project_s_paper_and_the_other_paper_is_beside_it(project):
    game = {"game.yaml": "title: G\nscreen: [things]", "tables/rulebook.yaml": "paper: letter"}
    files, downloads, _ = printed(project(game | {"things.yaml": THINGS}))
    boxes = {path: Pdf(data).reader.pages[0].mediabox for path, data in files.items()}
    sizes = {d.path: (d.paper, *map(round, boxes[d.path].upper_right)) for d in downloads}
    assert sizes == {
        "g.pdf": ("Letter", 612, 792),
        "a4/g-reference.pdf": ("A4", 595, 842),
        "letter/g-screen.pdf": ("Letter", 792, 612),
        "a4/g-screen.pdf": ("A4", 842, 595),
    }


def test_the_screen_holds_the_chosen_tables_on_one_page(built):
    pdf = shared_pdf(built(HARBOUR, "print") / "print/letter/harbour-screen.pdf")
    assert len(pdf.pages) == 1
    assert all(squeezed(text) in pdf.text for text in ("Fair wind", "Unharmed", "St. Elmo's glass"))
    assert "Gulls" not in pdf.text


def test_a_formula_is_its_description_a_short_rule_and_an_example(harbour):
    for text in ("The takings are split evenly", "Takings ÷ Crew", EXAMPLE):
        assert squeezed(text) in harbour.text
    assert "Onlyif" not in harbour.text
    assert "bydefault" not in harbour.text


def test_the_full_working_is_an_appendix_that_the_author_can_ask_for(tmp_path):
    root = shutil.copytree(HARBOUR, tmp_path / "harbour")
    with (root / "tables/harbour/game.yaml").open("a") as file:
        file.write("print: {parts: [working]}\n")
    (pdf,) = only(root, "harbour.pdf")
    for text in (
        "Crew: whole number, at least 1, 3 by default",
        "Takings ÷ Crew",
        EXAMPLE,
        "Laden: the result of Lading a boat",
        "Laden: (Renown: 10); Bonus: d4; Pace: Steady; Rolling: 1, 3, 2 →",
        "Only if Weight ≤",
    ):
        assert squeezed(text) in pdf.text
    assert "Lading a boat" in dict(pdf.bookmarks())


def test_a_computed_column_shows_its_values_and_how_they_are_worked_out(project):
    table = "columns: {name: text, size: integer, half: {type: number, formula: size / 2}}"
    pdf = reference(project(GAME | {"t.yaml": table + "\nrows: [{name: A, size: 5}]"}))
    assert [words(cell) for cell in pdf.tables()["T"][0][1]] == ["A", "5", "2.5"]
    assert squeezed("Half: Worked out as Size ÷ 2.") in pdf.text
