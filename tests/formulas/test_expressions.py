"""Generated expressions mean the same in Python's own arithmetic and in both translations."""

import ast
import json
import math
import random
import re
import shutil
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st
from tests.formulas.twins import outcomes, random_call
from tests.projects import (
    HARBOUR,
    REPOSITORY,
    build,
    imported,
    mypy,
    problems_of,
    pyright,
    write_files,
)

from rulewright.load import load

# For each type, the ways to write a value of it. A capital in braces is a hole of that type.
ARITHMETIC = """
    I = a | b | 0 | 1 | 7 | -3 | 9007199254740993 | ({I} + {I}) | ({I} - {I}) | ({I} * {I})
    I = ({N} // {N}) | ({I} % {I}) | floor({N}) | ceil({N}) | abs({I}) | (-{I}) | len({L})
    I = ({I} if {B} else {I}) | sum({L}) | min({L}) | max({I}, {I}) | {L}[{I} % 3 - 1]
    I = (({I}) ** 2)
    N = x | {I} | ({N} / {N}) | ({N} + {N}) | ({N} - {N}) | ({N} * {N}) | ({N} % {N}) | (-{N})
    N = abs({N}) | min({N}, {I}) | ({N} if {B} else {I}) | sum(v / 2 for v in {L})
    B = True | ({N} < {N}) | ({N} == {I}) | ({I} <= {N} < {I}) | (not {B}) | ({B} and {B})
    B = ({B} or {B}) | ({I} in {L}) | any(a > {I} for a in {L}) | all(v != {I} for v in {L})
    L = xs | [{I}, {I}] | ({L} + {L}) | sorted({L}) | {L}[1:] | {L}[:{I}]
    L = [v * a for v in {L} if {B}] | [a + w for a in {L} for w in [a, {I}] if a != w]
    L = [a for a in {L} for a in [a, 1]]
"""
EVERYTHING = """
    I = roll({D}) | roll({D}) | {R}.price | {D}.minimum | boats.at({I}).tolls[{P}] | {P}.keys
    I = ({P}.keys if known({P}.keys) else 0) | record(n={I}, r={R}).n | sum({B} for _ in goods)
    I = sum(boats['cog'].tolls) | (maybe if maybe is not None else 2) | (maybe + 1)
    I = len(range({I} % 9, 0, -2))
    N = 0.25 | mean({D}) | mean({L}) | chance({D} >= {N}) | chance({I} < {D} <= {I}) | {R}.weight
    N = ({N} ** ({I} % 4 - 2)) | chance({D} in roll(weather).roll)
    B = {R}.fragile | ({R} == 'salt') | ({R} in {P}.exports) | ({T} != {T}) | ({D} == {D})
    B = ({R}.origin is None) | ({R}.class_ in ['Bulk'])
    L = unique({L}) | [b for a in {L} for b in [b, {I}]] | reversed({L})
    L = [roll({D}) for _ in range({I} % 3)] | ([] if {B} else {L})
    N = chance({D} + {I} - 1 >= {N}) | chance({I} > 2 + {D})
    D = dice('2d6') | dice('4dF') | {R}.profit | dice(text(abs({I}) % 4) + 'd4') | weather.dice
    R = good | goods['saffron'] | goods[{T}] | ({R} if {B} else 'timber') | {P}.exports[0]
    P = ports['no'] | {R}.origin | {P}.rival
    T = 'salt' | {R}.name | text({N}) | text({B}) | text({L}) | ({T} + {T})
    T = join([{R}, {R}], '; ') | text({D}) | text(roll(weather).next)
    X = [record(n={I}, r=None), record(n={N}, r={R})] | (record(t={T}) if {B} else None)
    X = [[{I}], [], [{N}]] | boats.at({I}).hold | boats['skiff'].tolls
    X = [k.hold if {B} else record(tons={N}, cargo=None) for k in boats]
"""
INPUTS = {
    "a": "integer",
    "b": {"type": "integer", "minimum": -2, "maximum": 2},
    "x": "number",
    "xs": {"type": "integer", "many": True},
    "maybe": {"type": "integer", "optional": True},
    "good": {"type": "ref", "to": "goods"},
}


def expression(grammar, kind, rng, depth=4):
    forms = grammar[kind]
    form = rng.choice([f for f in forms if "{" not in f] or forms if depth <= 0 else forms)
    before, *holes = form.split("{")
    return before + "".join(
        expression(grammar, hole[0], rng, depth - 1) + hole[2:] for hole in holes
    )


def compiled(folder, rules, count):
    rng, grammar = random.Random(count), {}
    for kind, forms in re.findall(r"(\w) = (.*)", rules):
        grammar.setdefault(kind, []).extend(forms.split(" | "))
    texts = {f"f{n}": expression(grammar, rng.choice(list(grammar)), rng) for n in range(count)}
    shutil.copytree(HARBOUR / "tables", folder / "tables", ignore=shutil.ignore_patterns("sheet.*"))
    shutil.copytree(HARBOUR / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.md"))
    formulas = {name: {"inputs": INPUTS, "result": text} for name, text in texts.items()}
    write_files(folder, {"tables/harbour/formulas.yaml": json.dumps(formulas, indent=1)})
    book = load(folder).book
    game = book.games["harbour"]
    calls = [
        random_call(book, formula, rng) for formula in game.formulas.values() for _ in range(8)
    ]
    with imported(build(folder, folder / "build", "python")) as package:
        return texts, outcomes(folder / "node", book, game, package, calls)


def by_python(text, given):
    """Python's own reading, with each division made exact."""
    tree = ast.parse(text, mode="eval")
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            node.left = ast.Call(ast.Name("Fraction", ast.Load()), [node.left], [])
    names = {"Fraction": Fraction, "floor": math.floor, "ceil": math.ceil}
    names |= {"any": lambda items: any([*items]), "all": lambda items: all([*items])}
    return eval(
        compile(ast.fix_missing_locations(tree), "", "eval"),
        names | given | {"x": Fraction(given["x"])},
    )


def test_arithmetic_is_pythons_own_made_exact(tmp_path):
    texts, results = compiled(tmp_path, ARITHMETIC, 250)
    compared = 0
    for call, python, javascript in results:
        text = texts[call["name"]]
        assert javascript == python, (text, call)
        if python.get("error") == "InputError":
            continue
        try:
            value = by_python(text, call["given"])
        except (ZeroDivisionError, IndexError, ValueError):
            assert python.get("error") in ("RuleError", "LookupError"), (text, call)
            continue
        shown = (
            list(map(str, value))
            if isinstance(value, list)
            else value
            if isinstance(value, bool)
            else str(value)
        )
        assert python == {"value": shown}, (text, call)
        compared += 1
    assert compared > 1000


def test_every_construct_runs_alike_in_both_and_is_typed_for_mypy_and_pyright(tmp_path):
    texts, results = compiled(tmp_path, ARITHMETIC + EVERYTHING, 400)
    for call, python, javascript in results:
        if python.get("error") == "InputError":
            python, javascript = python["error"], javascript.get("error")
        assert javascript == python, (texts[call["name"]], call)
    assert sum("value" in python for _, python, _ in results) > 1000
    assert mypy(tmp_path / "build/python/rulebook") == ""
    root = tmp_path / "build/python"
    assert pyright(root / "rulebook/harbour/_formulas.py", root=root) == []


PIECES = [
    *"()[]{},.:=+-*/%<>'\"\\#@ \n",
    *(" if ", " else ", " for ", " in ", " not ", " is ", "lambda", "None", "1", "0.5", "1e9"),
    *("'a'", "x", "t", "t['a']", ".name", ".at(", "floor(", "roll(", "dice(", "chance("),
    *("known(", "record(", "f(", "é", "\x00"),
]  # fmt: skip


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_a_formula_or_a_problem_at_its_place(tmp_path_factory, text):
    formulas = f"f:\n  inputs: {{x: integer}}\n  result: {json.dumps(text)}\n"
    table = "{columns: {name: text}, rows: [{name: a}]}"
    root = write_files(
        tmp_path_factory.getbasetemp() / "any-text", {"formulas.yaml": formulas, "t.yaml": table}
    )
    places = [problem.position[:2] for problem in problems_of(root)]
    assert places in ([], [("tables/g/formulas.yaml", 3)])


def test_no_expression_of_the_shipped_formulas_has_the_type_any(built):
    package = built(REPOSITORY, "python") / "python/rulebook"
    assert [
        line for line in mypy(package, "--disallow-any-expr").splitlines() if "_formulas.py" in line
    ] == []
