"""Dice are read as written, and their odds equal those of an independent library."""

import random
import re
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.formulas.twins import Script, in_node

from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import InputError, LimitError
from rulewright.runtime.notation import ALPHABET

DIGITS = icepool.d6 * 10 + icepool.d6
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
]
TOO_LARGE = ["999999d999999", "1000d1000", "500d100kh250", "9" * 5000, "d6x9999999999"]


@st.composite
def terms(draw):
    count, times = draw(st.integers(1, 5)), draw(st.sampled_from([1, 1, 2, 10]))
    sides = draw(st.sampled_from(["1", "2", "3", "6", "10", "F", "66", "%"]))
    count = min(count, 2) if sides in ("66", "%") else count
    die = {"F": icepool.Die([-1, 0, 1]), "66": DIGITS, "%": icepool.d100}.get(sides)
    die = icepool.d(int(sides)) if die is None else die
    keep, end = draw(st.integers(1, count)), draw(st.sampled_from(["", "h", "l"]))
    total = {"h": die.highest(count, keep), "l": die.lowest(count, keep), "": count @ die}[end]
    text = f"{count}d{sides}" + (f"k{end}{keep}" if end else "") + (f"x{times}" * (times > 1))
    return text, total * times


@st.composite
def notations(draw):
    flat = draw(st.integers(-20, 20))
    text, total = str(flat), icepool.Die([flat])
    for (term, die), sign in draw(st.lists(st.tuples(terms(), st.sampled_from("+-")), max_size=2)):
        text, total = f"{text}{sign}{term}", total + die if sign == "+" else total - die
    return text, total


@given(notations())
def test_distributions_equal_icepools(case):
    text, expected = case
    dice = Dice(text)
    assert dice.distribution() == {n: expected.probability(n) for n in expected.outcomes()}
    assert (dice.minimum, dice.maximum) == (expected.min_outcome(), expected.max_outcome())
    assert dice.mean == expected.mean()
    assert re.fullmatch(f"[{ALPHABET}]+", str(dice))
    assert dice.roll(random.Random(text)) in expected.outcomes()


def test_the_browser_reads_rolls_and_counts_dice_as_python_does(tmp_path):
    texts = []

    @given(notations().map(lambda case: case[0]) | st.text("0123456789dDkhlxF%+-−–, ", max_size=9))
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
        *REFUSED,
        *TOO_LARGE,
    ]:
        script = Script(random.Random(text))
        try:
            dice = Dice(text)
            facts = [dice, dice.minimum, dice.maximum, dice.mean, dice.tree.work, dice.roll(script)]
            expected.append([*map(str, facts), sorted(f"{t}:{n}" for t, n in dice.ways().items())])
        except (InputError, LimitError) as error:
            expected.append([isinstance(error, LimitError), str(error)])
        rolls.append([text, [face for _, _, face in script.thrown]])
    program = """
        import { Dice } from "./runtime/dice.js";
        answer(input.map(([text, faces]) => {
          try {
            const dice = new Dice(text);
            const facts = [dice, dice.minimum, dice.maximum, dice.mean, dice.tree.work];
            facts.push(dice.roll({ randint: () => faces.shift() }));
            return [...facts.map(String), [...dice.ways()].map((pair) => pair.join(":")).sort()];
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
    ],
)
def test_each_notation_has_its_ends_and_mean(text, lowest, highest, mean):
    assert (Dice(text).minimum, Dice(text).maximum, Dice(text).mean) == (lowest, highest, mean)


def test_dice_are_thrown_one_by_one_from_the_left():
    script = Script(faces=[2, 6, 1, 5, 3, 4])
    assert Dice("4d6kh3+d66").roll(script) == 13 + 34


def test_dice_that_differ_only_in_spelling_are_equal():
    assert Dice("10+1d10") == Dice("D10 + 10")
    assert len({Dice("d%"), Dice("1d100"), Dice("d66")}) == 2


@pytest.mark.parametrize("text", REFUSED)
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(InputError):
        Dice(text)


@pytest.mark.parametrize("text", TOO_LARGE)
def test_dice_past_the_limits_are_refused(text):
    with pytest.raises(LimitError):
        Dice(text)
