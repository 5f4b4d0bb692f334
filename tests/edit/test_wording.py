"""What an author is told of a mistake's place, and how new values are spelled."""

from tests.edit.editing import Author

ARMS = "columns: {name: text, cost: integer}\nrows:\n  - {name: Axe, cost: 2}\n"
BOW = "  - {name: Bow, cost: 1}\n"
SUPPLEMENT = {"tables/h/game.yaml": "title: House\nextends: g"}


def test_a_broken_example_is_named_by_its_formula(tmp_path):
    formulas = """\
price:
  inputs: {arm: {type: ref, to: arms}}
  result: arm.cost
  examples:
    - {given: {arm: Axe}, result: 2}
"""
    author = Author(tmp_path, {"arms.yaml": ARMS + BOW, "formulas.yaml": formulas})
    author.change("g/arms", "bow", cost="3").save()
    author.elsewhere("formulas.yaml", "Axe}, result: 2", "Bow}, result: 3")
    (found,) = author.refused(author.editor.undo)
    assert found["place"] == "An example of Price, in tables/g/formulas.yaml, line 5"


def test_a_place_in_a_supplement_names_it(tmp_path):
    author = Author(tmp_path, {"arms.yaml": ARMS, **SUPPLEMENT})
    (found,) = author.change("h/arms", "axe", cost="x").refused()
    assert found["place"] == "House, Arms, Axe, Cost"


def test_a_column_with_no_heading_has_a_label(tmp_path):
    author = Author(tmp_path, {"arms.yaml": ARMS.replace("integer", '{type: integer, title: ""}')})
    view = author.view("g/arms")
    assert [control["title"] for control in view["controls"][:2]] == view["titles"]
    assert view["titles"] == ["Name", "Cost"]


def test_the_copy_of_a_row_that_is_like_another_starts_with_its_name(tmp_path):
    author = Author(tmp_path, {"arms.yaml": ARMS + "  - {name: Adze, like: axe}\n"})
    author.add("g/arms", "adze", name="Hoe").save()
    assert author.text("arms.yaml").endswith("  - {name: Hoe, cost: 2}\n")


def test_new_values_are_read_and_spelled_in_the_projects_language(tmp_path):
    table = """\
columns: {name: text, rare: boolean, level: range, loads: {type: number, many: true}}
rows:
  - {name: Seil, rare: Nein, level: 1-2, loads: [1]}
"""
    author = Author(tmp_path, {"tables/rulebook.yaml": "language: de", "t.yaml": table})
    author.paste("g/t", "Seil\tja\tbis 3\t1,5, 2;4").save()
    assert author.text("t.yaml").endswith(
        'rare: Ja, level: 3 oder weniger, loads: ["1,5", 2, 4]}\n'
    )


def test_a_supplement_is_not_sent_to_columns_that_it_cannot_change(tmp_path):
    author = Author(tmp_path, {"arms.yaml": ARMS, **SUPPLEMENT})
    (found,) = author.add("h/arms", name="Bow").refused()
    assert found["hint"] == "Fill it in."
