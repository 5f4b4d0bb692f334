"""Weights, columns that are rolled apart, and phrases: their odds, text and mistakes."""

import json
import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.formulas.twins import Script
from tests.node import in_node
from tests.print.pdfs import Pdf, squeezed
from tests.projects import HARBOUR, build, imported, mypy, problems_of, run

from rulewright.emit.export.foundry import foundry_files
from rulewright.formulas.translate.javascript import module
from rulewright.load import load
from rulewright.model.rolls import weighted

BEASTS = "roll: rows\ncolumns: {name: text}\nrows: [eels, herons]\n"


def phrases(*texts):
    return f"roll: rows\ncolumns: {{text: phrase}}\nrows: {json.dumps(texts)}\n"


@pytest.fixture(scope="module")
def harbour(built):
    with imported(built(HARBOUR, "python")) as package:
        yield package.harbour


@pytest.mark.parametrize(
    ("faces", "text"),
    [
        ([3, 5, 2, 2, 3, 2], "7 riggers from the Merry Widow"),
        ([4, 3, 2, 4], "cooks and riggers with 40 marks {sic}"),
        (
            [6, 5, 1, 1, 1, 1, 1, 1, 3, 2, 1],
            "pilots and riggers with 10 marks {sic}, fleeing 2 COOKS FROM THE GRIM GULL",
        ),
    ],
)
def test_given_dice_give_their_text(harbour, faces, text):
    dice = Script(faces=faces)
    assert (str(harbour.hails.generate(dice)), dice.faces) == (text, [])


def test_a_result_lists_its_rolls(harbour):
    rolls = harbour.hails.generate(Script(faces=[3, 5, 2, 2, 3, 2])).rolls
    assert [(roll.dice, roll.total, roll.row and roll.row.id) for roll in rolls] == [
        ("d6", 3, "crew"),
        ("2d6", 7, None),
        ("d3", 2, "riggers"),
        ("d3", 3, "3"),
        ("d2", 2, "2"),
    ]


def test_each_way_to_roll_has_its_odds(harbour):
    assert [*harbour.hails.chances().values()] == [Fraction(n, 6) for n in (3, 2, 1, 0)]
    assert set(harbour.hands.chances().values()) == {Fraction(1, 3)}
    assert [*harbour.catches.chances(column="deep").values()] == [
        0,
        Fraction(7, 12),
        Fraction(5, 12),
    ]
    assert harbour.catches.roll(Script(faces=[6, 2]), column="deep").id == "cod"
    with pytest.raises(KeyError, match="no column 'name' of dice"):
        harbour.catches.roll(column="name")


@given(st.lists(st.integers(0, 40), min_size=1, max_size=8).filter(any) | st.just([1] * 66))
def test_a_weighted_die_gives_each_row_its_share(weights):
    roll = weighted("", {str(n): weight for n, weight in enumerate(weights)})
    chances = roll.dice.distribution()
    for n, weight in enumerate(weights):
        low, high = roll.spans.get(str(n), (1, 0))
        assert sum(chances[t] for t in range(low, high + 1)) == Fraction(weight, sum(weights))


def test_the_browser_gives_pythons_text_from_the_same_dice(harbour, tmp_path):
    book, cases = load(HARBOUR).book, []
    for seed in range(300):
        dice = Script(random.Random(seed))
        cases.append((str(harbour.hails.generate(dice)), dice.thrown))
    (tmp_path / "game.js").write_text(module(book, book.games["harbour"], "web/"))
    program = """
        import { library } from "./game.js";
        import { EvalContext } from "web/runtime/context";
        answer(input.map((script) => {
          const thrown = [];
          const randint = (low, high) => thrown[thrown.push([low, high, script.shift()[2]]) - 1][2];
          return [new EvalContext(library, { randint }).generate(library("harbour/hails")), thrown];
        }));
    """
    assert in_node(tmp_path, program, [dice for _, dice in cases]) == json.loads(json.dumps(cases))
    assert len({text for text, _ in cases}) > 100


@pytest.mark.parametrize(
    ("text", "code", "column"),
    [
        ("a {beests}", "unknown-name", 12),
        ("a {beasts.nam}", "unknown-column", 11),
        ("a {plain}", "not-a-roll-table", 11),
        ("a {2d0}", "bad-dice", 11),
        ("a {}", "bad-hole", 11),
        ("a {beasts", "bad-hole", 11),
        ("a {record(a=1)}", "wrong-type", 12),
        ("a {t}", "endless-phrase", 8),
        ("a {upper(generate(t))}", "endless-phrase", 8),
        ("a {pick(t, 1)}", "endless-phrase", 8),
    ],
)
def test_a_bad_hole_is_reported_at_its_place(project, text, code, column):
    plain = BEASTS.removeprefix("roll: rows\n")
    (found,) = problems_of(
        project({"t.yaml": phrases(text), "beasts.yaml": BEASTS, "plain.yaml": plain})
    )
    assert (found.code, *found.position[:3]) == (code, "tables/g/t.yaml", 3, column)


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ("columns: {a: text, odds: weight}\nrows: [{a: x, odds: 0}]", "out-of-bounds"),
        ("columns: {a: text, odds: weight}\nrows: [{a: x, odds: -1}]", "out-of-bounds"),
        ("roll: rows\ncolumns: {a: text}", "out-of-bounds"),
        ("template: '{a}'\n" + BEASTS, "bad-option"),
        ("roll: columns\ntemplate: '{b}'\ncolumns: {a: text}\nrows: [x]", "unknown-column"),
        ("columns: {a: text, b: {type: phrase, many: true}}", "bad-option"),
        ("columns: {a: text, b: text}\nrows: [x]", "wrong-shape"),
    ],
)
def test_a_table_that_cannot_be_rolled_is_refused(project, table, code):
    assert [problem.code for problem in problems_of(project({"t.yaml": table}))] == [code]


def test_a_bare_phrase_without_its_quotes_is_shown_them(project):
    (found,) = problems_of(project({"t.yaml": "columns: {a: phrase}\nrows:\n  - {2d6} eels\n"}))
    assert '"{2d6} eels"' in found.hint


def test_formulas_pick_generate_and_follow_a_roll(project, tmp_path):
    files = {
        "beasts.yaml": BEASTS,
        "birds.yaml": BEASTS.replace("eels", "rooks"),
        "ways.yaml": "columns: {name: text, next: table}\n"
        "rows: [{name: A, next: beasts}, {name: B, next: birds}]",
        "deep.yaml": phrases("x {deep}", "end"),
        "formulas.yaml": """
            met:
              inputs: {way: {type: ref, to: ways}}
              result: capitalize(roll(way.next).name)
            two:
              result: generate(pick(["a", "b", "a", "c"], 3)) if len(pick(ways, 1)) > 0 else ""
            three:
              result: pick(beasts, 3)
        """,
    }
    out = build(project(files), tmp_path / "out", "python")
    assert mypy(out / "python/rulebook") == ""
    with imported(out) as package:
        assert package.g.met("b", rng=Script(faces=[1])) == "Rooks"
        assert package.g.two(rng=Script(faces=[1, 3, 1, 1])) == "c, a and b"
        with pytest.raises(package.RuleError, match="cannot pick 3 different items from 2"):
            package.g.three()
        with pytest.raises(package.LimitError, match="more than 50 deep"):
            package.g.deep.generate(Script(faces=[1] * 60))


def test_print_names_each_hole_with_its_page(built):
    pdf = Pdf((built(HARBOUR, "print") / "print/harbour.pdf").read_bytes())
    pages = [squeezed(page) for page in pdf.pages]
    number = next(n for n, page in enumerate(pages, 1) if "riggers" in page)
    assert f"2d6hands(page{number})fromtheshipnames(page" in "".join(pages)
    assert "Rolld3foreachcolumn." in "".join(pages)


def test_foundry_gets_a_table_for_each_column_that_is_rolled_apart():
    files = foundry_files(load(HARBOUR).book)
    nouns, hails = (json.loads(files[f"harbour/{n}.json"]) for n in ("ship_names.noun", "hails"))
    assert [(r["description"], r["range"]) for r in nouns["results"]] == [
        ("Gull", [1, 1]),
        ("Widow", [2, 2]),
    ]
    assert [r["range"] for r in hails["results"] if r["description"]] == [[1, 3], [4, 5], [6, 6]]


@pytest.mark.parametrize("rows", ["[eels, herons]", "\n  - eels\n  - herons"])
def test_an_update_reaches_bare_cells(project, tmp_path, rows):
    root = project({"beasts.yaml": BEASTS.replace("[eels, herons]", rows)})
    (tmp_path / "beasts.csv").write_text("id,name\neels,Big eels\nherons,herons\nrooks,rooks\n")
    result = run("import", tmp_path / "beasts.csv", "--game", "g", "--project", root, "--update")
    assert result.exit_code == 0, result.output
    names = [row.name for row in load(root).book.tables["g/beasts"].rows.values()]
    assert names == ["Big eels", "herons", "rooks"]
