"""Runs a formula's worked examples, and reports each that comes out differently."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any

from rulewright.columns.cells import show, storer
from rulewright.columns.numbers import parse_integer, parse_number, show_number
from rulewright.columns.ranges import parse_range
from rulewright.columns.types import parse_boolean, parse_dice
from rulewright.model.formulas import Example, Formula, Step
from rulewright.model.keys import Key
from rulewright.model.tables import Value
from rulewright.names import python_name, suggestion, title_of
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Spot
from rulewright.resolve.cells import BROKEN, CellReader, read_fields
from rulewright.resolve.columns import read_option
from rulewright.resolve.rules.computed import FAILURES, failure
from rulewright.resolve.rules.evaluate import Evaluator
from rulewright.runtime import rules
from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import LimitError
from rulewright.runtime.tables import Row, Table, fold
from rulewright.runtime.values import UNKNOWN, Range, Record

_PARSERS: dict[type, Callable[[str], object]] = {
    bool: parse_boolean,
    int: parse_number,
    Fraction: parse_number,
    Dice: parse_dice,
    Range: parse_range,
}
_FRACTIONS = frozenset({"fraction"})


class _Script:
    """Stands in for the random generator, giving an example's rolls in turn."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.items = spot.items()
        self.faces: tuple[int, ...] = tuple(
            read_option(item, parse_integer, 0) for item in self.items
        )
        self.used = 0

    def randint(self, low: int, high: int) -> int:
        if self.used == len(self.faces):
            message = f"the formula throws another die ({low} to {high}); `rolls` has {self.used}"
            self.spot.report(Code.WRONG_EXAMPLE, message, "List each die's face, left to right.")
            raise AlreadyReportedError
        if not low <= self.faces[self.used] <= high:
            message = f"this roll goes to a die that shows {low} to {high}"
            self.items[self.used].report(Code.WRONG_EXAMPLE, message, "List each die on its own.")
            raise AlreadyReportedError
        self.used += 1
        return self.faces[self.used - 1]

    def finish(self) -> None:
        if self.used < len(self.faces):
            message = f"the formula throws {self.used} dice here, so this roll is never used"
            self.items[self.used].report(
                Code.WRONG_EXAMPLE, message, "A branch not taken rolls nothing."
            )


def run_examples(formula: Formula, spot: Spot, evaluator: Evaluator) -> Formula:
    examples = []
    for item in (item for item in spot.items() if item.sound):
        with suppress(AlreadyReportedError):
            examples.append(_example(formula, item, evaluator))
    return replace(formula, examples=tuple(examples))


def _example(formula: Formula, spot: Spot, evaluator: Evaluator) -> Example:
    if ("result" in spot.value) == ("refused" in spot.value):
        spot.report(Code.MISSING_KEY, "an example needs either `result` or `refused`")
        raise AlreadyReportedError
    script = _Script(spot["rolls"])
    given: dict[str, Value] = {}
    try:
        with evaluator.run(script) as run:
            value = _call(formula, spot["given"], given, run, evaluator)
    except FAILURES as error:
        code, words = failure(error)
        expected = spot["refused"]
        if not expected or isinstance(error, LimitError):
            spot.report(
                Code.WRONG_EXAMPLE if code == Code.FORMULA_FAILED else code,
                f"this example fails: {words}",
            )
        elif fold(expected.text) not in fold(words):
            expected.report(Code.WRONG_EXAMPLE, f'the refusal is "{words}"')
        return Example(spot["title"].text, given, script.faces, f"Refused: {words}")
    if spot["refused"]:
        spot["refused"].report(
            Code.WRONG_EXAMPLE, f"the formula does not refuse; it gives {_words(value)[:200]}"
        )
    else:
        _compare(spot["result"], value)
    script.finish()
    return Example(
        spot["title"].text, given, script.faces, _outcome(formula, spot["result"], value)
    )


def _call(
    formula: Formula, spot: Spot, given: dict[str, Value], run: rules.Run, evaluator: Evaluator
) -> Any:
    """Call the formula on the inputs at `spot`, and note them in `given`."""
    catalog, inputs = evaluator.world.catalog, formula.inputs
    results = {name: column for name, column in inputs.items() if column.result_of and spot[name]}
    typed = {name: value for name, value in (spot.value or {}).items() if name not in results}
    # An example may show that a bound refuses, so the formula checks those, not the reader.
    readers = {
        name: CellReader(replace(column, minimum=None, maximum=None), catalog)
        for name, column in inputs.items()
        if name not in results
    }
    values = read_fields(Spot(spot.document, spot.path, typed), readers, "input")
    if values is BROKEN:
        raise AlreadyReportedError
    given |= {name: values[name] for name in inputs if typed.get(name) is not None}
    arguments = {python_name(name): storer(inputs[name])(value) for name, value in values.items()}
    for name, column in results.items():
        if not isinstance(spot[name].value, dict):
            spot[name].report(Code.WRONG_SHAPE, f"`{name}` takes a mapping of its formula's inputs")
            raise AlreadyReportedError
        inner, shown = evaluator.world.formulas[column.result_of], dict[str, Value]()
        arguments[python_name(name)] = _call(inner, spot[name], shown, run, evaluator)
        parts = ((inner.inputs[key], value) for key, value in shown.items())
        given[name] = ", ".join(
            f"{c.title}: {'a grid' if c.across else show(c, v, catalog)}" for c, v in parts
        )
    return evaluator.rule(formula.key)(run, **arguments)


def _compare(spot: Spot, value: Any) -> None:
    """Report where what the example expects differs from `value`."""
    parts = vars(value) if isinstance(value, Record) else value
    if isinstance(parts, Mapping) and not isinstance(parts, Table) and isinstance(spot.value, dict):
        for name, expected in spot.entries():
            key = name if name in parts else python_name(name)
            if key in parts:
                _compare(expected, parts[key])
            else:
                expected.report_key(
                    Code.UNKNOWN_NAME, f"the result has no {quoted(name)}", suggestion(name, parts)
                )
        return
    if isinstance(value, tuple) and isinstance(spot.value, list) and len(value) == len(spot.value):
        for expected, item in zip(spot.items(), value, strict=True):
            _compare(expected, item)
        return
    if not _is(spot, value):
        typed = f", not {spot.text}" if spot.text else ""
        message = f"the formula gives {_words(value, _FRACTIONS)[:300]}{typed}"
        spot.report(Code.WRONG_EXAMPLE, message, "Correct the example or the formula.")


def _is(spot: Spot, value: Any) -> bool:
    if value is None:
        return not spot or spot.text.lower() in ("none", "null")
    if value is UNKNOWN or not isinstance(spot.value, str):
        return value is UNKNOWN and spot.text.lower() == "unknown"
    if isinstance(value, Row):
        return fold(spot.text) in map(fold, (value.id, str(value), *value.aliases))
    if isinstance(value, Table):
        return spot.text in (value.key, Key(value.key).name)
    try:
        return bool(
            value == (_PARSERS[type(value)](spot.text) if type(value) in _PARSERS else spot.value)
        )
    except BadValueError:
        return False


def _outcome(formula: Formula, expected: Spot, value: Any) -> str:
    """What the example shows, in words: the result, or those steps that it names."""

    def shown(step: Step, part: Any) -> str:
        return f"{_words(part, step.show)} {step.unit}".strip()

    if formula.result:
        return shown(formula.result, value)
    named = {python_name(name) for name, _ in expected.entries()}
    steps = (step for step in formula.steps if python_name(step.name) in named)
    return "; ".join(f"{s.title}: {shown(s, getattr(value, python_name(s.name)))}" for s in steps)


def _words(value: Any, style: frozenset[str] = frozenset()) -> str:
    if isinstance(value, Record):
        fields = (
            f"{title_of(name).lower()} {_words(v, style)}"
            for name, v in vars(value).items()
            if v is not None
        )
        return f"({', '.join(fields)})"
    if isinstance(value, tuple) and len(value) > 1 and all(isinstance(v, Record) for v in value):
        return _records(value, style)
    if isinstance(value, tuple):
        return ", ".join(_words(item, style) for item in value) or "none"
    if isinstance(value, Mapping) and not isinstance(value, Table):
        return ", ".join(f"{key}: {_words(item, style)}" for key, item in value.items())
    return show_number(value, style) if type(value) in (int, Fraction) else rules.text(value)


def _records(records: tuple[Record, ...], style: frozenset[str]) -> str:
    """Names the fields once. A numbered list reads as a roll table does: `2 Arm, 3–5 Body`."""
    rows = [list(vars(record).values()) for record in records]
    if all(len(row) == 2 and type(row[0]) is int for row in rows) and all(
        row[0] == rows[0][0] + place for place, row in enumerate(rows)
    ):
        runs = ((text, list(run)) for text, run in groupby(rows, lambda r: _words(r[1], style)))
        return ", ".join(
            f"{run[0][0]}{f'–{run[-1][0]}' * (len(run) > 1)} {text}" for text, run in runs
        )
    names = ", ".join(title_of(name).lower() for name in vars(records[0]))
    lines = (", ".join("—" if v is None else _words(v, style) for v in row) for row in rows)
    return f"({names}) = {', '.join(f'({line})' for line in lines)}"
