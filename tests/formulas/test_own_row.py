"""The holes of a phrase read their own row, in both runtimes, in print and in Foundry."""

import json

import pytest
from tests.formulas.twins import Script, outcomes
from tests.projects import book_of, build, imported, mypy, problems_of, write_files

from rulewright.emit.export.foundry import foundry_files
from rulewright.views.cells import show

FILES = {
    "beasts.yaml": """
        roll: rows
        columns:
          name: text
          text: phrase
          number: dice
          bite: integer
          worst: {type: integer, formula: bite * 2}
          mood: {type: phrase, optional: true}
          lair: {type: table, optional: true}
        rows:
          - name: eels
            text: "{roll(row.number)} {row.mood} {row.name}, bite {row.bite} to {row.worst}"
            number: 2d6
            bite: 3
            mood: "*{d4} times* as sly as {row.name}"
          - name: rats
            text: "{row.number} {row.mood} {row.name} in {row.lair}, bite {row.bite + 1}"
            number: d8
            bite: 1
            lair: lairs
    """,
    "lairs.yaml": """
        roll: columns
        template: "{size} {site}"
        columns: {size: text, site: phrase, name: text}
        rows: [{size: a, site: "{row.name} pit", name: damp}, {size: one, site: den, name: dry}]
    """,
    "formulas.yaml": "meet: {result: generate(beasts), examples: [{rolls: [2, 5, 1, 2], result: "
    "'5 rats in a den, bite 2'}]}",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("row"), FILES)
    build(root, root / "out", "python")
    return root


@pytest.mark.parametrize(
    ("faces", "text"),
    [
        ([1, 2, 5, 4], "7 4 times as sly as eels eels, bite 3 to 6"),
        ([2, 8, 2, 1], "8 rats in one damp pit, bite 2"),
    ],
)
def test_a_hole_is_filled_from_its_row(root, faces, text):
    with imported(root / "out") as package:
        assert str(package.g.beasts.generate(Script(faces=faces))) == text


def test_the_package_is_typed(root):
    assert mypy(root / "out/python/rulebook") == ""


def test_both_runtimes_give_the_same_text(root):
    book, calls = book_of(root), [{"name": "meet", "given": {}, "inner": {}}] * 12
    with imported(root / "out") as package:
        results = outcomes(root / "js", book, book.games["g"], package, calls)
    assert [(python, script) for _, python, script in results if python != script] == []
    assert {"eels" in python["value"] for _, python, _ in results} == {True, False}


def test_a_book_and_foundry_print_the_rows_own_cells(root):
    book = book_of(root)
    table = book.tables["g/beasts"]
    printed = [show(table.columns["text"], row.cells["text"], book) for row in table.rows.values()]
    assert printed == [
        "a roll of 2d6 d4 times as sly as eels eels, bite 3 to 6",
        "d8 rats in Lairs, bite 1 + 1",
    ]
    assert printed[0].encode() in b"".join(foundry_files(book).values())


def test_a_table_named_row_keeps_its_name(project):
    table = "roll: rows\ncolumns: {{text: phrase}}\nrows: ['{}']"
    root = project({"row.yaml": table.format("oars"), "t.yaml": table.format("{row.text}")})
    with imported(build(root, root / "out", "python")) as package:
        assert str(package.g.t.generate()) == "oars"


@pytest.mark.parametrize(
    ("first", "second", "codes"),
    [
        ("{row.c}", "x", ["unknown-column"]),
        ("{row}", "x", ["endless-phrase"]),
        ("{row.b}", "{row.a}", ["endless-phrase"] * 2),
        ("{row.b}", "{t}", ["endless-phrase"] * 2),
    ],
)
def test_a_missing_cell_or_a_circle_is_reported(project, first, second, codes):
    table = {"columns": {"a": "phrase", "b": "phrase"}, "rows": [{"a": first, "b": second}]}
    root = project({"t.yaml": json.dumps(table | {"roll": "rows"})})
    assert [problem.code for problem in problems_of(root)] == codes


def test_a_row_that_is_named_by_a_phrase_has_the_name_that_its_page_shows(project):
    table = """
        roll: rows
        columns: {text: phrase, bite: integer}
        rows: [{id: a, text: "{pick(beasts, 2)}, bite {row.bite}", bite: 3}]
    """
    beasts = "roll: rows\ncolumns: {name: text}\nrows: [eels, rats]"
    book = book_of(project({"t.yaml": table, "beasts.yaml": beasts}))
    assert book.tables["g/t"].rows["a"].name == "2 from Beasts (no repeats), bite 3"
