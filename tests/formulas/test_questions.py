"""`chance`, `mean` and `odds`, on questions too large to roll in every way."""

import json
import re
from fractions import Fraction

import icepool
import pytest
from icepool import d6, d8, d10, d20
from tests.projects import build, imported, mypy, problems_of, write_files
from tests.runtime.notations import chances

ATTACK = d20.map(lambda roll: 2 @ d8 + 3 if roll == 20 else d8 + 3 if roll >= 9 else 0)
BLOW = {
    "roll": "roll(dice('d20'))",
    "hurt": "roll(dice('2d8+3')) if roll == 20 else roll(dice('d8+3')) if roll >= 9 else 0",
}
# Each question's steps, and the odds of its last.
QUESTIONS = {
    "volley": ({"end": "sum(blow().hurt for _ in range(30))"}, lambda: 30 @ ATTACK),
    "listed_first": (
        {"blows": "[blow() for _ in range(12)]", "end": "sum(b.hurt for b in blows)"},
        lambda: 12 @ ATTACK,
    ),
    "rolled_count": (
        {"n": "roll(dice('2d6'))", "end": "roll(dice(text(n) + 'd8'))"},
        lambda: (2 @ d6) @ d8,
    ),
    "ones_cancel": (
        {
            "pool": "faces(dice('20d10'))",
            "end": "sum(f >= 8 for f in pool) - len([f for f in pool if f == 1])",
        },
        lambda: 20 @ d10.map(lambda face: (face >= 8) - (face == 1)),
    ),
    "botches": (
        {
            "pool": "faces(dice('12d10!'))",
            "hits": "sum(f >= 8 for f in pool)",
            "end": "-1 if hits == 0 and 1 in pool else min(hits, 1)",
        },
        lambda: (12 @ d10.map(lambda face: icepool.Vector((face >= 8, face == 1)))).map(
            lambda hits, ones: -1 if ones and not hits else min(hits, 1)
        ),
    ),
    "over_their_best": (
        {
            "ours": "faces(dice('15d10'))",
            "theirs": "faces(dice('15d10'))",
            "end": "sum(f > max(theirs) for f in ours)",
        },
        lambda: d10.highest(15).map(lambda best: 15 @ (d10 > best)),
    ),
    "second_best": (
        {"end": "sorted([roll(dice('d20')) for _ in range(15)])[-2]"},
        lambda: d20.pool(15)[-2],
    ),
    "largest_set": (
        {"end": "matches(faces(dice('12d10')))[0]"},
        lambda: d10.pool(12).largest_count(),
    ),
    "height": (
        {
            "pool": "faces(dice('9d10'))",
            "end": "max([0] + [n for n in pool if sum(f == n for f in pool) >= 2])",
        },
        lambda: d10.pool(9).keep_counts(">=", 2).highest(1).unique().sum(),
    ),
    "height_of_the_widest": (
        {
            "pool": "faces(dice('9d10'))",
            "width": "matches(pool)[0]",
            "end": "max(n for n in range(1, 11) if len([f for f in pool if f == n]) == width)",
        },
        lambda: d10.pool(9).largest_count_and_outcome().marginals[1],
    ),
    "slices": (
        {
            "rolls": "[roll(dice('d20')) for _ in range(5)]",
            "end": "sum(rolls[1:-1]) - rolls[-1] * max(rolls[:1])",
        },
        lambda: 3 @ d20 - d20 * d20,
    ),
    "middle_three": (
        {"end": "sum(sorted([roll(dice('d20')) for _ in range(5)])[1:4])"},
        lambda: d20.pool(5)[1:4].sum(),
    ),
    "aces": (
        {"end": "sum(card % 13 == 0 for card in pick(range(52), 5))"},
        lambda: icepool.Deck({1: 4, 0: 48}).deal(5).sum(),
    ),
    "poker": (
        {
            "hand": "pick(range(52), 5)",
            "sets": "matches([card % 13 for card in hand])",
            "end": "'flush' if len(unique([card // 13 for card in hand])) == 1 "
            "else 'full house' if sets[1] == 2 and sets[0] == 3 else 'other'",
        },
        lambda: icepool.Die({"flush": 5148, "full house": 3744, "other": 2598960 - 5148 - 3744}),
    ),
    "wide_margin": (
        {"end": "roll(dice('d2000')) + 5 > roll(dice('d2000')) - 5"},
        lambda: icepool.Die({False: 1990 * 1991 // 2, True: 2000**2 - 1990 * 1991 // 2}),
    ),
    "two_pools": (
        {"end": "matches(faces(dice('3d6kh2+2d8')))[0]"},
        lambda: (d6.pool(3).highest(2) + d8.pool(2)).largest_count(),
    ),
    "many_steps": (
        {f"s{n}": "roll(dice('d20'))" for n in range(9)}
        | {"end": " + ".join(f"s{n}" for n in range(9))},
        lambda: 9 @ d20,
    ),
    "duel": (
        {"a0": "10", "b0": "10"}
        | {
            f"{me}{n + 1}": f"max({me}{n} - (roll(dice('d6')) if {foe}{n} > 0 else 0), 0)"
            for n in range(12)
            for me, foe in ("ab", "ba")
        }
        | {"end": "a12"},
        lambda: icepool.map(
            lambda state, x, y: tuple(
                max(me - (hit if foe else 0), 0)
                for me, foe, hit in zip(state, state[::-1], (x, y), strict=True)
            ),
            icepool.Die([(10, 10)]),
            d6,
            d6,
            repeat=12,
            star=False,
        ).marginals[0],
    ),
}
ANSWERS = {
    "chance(dice('d6') > roll(dice('d10')))": Fraction(1, 4),
    "chance(dice('d6') == dice('d6'))": Fraction(1, 6),
    "chance(dice('d6') in [1, 2] or max(dice('d2'), dice('d2')) == 1)": Fraction(1, 2),
    "chance(blow().hurt > 0)": Fraction(3, 5),
    "chance(1 < 2)": 1,
    "mean(dice('d6') * 2 + 1)": 8,
    "mean(blow().hurt)": ATTACK.mean(),
    "mean(dice('d4') if roll(dice('d2')) == 1 else dice('d8'))": Fraction(7, 2),
    "mean(chance(dice('d6') >= n) for n in range(1, 7))": Fraction(7, 12),
}
OTHERS = {
    "blow": {"steps": BLOW},
    "twice": {"inputs": {"n": "integer"}, "steps": {"double": "n * 2"}},
    "known_first": {"steps": {"n": "roll(dice('d4'))", "beats": "chance(dice('d4') > n)"}},
    "nested": {
        "steps": {"first": "blow()", "place": "roll(t)", "maybe": "1 if first.hurt > 0 else None"}
    },
    "grid": {"inputs": {"n": "integer"}, "result": "[roll(dice('d20')) for _ in range(n)]"},
    "picky": {
        "steps": {"n": "roll(dice('d6'))", "other": "roll(dice('d6'))"},
        "requires": [{"that": "n < 6", "message": "No sixes."}],
    },
}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    formulas = {name: {"steps": steps} for name, (steps, _) in QUESTIONS.items()}
    formulas |= {f"q{n}": {"result": text} for n, text in enumerate(ANSWERS)}
    table = "{roll: rows, columns: {name: text}, rows: [Head, Leg]}"
    files = {"formulas.yaml": json.dumps(OTHERS | formulas), "t.yaml": table}
    root = write_files(tmp_path_factory.mktemp("questions"), files)
    with imported(build(root, root / "out", "python")) as package:
        package.folder = root / "out/python"
        yield package


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_odds_equal_icepools(package, name):
    assert package.odds(getattr(package.g, name)).end == chances(QUESTIONS[name][1]())


@pytest.mark.parametrize(("number", "answer"), list(enumerate(ANSWERS.values())), ids=list(ANSWERS))
def test_a_question_rolls_nothing_and_is_exact(package, number, answer):
    assert getattr(package.g, f"q{number}")() == answer


def test_an_earlier_step_is_a_known_value(package):
    assert package.odds(package.g.known_first).beats == {
        Fraction(n, 4): Fraction(1, 4) for n in range(4)
    }


def test_odds_are_a_mapping_with_a_mean_and_tails(package):
    odds = package.odds(package.g.nested)
    hurt = odds.first.steps.hurt
    assert list(hurt) == [0, *range(4, 20)]
    assert (hurt[0], hurt[1], 1 in hurt) == (Fraction(2, 5), 0, False)
    assert (hurt.mean, hurt.at_least(4), hurt.at_most(3)) == (
        ATTACK.mean(),
        Fraction(3, 5),
        Fraction(2, 5),
    )
    assert sum(odds.first.values()) == 1 and list(vars(odds)) == ["first", "place", "maybe"]
    assert odds.place["leg"] == odds.place[package.g.t["leg"]] == Fraction(1, 2)
    with pytest.raises(KeyError):
        odds.place["arm"]
    with pytest.raises(package.NotApplicableError):
        _ = odds.maybe.mean


def test_a_formula_that_rolls_nothing_is_certain(package):
    assert package.odds(package.g.twice, 4).double == {8: 1}


def test_odds_refuse_what_the_formula_can_refuse(package):
    with pytest.raises(package.RefusedError, match="No sixes"):
        package.odds(package.g.picky)
    with pytest.raises(package.InputError, match="n must be a number"):
        package.odds(package.g.grid, n="many")
    with pytest.raises(TypeError, match="a formula and then its inputs"):
        package.odds(package.g.blow())


def test_past_the_limit_python_and_the_build_refuse(package, project):
    with pytest.raises(package.LimitError, match=r"too much work; sum, count or sort .* estimate"):
        package.odds(package.g.grid, n=30)
    slow = {
        "type": "number",
        "formula": "mean(len(unique([roll(dice('d100')) for _ in range(30)])))",
    }
    table = {"columns": {"name": "text", "slow": slow}, "rows": [{"name": "a"}]}
    (problem,) = problems_of(project({"t.yaml": json.dumps(table)}))
    assert (problem.code, "exact odds" in problem.message) == ("too-large", True)


def test_odds_are_typed(package):
    program = package.folder / "program.py"
    program.write_text(
        "from rulebook import g, odds\n"
        "reveal_type(odds(g.nested).first.steps.hurt)\n"
        "reveal_type(odds(g.grid, n=2))\n"
        "odds(g.twice, n='a')\n"
        "odds(g.blow).nothing\n"
    )
    said = mypy(program).replace("builtins.", "").splitlines()
    said = [line for line in said if re.search("error|Revealed", line)]
    assert len(said) == 4, said
    first, second, third, fourth = said
    assert "Odds[int]" in first and "Odds[tuple[int, ...]]" in second
    assert "program.py:4: error" in third and '"BlowOdds" has no attribute' in fourth
