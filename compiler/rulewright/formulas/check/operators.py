"""Type-checks arithmetic and comparisons."""

import ast

from rulewright.formulas import kinds
from rulewright.formulas.check.context import Context, counted
from rulewright.formulas.check.scope import Scope, constant, primitive
from rulewright.formulas.kinds import BOOLEAN, INTEGER, NUMBER, NUMBERS, SIMPLE, TEXT
from rulewright.model.expressions import Node, Type

_ARITHMETIC = {
    ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide",
    ast.FloorDiv: "floor_divide", ast.Mod: "modulo", ast.Pow: "power",
}  # fmt: skip
SIGNS = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.Is: "==", ast.IsNot: "!=", ast.In: "in", ast.NotIn: "not in",
}  # fmt: skip


def binary(context: Context, node: ast.BinOp, scope: Scope) -> Node:
    name, left = _ARITHMETIC[type(node.op)], context.check(node.left, scope)
    if name == "add" and left.type.kind in ("text", "list"):
        both = [context.present(left, node.left), context.expect(node.right, scope, left.type.kind)]
        if left.type.kind == "text":
            texts = Node("list", kinds.list_of(TEXT), None, tuple(both))
            return primitive("join", TEXT, texts, constant("", TEXT))
        united, _ = context.unite(both, [node.left, node.right])
        return primitive("concat", united, *both)
    left = context.require(left, node.left, *NUMBERS)
    right = context.expect(node.right, scope, *(("integer",) if name == "power" else NUMBERS))
    whole = "number" not in (left.type.kind, right.type.kind) and name != "divide"
    if name == "power":
        whole = whole and right.operation == "constant" and right.value >= 0
    return primitive(name, INTEGER if whole or name == "floor_divide" else NUMBER, left, right)


def unary(context: Context, node: ast.UnaryOp, scope: Scope) -> Node:
    if isinstance(node.op, ast.Not):
        return Node("not", BOOLEAN, None, (context.expect(node.operand, scope, "boolean"),))
    operand = context.expect(node.operand, scope, *NUMBERS)
    if isinstance(node.op, ast.UAdd):
        return operand
    if operand.operation == "constant":
        return constant(-operand.value, operand.type)
    return primitive("negate", operand.type, operand)


def compare(context: Context, node: ast.Compare, scope: Scope) -> Node:
    signs, sides = tuple(SIGNS[type(sign)] for sign in node.ops), [node.left, *node.comparators]
    if signs in (("in",), ("not in",)):
        test = _membership(context, node.left, sides[1], scope)
        return test if signs == ("in",) else Node("not", BOOLEAN, None, (test,))
    if signs in (("==",), ("!=",)):
        return Node("compare", BOOLEAN, signs, _alike(context, sides, scope))
    if "in" in signs or "not in" in signs:
        raise context.error(
            node, "forbidden-construct", "`in` cannot be part of a chain", "Use `and`."
        )
    operands = tuple(context.expect(side, scope, *NUMBERS) for side in sides)
    return Node("compare", BOOLEAN, signs, operands)


def _alike(context: Context, sides: list[ast.expr], scope: Scope) -> tuple[Node, ...]:
    checked = [context.check(side, scope) for side in sides]
    if any(one.type == kinds.NONE for one in checked):
        return tuple(checked)
    for one, side, other in zip(checked, sides, reversed(checked), strict=True):
        _require_simple(context, one.type, side)
        if other.operation != "constant":
            context.check_choice(one, side, _choices(context, other))
    return context.unite(checked, sides)[1]


def _choices(context: Context, text: Node) -> tuple[str, ...]:
    """The only values that a text can have, if those are known. A row's id is such a text."""
    if (text.operation, text.value) == ("field", "id") and (row := text.operands[0].type).key:
        return tuple(context.world.table(row.key).rows) if row.kind == "row" else ()
    return text.type.choices


def _require_simple(context: Context, kind: Type, node: ast.expr) -> None:
    if kind.kind not in SIMPLE:
        raise context.mismatch(node, kind, "a single value")


def _membership(context: Context, left: ast.expr, right: ast.expr, scope: Scope) -> Node:
    item, within = context.check(left, scope), context.check(right, scope)
    _require_simple(context, item.type, left)
    if within.type.kind == "range":
        number = context.require(item, left, *NUMBERS)
        return primitive("contains", BOOLEAN, number, context.present(within, right))
    if isinstance(right, ast.List) and within.operation == "list":
        for one, node in zip(within.operands, right.elts, strict=True):
            if item.operation != "constant":
                context.check_choice(one, node, _choices(context, item))
        united, (item, *others) = context.unite([item, *within.operands], [left, *right.elts])
        return primitive(
            "contains", BOOLEAN, item, Node("list", kinds.list_of(united), None, tuple(others))
        )
    within = context.as_items(within, right)
    member = kinds.item_of(within.type)
    item = context.named_row(item, left, member)
    context.check_choice(item, left, member.choices)
    if kinds.common(item.type, member) is None:
        raise context.mismatch(left, item.type, kinds.describe(member))
    return primitive("contains", BOOLEAN, item, counted(within))
