"""Rule cells on the site: rolled in a table, and worded and called on a sheet."""

import pytest
from playwright.sync_api import expect
from tests.browser.forms import add, opened, outcome, press
from tests.formulas.test_rule_cells import GAME
from tests.projects import build, write_files

SHEET = {
    "formulas/hero.yaml": """
        hero:
          inputs:
            might: {type: integer, default: 4}
            known: {type: ref, to: moves, many: true, default: []}
          steps: {goal: "feats['hardy'].needs"}
        strike:
          inputs: {move: {type: ref, to: moves}, might: integer}
          steps: {harm: move.harm(might)}
    """,
    "sheet.yaml": """
        hero:
          formula: hero
          sections:
            - fields:
                - might
                - known
                - goal
                - step: known
                  columns: [name, harm]
                  actions:
                    - {formula: strike, given: {move: line, might: might}, says: "{harm} harm."}
    """,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {f"tables/g/{name}": text for name, text in (GAME | SHEET).items()}
    root = write_files(tmp_path_factory.mktemp("rules"), files)
    return build(root, root / "build", "site")


def test_a_rule_that_is_a_plain_roll_is_rolled_in_its_table(site, serve, visit):
    page = visit(serve(site) + "g/moves/")
    page.locator("#kick .rw-dice").first.click()
    expect(page.get_by_role("log")).to_contain_text("d2+1")


def test_a_sheet_words_a_rule_rolls_it_and_knows_its_odds(site, serve, visit):
    page = opened(visit, serve(site) + "g/sheet/hero/")
    form = page.locator("rw-calculator")
    expect(form).to_contain_text("level 3 or Strength 13")
    add(form, "Known", "Slam")
    expect(form.locator(".rw-lines-to-act")).to_contain_text("+ Might")
    press(form, "Odds: Strike: Slam")
    expect(page.get_by_role("dialog")).to_contain_text("Average 5.5")
    page.keyboard.press("Escape")
    press(form, "Strike: Slam")
    assert outcome(page) in ("5 harm.", "6 harm.")
