"""Runs the generated Python inside the compiler, to fill in computed columns and try examples."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from types import CodeType
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright import limits
from rulewright.columns.cells import result_class
from rulewright.columns.stored import stored_rows, table_class, table_options
from rulewright.formulas.plan import Questions
from rulewright.formulas.translate import code
from rulewright.formulas.translate.module import InputCheck, Module, plan_name
from rulewright.formulas.translate.python import rule_name
from rulewright.formulas.translate.rule_cells import python_column
from rulewright.model.columns import Column
from rulewright.model.expressions import Node
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError
from rulewright.resolve.cells import BROKEN
from rulewright.resolve.memo import kept
from rulewright.resolve.rules.computed import ComputedColumn
from rulewright.resolve.rules.graph import RuleGraph
from rulewright.resolve.rules.hole_labels import label_holes
from rulewright.resolve.rules.kept_cells import KeptCells
from rulewright.resolve.rules.optimize import Memo, OptimizingTranslator
from rulewright.runtime import inputs, rules
from rulewright.runtime import tables as runtime
from rulewright.runtime.context import MOST_WORK, EvalContext
from rulewright.runtime.convert import LARGEST, LOWEST
from rulewright.runtime.errors import LimitError
from rulewright.runtime.rule_cells import RuleColumn
from rulewright.runtime.values import UNKNOWN, Record

if TYPE_CHECKING:
    from rulewright.runtime.convert import Library
    from rulewright.runtime.odds_plan import OddsPlan


_BUILT_IN = (abs, all, any, bool, int, len, max, min, object, str, sum, tuple, type)
# What the head of a generated module imports.
_NAMES: dict[str, Any] = {
    "__builtins__": {function.__name__: function for function in _BUILT_IN},
    "_inputs": inputs,
    "_rt": rules,
    "_EvalContext": EvalContext,
    "_RuleColumn": RuleColumn,
    "_LARGEST": LARGEST,
    "_LOWEST": LOWEST,
    "UNKNOWN": UNKNOWN,
}


class _Given(NamedTuple):
    """What a table of the runtime is made from."""

    rows: list[tuple[Any, ...]]
    options: dict[str, Any]
    columns: list[Column]


class _Tables:
    """Stands in for a game's module, whose attributes are its tables."""

    def __init__(self, names: dict[str, Key], library: "Library") -> None:
        self._names = names
        self._library = library

    def __getattr__(self, name: str) -> object:
        table = vars(self)[name] = self._library(self._names[name])
        return table


class _Plans:
    """Stands in for a game's module of odds. Most builds need few of its plans."""

    def __init__(self, source: Module, names: dict[str, Any]) -> None:
        self._source, self._names = source, names
        self._formulas = {plan_name(key): formula for key, formula in source.formulas.items()}

    def __getattr__(self, name: str) -> object:
        from rulewright.runtime.odds_plan import OddsPlan

        source, formula = self._source, self._formulas.get(name)
        questions = source.translator.questions.asked
        made = source.formula_plan(formula) if formula else source.question(questions[name])
        self._names["_OddsPlan"] = OddsPlan
        plan = vars(self)[name] = eval(code.flat(made), self._names)
        return plan


class _Compiled:
    """A game's rules as Python's bytecode. A formula that is the same object is translated once."""

    def __init__(self) -> None:
        self.translator: OptimizingTranslator | None = None
        self.checks: dict[str, InputCheck] = {}
        self._rules: dict[Key, tuple[Formula, CodeType]] = {}
        self._checks: dict[str, CodeType] = {}

    def module(self, game: str, formulas: Iterable[Formula]) -> tuple[Module, list[CodeType]]:
        self.translator = self.translator or OptimizingTranslator(game, Questions())
        source = Module(self.translator, formulas)
        source.checks = self.checks
        for key, formula in source.formulas.items():
            if key not in self._rules or self._rules[key][0] is not formula:
                self._rules[key] = formula, compile(source.rule(formula), key, "exec")
        for name, _, made in self.checks.values():
            if name not in self._checks:
                self._checks[name] = compile(f"{name} = {code.flat(made)}", name, "exec")
        return source, [*(self._rules[key][1] for key in source.formulas), *self._checks.values()]


class Evaluator:
    """A rule that reaches a table or column with an error raises AlreadyReportedError."""

    def __init__(self, graph: RuleGraph) -> None:
        self.graph = graph
        self._tables: dict[str, runtime.Table[runtime.Row] | None] = {}
        self._opened: dict[Key, _Given | None] = {}
        self._modules: dict[str, tuple[Module, dict[str, Any]]] = {}
        self._rule_columns: dict[str, object] = {}
        self._work_left = limits.WORK_IN_ALL

    @contextmanager
    def context(self, rng: Any = None) -> Iterator[EvalContext]:
        """The context of one computed cell or example. They all share one more limit on work."""
        if self._work_left < 0:
            raise AlreadyReportedError
        context = EvalContext(self.table_or_hole, rng)
        try:
            yield context
        finally:
            self._work_left += limits.WORK_FOR_EACH_RUN - MOST_WORK + max(context.left, 0)
            if self._work_left < 0 and not isinstance(sys.exception(), AlreadyReportedError):
                raise LimitError("all the computed cells and examples together take too much work")

    def table_or_hole(self, key: str) -> object:
        if key in self.graph.rules:
            return self._rule_column(Key(key))
        hole = self.graph.holes.get(Key(key))
        if not hole:
            return self.library(key)
        return lambda context, **given: self.call(hole, context, given)

    def _rule_column(self, key: Key) -> object:
        if key not in self._rule_columns:
            declared, entered = self.graph.rules[key]
            if len(declared.cells) < len(entered):
                raise AlreadyReportedError
            source, names = self._module(key.game)
            self._rule_columns[key] = eval(code.flat(python_column(declared, source)), names)
        return self._rule_columns[key]

    def library(self, key: str) -> runtime.Table[runtime.Row]:
        if key not in self.graph.tables:
            raise AlreadyReportedError
        if key not in self._tables:
            self._tables[key] = self._runtime_table(self.graph.tables[Key(key)])
        table = self._tables[key]
        if table is None:
            raise AlreadyReportedError
        return table

    def call(self, formula: Formula, context: EvalContext, arguments: Mapping[str, object]) -> Any:
        function = self._module(formula.game)[1][rule_name(formula.key)]
        return function(**arguments) if formula.fixed_work else function(context, **arguments)

    def plan(self, formula: Formula) -> "OddsPlan":
        """That of a formula that rolls."""
        plans = self._module(formula.game)[1]["_game"]._odds
        plan: OddsPlan = getattr(plans, plan_name(formula.key))
        return plan

    def of_row(self, game: str, tree: Node) -> Callable[..., Any]:
        """An expression of a table's row, as a function of the context, row and grid's row."""
        source, names = self._module(game)
        expression = code.flat(source.enter((), [tree]).value(tree))
        function: Callable[..., Any] = eval(f"lambda _context, _row, _across: {expression}", names)
        return function

    def fill_tables(self) -> None:
        """The computed cells, and then the words of the holes that may read those."""
        earlier = kept("computed", KeptCells)
        if (left := earlier.restore(self.graph, self._given)) is not None:
            self._work_left = left
        else:
            for rule in (rule for rule in self.graph.locations if rule.column):
                with suppress(AlreadyReportedError):
                    for row in self.library(rule.key).values():
                        getattr(row, python_name(rule.column))
            if all(self._opened.values()):
                earlier.keep(self.graph, self._opened, self._work_left)
        label_holes(self.graph)

    def _module(self, game: str) -> tuple[Module, dict[str, Any]]:
        """The game's rules. They reach only the runtime and a few built-in functions."""
        if game not in self._modules:
            every = (*self.graph.formulas.values(), *self.graph.holes.values())
            own = (formula for formula in every if formula.game == game)
            source, compiled = kept(game, _Compiled).module(game, own)
            tables = _Tables(self.graph.table_names(game), self.library)
            names = _NAMES | {"_game": tables, "_library": self.table_or_hole, "_memo": Memo()}
            vars(tables)["_odds"] = _Plans(source, names)
            for key in source.formulas:
                names[result_class(key)] = type(result_class(key), (Record,), {})
            for statement in compiled:
                exec(statement, names)
            self._modules[game] = source, names
        return self._modules[game]

    def _given(self, key: Key) -> _Given | None:
        """None for a table with an error."""
        table, pending = self.graph.tables[key], self.graph.catalog.pending_tables[key]
        cells = (cell for row in table.rows.values() for cell in row.cells.values())
        if not (pending.declared and pending.complete) or any(cell is BROKEN for cell in cells):
            return None
        return _Given(stored_rows(table), table_options(table), [*table.columns.values()])

    def _runtime_table(self, table: GameTable) -> runtime.Table[runtime.Row] | None:
        given = self._opened[table.key] = self._given(table.key)
        if not given:
            return None
        row_type = type("Row", (runtime.Row,), {})
        made = table_class(table)(
            row_type, rows=given.rows, library=self.table_or_hole, **given.options
        )
        for column in table.columns.values():
            if column.formula:
                function = self.of_row(table.game, column.formula.tree)
                computed = ComputedColumn(table, column, function, self)
                setattr(row_type, python_name(column.name), computed)
        return made
