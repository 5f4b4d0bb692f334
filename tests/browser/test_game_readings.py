"""Readings of the shipped games, as a player meets them on a kept sheet."""

from playwright.sync_api import expect
from tests.browser.forms import add, field, fits, opened, outcome, press
from tests.browser.play import act, go, playing, saved

ILSE = (
    "variable_dice/sheet/character/?-name=Ilse&skills=1&skills.0.skill=guns&skills.0.experience=6"
    "&weapons=1&weapons.0.weapon=22-pistol"
)
KNIGHT = "variable_dice/sheet/character/?-name=Knight&armor=antique-wrought-iron"
RAIDER = (
    "slayer/sheet/enemy/?-name=Raider&worn=2&worn.0=deflector&worn.1=recon-suit"
    "&carried=1&carried.0.item=blaster-c1"
)


def test_a_skill_rises_when_its_figure_is_entered_and_an_attack_shows_armor(visit, shipped):
    page = go(opened(visit, shipped + KNIGHT, phone=True), shipped + ILSE)
    page.get_by_text("Your group's XP").click()
    field(page, "1").fill("5")
    expect(page.locator(".rw-said")).to_contain_text("Guns has enough XP, and is now level 2")
    press(page, "Play")
    expect(page.locator(".rw-part", has_text="Levels and dice")).to_contain_text("1d8")
    press(page, "Attack: .22 pistol")
    dialog = page.locator("dialog[open]")
    field(dialog, "Target").select_option(label="Knight")
    expect(dialog).to_contain_text("Antique wrought iron")
    page.evaluate("Math.random = () => 0.4")
    press(dialog, "Attack")
    assert outcome(page) == (
        "Ilse hits Knight for 8. Penetration is 4. Knight's armor is Antique wrought iron,"
        " with a value of up to 8: the referee decides what it stops."
    )
    [guns] = saved(page)["inputs"]["skills"]
    assert (guns["level"], guns["experience"]) == (2, 0)
    assert fits(page)


def test_a_fighter_without_plasma_fires_and_recharges_once_given_a_cell(visit, shipped):
    page = playing(opened(visit, shipped, phone=True), shipped + RAIDER)
    page.evaluate("Math.random = () => 0.99")
    assert "needs plasma" in act(page, "Attack: C1 blaster")
    act(page, "Take a hit", Damage=15)
    assert outcome(page) == "Raider is hit for 15, and 0 gets through."
    act(page, "End of round")
    assert outcome(page) == "Raider ends the round. There is no plasma left to fill the deflector."
    press(page, "Build")
    add(page, "Carried gear", "plasma cell")
    press(page, "Play")
    assert act(page, "Attack: C1 blaster") == ""
    act(page, "End of round")
    assert outcome(page) == "Raider ends the round. The deflector regains 15 points for 8 charges."
