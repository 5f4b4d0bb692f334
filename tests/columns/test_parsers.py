"""Numbers and ranges are read as people type them, or refused with a reason."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.columns.numbers import parse_integer, parse_number, show_number
from rulewright.columns.parsers import parse_dice
from rulewright.columns.ranges import parse_range
from rulewright.names import python_name, slug
from rulewright.problems import BadValueError
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import Range

NUMBERS = {
    "12": 12,
    "+5": 5,
    "−2": -2,
    "–2": -2,
    "7,500": 7500,
    "7 500": 7500,
    "010": 10,
    "٣": 3,
    ".25": Fraction(1, 4),
    "1/5": Fraction(1, 5),
    "½": Fraction(1, 2),
    "1 1/2": Fraction(3, 2),
    "1½": Fraction(3, 2),
    "-1 1/2": Fraction(-3, 2),
    "-.25": Fraction(-1, 4),
    "1,234.5": Fraction(2469, 2),
}
RANGES = {
    "7": (7, 7),
    "01-04": (1, 4),
    "0 - 9": (0, 9),
    "41–00": (41, 100),
    "10+": (10, None),
    "2 or less": (None, 2),
    "-3--1": (-3, -1),
    "−1 to 1": (-1, 1),
    "1,000-1,999": (1000, 1999),
}


@pytest.mark.parametrize("text", NUMBERS)
def test_a_number_is_exact(text):
    assert parse_number(text) == NUMBERS[text]
    assert type(parse_number(text)) is type(NUMBERS[text])


@pytest.mark.parametrize(
    "text", ["1,5", "0,500", "1,50", "1/0", "1e3", "1_000", "1:30", "nan", "", "2²"]
)
def test_what_only_looks_like_a_number_is_refused(text):
    with pytest.raises(BadValueError):
        parse_number(text)


@pytest.mark.parametrize("text", ["7.500", "1.0", "½"])
def test_an_integer_has_no_point(text):
    with pytest.raises(BadValueError):
        parse_integer(text)


@pytest.mark.parametrize("text", RANGES)
def test_a_range_has_its_ends(text):
    assert parse_range(text) == Range(*RANGES[text])


@pytest.mark.parametrize(
    ("text", "dice", "number"),
    [
        ("00", "d100", 100),
        ("0", "d10", 10),
        ("000", "d1000", 1000),
        ("00", "d100-1", 0),
        ("0", "1d3-2", 0),
    ],
)
def test_zeros_are_the_top_of_ten_sided_dice_only(text, dice, number):
    assert parse_range(text, Dice(dice)) == Range(number, number)


@given(
    st.fractions(max_denominator=1000), st.sets(st.sampled_from(["signed", "grouped", "fraction"]))
)
def test_a_shown_number_reads_back_unless_it_says_that_it_is_rounded(number, style):
    shown = show_number(number, frozenset(style))
    if shown.startswith("≈"):
        assert 0 < abs(parse_number(shown[1:]) - number) <= Fraction(1, 200)
    else:
        assert parse_number(shown) == number


@given(st.none() | st.integers(-999, 999), st.integers(0, 999), st.booleans())
def test_a_shown_range_reads_back(low, width, endless):
    span = Range(low, None if endless and low is not None else (low or 0) + width)
    assert parse_range(str(span)) == span


@settings(max_examples=500)
@given(st.text("0123456789 ,./+-–−½dDxk%Ftorles", max_size=12) | st.text(max_size=8))
@pytest.mark.parametrize(
    ("parse", "kind"),
    [
        (parse_integer, int),
        (parse_number, int | Fraction),
        (parse_range, Range),
        (parse_dice, Dice),
    ],
)
def test_any_text_gives_a_value_or_a_coded_problem(parse, kind, text):
    try:
        assert isinstance(parse(text), kind)
    except BadValueError as error:
        assert error.code in ("bad-number", "bad-range", "reversed-range", "bad-dice", "too-large")


@pytest.mark.parametrize(
    ("name", "made"),
    [
        ("P.A.C.", "pac"),
        ("Miner’s pick", "miners-pick"),
        ("−1 to hit", "-1-to-hit"),
        ("1+2", "1-2"),
        ("तलवार", "तलवार"),
        ("Straße", "strasse"),
    ],
)
def test_an_id_is_made_from_a_name(name, made):
    assert slug(name) == made


@given(st.text(max_size=12))
def test_any_name_has_a_python_name_that_python_reads_unchanged(name):
    assert compile(python_name(name), "", "eval").co_names == (python_name(name),)


@pytest.mark.parametrize(
    ("span", "spelling"),
    [("1-8", "1d8"), ("2–8", "2d4"), ("3 - 18", "3d6"), ("2-7", "1d6+1"), ("4d8-9d8", "-9d8+4d8")],
)
def test_a_span_is_not_dice_and_its_hint_is(span, spelling):
    with pytest.raises(BadValueError) as refusal:
        parse_dice(span)
    assert refusal.value.code == "bad-dice"
    assert f" {parse_dice(spelling)}" in refusal.value.hint
