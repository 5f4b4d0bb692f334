"""Pictures, what `print` sets, zines, cards and the screen."""

import base64
import re

import pytest
from tests.print.pdfs import Pdf, only, printed, reference, shared_pdf, squeezed
from tests.projects import REPOSITORY

from rulewright.emit.print.markdown import blocks
from rulewright.emit.print.text import PrintContext, plain
from rulewright.load import load
from rulewright.model.dialect import page_parser
from rulewright.problems import ProblemsError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60"><circle r="30"/></svg>'
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAAAAACPAi4CAAAALElEQVR42u3MMREAAAgEoNeY9g9iCDcPAlCTm45AIBAI"
    "BAKBQCAQCASC58EC1u0A2qVz2eUAAAAASUVORK5CYII="
)
JPEG = base64.b64decode(
    "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP//////////////////////////////////////////////////////////"
    "////////////////////////////wAALCABAAEABAREA/8QAFQABAQAAAAAAAAAAAAAAAAAAAAH/xAAUEAEAAAAAAAAA"
    "AAAAAAAAAAAA/9oACAEBAAA/AIAAAAAAAAAAAAAAAAAAAAA//9k="
)
THINGS = {"things.yaml": "columns: {name: text, size: integer}\nrows: [{name: Rope, size: 3}]"}


def game(settings="", chapter="Some words."):
    return THINGS | {"game.yaml": f"title: G\n{settings}", "docs/g/a.md": f"# A\n\n{chapter}"}


def test_pictures_are_printed_with_their_captions_and_descriptions(project):
    chapter = (
        '![A cave](a.png "The way in")\n\n![A hill](b.jpg)\n\n![A moon](<c d.svg>)\n\n'
        '<figure><img src="misnamed.jpg" alt="A pit"><figcaption>Mind it</figcaption></figure>'
    )
    pictures = {"a.png": PNG, "b.jpg": JPEG, "c d.svg": SVG, "misnamed.jpg": PNG}
    files, _, warnings = printed(
        project(game("", chapter) | {f"docs/g/{name}": data for name, data in pictures.items()})
    )
    pdf = Pdf(files["g.pdf"])
    assert warnings == []
    assert pdf.descriptions() == ["A cave", "A hill", "A moon", "A pit"]
    assert squeezed("The way in A hill A moon Mind it") in pdf.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("![Map](https://example.org/map.png)", "not named by a path within the project"),
        ("![Map](broken.png)", "damaged"),
        ("![Map](map.avif)", "this kind of file"),
        ('<img src="gone.png" alt="Map">', "not there"),
        ('<iframe src="map.html"></iframe>Map', "<iframe>"),
        ("<table><tr><td>Map</td></tr></table>", "<table>"),
        ("```mermaid\nMap\n```", "mermaid"),
    ],
)
def test_what_print_cannot_set_is_a_warning_at_its_place(project, typed, cause):
    root = project(game("", typed) | {"docs/g/broken.png": PNG[:40], "docs/g/map.avif": "?"})
    files, _, (warning,) = printed(root)
    assert (warning.code, warning.severity) == ("not-printed", "warning")
    assert warning.position[:2] == ("docs/g/a.md", 3)
    assert cause in warning.message
    assert "Map" in Pdf(files["g.pdf"]).text


def test_a_picture_in_a_cell_is_printed_or_reported_in_its_table(project):
    rows = "rows:\n  - {name: A, art: good.svg}\n  - {name: B, art: bad.svg}"
    table = {"t.yaml": f"columns: {{name: text, art: image}}\n{rows}"}
    root = project(game() | table | {"docs/g/good.svg": SVG, "docs/g/bad.svg": "<svg"})
    files, _, (warning,) = printed(root)
    assert warning.position[:2] == ("tables/g/t.yaml", 4)
    assert Pdf(files["g.pdf"]).descriptions() == ["Art"]


def test_the_cover_shows_its_picture(project):
    pdf = reference(project(game("print: {cover: art.png}") | {"docs/g/art.png": PNG}))
    assert "/XObject" in pdf.reader.pages[0]["/Resources"]
    assert pdf.descriptions() == ["G"]


def colours(pdf):
    """Each colour that is no grey, as whole bytes."""
    drawn = b"".join(page.get_contents().get_data() for page in pdf.reader.pages).decode("latin-1")
    found = re.findall(r"([\d.]+) ([\d.]+) ([\d.]+) (?:scn|SCN|rg|RG)", drawn)
    return {tuple(round(float(part) * 255) for part in rgb) for rgb in found if len({*rgb}) > 1}


def test_the_book_takes_the_author_s_colour_or_none(project):
    assert (0x1F, 0x4E, 0x79) in colours(reference(project(game('print: {colour: "#1F4E79"}'))))
    assert colours(reference(project(game("print: {colour: black}")))) == set()


def test_the_author_s_fonts_set_the_text_and_the_headings(project):
    fonts = "print: {fonts: {text: New Computer Modern, headings: DejaVu Sans Mono}}"
    page = reference(project(game(fonts))).reader.pages[2]
    used = " ".join(font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values())
    assert ("NewCM" in used, "DejaVuSansMono" in used, "Libertinus" in used) == (True, True, False)


def test_a_font_that_is_not_there_is_a_warning_that_names_those_that_are(project):
    (warning,) = printed(project(game("print:\n  fonts: {text: Garamond}")))[2]
    assert (warning.code, warning.position.line) == ("bad-font", 3)
    assert "Libertinus Serif" in warning.hint


def test_the_book_has_only_the_parts_that_are_asked_for(project):
    pdf = reference(project(game("print: {parts: [chapters]}")))
    assert (len(pdf.pages), [title for title, _ in pdf.headings()]) == (1, ["A"])


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("print: {colour: mauve}", "bad-value"),
        ("print: {cover: gone.png}", "missing-picture"),
        ("cards: [thing]", "unknown-table"),
    ],
)
def test_a_mistake_in_the_settings_is_an_error_at_its_place(project, settings, code):
    with pytest.raises(ProblemsError) as raised:
        load(project(game(settings)))
    assert [(p.code, p.position.line) for p in raised.value.problems] == [(code, 2)]


@pytest.mark.parametrize(("paper", "size"), [("A5", (420, 595)), ("Half-letter", (396, 612))])
def test_a_zine_has_one_column_and_the_usual_files_beside_it(project, paper, size):
    chapter = "\n\n".join(["Begin " + "and so on " * 30] * 30)
    files = printed(
        project(game("screen: [things]", chapter) | {"tables/rulebook.yaml": f"paper: {paper}"})
    )[0]
    usual = {f"{p}/g-{kind}.pdf" for p in ("a4", "letter") for kind in ("reference", "screen")}
    assert set(files) == {"g.pdf", *usual}
    zine, full = Pdf(files["g.pdf"]), Pdf(files["a4/g-reference.pdf"])
    assert tuple(map(round, zine.reader.pages[0].mediabox.upper_right)) == size
    starts = (
        {round(p.x) for p in pdf.pieces if "Begin" in p.text and p.page % 2} for pdf in (zine, full)
    )
    assert list(map(len, starts)) == [1, 2]


def test_cards_are_poker_size_and_a_long_text_goes_on_to_another(project):
    story = " ".join(f"w{n}." for n in range(600))
    rows = "".join(f"  - {{name: Card, id: c{n}, story: Short}}\n" for n in range(9))
    table = f"columns: {{name: text, story: text}}\nrows:\n{rows}  - {{name: Saga, story: {story}}}"
    (pdf,) = only(project(game("cards: [t]") | {"t.yaml": table}), "letter/cards/g/t.pdf")
    first, second, _, fourth, *_ = (piece for title, piece in pdf.headings() if title == "Card")
    assert (second.x - first.x, first.y - fourth.y) == pytest.approx((2.5 * 72, 3.5 * 72))
    assert re.findall(r"w\d+\.", pdf.under("/H1")["Saga"]) == story.split()
    assert "1of" in squeezed(pdf.pages[1])


def test_a_table_s_page_links_to_its_cards(built):
    site = built(REPOSITORY) / "site"
    link = "print/a4/cards/slayer/weapons.pdf"
    assert link in (site / "slayer/weapons/index.html").read_text(encoding="utf-8")
    assert "/cards/" not in (site / "slayer/skills/index.html").read_text(encoding="utf-8")
    assert (site / link).is_file()


@pytest.mark.parametrize("name", ["race_building", "slayer", "variable_dice"])
def test_a_screen_fills_each_of_its_pages(built, name):
    pdf = shared_pdf(built(REPOSITORY, "print") / f"print/letter/{name}-screen.pdf")
    for page in range(len(pdf.pages)):
        inside = [piece for piece in pdf.pieces if piece.page == page and 36 < piece.y < 560]
        for half in ([p for p in inside if p.x < 396], [p for p in inside if p.x >= 396]):
            assert min(piece.y for piece in half) < 80


@pytest.mark.parametrize("around", ["{}", "<p>{}</p>", "<div> <p> {} </p></div>"])
def test_raised_lowered_and_struck_words_keep_their_meaning(project, around):
    typed = around.format("10<sup>3</sup> H<sub>2</sub> <s>old</s>  new")
    book, _ = load(project(game("", typed)))
    context = PrintContext(book, book.games["g"], None)
    *_, paragraph = blocks(book.games["g"].chapters["a"].text, context, page_parser())
    styles = [sorted(run.keys() - {"text"}) for run in paragraph["text"] if isinstance(run, dict)]
    assert styles == [["raised"], ["lowered"], ["struck"]]
    assert plain(paragraph["text"]).split() == ["103", "H2", "old", "new"]


def test_a_warning_about_a_tag_is_not_also_given_at_a_longer_tag(project):
    typed = "<p><objective>Map</objective></p>\n\n<p><object></object></p>"
    (warning,) = printed(project(game("", typed)))[2]
    assert warning.position[:2] == ("docs/g/a.md", 5)
