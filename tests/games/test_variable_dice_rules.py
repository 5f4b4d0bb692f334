"""The procedures of Variable Dice, against figures worked out from the game's text."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.games.rolls import Rolls

DICE = [(4,), (6,), (8,), (10,), (12,), (6, 6), (8, 8), (10, 10), (12, 12), (10, 10, 10)]
TARGETS = [0, 2, 3, 5, 7, 9, 11, 13, 15]


@pytest.fixture(scope="module")
def game(rulebook):
    return rulebook.variable_dice


def test_hit_points_are_the_average_rounded_down(game):
    assert [game.hit_points(9, health) for health in (9, 10, 11)] == [9, 9, 10]


def test_intelligence_limits_the_number_of_skills(game, rulebook):
    assert game.skill_limit(7) == game.skill_limit(7, skills_held=7) == 7
    with pytest.raises(rulebook.RefusedError):
        game.skill_limit(7, skills_held=8)


@pytest.mark.parametrize("level", range(10))
def test_chances_equal_a_count_of_every_throw(game, level):
    totals = [sum(faces) for faces in product(*(range(1, n + 1) for n in DICE[level]))]
    chances = [Fraction(sum(t >= target for t in totals), len(totals)) for target in range(32)]
    assert [game.success_chance(level, target) for target in range(32)] == chances
    assert [row.chance[str(level)] for row in game.success_chances.values()] == [
        chances[target] for target in TARGETS
    ]


@pytest.mark.parametrize("level", [-1, 10])
def test_there_is_no_level_outside_0_to_9(game, rulebook, level):
    with pytest.raises(rulebook.InputError, match="level"):
        game.success_chance(level, 3)


def test_meeting_the_target_earns_the_award_once_an_adventure(game):
    assert game.skill_roll(3, 9, rng=Rolls(9)).xp == 2
    assert game.skill_roll(3, 9, rng=Rolls(8)).xp == 0
    again = game.skill_roll(3, 9, xp_rolls=1, rng=Rolls(9))
    assert (again.success, again.xp) == (True, 0)


@given(st.integers(0, 9), st.sampled_from(TARGETS), st.integers(0, 999))
def test_without_a_threshold_experience_only_builds_up(game, level, target, seed):
    attempt = game.skill_roll(level, target, experience=50, rng=Random(seed))
    assert len(DICE[level]) <= attempt.roll <= sum(DICE[level])
    assert attempt.success == (attempt.roll >= target)
    assert (attempt.new_level, attempt.new_experience) == (level, 50 + attempt.xp)


@pytest.mark.parametrize(
    ("level", "experience", "after"),
    [(3, 9, (3, 9)), (3, 10, (4, 0)), (3, 35, (4, 0)), (9, 35, (9, 35))],
)
def test_a_skill_rises_one_level_and_starts_again_from_zero(game, level, experience, after):
    skill = game.advancement(level, experience, threshold=10)
    assert (skill.new_level, skill.new_experience) == after


def test_a_weapon_rolls_its_own_dice(game):
    dice = Rolls(1, 2, 3, 4, 20)
    assert game.damage_roll("apache-bow", rng=dice) == 10
    assert game.penetration_roll("antimissile-laser", rng=dice) == 20
    assert dice.sides == [8, 8, 8, 8, 20]


def test_missing_dice_must_be_supplied(game, rulebook):
    with pytest.raises(rulebook.RefusedError, match="no damage"):
        game.damage_roll("75-mm-gun")
    with pytest.raises(rulebook.RefusedError, match="no type"):
        game.penetration_roll("conan-sword")
    assert game.damage_roll("75-mm-gun", "2d20", rng=Rolls(20, 3)) == 23
    assert game.penetration_roll("conan-sword", "d6", rng=Rolls(6)) == 6
    assert game.weapons["75-mm-gun"].average is rulebook.UNKNOWN


def test_each_penetration_die_shows_its_chance_against_each_armor(game):
    for sides in (4, 6, 8, 10, 12, 20):
        assert list(game.penetration[f"d{sides}"].chance.values()) == [
            Fraction(max(sides - value + 1, 0), sides) for value in (8, 12, 14, 16, 18)
        ]
