"""Importing into a project that has tables already."""

import subprocess
import sys
from functools import reduce
from pathlib import Path

import pytest
from tests.projects import run

from rulewright.load import load

THINGS = """\
# Balanced for the second edition.
title: Things
columns:
  name: text  # as printed
  cost: {type: integer, unit: gp}
  lore: {type: text, optional: true}
rows:
  # The cheap ones.
  - {name: Axe, cost: 010}  # iron

  - name: Bow
    # Was 20.
    cost: "7,500"  # elven
    lore: >-
      Long and
      light.
  # The rest.
  - {id: web, name: Net, cost: 1, lore: Tangles}
# The end.
"""
ROWS = "Name,Cost,Lore\nAxe,10,\nBow,7500,Long and light.\nNet,1 gp,Tangles\n"


def updated(importer, rows, table=THINGS, *options):
    importer.has({"things.yaml": table})
    importer.tables("things.csv", rows, "--update", *options)
    return importer.text()


def test_a_table_is_not_overwritten_unless_asked(importer):
    importer.has({"Things.yml": THINGS})
    said = importer.refusal("things.csv", ROWS)
    assert "error[table-exists]" in said
    assert "--update" in said


def test_the_same_values_leave_the_file_as_it_is(importer):
    assert updated(importer, ROWS) == THINGS


def test_only_the_changed_cell_is_rewritten(importer):
    assert updated(importer, ROWS.replace("7500", "80")) == THINGS.replace('"7,500"', "80")
    assert "3 rows, 1 changed" in importer.output


def test_cells_come_and_go(importer):
    rows = ROWS.replace("10,", '10,"Sharp, too"').replace("Long and light.", "-")
    wanted = THINGS.replace("010}", '010, lore: "Sharp, too"}')
    lore = "    lore: >-\n      Long and\n      light.\n"
    assert updated(importer, rows) == wanted.replace(lore, "")


def test_rows_move_come_and_go_with_their_comments(importer):
    text = updated(
        importer, "Name,Cost,Lore\nNet,1,Tangles\nPike,5,\nAxe,10,\n", THINGS, "--remove-missing"
    )
    assert text.partition("rows:\n")[2] == (
        "  # The cheap ones.\n"
        "  # The rest.\n"
        "  - {id: web, name: Net, cost: 1, lore: Tangles}\n"
        "  - {name: Pike, cost: 5}\n"
        "  - {name: Axe, cost: 010}  # iron\n"
        "# The end.\n"
    )
    assert "Bow: removed" in importer.output


def test_a_renamed_row_keeps_its_id(importer):
    text = updated(importer, "id,name\naxe,Hatchet\nbow,Bow\nweb,Net\n")
    assert text == THINGS.replace("name: Axe", "id: axe, name: Hatchet")


def test_a_new_column_is_declared(importer):
    text = updated(importer, "Name,Hands\nAxe,1\nBow,2\nNet,1\n")
    assert "optional: true}\n  hands: integer\nrows:" in text
    assert importer.shown(importer.book.tables["g/things"])[0] == ["Axe", "10", "—", "1"]


@pytest.mark.parametrize(
    "rows",
    [
        "rows:\n- &a {name: Axe, cost: 1}\n- {<<: *a, name: Bow}  # kept\n",
        "rows: [{name: Axe, cost: 1},  # kept\n  {name: Bow, cost: 1}]\n",
        "rows: []  # kept\n",
        "rows:  # kept\n",
        "# kept\n",
    ],
)
def test_any_layout_of_rows_can_be_updated(importer, rows):
    table = "columns: {name: text, cost: integer}\n" + rows
    assert "# kept" in updated(importer, "name,cost\nAxe,2\nBow,1\n", table)
    assert importer.shown(importer.book.tables["g/things"]) == [["Axe", "2"], ["Bow", "1"]]


@pytest.mark.parametrize(
    "rows",
    [
        "ID,Name,Note,Cost (gp),\nW 1,Axe,Sharp,3,odd\nW 2,Axe,-,4,\n",
        "Gear\nName;Weight;Rare\nMelee\nAxe;1,5 kg;yes\nAxe;2 kg;no\nRanged\nBow;-;no\n",
        ",Find\n1-4,Sacks\n5-6,Rope\n",
        "name,cost,cost\nAxe,1,2\n",
        'Name,Use\nAxe,Chop\nAdze,""""""\n',
        "01-04|Sacks\n05-06|Rope\n",
        "Kind,Name\nMelee,Axe\nMelee,Pike\n",
    ],
)
def test_a_source_imported_a_second_time_changes_nothing(importer, rows):
    importer.table(rows)
    before = importer.files()
    importer.table(rows, "--update")
    assert importer.files() == before


def test_windows_line_ends_stay(importer):
    updated(importer, ROWS.replace("7500", "80"), THINGS.replace("\n", "\r\n").encode())
    wanted = THINGS.replace('"7,500"', "80").replace("\n", "\r\n")
    assert (importer.root / "tables/g/things.yaml").read_bytes() == wanted.encode()


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (ROWS.replace("7500", "dear"), "things.csv:3:5: error[bad-number]"),
        (ROWS.replace("7500", ""), "things.csv:3:5: error[missing-cell]"),
        ("id,name,cost\naxe,Axe,1\naxe,Adze,2\n", 'error[duplicate-id]: row 2 has the id "axe"'),
        ("Price,Colour\n1,red\n", "error[no-matching-column]"),
    ],
)
def test_a_cell_that_breaks_a_declaration_is_reported_in_the_source(importer, rows, said):
    importer.has({"things.yaml": THINGS})
    assert said in importer.refusal("things.csv", rows, "--update")


SHOPS = "columns: {name: text, sells: {type: ref, to: things}}\nrows: [{name: Al, sells: bow}]"


def test_a_row_that_another_table_needs_is_not_removed(importer):
    importer.has({"things.yaml": THINGS, "shops.yaml": SHOPS})
    said = importer.refusal("things.csv", "Name,Cost\nAxe,10\n", "--update", "--remove-missing")
    assert "shops.yaml:2:26: error[unknown-ref]: after this import" in said


def test_problems_elsewhere_do_not_stand_in_the_way(importer):
    broken = {"shops.yaml": SHOPS.replace("bow", "cow"), "bad.yaml": "a: [", "docs/x.md": "[[y]]"}
    importer.has({"things.yaml": THINGS.replace("010", "ten"), **broken})
    assert importer.run("things.csv", ROWS, "--update").exit_code == 0
    assert importer.run("more.csv", ROWS).exit_code == 0
    assert importer.text() == THINGS.replace("010", "10")


def test_a_failure_while_saving_leaves_every_file_as_it_was(importer, monkeypatch):
    importer.has({"things.yaml": THINGS})
    page = "".join(f"# {n}\n\n|Name|Cost|\n|-|-|\n|Axe|4|\n\n" for n in ("Things", "More", "Last"))
    replace = Path.replace

    def failing(path, target):
        if target.name == "last.yaml":
            raise OSError(28, "No space left on device")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", failing)
    assert "error[disk-error]" in importer.refusal("page.md", page, "--update")


@pytest.mark.parametrize("names", [("--game", "../up"), ("--game", "g", "--table", "a/b")])
def test_a_name_cannot_lead_out_of_the_project(importer, names):
    (importer.folder / "t.csv").write_text(ROWS)
    assert (
        run("import", importer.folder / "t.csv", "--project", importer.root, *names).exit_code == 2
    )
    assert not importer.root.exists()


def test_rows_that_the_source_lacks_stay_and_each_change_is_listed(importer):
    text = updated(importer, "Name,Cost,Hands\nAxe,4,1\nNet,1,2\n")
    assert list(importer.book.tables["g/things"].rows) == ["axe", "bow", "web"]
    assert "hands: {type: integer, optional: true}" in text
    assert 'Axe: cost "10" to "4"' in importer.output
    assert "so kept: bow" in importer.output


def test_a_dry_run_says_the_same_and_writes_nothing(importer):
    importer.has({"things.yaml": THINGS})
    before = importer.files()
    said = importer.run("things.csv", "Name,Cost\nAxe,4\n", "--update", "--dry-run").output
    assert "Would update" in said and 'Axe: cost "10" to "4"' in said
    assert importer.files() == before


LOOT = """\
columns: {roll: {type: range, dice: d6}, find: text, coins: integer}
rows:
  - {roll: 1-3, find: Rope, coins: 1}
  - {roll: 4-6, find: Gem, coins: 500, note: Cursed.}
"""


@pytest.mark.parametrize(
    "rows", ["roll,find\n1-3,Gem\n4-6,Rope\n", "id,roll,find\n1-3,1-3,Gem\n4-6,4-6,Rope\n"]
)
def test_cells_and_notes_follow_their_item_to_another_roll(importer, rows):
    updated(importer, rows, LOOT)
    table = importer.book.tables["g/things"]
    assert importer.shown(table) == [["1–3", "Gem", "500"], ["4–6", "Rope", "1"]]
    assert [bool(row.note) for row in table.rows.values()] == [True, False]


@pytest.mark.parametrize(
    ("table", "rows"), [(THINGS, "Name,Cost (sp)\nAxe,4\n"), (LOOT, "Roll (d8),Find\n1-3,Rope\n")]
)
def test_a_heading_in_another_unit_is_refused(importer, table, rows):
    importer.has({"things.yaml": table})
    assert "error[wrong-unit]" in importer.refusal("things.csv", rows, "--update")


SHARED = """\
columns: {name: text, cost: integer}
rows:
  - &b {name: A, cost: 5}
  - {<<: *b, name: B}
  - {name: C, cost: &c 7}
  - {name: D, cost: *c}
"""


@pytest.mark.parametrize(
    ("costs", "edits"),
    [
        ("6577", [("A, cost: 5", "A, cost: 6"), ("name: B", "name: B, cost: 5")]),
        ("6688", [("A, cost: 5", "A, cost: 6"), ("&c 7", "&c 8")]),
        ("5977", [("name: B", "name: B, cost: 9")]),
    ],
)
def test_anchors_and_merge_keys_survive(importer, costs, edits):
    rows = "name,cost\n" + "".join(f"{n},{c}\n" for n, c in zip("ABCD", costs, strict=True))
    assert updated(importer, rows, SHARED) == reduce(lambda t, e: t.replace(*e), edits, SHARED)


def test_an_edit_that_would_lose_an_anchor_is_refused(importer):
    importer.has({"things.yaml": SHARED})
    assert "error[cannot-update]" in importer.refusal("things.csv", "name,cost\nC,8\n", "--update")


def test_a_comment_after_a_number_stays_one_after_text(importer):
    table = "columns: {name: text, lore: text}\nrows:\n  - name: Axe\n    lore: 5 # five\n"
    assert "lore: Sharp  # five" in updated(importer, "name,lore\nAxe,Sharp\n", table)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
@pytest.mark.parametrize(("signal", "cost"), [("SIGKILL", 10), ("SIGTERM", 4)])
def test_an_import_that_is_stopped_lands_whole_or_not_at_all(importer, signal, cost):
    importer.has({"things.yaml": THINGS})
    page = "".join(f"# {n}\n\n|Name|Cost|\n|-|-|\n|Axe|4|\n\n" for n in ("Things", "More", "Last"))
    (importer.folder / "page.md").write_text(page)
    program = (
        "import os, pathlib, signal; from rulewright.commands.cli import main\n"
        "replace = pathlib.Path.replace\n"
        "def stopping(path, target):\n"
        f"    if target.name == 'last.yaml': os.kill(os.getpid(), signal.{signal})\n"
        "    return replace(path, target)\n"
        "pathlib.Path.replace = stopping\n"
        "main()"
    )
    command = [sys.executable, "-c", program, "import", "../page.md", "--game", "g", "--update"]
    assert subprocess.run(command, cwd=importer.root).returncode < 0
    assert load(importer.root).book.tables["g/things"].rows["axe"].cells["cost"] == cost
    names = {"things.yaml", *(("more.yaml", "last.yaml") * (cost == 4))}
    assert {path.name for path in (importer.root / "tables/g").iterdir()} == names
