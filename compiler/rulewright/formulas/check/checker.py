"""Type-checks an expression's syntax tree, and gives the tree that translators walk."""

import ast
import re
from fractions import Fraction

from rulewright import limits
from rulewright.formulas import kinds
from rulewright.formulas.check import access, calls, operators
from rulewright.formulas.check.context import Context
from rulewright.formulas.check.scope import BROKEN_STEP, Scope
from rulewright.formulas.kinds import BOOLEAN
from rulewright.model.expressions import (
    Clause,
    Comprehension,
    Conditional,
    Constant,
    ListOf,
    Logic,
    NamedTable,
    Node,
    Type,
)
from rulewright.names import suggestion
from rulewright.problems import AlreadyReportedError, BadValueError
from rulewright.problems.codes import Code


class Checker(Context):
    """Checks one expression. The first mistake raises BadValueError, pointing into it."""

    def check(self, node: ast.expr, scope: Scope) -> Node:
        try:
            checked = self._dispatch(node, scope)
        except BadValueError as error:
            if error.offset is None:
                raise self.error(node, error.code, error.message, error.hint) from None
            raise
        if checked.type.optional and scope.present and ast.dump(node) in scope.present:
            checked = self.present(checked, node)
        if _too_intricate(checked.type):
            message = "this value has too many lists and records inside each other"
            raise self.error(node, Code.TOO_DEEP, message)
        return checked

    def _dispatch(self, node: ast.expr, scope: Scope) -> Node:
        match node:
            case ast.Constant():
                return self._constant(node)
            case ast.Name():
                return self._name(node, scope)
            case ast.Attribute():
                return access.attribute(self, node, scope)
            case ast.Subscript():
                return access.subscript(self, node, scope)
            case ast.Call():
                return calls.call(self, node, scope)
            case ast.BinOp():
                return operators.binary(self, node, scope)
            case ast.UnaryOp():
                return operators.unary(self, node, scope)
            case ast.Compare():
                return operators.compare(self, node, scope)
            case ast.BoolOp():
                return self._logic(node, scope)
            case ast.IfExp():
                test = self.expect(node.test, scope, "boolean")
                then = self.check(node.body, _assuming(node.test, True, scope))
                otherwise = self.check(node.orelse, _assuming(node.test, False, scope))
                both, branches = self.unite([then, otherwise], [node.body, node.orelse])
                return Conditional(both, test, *branches)
            case ast.List():
                item, items = self.unite([self.check(e, scope) for e in node.elts], node.elts)
                return ListOf(kinds.list_of(item), items)
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node, scope)
        raise self.error(node, Code.FORBIDDEN_CONSTRUCT, "a formula cannot do this")

    def _constant(self, node: ast.Constant) -> Node:
        value = node.value
        if value is None or isinstance(value, bool):
            return Constant(kinds.NONE if value is None else BOOLEAN, value)
        if isinstance(value, str):
            if re.search("[\ud800-\udfff]", value):
                raise self.error(
                    node, Code.FORMULA_SYNTAX, "this \\u escape is half of a character"
                )
            return Constant(Type("text", choices=(value,)), value)
        # A decimal is taken as typed, since a float would not be exact.
        entered = self.source.segment(node).replace("_", "")
        if not re.fullmatch(r"[0-9.]+", entered) or len(entered) > limits.NUMBER_CHARACTERS:
            message = (
                f"a number is written with digits and a point, {limits.NUMBER_CHARACTERS} at most"
            )
            raise self.error(node, Code.FORMULA_SYNTAX, message)
        number = Fraction(entered)
        whole = number.denominator == 1
        return Constant(kinds.INTEGER if whole else kinds.NUMBER, int(number) if whole else number)

    def _name(self, node: ast.Name, scope: Scope) -> Node:
        name, row = node.id, scope.row
        if scope.names.get(name) is BROKEN_STEP:
            raise AlreadyReportedError
        if name in scope.names:
            return scope.names[name]
        if row and (found := access.column(self, row, name)):
            return found
        tables = self.world.table_names(scope.game)
        if name in tables:
            return NamedTable(Type("table", key=tables[name]))
        if name in ("true", "false"):
            return Constant(BOOLEAN, name == "true")
        columns = access.field_names(self, row.type) if row else []
        if name in scope.later:
            hint = "A step can use only the steps above it."
        elif name in self.world.formula_names(scope.game):
            hint = f"To use the formula, call it: {name}(...)."
        elif re.fullmatch("d[0-9]+", name):
            hint = f'In a formula, dice are written dice("{name}").'
        else:
            hint = suggestion(name, [*scope.names, *columns, *tables])
        raise self.error(node, Code.UNKNOWN_NAME, f"nothing here is called `{name}`", hint)

    def _logic(self, node: ast.BoolOp, scope: Scope) -> Node:
        is_and, operands = isinstance(node.op, ast.And), []
        for value in node.values:
            operands.append(self.expect(value, scope, "boolean"))
            scope = _assuming(value, is_and, scope)
        return Logic(BOOLEAN, tuple(operands), "and" if is_and else "or")

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp, scope: Scope) -> Node:
        clauses = []
        for clause in node.generators:
            if not isinstance(clause.target, ast.Name) or not _is_variable(clause.target.id):
                raise self.error(
                    clause.target, Code.FORBIDDEN_CONSTRUCT, "this must be a plain name"
                )
            items = self.items(clause.iter, scope)
            name = clause.target.id
            variable = scope.variable(name, kinds.item_of(items.type))
            present = frozenset(dump for dump in scope.present if f"id={name!r}" not in dump)
            scope = scope.with_name(name, variable)._replace(present=present)
            tests = []
            for test in clause.ifs:
                tests.append(self.expect(test, scope, "boolean"))
                scope = _assuming(test, True, scope)
            clauses.append(Clause(variable, items, tuple(tests)))
        element = self.check(node.elt, scope)
        return Comprehension(kinds.list_of(element.type), element, tuple(clauses))


def _is_variable(name: str) -> bool:
    """Other names that start with an underscore belong to the generated code."""
    return name == "_" or not name.startswith("_")


def _assuming(test: ast.expr, holds: bool, scope: Scope) -> Scope:
    """The scope narrowed by `test` being true, or false."""
    match test:
        case ast.UnaryOp(op=ast.Not()):
            return _assuming(test.operand, not holds, scope)
        case ast.BoolOp() if isinstance(test.op, ast.And) == holds:
            for value in test.values:
                scope = _assuming(value, holds, scope)
        case ast.Compare(ops=[sign], comparators=[ast.Constant(value=None)]):
            if isinstance(sign, ast.IsNot | ast.NotEq) == holds:
                return scope._replace(present=scope.present | {ast.dump(test.left)})
    return scope


def _too_intricate(kind: Type) -> bool:
    level, count = [kind], 0
    for _ in range(limits.VALUE_NESTING + 1):
        level = [part for whole in level for part in kinds.parts(whole)]
        count += len(level)
        if not level or count > limits.VALUE_PARTS:
            break
    return bool(level)
