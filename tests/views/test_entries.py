"""Entries, measures, pictures and embedded figures, from the files to each output."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.print.pdfs import shared_pdf
from tests.projects import HARBOUR, build, imported, problems_of, run

from rulewright.columns.measures import parse_amount
from rulewright.load import load
from rulewright.model.runs import text_of
from rulewright.problems import BadValueError
from rulewright.views.entries import Entries, has_entries

COINS = {"cp": "1", "sp": "10", "gp": "100"}
SPELLS = "columns: {name: text, text: markdown}\nrows:\n- {name: Light, text: '%s'}\n"
KNIFE = (
    "columns: {name: text, reach: {type: integer, unit: paces}}\nrows: [{name: Knife, reach: 2}]"
)


def text_in(page):
    return " ".join(re.sub("<[^>]+>", "", page.read_text("utf-8")).split())


def test_columns_find_their_places_from_their_content():
    book = load(HARBOUR).book
    table = book.tables["harbour/monsters"]
    entry = Entries(book, table).of(table.rows["kraken"])
    assert (entry.name, text_of(entry.subtitle), bool(entry.picture)) == ("Kraken", "Huge", True)
    assert [([stat.label for stat in line.stats], line.scores) for line in entry.lines] == [
        (["Hit points"], False),
        (["STR", "DEX", "WIL"], True),
        (["Bounty"], False),
    ]
    assert [(title, [p.label for p in paragraphs]) for title, paragraphs in entry.sections] == [
        ("Attacks", ["Crush", "Ink"]),
        ("Lore", [""]),
    ]


@pytest.mark.parametrize(
    ("setting", "words", "expected"),
    [
        ("", 5, False),
        ("", 80, True),
        ("layout: table\n", 80, False),
        ("layout: entries\n", 5, True),
    ],
)
def test_the_layout_follows_the_content_unless_it_is_set(project, setting, words, expected):
    book = load(project({"spells.yaml": setting + SPELLS % ("glow " * words)})).book
    assert has_entries(book.tables["g/spells"]) is expected


@given(st.integers(0, 10**6), st.integers(0, 99), st.sampled_from(["{} {}", "{}{}", "{} {}."]))
def test_an_amount_is_the_sum_of_its_parts(gold, copper, form):
    text = f"{form.format(f'{gold:,}', 'GP')} {form.format(copper, 'cp')}"
    assert parse_amount(text, COINS) == (text, gold * 100 + copper)


@pytest.mark.parametrize("text", ["12", "gp", "3 pp", "3 gp or so", "about 3 gp"])
def test_what_is_not_an_amount_is_refused(text):
    with pytest.raises(BadValueError, match="is not an amount"):
        parse_amount(text, COINS)


@pytest.mark.parametrize(
    ("files", "code", "place"),
    [
        ({"spells.yaml": SPELLS % "![a](a.png)"}, "missing-picture", "tables/g/spells.yaml:3"),
        ({"docs/g/one.md": "# One\n\n![a](a.png)"}, "missing-picture", "docs/g/one.md:3"),
        (
            {"art.yaml": "columns: {name: text, art: image}\nrows: [{name: A, art: a.png}]"},
            "missing-picture",
            "tables/g/art.yaml:2",
        ),
        ({"a.yaml": "entry: {subtitle: sise}\n" + KNIFE}, "unknown-column", "tables/g/a.yaml:1"),
        ({"a.yaml": "entry: {picture: reach}\n" + KNIFE}, "wrong-type", "tables/g/a.yaml:1"),
        ({"docs/g/one.md": "See ![[arms/knife]] here."}, "bad-embed", "docs/g/one.md:1"),
    ],
)
def test_a_mistake_is_reported_at_its_place(project, files, code, place):
    (problem,) = problems_of(project({"arms.yaml": KNIFE} | files))
    assert (problem.code, f"{problem.position.file}:{problem.position.line}") == (code, place)


def test_a_chapter_follows_the_figure_that_it_embeds(project, tmp_path):
    files = {"docs/g/one.md": "It reaches ![[arms/knife.reach]], no more."}
    for reach, said in (("2", "2 paces"), ("1", "1 pace")):
        root = project(files | {"arms.yaml": KNIFE.replace("2", reach)})
        page = build(root, tmp_path / "out", "site") / "site/g/one/index.html"
        assert f"It reaches {said}, no more." in text_in(page)


def test_the_reference_has_the_entry_and_the_figure(built):
    text = " ".join(
        " ".join(shared_pdf(built(HARBOUR, "print") / "print/harbour.pdf").pages).split()
    )
    for said in (
        "A cog pays 4 in the north",
        "Crush. It deals 2d6",
        "1,500 marks",
        "Boiling Hungry",
    ):
        assert said in text
    assert "|---" not in text


def test_the_package_gives_measures_and_plain_records(built):
    with imported(built(HARBOUR, "python")) as package:
        monsters = package.harbour.monsters
        assert (str(monsters["kraken"].bounty), monsters["kraken"].bounty.value) == (
            "1,500 marks",
            240_000,
        )
        first = json.loads(json.dumps(monsters.records()))[0]
    assert (first["id"], first["str"], first["portrait"]) == ("kraken", 19, "kraken.svg")
    assert first["attacks"][1] == {"name": "Ink", "effect": "The sea goes **black**."}


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_layout_comes_back_from_an_export(project, tmp_path, kind):
    root = project({"arms.yaml": "layout: entries\nentry: {subtitle: reach}\n" + KNIFE})
    before = load(root).book.tables["g/arms"].settings()
    assert run("export", kind, root, "--out", tmp_path / "out").exit_code == 0
    (root / "tables/g/arms.yaml").unlink()
    source = next((tmp_path / "out").rglob("g.xlsx" if kind == "xlsx" else "g"))
    assert run("import", source, "--game", "g", "--project", root).exit_code == 0
    assert load(root).book.tables["g/arms"].settings() == before != {}
