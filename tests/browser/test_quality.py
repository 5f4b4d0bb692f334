"""Accessibility, phones, paper, and the site without JavaScript."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from tests.projects import REPOSITORY
from tests.typed_cells import cells

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_any_kind_of_page(visit, harbour, violations, scheme):
    page = visit(harbour + "weather/?compare=storm&compare=reef", color_scheme=scheme)
    theme = {"light": "default", "dark": "slate"}[scheme]
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", theme)
    page.get_by_role("button", name="Filters").click()
    page.locator(".rw-primary").click()
    expect(page.locator(".rw-tray")).to_be_visible()
    page.locator("#storm .rw-ref").focus()
    expect(page.locator(".rw-preview")).to_be_visible()
    assert violations(page) == []
    for address in ("../", "", "goods/#salt", "boats/", "sailing/", "rulings/"):
        page.goto(harbour + address)
        assert violations(page) == [], address


def test_no_kind_of_page_scrolls_sideways_on_a_phone(visit, shipped):
    page = visit(shipped, phone=True)
    for address in (
        "",
        "slayer/",
        "slayer/arms-and-gear/",
        "slayer/rulings/",
        "variable_dice/xp_awards/",
        "slayer/weapons/?compare=blaster-c1&compare=lt-chain-gun",
    ):
        page.goto(shipped + address)
        assert page.evaluate(OVERFLOW) == 0, address
    page.get_by_role("button", name="Filters").tap()
    assert page.evaluate(OVERFLOW) == 0
    page.locator(".rw-columns").tap()
    assert (
        page.locator(".rw-own .rw-scroll").evaluate("e => (e.scrollLeft = 9999, e.scrollLeft)")
        > 300
    )
    name = page.locator("#blaster-c1 th").bounding_box()
    assert 0 <= name["x"] < name["x"] + name["width"] < 200


def test_tables_and_links_work_without_javascript(visit, harbour):
    page = visit(harbour + "ports/", java_script_enabled=False)
    page.locator("#no").get_by_role("link", name="Timber").click()
    expect(page.locator(":target")).to_contain_text("7,500")
    colours = [
        page.locator(row).evaluate("e => getComputedStyle(e).background")
        for row in ("#timber", "#saffron")
    ]
    assert colours[0] != colours[1]


def test_a_wide_table_prints_whole_and_without_controls(visit, shipped):
    page = visit(shipped + "slayer/weapons/", color_scheme="dark")
    page.locator(".rw-own .rw-dice").first.click()
    sheets = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    printed = "".join("".join(sheet.extract_text() for sheet in sheets).split())
    wanted = [
        c.value for c in cells(REPOSITORY) if (c.table, c.column) == ("slayer/weapons", "name")
    ]
    assert wanted and not [name for name in wanted if name.replace(" ", "") not in printed]
    assert "Fittedto" in printed
    assert "10+1d10" in sheets[0].extract_text().split()
    assert not [word for word in ("Filters", "Search", "Keyfigures") if word in printed]
    expect(page.locator(".rw-tray")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator(".rw-tray")).to_be_hidden()
    expect(page.locator("#blaster-c1 .rw-name")).to_have_css("color", "rgb(0, 0, 0)")


@pytest.mark.parametrize(
    ("address", "frame"),
    [
        ("locations_1a/", ".rw-own .rw-scroll"),
        ("figures/", ".rw-own .rw-scroll"),
        ("weapons/?compare=assault-chain-gun&compare=lt-chain-gun", ".rw-dock .rw-scroll"),
        (
            "sheet/character/?carried=1&carried.0.item=hoc",
            ".rw-part .rw-scroll[aria-label=Weapons]",
        ),
    ],
)
def test_what_can_fit_a_phone_is_not_clipped(visit, shipped, address, frame):
    frame = visit(f"{shipped}slayer/{address}", phone=True).locator(frame)
    expect(frame).to_have_js_property("scrollWidth", frame.evaluate("e => e.clientWidth"))


def test_sorting_a_wide_table_keeps_the_readers_place(visit, shipped):
    page = visit(shipped + "slayer/weapons/", phone=True)
    page.locator(".rw-columns").tap()
    frame = page.locator(".rw-own .rw-scroll")
    far = frame.evaluate("e => (e.scrollLeft = 9999, e.scrollLeft)")
    page.get_by_role("button", name="Fitted to").dispatch_event("click")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert frame.evaluate("e => e.scrollLeft") >= far > 300
