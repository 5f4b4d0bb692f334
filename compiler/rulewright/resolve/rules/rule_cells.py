"""Finds the cells of `rule` columns, and checks each distinct expression of a column once."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Protocol

from rulewright.columns.cells import field_type
from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.formulas.check.scope import Scope, World
from rulewright.formulas.check.syntax import uncommented
from rulewright.formulas.translate.readable import Titled
from rulewright.formulas.translate.rule_words import rule_run
from rulewright.model.columns import CheckedRule, Column, RuleDeclaration, nested
from rulewright.model.comments import without_comments
from rulewright.model.expressions import (
    Constant,
    Expression,
    NamedRow,
    NamedTable,
    Node,
    Type,
    Variable,
    rolls,
)
from rulewright.model.keys import NO_KEY, Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.cells import is_gap
from rulewright.resolve.rules.formulas import checked_expression, input_names, may_be_unknown
from rulewright.validate.values import checker


class Graph(World, Titled, Protocol):
    catalog: Catalog


class EnteredCell(NamedTuple):
    # The first row that has it, or empty for a default.
    row_id: str
    places: list[LocatedValue]


class EnteredRules(NamedTuple):
    """One rule column or field, with each of its distinct expressions by its source."""

    declared: RuleDeclaration
    cells: dict[str, EnteredCell]


def entered_rules(tables: Mapping[Key, GameTable], catalog: Catalog) -> dict[Key, EnteredRules]:
    found: dict[Key, EnteredRules] = {}
    for table in tables.values():
        pending = catalog.pending_tables[table.key]
        for column in table.columns.values():
            declared = [inner.rule for inner in nested(column) if inner.rule]
            for rule in declared:
                found[rule.key] = EnteredRules(rule, {})
            if not declared:
                continue
            cells = [("", _defaults(column, pending.located["columns"][column.name]))]
            for row_id in table.rows:
                located = pending.located["rows"][pending.places[row_id]][column.name]
                cells.append((row_id, _places(column, located)))
            for row_id, places in cells:
                for key, place in places:
                    cell = found[key].cells.setdefault(place.text, EnteredCell(row_id, []))
                    cell.places.append(place)
    return found


def _defaults(column: Column, declared: LocatedValue) -> Iterator[tuple[Key, LocatedValue]]:
    yield from _places(replace(column, across=NO_KEY), declared["default"])
    for field in column.fields:
        yield from _defaults(field, declared["fields"][field.name])


def _places(column: Column, whole: LocatedValue) -> Iterator[tuple[Key, LocatedValue]]:
    """Where expressions are typed within a cell, each with the key of its column or field."""
    for cell in (part for _, part in whole.entries()) if column.across else (whole,):
        if is_gap(column, cell.text):
            continue
        for item in cell.items() if column.many else (cell,):
            if column.rule and item.text:
                yield column.rule.key, item
            for field in column.fields:
                yield from _places(field, item[field.name])


def check_cell(entered: EnteredRules, source: str, graph: Graph) -> CheckedRule:
    """If it has a mistake, this reports it and raises AlreadyReportedError."""
    declared, cell = entered.declared, entered.cells[source]
    game = declared.table.game
    names = input_names(declared.sees, map(field_type, declared.sees))
    scope = Scope(game, {"row": Variable(Type("row", key=declared.table), "_row", ""), **names})
    try:
        tree = _tree(declared.gives, source, scope, graph)
        if isinstance(tree, Constant) and tree.value is not None:
            _check_bounds(declared.gives, tree)
    except BadValueError as error:
        error.hint = _hint(declared, source, error, graph) or error.hint
        # The name may be that of a formula whose file could not be read.
        if error.code != Code.UNKNOWN_NAME or graph.is_complete(game):
            for place in cell.places:
                place.report_error(error)
        raise AlreadyReportedError from None
    expression = Expression(source, tree)
    return CheckedRule(
        expression,
        _as_declared(declared, tree),
        rule_run(graph, declared, expression),
        rolls(tree),
        kinds.holds_unknown(tree.type) or may_be_unknown(tree, graph),
    )


def with_rules(column: Column, rules: Mapping[Key, EnteredRules]) -> Column:
    """The column with these declarations in place of its own and its fields'."""
    if not any(inner.rule for inner in nested(column)):
        return column
    rule = column.rule and rules[column.rule.key].declared
    return replace(column, rule=rule, fields=tuple(with_rules(f, rules) for f in column.fields))


def _tree(gives: Column, source: str, scope: Scope, graph: Graph) -> Node:
    """What is no expression may be a plain cell of its type, such as `yes`, `2d6` or a row."""
    if gives.single and gives.type.is_number:
        # As a plain cell, 1/2 is a number and not a division.
        with suppress(BadValueError):
            return _plain(gives, source, graph.catalog)
    cell = field_type(gives)
    try:
        checked = checked_expression(source, scope, graph, cell.type.with_optional(cell.omissible))
        _refuse_comments(gives, source)
    except BadValueError:
        # Any words would pass as text, and so hide a mistake.
        if gives.single and not gives.type.free_text and gives.type.kind != "range":
            with suppress(BadValueError):
                return _plain(gives, source, graph.catalog)
        raise
    return checked.tree


def _refuse_comments(gives: Column, source: str) -> None:
    marked_up = any(column.type.marked_up for column in nested(gives))
    if uncommented(source) != source or (marked_up and without_comments(source) != source):
        message = "a rule is published as it is typed, so it cannot hold a comment"
        hint = "Move it to a line of its own above the cell, after a #."
        raise BadValueError(Code.FORMULA_SYNTAX, message, hint)


def _plain(gives: Column, source: str, catalog: Catalog) -> Node:
    if gives.type.is_number:
        with suppress(BadValueError):
            if (dice := catalog.dice(gives.game, source)).count:
                return fn.call(fn.ROLL, Constant(kinds.DICE, dice))
    value, kind = gives.type.parse(source, gives, catalog), gives.type.formula_type(gives)
    if kind.kind == "row":
        return NamedRow(kind, value)
    return NamedTable(Type("table", key=value)) if kind.kind == "table" else Constant(kind, value)


def _check_bounds(gives: Column, constant: Constant) -> None:
    if check := checker(gives):
        check(constant.value)


def _hint(declared: RuleDeclaration, source: str, error: BadValueError, graph: Graph) -> str:
    name = source[error.offset or 0 : error.end]
    if error.code == Code.UNKNOWN_NAME and name in map(
        python_name, graph.table(declared.table).columns
    ):
        return f"For this row's cell, write row.{name}."
    unread = error.code in (Code.UNKNOWN_NAME, Code.FORMULA_SYNTAX)
    if unread and declared.gives.type.free_text and not {"'", '"'} & set(source):
        return """Text goes in quotes of its own, as in '"Well done"'."""
    if error.code == Code.UNKNOWN_NAME and name.isidentifier() and "Choose from" in error.hint:
        return f"If callers give it, declare it under `sees`, as in `sees: {{{name}: integer}}`."
    return ""


def _as_declared(declared: RuleDeclaration, tree: Node) -> Node:
    """Bounds, defaults, names of rows and records' fields are seen to when it runs."""
    gives, wanted = declared.gives, field_type(declared.gives).type
    bounded = gives.minimum is not None or gives.maximum is not None
    alike = tree.type.with_optional(wanted.optional) == wanted and gives.default is None
    if gives.single and alike and not bounded:
        return tree
    return fn.call(fn.AS_DECLARED, tree, Constant(kinds.TEXT, declared.key), gives=wanted)
