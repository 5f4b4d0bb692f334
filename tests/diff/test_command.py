"""`rulewright diff` against real git repositories."""

import os
import subprocess
import sys

import pytest
from tests.projects import run, write_files

from rulewright import limits

TABLE = "columns: {name: text, damage: dice}\nrows: [{name: Axe, damage: d6}]"
STRONGER = TABLE.replace("d6", "d8")
CHANGE = "Axe: damage d6 to d8"


@pytest.fixture(autouse=True)
def plain_git(monkeypatch, tmp_path):
    """No setting of the developer's, and no repository around the test's own, takes part."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


def git(folder, *arguments):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", "-C", folder, *author, *arguments], check=True, capture_output=True)


def commit(folder, files):
    write_files(folder, files)
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "First rules")
    return folder


@pytest.fixture
def changed(tmp_path):
    return write_files(commit(tmp_path, {"weapons.yaml": TABLE}), {"weapons.yaml": STRONGER})


def test_the_report_as_text_and_as_markdown(changed):
    assert (
        run("diff", "HEAD", changed).output == f"Changes since HEAD\n\nG\n  Weapons\n    {CHANGE}\n"
    )
    assert run("diff", "HEAD", changed, "--format", "markdown").output == (
        "# Changes since HEAD\n\n## G\n\n### Weapons\n\n- **Axe**: damage d6 to d8\n"
    )


def test_no_change_is_said(tmp_path):
    result = run("diff", "HEAD", commit(tmp_path, {"weapons.yaml": TABLE}))
    assert (result.exit_code, result.output) == (0, "No changes to the rules since HEAD.\n")


def test_a_vanished_id_is_a_warning_beside_the_report(changed):
    result = run(
        "diff", "HEAD", write_files(changed, {"weapons.yaml": TABLE.replace("Axe", "Bow")})
    )
    assert result.exit_code == 0
    assert "Axe: removed" in result.stdout
    assert 'tables/g/weapons.yaml:1:1: warning[vanished-id]: the id "axe" is gone' in result.stderr


def test_no_file_of_the_project_or_of_git_is_touched(changed):
    def state():
        return {
            p: (p.stat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in changed.rglob("*")
        }

    git(changed, "add", ".")
    before = state()
    assert CHANGE in run("diff", "HEAD", changed).stdout
    assert state() == before


@pytest.mark.parametrize("revision", ["v1", "HEAD~0", ":/First"])
def test_any_name_for_a_commit_will_do(changed, revision):
    git(changed, "tag", "-a", "v1", "-m", "Release")
    assert CHANGE in run("diff", revision, changed).stdout


@pytest.mark.parametrize(
    "revision", ["nope", "", "HEAD..HEAD", "^HEAD", "HEAD:tables", "--all", "-h"]
)
def test_anything_else_is_wrong_usage(changed, revision):
    result = run("diff", "--", revision, changed)
    assert result.exit_code == 2
    assert f"git has no commit {revision!r}" in result.stderr


def test_a_project_may_lie_in_a_subfolder(tmp_path, monkeypatch):
    table = "my games/[å]/tables/g/wäpons.yaml"
    commit(
        tmp_path, {table: TABLE, "other.yaml": "not: ours", "./.gitattributes": "* export-ignore"}
    )
    write_files(tmp_path, {table: STRONGER})
    monkeypatch.chdir(tmp_path / "my games/[å]")
    assert CHANGE in run("diff", "HEAD").stdout


def test_before_there_were_tables_everything_is_new(tmp_path):
    commit(tmp_path, {"docs/notes.md": "Some day, [[weapons]]."})
    result = run("diff", "HEAD", write_files(tmp_path, {"weapons.yaml": TABLE}))
    assert result.exit_code == 0
    assert "Game: added, with 1 table" in result.stdout


def test_errors_at_the_revision_are_placed_there(tmp_path):
    commit(tmp_path, {"weapons.yaml": TABLE.replace("d6", "lots")})
    result = run("diff", "HEAD", write_files(tmp_path, {"weapons.yaml": TABLE}))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "error[broken-revision]" in result.stderr
    assert "\nHEAD:tables/g/weapons.yaml:2:28: error[bad-dice]" in result.stderr


def test_only_the_games_own_pages_are_read_at_the_revision(tmp_path):
    commit(tmp_path, {"w.yaml": TABLE, "docs/news.md": "[[nowhere]]", "docs/g/duels.md": "Once."})
    write_files(tmp_path, {"docs/news.md": "Mended.", "docs/g/duels.md": "Twice."})
    assert run("diff", "HEAD", tmp_path).stdout.endswith("Duels: text “Once.” to “Twice.”\n")


def test_errors_in_the_work_tree_are_reported_as_ever(changed):
    result = run(
        "diff", "HEAD", write_files(changed, {"weapons.yaml": TABLE.replace("d6", "lots")})
    )
    assert result.exit_code == 1
    assert result.stderr.startswith("tables/g/weapons.yaml:2:28: error[bad-dice]")


def test_a_file_that_was_too_large_is_refused(changed, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    assert "HEAD:tables/g/weapons.yaml:1:1: error[too-large]" in run("diff", "HEAD", changed).stderr


def test_a_link_within_the_repository_is_read_as_it_was(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/g").symlink_to("../shared")
    commit(tmp_path, {"shared/weapons.yaml": TABLE})
    write_files(tmp_path, {"shared/weapons.yaml": STRONGER})
    assert CHANGE in run("diff", "HEAD", tmp_path).stdout


def test_a_link_out_of_the_repository_has_no_history(tmp_path):
    write_files(tmp_path, {"shared/weapons.yaml": TABLE, "inner/tables/.keep": ""})
    (tmp_path / "inner/tables/g").symlink_to("../../shared")
    result = run("diff", "HEAD", commit(tmp_path / "inner", {}))
    assert result.exit_code == 1
    assert "HEAD:tables/g:1:1: error[no-history]" in result.stderr


@pytest.mark.parametrize(("folder", "file"), [("tables/g", "./w.yaml"), ("tables", "g/w.yaml")])
def test_a_submodule_is_read_at_the_commit_that_was_pinned(tmp_path, folder, file):
    commit(tmp_path / folder, {file: TABLE})
    commit(tmp_path, {})
    commit(tmp_path / folder, {file: STRONGER})
    assert CHANGE in run("diff", "HEAD", tmp_path).stdout


def test_a_project_outside_git_is_told_so(project):
    result = run("diff", "HEAD", project({"weapons.yaml": TABLE}))
    assert result.exit_code == 1
    assert "error[no-history]" in result.stderr


def test_a_machine_without_git_is_told_so(changed, monkeypatch):
    monkeypatch.setenv("PATH", str(changed))
    result = run("diff", "HEAD", changed)
    assert result.exit_code == 1
    assert "error[no-git]" in result.stderr


def test_a_hook_in_a_worktree_compares_the_same_files(tmp_path, monkeypatch):
    git(commit(tmp_path / "main", {"game/tables/g/t.yaml": TABLE}), "worktree", "add", "../side")
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "main/.git/worktrees/side"))
    assert run("diff", "HEAD", tmp_path / "side/game").output.startswith("No changes")


def test_a_redirected_report_is_utf_8_whatever_the_code_page(changed):
    write_files(changed, {"weapons.yaml": TABLE.replace("Axe", "−1 Меч")})
    command = [sys.executable, "-m", "rulewright", "diff", "HEAD", changed]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert "−1 Меч" in done.stdout.decode()


def test_an_excluded_chapter_stays_out_of_the_report(tmp_path):
    files = {"t.yaml": TABLE, "mkdocs.yml": "exclude_docs: gm.md", "docs/g/gm.md": "# A"}
    write_files(commit(tmp_path, files), {"docs/g/gm.md": "# The butler"})
    assert run("diff", "HEAD", tmp_path).output.startswith("No changes")
