"""The players' edition and the game master's on one host, in one browser."""

import re

from playwright.sync_api import expect
from tests.browser.forms import NO_DOUBLE_TAP, ready, working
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


def test_the_masters_pickers_and_results_mark_a_secret_row(visit, serve, tmp_path):
    # A d2 always gives the secret row.
    table = """
        columns: {roll: {type: range, dice: d2}, WORDS: text}
        rows: [{roll: 1-2, WORDS: Ruin, audience: gm}, {roll: 3, WORDS: Calm}]
        """
    files = {
        "tools.yaml": GAME["tools.yaml"],
        "named.yaml": table.replace("WORDS", "name"),
        "plain.yaml": table.replace("WORDS", "says"),
        "rulings.yaml": """
            - {about: [named, plain], ruling: Ask, accept: gap}
            - {about: [named, plain], ruling: With luck, accept: unreachable-row}
            """,
        "tales.yaml": "roll: rows\ncolumns: {says: phrase}\nrows: ['Fear {named}']",
        "formulas.yaml": "best: {inputs: {tool: {type: ref, to: tools}}, result: tool}",
    }
    result = run("build", write_files(tmp_path, files), "--only", "site", "--audience", "gm")
    assert result.exit_code == 0, result.output
    site = serve(tmp_path / "build/gm")
    page = ready(visit(site + "g/formulas/best/?tool=relic"))
    picker = page.get_by_role("combobox", name="Tool")
    shown = "field => field.selectedOptions?.[0].text ?? field.value"
    assert picker.evaluate(shown) == "Relic (GM)"
    expect(page.locator(".rw-value .rw-secret").first).to_be_attached()
    for name, button in (("named", "Roll"), ("plain", "Roll"), ("tales", "Generate")):
        page.goto(f"{site}g/{name}/")
        page.evaluate(NO_DOUBLE_TAP)
        page.get_by_role("button", name=re.compile(f"^{button}( d|$)")).first.click()
        expect(page.locator(":is(.rw-tray, .rw-said) .rw-secret")).to_have_count(1)
