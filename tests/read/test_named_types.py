"""A named type stands for its declaration, and a game's formulas may lie in several files."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.projects import build, contents, imported, problems_of, run, write_files

from rulewright.load import load

GAME = """
    title: G
    types:
      score: {type: integer, minimum: 1, maximum: 20, default: 10}
      high: {type: score, minimum: 15, default: 15}
      grant: {type: record, fields: {stat: {type: ref, to: stats}, amount: score}}
"""
STATS = "columns: {name: text}\nrows: [Might, Wit]\n"


def places(root):
    return [
        (p.position.file.removeprefix("tables/g/"), p.position.line, p.code)
        for p in problems_of(root)
    ]


def test_columns_fields_and_inputs_use_named_types(project, tmp_path):
    root = project(
        {
            "game.yaml": GAME,
            "stats.yaml": STATS,
            "feats.yaml": """
                columns: {name: text, needs: high, grants: {type: grant, many: true, default: []}}
                rows: [{name: Hardy, grants: [{stat: Might}]}]
            """,
            "formulas.yaml": "twice: {inputs: {n: {type: score, default: 3}}, result: n * 2}",
        }
    )
    with imported(build(root, tmp_path / "out", "python")) as package:
        hardy = package.g.feats["hardy"]
        assert (hardy.needs, hardy.grants[0].stat.id, hardy.grants[0].amount) == (15, "might", 10)
        assert package.g.twice() == 6
        with pytest.raises(package.RuleError, match="20"):
            package.g.twice(n=21)


OPTIONS = {
    "minimum": st.integers(0, 3),
    "maximum": st.integers(6, 9),
    "default": st.integers(4, 5),
    "unit": st.sampled_from(["kg", "m"]),
    "title": st.sampled_from(["One", "Two"]),
    "many": st.booleans(),
    "optional": st.booleans(),
}


@given(st.lists(st.fixed_dictionaries({}, optional=OPTIONS), min_size=2, max_size=4))
def test_a_chain_of_types_is_its_options_written_out(tmp_path_factory, chain):
    names = ["integer", *(f"t{n}" for n in range(len(chain) - 1))]
    *types, use = [{"type": name} | options for name, options in zip(names, chain, strict=True)]
    flat = {"type": "integer"} | {key: value for step in chain for key, value in step.items()}
    files = {
        "game.yaml": json.dumps({"title": "G", "types": dict(zip(names[1:], types, strict=True))}),
        "named.yaml": json.dumps({"columns": {"n": use}}),
        "flat.yaml": json.dumps({"columns": {"n": flat}}),
    }
    tables = load(write_files(tmp_path_factory.mktemp("chain"), files)).book.games["g"].tables
    assert tables["named"].columns == tables["flat"].columns


def test_a_games_type_wins_over_a_built_in_one(project):
    types = "title: G\ntypes: {integer: {type: integer, minimum: 0}}"
    root = project({"game.yaml": types, "t.yaml": "columns: {n: integer}\nrows: [{id: a, n: -1}]"})
    assert places(root) == [("t.yaml", 2, "out-of-bounds")]


@pytest.mark.parametrize(
    ("declaration", "code"),
    [
        ("{type: integr}", "unknown-type"),
        ("{type: integer, default: many}", "bad-number"),
        ("{type: integer, minimum: 1, default: 0}", "out-of-bounds"),
        ("{type: ref, to: nowhere}", "unknown-table"),
        ("{type: integer, minimun: 1}", "unknown-key"),
        ("{type: record, fields: {inner: odd}}", "bad-option"),
        ("", "missing-value"),
    ],
)
@pytest.mark.parametrize("uses", [0, 2])
def test_a_mistake_in_a_type_is_reported_once_and_there(project, declaration, code, uses):
    columns = "".join(f", c{n}: odd" for n in range(uses))
    root = project(
        {
            "game.yaml": f"title: G\ntypes:\n  odd: {declaration}\n",
            "t.yaml": f"columns: {{name: text{columns}}}",
            "formulas.yaml": f"f: {{inputs: {{n: integer{columns}}}, result: n}}",
        }
    )
    assert places(root) == [("game.yaml", 3, code)]


def test_a_misspelled_type_is_offered_the_games_own(project):
    (problem,) = problems_of(
        project({"game.yaml": GAME, "stats.yaml": STATS, "t.yaml": "columns: {n: scor}"})
    )
    assert (problem.code, problem.hint) == ("unknown-type", 'Did you mean "score"?')


def test_an_option_that_does_not_suit_a_use_is_reported_at_the_use(project):
    files = {
        "game.yaml": "title: G\ntypes:\n  code: {type: text, pattern: '^[A-Z]+$'}",
        "formulas.yaml": "f: {inputs: {n: code}, result: n}",
    }
    (problem,) = problems_of(project(files))
    assert problem.position.file == "tables/g/formulas.yaml"
    assert problem.hint == "This type has it on line 3 of tables/g/game.yaml."


@pytest.mark.parametrize(
    ("width", "depth", "code"), [(100, 5, "too-large"), (1, 40, "too-deep"), (0, 40, "too-deep")]
)
@pytest.mark.parametrize("order", [1, -1])
def test_types_that_multiply_or_go_on_are_refused(project, width, depth, code, order):
    def level(n):
        fields = {f"f{k}": f"t{n - 1}" for k in range(width)}
        return {"type": "record", "fields": fields} if width else f"t{n - 1}"

    types = [("t0", "text"), *((f"t{n}", level(n)) for n in range(1, depth))][::order]
    root = project({"game.yaml": json.dumps({"title": "G", "types": dict(types)})})
    assert {found for *_, found in places(root)} == {code}


def test_a_rebuild_follows_an_edit_to_a_type(project, tmp_path):
    table = "columns: {name: text, n: score}\nrows: [{name: A}]"
    root = project({"game.yaml": GAME, "stats.yaml": STATS, "t.yaml": table})
    build(root, tmp_path / "out", "python,site,schemas")
    write_files(root, {"game.yaml": GAME.replace("default: 10", "default: 12")})
    again, clean = (build(root, tmp_path / out, "python,site,schemas") for out in ("out", "clean"))
    assert contents(again) == contents(clean)
    assert (
        "score"
        in json.loads((clean / "schemas/column.schema.json").read_text())["$defs"]["type"]["enum"]
    )
    write_files(root, {"game.yaml": "title: G"})
    assert "unknown-type" in run("build", root, "--out", again).output


FILES = {
    "formulas.yaml": "first: {result: last() + 1}",
    "tables/g/formulas/a.yaml": "last: {result: '1'}",
    "tables/g/formulas/b.yaml": "middle: {result: first()}",
}


def test_formulas_of_several_files_share_their_names(project, tmp_path):
    root = project(FILES | {"game.yaml": "title: G\nformulas: [b]"})
    formulas = load(root).book.games["g"].formulas
    assert [(name, formula.source) for name, formula in formulas.items()] == [
        ("first", "tables/g/formulas.yaml"),
        ("middle", "tables/g/formulas/b.yaml"),
        ("last", "tables/g/formulas/a.yaml"),
    ]
    with imported(build(root, tmp_path / "out", "python")) as package:
        assert package.g.middle() == 2


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {"tables/g/formulas/c.yaml": "last: {result: '2'}"},
            ("formulas/c.yaml", 1, "name-collision"),
        ),
        (
            {"tables/g/formulas/a.yaml": "last:\n  result: nope"},
            ("formulas/a.yaml", 2, "unknown-name"),
        ),
        ({"game.yaml": "title: G\nformulas: [c]"}, ("game.yaml", 2, "unknown-name")),
        (
            {"tables/g/formulas/x/y.yaml": "y: {result: '1'}"},
            ("formulas/x/y.yaml", 1, "misplaced-file"),
        ),
        ({"tables/g/formulas/a.yaml": "last: {result: '1'"}, ("formulas/a.yaml", 1, "yaml-syntax")),
    ],
)
def test_a_mistake_is_reported_in_the_file_that_has_it(project, files, expected):
    assert places(project(FILES | files)) == [expected]
