"""A game master's fight in the browser. tests/web/fight has the logic of its turns and rounds."""

import pytest
from playwright.sync_api import expect
from tests.browser.forms import field, fits, opened, outcome, press
from tests.browser.play import GRUNT, VEX, act, go, playing, tracker
from tests.projects import build, write_files
from tests.web.fight.moor import MOOR

LAPTOP = {"width": 1280, "height": 800}


@pytest.fixture(scope="module")
def moor(serve, tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("moor"), MOOR)
    build(root, root / "build", "site")
    return serve(root / "build") + "g/"


def seats(page, count):
    expect(page.locator(".rw-seat rw-calculator.rw-ready")).to_have_count(count)
    return page.locator(".rw-seat > header > a").all_text_contents()


def seat(page, name):
    return page.get_by_role("region", name=name, exact=True)


def search(page, label, typed):
    page.get_by_role("combobox", name=label).fill(typed)
    page.keyboard.press("Enter")


def six_of_slayer(visit, shipped, **options):
    page = go(opened(visit, shipped + VEX, **options), shipped + GRUNT)
    page.goto(shipped + "slayer/sheet/")
    for name in ("Vex", "Grunt"):
        page.get_by_label(f"Show {name} side by side").check()
        for _ in range(2):
            press(page, f"Duplicate {name}")
    page.reload()
    assert len(seats(page, 6)) == 6
    return page


def test_six_combatants_and_the_log_fit_a_laptop(visit, shipped, violations):
    page = six_of_slayer(visit, shipped, viewport=LAPTOP)
    page.evaluate("Math.random = () => 0.45")
    act(seat(page, "Vex"), "Attack: Light chain gun", "Grunt")
    press(page, "End the round")
    expect(tracker(seat(page, "Grunt"), "Deflector")).to_be_visible()
    assert page.evaluate("scrollY") == 0
    for part in page.locator(".rw-seat, .rw-turns, .rw-outcome, .rw-log ol li:visible").all():
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator(".rw-log ol li:visible")).to_contain_text("Vex hits Grunt")
    assert violations(page) == []
    press(page, "More of Vex")
    expect(seat(page, "Vex").get_by_text("Checks", exact=True)).to_be_visible()


@pytest.mark.parametrize("phone", [False, True])
def test_a_whole_fight_is_run_and_outlasts_a_reload(visit, moor, violations, phone):
    scheme = "dark" if phone else "light"
    page = opened(visit, moor + "sheet/hero/?-name=Ann&poison=9", phone=phone, color_scheme=scheme)
    page.goto(moor + "sheet/")
    page.get_by_label("Show Ann side by side").check()
    for typed in ("ogr", "tro", "ogr"):
        search(page, "Add from Monsters", typed)
    assert seats(page, 4) == ["Troll", "Ann", "Ogre", "Ogre 2"]
    page.get_by_role("button", name="Move Ogre 2 earlier").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
    press(page, "Next turn")
    for _ in range(3):
        act(seat(page, "Ann"), "Strike: Maul", "Ogre")
    expect(seat(page, "Ogre").locator("mark")).to_have_text("Out")
    page.reload()
    assert seats(page, 4) == ["Troll", "Ogre 2", "Ann", "Ogre"]
    turn = page.locator(".rw-turns > p")
    expect(turn).to_have_text("Round 1 Ogre 2’s turn")
    for _ in range(2):
        press(page, "Next turn")
    expect(turn).to_have_text("Round 2 Troll’s turn")
    expect(turn).to_be_in_viewport(ratio=1)
    refusal = page.locator(".rw-outcome .rw-refused")
    expect(refusal).to_have_text("Sicken was refused for Ann: That is too much poison.")
    assert fits(page) and violations(page) == []
    press(page.locator(".rw-outcome"), "Undo")
    expect(turn).to_have_text("Round 1 Ann’s turn")
    press(page, "Clear away")
    assert (seats(page, 3), outcome(page)) == (["Troll", "Ogre 2", "Ann"], "Cleared away Ogre.")


def test_one_press_on_a_row_or_an_entry_puts_a_monster_in_the_fight(visit, moor, violations):
    page = visit(moor + "monsters/", phone=True)
    notice, wisp = page.locator(".rw-panel"), 'Will-o\'-the-<wisp> & "co"'
    page.get_by_role("button", name="Add to the fight: Ogre").dblclick()
    expect(notice).to_contain_text("Ogre is in the fight.")
    for row, name in (("Ogre", "Ogre 2"), (wisp, wisp)):
        press(page, f"Add to the fight: {row}")
        expect(notice).to_contain_text(f"{name} is in the fight.")
    assert fits(page) and violations(page) == []
    page.goto(moor + "lair/")
    for within, name in ((".rw-entry", "Troll"), (".rw-table", "Troll 2")):
        press(page.locator(within), "Add to the fight: Troll")
        expect(notice).to_contain_text(f"{name} is in the fight.")
    notice.get_by_role("link", name="Go to the fight").click()
    assert seats(page, 5) == [wisp, "Troll", "Troll 2", "Ogre", "Ogre 2"]
    expect(tracker(seat(page, "Ogre 2"), "Health")).to_have_value("30")


def test_with_no_target_kept_the_dialog_makes_one_from_an_entry(visit, moor, violations):
    page = playing(opened(visit, moor + "sheet/hero/", phone=True), moor + "sheet/hero/?-name=Ann")
    dialog = page.locator("dialog[open]")
    for name in ("Ogre", "Ogre 2"):
        press(page, "Strike: Maul")
        assert violations(page) == []
        search(page, "New target from Monsters", "ogre")
        field(dialog, "Penalty").fill("-20")
        targets = field(dialog, "Target").locator("option").all_text_contents()
        press(dialog, "Strike")
        expect(page.locator(".rw-outcome")).to_contain_text(f"Maul · Target: {name} · Penalty: -20")
    assert targets == ["Choose…", "Ogre (out)", "Ogre 2"]


def test_a_target_that_has_no_entries_is_made_blank(visit, shipped):
    page = playing(opened(visit, shipped + VEX), shipped + VEX)
    press(page, "Attack: Light chain gun")
    press(page, "New target: Enemy")
    expect(page.get_by_role("link", name="Fill in Enemy’s sheet")).to_be_visible()
    page.evaluate("Math.random = () => 0.45")
    press(page.locator("dialog[open]"), "Attack")
    assert outcome(page).startswith("Vex hits Enemy for 15")
