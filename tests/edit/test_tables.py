"""An edit rewrites the values that it changes, and nothing else."""

import random
import shutil

import pytest
from tests.edit.editing import Author
from tests.projects import HARBOUR

from rulewright.edit.project import RefusedError

GUNS = """\
# Prices are from the second printing.
columns:
  name: text
  damage: dice
  cost: {type: integer, optional: true}
  average: {type: number, formula: mean(damage)}
rows:
  - {name: Chain gun, damage: 10+1D10, cost: '7,500'}  # checked
  # Too strong?
  - {name: Lance,     damage: 2d6}
"""
LOOT = """\
columns:
  roll: {type: range, dice: d100}
  find: text
rows:
  - {roll: 01–05, find: Gold}
  - {roll: 06–00, find: Dust}
"""
BEASTS = """\
columns:
  name: text
  flies: boolean
  arms: {type: ref, to: guns, many: true}
  bite: {type: record, fields: {to hit: integer, harm: dice}, optional: true}
  skill: {type: integer, across: guns, optional: true}
  lore: {type: markdown, optional: true}
  needs: {type: rule, gives: boolean, sees: {level: integer}, optional: true}
rows:
  - name: Ogre
    flies: no
    arms:
      - Chain gun  # stolen
      - lance
    bite: {to hit: +3, harm: D6}
    skill: {Chain gun: 01, lance: 2}
    lore: |
      Big.

      Slow.
    needs: level > 1  # or 2
"""


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path, {"guns.yaml": GUNS, "loot.yaml": LOOT, "beasts.yaml": BEASTS})


def test_a_cell_changes_alone_and_what_followed_is_said(author):
    assert author.change("g/guns", "chain-gun", damage="10+2d10").save() == [
        "Guns › Chain gun: damage 10+1d10 to 10+2d10, average 15.5 to 21"
    ]
    assert author.text("guns.yaml") == GUNS.replace("10+1D10", "10+2d10")


@pytest.mark.parametrize(
    ("cells", "old", "new"),
    [
        ({"flies": True}, "flies: no", "flies: yes"),
        ({"arms": ["chain-gun"]}, "\n      - lance", ""),
        ({"bite": {"to_hit": "3", "harm": "d8"}}, "harm: D6", "harm: d8"),
        ({"bite": {"to_hit": "4", "harm": "D6"}}, "+3", "+4"),
        ({"bite": None}, "    bite: {to hit: +3, harm: D6}\n", ""),
        ({"skill": {"chain-gun": "1", "lance": "5"}}, "lance: 2", "lance: 5"),
        ({"lore": "Big.\n\nQuick: #1."}, "Slow.", "Quick: #1."),
        ({"needs": "level > 3"}, "level > 1", "level > 3"),
        ({"note": "a: b"}, "# or 2\n", '# or 2\n    note: "a: b"\n'),
    ],
)
def test_each_kind_of_cell_keeps_the_spelling_around_it(author, cells, old, new):
    author.change("g/beasts", "ogre", **cells).save()
    assert author.text("beasts.yaml") == BEASTS.replace(old, new)


def test_a_mistake_is_at_its_cell_with_its_hint(author):
    author.change("g/beasts", "ogre", bite={"to_hit": "x", "harm": "D6"}, arms=["lanse"])
    arms, bite = author.refused()
    assert (arms["row"], arms["path"], bite["path"]) == ("ogre", ["arms", 0], ["bite", "to_hit"])
    assert arms["hint"].lower() == 'did you mean "lance"?'


def test_two_ranges_are_right_only_together(author):
    (gap,) = author.change("g/loot", "01-05", roll=["1", "3"]).refused()
    assert (gap["table"], gap["path"]) == ("g/loot", ["roll"])
    author.change("g/loot", "01-05", roll=["1", "3"]).change("g/loot", "06-00", roll=["4", "100"])
    author.save()
    assert author.text("loot.yaml") == LOOT.replace("–05", "–03").replace("06–", "04–")


def test_a_range_that_is_linked_to_keeps_its_id(tmp_path):
    author = Author(tmp_path, {"loot.yaml": LOOT, "docs/g/a.md": "[[loot/01-05]]"})
    author.change("g/loot", "01-05", roll=["1", "3"]).change("g/loot", "06-00", roll=["4", "100"])
    author.save()
    assert "{id: 01-05, roll: 01–03, find: Gold}" in author.text("loot.yaml")


def test_a_renamed_row_keeps_its_id_and_answers_to_its_old_name(author):
    author.change("g/guns", "chain-gun", name="Minigun").save()
    renamed = "id: chain-gun, name: Minigun, aliases: [Chain gun],"
    assert author.text("guns.yaml") == GUNS.replace("name: Chain gun,", renamed)
    assert author.cells("g/beasts", "ogre")["arms"] == ["chain-gun", "lance"]
    author.change("g/guns", "chain-gun", name="Chain gun").save()
    assert author.text("guns.yaml") == GUNS.replace("name: Chain", "id: chain-gun, name: Chain")


def test_an_old_name_that_nothing_uses_is_not_kept(tmp_path):
    words = "roll: rows\ncolumns: {word: text}\nrows:\n  - Ash\n  - Elm\n"
    author = Author(tmp_path, {"guns.yaml": GUNS, "loot.yaml": LOOT, "words.yaml": words})
    author.change("g/guns", "chain-gun", name="Minigun").change("g/words", "ash", word="Oak")
    author.change("g/loot", "01-05", find="A heap of gold").save()
    assert author.text("guns.yaml") == GUNS.replace(
        "name: Chain gun", "id: chain-gun, name: Minigun"
    )
    assert author.text("loot.yaml") == LOOT.replace("Gold", "A heap of gold")
    assert author.text("words.yaml") == words.replace("Ash", "Oak")


def test_a_pasted_row_changes_its_namesake(author):
    text = "Name\tDamage\tCost\nChain gun\t10+1d10\t\nLance\t3d6\t5\nBow\td6\t1"
    author.paste("g/guns", text).paste("g/loot", "1-5\tSilver").save()
    assert author.text("guns.yaml") == (
        GUNS.replace(", cost: '7,500'", "").replace("2d6", "3d6, cost: 5")
        + "  - {name: Bow, damage: d6, cost: 1}\n"
    )
    assert author.text("loot.yaml") == LOOT.replace("Gold", "Silver")


def test_a_row_that_has_been_renumbered_elsewhere_is_followed(tmp_path):
    text = "roll: columns\ncolumns: {a: text, b: text}\nrows:\n  - {a: x, b: same}\n"
    author = Author(tmp_path, {"t.yaml": text})
    author.change("g/t", "1", b="mine").elsewhere(
        "t.yaml", "rows:\n", "rows:\n  - {a: y, b: same}\n"
    )
    author.save()
    assert author.text("t.yaml").endswith("{a: y, b: same}\n  - {a: x, b: mine}\n")


def test_a_named_type_has_its_control_and_its_bounds(tmp_path):
    files = {
        "game.yaml": "title: G\ntypes:\n  rank: {type: integer, maximum: 5}",
        "t.yaml": "columns: {name: text, rank: rank}\nrows: [{name: A, rank: 1}]\n",
    }
    author = Author(tmp_path, files)
    assert author.view("g/t")["controls"][1]["max"] == "5"
    assert author.change("g/t", "a", rank="6").refused()[0]["path"] == ["rank"]
    author.change("g/t", "a", rank="5").save()
    assert author.text("t.yaml") == files["t.yaml"].replace("1", "5")


def test_a_rule_cell_is_checked_as_a_formula(author):
    (found,) = author.change("g/beasts", "ogre", needs="levl > 1").refused()
    assert (found["path"], "level" in found["hint"]) == (["needs"], True)


def test_any_text_is_stored_as_it_was_typed(author):
    chance = random.Random(3)
    pieces = [*"ab1 #:,-[]{}'\"&*!|>%@\\é😀", ": ", " #", "\n", "null", "~"]
    for _ in range(40):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 6))).strip()
        if text.strip("-"):
            author.change("g/loot", "01-05", find=text).save()
            assert author.cells("g/loot", "01-05")["find"] == text
    assert author.text("loot.yaml").endswith("}\n  - {roll: 06–00, find: Dust}\n")


def test_rows_are_added_copied_and_moved_with_their_comments(author):
    author.add("g/guns", name="Net, large", damage="0").add("g/guns", "chain-gun", name="Twin")
    author.move("g/guns", "+1", "").move("g/guns", "chain-gun", "lance").save()
    assert author.text("guns.yaml").partition("rows:\n")[2] == (
        '  - {name: "Net, large", damage: 0}\n'
        "  # Too strong?\n"
        "  - {name: Lance,     damage: 2d6}\n"
        "  - {name: Chain gun, damage: 10+1D10, cost: '7,500'}  # checked\n"
        '  - {name: Twin, damage: 10+1D10, cost: "7,500"}\n'
    )


def test_a_row_that_is_referred_to_cannot_go_and_the_cell_that_refers_is_named(author):
    places = {
        (m["table"], m["row"], m["path"][0]) for m in author.delete("g/guns", "lance").refused()
    }
    assert places == {("g/beasts", "ogre", "arms")}


def test_a_second_row_of_one_name_names_the_first(author):
    (twice,) = author.add("g/guns", name="Lance", damage="d4").refused()
    assert (twice["row"], twice["message"]) == ("+1", 'the row "Lance" has the id "lance" too')


@pytest.mark.parametrize(
    "text",
    [
        "Bow\td6\t1,200\r\nSling\td4\t\r\n",
        "Cost\tName\tAverage\tDamage\n1200\tBow\t3.5\td6\n-\tSling\t2.5\td4",
    ],
)
def test_rows_are_pasted_with_or_without_headings(author, text):
    author.paste("g/guns", text).save()
    rows = "  - {name: Bow, damage: d6, cost: 1200}\n  - {name: Sling, damage: d4}\n"
    assert author.text("guns.yaml") == GUNS + rows


def test_pasted_lists_records_and_grids_are_read_and_a_bad_cell_is_kept(author):
    head = "Name\tFlies\tArms\tbite.to hit\tbite.harm\tLance\tLore\n"
    (bad,) = author.paste("g/beasts", head + "Imp\tperhaps\tLance").refused()
    assert (bad["row"], bad["path"], "perhaps" in bad["message"]) == ("+1", ["flies"], True)
    author.paste("g/beasts", head + 'Imp\tYes\tlance, Chain gun\t1\td4\t3\t"a\n""b"""').save()
    cells = author.cells("g/beasts", "imp")
    assert (cells["flies"], cells["arms"], cells["lore"]) == (
        True,
        ["lance", "chain-gun"],
        'a\n"b"',
    )
    assert (cells["bite"], cells["skill"]["lance"]) == ({"to_hit": "1", "harm": "d4"}, "3")


def test_an_edit_made_elsewhere_meanwhile_is_kept(author):
    author.change("g/guns", "chain-gun", damage="d4")
    author.elsewhere("guns.yaml", "'7,500'", "9")
    author.elsewhere("guns.yaml", "rows:\n", "rows:\n  - {name: Axe, damage: d8}\n")
    theirs = author.text("guns.yaml")
    author.save()
    assert author.text("guns.yaml") == theirs.replace("10+1D10", "d4")


def test_two_edits_of_one_cell_are_a_conflict_that_shows_the_other(author):
    author.change("g/guns", "chain-gun", damage="d4").elsewhere("guns.yaml", "10+1D10", "d12")
    (conflict,) = author.refused()
    assert (conflict["path"], conflict["theirs"]["damage"]) == (["damage"], "d12")


def test_a_row_that_was_changed_elsewhere_is_not_deleted(author):
    author.delete("g/beasts", "ogre").elsewhere("beasts.yaml", "Big", "Huge")
    assert "changed elsewhere" in author.refused()[0]["message"]


def test_undo_gives_the_same_bytes_back_and_redo_the_edit(tmp_path):
    data = b"\xef\xbb\xbf" + GUNS.rstrip().replace("\n", "\r\n").encode()
    author = Author(tmp_path, {"guns.yaml": data})
    author.change("g/guns", "lance", damage="3d6").save()
    edited = data.replace(b"2d6", b"3d6") + b"\r\n"
    assert author.path("guns.yaml").read_bytes() == edited
    assert author.editor.undo()["followed"] == [
        "Guns › Lance: damage 3d6 to 2d6, average 10.5 to 7"
    ]
    assert author.path("guns.yaml").read_bytes() == data
    author.editor.redo()
    assert author.path("guns.yaml").read_bytes() == edited


def test_undo_keeps_what_was_done_elsewhere_or_refuses(author):
    author.change("g/guns", "chain-gun", damage="d4").save()
    author.elsewhere("guns.yaml", "checked", "checked twice")
    author.editor.undo()
    assert author.text("guns.yaml") == GUNS.replace("checked", "checked twice")
    author.editor.redo()
    author.elsewhere("guns.yaml", "d4", "d20")
    assert "would be lost" in author.refused(author.editor.undo)[0]["message"]


def test_a_row_that_is_like_another_gets_only_what_differs(tmp_path):
    text = GUNS + "  - {name: Twin, like: chain-gun}\n"
    author = Author(tmp_path, {"guns.yaml": text})
    author.change("g/guns", "twin", damage="d4", cost=None).save()
    assert author.text("guns.yaml").endswith("{name: Twin, damage: d4, cost: , like: chain-gun}\n")
    assert author.cells("g/guns", "twin")["cost"] is None


def test_a_language_has_its_own_commas_and_dice(tmp_path):
    table = "columns: {name: text, last: number, wurf: dice}\nrows:\n"
    table += "  - {name: Axt, last: 2, wurf: W6}\n"
    author = Author(tmp_path, {"tables/rulebook.yaml": "language: de", "t.yaml": table})
    assert author.cells("g/t", "axt")["wurf"] == "W6"
    assert "1.500" in author.change("g/t", "axt", last="1.500").refused()[0]["message"]
    author.change("g/t", "axt", last="1,5", wurf="2W6").save()
    assert author.text("t.yaml") == table.replace("2, wurf: W6", '"1,5", wurf: 2W6')


def test_any_cell_of_any_type_can_take_another_rows_value(tmp_path):
    shutil.copytree(HARBOUR, tmp_path, dirs_exist_ok=True)
    author, chance = Author(tmp_path, {}), random.Random(1)
    start, saved = author.files(), 0
    for key, table in author.editor.project().book.tables.items():
        if len(rows := author.view(key)["rows"]) < 2:
            continue
        row, other = chance.sample(rows, 2)
        fixed = (table.name_column.name, table.key_column and table.key_column.name, "aliases")
        cells = {name: cell for name, cell in other["cells"].items() if name not in fixed}
        author.change(key, row["id"], **cells)
        try:
            saved += bool(author.save())
        except RefusedError as error:
            # An example, or another roll, may depend on the row. No value may be misspelled.
            at_cells = [m for m in error.mistakes if m.get("path", [""])[0] in cells]
            assert all(table.columns[m["path"][0]].type.spans for m in at_cells)
            author.discard()
        else:
            assert author.cells(key, row["id"]) == row["cells"] | cells
    assert saved > 3
    while author.editor.history()["undo"]:
        author.editor.undo()
    assert author.files() == start
