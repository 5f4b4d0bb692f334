"""Playing from sheets in the browser. tests/web/sheets plays whole evenings on their state."""

from playwright.sync_api import expect
from tests.browser.forms import (
    add,
    field,
    fits,
    opened,
    outcome,
    press,
    ready,
    status,
)
from tests.browser.play import GRUNT, VEX, act, go, playing, saved, tracker


def test_sheets_side_by_side_share_a_fight_and_its_log(visit, shipped, violations):
    page = go(opened(visit, shipped + VEX), shipped + GRUNT)
    page.goto(shipped + "slayer/sheet/")
    for name in ("Vex", "Grunt"):
        page.get_by_label(f"Show {name} side by side").check()
    start = saved(ready(page), "Save all to a file")
    vex, grunt = (page.get_by_role("region", name=name) for name in ("Vex", "Grunt"))
    # Each attack rolls 46 and does 15, and the third gets through.
    page.evaluate("Math.random = () => 0.45")
    for _ in range(3):
        act(vex, "Attack: Light chain gun", "Grunt")
    expect(tracker(grunt, "Health")).to_have_value("385")
    assert violations(page) == []
    press(page.locator(".rw-outcome"), "Undo")
    for _ in range(2):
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


def test_the_race_card_offers_no_bane_as_a_plain_trait_and_keeps_signs(visit, shipped):
    page = opened(visit, shipped + "race_building/sheet/race/?banes=1")
    field(page, "Add to Disadvantages").fill("bane")
    expect(page.get_by_role("listbox")).to_contain_text("not offered")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(1)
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
