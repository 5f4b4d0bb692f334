"""A sheet loads the rarer parts of its code when it needs them, and never shows a guess."""

import pytest
from playwright.sync_api import expect
from tests.browser.forms import field, opened, ready, reloaded, status, working
from tests.browser.test_deferred_actions import EDITING
from tests.projects import build, write_files

GAME = {
    "arms.yaml": "columns: {name: text, harm: dice}\nrows: [{name: Axe, harm: 4d6kh3}]",
    "formulas.yaml": "hero:\n"
    "  inputs: {die: {type: dice, default: 2d6}, level: {type: integer, minimum: 1, default: 1}}\n"
    "  steps: {most: die.maximum * level}\n"
    "armed: {inputs: {arm: {type: ref, to: arms, default: axe}}, steps: {harm: arm.harm}}",
    "sheet.yaml": "hero: {formula: hero, sections: [{fields: [{write: Name}, die, level, most]}]}\n"
    "armed: {formula: armed, sections: [{fields: [{write: Name}, arm, harm]}]}",
}


@pytest.fixture(scope="module")
def sheets(serve, tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("late"), GAME)
    return serve(build(root, root / "build", "site")) + "g/sheet/"


def test_dice_that_are_typed_before_their_grammar_has_come_count_once_it_has(visit, sheets):
    page, held = visit(sheets), []
    page.route(EDITING, lambda route: held.append(route))
    page.goto(sheets + "hero/")
    assert working(ready(page)) == {"most": "12"} and not held
    field(page, "Die").fill("3d8kh2")
    field(page, "Level").fill("2")
    assert working(page) == {"most": "12"} and not status(page)
    held[0].continue_()
    expect(page.locator(".rw-part .rw-value")).to_have_text("32")
    page.unroute(EDITING)
    assert working(reloaded(page)) == {"most": "32"}


def test_a_kept_sheet_opens_with_its_fault_in_words(visit, sheets):
    page = opened(visit, sheets + "hero/")
    field(page, "Level").fill("0")
    assert status(reloaded(page)) == "Level must be at least 1, not 0."


def test_a_cell_with_rarer_dice_is_shown_and_rolls(visit, sheets):
    page = opened(visit, sheets + "armed/")
    page.locator(".rw-part").get_by_role("button", name="4d6kh3").click()
    expect(page.locator(".rw-total")).to_have_count(1)


def test_if_the_parts_do_not_come_it_says_so_and_keeps_what_was_typed(visit, sheets):
    page = visit(sheets)
    page.route(EDITING, lambda route: route.fulfill(content_type="text/javascript", body="throw 1"))
    page.goto(sheets + "hero/")
    field(ready(page), "Die").fill("3d8kh2")
    expect(page.locator(".rw-status")).to_contain_text("could not be loaded")
    page.unroute(EDITING)
    assert working(reloaded(page)) == {"most": "16"}
