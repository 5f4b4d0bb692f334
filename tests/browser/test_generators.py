"""Generators on the site."""

from playwright.sync_api import expect
from tests.projects import build

SAID = "7 riggers from the Merry Widow"


def test_a_link_shows_its_text_and_a_part_is_rolled_alone(visit, harbour, violations):
    page = visit(harbour + "hails/?rolled=3.5.2.2.3.2", phone=True)
    said = page.locator(".rw-said")
    expect(said).to_have_text(SAID)
    again = page.get_by_role("button", name="Roll Hands again")
    expect(again).to_be_hidden()
    page.get_by_text("5 rolls").tap()
    assert violations(page) == []
    page.evaluate("Math.random = () => 0")
    again.tap()
    expect(said).to_have_text("7 pilots from the Merry Widow")
    page.get_by_role("button", name="Roll Noun again").tap()
    expect(said).to_have_text("7 pilots from the Merry Gull")


def test_one_press_gives_a_text_to_copy_or_link_to(visit, harbour):
    page = visit(harbour + "hails/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Generate").click()
    text, copied = page.locator(".rw-said").inner_text(), []
    for name in ("Copy", "Copy link"):
        page.get_by_role("button", name=name, exact=True).click()
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    assert copied[0] == text != ""
    expect(visit(copied[1]).locator(".rw-said")).to_have_text(text)


def test_a_chapter_generates_and_a_roll_leads_on_to_a_generator(visit, serve, project, tmp_path):
    root = project(
        {
            "names.yaml": "roll: columns\ncolumns: {a: text, b: text}\nrows: [{a: Old, b: Tom}]",
            "road.yaml": "roll: rows\ncolumns: {name: text, next: table}\n"
            "rows: [{name: Inn, next: names}]",
            "docs/g/travel.md": "# Travel\n\n![[road]]\n\n![[names]]",
        }
    )
    page = visit(serve(build(root, tmp_path / "out", "site")) + "g/travel/")
    page.get_by_role("button", name="Generate").click()
    expect(page.locator("article .rw-said")).to_have_text("Old Tom")
    page.get_by_role("button", name="Roll d1").click()
    expect(page.locator(".rw-tray .rw-said")).to_have_text("Old Tom")


def test_each_column_of_dice_has_its_button_and_odds(visit, harbour):
    page = visit(harbour + "catches/")
    expect(page.locator("#cod .rw-chance")).to_have_text(["1/4 25%", "5/12 ≈41.7%"])
    page.evaluate("Math.random = () => 0")
    for name, found in (("Roll d4: Bay", "Crab"), ("Roll 2d6: Deep", "Herring")):
        page.get_by_role("button", name=name).click()
        expect(page.locator(".rw-rolls .rw-title").first).to_have_text(found)


def test_a_text_outlasts_a_reload_and_a_damaged_link_says_so(visit, harbour):
    page = visit(harbour + "hails/")
    page.get_by_role("button", name="Generate").click()
    text = page.locator(".rw-said").inner_text()
    page.reload()
    expect(page.locator(".rw-said")).to_have_text(text)
    notice = page.locator(".rw-generated [role=alert]")
    expect(notice).to_be_empty()
    page.goto(page.url.rpartition(".")[0])
    expect(notice).to_contain_text("The link is damaged")
