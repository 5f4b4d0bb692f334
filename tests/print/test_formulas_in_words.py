"""A formula reads as its description and an example. Only short arithmetic is put in words."""

import json

import pytest
from tests.print.pdfs import Pdf, printed, squeezed

from rulewright.emit.site.addresses import Links
from rulewright.emit.site.calculators import embedded_formula, formula_target
from rulewright.emit.site.facts import Facts
from rulewright.load import load
from rulewright.views.examples import short_example
from rulewright.views.short_rules import short_rule

GAME = {
    "game.yaml": "title: G",
    "t.yaml": "columns: {name: text, cost: integer}\nrows: [{name: Rope, cost: 3}]",
}
NUMBERS = {name: {"type": "integer", "default": 4} for name in ("might", "wits", "spare")}


def book_of(project, **formula):
    formulas = {"f": {"inputs": NUMBERS} | formula, "other": {"result": 1}}
    book, problems = load(project(GAME | {"formulas.yaml": json.dumps(formulas)}))
    assert book, problems
    return book, book.formulas["g/f"]


@pytest.mark.parametrize(
    ("steps", "result", "shown"),
    [
        ({}, "(might + wits) // 2", ["F"]),
        ({}, "max(might - t['rope'].cost, 1)", ["F"]),
        ({"half": "might // 2", "unused": "wits > 2"}, "half + 1", ["Half", "F"]),
        ({"half": "might // 2"}, "half", ["Half"]),
        ({}, "might if wits > 2 else 0", []),
        ({}, "might > wits", []),
        ({}, "other() + 1", []),
        ({}, "sum([row.cost for row in t])", []),
        ({}, " + ".join(["might * wits"] * 15), []),
        ({"best": "might if wits > 2 else 0"}, "best + 1", []),
        ({"sum": "might + wits", "wins": "sum > 9"}, None, []),
    ],
)
def test_only_a_whole_rule_of_short_arithmetic_is_put_in_words(project, steps, result, shown):
    parts = {"steps": steps, "result": result}
    book, formula = book_of(project, **{key: part for key, part in parts.items() if part})
    assert [step.title for step in short_rule(book, formula)] == shown


def test_an_example_states_the_defaults_that_its_answer_rests_on(project):
    example = {"given": {"wits": 1}, "result": 5}
    book, formula = book_of(project, result="might + wits", examples=[example])
    assert [*short_example(book, formula).given.items()] == [("might", 4), ("wits", 1)]


def test_an_embed_on_the_site_has_the_description_and_example_and_folds_the_working(project):
    example = {"given": {"wits": 1}, "result": 0}
    book, formula = book_of(
        project, about="Be *wise*.", result="might if wits > 2 else 0", examples=[example]
    )
    html = embedded_formula(Facts(book, []), Links(("g", "a")), formula_target(formula))
    shown, _, folded = html.partition('data-fold="working">')
    assert "Be <em>wise</em>." in shown
    assert "Might</span> 4" in shown
    assert "otherwise" not in shown.partition("<rw-calculator")[0]
    assert "otherwise" in folded


def test_the_book_leaves_out_what_a_sheet_runs_and_warns_of_a_box_with_nothing_to_say(project):
    count = {"count": {"type": "integer", "default": 1}}
    formulas = {
        "hero": {"about": "Insides.", "inputs": count, "steps": {"more": "count + 1"}},
        "luck": {"about": "Trust it.", "result": 7},
        "mute": {"inputs": count, "result": "count > 2"},
        "shown": {"inputs": count, "result": "count > 3"},
    }
    files = {
        "formulas.yaml": json.dumps(formulas),
        "sheet.yaml": "hero: {formula: hero, sections: [{fields: [count]}]}",
        "docs/g/a.md": "# A\n\n![[shown]]",
    }
    made, _, (warning,) = printed(project(GAME | files))
    text = Pdf(made["g.pdf"]).text
    assert [squeezed(w) in text for w in ("Trust it.", "Insides.", "Mute")] == [True, False, False]
    assert (warning.code, warning.position.file) == ("not-printed", "tables/g/formulas.yaml")
