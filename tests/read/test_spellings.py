"""Files as people really save and type them give the same table as a clean one."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.projects import problems_of, write_files

from rulewright.load import load
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose

COLUMNS = "columns:\n  name: text\n  roll: {type: range, dice: d6}\n  cost: integer\n"
CLEAN = (
    COLUMNS
    + "rows:\n  - name: Épée\n    roll: 1-3\n    cost: -2\n"
    + "  - name: 剣\n    roll: 4-6\n    cost: -2\n"
)
SPELLINGS = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": CLEAN.encode("utf-16-be"),
    "dashes": CLEAN.replace("1-3", "1–3").replace("4-6", "4 — 6").replace("-2", "−2"),
    "flow": COLUMNS + "rows: [{name: Épée, roll: 1-3, cost: -2}, {name: 剣, roll: 4-6, cost: -2}]",
    "anchors": CLEAN.replace("cost: -2", "cost: &cheap -2", 1).replace("cost: -2", "cost: *cheap"),
    "merge": COLUMNS
    + "rows:\n- &a {name: Épée, roll: 1-3, cost: -2}\n- {name: 剣, <<: *a, roll: 4-6}",
    "comments": "#top\n---\n" + CLEAN.replace("-2\n", "-2  # cheap\n\n") + "...\n",
    "empty rows": CLEAN + "  -\n  - {}\n  - name:\n",
    "quotes": CLEAN.replace("Épée", '"\\u00c9p\\u00e9e"').replace("-2", "'-2'"),
}


def rows(root):
    (table,) = load(root).book.tables.values()
    return {row.id: dict(row.cells) for row in table.rows.values()}


@pytest.mark.parametrize("name", SPELLINGS)
def test_another_spelling_gives_the_same_rows(name, tmp_path):
    clean = rows(write_files(tmp_path / "clean", {"t.yaml": CLEAN}))
    assert list(clean) == ["épée", "剣"]
    assert rows(write_files(tmp_path / "other", {"t.yaml": SPELLINGS[name]})) == clean


@pytest.mark.parametrize(
    "file", ["tables/g/t.yml", "tables/g/t.YAML", "tables/my game/big guns.yaml"]
)
def test_a_table_is_found_under_any_usual_name(file, tmp_path):
    assert list(
        rows(write_files(tmp_path / "a folder", {file: CLEAN, "tables/g/.#t.yaml": "{"}))
    ) == ["épée", "剣"]


@pytest.mark.parametrize(
    "text", ["NO", "null", "~", "010", "00", "1:30", "1e3", "2001-01-01", "what?", "C#", "1+2", "="]
)
@pytest.mark.parametrize("row", ["- {id: a, name: TEXT}", "- id: a\n  name: TEXT"])
def test_a_cell_is_the_text_that_was_typed(project, row, text):
    root = project({"t.yaml": "columns: {name: text}\nrows:\n" + row.replace("TEXT", text)})
    assert rows(root) == {"a": {"name": text}}


@pytest.mark.parametrize("ending", ["", "rows:", "rows: []"])
def test_a_table_may_have_no_rows(project, ending):
    assert rows(project({"t.yaml": COLUMNS + ending})) == {}


def located(root):
    """Whether each problem points at a line that its file has."""
    return all(
        problem.position.text
        == (root / problem.position.file).read_text("utf-8").split("\n")[problem.position.line - 1]
        for problem in problems_of(root)
    )


BITS = [
    *":-[]{},#&*!|>'\"%@?\t\n ",
    "<<: ",
    ": ",
    "\n- ",
    "\n  ",
    "x",
    "1",
    "unknown",
    "\\u",
    "[[t]]",
]


@settings(max_examples=400)
@given(st.integers(0, len(CLEAN)), st.integers(0, 6), st.lists(st.sampled_from(BITS), max_size=4))
def test_any_slip_of_the_keyboard_gives_a_table_or_located_problems(
    tmp_path_factory, at, cut, bits
):
    text = CLEAN[:at] + "".join(bits) + CLEAN[at + cut :]
    assert located(write_files(tmp_path_factory.getbasetemp() / "slips", {"t.yaml": text.encode()}))


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from([*"[]|!`\\/.\n ", "[[", "]]", "t", "g", "a", "```", "(x)"]), max_size=10
    )
)
def test_any_markdown_gives_links_or_located_problems(tmp_path_factory, bits):
    text = "".join(bits)
    table = json.dumps({"about": text, "columns": {"name": "text"}, "rows": [{"name": "a"}]})
    files = {"t.yaml": table.encode(), "docs/g/page.md": text.encode()}
    assert located(write_files(tmp_path_factory.getbasetemp() / "links", files))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2d6*10 or 1d4*5", "2d6*10 or 1d4*5"),
        ("2*level, level*2", "2*level, level*2"),
        ("*2* or **3**", "2 or 3"),
    ],
)
def test_a_star_that_multiplies_stays_in_markdown(typed, words):
    assert plain_text(Prose(typed)) == words


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (">5", ">5"),
        (">-1", ">-1"),
        (">", ">"),
        ("|", "|"),
        ("Blaster # 3", "Blaster # 3"),
        ("Add the # of dice", "Add the # of dice"),
        ("# of dice", "# of dice"),
        ("# of dice\n      rolled", "# of dice rolled"),
        ("Go to room\n      #3 and wait", "Go to room #3 and wait"),
        ("Add the\n      # of dice", "Add the # of dice"),
    ],
)
def test_a_cell_that_yaml_would_cut_is_refused_with_the_spelling_that_works(project, typed, meant):
    table = "columns: {name: text, rule: text}\nrows:\n  - name: A\n    rule: %s\nabout: a"
    (problem,) = problems_of(project({"t.yaml": table % typed}))
    assert (problem.code, problem.position.line) == ("cut-cell", 4)
    spelling = re.search('quotes: (".*")', problem.hint)[1]
    rows = load(project({"t.yaml": table % spelling})).book.tables["g/t"].rows
    assert rows["a"].cells["rule"] == meant


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("5 # five", "5"),
        ("-1.5 # less", "-1.5"),
        ('"Axe" # iron', "Axe"),
        ("Axe  # iron", "Axe"),
        ("Axe  # iron\n             # or steel", "Axe"),
        ("Axe\n    # iron", "Axe"),
        ("5\n      # five", "5"),
        (">-\n      Room\n      #3", "Room #3"),
    ],
)
def test_a_comment_stays_a_comment(project, typed, cell):
    table = f"columns: # both\n  name: text\n  rule: text\nrows:\n  - name: A\n    rule: {typed}\n"
    assert load(project({"t.yaml": table})).book.tables["g/t"].rows["a"].cells["rule"] == cell
