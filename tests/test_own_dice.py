"""What a game means by a notation holds wherever that game's dice are read or shown."""

import json

import pytest
from tests.formulas.twins import outcomes
from tests.print.pdfs import Pdf, squeezed
from tests.projects import build, imported, write_files

from rulewright.emit.export.foundry import foundry_files
from rulewright.load import load

FILES = {
    "game.yaml": "title: G\ndice: {d8+d8: 2d8kh1, d100: off}",
    "t.yaml": """
        columns: {roll: {type: range, dice: d8+d8}, text: phrase, claws: dice}
        rows:
          - {roll: 1-4, text: "{d8+d8} goblins", claws: d8+d8}
          - {roll: 5-8, text: "{1d100} rats", claws: d100}
    """,
    "formulas.yaml": """
        same:
          inputs: {typed: dice}
          result: typed
          examples: [{given: {typed: d8+d8}, result: d8+d8}]
    """,
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("own"), FILES)


def test_print_and_foundry_show_what_the_dice_mean(root, tmp_path):
    pdf = Pdf((build(root, tmp_path, "print") / "print/g.pdf").read_bytes())
    printed = squeezed("".join(pdf.pages))
    table = json.loads(foundry_files(load(root).book)["g/t.json"])
    assert table["formula"] == "2d8kh1"
    for text in (printed, squeezed(json.dumps(table))):
        assert "2d8kh1goblins" in text and "1d100rats" in text and "d8+d8" not in text


def test_typed_dice_mean_the_same_in_python_and_in_a_form(root, tmp_path):
    book, typed = load(root).book, {"d8+d8": "2d8kh1", "1d8 + 1d8": "2d8kh1", "d100": "d100"}
    calls = [{"name": "same", "given": {"typed": text}, "inner": {}} for text in typed]
    with imported(build(root, tmp_path / "out", "python")) as package:
        found = outcomes(tmp_path / "js", book, book.games["g"], package, calls)
        assert str(package.g.same(package.Dice("d8+d8"))) != "2d8kh1"
    for (_, python, javascript), meant in zip(found, typed.values(), strict=True):
        assert python == javascript == {"value": meant}
