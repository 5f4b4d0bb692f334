"""A playbook on a phone and a laptop: dots, clocks, ticks, trackers on lines and a portrait."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect
from tests.browser.forms import field, fits, opened, outcome, press, reloaded, status
from tests.browser.play import go, open_file, saved, tracker
from tests.projects import build, imported, write_files
from tests.web.sheets.playbook import PLAYBOOK

WREN = (
    "?-name=Wren&ratings.creep=2&ratings.filch=3&ratings.watch=1&stress=4&healing=1&savings=17"
    "&chosen=1&chosen.0=roof-runner&carried=1&carried.0=rope&plots=2&plots.0.name=The+vault"
    "&plots.0.size=8&plots.0.filled=3&plots.1.name=A+new+face&plots.1.size=6"
)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("playbook"), PLAYBOOK)
    build(root, root / "out", "site,python")
    return root / "out"


@pytest.fixture(scope="module")
def sheet(serve, out):
    return serve(out) + "g/sheet/thief/"


@pytest.fixture
def playing(visit, sheet):
    page = opened(visit, sheet + WREN, phone=True)
    press(page, "Play")
    field(reloaded(page), "Rope").wait_for()
    return page


def test_twelve_ratings_fit_one_phone_screen_and_the_playing_view_three(playing):
    section = playing.locator(".rw-part", has=playing.get_by_role("heading", name="Actions"))
    assert section.get_by_role("button", name="Roll: ").count() == 24
    assert section.get_by_role("button", name="Odds: ").count() == 12
    header = playing.locator(".md-header").bounding_box()["height"]
    assert section.bounding_box()["height"] <= 740 - header
    assert playing.evaluate("document.documentElement.scrollHeight") <= 3 * 740
    assert fits(playing)
    press(playing, "Odds: Roll: Creep")
    expect(playing.locator("dialog .rw-whether")).to_contain_text("75%")


def test_marks_are_set_by_touch_and_by_keyboard(playing):
    field(playing, "Brawl (Actions) 3").tap()
    assert outcome(playing) == "Wren: Brawl (Actions) 0 → 3."
    tracker(playing, "Brawl (Actions)").press("ArrowDown")
    expect(field(playing, "Brawl (Actions) 3")).not_to_be_checked()
    vault = playing.locator(".rw-as-clock", has_text="The vault")
    playing.keyboard.press("Shift")
    vault.locator("[data-box='6']").tap()
    expect(vault.locator(".rw-filled")).to_have_count(6)
    for label, now in (("The vault (Filled)", "8"), ("Savings", "20")):
        tracker(playing, label).fill("+3")
        tracker(playing, label).press("Enter")
        expect(tracker(playing, label)).to_have_value(now)
    assert playing.locator(".rw-long .rw-marks > span").count() == 8
    inputs = saved(reloaded(playing))["inputs"]
    assert (inputs["ratings"]["brawl"], inputs["plots"][0]["filled"]) == (2, 8)


def test_a_tick_that_is_no_longer_offered_stays_and_is_marked(visit, sheet):
    page = opened(visit, sheet + WREN)
    field(page, "Cold read").press("Space")
    expect(field(page, "Cold read")).to_have_accessible_description(
        "Ask what someone fears to lose."
    )
    assert field(page, "Old bones").count() == 0
    field(page, "Calling").fill("Bruiser")
    field(page, "Calling").press("Enter")
    assert page.locator(".rw-at-fault label").all_text_contents() == ["Roof runner", "Cold read"]
    assert field(page, "Second door").count() == 0
    press(page, "2 not available")
    expect(field(page, "Second door")).to_be_disabled()
    field(page, "Old bones").check()
    field(page, "Roof runner").click()
    assert saved(page)["inputs"]["chosen"] == ["cold-read", "old-bones"]


def test_a_sentence_is_not_set_as_a_big_figure(playing):
    def size(title):
        value = playing.locator(".rw-step", has_text=title).locator(".rw-value")
        return value.evaluate("one => parseFloat(getComputedStyle(one).fontSize)")

    assert size("Experience") <= 16 < size("Load")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(visit, sheet, violations, scheme):
    page = opened(visit, sheet + WREN + "&calling=bruiser", phone=True, color_scheme=scheme)
    page.get_by_role("button", name="Choose a picture").wait_for()
    assert violations(page) == []
    press(page, "Play")
    assert violations(page) == []


def test_the_printed_sheet_has_its_marks_and_no_buttons(playing):
    playing.emulate_media(media="print")
    for label in ("Creep (Actions) 2", "Stress 4", "Axe (Bulk 2)"):
        expect(field(playing, label)).to_be_visible()
    # A printer leaves backgrounds out, so a filled dot is all border.
    border = "one => parseFloat(getComputedStyle(one, '::before').borderTopWidth)"
    filled, empty = (field(playing, f"Creep (Actions) {n}").evaluate(border) for n in (2, 3))
    assert filled > 3 * empty
    assert playing.locator(".rw-as-clock svg:visible").count() == 3
    assert playing.locator("rw-calculator button:visible").count() == 0


def photo(colour):
    """It is wide as it is stored, and its camera says that it is to be turned upright."""
    file, exif = io.BytesIO(), Image.Exif()
    exif.update({0x010F: "Snoopcam", 0x0112: 6})
    Image.new("RGB", (1600, 1200), colour).save(file, "JPEG", exif=exif)
    return file.getvalue()


def choose(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a picture: Portrait")
    chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": content})


def portrait(page):
    return page.get_by_role("img", name="Portrait")


def test_a_portrait_goes_into_files_and_duplicates_but_not_links_or_the_log(visit, sheet, out):
    page = opened(visit, sheet + WREN)
    choose(page, photo("red"))
    url = portrait(page).get_attribute("src")
    content = base64.b64decode(url.partition(",")[2])
    assert Image.open(io.BytesIO(content)).size == (300, 400)
    assert b"Snoopcam" not in content
    press(page, "Remove Portrait")
    press(page, "Undo")
    assert "picture" not in page.url
    assert "base64" not in page.evaluate("Object.values(localStorage).join()")
    file = saved(page)
    assert file["inputs"]["portrait"] == url
    with imported(out) as rulebook:
        assert rulebook.g.thief(**file["inputs"]).load == 1
    press(page, "Duplicate")
    expect(portrait(reloaded(page))).to_have_attribute("src", url)

    other = opened(visit, sheet)
    open_file(other, file)
    expect(portrait(other)).to_have_attribute("src", url)
    assert "base64" not in other.evaluate("Object.values(localStorage).join()")
    open_file(reloaded(other), file)
    assert outcome(other) == "Opened Wren (already here)."


def test_a_sheet_that_is_replaced_by_its_link_keeps_its_portrait(visit, sheet):
    page = opened(visit, sheet + WREN)
    choose(page, photo("red"))
    url = portrait(page).get_attribute("src")
    later = f"{sheet}?--of={saved(page)['id']}&-name=Wren&stress=7&--changed=2099-01-01T00:00:00Z"
    go(page, later).locator("dialog .rw-primary").click()
    expect(page.locator(".rw-outcome")).to_contain_text("Opened Wren")
    inputs = saved(page)["inputs"]
    assert (inputs["stress"], inputs["portrait"]) == (7, url)


FILL = """spare => {
  localStorage.spare = "x".repeat(spare);
  for (let size = 1 << 22; size; size >>= 1)
    try { localStorage[size] = "x".repeat(size); } catch {}
  localStorage.removeItem("spare");
}"""


def test_portraits_take_no_room_from_sheets_in_a_full_store(visit, sheet):
    page = opened(visit, sheet + WREN)
    file = saved(page)
    page.evaluate(FILL, 2500)
    choose(page, photo("blue"))
    portrait(page).wait_for()
    huge = "data:image/png;base64," + "A" * 100_000
    open_file(page, file | {"id": "a-b", "name": "Big", "inputs": {"portrait": huge}})
    press(page, "New")
    field(page, "Name").fill("Late")
    assert status(page) == ""
    menu = reloaded(page).get_by_role("combobox", name="Kept on this device")
    assert menu.locator("option").count() == 3


def test_what_is_no_picture_is_refused_or_not_shown(visit, sheet):
    page = opened(visit, sheet + WREN)
    choose(page, b"Dear diary")
    expect(page.locator(".rw-said")).to_contain_text("me.jpg is not a picture")
    file = saved(page)
    for number, text in enumerate(["data:image/svg+xml,<svg/>", "elsewhere.png", "<b>me</b>"]):
        open_file(reloaded(page), file | {"id": f"a-{number}", "inputs": {"portrait": text}})
        assert page.locator(".rw-photo :is(img, svg, b)").count() == 0


def test_an_outcome_names_a_grids_cells_as_their_rows_are_named(visit, sheet):
    page = opened(visit, sheet + WREN)
    press(page, "Train")
    assert "Track 0 → 1, Research 0 → 1" in outcome(page)


def test_a_seat_keeps_its_ratings_behind_more_and_the_log_says_who_rolled(visit, sheet):
    page = opened(visit, sheet + WREN, viewport={"width": 1280, "height": 800})
    page.goto(sheet.removesuffix("thief/"))
    page.get_by_label("Show Wren side by side").check()
    expect(tracker(page, "Savings")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Savings 40")).to_be_hidden()
    expect(page.get_by_role("button", name="Roll: Creep", exact=True)).to_be_hidden()
    press(page, "More of Wren")
    press(page, "Roll: Creep")
    expect(page.locator(".rw-outcome strong")).to_have_text("Wren")
