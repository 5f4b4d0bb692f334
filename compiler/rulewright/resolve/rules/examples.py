"""Runs a formula's worked examples, and reports each that comes out differently."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple

from rulewright.columns.cells import storer
from rulewright.columns.numbers import parse_integer, parse_number
from rulewright.columns.parsers import as_meant, parse_boolean, parse_dice
from rulewright.columns.ranges import parse_range
from rulewright.model.columns import Titles, Value
from rulewright.model.formulas import Example, Formula, RecordValue, Step
from rulewright.model.keys import Key, Target
from rulewright.names import python_name, suggestion
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.cells import BROKEN, CellReader, read_fields
from rulewright.resolve.columns import read_option
from rulewright.resolve.rules.computed import FAILURES, failure
from rulewright.resolve.rules.evaluate import Evaluator
from rulewright.runtime.context import EvalContext
from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import LimitError
from rulewright.runtime.notes import Notes
from rulewright.runtime.rule_cells import Rule
from rulewright.runtime.tables import Row, Table, fold
from rulewright.runtime.values import UNKNOWN, Range, Record
from rulewright.views.examples import result_words

_PARSERS: dict[type, Callable[[str], object]] = {
    bool: parse_boolean,
    int: parse_number,
    Fraction: parse_number,
    Dice: parse_dice,
    Range: parse_range,
}
_FRACTIONS = frozenset({"fraction"})


class FailedExample(NamedTuple):
    """All that it takes to work it again."""

    formula: Formula
    located: LocatedValue
    evaluator: Evaluator


class _ScriptedRolls:
    """Stands in for the random generator, giving an example's rolls in turn."""

    def __init__(self, located: LocatedValue) -> None:
        self.located = located
        self.items = located.items()
        self.faces: tuple[int, ...] = tuple(
            read_option(item, parse_integer, 0) for item in self.items
        )
        self.used = 0
        self.dice: list[tuple[int, int]] = []

    def randint(self, low: int, high: int) -> int:
        if self.used == len(self.faces):
            message = f"the formula throws another die ({low} to {high}); `rolls` has {self.used}"
            self.located.report(Code.WRONG_EXAMPLE, message, "List each die's face, left to right.")
            raise AlreadyReportedError
        if not low <= self.faces[self.used] <= high:
            message = f"this roll goes to a die that shows {low} to {high}"
            self.items[self.used].report(Code.WRONG_EXAMPLE, message, "List each die on its own.")
            raise AlreadyReportedError
        self.used += 1
        self.dice.append((low, high))
        return self.faces[self.used - 1]

    def finish(self) -> None:
        if self.used < len(self.faces):
            message = f"the formula throws {self.used} dice here, so this roll is never used"
            self.items[self.used].report(
                Code.WRONG_EXAMPLE, message, "A branch not taken rolls nothing."
            )


def run_examples(formula: Formula, located: LocatedValue, evaluator: Evaluator) -> Formula:
    """A supplement keeps those of its base's examples that still hold."""
    examples = []
    for place, item in (pair for pair in enumerate(located.items()) if pair[1].is_valid):
        problems, example = item.document.problems, None
        known = len(problems)
        with suppress(AlreadyReportedError):
            example = _example(formula, item, evaluator)
        if item.document.viewer and problems[known:]:
            del problems[known:]
        elif example:
            examples.append(replace(example, place=place))
        failed = FailedExample(formula, item, evaluator)
        problems[known:] = (
            replace(p, subject=p.subject._replace(example=failed)) if p.severity == "error" else p
            for p in problems[known:]
        )
    return replace(formula, examples=tuple(examples))


def _example(formula: Formula, located: LocatedValue, evaluator: Evaluator) -> Example:
    succeeds = any(key in located.value for key in ("result", "warns", "offers"))
    if succeeds == ("refused" in located.value):
        located.report(Code.MISSING_KEY, "an example needs either `result` or `refused`")
        raise AlreadyReportedError
    script, titles = _ScriptedRolls(located["rolls"]), evaluator.graph.catalog
    given: dict[str, Value] = {}
    notes, spellings = Notes(python_name(formula.name)), titles.spellings.get(formula.game, {})
    try:
        with evaluator.context(script) as context:
            context.notes = notes
            value = call_with(formula, located["given"], given, context, evaluator)
    except FAILURES as error:
        code, words = failure(error)
        expected = located["refused"]
        if not expected or isinstance(error, LimitError):
            located.report(
                Code.WRONG_EXAMPLE if code == Code.FORMULA_FAILED else code,
                f"this example fails: {words}",
            )
        elif fold(expected.text) not in fold(words):
            expected.report(Code.WRONG_EXAMPLE, f'the refusal is "{words}"')
        return Example(
            located["title"].text,
            MappingProxyType(given),
            script.faces,
            refusal=words,
            dice=tuple(script.dice),
        )
    if located["refused"]:
        located["refused"].report(
            Code.WRONG_EXAMPLE,
            f"the formula does not refuse; it gives {_words(titles, value)[:200]}",
        )
    for key, found in (("result", value), ("offers", notes.offers)):
        if key in located.value:
            _compare(titles, located[key], found, spellings)
    if "warns" in located.value:
        _compare_warnings(located["warns"], list(notes.warnings))
    script.finish()
    return Example(
        located["title"].text,
        MappingProxyType(given),
        script.faces,
        _results(formula, located["result"], value),
        warnings=tuple(notes.warnings),
        dice=tuple(script.dice),
    )


def _compare_warnings(located: LocatedValue, warnings: list[str]) -> None:
    """Each that is expected must be given, and each that is given must be expected."""
    for item in located.items():
        if not any(fold(item.text) in fold(warning) for warning in warnings):
            found = f'it warns "{" ".join(warnings)[:300]}"' if warnings else "it gives no warning"
            item.report(Code.WRONG_EXAMPLE, f"the formula does not warn of this; {found}")
            return
    for warning in warnings:
        if not any(fold(item.text) in fold(warning) for item in located.items()):
            located.report(Code.WRONG_EXAMPLE, f'the formula also warns "{warning}"')
            return


def call_with(
    formula: Formula,
    located: LocatedValue,
    given: dict[str, Value],
    context: EvalContext,
    evaluator: Evaluator,
) -> Any:
    """Call the formula on the inputs at `located`, and note them in `given`."""
    catalog, inputs = evaluator.graph.catalog, formula.inputs
    results = {
        name: column for name, column in inputs.items() if column.result_of and located[name]
    }
    entered = {name: value for name, value in located.entries() if name not in results}
    # An example may show that a bound refuses, so the formula checks those, not the reader.
    readers = {
        name: CellReader(replace(column, minimum=None, maximum=None), catalog)
        for name, column in inputs.items()
        if name not in results
    }
    values = read_fields(located.with_entries(entered), readers, "input")
    if values is BROKEN:
        raise AlreadyReportedError
    given |= {name: values[name] for name in inputs if entered.get(name)}
    arguments = {python_name(name): storer(inputs[name])(value) for name, value in values.items()}
    for name, column in results.items():
        lines = located[name].items() if column.many else [located[name]]
        is_list = isinstance(located[name].value, list)
        if is_list != column.many or not all(isinstance(line.value, dict) for line in lines):
            shape = "a list, each item a mapping" if column.many else "a mapping"
            located[name].report(
                Code.WRONG_SHAPE, f"`{name}` takes {shape} of its formula's inputs"
            )
            raise AlreadyReportedError
        inner = evaluator.graph.formulas[column.result_of]
        inner_inputs = [dict[str, Value]() for _ in lines]
        views = tuple(map(MappingProxyType, inner_inputs))
        given[name] = views if column.many else views[0]
        made = tuple(
            call_with(inner, line, its_inputs, context, evaluator)
            for line, its_inputs in zip(lines, inner_inputs, strict=True)
        )
        arguments[python_name(name)] = made if column.many else made[0]
    return evaluator.call(formula, context, arguments)


def _compare(
    titles: Titles, located: LocatedValue, value: Any, own: Mapping[str, Dice | None]
) -> None:
    """Report where what the example expects differs from `value`."""
    parts = vars(value) if isinstance(value, Record) else value
    if (
        isinstance(parts, Mapping)
        and not isinstance(parts, Table)
        and isinstance(located.value, dict)
    ):
        for name, expected in located.entries():
            key = name if name in parts else python_name(name)
            if key in parts:
                _compare(titles, expected, parts[key], own)
            else:
                expected.report_key(
                    Code.UNKNOWN_NAME, f"the result has no {quoted(name)}", suggestion(name, parts)
                )
        return
    if (
        isinstance(value, tuple)
        and isinstance(located.value, list)
        and len(value) == len(located.value)
    ):
        for expected, item in zip(located.items(), value, strict=True):
            _compare(titles, expected, item, own)
        return
    if not is_expected(located, value, own):
        entered = f", not {located.text}" if located.text else ""
        message = f"the formula gives {_words(titles, value, _FRACTIONS)[:300]}{entered}"
        located.report(Code.WRONG_EXAMPLE, message, "Correct the example or the formula.")


def is_expected(located: LocatedValue, value: Any, own: Mapping[str, Dice | None]) -> bool:
    if value is None:
        return not located or located.text.lower() in ("none", "null")
    if value is UNKNOWN or not isinstance(located.value, str):
        return value is UNKNOWN and located.text.lower() == "unknown"
    if isinstance(value, Row):
        return fold(located.text) in map(fold, (value.id, str(value), *value.aliases))
    if isinstance(value, Rule):
        return located.text in (value.source, str(value))
    if isinstance(value, Table):
        return located.text in (value.key, Key(value.key).name)
    try:
        if isinstance(value, Dice) and value == as_meant(parse_dice(located.text), own):
            return True
        return bool(
            value
            == (_PARSERS[type(value)](located.text) if type(value) in _PARSERS else located.value)
        )
    except BadValueError:
        return False


def _results(
    formula: Formula, expected: LocatedValue, value: Any
) -> tuple[tuple[Step, Value], ...]:
    if formula.result:
        return ((formula.result, in_the_model(value)),)
    named = {python_name(name) for name, _ in expected.entries()}
    steps = ((step, python_name(step.name)) for step in formula.steps)
    return tuple((step, in_the_model(getattr(value, n))) for step, n in steps if n in named)


def in_the_model(value: Any) -> Value:
    match value:
        case Row():
            return Target.table(Key(value._table.key), value.id)
        case Table():
            return Target.table(Key(value.key))
        case Rule():
            return str(value)
        case Record():
            return RecordValue(in_the_model(vars(value)))
        case Mapping():
            return MappingProxyType({key: in_the_model(part) for key, part in value.items()})
        case tuple():
            return tuple(map(in_the_model, value))
    return value


def _words(titles: Titles, value: Any, style: frozenset[str] = frozenset()) -> str:
    return result_words(titles, in_the_model(value), style)
