"""A calculator or an action shows its odds before the roll, and follows its inputs."""

import json

import pytest
from playwright.sync_api import expect
from tests.browser.forms import press
from tests.projects import build, write_files

FORMULAS = {
    "blow": {
        "inputs": {"guard": {"type": "integer", "default": 11}},
        "steps": {"hit": "roll(dice('d20')) >= guard", "dealt": "roll(dice('d4')) if hit else 0"},
        "examples": [{"rolls": [1], "result": {"hit": False}}],
    },
    "pool": {"result": "faces(dice('3d6!kh2'))"},
    "luck": {"result": "'A partial success' if roll(dice('d6')) > 3 else 'A bad outcome'"},
    "hero": {
        "inputs": {"health": {"type": "integer", "default": 3}},
        "steps": {"alive": "health > 0"},
    },
    "rest": {
        "inputs": {"health": "integer"},
        "steps": {"healed": "min(health + roll(dice('d4')), 9)"},
    },
}
SHEET = """
    hero:
      formula: hero
      sections:
        - fields: [health]
          actions: [{formula: rest, given: {health: health}, sets: {health: healed}}]
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, serve):
    tmp_path = tmp_path_factory.mktemp("odds")
    files = {"formulas.yaml": json.dumps(FORMULAS), "sheet.yaml": SHEET}
    return serve(build(write_files(tmp_path, files), tmp_path / "out", "site")) + "g/"


def test_the_odds_follow_the_inputs(site, visit, violations):
    page = visit(site + "formulas/blow/")
    odds = page.locator(".rw-odds")
    expect(odds.locator(".rw-whether")).to_have_text("Hit50%")
    expect(odds).to_contain_text("Average 1.25")
    page.get_by_label("Guard").fill("16")
    expect(odds.locator(".rw-whether")).to_have_text("Hit25%")
    odds.locator(".rw-bars i").nth(3).hover()
    expect(odds).to_contain_text("3: ≈6.3% · 3 or more: 12.5%")
    page.get_by_text("The working").click()
    expect(page.locator(".rw-step-odds").first).to_contain_text("25%")
    assert violations(page) == []


def test_what_is_certain_or_impossible_is_shown_as_that(site, visit):
    page = visit(site + "formulas/blow/?guard=1")
    odds = page.locator(".rw-odds")
    expect(odds.locator(".rw-whether")).to_have_text("Hit100%")
    page.get_by_label("Guard").fill("21")
    expect(odds.locator(".rw-whether")).to_have_text("Hit0%")
    expect(odds.locator(".rw-certainties")).to_have_text("Certain: Dealt 0")
    page.get_by_text("The working").click()
    expect(page.locator(".rw-step-odds").first).to_contain_text("0%")


def test_a_roll_shows_its_faces(site, visit):
    page = visit(site + "formulas/pool/?--roll=1_6_2_1_5")
    expect(page.locator(".rw-thrown")).to_contain_text("(6!, 2, 1, 5)")
    assert page.locator(".rw-thrown s").all_text_contents() == ["2", "1"]


def test_an_action_of_one_press_has_its_odds_beside_it(site, visit):
    page = visit(site + "sheet/hero/")
    page.get_by_role("button", name="Odds: Rest").click()
    expect(page.locator("dialog .rw-odds")).to_contain_text("Average 5.5")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_label("Health")).to_have_value("3")
    page.get_by_label("Health").fill("9")
    press(page, "Odds: Rest")
    expect(page.locator("dialog .rw-odds")).to_contain_text("only one way")
    expect(page.locator("dialog .rw-certainties")).to_have_text("Certain: Healed 9")


def test_slayers_attack_shows_the_packages_odds(shipped, visit, rulebook):
    page = visit(shipped + "slayer/formulas/attack/?weapon=lt-chain-gun")
    odds = rulebook.odds(rulebook.slayer.attack, weapon="lt-chain-gun")
    expect(page.locator(".rw-odds")).to_contain_text(f"Critical{odds.critical[True] * 100}%")


def test_outcomes_with_no_neighbour_take_the_whole_width(site, visit):
    page = visit(site + "formulas/luck/", phone=True)
    outcomes = page.locator(".rw-odds .rw-which")
    expect(outcomes).to_contain_text("A partial success50%")
    assert (
        outcomes.bounding_box()["width"] == page.locator(".rw-odds > div").bounding_box()["width"]
    )


def test_on_a_phone_the_chance_that_matters_is_beside_the_button(visit, shipped):
    page = visit(shipped + "slayer/sheet/attack/", phone=True)
    chances = page.locator(".rw-totals .rw-chances")
    expect(chances).to_contain_text("Hit 59%")
    expect(chances).to_be_in_viewport()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()
    chances.get_by_role("button").tap()
    expect(page.locator("details.rw-odds > summary")).to_be_in_viewport()
