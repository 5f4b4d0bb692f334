"""The generated Python and JavaScript agree on every formula of every game."""

import random

import pytest
from tests.formulas.twins import outcomes, random_call
from tests.projects import HARBOUR, REPOSITORY, imported

from rulewright.load import load

GAMES = [
    (root, game.name) for root in (REPOSITORY, HARBOUR) for game in sorted(root.glob("tables/*/"))
]


@pytest.mark.parametrize(("root", "name"), GAMES, ids=[name for _, name in GAMES])
def test_both_give_the_same_value_or_the_same_refusal(root, name, built, tmp_path):
    book, rng = load(root).book, random.Random(name)
    game = book.games[name]
    calls = [
        random_call(book, formula, rng)
        for formula in game.formulas.values()
        # Two formulas' requirements are harder to meet by chance.
        for _ in range(
            600 if formula.requires and any(c.result_of for c in formula.inputs.values()) else 150
        )
    ]
    with imported(built(root, "python")) as package:
        results = outcomes(tmp_path, book, game, package, calls)
    for call, python, javascript in results:
        assert javascript == python, call
    answered = {call["name"] for call, python, _ in results if "value" in python}
    assert answered == set(game.formulas) != set(), "every formula must get past its refusals"
