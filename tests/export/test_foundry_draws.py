"""Every exported table draws, in a model of how Foundry VTT draws."""

import json
import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from tests.export.foundry_rolls import DICE, MODIFIERS, odds_in_foundry
from tests.runtime.notations import notations

from rulewright.emit.export.foundry import foundry_files
from rulewright.emit.export.foundry_dice import foundry_formula
from rulewright.emit.export.foundry_limits import unrolled_totals
from rulewright.load import load
from rulewright.runtime.dice import Dice

totals_of = cache(odds_in_foundry)


def is_refused(formula, ranges):
    def total(face):
        bare = re.sub(DICE, lambda dice: f"({dice[1]}*{face(dice[2])})", formula)
        return eval(re.sub(rf"\}}{MODIFIERS}", "])", bare).replace("{", "sum(["))

    low = high = None
    for start, end in ranges:
        low = start if not low or start < low else low
        high = end if not high or end > high else high
    return low > total(lambda s: 1 if s == "F" else s) or high < total(
        lambda s: -1 if s == "F" else 1
    )


def exported(root):
    files = foundry_files(load(root).book)
    tables = [json.loads(data) for path, data in files.items() if not path.startswith("modules/")]
    return {table["_id"]: table for table in tables}


def draws(tables, table, depth=0):
    """The chance of each list of texts that a draw can give."""
    assert depth <= 5, "Foundry throws, and the draw is lost"
    assert not is_refused(table["formula"], [result["range"] for result in table["results"]])
    found = Counter()
    for total, chance in totals_of(table["formula"]).items():
        so_far = {(): chance}
        for result in (r for r in table["results"] if r["range"][0] <= total <= r["range"][1]):
            more = {(result["description"],): 1}
            if result["type"] == "document":
                more = draws(tables, tables[result["documentUuid"].split(".")[-1]], depth + 1)
            both = Counter()
            for first, p in so_far.items():
                for second, q in more.items():
                    both[first + second] += p * q
            so_far = both
        found.update(so_far)
    return found


def named(tables, name):
    (table,) = (table for table in tables.values() if table["name"] == name)
    return table


@settings(max_examples=60)
@given(notations().map(lambda case: case[0]), st.randoms(use_true_random=False))
@example("7d6kh1", random.Random(0))
@example("1d6-7d6kh1", random.Random(0))
@example("3d2-3", random.Random(1))
@example("8d6kh2cs>=5", random.Random(0))
def test_no_table_is_refused_whatever_its_dice_and_the_order_of_its_results(notation, rng):
    dice = Dice(notation)
    formula, totals = foundry_formula(dice), list(dice.distribution())
    for some in (totals, totals[:1], totals[-1:], rng.choices(totals, k=3)):
        ranges = [(total, total) for total in some]
        added = unrolled_totals(formula, dice, ranges)
        assert not set(added) & set(totals)
        ranges += [(total, total) for total in added]
        for order in (sorted(ranges), sorted(ranges)[::-1], rng.sample(ranges, len(ranges))):
            assert not is_refused(formula, order)


def test_a_table_of_the_highest_of_seven_dice_draws_with_its_odds(project):
    rows = "rows: [{roll: 1-5, name: Low}, {roll: 6, name: High}]"
    table = "columns: {roll: {type: range, dice: 7d6kh1}, name: text}\n" + rows
    tables = exported(project({"t.yaml": table}))
    low = Fraction(5, 6) ** 7
    assert draws(tables, named(tables, "T")) == {("Low",): low, ("High",): 1 - low}


@pytest.mark.parametrize("seed", range(8))
def test_no_draw_is_lost_however_tables_lead_to_each_other(project, seed):
    rng, files = random.Random(seed), {}
    for number in range(8):
        further = rng.choice([number, rng.randrange(8), *[min(number + 1, 7)] * 4])
        rows = [f"end {number}", f"on {{t{further}}}" if number < 7 or seed % 2 else "last"]
        table = {"roll": "rows", "columns": {"text": "phrase"}, "rows": rows}
        files[f"t{number}.yaml"] = json.dumps(table)
    tables = exported(project(files))
    for table in tables.values():
        for texts, chance in draws(tables, table).items():
            *rolled, last = texts
            if link := re.fullmatch(r"Now roll on @UUID\[.*\.(\w+)\]\.", last):
                assert "further" not in tables[link[1]]["name"]
                assert len(rolled) == 6 or "further" in table["name"]
            else:
                assert not last.startswith("on")
            assert chance == Fraction(1, 2 ** (len(rolled) if link else len(texts)))


def test_a_chain_that_foundry_can_follow_gets_no_copies(project):
    def table(text):
        return json.dumps({"roll": "rows", "columns": {"text": "phrase"}, "rows": [text]})

    files = {f"t{n}.yaml": table(f"on {{t{n + 1}}}") for n in range(5)} | {"t5.yaml": table("end")}
    assert len(exported(project(files))) == 6
