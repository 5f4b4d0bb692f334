"""Reads and type-checks one formula, or one computed column."""

import re
from collections.abc import Iterable
from dataclasses import replace
from types import MappingProxyType

from rulewright import limits
from rulewright.columns.cells import field_type
from rulewright.columns.parsers import parse_boolean
from rulewright.columns.units import unit_forms
from rulewright.formulas import functions as fn
from rulewright.formulas import kinds, program
from rulewright.formulas.check.checker import Checker
from rulewright.formulas.check.scope import BROKEN_STEP, Scope, World
from rulewright.formulas.check.syntax import Source, uncommented
from rulewright.i18n import is_english
from rulewright.model.columns import Column
from rulewright.model.expressions import (
    Call,
    Constant,
    Expression,
    Field,
    FormulaCall,
    Node,
    RuleCall,
    Type,
    Variable,
    rolls,
    walk,
)
from rulewright.model.formulas import PLACEHOLDER, PLURAL, Formula, Requirement, Step
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name, title_of
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import is_secret
from rulewright.read.document import LocatedValue
from rulewright.read.traps import FOLD_HINT
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.columns import read_option
from rulewright.resolve.rules.choices import OfferReader, read_each

_PLURAL = re.compile(r"( [\w ]*\w)" + re.escape(PLURAL))


def read_expression(
    located: LocatedValue,
    scope: Scope,
    graph: World,
    wanted: Type | None = None,
    asking: bool = False,
) -> Expression:
    """Raises AlreadyReportedError after reporting a mistake."""
    if not located.text:
        if isinstance(located.value, list | dict):
            found = "a list" if isinstance(located.value, list) else "a mapping"
            located.report(Code.WRONG_SHAPE, f"YAML reads this expression as {found}", FOLD_HINT)
        elif located.is_valid:
            located.report(Code.MISSING_VALUE, "this expression is empty")
        raise AlreadyReportedError
    try:
        return checked_expression(located.text, scope, graph, wanted, asking)
    except BadValueError as error:
        # The name may be that of a formula whose file could not be read.
        if error.code != Code.UNKNOWN_NAME or graph.is_complete(scope.game):
            located.report_error(error)
        raise AlreadyReportedError from None


def checked_expression(
    text: str, scope: Scope, graph: World, wanted: Type | None, asking: bool = False
) -> Expression:
    """With `asking` it is a question about odds, in which dice stand for their roll."""
    source = Source(text)
    checker = Checker(source, graph)
    checker.in_question = asking
    tree = checker.check(source.tree, scope)
    if wanted:
        tree = checker.fit(tree, source.tree, wanted)
    return graph.worded(Expression(uncommented(text), tree))


def row_scope(table: GameTable) -> Scope:
    """The columns of one row are names, and so is `row`."""
    row = Variable(Type("row", key=table.key), "_row", "")
    taken = set(map(python_name, table.columns))
    return Scope(table.game, {} if "row" in taken else {"row": row}, row)


def read_computed(table: GameTable, column: Column, located: LocatedValue, graph: World) -> Column:
    scope, wanted = row_scope(table), field_type(column).type
    if column.across:
        scope.names["across"] = Variable(
            Type("row", key=column.across), "_across", graph.table(column.across).title
        )
        wanted = kinds.item_of(wanted)
    formula = read_expression(located, scope, graph, wanted)
    if rolls(formula.tree):
        located.report(
            Code.WRONG_TYPE, "a computed column cannot roll dice", "Use mean() or chance()."
        )
        raise AlreadyReportedError
    unknown = (
        column.unknown
        or kinds.holds_unknown(formula.tree.type)
        or may_be_unknown(formula.tree, graph)
    )
    return replace(column, formula=formula, unknown=unknown)


def may_be_unknown(tree: Node, graph: World) -> bool:
    """Whether it reads a cell that is declared `unknown: true`, itself or through a formula."""
    for node in walk(tree):
        match node:
            case Call(function=function) if function.needs_known:
                return True
            case FormulaCall() if graph.formula(node.formula).reads_unknown:
                return True
            case RuleCall(reads_unknown=True):
                return True
            # A grid or a record that is taken whole is checked whole.
            case Call(function=fn.KNOWN_GRID_CELLS) | FormulaCall() | RuleCall():
                if any(kinds.holds_unknown(item.type) for item in node.items):
                    return True
    return False


def input_names(inputs: Iterable[Column], takes: Iterable[Field]) -> dict[str, Node]:
    names: dict[str, Node] = {}
    for column, field in zip(inputs, takes, strict=True):
        name = python_name(column.name)
        names[name] = Variable(field.type, name, column.title)
        if field.unknown:
            names[name] = fn.call(
                fn.KNOWN_VALUE, names[name], Constant(kinds.TEXT, name), gives=field.type
            )
    return names


class FormulaReader:
    """Reports the mistakes of every step, then raises AlreadyReportedError if there were any."""

    def __init__(
        self,
        game: str,
        located: LocatedValue,
        inputs: dict[str, Column],
        graph: World,
        catalog: Catalog,
    ) -> None:
        self.located = located
        self.inputs = inputs
        self.graph = graph
        self.catalog = catalog
        self.is_valid = located.is_valid
        self.takes = tuple(map(self._input_type, inputs.values()))
        names = input_names(inputs.values(), self.takes)
        later = frozenset(python_name(name) for name, _ in located["steps"].entries())
        self.scope = Scope(game, names, later=later)

    def _input_type(self, column: Column) -> Field:
        try:
            return self.graph.input_type(column)
        except BadValueError as error:
            self.located["inputs"][column.name]["of"].report_error(error)
            raise AlreadyReportedError from None

    def read(self, name: str) -> Formula:
        located, game = self.located, self.scope.game
        title = located["title"].text or title_of(name)
        inputs = self.scope
        steps = self._steps()
        result = (
            self._step("result", "_result", title, located["result"])
            if "result" in located.value
            else None
        )
        requires = [
            self._requirement(item, steps) for item in located["requires"].items() if item.is_valid
        ]
        if self.is_valid and not (steps or result):
            located.report_key(Code.MISSING_KEY, "a formula needs a `result` or `steps`")
            self.is_valid = False
        about = self.catalog.prose_at(game, located["about"])
        if not self.is_valid:
            raise AlreadyReportedError
        fields = tuple((python_name(step.name), Field(step.value.tree.type)) for step in steps)
        returns = (
            result.value.tree.type
            if result
            else Type("record", key=Key.of(game, name), fields=fields)
        )
        formula = Formula(
            game, name, title, MappingProxyType(self.inputs), tuple(steps), result,
            tuple(filter(None, requires)), self.takes, returns, about=about,
            helper=read_option(located["helper"], parse_boolean, False),
            source=located.document.file, secret=is_secret(located),
        )  # fmt: skip
        offers = OfferReader(formula, inputs, self.scope, self.graph).read(located["offers"])
        formula = replace(formula, offers=tuple(offers))
        trees = list(program.trees(formula))
        return replace(
            formula,
            rolls=any(map(rolls, trees)),
            fixed_work=program.fixed_work(formula),
            reads_unknown=any(may_be_unknown(tree, self.graph) for tree in trees),
        )

    def _steps(self) -> list[Step]:
        steps, seen = [], dict[str, str]()
        for name, located in self.located["steps"].entries():
            spelled = python_name(name)
            if (first := seen.setdefault(spelled, name)) != name:
                message = f"{quoted(first)} and {quoted(name)} are both `{spelled}` in Python"
                located.report_key(Code.NAME_COLLISION, message, "Rename one of the two.")
                self.is_valid = False
            elif len(seen) > limits.STEPS:
                located.report_key(
                    Code.TOO_LARGE, f"a formula may have {limits.STEPS} steps at most"
                )
                raise AlreadyReportedError
            variable = self.scope.variable(spelled, kinds.NOTHING).name
            if step := self._step(name, variable, title_of(name), located):
                steps.append(step)
            node = Variable(step.value.tree.type, variable, step.title) if step else BROKEN_STEP
            self.scope = self.scope.with_name(spelled, node)
        return steps

    def _step(self, name: str, variable: str, title: str, located: LocatedValue) -> Step | None:
        try:
            if not located.is_valid:
                raise AlreadyReportedError
            entered = located["value"] if isinstance(located.value, dict) else located
            value = read_expression(entered, self.scope, self.graph)
        except AlreadyReportedError:
            self.is_valid = False
            return None
        about = self.catalog.prose_at(self.scope.game, located["about"])
        show = frozenset([located["show"].text] if located["show"] else [])
        singular, unit = unit_forms(located["unit"].text)
        title = located["title"].text or title
        return Step(name, title, value, variable, about, unit, show, singular)

    def _requirement(self, located: LocatedValue, steps: list[Step]) -> Requirement | None:
        try:
            each, scope = None, self.scope
            if "each" in located.value:
                each, scope = read_each(located["each"], scope, self.graph)
            that = read_expression(located["that"], scope, self.graph, kinds.BOOLEAN)
            message = self._message(located["message"], scope)
            warn = read_option(located["warn"], parse_boolean, False)
            fields = tuple(
                read_option(name, self._input_name, "") for name in located["field"].items()
            )
        except AlreadyReportedError:
            self.is_valid = False
            return None
        trees = [that.tree, *(part.tree for part in message if isinstance(part, Expression))]
        trees += [each.tree] if each else []
        if warn and any(map(rolls, trees)):
            hint = "Roll in a step, and name that step here."
            located["warn"].report(Code.WRONG_TYPE, "a warning cannot roll dice", hint)
            self.is_valid = False
        used = {node.name for tree in trees for node in walk(tree) if isinstance(node, Variable)}
        after = max((n for n, step in enumerate(steps, 1) if step.variable in used), default=0)
        return Requirement(that, message, after, fields, each, warn)

    def _input_name(self, entered: str) -> str:
        if python_name(entered) not in map(python_name, self.inputs):
            hint = self.catalog.suggest(entered, self.inputs)
            raise BadValueError(Code.UNKNOWN_NAME, f"there is no input {quoted(entered)}", hint)
        return python_name(entered)

    def _message(self, located: LocatedValue, scope: Scope) -> tuple[str | Expression, ...]:
        parts: list[str | Expression] = []
        at = 0
        for match in PLACEHOLDER.finditer(located.text):
            try:
                shown = checked_expression(f"text({match[1]})", scope, self.graph, None)
                noun = _PLURAL.match(located.text, match.end()) if is_english() else None
                ending = (
                    checked_expression(
                        f'"" if text({match[1]}) == "1" else "s"', scope, self.graph, None
                    )
                    if noun
                    else None
                )
            except BadValueError as error:
                located.report(error.code, error.message, error.hint, match.start(1))
                raise AlreadyReportedError from None
            parts += [located.text[at : match.start()], shown]
            at = match.end()
            if noun and ending:
                parts += [noun[1], ending._replace(source=PLURAL)]
                at = noun.end()
        return tuple(filter(None, (*parts, located.text[at:]))) or ("",)
