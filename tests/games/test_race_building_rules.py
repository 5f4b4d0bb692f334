"""The procedures of Race Building, against figures worked out from the game's text."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.games.rolls import Rolls

# Each of these has an amount or a subject, so it adds up when taken again.
ADVANTAGES = {"skill-bonus": 0.25, "stat-bonus": 1, "size-change": 3, "feat": 2}
DISADVANTAGES = {"skill-penalty": -0.25, "impaired-movement": -1, "skill-group-penalty": -4}
SEVERITIES = {"minor": -1, "moderate": -2, "severe": -3}
RARITIES = {"well-known": 1.5, "little-known": 1, "uncommon": 0.75, "rare": 0.5}
scores = st.integers(1, 30)


@pytest.fixture(scope="module")
def game(rulebook):
    return rulebook.race_building


def lists_of(**fields):
    return st.lists(st.fixed_dictionaries(fields), max_size=4)


def traits(prices):
    return lists_of(trait=st.sampled_from(list(prices)), times=st.integers(1, 5))


@given(
    traits(ADVANTAGES),
    traits(DISADVANTAGES),
    lists_of(severity=st.sampled_from(list(SEVERITIES)), rarity=st.sampled_from(list(RARITIES))),
)
def test_a_race_costs_its_traits_less_six_for_a_package(game, good, bad, banes):
    # Eighths are exact as floats.
    total = sum((ADVANTAGES | DISADVANTAGES)[t["trait"]] * t["times"] for t in good + bad)
    total += sum(SEVERITIES[bane["severity"]] * RARITIES[bane["rarity"]] for bane in banes)
    chosen = {"advantages": good, "disadvantages": bad, "banes": banes}
    race = game.race(**chosen)
    assert race.cost == total - 6
    assert game.race(mode="Individual", **chosen).cost == total
    card = (*race.advantage_list, *race.disadvantage_list, *race.bane_list)
    assert sum(line.cost for line in card) == total


def test_the_card_shows_what_the_traits_come_to(game):
    race = game.race(
        advantages=[{"trait": "fast-movement", "times": 2}, {"trait": "natural-ranged-d6"}],
        disadvantages=[{"trait": "weak-point-tiny"}, {"trait": "skill-group-penalty"}],
        banes=[{"source": "Silver", "severity": "severe", "rarity": "rare"}],
    )
    assert [line.amount for line in race.advantage_list] == ["+20", None]
    assert [line.amount for line in race.disadvantage_list] == [None, "unknown"]
    assert [(str(a.damage), a.range_increment) for a in race.attacks] == [("1d6", 10)]
    assert [spot.called_shot for spot in race.weak_spots] == [-6]
    assert [(b.source, str(b.damage), b.research_dc) for b in race.bane_list] == [
        ("Silver", "3d6", 25)
    ]


def test_a_bane_cannot_be_taken_without_a_rarity(game, rulebook):
    with pytest.raises(rulebook.RefusedError, match="rarity"):
        game.race(disadvantages=[{"trait": "bane-minor"}])


def test_buying_off_a_trait_reverses_its_cost(game):
    assert game.buy_off(advantage="skill-bonus", times=3) == Fraction(-3, 4)
    assert game.buy_off(disadvantage="weak-point-large", rarity="rare") == 3
    assert game.buy_off(disadvantage="bane-severe", rarity="uncommon") == Fraction(9, 4)


@given(scores, scores, scores, scores, st.integers(1, 20))
def test_endurance_grows_by_recovery_and_never_shrinks(
    game, strength, con, wisdom, charisma, level
):
    recovery = sum(score // 2 - 5 for score in (strength, con, wisdom, charisma))
    assert game.recovery(strength, con, wisdom, charisma) == recovery
    assert game.endurance(strength, con, wisdom, charisma, level) == (
        con + wisdom + charisma + (level - 1) * max(recovery, 0)
    )


def test_rest_restores_recovery_each_minute_or_quiet_round_up_to_what_was_lost(game):
    rested = game.rest(3, minutes=10, rounds=2, hit_points_lost=7)
    assert (rested.endurance, rested.hit_points) == (36, 7)
    assert game.rest(-2, minutes=10).endurance == 0


def test_a_vulnerability_adds_a_quarter_rounded_down(game):
    assert [game.vulnerable_damage(n) for n in (0, 3, 4, 10, 100)] == [0, 3, 5, 12, 125]


@pytest.mark.parametrize(("size", "needed"), [("tiny", 21), ("small", 19), ("large", 17)])
def test_a_smaller_weak_point_is_harder_to_hit(game, rulebook, size, needed):
    assert game.called_shot(size, needed, 15).critical
    assert not game.called_shot(size, needed - 1, 15).critical
    with pytest.raises(rulebook.RefusedError, match="knows of the weak point"):
        game.called_shot(size, needed, 15, aware=False)


def test_a_bane_does_its_dice_every_round(game):
    assert game.bane_damage("severe", 2, rng=Rolls(1, 2, 3, 4, 5, 6)) == 21


def test_only_melee_weapons_add_strength(game):
    assert game.natural_damage("melee-d8", 18, rng=Rolls(8)) == 12
    assert game.natural_damage("ranged-d8", 18, rng=Rolls(8)) == 8
