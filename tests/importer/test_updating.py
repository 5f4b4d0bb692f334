"""Importing into a project that has tables already."""

from pathlib import Path

import pytest
from tests.projects import run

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


def updated(importer, rows, table=THINGS):
    importer.has({"things.yaml": table})
    importer.tables("things.csv", rows, "--update")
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
    assert updated(importer, rows) == wanted.replace(
        '    cost: "7,500"  # elven\n    lore: >-\n      Long and\n      light.\n',
        '    cost: "7,500"\n',
    ).replace("  - name: Bow", "  # elven\n  - name: Bow")


def test_rows_move_come_and_go_with_their_comments(importer):
    text = updated(importer, "Name,Cost,Lore\nNet,1,Tangles\nPike,5,\nAxe,10,\n")
    assert text.partition("rows:\n")[2] == (
        "  # The cheap ones.\n"
        "  # The rest.\n"
        "  - {id: web, name: Net, cost: 1, lore: Tangles}\n"
        "  - {name: Pike, cost: 5}\n"
        "  - {name: Axe, cost: 010}  # iron\n"
        "# The end.\n"
    )
    assert "removed: bow" in importer.output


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
        "rows:\n  - name: Axe\n    cost: &c 1  # kept\n  - name: Bow\n    cost: *c",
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
    said = importer.refusal("things.csv", "Name,Cost\nAxe,10\n", "--update")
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
