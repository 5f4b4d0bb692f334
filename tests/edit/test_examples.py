"""A change that breaks a formula's worked example is saved only together with that example."""

import pytest
from tests.edit.editing import Author

from rulewright import analysis

ARMS = """\
columns: {name: text, harm: dice, cost: number}
rows:
  - {name: Axe, harm: 2d6, cost: 2}
  - {name: Bow, harm: d8, cost: 3}
"""
STRIKE = """\
# Combat.
strike:
  inputs: {arm: {type: ref, to: arms}}
  steps:
    damage: roll(arm.harm)
    place: roll(dice("d20"))
    deep: damage > 7
  examples:
    - given: {arm: Axe}  # page 12
      rolls: [5, 2, 17]
      result: {damage: +7,  place: 17, deep: No}
    - {given: {arm: Bow}, rolls: [8, 1], result: {damage: 8}}
"""
PRICE = """\
price:
  inputs: {arm: {type: ref, to: arms}, purse: {type: number, default: 4}}
  result: arm.cost / 2
  requires:
    - {that: arm.cost <= purse, message: "That takes {arm.cost} coins."}
  examples:
    # The usual case.
    - given: {arm: Axe}
      result: 1
    - {title: Too poor, given: {arm: Bow, purse: 2}, refused: takes 3}

# More to come.
"""
USUAL = "    # The usual case.\n    - given: {arm: Axe}\n      result: 1\n"
POOR = "    - {title: Too poor, given: {arm: Bow, purse: 2}, refused: takes 3}\n"
FILES = {"arms.yaml": ARMS, "tables/g/formulas/strike.yaml": STRIKE, "formulas.yaml": PRICE}
SECRET = "  - {name: Doom, harm: d4, cost: 1, audience: gm}\n"


def agreed(author):
    """What was offered, and then saved."""
    offered = author.offered()
    author.followed = author.save(examples=offered)
    return [(one["name"], one["words"], one["removed"]) for one in offered]


def test_examples_in_two_files_are_saved_and_undone_with_the_change(tmp_path):
    author = Author(tmp_path, {n: text.replace("\n", "\r\n").encode() for n, text in FILES.items()})
    start = author.files()
    (found,) = author.change("g/arms", "axe", harm="d4", cost="3").refused()
    assert found["message"] == "with this change, 2 worked examples no longer hold"
    assert agreed(author.change("g/arms", "axe", harm="d4", cost="3")) == [
        ('Price, "Arm: Axe"', "Result 1 to 1.5", False),
        ('Strike, "Arm: Axe"', "Rolls (5, 2, 17) to (4, 17); Damage +7 to +4", False),
    ]
    assert sum("example" in line for line in author.followed) == 2
    for name, text in {
        "formulas.yaml": PRICE.replace("result: 1\n", "result: 1.5\n"),
        "tables/g/formulas/strike.yaml": STRIKE.replace("5, 2, 17", "4, 17").replace("+7", "+4"),
    }.items():
        assert author.path(name).read_bytes() == text.replace("\n", "\r\n").encode()
    author.editor.undo()
    assert author.files() == start


@pytest.mark.parametrize(
    ("harm", "rolls", "result"),
    [
        ("3d6", "[5, 2, 3, 17]", "+10,  place: 17, deep: Yes"),
        ("2d4", "[4, 2, 17]", "+6,  place: 17, deep: No"),
        ("7", "[17]", "+7,  place: 17, deep: No"),
        ("2d6+1", "[5, 2, 17]", "+8,  place: 17, deep: Yes"),
    ],
)
def test_rolls_are_fitted_to_the_new_dice(tmp_path, harm, rolls, result):
    author = Author(tmp_path, FILES)
    agreed(author.change("g/arms", "axe", harm=harm))
    wanted = STRIKE.replace("[5, 2, 17]", rolls).replace("+7,  place: 17, deep: No", result)
    assert author.text("tables/g/formulas/strike.yaml") == wanted


@pytest.mark.parametrize(
    ("row", "cost", "words", "old", "new"),
    [
        ("axe", "5", 'it is now refused: "That takes 5 coins."', USUAL, "    # The usual case.\n"),
        ("bow", "1", "it is now allowed", POOR, ""),
        ("bow", "4", "Refused takes 3 to That takes 4 coins.", "takes 3", "That takes 4 coins."),
    ],
)
def test_a_refusal_that_comes_goes_or_changes(tmp_path, row, cost, words, old, new):
    author = Author(tmp_path, FILES)
    ((_, said, removed),) = agreed(author.change("g/arms", row, cost=cost))
    assert (said, removed) == (words, words.startswith("it is"))
    assert author.text("formulas.yaml") == PRICE.replace(old, new)


def test_the_examples_of_a_deleted_row_go(tmp_path):
    author = Author(tmp_path, {"arms.yaml": ARMS, "formulas.yaml": PRICE.replace(POOR, "")})
    ((_, words, removed),) = agreed(author.delete("g/arms", "axe"))
    assert (removed, '"Axe"' in words) == (True, True)
    kept = PRICE.replace(f"  examples:\n{USUAL}{POOR}", "")
    assert author.text("formulas.yaml") == f"# The usual case.\n{kept}"
    assert author.followed[-1] == "Formulas › Price: example “arm Axe” removed"


def test_agreement_holds_only_for_what_was_shown(tmp_path):
    author = Author(tmp_path, FILES)
    offered = author.change("g/arms", "axe", cost="4").offered()
    author.elsewhere("formulas.yaml", "default: 4", "default: 3")
    (found,) = author.refused(lambda: author.save(examples=offered))
    assert [one["removed"] for one in (*offered, *found["examples"])] == [False, True]


def test_other_mistakes_come_first(tmp_path):
    other = {"loot.yaml": "columns: {name: text, cost: integer}\nrows: [{name: Gem, cost: 1}]"}
    author = Author(tmp_path, FILES | other)
    (found,) = author.change("g/arms", "axe", cost="4").change("g/loot", "gem", cost="x").refused()
    assert found["row"] == "gem"


def test_rows_lists_warnings_and_aliases(tmp_path):
    formulas = """\
rows:
  steps:
    cheap: "[arm for arm in arms if arm.cost < 3]"
    total: sum(arm.cost for arm in arms)
  requires: [{that: total < 5, message: Dear., warn: true}]
  examples:
    - {result: &both {cheap: [Axe], total: 5}, warns: [dear]}
    - {title: Again, result: *both}
"""
    author = Author(tmp_path, {"arms.yaml": ARMS, "formulas.yaml": formulas})
    agreed(author.change("g/arms", "bow", cost="1"))
    wanted = formulas.replace("[Axe], total: 5", "[Axe, Bow], total: 3").replace("[dear]", "[]")
    assert author.text("formulas.yaml") == wanted


def test_a_decimal_comma(tmp_path):
    formulas = PRICE.replace(USUAL, "    - {given: {arm: Axe}, result: 1}\n")
    files = {"formulas.yaml": formulas, "tables/rulebook.yaml": "language: de"}
    author = Author(tmp_path, FILES | files)
    agreed(author.change("g/arms", "axe", cost="2,25"))
    assert author.text("formulas.yaml") == formulas.replace("result: 1}", 'result: "1,1250"}')


def test_a_supplement_mends_its_own_examples_and_leaves_its_base_alone(tmp_path):
    own = "price:\n  change: {}\n  examples:\n    - {given: {arm: Axe, purse: 9}, result: 1}\n"
    files = {"tables/h/game.yaml": "title: House\nextends: g", "tables/h/formulas.yaml": own}
    author = Author(tmp_path, FILES | files)
    assert len(agreed(author.change("g/arms", "axe", cost="4"))) == 2
    base = author.text("formulas.yaml")
    assert agreed(author.change("h/arms", "axe", cost="6")) == [
        ('House, Price, "Arm: Axe, Purse: 9"', "Result 2 to 3", False)
    ]
    assert author.text("tables/h/formulas.yaml") == own.replace("result: 1", "result: 3")
    assert author.text("formulas.yaml") == base


def test_a_secret_example_is_for_the_game_master_to_mend(tmp_path):
    files = FILES | {"formulas.yaml": PRICE.replace("price:\n", "price:\n  audience: gm\n")}
    author = Author(tmp_path, files)
    (found,) = author.change("g/arms", "axe", harm="d4", cost="4").refused()
    assert ("examples" in found, "--audience gm" in found["hint"]) == (False, True)
    assert len(agreed(Author(tmp_path, {}, "gm").change("g/arms", "axe", harm="d4", cost="4"))) == 2


def test_a_public_example_does_not_come_to_name_a_secret(tmp_path):
    formulas = """\
dearest:
  result: "[arm for arm in arms if arm.cost > 2]"
  examples:
    - result: [Bow]
"""
    author = Author(tmp_path, {"arms.yaml": ARMS + SECRET, "formulas.yaml": formulas}, "gm")
    ((_, _, removed),) = agreed(author.change("g/arms", "doom", cost="9"))
    assert (removed, author.text("formulas.yaml")) == (True, formulas.partition("  examples")[0])


def test_no_edition_is_resolved_twice_for_one_save(tmp_path, monkeypatch):
    author = Author(tmp_path, FILES | {"arms.yaml": ARMS + SECRET})
    author.change("g/arms", "axe", cost="4")
    calls, resolve = [], analysis.resolve
    monkeypatch.setattr(analysis, "resolve", lambda *a, **k: calls.append(1) or resolve(*a, **k))
    agreed(author)
    author.editor.project()
    # Two editions, with the example as it was and as it is.
    assert len(calls) == 4
