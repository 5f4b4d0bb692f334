"""The generated package holds what the YAML holds, read here without the compiler."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from tests import typed_cells
from tests.formulas.twins import Script
from tests.projects import HARBOUR, REPOSITORY, imported

from rulewright.names import python_name

ROOTS = pytest.mark.parametrize("root", [REPOSITORY, HARBOUR], ids=["shipped", "harbour"])
THROWS = {"d4": [4], "d6": [6], "d12": [12], "d100": [100], "2d6": [6, 6], "d66": [6, 6]}


def table_of(package, key):
    game, name = key.split("/")
    return getattr(getattr(package, game), name)


def holds(package, value, typed):
    match typed:
        case typed_cells.Ref(table, row_id, _):
            found = table_of(package, table)
            return value is (found[row_id] if row_id else found)
        case typed_cells.Span(low, high):
            return (value.low, value.high) == (low, high)
        case typed_cells.Notation():
            return isinstance(value, package.Dice) and typed_cells.says(typed, str(value))
        case typed_cells.Markdown(source):
            return value == source.strip()
        case typed_cells.Rule():
            return value.source == typed
        case str() if isinstance(value, package.Measure):
            return str(value) == typed
        case list():
            return (
                type(value) is tuple
                and len(value) == len(typed)
                and all(holds(package, *pair) for pair in zip(value, typed, strict=True))
            )
        case dict():
            return all(holds(package, getattr(value, name), field) for name, field in typed.items())
        case Fraction():
            return value == typed and type(value) is (int if typed.denominator == 1 else Fraction)
    return (
        value is package.UNKNOWN
        if typed is typed_cells.UNKNOWN
        else (value, type(value)) == (typed, type(typed))
    )


@ROOTS
def test_every_cell_is_what_was_typed(root, built):
    cells = list(typed_cells.cells(root))
    with imported(built(root, "python")) as package:
        for cell in cells:
            value = getattr(table_of(package, cell.table)[cell.row], python_name(cell.column))
            assert holds(package, value[cell.key] if cell.key else value, cell.value), cell
        for key in typed_cells.documents(root):
            typed = dict.fromkeys(cell.row for cell in cells if cell.table == key)
            assert list(table_of(package, key)) == list(typed) != []


@ROOTS
def test_every_roll_of_every_roll_table_gives_its_row(root, built):
    cells, tried = list(typed_cells.cells(root)), 0
    with imported(built(root, "python")) as package:
        for key, document in typed_cells.documents(root).items():
            for name, column in document["columns"].items():
                if isinstance(column, dict) and "dice" in column:
                    spans = {c.row: c.value for c in cells if (c.table, c.column) == (key, name)}
                    check_rolls(table_of(package, key), name, column["dice"], spans)
                    tried += 1
    assert tried >= 3


def check_rolls(table, column, dice, spans):
    throws = list(product(*(range(1, sides + 1) for sides in THROWS[dice])))
    seen = Counter()
    for faces in throws:
        total = faces[0] * 10 + faces[1] if dice == "d66" else sum(faces)
        (expected,) = [
            row for row, s in spans.items() if s and (s.low or 0) <= total <= (s.high or 999)
        ]
        assert table.roll(Script(faces=faces), column=column).id == expected
        if str(table.dice) == dice:
            assert table.roll(Script(faces=faces)).id == table.at(total).id == expected
        seen[expected] += 1
    assert table.chances(column=column) == {row: Fraction(seen[row], len(throws)) for row in spans}
