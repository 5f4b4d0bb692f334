"""A sheet shows a record by its template: as a step, on lines, in an outcome and in the log."""

from playwright.sync_api import expect
from tests.browser.forms import opened, press
from tests.projects import build

FILES = {
    "game.yaml": """
        title: G
        types:
          boon:
            type: record
            template: "{bonus} {stat}{if against} against {against}{end if}"
            fields:
              stat: text
              bonus: {type: integer, show: signed}
              against: {type: text, optional: true}
    """,
    "feats.yaml": """
        columns: {name: text, boon: boon}
        rows: [{name: Wary, boon: {stat: Nerve, bonus: 2, against: fear}}]
    """,
    "formulas.yaml": """
        hero:
          inputs: {boons: {type: boon, many: true, default: [{stat: Wits, bonus: 1}]}}
          steps: {first: "boons[0]", every: "boons + [feats['wary'].boon]"}
        learn:
          inputs: {boons: {type: boon, many: true}}
          steps: {boons: "boons + [feats['wary'].boon]"}
        boast: {steps: {best: "feats['wary'].boon"}}
    """,
    "sheet.yaml": """
        hero:
          formula: hero
          sections:
            - fields: [{write: Name}, boons, first, every]
              actions: [learn, {formula: boast, sets: {}, says: "I have {best}!"}]
    """,
}


def test_a_sheet_shows_records_by_their_template(project, serve, visit):
    root = project(FILES)
    url = serve(build(root, root / "out", "site")) + "g/sheet/hero/?-name=Vex"
    page = opened(visit, url, phone=True)
    shown = page.locator(".rw-step .rw-value")
    expect(shown.nth(0)).to_have_text("+1 Wits")
    press(page, "Learn")
    expect(page.locator("rw-calculator")).to_contain_text("added +2 Nerve against fear")
    press(page, "Boast")
    expect(page.locator("rw-calculator")).to_contain_text("I have +2 Nerve against fear!")
    lines = ["+1 Wits", "+2 Nerve against fear", "+2 Nerve against fear"]
    expect(shown.nth(1).locator("td")).to_have_text(lines)
