"""Type-checks calls: of the language's functions, of other formulas, and `table.at(n)`."""

import ast

from rulewright.formulas import functions as fn
from rulewright.formulas.check import access, special
from rulewright.formulas.check.context import Context, counted, without_known_check
from rulewright.formulas.check.scope import Scope
from rulewright.model.expressions import (
    FormulaCall,
    Function,
    Node,
    Type,
)
from rulewright.model.keys import Key
from rulewright.names import python_name, suggestion
from rulewright.problems import listed
from rulewright.problems.codes import Code


def call(context: Context, node: ast.Call, scope: Scope) -> Node:
    if isinstance(node.func, ast.Attribute):
        return _method(context, node, node.func, scope)
    if not isinstance(node.func, ast.Name):
        raise context.error(
            node, Code.FORBIDDEN_CONSTRUCT, "only a function or a formula can be called"
        )
    name, formulas = node.func.id, context.world.formula_names(scope.game)
    if name in formulas:
        return _formula(context, node, formulas[name], scope)
    if name == "record":
        return special.record(context, node, scope)
    if name in fn.CALLABLE:
        return _function(context, node, fn.CALLABLE[name], scope)
    hint = suggestion(name, [*fn.CALLABLE, "record", *formulas])
    if name in ("round", "int"):
        hint = "Say which way to round: floor(x), ceil(x), or floor(x + 1/2) for the nearest."
    raise context.error(node, Code.UNKNOWN_NAME, f"there is no function or formula `{name}`", hint)


def _function(context: Context, node: ast.Call, function: Function, scope: Scope) -> Node:
    if function in special.CHECKS:
        check, fewest, most = special.CHECKS[function]
        _count(context, node, function.called, fewest, most)
        return check(context, node.args, scope)
    _count(context, node, function.called, len(function.takes), len(function.takes))
    arguments = []
    for argument, (kinds, is_list, _) in zip(node.args, function.takes, strict=True):
        if is_list:
            items = context.items(argument, scope, *kinds)
            arguments.append(items if function is fn.LENGTH else counted(items))
        else:
            arguments.append(
                context.expect(argument, scope, *kinds) if kinds else context.check(argument, scope)
            )
    return fn.call(function, *arguments)


def _count(context: Context, node: ast.Call, name: str, fewest: int, most: int | None) -> None:
    if node.keywords:
        raise context.error(node.keywords[0], Code.WRONG_ARGUMENTS, f"{name} takes no `name=value`")
    if len(node.args) < fewest or (most is not None and len(node.args) > most):
        count = (
            fewest
            if fewest == most
            else f"{fewest} or more"
            if most is None
            else f"{fewest} to {most}"
        )
        message = f"{name} takes {count} {'value' if most == 1 else 'values'}, not {len(node.args)}"
        raise context.error(node, Code.WRONG_ARGUMENTS, message)


def _method(context: Context, node: ast.Call, method: ast.Attribute, scope: Scope) -> Node:
    if method.attr not in ("at", "find", "roll"):
        hint = "A table has at(number), find(name) and roll(); dice have roll()."
        raise context.error(
            method, Code.FORBIDDEN_CONSTRUCT, f"`{method.attr}` cannot be called", hint
        )
    count = int(method.attr != "roll")
    _count(context, node, method.attr, count, count)
    if method.attr == "roll":
        return special.roll(context, [method.value], scope)
    table = context.expect(method.value, scope, "table")
    if method.attr == "find":
        return access.row_of(context, table, node.args[0], scope)
    if table.type.key and not context.world.table(table.type.key).key_column:
        message = "`at` needs a table with a range or a threshold column"
        raise context.error(
            method, Code.WRONG_TYPE, message, 'To pick a row by id, write table["id"].'
        )
    number = context.expect(node.args[0], scope, "integer")
    return fn.call(fn.AT, table, number, gives=Type("row", key=table.type.key))


def _formula(context: Context, node: ast.Call, key: Key, scope: Scope) -> Node:
    formula = context.world.formula(key)
    inputs = {python_name(name): column for name, column in formula.inputs.items()}
    if len(node.args) > len(inputs):
        message = (
            f"{formula.name} takes {listed(inputs) or 'no inputs'}, not {len(node.args)} values"
        )
        raise context.error(node.args[len(inputs)], Code.WRONG_ARGUMENTS, message)
    given = dict(zip(inputs, node.args, strict=False))
    for keyword in node.keywords:
        name = keyword.arg or ""
        if name in given:
            raise context.error(keyword, Code.WRONG_ARGUMENTS, f"`{name}` is given twice")
        if name not in inputs:
            message = f"{formula.name} has no input `{name}`"
            raise context.error(keyword, Code.WRONG_ARGUMENTS, message, suggestion(name, inputs))
        given[name] = keyword.value
    fields = {name: context.world.input_type(column) for name, column in inputs.items()}
    if missing := [
        name for name, field in fields.items() if name not in given and not field.omissible
    ]:
        raise context.error(
            node, Code.WRONG_ARGUMENTS, f"{formula.name} also needs {listed(missing)}"
        )
    arguments = []
    for name, value in given.items():
        field, checked = fields[name], context.check(value, scope)
        checked = (without_known_check(checked) if field.unknown else None) or checked
        arguments.append(context.fit(checked, value, field.type.with_optional(field.omissible)))
    return FormulaCall(
        formula.returns, tuple(arguments), key, tuple(given), formula.rolls, formula.fixed_work
    )
