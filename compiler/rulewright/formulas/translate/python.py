"""Translates expressions to Python that sees `_rt` (runtime/rules.py), `_context` and `_game`."""

import json
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from fractions import Fraction

from rulewright.columns.cells import result_class
from rulewright.formulas import functions as fn
from rulewright.formulas import program, sizes
from rulewright.formulas.kinds import NONE, item_of
from rulewright.formulas.plan import Questions
from rulewright.formulas.translate.code import Group, PythonCode, call, literal, string, tuple_of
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
    RuleCall,
    Type,
    Variable,
    free_variables,
)
from rulewright.model.keys import Key
from rulewright.names import python_name
from rulewright.runtime.convert import LARGEST
from rulewright.runtime.dice import Dice

# Python's operators, from the loosest to the tightest.
_IF, _OR, _AND, _NOT, _COMPARE, _SUM, _PRODUCT, _SIGN, ATOM = range(9)
_SIGNS = {fn.ADD: ("+", _SUM), fn.SUBTRACT: ("-", _SUM), fn.MULTIPLY: ("*", _PRODUCT)}
_DIVISIONS = {fn.FLOOR_DIVIDE: "//", fn.MODULO: "%"}
_BUILT_IN = {fn.ABS: "abs", fn.LENGTH: "len", fn.ANY: "any", fn.ALL: "all"}
# A product that could be larger is checked at once, and not with the step that it is in.
_LARGEST_PRODUCT = LARGEST**8
_Ranked = tuple[PythonCode, int]


def rule_name(key: Key) -> str:
    return f"_rule_{python_name(key.name)}"


class Translator:
    """With `annotate`, it casts each value whose type Python's checkers could not infer."""

    def __init__(self, game: str, questions: Questions) -> None:
        self.game = game
        self.questions = questions
        self.annotate: Callable[[Field], str] | None = None
        # The author's names, which may hide Python's own, and the bounds of the variables.
        self.taken: Container[str] = ()
        self.spans: dict[str, sizes.Span] = {}

    def builtin(self, name: str) -> str:
        return f"_rt.builtins.{name}" if name in self.taken else name

    def value(self, node: Node) -> PythonCode:
        """For a value that is kept or handed on, and so must be within the limit on digits."""
        if sizes.within(sizes.span_of(node, self.spans)):
            return self.code(node)
        if isinstance(node, Conditional) and node.type.optional:
            return self._conditional(node, self.value)
        return call("_rt.sized", [self.code(node)])

    def code(self, node: Node, tightest: int = _IF) -> PythonCode:
        """In brackets, if it holds together less tightly than its place needs."""
        code, rank = self.ranked(node)
        if rank < tightest and isinstance(code, Group):
            return code._replace(opening="(", closing=")")
        return ["(", code, ")"] if rank < tightest else code

    def ranked(self, node: Node) -> _Ranked:
        match node:
            case Constant(value=value):
                return _constant(value), _SIGN if type(value) is int and value < 0 else ATOM
            case Variable():
                return node.name, ATOM
            case NamedTable():
                return self._table(node.type.key), ATOM
            case NamedRow():
                return [self._table(node.type.key), f"[{string(node.id)}]"], ATOM
            case Member():
                return [self.code(node.holder, ATOM), f".{node.name}"], ATOM
            case Conditional():
                return self._conditional(node, self.code), _IF
            case Logic():
                rank = _AND if node.sign == "and" else _OR
                return self._infix(node.items, [node.sign] * len(node.items), rank + 1), rank
            case Not():
                return ["not ", self.code(node.test, _NOT)], _NOT
            case Comparison(items=(left, right)) if right.type == NONE and left.type.optional:
                sign = "is" if node.signs == ("==",) else "is not"
                return self._infix(node.items, [sign], _SUM), _COMPARE
            case Comparison() if all(item.type.kind == "row" for item in node.items):
                first, *rest = map(self._identity, node.items)
                others = ([f"{sign} ", row] for sign, row in zip(node.signs, rest, strict=True))
                return _spaced([first, *others]), _COMPARE
            case Comparison():
                return self._infix(node.items, node.signs, _SUM), _COMPARE
            case ListOf():
                return tuple_of(map(self.value, node.items)), ATOM
            case RecordOf() if node.type.key:
                return call(result_class(node.type.key), self._named(node, self.value)), ATOM
            case RecordOf():
                return self._cast(
                    node.type, call("_rt.record", self._named(node, self.value))
                ), ATOM
            case FormulaCall():
                context: list[PythonCode] = [] if node.fixed_work else ["_context"]
                given = self._named(node, self._given if node.fixed_work else self.code)
                return call(rule_name(node.formula), context + given), ATOM
            case RuleCall():
                rule, *arguments = node.items
                pairs = zip(node.names, arguments, strict=True)
                given = [[f"{name}=", self.code(argument)] for name, argument in pairs]
                return self._cast(node.type, call("_context.call", [self.code(rule), *given])), ATOM
            case Comprehension():
                return call(self.builtin("tuple"), [self._comprehension(node)]), ATOM
            case Call():
                return self._operator(node) or (self._call(node), ATOM)

    def _identity(self, row: Node) -> PythonCode:
        if row.type.optional:
            return call("_rt.identity", [self.code(row)])
        return [self.code(row, ATOM), "" if isinstance(row, NamedRow) else "._identity"]

    def _conditional(self, node: Conditional, branch: Callable[[Node], PythonCode]) -> Group:
        nested = isinstance(node.then, Conditional)
        then = ["(", branch(node.then), ")"] if nested else branch(node.then)
        return _spaced(
            [then, ["if ", self.code(node.test, _OR)], ["else ", branch(node.otherwise)]]
        )

    def _cast(self, kind: Type, code: PythonCode) -> PythonCode:
        return (
            call("_rt.cast", [string(self.annotate(Field(kind))), code]) if self.annotate else code
        )

    def _given(self, node: Node) -> PythonCode:
        """None takes an input's default, which the signature of a public function does not say."""
        code = self.code(node)
        return self._cast(node.type.with_optional(False), code) if node.type.optional else code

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

    def _infix(self, items: Sequence[Node], signs: Sequence[str], tightest: int) -> Group:
        first, *rest = (self.code(item, tightest) for item in items)
        return _spaced([first, *([f"{sign} ", o] for sign, o in zip(signs, rest, strict=False))])

    def _named(
        self, node: RecordOf | FormulaCall, code: Callable[[Node], PythonCode]
    ) -> list[PythonCode]:
        return [[f"{n}=", code(item)] for n, item in zip(node.names, node.items, strict=True)]

    def _table(self, key: Key) -> PythonCode:
        if key.game == self.game:
            return f"_game.{python_name(key.name)}"
        return self._cast(Type("table", key=key), f"_library({string(key)})")

    def _comprehension(self, node: Comprehension) -> PythonCode:
        parts: list[PythonCode] = [self.value(node.element)]
        for place, (variable, items, tests) in enumerate(node.clauses):
            each = call(
                "_context.each", [self._argument(items), str(program.work_per_item(node, place))]
            )
            parts.append([f"for {variable.name} in ", each])
            parts += [["if ", self.code(test, _OR)] for test in tests]
        return Group("[", parts, "]", " ")

    def _binary(self, left: Node, sign: str, right: Node, rank: int) -> _Ranked:
        return _spaced([self.code(left, rank), [f"{sign} ", self.code(right, rank + 1)]]), rank

    def _divides(self, top: Node, bottom: Node) -> bool:
        """Whether Python's own division of these is exact and cannot fail."""
        low, high = sizes.span_of(bottom, self.spans)
        return top.type.kind == bottom.type.kind == "integer" and not low <= 0 <= high

    def _operator(self, node: Call) -> _Ranked | None:
        """Python's own sign, where it means the same."""
        match node.function, node.items:
            case function, (left, right) if function in _SIGNS and node.type.kind == "integer":
                span = sizes.span_of(node, self.spans)
                if function is not fn.MULTIPLY or sizes.within(span, _LARGEST_PRODUCT):
                    sign, rank = _SIGNS[function]
                    return self._binary(left, sign, right, rank)
            case function, (top, bottom) if function in _DIVISIONS and self._divides(top, bottom):
                return self._binary(top, _DIVISIONS[function], bottom, _PRODUCT)
            case fn.FLOOR, (Call(function=fn.DIVIDE, items=(top, bottom)),):
                whole = fn.call(fn.FLOOR_DIVIDE, top, bottom)
                return self.ranked(whole)
            case fn.CEIL, (Call(function=fn.DIVIDE, items=(top, bottom)),):
                whole = fn.call(fn.FLOOR_DIVIDE, fn.call(fn.NEGATE, top), bottom)
                return self.ranked(fn.call(fn.NEGATE, whole))
            case fn.NEGATE, (number,):
                return ["-", self.code(number, _SIGN)], _SIGN
            case fn.CONTAINS, (row, within) if row.type.kind == item_of(within.type).kind == "row":
                among = call("_rt.identities", [self.code(within)])
                return _spaced([self._identity(row), ["in ", among]]), _COMPARE
            case fn.CONTAINS, (_, within) if within.type.kind == "list":
                return self._infix(node.items, ["in"], _SUM), _COMPARE
        return None

    def _items(self, node: Node) -> PythonCode:
        """For a function that only goes through a list, and so does not need it as a tuple."""
        return self._comprehension(node) if isinstance(node, Comprehension) else self.code(node)

    def _call(self, node: Call) -> PythonCode:
        function, first = node.function, node.items[0]
        if function.asks:
            plan = f"_game._odds.{self.questions.name(first)}"
            return call(f"{plan}.{function.name}", ["_context", *free_variables(first)])
        if function is program.LABEL and isinstance(pairs := node.items[1], Constant):
            label = f"{dict(json.loads(str(pairs.value)))!r}.get(_text, _text)"
            each = f"[{label} for _text in _texts]" if first.type.kind == "list" else ""
            made = f"(lambda _texts: {each})" if each else f"(lambda _text: {label})"
            return call(made, [self.code(first)])
        if function in _BUILT_IN and node.type.kind != "number":
            return call(self.builtin(_BUILT_IN[function]), [self._items(first)])
        if function is fn.TOTAL and node.type.kind == "integer":
            if isinstance(first, Conditional):  # mypy mistakes its type within `sum`.
                sums = (replace(node, items=(some,)) for some in (first.then, first.otherwise))
                return self.code(Conditional(node.type, first.test, *sums), ATOM)
            return call(self.builtin("sum"), [self._items(first)])
        several = isinstance(first, ListOf) and first.items[1:] and node.type.kind == "integer"
        if function in (fn.MIN, fn.MAX) and several:
            return call(self.builtin(function.called), map(self.code, first.operands))
        if function is fn.AT:
            return [self.code(first, ATOM), call(".at", [self.code(node.items[1])])]
        takes_any_list = function in (fn.JOIN, fn.MIN, fn.MAX)
        arguments = [
            self.value(item)
            if takes_any_list or item.type.kind == "integer"
            else self._argument(item)
            for item in node.items
        ]
        code = call(f"{'_context' if function.on_context else '_rt'}.{function.name}", arguments)
        hidden = function in (fn.KNOWN_CELL, fn.CONCAT) or (
            function is fn.POWER and node.type.kind == "integer"
        )
        return self._cast(node.type, code) if hidden else code


def _spaced(parts: list[PythonCode]) -> Group:
    return Group("", parts, "", " ")


def _constant(value: object) -> PythonCode:
    if isinstance(value, Fraction):
        return f"_rt.Fraction({value.numerator}, {value.denominator})"
    return (
        f"_rt.literal_dice({string(value.notation)})" if isinstance(value, Dice) else literal(value)
    )
