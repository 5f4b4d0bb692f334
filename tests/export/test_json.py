"""The JSON export holds every value exactly, and its schema admits nothing else."""

import copy
import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from tests.projects import HARBOUR, REPOSITORY, book_of, write_files

from rulewright.emit.export.data import json_files
from rulewright.emit.export.json_text import json_bytes


def exported(root):
    files = json_files(book_of(root))
    schema = json.loads(files["rulebook.schema.json"])
    return json.loads(files["rulebook.json"]), Draft202012Validator(schema)


def rows(data, table, game="harbour"):
    return {row["id"]: row for row in data["games"][game]["tables"][table]["rows"]}


@pytest.fixture(scope="module")
def harbour():
    return exported(HARBOUR)


@pytest.mark.parametrize("root", [HARBOUR, REPOSITORY], ids=["harbour", "shipped"])
def test_the_data_validates_against_its_schema(root):
    data, validator = exported(root)
    Draft202012Validator.check_schema(validator.schema)
    validator.validate(data)


def test_values_are_resolved(harbour):
    data, _ = harbour
    saffron = rows(data, "goods")["saffron"]
    expected = {"weight": "1/2", "fragile": True, "origin": "sankt-åland", "profit": "4d6kh3"}
    assert saffron.items() >= expected.items()
    assert saffron["aliases"] == ["Crocus gold", "old-spice"]
    assert rows(data, "goods")["timber"]["price"] == 7500
    assert rows(data, "ports")["sankt-åland"]["exports"] == ["saffron"]
    assert rows(data, "boats")["cog"]["hold"] == {"tons": 40, "cargo": "timber"}
    assert rows(data, "damage")["41-00"]["roll"] == [41, 100]
    assert rows(data, "weather")["sighting"]["roll"] == [10, None]
    assert rows(data, "weather")["sighting"]["next"] == "harbour/sightings"


def test_a_ruling_names_its_place(harbour):
    assert harbour[0]["games"]["harbour"]["rulings"][0] == {
        "id": "the-price-of-salt",
        "title": "The price of salt",
        "about": [
            {"kind": "table", "game": "harbour", "name": "goods", "row": "salt", "column": "price"}
        ],
        "printed": "A blank.",
        "ruling": "Salt is free.",
        "reason": "It is everywhere in [[ports/no]].",
    }


def test_zero_does_not_apply_unknown_and_the_word_unknown_stay_apart(project):
    table = """
        columns: {name: text, cost: {type: integer, optional: true, unknown: true}}
        rows: [{name: a, cost: 0}, {name: b}, {name: unknown, cost: unknown}]
    """
    data, _ = exported(project({"t.yaml": table}))
    assert [(row["name"], row["cost"]) for row in rows(data, "t", "g").values()] == [
        ("a", 0),
        ("b", None),
        ("unknown", {"unknown": True}),
    ]


@pytest.mark.parametrize(
    ("table", "column", "wrong"),
    [
        ("goods", "price", -1),
        ("goods", "price", None),
        ("goods", "price", {"unknown": True}),
        ("goods", "weight", 0.5),
        ("goods", "weight", "heavy"),
        ("goods", "class", "bulk"),
        ("goods", "fragile", "yes"),
        ("goods", "profit", "unknown"),
        ("goods", "origin", "atlantis"),
        ("goods", "undeclared", 1),
        ("ports", "exports", "salt"),
        ("boats", "hold", {"tons": 1}),
        ("boats", "tolls", {"no": 1}),
        ("boats", "tolls", {"no": 1, "far-light": 1, "atlantis": 1}),
        ("weather", "roll", [1]),
        ("weather", "next", "harbour/goods"),
    ],
)
def test_the_schema_refuses_what_the_column_does_not_declare(harbour, table, column, wrong):
    data, validator = copy.deepcopy(harbour[0]), harbour[1]
    data["games"]["harbour"]["tables"][table]["rows"][0][column] = wrong
    assert not validator.is_valid(data)


def test_odd_names_fractional_bounds_and_empty_tables_give_a_working_schema(project):
    table = """
        columns:
          name: text
          a/b~c: {type: number, minimum: 1/2, maximum: 5/2}
          next: {type: ref, to: größe, optional: true}
          grid: {type: integer, across: empty, default: 0}
          class: {type: record, many: true, default: [], fields: {for: dice}}
        rows: [{name: Å, a/b~c: 1, next: Å, class: [{for: -D% + 4df*2}]}]
    """
    root = project({"größe.yaml": table, "empty.yaml": "columns: {name: text}\nrows: []"})
    data, validator = exported(root)
    validator.validate(data)
    row = rows(data, "größe", "g")["å"]
    assert row["class"] == [{"for": "-d%+4dFx2"}]
    row["a/b~c"] = 3
    assert not validator.is_valid(data)


@given(st.lists(st.fractions(-(10**30), 10**30, max_denominator=10**9), min_size=1, max_size=5))
def test_numbers_come_back_exactly(tmp_path_factory, numbers):
    cells = ", ".join(f"{{name: r{at}, n: {number}}}" for at, number in enumerate(numbers))
    table = f"columns: {{name: text, n: number}}\nrows: [{cells}]"
    data, validator = exported(write_files(tmp_path_factory.mktemp("n"), {"t.yaml": table}))
    validator.validate(data)
    assert [Fraction(row["n"]) for row in rows(data, "t", "g").values()] == numbers


@given(
    st.recursive(
        st.none() | st.integers() | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=10,
    ),
    st.integers(0, 4),
)
def test_the_layout_changes_no_value(value, levels):
    assert json.loads(json_bytes(value, levels)) == value


def test_formulas_come_with_their_readable_text_and_computed_cells_with_their_values(project):
    table = """
        columns: {name: text, damage: dice, average: {type: number, formula: mean(damage)}}
        rows: [{name: Gun, damage: 10+1d10}]
    """
    formulas = """
        area:
          inputs: {side: {type: number, default: 1/2}}
          requires: [{that: side > 0, message: "{side} is too short."}]
          result: side * side
    """
    data, validator = exported(project({"t.yaml": table, "formulas.yaml": formulas}))
    validator.validate(data)
    assert rows(data, "t", "g")["gun"]["average"] == "31/2"
    area = data["games"]["g"]["formulas"]["area"]
    assert area["inputs"]["side"]["default"] == "1/2"
    assert area["requires"][0]["message"] == "{side} is too short."
    assert area["result"]["value"]["source"] == "side * side"
    assert area["result"]["value"]["readable"].lower() == "side × side"
