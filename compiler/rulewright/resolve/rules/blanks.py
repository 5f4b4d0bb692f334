"""Works out what a sheet's blanks can print: the steps and offers that wait for no player."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from rulewright.formulas.fields import RESULT
from rulewright.formulas.translate.offers import split
from rulewright.model.blanks import BlankSheet
from rulewright.model.columns import Value
from rulewright.model.expressions import (
    Clause,
    Comprehension,
    Member,
    Node,
    Type,
    Variable,
    free_variables,
    rolls,
    substituted,
)
from rulewright.model.formulas import Formula
from rulewright.model.sheets import Action, Sheet
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.rules.computed import FAILURES
from rulewright.resolve.rules.evaluate import Evaluator
from rulewright.resolve.rules.examples import in_the_model
from rulewright.runtime.errors import LimitError
from rulewright.runtime.tables import Row

# Runtime values, by their variables' names.
_Values = dict[str, Any]
_VARIABLES = Variable(Type("record"), "_row", "")


def with_blanks(sheet: Sheet, located: LocatedValue, evaluator: Evaluator) -> Sheet:
    if not (sheet.printed and sheet.formula):
        return sheet
    try:
        return replace(sheet, blanks=tuple(_Blanks(sheet, evaluator).every()))
    except LimitError as error:
        message = f"this sheet's blanks cannot be worked out: {error}"
        located["formula"].report(Code.TOO_LARGE, message, "With `print: false` it has none.")
    except AlreadyReportedError:
        pass
    return sheet


class _Blanks:
    def __init__(self, sheet: Sheet, evaluator: Evaluator) -> None:
        self.sheet, self.evaluator = sheet, evaluator
        self.formula = evaluator.graph.formulas[sheet.formula]
        self.inputs = {python_name(name): c for name, c in self.formula.inputs.items()}
        self._functions: dict[Node, Callable[..., Any]] = {}

    def every(self) -> Iterator[BlankSheet]:
        name, constants = self.sheet.variants, self._with_steps(self.formula, {})
        yield self._blank("", constants)
        if name:
            table = self.evaluator.library(self.inputs[name].to)
            offered = self._offered(name, constants)
            for row_id in table if offered is None else offered:
                values = self._with_steps(self.formula, constants | {name: table[row_id]})
                yield self._blank(row_id, values)

    def _blank(self, variant: str, values: _Values) -> BlankSheet:
        ticked = (python_name(entry.name) for entry in self.sheet.entries() if entry.ticks)
        offers = {name: self._offered(name, values) for name in ticked}
        steps = _steps(self.formula, values)
        given = {name: values[name] for name in self.inputs if name in values}
        return BlankSheet(
            variant,
            in_the_model(given),
            in_the_model(steps),
            {name: ids for name, ids in offers.items() if ids is not None},
            self._starts(values) if variant else {},
        )

    def _value(self, tree: Node, values: _Values) -> list[Any]:
        """Its value in a list, which is empty if it rolls, fails or reads what is not known."""
        variables = free_variables(tree)
        if rolls(tree) or not variables.keys() <= values.keys():
            return []
        if tree not in self._functions:
            members = {name: Member(v.type, _VARIABLES, name) for name, v in variables.items()}
            self._functions[tree] = self.evaluator.of_row(
                self.sheet.game, substituted(tree, members)
            )
        # The form says why a step fails. On paper its line stays empty.
        with self.evaluator.context() as context, suppress(*FAILURES):
            return [self._functions[tree](context, SimpleNamespace(**values), None)]
        return []

    def _with_steps(self, formula: Formula, given: _Values) -> _Values:
        values = dict(given)
        for step in filter(None, (*formula.steps, formula.result)):
            if step.variable not in values and (found := self._value(step.value.tree, values)):
                values[step.variable] = found[0]
        return values

    def _offered(self, name: str, values: _Values) -> tuple[str, ...] | None:
        column, offer = self.inputs[name], self.formula.offer_at((name,))
        if offer is None:
            return tuple(self.evaluator.graph.tables[column.to].rows) if column.to else column.of
        # The blank for any row would otherwise list what every variant offers.
        waiting = set() if self.sheet.variants in values else self._following_variant()
        tree = offer.items.tree
        if not waiting & free_variables(tree).keys():
            # Without the tests that a player's choices decide, it lists all that it may offer.
            tree, conditions = split(self.formula, tree)
            for choice, test in conditions:
                if free_variables(test).keys() <= {choice.name, *values}:
                    tree = Comprehension(tree.type, choice, (Clause(choice, tree, (test,)),))
        for items in self._value(tree, values):
            return tuple(dict.fromkeys(i.id if isinstance(i, Row) else i for i in items or ()))
        return None

    def _following_variant(self) -> set[str]:
        names = {self.sheet.variants}
        for step in self.formula.steps:
            if names & free_variables(step.value.tree).keys():
                names.add(step.variable)
        return names

    def _starts(self, values: _Values) -> dict[str, Value]:
        """Where two actions would set an input differently, neither is certain."""
        found: dict[str, list[Value]] = defaultdict(list)
        for action in self.sheet.actions():
            for name, value in self._set_by(action, values):
                found[name].append(in_the_model(value))
        return {name: some[0] for name, some in found.items() if all(v == some[0] for v in some)}

    def _set_by(self, action: Action, values: _Values) -> Iterator[tuple[str, Any]]:
        """The inputs that an action sets from the variant, whatever else the sheet holds."""
        formula, following = (
            self.evaluator.graph.formulas[action.formula],
            self._following_variant(),
        )
        variables = {name: name for name in self.inputs}
        variables |= {python_name(step.name): step.variable for step in self.formula.steps}
        given = {}
        for name, place in action.given.items():
            if place.owner != "sheet" or not place.field:
                continue
            head, *path = place.field.name.split(".")
            variable = python_name(head) if place.field.kind == "input" else variables.get(head, "")
            if variable in following and variable in values:
                given[name] = values[variable]
                for part in path:
                    given[name] = getattr(given[name], part, None)
        if not given or action.when or action.has_question:
            return
        steps = _steps(formula, self._with_steps(formula, given))
        # A step that is the same without the variant, as in a button that clears, is no start.
        constant = _steps(formula, self._with_steps(formula, {}))
        for target, source in action.sets:
            is_whole_input = target.owner == "sheet" and target.field
            if is_whole_input and source.field and source.field.name in steps.keys() - constant:
                assert target.field
                yield python_name(target.field.name), steps[source.field.name]


def _steps(formula: Formula, values: _Values) -> _Values:
    variables = {python_name(step.name): step.variable for step in formula.steps}
    variables |= {RESULT: formula.result.variable} if formula.result else {}
    return {name: values[variable] for name, variable in variables.items() if variable in values}
