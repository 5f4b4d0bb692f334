"""The npm package answers as the Python one does, and both as the site and the export do."""

import json
import random

import pytest
from tests.formulas.twins import _unknown_as, random_call
from tests.node import in_node
from tests.packages.answers import agreed, installed
from tests.projects import HARBOUR, REPOSITORY, book_of, imported

from rulewright.emit.export.data import json_files
from rulewright.emit.site import emit
from rulewright.names import python_name


@pytest.fixture(scope="module", params=[HARBOUR, REPOSITORY], ids=["harbour", "shipped"])
def both(request, built, tmp_path_factory):
    book = book_of(request.param)
    with imported(built(request.param, "python")) as package:
        yield book, package, installed(book, tmp_path_factory.mktemp("npm"))


def place(thing):
    return f"{python_name(thing.game)}/{python_name(thing.name)}"


def test_tables_rows_and_texts_are_alike_and_rows_are_spelled_as_exported(both):
    book, package, folder = both
    tables = book.tables.values()
    rows = [{"kind": "row", "key": place(t), "id": row} for t in tables for row in t.rows]
    others = [{"kind": "table", "key": place(t)} for t in tables]
    others += [{"kind": "rolls", "key": place(t)} for t in tables if t.dice] * 5
    answers = agreed(package, folder, rows + others)
    games = json.loads(json_files(book)["rulebook.json"])["games"]
    exported = [row for t in tables for row in games[t.game]["tables"][t.name]["rows"]]
    assert [answer[0] for answer in answers[: len(rows)]] == exported


def test_a_copy_with_another_rows_cells_has_that_rows_computed_cells(both):
    book, package, folder = both
    questions = []
    for table in book.tables.values():
        first, *_, last = [*table.rows, *table.rows]
        stored = getattr(getattr(package, python_name(table.game)), python_name(table.name))
        cells = package.to_json(stored[last])
        typed = {
            name: cells[c.exported]
            for name, c in stored.columns.items()
            if not (c.formula or c.type in ("phrase", "markdown") or c.fields)
        }
        questions.append({"kind": "row", "key": place(table), "id": first, "cells": typed})
        if typed:
            same = package.replace(stored[last], **typed)
            assert package.to_json(same) == cells and same != stored[last]
            assert package.text(same) == package.text(stored[last])
    assert sum(isinstance(a[0], dict) for a in agreed(package, folder, questions)) > 8


def inputs_of(call):
    """A `result` input is given as a saved sheet has it."""
    given = _unknown_as(call["given"], {"unknown": True})
    return given | {name: inputs_of(inner) for name, inner in call["inner"].items()}


def test_formulas_are_explained_alike_and_have_the_same_odds(both):
    book, package, folder = both
    rng, questions = random.Random(1), []
    for formula in book.formulas.values():
        asked = {"key": place(formula), "rolls": formula.rolls}
        calls = [random_call(book, formula, rng) for _ in range(12)]
        questions += [asked | {"kind": "explain", "inputs": inputs_of(call)} for call in calls]
        simple = [s for s in formula.steps if s.value.tree.type.kind in ("integer", "boolean")]
        if simple and not formula.result:
            step = python_name(simple[0].name)
            questions.append(asked | {"kind": "odds", "inputs": inputs_of(calls[0]), "step": step})
    answers = [a for a in agreed(package, folder, questions) if isinstance(a, dict)]
    assert sum(bool(answer["rolls"]) for answer in answers) > 3


def test_dice_show_the_same_faces(both):
    texts = "4d6kh3 3d6!kl2 5d6ro1dl1 2d{2,4,8}x2 {2d6kh1,d8rr1,d4}kl1 6d10!!>=8 d66-4dF 99d99kh9"
    questions = [{"kind": "dice", "dice": dice} for dice in texts.split()]
    assert any(one["dropped"] for one in agreed(*both[1:], questions * 10))


def test_search_finds_the_rows_that_the_sites_index_gives(both, tmp_path):
    book, package, folder = both
    rng, files = random.Random(1), emit(book).assets
    index = {
        part: json.loads(next(data for path, data in files.items() if f"search/{part}" in path))
        for part in ("names", "texts")
    }
    texts = [row.name for table in book.tables.values() for row in table.rows.values()]
    texts += [" ".join(rng.sample(t.split(), 2)) for t in index["texts"] if len(t.split()) > 1]
    queries = ["", "47", "00", "critical effects 47", "chian gun", "P.A.C", "élmo’s", "7,500"]
    queries += ["level 5", "12 000 experience", "levels 12000", "1/2", "−2", "d10", "½ 1,5 é-1"]
    cells = [cell for text in index["texts"] for cell in text.split(" · ") if "\t" in cell]
    for title, _, value in (cell.partition("\t") for cell in rng.sample(cells, 40)):
        queries.append(" ".join(rng.sample([title, value.strip()[:12]], 2)))
    for text in rng.sample(texts, 25):
        at = rng.randrange(len(text))
        queries += [text, text[: at + 1], text[:at] + text[at + 1 :].upper()]
    program = """
        import { Finder } from "web/search/finder";
        const finder = new Finder(input.index.names);
        await finder.addTexts(input.index.texts);
        finder.items = finder.items.filter(({ href }) => href in input.rows);
        answer(input.queries.map((typed) => finder.find(typed, "").map((x) => input.rows[x.href])));
    """
    rows = {f"{t.key}/#{row}": row for t in book.tables.values() for row in t.rows}
    by_site = in_node(tmp_path, program, {"index": index, "queries": queries, "rows": rows})
    questions = [{"kind": "search", "typed": typed} for typed in queries]
    assert dict(zip(queries, agreed(package, folder, questions), strict=True)) == dict(
        zip(queries, by_site, strict=True)
    )
    assert sum(map(bool, by_site)) > 50
