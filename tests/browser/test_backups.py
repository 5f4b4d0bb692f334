"""Sheets that come back from a file, a link or another path, and those that 0.2.0 kept."""

import json
import re
import shutil

import jsonschema
import pytest
from playwright.sync_api import expect
from tests.browser.forms import field, opened, outcome, press, ready
from tests.browser.play import GRUNT, VEX, go, names, open_file
from tests.browser.test_kept import FULL
from tests.projects import REPOSITORY, build, write_files

RELEASED = REPOSITORY / "tests/released"
ALL, ONE, LINKS, STORAGE = (
    json.loads((RELEASED / f"0.2.0/sheets/{name}.json").read_text("utf-8"))
    for name in ("all", "one", "links", "storage")
)
NAMES = ["Unnamed", "Åsa & Co", "Åsa & Co", "Troll"]
MANIFEST = "harbour/sheet/manifest/"


@pytest.fixture(scope="module")
def site(serve, tmp_path_factory):
    out = build(RELEASED / "0.1.0", tmp_path_factory.mktemp("backups"), "site")
    shutil.move(shutil.copytree(out / "site", out / "moved"), out / "site/moved")
    return serve(out)


def backup(page, button="Save all to a file"):
    with page.expect_download() as download:
        press(page, button)
    return json.loads(download.value.path().read_text("utf-8"))


def contents(sheets):
    return [{key: sheet[key] for key in ONE} for sheet in sheets]


def choose_file(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    data = json.dumps(content).encode()
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": data})


def choose(page, label):
    page.get_by_role("radio", name=label).first.check()
    press(page, "Continue")
    expect(page.locator("dialog")).to_have_count(0)


def with_old_storage(page):
    page.evaluate("items => Object.assign(localStorage, items)", STORAGE)
    page.reload()
    return page


def trolls(count, renown, changed):
    return [
        ONE
        | {"id": f"troll-{n}", "changed": changed(n), "inputs": ONE["inputs"] | {"renown": renown}}
        for n in range(count)
    ]


def test_the_old_storage_opens_whole_and_knows_its_own_files_and_links(visit, site):
    page = with_old_storage(visit(site))
    assert names(page) == NAMES
    expect(page.locator(".rw-log .rw-roster")).to_contain_text("Sunk")
    open_file(page, ALL)
    assert outcome(page) == "Opened 4 sheets (already here)."
    for link in LINKS.values():
        expect(field(go(page, site + link), "Renown")).to_have_value("12")
    page.goto(site)
    file = backup(page)
    assert contents(file) == ALL
    jsonschema.validate(file, json.loads((REPOSITORY / "schemas/saved.schema.json").read_text()))


def test_old_files_restore_once_and_an_old_bookmark_finds_their_sheet(visit, site):
    page = visit(site)
    for file in (ALL, ONE, ALL):
        open_file(page, file)
        page.reload()
        assert contents(backup(page)) == ALL
    expect(field(go(page, site + LINKS["bookmark"]), "Renown")).to_have_value("12")
    field(page, "Name").fill("Ogre")
    page.goto(site)
    expect(field(go(page, site + LINKS["bookmark"]), "Name")).to_have_value("Ogre")
    choose_file(page, ONE)
    choose(page, "The one in the file")
    expect(field(page, "Name")).to_have_value("Troll")
    page.goto(site)
    assert contents(backup(page)) == ALL


@pytest.mark.parametrize(("link", "renown"), [("copied", 12), ("bookmark", 3)])
def test_an_old_link_opens_whole_on_a_new_device(visit, site, link, renown):
    file = backup(opened(visit, site + LINKS[link]), "Save to a file")
    assert contents([file]) == [ONE | {"inputs": ONE["inputs"] | {"renown": renown}}]


def test_a_link_that_meets_another_version_asks_and_loses_neither(visit, site, violations):
    page = opened(visit, site + MANIFEST, permissions=["clipboard-read", "clipboard-write"])
    field(page, "Name").fill("Troll")
    bookmark = page.evaluate("location.href")
    phone = opened(visit, bookmark, phone=True)
    field(page, "Renown").fill("7")
    press(page, "Copy link")
    expect(page.locator(".rw-outcome")).to_contain_text("Link copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    go(phone, link)
    expect(phone.get_by_role("radio", name="The one in the link Newer")).to_be_checked()
    assert violations(phone) == []
    press(phone, "Cancel")
    expect(field(phone, "Renown")).not_to_have_value("7")
    choose(go(phone, link), "The one in the link")
    for address in (link, bookmark):
        expect(field(go(phone, address), "Renown")).to_have_value("7")
        expect(phone.locator("dialog")).to_have_count(0)
    assert backup(phone, "Save to a file") == backup(page, "Save to a file")
    phone.goto(site)
    phone.get_by_text("Deleted sheets").click()
    press(phone, "Restore Troll")
    assert len({sheet["inputs"]["renown"] for sheet in backup(phone)}) == 2


def test_many_conflicts_take_one_answer_with_exceptions(visit, site):
    page = visit(site, phone=True)
    open_file(page, trolls(60, 1, lambda n: "2026-05-02T10:00:00Z"))
    choose_file(page, trolls(60, 2, lambda n: f"2026-05-0{3 if n < 40 else 1}T10:00:00Z"))
    expect(page.locator("dialog")).to_contain_text("20 newer here · 40 newer in the file")
    page.get_by_text("Choose one by one").click()
    choose(page, "The one here")
    expect(page.locator(".rw-outcome")).to_contain_text("39 replaced, 21 left as here")
    renown = {sheet["id"]: sheet["inputs"]["renown"] for sheet in backup(page)}
    assert renown == {f"troll-{n}": 2 if 0 < n < 40 else 1 for n in range(60)}


@pytest.mark.parametrize(("reachable", "row"), [(True, "Port — Far Light"), (False, "port — far-")])
def test_differences_are_in_the_games_words_if_those_can_be_loaded(visit, site, reachable, row):
    page = visit(site, phone=True)
    open_file(page, ONE)
    if not reachable:
        page.route(f"**/{MANIFEST}", lambda route: route.fulfill(body="<p>Sign in</p>"))
    choose_file(page, ONE | {"inputs": ONE["inputs"] | {"port": "far-light"}})
    expect(page.get_by_role("row", name=re.compile(row))).to_be_visible()


def test_a_file_that_does_not_fit_changes_nothing(visit, site):
    page = with_old_storage(visit(site))
    page.evaluate("localStorage.spare = 'x'.repeat(3000)")
    page.evaluate(FULL)
    page.evaluate("delete localStorage.spare")
    before = page.evaluate("Object.keys(localStorage).sort()")
    open_file(page, trolls(30, 1, lambda n: None))
    assert "has no room" in outcome(page)
    assert (names(page), page.evaluate("Object.keys(localStorage).sort()")) == (NAMES, before)


def test_save_all_on_one_games_page_saves_every_game(visit, shipped):
    page = go(opened(visit, shipped + GRUNT), shipped + VEX)
    page.goto(shipped + "variable_dice/")
    assert [sheet["name"] for sheet in backup(page)] == ["Grunt", "Vex"]


def test_a_site_that_has_moved_offers_its_own_games_sheets_once(visit, site):
    page = with_old_storage(visit(site))
    chess = json.dumps(ONE | {"game": "chess"})
    page.evaluate("text => localStorage['rulewright:/other/:sheet:a'] = text", chess)
    before = backup(page)
    page.goto(site + "moved/")
    assert names(page) == []
    expect(page.locator(".rw-moved li")).to_have_count(1)
    press(page, "Bring here from /site/")
    expect(page.locator(".rw-moved")).to_be_hidden()
    assert backup(page) == before
    field(go(page, site + "moved/" + LINKS["bookmark"]), "Renown").fill("5")
    page.reload()
    expect(ready(page).locator(".rw-moved")).to_be_hidden()


def test_sheets_can_be_read_and_saved_after_their_game_is_removed(visit, serve, tmp_path):
    root = write_files(tmp_path, {"tools.yaml": "columns: {name: text}\nrows: [{name: Axe}]"})
    page = visit(serve(build(root, tmp_path / "build", "site")))
    expect(page.locator("rw-roster")).to_be_hidden()
    assert contents(backup(with_old_storage(page))) == ALL
    press(page, "Show Troll")
    expect(page.get_by_role("row", name="renown")).to_contain_text("12")


@pytest.mark.parametrize(("installed", "advice"), [("false", "Home Screen"), ("true", "Safari")])
def test_an_iphone_says_to_bring_sheets_by_file(visit, site, installed, advice):
    page = visit(site) if installed == "true" else with_old_storage(visit(site))
    expect(page.locator(".rw-where")).not_to_contain_text(advice)
    page.add_init_script(f"navigator.standalone = {installed}")
    for path in ("", MANIFEST):
        page.goto(site + path)
        expect(page.locator(".rw-where")).to_contain_text(advice)
