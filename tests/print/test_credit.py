"""A credit may hold a licence's notice, so every output has it whole, with its links' addresses."""

import json
import random

import pytest
from tests.print.pdfs import Pdf, squeezed
from tests.projects import build

from rulewright.emit.export.foundry import foundry_files
from rulewright.load import load

ADDRESS = "https://example.org/licence_(3.0)"
FILES = {
    "things.yaml": "roll: rows\ncolumns: {name: text}\nrows: [Rope]",
    "sheet.yaml": "hero: {sections: [{fields: [{write: Name}]}]}",
}


def game(project, words, **files):
    credit = f"{words} [Open Licence]({ADDRESS})."
    settings = {"title": "G", "credit": credit, "cards": ["things"], "screen": ["things"]}
    return project(FILES | {"game.yaml": json.dumps(settings)} | files)


@pytest.mark.parametrize("length", [45, 400])
def test_every_pdf_has_the_whole_credit(project, tmp_path, length):
    vocabulary = ["made", "by", "Harbour", "Press,", "under", "the", "generous"]
    words = " ".join(random.Random(length).choices(vocabulary, k=length))
    whole = squeezed(f"{words} Open Licence ({ADDRESS}).")
    paths = list(build(game(project, words), tmp_path / "out", "print").rglob("*.pdf"))
    assert len(paths) == 8
    for path in paths:
        pages = [squeezed(page) for page in Pdf(path.read_bytes()).pages]
        assert whole in "".join(pages) and "…" not in "".join(pages), path
        if length < 50:
            assert all(whole in page for page in pages), path


def test_a_credits_link_is_a_link_where_it_can_be_clicked(project, tmp_path):
    root = game(project, "<b>Ours</b>,")
    out = build(root, tmp_path / "out", "site,python")
    html = f'&lt;b&gt;Ours&lt;/b&gt;, <a href="{ADDRESS}">Open Licence</a>.'
    assert html in (out / "site/g/index.html").read_text()
    assert html in json.loads(foundry_files(load(root).book)["g/things.json"])["description"]
    assert f"Open Licence ({ADDRESS})." in (out / "python/rulebook/g/__init__.py").read_text()
