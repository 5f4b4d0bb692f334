"""A new order is a change when a formula's result can depend on it."""

import pytest
from tests.diff.editing import edited

ROWS = "{name: Shot, cost: 1}, {name: Ball, cost: 2}"
SWAPPED = "{name: Ball, cost: 2}, {name: Shot, cost: 1}"


def game(result):
    return {
        "ammo.yaml": f"columns: {{name: text, cost: integer}}\nrows: [{ROWS}]",
        "guns.yaml": "columns: {name: text, can fire: {type: ref, to: ammo, many: true}}\n"
        "rows: [{name: Pistol, can fire: [shot, ball]}]",
        "formulas.yaml": f"f:\n  result: >-\n    {result}",
    }


@pytest.mark.parametrize(
    ("result", "matters"),
    [
        ("reversed(LIST)[0]", True),
        ("[one.cost for one in LIST if one.cost > 0][0]", True),
        ("sum(one.cost for one in LIST[:1])", True),
        ("text([one.name for one in LIST])", True),
        ("sum(one.cost for one in LIST)", False),
        ("len([one for one in LIST if one.cost > 1])", False),
        ('ammo["shot"] in LIST', False),
        ('ammo["shot"].cost', False),
    ],
)
def test_an_order_is_a_change_if_a_formula_may_depend_on_it(tmp_path_factory, result, matters):
    def said(items, *edit):
        files = game(result.replace("LIST", items))
        return edited(tmp_path_factory.mktemp("order"), files, *edit)[0]

    rows = ["Ammo: rows in another order, which a formula reads"]
    cell = ["Pistol: can fire Shot, Ball to Ball, Shot"]
    assert said("ammo", ROWS, SWAPPED) == (rows if matters else [])
    assert said('guns["pistol"].can_fire', "[shot, ball]", "[ball, shot]") == (
        cell if matters else []
    )
