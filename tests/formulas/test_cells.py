"""How formulas meet cells that are unknown, numbered, or computed."""

import pytest
from tests.formulas.twins import outcomes
from tests.projects import build, imported, mypy

from rulewright.load import load

FILES = {
    "sides.yaml": "{columns: {name: text}, rows: [{name: x}, {name: y}, {name: ısık}]}",
    "t.yaml": """
        columns:
          xp: integer
          reach: {type: integer, unknown: true}
          grid: {type: integer, across: sides, unknown: true, default: 1}
          safe: {type: integer, formula: or_zero(reach)}
          total: {type: integer, formula: total_of(grid)}
          odds: {type: number, show: percent, default: 10%}
        rows:
          - {xp: "7,500", reach: unknown, grid: {y: unknown}}
          - {xp: 010, reach: 4}
    """,
    "formulas.yaml": """
        or_zero:
          inputs: {x: {type: integer, unknown: true, default: unknown}}
          result: x if known(x) else 0
          examples: [{result: 0}]
        total_of:
          inputs: {cells: {type: integer, across: sides}}
          result: sum(cells)
        grid_of:
          inputs: {xp: integer}
          result: t[xp].grid
          examples: [{given: {xp: 7500}, result: {x: 1, y: unknown}}]
        total:
          inputs: {xp: integer}
          result: total_of(t[xp].grid) + or_zero(t[xp].reach)
        side:
          inputs: {name: text}
          result: sides[name]
        hits:
          result: chance(dice("d20") + 5 - 1 >= 15)
          examples: [{result: 1/2}]
    """,
}


@pytest.fixture
def root(project):
    return project(FILES)


def test_unknown_passes_to_an_input_that_takes_it_and_spreads_from_one_that_does_not(root):
    with imported(build(root, root / "out", "python")) as package:
        rows = package.g.t.values()
        assert [(row.safe, row.total) for row in rows] == [(0, package.UNKNOWN), (4, 3)]
        assert [row.odds * 10 for row in rows] == [1, 1]
    assert mypy(root / "out/python/rulebook") == ""


def test_both_runtimes_find_rows_and_name_the_unknown_cell_alike(root):
    given = [("total", {"xp": 7500}), ("total", {"xp": 10}), ("side", {"name": "ISIK"})]
    calls = [{"name": name, "given": inputs, "inner": {}} for name, inputs in given]
    book = load(root).book
    with imported(build(root, root / "out", "python")) as package:
        results = outcomes(root / "node", book, book.games["g"], package, calls)
    assert [javascript for _, _, javascript in results] == [python for _, python, _ in results]
    unknown, seven, dotted = (python for _, python, _ in results)
    assert unknown["message"].startswith("g/t/7-500.grid.y is unknown")
    assert (seven, dotted["error"]) == ({"value": "7"}, "LookupError")
