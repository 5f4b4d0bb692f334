"""Slayer's procedures, against figures worked out from the game's text."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.games.rolls import Rolls

scores = st.integers(1, 100)


@pytest.fixture(scope="module")
def game(rulebook):
    return rulebook.slayer


def gear(*items):
    return [{"item": item} if isinstance(item, str) else item for item in items]


def names(table):
    return [slot.name for slot in table]


SAMPLE_1B = gear("assault-chain-gun", "deflector")
SAMPLE_1C = {"carried": SAMPLE_1B + gear("pack"), "packed": gear("preda-vision", "blaster-c3")}


@given(scores, scores, scores, scores, scores)
def test_calculated_stats_follow_the_sheet(game, strength, dex, intelligence, wisdom, charisma):
    assert game.power(strength, dex) == (strength + dex) // 2
    assert game.perception(intelligence, wisdom) == (intelligence + wisdom) // 2
    assert (
        game.confidence(intelligence, wisdom, charisma) == (intelligence + wisdom + charisma) // 3
    )
    assert game.reality(intelligence, wisdom) == (intelligence + 2 * wisdom) // 3
    assert game.base_to_hit(dex, intelligence, wisdom) == (dex + intelligence + wisdom) // 3


def test_rolled_stats_and_life_dice_are_inputs_of_a_character(game):
    dice = Rolls(80, 41, 60, 45, 20, 10, 1, 2, 3)
    stats = game.roll_stats(rng=dice)
    life = game.roll_life_dice(game.power(stats.strength, stats.dexterity), rng=dice)
    hero = game.character(80, 41, 60, 45, 20, life_roll=life.life_roll)
    assert (stats.intelligence, stats.wisdom, stats.charisma) == (60, 45, 20)
    assert dice.sides == [100] * 5 + [10] * 4
    assert (hero.power, hero.life_dice, hero.health, hero.advice) == (60, 4, 116, ())


def test_life_dice_change_at_the_edges_of_the_bands(game):
    powers = [0, 9, 10, 30, 31, 40, 41, 50, 51, 100, 130]
    assert [game.life_dice_for(power) for power in powers] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4]


def test_each_level_begins_exactly_at_its_threshold(game):
    thousands = [2, 4, 5, 10, 15, 20, 25, 30, 40, 42, 44, 46]
    for level, start in enumerate(thousands, 2):
        assert game.level_for(start * 1000 - 1) == level - 1
        assert game.level_for(start * 1000) == level
    assert (game.level_for(0), game.level_for(1_000_000)) == (1, 490)


def test_points_add_up_level_by_level_while_health_stops_at_level_10(game):
    awards = [10, 20, 35, 40, 35, 30, 25, 20, 15, 10, 10, 10, 10]
    for level, award in enumerate(awards, 1):
        assert game.booster_points(level) == award
        assert game.points_earned(level) == 100 + sum(awards[:level])
    assert [game.health(level, 5) for level in (1, 9, 10, 11, 40)] == [105, 305, 315, 315, 315]


def test_training_is_priced_against_the_budget(game, rulebook):
    plan = {
        "stats": [{"stat": "wisdom", "score": 97, "increase": 3}],
        "skills": [{"skill": "pilot"}, {"skill": "melee", "rating": 15, "current": 12}],
    }
    assert game.training(65, **plan).points_left == 0
    with pytest.raises(rulebook.RefusedError, match="costs 65 points"):
        game.training(64, **plan)


def test_a_character_has_every_figure_of_the_sheet(game):
    hero = game.character(
        strength=98, dexterity=40, intelligence=70, wisdom=31, charisma=55, life_roll=22,
        experience=4500, awarded_points=5, strength_training=2, wisdom_training=1,
        skills=[{"skill": "blaster", "tech_class": 3, "rating": 24}, {"skill": "melee"}],
        worn=["reaper", "fibrous-jacket"], myomer=["arm-2"],
        carried=gear({"item": "blaster-c3", "mounted": True}, "pack"), packed=gear("blaster-c1"),
    )  # fmt: skip
    assert (hero.final_strength, hero.final_wisdom, hero.power) == (110, 32, 75)
    assert (hero.perception, hero.confidence, hero.reality, hero.base_to_hit) == (51, 52, 44, 47)
    assert (hero.level, hero.life_dice, hero.health) == (3, 4, 222)
    assert (hero.points_earned, hero.points_spent, hero.points_left) == (170, 140, 30)
    assert (hero.deflector_points, hero.jacket_points, hero.armor_points) == (20, 10, 60)
    assert [(s.name, s.level) for s in hero.skill_list] == [("Blaster C3", 2), ("Melee", 1)]
    assert [(w.weapon.id, w.to_hit, w.green, w.range) for w in hero.weapons] == [
        ("blaster-c1", 47, True, "unknown"),
        ("blaster-c3", 71, False, "unknown"),
    ]
    assert (hero.slots_used, hero.pack_slots_used) == (5, 1)
    assert names(hero.critical_table)[6:] == [
        "C3 blaster", "C3 blaster", "Pack", "Pack", "Myomer bundles", "No critical",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"wisdom": 99, "wisdom_training": 2}, "cannot take Wisdom to 101"),
        ({"skills": [{"skill": "melee", "rating": 9}]}, "starts from a rating of 10"),
        ({"skills": [{"skill": "melee"}, {"skill": "melee", "tech_class": 2}]}, "twice: Melee"),
        ({"skills": [{"skill": "melee", "rating": 29}]}, "costs 115 points"),
        ({"myomer": ["arm-1", "arm-2"]}, "each body part"),
        ({"carried": gear("hoc", "tis", "stim-patch")}, "fills 7 slots"),
        ({"carried": gear("hoc", "tis"), "myomer": ["body"]}, "fills 7 slots"),
        ({"carried": gear("hoc", "tis"), "worn": ["deflector"]}, "fills 7 slots"),
        ({"carried": gear("pack"), "packed": gear({"item": "he-ii", "count": 25})}, "fill 13"),
        ({"packed": gear("gps")}, "no pack"),
        ({"carried": gear("grenade-launcher", "blaster-c2")}, "needs a C3 blaster"),
        ({"carried": gear("myomer-bundles")}, "implanted"),
        ({"carried": gear({"item": "gps", "mounted": True})}, "Only a weapon"),
        ({"carried": gear({"item": "pac", "mounted": True}), "worn": ["gladiator"]}, "Assault"),
        ({"carried": gear({"item": "blaster-c1", "mounted": True})}, "Heavy"),
    ],
)
def test_an_impossible_character_is_refused_with_the_reason(game, rulebook, inputs, words):
    with pytest.raises(rulebook.RefusedError, match=words):
        game.character(**inputs)


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"carried": gear("pack"), "packed": gear("pack")}, "second pack"),
        ({"carried": gear("mag-harness")}, "agrees on a figure: Mag harness"),
        ({"worn": ["reaper", "recon-suit"]}, "two suits"),
        ({"worn": ["reaper"], "carried": gear("deflector")}, "second deflector"),
        ({"skills": [{"skill": "blaster", "tech_class": 3}]}, "Blaster C3 does not cover"),
    ],
)
def test_what_the_game_does_not_forbid_brings_advice(game, inputs, words):
    (advice,) = game.character(life_roll=12, **inputs).advice
    assert words in advice


def test_a_second_suit_deflector_or_pack_adds_nothing(game):
    hero = game.character(worn=["goliath", "gladiator"], carried=gear("deflector", "pack", "pack"))
    assert (hero.armor_points, hero.deflector_points, hero.state.plant) == (100, 20, 50)
    assert (hero.slots_used, len(hero.pack_table)) == (5, 12)


def test_an_item_of_unknown_slots_is_listed_and_counts_for_none(game):
    hero = game.character(carried=gear("hoc", "tis", "mag-harness"))
    assert (hero.slots_used, hero.gear_list) == (6, ("H.O.C.", "T.I.S.", "Mag harness"))


def test_stim_patches_may_be_carried_with_myomer(game):
    assert game.character(myomer=["body"], carried=gear("stim-patch")).stim_patches == 1


def test_the_loadouts_of_the_samples_give_the_printed_tables(game):
    def printed(table):
        rows = [table.at(n) for n in range(1, 13)]
        return [(n, r.equipment.name if r.equipment else r.name) for n, r in enumerate(rows, 1)]

    def made(table):
        return [(slot.roll, slot.name) for slot in table]

    plain, with_pack = game.loadout(SAMPLE_1B), game.loadout(**SAMPLE_1C)
    assert (made(plain.critical_table), plain.pack_table) == (printed(game.locations_1b), ())
    assert made(with_pack.critical_table) == printed(game.locations_1c)
    assert made(with_pack.pack_table) == printed(game.locations_pack)
    assert "An Assault weapon is tiring to carry without a mag harness." in plain.advice


def test_small_items_share_slots_after_the_whole_ones(game):
    kit = game.loadout(
        gear({"item": "he-i", "count": 7}, "gps", {"item": "stim-patch", "count": 6})
    )
    assert kit.slots_used == 3
    assert names(kit.critical_table)[6:10] == [
        "G.P.S.", "Class 1 explosive", "Class 1 explosive, Stim patch", "No critical",
    ]  # fmt: skip


def test_a_launcher_takes_a_slot_but_no_hard_point(game):
    mounted = [
        {"item": item, "mounted": True} for item in ("assault-chain-gun", "grenade-launcher")
    ]
    kit = game.loadout(mounted, worn=["reaper", "deflector"])
    assert (kit.slots_used, kit.heavy_points_left, kit.assault_points_left) == (4, 2, 0)


def test_a_group_supplies_the_slots_that_the_game_leaves_out(game):
    kit = game.loadout(gear("auto-cannon", {"item": "mag-harness", "slots": 2}, "neuro-implant"))
    assert (kit.slots_used, kit.advice) == (5, ())


def test_slots_do_not_bind_without_critical_hits(game):
    kit = game.loadout(gear("hoc", "pac"), criticals=False)
    assert (kit.slots_used, kit.critical_table) == (7, ())


@given(st.lists(st.sampled_from(["gps", "tis", "he-i", "he-ii", "stim-patch"]), max_size=6))
def test_a_pack_table_lists_every_item_in_as_few_slots_as_hold_them(game, items):
    kit = game.loadout(gear("pack"), gear(*items))
    filled = [name for name in names(kit.pack_table) if name != "No critical"]
    assert 0 <= len(filled) - sum(game.equipment[item].slots for item in items) < 1
    assert {part for name in filled for part in name.split(", ")} == {
        game.equipment[item].name for item in items
    }


@pytest.mark.parametrize("difficulty", [10, -10])
def test_difficulty_hinders_whatever_its_sign(game, difficulty):
    assert game.to_hit(40, difficulty, 20) == 50
    assert game.to_hit(40, difficulty, 20, leadership=True) == 51


@pytest.mark.parametrize(
    ("target", "penalty", "wins"), [(50, None, 39), (50, 25, 24), (11, None, 0), (111, None, 100)]
)
def test_the_stated_chance_is_the_share_of_rolls_that_succeed(game, target, penalty, wins):
    checks = [game.check(target, True, penalty, rng=Rolls(n)) for n in range(1, 101)]
    assert sum(check.success for check in checks) == wins
    assert game.hit_chance(target, True, penalty) == Fraction(wins, 100)


def test_a_miss_spends_ammunition_and_does_nothing_else(game):
    shot = game.attack("hv-chain-gun", 40, 10, 20, loaded=150, worn=["recon-suit"], rng=Rolls(50))
    assert (shot.hit, shot.ammunition_left, shot.damage, shot.suit_destroyed) == (
        False,
        130,
        0,
        False,
    )


def test_an_attack_is_refused_before_any_roll(game, rulebook):
    with pytest.raises(rulebook.RefusedError, match="Not enough ammunition"):
        game.attack("pac", loaded=9, rng=Rolls())
    with pytest.raises(rulebook.RefusedError, match="never less than 10"):
        game.attack(green=True, green_penalty=9, rng=Rolls())


def test_a_target_with_too_much_gear_can_still_be_hit(game):
    assert game.attack(carried=gear("hoc", "auto-cannon"), rng=Rolls(30)).through == 30


def test_damage_drains_deflector_jacket_and_armor_in_turn(game):
    shot = game.attack("blaster-c3", worn=["gladiator", "fibrous-jacket"], rng=Rolls(21))
    assert (shot.deflector_soaked, shot.jacket_soaked, shot.armor_soaked) == (20, 10, 40)
    assert (shot.through, shot.health_left, shot.wound_check_due) == (30, 70, True)


def test_a_recon_suit_soaks_nothing_and_is_destroyed(game):
    shot = game.attack("lt-chain-gun", worn=["recon-suit"], rng=Rolls(30, 4))
    assert (shot.through, shot.suit_destroyed, shot.wound_check_due) == (14, True, False)


def test_a_critical_hit_goes_by_the_natural_roll_and_can_kill_outright(game):
    dice = Rolls(20, 1, 10)
    shot = game.attack(skill=0, worn=["goliath"], rng=dice)
    assert (shot.modified_roll, shot.critical, shot.through, shot.health_left) == (30, True, 30, 70)
    assert (shot.location.id, shot.side, shot.dead, dice.sides) == (
        "head",
        None,
        True,
        [100, 6, 100],
    )


def test_a_low_roll_is_not_critical_if_it_misses_or_the_rule_is_off(game):
    assert not game.attack(base_to_hit=0, skill=5, rng=Rolls(5)).critical
    assert game.attack(worn=["goliath"], criticals=False, rng=Rolls(5)).through == 0


def test_a_critical_hit_follows_the_targets_own_tables(game):
    def struck(*faces):
        shot = game.attack(**SAMPLE_1C, rng=Rolls(1, *faces))
        return [item.id for item in (*shot.struck, *shot.pack_struck, *shot.effects)], shot.side

    assert struck(2, 3, 10) == (["severed"], "Left")
    assert struck(6, 4, 21) == (["stunned"], "Right")
    assert struck(7) == struck(9) == (["assault-chain-gun"], None)
    assert struck(11, 3) == (["pack", "blaster-c3"], None)
    assert struck(12, 5) == (["pack"], None)


@pytest.mark.parametrize("faces", [(20, 12), (20, 11, 5)], ids=["on the person", "in the pack"])
def test_no_critical_is_an_ordinary_hit(game, faces):
    target = SAMPLE_1C if len(faces) == 3 else {"carried": SAMPLE_1B}
    shot = game.attack(**target, rng=Rolls(*faces))
    assert (shot.critical, shot.deflector_soaked, shot.through) == (False, 20, 10)
    assert (shot.effects, shot.wound_check_due) == ((), False)


def test_a_critical_hit_on_gear_passes_the_deflector_and_brings_no_wound_check(game):
    shot = game.attack(carried=SAMPLE_1B, rng=Rolls(5, 7))
    assert (shot.critical, shot.through, shot.effects) == (True, 30, ())
    assert not shot.wound_check_due


@pytest.mark.parametrize("faces", [(1, 50), (2, 1, 50), (4, 50), (6, 6, 50)])
def test_a_critical_hit_anywhere_on_the_body_strikes_a_cloak_suit(game, faces):
    shot = game.attack(carried=gear("cloak-suit", "gps"), rng=Rolls(5, *faces))
    assert [item.id for item in shot.struck] == ["cloak-suit"]


def test_a_cloak_suit_escapes_other_hits(game):
    cloaked = gear("cloak-suit", "gps")
    assert game.attack(carried=cloaked, rng=Rolls(21)).struck == ()
    assert [item.id for item in game.attack(carried=cloaked, rng=Rolls(5, 7)).struck] == ["gps"]


def test_the_accelerator_counts_on_the_sheet_in_an_attack_and_in_a_recharge(game):
    kit = gear("deflector", "deflection-accelerator")
    assert game.character(carried=kit).deflector_points == 25
    assert game.attack(carried=kit, rng=Rolls(21)).through == 5
    refill = game.recharge(25, accelerator=True)
    assert (refill.deflector, refill.charges_spent) == (25, 13)
    assert game.character(carried=gear("deflection-accelerator")).deflector_points == 0


def test_only_an_incendiary_that_hits_burns(game):
    assert game.attack("hoc-incendiary", rng=Rolls(40, 9)).burn_rounds == 9
    assert game.attack("hoc-incendiary", rng=Rolls(99)).burn_rounds == 0
    blow = game.attack("hoc-incendiary", melee_damage="1d6+2", rng=Rolls(40, 3))
    assert (blow.damage, blow.ammunition_spent, blow.burn_rounds) == (5, 0, 0)


@given(st.data(), st.integers(0, 999), st.tuples(*[st.integers(0, 120)] * 3))
def test_all_damage_is_either_soaked_or_gets_through(game, data, seed, pools):
    weapon = data.draw(st.sampled_from(list(game.weapons.values())))
    deflector, jacket, armor = pools
    shot = game.attack(weapon, deflector=deflector, jacket=jacket, armor=armor, rng=Random(seed))
    soaked = shot.deflector_soaked + shot.jacket_soaked + shot.armor_soaked
    assert soaked + shot.through == shot.damage
    assert soaked == (0 if shot.critical else min(shot.damage, sum(pools)))
    assert min(shot.deflector_left, shot.jacket_left, shot.armor_left) >= 0


def test_a_wound_check_needs_a_roll_under_20_or_damage_over_20(game):
    assert not game.wound_check(20, 20, rng=Rolls()).due
    assert [e.id for e in game.wound_check(19, 0, rng=Rolls(3, 11)).effects] == [
        "progressive-damage"
    ]
    assert game.attack(deflector=20, earlier_damage=11, rng=Rolls(30)).wound_check_due
    assert not game.attack(deflector=20, earlier_damage=10, rng=Rolls(30)).wound_check_due


@given(st.integers(0, 20), st.integers(0, 15), st.booleans())
def test_a_deflector_regains_two_points_a_charge(game, soaked, charges, accelerator):
    after = game.recharge(soaked, charges, accelerator)
    assert after.charges_left == max(charges - (soaked + 1) // 2, 0)
    assert after.deflector == 20 + 5 * accelerator - max(soaked - 2 * charges, 0)


def test_a_repair_needs_both_kit_and_skill_of_the_items_class(game, rulebook):
    for item in (1, 2, 3):
        for kit in (1, 2, 3):
            for skill in range(4):
                job = game.repair(f"blaster-c{item}", f"repair-kit-c{kit}", skill)
                assert job.possible == (item <= min(kit, skill))
    assert game.repair("hoc", item_class=1).possible
    with pytest.raises(rulebook.RefusedError, match="no tech class"):
        game.repair("hoc")


def test_a_fourth_stim_patch_risks_strength_and_dexterity(game, rulebook):
    assert game.stim_patch(40, 61, 3, rng=Rolls()).boosted_power == 60
    assert game.stim_patch(40, 61, 4, rng=Rolls(49)).loss == 0
    harmed = game.stim_patch(40, 61, 4, rng=Rolls(50))
    assert (harmed.strength_after, harmed.dexterity_after) == (39, 60)
    with pytest.raises(rulebook.RefusedError, match="myomer"):
        game.stim_patch(myomer=["leg-1"])


def test_weapons_show_their_average_damage_by_turn_and_by_round_fired(game):
    gun = game.weapons["lt-chain-gun"]
    assert (gun.average, gun.per_turn, gun.per_round) == (15.5, 46.5, Fraction(31, 20))


def test_the_empty_forms_already_give_a_result(game):
    hero = game.character()
    assert (hero.health, hero.points_left, len(hero.critical_table)) == (100, 110, 6)
    assert "Roll the life dice" in hero.advice[0]
    assert game.attack(rng=Rolls(59)).through == 30
