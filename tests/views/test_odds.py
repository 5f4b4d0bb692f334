"""Where a roll ends up: every ending once, and all of them add up to one."""

from fractions import Fraction

import pytest
from tests.projects import HARBOUR, REPOSITORY, book_of

from rulewright.load import load
from rulewright.views.odds import Chains, chance_words


def endings(book, key):
    found = Chains(book).endings(book.tables[key])
    named = {" + ".join(result.label for result in results): chance for results, chance in found}
    assert len(named) == len(found)
    return named


@pytest.mark.parametrize("root", [HARBOUR, REPOSITORY])
def test_the_endings_of_every_table_add_up_to_one(root):
    book = book_of(root)
    assert {sum(endings(book, key).values()) for key in book.tables} == {0, 1}


def test_two_effects_of_one_roll_are_one_ending():
    found = endings(book_of(REPOSITORY), "slayer/locations_1b")
    assert found["Unconscious + Progressive damage"] == Fraction(1, 120)
    assert found["Assault chain gun"] == Fraction(1, 4)


def test_gaps_rerolls_and_several_further_rolls_are_counted(project):
    files = {
        "a.yaml": """
            columns:
              roll: {type: range, dice: d4}
              says: text
              next: {type: table, many: true, default: []}
            rows:
              - {roll: 1, says: Rest}
              - {roll: 2, says: Again, next: [a]}
              - {roll: 3, says: Twice, next: [b, b]}
        """,
        "b.yaml": """
            columns: {roll: {type: range, dice: d2}, says: text}
            rows: [{roll: 1, says: Rain}, {roll: 2, says: Sun}]
        """,
        "rulings.yaml": "- {about: a, ruling: Blank., accept: gap}",
    }
    twelfths = {
        name: chance * 12 for name, chance in endings(load(project(files)).book, "g/a").items()
    }
    assert twelfths == {
        "Rest": 4,
        "No row of A": 4,
        "Rain + Sun": 2,
        "Rain + Rain": 1,
        "Sun + Sun": 1,
    }


@pytest.mark.parametrize(
    ("chance", "percent"),
    [
        ("1/2", "50%"),
        ("1/6", "≈16.7%"),
        ("9997/10000", "99.97%"),
        ("1/46656", "<0.01%"),
        ("0", "0%"),
    ],
)
def test_a_chance_is_never_rounded_to_none_or_all(chance, percent):
    assert chance_words(Fraction(chance)) == (chance, percent)
