"""Rules in words, and a supplement's changes, name everything in the reader's language."""

import pytest
from tests.projects import book_of, write_files
from tests.translation.pseudo_po import translate

from rulewright.compare.supplements import supplement_changes
from rulewright.formulas.translate.readable import readable

FILES = {
    "tables/g/beasts.yaml": """
        columns:
          name: text
          bite: {type: record, fields: {dmg: {type: dice, title: Damage}}}
          pack: range
        rows: [{name: Hound, bite: {dmg: d6}, pack: 1-4}]
    """,
    "tables/g/formulas.yaml": """
        size: {steps: {n: {value: 2, title: Count}}}
        plus:
          inputs: {n: integer}
          steps: {sum: n + 2}
          examples: [{given: {n: 1}, result: {sum: 3}}, {given: {n: 2}, result: {sum: 4}}]
        meet:
          inputs: {beast: {type: ref, to: beasts}}
          steps: {a: beast.bite.dmg, b: beast.pack.low, group: size(), c: group.n}
    """,
    "tables/more/game.yaml": "{title: More, extends: g}",
    "tables/more/formulas.yaml": "plus: {change: {sum: n * 2}}",
    "tables/more/beasts.yaml": """
        columns: {tame: {type: boolean, default: no}}
        change: {hound: {name: Wolf}}
    """,
}
FRENCH = {"Damage": "Dégâts", "Count": "Nombre", "Hound": "Chien", "Wolf": "Loup"}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return book_of(translate(write_files(tmp_path_factory.mktemp("words"), FILES), FRENCH))


def words(book):
    with book.language.in_force():
        return [readable(book, step.value) for step in book.formulas["g/meet"].steps]


def test_a_field_or_a_step_is_called_by_its_title(book):
    damage, _, _, count = words(book)
    assert "damage" in damage
    assert count == "Group’s count"


def test_fields_steps_and_properties_are_translated(book):
    damage, low, _, count = words(book.translations["fr"])
    assert [text.partition(" de ")[0] for text in (damage, low, count)] == [
        "Dégâts",
        "Borne basse",
        "Nombre",
    ]


def test_an_example_that_a_supplement_drops_is_in_no_language(book):
    for one in (book, book.translations["fr"]):
        assert [example.given["n"] for example in one.formulas["more/plus"].examples] == [2]


def test_changes_have_the_languages_types_and_quotation_marks(book):
    french = book.translations["fr"]
    with french.language.in_force():
        group, _ = supplement_changes(french, french.games["more"], french.games["g"])
    details = [" ".join(text.split()) for change in group.changes for text in change.details]
    assert details == ["ajout (oui ou non)", "s’appelait « Chien »"]
