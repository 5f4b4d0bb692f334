"""A site in two languages."""

import pytest
from playwright.sync_api import expect
from tests.browser.forms import opened, ready
from tests.projects import build, write_files
from tests.translation.pseudo_po import translate

GAME = {
    "formulas.yaml": """
        hero:
          inputs: {stance: {type: choice, of: [Calm, Wild], default: Calm}}
          steps: {bonus: 3 if stance == "Wild" else 1, mood: '"Feels " + stance', same: stance}
    """,
    "sheet.yaml": """
        hero: {formula: hero, sections: [{fields: [{write: Name}, stance, bonus, mood, same]}]}
    """,
    "tools.yaml": "{columns: {name: text}, rows: [Axe]}",
}
FRENCH = {"Name": "Nom", "Stance": "Posture", "Wild": "Sauvage", "Feels": "Se sent", "Axe": "Épée"}
STORED = """async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((one) => one.keys()))).flat().map(({ url }) => url);
}"""


@pytest.fixture(scope="module")
def site(serve, tmp_path_factory):
    root = translate(write_files(tmp_path_factory.mktemp("translated"), GAME), FRENCH)
    return serve(build(root, root / "build", "site"))


def test_a_character_and_the_search_follow_the_reader(visit, site, violations):
    page = opened(visit, f"{site}g/sheet/hero/", phone=True)
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_label("Stance").select_option("Wild")
    expect(page.locator("article")).to_contain_text("Feels Wild")
    page.get_by_title("Language").click()
    assert violations(page) == []
    page.get_by_role("link", name="Français").click()
    page.wait_for_url("**/fr/**")
    expect(ready(page).get_by_label("Nom", exact=True)).to_have_value("Ada")
    expect(page.get_by_label("Posture")).to_have_value("Wild")
    expect(page.locator("article")).to_contain_text("Se sent Sauvage")
    expect(page.locator("article")).not_to_contain_text("Wild")
    page.set_viewport_size({"width": 1200, "height": 800})
    page.goto(f"{site}fr/g/sheet/")
    expect(page.locator("article")).to_contain_text("Ada")
    page.get_by_role("searchbox").fill("epee")
    page.keyboard.press("Enter")
    page.wait_for_url("**/fr/g/tools/**axe")


def test_a_link_made_in_one_language_opens_in_another(visit, site):
    page = opened(visit, f"{site}fr/g/sheet/hero/?-name=Ada&stance=Wild")
    expect(page.get_by_label("Nom", exact=True)).to_have_value("Ada")
    expect(page.locator("article")).to_contain_text("Se sent Sauvage")


@pytest.mark.parametrize("folder", ["", "fr/"])
def test_a_device_stores_the_readers_language_alone(visit, site, folder):
    page = opened(visit, f"{site}{folder}g/sheet/hero/", service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    stored = page.evaluate(STORED)
    assert f"{site}{folder}g/tools/" in stored
    assert {url.startswith(f"{site}fr/") for url in stored} == {bool(folder)}
