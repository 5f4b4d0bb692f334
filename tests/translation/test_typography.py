"""Units, colons, dice and paragraphs, as a further language sets them."""

import re

import pytest
from tests.projects import book_of, build, imported, write_files
from tests.translation.pseudo_po import translate

from rulewright.columns.options import declaration
from rulewright.layers.translation.pages import translated_page
from rulewright.layers.translation.texts import Texts
from rulewright.model.dialect import page_parser
from rulewright.read.translations import read_po_file

GERMAN = {
    "tables/rulebook.yaml": "language: de",
    "waren.yaml": """
        columns:
          wurf: {type: range, dice: W6, title: W6}
          name: text
          preis: {type: integer, unit: Münze | Münzen}
        rows: [{wurf: 1-3, name: Seil, preis: 1}, {wurf: 4-6, name: Axt, preis: 2}]
    """,
    "formulas.yaml": """
        kauf:
          inputs: {anzahl: {type: integer, default: 1}}
          steps: {summe: {value: anzahl, unit: Münze | Münzen}}
          examples: [{given: {anzahl: 1}, result: {summe: 1}}]
    """,
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("german"), GERMAN)
    return translate(root, {"Münze | Münzen": "pièce | pièces"})


@pytest.fixture(scope="module")
def out(root):
    return build(root, root / "out", "python,site")


def test_a_unit_has_the_singular_that_its_author_or_translator_gives(out):
    with imported(out) as rulebook:
        rows = list(rulebook.g.waren.values())
        said = [rulebook.text(row, "preis", language=tag) for tag in ("de", "fr") for row in rows]
    assert said == ["1 Münze", "2 Münzen", "1 pièce", "2 pièces"]
    page = (out / "site/fr/g/formulas/kauf/index.html").read_text("utf-8")
    assert re.search(r"Summe\s: 1 pièce\b", page)
    assert re.search(r'"singular":\s*"pièce"', page)


def test_a_workbook_keeps_the_singular_and_json_has_the_plural(root):
    column = book_of(root).tables["g/waren"].columns["preis"]
    units = [declaration(column, form)["unit"] for form in ("entered", "exported")]
    assert units == ["Münze | Münzen", "Münzen"]


def test_a_heading_that_is_only_dice_takes_the_readers_letter(root, out):
    assert book_of(root).translations["fr"].tables["g/waren"].columns["wurf"].title == "d6"
    assert "W6" not in (out / "site/fr/g/waren/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    "words", [r"1. Mai", r"Un\n\n# deux", r"Un\n- deux", r"Un\n---", r"```", r"Un\n\n    deux"]
)
@pytest.mark.parametrize("page", ["One\n\nTwo", "- One\n- Two", "> One\n\nTwo"])
def test_a_translated_paragraph_stays_one_paragraph(page, words):
    texts = Texts([read_po_file("fr.po", f'msgid "One"\nmsgstr "{words}"\n')])
    made = translated_page("g/p.md", page, texts)
    assert "One" not in made
    before, after = ([token.type for token in page_parser().parse(one)] for one in (page, made))
    assert after == before
