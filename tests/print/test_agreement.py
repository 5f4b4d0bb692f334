"""The PDFs say what the YAML says, cell by cell."""

import re

import pytest
from tests import typed_cells
from tests.print.pdfs import shared_pdf, squeezed, unreferenced, words
from tests.projects import HARBOUR, REPOSITORY

GAMES = [
    pytest.param(root, folder.name, id=folder.name)
    for root in (HARBOUR, REPOSITORY)
    for folder in sorted((root / "tables").iterdir())
    if folder.is_dir()
]

# Rules that few rows have, which are printed as those rows' notes.
NOTED = {"slayer/equipment": "cautions", "race_building/disadvantages": "extra_damage"}


def typed_rows(root):
    typed = {}
    for cell in typed_cells.cells(root):
        row = typed.setdefault(cell.table, {}).setdefault(cell.row, {})
        row[cell.column, cell.key] = cell.value
    return typed


def places(key, documents, row_ids):
    """Each printed column in order, as (column, key of a grid's column)."""
    document = documents[key]
    if "roll" in document or "weight" in document["columns"].values():
        yield ".roll", ""
    for name, column in document["columns"].items():
        if isinstance(column, dict) and "across" in column:
            other = column["across"]
            other = other if "/" in other else f"{key.partition('/')[0]}/{other}"
            yield from ((name, row_id) for row_id in row_ids[other])
        elif name not in (document.get("group_by"), NOTED.get(key)):
            yield name, ""


def body(parts, grouped):
    """The rows beneath the headings, with the parts of a wide table joined again."""
    joined = []
    for number, rows in enumerate(parts):
        widest = max(map(len, rows))
        first = next(n for n, row in enumerate(rows) if len(row) == widest) + 1
        section, found = "", []
        for row in rows[first:]:
            if grouped and len(row) == 1:
                section = words(row[0]).partition(": ")[2]
            else:
                found.append((section, [unreferenced(words(cell)) for cell in row[bool(number) :]]))
        joined = (
            [(s, a + b) for (s, a), (_, b) in zip(joined, found, strict=True)] if number else found
        )
    return joined


@pytest.mark.parametrize("path", ["{}.pdf", "letter/{}-reference.pdf"])
@pytest.mark.parametrize(("root", "game"), GAMES)
def test_every_cell_is_printed_in_its_row_and_column(built, root, game, path):
    pdf = shared_pdf(built(root, "print") / "print" / path.format(game))
    tables = pdf.tables()
    documents, typed = typed_cells.documents(root), typed_rows(root)
    ours = [key for key in documents if key.startswith(f"{game}/")]
    ours = [key for key in ours if "entry" not in documents[key]]
    assert tables.keys() >= {documents[key]["title"] for key in ours} != set()
    for key in ours:
        group, columns = documents[key].get("group_by"), list(places(key, documents, typed))
        rows = list(typed[key].values())
        if group:
            sections = [row[group, ""] for row in rows]
            rows.sort(key=lambda row: sections.index(row[group, ""]))
        shown = body(tables[documents[key]["title"]], bool(group))
        for row, (section, texts) in zip(rows, shown, strict=True):
            by_place = dict(zip(columns, texts, strict=False)) | {(group, ""): section}
            if (noted := row.pop((NOTED.get(key), ""), None)) not in (None, []):
                assert is_noted(noted, row["name", ""], pdf.pages)
            for place, value in row.items():
                assert typed_cells.says(value, by_place[place]), (
                    key,
                    place,
                    value,
                    by_place[place],
                )


def is_noted(value, name, pages):
    text = " ".join(" ".join(pages).split())
    note = rf"{re.escape(name)}: (?:Cautions: (.*?\))|Extra damage \(%\): (.{{40}}))"
    return typed_cells.says(value, "".join(re.search(note, text).groups("")))


def is_in(value, text):
    """Whether a run of the text's words says the value, or each part of a list or a record."""
    if isinstance(value, list | dict):
        return all(
            is_in(part, text) for part in (value.values() if isinstance(value, dict) else value)
        )
    if isinstance(value, str):
        return value.endswith(".svg") or squeezed(value) in squeezed(text)
    if value is None or isinstance(value, typed_cells.Markdown):
        return value is None or typed_cells.says(value, text)
    spoken = [word.rstrip(",;") for word in text.split()]
    runs = (" ".join(spoken[at : at + n]) for at in range(len(spoken)) for n in range(1, 7))
    return any(typed_cells.says(value, run) for run in runs)


def assert_rows_are_in(texts, rows):
    """Each row's cells are under its own name."""
    for row in rows.values():
        text = unreferenced(texts[row["name", ""]])
        for place, value in row.items():
            assert is_in(value, text), (place, value, text)


@pytest.mark.parametrize("path", ["harbour.pdf", "letter/harbour-reference.pdf"])
def test_every_cell_of_an_entry_is_printed_once_under_its_name(built, path):
    pdf = shared_pdf(built(HARBOUR, "print") / "print" / path)
    rows = typed_rows(HARBOUR)["harbour/monsters"]
    # An entry is one rank below the heading before it.
    assert_rows_are_in(pdf.under("/H2") | pdf.under("/H3"), rows)
    names = [title for title, _ in pdf.headings()]
    assert [names.count(row["name", ""]) for row in rows.values()] == [1, 1, 1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("root", "key"),
    [
        (HARBOUR, "harbour/monsters"),
        (HARBOUR, "harbour/goods"),
        (REPOSITORY, "slayer/weapons"),
        (REPOSITORY, "slayer/armor"),
    ],
)
def test_every_cell_is_on_its_row_s_card(built, root, key, paper):
    pdf = shared_pdf(built(root, "print") / f"print/{paper}/cards/{key}.pdf")
    assert_rows_are_in(pdf.under("/H1"), typed_rows(root)[key])
