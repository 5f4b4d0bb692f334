"""Runs the generated Python inside the compiler, to fill in computed columns and try examples."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rulewright.columns.cells import result_class, spec
from rulewright.columns.stored import stored_rows, table_class, table_options
from rulewright.formulas import code, python
from rulewright.model import Column, Prose, Table, Value
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.resolve.cells import BROKEN
from rulewright.resolve.world import Job, World
from rulewright.runtime import rules
from rulewright.runtime import tables as runtime
from rulewright.runtime.convert import convert
from rulewright.runtime.errors import LimitError, NotApplicableError, RuleError, UnknownError
from rulewright.runtime.values import UNKNOWN, Record
from rulewright.validate.values import checker

FAILURES = (RuleError, LookupError, RecursionError)


def failure(error: Exception) -> tuple[str, str]:
    """The problem code and the words for something that a rule raised."""
    if isinstance(error, RecursionError):
        return "too-deep", "its formulas and comprehensions are nested too deeply to run"
    return ("too-large" if isinstance(error, LimitError) else "formula-failed"), str(error)


class _Tables:
    """Stands in for a game's module, whose attributes are its tables."""

    def __init__(self, names: dict[str, str], library: "runtime.Library") -> None:
        self._names = names
        self._library = library

    def __getattr__(self, name: str) -> object:
        return self._library(self._names[name])


class _Computed:
    """A computed column of a runtime row. Like any cell, it is worked out on first use."""

    def __init__(self, name: str, compute: Callable[[runtime.Row], object]) -> None:
        self.name = name
        self.compute = compute

    def __get__(self, row: runtime.Row, _: object = None) -> object:
        value = row.__dict__[self.name] = self.compute(row)
        return value


class Evaluator:
    """What has a problem already raises AlreadyReportedError when a rule reaches it."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._tables: dict[str, runtime.Table[Any] | None] = {}
        self._modules: dict[str, dict[str, Any]] = {}

    def library(self, key: str) -> runtime.Table[Any]:
        if key not in self._tables:
            self._tables[key] = self._runtime_table(self.world.tables[key])
        table = self._tables[key]
        if table is None:
            raise AlreadyReportedError
        return table

    def rule(self, key: str) -> Callable[..., Any]:
        function: Callable[..., Any] = self._module(key.partition("/")[0])[python.rule_name(key)]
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
            module: dict[str, Any] = {"__builtins__": {}, "_rt": rules, "_game": tables}
            for formula in (f for f in self.world.formulas.values() if f.game == game):
                module[result_class(formula.key)] = type(result_class(formula.key), (Record,), {})
                exec(python.rule(formula, lambda _: "None"), module)
            self._modules[game] = module
        return self._modules[game]

    def _runtime_table(self, table: Table) -> runtime.Table[Any] | None:
        draft = self.world.catalog.drafts[table.key]
        cells = (cell for row in table.rows.values() for cell in row.cells.values())
        if not (draft.declared and draft.complete) or any(cell is BROKEN for cell in cells):
            return None
        row_type = type("Row", (runtime.Row,), {})
        options = table_options(table)
        made = table_class(table)(
            row_type, rows=stored_rows(table), library=self.library, **options
        )
        for column in (column for column in table.columns.values() if column.formula):
            name = python_name(column.name)
            setattr(row_type, name, _Computed(name, self._computer(table, column)))
        return made

    def _computer(self, table: Table, column: Column) -> Callable[[runtime.Row], object]:
        assert column.formula
        expression = code.flat(python.translate(column.formula.tree, table.game))
        function = eval(f"lambda _run, _row, _across: {expression}", self._module(table.game))
        declared, check, failed = spec(column), checker(column), False

        def cell(row: runtime.Row, across: runtime.Row | None) -> object:
            run = rules.Run(self.library)
            try:
                return run.weigh(function(run, row, across))
            except UnknownError:
                return UNKNOWN
            except NotApplicableError:
                if column.optional:
                    return None
                raise

        def compute(row: runtime.Row) -> object:
            nonlocal failed
            if failed:
                raise AlreadyReportedError
            try:
                others = self.library(column.across).items() if column.across else ()
                found = (
                    {k: cell(row, other) for k, other in others}
                    if column.across
                    else cell(row, None)
                )
                value = convert(declared, found, f"{row._where}.{column.name}", self.library)
                cells: Any = table.rows[row.id].cells
                cells[column.name] = _as_cell(column, value, check)
            except (*FAILURES, BadValueError) as error:
                failed = True
                problem, words = failure(error)
                hint = (
                    "Declare the column `optional: true`."
                    if isinstance(error, NotApplicableError)
                    else ""
                )
                spot = self.world.spots[Job(table.key, column.name)]
                spot.report(problem, f"for the row {quoted(str(row))}: {words}", hint)
                raise AlreadyReportedError from None
            return value

        return compute


def _as_cell(column: Column, value: Any, check: Callable[[Value], None] | None = None) -> Value:
    """A runtime value as the model holds it."""

    def one(item: Any) -> Value:
        if column.fields:
            return {f.name: _as_cell(f, getattr(item, python_name(f.name))) for f in column.fields}
        if isinstance(item, runtime.Row | runtime.Table):
            return item.id if isinstance(item, runtime.Row) else item.key
        typed = Prose(item) if column.type == "markdown" else item
        if check and column.pattern:
            check(typed)
        return typed

    def cell(whole: Any) -> Value:
        if whole is None or whole is UNKNOWN:
            return whole
        return tuple(map(one, whole)) if column.many else one(whole)

    return {key: cell(entry) for key, entry in value.items()} if column.across else cell(value)
