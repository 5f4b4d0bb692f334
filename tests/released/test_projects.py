"""What was written for an earlier release, or by it, still works. Its files never change.

Each has a project, a program with what it printed then, and the exports of that release.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tests.projects import build, contents, mypy, problems_of, run

HERE = Path(__file__).parent


@pytest.fixture(params=["0.1.0", "0.2.0/project"])
def root(request, tmp_path):
    return shutil.copytree(HERE / request.param, tmp_path / "project")


def test_the_project_builds_whole_and_without_a_warning(root):
    assert problems_of(root) == []
    files = contents(build(root, root / "build"))
    assert {"print/harbour.pdf", "site/harbour/sheet/manifest/index.html"} <= set(files)
    assert run("export", "json", root).exit_code == 0
    exported = (root / "build/export/json/rulebook.json").read_bytes()
    assert json.loads(exported) == json.loads((root / "rulebook.json").read_bytes())


def test_the_program_prints_the_same_and_its_types_still_hold(root):
    program = Path(
        shutil.copy(root / "program.py", build(root, root / "build", "python") / "python")
    )
    environment = os.environ | {"PYTHONUTF8": "1"}
    said = subprocess.check_output([sys.executable, program], env=environment, encoding="utf-8")
    assert said == (root / "program.txt").read_text("utf-8")
    assert mypy(program) == ""


def test_the_workbook_of_0_1_0_goes_back_in_and_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(root := shutil.copytree(HERE / "0.1.0", tmp_path / "project"))
    result = run("import", "harbour.xlsx", "--game", "harbour", "--update")
    assert result.exit_code == 0, result.output
    assert contents(root / "tables") == contents(HERE / "0.1.0/tables")
