"""A list of results, with a tracker and a button on each line, in a fight."""

from pathlib import Path

from tests.node import run_script
from tests.projects import book_of
from tests.web.sheets.games import compile_game

GAME = {
    "formulas.yaml": """
        squad:
          inputs:
            name: text
            size: {type: integer, default: 2}
            lost: {type: integer, default: 0, minimum: 0}
          steps: {left: size - lost}
        army:
          inputs: {squads: {type: result, of: squad, many: true, default: []}}
          steps: {left: sum(one.left for one in squads)}
        hit:
          inputs: {lost: integer}
          steps: {more: lost + 1}
    """,
    "sheet.yaml": """
        army:
          formula: army
          initiative: left
          out: not left
          sections:
            - fields: [{write: Name}, squads]
            - view: play
              fields:
                - track: squads.lost
                  of: line.size
                  boxes: true
                  actions: [{formula: hit, given: {lost: line.lost}, sets: {line.lost: more}}]
    """,
}


def test_a_loss_on_one_line_changes_the_order_and_who_is_out(project, tmp_path):
    game = compile_game(book_of(project(GAME)), "g", tmp_path)
    run_script(Path(__file__).parent / "squads.check.ts", tmp_path, aliases={"game": game})
