"""Reads a supplement's formula or sheet that is named like one of its base."""

import re
from collections.abc import Iterator

from rulewright.layers.supplements.tree import Edit, Node, Path
from rulewright.names import python_name, suggestion
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue

# What is added to, by name or at the end. Any other key replaces the base's.
_MAPPINGS = ("inputs", "offers")
_LISTS = ("requires", "examples", "sections")


def words_in(value: object) -> set[str]:
    return set(re.findall(r"\w+", str(value)))


def additions(game: str, path: Path, own: LocatedValue) -> Iterator[Edit]:
    yield Edit("enter", path, own, game)
    for key, value in own.entries():
        if key in _MAPPINGS:
            yield from (Edit("put", (*path, key, n), part, game) for n, part in value.entries())
        elif key in _LISTS:
            for place, item in enumerate(value.items()):
                yield Edit("put", (*path, key, f"{game}#{place}"), item, game)
        elif key not in ("change", "steps", "replace"):
            yield Edit("put", (*path, key), value, game)


def formula_edits(game: str, name: str, own: LocatedValue, base: Node) -> Iterator[Edit]:
    path: Path = ("formulas", name)
    whole = base.built()
    steps = dict(whole["steps"].entries())
    yield from additions(game, path, own)
    # What each step that is typed here reads, in the order in which they will run.
    reads = {step: set[str]() for step in steps}
    for step, value in own["change"].entries():
        if step in steps:
            reads[step] = words_in(_expression(value))
            yield Edit("put", (*path, "steps", step), _changed(steps[step], value), game)
        elif step == "result" and whole["result"]:
            yield Edit("put", (*path, "result"), _changed(whole["result"], value), game)
        else:
            hint = suggestion(step, [*steps, *(["result"] if whole["result"] else [])])
            message = f"{name} has no step {quoted(step)}"
            value.report_key(Code.UNKNOWN_NAME, message, f"{hint} A new step goes under `steps`.")
    further = dict(own["steps"].entries())
    places, order = dict[str, int](), list(steps)
    # A further step goes before the first that reads it, and otherwise last.
    for step in reversed(further):
        readers = [n for n, other in enumerate(order) if python_name(step) in reads[other]]
        readers += [n for s, n in places.items() if python_name(step) in reads[s]]
        places[step] = min(readers, default=len(order))
        reads[step] = words_in(_expression(further[step]))
    for step, value in further.items():
        if step in steps:
            message = f"{name} has a step {quoted(step)} already"
            value.report_key(Code.DUPLICATE_KEY, message, "To replace it, move it under `change`.")
        else:
            yield Edit("put", (*path, "steps", step), value, game, [*order, ""][places[step]])


def _expression(step: LocatedValue) -> object:
    return (step["value"] if isinstance(step.value, dict) else step).value


def _changed(old: LocatedValue, new: LocatedValue) -> LocatedValue:
    """A step keeps its title, unit and description, unless it is given others."""
    if not isinstance(old.value, dict):
        return new
    given = dict(new.entries()) if isinstance(new.value, dict) else {"value": new}
    return new.with_entries(dict(old.entries()) | given)
