"""Race Building's card and trackers, against figures worked out from the game's text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

scores = st.integers(1, 30)


@pytest.fixture(scope="module")
def game(rulebook):
    return rulebook.race_building


@pytest.mark.parametrize(
    ("kind", "trait", "times", "amount", "cost"),
    [
        ("advantage", "stat-bonus", 3, "+3", 3),
        ("advantage", "regeneration", 2, "2 per round", 8),
        ("advantage", "feat", 2, None, 4),
        ("disadvantage", "vulnerability", 1, "+25%", -1),
        ("disadvantage", "alternate-body-type", 1, "+2", -2),
        ("disadvantage", "impaired-movement", 2, "\N{MINUS SIGN}20 ft", -2),
        ("disadvantage", "skill-penalty", 4, "\N{MINUS SIGN}4", -1),
    ],
)
def test_a_trait_with_an_amount_or_a_subject_adds_up(game, kind, trait, times, amount, cost):
    race = game.race(**{f"{kind}s": [{"trait": trait, "times": times}]})
    (line,) = getattr(race, f"{kind}_list")
    assert (line.amount, line.cost, race.advice) == (amount, cost, ())


def test_a_trait_may_be_listed_for_each_of_its_subjects(game):
    senses = [{"trait": "special-sense-linked", "detail": name} for name in ("Sight", "Smell")]
    assert game.race(advantages=senses).subtotal == 2


@pytest.mark.parametrize("listing", [[3], [1, 1]], ids=["on one line", "on two lines"])
@pytest.mark.parametrize(
    ("kind", "trait", "cost"),
    [("disadvantages", "cannot-heal", -4), ("advantages", "natural-melee-d6", 2)],
)
def test_any_other_trait_counts_once(game, kind, trait, cost, listing):
    race = game.race(**{kind: [{"trait": trait, "times": times} for times in listing]})
    (advice,) = race.advice
    assert race.subtotal == cost
    assert "counts once" in advice


def test_a_trait_that_counts_once_is_bought_off_once(game):
    assert game.buy_off(disadvantage="cannot-heal", times=3) == 4


def test_endurance_and_recovery_come_from_one_set_of_scores(game):
    hardy, frail = game.stamina(18, 14, 13, 8, level=4), game.stamina(6, 8, 9, 10, level=4)
    assert (hardy.recovery, hardy.endurance) == (4 + 2 + 1 - 1, 35 + 3 * 6)
    assert (frail.recovery, frail.endurance) == (-2 - 1 - 1, 27)


@given(scores, scores, scores, scores, st.integers(1, 19))
def test_a_new_level_never_lowers_endurance(game, strength, con, wisdom, charisma, level):
    now, later = (game.stamina(strength, con, wisdom, charisma, n) for n in (level, level + 1))
    assert later.endurance >= now.endurance >= con + wisdom + charisma


@pytest.mark.parametrize(
    ("recovery", "minutes", "after"),
    [(4, None, (14, 2)), (4, 0, (10, -2)), (4, 4, (26, 12)), (4, 60, (30, 12)), (-3, 60, (10, -2))],
)
def test_a_quiet_round_or_each_minute_restores_recovery(game, recovery, minutes, after):
    rested = game.recover(recovery, 30, 12, 10, -2, minutes)
    assert (rested.endurance_now, rested.hit_points_now) == after


def test_endurance_can_be_spent_to_zero_and_no_further(game, rulebook):
    assert game.exert(7, 7).endurance_now == 0
    with pytest.raises(rulebook.RefusedError, match="not that much"):
        game.exert(8, 7)


@given(st.integers(-5, 12), st.lists(st.tuples(st.integers(1, 30), st.integers(0, 5)), max_size=8))
def test_endurance_stays_between_zero_and_full(game, recovery, efforts):
    now = 30
    for cost, minutes in efforts:
        tired = game.exert(cost, now).endurance_now if cost <= now else now
        now = game.recover(recovery, 30, 10, tired, 10, minutes).endurance_now
        assert 0 <= tired <= now == min(tired + minutes * max(recovery, 0), 30)
