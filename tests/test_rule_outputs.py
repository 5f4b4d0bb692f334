"""Rule cells go through every output: in words for readers, and as typed for programs."""

import json
import subprocess

import pytest
from jsonschema import Draft202012Validator
from tests.diff.editing import edited
from tests.formulas.test_rule_cells import GAME
from tests.projects import build, contents, run, write_files

from rulewright.emit.export.data import json_files
from rulewright.load import load

WORDS, SOURCE = "level 3 or Strength 13", "level >= 3 or strength >= 13"


@pytest.fixture
def root(project):
    return project(GAME)


def texts(folder, pattern):
    return "".join(file.read_text("utf-8") for file in folder.rglob(pattern))


def test_the_site_its_search_and_the_pdfs_have_the_words(project, tmp_path):
    root = project(GAME | {"game.yaml": GAME["game.yaml"] + "    cards: [feats]\n"})
    out = build(root, tmp_path / "out", "site,print")
    assert WORDS in (out / "site/g/feats/index.html").read_text("utf-8")
    assert WORDS in texts(out / "site/assets/search", "*.json")
    assert f"Needs {WORDS}" in texts(out / "site", "*.js")
    for pdf in (out / "print/g.pdf", next((out / "print").glob("*/cards/g/*.pdf"))):
        text = subprocess.check_output(["pdftotext", "-raw", pdf, "-"], text=True)
        assert WORDS in " ".join(text.split()), pdf


def test_the_json_export_and_the_editors_schema_hold_the_expression(root, tmp_path):
    files = json_files(load(root).book)
    data = json.loads(files["rulebook.json"])
    Draft202012Validator(json.loads(files["rulebook.schema.json"])).validate(data)
    feats = data["games"]["g"]["tables"]["feats"]
    needs = feats["columns"]["needs"]
    assert feats["rows"][1]["needs"] == SOURCE
    assert (needs["gives"]["type"], needs["sees"]["taken"]["to"]) == ("boolean", "g/feats")
    schemas = build(root, tmp_path / "out", "schemas") / "schemas"
    row = json.loads((schemas / "g/feats.schema.json").read_bytes())["properties"]["rows"]["items"]
    cell = Draft202012Validator(row["properties"]["needs"])
    assert cell.is_valid(SOURCE) and cell.is_valid(True) and not cell.is_valid({"a": 1})


def test_foundry_gets_the_words(root, tmp_path):
    assert run("export", "foundry", root, "--out", tmp_path / "out").exit_code == 0
    stored = b"".join(contents(tmp_path / "out").values())
    assert b"Might" in stored and b"roll(dice" not in stored


def test_a_spreadsheet_goes_out_and_comes_back_as_typed(root, tmp_path, monkeypatch):
    monkeypatch.chdir(root)
    before = contents(root / "tables")
    assert run("export", "csv", "--out", tmp_path / "out").exit_code == 0
    (feats,), (moves,) = ((tmp_path / "out").rglob(f"{n}.csv") for n in ("feats", "moves"))
    feats.write_bytes(feats.read_bytes().replace(SOURCE.encode(), b"level >= 4"))
    result = run("import", feats, moves, "--game", "g", "--update")
    assert result.exit_code == 0, result.output
    before["g/feats.yaml"] = before["g/feats.yaml"].replace(SOURCE.encode(), b"level >= 4")
    assert contents(root / "tables").items() >= before.items()


def test_diff_compares_what_a_cell_means(tmp_path):
    def changes(*texts):
        return edited(tmp_path, GAME, *texts)[0]

    assert changes(SOURCE, "(level>=3) or strength>=13") == []
    (line,) = changes("strength >= 13", "strength >= 15")
    assert line.endswith(f"{WORDS} to level 3 or Strength 15")
    (line,) = changes("maximum: 9", "maximum: 8")
    assert "result, maximum 9 to 8" in line


def test_a_rebuild_follows_a_title_or_a_figure_that_the_words_have(project, tmp_path):
    game = {
        "a.yaml": "columns: {name: text, n: {type: integer, title: Size}}\nrows: [{name: X, n: 5}]",
        "b.yaml": """
            columns: {name: text, it: {type: rule, gives: integer}}
            rows: [{name: Y, it: "a['x'].n + 1"}]
        """,
    }
    root = project(game)
    build(root, tmp_path / "out", "site")
    for old, new, words in [("n: 5", "n: 6", "size (6)"), ("Size", "Bulk", "bulk (6)")]:
        game["a.yaml"] = game["a.yaml"].replace(old, new)
        out = build(write_files(root, game), tmp_path / "out", "site")
        assert words in (out / "site/g/b/index.html").read_text("utf-8")
