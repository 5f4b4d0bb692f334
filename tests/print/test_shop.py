"""What a print shop asks of a book and of cards."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from tests.print.pdfs import Pdf, printed, reference, squeezed
from tests.projects import problems_of, write_files

from rulewright.build.cache import Cache
from rulewright.build.typst import make_pdfs
from rulewright.emit.print.papers import PAPERS, paper_of
from rulewright.emit.site.search import sections
from rulewright.load import load
from rulewright.model.design import Size

THINGS = "columns: {name: text, size: integer}\nrows: [{name: Rope, size: 3}]"
SETTINGS = """
    title: G
    credit: By Harbour Press.
    version: 2.1.0
    licence: Under the [Open Licence](https://example.org/open).
    chapters: {Playing: [a], Secrets: [hidden], Running: [b]}
    screen: [things]
    cards: {things: {size: tarot, back: back.png}}
    print: {bleed: 0.125in, cover: {picture: front.jpg, title: false, back: back.png}}
"""


def picture(size, kind="PNG"):
    output = io.BytesIO()
    Image.effect_noise(size, 60).convert("RGB").save(output, kind)
    return output.getvalue()


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    files = {
        "game.yaml": SETTINGS,
        "things.yaml": THINGS,
        "sheet.yaml": "hero: {sections: [{fields: [{write: Nickname}]}]}",
        "tables/rulebook.yaml": "paper: 6x9in",
        "mkdocs.yml": "site_name: G\nsite_url: https://example.org/g/",
        "docs/g/a.md": "# First\n\n![[things]]\n\n![](small.png)\n\n" + "Words and more. " * 500,
        "docs/g/b.md": "# Second\n\n#### Deep\n\n![A hill](front.jpg)",
        "docs/g/hidden.md": "---\naudience: gm\n---\n# Hidden",
        "docs/g/small.png": picture((200, 100)),
        "docs/g/back.png": picture((620, 1030)),
        "docs/g/front.jpg": picture((1800, 2700), "JPEG"),
    }
    root = write_files(tmp_path_factory.mktemp("shop"), files)
    return make_pdfs(root, load(root).book, Cache(None), for_press=True)


def size(box):
    return round(box.width), round(box.height)


def test_the_press_file_has_bleed_even_pages_and_the_books_numbers(made):
    press, book = Pdf(made[0]["g-press.pdf"]), Pdf(made[0]["g.pdf"])
    pages = press.reader.pages
    assert {(size(p.mediabox), size(p.trimbox)) for p in pages} == {((450, 666), (432, 648))}
    assert len(pages) % 2 == 0 and not any(page.get("/Annots") for page in pages)
    assert press.page_of("Nickname") == book.page_of("Nickname") == len(book.pages) - 1
    assert "/XObject" not in pages[0]["/Resources"] and "Harbour Press" in press.pages[0]
    assert not any("press" in download.path for download in made[1])


def test_no_text_is_within_half_an_inch_of_the_cut_or_in_the_gutter(made):
    pieces = Pdf(made[0]["g.pdf"]).pieces
    odd, even = (min(p.x for p in pieces if p.page % 2 == side) for side in (0, 1))
    assert even >= 36 and 0.2 * 72 <= odd - even <= 0.3 * 72
    assert all(36 <= piece.y <= 648 - 36 - 6 for piece in pieces)


@settings(max_examples=60)
@given(st.floats(283, 1276), st.floats(283, 1276))
def test_any_paper_has_the_margins_that_shops_ask_for(width, height):
    for paper in (paper_of(Size("", width, height)), *PAPERS.values()):
        assert paper.left(2) >= 36 and 0.2 * 72 <= paper.left(1) - paper.left(2) <= 0.3 * 72
        assert paper.left(1) + paper.text_width + paper.left(2) == pytest.approx(paper.width)


def test_the_copyright_page_follows_the_cover(made):
    assert squeezed(Pdf(made[0]["g.pdf"]).pages[1]) == squeezed(
        "G Version 2.1.0 By Harbour Press. Under the Open Licence (https://example.org/open). "
        "On the web: https://example.org/g/"
    )


def test_each_part_that_has_chapters_opens_on_a_right_hand_page(made):
    pdf = Pdf(made[0]["g.pdf"])
    marks = dict(pdf.bookmarks())
    assert list(marks)[:2] == ["Playing", "First"] and "secrets" not in pdf.text.lower()
    assert [marks[part] % 2 for part in ("Playing", "Running")] == [0, 0]
    assert squeezed(pdf.pages[marks["Running"]]).lower() == "part2running"


def test_finished_covers_have_nothing_set_on_them_and_a_picture_is_scaled_to_its_page(made):
    pdf = Pdf(made[0]["g.pdf"])
    assert (pdf.pages[0], pdf.pages[-1]) == ("", "")
    assert [pdf.reader.pages[n].images[0].image.size for n in (0, -1)] == [
        (1200, 1800),
        (620, 1030),
    ]


def test_only_a_picture_under_200_dpi_is_warned_of(made):
    (warning,) = made[2]
    assert (warning.position.file, warning.code) == ("docs/g/small.png", "low-resolution")
    assert "96 dpi" in warning.message


@pytest.mark.parametrize("path", ["g.pdf", "a4/g-reference.pdf", "letter/g-screen.pdf"])
def test_book_and_screen_are_pdf_ua(made, path):
    metadata = Pdf(made[0][path]).reader.root_object["/Metadata"].get_data()
    assert b"<pdfuaid:part>1<" in metadata


def test_cards_have_their_size_backs_and_bleed(made):
    front, back = Pdf(made[0]["press/cards/g/things.pdf"]).reader.pages
    assert (size(front.trimbox), size(back.mediabox)) == ((198, 342), (216, 360))
    home = Pdf(made[0]["a4/cards/g/things.pdf"])
    assert "Rope" in home.pages[0] and [len(page.images) for page in home.reader.pages] == [0, 1]


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("6 × 9 in", "6 × 9 in"),
        ('5,5" x 8,5"', "Half-letter"),
        ("half letter", "Half-letter"),
        ("210x297MM", "A4"),
        ("17cm x 24cm", "17 × 24 cm"),
    ],
)
def test_a_size_is_read_as_people_write_it(project, typed, title):
    root = project({"things.yaml": THINGS, "tables/rulebook.yaml": f"paper: '{typed}'"})
    assert load(root).book.settings.paper.title == title


@pytest.mark.parametrize(
    ("file", "typed", "said"),
    [
        ("tables/rulebook.yaml", "paper: 6x9", "is not a size"),
        ("tables/rulebook.yaml", "paper: 6inx200mm", "is not a size"),
        ("tables/rulebook.yaml", "paper: 6x9mm", "cannot be printed"),
        ("tables/rulebook.yaml", "logo: gone.png", "no picture"),
        ("game.yaml", "{title: G, print: {bleed: 3}}", "is not a bleed"),
        ("game.yaml", "{title: G, print: {bleed: 3in}}", "is not a bleed"),
        ("game.yaml", "{title: G, print: {cover: {title: no}}}", "needs a picture"),
        ("game.yaml", "{title: G, cards: {things: {size: huge}}}", "is not a size"),
        ("game.yaml", "{title: G, cards: {thing: {}}}", "no table"),
        ("game.yaml", "{title: G, version: first}", "is not a version"),
    ],
)
def test_a_bad_setting_is_one_error(project, file, typed, said):
    (problem,) = problems_of(project({"things.yaml": THINGS, file: typed}))
    assert said in problem.message and problem.position.file.endswith(file)


def test_the_smallest_page_holds_a_picture_and_a_sheet(project):
    files = {
        "things.yaml": THINGS,
        "sheet.yaml": "hero: {sections: [{fields: [{write: Nickname}]}]}",
        "tables/rulebook.yaml": "paper: 100x100mm",
        "docs/g/a.md": "# A\n\n![A tower](a.png)",
        "docs/g/a.png": picture((300, 900)),
    }
    pdfs, _, warnings = printed(project(files))
    pdf = Pdf(pdfs["g.pdf"])
    assert not warnings and all(p.x > 35 and 35 < p.y < 248 for p in pdf.pieces if p.page)


def test_a_break_is_not_in_the_search(project):
    book = load(
        project({"things.yaml": THINGS, "docs/g/a.md": "One\n\\page\nTwo\n\n\\column"})
    ).book
    assert [entry.text for entry in sections(book.pages["g/a.md"])] == ["One Two"]


def test_a_monsters_name_and_stats_stay_with_its_first_trait(project):
    monsters = (f"## Beast{n}\n\n6 HP\n\n- Trait{n}.\n" + "- More.\n" * (n % 4) for n in range(40))
    files = {"things.yaml": THINGS, "tables/rulebook.yaml": "paper: A5"}
    root = project(files | {"game.yaml": "{title: G, print: {parts: [chapters]}}"})
    write_files(root, {"docs/g/a.md": "# A\n\n" + "\n".join(monsters)})
    pages = reference(root).pages
    assert len(pages) > 4 and all(page.count("6 HP") == page.count("Trait") for page in pages)
