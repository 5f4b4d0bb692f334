"""In another language, no word that a reader sees is English. pseudo.py says how that shows."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from pypdf import PdfReader
from tests.i18n.pseudo import GAME, leaks, pseudo_build, pseudo_project, respelled
from tests.projects import build, contents, run

SPOKEN = {"aria-label", "aria-description", "title", "placeholder", "alt", "label", "data-title"}


@pytest.fixture(scope="module")
def out(tmp_path_factory, worker_id):
    return pseudo_build(tmp_path_factory, worker_id)


def texts_of(html):
    texts, parser = [], HTMLParser()
    parser.handle_data = texts.append
    parser.handle_starttag = lambda _, pairs: texts.extend(v for k, v in pairs if k in SPOKEN and v)
    unread = r"<(script|style)\b.*?</\1>|Material for MkDocs"
    parser.feed(re.sub(unread, "", html, flags=re.DOTALL))
    return texts


def test_a_leak_shows_even_inside_a_message():
    inside = respelled("Roll {dice}").format(dice="twice")
    clean = ["Zalt, zmarks", "2d6", respelled("Roll {dice}").format(dice="d6")]
    assert leaks([*clean, "Zalt and Zilk", inside]) == ["Zalt and Zilk", inside]


def test_pages(out):
    pages = [path.read_text("utf-8") for path in (out / "site").rglob("*.html")]
    texts = [text for page in pages for text in texts_of(page)]
    assert respelled("Where a roll ends up") in texts
    assert leaks(texts) == []
    assert all('<html lang="ru"' in page for page in pages)


def test_styles(out):
    styles = "".join(path.read_text("utf-8") for path in out.glob("site/assets/rulewright*/*.css"))
    rules = re.findall(r"(?<![-\w])content:([^;}]*)", styles)
    assert rules
    assert leaks(re.sub(r"\\\w+", "", text) for r in rules for text in r.split('"')[1::2]) == []


def test_the_search_index(out):
    names, texts = (json.loads(p.read_bytes()) for p in sorted(out.glob("site/assets/search/*")))
    texts += [name for group in names for name in group["names"]]
    assert respelled("All formulas") in texts
    assert leaks(texts) == []


def test_pdfs(out):
    texts = []
    for pdf in map(PdfReader, (out / "print").rglob("*.pdf")):
        texts += [pdf.metadata.title, *(one.title for one in pdf.outline if isinstance(one, dict))]
        for page in pdf.pages:
            # A word that is broken at a line's end would lose its z.
            texts += re.sub("[-\xad]\n", "", page.extract_text()).splitlines()
    assert any("Zraken" in text for text in texts)
    assert leaks(texts) == []


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    return pseudo_project(tmp_path_factory.mktemp("pseudo-project"))


def exported(kind, root, out):
    result = run("export", kind, root, "--out", out)
    assert result.exit_code == 0, result.output
    return contents(out)


def test_foundry(pseudo, tmp_path):
    files = exported("foundry", pseudo, tmp_path)
    tables = [json.loads(data) for path, data in files.items() if re.search(r"zed/z.*json$", path)]
    parts = [part for table in tables for part in (table, *table["results"])]
    assert parts
    html = " ".join(f"<p>{part['name']}<p>{part['description']}" for part in parts)
    assert leaks(texts_of(html)) == []


def test_exported_cells_are_the_same_in_every_language(pseudo, tmp_path):
    files = exported("csv", pseudo, tmp_path / "translated")
    assert files == exported("csv", GAME, tmp_path / "english")


def test_a_build_takes_nothing_from_one_in_another_language(out, pseudo, tmp_path):
    english = contents(build(GAME, tmp_path, "site"))
    assert not any(b"catalog.js" in data or "catalog" in path for path, data in english.items())
    again = contents(build(pseudo, tmp_path, "site"))
    page = "site/zed/zweather/index.html"
    assert texts_of(again[page].decode()) == texts_of((out / page).read_text("utf-8"))


def test_the_scripts_get_their_own_messages_alone(out):
    script = (out / "site/assets/rulewright/catalog.js").read_text("utf-8")
    messages = json.loads(script.partition("=")[2].rstrip(";\n"))["messages"]
    assert messages
    assert "Where a roll ends up" not in messages


def test_english_pages_are_made_without_babel():
    program = (
        "import sys, pathlib; from rulewright.load import load; from rulewright.emit import site;"
        "site.emit(load(pathlib.Path(sys.argv[1]))[0]); print('babel' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program, GAME]).strip() == b"False"
