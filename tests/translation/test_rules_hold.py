"""Figures, ids and results are the same in every language."""

import shutil

import pytest
from tests.projects import HARBOUR, REPOSITORY, book_of, write_files
from tests.translation.pseudo_po import translate

from rulewright.columns.cells import leaves
from rulewright.views.cells import show

WEAPONS = """
columns:
  name: text
  kind: {type: choice, of: [Close, Far]}
  metal: text
  lore: {type: markdown, default: Plain}
  throw: {type: text, default: d6}
  like_it: {type: ref, to: weapons, optional: true}
  cost: {type: measure, units: {gp: 1}, default: 2 gp}
  sharp: {type: boolean, formula: kind == "Close" and lower(metal) == "iron" and lore == "Plain"}
  average: {type: number, formula: mean(dice(throw))}
  said: {type: text, formula: '"A " + kind + " weapon of " + metal'}
  verdict: {type: text, formula: '"Good" if sharp else "Poor"'}
rows:
  - {name: Pain, kind: Close, metal: Iron, aliases: [Old hurt]}
  - {name: Bread, kind: Far, metal: Wood, like_it: Pain}
"""
FORMULAS = """
pick:
  inputs: {wanted: text, kind: {type: choice, of: [Close, Far], default: Far}}
  steps: {found: "weapons[wanted]", side: kind}
  requires: [{that: found.kind == kind, message: "It is not {kind}."}]
  examples:
    - {given: {wanted: Old hurt, kind: Close}, result: {found: Pain, side: Close}}
    - {given: {wanted: Old hurt}, refused: It is not Far}
"""
SHEET = """
hero:
  name: Called
  sections: [{fields: [{write: Called}, {write: Gear, columns: [Item]}]}]
"""
FRENCH = {
    "Pain": "Douleur",
    "Bread": "Pain",
    "Close": "Contact",
    "Far": "Distance",
    "Iron": "Fer",
    "Plain": "*Simple*",
    "gp": "po",
    "A": "Arme de",
    "weapon of": "en",
    "Good": "Bonne",
    "Old hurt": "Vieux mal",
    "It is not {kind}.": "Pas de {kind}.",
    "Called": "Nommé",
    "Item": "Objet",
    "Dull": "Terne",
}


@pytest.fixture(scope="module")
def french(tmp_path_factory):
    files = {"weapons.yaml": WEAPONS, "formulas.yaml": FORMULAS, "sheet.yaml": SHEET}
    files["rulings.yaml"] = "- {title: Dull, about: weapons/Pain, ruling: So it is.}"
    root = translate(write_files(tmp_path_factory.mktemp("french"), files), FRENCH)
    return book_of(root).translations["fr"]


def shown(book, row):
    table = book.tables["g/weapons"]
    return {name: show(c, table.rows[row].cells[name], book) for name, c in table.columns.items()}


def test_a_text_that_a_rule_tests_keeps_its_value_and_is_shown_translated(french):
    cells = french.tables["g/weapons"].rows["pain"].cells
    assert (cells["kind"], cells["metal"], cells["sharp"]) == ("Close", "Iron", True)
    words = shown(french, "pain")
    assert [words[n] for n in ("kind", "metal", "lore", "cost")] == [
        "Contact",
        "Fer",
        "Simple",
        "2 po",
    ]


def test_a_text_that_a_formula_makes_is_translated(french):
    words = shown(french, "pain")
    assert (words["said"], words["verdict"]) == ("Arme de Contact en Fer", "Bonne")


def test_a_ref_keeps_its_row_when_another_is_translated_to_that_name(french):
    rows = french.tables["g/weapons"].rows
    assert [(row.id, row.name) for row in rows.values()] == [("pain", "Douleur"), ("bread", "Pain")]
    assert rows["bread"].cells["like_it"] == "pain"


def test_examples_find_the_same_rows_and_refuse_in_the_language(french):
    found, refused = french.formulas["g/pick"].examples
    assert [getattr(value, "row", value) for _, value in found.results] == ["pain", "Contact"]
    assert refused.refusal == "Pas de Distance."


def test_a_sheet_saves_under_the_same_names_and_a_ruling_keeps_its_id(french):
    sheet, (ruling,) = french.games["g"].sheets["hero"], french.games["g"].rulings
    called, gear = sheet.entries()
    assert (called.name, called.title, gear.columns[0].title) == ("called", "Nommé", "Objet")
    assert sheet.named_by == called
    assert (ruling.id, ruling.title) == ("dull", "Terne")


def figures(book):
    found = {}
    for table in book.tables.values():
        for row in table.rows.values():
            for name, column in table.columns.items():
                values = leaves(column, row.cells[name])
                found[table.key, row.id, name] = [v for c, v in values if not c.type.free_text]
    for formula in book.formulas.values():
        results = (value for example in formula.examples for _, value in example.results)
        found[formula.key] = (
            [bool(example.refusal) for example in formula.examples],
            [len(example.warnings) for example in formula.examples],
            [value for value in results if isinstance(value, int)],
        )
    return found


@pytest.mark.parametrize("project", [HARBOUR, REPOSITORY])
def test_no_figure_of_a_whole_game_changes_in_a_made_up_language(project, tmp_path):
    shutil.copytree(project / "tables", tmp_path / "tables")
    shutil.copytree(project / "docs", tmp_path / "docs", ignore=shutil.ignore_patterns("manual"))
    for page in (tmp_path / "docs").glob("*.md"):
        page.unlink()
    book = book_of(translate(tmp_path))
    other = book.translations["fr"]
    texts, translated, _ = other.translation.progress
    assert translated == texts > 100
    assert figures(other) == figures(book)
