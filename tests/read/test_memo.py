"""An analysis that takes steps from earlier ones gives what a fresh one does."""

import json
import random
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction

import pytest
from tests.edits import emitted, emitted_again, with_an_edit
from tests.projects import HARBOUR, REPOSITORY

from rulewright.analysis import analyse
from rulewright.read.sources import Sources, read_sources
from rulewright.resolve.memo import Memo


def spelled(value):
    """All of a model, in which `d6` is not `1d6` and a mapping has its order."""
    if is_dataclass(value):
        parts = (getattr(value, field.name) for field in fields(value))
        return [type(value).__name__, *map(spelled, parts)]
    if isinstance(value, Mapping):
        return [type(value).__name__, *map(spelled, value.items())]
    if isinstance(value, tuple | list):
        return list(map(spelled, value))
    return sorted(value) if isinstance(value, frozenset) else repr(value)


@pytest.mark.parametrize(("root", "edits"), [(HARBOUR, 80), (REPOSITORY / "starter", 25)])
def test_after_any_edits_the_problems_the_model_and_the_pages_are_as_if_made_afresh(root, edits):
    rng, memo, sound, valid, reused = random.Random(30), Memo(), read_sources(root), 0, 0
    cached, kept, saved = {}, {}, 0
    for _ in range(edits):
        file, sources = with_an_edit(sound, rng)
        with memo.in_force():
            again = analyse(sources, cached, audience="gm")
        fresh = analyse(sources, cached, audience="gm")
        assert again.problems == fresh.problems
        if fresh.is_valid:
            assert spelled(again.book) == spelled(fresh.book), sources.texts[file]
            files, kept, ran = emitted_again(again.book, kept)
            assert files == emitted(fresh.book), sources.texts[file]
            saved += len(ran) < len(kept) / 2
            cached = {k: v for d in fresh.files.documents() for k, v in d.cache_entries().items()}
            sound, valid, reused = sources, valid + 1, reused + (False in memo.taken.values())
    assert reused >= valid - 1 > edits / 5
    assert saved > valid * 0.8


def test_only_the_steps_that_read_a_change_are_taken_again():
    def taken(cost="1", kind="integer", dice="d6", bonus="1"):
        tools = {"columns": {"name": "text", "cost": kind}, "rows": [{"name": "Axe", "cost": cost}]}
        formulas = {
            "price": {"inputs": {"tool": {"type": "ref", "to": "tools"}}, "result": "tool.cost"},
            "luck": {"inputs": {"die": {"type": "dice", "default": dice}}, "result": bonus},
            "caller": {"result": "luck() * 2"},
            "far": {"result": "caller()"},
        }
        files = {"tools": tools, "formulas": formulas}
        with memo.in_force():
            texts = {f"tables/g/{name}.yaml": json.dumps(data) for name, data in files.items()}
            assert analyse(Sources(texts)).is_valid
        return {name.name for (_, name, _), ran in memo.taken.items() if ran}

    memo = Memo()
    assert taken() == {"price", "luck", "caller", "far"}
    assert taken(cost="2") == set()
    assert taken(kind="number") == {"price"}
    assert taken(bonus="2") == {"luck", "caller"}
    assert taken(dice="1d6") == {"luck", "caller"}


def test_a_computed_cell_is_kept_until_a_formula_or_a_table_that_it_reaches_changes():
    def cell(inner="1", other="1", rate="3", note="a"):
        columns = {"name": "text", "share": {"type": "number", "formula": "outer()"}}
        files = {
            "tools": {"columns": columns, "rows": [{"name": "Axe"}]},
            "rates": {
                "columns": {"name": "text", "n": "integer"},
                "rows": [{"name": "A", "n": rate}],
            },
            "notes": {"columns": {"name": "text"}, "rows": [{"name": note}]},
            "formulas": {
                "outer": {"result": 'inner() / rates["a"].n'},
                "inner": {"result": inner},
                "other": {"result": other},
            },
        }
        with memo.in_force():
            texts = {f"tables/g/{name}.yaml": json.dumps(data) for name, data in files.items()}
            return analyse(Sources(texts)).book.tables["g/tools"].rows["axe"].cells["share"]

    memo = Memo()
    first = cell()
    assert first == Fraction(1, 3)
    assert cell(other="2", note="b") is first
    assert (cell(inner="2"), cell(rate="5")) == (Fraction(2, 3), Fraction(1, 5))
