"""A fight's logic, run in Node on a compiled game."""

from pathlib import Path

from tests.node import run_script
from tests.projects import write_files
from tests.web.fight.moor import MOOR
from tests.web.sheets.games import compile_game

from rulewright.load import load


def test_the_checks_of_a_fight_hold(tmp_path):
    game = compile_game(load(write_files(tmp_path, MOOR)).book, "g", tmp_path)
    run_script(Path(__file__).parent / "fight.check.ts", tmp_path, aliases={"game": game})
