"""Pickers and menus show the rest with its reasons, and a list marks its lines at fault."""

import pytest
from playwright.sync_api import expect
from tests.choices.muster import GAME
from tests.projects import build, write_files


@pytest.fixture(scope="module")
def site(serve, tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("choices"), GAME)
    return serve(build(root, root / "out", "site")) + "g/"


def test_a_picker_shows_the_rest_and_one_that_is_taken_anyway_is_marked(visit, site, violations):
    page = visit(site + "formulas/hero/?calling=fighter", phone=True)
    page.wait_for_selector(".rw-ready")
    page.get_by_label("Add to Taken").click()
    options = page.get_by_role("listbox").get_by_role("option")
    expect(options).to_contain_text(["Brawn", "Show 3 that are not offered"])
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(options).to_contain_text(["Brawn", "Hardy", "Needs Level ≥ 4.", "Not available for"])
    assert violations(page) == []
    options.filter(has_text="Cleave").click()
    expect(page.locator(".rw-item [data-warns]")).to_have_attribute(
        "data-fault", "Needs Level ≥ 4."
    )
    page.locator("[data-key=level] input").fill("4")
    expect(page.locator("[data-fault]")).to_have_count(0)
    menu = page.locator("[data-key=stance] select")
    menu.focus()
    expect(menu.locator("optgroup option")).to_have_text(["Wild: Not available for Fighter."])
    menu.select_option("Wild")
    expect(page.locator("[data-key=stance][data-warns]")).to_be_visible()
    expect(menu).to_have_value("Wild")


def test_an_army_keeps_its_total_and_marks_each_line(visit, site):
    lines = "lines=2&lines.0.unit=spears&lines.0.options=2&lines.0.options.0=banner"
    lines += "&lines.0.options.1=horses&lines.1.unit=knights&lines.1.models=21"
    page = visit(f"{site}sheet/army/?{lines}", phone=True)
    expect(page.locator(".rw-sums .rw-value")).to_have_text("239")
    expect(page.locator(".rw-item [data-fault]")).to_have_count(3)
    page.locator("[data-key=models] input").first.fill("10")
    expect(page.locator(".rw-item [data-fault]")).to_have_count(2)


def test_an_example_fills_a_list_of_results_and_a_picker_adds_to_it(visit, site):
    page = visit(site + "formulas/host/")
    page.get_by_text("Try it").click()
    expect(page.locator(".rw-answer .rw-value")).to_have_text("85")
    page.get_by_label("Add to Entries").fill("spe")
    page.keyboard.press("Enter")
    expect(page.locator(".rw-answer .rw-value")).to_have_text("105")
