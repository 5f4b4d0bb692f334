"""Translates formulas to Python. The code sees `_rt` (runtime/rules.py) and `_game`."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from rulewright.columns.cells import result_class, spec
from rulewright.formulas.kinds import NONE
from rulewright.formulas.translate import program
from rulewright.formulas.translate.code import (
    Code,
    Group,
    call,
    laid_out,
    literal,
    string,
    tuple_of,
)
from rulewright.model.expressions import Field, Node
from rulewright.model.formulas import Formula, Requirement
from rulewright.names import python_name
from rulewright.runtime.dice import Dice


def rule_name(key: str) -> str:
    return f"_rule_{python_name(key.partition('/')[2])}"


def rule(formula: Formula, annotate: Callable[[Field], str]) -> str:
    """The function that does the work. It takes the run, then every input, already converted."""
    specs = {python_name(name): spec(column) for name, column in formula.inputs.items()}
    checks = call("@_rt.rule", [literal(specs), f"work={program.work(formula)}"])
    inputs = [f"{name}: {annotate(kind)}" for name, kind in zip(specs, formula.takes, strict=True)]
    header = call(f"def {rule_name(formula.key)}", ["_run: _rt.Run", *inputs])
    lines = [laid_out(checks), laid_out([header, f" -> {annotate(Field(formula.returns))}:"])]
    return "\n".join([*lines, *(f"    {line}" for line in _body(formula, annotate))]) + "\n"


def _body(formula: Formula, annotate: Callable[[Field], str]) -> Iterator[str]:
    def code(node: Node) -> Code:
        return translate(node, formula.game)

    for part in program.in_order(formula):
        if isinstance(part, Requirement):
            yield laid_out(["if not ", code(part.that.tree), ":"], 4)
            yield "    " + laid_out(call("_rt.refuse", [code(program.message(part))]), 8)
        else:
            tree = part.value.tree
            yield laid_out([f"{part.variable}: {annotate(Field(tree.type))} = ", code(tree)], 4)
    if formula.result:
        yield f"return {formula.result.variable}"
    else:
        fields = [f"{python_name(step.name)}={step.variable}" for step in formula.steps]
        yield laid_out(call(f"return {result_class(formula.key)}", fields), 4)


def translate(node: Node, game: str) -> Code:
    if node.operation == "each":
        return _comprehension(node, game)
    operands = [translate(operand, game) for operand in node.operands]
    value = node.value
    match node.operation:
        case "constant":
            return _constant(value)
        case "name":
            return str(value)
        case "table":
            return _table(value, game)
        case "row":
            return f"{_table(node.type.key, game)}[{string(value)}]"
        case "field":
            return [operands[0], f".{value}"]
        case "if":
            return _spaced([operands[1], ["if ", operands[0]], ["else ", operands[2]]])
        case "and" | "or":
            return _spaced([operands[0], *([f"{node.operation} ", o] for o in operands[1:])])
        case "not":
            return _spaced([["not ", operands[0]]])
        case "compare":
            return _comparison(node, operands)
        case "list":
            return tuple_of(operands)
        case "record":
            return call("_rt.record", _named(value, operands))
        case "formula":
            return call(rule_name(value[0]), ["_run", *_named(value[1], operands)])
        case "primitive":
            return _primitive(node, operands)


def _spaced(parts: list[Code]) -> Group:
    return Group("(", parts, ")", " ")


def _named(names: tuple[str, ...], operands: list[Code]) -> list[Code]:
    return [[f"{name}=", operand] for name, operand in zip(names, operands, strict=True)]


def _constant(value: object) -> Code:
    if isinstance(value, Fraction):
        return f"_rt.Fraction({value.numerator}, {value.denominator})"
    return f"_rt.Dice({string(str(value))})" if isinstance(value, Dice) else literal(value)


def _table(key: str, game: str) -> str:
    owner, _, name = key.partition("/")
    return f"_game.{python_name(name)}" if owner == game else f"_run.library({string(key)})"


def _comparison(node: Node, operands: list[Code]) -> Code:
    signs, (left, *_, right) = node.value, node.operands
    if right.type == NONE and left.type.optional:
        signs = ["is" if signs[0] == "==" else "is not"]
    return _spaced([operands[0], *([f"{s} ", o] for s, o in zip(signs, operands[1:], strict=True))])


def _comprehension(node: Node, game: str) -> Code:
    parts: list[Code] = [translate(node.operands[0], game)]
    for variable, items, tests, work in program.clauses(node):
        counted = call("_run.each", [translate(items, game), f"work={work}"])
        parts.append([f"for {variable} in ", counted])
        parts += [["if ", translate(test, game)] for test in tests]
    return Group("_rt.listed(", parts, ")", " ")


def _primitive(node: Node, operands: list[Code]) -> Code:
    if node.value == "negate":
        return ["-", operands[0]]
    if sign := program.native_sign(node):
        return _spaced([operands[0], [f"{sign} ", operands[1]]])
    if node.value == "at":
        return [operands[0], call(".at", operands[1:])]
    return call(f"{'_run' if node.value in program.OF_THE_RUN else '_rt'}.{node.value}", operands)
