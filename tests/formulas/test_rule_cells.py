"""Rule cells: how they are declared, checked, called, shown and exported."""

import json
import pickle
import random
from fractions import Fraction

import pytest
from tests.formulas.test_expressions import expression
from tests.formulas.test_odds import as_javascript_has_it, by_odds, comparable
from tests.formulas.twins import odds_in_javascript, outcomes
from tests.projects import build, imported, mypy, problems_of, write_files

from rulewright.load import load
from rulewright.resolve.rules import graph
from rulewright.views.cells import cell_runs, show
from rulewright.views.references import backlinks

GAME = {
    "game.yaml": """
        title: G
        types:
          rank: {type: integer, minimum: 1, default: 1, title: level}
          grant:
            type: record
            fields:
              stat: {type: ref, to: stats}
              amount: {type: rule, gives: {type: integer, show: signed}, sees: {level: rank}}
    """,
    "stats.yaml": "columns: {name: text}\nrows: [{name: Health}, {name: Speed}]",
    "feats.yaml": """
        columns:
          name: text
          tier: {type: integer, default: 1}
          needs:
            type: rule
            gives: boolean
            default: yes
            sees:
              level: rank
              strength: integer
              taken: {type: ref, to: feats, many: true, default: []}
          grants: {type: grant, many: true, default: []}
          early: {type: boolean, formula: "needs(strength=10)"}
        rows:
          - {name: Alert, grants: [{stat: speed, amount: 2}]}
          - name: Hardy
            needs: level >= 3 or strength >= 13
            grants: [{stat: health, amount: level * row.tier}]
          - name: Tough
            tier: 3
            needs: '"Hardy" in taken and feats["hardy"].needs(level, strength)'
            grants: [{stat: health, amount: level * row.tier}]
    """,
    "moves.yaml": """
        roll: rows
        columns:
          name: text
          harm: {type: rule, gives: {type: integer, maximum: 9}, sees: {might: integer}}
          die: {type: rule, gives: dice, optional: true, unknown: true}
          hits: {type: rule, gives: {type: ref, to: stats}, default: Speed}
          cost: {type: rule, gives: {type: number, unit: turns}, across: stats, default: 1/2}
          effect:
            type: rule
            gives: {type: record, fields: {n: integer, loud: {type: boolean, default: no}}}
            default: record(n=roll(dice("d2")) + 1)
          fall: {type: rule, gives: integer, default: roll(dice("2d6")) - 1}
          gifts: {type: grant, many: true, default: []}
        rows:
          - {name: Jab, harm: might, die: 2d6, cost: {speed: len(stats) + 1}}
          - {name: Slam, harm: roll(dice("d2")) + might, die: unknown, hits: '"health"'}
          - {name: Kick, harm: d2+1, die: "-", gifts: [{stat: speed, amount: 7}]}
    """,
    "taunts.yaml": """
        roll: rows
        columns: {text: phrase}
        rows: [{id: a, text: '{moves["jab"].harm(4)} if {feats["hardy"].needs}'}]
    """,
    "omens.yaml": """
        roll: columns
        columns: {n: integer, worth: {type: rule, gives: integer}}
        rows: [{n: 1, worth: row.n}, {n: 5, worth: row.n * 2}]
    """,
    "formulas.yaml": """
        build:
          inputs: {level: integer, taken: {type: ref, to: feats, many: true}}
          requires:
            - that: taken[0].needs(level, 10, taken)
              message: "It needs {first.needs}."
          steps:
            first: taken[0]
            grants: "[g for f in taken for g in f.grants] + [g for m in moves for g in m.gifts]"
          result: sum(g.amount(level=level) for g in grants)
        parts:
          inputs: {move: {type: ref, to: moves}}
          steps:
            hits: move.hits()
            cost: move.cost["speed"]()
            die: move.die().maximum if move.die is not None else 0
        harm: {inputs: {move: {type: ref, to: moves}, might: integer}, result: move.harm(might)}
        any_move: {result: roll(moves).harm(might=1)}
        all_moves: {result: sum(move.harm(might=1) for move in moves)}
        effect: {result: roll(moves).effect().n}
        likely: {result: "chance(roll(moves).harm(1) > 1) + mean(moves['slam'].harm(0))"}
        omen: {result: roll(omens).worth()}
        taunt: {result: generate(taunts)}
    """,
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("rules"), GAME)
    out = build(root, root / "out", "python")
    with imported(out) as package:
        yield load(root).book, package, out


def test_a_cell_is_called_like_a_formula_in_python(game):
    _, package, _ = game
    feats, moves = package.g.feats, package.g.moves
    needs = feats["tough"].needs
    assert needs(3, 10, ["Hardy"]) and not needs(level=3, strength=10)
    assert [feat.grants[0].amount(2) for feat in feats.values()] == [2, 2, 6]
    assert [feat.early for feat in feats.values()] == [True, False, False]
    assert vars(moves["jab"].effect(rng=random.Random(1))) == {"n": 2, "loud": False}
    assert (moves["slam"].die, moves["kick"].die) == (package.UNKNOWN, None)
    assert isinstance(needs, package.Rule) and pickle.loads(pickle.dumps(needs)) == needs
    assert package.odds(moves["slam"].harm, might=2) == {3: Fraction(1, 2), 4: Fraction(1, 2)}
    assert package.odds(moves["jab"].harm, 2) == {2: 1}
    for wrong, words in [({"level": 0}, "level must be at least 1"), ({"luck": 1}, "not one of")]:
        with pytest.raises(package.InputError, match=words):
            needs(strength=1, **wrong)


def test_formulas_that_call_cells_give_the_same_in_both_runtimes(game, tmp_path):
    book, package, _ = game
    expected = [
        ("build", {"level": 3, "taken": ["hardy", "tough"]}, "19"),
        ("build", {"level": 1, "taken": ["hardy"]}, "It needs level 3 or Strength 13."),
        ("build", {"level": 0, "taken": ["alert"]}, "level must be at least 1, not 0"),
        ("parts", {"move": "jab"}, {"hits": "<g/stats/speed>", "cost": "3", "die": "12"}),
        ("parts", {"move": "kick"}, {"hits": "<g/stats/speed>", "cost": "1/2", "die": "0"}),
        ("parts", {"move": "slam"}, "g/moves/slam.die is unknown: the source does not give it"),
        ("harm", {"move": "jab", "might": 10}, "harm must be at most 9, not 10"),
        ("likely", {}, "13/6"),
        ("taunt", {}, '"4 if level 3 or Strength 13"'),
    ]
    calls = [{"name": name, "given": given, "inner": {}} for name, given, _ in expected]
    found = outcomes(tmp_path, book, book.games["g"], package, calls)
    for (*_, wanted), (_, python, javascript) in zip(expected, found, strict=True):
        assert python == javascript
        assert python.get("value", python.get("message")) == wanted


def test_odds_follow_a_row_that_is_rolled_or_is_one_of_a_list(game, tmp_path):
    book, package, _ = game
    third, quarter, half = Fraction(1, 3), Fraction(1, 4), Fraction(1, 2)
    expected = {
        "any_move": {1: third, 2: third, 3: third},
        "all_moves": {5: quarter, 6: half, 7: quarter},
        "effect": {2: half, 3: half},
        "omen": {1: half, 10: half},
    }
    cases = [{"name": name, "given": {}, "paths": [""]} for name in expected]
    answers = odds_in_javascript(tmp_path, book, book.games["g"], cases)
    for (name, odds), (javascript,) in zip(expected.items(), answers, strict=True):
        assert package.odds(getattr(package.g, name)) == odds
        assert comparable(javascript) == as_javascript_has_it(odds, package)


def test_readers_see_a_cell_in_words(game):
    book = game[0]

    def cell(table, row, column):
        table = book.tables[f"g/{table}"]
        return table.columns[column], table.rows[row].cells[column], book

    assert show(*cell("feats", "alert", "needs")) == "No condition"
    assert show(*cell("feats", "alert", "grants")) == "Stat: Speed, Amount: +2"
    assert show(*cell("feats", "hardy", "needs")) == "level 3 or Strength 13"
    assert show(*cell("feats", "hardy", "grants")) == "Stat: Health, Amount: level × Tier"
    assert show(*cell("feats", "tough", "needs")) == "Hardy and Hardy’s needs for (level, Strength)"
    cost, grid, _ = cell("moves", "jab", "cost")
    assert (show(cost, grid["health"], book), cost.unit) == ("1/2", "turns")
    kinds = [("jab", "die"), ("kick", "harm"), ("jab", "fall"), ("slam", "harm"), ("slam", "hits")]
    runs = [cell_runs(*cell("moves", *place))[0] for place in kinds]
    assert [type(run).__name__ for run in runs] == [*["Rollable"] * 3, "Words", "Reference"]
    assert runs[2].text == "2d6-1"


def test_a_row_that_a_rule_names_links_back_to_it(game):
    (found,) = backlinks(game[0])["g/feats"]["hardy"]
    assert (found.column, found.row_ids) == ("needs", ["tough"])


def test_type_checkers_know_what_a_rule_sees_and_gives(game):
    program = game[2] / "python/program.py"
    program.write_text(
        "from rulebook import g, odds\n"
        "fine: bool = g.feats['hardy'].needs(strength=1, taken=['alert'])\n"
        "most: int = max(odds(g.moves['jab'].harm, might=2)) + g.moves['jab'].effect().n\n"
        "text: str = g.feats['hardy'].grants[0].amount()\n"
        "g.feats['hardy'].needs(strength='high')\n"
    )
    found = mypy(program, game[2] / "python/rulebook").splitlines()
    assert [line.split(": ")[0] for line in found] == ["program.py:4", "program.py:5"], found


COMPUTED = "{type: rule, gives: integer}, c: {type: integer, formula: it()}"
CALLER = "columns: {to: {type: ref, to: g/t}, c: {type: integer, formula: to.it(1)}}"


def table(*cells, column="{type: rule, gives: integer, sees: {level: integer}}"):
    rows = "".join(f"  - {{name: r{n}, it: {cell}}}\n" for n, cell in enumerate(cells))
    return f"columns: {{name: text, it: {column}}}\nrows:\n{rows}"


@pytest.mark.parametrize(
    ("files", "code", "at", "words"),
    [
        ({"t": table("1 + levle")}, "unknown-name", "levle", 'Did you mean "level"'),
        ({"t": table("1 + wits")}, "unknown-name", "wits", "declare it under `sees`"),
        ({"t": table("len(name)")}, "unknown-name", "name)", "write row.name"),
        ({"t": table("level > 1")}, "wrong-type", "level >", "a whole number is needed"),
        ({"t": table("level + 2d6")}, "formula-syntax", "2d6", 'dice("2d6")'),
        ({"t": table("Hi", column="{type: rule, gives: text}")}, "unknown-name", "Hi", "quotes"),
        (
            {"t": table(3, column="{type: rule, gives: {type: integer, maximum: 2}}")},
            *("out-of-bounds", "3", "at most 2"),
        ),
        (
            {"t": table(1, column="{type: rule, gives: integer, default: 1 + x}")},
            *("unknown-name", "x}", "`x`"),
        ),
        ({"t": table(1, column="rule")}, "missing-key", "rule", "`gives:`"),
        ({"t": table(1, column="{type: rule, gives: int}")}, "unknown-type", "int", "integer"),
        (
            {"t": table(1, column="{type: rule, gives: integer, sees: {row: text}}")},
            *("name-collision", "row", "its own row"),
        ),
        (
            {"t": table(1), "formulas": "f:\n  result: 1 + t['r0'].it"},
            *("wrong-type", "t['r0']", "call it: t['r0'].it(level=...)"),
        ),
        (
            {"t": table(1), "formulas": "f: {result: sum(r.it() for r in t)}"},
            *("wrong-arguments", "r.it()", "r.it also needs level"),
        ),
        (
            {"t": table("f()"), "formulas": "f: {result: sum(r.it(1) for r in t)}"},
            *("formula-cycle", "r.it(1)", 'f → t["r0"].it → f'),
        ),
        (
            {"t": table("\"t['r1'].it(1)\"", "\"t['r0'].it(2)\"")},
            *("formula-cycle", "t['r0']", 't["r1"].it → t["r0"].it → t["r1"].it'),
        ),
        (
            {"t": table("row.c", column=COMPUTED)},
            *("formula-cycle", "it()", 't.c → t["r0"].it → t.c'),
        ),
        (
            {"t": table(*(f"\"t['r{n + 1}'].it(1)\"" for n in range(21)), 1)},
            *("too-deep", "\"t['r2']", "20 deep"),
        ),
        (
            {"t": table("roll(dice('d2'))", column=COMPUTED)},
            *("wrong-type", "it()", "cannot roll"),
        ),
        (
            {"t": table("len(range(9 ** 9))", column=COMPUTED)},
            *("too-large", "it()", "steps of work"),
        ),
        (
            {"t": table(1), "tables/h/u": CALLER + "\nrows: [{to: r0}]"},
            *("wrong-type", "to.it", "only that game"),
        ),
    ],
)  # fmt: skip
def test_a_mistake_is_reported_once_at_its_place(project, files, code, at, words):
    root = project({f"{name}.yaml": text for name, text in files.items()})
    (found,) = problems_of(root)
    line = (root / found.position.file).read_text().splitlines()[found.position.line - 1]
    assert found.code == code and words in f"{found.message} {found.hint}", found
    assert line[found.position.column - 1 :].startswith(at), found


def test_a_mistake_is_reported_in_each_cell_that_has_it(project):
    found = problems_of(project({"t.yaml": table("x", "1", "x")}))
    assert [problem.position.line for problem in found] == [3, 5]


def test_each_distinct_expression_is_checked_once(project, monkeypatch):
    checked, check = [], graph.check_cell
    monkeypatch.setattr(graph, "check_cell", lambda *a: checked.append(a[1]) or check(*a))
    files = {
        "t.yaml": table(*(f"level + {n % 300}" for n in range(900))),
        "formulas.yaml": "f: {result: sum(r.it(1) for r in t), examples: [{result: 135450}]}",
    }
    assert not problems_of(project(files))
    assert len(checked) == 300


def test_a_rule_sees_and_gives_lists_grids_and_unknown_cells(tmp_path):
    files = {
        "stats.yaml": GAME["stats.yaml"],
        "t.yaml": """
            columns:
              first: {type: rule, gives: text}
              size: {type: integer, unknown: true}
              each:
                type: rule
                many: true
                gives: {type: ref, to: stats, many: true}
                sees: {scores: {type: integer, across: stats}, self: {type: integer, default: 2}}
              twice: {type: rule, gives: integer, default: row.size * 2}
              maybe: {type: rule, gives: {type: integer, optional: true}, default: None}
              known: {type: integer, formula: twice()}
            group_by: twice
            rows:
              - {id: a, first: '"Hi"', size: unknown, each: ["['speed']"]}
              - {id: b, first: row.id, size: 2, each: ["[s for s in stats if scores[s] > self]"]}
        """,
        "formulas.yaml": """
            f:
              inputs: {scores: {type: integer, across: stats}}
              steps:
                lists: "[rule(scores) for r in t for rule in r.each]"
                texts: "[r.first() for r in t if r.maybe() is None]"
        """,
    }
    book = load(write_files(tmp_path, files)).book
    assert book.tables["g/t"].columns["known"].unknown
    call = {"name": "f", "given": {"scores": {"health": 3, "speed": 1}}, "inner": {}}
    out = build(tmp_path, tmp_path / "out", "python,site")
    with imported(out) as package:
        assert [row.known for row in package.g.t.values()] == [package.UNKNOWN, 4]
        ((_, python, javascript),) = outcomes(tmp_path, book, book.games["g"], package, [call])
    lists = [["<g/stats/speed>"], ["<g/stats/health>"]]
    assert python == javascript == {"value": {"lists": lists, "texts": ['"Hi"', '"b"']}}


GRAMMAR = {
    "I": [
        *("a", "2", "row.n", "len(xs)", "({I} + {I})", "({I} * {I})", "({I} // {I})", "xs[{I}]"),
        *("({I} if {B} else {I})", "sum(v + {I} for v in xs)", "twice({I})", "max({I}, {I})"),
        *("roll(dice('d2'))", "roll(dice('d3'))", "floor(mean({I}))", "roll(luck).n"),
    ],
    "B": ["(a > 0)", "({I} >= {I})", "({B} and {B})", "({B} or {B})", "({I} in xs)"],
}


def test_random_cells_equal_the_same_expression_as_a_formula_in_both_runtimes(tmp_path):
    rng = random.Random(24)
    texts = [expression(GRAMMAR, "I", rng, rng.choice([1, 2, 2, 3])) for _ in range(80)]
    sees = {"a": "integer", "xs": {"type": "integer", "many": True}}
    inputs = sees | {"row": {"type": "ref", "to": "t"}}
    formulas = {f"f{n}": {"inputs": inputs, "result": text} for n, text in enumerate(texts)}
    formulas["cell"] = {"inputs": inputs, "result": "row.it(a, xs)"}
    formulas["twice"] = {"inputs": {"n": {"type": "integer", "maximum": 5}}, "result": "n * 2"}
    rule = {"type": "rule", "gives": "integer", "sees": sees}
    rows = [{"name": f"r{n}", "n": n % 3, "it": text} for n, text in enumerate(texts)]
    files = {
        "formulas.yaml": json.dumps(formulas),
        "t.yaml": json.dumps(
            {"columns": {"name": "text", "n": "integer", "it": rule}, "rows": rows}
        ),
        "luck.yaml": "roll: rows\ncolumns: {n: integer}\nrows: [{n: 0}, {n: 4}]",
    }
    book = load(write_files(tmp_path, files)).book
    givens = [{"a": rng.randint(-1, 2), "xs": [1, 0], "row": row["name"]} for row in rows]
    with imported(build(tmp_path, tmp_path / "out", "python")) as package:

        def results(names):
            calls = [
                {"name": n, "given": g, "inner": {}} for n, g in zip(names, givens, strict=False)
            ]
            return [
                found[1:] for found in outcomes(tmp_path, book, book.games["g"], package, calls)
            ]

        as_cells = results(["cell"] * len(rows))
        assert as_cells == results(formulas)
        assert all(python == javascript for python, javascript in as_cells)
        assert 5 < sum("error" in python for python, _ in as_cells) < 40
        cases = [{"name": "cell", "given": given, "paths": [""]} for given in givens]
        answers, rolled = odds_in_javascript(tmp_path, book, book.games["g"], cases), 0
        for n, (given, (javascript,)) in enumerate(zip(givens, answers, strict=True)):
            odds = by_odds(package, getattr(package.g, f"f{n}"), given, "")
            seen = {"a": given["a"], "xs": given["xs"]}
            assert by_odds(package, package.g.t[f"r{n}"].it, seen, "") == odds, texts[n]
            assert by_odds(package, package.g.cell, given, "") == odds, texts[n]
            assert comparable(javascript) == as_javascript_has_it(odds, package), texts[n]
            rolled += isinstance(odds, dict) and len(odds) > 1
        assert rolled > 10
