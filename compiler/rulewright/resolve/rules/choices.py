"""Reads a requirement's `each`, and a formula's `offers`."""

import ast
from collections.abc import Iterator, Mapping

from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.formulas.check.checker import Checker
from rulewright.formulas.check.scope import Scope, World
from rulewright.formulas.check.syntax import Source, uncommented
from rulewright.formulas.translate.offers import steps_behind
from rulewright.model.columns import Column
from rulewright.model.expressions import (
    Call,
    Comparison,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    ListOf,
    Node,
    Type,
    Variable,
    rolls,
)
from rulewright.model.formulas import Formula, InputPath, Offer
from rulewright.names import python_name, suggestion
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.read.traps import FOLD_HINT

_OPENING = "[0 for "
_EACH_HINT = "Write `feat in feats`, or `line in units for option in line.options`."


def read_each(located: LocatedValue, scope: Scope, world: World) -> tuple[Expression, Scope]:
    """The loops as a list of their innermost items, and the scope inside them."""
    try:
        loops, inner = _loops(located.text, scope, world)
    except BadValueError as error:
        located.report_error(error)
        raise AlreadyReportedError from None
    return Expression(uncommented(located.text), loops), inner


def _loops(text: str, scope: Scope, world: World) -> tuple[Comprehension, Scope]:
    malformed = BadValueError(Code.FORMULA_SYNTAX, "`each` names an item and its list", _EACH_HINT)
    if text.split()[1:2] != ["in"]:
        raise malformed
    try:
        source = Source(f"{_OPENING}{text}\n]")
        tree = Checker(source, world).check(source.tree, scope)
    except BadValueError as error:
        if error.offset is not None:
            error.offset = min(max(error.offset - len(_OPENING), 0), len(text) - 1)
        if error.end:
            error.end = min(max(error.end - len(_OPENING), 1), len(text))
        raise
    if not (isinstance(source.tree, ast.ListComp) and isinstance(tree, Comprehension)):
        raise malformed
    for written, clause in zip(source.tree.generators, tree.clauses, strict=True):
        scope = scope.with_name(ast.unparse(written.target), clause.variable)
    clauses = tuple(clause._replace(items=_or_empty(clause.items)) for clause in tree.clauses)
    item = clauses[-1].variable
    return Comprehension(kinds.list_of(item.type), item, clauses), scope


def _or_empty(items: Node) -> Node:
    """An optional list that is left out has no item to be at fault."""
    if not (isinstance(items, Call) and items.function is fn.PRESENT):
        return items
    is_absent = Comparison(kinds.BOOLEAN, (items.items[0], Constant(kinds.NONE, None)), ("==",))
    return Conditional(items.type, is_absent, ListOf(items.type, ()), items)


class OfferReader:
    """`inputs` is the scope before the first step, and `scope` that after the last."""

    def __init__(self, formula: Formula, inputs: Scope, scope: Scope, world: World) -> None:
        self.formula, self.inputs, self.world = formula, inputs, world
        # An input is often called after the table that it picks from, and here means that table.
        tables = world.table_names(scope.game)
        self.scope = scope._replace(names={n: v for n, v in scope.names.items() if n not in tables})

    def read(self, offers: LocatedValue) -> Iterator[Offer]:
        for name, located in offers.entries():
            try:
                yield self._offer(name, located)
            except BadValueError as error:
                located.report_key(error.code, error.message, error.hint)
            except AlreadyReportedError:
                continue

    def _offer(self, name: str, located: LocatedValue) -> Offer:
        columns = self._along(name)
        path = tuple(python_name(column.name) for column in columns)
        lists = [place for place, column in enumerate(columns[:-1]) if column.many]
        line = Variable(self._line_type(columns[lists[-1]]), "_line", "") if lists else None
        items = self._items(located, self.scope.with_name("line", line) if line else self.scope)
        pickers = dict(_pickers(columns[-1], path, kinds.item_of(items.type)))
        if not pickers:
            message = f"this must list rows or choices that `{name}` picks from"
            inner = (field.name for field in columns[-1].fields if field.to or field.of)
            hint = next((f"For one field, write `{name}.{field}`." for field in inner), "")
            raise BadValueError(Code.WRONG_TYPE, message, hint)
        _check_choices(items, pickers)
        if rolls(items) or any(rolls(s.value.tree) for s in steps_behind(self.formula, items)):
            message = "an offer is needed before any roll, so it cannot depend on one"
            raise BadValueError(Code.WRONG_TYPE, message)
        lines = self._lines(columns[: lists[-1] + 1]) if lists else None
        expression = Expression(uncommented(located.text), items)
        return Offer(path, expression, tuple(pickers), line, len(lists), lines)

    def _along(self, name: str) -> list[Column]:
        columns: list[Column] = []
        for part in name.split("."):
            known = self._parts(columns[-1]) if columns else self.formula.inputs
            found = (c for n, c in known.items() if python_name(n) == python_name(part))
            if not (column := next(found, None)):
                what = f"`{columns[-1].name}` has no field" if columns else "there is no input"
                message = f"{what} {quoted(part)}"
                raise BadValueError(Code.UNKNOWN_NAME, message, suggestion(part, known))
            columns.append(column)
        return columns

    def _parts(self, column: Column) -> Mapping[str, Column]:
        if column.result_of:
            return self.world.formula(column.result_of).inputs
        return {field.name: field for field in column.fields}

    def _line_type(self, column: Column) -> Type:
        """What is entered on a line. For a `result`, that is its formula's inputs."""
        parts = self._parts(column).items()
        return Type(
            "record", fields=tuple((python_name(n), self.world.input_type(c)) for n, c in parts)
        )

    def _items(self, located: LocatedValue, scope: Scope) -> Node:
        if not located.text:
            if isinstance(located.value, list | dict):
                located.report(Code.WRONG_SHAPE, "YAML does not read this as text", FOLD_HINT)
            elif located.is_valid:
                located.report(Code.MISSING_VALUE, "this expression is empty")
            raise AlreadyReportedError
        try:
            source = Source(located.text)
            return Checker(source, self.world).items(source.tree, scope)
        except BadValueError as error:
            # The name may be that of a formula whose file could not be read.
            if error.code != Code.UNKNOWN_NAME or self.world.is_complete(scope.game):
                located.report_error(error)
            raise AlreadyReportedError from None

    def _lines(self, columns: list[Column]) -> Node | None:
        """Every line, if the formula holds them as they were entered."""
        if any(column.result_of or column.across for column in columns):
            return None
        loops, names = [], list[str]()
        for column in columns:
            names.append(python_name(column.name))
            if column.many:
                loops.append(f"line in {'.'.join(names)}")
                names = ["line"]
        return _loops(" for ".join(loops), self.inputs, self.world)[0]


def _pickers(column: Column, path: InputPath, item: Type) -> Iterator[tuple[InputPath, Column]]:
    """The input, or each field within it, that takes such an item."""
    if (item.kind == "row" and item.key == column.to) or (item.kind == "text" and column.of):
        yield path, column
    for field in column.fields:
        yield from _pickers(field, (*path, python_name(field.name)), item)


def _check_choices(items: Node, pickers: Mapping[InputPath, Column]) -> None:
    choices = [choice for column in pickers.values() for choice in column.of]
    for text in kinds.item_of(items.type).choices:
        if text not in choices and _spells(items, text):
            message = f"{quoted(text)} is not one of its choices"
            raise BadValueError(Code.UNKNOWN_CHOICE, message, suggestion(text, choices))


def _spells(node: Node, text: str) -> bool:
    """Whether the text is written in it. A column may well have more choices than the input."""
    if isinstance(node, Constant):
        return node.value == text
    return any(_spells(operand, text) for operand in node.operands)
