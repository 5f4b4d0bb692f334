"""A page keeps the links of the style sheets that it uses."""

import re

import pytest
from tests.projects import build, write_files

from rulewright.emit.site.styles import STYLES, without_unused_styles

HEAD = "".join(f'<link rel="stylesheet" href="../{path}">' for path in (*STYLES, "own/tables.css"))


def linked(page):
    return re.findall(r'(\w+)\.css"', without_unused_styles(HEAD + page))


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("<p>Words</p>", ["site", "tables"]),
        ('<table class="rw-rows">', ["site", "tables", "tables"]),
        ('<ul class="rw-cards"><div class="rw-entry">', ["site", "cards", "entries", "tables"]),
    ],
)
def test_ours_that_it_does_not_use_go_and_an_authors_own_stays_last(body, names):
    assert linked(body) == names


def test_with_instant_navigation_every_page_has_them_all():
    assert len(linked('{"features": ["navigation.instant"]}')) == len(STYLES) + 1


@pytest.mark.parametrize(
    ("field", "is_linked"),
    [("luck", False), ("{track: luck, of: 4, clock: true}", True)],
)
def test_a_sheet_links_the_rarer_styles_if_it_draws_with_them(tmp_path, field, is_linked):
    files = {
        "formulas.yaml": "hero: {inputs: {luck: {type: integer, default: 1}}, steps: {a: luck}}",
        "sheet.yaml": f"hero: {{formula: hero, sections: [{{fields: [{field}]}}]}}",
    }
    out = build(write_files(tmp_path, files), tmp_path / "build", "site")
    page = (out / "site/g/sheet/hero/index.html").read_text(encoding="utf-8")
    assert ("sheet_extras.css" in page) == is_linked
