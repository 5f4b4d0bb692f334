"""The games' sheets mark the line at fault, and their buttons change only their own line."""

import json

import pytest
from tests.node import run_script
from tests.projects import REPOSITORY
from tests.web.sheets.games import compile_game

from rulewright.load import load

START = """
    import { readFileSync } from "node:fs";
    import { act, open, outcome, status } from "tests/web/sheets/player";
    const { sheet, inputs, press, choices } = JSON.parse(readFileSync(0, "utf8"));
    const form = open(sheet, "-name=Pip");
    for (const name in inputs) form.edit(["inputs", name], inputs[name]);
    Math.random = () => 0.999;
    const refusal = press && act(form, ...press);
    const marks = (found) => Object.fromEntries(found.map((f) => [f.path.join("."), f.message]));
    console.log(JSON.stringify({
      faults: marks(form.sheet.faults),
      warnings: marks(form.sheet.warnings),
      inputs: form.data.inputs,
      said: press && (refusal || outcome(form) || status(form)),
      offered: choices?.[1].filter((id) => !form.sheet.offeredAt([choices[0]]).whyNot(id)),
    }));
"""


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    folder, book = tmp_path_factory.mktemp("marks"), load(REPOSITORY).book
    modules = {name: compile_game(book, name, folder) for name in book.games}
    (folder / "main.js").write_text(START, encoding="utf-8")

    def run(game, sheet, press=None, choices=None, **inputs):
        data = {"sheet": sheet, "inputs": inputs, "press": press, "choices": choices}
        return json.loads(run_script(folder / "main.js", folder, data, {"game": modules[game]}))

    return run


def lines(field, *values):
    return [value if isinstance(value, dict) else {field: value} for value in values]


def test_a_race_card_marks_stacked_traits_and_a_bane_without_a_rarity(play):
    card = play(
        "race_building",
        "race",
        advantages=lines("trait", "feat", "feat", {"trait": "natural-melee-d6", "times": 2}),
        disadvantages=lines(
            "trait", "weak-point-tiny", "bane-minor", "weak-point-large", "discrimination-small"
        ),
    )
    grades = "Two grades of one trait are for the game master to allow."
    assert list(card["faults"]) == ["disadvantages.1"]
    assert card["warnings"] == {
        "advantages.2": "Natural melee weapon, 1d6 counts once.",
        "disadvantages.0": grades,
        "disadvantages.2": grades,
    }


def test_a_race_card_offers_a_trait_again_only_if_it_adds_up(play):
    choices = ["cannot-heal", "vulnerability", "bane-minor", "weak-point-tiny"]
    card = play(
        "race_building",
        "race",
        choices=["disadvantages", choices],
        disadvantages=lines("trait", "cannot-heal", "vulnerability"),
    )
    assert card["offered"] == ["vulnerability", "weak-point-tiny"]


def test_variable_dice_marks_a_skill_that_is_repeated_lacks_a_specialty_or_has_risen(play):
    hero = play(
        "variable_dice",
        "character",
        choices=["skills", ["science"]],
        skills=lines("skill", "bow", "language", "bow", {"skill": "guns", "experience": 6}),
        thresholds={"1": 5},
    )
    assert list(hero["faults"]) == ["skills.0", "skills.2"]
    assert list(hero["warnings"]) == ["skills.1", "skills.3"]
    assert hero["warnings"]["skills.1"] == "Language needs a specialty."
    assert "is now level 2" in hero["warnings"]["skills.3"]
    assert hero["offered"] == ["science"]


def test_a_variable_dice_roll_changes_its_own_line_alone(play):
    skills = [
        {"skill": "language", "specialty": "Zulu", "level": 1, "experience": 6},
        {"skill": "language", "specialty": "Latin", "level": 1, "experience": 4},
    ]
    press = ["Roll: Language (Latin)", {"Difficulty": 5}]
    hero = play("variable_dice", "character", press, skills=skills, thresholds={"1": 5})
    assert hero["inputs"]["skills"] == [skills[0], skills[1] | {"level": 2, "experience": 0}]
    assert hero["inputs"]["xp_rolls"] == 1


def test_slayer_marks_the_line_of_gear_or_skill(play):
    hero = play(
        "slayer",
        "character",
        skills=lines("skill", "melee", {"skill": "blaster", "tech_class": 2}, "melee"),
        carried=lines("item", "pack", {"item": "gps", "mounted": True}, "assault-chain-gun"),
        packed=lines("item", "gps", "deflector", "myomer-bundles"),
    )
    assert sorted(hero["faults"]) == ["carried.1", "packed.2", "skills.0", "skills.2"]
    hero = play(
        "slayer",
        "character",
        carried=lines("item", "assault-chain-gun", {"item": "pack", "count": 2}),
        packed=lines("item", "gps", "deflector"),
        criticals=False,
    )
    assert hero["warnings"] == {
        "carried.1": "A second pack fills slots and adds no room.",
        "packed.1": "A deflector does nothing inside the pack.",
    }


def test_slayer_trains_one_skill_while_the_points_last(play):
    def train(rating):
        skills = [{"skill": "blaster", "tech_class": 1}, {"skill": "melee", "rating": rating}]
        hero = play("slayer", "character", ["Train: Melee"], skills=skills)
        return [line["rating"] for line in hero["inputs"]["skills"]], hero["said"]

    ratings, said = train(10)
    assert ratings == [10, 11]
    assert said.endswith("raises Melee to 11 for 5 training points.")
    ratings, said = train(24)
    assert ratings == [10, 24]
    assert "costs 5 points, and the character has 0" in said


def test_slayer_lists_only_the_advice_that_no_line_shows(rulebook):
    hero = rulebook.slayer.character(carried=lines("item", "pack", "pack"))
    assert hero.advice == (*hero.general_advice, "A second pack fills slots and adds no room.")
    assert len(hero.general_advice) == 1
