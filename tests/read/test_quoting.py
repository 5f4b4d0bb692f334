"""A hint that spells a value in quotes spells the value that was typed."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.read.document import Document

BLOCK = ["a: {}\nb: c\n", "rows:\n  - a: {}\n    b: c\n", "x: it's [odd\na: {}  # note\n"]
FLOW = ["x: {{a: {}, b: c}}\n", "x: {{b: '}}', a: {}}}\n", "x: [\n  {{b: c,\n   a: {}}},\n]\n"]
TRAPS = ["*", "!", "&", "@", "`", "%", "[x]", "[[x]]", "[x, y]", "{x}", "x #", "x: ", '"', "'"]
PIECES = [
    "x",
    "é",
    " y",
    "  z",
    '"',
    "'",
    "\\",
    ":",
    "#",
    "[x]",
    "{x, y}",
    "\t",
    "\u00a0",
    "\u2028",
]
TEXTS = st.builds(
    lambda trap, pieces: trap + "".join(pieces),
    st.sampled_from(TRAPS),
    st.lists(st.sampled_from(PIECES), max_size=4),
).filter(lambda text: text == text.strip(" \t"))


def cell(text):
    """The problems of a file, in which the cell `a` must be one value, and that cell."""
    problems = []
    document = Document("t.yaml", text, problems)
    holders = [document.root]
    while holders and not problems:
        spot = holders.pop()
        if isinstance(spot.value, dict) and "a" in spot.value:
            if not isinstance(spot["a"].value, str):
                spot["a"].report_not_text("a")
            return problems, spot["a"].value
        holders += spot.items() if isinstance(spot.value, list) else []
        holders += [inner for _, inner in spot.entries()] if isinstance(spot.value, dict) else []
    return problems, None


def spellings(text):
    quoted = r"""Put it in quotes: ("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""
    return [found[1] for one in cell(text)[0][:1] if (found := re.search(quoted, one.hint))]


@settings(max_examples=300)
@given(st.sampled_from(BLOCK + FLOW), TEXTS)
def test_the_offered_spelling_reads_as_what_was_typed(around, typed):
    for spelling in spellings(around.format(typed)):
        assert cell(around.format(spelling)) == ([], typed)


@pytest.mark.parametrize("around", BLOCK + FLOW)
@pytest.mark.parametrize("typed", ["[a, b]", "*bold*", "!x y", "@home", "[[x]]", "rank #1"])
def test_a_spelling_is_offered_wherever_the_value_stands(around, typed):
    assert spellings(around.format(typed)) == [f'"{typed}"']


@pytest.mark.parametrize(
    "text", ['a: [x]"y\n', "a: [x,\n  y]\n", "a: *x y\n  z\n", "x: {a: !x y\n  z}\n"]
)
def test_half_a_value_is_not_offered(text):
    assert cell(text)[0] and spellings(text) == []
