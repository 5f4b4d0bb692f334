"""The language's functions: what each takes and gives, and which primitive of the runtime it is."""

import ast
from collections.abc import Callable

from rulewright.columns.types import parse_dice
from rulewright.formulas import kinds
from rulewright.formulas.check.context import Context, as_it_is, counted
from rulewright.formulas.check.operators import SIGNS
from rulewright.formulas.check.scope import Scope, constant, primitive
from rulewright.formulas.kinds import BOOLEAN, DICE, INTEGER, NUMBER, NUMBERS, SIMPLE, TEXT
from rulewright.model.expressions import Field, Node, Type
from rulewright.names import python_name
from rulewright.problems import BadValueError

Function = Callable[[Context, list[ast.expr], Scope], Node]
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def _of_number(name: str, result: Type | None) -> Function:
    def function(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
        number = context.expect(arguments[0], scope, *NUMBERS)
        return primitive(name, result or number.type, number)

    return function


def _of_list(name: str, wanted: tuple[str, ...], result: Type | None = None) -> Function:
    """Without a `result`, it gives a list like the one that it takes."""

    def function(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
        items = context.items(arguments[0], scope, *wanted)
        return primitive(name, result or items.type, items if name == "length" else counted(items))

    return function


def _of_numbers(name: str, wanted: tuple[str, ...] = ("number", "integer")) -> Function:
    """It takes a list of numbers or several numbers, and gives a whole one if they all are."""

    def function(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
        if len(arguments) == 1:
            items = context.items(arguments[0], scope, *wanted)
        else:
            numbers = [context.expect(argument, scope, *NUMBERS) for argument in arguments]
            item, operands = context.unite(numbers, arguments)
            items = Node("list", kinds.list_of(item), None, operands)
        whole = kinds.item_of(items.type).kind != "number"
        return primitive(name, INTEGER if whole else NUMBER, counted(items))

    return function


def _range(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    ends = [context.expect(argument, scope, "integer") for argument in arguments]
    start = [constant(0, INTEGER)] if len(ends) == 1 else []
    return primitive("span", kinds.list_of(INTEGER), *start, *ends)


def _mean(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    value = context.expect(arguments[0], scope, "dice", "list", "grid")
    if value.type.kind == "dice":
        return primitive("mean", NUMBER, value)
    numbers = context.as_items(value, arguments[0], "number", "integer")
    return primitive("average", NUMBER, counted(numbers))


def roll(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    value = context.expect(arguments[0], scope, "dice", "table")
    if value.type.kind == "dice":
        return primitive("roll", INTEGER, value)
    if value.type.key and not context.world.table(value.type.key).dice:
        raise context.mismatch(arguments[0], value.type, "dice or a roll table")
    return primitive("roll_on", Type("row", key=value.type.key), value)


def _chance(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    test = arguments[0]
    hint = "Write chance(attack >= 7), chance(3 <= attack <= 5) or chance(attack in row.roll)."
    misuse = context.error(test, "wrong-arguments", "chance takes a comparison with dice", hint)
    if not isinstance(test, ast.Compare) or len(test.ops) > 2:
        raise misuse
    sides, signs = [test.left, *test.comparators], [SIGNS[type(sign)] for sign in test.ops]
    checked, modifiers = zip(*(_modified(context, side, scope) for side in sides), strict=True)
    at = 0 if len(sides) == 2 and checked[0].type.kind == "dice" else 1
    if checked[at].type.kind != "dice" or "not in" in signs or (at and signs[0] == "in"):
        raise misuse
    tests = [(_MIRRORED[signs[0]], 0)] if at else []
    tests += [(signs[at], at + 1)] if at < len(signs) else []
    pairs = []
    for sign, side in tests:
        other = context.require(
            checked[side], sides[side], *(("range",) if sign == "in" else NUMBERS)
        )
        if sign == "in" and modifiers[at]:
            raise misuse
        for undo, modifier in modifiers[at]:
            other = primitive(undo, NUMBER, other, modifier)
        pairs.append(Node("list", kinds.list_of(other.type), None, (constant(sign, TEXT), other)))
    return primitive("chance", NUMBER, context.present(checked[at], sides[at]), *pairs)


def _modified(
    context: Context, node: ast.expr, scope: Scope
) -> tuple[Node, list[tuple[str, Node]]]:
    """For `dice + 2 - x`: the dice, and what takes those modifiers over to the other side."""
    first, steps = node, []
    while isinstance(first, ast.BinOp) and isinstance(first.op, ast.Add | ast.Sub):
        steps.append(("subtract" if isinstance(first.op, ast.Add) else "add", first.right))
        first = first.left
    terms = [
        (undo, term, context.check(term, scope))
        for undo, term in [("subtract", first), *reversed(steps)]
    ]
    dice = next((t for t in terms if t[0] == "subtract" and t[2].type.kind == "dice"), None)
    if dice is None:
        return context.check(node, scope) if steps else terms[0][2], []
    others = (term for term in terms if term is not dice)
    return dice[2], [(undo, context.require(one, term, *NUMBERS)) for undo, term, one in others]


def _dice(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    text = context.expect(arguments[0], scope, "text")
    if text.operation != "constant":
        return primitive("dice", DICE, text)
    try:
        return constant(parse_dice(text.value), DICE)
    except BadValueError as error:
        raise context.error(arguments[0], error.code, error.message, error.hint) from None


def _known(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    value = as_it_is(context.check(arguments[0], scope._replace(present=frozenset())))
    if value is None:
        message = "known takes a cell, or an input that is declared `unknown: true`"
        raise context.error(arguments[0], "wrong-arguments", message, "Write known(row.column).")
    return primitive("is_known", BOOLEAN, value)


def _text(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    value = context.check(arguments[0], scope)
    if value.type.kind in SIMPLE:
        return primitive("text", TEXT, value)
    return _joined(context, value, arguments[0], constant(", ", TEXT))


def _join(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    items = context.check(arguments[0], scope)
    return _joined(context, items, arguments[0], context.expect(arguments[1], scope, "text"))


def _joined(context: Context, items: Node, node: ast.expr, between: Node) -> Node:
    return primitive("join", TEXT, _simple_items(context, items, node), between)


def _unique(context: Context, arguments: list[ast.expr], scope: Scope) -> Node:
    items = _simple_items(context, context.check(arguments[0], scope), arguments[0])
    return primitive("unique", items.type, counted(items))


def _simple_items(context: Context, checked: Node, node: ast.expr) -> Node:
    items = context.as_items(checked, node)
    if kinds.item_of(items.type).kind not in SIMPLE:
        raise context.mismatch(node, items.type, "a list of single values")
    return items


def record(context: Context, node: ast.Call, scope: Scope) -> Node:
    names = [keyword.arg or "" for keyword in node.keywords]
    if node.args or not names or len(set(names)) < len(names):
        message = "record takes fields with different names, as in record(a=1, b=2)"
        raise context.error(node, "wrong-arguments", message)
    for keyword, name in zip(node.keywords, names, strict=True):
        if python_name(name) != name:
            raise context.error(
                keyword, "forbidden-construct", "a field's name cannot start with _"
            )
    values = tuple(context.check(keyword.value, scope) for keyword in node.keywords)
    fields = tuple((name, Field(value.type)) for name, value in zip(names, values, strict=True))
    return Node("record", Type("record", fields=fields), tuple(names), values)


# Each with the fewest and the most values that it takes.
FUNCTIONS: dict[str, tuple[Function, int, int | None]] = {
    "floor": (_of_number("floored", INTEGER), 1, 1),
    "ceil": (_of_number("ceiled", INTEGER), 1, 1),
    "abs": (_of_number("absolute", None), 1, 1),
    "min": (_of_numbers("least"), 1, None),
    "max": (_of_numbers("most"), 1, None),
    "sum": (_of_numbers("total", ("number", "integer", "boolean")), 1, 1),
    "len": (_of_list("length", (), INTEGER), 1, 1),
    "any": (_of_list("some", ("boolean",), BOOLEAN), 1, 1),
    "all": (_of_list("every", ("boolean",), BOOLEAN), 1, 1),
    "sorted": (_of_list("rising", ("number", "integer")), 1, 1),
    "reversed": (_of_list("backwards", ()), 1, 1),
    "unique": (_unique, 1, 1),
    "range": (_range, 1, 3),
    "mean": (_mean, 1, 1),
    "roll": (roll, 1, 1),
    "chance": (_chance, 1, 1),
    "dice": (_dice, 1, 1),
    "known": (_known, 1, 1),
    "text": (_text, 1, 1),
    "join": (_join, 2, 2),
}
NAMES = (*FUNCTIONS, "record")
