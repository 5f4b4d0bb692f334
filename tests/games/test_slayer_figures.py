"""Slayer's figures, typed from the game's text. A comment marks each one that a ruling changes."""

from fractions import Fraction

import pytest


@pytest.fixture
def slayer(rulebook):
    return rulebook.slayer


def ids(rows):
    return [row.id for row in rows]


def test_five_stats_are_rolled_and_four_are_calculated(slayer):
    rolled = {s.name: (s.roll.minimum, s.roll.maximum) for s in slayer.stats.values() if s.roll}
    primary = ["Strength", "Dexterity", "Intelligence", "Wisdom", "Charisma"]
    assert rolled == dict.fromkeys(primary, (1, 100))
    assert {s.name: ids(s.based_on) for s in slayer.stats.values() if not s.roll} == {
        "Power": ["strength", "dexterity"],
        "Perception": ["intelligence", "wisdom"],
        "Confidence": ["intelligence", "wisdom", "charisma"],
        "Reality": ["intelligence", "wisdom"],
    }


def test_life_dice_by_power(slayer):
    bands = [(r.power.low, r.power.high, r.dice) for r in slayer.life_dice.values()]
    # The last band is printed as 51-100.
    assert bands == [(0, 9, 0), (10, 30, 1), (31, 40, 2), (41, 50, 3), (51, None, 4)]


def test_levels(slayer):
    assert [
        (r.level, r.health, r.booster_points, r.experience) for r in slayer.levels.values()
    ] == [
        (1, 100, 10, 0),
        (2, 150, 20, 2000),
        (3, 200, 35, 4000),
        (4, 225, 40, 5000),
        (5, 250, 35, 10000),
        (6, 265, 30, 15000),
        (7, 280, 25, 20000),
        (8, 295, 20, 25000),
        (9, 300, 15, 30000),
        (10, 310, 10, 40000),
    ]


def test_the_levels_table_ends_where_level_11_begins(slayer):
    assert slayer.levels.at(41_999).level == 10
    with pytest.raises(LookupError):
        slayer.levels.at(42_000)


def test_training_costs(slayer):
    assert {r.id: (r.cost, r.gain) for r in slayer.training_costs.values()} == {
        "skill-point": (5, 1),
        "stat-point": (10, 1),
        "new-skill": (20, 10),
        "tech-class": (20, 10),
    }


def test_seven_of_the_fourteen_skills_have_tech_classes(slayer):
    starred = ["Pilot", "Blaster", "Assault", "Heavy", "Repair", "Warp", "Hacking"]
    plain = ["Melee", "Build", "Invent", "Leadership", "Healer", "Thrifty", "Con artist"]
    expected = dict.fromkeys(starred, True) | dict.fromkeys(plain, False)
    assert {s.name: s.tech_classes for s in slayer.skills.values()} == expected


def test_ships(slayer):
    assert [s.name for s in slayer.ships.values()] == ["Fighter", "Freighter", "Shuttle", "Cruiser"]


def test_weapons(rulebook, slayer):
    dash = rulebook.UNKNOWN
    # Damage, range, ammunition spent and its code, attacks, slots.
    heavy = {
        "blaster-c1": ("30", dash, 2, "PC", 3, 1),
        "blaster-c2": ("50", dash, 3, "PC", 5, 1),
        "blaster-c3": ("100", dash, 5, "PC", 2, 2),
        "grenade-launcher-blaster": ("200", 50, 1, "HE-I", 1, 1),  # printed with 4** slots
        "lt-chain-gun": ("10+1d10", dash, 10, "SH", 3, 1),  # chain guns are printed with "rds."
        "hv-chain-gun": ("15+2d10", dash, 20, "SH", 2, 2),
    }
    assault = {
        "assault-chain-gun": ("20+3d10", dash, 40, "SH", 1, 3),
        "grenade-launcher-chain-gun": ("200", 50, 1, "HE-I", 1, 1),  # printed with 4** slots
        "auto-cannon-incendiary": ("10", 100, 1, "IC", 2, 3),
        "auto-cannon-armor-piercing": ("25", 400, 1, "AP", 3, 3),
        "auto-cannon-explosive": ("30", 200, 1, "HE-I", 1, 3),
        "hoc-incendiary": ("10", 100, 4, "IC", 5, 4),
        "hoc-armor-piercing": ("25", 400, 4, "AP", 5, 4),
        "hoc-high-explosive": ("20", 200, 4, "HE-I", 5, 4),
        "mini-launcher-incendiary": ("25", 200, 2, "IC", 2, 2),
        "mini-launcher-explosive": ("20", 200, 2, "HE-I", 2, 2),
        "mini-launcher-high-explosive": ("40", 200, 2, "HE-II", 2, 2),
        "energy-blast": ("250", 400, 8, "PC", 5, 2),
        "pac": ("300", 100, 10, "PC", 3, 3),
    }
    found = {"Heavy": {}, "Assault": {}}
    for w in slayer.weapons.values():
        figures = (str(w.damage), w.range, w.spent, w.ammunition.code, w.attacks, w.equipment.slots)
        found[w.group][w.id] = figures
    assert found == {"Heavy": heavy, "Assault": assault}


def test_blasters_use_their_own_skill_and_other_weapons_that_of_their_group(slayer):
    for weapon in slayer.weapons.values():
        assert weapon.skill.name == ("Blaster" if weapon.id[:7] == "blaster" else weapon.group)


def test_loads_and_the_slots_of_a_spare(rulebook, slayer):
    loads = {w.equipment.id: w.load for w in slayer.weapons.values()}
    assert {
        gun: load.rounds for gun, load in loads.items() if load.rounds is not rulebook.UNKNOWN
    } == {
        "lt-chain-gun": 150,
        "hv-chain-gun": 150,
        "auto-cannon": 10,
        "hoc": 20,
        "mini-launcher": 2,
    }
    spares = [loads[gun].spare.slots for gun in ("auto-cannon", "hoc", "mini-launcher")]
    assert spares == [Fraction(1, 2), 2, 1]


def test_only_incendiary_rounds_burn_and_spread(rulebook, slayer):
    rounds = slayer.ammunition.values()
    assert [r.code for r in rounds] == ["IC", "AP", "HE-I", "HE-II", "SH", "PC"]
    burning = [r for r in rounds if r.area or r.burn_rounds]
    assert [(r.code, r.area, str(r.burn_rounds), r.burn_damage) for r in burning] == [
        ("IC", True, "1d10", rulebook.UNKNOWN)
    ]


def test_armor(slayer):
    assert {
        a.name: (
            (a.suit_class, a.points, a.soaks),
            (a.heavy_hard_points, a.assault_hard_points),
            (a.power and a.power.code, a.power_plant),
            a.body_slots,
        )
        for a in slayer.armor.values()
    } == {
        "Fibrous jacket": ((1, 10, True), (None, None), (None, None), 2),
        "Deflector": ((1, 20, True), (None, None), ("PC", None), None),
        "Atmosphere suit": ((2, 10, False), (0, 0), ("PC", None), None),
        "Recon suit": ((2, 5, False), (0, 0), ("PC", None), None),
        "Gladiator": ((3, 40, True), (2, 0), ("PC", 20), 3),
        "Reaper": ((3, 60, True), (2, 1), ("PC", 30), 4),
        "Goliath": ((3, 100, True), (2, 2), ("PC", 50), 5),
    }


@pytest.mark.parametrize(
    ("armor", "covers", "systems"),
    [
        ("fibrous-jacket", "body", ""),
        ("deflector", "", ""),
        ("atmosphere-suit", "head body arm leg", "re-breather cooling-system"),
        (
            "recon-suit",
            "head body arm leg",
            "re-breather cooling-system tis starlight-amplifier sampler gps",
        ),
        ("gladiator", "head body arm", "re-breather cooling-system deflector"),
        (
            "reaper",
            "head body arm",
            "re-breather cooling-system deflector gps tis starlight-amplifier",
        ),
        (
            "goliath",
            "head body arm leg",
            "re-breather cooling-system deflector gps tis starlight-amplifier ltd",
        ),
    ],
)
def test_what_armor_covers_and_has_built_in(slayer, armor, covers, systems):
    assert ids(slayer.armor[armor].covers or ()) == covers.split()
    assert ids(slayer.armor[armor].systems) == systems.split()


def test_the_master_table_of_slots_and_classes(rulebook, slayer):
    unknown = rulebook.UNKNOWN
    printed = {
        "C1 blaster": (1, 1),
        "C2 blaster": (1, 2),
        "C3 blaster": (2, 3),
        "assault cannon": (3, 2),
        "light chain gun": (1, 2),
        "heavy chain gun": (2, 2),
        "assault chain gun": (3, 2),
        "mini launcher": (2, 3),
        "P.A.C.": (3, 3),  # 2 slots here, 3 among the weapons
        "T.I.S.": (2, 3),
        "starlight amp.": (1, 2),
        "cloak suit": (0, 3),  # 6*, which are the body's slots
        "myomer bundles": (1, 3),  # *
        "breather": (2, 2),
        "threat trigger": (1, 2),
        "deflection accelerator": (1, unknown),  # class 3, and also class 2
        "pack": (2, 1),
        "stim patch": (Fraction(1, 10), None),
        "G.P.S.": (1, 2),
        "C1 repair kit": (1, 1),
        "C2 repair kit": (2, 2),
        "C3 repair kit": (3, 3),
        "neuro implant": (None, 4),
        "sampler": (1, 4),
        "field generator": (1, 4),
        "holo-projector": (1, 4),
        "plasma cell": (2, 3),
        "incendiary round": (Fraction(1, 5), 1),
        "armor-piercing round": (Fraction(1, 5), 1),
        "class 1 explosive": (Fraction(1, 5), 1),
        "class 2 explosive": (Fraction(1, 2), 2),
        "grenade launcher": (1, 1),
    }
    missing = {
        "H.O.C.": (4, unknown),
        "energy blast": (2, unknown),
        "deflector": (1, unknown),
        "mag harness": (unknown, unknown),
        "cooling system": (unknown, unknown),
        "L.T.D.": (unknown, unknown),
    }
    items = {name: slayer.equipment.find(name) for name in printed | missing}
    assert {name: (i.slots, i.tech_class) for name, i in items.items()} == printed | missing


def test_myomer_bundles(slayer):
    assert [(r.location.id, r.bundles, r.strength) for r in slayer.myomer_bundles.values()] == [
        ("arm", 1, 5),
        ("arm", 2, 10),
        ("leg", 1, 7),
        ("leg", 2, 14),
        ("body", None, 14),
    ]


def test_only_the_first_cloak_suit_fails_in_water(slayer):
    suits = [(r.fails_in_water, r.body_slots) for r in slayer.cloak_suits.values()]
    assert suits == [(True, 6), (False, 6)]


@pytest.mark.parametrize(
    ("low", "high", "head", "arm", "body", "leg"),
    [
        (1, 10, "DEATH", "SEVERED", "PD", "SEVERED"),
        (11, 20, "UC & PD", "IMMOBILE", "PD", "IMMOBILE"),
        (21, 30, "PD", "STUNNED", "STUNNED", "STUNNED"),
        (31, 40, "STUNNED", "N/E", "N/E", "N/E"),
        (41, 100, "N/E", "N/E", "N/E", "N/E"),
    ],
)
def test_critical_effects(slayer, low, high, head, arm, body, leg):
    printed = {"head": head, "arm": arm, "body": body, "leg": leg}
    expected = {k: [slayer.effects.find(e) for e in v.split(" & ")] for k, v in printed.items()}
    for roll in range(low, high + 1):
        effects = slayer.critical_effects.at(roll).effects
        assert {place: list(cell) for place, cell in effects.items()} == expected


BODY = ["head", "arm", "body", "body", "body", "leg"]
GUN_AND_DEFLECTOR = [*["assault-chain-gun"] * 3, "deflector"]


@pytest.mark.parametrize(
    ("name", "struck"),
    [
        ("locations_1a", BODY),
        ("locations_1b", [*BODY, *GUN_AND_DEFLECTOR, None, None]),
        ("locations_1c", [*BODY, *GUN_AND_DEFLECTOR, "pack", "pack"]),
        ("locations_pack", ["tis", "tis", "blaster-c3", "blaster-c3", *[None] * 8]),
    ],
)
def test_hit_locations(slayer, name, struck):
    table = getattr(slayer, name)
    rows = [table.at(roll) for roll in table.dice.distribution()]
    hits = [getattr(row, "location", None) or getattr(row, "equipment", None) for row in rows]
    assert [hit and hit.id for hit in hits] == struck


def test_a_hit_on_the_pack_is_rolled_again(slayer):
    assert slayer.locations_1c.at(11).next_table is slayer.locations_pack


def test_arms_and_legs_roll_for_their_side(slayer):
    assert [r.id for r in slayer.body_locations.values() if r.sided] == ["arm", "leg"]


def test_a_high_roll_is_the_right_side(slayer):
    assert [slayer.sides.at(roll).name for roll in range(1, 7)] == ["Left"] * 3 + ["Right"] * 3


def test_a_limb_leads_to_the_table_of_sides(slayer):
    tables = {r.id: r.side for r in slayer.body_locations.values()}
    assert tables == {"head": None, "arm": slayer.sides, "body": None, "leg": slayer.sides}


def test_figures_given_in_the_prose(slayer):
    rules = {
        "creation-points": 100,
        "stat-cap": 100,
        "rating-per-level": 10,
        "experience-per-level": 2000,
        "booster-points-per-level": 10,
        "green-penalty": 10,
        "leadership-bonus": 1,
        "critical-threshold": 20,
        "wound-roll": 20,
        "wound-damage": 20,
        "body-slots": 6,
        "equipment-slots": 6,
        "pack-slots": 12,
        "belt-items": 5,
    }
    devices = {
        "deflector-recharge": 2,
        "accelerator-bonus": 5,
        "stim-power": 10,
        "stim-turns": 3,
        "stim-safe-uses": 3,
        "stim-loss": 1,
        "re-breather-hours": 24,
        "sampler-seconds": 15,
        "neuro-access": 40,
        "neuro-memory": 30,
    }
    assert {name: slayer.figures[name].value for name in rules} == rules
    assert {name: slayer.device_figures[name].value for name in devices} == devices
