"""Translates offers, and requirements on what is picked, to the tests of web/runtime/offers.ts."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from rulewright.formulas import functions as fn
from rulewright.formulas import program
from rulewright.formulas.kinds import TEXT
from rulewright.formulas.translate.offers import (
    Condition,
    Guard,
    guards,
    inputs_behind,
    reads_own_input,
    split,
)
from rulewright.formulas.translate.readable import Titled, readable
from rulewright.i18n import gettext
from rulewright.model.expressions import (
    Call,
    Comparison,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    ListOf,
    Logic,
    Member,
    Node,
    Not,
    RuleCall,
    Variable,
    free_variables,
    rolls,
    substituted,
    with_operands,
)
from rulewright.model.formulas import Formula, InputPath, Offer
from rulewright.names import python_name

_Need = list[str | int]
_ALLOWED = Constant(TEXT, "")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
# Stands for a value among the words. No title can hold it.
_HOLE = "\0"


class Pickers:
    def __init__(self, book: Titled, formula: Formula, translate: Callable[[Node], str]) -> None:
        self.book, self.formula, self.translate = book, formula, translate
        self.needs: dict[str, _Need] = {n: ["input", n] for n in map(python_name, formula.inputs)}
        self.needs |= {step.variable: ["step", python_name(step.name)] for step in formula.steps}

    def code(self) -> str:
        """Each picker's path, with its tests."""
        guarded: dict[InputPath, list[Guard]] = {
            path: [] for offer in self.formula.offers for path in offer.pickers
        }
        for guard in guards(self.formula):
            if not rolls(program.messages(guard.requirement)):
                guarded.setdefault(guard.path, []).append(guard)
        entries = []
        for path, some in guarded.items():
            offer = self.formula.offer_at(path)
            parts = [*(self._offer(offer) if offer else ["tests: []"])]
            parts.append(f"guards: [{', '.join(map(self._guard, some))}]")
            entries.append(f"[{json.dumps('.'.join(path))}, {{ {', '.join(parts)} }}]")
        return f"[{', '.join(entries)}]"

    def _offer(self, offer: Offer) -> Iterator[str]:
        among, conditions = split(self.formula, offer.items.tree)
        lines = {offer.line.name: offer.depth - 1} if offer.line else {}
        if not (isinstance(among, Call) and among.function is fn.ROWS):
            probes = (self._probe(tree, lines) for tree in (among, self._outside(among)))
            yield f"among: [{', '.join(probes)}]"
        tests = (
            self._probe(Conditional(TEXT, c.test, _ALLOWED, self._reason(c)), lines, c.choice.name)
            for c in conditions
        )
        yield f"tests: [{', '.join(tests)}]"
        yield f"reads: {json.dumps(inputs_behind(self.formula, offer.items.tree))}"
        yield f"readsItself: {json.dumps(reads_own_input(self.formula, offer))}"

    def _guard(self, guard: Guard) -> str:
        requirement = guard.requirement
        tests = [test for clause in requirement.clauses for test in clause.tests]
        that = requirement.that.tree
        fails = Logic(that.type, (*tests, Not(that.type, that)), "and")
        tree = Conditional(TEXT, fails, program.message(requirement), _ALLOWED)
        return self._probe(tree, {line.name: n for n, line in enumerate(guard.lines)})

    def _probe(self, tree: Node, lines: Mapping[str, int], choice: str = "") -> str:
        """`lines` has, for each variable that is an item, how many lists are around its own."""
        needs = dict(self.needs)
        for name, depth in lines.items():
            needs[name] = ["line", depth]
        if choice:
            needs[choice] = ["choice"]

        # A field stands alone, so that a line that is half filled in will do.
        def by_fields(node: Node) -> Node:
            match node:
                case Member(holder=Variable(name=name) as line) if (
                    name in lines and line.type.kind == "record"
                ):
                    needs[f"{name}${node.name}"] = ["line", lines[name], node.name]
                    return Variable(node.type, f"{name}${node.name}", "")
                case Call(function=function) if function.asks:
                    return node
            return with_operands(node, map(by_fields, node.operands))

        tree = by_fields(tree)
        names = list(free_variables(tree))
        parameters = ", $".join(["context", *names])
        given = json.dumps([needs[name] for name in names])
        return f"[{given}, ({parameters}) => {self.translate(tree)}]"

    def _words(self, tree: Node) -> str:
        return readable(self.book, Expression("", tree))

    def _outside(self, among: Node) -> Node:
        """Why a choice that is not in the list is not offered."""
        match among:
            case Member(holder=row) | Call(function=fn.PRESENT, items=(Member(holder=row), _)) if (
                row.type.kind == "row"
            ):
                return _filled(gettext("Not available for {row}.", row=_HOLE), row)
            case Variable() | Member():
                return Constant(TEXT, gettext("Not in {list}.", list=self._words(among)))
        return Constant(TEXT, gettext("Not offered here."))

    def _reason(self, condition: Condition) -> Node:
        """The condition in words, with the choice's own figure where it is compared with one."""
        choice, test = condition

        def is_figure(node: Node) -> bool:
            return not isinstance(node, Variable) and free_variables(node).keys() == {choice.name}

        def is_given(node: Node) -> bool:
            return bool(names := free_variables(node)) and choice.name not in names

        if rules := _failing_rules(test):
            return _filled(gettext("Needs {condition}.", condition=_HOLE), rules)
        match test:
            case Comparison(items=(left, right), signs=(sign,)):
                if is_figure(left) and is_given(right):
                    left, right, sign = right, left, _MIRRORED[sign]
                if is_given(left) and is_figure(right):
                    if sign == "==" and right.type.kind == "row":
                        return _filled(gettext("Only for {list}.", list=_HOLE), right)
                    hole = Variable(right.type, "", _HOLE)
                    words = self._words(replace(test, items=(left, hole), signs=(sign,)))
                    return _filled(gettext("Needs {condition}.", condition=words), right)
            case Call(function=fn.CONTAINS, items=(given, some)) if (
                is_given(given) and is_figure(some) and some.type.kind == "list"
            ):
                listed = fn.call(fn.JOIN, some, Constant(TEXT, ", "))
                return _filled(gettext("Only for {list}.", list=_HOLE), listed)
            case Not(test=Call(function=fn.CONTAINS, items=(item, some))) if (
                item == choice and is_given(some)
            ):
                return Constant(TEXT, gettext("Already in {list}.", list=self._words(some)))
        # The author's name for the choice means nothing to a player.
        words = self._words(substituted(test, {choice.name: replace(choice, title=_HOLE)}))
        return _filled(gettext("Only if {condition}.", condition=words), choice)


def _failing_rules(test: Node) -> Node | None:
    """The rule cells that make the test fail, if it is one that only calls them."""
    match test:
        case RuleCall(items=(rule, *_)):
            return rule
        # As in `feat.needs is None or feat.needs(level=level)`.
        case Logic(sign="or", items=(Comparison(items=(_, Constant(value=None))), rest)):
            return _failing_rules(rest)
        case Call(function=fn.ALL, items=(Comprehension(clauses=(each,)) as calls,)):
            if called := _failing_rules(calls.element):
                failing = each._replace(tests=(*each.tests, Not(test.type, calls.element)))
                words = Comprehension(program.TEXTS, fn.call(fn.AS_TEXT, called), (failing,))
                return fn.call(fn.JOIN, words, Constant(TEXT, "; "))
    return None


def _filled(words: str, value: Node) -> Node:
    pieces = (
        fn.call(fn.AS_TEXT, value) if piece == _HOLE else Constant(TEXT, piece)
        for piece in re.split(f"({_HOLE})", words)
    )
    return fn.call(fn.JOIN, ListOf(program.TEXTS, tuple(pieces)), Constant(TEXT, ""))
