"""What a first view loads of our scripts and styles, and what waits until it is asked for."""

import gzip
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect
from tests.browser.forms import ready
from tests.browser.play import VEX, playing
from tests.projects import build, write_files

LONG = "".join(f"\n  - {{name: R{n}, text: Lose 1d4 teeth.}}" for n in range(300))
GAME = {
    "plain.yaml": "{columns: {name: text}, rows: [Axe, Bow]}",
    "rolled.yaml": "about: Take 2d6 damage.\nroll: rows\ncolumns: {name: text, damage: dice}\n"
    "rows: [{name: Axe, damage: d8}, {name: Bow, damage: d6}]",
    "cells.yaml": "roll: rows\ncolumns: {name: text, damage: dice}\n"
    "rows: [{name: Axe, damage: d8}, {name: Bow, damage: d6}]",
    "long.yaml": f"roll: rows\ncolumns: {{name: text, text: text}}\nrows:{LONG}",
    "beasts.yaml": "entry: {stats: [speed]}\ncolumns: {name: text, speed: integer}\n"
    "rows: [{name: Ogre, speed: 2}]",
    "docs/g/wilds.md": "# Beasts\n\nBeware the [[beasts/ogre]].",
    "formulas.yaml": "armed: {inputs: {arm: {type: ref, to: plain}}, result: arm.name}",
    "docs/g/c.md": "# C\n\nNo throws here, but an [[plain/axe]].",
}


@pytest.fixture(scope="module")
def game(serve, tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("loading"), GAME)
    return serve(build(root, root / "build", "site")) + "g/"


def loaded(visit, address):
    icon = address[: address.index("/site/")] + "/site/assets/rulewright/icon.svg"
    return asked_for(visit(icon), address)


def asked_for(page, address):
    """The gzipped size of each of our files that the page or a worker of its asks for."""
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    # On a busy machine Playwright's "networkidle" can come before the scripts have run.
    count = 0
    while count < (count := len(asked)):
        page.wait_for_load_state("networkidle")
        page.evaluate("new Promise(done => setTimeout(() => requestIdleCallback(done), 300))")
    sizes = {}
    for url in {url for url in asked if "/assets/rulewright" in url and "/icon." not in url}:
        with urlopen(url) as response:
            sizes[url.rpartition("/")[2]] = len(gzip.compress(response.read()))
    return sizes


@pytest.mark.parametrize(
    ("site", "path", "script", "kilobytes", "requests"),
    [
        ("game", "cells/", "tables.js", 25, 5),
        ("shipped", "slayer/critical_effects/", "tables.js", 25, 5),
        ("game", "rolled/", "mentions.js", 25, 7),
        ("game", "long/", "mentions.js", 25, 7),
    ],
)
def test_a_first_view_keeps_to_its_budget(visit, request, site, path, script, kilobytes, requests):
    sizes = loaded(visit, request.getfixturevalue(site) + path)
    assert script in sizes
    assert sum(sizes.values()) <= kilobytes * 1000 and len(sizes) <= requests, sizes


def blank(visit, shipped):
    return loaded(visit, shipped + "slayer/sheet/character/")


def saved(visit, shipped):
    """A character that was left in the playing view, opened again from its bookmark."""
    left = playing(visit(shipped), shipped + VEX)
    page, bookmark = left.context.new_page(), left.url
    left.close()
    sizes = asked_for(page, bookmark)
    expect(page.locator("rw-calculator[data-view=play] [role=spinbutton]").first).to_be_visible()
    return sizes


@pytest.mark.parametrize("sheet", [blank, saved])
def test_a_sheets_first_view_keeps_to_its_budget(visit, shipped, sheet):
    sizes = sheet(visit, shipped)
    assert "calculator.js" in sizes
    assert sum(sizes.values()) <= 50_000 and len(sizes) <= 7, sizes


@pytest.mark.parametrize("path", ["rolled/", "long/"])
def test_dice_in_running_text_add_only_their_grammar(visit, game, path):
    sizes, without = loaded(visit, game + path), loaded(visit, game + "cells/")
    added = {name: size for name, size in sizes.items() if name not in without}
    assert "mentions.js" in added and len(added) == 2 and sum(added.values()) < 8_000, added


def test_a_page_loads_only_the_files_that_it_uses(visit, game):
    chapter, table = loaded(visit, game + "c/").keys(), loaded(visit, game + "plain/").keys()
    assert {name.partition("?")[0] for name in chapter} == {"site.js", "site.css", "guard.js"}
    assert table - chapter == {"tables.js", "tables.css"}


def test_what_is_done_before_its_script_has_come_is_not_lost(visit, game):
    page, held = visit(game + "rolled/"), []
    page.wait_for_selector(".rw-dice:text('2d6')")
    page.route("**/*.js", lambda route: held.append(route))
    page.get_by_role("button", name="Roll d2").click()
    page.get_by_role("button", name="d8").click()
    page.get_by_role("button", name="Compare", exact=True).click()
    page.get_by_label("Filter rows").press_sequentially("bow")
    page.get_by_role("searchbox", name="Search").press_sequentially("axe")
    assert held and page.locator(".rw-name").count() == 2
    page.route("**/*.js", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(page.locator(".rw-total")).to_have_count(2)
    expect(page.locator(".rw-name")).to_have_text(["Bow"])
    expect(page.get_by_label("Compare Bow")).to_be_attached()
    expect(page.locator(".rw-results b").first).to_have_text("Axe")


def test_styles_that_come_with_a_script_yield_to_an_authors_own(visit, game):
    page = visit(game + "cells/")
    page.add_style_tag(content=".rw-total { font-size: 33px }")
    page.get_by_role("button", name="d8").click()
    expect(page.locator(".rw-roll")).to_have_css("display", "grid")
    expect(page.locator(".rw-total")).to_have_css("font-size", "33px")


def test_presses_on_a_heading_are_kept_until_the_sorting_has_come(visit, game):
    page, held = visit(game + "cells/"), []
    page.route("**/*.js", lambda route: held.append(route))
    heading = page.get_by_role("button", name="Name", exact=True)
    heading.click()
    heading.click()
    expect(page.locator(".rw-name")).to_have_text(["Axe", "Bow"])
    page.route("**/*.js", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(page.locator(".rw-name")).to_have_text(["Bow", "Axe"])


def test_what_is_loaded_on_demand_is_there_offline(visit, game):
    page = visit(game + "rolled/", service_workers="allow")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.get_by_role("button", name="Roll d2").click()
    expect(page.locator(".rw-total")).to_have_count(1)
    page.get_by_label("Filter rows").fill("bow")
    expect(page.locator(".rw-name")).to_have_text(["Bow"])
    page.goto(game + "formulas/armed/")
    ready(page).get_by_role("combobox", name="Arm").press_sequentially("bo\n")
    expect(page.locator(".rw-answer .rw-value")).to_have_text("Bow")


def test_an_entrys_preview_brings_its_styles_to_a_page_without_them(visit, game):
    page = visit(game + "wilds/")
    assert not page.locator("link[href$='entries.css']").count()
    page.get_by_role("link", name="Ogre").hover()
    expect(page.locator(".rw-preview .rw-stats dl")).to_have_css("display", "flex")
