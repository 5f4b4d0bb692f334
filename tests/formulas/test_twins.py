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
    unanswered = list(game.formulas)
    assert unanswered
    with imported(built(root, "python")) as package:
        # Some requirements are hard to meet by chance, so those formulas get more calls.
        for count in (150, 600, 3000):
            formulas = [game.formulas[one] for one in unanswered]
            calls = [random_call(book, one, rng) for one in formulas for _ in range(count)]
            results = outcomes(tmp_path, book, game, package, calls) if calls else []
            for call, python, javascript in results:
                assert javascript == python, call
            answered = {call["name"] for call, python, _ in results if "value" in python}
            unanswered = [one for one in unanswered if one not in answered]
    assert unanswered == [], "every formula must get past its refusals"
