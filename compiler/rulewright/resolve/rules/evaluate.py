"""Runs the generated Python inside the compiler, to fill in computed columns and try examples."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from rulewright import limits
from rulewright.columns.cells import result_class
from rulewright.columns.stored import stored_rows, table_class, table_options
from rulewright.formulas.translate import code, python
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError
from rulewright.resolve.cells import BROKEN
from rulewright.resolve.rules.computed import ComputedColumn
from rulewright.resolve.rules.world import RuleGraph
from rulewright.runtime import rules
from rulewright.runtime import tables as runtime
from rulewright.runtime.errors import LimitError
from rulewright.runtime.values import UNKNOWN, Record

if TYPE_CHECKING:
    from rulewright.runtime.convert import Library


class _Tables:
    """Stands in for a game's module, whose attributes are its tables."""

    def __init__(self, names: dict[str, Key], library: "Library") -> None:
        self._names = names
        self._library = library

    def __getattr__(self, name: str) -> object:
        return self._library(self._names[name])


class Evaluator:
    """A rule that reaches a table or column with an error raises AlreadyReportedError."""

    def __init__(self, world: RuleGraph) -> None:
        self.world = world
        self._tables: dict[str, runtime.Table[runtime.Row] | None] = {}
        self._modules: dict[str, dict[str, Any]] = {}
        self._work_left = limits.WORK_IN_ALL

    @contextmanager
    def run(self, rng: Any = None) -> Iterator[rules.Run]:
        """The run of one computed cell or example. All runs share one more limit on work."""
        if self._work_left < 0:
            raise AlreadyReportedError
        run = rules.Run(self._table_or_hole, rng)
        try:
            yield run
        finally:
            self._work_left += limits.WORK_FOR_EACH_RUN - rules.MOST_WORK + max(run.left, 0)
            if self._work_left < 0 and not isinstance(sys.exception(), AlreadyReportedError):
                raise LimitError("all the computed cells and examples together take too much work")

    def _table_or_hole(self, key: str) -> object:
        return self.rule(Key(key)) if key in self.world.holes else self.library(key)

    def library(self, key: str) -> runtime.Table[runtime.Row]:
        if key not in self.world.tables:
            raise AlreadyReportedError
        if key not in self._tables:
            self._tables[key] = self._runtime_table(self.world.tables[Key(key)])
        table = self._tables[key]
        if table is None:
            raise AlreadyReportedError
        return table

    def rule(self, key: Key) -> Callable[..., Any]:
        function: Callable[..., Any] = self._module(key.game)[python.rule_name(key)]
        return function

    def fill_tables(self) -> None:
        for job in (job for job in self.world.spots if job.column):
            with suppress(AlreadyReportedError):
                for row in self.library(job.key).values():
                    getattr(row, python_name(job.column))

    def _module(self, game: str) -> dict[str, Any]:
        """The game's rules, run with no built-ins: they reach the runtime and nothing else."""
        if game not in self._modules:
            tables = _Tables(self.world.table_names(game), self.library)
            module: dict[str, Any] = {
                "__builtins__": {},
                "_rt": rules,
                "_game": tables,
                "UNKNOWN": UNKNOWN,
            }
            every = (*self.world.formulas.values(), *self.world.holes.values())
            for formula in (f for f in every if f.game == game):
                module[result_class(formula.key)] = type(result_class(formula.key), (Record,), {})
                exec(python.rule(formula, lambda _: "None"), module)
            self._modules[game] = module
        return self._modules[game]

    def _runtime_table(self, table: GameTable) -> runtime.Table[runtime.Row] | None:
        draft = self.world.catalog.drafts[table.key]
        cells = (cell for row in table.rows.values() for cell in row.cells.values())
        if not (draft.declared and draft.complete) or any(cell is BROKEN for cell in cells):
            return None
        row_type = type("Row", (runtime.Row,), {})
        options = table_options(table)
        made = table_class(table)(
            row_type, rows=stored_rows(table), library=self.library, **options
        )
        for column in table.columns.values():
            if column.formula:
                expression = code.flat(python.Translator(table.game).code(column.formula.tree))
                function = eval(
                    f"lambda _run, _row, _across: {expression}", self._module(table.game)
                )
                computed = ComputedColumn(table, column, function, self)
                setattr(row_type, python_name(column.name), computed)
        return made
