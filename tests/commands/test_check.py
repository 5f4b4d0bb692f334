"""`check` reports for people and for tools, and writes nothing."""

import json
import os
import subprocess
import sys

import pytest
from tests.projects import HARBOUR, REPOSITORY, contents, run

BROKEN = {"t, 1.yaml": "columns: {name: text, cost: integer}\nrows:\n  - {name: A, cost: 5%}\n"}


@pytest.mark.parametrize("root", [REPOSITORY, HARBOUR])
def test_our_own_games_have_no_problem(root):
    result = run("check", root)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("No errors in ")
    assert json.loads(run("check", root, "--format", "json").stdout) == []


def test_json_gives_each_problem_with_its_place(project):
    root = project(BROKEN)
    before, result = contents(root), run("check", root, "--format", "json")
    (problem,) = json.loads(result.stdout)
    place = {"file": "tables/g/t, 1.yaml", "line": 3, "column": 21}
    assert problem.items() >= (place | {"severity": "error", "code": "bad-number"}).items()
    assert (result.exit_code, contents(root)) == (1, before)


def test_github_gets_one_escaped_line_with_a_path_from_the_workspace(project, monkeypatch):
    root = project(BROKEN)
    monkeypatch.setenv("GITHUB_WORKSPACE", str(root.parent))
    (line,) = run("check", root, "--format", "github").stdout.splitlines()
    assert line.startswith(
        "::error file=project/tables/g/t%2C 1.yaml,line=3,col=21,endColumn=22,title=bad-number::"
        '"5%25" is not a whole number%0A'
    )


def test_a_file_cannot_send_commands_to_the_terminal(project):
    root = project({"t.yaml": 'columns: {n: integer}\nrows: [{n: "\\e]0;title\\a"}]'})
    assert not {"\x1b", "\x07"} & set(run("check", root).stderr)


def test_a_folder_that_is_not_there_is_wrong_usage(tmp_path):
    assert run("check", tmp_path / "nowhere").exit_code == 2


def test_progress_shows_on_a_terminal_only():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "rulewright", "check", HARBOUR]
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, check=True)
    assert b"Reading the tables..." in os.read(ours, 1000)
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
