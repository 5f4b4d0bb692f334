"""The odds' script is loaded by whatever asks for a chance, and not before."""

import pytest
from playwright.sync_api import expect
from tests.browser.forms import opened
from tests.projects import build, write_files

FORMULAS = """
plain: {inputs: {n: {type: integer, default: 2}}, result: n + 1}
asking: {inputs: {n: {type: integer, default: 2}}, result: 'chance(dice("d4") > n) * 100'}
calling: {inputs: {n: {type: integer, default: 1}}, result: asking(n)}
"""


@pytest.fixture(scope="module")
def site(serve, tmp_path_factory):
    files = {"things.yaml": "{columns: {name: text}, rows: [Axe]}", "formulas.yaml": FORMULAS}
    root = write_files(tmp_path_factory.mktemp("odds"), files)
    return serve(build(root, root / "build", "site")) + "g/formulas/"


@pytest.mark.parametrize(
    ("name", "answer", "loads"),
    [("plain", "3", False), ("asking", "50", True), ("calling", "75", True)],
)
def test_a_calculator_loads_the_odds_if_its_formula_asks(site, visit, name, answer, loads):
    page = opened(visit, f"{site}{name}/")
    expect(page.locator(".rw-answer .rw-value")).to_have_text(answer)
    files = page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
    assert any(file.endswith("/plans.js") for file in files) == loads
