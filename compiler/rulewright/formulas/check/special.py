"""Checks of the functions whose types take more than a signature to work out."""

import ast
from collections.abc import Callable

from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.formulas.check.context import Context, counted, quoted_text, without_known_check
from rulewright.formulas.check.scope import Scope
from rulewright.formulas.kinds import DICE, INTEGER, NUMBER, NUMBERS, SIMPLE, TEXT
from rulewright.model.expressions import (
    Constant,
    Field,
    Function,
    ListOf,
    Node,
    RecordOf,
    Type,
    rolls,
)
from rulewright.model.language import typed_language
from rulewright.names import python_name
from rulewright.problems import BadValueError
from rulewright.problems.codes import Code

Check = Callable[[Context, list[ast.expr], Scope], Node]


def _of_numbers(function: Function) -> Check:
    """It takes a list of numbers or several numbers, and gives a whole one if they all are."""

    def check(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
        if len(arguments) == 1:
            items = context.items(arguments[0], scope, *function.takes[0].kinds)
        else:
            numbers = [context.expect(argument, scope, *NUMBERS) for argument in arguments]
            item, operands = context.unite(numbers, arguments)
            items = ListOf(kinds.list_of(item), operands)
        whole = kinds.item_of(items.type).kind != "number"
        return fn.call(function, counted(items), gives=INTEGER if whole else NUMBER)

    return check


def _range(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    ends = [context.expect(argument, scope, "integer") for argument in arguments]
    start = [Constant(INTEGER, 0)] if len(ends) == 1 else []
    return fn.call(fn.RANGE, *start, *ends)


def _mean(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    implied = context.implied_rolls
    with context.asking():
        value = context.check(arguments[0], scope)
        if value.type.kind == "dice" and not rolls(value):
            return fn.call(fn.MEAN, context.present(value, arguments[0]))
        if value.type.kind not in ("list", "grid"):
            return fn.call(fn.EXPECTED, context.require(value, arguments[0], *NUMBERS))
    # The mean of a list is no question about odds, so dice in it do not stand for their rolls.
    if context.implied_rolls > implied and not context.in_question:
        value = context.check(arguments[0], scope)
    numbers = context.as_items(value, arguments[0], "number", "integer")
    return fn.call(fn.AVERAGE, counted(numbers))


def roll(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    return rolled(context, context.check(arguments[0], scope), arguments[0])


def rolled(context: Context, value: Node, node: ast.expr) -> Node:
    value = context.require(value, node, "dice", "table")
    if value.type.kind == "dice":
        return fn.call(fn.ROLL, value)
    if value.type.key and not context.world.table(value.type.key).dice:
        raise context.mismatch(node, value.type, "dice or a roll table")
    apart = value.type.key and context.world.table(value.type.key).rolled_apart
    function = fn.ROLL_APART if apart else fn.ROLL_ON
    return fn.call(function, value, gives=Type("row", key=value.type.key))


def _pick(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    source = context.expect(arguments[0], scope, "table", "list", "grid")
    items = _simple_items(context, source, arguments[0])
    key = source.type.key
    by_odds = source.type.kind == "table" and (not key or context.world.table(key).dice)
    count = context.expect(arguments[1], scope, "integer")
    return fn.call(fn.PICK, source if by_odds else items, count, gives=items.type)


def _generate(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    source = context.expect(arguments[0], scope, "table", "row", "list")
    if source.type.kind == "list":
        _simple_items(context, source, arguments[0])
    elif source.type.kind == "table":
        roll(context, arguments, scope)
    return fn.call(fn.GENERATE, source)


def _noun(context: Context, node: ast.expr, scope: Scope, column: str) -> Node:
    """A text, a row or a roll table. Outside English, only a row's own cell can inflect it."""
    source = context.expect(node, scope, "text", "row", "table")
    if source.type.kind == "table":
        rolled(context, source, node)
    key = source.type.key
    is_missing = not context.world.column(key, column) if key else source.type.kind == "text"
    if is_missing and typed_language().base != "en":
        message = f"only English has a rule for the {column}, so each row must give its own"
        hint = f"Give a table that has a text column `{column}`, or one of its rows."
        raise context.error(node, Code.WRONG_ARGUMENTS, message, hint)
    return source


def _a(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    noun = _noun(context, arguments[0], scope, "article")
    return fn.call(fn.A_TEXT if noun.type.kind == "text" else fn.A, noun)


def _counted(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    count = context.expect(arguments[0], scope, "integer", "dice")
    count = fn.call(fn.ROLL, count) if count.type.kind == "dice" else count
    noun = _noun(context, arguments[1], scope, "plural")
    return fn.call(fn.COUNTED_TEXT if noun.type.kind == "text" else fn.COUNTED, count, noun)


def _chance(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    with context.asking():
        return fn.call(fn.CHANCE, context.expect(arguments[0], scope, "boolean"))


def _dice(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    text = context.expect(arguments[0], scope, "text")
    if (notation := quoted_text(text)) is None:
        return fn.call(fn.AS_DICE, text)
    try:
        return Constant(DICE, context.world.dice(scope.game, notation))
    except BadValueError as error:
        raise context.error(arguments[0], error.code, error.message, error.hint) from None


def _known(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    value = without_known_check(context.check(arguments[0], scope._replace(present=frozenset())))
    if value is None:
        message = "known takes a cell, or an input that is declared `unknown: true`"
        raise context.error(arguments[0], Code.WRONG_ARGUMENTS, message, "Write known(row.column).")
    return fn.call(fn.IS_KNOWN, value)


def _text(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    value = context.check(arguments[0], scope)
    if value.type.kind in SIMPLE:
        return fn.call(fn.AS_TEXT, value)
    if value.type.kind == "record":
        _require_template(context, value.type, arguments[0])
        # Joining counts the work, which grows with the record.
        texts = ListOf(kinds.list_of(TEXT), (fn.call(fn.AS_TEXT, value),))
        return fn.call(fn.JOIN, texts, Constant(TEXT, ""))
    return _joined(context, value, arguments[0], Constant(TEXT, ", "))


def _join(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    items = context.check(arguments[0], scope)
    return _joined(context, items, arguments[0], context.expect(arguments[1], scope, "text"))


def _joined(context: Context, items: Node, node: ast.expr, between: Node) -> Node:
    listed = context.as_items(items, node)
    if (item := kinds.item_of(listed.type)).kind == "record":
        _require_template(context, item, node)
        return fn.call(fn.JOIN, listed, between)
    return fn.call(fn.JOIN, _simple_items(context, listed, node), between)


def _require_template(context: Context, kind: Type, node: ast.expr) -> None:
    if not kind.has_text:
        message = f"{kinds.describe(kind)} has no text without a `template`"
        hint = "Pick one of its fields, or declare a `template` for it and each record within it."
        raise context.error(node, Code.WRONG_TYPE, message, hint)


def _unique(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    items = _simple_items(context, context.check(arguments[0], scope), arguments[0])
    return fn.call(fn.UNIQUE, counted(items), gives=items.type)


def _simple_items(context: Context, checked: Node, node: ast.expr) -> Node:
    items = context.as_items(checked, node)
    if kinds.item_of(items.type).kind not in SIMPLE:
        raise context.mismatch(node, items.type, "a list of single values")
    return items


def record(context: Context, node: ast.Call, scope: Scope) -> Node:
    names = [keyword.arg or "" for keyword in node.keywords]
    if node.args or not names or len(set(names)) < len(names):
        message = "record takes fields with different names, as in record(a=1, b=2)"
        raise context.error(node, Code.WRONG_ARGUMENTS, message)
    for keyword, name in zip(node.keywords, names, strict=True):
        if python_name(name) != name:
            raise context.error(
                keyword, Code.FORBIDDEN_CONSTRUCT, "a field's name cannot start with _"
            )
    values = tuple(context.check(keyword.value, scope) for keyword in node.keywords)
    fields = tuple((name, Field(value.type)) for name, value in zip(names, values, strict=True))
    return RecordOf(Type("record", fields=fields), values, tuple(names))


# Each with the fewest and the most values that it takes.
CHECKS: dict[Function, tuple[Check, int, int | None]] = {
    fn.MIN: (_of_numbers(fn.MIN), 1, None),
    fn.MAX: (_of_numbers(fn.MAX), 1, None),
    fn.TOTAL: (_of_numbers(fn.TOTAL), 1, 1),
    fn.UNIQUE: (_unique, 1, 1),
    fn.RANGE: (_range, 1, 3),
    fn.MEAN: (_mean, 1, 1),
    fn.ROLL: (roll, 1, 1),
    fn.PICK: (_pick, 2, 2),
    fn.GENERATE: (_generate, 1, 1),
    fn.A: (_a, 1, 1),
    fn.COUNTED: (_counted, 2, 2),
    fn.CHANCE: (_chance, 1, 1),
    fn.AS_DICE: (_dice, 1, 1),
    fn.IS_KNOWN: (_known, 1, 1),
    fn.AS_TEXT: (_text, 1, 1),
    fn.JOIN: (_join, 2, 2),
}
