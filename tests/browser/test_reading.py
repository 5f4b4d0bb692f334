"""Tables on small screens, links into them, and the browser's Back."""

import pytest
from playwright.sync_api import expect
from tests.browser.forms import opened, press
from tests.projects import build


def headings(page):
    return [
        " ".join(text.split()) for text in page.locator("th[data-name]:visible").all_text_contents()
    ]


def scrolls(page):
    return page.locator(".rw-table .rw-scroll").first.evaluate(
        "e => e.scrollWidth > e.clientWidth + 1"
    )


@pytest.mark.parametrize("width", [360, 768, 1366])
def test_the_columns_that_matter_fit_and_the_rest_are_one_press_away(visit, shipped, width):
    page = visit(shipped + "slayer/weapons/", viewport={"width": width, "height": 740})
    shown = headings(page)
    assert {"Name", "Damage", "Range", "Ammo"} <= set(shown) and not scrolls(page)
    expect(page.locator(".rw-columns")).to_have_text(f"+{14 - len(shown)} columns")
    page.locator("#blaster-c1 .rw-name").hover()
    expect(page.locator(".rw-preview")).to_contain_text("Per ammo15.00")
    page.locator(".rw-columns").click()
    assert len(headings(page)) == 14


@pytest.mark.parametrize(
    ("table", "last"), [("slayer/critical_effects", "Leg"), ("variable_dice/xp_awards", "9")]
)
def test_a_grid_fits_a_phone(visit, shipped, table, last):
    page = visit(f"{shipped}{table}/", phone=True)
    assert headings(page)[-1] == last and not scrolls(page)


def test_without_priorities_what_was_typed_comes_before_what_is_computed(
    visit, serve, project, tmp_path
):
    computed = "".join(
        f"computed{n}: {{type: integer, formula: typed * {n}}}, " for n in range(1, 9)
    )
    sizes = {"A": "Huge", "B": "Tiny", "C": "Large"}
    rows = [{"name": name, "typed": ord(name), "size": size} for name, size in sizes.items()]
    size = "{type: choice, of: [Tiny, Large, Huge]}"
    table = f"columns: {{name: text, {computed}typed: integer, size: {size}}}\nrows: {rows}"
    site = serve(build(project({"t.yaml": table}), tmp_path / "out", "site"))
    page = visit(site + "g/t/?sort=-computed8", phone=True)
    assert {"Typed", "Size", "Computed8"} <= set(headings(page)) and not scrolls(page)
    page.locator("[data-name=size] button").click()
    expect(page.locator(".rw-name")).to_have_text(["B", "C", "A"])


@pytest.mark.parametrize(
    "address", ["slayer/equipment/#ltd", "variable_dice/success_chances/#mythical"]
)
def test_a_link_to_a_row_lands_with_the_headings_in_view(visit, shipped, address):
    page = visit(shipped + address, viewport={"width": 360, "height": 420})
    expect(page.locator(".rw-current th")).to_be_in_viewport(ratio=0.9)
    page.wait_for_function(
        """() => {
            const { x, y, height } = document.querySelector('th.rw-names').getBoundingClientRect();
            return document.elementFromPoint(x + 5, y + height / 2)?.closest('thead');
        }"""
    )


def test_an_embedded_table_keeps_its_headings(visit, shipped):
    page = visit(shipped + "slayer/arms-and-gear/", phone=True)
    page.locator("[data-id=ltd]").scroll_into_view_if_needed()
    expect(page.locator("[data-title=Equipment] th.rw-names")).to_be_in_viewport()


def test_a_ruling_leads_back_to_its_cell(visit, shipped):
    page = visit(shipped + "slayer/rulings/", viewport={"width": 360, "height": 740})
    page.get_by_role("link", name="Weapons: C1 blaster, Skill").click()
    expect(page.locator("#blaster-c1 .rw-pointed")).to_have_text("Blaster")
    expect(page.locator(".rw-pointed")).to_be_in_viewport()


def test_back_restores_the_view_that_the_address_names(visit, shipped):
    page = visit(shipped + "slayer/weapons/?find=chain&is.group=Heavy")
    page.locator("#lt-chain-gun .rw-name").click()
    page.locator(".rw-bar").get_by_text("Clear").click()
    expect(page.locator(".rw-name")).to_have_count(19)
    page.go_back()
    expect(page.locator(".rw-name")).to_have_count(2)
    expect(page.get_by_label("Filter rows")).to_have_value("chain")
    page.emulate_media(media="print")
    expect(page.get_by_text("2 of 19 rows: “chain” · Group is Heavy")).to_be_visible()


def test_a_roll_shows_at_once_and_leaves_no_old_highlight(visit, shipped):
    page, held = visit(shipped), []
    page.route("**/critical_effects/", lambda route: held.append(route))
    page.goto(shipped + "slayer/critical-hits/")
    page.evaluate("Math.random = () => 0")
    page.locator("[data-title*='(1b)'] .rw-primary").click()
    expect(page.locator(".rw-roll .rw-title")).to_have_text(["Head"])
    held[0].continue_()
    expect(page.locator(".rw-roll")).to_have_count(2)
    expect(page.locator(".rw-current")).to_have_count(2)
    page.evaluate("Math.random = () => 0.99")
    page.keyboard.press("Shift")
    page.locator("[data-title*='(1b)'] .rw-primary").click()
    expect(page.locator(".rw-current")).to_have_count(1)
    expect(page.locator(".rw-current")).to_have_attribute("data-id", "no-critical")


def test_a_long_table_is_readable_when_the_script_fails(chromium, serve, project, tmp_path):
    rows = "".join(f"\n  - {{name: R{n}}}" for n in range(300))
    site = serve(
        build(
            project({"t.yaml": f"columns: {{name: text}}\nrows:{rows}"}), tmp_path / "out", "site"
        )
    )
    with chromium.new_context() as context:
        context.route(
            "**/tables.js", lambda route: route.fulfill(body="(", content_type="text/javascript")
        )
        page = context.new_page()
        page.goto(site + "g/t/")
        expect(page.locator("#r299")).to_be_visible()


def test_a_calculator_shows_its_answer_first_and_folds_the_working(visit, shipped):
    page = opened(visit, shipped + "slayer/formulas/attack/", phone=True)
    answer = page.get_by_role("group", name="Answer")
    expect(answer.get_by_text("59%")).to_be_in_viewport()
    expect(page.locator(".rw-rule").first).to_be_hidden()
    page.evaluate("scrollTo(0, 900)")
    press(page, "Roll")
    expect(answer.get_by_text("Damage that gets through")).to_be_in_viewport()
