"""Translates formulas to Python. The code sees `_rt` (runtime/rules.py) and `_game`."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from rulewright.columns.cells import result_class
from rulewright.columns.options import spec
from rulewright.formulas import functions as fn
from rulewright.formulas import program
from rulewright.formulas.kinds import NONE, item_of
from rulewright.formulas.translate.code import (
    Group,
    PythonCode,
    call,
    laid_out,
    literal,
    string,
    tuple_of,
)
from rulewright.model.columns import nested
from rulewright.model.expressions import (
    Call,
    Comparison,
    Comprehension,
    Conditional,
    Constant,
    Field,
    FormulaCall,
    ListOf,
    Logic,
    Member,
    NamedRow,
    NamedTable,
    Node,
    Not,
    RecordOf,
    Type,
    Variable,
)
from rulewright.model.formulas import Formula, Requirement
from rulewright.model.keys import NO_KEY, Key
from rulewright.names import python_name
from rulewright.runtime.dice import Dice


def rule_name(key: Key) -> str:
    return f"_rule_{python_name(key.name)}"


def rule(formula: Formula, annotate: Callable[[Field], str]) -> str:
    """The function that does the work. It takes the run, then every input, already converted."""
    specs = {python_name(name): spec(column) for name, column in formula.inputs.items()}
    options: list[PythonCode] = [literal(specs), f"work={program.work(formula)}"]
    if keys := sorted({c.result_of for i in formula.inputs.values() for c in nested(i)} - {NO_KEY}):
        pairs = ", ".join(f"{string(key)}: {rule_name(key)}" for key in keys)
        options.append(f"results=lambda: {{{pairs}}}")
    checks = call("@_rt.rule", options)
    inputs = [f"{name}: {annotate(kind)}" for name, kind in zip(specs, formula.takes, strict=True)]
    header = call(f"def {rule_name(formula.key)}", ["_run: _rt.Run", *inputs])
    lines = [laid_out(checks), laid_out([header, f" -> {annotate(Field(formula.returns))}:"])]
    return "\n".join([*lines, *(f"    {line}" for line in _body(formula, annotate))]) + "\n"


def _body(formula: Formula, annotate: Callable[[Field], str]) -> Iterator[str]:
    code = Translator(formula.game, annotate).code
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


class Translator:
    """With `annotate`, it casts each value whose type Python's checkers could not infer."""

    def __init__(self, game: str, annotate: Callable[[Field], str] | None = None) -> None:
        self.game = game
        self.annotate = annotate

    def code(self, node: Node) -> PythonCode:
        match node:
            case Constant():
                return _constant(node.value)
            case Variable():
                return node.name
            case NamedTable():
                return self._table(node.type.key)
            case NamedRow():
                return [self._table(node.type.key), f"[{string(node.id)}]"]
            case Member():
                return [self.code(node.holder), f".{node.name}"]
            case Conditional():
                test, then, otherwise = map(self.code, node.operands)
                return _spaced([then, ["if ", test], ["else ", otherwise]])
            case Logic():
                return self._infix(node.items, [node.sign] * len(node.items))
            case Not():
                return _spaced([["not ", self.code(node.test)]])
            case Comparison(items=(left, right)) if right.type == NONE and left.type.optional:
                return self._infix(node.items, ["is" if node.signs == ("==",) else "is not"])
            case Comparison():
                return self._infix(node.items, node.signs)
            case ListOf():
                return tuple_of(map(self.code, node.items))
            case RecordOf():
                return self._cast(node.type, call("_rt.record", self._named(node)))
            case FormulaCall():
                return call(rule_name(node.formula), ["_run", *self._named(node)])
            case Comprehension():
                return self._comprehension(node)
            case Call():
                return self._call(node)

    def _cast(self, kind: Type, code: PythonCode) -> PythonCode:
        return (
            call("_rt.cast", [string(self.annotate(Field(kind))), code]) if self.annotate else code
        )

    def _argument(self, node: Node) -> PythonCode:
        """A list of unlike items, or of choices, would lose its type inside a generic function."""
        item, parts = item_of(node.type), {operand.type for operand in node.operands}
        match node:
            case ListOf():
                lost = bool(item.choices) or parts != {item}
            case Comprehension():
                lost = bool(item.choices)
            case _:
                lost = isinstance(node, Conditional) and node.type.kind == "list"
        return self._cast(node.type, self.code(node)) if lost else self.code(node)

    def _infix(self, items: Sequence[Node], signs: Sequence[str]) -> Group:
        first, *rest = map(self.code, items)
        return _spaced([first, *([f"{sign} ", o] for sign, o in zip(signs, rest, strict=False))])

    def _named(self, node: RecordOf | FormulaCall) -> list[PythonCode]:
        return [[f"{n}=", self.code(item)] for n, item in zip(node.names, node.items, strict=True)]

    def _table(self, key: Key) -> PythonCode:
        if key.game == self.game:
            return f"_game.{python_name(key.name)}"
        return self._cast(Type("table", key=key), f"_run.library({string(key)})")

    def _comprehension(self, node: Comprehension) -> PythonCode:
        parts: list[PythonCode] = [self.code(node.element)]
        for place, (variable, items, tests) in enumerate(node.clauses):
            work = f"work={program.work_per_item(node, place)}"
            parts.append(
                [f"for {variable.name} in ", call("_run.each", [self._argument(items), work])]
            )
            parts += [["if ", self.code(test)] for test in tests]
        return Group("_rt.listed(", parts, ")", " ")

    def _call(self, node: Call) -> PythonCode:
        function = node.function
        if sign := program.native_sign(node):
            return self._infix(node.items, [sign])
        takes_any_list = function in (fn.JOIN, fn.CONTAINS, fn.CHANCE, fn.LENGTH, fn.MIN, fn.MAX)
        arguments = list(map(self.code if takes_any_list else self._argument, node.items))
        if function is fn.NEGATE:
            return ["-", arguments[0]]
        if function is fn.AT:
            return [arguments[0], call(".at", arguments[1:])]
        code = call(f"{'_run' if function.on_run else '_rt'}.{function.name}", arguments)
        hidden = function in (fn.KNOWN_CELL, fn.CONCAT) or (
            function is fn.POWER and node.type.kind == "integer"
        )
        return self._cast(node.type, code) if hidden else code


def _spaced(parts: list[PythonCode]) -> Group:
    return Group("(", parts, ")", " ")


def _constant(value: object) -> PythonCode:
    if isinstance(value, Fraction):
        return f"_rt.Fraction({value.numerator}, {value.denominator})"
    return f"_rt.Dice({string(str(value))})" if isinstance(value, Dice) else literal(value)
