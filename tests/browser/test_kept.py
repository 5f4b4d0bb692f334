"""Sheets that are kept on the device: nothing is lost, and nothing happens twice."""

import json
import shutil

import jsonschema
import pytest
from playwright.sync_api import expect
from tests.browser.forms import add, field, opened, outcome, press, ready, reloaded, status, working
from tests.browser.play import GRUNT, VEX, act, go, names, open_file, playing, saved, tracker
from tests.projects import REPOSITORY, build, imported, run, write_files

SHEET = "slayer/sheet/character/"
FULL = """() => { for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`filler${n++}`, 'x'.repeat(size)); } catch { size /= 2; } } }"""
KIT = {
    "tools.yaml": "columns: {name: text, heft: integer}\n"
    "rows: [{name: Axe, heft: 3}, {name: Rope, heft: 1}, {name: Saw, heft: 2}]",
    "formulas.yaml": """
        hero:
          inputs:
            might: {type: integer, default: 5}
            wit: {type: integer, default: 5}
            mood: {type: choice, of: [Calm, Wild], default: Calm}
            kit: {type: ref, to: tools, many: true, default: []}
            share: {type: number, default: 1/3}
            depth: {type: integer, unknown: true, default: unknown}
            span: {type: range, default: 2-5}
            mount: {type: result, of: horse}
          steps:
            load: sum(tool.heft for tool in kit)
            strong: might * 2
            pace: mount.pace * share
        horse:
          inputs: {legs: {type: integer, default: 4}}
          steps: {pace: legs * 3}
        find:
          inputs: {kit: {type: ref, to: tools, many: true, default: []}}
          steps: {kit: 'kit + [tools["saw"]]'}
    """,
    "sheet.yaml": """
        hero:
          formula: hero
          sections:
            - roll: find
              fields: [{write: Name}, {write: Story, lines: 3}, might, wit, mood, kit, share, mount]
    """,
}


def test_a_character_is_there_after_a_chapter_and_on_the_home_page(visit, shipped, violations):
    page = opened(visit, shipped + SHEET, phone=True)
    field(page, "Character").fill("Vex & <Harrow>")
    page.locator(".rw-about").get_by_role("link", name="Making a character").click()
    page.locator("article").get_by_role("link", name="character sheet").first.click()
    expect(field(ready(page), "Character")).to_have_value("Vex & <Harrow>")
    expect(page.locator(".rw-where")).to_contain_text("on this device only")
    for listing, kept in (("", 1), ("slayer/", 1), ("variable_dice/", 0)):
        page.goto(shipped + listing)
        assert names(page) == ["Vex & <Harrow>"] * kept
    page.goto(shipped)
    assert violations(page) == []


def test_new_duplicate_delete_and_undo(visit, shipped):
    page = opened(visit, shipped + VEX)
    press(page, "Duplicate")
    field(page, "Strength").fill("70")
    press(page, "New")
    expect(field(page, "Character")).to_have_value("")
    field(page, "Kept on this device").select_option(label="Vex")
    press(page, "Delete")
    press(page, "Undo")
    expect(field(page, "Strength")).to_have_value("50")
    page.goto(shipped)
    press(page, "Delete Vex (2)")
    assert names(page) == ["Vex"]
    page.reload()
    page.get_by_text("Deleted sheets").click()
    press(page, "Restore Vex (2)")
    page.get_by_role("link", name="Vex (2)").click()
    expect(field(ready(page), "Strength")).to_have_value("70")


def test_a_deleted_sheet_outlasts_a_full_store_and_stays_deleted_until_restored(visit, shipped):
    page = opened(visit, shipped + VEX)
    page.goto(shipped)
    page.evaluate(FULL)
    press(page, "Delete Vex")
    page.go_back()
    assert "has been deleted" in outcome(ready(page))
    page.goto(shipped)
    page.evaluate("localStorage.removeItem('filler1')")
    assert names(page) == []
    page.get_by_text("Deleted sheets").click()
    press(page, "Restore Vex")
    assert names(page) == ["Vex"]
    for button in ("Delete Vex", "Erase Vex", "Erase for good"):
        press(page, button)
    assert not page.evaluate("Object.values(localStorage).some(text => text.includes('gladiator'))")


def test_files_go_out_and_back_and_into_python(visit, shipped, rulebook):
    page = go(opened(visit, shipped + GRUNT), shipped + VEX)
    expect(page.locator(".rw-where")).to_contain_text("Never backed up")
    vex = saved(page)
    expect(page.locator(".rw-where")).to_contain_text("Last backed up on")
    assert rulebook.slayer.character(**vex["inputs"]).health == 122
    page.goto(shipped)
    both = saved(page, "Save all to a file")
    for file in (vex, both):
        jsonschema.validate(
            file, json.loads((REPOSITORY / "schemas/saved.schema.json").read_text())
        )
    other = visit(shipped)
    open_file(other, both)
    assert saved(other, "Save all to a file") == both
    other.reload()
    open_file(other, [vex, vex | {"inputs": vex["inputs"] | {"strength": 9}}])
    assert outcome(other) == "Opened Vex, Vex: 1 new, 1 already here."


def test_a_bad_file_changes_nothing(visit, shipped):
    page = visit(shipped)
    open_file(page, "{", "old.json")
    assert outcome(page).startswith("old.json cannot be opened: it is not JSON")
    assert names(page) == []


def test_a_link_carries_the_whole_sheet_and_adds_no_copy_where_it_is_kept(visit, shipped):
    page = opened(visit, shipped + VEX, permissions=["clipboard-read", "clipboard-write"])
    field(page, "Notes").fill("Owes Grunt\n50 & more")
    press(page, "Copy link")
    expect(page.locator(".rw-outcome")).to_contain_text("Link copied.")
    link, before = page.evaluate("navigator.clipboard.readText()"), saved(page)
    assert saved(opened(visit, link)) == saved(opened(visit, page.url)) == before
    field(go(go(page, link), link), "Strength").fill("9")
    page.goto(shipped)
    assert names(page) == ["Vex"]


def test_two_tabs_keep_each_others_changes(visit, shipped):
    first = opened(visit, shipped + VEX)
    second = go(first.context.new_page(), first.url)
    field(first, "Strength").fill("61")
    expect(field(second, "Strength")).to_have_value("61")
    field(second, "Wisdom").fill("33")
    expect(field(first, "Wisdom")).to_have_value("33")
    press(second, "Delete")
    expect(field(first, "Character")).to_have_value("")
    press(second, "Undo")
    expect(field(first, "Strength")).to_have_value("61")


def test_a_full_store_keeps_the_last_save_and_says_so(visit, shipped):
    page = opened(visit, shipped + VEX)
    page.evaluate(FULL)
    field(page, "Notes").fill("word " * 900)
    assert status(page).startswith("Not saved")
    assert saved(page)["written"]["notes"] == "word " * 900
    assert field(opened(visit, page.url), "Notes").input_value() == "word " * 900
    page.evaluate("localStorage.removeItem('filler0')")
    field(page, "Player").fill("Sam")
    assert status(page) == ""
    assert field(reloaded(page), "Notes").input_value() == "word " * 900


def test_a_forbidden_store_still_plays(visit, shipped):
    page = visit(shipped)
    # The theme's own script needs storage to be there, if not to work.
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('denied'); }")
    act(playing(page, shipped + VEX), "Attack: Light chain gun")
    assert outcome(page).endswith("Ammunition left: 140.")
    assert status(page).startswith("Not saved")
    assert saved(opened(visit, page.url))["inputs"]["loaded"][0]["rounds"] == 140


@pytest.mark.parametrize("by_its_address", [False, True])
def test_what_is_typed_before_the_scripts_load_starts_a_new_character(
    visit, shipped, by_its_address
):
    page, held = opened(visit, shipped + VEX), []
    page.route("**/formulas/slayer.*.js", lambda route: held.append(route))
    address = page.url if by_its_address else shipped + SHEET
    page.goto(shipped)
    page.goto(address, wait_until="commit")
    field(page, "Character").fill("Early")
    field(page, "Strength").fill("77")
    held[0].continue_()
    expect(field(ready(page), "Strength")).to_be_focused()
    assert (saved(ready(page))["name"], working(page)["power"]) == ("Early", "63")
    page.goto(shipped)
    assert names(page) == ["Early", "Vex"]


def test_two_projects_on_one_host_keep_apart(visit, serve, tmp_path):
    out = build(write_files(tmp_path, KIT), tmp_path / "build", "site")
    shutil.copytree(out / "site", out / "other")
    shutil.move(out / "other", out / "site/other")
    site = serve(out)
    page = opened(visit, site + "g/sheet/hero/?-name=Ann")
    page.goto(site + "other/")
    assert names(page) == []


def test_every_kind_of_input_goes_from_a_file_into_python(visit, serve, tmp_path):
    out = build(write_files(tmp_path, KIT), tmp_path / "build", "site,python")
    link = "g/sheet/hero/?-story.1=Born&-story.3=Fled&mount.legs=6&kit=1&kit.0=axe"
    file = saved(opened(visit, serve(out) + link))
    assert file["written"] == {"story": "Born\nFled"}
    with imported(out) as rulebook:
        assert vars(rulebook.g.hero(**file["inputs"])) == {"load": 3, "strong": 10, "pace": 6}


def test_a_character_outlives_changes_to_the_game(visit, serve, tmp_path):
    out = build(write_files(tmp_path, KIT), tmp_path / "build", "site")
    link = "g/sheet/hero/?-name=Ann&might=7&wit=9&mood=Wild&kit=3&kit.0=axe&kit.1=rope&kit.2=saw"
    page = opened(visit, serve(out) + link)
    page.route("**/*", lambda route: route.continue_())  # No cache.
    edits = {
        "{name: Axe,": "{name: Hatchet, aliases: [axe],",
        "{name: Rope, heft: 1}, ": "",
        "wit": "cunning",
        "Calm, Wild": "Calm",
        "might: {type: integer, default: 5}": "might: {type: integer, default: 1}",
    }
    changed = dict(KIT)
    for old, new in edits.items():
        changed = {path: text.replace(old, new) for path, text in changed.items()}
    build(write_files(tmp_path, changed), out, "site")
    assert (working(reloaded(page))["load"], working(page)["strong"]) == ("5", "14")
    assert "“rope” is not in Tools" in status(page) and "Mood must be one of Calm" in status(page)
    expect(page.locator(".rw-attention")).to_contain_text("wit: 9")
    field(page, "Might").fill("8")
    act(page, "Find")
    inputs = saved(page)["inputs"]
    assert (sorted(inputs["kit"]), inputs["wit"], inputs["mood"]) == (
        ["hatchet", "rope", "saw", "saw"],
        9,
        "Wild",
    )
    field(page, "Move wit to").select_option(label="Cunning")
    expect(field(page, "Cunning")).to_have_value("9")
    expect(page.locator(".rw-attention")).to_be_hidden()


def test_only_a_press_of_its_button_runs_an_action(visit, shipped):
    page = playing(visit(shipped, phone=True), shipped + VEX)
    press(page, "Attack: Light chain gun")
    field(page, "Difficulty").fill("10")
    field(page, "Difficulty").press("Enter")
    page.wait_for_timeout(600)
    page.locator("dialog .rw-primary").dblclick()
    page.wait_for_timeout(600)
    page.get_by_role("button", name="Stim patch", exact=True).dblclick()
    page.wait_for_timeout(600)
    page.get_by_role("button", name="Stim patch", exact=True).focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    inputs = saved(reloaded(page))["inputs"]
    assert (inputs["loaded"][0]["rounds"], inputs["stims_used"]) == (140, 2)


def test_trackers_boxes_and_removals_can_be_undone(visit, shipped):
    page = playing(visit(shipped), shipped + VEX)
    for button in ("Raise Health", "Lower Health", "Lower Health", "Lower Health"):
        press(page, button)
    assert outcome(page) == "Vex: Health 122 → 119."
    press(page, "Undo")
    expect(tracker(page, "Health")).to_have_value("122")
    page.get_by_text("Wounds, rounds and stims").click()
    page.get_by_label("Stim patches today 2").check()
    assert saved(page)["inputs"]["stims_used"] == 2
    press(page, "Build")
    gear = page.get_by_role("group", name="Carried gear", exact=True)
    press(gear, "Remove")
    assert outcome(page) == "Removed Light chain gun from Carried gear."
    field(gear, "Count").first.fill("2")
    press(page, "Undo")
    press(page, "Roll the stats")
    press(page, "Undo")
    inputs = saved(page)["inputs"]
    assert [(e["item"], e["count"]) for e in inputs["carried"][:2]] == [
        ("lt-chain-gun", 1),
        ("blaster-c1", 2),
    ]
    assert inputs["wisdom"] == 50


def test_an_action_cannot_be_undone_from_under_a_later_one(visit, shipped):
    page = playing(visit(shipped), shipped + VEX)
    for _ in range(2):
        act(page, "Attack: Light chain gun")
    page.locator(".rw-log summary").click()
    press(page.locator(".rw-log li").last, "Undo")
    assert outcome(page).startswith("First undo this later change")
    assert saved(page)["inputs"]["loaded"][0]["rounds"] == 130


def test_a_refusal_marks_its_field_and_leaves_the_rest_working(visit, shipped):
    page = opened(visit, shipped + VEX, phone=True, permissions=["clipboard-write"])
    add(page, "Carried gear", "auto cannon")
    field(page, "+Wisdom").fill("60")
    press(page, "Copy link")
    expect(page.locator(".rw-outcome")).to_contain_text("Link copied.")
    assert status(page).startswith("+Wisdom: Training cannot take Wisdom to 110.")
    assert "Carried gear: That gear fills 7 slots" in status(page)
    expect(field(page, "+Wisdom")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("[data-key=carried][data-fault]")).to_have_count(1)
    assert (working(page)["health"], working(page)["deflector_points"]) == ("122", "20")
    press(page, "Play")
    assert act(page, "Attack: Light chain gun") == ""
    page.locator(".rw-status button").first.click()
    expect(field(page, "+Wisdom")).to_be_focused()


def test_the_starter_has_a_tracker_and_an_action(visit, serve, tmp_path):
    assert run("init", tmp_path).exit_code == 0
    site = serve(build(tmp_path, tmp_path / "build", "site"))
    page = playing(visit(site), site + "lantern/sheet/delver/?-name=Pip")
    act(page, "Get bitten", Creature="moth")
    assert outcome(page) == "The Wick moth bites Pip for 1 point."
    expect(tracker(page, "Health now")).to_have_value("7")
