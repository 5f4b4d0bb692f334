"""Type-checks calls: of the language's functions, of other formulas, and `table.at(n)`."""

import ast

from rulewright.formulas.check import access, functions
from rulewright.formulas.check.context import Context, as_it_is
from rulewright.formulas.check.scope import Scope, primitive
from rulewright.model.expressions import Node, Type
from rulewright.names import python_name, suggestion
from rulewright.problems import listed


def call(context: Context, node: ast.Call, scope: Scope) -> Node:
    if isinstance(node.func, ast.Attribute):
        return _method(context, node, node.func, scope)
    if not isinstance(node.func, ast.Name):
        raise context.error(
            node, "forbidden-construct", "only a function or a formula can be called"
        )
    name, formulas = node.func.id, context.world.formula_names(scope.game)
    if name == "record":
        return functions.record(context, node, scope)
    if name in functions.FUNCTIONS:
        function, fewest, most = functions.FUNCTIONS[name]
        _count(context, node, name, fewest, most)
        return function(context, node.args, scope)
    if name in formulas:
        return _formula(context, node, formulas[name], scope)
    hint = suggestion(name, [*functions.NAMES, *formulas])
    if name in ("round", "int"):
        hint = "Say which way to round: floor(x), ceil(x), or floor(x + 1/2) for the nearest."
    raise context.error(node, "unknown-name", f"there is no function or formula `{name}`", hint)


def _count(context: Context, node: ast.Call, name: str, fewest: int, most: int | None) -> None:
    if node.keywords:
        raise context.error(node.keywords[0], "wrong-arguments", f"{name} takes no `name=value`")
    if len(node.args) < fewest or (most is not None and len(node.args) > most):
        count = (
            fewest
            if fewest == most
            else f"{fewest} or more"
            if most is None
            else f"{fewest} to {most}"
        )
        message = f"{name} takes {count} value{'s' * (most != 1)}, not {len(node.args)}"
        raise context.error(node, "wrong-arguments", message)


def _method(context: Context, node: ast.Call, method: ast.Attribute, scope: Scope) -> Node:
    if method.attr not in ("at", "find", "roll"):
        hint = "A table has at(number), find(name) and roll(); dice have roll()."
        raise context.error(
            method, "forbidden-construct", f"`{method.attr}` cannot be called", hint
        )
    count = int(method.attr != "roll")
    _count(context, node, method.attr, count, count)
    if method.attr == "roll":
        return functions.roll(context, [method.value], scope)
    table = context.expect(method.value, scope, "table")
    if method.attr == "find":
        return access.row_of(context, table, node.args[0], scope)
    if table.type.key and not context.world.table(table.type.key).key_column:
        message = "`at` needs a table with a range or a threshold column"
        raise context.error(
            method, "wrong-type", message, 'To pick a row by id, write table["id"].'
        )
    number = context.expect(node.args[0], scope, "integer")
    return primitive("at", Type("row", key=table.type.key), table, number)


def _formula(context: Context, node: ast.Call, key: str, scope: Scope) -> Node:
    formula = context.world.formula(key)
    inputs = {python_name(name): column for name, column in formula.inputs.items()}
    if len(node.args) > len(inputs):
        message = (
            f"{formula.name} takes {listed(inputs) or 'no inputs'}, not {len(node.args)} values"
        )
        raise context.error(node.args[len(inputs)], "wrong-arguments", message)
    given = dict(zip(inputs, node.args, strict=False))
    for keyword in node.keywords:
        name = keyword.arg or ""
        if name in given:
            raise context.error(keyword, "wrong-arguments", f"`{name}` is given twice")
        if name not in inputs:
            message = f"{formula.name} has no input `{name}`"
            raise context.error(keyword, "wrong-arguments", message, suggestion(name, inputs))
        given[name] = keyword.value
    fields = {name: context.world.input_type(column) for name, column in inputs.items()}
    if missing := [name for name, field in fields.items() if name not in given and not field.spare]:
        raise context.error(node, "wrong-arguments", f"{formula.name} also needs {listed(missing)}")
    arguments = []
    for name, value in given.items():
        field, checked = fields[name], context.check(value, scope)
        checked = (as_it_is(checked) if field.unknown else None) or checked
        arguments.append(context.fit(checked, value, field.type.with_optional(field.spare)))
    return Node("formula", formula.returns, (key, tuple(given)), tuple(arguments))
