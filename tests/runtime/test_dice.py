"""Dice are read as written, and their odds equal those of an independent library."""

import random
import re
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.formulas.twins import Script
from tests.node import in_node
from tests.runtime.notations import chances, every_throw, notations

from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import InputError, LimitError
from rulewright.runtime.notation import ALPHABET

REFUSED = [
    "",
    "d",
    "1d0",
    "0d6",
    "2d6kh3",
    "d6 d6",
    "1d6+",
    "d6x0",
    "٣d6",
    "1-8",
    "4d8–9d8",
    "d4x1,0",
    *("2d6/2", "1d8 + MOD", "10x10", "(5)", "(d6", "{4d6}kh1", "{1,2}", "d{}", "14 (2d6+7)"),
    *("7(2d6)", "d6r1", "5d10>7", "d10!>8", "d6rr<=6", "d6!7", "d6ro1!", "4dF!", "2d6dl2"),
]
TOO_LARGE = ["999999d999999", "1000d1000", "500d100kh250", "9" * 5000, "d6x9999999999"]
TOO_LARGE += ["d100000!", "d9999xd9999", "99d20!!kh50", "d6x100000x100000", "{999d99,d4}kh1"]


@given(notations())
def test_distributions_equal_icepools(case):
    text, expected = case
    dice = Dice(text)
    assert dice.distribution() == chances(expected)
    assert (dice.minimum, dice.maximum) == (expected.min_outcome(), expected.max_outcome())
    assert dice.mean == expected.mean()
    assert re.fullmatch(f"[{ALPHABET}]+", str(dice))
    assert Dice(str(dice)) == dice
    assert dice.roll(random.Random(text)) in expected.outcomes()


PIECES = st.sampled_from([*"0126dDkhlxF%+-−–, !(){}=<>r", "2d6", "d6", "ro", "cs", "000"])
ADDING = ["d3!", "2d2!kh2", "2d2!dl1", "2d3!1kl1", "2d2!cs>=2", "2d3!dh1cs=3", "{d2!,d4}kh"]


@pytest.mark.parametrize("text", [*ADDING, "d2!>=1kh1", "3d4ro<=2dl1", "d{1,1,5}xd3", "2d2!!kl1"])
def test_rolling_every_way_gives_the_odds(text):
    assert every_throw(Dice(text).roll) == Dice(text).distribution()


def test_exploding_successes_equal_icepools():
    one = icepool.Die({0: 7, 1: 2, 1 + icepool.Again: 1}, again_depth=9, again_end=0)
    assert Dice("5d10!cs>=8").distribution() == chances(5 @ one)
    assert Dice("3d6!").distribution() == chances(3 @ icepool.d6.explode())


@pytest.mark.parametrize("sides", [1, 2, 3, 7, 20])
def test_sums_of_fair_dice_equal_icepools(sides):
    for number in range(1, 10):
        assert Dice(f"{number}d{sides}").distribution() == chances(number @ icepool.d(sides))


@pytest.mark.parametrize(
    "faces", [(-3, -2, 0), (1, 1, 2, 4), (0, 5, 1000)], ids=["negative", "close", "far apart"]
)
@pytest.mark.parametrize("number", [4, 400], ids=["few", "many"])
def test_kept_dice_equal_icepools(faces, number):
    die, pool = icepool.Die(faces), f"{number}d{{{','.join(map(str, faces))}}}"
    assert Dice(f"{pool}kh3").distribution() == chances(die.highest(number, 3))
    assert Dice(f"{pool}kl2").distribution() == chances(die.lowest(number, 2))


def test_a_die_explodes_nine_times_at_most():
    assert Dice("d6!").roll(Script(faces=[6] * 10)) == 60 == Dice("d6!").maximum


def test_faces_are_the_kept_dice_lowest_first():
    assert Dice("4d6dl1+d8+2").faces(Script(faces=[5, 1, 3, 6, 2])) == (2, 3, 5, 6)
    assert Dice("2d6!").faces(Script(faces=[6, 2, 3])) == (2, 3, 6)
    assert Dice("2d6!!").faces(Script(faces=[6, 2, 3])) == (3, 8)


def test_the_browser_reads_rolls_and_counts_dice_as_python_does(tmp_path):
    texts = []

    @given(notations().map(lambda case: case[0]) | st.lists(PIECES, max_size=7).map("".join))
    @settings(max_examples=400)
    def collect(text):
        texts.append(text)

    collect()
    expected, rolls = [], []
    for text in [
        *texts,
        "4d6k3",
        "d 6",
        "200d1000",
        "1001d2",
        "2d6 × 10",
        "+5",
        *ADDING,
        "5d10!>=9kh3",
        *REFUSED,
        *TOO_LARGE,
    ]:
        script = Script(random.Random(text))
        try:
            dice = Dice(text)
            facts = [dice, dice.minimum, dice.maximum, dice.mean, dice.tree.work, dice.roll(script)]
            expected.append(
                [*map(str, facts), sorted(f"{t}:{n}" for t, n in dice.frequencies().items())]
            )
        except (InputError, LimitError) as error:
            expected.append([isinstance(error, LimitError), str(error)])
        rolls.append([text, [face for _, _, face in script.thrown]])
    program = """
        import { Dice } from "web/runtime/dice";
        answer(input.map(([text, faces]) => {
          try {
            const dice = new Dice(text);
            const facts = [dice, dice.minimum, dice.maximum, dice.mean, dice.tree.work];
            facts.push(dice.roll({ randint: () => faces.shift() }));
            const counts = [...dice.frequencies()].map((pair) => pair.join(":"));
            return [...facts.map(String), counts.sort()];
          } catch (error) { return [error.kind === "LimitError", error.message]; }
        }));
    """
    assert in_node(tmp_path, program, rolls) == expected


@pytest.mark.parametrize(
    ("text", "lowest", "highest", "mean"),
    [
        ("30", 30, 30, 30),
        ("D6", 1, 6, Fraction(7, 2)),
        ("10 + 1d10", 11, 20, Fraction(31, 2)),
        ("1d3−2", -1, 1, 0),
        ("2d6x10", 20, 120, 70),
        ("1d4 x 1,000", 1000, 4000, 2500),
        ("1d6-2d6", -11, 4, Fraction(-7, 2)),
        ("4d6kh3", 3, 18, Fraction(15869, 1296)),
        ("4dF", -4, 4, 0),
        ("d%", 1, 100, Fraction(101, 2)),
        ("d66", 11, 66, Fraction(77, 2)),
        ("d666", 111, 666, Fraction(777, 2)),
        ("2d20kh", 1, 20, Fraction(553, 40)),
        ("4d6d1", 3, 18, Fraction(15869, 1296)),
        ("1d6x1d6", 1, 36, Fraction(49, 4)),
        ("1d6+2*3", 7, 12, Fraction(19, 2)),
        ("4(d4+1)", 8, 20, 14),
        ("5d8 + -1", 4, 39, Fraction(43, 2)),
        ("5d10>=8", 0, 5, Fraction(3, 2)),
        ("d6rr1", 2, 6, 4),
        ("d{2,3,3,4,4,5}", 2, 5, Fraction(7, 2)),
        ("{d6+1,100}kl", 2, 7, Fraction(9, 2)),
    ],
)
def test_each_notation_has_its_ends_and_mean(text, lowest, highest, mean):
    assert (Dice(text).minimum, Dice(text).maximum, Dice(text).mean) == (lowest, highest, mean)


def test_dice_are_thrown_one_by_one_from_the_left():
    script = Script(faces=[2, 6, 1, 5, 3, 4])
    assert Dice("4d6kh3+d66").roll(script) == 13 + 34


def test_dice_that_differ_only_in_spelling_are_equal():
    assert Dice("10+1d10") == Dice("D10 + 10")
    assert Dice("4d6d1") == Dice("(4d6kh3)")
    assert len({Dice("d%"), Dice("1d100"), Dice("d66")}) == 2


@pytest.mark.parametrize("text", REFUSED)
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(InputError):
        Dice(text)


@pytest.mark.parametrize("text", TOO_LARGE)
def test_dice_past_the_limits_are_refused(text):
    with pytest.raises(LimitError):
        Dice(text).distribution()


@pytest.mark.parametrize(
    ("text", "total"),
    [("1000d1000", 2000), ("500d100kh250", 500), ("300d100!", 600), ("(99d999)x(99d999)", 39204)],
)
def test_dice_too_large_for_odds_can_be_rolled(text, total):
    dice = Dice(text)
    assert dice.roll(Script(faces=[2] * 1000)) == total
    with pytest.raises(LimitError, match="too many outcomes"):
        dice.distribution()
