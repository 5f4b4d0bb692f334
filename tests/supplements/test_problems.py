"""Each mistake is reported once, in the file of the game that makes it."""

import json

import pytest
from tests.projects import run
from tests.supplements.games import BASE, files, problems

CASES = [
    # What it breaks in the base is reported at its edit.
    (
        "weapons",
        "title: Arms\nremove: [miners-pick]",
        [("unknown-ref", "deep/weapons:2", "core/beasts:6")],
    ),
    (
        "weapons",
        "change: {club: {range: 1}}\nremove: [knife]",
        [("unknown-ref", "deep/weapons:2", "core/formulas:2")],
    ),
    ("loot", "title: Finds\nremove: [6]", [("gap", "deep/loot:2", "core/loot:4")]),
    ("loot", "title: Finds\nchange: {4-5: {roll: 4}}", [("gap", "deep/loot:2", "core/loot:5")]),
    (
        "levels",
        "title: Ranks\ncolumns: {hp: integer}",
        [("missing-cell", "deep/levels:2", "core/levels:3", "core/levels:4")],
    ),
    (
        "formulas",
        "double: {result: 1}\nstrike: {steps: {hit: 'true'}}",
        [("unknown-column", "deep/formulas:2", "core/formulas:10")],
    ),
    (
        "game",
        "title: D\nextends: core\ntypes: {reach: {type: choice, of: [Close]}}",
        [("unknown-choice", "deep/game:3", "core/weapons:10")],
    ),
    # Its own mistakes.
    ("weapons", "change: {slnig: {damage: d8}}", [("unknown-ref", "deep/weapons:1")]),
    ("weapons", "change: {sling: {damge: d8}}", [("unknown-column", "deep/weapons:1")]),
    ("weapons", "change: {sling: {damage: lots}}", [("bad-dice", "deep/weapons:1")]),
    ("weapons", "change: {sling: d8}", [("wrong-shape", "deep/weapons:1")]),
    (
        "weapons",
        "change: {sling: {range: 1}}\nremove: [Sling]",
        [("duplicate-key", "deep/weapons:2")],
    ),
    ("weapons", "remove: club, sling", [("wrong-shape", "deep/weapons:1")]),
    ("weapons", "rows: [{name: Club, like: knife}]", [("duplicate-id", "deep/weapons:1")]),
    (
        "weapons",
        "rows:\n- {name: A, like: club}\n- {name: A, like: club}",
        [("duplicate-id", "deep/weapons:3")],
    ),
    ("weapons", "rows: [Net]", [("wrong-shape", "deep/weapons:1")]),
    ("weapons", "rows: [{like: knife}]", [("missing-cell", "deep/weapons:1")]),
    ("weapons", "rows: [{name: A, like: kinfe}]", [("unknown-ref", "deep/weapons:1")]),
    ("weapons", "rows: [{name: A, like: arms/knife}]", [("unknown-table", "deep/weapons:1")]),
    ("weapons", "rows: [{name: A, like: no/weapons/knife}]", [("unknown-game", "deep/weapons:1")]),
    ("weapons", "rows: [{name: A, like: [knife]}]", [("wrong-shape", "deep/weapons:1")]),
    (
        "weapons",
        "rows:\n- {name: A, like: B}\n- {name: B, like: A}",
        [("like-cycle", "deep/weapons:3")],
    ),
    ("weapons", "chnage: {}", [("unknown-key", "deep/weapons:1")]),
    ("weapons", "rows: [", [("yaml-syntax", "deep/weapons:1")]),
    ("weapons", "", [("empty-file", "deep/weapons:1")]),
    ("weapons", "replace: perhaps", [("bad-boolean", "deep/weapons:1")]),
    ("loot", "replace: true\nremove: [6]", [("bad-option", "deep/loot:2")]),
    ("loot", "replace: true", [("missing-key", "deep/loot:1")]),
    ("wepons", "remove: [club]", [("unknown-table", "deep/wepons:1")]),
    ("formulas", "strik: {change: {hit: 'true'}}", [("unknown-name", "deep/formulas:1")]),
    ("formulas", "strike: {change: {hits: 'true'}}", [("unknown-name", "deep/formulas:1")]),
    ("formulas", "strike: {change: {hit: nothing}}", [("unknown-name", "deep/formulas:1")]),
    (
        "formulas",
        "strike: {change: {}, steps: {hit: 'true'}}",
        [("duplicate-key", "deep/formulas:1")],
    ),
    (
        "formulas",
        "double: {change: {}, examples: [{given: {n: 1}, result: 3}]}",
        [("wrong-example", "deep/formulas:1")],
    ),
    ("sheet", "boat: {title: Boat}", [("missing-key", "deep/sheet:1")]),
]


@pytest.mark.parametrize(("file", "text", "expected"), CASES)
def test_a_supplements_mistake(file, text, expected):
    assert problems({f"deep/{file}": text}) == expected


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("title: D\nextends: cor", ("unknown-game", "deep/game:2")),
        ("title: D\nextends: deep", ("extends-cycle", "deep/game:2")),
        ("title: D\nextends: [core, abyss]", ("extends-cycle", "deep/game:2")),
        ("title: D\nextend: core", ("unknown-key", "deep/game:2")),
        ("title: D\nextends: {core: 1}", ("wrong-shape", "deep/game:2")),
        ("title: D\nextends: core, frost", ("wrong-shape", "deep/game:2")),
        ("title: D", ("bad-option", "deep/weapons:1")),
    ],
)
def test_a_mistake_in_extends_is_the_only_one(game, expected):
    above = {"abyss/game": "title: A\nextends: deep"}
    assert problems(above | {"deep/game": game, "deep/weapons": "remove: [club]"}) == [expected]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("weapons", "damage: d4", "damage: lots"),
        ("weapons", "damage: dice", "damage: die"),
        ("weapons", "rows:", "rows: ["),
        ("weapons", "columns:", "colums:"),
        ("loot", "4-5", "5"),
        ("formulas", "n * 2", "m * 2"),
        ("formulas", "damage: 2", "damage: 3"),
        ("formulas", "steps:\n", "stpes:\n"),
        ("game", "choice", "choise"),
        ("sheet", "carried, count", "carried, sum"),
    ],
)
def test_a_mistake_of_the_base_is_reported_as_without_its_supplements(file, old, new):
    broken = {f"core/{file}": BASE[f"core/{file}"].replace(old, new)}
    supplements = {
        "deep/weapons": "rows: [{name: Net, like: club}]\nchange: {sling: {range: 1}}",
        "deep/formulas": "strike: {change: {hit: 'true'}}",
        "abyss/game": "title: A\nextends: deep",
    }
    assert problems(broken | supplements) == problems(broken) != []


def test_what_a_supplement_breaks_is_not_reported_again_for_those_that_extend_it():
    changes = {"deep/loot": "remove: [6]", "abyss/game": "title: A\nextends: deep"}
    assert problems(changes) == [("gap", "deep/loot:1", "core/loot:4")]


def test_a_row_of_a_base_cannot_be_like_one_of_its_supplement():
    changes = {
        "core/more": "columns: {name: text}\nrows: [like: deep/levels/spark]",
        "deep/loot": "title: A",
    }
    assert [code for code, *_ in problems(changes)] == ["like-cycle"]


def test_notes_are_in_every_format_of_check(project):
    root = project(files({"deep/loot": "remove: [6]"}))
    (problem,) = json.loads(run("check", root, "--format", "json").stdout)
    assert [(n["file"], n["line"]) for n in problem["notes"]] == [("tables/core/loot.yaml", 4)]
    assert "tables/core/loot.yaml:4:12" in run("check", root, "--format", "github").stdout
