"""Keeps a column that looks at its whole table from taking the square of the rows' time.

What is the same for every row is worked out once. A sum or a count over the rows that compare with
this one, such as a rank or a group's total, is read from an index.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import Any

from rulewright.formulas import functions as fn
from rulewright.formulas.kinds import BOOLEAN, INTEGER, NOTHING, list_of
from rulewright.formulas.plan import Questions
from rulewright.formulas.translate.code import PythonCode, call, string
from rulewright.formulas.translate.python import ATOM, Translator
from rulewright.model.expressions import (
    Call,
    Clause,
    Comparison,
    Comprehension,
    Constant,
    ListOf,
    Node,
    conjuncts,
    free_variables,
    rolls,
    walk,
)
from rulewright.runtime.convert import exact
from rulewright.runtime.errors import RuleError

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
_FAILURES = (RuleError, LookupError)
_ONE = Constant(INTEGER, 1)
_Lazy = Callable[[], Any]


class Memo:
    """What the translated code calls, as `_memo`."""

    def __init__(self) -> None:
        self._known: dict[int, Any] = {}

    def once(self, number: int, work: _Lazy) -> Any:
        if number not in self._known:
            try:
                self._known[number] = work()
            except _FAILURES as error:
                self._known[number] = error
        if isinstance(known := self._known[number], Exception):
            raise known.with_traceback(None)
        return known

    def folded(
        self, number: int, how: str, sign: str, rows: _Lazy, own: _Lazy, fallback: _Lazy
    ) -> Any:
        """`rows` gives each row's amount, its side of the inequality, and its sides of the
        equalities. `own` gives this row's sides. If either fails, `fallback` answers."""
        with suppress(*_FAILURES):
            index = self.once(number, lambda: _index(rows(), _FOLDS[how], sign))
            bound, *group = own()
            keys, folds = index.get(tuple(group), ((), ()))
            cut = (bisect_left if sign in ("<", ">=") else bisect_right)(keys, bound)
            count = len(keys) - cut if sign[0] == ">" else cut
            if count or how == "sum":
                return exact(folds[count - 1] + 0) if count else 0
        return fallback()


_FOLDS: dict[str, Callable[[Any, Any], Any]] = {
    "sum": lambda a, b: exact(a + b),
    "min": min,
    "max": max,
}


def _index(
    rows: Sequence[Sequence[Any]], fold: Callable[[Any, Any], Any], sign: str
) -> dict[Any, Any]:
    """For each group: its keys, ascending, and the fold of the first so many that pass."""
    groups: dict[Any, list[Sequence[Any]]] = {}
    for row in sorted(rows, key=lambda row: row[1]):
        groups.setdefault(tuple(row[2:]), []).append(row)
    step = -1 if sign[0] == ">" else 1
    return {
        group: ([row[1] for row in some], [*accumulate((row[0] for row in some[::step]), fold)])
        for group, some in groups.items()
    }


def _is_list_work(node: Node) -> bool:
    return isinstance(node, Comprehension) or (isinstance(node, Call) and node.function is fn.EACH)


class OptimizingTranslator(Translator):
    def __init__(self, game: str, questions: Questions) -> None:
        super().__init__(game, questions)
        self._numbers: dict[Node, int] = {}
        self._plain: Node | None = None

    def _lazily(self, node: Node) -> PythonCode:
        """The node itself is translated with no shortcut."""
        self._plain = node
        return ["lambda: ", self.value(node)]

    def ranked(self, node: Node) -> tuple[PythonCode, int]:
        if node is self._plain or not isinstance(node, Call | Comprehension) or rolls(node):
            return super().ranked(node)
        if not free_variables(node) and any(map(_is_list_work, walk(node))):
            return call("_memo.once", [self._number(node), self._lazily(node)]), ATOM
        indexed = self._indexed(node) if isinstance(node, Call) else None
        return (indexed, ATOM) if indexed else super().ranked(node)

    def _number(self, node: Node) -> str:
        return str(self._numbers.setdefault(node, len(self._numbers)))

    def _indexed(self, node: Call) -> PythonCode | None:
        over = node.items[0]
        folds = (fn.TOTAL, fn.LENGTH, fn.MIN, fn.MAX)
        if node.function not in folds or not isinstance(over, Comprehension) or over.clauses[1:]:
            return None
        (variable, items, tests), amount = over.clauses[0], over.element
        if node.function is fn.LENGTH and amount == variable:
            amount = _ONE
        elif node.function is fn.LENGTH:
            return None
        if amount.type == BOOLEAN:
            tests, amount = (*tests, amount), _ONE

        def of_item(part: Node) -> bool:
            return free_variables(part).keys() <= {variable.name}

        filters: list[Node] = []
        equal: list[tuple[Node, Node]] = []
        unequal: list[tuple[Node, Node, str]] = []
        for test in (part for whole in tests for part in conjuncts(whole)):
            if of_item(test):
                filters.append(test)
                continue
            if not isinstance(test, Comparison) or test.signs[1:] or test.signs[0] == "!=":
                return None
            (theirs, own), sign = test.items, test.signs[0]
            if not of_item(theirs):
                theirs, own, sign = own, theirs, _MIRRORED[sign]
            if not of_item(theirs) or variable.name in free_variables(own):
                return None
            if sign == "==":
                equal.append((theirs, own))
            else:
                unequal.append((theirs, own, sign))
        if unequal[1:] or free_variables(items) or not of_item(amount):
            return None
        key, bound, sign = unequal[0] if unequal else (_ONE, _ONE, "<=")
        sides = partial(ListOf, list_of(NOTHING))
        row = sides((amount, key, *(theirs for theirs, _ in equal)))
        rows = Comprehension(list_of(row.type), row, (Clause(variable, items, tuple(filters)),))
        how = "sum" if node.function is fn.LENGTH else node.function.called
        parts: list[Node] = [rows, sides((bound, *(own for _, own in equal))), node]
        lazy = map(self._lazily, parts)
        return call("_memo.folded", [self._number(node), string(how), string(sign), *lazy])
