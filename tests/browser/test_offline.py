"""The site with no network, and its updates."""

import json
import os
import time

from playwright.sync_api import expect
from tests.browser.forms import opened, press, ready, reloaded, working
from tests.projects import build, write_files

from rulewright.emit.site.offline import offline_files


def game(heft):
    return {
        "tools.yaml": f"columns: {{name: text, heft: integer}}\n"
        f"rows: [{{name: Axe, heft: {heft}}}]",
        "formulas.yaml": "hero: {steps: {load: 'tools[\"axe\"].heft'}}",
        "sheet.yaml": "hero: {formula: hero, sections: [{fields: [{write: Name}, load]}]}",
    }


def installed(visit, url):
    page = opened(visit, url, service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    return page


def test_one_visit_stores_every_page(visit, serve, tmp_path):
    out = build(write_files(tmp_path, game(3)), tmp_path / "build", "site")
    page = installed(visit, site := serve(out))
    expect(page.locator(".rw-offline.rw-news")).to_have_text("Ready for use offline.")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and json.loads(manifest["data"])["display"] == "standalone"
    # The page asks for offline.js to learn whether the site has moved, and must log no error.
    (out / "site").rename(out / "gone")
    (out / "site").mkdir()
    (out / "gone/offline.js").rename(out / "site/offline.js")
    page.goto(site + "g/sheet/hero?-name=Ann")
    assert working(ready(page)) == {"load": "3"}
    page.get_by_role("searchbox", name="Search").fill("axe")
    page.keyboard.press("Enter")
    expect(page.locator("#axe.rw-current")).to_contain_text("3")


def test_an_update_waits_and_then_comes_whole(visit, serve, tmp_path):
    out = build(write_files(tmp_path, game(3)), tmp_path / "build", "site")
    site = serve(out)
    page = installed(visit, site + "g/sheet/hero/?-name=Ann")
    table = page.context.new_page()
    build(write_files(tmp_path, game(8)), out, "site")
    # The test's server tells time in whole seconds, and would answer "not modified".
    os.utime(out / "site/offline.js", (time.time() + 60,) * 2)
    reloaded(page).evaluate(
        "navigator.serviceWorker.ready.then(ours => ours.update()).then(() => 0)"
    )
    expect(page.get_by_text("These rules have been updated")).to_be_visible()
    table.goto(site + "g/tools/")
    assert (working(page)["load"], table.locator("#axe td").first.text_content()) == ("3", "3")
    press(page, "Reload")
    expect(page.locator(".rw-working .rw-value")).to_have_text("8")
    expect(table.locator("#axe td").first).to_have_text("8")
    expect(page.get_by_label("Name")).to_have_value("Ann")
    page.wait_for_function("caches.keys().then(names => names.length === 1)")


def test_a_very_large_site_asks_first(visit, serve, tmp_path):
    write_files(tmp_path, game(3) | {"docs/map.txt": "x" * 26_000_000})
    page = visit(serve(build(tmp_path, tmp_path / "build", "site")), service_workers="allow")
    expect(page.get_by_text("to use it with no network? It takes 27 MB")).to_be_visible()
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0
    press(page, "Keep it")
    page.wait_for_function("navigator.serviceWorker.controller")


def test_the_version_follows_the_pages_and_a_preview_has_none():
    def version(files):
        return json.loads(offline_files("A", files)["offline.json"])["version"]

    page = {"index.html": b"1"}
    assert (
        version(page) == version(page | {"print/a4/a.pdf": b"2"}) != version({"index.html": b"2"})
    )
    assert version({}) == ""
