"""An error of a rule is a code with values, worded from one table in both runtimes."""

import pickle
import re

import pytest
from tests.node import in_node
from tests.projects import REPOSITORY

from rulewright.runtime.convert import convert
from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import InputError
from rulewright.runtime.messages import MESSAGES, PACKAGE_MESSAGES

LEVEL = {"convert": "integer", "minimum": 1}


def test_an_error_keeps_its_code_and_values_through_pickle():
    with pytest.raises(InputError) as caught:
        convert(LEVEL, 0, "hero.level", None)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.values["where"]) == ("below_minimum", "hero.level")
    assert str(error) == "hero.level must be at least 1, not 0"
    with pytest.raises(InputError) as caught:
        Dice("2-8")
    assert pickle.loads(pickle.dumps(caught.value)).values["high"] == "8"


@pytest.mark.parametrize(
    ("sources", "codes"),
    [
        ("compiler/rulewright/runtime/*.py", {*MESSAGES, *PACKAGE_MESSAGES} - {"other_game"}),
        ("web/runtime/*.ts", set(MESSAGES)),
    ],
    ids=["python", "scripts"],
)
def test_each_runtime_uses_every_code(sources, codes):
    files = (path for path in REPOSITORY.glob(sources) if path.stem != "messages")
    quoted = {word for path in files for word in re.findall(r'"(\w+)"', path.read_text("utf-8"))}
    assert codes - quoted == set()


def test_a_form_words_an_error_with_its_label_in_the_readers_language(tmp_path):
    program = """
        import { convert } from "web/runtime/convert";
        const worded = ([spec, value]) => {
          try { convert(spec, value, "hero.level"); }
          catch (error) { return [error.code, error.labelled("Level {x}")]; }
        };
        const english = input.map(worded);
        const messages = {
          "{where} must be at least {minimum}, not {value}": ["Unter {minimum}: {where}"],
        };
        globalThis.rulewrightCatalog = { language: "de", respellings: {}, plurals: [], messages };
        answer([...english, worded(input[0])]);
    """
    assert in_node(tmp_path, program, [[LEVEL, 0], [{"convert": "dice"}, "2d0"]]) == [
        ["below_minimum", "Level {x} must be at least 1, not 0"],
        ["dice_no_sides", 'Level {x}: "2d0" has a die with no sides'],
        ["below_minimum", "Unter 1: Level {x}"],
    ]
