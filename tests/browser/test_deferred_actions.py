"""A sheet loads the script of its actions at its first use, and a press waits for it."""

from playwright.sync_api import expect
from tests.browser.forms import press, status
from tests.browser.play import VEX, playing, tracker

SCRIPT = "**/actions-*.js"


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
