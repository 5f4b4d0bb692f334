"""The CSV and XLSX exports, and their way back in."""

import csv
import io
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook
from tests.projects import HARBOUR, REPOSITORY, book_of, run, write_files

from rulewright.emit.export.spreadsheets import csv_files, xlsx_files
from rulewright.load import load
from rulewright.model.prose import Prose
from rulewright.problems import ProblemsError

FORMATS = {"csv": csv_files, "xlsx": xlsx_files}


def exported(root, kind, out):
    """Each game's export, as the path to import."""
    book = book_of(root)
    write_files(out, {f"./{path}": data for path, data in FORMATS[kind](book).items()})
    return {game: out / (game if kind == "csv" else f"{game}.xlsx") for game in book.games}


def bring(source, game, root, *options):
    result = run("import", source, "--game", game, "--project", root, *options)
    assert result.exit_code == 0, result.output
    return result.output


def values(table):
    def plain(value):
        return value.source if isinstance(value, Prose) else value

    return [
        (row.id, row.aliases, {name: plain(cell) for name, cell in row.cells.items()})
        for row in table.rows.values()
    ]


def all_values(root):
    return {key: values(table) for key, table in book_of(root).tables.items()}


def copy_of(project, root):
    for folder in ("tables", "docs"):
        shutil.copytree(project / folder, root / folder)
    return root


def contents(root):
    return {path.relative_to(root): path.read_bytes() for path in root.rglob("*.yaml")}


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("project", [HARBOUR, REPOSITORY], ids=["harbour", "shipped"])
def test_an_export_comes_back_without_changing_a_byte_or_a_value(tmp_path, project, kind):
    root = copy_of(project, tmp_path / "own")
    before = contents(root)
    for game, source in exported(project, kind, tmp_path / "out").items():
        assert "computed" not in bring(source, game, root, "--update")
        bring(source, game, tmp_path / "fresh")
    assert contents(root) == before
    shutil.copytree(root / "docs", tmp_path / "fresh/docs", ignore=shutil.ignore_patterns("*.md"))
    assert all_values(tmp_path / "fresh") == all_values(project)


def test_one_table_alone_keeps_its_values_in_a_game_without_the_others(tmp_path):
    folder = exported(HARBOUR, "csv", tmp_path / "out")["harbour"]
    tables = book_of(HARBOUR).tables
    for name in ("goods", "boats", "damage", "ports", "sightings"):
        bring(folder / f"{name}.csv", "other", tmp_path / name)
        assert all_values(tmp_path / name)[f"other/{name}"] == values(tables[f"harbour/{name}"])


def test_notes_and_declarations_reach_a_new_game(tmp_path):
    bring(exported(HARBOUR, "xlsx", tmp_path / "out")["harbour"], "harbour", tmp_path / "fresh")
    write_files(tmp_path / "fresh", {"docs/harbour/kraken.svg": "<svg/>"})
    old, new = (book_of(root).tables["harbour/goods"] for root in (HARBOUR, tmp_path / "fresh"))
    assert (new.title, new.group_by) == (old.title, old.group_by)
    assert new.rows["saffron"].note == old.rows["saffron"].note
    assert all(new.columns[name] == old.columns[name] for name in ("price", "origin", "fragile"))


GRID = {
    "sides.yaml": "columns: {name: text}\nrows: [{name: Left hand}, {name: Right hand}]",
    "kit.yaml": """
        columns:
          name: text
          grip: {type: integer, across: sides, unknown: true, optional: true}
          box:
            type: record
            optional: true
            fields: {size: integer, tag: {type: text, optional: true}}
          parts: {type: record, many: true, optional: true, fields: {n: integer}}
          twice: {type: integer, formula: 1 + 1}
        rows:
          - name: Axe
            grip:
              Left hand: +1  # weak
              Right hand: 02
            box: {size: 1}
          - {name: Bow, grip: unknown, parts: [{n: 1}]}
        """,
}


def test_edits_to_grids_records_and_lists_touch_only_those_cells(tmp_path, project):
    root = project(GRID)
    before = (root / "tables/g/kit.yaml").read_text()
    source = exported(root, "csv", tmp_path / "out")["g"] / "kit.csv"
    axe, bow = csv.DictReader(io.StringIO(source.read_text("utf-8-sig")))
    axe |= {"grip.left-hand": "0", "box.size": "", "aliases": "Adze, Hatchet", "twice": "9"}
    bow |= {"grip.right-hand": "", "box.size": "3", "parts": "[]", "note": "Bent."}
    with source.open("w", newline="") as stream:
        csv.writer(stream).writerows([axe, axe.values(), bow.values()])
    bring(source, "g", root, "--update")
    wanted = before.replace("+1  #", "0  #").replace("box: {size: 1}", "aliases: [Adze, Hatchet]")
    assert (root / "tables/g/kit.yaml").read_text() == wanted.replace(
        "grip: unknown, parts: [{n: 1}]",
        "grip: {left-hand: unknown}, parts: [], box: {size: 3}, note: Bent.",
    )


RISKY = ["=1+1", "+1", "-1", "@SUM(A1)", "'=1", "1-10", "010", "10+", "http://example.com", "{=1}"]


def words(texts):
    rows = [{"name": f"n{n}", "one": text, "some": [text, "b"]} for n, text in enumerate(texts)]
    columns = {
        "name": "text",
        "one": {"type": "text", "optional": "true"},
        "some": {"type": "text", "many": "true"},
    }
    return {"words.yaml": json.dumps({"columns": columns, "rows": rows}).encode()}


def test_no_csv_cell_starts_as_a_formula_does(project):
    text = csv_files(load(project(words(RISKY))).book)["g/words.csv"].decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert {"'=1+1", "'1-10", "'010", "'10+"} <= set(cells)
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_a_workbook_holds_texts_as_texts_and_numbers_as_numbers(project):
    root = project(
        words(RISKY)
        | {"n.yaml": "columns: {n: number}\nrows: [{n: -1.5}, {n: 1234567890123456789}]"}
    )
    data = xlsx_files(book_of(root))["g.xlsx"]
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    assert [
        row[2]
        for row in workbook.get_sheet_by_name("words", load_merged_cells=False).to_python()[1:]
    ] == RISKY
    assert [
        row[1] for row in workbook.get_sheet_by_name("n", load_merged_cells=False).to_python()[1:]
    ] == [-1.5, "1234567890123456789"]
    archive = zipfile.ZipFile(io.BytesIO(data))
    assert not any(b"<f" in archive.read(n) for n in archive.namelist() if "worksheets/" in n)
    assert xlsx_files(book_of(root))["g.xlsx"] == data


def test_long_table_names_come_back_from_a_workbook(tmp_path, project):
    table = "columns: {name: text}\nrows: [{name: A}]"
    root = project({f"{'long_' * 8}{n}.yaml": table for n in "ab"} | {"history.yaml": table})
    bring(exported(root, "xlsx", tmp_path / "out")["g"], "g", tmp_path / "fresh")
    assert all_values(tmp_path / "fresh") == all_values(root)


def test_a_cell_too_long_for_a_workbook_is_refused_not_cut(project):
    with pytest.raises(ProblemsError, match="32,767 characters"):
        xlsx_files(load(project(words(["x" * 40_000]))).book)


@settings(max_examples=25)
@given(st.lists(st.text() | st.text("\"'[]{},=- \n\\u0_x"), min_size=1, max_size=6))
@example([*RISKY, "", " a ", '""', "-", "unknown", "a, b", "[a]", "<r>a</r>", "_x000D_", "a\r\nb"])
def test_any_text_survives_both_formats(texts):
    with tempfile.TemporaryDirectory() as name:
        root = write_files(Path(name, "own"), words(texts))
        for kind in FORMATS:
            bring(exported(root, kind, Path(name, f"out-{kind}"))["g"], "g", Path(name, kind))
            assert all_values(Path(name, kind)) == all_values(root)
