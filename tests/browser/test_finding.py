"""The search, the filter of a table and the pickers find the same things in the same way."""

import pytest
from playwright.sync_api import expect
from tests.browser.forms import add, field, opened
from tests.projects import build, write_files

NAMES = ["Light chain gun", "Crossbowman", "Shock rod"]
GAME = {
    "things.yaml": "columns: {name: text, lore: {type: text, optional: true}}\nrows:\n"
    + "".join(f"  - name: {name}\n" for name in NAMES)
    + "  - {id: tis, name: Mask, aliases: [Preda-vision], lore: Shows warm bodies}",
    "formulas.yaml": "take: {inputs: {thing: {type: ref, to: things}}, result: thing.name}",
    "mkdocs.yml": "site_name: G\ntheme: material\nplugins: [search, rulewright]",
}


@pytest.fixture(scope="module")
def site(serve, tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("finding"), GAME)
    return serve(build(root, root / "build", "site"))


def search(page, typed):
    page.get_by_role("searchbox", name="Search").fill(typed)
    return page.locator(".rw-results a")


def test_each_place_finds_a_row_by_its_name_alias_id_and_text(visit, site):
    table, form = visit(site + "g/things/"), opened(visit, site + "g/formulas/take/")
    # tests/web/search has every way to type a name. These show what each place is given.
    for typed, name in {
        "ligth chian": "Light chain gun",
        "predavision": "Mask",
        "tis": "Mask",
        "warm": "Mask",
    }.items():
        expect(search(table, typed).first.locator("b")).to_have_text(name)
        table.get_by_label("Filter rows").fill(typed)
        expect(table.locator(".rw-name").first).to_have_text(name)
        field(form, "Thing").fill(typed)
        expect(form.locator("[role=option] b").first).to_have_text(name)
    expect(search(table, "zzzz")).to_have_count(0)


def test_results_name_their_place_and_put_the_present_game_first(visit, shipped, violations):
    for game, other in (("Variable Dice", "Slayer"), ("Slayer", "Variable Dice")):
        page = visit(shipped + game.lower().replace(" ", "_") + "/")
        found = search(page, "armor")
        expect(found.first.locator("i")).to_have_text(game)
        assert other in found.locator("i").all_text_contents()
    expect(search(page, "goliath").first.locator("i")).to_have_text("Slayer · Armor")
    expect(found.first).to_contain_text("Armor 100")
    hrefs = search(page, "sheet").evaluate_all("all => all.map(a => a.href.includes('/manual/'))")
    assert hrefs == sorted(hrefs) and len(set(hrefs)) == 2
    assert violations(page) == []


def test_an_exact_name_comes_first_in_a_picker(visit, shipped):
    page = opened(visit, shipped + "race_building/sheet/race/")
    item = add(page, "Advantages", "Special immunity, damaging")
    expect(item.get_by_role("combobox")).to_have_value("Special immunity, damaging")


def test_a_picker_shows_and_searches_what_a_player_chooses_by(visit, shipped):
    page = opened(visit, shipped + "variable_dice/formulas/penetration_chance/")
    field(page, "Penetration").fill("shotgun")
    expect(page.get_by_role("option")).to_have_text(["d6Blunt swords, shotguns and large bullets"])


def test_a_number_finds_the_row_that_holds_it(visit, shipped):
    table, typed, row = "levels", "12,000", "5"
    page = visit(f"{shipped}slayer/{table}/")
    expect(search(page, typed).first).to_have_attribute("href", f"{shipped}slayer/{table}/#{row}")
    page.get_by_label("Filter rows").fill(typed)
    expect(page.locator(".rw-own tbody tr")).to_have_count(1)
    expect(page.locator(".rw-own tbody tr")).to_have_id(row)
    found = search(visit(shipped), f"{table} {typed}")
    expect(found.first).to_have_attribute("href", f"{shipped}slayer/{table}/#{row}")


def test_a_result_on_the_present_page_comes_into_view_on_a_phone(visit, shipped):
    page = visit(shipped + "slayer/equipment/#sampler", phone=True)
    for _ in range(2):
        page.wait_for_load_state()
        page.evaluate("scrollTo(0, 0)")
        page.get_by_role("button", name="Open the search").tap()
        search(page, "sampler").first.tap()
        expect(page.locator("#sampler.rw-current")).to_be_in_viewport()
        expect(page.locator(".rw-results")).to_be_hidden()


def test_the_keyboard_opens_and_walks_the_search(visit, shipped):
    page = visit(shipped)
    page.keyboard.press("/")
    page.keyboard.type("preda")
    expect(page.locator(".rw-results a").first).to_contain_text("T.I.S.")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#tis.rw-current")).to_be_in_viewport()
