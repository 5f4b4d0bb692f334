"""The Foundry export rolls as the tables do, and its text stays text."""

import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.browser.conftest import missing
from tests.export.foundry_rolls import odds_in_foundry
from tests.projects import HARBOUR, REPOSITORY, book_of, run, write_files

from rulewright.emit.export.foundry import foundry_files
from rulewright.load import load
from rulewright.views.odds import row_chances


def exported(root):
    files = foundry_files(book_of(root)).items()
    return {path: json.loads(data) for path, data in files if not path.startswith("modules/")}


def results(document):
    return [(*r["range"], r["description"] or f"roll {r['name']}") for r in document["results"]]


class TextNodes(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.add((tag, *attributes))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize("root", [HARBOUR, REPOSITORY], ids=["harbour", "shipped"])
def test_every_roll_table_is_a_well_formed_document_with_the_tables_chances(root):
    book, documents = book_of(root), exported(root)
    assert {re.split("[.+]", path)[0] for path in documents} == {
        k for k, t in book.tables.items() if t.dice
    }
    uuids = {
        f"Compendium.{book.settings.package}-{path.split('/')[0]}.tables.RollTable.{d['_id']}"
        for path, d in documents.items()
    }
    assert len(uuids) == len(documents)
    for path, document in documents.items():
        odds = odds_in_foundry(document["formula"])
        assert document["name"]
        assert document["_stats"]["coreVersion"].startswith("13.")
        assert len({result["_id"] for result in document["results"]}) == len(document["results"])
        chances = []
        for result in document["results"]:
            low, high = result["range"]
            assert re.fullmatch("[A-Za-z0-9]{16}", result["_id"])
            assert result["weight"] > 0 and not result["drawn"]
            if link := re.search(r"@UUID\[(.*)\]", result["description"]):
                assert link[1] in uuids
            elif result["type"] == "text":
                chances.append(sum(p for total, p in odds.items() if low <= total <= high))
            else:
                assert result["documentUuid"] in uuids
        key, _, column = re.sub(r"(\+[1-5])?\.json$", "", path).partition(".")
        table = book.tables[key]
        roll = ({roll.column: roll for roll in table.rolls} | table.short_columns).get(column)
        assert [*filter(None, chances)] == [*filter(None, row_chances(table, roll).values())]


def test_a_grid_becomes_a_table_for_each_column_which_further_rolls_lead_to():
    documents = exported(HARBOUR)
    hull = documents["harbour/damage.hull.json"]
    assert hull["name"] == "Damage: Hull"
    assert results(hull) == [(1, 4, "Sunk"), (5, 40, "Slowed"), (41, 100, "Unharmed")]
    assert results(documents["harbour/weather.json"]) == [
        (2, 3, "<strong>Storm</strong><br>Strikes: Mast"),
        (2, 3, "roll Damage: Mast"),
        (4, 4, "<strong>Reef</strong><br>Strikes: Hull"),
        (4, 4, "roll Damage: Hull"),
        (5, 9, "<strong>Fair wind</strong>"),
        (10, 12, "<strong>Sighting</strong><br>Next: Sightings"),
        (10, 12, "roll Sightings"),
    ]


def test_each_column_with_dice_is_a_table(project):
    table = """
        title: Beasts
        columns:
          name: text
          by day: {type: range, dice: d4}
          by/night: {type: range, dice: d6, optional: true, title: Night}
        rows: [{name: Hare, by day: 1-3}, {name: Owl, by day: 4, by/night: 1-6}]
    """
    documents = exported(project({"t.yaml": table}))
    assert {path: (d["name"], d["formula"], results(d)) for path, d in documents.items()} == {
        "g/t.by_day.json": ("Beasts: By day", "1d4", [(1, 3, "Hare"), (4, 4, "Owl")]),
        "g/t.by_night.json": ("Beasts: Night", "1d6", [(1, 6, "Owl")]),
    }


def test_an_accepted_overlap_still_draws_one_result(project):
    table = """
        columns: {name: text, roll: {type: range, dice: d6}}
        rows: [{name: A, roll: 3-4}, {name: B, roll: 1-6}, {name: C, roll: 9+}]
    """
    rulings = "- {about: t, ruling: As printed., accept: [overlap, unreachable-row]}"
    document = exported(project({"t.yaml": table, "rulings.yaml": rulings}))["g/t.json"]
    assert results(document) == [(1, 2, "B"), (3, 4, "A"), (5, 6, "B"), (9, 9, "C")]


def test_the_tables_in_a_phrase_are_rolled_too(project):
    files = {
        "t.yaml": "roll: rows\ncolumns: {text: phrase}\nrows: ['{inns} by {inns.sign}']",
        "inns.yaml": "roll: columns\ncolumns: {hue: text, sign: text}\nrows: [{hue: A, sign: B}]",
    }
    drawn = [words for *_, words in results(exported(project(files))["g/t.json"])]
    assert drawn[1:] == ["roll Inns: Hue", "roll Inns: Sign", "roll Inns: Sign"]


def test_ids_outlast_a_change_of_odds_and_order(project):
    def ids(rows):
        table = f"columns: {{name: text, roll: {{type: range, dice: d4}}}}\nrows: {rows}"
        document = exported(project({"t.yaml": table}))["g/t.json"]
        return document["_id"], {r["description"]: r["_id"] for r in document["results"]}

    assert ids("[{name: A, roll: 1}, {name: B, roll: 2-4}]") == ids(
        "[{name: B, roll: 1-2}, {name: A, roll: 3-4}]"
    )


def test_a_module_requires_the_game_that_it_rolls_on(project):
    files = {
        "t.yaml": "roll: rows\ncolumns: {name: text, next: table}\nrows: [{name: A, next: Bé/u}]",
        "tables/Bé/u.yaml": "roll: rows\ncolumns: {name: text}\nrows: [C]",
    }
    made = foundry_files(load(project(files)).book)
    (needed,) = json.loads(made["modules/rulebook-g/module.json"])["relationships"]["requires"]
    assert re.fullmatch("[a-z0-9_-]+", needed["id"])
    assert json.loads(made[f"modules/{needed['id']}/module.json"])["id"] == needed["id"]


def test_foundrys_own_tool_reads_the_compendium_and_packs_the_same(tmp_path):
    tool = REPOSITORY / "node_modules/@foundryvtt/foundryvtt-cli/fvtt.mjs"
    if not (shutil.which("node") and tool.exists()):
        missing("this test needs Node.js and Foundry's CLI: run `npm install`")

    def fvtt(action, source, target):
        command = ["node", tool, "package", action, "tables", "--in", source, "--out", target]
        # The tool keeps its settings in the user's folder.
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "APPDATA", "LOCALAPPDATA"), str(tmp_path))
        subprocess.run(command, check=True, capture_output=True, env=os.environ | homes)
        return documents_in(target)

    def documents_in(folder):
        documents = (json.loads(file.read_bytes()) for file in folder.glob("*.json"))
        return {document["_id"]: document for document in documents}

    root = shutil.copytree(HARBOUR, tmp_path / "project")
    # Enough to fill several blocks of the database's log.
    rows = [f"Épave {n}" for n in range(500)]
    long = json.dumps({"roll": "rows", "columns": {"name": "text"}, "rows": rows})
    write_files(root, {"tables/harbour/wrecks.yaml": long})
    assert run("export", "foundry", root).exit_code == 0
    sources = root / "build/export/foundry/harbour"
    (module,) = (root / "build/export/foundry/modules").iterdir()
    manifest = json.loads((module / "module.json").read_bytes())
    assert manifest["id"] == module.name
    assert len(ours := documents_in(sources)) > 5
    assert fvtt("unpack", (module / manifest["packs"][0]["path"]).parent, tmp_path / "a") == ours
    fvtt("pack", sources, tmp_path / "packs")
    assert fvtt("unpack", tmp_path / "packs", tmp_path / "b") == ours


PIECES = ["[[/r 1d6]]", "@UUID[Macro.x]{go}", "&Reference[prone]", "<img src=x>", "&lt;", '"', "a"]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join))
def test_neither_html_nor_foundrys_inline_syntax_takes_effect(tmp_path_factory, text):
    table = {
        "columns": {"roll": {"type": "range", "dice": "d2"}, "result": "text"},
        "rows": [{"roll": "1-2", "result": text}],
    }
    files = {"t.yaml": json.dumps(table), "game.yaml": json.dumps({"title": "G", "credit": text})}
    document = exported(write_files(tmp_path_factory.mktemp("text"), files))["g/t.json"]
    for html in (document["results"][0]["description"], document["description"]):
        nodes = TextNodes(html)
        assert "".join(nodes.texts) == text
        assert nodes.tags <= {("span",), ("p",)}
        assert not any(re.search(r"\[\[|[@&]\w+\[", node) for node in nodes.texts)
