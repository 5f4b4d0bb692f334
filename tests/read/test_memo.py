"""An analysis that takes steps from earlier ones gives what a fresh one does."""

import json
import random
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

import pytest
from tests.projects import HARBOUR, REPOSITORY

from rulewright.analysis import analyse
from rulewright.read.sources import Sources, read_sources
from rulewright.resolve.memo import Memo

WORD = re.compile(r"[A-Za-z_]{2,}|\d+")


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


def edited(text, rng):
    """A line goes or changes places, a number changes, or a word becomes another of the file."""
    lines, words = text.splitlines(keepends=True), list(WORD.finditer(text))
    at, word, how = rng.randrange(len(lines)), rng.choice(words), rng.random()
    if how < 0.3:
        moved = lines.pop(at)
        lines.insert(at - 1, moved if how < 0.15 else "")
        return "".join(lines)
    if how < 0.7:
        word = rng.choice([word for word in words if word[0].isdigit()] or words)
    new = str(int(word[0]) + 1) if word[0].isdigit() else rng.choice(words)[0]
    return text[: word.start()] + new + text[word.end() :]


@pytest.mark.parametrize(("root", "edits"), [(HARBOUR, 50), (REPOSITORY / "starter", 25)])
def test_after_any_edits_the_model_and_the_problems_are_those_of_a_fresh_analysis(root, edits):
    rng, memo, sound, valid, reused = random.Random(30), Memo(), read_sources(root), 0, 0
    cached = {}
    for _ in range(edits):
        (file,) = rng.choices(list(sound.texts), [len(text) for text in sound.texts.values()])
        sources = sound.with_texts({file: edited(sound.texts[file], rng)})
        with memo.in_force():
            again = analyse(sources, cached, audience="gm")
        fresh = analyse(sources, cached, audience="gm")
        assert again.problems == fresh.problems
        if fresh.is_valid:
            assert spelled(again.book) == spelled(fresh.book), sources.texts[file]
            cached = {k: v for d in fresh.files.documents() for k, v in d.cache_entries().items()}
            sound, valid, reused = sources, valid + 1, reused + (False in memo.taken.values())
    assert reused >= valid - 1 > edits / 5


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
