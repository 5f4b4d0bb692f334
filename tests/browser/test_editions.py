"""The players' edition and the game master's on one host, in one browser."""

from playwright.sync_api import expect
from tests.browser.forms import ready, working
from tests.browser.test_offline import installed
from tests.projects import build, run, write_files

GAME = {
    "tools.yaml": """
        columns: {name: text, heft: integer}
        rows: [{name: Axe, heft: 3}, {name: Relic, heft: 9, audience: gm}]
        """,
    "formulas.yaml": "hero: {inputs: {tool: {type: ref, to: tools}}, steps: {load: tool.heft}}",
    "sheet.yaml": "hero: {formula: hero, sections: [{fields: [{write: Name}, tool, load]}]}",
}
SHEETS = "Object.entries(localStorage).filter(([key]) => key.includes(':sheet:')).sort()"


def test_each_keeps_its_own_sheets_and_offline_copy(visit, serve, tmp_path):
    out = build(write_files(tmp_path, GAME), tmp_path / "build", "site")
    assert run("build", tmp_path, "--only", "site", "--audience", "gm").exit_code == 0
    # The players' worker then has the master's edition within its scope.
    (out / "gm/site").rename(out / "site/gm")
    site = serve(out)
    page = installed(visit, site + "gm/g/sheet/hero/?-name=Lich&tool=relic")
    assert working(page) == {"load": "9"}
    kept = page.evaluate(SHEETS)
    assert len(kept) == 1
    page.goto(site + "g/sheet/hero/?-name=Ann&tool=axe")
    page.wait_for_function("navigator.serviceWorker.controller")
    assert working(ready(page)) == {"load": "3"}
    both = page.evaluate(SHEETS)
    assert len(both) == 2 and kept[0] in both
    for file in out.glob("site/**/tools/index.html"):
        file.unlink()
    for edition, secrets in (("", 0), ("gm/", 1)):
        page.goto(f"{site}{edition}g/tools/")
        expect(page.locator("#axe")).to_be_visible()
        expect(page.locator("#relic .rw-secret")).to_have_count(secrets)
    page.goto(site + "g/sheet/hero/?-name=Bo&tool=relic")
    expect(ready(page).locator("form [aria-invalid=true]")).to_have_count(1)
    assert sum('"relic"' in saved for _, saved in page.evaluate(SHEETS)) == 2
