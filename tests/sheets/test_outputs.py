"""Sheets and formulas as pages of the site, and blank sheets as PDFs."""

import io
import re

import pytest
from pypdf import PdfReader
from tests.projects import HARBOUR, REPOSITORY, build, write_files
from tests.site.pages import broken_links, page, search_entries

from rulewright.emit.site import emit
from rulewright.load import load
from rulewright.views.printed_rules import printed_rules


def texts(path):
    pages = PdfReader(io.BytesIO(path.read_bytes())).pages
    return [" ".join(one.extract_text().casefold().split()) for one in pages]


def bodies(root):
    return {shell.address: "".join(shell.fragments) for shell in emit(load(root).book).shells}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_slayers_blank_sheet_is_one_page_with_every_field_of_the_original(built, paper):
    [text] = texts(built(REPOSITORY) / f"print/{paper}/sheets/slayer/character.pdf")
    original = (
        "specialty, player, eyes, character, hair, race, sex, strength, dexterity, power, "
        "intelligence, wisdom, charisma, perception, confidence, reality, experience points, "
        "life dice, health pool, base to-hit, skills, weapon, damage, range, ammo 1, ammo 2, "
        "ammo 3, belt, item 5, critical table, pack table, head, arm, body, leg"
    )
    assert [field for field in original.split(", ") if field not in text] == []
    assert "roll the stats" not in text
    assert "(strength + dexterity) ÷ 2, rounded down" in text


def test_a_sheets_page_links_to_its_blanks(built):
    site = built(HARBOUR) / "site"
    links = page(site, "harbour/sheet/manifest").all(".rw-downloads")[0].all("a")
    assert [link.text for link in links] == ["A4 PDF", "Letter PDF"]
    for link in links:
        [text] = texts((site / "harbour/sheet/manifest" / link["href"]).resolve())
        assert all(
            words in text for words in ("manifest", "renown", "crates", "stowed", "weight (tons)")
        )
    assert broken_links(site) == []


def test_a_sheet_that_is_not_for_print_has_no_pdf(built):
    blanks = (built(REPOSITORY) / "print/a4/sheets").glob("*/*")
    assert sorted(blank.stem for blank in blanks) == ["character", "character", "race", "stamina"]


def test_formulas_and_sheets_are_found_by_the_search(built):
    index = str(search_entries(built(HARBOUR, "site") / "site"))
    assert "harbour/formulas/lading/" in index
    assert "harbour/sheet/manifest/" in index


def test_only_pages_with_a_calculator_load_its_script():
    loading = {"/".join(at) for at, html in bodies(HARBOUR).items() if "calculator.js" in html}
    formulas = {f"harbour/formulas/{name}" for name in ("share", "lading", "voyage")}
    assert loading == formulas | {"harbour/sheet/manifest", "harbour/sheet/log"}


def test_a_formulas_page_is_the_same_however_many_others_there_are(project):
    def first_page(count):
        formulas = "\n".join(f"f{n}: {{result: {n}}}" for n in range(count))
        html = bodies(project({"formulas.yaml": formulas}))["g", "formulas", "f0"]
        # The address of the game's module has the hash of all its formulas.
        return re.sub(r"/g\.\w+\.js", "/g.js", html)

    assert first_page(1) == first_page(200)


def test_a_form_of_millions_of_fields_is_left_out_but_its_rule_stays(project):
    lines = ["f0: {inputs: {a: integer}, steps: {n: a}}"]
    for n in range(1, 16):
        inputs = ", ".join(f"{name}: {{type: result, of: f{n - 1}}}" for name in "abc")
        lines.append(f"f{n}: {{inputs: {{{inputs}}}, steps: {{n: a.n + b.n}}}}")
    html = bodies(project({"formulas.yaml": "\n".join(lines)}))["g", "formulas", "f15"]
    assert "too many inputs" in html
    assert "rw-rule" in html


def test_an_authors_text_stays_text_and_a_long_blank_runs_on(project, tmp_path):
    words = '<b>"#emph[x]$'
    sections = f"{{title: '{words}', fields: [{{write: '{words}', lines: 60, numbered: yes}}]}}"
    root = project({"sheet.yaml": f"s: {{title: '{words}', sections: [{sections}]}}"})
    out = build(root, tmp_path / "out", "site,print")
    assert page(out / "site", "g/sheet/s").all("rw-calculator")[0].all("b") == []
    first, second = texts(out / "print/a4/sheets/g/s.pdf")
    assert words in first
    assert "60" in second


def test_a_blank_sheet_gives_the_rules_that_can_be_worked_from_its_own_fields(tmp_path):
    formulas = """
hero:
  inputs: {brawn: {type: integer, default: 1}, secret: {type: integer, default: 1}}
  steps: {lift: brawn * 3, luck: secret + 1, leap: half(brawn), lurk: half(lift),
    lunge: 2 if brawn > 3 else 1}
half:
  inputs: {brawn: integer}
  result: brawn // 2
"""
    sheet = "hero: {formula: hero, sections: [{fields: [brawn, lift, luck, leap, lurk, lunge]}]}"
    files = {"game.yaml": "title: G", "formulas.yaml": formulas, "sheet.yaml": sheet}
    book = load(write_files(tmp_path, files)).book
    assert printed_rules(book, book.games["g"].sheets["hero"]) == {
        "lift": "Brawn × 3",
        "luck": "",
        "leap": "Brawn ÷ 2, rounded down",
        "lurk": "",
        "lunge": "",
    }


def test_an_example_reads_briefly_on_its_page(built):
    site = built(REPOSITORY) / "site"
    text = page(site, "slayer/formulas/loadout").all(".rw-examples")[0].text
    assert "(Item: Assault chain gun; Item: Deflector)" in text
    assert "1 Head, 2 Arm, 3–5 Body, 6 Leg, 7–9 Assault chain gun, 10 Deflector, 11–12 No" in text
