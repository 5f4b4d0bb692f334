"""A supplement's long tables are whole in the browser, and a sheet can be copied into it."""

import pytest
from tests.browser import forms
from tests.projects import build, write_files
from tests.supplements.games import files

from rulewright.emit.site import shared_rows

ROWS = "".join(
    f"- {{name: Beast {n}, kind: {'AB'[n % 2]}, at: Blaze, with: Knife, says: Bites for 2d6.}}\n"
    for n in range(300)
)
COLUMNS = (
    "columns: {name: text, kind: text, says: markdown, at: {type: ref, to: levels}, "
    f"with: {{type: ref, to: weapons}}}}\nrows:\n{ROWS}"
)
CHANGES = """
    columns: {wet: {type: boolean, default: false}}
    change: {Beast 7: {says: Swims., wet: true}}
    remove: [Beast 20]
    rows: [{name: Eel, like: Beast 1}]
"""
FILES = files(
    {
        "core/herd": f"group_by: kind\n{COLUMNS}",
        "core/foes": f"layout: entries\n{COLUMNS}",
        "core/formulas/foe": "foe: {inputs: {kind: {type: ref, to: foes}}, steps: {n: 1}}",
        "core/sheet": """
            hero: {formula: hero, sections: [{fields: [{write: Name}, carried, count]}]}
            foe: {formula: foe, from: {kind: foes}, sections: [{fields: [kind]}]}
        """,
        "deep/herd": CHANGES,
        "deep/foes": "change: {Beast 7: {says: Swims.}}",
        "deep/weapons": "rows: [{name: Harpoon, like: knife}]",
        "docs/deep/sea.md": "# Sea\n\n[[herd/beast-3]]",
        "abyss/game": "title: Abyss\nextends: deep",
        "abyss/herd": "remove: [Beast 30]",
    }
)
# All its rows and entries. In print, no table is paged.
WHOLE = """() => {
  dispatchEvent(new Event("beforeprint"));
  const parts = document.querySelectorAll(".rw-own tbody tr, .rw-shelf > *");
  return [...parts].map((part) => part.outerHTML);
}"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("supplements"), FILES)


@pytest.fixture(scope="module")
def site(serve, root):
    return serve(build(root, root / "thin", "site"))


@pytest.fixture(scope="module")
def whole_site(serve, root):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shared_rows, "_LEAST_SAVED", 10**9)
        return serve(build(root, root / "whole", "site"))


def live(visit, url, **options):
    page = visit(url, **options)
    page.locator(".rw-own.rw-live").wait_for()
    return page


@pytest.mark.parametrize("path", ["deep/herd/", "deep/foes/", "abyss/herd/"])
def test_a_page_without_its_bases_rows_comes_out_as_the_whole_one(
    visit, root, site, whole_site, path
):
    assert "Beast 100<" not in (root / "thin/site" / path / "index.html").read_text("utf-8")
    thin, whole = (live(visit, url + path).evaluate(WHOLE) for url in (site, whole_site))
    assert len(thin) >= 299
    assert thin == whole


def test_rows_are_filtered_by_their_source(visit, site, violations):
    page = live(visit, f"{site}deep/herd/#beast-250", phone=True)
    assert page.locator(".rw-current th").inner_text() == "Beast 250"
    page.get_by_role("button", name="Filters").click()
    page.get_by_role("group", name="Source").get_by_text("Deep").click()
    page.get_by_text("2 of 300 rows").wait_for()
    assert page.locator("tbody th[scope=row]").all_inner_texts() == ["Beast 7", "Eel"]
    assert violations(page) == []


def test_a_preview_finds_a_row_that_its_page_leaves_to_the_base(visit, site):
    page = visit(f"{site}deep/sea/")
    page.get_by_role("link", name="Beast 3").hover()
    page.get_by_text("Bites for").wait_for()


def test_a_sheet_is_copied_into_the_supplement_and_the_original_stays(visit, site):
    page = forms.opened(visit, f"{site}core/sheet/hero/")
    forms.field(page, "Name").fill("Wren")
    forms.add(page, "Carried", "sling")
    original = page.url
    page.goto(f"{site}deep/sheet/hero/")
    page.get_by_role("link", name="Copy a sheet from Core").click()
    page.get_by_role("button", name="Copy Wren to Deep").click()
    page.wait_for_url("**/deep/sheet/hero/*")
    assert forms.field(forms.ready(page), "Name").input_value() == "Wren"
    forms.add(page, "Carried", "harpoon")
    assert page.locator(".rw-item").count() == 2
    page.goto(original)
    assert forms.field(forms.ready(page), "Name").input_value() == "Wren"
    assert page.locator(".rw-item").count() == 1
