"""Every kind of roll table gives the same results, with the same odds, in every output."""

import json
import pickle
import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from math import prod

import pytest
from tests.export.test_foundry_draws import draws, exported, named
from tests.formulas.twins import odds_in_javascript
from tests.node import in_node
from tests.projects import build, imported, mypy, write_files

from rulewright.formulas.translate.javascript import module
from rulewright.load import load

DICE = {"d4": [4], "2d3": [3, 3], "3d2": [2, 2, 2]}
KINDS = list(product(["even", "weights", "dice"], ["rows", "columns"], range(3)))
NAMES = [f"t{number}" for number in range(len(KINDS))]


def random_table(number):
    """A table, and the chance of each text by a model that shares no code with the compiler."""
    (odds, roll, _), rng = KINDS[number], random.Random(number)
    names = ["a", "b", "c"][: rng.randint(2, 3) if roll == "columns" else 1]
    columns = {name: {"type": "phrase", "optional": name != "a"} for name in names}
    rows = [{"id": f"r{n}"} | {name: f"{name}{n}" for name in names} for n in range(3)]
    for row in rng.sample(rows, rng.randint(0, 2)) if names[1:] else ():
        del row["b"]
    weights = [1, 1, 1]
    if odds == "weights":
        weights = [rng.randint(1, 3), rng.randint(0, 3), rng.randint(1, 3)]
        columns["odds"] = "weight"
        rows = [row | {"odds": weight} for row, weight in zip(rows, weights, strict=True)]
    elif odds == "dice":
        dice = rng.choice(list(DICE))
        totals = Counter(map(sum, product(*(range(1, sides + 1) for sides in DICE[dice]))))
        low, high = min(totals), max(totals)
        starts = [low, *sorted(rng.sample(range(low + 1, high + 1), 2)), high + 1]
        spans = [range(start, end) for start, end in pairwise(starts)]
        weights = [sum(totals[total] for total in span) for span in spans]
        columns["roll"] = {"type": "range", "dice": dice}
        rows = [
            row | {"roll": f"{span[0]}-{span[-1]}"} for row, span in zip(rows, spans, strict=True)
        ]
    table = {"columns": columns, "rows": rows}
    if roll == "columns" or odds == "even":
        table["roll"] = roll
    if roll == "columns" and rng.random() < 0.5:
        names = rng.choices(names, k=3)
        table["template"] = " ".join(f"{{{name}}}" for name in names)

    def cells(name):
        kept = [
            (row.get(name), w)
            for row, w in zip(rows, weights, strict=True)
            if name in row or odds != "even"
        ]
        return [(cell, Fraction(w, sum(w for _, w in kept))) for cell, w in kept if w]

    def chances(wanted):
        found = Counter()
        for some in product(*map(cells, wanted)):
            found[" ".join(cell for cell, _ in some if cell)] += prod(p for _, p in some)
        return dict(found)

    return table, chances(names), chances(["a"])


TABLES, TEXTS, FIRST_CELLS = (
    dict(zip(NAMES, part, strict=True))
    for part in zip(*map(random_table, range(len(KINDS))), strict=True)
)
ASKED = {
    "generated": ("generate({})", TEXTS),
    "rolled": ("generate(roll({}))", TEXTS),
    "picked": ("generate(pick({}, 1))", TEXTS),
    "cell": ("roll({}).a", FIRST_CELLS),
}


def every_throw(roll):
    """The chance of each result of `roll(rng)`, from every way that its dice can fall."""
    found, path = Counter(), []

    class Odometer:
        used = 0

        def randint(self, low, high):
            if self.used == len(path):
                path.append([low, high, high - low + 1])
            self.used += 1
            return path[self.used - 1][0]

    while path or not found:
        result = roll(Odometer())
        found[result] += Fraction(1, prod(sides for _, _, sides in path))
        while path and path[-1][0] == path[-1][1]:
            path.pop()
        if path:
            path[-1][0] += 1
    return dict(found)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    formulas = {
        f"{way}_{name}": {"result": expression.format(name)}
        for name, (way, (expression, _)) in product(NAMES, ASKED.items())
    }
    files = {f"{name}.yaml": json.dumps(table) for name, table in TABLES.items()}
    for name in NAMES:
        caller = {"roll": "rows", "columns": {"text": "phrase"}, "rows": [f"{{{name}}}"]}
        files[f"on_{name}.yaml"] = json.dumps(caller)
    files |= {"game.yaml": "title: G", "formulas.yaml": json.dumps(formulas)}
    return write_files(tmp_path_factory.mktemp("rolls"), files)


def test_the_package_rolls_generates_and_gives_odds_alike(root, tmp_path):
    with imported(build(root, tmp_path, "python")) as package:
        for name in NAMES:
            table = getattr(package.g, name)
            assert every_throw(lambda rng, t=table: str(t.generate(rng))) == TEXTS[name]
            assert every_throw(lambda rng, t=table: t.roll(rng).a) == FIRST_CELLS[name]
            assert {table[row].a: p for row, p in table.chances().items() if p} == FIRST_CELLS[name]
            for way, (_, expected) in ASKED.items():
                formula = getattr(package.g, f"{way}_{name}")
                assert every_throw(lambda rng, f=formula: f(rng=rng)) == expected[name], way
                assert dict(package.odds(formula)) == expected[name], way


def test_the_sites_scripts_roll_and_give_odds_alike(root, tmp_path):
    book = load(root).book
    (tmp_path / "game.js").write_text(module(book, book.games["g"], "web/"))
    program = """
        import { formulas, library, loadOdds } from "./game.js";
        import { EvalContext } from "web/runtime/context";
        import { OddsContext } from "web/runtime/distributions";
        await loadOdds();
        answer(input.map((name) => {
          const [formula, thrown, path] = [formulas.get(name), [], []];
          do {
            let used = 0;
            const randint = (low, high) => (path[used++] ??= [low, high, high - low + 1])[0];
            const result = formula(new EvalContext(library, { randint }), {});
            thrown.push([result, 1, path.reduce((all, [, , sides]) => all * sides, 1)]);
            while (path.length && path.at(-1)[0]++ === path.at(-1)[1]) path.pop();
          } while (path.length);
          const odds = formula.plan.distribution(new OddsContext(library), new Map(), [""]);
          const { columns, weights, total } = odds;
          return [thrown, columns[0].map((text, n) => [text, Number(weights[n]), Number(total)])];
        }));
    """
    asked = list(product(ASKED, NAMES))
    answers = in_node(tmp_path, program, [f"{way}_{name}" for way, name in asked])
    for (way, name), both in zip(asked, answers, strict=True):
        for outcomes in both:
            found = Counter()
            for text, ways, total in outcomes:
                found[text] += Fraction(ways, total)
            assert found == ASKED[way][1][name], (way, name)


def test_foundry_draws_alike(root):
    tables = exported(root)
    for name in NAMES:
        found = Counter()
        for (_, *cells), chance in draws(tables, named(tables, f"On {name}")).items():
            found[" ".join(cell for cell in cells if cell != "—")] += chance
        assert found == TEXTS[name], name


PLACES = """
    roll: columns
    template: the {mood} {site}
    columns: {mood: text, site: {type: text, optional: true}}
    rows: [{mood: Black, site: Pool}, {mood: Red, site: Ford}, {mood: Old}]
"""
WIDE = {
    "roll": "columns",
    "columns": dict.fromkeys("abcdefghij", "integer"),
    "rows": [dict.fromkeys("abcdefghij", n) for n in range(20)],
}
FORMULAS = """
    place: {result: roll(places)}
    three: {result: "pick(places, 3)"}
    ford: {steps: {p: roll(places)}, result: 'p.mood == "Black" and p.site == "Ford"'}
    first: {result: 'roll(places) == places["1"]'}
    pair: {steps: {w: roll(wide)}, result: w.b + w.j == 0}
    either: {inputs: {table: table}, result: text(roll(table))}
"""


def test_a_row_that_is_rolled_apart_is_a_row_like_any_other(project, tmp_path):
    files = {"places.yaml": PLACES, "wide.yaml": json.dumps(WIDE), "formulas.yaml": FORMULAS}
    root = project(files)
    out = build(root, tmp_path / "out", "python")
    assert mypy(out / "python/rulebook") == ""
    with imported(out) as package:
        g, odds, sixth = package.g, package.odds, Fraction(1, 6)
        assert odds(g.ford)[True] == odds(g.first)[True] == odds(g.place)["the Old Ford"] == sixth
        assert dict(odds(g.either, table="places")) == every_throw(lambda r: str(g.places.roll(r)))
        assert odds(g.pair)[True] == Fraction(1, 400)
        assert [*g.places.chances("site").values()] == [Fraction(1, 2), Fraction(1, 2), 0]
        for seed in range(20):
            rows = g.three(rng=random.Random(seed))
            assert {row.mood for row in rows} == {"Black", "Red", "Old"}
            assert {row.site for row in rows} == {"Pool", "Ford"}
            assert pickle.loads(pickle.dumps(rows)) == rows
    book = load(root).book
    cases = [{"name": name, "given": {}, "paths": [""]} for name in ("first", "pair", "place")]
    (first,), (pair,), (place,) = odds_in_javascript(tmp_path / "js", book, book.games["g"], cases)
    assert (dict(first)[True], dict(pair)[True], len(place)) == ("1/6", "1/400", 6)
