"""The figures of Variable Dice, typed from the game's text."""

import pytest

AWARDS = """
     0  Routine     0 0 0 0 0 0 0 0 0 0
     2  Easy        1 0 0 0 0 0 0 0 0 0
     3  Average     2 1 0 0 0 0 0 0 0 0
     5  Hard        3 2 1 1 0 0 0 0 0 0
     7  Very hard   4 3 2 1 1 0 0 0 0 0
     9  Stunning    5 4 3 2 1 1 0 0 0 0
    11  Astounding  6 4 4 2 2 1 1 0 0 0
    13  Legendary   7 5 4 3 3 2 1 1 0 0
    15  Mythical    8 6 5 3 3 2 1 1 1 0
"""


@pytest.fixture
def game(rulebook):
    return rulebook.variable_dice


def test_each_skill_level_has_its_dice_and_no_known_threshold(rulebook, game):
    dice = ["1d4", "1d6", "1d8", "1d10", "1d12", "2d6", "2d8", "2d10", "2d12", "3d10"]
    assert [(r.level, str(r.dice)) for r in game.skill_levels.values()] == list(enumerate(dice))
    assert all(r.experience is rulebook.UNKNOWN for r in game.skill_levels.values())


def test_xp_awards(game):
    assert [
        f"{row.target} {row.name} " + " ".join(str(row.xp[str(level)]) for level in range(10))
        for row in game.xp_awards.values()
    ] == [" ".join(line.split()) for line in AWARDS.strip().splitlines()]


def test_22_awards_are_for_targets_that_the_dice_cannot_reach(game):
    assert (
        sum(
            row.xp[level.id] > 0 and row.target > level.dice.maximum
            for row in game.xp_awards.values()
            for level in game.skill_levels.values()
        )
        == 22
    )


def test_the_eighteen_skills_and_their_marks(game):
    assert {s.name: "".join(s.marks or ()) for s in game.skills.values()} == {
        "Brawling": "",
        "Jump": "E",
        "Cook": "",
        "Guns": "E",
        "Science": "",
        "Clean": "",
        "Gunnery": "E",
        "Language": "",
        "Organize": "",
        "Ride": "",
        "Medical": "",
        "Bow": "",
        "Drive": "EM",
        "Tactics": "",
        "Pilot": "EM",
        "Strategy": "",
        "Boat": "E",
        "Investigate": "",
    }
    assert {s.name: s.specialty for s in game.skills.values() if s.specialty} == {
        "Science": "Required",
        "Language": "Required",
        "Medical": "Optional",
    }


def test_penetration_dice(game):
    examples = {4: "maces", 6: "shotguns", 8: "arrows", 10: "heap", 12: "railguns", 20: "lasers"}
    assert [row.die.maximum for row in game.penetration.values()] == list(examples)
    for row in game.penetration.values():
        assert examples[row.die.maximum] in row.weapon_types.lower()


def test_eight_weapons_have_figures_and_seven_have_none(rulebook, game):
    unknown = rulebook.UNKNOWN
    heavy = [
        "Armburst antitank gun",
        ".50 caliber machine gun",
        "75 mm gun",
        "105 mm tank gun",
        "Antimissile laser",
        "Ship's railgun",
        "Hydran fusion beam",
    ]
    assert {w.name: (str(w.damage), w.scale, w.range) for w in game.weapons.values()} == {
        "Large mace": ("4d6", "Melee", None),
        "Conan sword": ("5d6", "Melee", None),
        ".45 caliber pistol": ("4d6", "Melee", 50),
        "12 gauge shotgun": ("6d6", "Melee", 25),
        "Small dagger": ("1d8", "Melee", None),
        "Zulu spear": ("3d8", "Melee", 30),
        "Apache bow": ("4d8", "Melee", 40),
        ".22 pistol": ("2d8", "Melee", 100),
    } | dict.fromkeys(heavy, (str(unknown), unknown, unknown))


def test_a_weapon_has_a_penetration_die_only_where_its_name_gives_its_type(rulebook, game):
    typed = [w for w in game.weapons.values() if w.penetration is not rulebook.UNKNOWN]
    assert {w.name: w.penetration.die.maximum for w in typed} == {
        "Large mace": 4,
        "12 gauge shotgun": 6,
        "Small dagger": 8,
        "Zulu spear": 8,
        "Apache bow": 8,
        ".22 pistol": 8,
        "Ship's railgun": 12,
        "Antimissile laser": 20,
        "Hydran fusion beam": 20,
    }


def test_armor(rulebook, game):
    assert {a.name: a.max_value for a in game.armor.values()} == {
        "Antique wrought iron": 8,
        "Steel": 12,
        "Chobham": 14,
        "Ceramic": 16,
        "BPC": 18,
    }
    assert all(a.tech_level is rulebook.UNKNOWN for a in game.armor.values())


def test_figures_given_in_the_prose(game):
    figures = {"skills-per-intelligence": 1, "xp-rolls": 1, "xp-after-advancing": 0}
    assert {name: game.figures[name].value for name in figures} == figures
