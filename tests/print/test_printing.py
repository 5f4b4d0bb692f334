"""Fonts, limits, the cache and reproducible bytes."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tests.print.pdfs import Pdf, printed
from tests.projects import HARBOUR

from rulewright.build.cache import Cache
from rulewright.build.typesetter import TypstCompiler


def things(name, folder="g"):
    table = f"columns:\n  name: text\nrows:\n  - {{id: a, name: {name}}}\n"
    return {f"tables/{folder}/game.yaml": "title: G\n", f"tables/{folder}/things.yaml": table}


@pytest.mark.parametrize("text", ["≈ − × ÷ ≤ ≥ → ½", "Ωμέγα Привет Việt", "سيف", "חרב", "e\u0301"])
def test_the_built_in_fonts_have_signs_and_common_scripts(project, text):
    assert printed(project(things(text)))[2] == []


@pytest.mark.parametrize(("text", "code"), [("🐉", "U+1F409"), ("剣", "U+5263")])
def test_a_missing_character_is_a_warning_at_its_place_on_every_build(
    project, tmp_path, text, code
):
    root = project(things(f"Big {text}"))
    for _ in range(2):
        files, _, (warning,) = printed(root, Cache(tmp_path / "out"))
        assert (warning.code, warning.severity) == ("missing-glyph", "warning")
        assert warning.position[:3] == ("tables/g/things.yaml", 4, 23)
        assert code in warning.message
        assert "fonts/" in warning.hint
        assert "Big" in Pdf(files["g.pdf"]).text


def test_a_missing_character_typed_as_an_escape_is_reported_too(project):
    (warning,) = printed(project(things('"a\\u5263"')))[2]
    assert "U+5263" in warning.message


def test_a_font_in_the_project_supplies_what_was_missing(project, tmp_path):
    # Any installed font with Canadian syllabics, which the built-in ones lack.
    search = ["fc-list", "--format=%{file}\n", ":charset=1403:fontformat=TrueType"]
    found = shutil.which("fc-list") and subprocess.check_output(search, text=True).splitlines()
    if not found:
        pytest.skip("no installed font to try")
    root, cache = project(things("ᐃ")), Cache(tmp_path / "out")
    assert [warning.code for warning in printed(root, cache)[2]] == ["missing-glyph"]
    project({"fonts/extra.ttf": Path(min(found)).read_bytes()})
    files, _, warnings = printed(root, cache)
    assert warnings == []
    assert "ᐃ" in Pdf(files["g.pdf"]).text


def test_a_file_that_is_no_font_is_reported(project):
    (warning,) = printed(project(things("Rope") | {"fonts/page.ttf": "Not found"}))[2]
    assert (warning.code, warning.position.file) == ("bad-font", "fonts/page.ttf")


def test_a_game_past_the_limit_gets_a_warning_and_the_others_their_pdfs(project, monkeypatch):
    monkeypatch.setattr("rulewright.limits.PRINTED_CELLS", 1)
    more = {"more.yaml": "columns: {name: text}\nrows: [{name: B}]"}
    files, _, (warning,) = printed(project(things("A") | more | things("A", "h")))
    assert warning.code == "too-large-to-print"
    assert set(files) == {"h.pdf", "letter/h-reference.pdf"}


def test_only_the_game_that_changed_is_set_again(project, tmp_path, monkeypatch):
    root = project(things("Rope") | things("Lamp", "h"))
    before = printed(root, Cache(tmp_path / "out"))[0]
    project(things("Chain"))
    document, set_again = TypstCompiler.document, []

    def watched(*arguments, **inputs):
        set_again.append(inputs.get("data", ""))
        return document(*arguments, **inputs)

    monkeypatch.setattr(TypstCompiler, "document", watched)
    after = printed(root, Cache(tmp_path / "out"))[0]
    assert ["Chain" in data for data in set_again if '"pages"' in data] == [True, True]
    assert not any("Lamp" in data for data in set_again)
    assert after["h.pdf"] == before["h.pdf"]
    assert after == printed(root)[0]


def test_another_process_gives_the_same_bytes_and_from_the_cache_imports_no_typst(built, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "rulewright", "build", str(HARBOUR)]
    command += ["--only", "print", "--out", str(tmp_path)]
    runs = [subprocess.run(command, capture_output=True, text=True, check=True) for _ in range(2)]
    assert ["typst._typst" in run.stderr for run in runs] == [True, False]
    first = built(HARBOUR, "print")
    pdfs = [path.relative_to(first) for path in first.glob("print/**/*.pdf")]
    assert pdfs
    assert all((tmp_path / pdf).read_bytes() == (first / pdf).read_bytes() for pdf in pdfs)
