"""An army's roster and its pickers can be read on a phone."""

from playwright.sync_api import expect
from tests.projects import build, write_files

GAME = {
    "units.yaml": "columns: {name: text}\nrows: [Spearmen]",
    "options.yaml": """
        columns: {name: text}
        rows: [Shields and long spears, A banner of the northern marches]
    """,
    "formulas.yaml": """
        army:
          inputs:
            lines:
              type: record
              many: true
              default: [{unit: Spearmen}]
              fields:
                unit: {type: ref, to: units}
                models: {type: integer, default: 5}
                options:
                  type: ref
                  to: options
                  many: true
                  default: [Shields and long spears, A banner of the northern marches]
          steps: {roster: lines}
    """,
    "sheet.yaml": "army: {formula: army, sections: [{fields: [lines, roster]}]}",
}


def test_names_stay_whole_and_the_two_pickers_differ(visit, serve, tmp_path):
    root = write_files(tmp_path, GAME)
    page = visit(serve(build(root, root / "out", "site")) + "g/sheet/army/", phone=True)
    name = page.locator(".rw-list").get_by_role("link", name="Spearmen")
    assert name.evaluate("(link) => link.getClientRects().length") == 1
    expect(page.get_by_label("Add to Options")).to_have_attribute("placeholder", "Search and add…")
    expect(page.get_by_label("Add to Lines")).to_have_attribute("placeholder", "Add to Lines")
