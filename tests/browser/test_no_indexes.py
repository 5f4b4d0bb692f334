"""A site with `use_directory_urls: false`, on a host that serves files and no folders."""

from playwright.sync_api import expect
from tests.browser.forms import field, ready
from tests.browser.hosts import Host
from tests.projects import build, contents, write_files

GAME = {
    "tools.yaml": "columns: {name: text, heft: integer, needs: {type: ref, to: tools}}\n"
    "rows: [{name: Axe, heft: 3, needs: axe}]",
    "formulas.yaml": "hero:\n"
    "  inputs: {tool: {type: ref, to: tools, default: axe}}\n  steps: {a: tool}",
    "sheet.yaml": "hero:\n  formula: hero\n"
    "  sections: [{fields: [{write: Name}, tool]}, {view: play, fields: [a]}]",
    "docs/g/camp.md": "# Camp\n\nBring an [[tools/axe]].",
}
FOLDERS = "[...document.links].filter(a => a.host == location.host && a.pathname.endsWith('/'))"


def test_it_is_browsed_played_and_stored(visit, tmp_path):
    root = write_files(tmp_path, GAME)
    (root / "mkdocs.yml").write_text(
        "site_name: G\nuse_directory_urls: false\nplugins: [rulewright]\n", encoding="utf-8"
    )
    with Host(contents(build(root, root / "build", "site") / "site")) as host:
        host.has_indexes = False
        page = visit(host.url + "g/sheet/hero/index.html", service_workers="allow")
        field(ready(page), "Name").fill("Ann")
        assert page.evaluate(FOLDERS) == []
        page.goto(host.url + "g/camp/index.html")
        page.locator("article").get_by_role("link", name="Axe").hover()
        expect(page.locator(".rw-preview")).to_contain_text("Heft")
        assert page.evaluate(FOLDERS) == []
        page.get_by_role("searchbox", name="Search").fill("axe")
        page.keyboard.press("Enter")
        page.wait_for_url(host.url + "g/tools/index.html#axe")
        expect(page.locator(".rw-offline")).to_have_text("Ready for use offline.")
        page.context.set_offline(True)
        page.goto(host.url + "index.html")
        page.locator("rw-roster").get_by_role("link", name="Ann").click()
        expect(field(ready(page), "Name")).to_have_value("Ann")
        page.goto(host.url + "g/sheet/index.html")
        page.locator("rw-roster").get_by_role("checkbox").check()
        expect(page.locator(".rw-seats").get_by_role("link", name="Ann")).to_be_visible()
        assert page.evaluate(FOLDERS) == []
        page.context.close()
        host.shutdown()
