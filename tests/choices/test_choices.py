"""Offers, requirements on each item, warnings and lists of results, in forms and in Python."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.choices.muster import GAME
from tests.node import run_script
from tests.projects import build, imported, mypy, problems_of, run, write_files
from tests.web.sheets.games import compile_game

from rulewright.load import load

POINTS = {"spears": 4, "knights": 9}
LINE = st.fixed_dictionaries(
    {
        "unit": st.sampled_from(list(POINTS)),
        "models": st.sampled_from([5, 10, 20]),
        "options": st.sampled_from([[], ["banner"]]),
    }
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("choices"), GAME)


@pytest.fixture(scope="module")
def package(root):
    with imported(build(root, root / "out", "python")) as made:
        yield made


def test_forms_offer_mark_and_keep_their_totals(root, tmp_path):
    game = compile_game(load(root).book, "g", tmp_path)
    run_script(Path(__file__).parent / "forms.check.ts", tmp_path, aliases={"game": game})


@settings(max_examples=40)
@given(st.lists(LINE, max_size=3), st.sampled_from([10, 500]))
def test_a_program_is_refused_for_any_item_and_warned_only_if_it_asks(package, lines, limit):
    is_legal = all(line["models"] >= 10 for line in lines if line["options"])
    if not is_legal or sum(line["unit"] == "knights" for line in lines) > 1:
        with pytest.raises(package.RefusedError, match="1 unit of" if is_legal else "A Banner"):
            package.g.army(limit, lines)
        return
    costs = [POINTS[line["unit"]] * line["models"] + 10 * len(line["options"]) for line in lines]
    explained = package.explain(package.g.army, limit, lines)
    assert explained.result.total == package.g.army(limit, lines).total == sum(costs)
    assert explained.warnings == (
        *(["That is a big unit."] if any(cost > 150 for cost in costs) else []),
        *([f"That is over {limit} points."] if sum(costs) > limit else []),
    )
    offered = tuple(package.g.units[line["unit"]].options for line in lines)
    assert explained.offers == {"lines.options": offered}


def test_a_refusal_names_every_item_and_a_warning_leaves_the_odds_alone(package):
    assert package.odds(package.g.volley, ranks=[1]).hit[1] == Fraction(1, 4)
    for call in (package.g.volley, lambda ranks: package.odds(package.g.volley, ranks=ranks).hit):
        with pytest.raises(package.RefusedError, match=r"^Rank 0 is empty\. Rank -1 is empty\.$"):
            call([0, 1, -1])


def test_a_list_of_results_takes_results_and_their_inputs(package):
    assert package.g.host([package.g.entry("spears"), {"unit": "knights"}]) == 65


def test_the_package_has_types(package, root):
    assert mypy(Path(package.__file__).parent) == ""


def test_the_export_has_them(root):
    assert run("export", "json", root, "--out", root / "data").exit_code == 0
    texts = (path.read_text("utf-8") for path in (root / "data").rglob("*.json"))
    text = json.dumps([json.loads(one) for one in texts])
    assert '"each": "c in costs"' in text
    assert '"warn": true' in text
    assert '"offers": {"lines.options": {' in text


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("requires: [{each: xs, that: 'True', message: m}]", "names an item and its list"),
        ("requires: [{each: x in ys, that: 'True', message: m}]", "nothing here is called `ys`"),
        ("requires: [{that: roll(dice('d6')) > 1, message: m, warn: true}]", "cannot roll"),
        ("offers: {xs.size: t}", "`xs` has no field"),
        ("offers: {xs: '[1]'}", "must list rows or choices"),
        ("offers: {xs: '[r for r in t if d > 1]'}", "cannot depend on one"),
        ("offers: {c: \"['Lwo']\"}", "not one of its choices"),
        ("examples: [{rolls: [1], warns: [big]}]", "it gives no warning"),
    ],
)
def test_a_mistake_is_named(project, part, words):
    inputs = "{xs: {type: ref, to: t, many: true, default: []}, "
    inputs += "c: {type: choice, of: [Low], default: Low}}"
    formula = f"f:\n  inputs: {inputs}\n  steps: {{d: roll(dice('d6'))}}\n  {part}"
    root = project({"t.yaml": "columns: {name: text}\nrows: [A]", "formulas.yaml": formula})
    [problem] = problems_of(root)
    assert words in problem.message
