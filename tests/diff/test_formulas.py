"""Formulas and computed columns are compared by what they work out, not by how they are typed."""

import pytest
from tests.diff.editing import edited

GAME = {
    "guns.yaml": """
        columns:
          name: text
          kind: {type: choice, of: [Light, Heavy]}
          damage: dice
          average: {type: number, formula: mean(damage)}
        rows:
          - {name: Light chain gun, kind: Light, damage: 10+1d10}
          - {name: Mortar, kind: Heavy, damage: 30}
    """,
    "formulas.yaml": """
        power:
          inputs:
            strength: {type: integer, minimum: 1}
            skill: integer
          requires:
            - {that: skill > 0, message: Too clumsy.}
            - {that: strength < 100, message: Too strong.}
          result: floor((strength + skill) / 2)
        volley:
          inputs: {size: integer}
          steps:
            heavy: sum(g.average for g in guns if g.kind == "Heavy")
            lobbed: mean(guns["mortar"].damage) + power(strength=size, skill=1)
    """,
}


@pytest.fixture
def edit(tmp_path):
    return lambda *texts: edited(tmp_path, GAME, *texts)[0]


def test_a_computed_cell_changes_with_the_cell_that_it_reads(edit):
    assert edit("10+1d10", "10+2d10") == [
        "Light chain gun: damage 10+1d10 to 10+2d10, average 15.5 to 21"
    ]


@pytest.mark.parametrize(
    "texts",
    [
        ("floor((strength + skill) / 2)", "floor( ((strength+skill)/2) )"),
        (
            'g.average for g in guns if g.kind == "Heavy"',
            "x.average for x in guns if x.kind=='Heavy'",
        ),
        ("strength=size, skill=1", "skill=1, strength=size"),
    ],
)
def test_another_spelling_of_an_expression_is_no_change(edit, texts):
    assert edit(*texts) == []


@pytest.mark.parametrize(
    ("texts", "line"),
    [
        (("[Light, Heavy]", "[Light, Heavy, Naval]"), "Column Kind: choice “Naval” added"),
        (("Mortar", "Howitzer", "mortar", "howitzer"), "Howitzer: renamed from “Mortar”"),
        (("damage", "harm"), "Column Harm: renamed from damage to harm"),
    ],
)
def test_a_change_to_a_table_is_no_change_to_the_formulas_that_read_it(edit, texts, line):
    assert edit(*texts) == [line]


@pytest.mark.parametrize(
    ("old", "new", "start", "was", "now"),
    [
        ("skill) / 2", "skill) / 3", "Power: result “", "2", "3"),
        ("skill=1", "skill=4", "Volley: lobbed “", "1", "4"),
        ("< 100", "< 75", "Power: requirement “", "100", "75"),
        ("minimum: 1", "minimum: 5", "Power: input Strength, minimum", "1", "5"),
        ("clumsy", "green", "Power: refusal “", "clumsy", "green"),
    ],
)
def test_a_changed_formula_shows_what_it_was_and_what_it_is(edit, old, new, start, was, now):
    [line] = edit(old, new)
    before, after = line.split(" to ")
    assert before.startswith(start)
    assert (was in before, was in after, now in before, now in after) == (True, False, False, True)


def test_a_column_whose_formula_changed_is_listed_with_its_cells(edit):
    column, *rows = edit("formula: mean(damage)", "formula: mean(damage) * 2")
    assert column.startswith("Column Average: formula “")
    assert rows == ["Light chain gun: average 15.5 to 31", "Mortar: average 30 to 60"]


def test_a_dropped_requirement_is_told_apart_from_one_that_moved_up(edit):
    [line] = edit("- {that: skill > 0, message: Too clumsy.}", "")
    assert line.startswith("Power: no longer requires “")
    assert "100" not in line


def test_a_renamed_formula_is_warned_of(tmp_path):
    lines, [warning] = edited(tmp_path, GAME, "volley:", "salvo:\n          title: Volley")
    assert lines == ["Volley: renamed from volley to salvo"]
    assert 'the formula "volley" is gone' in warning.message


def test_an_edit_to_a_rule_reports_how_it_moved_the_odds(tmp_path):
    game = {
        "game.yaml": "{title: G, dice: {d4+d4: 2d4kh}}",
        "formulas.yaml": "blow: {inputs: {die: dice}, result: roll(die) + 1}",
        "t.yaml": """
            columns:
              die: dice
              kills: {type: number, formula: chance(blow(die) >= 5), show: percent}
            charts: [{type: distribution, title: Blows, formula: blow(die)}]
            rows: [{die: d4}]
        """,
    }
    lines = "\n".join(edited(tmp_path, game, "+ 1", "+ 2", "2d4kh", "2d4kl")[0])
    assert "kills 25% to 50%" in lines and "its odds have changed" in lines and "2d4kl" in lines


def test_a_requirement_that_becomes_a_warning_is_told(edit):
    [line] = edit("Too strong.}", "Too strong., warn: true}")
    assert line == "Power: “Strength < 100” now only warns"


def test_a_requirement_on_each_item_is_told_with_its_list(edit):
    each = "\n            - {each: g in guns, that: g.average > 1, message: Weak.}"
    [line] = edit("Too strong.}", "Too strong.}" + each)
    assert line.startswith("Power: now requires “")
    assert "for each g in Guns" in line
