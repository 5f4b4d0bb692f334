"""A unit, or a noun in a refusal, agrees with its number."""

import pytest
from tests.projects import build, imported

from rulewright.views.units import unit_after


@pytest.mark.parametrize(
    ("unit", "one"),
    [
        ("points", "point"),
        ("hit points", "hit point"),
        ("rounds per clips", "round per clips"),
        ("miles/day", "mile/day"),
        ("pennies", "penny"),
        ("inches", "inch"),
        ("feet", "foot"),
        *((same, same) for same in ("ms", "lbs", "m/s", "gauss", "per round", "gp", "%", "")),
    ],
)
def test_one_takes_the_singular(unit, one):
    assert [unit_after(n, unit) for n in (1, -1, 0, 2)] == [one, one, unit, unit]


def test_a_refusal_agrees_with_its_number(project):
    rule = "requires: [{that: n < 0, message: '{n} spare slot(s), (s)'}]"
    root = project({"formulas.yaml": f"f: {{inputs: {{n: integer}}, result: n, {rule}}}"})
    with imported(build(root, root / "out", "python")) as rulebook:
        for n, said in ((1, "1 spare slot, (s)"), (2, "2 spare slots, (s)")):
            with pytest.raises(rulebook.RefusedError) as refused:
                rulebook.g.f(n)
            assert str(refused.value) == said
