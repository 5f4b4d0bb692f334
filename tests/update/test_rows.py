"""How an update follows rows through edits, repeated imports and copies of an export."""

import io
import shutil
import subprocess
import sys

import pytest
from python_calamine import CalamineWorkbook
from tests.projects import run, write_files
from xlsxwriter import Workbook

GEAR = """\
columns:
  name: text
  cost: integer
rows:
  - {name: Axe, cost: 1}
  - {name: Bow, cost: 2}
"""
WEIGHTS = """\
columns: {odds: weight, text: text}
rows:
  - {odds: 1, text: Wolves}
  - {odds: 2, text: Bears}
"""
COLUMNS = """\
roll: columns
columns: {a: text, b: text}
rows:
  - {a: Black, b: Pool}
  - {a: Red, b: Ford}
"""
BOW, CLUB = "bow,Bow,2,,\n", "  - {name: Club, cost: 3}\n"


class Project:
    def __init__(self, root, table):
        self.root, self.csv = root, root / "build/export/csv/g/t.csv"
        self.yaml = write_files(root, {"t.yaml": table}) / "tables/g/t.yaml"
        self.export()

    def export(self, form="csv"):
        assert run("export", form, self.root, "--force").exit_code == 0

    def copy(self):
        return shutil.copytree(self.csv.parent, self.root / "copy") / "t.csv"

    def bring_in(self, *options, file=None):
        file = file or self.csv
        return run("import", file, "--game", "g", "--project", self.root, "--update", *options)

    def update(self, old="", new="", *options, file=None):
        edit(file or self.csv, old, new)
        result = self.bring_in(*options, file=file)
        assert result.exit_code == 0, result.output
        return self.yaml.read_text()

    def conflict(self, old="", new="", file=None):
        edit(file or self.csv, old, new)
        before, said = self.yaml.read_text(), self.bring_in(file=file).stderr
        assert "error[conflict]" in said
        assert self.yaml.read_text() == before
        return said


def edit(path, old, new):
    """Without `old`, `new` goes at the end."""
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1) if old else text + new, "utf-8")


@pytest.fixture
def gear(tmp_path):
    return Project(tmp_path, GEAR)


@pytest.mark.parametrize(
    ("table", "in_sheet", "in_table"),
    [
        (WEIGHTS, ("wolves,1,Wolves,,\n", ""), ("  - {odds: 1, text: Wolves}\n", "")),
        (WEIGHTS, ("wolves,1", "wolves,2"), ("odds: 1", "odds: 2")),
        (COLUMNS, ("1,Black,Pool,,\n", ""), ("  - {a: Black, b: Pool}\n", "")),
        (COLUMNS, ("Black", "Grey"), ("Black", "Grey")),
    ],
)
def test_rows_whose_id_is_not_their_first_cell_go_and_change(tmp_path, table, in_sheet, in_table):
    assert Project(tmp_path, table).update(*in_sheet) == table.replace(*in_table)


def test_two_cells_of_a_numbered_row_are_joined(tmp_path):
    project = Project(tmp_path, COLUMNS)
    edit(project.yaml, "Red", "Grey")
    assert project.update("Ford", "Mere") == COLUMNS.replace("Red, b: Ford", "Grey, b: Mere")


def test_which_of_two_equal_rows_was_deleted_is_not_guessed(tmp_path):
    project = Project(tmp_path, COLUMNS + "  - {a: Red, b: Ford}\n")
    project.yaml.write_text(COLUMNS)
    assert "not clear which" in project.conflict("2,Red,Ford", "2,Red,Mere")


@pytest.mark.parametrize("rows", ["\n  - eels  # wet\n  - owls\n", " [eels, owls]\n"])
def test_bare_cells_stay_bare(tmp_path, rows):
    project = Project(tmp_path, f"roll: rows\ncolumns: {{name: text}}\nrows:{rows}")
    project.update("", ",hreons,,\n")
    assert project.update("hreons", "herons").endswith("  - owls\n  - herons\n")


def test_a_corrected_typo_leaves_one_row_even_without_the_cache(gear):
    gear.update("", ",Clbu,3,,\n")
    shutil.rmtree(gear.root / "build/.rulewright-cache")
    assert gear.update("Clbu", "Club") == GEAR + CLUB


def test_a_restored_row_comes_back(gear):
    assert "Bow" not in gear.update(BOW, "")
    assert gear.update("", BOW) == GEAR


def test_an_edit_can_be_taken_back_while_another_stays(gear):
    gear.update("Axe,1,,\n", "Axe,7,,\n,Pike,4,,\n,Club,3,,\n")
    gear.update("Axe,7,,\n,Pike,4,,\n", "Axe,1,,\n")
    assert gear.update(",Club,3,,\n" + BOW, BOW + ",Club,3,,\n") == GEAR + CLUB


def test_a_row_that_was_filled_in_under_a_new_column_is_not_deleted(gear):
    edit(gear.yaml, "rows:", "  hands: {type: integer, default: 1}\nrows:")
    edit(gear.yaml, "cost: 2", "cost: 2, hands: 2")
    assert "Axe" not in gear.update("axe,Axe,1,,\n", "")
    assert '"Bow" is gone here, but was edited' in gear.conflict(BOW, "")


def test_a_row_that_the_sheet_filled_in_under_a_new_column_is_not_lost(gear):
    edit(gear.yaml, "  - {name: Bow, cost: 2}\n", "")
    edit(gear.csv, "note\n", "note,hands\n")
    assert '"Bow" was edited here, but is gone' in gear.conflict("Bow,2,,", "Bow,2,,,2")


def test_the_edits_of_two_copies_are_joined(gear):
    copy = gear.copy()
    gear.update("", ",Club,3,,\n")
    gear.update("Axe,1", "Axe,5")
    text = gear.update("", ",Mace,3,,\n", file=copy)
    assert all(row in text for row in ("Axe, cost: 5", "Club, cost: 3", "Mace, cost: 3"))


def test_a_copy_that_shares_one_edit_does_not_undo_the_others(gear):
    gear.update("Axe,1", "Axe,5")
    copy = gear.copy()
    text = gear.update(BOW, ",Club,3,,\n")
    assert gear.conflict(file=copy).count("another copy") == 2
    assert gear.update("", "", "--prefer", "tables", file=copy) == text


def test_a_typo_that_is_corrected_in_a_renamed_file_is_asked_about(gear):
    gear.update("", ",Clbu,3,,\n")
    gear.conflict("Clbu", "Club", file=(copy := gear.copy()))
    assert gear.update("", "", "--prefer", "sheet", file=copy) == GEAR + CLUB


def test_a_new_export_owes_nothing_to_the_imports_of_an_equal_one(gear):
    gear.update("Axe,1", "Axe,5")
    gear.yaml.write_text(GEAR)
    gear.export()
    assert "Axe, cost: 5" in gear.update("Axe,1", "Axe,5")


@pytest.mark.parametrize("table", [GEAR, COLUMNS, WEIGHTS])
def test_a_hidden_row_stays_and_its_edit_waits(tmp_path, table):
    project, file = Project(tmp_path, table), tmp_path / "build/export/xlsx/g.xlsx"
    project.export("xlsx")
    book = CalamineWorkbook.from_filelike(io.BytesIO(file.read_bytes()))
    read = (book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names)
    grids = {sheet.name: sheet.to_python() for sheet in read}
    grids["t"][1][-1], grids["t"][2][-1] = "Later.", "Now."
    for hidden in (True, False):
        with Workbook(file) as written:
            for name, lines in grids.items():
                sheet = written.add_worksheet(name)
                for number, line in enumerate(lines):
                    sheet.write_row(number, 0, line)
            written.get_worksheet_by_name("t").set_row(1, options={"hidden": hidden})
        assert project.bring_in(file=file).exit_code == 0
        text = project.yaml.read_text()
        assert (text.count("  - "), "Now." in text, "Later." in text) == (2, True, not hidden)


@pytest.mark.parametrize("damage", ["<<<<<<< HEAD", "[]", '{"sheets": [1]}'])
def test_a_damaged_log_is_named(gear, damage):
    gear.yaml.with_name(".t.imports.json").write_text(damage)
    assert ".t.imports.json:1:1: error[cannot-update]" in gear.bring_in().stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_an_import_that_is_killed_between_the_table_and_its_log_can_be_repeated(gear):
    edit(gear.csv, "", ",Club,3,,\n")
    program = (
        "import os, pathlib, signal; from rulewright.commands.cli import main\n"
        "replace, seen = pathlib.Path.replace, []\n"
        "def stopping(path, target):\n"
        "    if pathlib.Path(target).name in ('t.yaml', '.t.imports.json'): seen.append(target)\n"
        "    if len(seen) == 2: os.kill(os.getpid(), signal.SIGKILL)\n"
        "    return replace(path, target)\n"
        "pathlib.Path.replace = stopping\n"
        "main()"
    )
    command = [sys.executable, "-c", program, "import", gear.csv, "--game", "g", "--update"]
    assert subprocess.run(command, cwd=gear.root).returncode < 0
    assert run("check", gear.root).exit_code == 0
    assert [path.read_text() for path in gear.yaml.parent.iterdir()] == [GEAR]
    assert gear.update() == GEAR + CLUB


def test_a_guess_does_not_become_certain_by_being_imported_past(gear):
    edit(gear.yaml, "Bow", "Sling")
    gear.update("Axe,1", "Axe,5")
    assert "not clear which" in gear.conflict("Bow,2", "Bow,3")
