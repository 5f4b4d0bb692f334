"""A table's title, description and columns."""

import pytest
from tests.edit.editing import Author

ARMS = """\
title: Arms  # short
columns:
  name: text
  # How near.
  kind: {type: choice, of: [Close, Far]}
  cost: integer  # in coins
  curse: {type: text, audience: gm, optional: true}
rows:
  - {name: Knife, kind: Close, cost: 02, curse: hush}  # old
  - name: Bow
    kind: Far
    cost: 9
"""


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path, {"arms.yaml": ARMS, "tables/h/game.yaml": "title: H\nextends: g"})


def test_only_what_is_changed_is_written(author):
    assert "curse" not in author.shape("g/arms")["columns"]
    columns = {"kind": {"choices": "Close\nThrown, far\nFar"}, "cost": {"title": "Price"}}
    author.reshape("g/arms", added=[("Note", "boolean")], columns=columns, about="Sharp: [[arms]]")
    assert author.text("arms.yaml") == (
        ARMS.replace("Close, Far", 'Close, "Thrown, far", Far')
        .replace("cost: integer", "cost: {type: integer, title: Price}")
        .replace("rows:", "  note_: {type: boolean, default: false}\nrows:")
        .replace("columns:", 'about: "Sharp: [[arms]]"\ncolumns:')
    )


def test_a_column_goes_with_its_cells_and_comes_back(author):
    author.reshape("g/arms", columns={"kind": None})
    text = author.text("arms.yaml")
    assert ("kind" in text, "{name: Knife, cost: 02, curse: hush}  # old" in text) == (False, True)
    author.editor.undo()
    assert author.text("arms.yaml") == ARMS


def test_a_choice_that_a_row_has_cannot_go(author):
    (found,) = author.refused(
        lambda: author.reshape("g/arms", columns={"kind": {"choices": "Far"}})
    )
    assert found["place"] == "Arms, Knife, Kind"


def test_a_supplement_adds_its_own(author):
    author.reshape("h/arms", title="Our arms", added=[("Reach", "integer")])
    assert author.text("tables/h/arms.yaml") == (
        "title: Our arms\ncolumns:\n  reach: {type: integer, optional: true}\n"
    )
    author.change("h/arms", "bow", reach="3").save()
    author.reshape("h/arms", columns={"reach": None})
    assert "reach" not in author.text("tables/h/arms.yaml")
    assert author.text("arms.yaml") == ARMS


def test_a_title_that_was_changed_elsewhere_is_not_overwritten(author):
    was = author.shape("g/arms")
    author.elsewhere("arms.yaml", "title: Arms", "title: Tools")
    author.refused(lambda: author.reshape("g/arms", was, title="Weapons"))
    author.reshape("g/arms", was, about="x")
    assert author.shape("g/arms")["title"] == "Tools"


def test_a_list_of_words_takes_a_second_column(tmp_path):
    author = Author(tmp_path, {"t.yaml": "columns: {word: text}\nrows:\n  - Ash  # tree\n"})
    author.reshape("g/t", added=[("Use", "text")])
    author.change("g/t", "ash", use="spears").save()
    assert author.cells("g/t", "ash")["use"] == "spears"
    assert "# tree" in author.text("t.yaml")


def test_a_choice_that_is_typed_over_is_renamed_wherever_it_stands(author):
    author.path("tables/h/arms.yaml").write_text("change:\n  bow: {kind: close}\n")
    author.elsewhere("arms.yaml", "Far]}", "Far], default: Close}")
    before = author.text("arms.yaml")
    author.reshape("g/arms", columns={"kind": {"choices": "Melee\nFar\nMagic"}})
    assert author.text("arms.yaml") == before.replace("Close", "Melee").replace("r]", "r, Magic]")
    assert author.text("tables/h/arms.yaml") == "change:\n  bow: {kind: Melee}\n"
    author.editor.undo()
    assert author.text("arms.yaml") == before


def test_choices_that_swap_places_keep_their_rows(author):
    author.reshape("g/arms", columns={"kind": {"choices": "Far\nClose"}})
    assert author.text("arms.yaml") == ARMS.replace("Close, Far", "Far, Close")


def test_a_cell_may_be_empty_once_its_column_says_so(author):
    (found,) = author.add("g/arms", name="Fist", kind="Close").refused()
    assert (found["blank"], "May be empty" in found["hint"]) == (True, True)
    author.add("g/arms", name="Fist", kind="Close")
    author.reshape("g/arms", columns={"cost": {"optional": True}})
    assert "cost: {type: integer, optional: true}  # in coins" in author.text("arms.yaml")
    (found,) = author.refused(
        lambda: author.reshape("g/arms", columns={"cost": {"optional": False}})
    )
    assert found["place"] == "Arms, Fist, Cost"


def test_larger_dice_are_saved_with_the_rows_that_fill_them(tmp_path):
    table = "columns:\n  roll: {type: range, dice: d4}\n  find: text\nrows:\n"
    author = Author(tmp_path, {"t.yaml": table + "  - {roll: 1-4, find: Ash}\n"})
    (found,) = author.refused(lambda: author.reshape("g/t", columns={"roll": {"dice": "d6"}}))
    assert "Title and columns" in found["hint"]
    author.add("g/t", roll=["5", "6"], find="Oak").reshape("g/t", columns={"roll": {"dice": "d6"}})
    assert author.text("t.yaml") == (
        table.replace("d4", "d6") + "  - {roll: 1-4, find: Ash}\n  - {roll: 5-6, find: Oak}\n"
    )
