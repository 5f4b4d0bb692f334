"""Whole evenings of play in the browser, against the Python package with the same dice."""

from random import Random

import pytest
from playwright.sync_api import expect
from tests.browser.forms import (
    Replay,
    add,
    faces,
    field,
    fits,
    opened,
    outcome,
    press,
    ready,
    status,
)
from tests.browser.play import GRUNT, VEX, act, go, loaded_dice, playing, saved, tracker

POOLS = ("health", "deflector", "jacket", "armor", "plant", "cell", "turn_damage", "burning")


def figures(state):
    lists = ("loaded", "wounds", "carried", "packed")
    lines = [
        [list(map(str, vars(item).values())) for item in getattr(state, name)] for name in lists
    ]
    return [getattr(state, name) for name in (*POOLS, "worn", "damaged")], lines


def hurt(blow):
    """The inputs that a blow replaces."""
    pools = {f"{pool}_now": getattr(blow.shot, f"{pool}_left") for pool in POOLS[1:4]}
    rest = {name: getattr(blow, name) for name in (*POOLS[6:], "worn", "wounds", "damaged")}
    return {"health_now": blow.health} | pools | rest


class Fight:
    """The same fight in Python. Each move gives the inputs that change, by sheet."""

    def __init__(self, slayer, files):
        self.slayer = slayer
        self.files = {file["name"]: file for file in files}

    def state(self, name):
        file = self.files[name]
        return getattr(self.slayer, file["sheet"])(**file["inputs"]).state

    def attack(self, who, foe, weapon, rng):
        shot = self.slayer.shoot(self.state(who), self.state(foe), weapon, rng=rng)
        spent = {
            "loaded": shot.loaded,
            "plant_now": shot.plasma.plant,
            "cell_now": shot.plasma.cell,
        }
        return {who: spent, foe: hurt(shot.blow)}

    def melee(self, who, foe, _, rng):
        return {
            foe: hurt(
                self.slayer.close_combat(
                    self.state(who), self.state(foe), damage="2d6", rng=rng
                ).blow
            )
        }

    def end(self, who, *_):
        end = self.slayer.end_round(self.state(who))
        pools = {
            "deflector_now": end.deflector,
            "plant_now": end.plasma.plant,
            "cell_now": end.plasma.cell,
        }
        return {who: pools | {"turn_damage": 0, "burning": end.burning}}

    def reload(self, who, _, weapon, __):
        made = self.slayer.reload(self.state(who), weapon)
        packed = {"packed": made.gear.packed} if who == "Vex" else {}
        return {who: {"loaded": made.loaded, "carried": made.gear.carried} | packed}


@pytest.mark.parametrize("seed", [11, 2027])
def test_a_slayer_fight_side_by_side(visit, shipped, rulebook, violations, seed):
    page = go(opened(visit, shipped + VEX), shipped + GRUNT)
    loaded_dice(page, seed)
    page.goto(shipped + "slayer/sheet/")
    for name in ("Vex", "Grunt"):
        page.get_by_label(f"Show {name} side by side").check()
    start = saved(ready(page), "Save all to a file")
    fight, choice, done = (
        Fight(rulebook.slayer, saved(page, "Save all to a file")),
        Random(seed),
        [],
    )
    weapons = {"Vex": ["lt-chain-gun", "blaster-c1"], "Grunt": ["hv-chain-gun"]}
    for _ in range(30):
        who, foe = choice.sample(["Vex", "Grunt"], 2)
        move = choice.choice(["attack"] * 4 + ["melee", "end", "end", "reload"])
        weapon = rulebook.slayer.weapons[
            weapons[who][0] if move == "reload" else choice.choice(weapons[who])
        ]
        seat = page.get_by_role("region", name=who)
        refusal = {
            "attack": lambda: act(seat, f"Attack: {weapon}", foe),  # noqa: B023
            "melee": lambda: act(seat, "Melee", foe, Damage="2d6"),  # noqa: B023
            "end": lambda: act(seat, "End of round"),  # noqa: B023
            "reload": lambda: act(seat, f"Reload: {weapon}"),  # noqa: B023
        }[move]()
        dice = Replay([] if refusal else faces(page))
        if refusal:
            with pytest.raises(rulebook.RefusedError) as refused:
                getattr(fight, move)(who, foe, weapon, dice)
            assert str(refused.value) in refusal
            continue
        for name, changes in getattr(fight, move)(who, foe, weapon, dice).items():
            fight.files[name]["inputs"] |= changes
        done.append(move)
        assert dice.left == []
        shown = Fight(rulebook.slayer, saved(page, "Save all to a file"))
        for name in weapons:
            assert figures(shown.state(name)) == figures(fight.state(name))
            health = tracker(page.get_by_role("region", name=name), "Health")
            assert health.input_value() == str(fight.state(name).health)
    assert done.count("attack") > 5 and "end" in done
    assert violations(page) == []
    page.get_by_text("Log", exact=True).click()
    for _ in done:
        press(page.locator(".rw-log ol"), "Undo")
    assert saved(page, "Save all to a file") == start


def test_ammunition_and_soak_carry_over_on_a_phone(visit, shipped, violations):
    page = playing(opened(visit, shipped + GRUNT, phone=True), shipped + VEX)
    for first in (
        tracker(page, "Health"),
        page.get_by_role("button", name="Attack: Light chain gun"),
    ):
        expect(first).to_be_in_viewport(ratio=1)
    expect(page.locator(".rw-lines-to-act").first).to_contain_text("Green: lacks Blaster C1")
    # Each attack rolls 46 and does 15.
    page.evaluate("Math.random = () => 0.45")
    said = []
    for _ in range(3):
        act(page, "Attack: Light chain gun", "Grunt")
        said.append(outcome(page))
    assert said == [
        f"Vex hits Grunt for 15, and {through} gets through. Ammunition left: {left}."
        for through, left in ((0, 140), (0, 130), (15, 120))
    ]
    expect(page.locator(".rw-sentence").first).to_be_in_viewport(ratio=1)
    assert fits(page) and violations(page) == []
    press(page, "Reload: Light chain gun")
    assert violations(page) == []


def test_a_slayer_character_grows(visit, shipped, rulebook):
    page = playing(visit(shipped), shipped + VEX)
    page.evaluate("Math.random = () => 0.99")
    act(page, "Take a hit", Damage=70, Attack_roll=50)
    for _ in range(4):
        act(page, "Stim patch")
    assert outcome(page).endswith("Strength and Dexterity each fall by 1 for good.")
    page.get_by_text("Experience", exact=True).first.click()
    act(page, "Gain experience", Experience_gained=2000, Training_points_awarded=20)
    assert (
        outcome(page)
        == "Vex has 2000 experience. That is level 2! Spend 40 training points under Build."
    )
    press(page, "Build")
    field(page, "+Strength").fill("4")
    act(page, "Roll a new life die")
    expect(page.get_by_role("button", name="Roll a new life die")).to_have_count(0)
    vex = rulebook.slayer.character(**saved(page)["inputs"])
    assert (vex.power, vex.life_dice, vex.stim_patches) == (51, 4, 1)
    assert (vex.state.health, vex.health) == (150 + 22 + 10 - 10, 150 + 22 + 10)


def test_variable_dice_experience_over_several_adventures(visit, shipped, rulebook):
    page, game = opened(visit, shipped + "variable_dice/sheet/character/"), rulebook.variable_dice
    loaded_dice(page, 5)
    field(page, "Name").fill("Ilse")
    add(page, "Skills", "guns")
    add(page, "Weapons", "22 pistol")
    page.get_by_text("Your group's XP").click()
    field(page, "1").fill("3")
    press(page, "Play")
    inputs, earned = saved(page)["inputs"], []
    for turn in range(24):
        if turn % 2 == 0:
            act(page, "New adventure")
            inputs["xp_rolls"] = 0
        given = {name: inputs[name] for name in ("skills", "thresholds", "xp_rolls")}
        act(page, "Roll: Guns" if turn % 3 else "Attack: .22 pistol", Difficulty="5")
        dice = Replay(faces(page))
        if turn % 3:
            use = game.use_skill(skill="guns", difficulty=5, rng=dice, **given)
        else:
            use = game.shoot(weapon="22-pistol", difficulty=5, rng=dice, **given).use
        inputs |= {"skills": use.skills, "xp_rolls": use.xp_rolls}
        earned.append(use.task.xp)
        [line], [wanted] = saved(page)["inputs"]["skills"], use.skills
        assert (line["level"], line["experience"], dice.left) == (
            wanted.level,
            wanted.experience,
            [],
        )
    assert any(earned[::2]) and not any(earned[1::2])
    assert line["level"] == 2


def test_endurance_is_spent_and_regained(visit, shipped):
    page = playing(
        visit(shipped), shipped + "race_building/sheet/stamina/?-name=Orla&constitution=12"
    )
    assert (
        act(page, "Spend", Endurance_to_spend=33)
        == "Endurance to spend: There is not that much Endurance left."
    )
    act(page, "Spend", Endurance_to_spend=10)
    tracker(page, "Hit points").fill("9")
    act(page, "Rest", Minutes_out_of_combat=3)
    assert outcome(page) == "Orla regains 3 Endurance and 1 hit point."
    act(page, "Recover for a round")
    assert [tracker(page, name).input_value() for name in ("Endurance", "Hit points")] == [
        "26",
        "10",
    ]


def test_the_race_card_offers_no_bane_as_a_plain_trait_and_keeps_signs(visit, shipped):
    page = opened(visit, shipped + "race_building/sheet/race/?banes=1")
    field(page, "Add to Disadvantages").fill("bane")
    expect(page.get_by_role("listbox")).to_have_text("Nothing matches.")
    add(page, "Disadvantages", "vulnerability")
    for trait in ("regeneration", "stat bonus"):
        add(page, "Advantages", trait)
    card = page.locator(".rw-part", has_text="Effect").text_content()
    assert all(words in card for words in ("+25%", "1 per round", "+1", "Damage per round"))
    assert "−1 pointBanes" in page.locator(".rw-part", has_text="All traits").text_content()
    assert status(page) == ""


def test_a_limb_gets_its_side_on_a_table_page(visit, shipped):
    page = visit(shipped + "slayer/locations_1a/")
    page.evaluate("Math.random = () => 0.99")
    page.get_by_role("button", name="Roll d6").click()
    expect(page.locator(".rw-rolls .rw-title")).to_contain_text(["Leg", "Right"])
