"""A site in two languages."""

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
FRENCH = {"Name": "Nom", "Stance": "Posture", "Wild": "Sauvage", "Feels": "Se sent", "Axe": "Hache"}


def test_a_character_and_the_search_follow_the_reader(visit, serve, violations, tmp_path):
    site = serve(build(translate(write_files(tmp_path, GAME), FRENCH), tmp_path / "build", "site"))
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
    page.get_by_role("searchbox").fill("hache")
    page.keyboard.press("Enter")
    page.wait_for_url("**/fr/g/tools/**axe")
