"""Slayer's buttons keep what a player left in a tracker, unless they spend from it."""

from operator import attrgetter
from pathlib import Path

import pytest
from ruamel.yaml import YAML
from tests.games.rolls import Rolls

SHEETS = YAML(typ="safe").load(Path(__file__).parents[2] / "tables/slayer/sheet.yaml")
POOLS = ("deflector_now", "jacket_now", "armor_now", "plant_now", "cell_now")
GUN = [{"item": "lt-chain-gun"}]


def press(game, sheet, formula, inputs):
    """The pools that a button writes, on a sheet that is its own target."""
    [action] = [
        action
        for section in SHEETS[sheet]["sections"]
        for holder in (section, *section.get("fields", ()))
        if isinstance(holder, dict)
        for action in holder.get("actions", ())
        if action["formula"] == formula
    ]
    state = getattr(game, sheet)(criticals=False, **inputs).state
    done = {
        "end_round": lambda: game.end_round(state),
        "take_hit": lambda: game.take_hit(state, "5"),
        "shoot": lambda: game.shoot(state, state, "lt-chain-gun", rng=Rolls(1, 1)),
        "close_combat": lambda: game.close_combat(state, state, damage="5", rng=Rolls(1)),
    }[formula]()
    sets = {name.removeprefix("target."): step for name, step in action["sets"].items()}
    return {name: attrgetter(step)(done) for name, step in sets.items() if name in POOLS}


@pytest.mark.parametrize("sheet", ["character", "enemy"])
@pytest.mark.parametrize("formula", ["end_round", "take_hit", "shoot", "close_combat"])
@pytest.mark.parametrize("entered", [12, None])
def test_a_pool_whose_gear_is_missing_stays_as_entered(rulebook, sheet, formula, entered):
    inputs = {"carried": GUN} | dict.fromkeys(POOLS, entered)
    assert set(press(rulebook.slayer, sheet, formula, inputs).values()) == {entered}


@pytest.mark.parametrize(("deflector", "left"), [(None, 25), (10, 10)])
def test_charges_above_what_the_cells_hold_stay_until_some_are_spent(rulebook, deflector, left):
    inputs = {
        "carried": [{"item": "plasma-cell"}, {"item": "deflector"}],
        "cell_size": 15,
        "cell_now": 25,
        "deflector_now": deflector,
    }
    assert press(rulebook.slayer, "character", "end_round", inputs)["cell_now"] == left


def test_a_hit_writes_only_the_pool_that_soaked_it(rulebook):
    pools = press(rulebook.slayer, "enemy", "take_hit", {"worn": ["reaper"]})
    assert pools == {"deflector_now": 15, "jacket_now": None, "armor_now": None}
