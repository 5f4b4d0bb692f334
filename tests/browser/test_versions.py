"""A player has one version of the rules, and gets the next, from hosts as they really behave."""

import json

import pytest
from playwright.sync_api import expect
from tests.browser.forms import field, press, ready, working
from tests.browser.hosts import Host
from tests.projects import build, contents, write_files

SHEET = "g/sheet/hero/"


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    root = tmp_path_factory.mktemp("versions")

    def site(tool, heft, more):
        files = {
            "tools.yaml": "columns: {name: text, heft: integer}\n"
            f"rows: [{{id: tool, name: {tool}, heft: {heft}}}]",
            "formulas.yaml": "hero: {inputs: {bags: {type: integer, default: 0}}, "
            "steps: {load: 'tools[\"tool\"].heft + bags'}}",
            "sheet.yaml": "hero: {formula: hero, sections: "
            f"[{{fields: [{{write: Name}}, {more} bags, load]}}]}}",
            "docs/_redirects": f"/{tool} /",
            "docs/sound.txt": "0123456789",
        }
        return contents(build(write_files(root, files), root / "build", "site") / "site")

    return site("Axe", 3, "{write: Motto},"), site("Maul", 8, "")


@pytest.fixture
def host(versions):
    hosts = []
    yield lambda number: hosts.append(Host(versions[number])) or hosts[-1]
    for started in hosts:
        started.shutdown()
        started.server_close()


@pytest.fixture
def page(chromium):
    """These hosts fail on purpose, so the page may log errors."""
    with chromium.new_context() as context:
        context.set_default_timeout(15_000)
        yield context.new_page()


def install(page, url):
    page.goto(url)
    page.wait_for_function("navigator.serviceWorker.controller")


def load(page, url):
    page.goto(url)
    return working(ready(page))["load"]


def look_for_update(page):
    """Whether a new version is then waiting."""
    return page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (registration.installing) await new Promise((go) => setTimeout(go, 20));
            return Boolean(registration.waiting);
        }"""
    )


def test_an_update_waits_for_a_stale_page_but_not_for_a_refused_file(page, host, versions):
    site = host(0)
    site.alters_html = True
    install(page, site.url + SHEET)
    site.files = versions[1] | {"g/tools/index.html": versions[0]["g/tools/index.html"]}
    assert not look_for_update(page)
    site.files = versions[1]
    assert look_for_update(page)
    press(page, "Reload")
    expect(page.locator(".rw-working .rw-value")).to_have_text("8")
    site.trouble = (503, b"Down")
    # This page is the same in both versions but for its search, and was not fetched again.
    page.goto(site.url)
    page.get_by_role("searchbox", name="Search").fill("maul")
    page.keyboard.press("Enter")
    expect(page.locator("#tool.rw-current")).to_contain_text("8")
    part = "fetch('../../sound.txt', {headers: {Range: 'bytes=2-4'}}).then(part => part.text())"
    assert page.evaluate(part) == "234"


def test_a_portal_or_a_passing_fault_loses_nothing(page, host):
    site, portal = host(0), host(0)
    install(page, site.url + SHEET)
    portal.trouble = (200, b"Sign in")
    for site.moved_to, site.trouble in [
        (portal.url, None),
        (None, (200, b"Sign in")),
        (None, (404, b"Gone")),
    ]:
        assert load(page, site.url + SHEET) == "3"
        expect(page.get_by_text("not at this address just now")).to_be_visible()
    press(page, "See what is there")
    expect(page.locator("body")).to_have_text("Gone")
    site.trouble = (503, b"Down")
    assert load(page, site.url + SHEET) == "3"


def test_a_player_with_no_sheets_is_taken_to_where_the_site_has_moved(page, host):
    old, new = host(0), host(1)
    install(page, old.url + "g/tools/")
    old.moved_to = new.url
    page.reload()
    page.wait_for_url(new.url + "g/tools/")
    expect(page.locator("#tool")).to_contain_text("Maul")


def test_a_player_with_sheets_can_take_them_along_then_or_later(page, host):
    old, new = host(0), host(1)
    install(page, old.url + SHEET)
    field(ready(page), "Name").fill("Ann")
    old.moved_to = new.url
    for _ in range(2):
        page.goto(old.url + "g/tools/")
        expect(page.get_by_text("These rules have moved.")).to_be_visible()
        with page.expect_download() as download:
            press(page, "Save my sheets to a file")
        assert '"Ann"' in json.dumps(json.loads(download.value.path().read_bytes()))
        press(page, "Go to the new address")
        page.wait_for_url(new.url + "g/tools/")


def test_with_no_worker_a_new_page_uses_no_file_that_a_cache_has_kept(page, host, versions):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    site = host(1)
    site.files = versions[1] | {p: d for p, d in versions[0].items() if not p.endswith(".html")}
    assert load(page, site.url + SHEET) == "8"
    page.get_by_role("searchbox", name="Search").fill("maul")
    page.keyboard.press("Enter")
    expect(page.locator("#tool.rw-current")).to_be_visible()


@pytest.mark.parametrize("gone", ["assets/rulewright-", "assets/formulas/"])
def test_an_old_page_whose_files_are_gone_says_so_and_drops_nothing_typed(
    page, host, versions, gone
):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    site = host(0)
    site.files = {path: data for path, data in versions[0].items() if not path.startswith(gone)}
    page.goto(site.url + SHEET)
    expect(page.get_by_text("Part of this page could not be loaded")).to_be_visible()
    for label, text in {"Name": "Ann", "Bags": "2", "Motto": "Onward"}.items():
        field(page, label).fill(text)
    site.files = versions[1]
    page.get_by_role("button", name="Reload").click()
    expect(page.locator(".rw-working .rw-value")).to_have_text("10")
    expect(field(page, "Name")).to_have_value("Ann")
    expect(page.get_by_text("no place for what you typed. Motto: Onward")).to_be_visible()
