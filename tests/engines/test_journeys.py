"""The main journeys of tests/browser, in the engines of Safari and Firefox."""

import pytest
from selenium.webdriver import Keys
from tests.browser.forms import NO_DOUBLE_TAP
from tests.browser.play import VEX
from tests.engines.pages import expect
from tests.projects import build, write_files

NAMES = ".rw-table th[scope=row] .rw-name"
GLASS = "St. Elmo's glass"


@pytest.fixture(scope="module")
def long_table(tmp_path_factory):
    rows = "".join(f"\n  - {{name: R{n}, roll: {n}}}" for n in range(1, 401))
    table = f"columns: {{name: text, roll: {{type: range, dice: d400}}}}\nrows:{rows}"
    root = write_files(tmp_path_factory.mktemp("long"), {"t.yaml": table})
    return build(root, root / "build", "site")


def press(page, name, within=""):
    page.run(NO_DOUBLE_TAP)
    page.click(f"{within} button", name)


def test_script_errors_are_noticed(harbour):
    page = harbour("goods/")
    page.run("""for (const text of ["throw new Error('thrown')", "Promise.reject('rejected')"]) {
        document.head.append(Object.assign(document.createElement("script"), { text })); }""")
    expect(lambda: [word in str(page.faults()) for word in ("thrown", "rejected")], [True, True])
    page.run("sessionStorage.clear()")


def test_a_sort_and_a_filter_are_kept_in_the_address(harbour):
    page = harbour("goods/")
    page.click("th[data-name=weight] button")
    page.expect_texts(NAMES, [GLASS, "Saffron", "Salt", "Timber"])
    expect(page.address, "harbour/goods/?sort=weight")
    page.fill("Filter rows", "timber")
    page.expect_texts(NAMES, ["Timber"])
    expect(page.address, "harbour/goods/?sort=weight&find=timber")
    page.reload().expect_texts(NAMES, ["Timber"])
    page.click(".rw-bar button", "Clear")
    page.expect_texts(NAMES, [GLASS, "Saffron", "Salt", "Timber"])


def test_a_filter_in_the_address_is_applied(harbour):
    page = harbour("goods/?find=crocus")
    page.expect_texts(NAMES, ["Saffron"])
    assert page.value("Filter rows") == "crocus"


def test_back_from_another_page_restores_the_view(harbour):
    page = harbour("goods/")
    page.fill("Filter rows", "timber")
    expect(page.address, "harbour/goods/?find=timber")
    page.go("harbour/ports/").driver.back()
    page.expect_texts(NAMES, ["Timber"])
    assert page.value("Filter rows") == "timber"


def test_back_within_a_page_restores_the_view_that_the_address_names(harbour):
    page = harbour("goods/?find=timber")
    page.expect_texts(NAMES, ["Timber"])
    page.click("#timber .rw-name")
    expect(page.address, "harbour/goods/?find=timber#timber")
    page.click(".rw-bar button", "Clear")
    expect(lambda: len(page.texts(NAMES)), 4)
    page.driver.back()
    expect(lambda: page.address().partition("#")[0], "harbour/goods/?find=timber")
    page.expect_texts(NAMES, ["Timber"])


def test_a_long_table_shows_its_rows(browse, long_table):
    page = browse(long_table, "g/t/")
    page.expect_texts(NAMES, [f"R{n}" for n in range(1, 101)])
    page.click("button", "Next")
    page.expect_text(NAMES, "R101")
    page.go("g/t/?sort=roll#r333").expect_in_view("#r333.rw-current")


def test_dice_roll_in_running_text(shipped):
    page = shipped("slayer/critical-hits/")
    page.load_dice(0.99)
    page.click("p .rw-dice", "d12")
    page.expect_texts(".rw-total", ["12"])


def test_a_roll_on_a_table_is_followed_into_another(harbour):
    page = harbour("sailing/")
    page.load_dice(0.99, 0.99, 0.99, 0)
    page.click(".rw-primary")
    page.expect_texts(".rw-total", ["12", "61"])
    page.expect_text(".rw-roll", "Sighting")


def test_a_link_lands_on_its_row(harbour):
    page = harbour("ports/")
    page.click("#sankt-åland td a", "Saffron")
    expect(page.address, "harbour/goods/#saffron")
    page.expect_in_view("#saffron.rw-current")


def test_a_calculator_takes_what_is_picked_by_key_and_by_pointer(harbour):
    page = harbour("formulas/lading/")
    page.fill("Add to Cargo", "timber", Keys.ENTER)
    page.expect_text(".rw-status", "The Skiff holds 2 tons, not 12.")
    page.fill("Add to Cargo", "crocus")
    page.click("[role=option] b", "Saffron")
    expect(lambda: "saffron" in page.address(), True)
    page.reload().expect_text(".rw-status", "The Skiff holds 2 tons, not 12 1/2.")


def test_a_character_is_kept_and_an_action_is_undone(shipped):
    page = shipped(VEX)
    page.fill("Character", "Vex Harrow", Keys.TAB)
    expect(lambda: page.reload().value("Character"), "Vex Harrow")
    page.go("slayer/").click(".rw-roster a", "Vex Harrow")
    page.find("rw-calculator.rw-ready")
    press(page, "Play")
    before = page.value("Health")
    press(page, "Take a hit")
    page.fill("Damage", "70")
    page.fill("Attack roll", "50")
    press(page, "Take a hit", within="dialog[open]")
    page.expect_texts("dialog[open]", [])
    after = page.value("Health")
    assert int(after) < 122
    press(page, "Undo")
    expect(lambda: page.value("Health"), before)
    assert page.reload().value("Health") == before


def test_search_leads_to_a_row(shipped):
    page = shipped("")
    page.click("input.md-search__input")
    page.find("input.md-search__input").send_keys("chaingun")
    expect(lambda: "chain gun" in "".join(page.texts(".rw-results a")[:1]).lower(), True)
    page.click(".rw-results a")
    page.expect_in_view(".rw-current[id*=chain-gun]")
    assert page.address().startswith("slayer/")


def test_a_worker_gives_the_odds_before_the_roll(harbour):
    page = harbour("formulas/voyage/")
    page.expect_text(".rw-odds", "Fair wind")
    page.expect_text(".rw-odds", "≈66.7%")
