"""The figures of Race Building, typed from the game's text."""

from fractions import Fraction

import pytest


@pytest.fixture
def game(rulebook):
    return rulebook.race_building


def test_the_human_package_adds_up_to_5_although_6_is_subtracted(game):
    rows = [(r.amount, r.cost) for r in game.human_package.values()]
    assert rows == [(None, 0), (1, 2), (4, 1), (1, 2)]
    assert game.figures["package-discount"].value == 6


def test_the_amount_and_cost_of_each_advantage(game):
    assert {r.id: (r.amount, r.cost) for r in game.advantages.values()} == {
        "ac-bonus-general": (1, 2),
        "ac-bonus-limited": (1, 1),
        "attack-bonus-general": (1, 2),  # the attack bonuses are printed with no amount
        "attack-bonus-limited": (1, 1),
        "damage-resistance-full": (1, 4),
        "damage-resistance-partial": (1, 2),
        "fast-movement": (10, 1),
        "feat": (None, 2),
        "natural-melee-d4": (None, 1),
        "natural-melee-d6": (None, 2),
        "natural-melee-d8": (None, 4),
        "natural-ranged-d4": (None, 1),
        "natural-ranged-d6": (None, 2),
        "natural-ranged-d8": (None, 4),
        "size-change": (1, 3),
        "skill-bonus": (1, Fraction(".25")),
        "immunity-non-damaging": (None, 1),
        "immunity-damaging": (None, 4),
        "special-movement-natural": (None, 4),
        "special-movement-artificial": (None, 2),
        "maneuverability-increase": (None, 4),
        "special-sense-linked": (None, 1),
        "special-sense-independent": (None, 3),
        "stat-bonus": (1, 1),
        "regeneration": (1, 4),
        "talent": (None, 2),
    }


def test_natural_weapons(game):
    assert [
        (str(w.damage), w.adds_strength, w.range_increment, w.advantage.cost)
        for w in game.natural_weapons.values()
    ] == [
        ("1d4", True, None, 1),
        ("1d6", True, None, 2),
        ("1d8", True, None, 4),
        ("1d4", False, 10, 1),
        ("1d6", False, 10, 2),
        ("1d8", False, 10, 4),
    ]


def test_the_amount_and_cost_of_each_disadvantage(rulebook, game):
    assert {r.id: (r.amount, r.cost) for r in game.disadvantages.values()} == {
        "alternate-body-type": (2, -2),
        "bane-minor": (None, -1),
        "bane-moderate": (None, -2),
        "bane-severe": (None, -3),
        "discrimination-small": (None, -1),
        "discrimination-large": (None, -2),
        "discrimination-severe": (None, -3),
        "cannot-heal": (None, -4),
        "impaired-movement": (-10, -1),
        "skill-penalty": (-1, Fraction("-.25")),
        "skill-group-penalty": (rulebook.UNKNOWN, -4),
        "special-dietary-requirements": (None, -2),
        "special-medical-needs": (-4, -4),
        "vulnerability": (None, -1),
        "weak-point-tiny": (None, -1),
        "weak-point-small": (None, -2),
        "weak-point-large": (None, -3),
    }


def test_banes(game):
    assert [(b.name, str(b.damage), b.disadvantage.cost) for b in game.banes.values()] == [
        ("Minor", "1d6", -1),
        ("Moderate", "2d6", -2),
        ("Severe", "3d6", -3),
    ]


def test_bane_rarities(game):
    assert [(r.research_dc, r.multiplier) for r in game.bane_rarities.values()] == [
        (None, Fraction("1.5")),
        (10, 1),
        (15, Fraction(".75")),
        (25, Fraction(".5")),
    ]


def test_weak_points(game):
    assert [(w.name, w.called_shot, w.disadvantage.cost) for w in game.weak_points.values()] == [
        ("Tiny", -6, -1),
        ("Small", -4, -2),
        ("Large", -2, -3),
    ]


def test_figures_given_in_the_prose(game):
    figures = {"vulnerability-percent": 25, "recovery-minutes": 1}
    assert {name: game.figures[name].value for name in figures} == figures
