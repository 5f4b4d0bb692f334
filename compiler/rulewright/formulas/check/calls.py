"""Type-checks calls: of the language's functions, of formulas and rule cells, and `table.at(n)`."""

import ast
from collections.abc import Mapping

from rulewright.formulas import functions as fn
from rulewright.formulas.check import access, special
from rulewright.formulas.check.context import Context, counted, without_known_check
from rulewright.formulas.check.scope import BROKEN_STEP, Scope
from rulewright.model.expressions import (
    Call,
    Constant,
    Field,
    FormulaCall,
    Function,
    Member,
    NamedRow,
    Node,
    RuleCall,
    Type,
)
from rulewright.model.keys import Key
from rulewright.names import python_name, suggestion
from rulewright.problems import AlreadyReportedError, BadValueError, listed
from rulewright.problems.codes import Code


def call(context: Context, node: ast.Call, scope: Scope) -> Node:
    if isinstance(node.func, ast.Attribute):
        return _method(context, node, node.func, scope)
    if isinstance(node.func, ast.Subscript | ast.IfExp):
        return _rule(context, node, context.check(node.func, scope), scope)
    if not isinstance(node.func, ast.Name):
        raise _not_callable(context, node)
    if _names_a_rule(context, node.func.id, scope):
        return _rule(context, node, context.check(node.func, scope), scope)
    name, formulas = node.func.id, context.world.formula_names(scope.game)
    if name in formulas:
        return _formula(context, node, formulas[name], scope)
    if context.world.is_withheld(scope.game, "", name):
        raise context.error(node, Code.UNKNOWN_NAME, f"there is no formula `{name}`")
    if name == "record":
        return special.record(context, node, scope)
    if name in fn.CALLABLE:
        return _function(context, node, fn.CALLABLE[name], scope)
    if scope.names.get(name) is BROKEN_STEP:
        raise AlreadyReportedError
    hint = suggestion(name, [*fn.CALLABLE, "record", *formulas])
    if name in ("round", "int"):
        hint = "Say which way to round: floor(x), ceil(x), or floor(x + 1/2) for the nearest."
    raise context.error(node, Code.UNKNOWN_NAME, f"there is no function or formula `{name}`", hint)


def _not_callable(context: Context, node: ast.Call) -> BadValueError:
    message = "only a function, a formula or a rule can be called"
    return context.error(node, Code.FORBIDDEN_CONSTRUCT, message)


def _names_a_rule(context: Context, name: str, scope: Scope) -> bool:
    """A variable that holds one, or in a computed column a rule column of its own row."""
    if name in scope.names:
        return scope.names[name].type.kind == "rule"
    columns = context.world.table(scope.row.type.key).columns.values() if scope.row else ()
    return any(column.rule and python_name(column.name) == name for column in columns)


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
    holder = context.check(method.value, scope)
    if holder.type.kind in ("row", "record"):
        return _rule(context, node, access.member(context, holder, method), scope)
    if method.attr not in ("at", "find", "roll"):
        hint = "A table has at(number), find(name) and roll(); dice have roll()."
        raise context.error(
            method, Code.FORBIDDEN_CONSTRUCT, f"`{method.attr}` cannot be called", hint
        )
    count = int(method.attr != "roll")
    _count(context, node, method.attr, count, count)
    if method.attr == "roll":
        return special.rolled(context, holder, method.value)
    table = context.require(holder, method.value, "table")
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
    inputs = dict(zip(map(python_name, formula.inputs), formula.takes, strict=True))
    given = _arguments(context, node, formula.name, inputs, scope)
    return FormulaCall(
        formula.returns, tuple(given.values()), key, tuple(given), formula.rolls, formula.fixed_work
    )


def _rule(context: Context, node: ast.Call, rule: Node, scope: Scope) -> Node:
    if not (signature := rule.type.signature):
        raise _not_callable(context, node)
    if other := next((key.game for key in signature.columns if key.game != scope.game), None):
        message = f"this rule belongs to the game {other}, so only that game can call it"
        raise context.error(node, Code.WRONG_TYPE, message)
    rule = context.present(rule, node.func)
    given = _arguments(context, node, ast.unparse(node.func), dict(signature.sees), scope)
    source = _named_cell(context, rule)
    rolls, unknown = zip(
        *(context.world.rule_effects(key, source) for key in signature.columns), strict=True
    )
    items = (rule, *given.values())
    return RuleCall(signature.gives, items, tuple(given), any(rolls), any(unknown))


def _named_cell(context: Context, rule: Node) -> str | None:
    """The source of a named row's cell, which is then all that the call depends on."""
    match rule:
        case Call(function=fn.PRESENT, items=(inner, _)):
            return _named_cell(context, inner)
        case (
            Member(holder=NamedRow() as row, name=name)
            | Call(function=fn.KNOWN_CELL, items=(NamedRow() as row, Constant(value=str(name))))
        ):
            column = context.world.column(row.type.key, name)
            found = context.world.table(row.type.key).rows.get(row.id)
            cell = found.cells.get(column.name) if column and found else None
            return cell if isinstance(cell, str) else None
    return None


def _arguments(
    context: Context, node: ast.Call, called: str, inputs: Mapping[str, Field], scope: Scope
) -> dict[str, Node]:
    """By the Python names of the inputs, in the order in which they are worked out."""
    if len(node.args) > len(inputs):
        message = f"{called} takes {listed(inputs) or 'no inputs'}, not {len(node.args)} values"
        raise context.error(node.args[len(inputs)], Code.WRONG_ARGUMENTS, message)
    given = dict(zip(inputs, node.args, strict=False))
    for keyword in node.keywords:
        name = keyword.arg or ""
        if name in given:
            raise context.error(keyword, Code.WRONG_ARGUMENTS, f"`{name}` is given twice")
        if name not in inputs:
            message = f"{called} has no input `{name}`"
            raise context.error(keyword, Code.WRONG_ARGUMENTS, message, suggestion(name, inputs))
        given[name] = keyword.value
    if missing := [
        name for name, field in inputs.items() if name not in given and not field.omissible
    ]:
        raise context.error(node, Code.WRONG_ARGUMENTS, f"{called} also needs {listed(missing)}")
    arguments = {}
    for name, value in given.items():
        field, checked = inputs[name], context.check(value, scope)
        checked = (without_known_check(checked) if field.unknown else None) or checked
        arguments[name] = context.fit(checked, value, field.type.with_optional(field.omissible))
    return arguments
