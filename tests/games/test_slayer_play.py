"""Slayer in play: fights that carry over, against figures worked out from the game's text."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.games.rolls import Rolls

seeds = st.integers(0, 9999)
ARMOR = ["fibrous-jacket", "deflector", "recon-suit", "gladiator", "goliath"]


@pytest.fixture(scope="module")
def game(rulebook):
    return rulebook.slayer


def gear(*items):
    """Each item is an id, or an id with a count."""
    pairs = [(item, 1) if isinstance(item, str) else item for item in items]
    return [{"item": item, "count": count} for item, count in pairs]


def counts(entries):
    return [(entry.item.id, entry.count) for entry in entries]


def gunner(*items, **state):
    """The shooter of the game's own example: a base to-hit of 40 and a skill of 20."""
    return {"base_to_hit": 40, "rating": 20, "carried": gear(*items), **state}


def holding(item, rounds):
    return [{"item": item, "rounds": rounds}]


def after(blow):
    """What a blow leaves of its target, as inputs of a fighter."""
    return {
        "health": blow.health,
        "deflector": blow.shot.deflector_left,
        "jacket": blow.shot.jacket_left,
        "armor": blow.shot.armor_left,
        "turn_damage": blow.turn_damage,
        "worn": blow.worn,
        "wounds": blow.wounds,
    }


def wounds(blow):
    return [(wound.effect.id, wound.place) for wound in blow.wounds]


@pytest.mark.parametrize(
    ("suit", "armor", "charges"), [("gladiator", 40, 20), ("reaper", 60, 30), ("goliath", 100, 50)]
)
def test_a_fresh_fighter_has_full_pools(game, suit, armor, charges):
    one = game.fighter(107, worn=[suit, "fibrous-jacket"])
    assert (one.health, one.deflector, one.jacket, one.armor) == (107, 20, 10, armor)
    assert one.charges == charges


def test_an_empty_pool_stays_empty_and_none_outlasts_its_gear(game):
    one = game.fighter(worn=["gladiator"], health=0, deflector=0, jacket=10, armor=100, plant=50)
    assert (one.health, one.deflector, one.jacket, one.armor, one.plant) == (0, 0, 0, 40, 20)


def test_cells_are_counted_once_their_size_is_agreed(game):
    cells = gear("blaster-c1", ("plasma-cell", 2))
    assert game.fighter(carried=cells).charges is None
    assert game.fighter(carried=cells, cell_size=15, worn=["reaper"]).charges == 60


def test_a_character_shoots_with_the_skill_of_the_weapons_class(game):
    hero = game.character(
        dexterity=30, intelligence=45, wisdom=45,
        skills=[{"skill": "blaster", "rating": 20}],
        carried=gear("blaster-c1", "blaster-c2", "plasma-cell"),
    )  # fmt: skip
    assert [line.why_green for line in hero.weapons] == [None, "lacks Blaster C2"]

    def hits(weapon, roll, **options):
        return game.shoot(hero.state, weapon=weapon, rng=Rolls(roll), **options).blow.shot.hit

    assert [hits("blaster-c1", roll, difficulty=-10) for roll in (49, 50)] == [True, False]
    assert hits("blaster-c1", 50, difficulty=-10, leadership=True)
    assert [hits("blaster-c2", roll) for roll in (29, 30)] == [True, False]
    assert game.shoot(hero.state, weapon="blaster-c2", rng=Rolls(99)).chance == Fraction(29, 100)


def test_bursts_add_up_for_the_shooter_and_the_target(game):
    shooter, target, seen = gunner("lt-chain-gun"), {"worn": ["deflector", "fibrous-jacket"]}, []
    for faces in [(40, 5), (60,), (40, 10), (40, 2)]:
        shot = game.shoot(shooter, target, "lt-chain-gun", rng=Rolls(*faces))
        shooter["loaded"], target = shot.loaded, after(shot.blow)
        seen.append((shot.left, target["deflector"], target["jacket"], target["health"]))
    assert seen == [(140, 5, 10, 100), (130, 5, 10, 100), (120, 0, 0, 95), (110, 0, 0, 83)]


def test_plasma_comes_from_the_suit_before_the_cell(game):
    shooter = gunner("blaster-c3", "plasma-cell", worn=["gladiator"], plant=3, cell_size=10)
    shot = game.shoot(shooter, weapon="blaster-c3", rng=Rolls(99))
    assert (shot.plasma.plant, shot.plasma.cell, shot.left) == (0, 8, 8)


@pytest.mark.parametrize(
    ("shooter", "weapon", "words"),
    [
        (gunner("blaster-c1"), "pac", "does not carry"),
        (gunner("blaster-c1", health=0), "blaster-c1", "dead"),
        (gunner("pac", worn=["gladiator"], plant=9), "pac", "spends 10, with 9"),
        (gunner("hoc", loaded=holding("hoc", 3)), "hoc-incendiary", "spends 4, with 3"),
    ],
)
def test_an_impossible_shot_is_refused_before_any_roll(game, rulebook, shooter, weapon, words):
    with pytest.raises(rulebook.RefusedError, match=words):
        game.shoot(shooter, weapon=weapon, rng=Rolls())


@pytest.mark.parametrize("weapon", ["blaster-c1", "blaster-c3", "energy-blast", "pac"])
@pytest.mark.parametrize("rest", [{}, {"cell_size": 30}, {"cell": 30}, {"worn": ["recon-suit"]}])
def test_a_plasma_weapon_does_not_fire_without_a_source(game, rulebook, weapon, rest):
    with pytest.raises(rulebook.RefusedError, match="needs plasma"):
        game.shoot(gunner(weapon, **rest), weapon=weapon, rng=Rolls())


@pytest.mark.parametrize(
    ("source", "left", "refilled"),
    [({"packed": gear("plasma-cell")}, None, 20), ({"worn": ["gladiator"]}, 18, 20)],
)
def test_a_packed_cell_or_a_suits_plant_is_a_source(game, source, left, refilled):
    one = gunner("blaster-c1", "deflector", "pack", deflector=4, **source)
    assert game.shoot(one, weapon="blaster-c1", rng=Rolls(99)).left == left
    assert game.end_round(one).deflector == refilled


def test_a_deflector_without_a_source_soaks_but_does_not_recharge(game):
    blow = game.take_hit({"worn": ["deflector"]}, "15").blow
    done = game.end_round(after(blow))
    assert (blow.health, done.deflector, done.spent, done.short) == (100, 5, 0, True)


def test_a_character_with_no_plasma_source_is_allowed_and_told(game):
    items = gear("blaster-c1", "deflector")
    assert game.character(life_roll=9, carried=items, cell_now=12).advice == (
        "C1 blaster cannot fire without a plasma cell or powered armor.",
        "The deflector cannot recharge without a plasma cell or powered armor.",
    )
    powered = game.character(life_roll=9, carried=items + gear("plasma-cell"), cell_now=12)
    assert (powered.advice, powered.state.charges) == ((), 12)


def test_damage_over_20_in_a_turn_brings_its_wound_check(game):
    first = game.take_hit({}, "20", rng=Rolls()).blow
    second = game.take_hit(after(first), "1", rng=Rolls(2, 6, 11)).blow
    assert (first.checked, second.checked, second.health) == (False, True, 79)
    assert wounds(second) == [("immobile", "Arm (Right)")]
    assert not game.take_hit({"worn": ["deflector"], "turn_damage": 21}, "5").blow.checked


def test_a_wound_check_can_kill(game):
    blow = game.strike({}, "blaster-c1", rng=Rolls(40, 1, 10))
    assert (blow.dead, blow.health) == (True, 0)


def test_a_critical_hit_rolls_for_effects_once(game):
    dice = Rolls(5, 1, 15)
    blow = game.strike({"worn": ["goliath"]}, "blaster-c2", rng=dice)
    assert (blow.health, blow.soaked, blow.checked, dice.sides) == (50, 0, False, [100, 6, 100])
    assert wounds(blow) == [("unconscious", "Head"), ("progressive-damage", "Head")]


def test_a_roll_under_20_on_an_empty_slot_is_soaked_and_then_checked(game):
    blow = game.take_hit({"worn": ["deflector"]}, "10", 19, rng=Rolls(12, 3, 21)).blow
    assert (blow.health, blow.shot.deflector_left, wounds(blow)) == (100, 10, [("stunned", "Body")])


def test_a_hit_on_the_pack_damages_only_what_it_finds_inside(game):
    target = {"carried": gear("pack"), "packed": gear("gps"), "damaged": ["tis"]}

    def damaged(slot):
        return [item.id for item in game.take_hit(target, "5", 20, rng=Rolls(7, slot)).blow.damaged]

    assert (damaged(1), damaged(2)) == (["tis", "gps"], ["tis"])


def test_a_hit_destroys_a_recon_suit_and_a_miss_does_not(game):
    target = {"worn": ["recon-suit", "fibrous-jacket"]}
    hit, miss = (game.strike(target, melee_damage="3", rng=Rolls(roll)) for roll in (59, 60))
    assert ([suit.id for suit in hit.worn], len(miss.worn)) == (["fibrous-jacket"], 2)


@pytest.mark.parametrize("suit", ["atmosphere-suit", "recon-suit"])
@pytest.mark.parametrize(
    ("deflector", "damage", "faces", "destroyed"),
    [(20, 20, [40], False), (20, 21, [40], True), (0, 1, [40], True), (20, 1, [20, 3, 99], True)],
)
def test_only_damage_past_the_deflector_destroys_a_light_suit(
    game, suit, deflector, damage, faces, destroyed
):
    target = {"worn": [suit, "deflector", "fibrous-jacket"], "deflector": deflector}
    blow = game.strike(target, melee_damage=str(damage), rng=Rolls(*faces))
    assert blow.shot.suit_destroyed == destroyed
    assert (suit in [one.id for one in blow.worn]) != destroyed


def test_a_burst_that_the_deflector_stops_destroys_a_suit_only_by_a_critical_hit(game, rulebook):
    odds = rulebook.odds(game.attack, weapon="lt-chain-gun", worn=["recon-suit", "deflector"])
    # A roll of 20 or less, and then the body's six slots or the deflector's one, out of twelve.
    assert odds.suit_destroyed[True] == Fraction(20, 100) * Fraction(7, 12)


def test_a_hit_rolled_elsewhere_always_lands(game):
    assert game.take_hit({}, "2d6", 100, rng=Rolls(3, 4)).blow.health == 93


def test_close_combat_adds_melee_and_is_green_without_it(game):
    def dealt(skills, *faces):
        attacker = {"base_to_hit": 40, "skills": skills}
        return game.close_combat(attacker, {}, damage="1d6", rng=Rolls(*faces)).blow.shot.damage

    melee = [{"skill": "melee", "rating": 15}]
    assert (dealt(melee, 54, 4), dealt(melee, 55)) == (4, 0)
    assert (dealt([], 29, 4), dealt([], 30)) == (4, 0)


def test_a_clip_replaces_what_was_left(game):
    one = gunner("auto-cannon", ("auto-cannon-clip", 2), loaded=holding("auto-cannon", 3))
    done = game.reload(one, "auto-cannon-explosive")
    assert done.rounds == 10
    assert counts(done.gear.carried) == [("auto-cannon", 1), ("auto-cannon-clip", 1)]


def test_rockets_go_in_singly_from_the_hand_and_then_the_pack(game):
    one = gunner("mini-launcher", "mini-launcher-rocket", "pack")
    one |= {"loaded": holding("mini-launcher", 0)}
    assert game.reload(one, "mini-launcher-explosive").rounds == 1
    one["packed"] = gear(("mini-launcher-rocket", 3))
    done = game.reload(one, "mini-launcher-explosive")
    assert (done.rounds, counts(done.gear.packed)) == (2, [("mini-launcher-rocket", 2)])
    assert counts(done.gear.carried) == [("mini-launcher", 1), ("pack", 1)]


@pytest.mark.parametrize(
    ("weapon", "item", "rounds"),
    [
        ("auto-cannon-incendiary", "incendiary-round", 10),
        ("auto-cannon-armor-piercing", "armor-piercing-round", 10),
        ("auto-cannon-explosive", "he-i", 10),
        ("hoc-incendiary", "incendiary-round", 12),
        ("hoc-armor-piercing", "armor-piercing-round", 12),
        ("hoc-high-explosive", "he-i", 12),
        ("mini-launcher-incendiary", "incendiary-round", 2),
        ("mini-launcher-explosive", "he-i", 2),
        ("mini-launcher-high-explosive", "he-ii", 2),
        ("grenade-launcher-blaster", "he-i", 1),
        ("grenade-launcher-chain-gun", "he-i", 1),
    ],
)
def test_loose_rounds_reload_the_weapons_that_fire_them(game, weapon, item, rounds):
    empty = holding(game.weapons[weapon].equipment, 0)
    done = game.reload({"carried": gear(item), "packed": gear((item, 11)), "loaded": empty}, weapon)
    left = sum(entry.count for entry in done.gear.carried + done.gear.packed)
    assert (done.rounds, left) == (rounds, 12 - rounds)


def test_rounds_of_another_kind_do_not_reload_a_weapon(game, rulebook):
    one = gunner("hoc", ("he-ii", 4), loaded=holding("hoc", 0))
    with pytest.raises(rulebook.RefusedError, match=r"no H\.O\.C\. clip or Class 1 explosive"):
        game.reload(one, "hoc-high-explosive")


def test_a_clip_goes_in_before_loose_rounds_unless_it_is_saved(game):
    one = gunner("auto-cannon-clip", ("he-i", 4), loaded=holding("auto-cannon", 3))
    clip, loose = (game.reload(one, "auto-cannon-explosive", loose_only=x) for x in (False, True))
    assert (clip.rounds, counts(clip.gear.carried)) == (10, [("he-i", 4)])
    assert (loose.rounds, counts(loose.gear.carried)) == (7, [("auto-cannon-clip", 1)])


def test_loose_rounds_make_up_for_too_few_rockets(game):
    one = gunner("mini-launcher-rocket", ("he-ii", 3), loaded=holding("mini-launcher", 0))
    done = game.reload(one, "mini-launcher-high-explosive")
    assert (done.rounds, counts(done.gear.carried)) == (2, [("he-ii", 2)])


def test_a_grenade_is_loaded_and_fired_once(game, rulebook):
    one, weapon = gunner("blaster-c3", "grenade-launcher", ("he-i", 3)), "grenade-launcher-blaster"
    assert game.reload(one, weapon, size=2).rounds == 2
    done = game.reload(one, weapon)
    one |= {"loaded": done.loaded, "carried": done.gear.carried}
    one["loaded"] = game.shoot(one, weapon=weapon, rng=Rolls(99)).loaded
    assert dict(counts(one["carried"]))["he-i"] == 2
    with pytest.raises(rulebook.RefusedError, match="spends 1, with 0"):
        game.shoot(one, weapon=weapon, rng=Rolls())


def test_an_unknown_load_is_filled_to_the_agreed_size(game):
    done = game.reload(gunner("assault-chain-gun"), "assault-chain-gun", supplied=True, size=200)
    assert (done.rounds, done.used) == (200, 0)


@pytest.mark.parametrize(
    ("one", "weapon", "words"),
    [
        (gunner("pac"), "pac", "nothing to reload"),
        (gunner("assault-chain-gun"), "assault-chain-gun", "has no 15 mm round"),
        (gunner(loaded=holding("assault-chain-gun", 40)), "assault-chain-gun", "gives no load"),
        (gunner("hoc", "hoc-clip"), "hoc-incendiary", "is full"),
        (gunner("hoc", loaded=holding("hoc", 0)), "hoc-incendiary", "has no H.O.C. clip"),
    ],
)
def test_an_impossible_reload_is_refused(game, rulebook, one, weapon, words):
    with pytest.raises(rulebook.RefusedError, match=words):
        game.reload(one, weapon)


def test_ten_points_of_the_deflector_cost_five_charges_as_in_the_games_example(game):
    one = gunner("deflector", "plasma-cell", deflector=10, cell_size=30)
    done = game.end_round(one)
    assert (done.deflector, done.plasma.cell, done.short) == (20, 25, False)


def test_a_deflector_refills_only_as_far_as_the_charges_go(game):
    done = game.end_round({"worn": ["reaper"], "deflector": 0, "plant": 3})
    assert (done.deflector, done.plasma.plant, done.short) == (6, 0, True)


def test_fires_and_stims_run_down_and_the_turns_damage_is_cleared(game):
    blow = game.strike({}, "hoc-incendiary", rng=Rolls(40, 2))
    done = game.end_round({"burning": blow.burning, "turn_damage": blow.turn_damage}, 3)
    assert (done.burns, done.burning, done.stim_turns, done.turn_damage) == (True, 1, 2, 0)
    quiet = game.end_round({})
    assert (quiet.burns, quiet.burning, quiet.stim_turns) == (False, 0, 0)


def test_a_stim_patch_is_used_up_and_the_fourth_is_a_risk(game):
    def use(earlier, *faces):
        patches = gear(("stim-patch", 2))
        return game.use_stim(40, 60, 42, 60, earlier, patches, rng=Rolls(*faces))

    third = use(2)
    assert (third.stims_used, third.patch.boosted_power, third.patch.turns) == (3, 61, 3)
    assert counts(third.gear.carried) == [("stim-patch", 1)]
    assert [(done.strength, done.dexterity) for done in (use(3, 50), use(3, 51))] == [
        (40, 60),
        (39, 59),
    ]


def test_a_stim_needs_a_patch_and_no_myomer(game, rulebook):
    with pytest.raises(rulebook.RefusedError, match="no stim patch"):
        game.use_stim()
    with pytest.raises(rulebook.RefusedError, match="myomer"):
        game.use_stim(carried=gear("stim-patch"), myomer=["arm-1"])


def test_a_stim_raises_power_checks_but_not_life_dice(game):
    hero = game.character(stim_turns=1)
    assert ({line.name: line.target for line in hero.checks}["Power"], hero.life_dice) == (60, 3)


def test_a_new_life_die_is_added_to_the_old_total(game, rulebook):
    hero = game.character(40, 40, life_roll=9, life_dice_rolled=2, strength_training=2)
    assert hero.life_die_due
    done = game.new_life_die(hero.power, "d10", 9, 2, 60, rng=Rolls(6))
    assert (done.life_roll, done.life_dice_rolled, done.health_now) == (15, 3, 66)
    with pytest.raises(rulebook.RefusedError, match="has been rolled"):
        game.new_life_die(hero.power, "d10", 15, 3, rng=Rolls())


def test_a_first_life_die_is_due_when_power_reaches_10(game):
    assert game.character(9, 9, life_dice_rolled=0, strength_training=2).life_die_due


def test_a_life_die_is_kept_when_power_falls(game):
    hero = game.character(40, 40, life_roll=30, life_dice_rolled=3)
    assert (hero.health, hero.life_die_due, hero.advice) == (130, False, ())


@pytest.mark.parametrize(
    ("before", "gained", "level", "points", "health"),
    [(0, 1999, 1, 0, 40), (1999, 1, 2, 20, 90), (0, 5000, 4, 95, 165), (40000, 4000, 12, 20, 40)],
)
def test_experience_brings_each_levels_points_and_health(
    game, before, gained, level, points, health
):
    done = game.gain_experience(gained, 5, before, 7, health_now=40)
    assert (done.experience, done.awarded_points) == (before + gained, 12)
    assert (done.level, done.new_points, done.health_now) == (level, points + 5, health)


def test_neither_a_level_nor_a_life_die_raises_the_dead(game):
    level = game.gain_experience(2000, health_now=0)
    die = game.new_life_die(41, "d10", 9, 2, health_now=0, rng=Rolls(6))
    assert (level.health_now, die.health_now) == (0, 0)


def test_an_enemy_has_one_rating_for_every_weapon_and_fights_a_character(game):
    foe = game.enemy(60, 40, 15, ["gladiator"], gear("blaster-c1", "hv-chain-gun"), armor_now=5)
    assert [line.to_hit for line in foe.state.weapons] == [55, 55]
    assert (foe.state.health, foe.state.armor, foe.state.melee) == (60, 5, 15)
    hero = game.character(life_roll=12, worn=["deflector"])
    shot = game.shoot(foe.state, hero.state, "blaster-c1", rng=Rolls(54))
    assert (shot.blow.health, shot.plasma.plant) == (102, 18)


@given(st.lists(st.sampled_from(ARMOR), unique=True), st.lists(st.integers(0, 60)), seeds)
def test_through_a_fight_all_damage_is_soaked_or_gets_through(game, worn, damages, seed):
    rng, target = Random(seed), game.fighter(300, worn=worn)
    for damage in damages[:6]:
        blow = game.take_hit(target, str(damage), rng.randint(1, 100), rng=rng).blow
        hurt = game.fighter(300, **after(blow))
        pools = [(one.deflector, one.jacket, one.armor) for one in (target, hurt)]
        drained = [before - now for before, now in zip(*pools, strict=True)]
        assert min(drained) >= 0
        assert sum(drained) + blow.shot.through == damage
        assert hurt.health == (0 if blow.dead else target.health - blow.shot.through)
        assert not (blow.shot.critical and blow.checked)
        target = hurt


@given(st.integers(0, 150), st.integers(1, 300), st.lists(st.booleans(), max_size=12), seeds)
def test_rounds_are_neither_overdrawn_nor_made(game, rulebook, rounds, spares, reloads, seed):
    rng, gun, total = Random(seed), "hv-chain-gun", rounds + spares
    one = gunner(gun, ("15-mm-round", spares), loaded=holding(gun, rounds))
    for reloading in reloads:
        if not (rounds < 150 and spares > 0 if reloading else rounds >= 20):
            with pytest.raises(rulebook.RefusedError):
                game.reload(one, gun) if reloading else game.shoot(one, weapon=gun)
        elif reloading:
            done = game.reload(one, gun)
            one |= {"loaded": done.loaded, "carried": done.gear.carried}
            spares = dict(counts(done.gear.carried)).get("15-mm-round", 0)
        else:
            one["loaded"] = game.shoot(one, weapon=gun, rng=rng).loaded
            total -= 20
        rounds = game.fighter(**one).weapons[0].rounds
        assert 0 <= rounds <= 150
        assert rounds + spares == total


@given(st.integers(0, 25), st.integers(0, 20), st.integers(0, 10))
def test_every_point_of_the_deflector_is_paid_for(game, deflector, plant, cell):
    one = gunner("deflection-accelerator", "plasma-cell", worn=["gladiator"], cell_size=10)
    done = game.end_round(one | {"deflector": deflector, "plant": plant, "cell": cell})
    paid = min((25 - deflector + 1) // 2, plant + cell)
    assert done.deflector == min(deflector + 2 * paid, 25)
    assert done.plasma.plant == max(plant - paid, 0)
    assert done.plasma.plant + done.plasma.cell == plant + cell - paid
