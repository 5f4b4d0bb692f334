"""A sheet loads the scripts for acting and editing at its first use, and a player's work waits."""

from playwright.sync_api import expect
from tests.browser.forms import field, press, ready, status
from tests.browser.play import VEX, playing, tracker

SCRIPT, EDITING = "**/actions-*.js", "**/editing-*.js"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def test_presses_wait_for_the_script_in_their_order(visit, shipped):
    page, held = visit(shipped), []
    page.route(SCRIPT, lambda route: held.append(route))
    playing(page, shipped + VEX)
    button(page, "Lower Health").click()
    expect(tracker(page, "Health")).to_have_value("121")
    button(page, "Attack: Light chain gun").click()
    button(page, "Lower Health").click()
    assert len(held) == 1 and not page.locator("dialog[open]").count()
    expect(tracker(page, "Health")).to_have_value("121")
    held[0].continue_()
    button(page, "Cancel").click()
    expect(tracker(page, "Health")).to_have_value("120")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_press_says_that_its_script_did_not_come(visit, shipped):
    page = visit(shipped)
    # A request that fails would be in the console, which `visit` keeps clean.
    page.route(SCRIPT, lambda route: route.fulfill(content_type="text/javascript", body="throw 1"))
    playing(page, shipped + VEX)
    press(page, "Attack: Light chain gun")
    assert "could not be loaded" in status(page)
    button(page, "Lower Health").click()
    expect(tracker(page, "Health")).to_have_value("121")


def test_searches_wait_for_their_script_in_their_order(visit, shipped):
    page, held = visit(shipped), []
    page.route(EDITING, lambda route: held.append(route))
    page.goto(shipped + "slayer/sheet/character/")
    adder = field(ready(page), "Add to Carried gear")
    adder.press_sequentially("gps\nlight chain\nblas")
    assert len(held) == 1 and not page.locator(".rw-item").count()
    held[0].continue_()
    items = page.locator(".rw-item .rw-picked input")
    expect(items).to_have_count(2)
    expect(items.first).to_have_value("G.P.S.")
    expect(items.last).to_have_value("Light chain gun")
    expect(adder).to_have_value("blas")
    expect(page.locator(".rw-options b").first).to_contain_text("laster")


def test_a_tracker_waits_for_its_script_and_loses_no_press(visit, shipped):
    left, held = playing(visit(shipped), shipped + VEX), []
    page = left.context.new_page()
    page.route(EDITING, lambda route: held.append(route))
    page.goto(left.url)
    button(ready(page), "Lower Health").click()
    tracker(page, "Health").fill("50")
    button(page, "Raise Health").click()
    assert len(held) == 1
    held[0].continue_()
    expect(tracker(page, "Health")).to_have_value("51")
    press(page, "Undo")
    expect(tracker(page, "Health")).to_have_value("122")
