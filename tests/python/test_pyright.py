"""A program that uses the generated package passes pyright, which most editors run."""

import json
import os
import shutil
import subprocess

import pytest
from tests.formulas.test_rule_cells import GAME
from tests.projects import HARBOUR, REPOSITORY, build, write_files

PYRIGHT = REPOSITORY / "node_modules/pyright/index.js"
PROGRAM = """
from fractions import Fraction
from typing import assert_type

from rulebook import harbour
from rules import g, odds

assert_type(harbour.hands["cooks"].name, str)
assert_type(harbour.hands.roll().name, str)
assert_type(harbour.hands.chances()["cooks"], Fraction)
assert_type([row.id for row in harbour.boats.values()], list[str])
assert_type(harbour.boats["skiff"].id, str)
assert_type(harbour.hails.generate().text, str)
harbour.hands["cooks"].nmae
harbour.hands[1]
assert_type(g.feats["hardy"].needs(strength=1, taken=["alert"]), bool)
assert_type(g.feats["hardy"].grants[0].amount(2), int)
assert_type(max(odds(g.moves["jab"].harm, might=2)), int)
g.feats["hardy"].needs(level=1)
"""


def test_pyright_finds_a_programs_mistakes_and_nothing_else(built, tmp_path):
    if not ((node := shutil.which("node")) and PYRIGHT.exists()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pyright is not installed")
    rules = write_files(tmp_path / "game", GAME | {"tables/rulebook.yaml": "name: rules"})
    packages = (built(HARBOUR, "python"), build(rules, tmp_path / "out", "python"))
    settings = {
        "include": ["program.py"],
        "extraPaths": [str(out / "python") for out in packages],
        "pythonVersion": "3.11",
    }
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(settings))
    (tmp_path / "program.py").write_text(PROGRAM)
    done = subprocess.run([node, PYRIGHT, "--outputjson"], cwd=tmp_path, capture_output=True)
    found = json.loads(done.stdout)["generalDiagnostics"]
    lines = {PROGRAM.splitlines()[one["range"]["start"]["line"]] for one in found}
    wrong = {'harbour.hands["cooks"].nmae', "harbour.hands[1]", 'g.feats["hardy"].needs(level=1)'}
    assert lines == wrong, found
