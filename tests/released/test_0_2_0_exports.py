"""The sheets that release 0.2.0 exported still merge. The files in 0.2.0/exports/ never change."""

import shutil
import zipfile
from pathlib import Path

import pytest
from tests.projects import contents, run

RELEASE = Path(__file__).parent / "0.2.0/exports"
# For each table: an edit to the sheet, one to the YAML, and the first of them as YAML.
EDITS = {
    "gear": ("Axe", "Adze", ("cost: 9", "cost: 8"), ("name: Axe", "id: axe, name: Adze")),
    "beasts": (
        "Bears",
        "Boars",
        ("odds: 1", "odds: 4"),
        ("odds: 2, text: Bears", "id: bears, odds: 2, text: Boars"),
    ),
    "places": ("Red", "Grey", ("  - {mood: Black, site: Pool}\n", ""), ("Red", "Grey")),
    "finds": ("Rope", "Net", ("Gem", "Pearl"), ("Rope", "Net")),
}


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(RELEASE, tmp_path / "project")


def update(root, source):
    return run("import", root / source, "--game", "fen", "--project", root, "--update")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def edit_sheets(root):
    with (
        zipfile.ZipFile(RELEASE / "fen.xlsx") as old,
        zipfile.ZipFile(root / "fen.xlsx", "w") as new,
    ):
        for name in old.namelist():
            text = old.read(name).decode()
            for typed, retyped, *_ in EDITS.values():
                text = text.replace(f"<t>{typed}</t>", f"<t>{retyped}</t>")
            new.writestr(name, text)
    for table, (typed, retyped, *_) in EDITS.items():
        edit(root / f"csv/{table}.csv", typed, retyped)


@pytest.mark.parametrize("source", ["csv", "fen.xlsx"])
def test_an_unedited_export_changes_nothing(root, source):
    assert update(root, source).exit_code == 0
    assert contents(root / "tables") == contents(RELEASE / "tables")


@pytest.mark.parametrize("source", ["csv", "fen.xlsx"])
def test_the_edits_of_both_sides_are_kept(root, source):
    edit_sheets(root)
    wanted = {}
    for table, (_, _, ours, theirs) in EDITS.items():
        edit(path := root / f"tables/fen/{table}.yaml", *ours)
        wanted[path] = path.read_text().replace(*theirs)
    result = update(root, source)
    assert result.exit_code == 0, result.output
    assert {path: path.read_text() for path in wanted} == wanted


@pytest.mark.parametrize("source", ["csv", "fen.xlsx"])
def test_two_edits_of_one_cell_conflict(root, source):
    edit_sheets(root)
    edit(root / "tables/fen/finds.yaml", "Rope", "Chain")
    assert '`find` of Chain is "Net" here' in update(root, source).stderr
