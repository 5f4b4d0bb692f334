"""The exact odds of a formula are those of rolling it in every way, in Python and JavaScript."""

import json
import random
import re
from collections import Counter
from fractions import Fraction

import pytest
from tests.formulas.test_expressions import expression
from tests.formulas.twins import odds_in_javascript, plain, random_call
from tests.projects import REPOSITORY, build, imported, write_files
from tests.runtime.notations import every_throw

from rulewright.load import load

# As in test_expressions.py. The steps before the one being written are `p`, `q`, `xs` and `r`.
RULES = """
    I = a | 2 | p | p | q | roll({D}) | roll({D}) | ({I} + {I}) | ({I} - {I}) | ({I} * {I})
    I = ({I} if {B} else {I}) | sum({L}) | len({L}) | max({L} + [0]) | max({I}, {I}, {I}) | {R}.hurt
    I = roll(loot).worth | sum({B} for _ in {L}) | len(unique({L})) | faces({D})[-1] | min({L})
    I = sorted({L})[0] | sum(sorted({L})[-2:]) | (6 // {I}) | sum({L}[:1]) | len(matches({L}))
    I = floor(mean({I}) * 2) | floor(sum(v / 2 for v in {L}))
    I = {L}[1] | {L}[-1] | {L}[{I}] | sum(w == p for w in {L}) | reversed(sorted({L}))[0]
    I = sum(generate(loot) == t for t in ['1 gems'])
    I = (maybe({B}).it.hurt if p > 1 else 0) | sum(s.hurt for s in [{R} for _ in range(2)] if s.hit)
    B = ({I} > {I}) | ({I} == {I}) | ({I} <= {I} < {I}) | (not {B}) | ({B} and {B}) | ({B} or {B})
    B = {R}.hit | ({I} in {L}) | any(v > {I} for v in {L}) | all(v != p for v in {L}) | (a > 0)
    B = (maybe({B}).it is None) | (roll(loot) == 'gem') | (chance({D} > {I}) > 0.4)
    D = dice('d2') | dice('d3') | dice('2d2') | dice('3d2kh2') | dice('d2+d{0,2}') | dice('d3ro1')
    D = dice(text(abs({I}) % 2 + 1) + 'd2')
    L = xs | xs | faces({D}) | [{I} for _ in range({I} % 3)] | [v + {I} for v in {L} if {B}]
    L = [v for v in {L} if v > 1] | [w + v for v in {L} for w in {L}] | ({L} if {B} else [{I}])
    L = sorted({L}) | matches({L}) | pick([1, 2, 3], 2) | [g.worth for g in pick(loot, 2)]
    L = [max(xs + [0]) - v for v in xs] | [len(u) for u in [{L} for _ in range(2)]]
    L = {L}[1:] | {L}[:-1] | {L}[-2:1] | {L}[{I}:2] | sorted({L})[1:2] | unique({L})
    L = matches(xs)[:1] | [sum(w == v for w in xs) for v in {L}] | [v % 2 for v in {L}]
    L = [v for v in xs if len([w for w in xs if w == v]) > 1]
    L = pick(range(4), {I} % 3) | [roll({D}) for _ in range(3)] | reversed({L})
    R = r | r | blow({I}) | ({R} if {B} else {R})
"""
FIXED = {
    "blow": {
        "inputs": {"bonus": "integer"},
        "steps": {"hit": "roll(dice('d2')) + bonus > 2", "hurt": "roll(dice('d2')) if hit else 0"},
        "requires": [{"that": "hurt + bonus < 9", "message": "Too much: {hurt}."}],
    },
    "maybe": {"inputs": {"on": "boolean"}, "steps": {"it": "blow(1) if on else None"}},
}
LOOT = """
    columns: {name: text, odds: weight, worth: integer, says: phrase}
    rows:
      - {name: Gem, odds: 1, worth: 3, says: "{d2} gems"}
      - {name: Rag, odds: 2, worth: 0, says: a rag}
"""
MOST_THROWS = 3000


class TooManyError(Exception):
    pass


def generated(rng):
    grammar = {}
    for kind, forms in re.findall(r"(\w) = (.*)", RULES.replace("d{0,2}", "d<>")):
        grammar.setdefault(kind, []).extend(forms.split(" | "))
    steps, absent = {}, {"p": "a", "q": "1", "xs": "[a, 2]", "r": "blow(1)"}
    for name, kind in [("p", "I"), ("xs", "L"), ("q", "I"), ("r", "R"), ("end", rng.choice("IBL"))]:
        text = expression(grammar, kind, rng, rng.choice([1, 1, 2, 2, 3]))
        steps[name] = re.sub(r"\b(p|q|xs|r)\b", lambda m: absent.get(m[0], m[0]), text)
        steps[name] = steps[name].replace("d<>", "d{0,2}")
        absent.pop(name, None)
    return {"inputs": {"a": "integer"}, "steps": steps}


def by_rolling(formula, package, given):
    """The chance of each record, or of an error's name."""
    calls = iter(range(MOST_THROWS))

    def roll(rng):
        if next(calls, None) is None:
            raise TooManyError
        try:
            return formula(**given, rng=rng)
        except (package.RuleError, LookupError) as error:
            return type(error).__name__

    return every_throw(roll)


def by_odds(package, formula, given, step):
    try:
        odds = package.odds(formula, **given)
        return dict(getattr(odds, step) if step else odds)
    except (package.RuleError, LookupError) as error:
        return type(error).__name__


def comparable(pairs):
    return pairs if isinstance(pairs, str) else sorted(json.dumps(p, sort_keys=True) for p in pairs)


def as_javascript_has_it(odds, package):
    if isinstance(odds, str):
        return odds
    return comparable([plain(value, package), str(chance)] for value, chance in odds.items())


def test_generated_formulas_have_the_odds_of_rolling_them_every_way(tmp_path):
    rng = random.Random(15)
    formulas = {f"f{n}": generated(rng) for n in range(260)}
    files = {"formulas.yaml": json.dumps(FIXED | formulas, indent=1), "loot.yaml": LOOT}
    book, cases, found, seen = load(write_files(tmp_path, files)).book, [], [], Counter()
    with imported(build(tmp_path, tmp_path / "out", "python")) as package:
        for name in (name for name in formulas if book.games["g"].formulas[name].rolls):
            formula, given, steps = getattr(package.g, name), {"a": 1}, formulas[name]["steps"]
            try:
                rolled = by_rolling(formula, package, given)
            except TooManyError:
                continue
            odds = [by_odds(package, formula, given, step) for step in steps]
            errors = {result for result in rolled if isinstance(result, str)}
            seen[bool(errors)] += 1
            assert bool(errors) == any(isinstance(one, str) for one in odds), steps
            for step, one in zip(steps, odds, strict=True) if not errors else ():
                expected = Counter()
                for record, chance in rolled.items():
                    expected[getattr(record, step)] += chance
                assert one == expected, (step, steps)
            cases.append({"name": name, "given": given, "paths": [f".{step}" for step in steps]})
            found.append([as_javascript_has_it(one, package) for one in odds])
    assert seen[False] > 100 and seen[True] > 10
    answers = odds_in_javascript(tmp_path / "node", book, book.games["g"], cases)
    for case, python, javascript in zip(cases, found, answers, strict=True):
        assert list(map(comparable, javascript)) == python, formulas[case["name"]]


@pytest.mark.parametrize("name", [game.name for game in sorted(REPOSITORY.glob("tables/*/"))])
def test_every_rule_of_our_games_has_the_same_odds_in_both(name, built, tmp_path):
    book, rng = load(REPOSITORY).book, random.Random(name)
    game, cases, found = book.games[name], [], []
    with imported(built(REPOSITORY, "python")) as package:
        for formula in (formula for formula in game.formulas.values() if formula.rolls):
            steps = [n for n, f in formula.returns.fields if f.type.kind != "record"]
            steps = [""] if formula.result else steps
            calls = (random_call(book, formula, rng) for _ in range(12))
            for given in (call["given"] for call in calls if not call["inner"]):
                function = getattr(getattr(package, name), formula.name)
                odds = [by_odds(package, function, given, step) for step in steps]
                if "LimitError" not in odds and max(map(len, odds)) < 500:
                    paths = [step and f".{step}" for step in steps]
                    cases.append({"name": formula.name, "given": given, "paths": paths})
                    found.append([as_javascript_has_it(one, package) for one in odds])
    assert any(isinstance(one, list) and one[1:] for odds in found for one in odds)
    answers = odds_in_javascript(tmp_path, book, game, cases)
    for case, python, javascript in zip(cases, found, answers, strict=True):
        assert list(map(comparable, javascript)) == python, case


def test_rolling_an_attack_agrees_with_its_odds(rulebook):
    given = {"weapon": "lt-chain-gun", "worn": ["fibrous-jacket"], "health": 15}
    odds, rng = rulebook.odds(rulebook.slayer.attack, **given), random.Random(1)
    shots = [rulebook.slayer.attack(**given, rng=rng) for _ in range(3000)]
    for step in ("hit", "critical", "through", "location", "wound_check_due", "dead"):
        counts = Counter(getattr(shot, step) for shot in shots)
        assert set(counts) <= set(getattr(odds, step))
        for outcome, chance in getattr(odds, step).items():
            assert abs(Fraction(counts[outcome], 3000) - chance) < 0.03
