"""A builder with classes, spells and slots, where rule cells, offers and trackers meet."""

from pathlib import Path

import pytest
from tests.node import run_script
from tests.projects import problems_of, write_files
from tests.web.sheets.games import compile_game

from rulewright.load import load
from rulewright.views.cells import show

GAME = {
    "circles.yaml": """
        columns: {name: text, number: integer}
        rows: [{name: First, number: 1}, {name: Second, number: 2}, {name: Third, number: 3}]
    """,
    "callings.yaml": "columns: {name: text}\nrows: [Fighter, Cleric, Wizard]",
    "spells.yaml": """
        columns:
          name: text
          circle: {type: ref, to: circles}
          calling: {type: ref, to: callings, default: Wizard}
        rows:
          - {name: Sleep, circle: First}
          - {name: Web, circle: Second}
          - {name: Bless, circle: First, calling: Cleric}
    """,
    "feats.yaml": """
        columns:
          name: text
          needs: &needs
            type: rule
            gives: boolean
            default: yes
            sees:
              level: integer
              calling: {type: ref, to: callings}
              taken: {type: ref, to: feats, many: true, title: Feats}
          duel:
            <<: *needs
            sees: {calling: {type: ref, to: callings}, foe: {type: ref, to: callings}}
        rows:
          - {name: Master, needs: calling == "Fighter" and level >= 4, duel: foe == "Wizard"}
          - {name: Focus, needs: 'calling in ["Cleric", "Wizard"] and level >= 2'}
          - {name: Scroll, needs: 'calling in ["Wizard"]'}
          - {name: Lucky, needs: '"Focus" not in taken'}
    """,
    "formulas.yaml": """
        hero:
          inputs:
            level: {type: integer, default: 3}
            calling: {type: ref, to: callings, default: Wizard}
            known: {type: ref, to: spells, many: true, default: [Sleep, Web]}
            slots_left: {type: integer, across: circles, minimum: 0, optional: true}
          steps:
            slots: "[max(0, level - 2 * circle.number + 2) for circle in circles]"
          offers:
            known: >-
              [s for s in spells if s.calling == calling and level - 2 * s.circle.number >= -1]
        cast:
          inputs: {spell: {type: ref, to: spells}, slots_left: {type: integer, across: circles}}
          steps:
            slots_left: "[slots_left[c] - (1 if c == spell.circle else 0) for c in circles]"
        rest:
          inputs: {slots: {type: integer, many: true}}
          steps: {slots_left: slots}
    """,
    "sheet.yaml": """
        hero:
          formula: hero
          sections:
            - actions: [rest]
              fields:
                - level
                - {input: known, ticks: true}
                - {track: slots_left, of: slots, boxes: true}
                - step: known
                  title: Spells
                  columns: [name]
                  actions: [{formula: cast, given: {spell: line}}]
    """,
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return load(write_files(tmp_path_factory.mktemp("casters"), GAME)).book


@pytest.mark.parametrize(
    ("feat", "column", "words"),
    [
        ("master", "needs", "Fighter and Level 4"),
        ("focus", "needs", "(Cleric or Wizard) and Level 2"),
        ("scroll", "needs", "Wizard"),
        ("lucky", "needs", "Feats without Focus"),
        ("master", "duel", "Foe = Wizard"),
    ],
)
def test_a_prerequisite_reads_as_in_a_book(book, feat, column, words):
    feats = book.tables["g/feats"]
    assert show(feats.columns[column], feats.rows[feat].cells[column], book) == words


def test_slots_and_spells_follow_the_level(book, tmp_path):
    game = compile_game(book, "g", tmp_path)
    run_script(Path(__file__).parent / "casters.check.ts", tmp_path, aliases={"game": game})


def test_an_input_whose_named_type_holds_a_rule_is_reported_at_the_input(tmp_path):
    files = {
        "game.yaml": """
            title: G
            types:
              bonus: {type: record, fields: {amount: {type: rule, gives: integer}}}
        """,
        "formulas.yaml": "total: {inputs: {bonuses: {type: bonus, many: true}}, result: 1}",
    }
    (problem,) = problems_of(write_files(tmp_path, files))
    assert "formulas.yaml" in str(problem)
    assert 'its field "amount" is a rule' in problem.message
