"""In another language, the scripts say nothing in English. tests/i18n/pseudo.py says how."""

from pathlib import Path

import pytest
from tests.browser.forms import ready
from tests.i18n.pseudo import leaks, pseudo_build

EVERYTHING = Path(__file__).with_name("everything.js")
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
