"""Sorting, filtering, comparing, previews and rolls."""

import re

from playwright.sync_api import expect
from tests.projects import build
from tests.site.awkward import TEXT, awkward_files


def names(page):
    return page.locator(".rw-table th[scope=row]")


def sort_by(page, column):
    page.locator(f"th[data-name='{column}'] button").click()


def load_dice(page, *shares):
    """The next random numbers, each from 0 up to 1."""
    page.evaluate("shares => { Math.random = () => shares.shift() ?? 0; }", list(shares))


def test_columns_sort_by_value_with_unknown_last_and_the_url_keeps_the_order(visit, harbour):
    page = visit(harbour + "goods/")
    glass = "St. Elmo's glass"
    sort_by(page, "weight")
    expect(names(page)).to_have_text([glass, "Saffron", "Salt", "Timber"])
    sort_by(page, "price")
    expect(names(page)).to_have_text(["Salt", glass, "Saffron", "Timber"])
    sort_by(page, "profit")
    expect(names(page)).to_have_text(["Salt", "Saffron", "Timber", glass])
    sort_by(page, "profit")
    page.reload()
    expect(names(page)).to_have_text(["Timber", "Saffron", "Salt", glass])
    sort_by(page, "profit")
    expect(page.locator(".rw-group")).to_have_text(["Bulk", "Fine"])
    assert page.url == harbour + "goods/"


def test_filters_combine_and_survive_a_reload(visit, harbour):
    page = visit(harbour + "goods/")
    page.get_by_label("Filter rows").fill("CROCUS aland")
    expect(names(page)).to_have_text(["Saffron"])
    page.locator(".rw-bar").get_by_text("Clear").click()
    page.get_by_role("button", name="Filters").click()
    page.get_by_label("Weight (tons) at least").fill("0.5")
    expect(names(page)).to_have_text(["Salt", "Timber", "Saffron"])
    page.get_by_role("checkbox", name="Bulk").check()
    expect(names(page)).to_have_text(["Salt", "Timber"])
    page.get_by_role("group", name="Origin").get_by_label("NO").check()
    page.reload()
    expect(names(page)).to_have_text(["Salt"])
    expect(page.locator(".rw-bar").get_by_role("status")).to_have_text(
        "1 of 4 rows: Class is Bulk · Weight (tons) at least 0.5 · Origin is NO"
    )


def test_picked_rows_stand_side_by_side(visit, harbour):
    page = visit(harbour + "goods/")
    page.get_by_role("button", name="Compare").click()
    page.get_by_label("Compare Timber").check()
    page.get_by_label("Compare Salt").check()
    page.reload()
    panel = page.locator(".rw-dock")
    expect(panel.locator("thead th")).to_have_text(["Timber", "Salt"])
    expect(panel.locator(".rw-differs", has_text="Price").locator("td")).to_have_text(
        ["7,500", "0"]
    )
    expect(panel.locator(".rw-differs", has_text="Class")).to_have_count(0)


def test_a_link_previews_its_row_and_following_it_highlights_the_row(visit, harbour):
    page = visit(harbour + "ports/")
    link, preview = page.locator("#sankt-åland td a").first, page.locator(".rw-preview")
    link.hover()
    expect(preview).to_contain_text(re.compile("Saffron.*900.*Spoils in a Storm"))
    assert preview.get_by_text("Cog").get_attribute("href") == harbour + "boats/#cog"
    link.click()
    expect(page.locator(".rw-current")).to_have_id("saffron")


def test_the_keyboard_reaches_previews_and_sorting(visit, harbour):
    page = visit(harbour + "goods/")
    page.locator("#salt .rw-name").focus()
    page.keyboard.press("Tab")
    expect(page.locator(".rw-preview")).to_contain_text("Salt is free.")
    page.keyboard.press("Escape")
    expect(page.locator(".rw-preview")).to_have_count(0)
    page.locator(".rw-own .rw-scroll").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(names(page).first).to_have_text("Saffron")


def test_a_tap_previews_before_it_follows(visit, harbour):
    page = visit(harbour + "sailing/", phone=True)
    page.locator("p a", has_text="Storm").tap()
    expect(page.locator(".rw-preview")).to_contain_text("3 or less")
    assert page.url == harbour + "sailing/"
    page.get_by_role("link", name="Open").tap()
    expect(page).to_have_url(harbour + "weather/#storm")


def test_an_old_anchor_lands_on_its_row_whatever_the_filter(visit, harbour):
    page = visit(harbour + "goods/?find=timber#old-spice")
    expect(page.locator("#saffron.rw-current")).to_be_in_viewport()


def test_dice_roll_in_cells_and_in_running_text(visit, harbour, shipped):
    page = visit(harbour + "goods/")
    load_dice(page, 0.99, 0.5)
    page.get_by_role("button", name="2d6").click()
    expect(page.locator(".rw-total")).to_have_text("100")
    page = visit(shipped + "slayer/critical-hits/")
    load_dice(page, 0.99)
    page.locator("p .rw-dice", has_text="d12").click()
    expect(page.locator(".rw-total")).to_have_text("12")


def test_a_roll_is_followed_into_a_grid_and_into_another_table(visit, harbour):
    page = visit(harbour + "sailing/")
    latest = page.locator(".rw-rolls").first
    load_dice(page, 0.2, 0.2, 0.035)
    page.locator(".rw-primary").click()
    expect(latest.locator(".rw-roll")).to_have_text(
        [re.compile("^4.*Reef"), re.compile("^4.*Harm .Hull.Sunk$")]
    )
    load_dice(page, 0.99, 0.99, 0.99, 0)
    page.locator(".rw-primary").click()
    expect(latest.locator(".rw-roll")).to_have_text(
        [re.compile("^12.*Sighting"), re.compile("^61.*Land$")]
    )


def test_a_long_table_is_paged_but_loses_no_row(visit, serve, project, tmp_path):
    rows = "".join(f"\n  - {{name: R{n}, roll: {n}}}" for n in range(1, 401))
    table = f"columns: {{name: text, roll: {{type: range, dice: d400}}}}\nrows:{rows}"
    root = project({"t.yaml": table, "docs/g/c.md": "![[t]]"})
    site = serve(build(root, tmp_path / "out", "site"))
    page = visit(site + "g/t/#r333")
    expect(page.locator("#r333.rw-current")).to_be_in_viewport()
    expect(names(page)).to_have_count(100)
    page.get_by_role("button", name="Previous").click()
    expect(names(page).first).to_have_text("R201")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(names(page)).to_have_count(400)
    page.goto(site + "g/c/")
    load_dice(page, 0.999)
    page.locator(".rw-primary").click()
    expect(page.locator(".rw-roll .rw-title")).to_have_text("R400")


def test_text_stays_text_in_previews_filters_and_search(visit, serve, project, tmp_path):
    page = visit(serve(build(project(awkward_files()), tmp_path / "out", "site")) + "g/things/")
    page.locator("#two td .rw-ref").first.hover()
    expect(page.locator(".rw-preview .rw-title a")).to_have_text(TEXT)
    page.get_by_role("button", name="Filters").click()
    expect(page.locator(".rw-filters label").first).to_have_text(TEXT)
    page.locator(".md-search__input").press_sequentially("zebra")
    expect(page.locator(".rw-results i").first).to_contain_text(TEXT)
    expect(page.locator("img")).to_have_count(0)


def test_a_filter_hides_the_columns_that_apply_to_none_of_its_rows(visit, harbour):
    page = visit(harbour + "goods/?find=timber")
    expect(page.locator("th[data-name=origin]")).to_be_hidden()
    expect(page.locator("#timber > :visible")).to_have_count(
        page.locator("thead th:visible").count()
    )
    page.locator(".rw-bar").get_by_text("Clear").click()
    expect(page.locator("th[data-name=origin]")).to_be_visible()
