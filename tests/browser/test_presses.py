"""A press does what its label says, once: double taps, second tabs and typing on a phone."""

from playwright.sync_api import expect
from tests.browser.forms import field, opened, outcome, press, reloaded, status
from tests.browser.play import GRUNT, VEX, act, go, playing, tracker

# Each click that gets past the guard.
LISTEN = """() => {
    const heard = (window.heard = []);
    document.addEventListener("click", (event) => heard.push(event.target), true);
}"""


def taps(page, control, count=2):
    """Tap one place quickly, and give the number of taps that counted."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    page.keyboard.press("Shift")
    page.evaluate(LISTEN)
    session, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for n in range(count):
        point = {"x": box["x"] + box["width"] / 2 + n, "y": box["y"] + box["height"] / 2}
        # The taps carry their own times, so that a busy machine does not part them.
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + n * 0.15}
            session.send("Input.dispatchTouchEvent", touch)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
    return page.evaluate("heard.length")


def button(form, name):
    return form.get_by_role("button", name=name, exact=True).first


def test_a_double_tap_counts_once_except_on_minus_and_plus(visit, shipped):
    page = playing(visit(shipped, phone=True), shipped + VEX)
    assert taps(page, button(page, "Lower Health"), 4) == 4
    expect(tracker(page, "Health")).to_have_value("118")
    assert taps(page, button(page, "Undo")) == 1
    expect(tracker(page, "Health")).to_have_value("122")
    assert taps(page, page.locator(".rw-outcome .rw-close")) == 1
    assert taps(page, button(page, "Attack: Light chain gun")) == 1
    assert taps(page, button(page, "Cancel")) == 1
    press(page, "Build")
    page.get_by_role("combobox", name="Add to Carried gear").fill("gps")
    assert taps(page, page.locator(".rw-options [role=option]").first) == 1


def test_pages_without_a_sheet_have_the_guard_too(visit, harbour):
    page = visit(harbour + "goods/", phone=True)
    page.locator(".rw-dice").first.click()
    assert taps(page, page.locator(".rw-tray .rw-close")) == 1


def test_a_dialog_keeps_to_its_line_when_another_tab_changes_the_list(visit, shipped):
    page = playing(visit(shipped), shipped + VEX)
    other = go(page.context.new_page(), page.url)
    press(other, "Build")
    gear = other.get_by_role("group", name="Carried gear", exact=True)
    press(gear.locator(".rw-item").nth(1), "Remove")
    expect(button(page, "Attack: C1 blaster")).to_have_count(0)
    press(page, "Attack: Light chain gun")
    press(other, "Undo")
    expect(page.locator("[aria-label='Attack: C1 blaster'][data-line='0']")).to_have_count(1)
    press(page.locator("dialog"), "Attack")
    assert outcome(page).endswith("Ammunition left: 140.")
    press(page, "Attack: Light chain gun")
    press(gear, "Remove")
    refusal = page.locator("dialog .rw-status")
    expect(refusal).to_contain_text("Light chain gun has been changed or removed")
    press(page.locator("dialog"), "Attack")
    expect(refusal).to_be_visible()


def test_a_target_outlasts_a_reload_and_is_missed_when_it_goes(visit, shipped):
    page = opened(visit, shipped + GRUNT)
    other = go(page.context.new_page(), page.url)
    act(playing(page, shipped + VEX), "Attack: Light chain gun", "Grunt")
    reloaded(page).evaluate("Math.random = () => 0.45")
    act(page, "Attack: Light chain gun")
    assert outcome(page).startswith("Vex hits Grunt")
    press(other, "Delete")
    refusal = act(reloaded(page), "Attack: Light chain gun")
    assert refusal == "Target: Grunt is no longer on this device. Choose again."
    assert act(page, "Attack: Light chain gun", "None of the kept sheets") == ""


def test_typing_in_a_tracker(visit, shipped, violations):
    page = playing(visit(shipped, phone=True), shipped + VEX)
    health = tracker(page, "Health")
    for text, value in (("-15", "107"), ("+3", "110"), ("500", "110"), ("lots", "110")):
        health.tap()
        page.keyboard.type(text + "\n")
        expect(health).to_have_value(value)
    assert status(page).startswith("Health: “lots” is not a whole number.")
    assert violations(page) == []
    health.fill("−10")
    expect(tracker(reloaded(page), "Health")).to_have_value("100")
    field(page, "Health").first.fill("")
    press(page, "Lower Health")
    expect(health).to_have_value("121")
