"""`build` gives the same bytes each time, and loses nothing that is not its own."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tests.projects import HARBOUR, build, contents, run, write_files

QUICK = "python,schemas"
EXTRA = "tables/harbour/extra.yaml"


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(HARBOUR, tmp_path / "a project")


def edit(root):
    goods = root / "tables/harbour/goods.yaml"
    goods.write_text(
        goods.read_text("utf-8")
        .replace("price: 900", "price: 900\n    id: saffron")
        .replace("Timber,", "Timber, aliases: Wood,"),
        "utf-8",
    )
    (root / EXTRA).write_text("columns: {name: text}")


def command(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "rulewright", *map(str, arguments)],
        env=os.environ | environment,
        stdout=subprocess.DEVNULL,
    )


def test_the_same_input_gives_the_same_bytes_in_any_folder_and_process(root, built):
    assert command("build", root, PYTHONHASHSEED="7", TZ="Asia/Tokyo").wait() == 0
    assert contents(root / "build") == contents(built(HARBOUR))


def test_it_says_where_each_part_is(root):
    result = run("build", root, "--only", "Python, schemas")
    assert result.stdout.split() == [
        "Python",
        "package:",
        *str(root / "build/python").split(),
        "Editor",
        "schemas:",
        *str(root / "build/schemas").split(),
    ]


def test_a_failed_build_leaves_the_previous_output(root):
    before = contents(build(root, root / "build", QUICK))
    edit(root)
    (root / "tables/harbour/parts.yaml").write_text("columns: {name: txet}")
    assert run("build", root).exit_code == 1
    assert contents(root / "build") == before


def test_a_removed_tables_outputs_go_and_other_files_stay(root):
    out = root / "build"
    before = contents(build(root, out, "python,site,schemas"))
    (root / EXTRA).write_text("columns: {name: text}")
    assert "site/harbour/extra/index.html" in contents(build(root, out, "python,site,schemas"))
    (out / "site/CNAME").write_bytes(b"mine")
    (root / EXTRA).unlink()
    assert contents(build(root, out, "python,site,schemas")) == before | {"site/CNAME": b"mine"}
    assert not (out / "site/harbour/extra").exists()


def test_building_one_part_leaves_the_others(root):
    before = contents(build(root, root / "build", QUICK))
    assert contents(build(root, root / "build", "schemas")) == before


@pytest.mark.parametrize("mine", ["python/README.md", "python", "python/README.md/notes.txt"])
def test_somebody_elses_file_is_never_replaced(root, tmp_path, mine):
    (tmp_path / "out" / mine).parent.mkdir(parents=True)
    (tmp_path / "out" / mine).write_bytes(b"mine")
    result = run("build", root, "--out", tmp_path / "out", "--only", QUICK)
    assert (result.exit_code, "error[in-the-way]" in result.stderr) == (1, True)
    assert contents(tmp_path / "out") == {mine: b"mine"}


def test_the_list_of_its_own_files_cannot_reach_outside_the_output(root):
    out = build(root, root / "build", QUICK)
    listed = out / ".rulewright-files"
    listed.write_text(
        listed.read_text().replace("{", '{"python/../../tables/harbour/game.yaml": ["*"],', 1)
    )
    build(root, out, QUICK)
    assert (root / "tables/harbour/game.yaml").exists()


@pytest.mark.parametrize(
    "arguments", [("--out", "{}/docs/out"), ("--only", "pdf"), ("--out", "{}/tables")]
)
def test_wrong_usage_is_status_2(root, arguments):
    assert run("build", root, *(argument.format(root) for argument in arguments)).exit_code == 2


def test_a_full_disk_changes_nothing(root, tmp_path, monkeypatch):
    before = contents(build(root, root / "build", QUICK))
    edit(root)
    room = iter(range(2))

    def write_bytes(path, data, real=Path.write_bytes):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_bytes)
        result = run("build", root, "--only", QUICK)
    assert (
        result.exit_code,
        f"{root / 'build'}: error[disk-error]: No space" in result.stderr,
    ) == (1, True)
    assert contents(root / "build") == before
    assert contents(build(root, root / "build", QUICK)) == contents(
        build(root, tmp_path / "clean", QUICK)
    )


@pytest.mark.parametrize("moves", [0, 1, 4])
def test_after_a_kill_the_next_build_is_correct(root, moves):
    before = contents(build(root, root / "build", QUICK))
    edit(root)
    program = (
        "import os, shutil, sys; from rulewright.commands.cli import main\n"
        f"left, move = iter(range({moves})), shutil.move\n"
        "shutil.move = lambda *paths: os._exit(9) if next(left, -1) < 0 else move(*paths)\n"
        "main()"
    )
    assert subprocess.run(
        [sys.executable, "-c", program, "build", root, "--only", QUICK]
    ).returncode not in (0, 1)
    shutil.rmtree(root / "tables")
    shutil.copytree(HARBOUR / "tables", root / "tables")
    assert contents(build(root, root / "build", QUICK)) == before


def test_builds_at_the_same_time_leave_a_correct_output(root, tmp_path):
    builds = [command("build", root, "--only", "python,site") for _ in range(3)]
    assert [process.wait() for process in builds] == [0, 0, 0]
    assert contents(root / "build") == contents(build(root, tmp_path / "clean", "python,site"))


def test_python_sees_an_edit_made_within_the_same_second(root):
    program = "from rulebook import harbour; print(harbour.goods['timber'].weight)"
    goods, environment = (
        root / "tables/harbour/goods.yaml",
        {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"},
    )
    for old, new in ((12, 12), (12, 13), (13, 14)):
        goods.write_bytes(goods.read_bytes().replace(b"weight: %d" % old, b"weight: %d" % new))
        (root / "tables/harbour/formulas.yaml").write_bytes(
            (HARBOUR / "tables/harbour/formulas.yaml")
            .read_bytes()
            .replace(b"not 12", b"not %d" % new)
        )
        out = build(root, root / "build", "python") / "python"
        assert (
            int(subprocess.check_output([sys.executable, "-c", program], cwd=out, env=environment))
            == new
        )


@pytest.mark.parametrize("old_manifest", [False, True])
def test_an_export_that_was_edited_is_not_replaced(root, old_manifest):
    assert run("export", "csv", root).exit_code == 0
    (sheet := root / "build/export/csv/harbour/parts.csv").write_text("mine")
    if old_manifest:
        listed = root / "build/.rulewright-files"
        listed.write_text(json.dumps(list(json.loads(listed.read_text()))))
    assert f"{sheet}: error[changed-output]" in run("export", "csv", root).stderr
    assert sheet.read_text() == "mine"
    assert run("export", "csv", root, "--force").exit_code == 0
    assert sheet.read_text("utf-8") != "mine"


def test_an_edited_output_is_not_deleted_with_its_table(root):
    (root / EXTRA).write_text("columns: {name: text}")
    (build(root, root / "build", QUICK) / "schemas/harbour/extra.schema.json").write_text("mine")
    (root / EXTRA).unlink()
    assert "error[changed-output]" in run("build", root, "--only", QUICK).stderr


@pytest.mark.parametrize("link", ["python", "python/rulebook/harbour", ".rulewright-cache"])
def test_nothing_is_written_or_deleted_through_a_link(root, tmp_path, link):
    out = build(root, root / "build", QUICK)
    (out / link).rename(outside := tmp_path / "outside")
    (out / link).symlink_to(outside)
    before = contents(outside)
    edit(root)
    assert f"{out / link}: error[in-the-way]" in run("build", root, "--only", QUICK).stderr
    assert contents(outside) == before


def test_a_folder_in_docs_may_become_a_file_and_back(root):
    for path in ("maps/a.txt", "maps", "maps/b.txt"):
        write_files(root, {f"docs/{path}": "map"})
        assert contents(build(root, root / "build", "site"))[f"site/{path}"] == b"map"
        (root / "docs/maps").unlink() if path == "maps" else shutil.rmtree(root / "docs/maps")
