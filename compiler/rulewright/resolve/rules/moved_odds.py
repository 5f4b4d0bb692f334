"""Works out how a supplement moves the odds of its base's formulas."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import islice

from rulewright import limits
from rulewright.columns.cells import storer
from rulewright.formulas.fields import RESULT, answers_of, is_omissible, steps_of
from rulewright.model.formulas import Formula
from rulewright.model.inheritance import MovedOdds
from rulewright.names import python_name
from rulewright.resolve.differences import Differences
from rulewright.resolve.rules.computed import FAILURES
from rulewright.resolve.rules.evaluate import Evaluator
from rulewright.runtime.distributions import OddsContext
from rulewright.runtime.frequencies import mean_of

# For each input that is a ref, this many of the changed rows are tried.
_MOST_ROWS = 5


def moved_odds(differences: Differences, evaluator: Evaluator) -> Iterator[MovedOdds]:
    """Odds that take too much work, or that some roll refuses, are left out."""
    pairs = [
        (old, new)
        for name, new in differences.new.formulas.items()
        if (old := differences.old.formulas.get(name))
        and new.key in differences.affected
        and (old.rolls and new.rolls and not new.helper)
    ]
    for old, new in pairs:
        context = OddsContext(evaluator.table_or_hole, limits.WORK_OF_MOVED_ODDS // len(pairs))
        usual, steps, seen = _usual_inputs(old), _steps(old, new), set()
        for rows, given in _trials(differences, old):
            with suppress(*FAILURES):
                before, after = (
                    _means(formula, usual | given, steps, context, evaluator)
                    for formula in (old, new)
                )
                for step in (step for step in before if step in after):
                    if (
                        before[step] != after[step]
                        and (step, before[step], after[step]) not in seen
                    ):
                        seen |= set() if rows else {(step, before[step], after[step])}
                        yield _moved(old, new, rows, step, before[step], after[step], bool(usual))


def _moved(
    old: Formula,
    new: Formula,
    rows: tuple[str, ...],
    step: str,
    before: Fraction,
    after: Fraction,
    example: bool,
) -> MovedOdds:
    field, kind = steps_of(new)[step]
    is_chance = kind.kind == "boolean"
    return MovedOdds(old.game, new.name, rows, example, field.title, is_chance, before, after)


def _usual_inputs(formula: Formula) -> dict[str, object]:
    """None are needed if each has a default. Otherwise they are those of the first example."""
    inputs = formula.inputs
    if all(map(is_omissible, inputs.values())):
        return {}
    given = next((example.given for example in formula.examples if not example.refusal), {})
    return {
        python_name(name): storer(inputs[name])(value)
        for name, value in given.items()
        if not inputs[name].result_of
    }


def _trials(
    differences: Differences, old: Formula
) -> Iterator[tuple[tuple[str, ...], dict[str, object]]]:
    yield (), {}
    for name, column in old.inputs.items():
        if column.single and column.to.game == old.game:
            table = differences.old.tables[column.to.name]
            changed = (row for row in differences.rows.get(table.name, ()) if row in table.rows)
            for row in islice(changed, _MOST_ROWS):
                yield (table.rows[row].name,), {python_name(name): row}


def _steps(old: Formula, new: Formula) -> list[str]:
    """The numbers and conditions that a calculator shows first, and those that are rewritten."""
    sources = {step.name: step.value.source for step in old.steps}
    wanted = {field.name for formula in (old, new) for field in answers_of(formula)}
    wanted |= {python_name(s.name) for s in new.steps if sources.get(s.name) != s.value.source}
    before = steps_of(old)
    return [
        name
        for name, (_, kind) in steps_of(new).items()
        if name in wanted
        and name in before
        and (name == RESULT or not (old.result or new.result))
        and {kind.kind, before[name][1].kind} in ({"boolean"}, *_NUMBERS)
    ]


_NUMBERS = ({"integer"}, {"number"}, {"integer", "number"})


def _means(
    formula: Formula,
    given: Mapping[str, object],
    steps: list[str],
    context: OddsContext,
    evaluator: Evaluator,
) -> dict[str, Fraction]:
    """A step that does not always apply has none."""
    plan = evaluator.plan(formula)
    known, means = plan.begin(context, given), {}
    for step in steps:
        path = "" if step == RESULT else f".{step}"
        frequencies = plan.distribution(context, known, (path,)).frequencies()
        if all(isinstance(outcome, int | Fraction) for outcome in frequencies):
            means[step] = Fraction(mean_of(frequencies))
    return means
