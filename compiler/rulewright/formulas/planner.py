"""Rewrites a formula that rolls as a plan for its exact odds.

Each roll is lifted out of its expression into an operation of its own, under a guard if it stood in
a branch. What is left rolls nothing, so the translators emit it like any other expression.

A list of rolls is a stream, which is listed only if it has to be. Its sum, its highest and the like
are folded item by item, so that twenty dice have a hundred states and not 6**20.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import count

from rulewright.formulas import functions as fn
from rulewright.formulas import program
from rulewright.formulas.kinds import BOOLEAN, INTEGER, NONE, NUMBERS, item_of, list_of
from rulewright.formulas.plan import Guard, OddsPlan, Operations, both
from rulewright.formulas.streams import COUNT, ONE, ZERO, Stream, as_count, cannot_fail, with_counts
from rulewright.model.expressions import (
    Call,
    Clause,
    Comparison,
    Comprehension,
    Conditional,
    Constant,
    FormulaCall,
    ListOf,
    Logic,
    Member,
    Node,
    Not,
    RecordOf,
    RuleCall,
    Type,
    Variable,
    free_variables,
    rolls,
    substituted,
    with_operands,
)
from rulewright.model.formulas import Formula, Requirement
from rulewright.names import python_name
from rulewright.payloads.runtime import Fold, OperationKind

_TRUE, _FALSE = Constant(BOOLEAN, True), Constant(BOOLEAN, False)


def question_plan(tree: Node) -> OddsPlan:
    # Within another plan, it reads values of that one, whose numbers it must not use again.
    taken = re.findall("_([0-9]+)", " ".join(free_variables(tree)))
    planner = _Planner(count(max(map(int, taken), default=0) + 1))
    result = planner.own(planner.value(tree, None), None)
    return OddsPlan(planner.in_order(), {"": result.name})


def formula_plan(formula: Formula) -> OddsPlan:
    planner, values, gives = _Planner(count(1)), dict[str, Node](), dict[str, Variable]()
    checks: list[str] = []
    for part in program.in_order(formula):
        if isinstance(part, Requirement):
            name, tree = f".{len(checks)}", program.check(part)
            checks.append(name)
        else:
            name = "" if part is formula.result else f".{python_name(part.name)}"
            tree = part.value.tree
        lifted = planner.lifted(substituted(tree, values), None)
        gives[name] = planner.own(planner.listed(lifted), None)
        if not isinstance(part, Requirement):
            values[part.variable] = lifted if planner.stream(lifted) else gives[name]
    if formula.result:
        gives = {name: gives[name] for name in ("", *checks)}
    else:
        names = tuple(name for name, _ in formula.returns.fields)
        whole = RecordOf(formula.returns, tuple(gives[f".{name}"] for name in names), names)
        gives |= {"": planner.own(whole, None), ".?": planner.own(_TRUE, None)}
    return OddsPlan(planner.in_order(), {path: v.name for path, v in gives.items()}, tuple(checks))


def _is_there(record: Variable) -> Variable:
    """True, or None where the record is None. It needs none of the record's fields."""
    return Variable(BOOLEAN.with_optional(True), f"{record.name}.?", "")


class _Planner(Operations):
    def __init__(self, numbers: Iterator[int]) -> None:
        super().__init__(numbers)
        self.streams: dict[str, Stream] = {}
        self._folds: dict[tuple[int, Fold], Variable] = {}
        # By the name of a loop: what plans one item, and the lists of all its faces.
        self._bodies: dict[str, _Planner] = {}
        self._pools: dict[str, list[Variable]] = {}

    def stream(self, node: Node) -> Stream | None:
        return self.streams.get(node.name) if isinstance(node, Variable) else None

    def value(self, node: Node, guard: Guard) -> Node:
        return self.listed(self.lifted(node, guard))

    def lifted(self, node: Node, guard: Guard) -> Node:
        """The same value without its rolls, which become operations. It may be a stream."""
        if isinstance(node, Variable) or not (rolls(node) or self.rolled_in(node)):
            return node
        match node:
            case Conditional():
                return self._branches(node, guard)
            case Logic(items=(first, *rest)):
                more = replace(node, items=tuple(rest)) if rest[1:] else rest[0]
                branches = (more, _FALSE) if node.sign == "and" else (_TRUE, more)
                return self._branches(Conditional(BOOLEAN, first, *branches), guard)
            case Comparison(items=(first, second, *rest)) if rest:
                second = self.named(self.value(second, guard), guard)
                left = Comparison(BOOLEAN, (first, second), node.signs[:1])
                right = Comparison(BOOLEAN, (second, *rest), node.signs[1:])
                return self.lifted(Logic(BOOLEAN, (left, right), "and"), guard)
            case Comprehension():
                return self._comprehension(node, guard)
            case Call(function=function) if function.asks:
                return self._closed(node)
            case Call(function=fn.TOTAL | fn.MIN | fn.MAX, items=(ListOf() as some,)) if some.items[
                2:
            ]:
                # Two at a time, so that equal states merge in between.
                front = replace(node, items=(replace(some, items=some.items[:-1]),))
                pair = ListOf(some.type, (front, some.items[-1]))
                return self.lifted(replace(node, items=(pair,)), guard)
            case Call(function=fn.LENGTH, items=(Call(function=fn.UNIQUE, items=(some,)),)):
                if isinstance(some, Call) and some.function is fn.EACH:
                    some = some.items[0]
                some = self.lifted(some, guard)
                if stream := self.stream(some):
                    if not stream.is_pool:
                        return replace(node, items=(self._folded(stream, "unique", some.type),))
                    node = replace(node, items=(fn.call(fn.MATCHES, some),))
                else:
                    return replace(node, items=(fn.call(fn.UNIQUE, fn.call(fn.EACH, some)),))
        node = with_operands(node, [self.lifted(operand, guard) for operand in node.operands])
        if isinstance(node, Call) and (folded := self._of_stream(node, guard)):
            return folded
        return self._lifted_alone(self._split(node, guard), guard)

    def _split(self, node: Node, guard: Guard) -> Node:
        """An operand that reads only some of the rolled values is worked out first, so that those
        can be forgotten sooner."""
        operands = list(map(self.listed, node.operands))
        reads = list(map(self.rolled_in, operands))
        everything = set[str]().union(*reads)
        for place, (operand, read) in enumerate(zip(operands, reads, strict=True)):
            # A lookup by one roll is better left with what uses it up.
            shrinks = len(read) > 1 or operand.type.kind in ("boolean", *NUMBERS)
            if shrinks and set() < read < everything:
                operands[place] = self.named(operand, guard)
        return with_operands(node, operands)

    def _lifted_alone(self, node: Node, guard: Guard) -> Node:
        """For a node whose operands roll nothing."""
        match node:
            case Call(function=fn.ROLL | fn.ROLL_ON, items=(source,)):
                return self.add("roll", source, guard, node.type)
            case Call(function=fn.ROLL_APART, items=(source,)):
                return self.add("cells", source, guard, node.type)
            case Call(function=fn.FACES, items=(dice,)):
                faces = self._loop("faces", dice, INTEGER, guard)
                return self._as_variable(faces._replace(order=1), node.type)
            case Call(function=fn.PICK):
                given = RecordOf(Type("record"), node.items, ("source", "count"))
                hand = self._loop("pick", given, item_of(node.type), guard)
                return self._as_variable(hand, node.type)
            case Call(function=function) if function.rolls:
                return self.add("replay", node, guard)
            case FormulaCall(rolls=True):
                given = RecordOf(Type("record"), node.items, node.names)
                result = self.add("call", given, guard, node.type)
                self.all[result.name].formula = node.formula
                return result
            case RuleCall(rolls=True):
                given = RecordOf(Type("record"), node.items, ("_rule", *node.names))
                return self.add("rule", given, guard, node.type)
            case Call(function=fn.PRESENT, items=(Variable() as it, what)) if self._is_record(it):
                there = self.named(fn.call(fn.PRESENT, _is_there(it), what), guard)
                return self.add("choose", Conditional(node.type, there, it, it), None)
            case Comparison(items=(Variable() as it, none)) if self._is_record(it):
                return replace(node, items=(_is_there(it), none)) if none.type == NONE else node
        return self._field(node)

    def _is_record(self, node: Node) -> bool:
        return node.type.kind == "record" and bool(self.rolled_in(node))

    def _field(self, node: Node) -> Node:
        match node:
            # The cells of a row that is rolled apart are fields too: few of them may be read.
            case Member(holder=Variable() as holder) if self._is_record(holder) or re.fullmatch(
                "_cells_[0-9]+", holder.name
            ):
                return Variable(node.type, f"{holder.name}.{node.name}", "")
        return node

    def _closed(self, node: Node) -> Node:
        """For an expression that stays whole: it reads only lists, and only the fields it needs."""
        if isinstance(node, Variable):
            return self.listed(node)
        match node:
            case Call(function=fn.MIN | fn.MAX | fn.TOTAL) if folded := self._of_stream(node, None):
                return folded
        if (counted := as_count(node)) and self.stream(counted.items[0]):
            node = counted
        return self._field(with_operands(node, map(self._closed, node.operands)))

    def _branches(self, node: Conditional, guard: Guard) -> Node:
        test = self.value(node.test, guard)
        named = cache(lambda: self.named(test, guard))
        guards = both(guard, named), both(guard, lambda: Not(BOOLEAN, named()))
        branches = list(map(self.value, (node.then, node.otherwise), guards))
        if node.type.kind == "record":
            chosen = Conditional(node.type, named(), *map(self.own, branches, guards))
            return self.add("choose", chosen, None)
        varies = self.rolled_in(test) and any(map(self.rolled_in, branches))
        return Conditional(
            node.type, named() if varies or named.cache_info().currsize else test, *branches
        )

    def _loop(self, kind: OperationKind, source: Node, item: Type, guard: Guard) -> Stream:
        loop, body = self.all[self.add(kind, source, guard).name], _Planner(self.numbers)
        element = self.variable(item, "item")
        loop.body = self._bodies[loop.name] = body
        loop.variables = (element.name, f"{element.name}_place", f"{element.name}_size")
        return Stream(loop, None, element)

    def _as_variable(self, stream: Stream, kind: Type) -> Variable:
        variable = self.variable(kind, "stream")
        self.streams[variable.name] = stream
        self.rolled.add(variable.name)
        return variable

    def _comprehension(self, node: Comprehension, guard: Guard) -> Node:
        (variable, items, tests), *rest = node.clauses
        source = self.lifted(items, guard)
        tests = tuple(map(self._closed, tests))
        inner = self._closed(replace(node, clauses=tuple(rest)) if rest else node.element)
        inside, stream = [*tests, inner], self.stream(source)
        element, later = (
            (inner.element, inner.clauses)
            if rest and isinstance(inner, Comprehension)
            else (inner, ())
        )

        def over(some: Node) -> Comprehension:
            return Comprehension(node.type, element, (Clause(variable, some, tests), *later))

        if stream and stream.holds_faces:
            # A pool's loop knows how many dice show each face, with no list of them.
            pools = self._pools.get(stream.loop.name, ())
            counts: dict[Node, Node] = {fn.call(COUNT, p, variable): stream.size for p in pools}
            inside = [with_counts(tree, counts) for tree in inside]
        if stream and all(cannot_fail(tree, variable) for tree in inside):
            guard = None
        ordered = bool(stream and (stream.order or stream.recipe))
        if stream and (not any(map(rolls, inside)) or (stream.loop.kind == "loop" and not ordered)):
            joins = not self.lead_to(stream.loop.name, [*inside, *([guard()] if guard else [])])
        else:
            joins = False
        if stream and joins:
            within = both(stream.guard, guard) if guard else stream.guard
        elif any(map(rolls, inside)):
            stream = self._loop("loop", self.listed(source), variable.type, guard)
            within, ordered, inside = None, False, [*tests, inner]
        else:
            return over(self.listed(source))
        body, bound = self._bodies[stream.loop.name], {variable.name: stream.element}
        if stream.flat:
            made = body.lifted(over(stream.element), within)
        else:
            for test in inside[:-1]:
                passed = body.named(body.value(substituted(test, bound), within), within)
                within = both(within, partial(body.named, passed, None))
            made = body.lifted(substituted(inside[-1], bound), within)
        flat, recipe = stream.flat or bool(rest), over(source) if ordered else None
        new = Stream(stream.loop, within, body.named(made, within), flat, 0, recipe)
        return self._as_variable(new, node.type)

    def listed(self, node: Node) -> Node:
        if not (stream := self.stream(node)):
            return node
        if stream.order:
            return self._end(stream, 0, node.type)
        if stream.recipe:
            return self._closed(stream.recipe)
        return self._folded(stream, "list", node.type)

    def _folded(self, stream: Stream, how: Fold, kind: Type) -> Variable:
        loop, body, element = stream.loop, self._bodies[stream.loop.name], stream.element
        if known := self._folds.get((id(stream), how)):
            return known
        share: Node = element if stream.flat else ListOf(list_of(element.type), (element,))
        if how == "sum":
            plain = element.type.kind in NUMBERS
            share = element if plain else fn.call(fn.TOTAL, share, gives=kind)
        share = body.value(share, stream.guard)
        made = body.add("value", share, stream.guard) if stream.guard else body.own(share, None)
        part = f".{len(loop.folds)}"
        loop.folds[part] = how, made.name
        folded = self._folds[id(stream), how] = Variable(kind, loop.name + part, "")
        if how == 0 and stream.is_pool:
            self._pools.setdefault(loop.name, []).append(folded)
        return folded

    def _of_stream(self, node: Call, guard: Guard) -> Node | None:
        """A function of a stream, if that needs less than the whole list."""
        source = node.items[-1 if node.function is fn.CONTAINS else 0]
        if isinstance(source, Call) and source.function is fn.EACH:
            source = source.items[0]
        if not (stream := self.stream(source)):
            return None
        each = self.variable(item_of(source.type), "each")

        def counted(element: Node) -> Node:
            some = Comprehension(list_of(element.type), element, (Clause(each, source, ()),))
            return self.lifted(fn.call(fn.TOTAL, some, gives=INTEGER), guard)

        def on(some: Node) -> Node:
            return replace(node, items=(some, *node.items[1:]))

        match node.function, node.items[1:]:
            case fn.EACH, _:
                return source
            case fn.SORTED, _:
                return self._as_variable(stream._replace(order=1), source.type)
            case fn.REVERSED, _ if stream.order:
                turned = stream._replace(order=1 if stream.order < 0 else -1)
                return self._as_variable(turned, source.type)
            case fn.UNIQUE, _ if stream.is_pool and stream.order:
                return self._as_variable(self._narrowed(stream, stream.at("==", ZERO)), node.type)
            case fn.MATCHES, _ if stream.is_pool:
                sets = self._narrowed(stream, stream.at("==", ZERO))
                return self._as_variable(sets._replace(element=sets.size, order=-1), node.type)
            case fn.TOTAL, _:
                total = self._folded(stream, "sum", node.type)
                # A sum of fractions may be whole.
                whole = node.type.kind == "integer"
                return total if whole else on(ListOf(source.type, (total,)))
            case fn.LENGTH, _:
                return counted(ONE)
            case fn.ANY, _:
                return Comparison(BOOLEAN, (counted(each), ZERO), (">",))
            case fn.ALL, _:
                return Comparison(BOOLEAN, (counted(Not(BOOLEAN, each)), ZERO), ("==",))
            case fn.CONTAINS, _:
                sought = node.items[0]
                sought = sought if isinstance(sought, Constant) else self.named(sought, guard)
                same = Comparison(BOOLEAN, (each, sought), ("==",))
                return Comparison(BOOLEAN, (counted(same), ZERO), (">",))
            case fn.MIN | fn.MAX, _:
                return on(self._folded(stream, 1 if node.function is fn.MIN else -1, source.type))
            case fn.MATCHES | fn.AVERAGE, _:
                return on(self._folded(stream, 0, source.type))
            case fn.ITEM, (Constant(value=int(place)),) if stream.order:
                return on(self._end(stream, place + 1 if place >= 0 else place, source.type))
            case fn.SLICE, (Constant(value=start), Constant(value=stop)) if stream.order:
                first = start if isinstance(start, int) else 0
                if isinstance(stop, int) and first >= 0 and stop > 0:
                    return on(self._end(stream, stop, source.type))
                if first < 0 and not (isinstance(stop, int) and stop >= 0):
                    return on(self._end(stream, first, source.type))
            case fn.ITEM, (index,) if self._can_place(stream, [index], guard):
                one = self._as_variable(self._narrowed(stream, stream.at("==", index)), source.type)
                found = self.listed(one)
                # Where there is no such item, this fails as the whole list would.
                missing = on(fn.call(fn.RANGE, ZERO, counted(ONE)))
                is_there = Comparison(BOOLEAN, (fn.call(fn.LENGTH, found), ZERO), (">",))
                return Conditional(node.type, is_there, replace(node, items=(found, ZERO)), missing)
            case fn.SLICE, bounds if self._can_place(stream, bounds, guard):
                for sign, bound in zip((">=", "<"), bounds, strict=True):
                    if bound.type != NONE:
                        stream = self._narrowed(stream, stream.at(sign, bound))
                return self._as_variable(stream, source.type)
        return None

    def _end(self, stream: Stream, count: int, kind: Type) -> Node:
        """So many of a sorted stream's first elements: of its last if negative, and all if 0."""
        kept = self._folded(stream, count * stream.order, kind)
        return kept if stream.order > 0 else fn.call(fn.REVERSED, kept)

    def _narrowed(self, stream: Stream, test: Node) -> Stream:
        body = self._bodies[stream.loop.name]
        passed = body.named(test, None)
        return stream._replace(guard=both(stream.guard, lambda: passed))

    def _can_place(self, stream: Stream, indexes: Sequence[Node], guard: Guard) -> bool:
        """Whether its loop can tell which items these pick."""
        varying = [index for index in indexes if not isinstance(index, Constant)]
        if varying and (guard or any(index.type != INTEGER for index in varying)):
            return False
        return stream.has_places and not self.lead_to(stream.loop.name, varying)
