"""What a project's folders may hold: links, unreadable parts and names that Windows lacks."""

import os
import subprocess
import sys

import pytest
from tests.projects import HARBOUR, build, contents, problems_of, run, write_files

TABLE = "columns: {name: text}\nrows: [{name: Axe}]"


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("tables/g/u.yaml", "../other/tables/g/t.yaml"),
        ("tables/h", "../other/tables/g"),
        ("docs/key.txt", "../other/tables/g/t.yaml"),
        ("docs/g/deep", "../other/tables"),
        ("docs/env.txt", ".env"),
    ],
)
def test_a_link_out_of_the_project_is_refused_unless_allowed(project, tmp_path, link, target):
    root = project({"t.yaml": TABLE, "docs/g/c.md": "", "./.env": "KEY"})
    write_files(tmp_path / "other", {"t.yaml": TABLE})
    (root / link).symlink_to((root / target).resolve())
    for command in (["check"], ["build"], ["export", "json"]):
        assert f"{link}: error[outside-link]" in run(*command, root).stderr
    assert run("check", root, "--allow-outside-links").exit_code == 0


def test_a_link_within_the_project_is_followed(project):
    root = project({"t.yaml": TABLE, "common/u.yaml": TABLE})
    (root / "tables/g/u.yaml").symlink_to("../../common/u.yaml")
    assert "2 tables" in run("check", root).output


@pytest.mark.parametrize("fault", ["broken", "circle", "forbidden"])
def test_a_game_that_cannot_be_read_is_an_error_and_keeps_its_output(project, monkeypatch, fault):
    root = project({"t.yaml": TABLE, "tables/h/t.yaml": TABLE})
    before, scandir = contents(build(root, root / "build", "python")), os.scandir

    def refusing(path):
        if path == root / "tables/h":
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    if fault == "forbidden":
        monkeypatch.setattr(os, "scandir", refusing)
    else:
        (root / "tables/h").rename(root / "away")
        (root / "tables/h").symlink_to("gone" if fault == "broken" else ".")
    assert "tables/h: error[unreadable-file]" in run("build", root, "--only", "python").stderr
    assert contents(root / "build") == before


@pytest.mark.parametrize(
    "files",
    [
        {"con.yaml": TABLE},
        {"tables/Aux/t.yaml": TABLE},
        {"what?.yaml": TABLE},
        {"formulas.yaml": "com1: {result: 1}"},
        {"sheet.yaml": "prn: {sections: [{fields: [{write: A}]}]}"},
        {"docs/g/nul.md": ""},
    ],
)
def test_a_name_that_windows_cannot_hold_is_refused(project, files):
    (problem,) = problems_of(project({"t.yaml": TABLE} | files))
    assert (problem.code, "on Windows" in problem.message) == ("name-collision", True)


def test_a_table_saved_with_another_suffix_is_warned_of(project):
    (problem,) = problems_of(project({"t.yaml": TABLE, "u.yaml.txt": TABLE, "t.yaml.bak": ""}))
    assert (problem.code, problem.severity) == ("ignored-file", "warning")


def test_it_builds_without_the_c_parser_and_without_typst(built, tmp_path):
    program = (
        "import sys; sys.modules.update(_ruamel_yaml=None, typst=None)\n"
        "from rulewright.commands.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "build", HARBOUR, "--out", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "warning[no-typst]" in done.stderr) == (0, True), done.stderr
    assert contents(tmp_path / "python") == contents(built(HARBOUR) / "python")
