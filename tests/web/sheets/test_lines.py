"""Trackers and actions on the lines of a list and the cells of a grid."""

from pathlib import Path

import pytest
from tests.node import run_script
from tests.projects import write_files
from tests.web.sheets.games import compile_game
from tests.web.sheets.playbook import PLAYBOOK

from rulewright.load import load
from rulewright.problems import ProblemsError

CASTER = {
    "tables/c/game.yaml": "title: C",
    "tables/c/circles.yaml": "columns: {name: text}\nrows: [First, Second]",
    "tables/c/formulas.yaml": """
        wand:
          inputs:
            name: text
            charges: {type: integer, optional: true}
            rank: {type: integer, default: 1}
          steps: {capacity: rank * 3}
        caster:
          inputs:
            level: {type: integer, default: 2}
            used: {type: integer, across: circles, default: 0}
            wands: {type: result, of: wand, many: true, default: []}
            familiar: {type: record, fields: {hurt: {type: integer, default: 0}}}
          steps: {slots: "[level, level - 1]", spent: used}
        zap: {inputs: {charges: integer}, steps: {left: charges - 1}}
    """,
    "tables/c/sheet.yaml": """
        caster:
          formula: caster
          sections:
            - fields:
                - level
                - {track: used, of: slots, boxes: true}
                - {track: familiar.hurt, of: level}
                - track: wands.charges
                  of: wands.capacity
                  actions:
                    - {formula: zap, given: {charges: line.charges}, sets: {line.charges: left}}
                - step: spent
                  actions: [{formula: zap, given: {charges: line}, says: "{across}: {left}."}]
    """,
}


@pytest.mark.parametrize(("name", "script"), [("g", "playbook.ts"), ("c", "caster.ts")])
def test_one_line_changes_and_the_rest_stay(name, script, tmp_path):
    root = write_files(tmp_path / "project", PLAYBOOK | CASTER)
    game = compile_game(load(root).book, name, root)
    run_script(Path(__file__).parent / script, tmp_path, aliases={"game": game})


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("{track: plots, of: 4}", "`plots` is not one whole number"),
        ("{track: plots.filled, of: plots.name}", "must be a whole number"),
        ("{track: stress, of: 'ratings[1]'}", "only dots lead into a value"),
        ("{track: savings, of: 101, boxes: true}", "up to 100"),
        ("{track: stress, of: 4, dots: true, clock: true}", "both `dots` and `clock`"),
        ("{input: stress, ticks: true}", "`ticks` does not apply"),
        ("{input: carried, ticks: true, actions: [rest]}", "`actions` does not apply"),
        ("{input: plots, actions: [{formula: rest, sets: {line.full: stress}}]}", "no field"),
        (
            "{input: ratings, actions: [{formula: muddle, sets: {ratings: ratings, line: x}}]}",
            "already replaces that value",
        ),
    ],
)
def test_a_field_that_cannot_be_shown_is_refused(field, message, tmp_path):
    sheet = "thief: {formula: thief, sections: [{fields: [" + field + "]}]}"
    with pytest.raises(ProblemsError, match=message):
        load(write_files(tmp_path, PLAYBOOK | {"sheet.yaml": sheet}))
