"""The built HTML says what the YAML says, and its links lead somewhere."""

import subprocess
import sys

import pytest
from tests.projects import HARBOUR, REPOSITORY
from tests.site.pages import (
    broken_links,
    contents,
    leads_to,
    own_cells,
    page,
    search_entries,
    table_cells,
)
from tests.typed_cells import Ref, cells, documents, says

each_project = pytest.mark.parametrize("root", [REPOSITORY, HARBOUR], ids=["shipped", "harbour"])

# MkDocs' command line, with the print build's cache. Only a PDF whose every input is the same is
# taken from there, so Typst need not set the three books a second time.
MKDOCS = """
import sys
from pathlib import Path
from mkdocs.__main__ import cli
from rulewright.build import typst
from rulewright.build.cache import Cache

make_pdfs, cache = typst.make_pdfs, Cache(Path(sys.argv.pop(1)))
typst.make_pdfs = lambda root, book, _: make_pdfs(root, book, cache)
cli()
"""


@each_project
def test_every_cell_of_every_table_is_shown_as_typed(built, root):
    site = built(root, "site") / "site"
    tables = {table: own_cells(site, table) for table in documents(root)}
    typed = list(cells(root))
    assert {(c.table, c.row) for c in typed} == {(t, row) for t in tables for row in tables[t]}
    entries = {table for table, document in documents(root).items() if "entry" in document}
    for cell in (cell for cell in typed if cell.table not in entries):
        shown = tables[cell.table][cell.row][".".join(filter(None, (cell.column, cell.key)))]
        assert says(cell.value, shown.text), (cell, shown.text)
        assert not says(cell.value, "987654321"), cell
        items = cell.value if isinstance(cell.value, list) else [cell.value]
        links = [leads_to(cell.table, link) for link in shown.all("a")]
        for ref in (item for item in items if isinstance(item, Ref)):
            assert f"{ref.table}/#{ref.id}".rstrip("#") in links
            if ref.id:
                back = tables[ref.table][ref.id][".referrers"].all("a")
                assert f"{cell.table}/#{cell.row}" in [leads_to(ref.table, a) for a in back]


@each_project
def test_every_link_and_anchor_resolves_and_no_id_is_repeated(built, root):
    assert broken_links(built(root, "site") / "site") == []


@each_project
def test_the_search_holds_every_row(built, root):
    entries = search_entries(built(root, "site") / "site")
    assert {f"{cell.table}/#{cell.row}" for cell in cells(root)} <= entries.keys()


def test_plain_mkdocs_gives_the_same_site_with_its_pdfs(built, tmp_path):
    command = [sys.executable, "-c", MKDOCS, built(REPOSITORY, "print")]
    command += ["build", "--strict", "--site-dir", tmp_path]
    result = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    ours, theirs = contents(built(REPOSITORY, "site,print") / "site"), contents(tmp_path)
    assert [path for path in ours | theirs if ours.get(path) != theirs.get(path)] == []
    links = {leads_to("slayer", link) for link in page(tmp_path, "slayer").all("a")}
    assert "print/slayer.pdf" in links & theirs.keys()


def test_an_embedded_table_shows_the_same_cells(built):
    site = built(HARBOUR, "site") / "site"
    embedded = table_cells(page(site, "harbour/sailing").all(".rw-table")[0])
    own = own_cells(site, "harbour/weather")
    assert {row: [c.text for c in embedded[row].values()] for row in embedded} == {
        row: [c.text for c in own[row].values()] for row in own
    }


def test_a_cell_with_a_ruling_leads_to_it(built):
    site = built(HARBOUR, "site") / "site"
    skiff = own_cells(site, "harbour/boats")["skiff"]
    marked = {name: cell.all(".rw-ruling") for name, cell in skiff.items()}
    assert [name for name in marked if marked[name]] == ["tolls.far-light"]
    address, anchor = leads_to("harbour/boats", marked["tolls.far-light"][0]).split("#")
    assert "Nobody knows the toll." in page(site, address).by_id(anchor).text


@pytest.mark.parametrize(("table", "death"), [("1a", "1/60"), ("1b", "1/120")])
def test_a_location_table_shows_its_own_chance_of_death(built, table, death):
    site = built(REPOSITORY, "site") / "site"
    rows = page(site, f"slayer/locations_{table}").all(".rw-outcomes")[0].all("tr")
    chances = {row.children[0].text.lower(): row.children[1].text.split()[0] for row in rows}
    assert chances["death"] == death


def test_exact_odds_stand_beside_each_row(built):
    rows = own_cells(built(HARBOUR, "site") / "site", "harbour/weather")
    chances = [row[".chance"].text for row in rows.values()]
    assert chances == ["1/12 ≈8.3%", "1/12 ≈8.3%", "2/3 ≈66.7%", "1/6 ≈16.7%"]


def test_charts_stand_under_their_table(built):
    pictures = page(built(HARBOUR, "site") / "site", "harbour/goods").all(".rw-picture")
    assert [len(picture.all("svg")) for picture in pictures] == [1, 1]
