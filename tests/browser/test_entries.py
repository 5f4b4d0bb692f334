"""A table of entries, on a laptop, on a phone and without scripts."""

from playwright.sync_api import expect
from tests.projects import build


def names(page):
    return page.locator("tbody tr[data-id] a.rw-name")


def test_the_chosen_entry_is_beside_the_list(visit, harbour, violations):
    page = visit(harbour + "monsters/", viewport={"width": 1366, "height": 768})
    pane = page.get_by_role("region", name="Chosen entry")
    expect(pane.get_by_role("heading")).to_have_text("Kraken")
    expect(pane.get_by_role("cell", name="Boiling")).to_be_visible()
    expect(pane.locator("img")).to_have_js_property("naturalWidth", 80)
    assert violations(page) == []
    names(page).last.click()
    expect(pane.get_by_role("heading")).to_have_text("Sea wolf")
    assert page.url.endswith("#sea-wolf")
    expect(pane.locator("button.rw-dice")).to_have_text(["3d6", "1d8"])
    assert pane.bounding_box()["x"] > names(page).last.bounding_box()["x"]


def test_on_a_phone_an_address_opens_the_entry_under_its_row(visit, harbour):
    page = visit(harbour + "monsters/#hafgufa", phone=True)
    opened = page.locator('tr[data-id="kraken"] + .rw-detail')
    expect(opened).to_contain_text("Crush. It deals 2d6")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    names(page).first.tap()
    expect(opened).to_have_count(0)


def test_a_measure_sorts_by_its_value(visit, harbour):
    page = visit(harbour + "monsters/?sort=bounty")
    expect(names(page)).to_have_text(["Nixie", "Sea wolf", "Kraken"])


def test_without_scripts_every_entry_is_there(visit, harbour):
    page = visit(harbour + "monsters/", phone=True, java_script_enabled=False)
    names(page).last.click()
    expect(page.locator(".rw-entry:target")).to_contain_text("Bite. It deals 1d8.")
    expect(page.locator(".rw-entry:visible")).to_have_count(3)


def test_a_chapter_holds_an_entry_and_a_figure(visit, harbour):
    page = visit(harbour + "sailing/")
    expect(page.locator(".rw-entry")).to_contain_text("The sea goes black.")
    expect(page.locator(".rw-entry img")).to_have_js_property("naturalWidth", 80)
    page.locator("p", has_text="A cog pays 4 in the north.").get_by_role("link").click()
    expect(page).to_have_url(harbour + "boats/?cell=tolls.no#cog")


def test_a_list_that_is_shown_a_page_at_a_time_fits_its_frame(visit, serve, project, tmp_path):
    columns = ", ".join(f"c{n}: text" for n in range(6))
    cells = ", ".join(f"c{n}: Something-long" for n in range(6))
    rows = "".join(f"- {{name: Beast {n}, {cells}}}\n" for n in range(300))
    root = project(
        {"t.yaml": f"layout: entries\ncolumns: {{name: text, {columns}}}\nrows:\n{rows}"}
    )
    page = visit(serve(build(root, tmp_path / "out", "site")) + "g/t/", phone=True)
    expect(names(page)).to_have_count(100)
    assert page.locator(".rw-own .rw-scroll").evaluate("e => e.scrollWidth <= e.clientWidth + 1")
