"""No formula can import, open or run anything, or run without end."""

import json

import pytest
from tests.projects import build, imported, problems_of

TABLE = "{columns: {name: text}, rows: [{name: a}]}"


def codes(project, formulas):
    root = project({"formulas.yaml": json.dumps(formulas), "t.yaml": TABLE})
    return [problem.code for problem in problems_of(root)]


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "open('file', 'w')",
        "eval('1')",
        "t.__class__",
        "t['a']._table",
        "t['a'].name.format()",
        "'{0.__class__}'.format(t)",
        "_context.library",
        "_rt",
        "_game",
        "[_rt for _rt in t]",
        "[1 for t.key in t]",
        "record(_where='x')",
        "(lambda: 1)()",
        "(x := 1)",
        "f'{t}'",
        "[*t]",
        "min(**t)",
        "(yield)",
        "1) + (2",
        "1)\nimport os\n(2",
    ],
)
def test_a_way_out_of_the_language_is_a_compile_error(project, text):
    assert len(codes(project, {"f": {"result": text, "examples": [{"result": 1}]}})) == 1
    assert codes(project, {"f": {"result": text}}) != []


def doubling(first, again, times=60):
    return {"s0": first} | {f"s{n + 1}": again.replace("S", f"s{n}") for n in range(times)}


@pytest.mark.parametrize(
    "steps",
    [
        {"s": "9 ** 9 ** 9"},
        {"s": "len(range(10 ** 99))"},
        {"s": "[1 for a in range(999) for b in range(999) for c in range(999)]"},
        {"big": "range(9999)", "s": "[sum(big) for _ in big]"},
        {"big": "range(9999)", "s": "[big for _ in big]"},
        {"s": "sum(1 / n for n in range(1, 9999))"},
        {"s": "[mean(dice('30d6kh15')) for _ in range(9999)]"},
        {"s": "[chance(dice(text(n) + 'd6') > 3) for n in range(200, 999)]"},
        {"long": repr("x" * 3000), "s": "[long for _ in range(20000)]"},
        doubling("3", "S * S"),
        doubling("[1]", "S + S"),
        doubling("'ab'", "S + S"),
    ],
)
def test_endless_work_stops_at_the_limit(project, steps):
    assert codes(project, {"f": {"steps": steps, "examples": [{"result": {}}]}}) == ["too-large"]


def test_formulas_that_each_call_the_next_many_times_stop_at_the_limit(project):
    formulas = {f"f{n}": {"result": " + ".join([f"f{n + 1}()"] * 9)} for n in range(18)}
    formulas["f0"]["examples"] = [{"result": 1}]
    assert codes(project, formulas | {"f18": {"result": "1"}}) == ["too-large"]


@pytest.mark.parametrize(
    "formulas",
    [
        {"f": {"result": "(" * 1500 + "1" + ")" * 1500}},
        {"f": {"result": "-" * 3000 + "1"}},
        {"f": {"result": "+".join("1" * 1500)}},
        {"f": {"steps": doubling("1", "[S, S]")}},
        {"f": {"steps": doubling("1", "record(a=S, b=S, c=S, d=S)")}},
        {f"f{n}": {"result": f"f{n + 1}()" if n < 1200 else "1"} for n in range(1201)},
    ],
)
def test_deep_nesting_is_one_problem(project, formulas):
    assert codes(project, formulas) == ["too-deep"]


def test_the_generated_package_has_the_same_limit(project, tmp_path):
    formulas = {"f": {"inputs": {"n": "integer"}, "result": "len(range(n))"}}
    root = project({"formulas.yaml": json.dumps(formulas), "t.yaml": TABLE})
    with imported(build(root, tmp_path / "out", "python")) as package:
        assert package.g.f(100_000) == 100_000
        with pytest.raises(package.LimitError):
            package.g.f(10**50)


def test_cells_that_are_each_within_the_limit_have_one_together(project):
    columns = {"name": "text", "n": "integer"}
    columns["slow"] = {"type": "integer", "formula": "sum(range(400000 + n))"}
    table = {"columns": columns, "rows": [{"name": f"r{n}", "n": n} for n in range(300)]}
    (problem,) = problems_of(project({"t.yaml": json.dumps(table)}))
    assert (problem.code, "together" in problem.message) == ("too-large", True)
