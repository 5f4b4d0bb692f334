"""Analysis is a function of the files' contents, and places each problem from start to end."""

import builtins
import io
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.projects import HARBOUR

from rulewright.analysis import analyse
from rulewright.problems.report import as_text
from rulewright.read.project import parse_project
from rulewright.read.sources import Sources, read_sources
from rulewright.resolve.book import resolve
from rulewright.resolve.definitions import define

TABLE = "columns: {name: text, cost: integer}\nrows:\n  - {name: Axe, cost: 5}\n"


def sources(**files):
    return Sources({f"tables/g/{name}.yaml": text for name, text in files.items()})


def at_fault(problem, text):
    lines = text.split("\n")
    (line, column), (end_line, end_column) = problem.position[1:3], problem.position.end
    start, end = (
        sum(len(above) + 1 for above in lines[: number - 1]) + within - 1
        for number, within in ((line, column), (end_line, end_column))
    )
    return text[start:end]


def test_it_touches_no_file_and_gives_the_same_again(monkeypatch):
    read = read_sources(HARBOUR)
    first = analyse(read)

    def refuse(*arguments, **_):
        raise AssertionError(arguments)

    with monkeypatch.context() as patch:
        for module, name in [(builtins, "open"), (io, "open"), (os, "stat"), (os, "scandir")]:
            patch.setattr(module, name, refuse)
        second = analyse(read)
    assert first.is_valid
    assert (second.book, second.problems) == (first.book, first.problems)


def test_it_gives_what_it_can_despite_an_error():
    analysis = analyse(sources(good=TABLE, bad="columns: [", formulas="f: {result: len(good)}"))
    assert [problem.position.file for problem in analysis.problems] == ["tables/g/bad.yaml"]
    assert not analysis.is_valid
    assert analysis.book.tables["g/good"].rows["axe"].cells["cost"] == 5
    assert "g/f" in analysis.book.formulas


def test_unsaved_text_takes_the_place_of_a_file(project):
    root = project({"t.yaml": b"\xff\xfe\xff"})
    saved = read_sources(root)
    assert analyse(saved.with_texts({"tables/g/t.yaml": TABLE})).problems == []
    assert [problem.code for problem in analyse(saved).problems] == ["not-unicode"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("t", TABLE.replace("5", "five or so"), "five or so"),
        ("t", TABLE.replace("5", "'é 5'"), "'é 5'"),
        ("t", TABLE.replace("cost: 5", "cost: 5, wieght: 2"), "wieght"),
        ("t", TABLE + "  - name: Bow\n    id: bow\n\n# The end\n", "name: Bow\n    id: bow"),
        ("t", TABLE.replace("5", "[1,\n    2]"), "[1,\n    2]"),
        ("t", TABLE + "about: See [[no where]] too.", "[[no where]]"),
        ("formulas", "f:\n  result: 1 + speed_é * 2", "speed_é"),
        (
            "formulas",
            "f:\n  result: >-\n    1 + ('a' if True\n    else 'é') * 2",
            "'a' if True\n    else 'é'",
        ),
    ],
)
def test_a_problem_covers_what_is_at_fault(name, text, expected):
    (problem,) = analyse(sources(**{name: text})).problems
    assert at_fault(problem, text) == expected


@given(st.integers(0, len(TABLE)), st.integers(0, 4), st.text("[]{}:,-#'x5 \n", max_size=3))
def test_any_edit_gives_problems_that_end_after_they_start(at, cut, typed):
    text = TABLE[:at] + typed + TABLE[at + cut :]
    for problem in analyse(sources(t=text)).problems:
        assert problem.position[1:3] <= problem.position.end
        assert problem.position.end[0] <= text.count("\n") + 1


def test_a_table_may_come_from_several_files():
    more = "columns: {heft: {type: integer, default: 1}}\nrows: [{name: Bow, cost: x}, {name: Axe}]"
    problems = []
    files = parse_project(sources(t=TABLE, more=more), problems)
    game = define(files.games["g"])
    first, second = game.tables["t"], game.tables.pop("more")
    columns = dict([*first["columns"].entries(), *second["columns"].entries()])
    rows = first["rows"].with_items([*first["rows"].items(), *second["rows"].items()])
    game.tables["t"] = first.with_entries(
        {"columns": first["columns"].with_entries(columns), "rows": rows}
    )
    table = resolve(files, {"g": game}, problems, seek_pictures=True).tables["g/t"]
    assert table.sources == ("tables/g/t.yaml", "tables/g/more.yaml")
    assert (list(table.rows), dict(table.rows["axe"].cells)["heft"]) == (["axe", "bow"], 1)
    assert sorted(as_text(problem).partition("\n")[0] for problem in problems) == [
        'tables/g/more.yaml:2:26: error[bad-number]: "x" is not a whole number',
        "tables/g/more.yaml:2:30: error[missing-cell]: this row has no `cost`",
        "tables/g/more.yaml:2:37: error[duplicate-id]: the row on line 3 of tables/g/t.yaml has "
        'the id "axe" too',
    ]
