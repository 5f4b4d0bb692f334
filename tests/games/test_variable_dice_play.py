"""Variable Dice in play, against figures worked out from the game's text."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.games.rolls import Rolls

# The game leaves these blank. They stand for a group's own.
THRESHOLDS = {0: 2, 1: 5, 2: 5}
TARGETS = [0, 2, 3, 5, 7, 9, 11, 13, 15]


@pytest.fixture(scope="module")
def game(rulebook):
    return rulebook.variable_dice


def line(skill, level, experience=0, specialty=None):
    return {"skill": skill, "level": level, "experience": experience, "specialty": specialty}


def standing(skills):
    return [(entry.skill.id, entry.level, entry.experience) for entry in skills]


def use(game, skills, skill, target, *faces, **options):
    options = {"thresholds": THRESHOLDS} | options
    return game.use_skill(skills, skill, difficulty=target, rng=Rolls(*faces), **options)


def test_a_character_has_hit_points_and_dice_for_each_skill(game):
    skills = [line("guns", 2, 3), line("science", 5, specialty="Botany"), line("cook", 0, 1)]
    hero = game.character(9, 12, 2, skills, thresholds=THRESHOLDS)
    assert (hero.hit_points, hero.trained, hero.room) == (10, 2, False)
    assert [(s.name, str(s.dice), s.experience, s.needed) for s in hero.skill_list] == [
        ("Guns", "1d8", 3, 5),
        ("Science (Botany)", "2d6", 0, None),
        ("Cook", "1d4", 1, 2),
    ]


def test_a_character_needs_no_thresholds(game):
    assert game.character().hit_points == 10


@pytest.mark.parametrize(
    ("skills", "words"),
    [
        ([line("guns", 1), line("bow", 1), line("ride", 1)], "skills to 2"),
        ([line("guns", 1), line("guns", 2)], "listed twice"),
    ],
)
def test_an_impossible_character_is_refused(game, rulebook, skills, words):
    with pytest.raises(rulebook.RefusedError, match=words):
        game.character(intelligence=2, skills=skills, thresholds={})


def test_xp_goes_to_the_skill_that_was_rolled(game):
    done = use(game, [line("guns", 2, 1), line("pilot", 2, 1), line("bow", 1)], "pilot", 7, 7)
    assert standing(done.skills) == [("guns", 2, 1), ("pilot", 2, 3), ("bow", 1, 0)]
    assert (done.chance, done.at_stake, done.xp_rolls) == (Fraction(1, 4), 2, 1)


def test_each_specialty_is_a_skill_of_its_own(game):
    skills = [line("language", 3, specialty="Zulu"), line("language", 1, specialty="Latin")]
    done = use(game, skills, "language", 5, 5, specialty="Latin")
    assert standing(done.skills) == [("language", 3, 0), ("language", 1, 2)]


def test_a_skill_rises_at_the_groups_threshold_and_starts_from_zero(game):
    skills = [line("guns", 1, 4)]
    assert standing(use(game, skills, "guns", 5, 5).skills) == [("guns", 2, 0)]
    assert standing(use(game, skills, "guns", 5, 5, thresholds={}).skills) == [("guns", 1, 6)]


def test_a_skill_with_enough_xp_rises_as_soon_as_the_threshold_is_known(game):
    skills = [line("guns", 1, 6), line("bow", 1, 4)]
    assert standing(game.character(skills=skills).skill_list) == [("guns", 1, 6), ("bow", 1, 4)]
    hero = game.character(skills=skills, thresholds=THRESHOLDS)
    assert standing(hero.skill_list) == standing(hero.skills) == [("guns", 2, 0), ("bow", 1, 4)]
    assert str(hero.skill_list[0].dice) == "1d8"
    assert [note.partition(".")[0] for note in hero.advice] == [
        "Guns has enough XP, and is now level 2 with 0 XP"
    ]


def test_a_skill_that_has_risen_rolls_its_new_dice_whether_or_not_for_xp(game):
    skills = [line("guns", 1, 6)]
    saved = use(game, skills, "guns", 7, 1, for_xp=False)
    assert (saved.chance, standing(saved.skills)) == (Fraction(1, 4), [("guns", 2, 0)])
    assert standing(use(game, skills, "guns", 7, 8).skills) == [("guns", 2, 2)]
    shot = game.shoot(skills, "22-pistol", difficulty=7, thresholds=THRESHOLDS, rng=Rolls(1))
    assert shot.chance == shot.use.chance == Fraction(1, 4)
    alone = game.skill_roll(1, 7, experience=6, threshold=2, rng=Rolls(8))
    assert (str(alone.dice), alone.new_level, alone.new_experience) == ("1d8", 2, 2)


@pytest.mark.parametrize(("intelligence", "levels"), [(1, [0, 1, 0]), (2, [1, 1, 0]), (3, [1] * 3)])
def test_untrained_skills_with_enough_xp_rise_as_far_as_there_is_room(game, intelligence, levels):
    skills = [line("cook", 0, 2), line("guns", 1), line("ride", 0, 9)]
    hero = game.character(intelligence=intelligence, skills=skills, thresholds=THRESHOLDS)
    assert [entry.level for entry in hero.skill_list] == levels
    assert (hero.trained, hero.room) == (intelligence, False)


def test_no_skill_rises_past_the_top_level(game):
    hero = game.character(skills=[line("guns", 9, 50)], thresholds={9: 1})
    assert standing(hero.skill_list) == [("guns", 9, 50)]


def test_a_failure_uses_up_the_roll_for_xp_until_the_next_adventure(game):
    skills = [line("guns", 1), line("bow", 1)]
    failed = use(game, skills, "guns", 5, 4)
    later = use(game, failed.skills, "bow", 5, 6, xp_rolls=failed.xp_rolls)
    assert (later.task.success, later.task.xp, later.xp_rolls) == (True, 0, 1)
    assert use(game, skills, "bow", 5, 6, xp_rolls=game.new_adventure().xp_rolls).task.xp == 2


def test_the_roll_for_xp_can_be_saved(game):
    done = use(game, [line("guns", 1)], "guns", 5, 6, for_xp=False)
    assert (done.task.success, done.task.xp, done.xp_rolls) == (True, 0, 0)


def test_an_untrained_skill_rolls_a_d4_and_rises_only_if_there_is_room(game):
    assert standing(use(game, [], "ride", 3, 3).skills) == [("ride", 1, 0)]
    full = use(game, [], "ride", 3, 3, room=False)
    assert (standing(full.skills), full.chance) == ([("ride", 0, 2)], Fraction(1, 2))
    assert use(game, [], "ride", 3, 2).skills == ()


def test_a_shot_rolls_to_hit_then_damage_then_penetration(game):
    dice = Rolls(3, 4, 1, 2, 3, 4, 8)
    shot = game.shot(5, 7, "apache-bow", rng=dice)
    assert (shot.chance, shot.hit, shot.dealt, shot.pierces) == (Fraction(7, 12), True, 10, 8)
    assert dice.sides == [6, 6, 8, 8, 8, 8, 8]
    miss = game.shot(5, 7, "apache-bow", rng=Rolls(3, 3))
    assert (miss.hit, miss.dealt, miss.pierces) == (False, 0, None)


def test_a_shot_needs_damage_dice_but_no_penetration(game, rulebook):
    with pytest.raises(rulebook.RefusedError, match="no damage"):
        game.shot(weapon="75-mm-gun", rng=Rolls())
    shot = game.shot(1, 3, "75-mm-gun", "1d20", rng=Rolls(3, 17))
    assert (shot.dealt, shot.pierces) == (17, None)


def test_an_attack_uses_the_weapons_skill_and_hurts_the_target(game):
    def attack(weapon, *faces):
        return game.shoot(
            [line("guns", 3)], weapon, difficulty=3, thresholds={}, hit_points=10, rng=Rolls(*faces)
        )

    pistol, dagger = attack("22-pistol", 10, 8, 8, 1), attack("small-dagger", 3, 4, 1)
    assert (pistol.chance, pistol.hit_points, pistol.down) == (Fraction(4, 5), 0, True)
    assert (dagger.chance, dagger.hit_points, dagger.down) == (Fraction(1, 2), 6, False)
    assert standing(dagger.use.skills) == [("guns", 3, 0), ("brawling", 0, 2)]
    assert attack("22-pistol", 2).hit_points == 10


@pytest.mark.parametrize(
    ("weapon", "armor", "value", "reach"),
    [
        ("22-pistol", "antique-wrought-iron", 8, Fraction(1, 8)),
        ("22-pistol", "steel", 12, 0),
        ("45-caliber-pistol", "steel", 12, None),
        ("22-pistol", None, None, None),
    ],
)
def test_an_attack_shows_the_targets_armor_and_takes_nothing_off_for_it(
    game, weapon, armor, value, reach
):
    def attack(**more):
        skills = [line("guns", 5)]
        return game.shoot(skills, weapon, difficulty=2, hit_points=50, rng=Random(1), **more)

    done, alone = attack(armor=armor), game.shot(weapon=weapon, armor=armor, rng=Random(1))
    assert (done.armor_value, done.reach) == (alone.armor_value, alone.reach) == (value, reach)
    assert done.hit_points == attack().hit_points < 50


@given(
    st.lists(
        st.tuples(st.sampled_from(["guns", "bow", "ride"]), st.sampled_from(TARGETS)), max_size=8
    ),
    st.integers(0, 9999),
)
def test_an_adventure_improves_one_skill_at_most(game, tasks, seed):
    rng, skills, rolls, changes = Random(seed), [line("guns", 1, 4), line("bow", 2)], 0, 0
    before = standing(game.character(skills=skills, thresholds={}).skill_list)
    for skill, target in tasks:
        done = game.use_skill(
            skills, skill, difficulty=target, thresholds=THRESHOLDS, xp_rolls=rolls, rng=rng
        )
        skills, rolls = done.skills, done.xp_rolls
        changes += standing(skills) != before
        before = standing(skills)
    assert changes <= rolls <= 1
