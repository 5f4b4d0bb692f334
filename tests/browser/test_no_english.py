"""In another language, the scripts say nothing in English. tests/i18n/pseudo.py says how."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.browser.forms import ready
from tests.i18n.pseudo import leaks, pseudo_build
from tests.projects import build, write_files

EVERYTHING = Path(__file__).with_name("everything.js")
# The page if it scrolls sideways, and each control that is cut off or leaves the screen.
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(
    "article :is(button, summary, label, h1, h2, .rw-button):not(table *)"
)].filter((one) => one.clientWidth > 2 && one.checkVisibility() && (
    one.scrollWidth > one.clientWidth + 2 || one.getBoundingClientRect().right > innerWidth + 1
)).map((one) => one.outerHTML.slice(0, 120))"""
TOURS = {
    "tables": ["zgoods/", "zweather/", "zhails/", "zships/", "zbeasts/", ""],
    "calculators": ["formulas/zstrike/", "formulas/zshare/"],
    "sheets": ["sheet/zhero/", "sheet/zhero/?zmight=0&zhome=zgone&zold=1", "sheet/", "../"],
}


@pytest.mark.parametrize("tour", TOURS)
def test_every_control_answers_in_the_language(tour, visit, serve, tmp_path_factory, worker_id):
    game = serve(pseudo_build(tmp_path_factory, worker_id)) + "zed/"
    page = visit(game, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script(path=EVERYTHING)
    texts, answers = set(), set()
    for address in TOURS[tour]:
        page.goto(game + address)
        before = set(ready(page).evaluate("textsSeen()"))
        # The header, with its search, is the same on every page.
        page.evaluate("part => tryEverything(part, 60)", "article" if address else "body")
        texts |= (after := set(page.evaluate("textsSeen()")))
        answers |= after - before
    assert any("‹" in text for text in answers)
    assert leaks(texts) == []


def test_longer_words_leave_a_phones_pages_their_width(visit, serve, tmp_path_factory, worker_id):
    game = serve(pseudo_build(tmp_path_factory, worker_id)) + "zed/"
    page = visit(game, phone=True)
    faults = {}
    for address in (address for tour in TOURS.values() for address in tour):
        page.goto(game + address)
        faults[address] = ready(page).evaluate(TOO_WIDE)
    assert {address: found for address, found in faults.items() if found} == {}
    page.evaluate("document.querySelector('article').append(document.createElement('button'))")
    page.evaluate("document.querySelector('article').lastChild.append('ш'.repeat(99))")
    assert page.evaluate(TOO_WIDE)


def test_numbers_and_dice_are_typed_as_the_language_writes_them(visit, serve, tmp_path):
    files = {
        "tables/rulebook.yaml": "language: de",
        "formulas.yaml": """
            last:
              inputs: {gewicht: {type: number, default: 1}, wurf: {type: dice, default: 2d6}}
              result: gewicht * mean(wurf)
        """,
        "waren.yaml": "columns: {name: text, last: number}\nrows:\n"
        + "".join(f'- {{name: Ware {n}, last: "{n},5"}}\n' for n in range(12)),
        "docs/g/regeln.md": "# Regeln\n\nWürfle 2W6+1.",
    }
    game = serve(build(write_files(tmp_path, files), tmp_path / "out", "site")) + "g/"
    page = ready(visit(game + "formulas/last/"))
    weight, dice = page.get_by_label("Gewicht"), page.get_by_label("Wurf")
    expect(dice).to_have_value("2W6")
    weight.fill("2,25")
    dice.fill("3W8")
    expect(page.locator("article")).to_contain_text("30,375")
    # A link is the same in every language.
    page.wait_for_url("**?gewicht=2.25&wurf=3d8")
    page.reload()
    expect(weight).to_have_value("2,25")
    weight.fill("1.500")
    expect(page.locator("article")).to_contain_text("sind das Tausender?")
    page.goto(game + "waren/?min.last=9,6")
    expect(page.locator("article")).to_contain_text("2 von 12 Zeilen")
    page.goto(game + "regeln/")
    page.get_by_role("button", name="2W6+1").click()
    expect(page.locator(".rw-roll")).to_contain_text("2W6+1")
