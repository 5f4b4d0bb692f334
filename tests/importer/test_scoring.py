"""The script that scores books notices each kind of fault."""

import pytest
from benchmarks.imports import score_page, wrong_odds, wrong_shape, wrong_value
from benchmarks.reading import read_tables
from tests.importer.conftest import pipes

from rulewright.load import load

HATS = pipes("d4|Hat|d4|Hat", "1|Cap|3|Hood", "2|Helm|4|Veil")


def test_each_table_of_a_page_gets_a_verdict(tmp_path):
    page = HATS + "# B\n" + pipes("d6|R", "1|a", "2|b")
    (tmp_path / "t.md").write_text(page)
    verdicts = [verdict for _, verdict, _ in score_page(tmp_path / "t.md", read_tables(page))]
    assert verdicts == ["right", "reported"]


def test_a_table_within_an_entry_is_looked_for_in_its_row(tmp_path):
    grid = pipes("STR|DEX|CON", "1|2|3")
    page = "".join(f"# {name}\n\n**Speed:** 4\n{grid}" for name in ("Eel", "Pike", "Carp"))
    (tmp_path / "t.md").write_text(page)
    verdicts = [verdict for _, verdict, _ in score_page(tmp_path / "t.md", read_tables(page))]
    assert verdicts == ["in an entry"] * 3


@pytest.mark.parametrize(
    ("page", "columns", "rows", "fault"),
    [
        (pipes("A|B", "x|10<sup>1</sup>"), "a: text, b: integer", "{a: x, b: 101}", "no printed"),
        (pipes("A|B", "x|1", "y|2"), "a: text, b: integer", "{a: x, b: 2}", "no printed"),
        (pipes("A|B", "x|1", "y|2"), "a: text, b: integer", "{a: x, b: 1}", "is lost"),
        (pipes("A|B", "1|2", "3|4"), "a: text, b: text", "{a: 2, b: 1}, {a: 4, b: 3}", "not under"),
        (pipes("Age|", "1-9|"), "age: {type: range, dice: d9}", "{age: 1-9}", "nothing names"),
        (pipes("d2|", "1|", "2|"), "d2: integer", "{d2: 1}, {d2: 2}", "dice were not seen"),
    ],
)
def test_a_wrong_table_is_noticed(project, page, columns, rows, fault):
    root = project({"t.yaml": f"columns: {{{columns}}}\nrows: [{rows}]"})
    (source,), table = read_tables(page), load(root).book.tables["g/t"]
    found = wrong_value([source], [table]) or wrong_odds(source, table)
    assert fault in (found or wrong_shape(source, table))
