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
# A text or a row with more outcomes than this, such as a generated name, has no odds worth telling.
_MOST_OUTCOMES = 8

# By step, and by the text or the row's id whose chance it is. A mean or a condition has no outcome.
Figures = dict[tuple[str, str], Fraction]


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
                    _figures(formula, usual | given, steps, context, evaluator)
                    for formula in (old, new)
                )
                for moved in _moved(before, after, steps):
                    if moved in seen:
                        continue
                    seen |= set() if rows else {moved}
                    step, outcome, was, now = moved
                    field, kind = steps_of(new)[step]
                    if kind.kind == "row":
                        tables = (
                            evaluator.graph.table(steps_of(f)[step][1].key) for f in (new, old)
                        )
                        outcome = next(t.rows[outcome].name for t in tables if outcome in t.rows)
                    is_chance = kind.kind not in ("integer", "number")
                    yield MovedOdds(
                        old.game, new.name, rows, bool(usual), field.title, outcome, is_chance,
                        was, now,
                    )  # fmt: skip


def _moved(
    before: Figures, after: Figures, steps: list[str]
) -> Iterator[tuple[str, str, Fraction, Fraction]]:
    for step in steps:
        was, now = ({o: f for (s, o), f in some.items() if s == step} for some in (before, after))
        for outcome in was | now if was and now else ():
            old, new = (some.get(outcome, Fraction(0)) for some in (was, now))
            if old != new:
                yield step, outcome, old, new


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
    """Those that a calculator shows first, and those that are rewritten."""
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
        and {kind.kind, before[name][1].kind} in _COMPARABLE
        and (kind.kind != "row" or (kind.key and before[name][1].key))
    ]


_COMPARABLE = ({"boolean"}, {"text"}, {"row"}, {"integer"}, {"number"}, {"integer", "number"})


def _figures(
    formula: Formula,
    given: Mapping[str, object],
    steps: list[str],
    context: OddsContext,
    evaluator: Evaluator,
) -> Figures:
    """A step that does not always apply has none."""
    plan = evaluator.plan(formula)
    known, figures = plan.begin(context, given), Figures()
    for step in steps:
        path = "" if step == RESULT else f".{step}"
        frequencies = plan.distribution(context, known, (path,)).frequencies()
        if all(isinstance(outcome, int | Fraction) for outcome in frequencies):
            figures[step, ""] = Fraction(mean_of(frequencies))
        elif len(frequencies) <= _MOST_OUTCOMES and None not in frequencies:
            total = sum(frequencies.values())
            for outcome, count in frequencies.items():
                key = step, (outcome or "—") if isinstance(outcome, str) else outcome.id
                figures[key] = figures.get(key, Fraction(0)) + Fraction(count, total)
    return figures
