"""Works out a computed column, each cell when it is first used, and puts it in the model's row."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from types import MappingProxyType
from typing import Any, Protocol

from rulewright.columns.options import spec
from rulewright.model.columns import Column, Value
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.rules.graph import RuleGraph, RuleKey
from rulewright.runtime import tables as runtime
from rulewright.runtime.context import EvalContext
from rulewright.runtime.convert import convert
from rulewright.runtime.errors import LimitError, NotApplicableError, RuleError, UnknownError
from rulewright.runtime.values import UNKNOWN
from rulewright.validate.values import checker

FAILURES = (RuleError, LookupError, RecursionError)


def failure(error: Exception) -> tuple[Code, str]:
    """The problem code and the words for something that a rule raised."""
    if isinstance(error, RecursionError):
        return Code.TOO_DEEP, "its formulas and comprehensions are nested too deeply to run"
    if isinstance(error, BadValueError):
        return error.code, error.message
    return (Code.TOO_LARGE if isinstance(error, LimitError) else Code.FORMULA_FAILED), str(error)


class Runner(Protocol):
    """What a computed column needs of the evaluator."""

    graph: RuleGraph

    def context(self) -> AbstractContextManager[EvalContext]: ...
    def library(self, key: str) -> runtime.Table[runtime.Row]: ...


class ComputedColumn:
    """Takes the place of the column's stored cells on the runtime's class of row."""

    def __init__(
        self, table: GameTable, column: Column, function: Callable[..., object], evaluator: Runner
    ) -> None:
        self.table = table
        self.column = column
        self.function = function
        self.evaluator = evaluator
        self.whole_spec = spec(column)
        self.cell_spec = {name: part for name, part in self.whole_spec.items() if name != "across"}
        self.as_cell = _to_model(column, evaluator.graph.catalog)
        self.failed = False

    def __get__(self, row: runtime.Row, _: object = None) -> object:
        if self.failed:
            raise AlreadyReportedError
        cells = self.evaluator.graph.catalog.pending_tables[self.table.key].cells[row.id]
        try:
            value = self._whole(row, f"{row._where}.{self.column.name}")
            cells[self.column.name] = self.as_cell(value)
        except (*FAILURES, BadValueError) as error:
            self.failed = True
            code, words = failure(error)
            hint = getattr(error, "hint", "")
            if isinstance(error, NotApplicableError):
                hint = "Declare the column `optional: true`."
            located = self.evaluator.graph.locations[RuleKey(self.table.key, self.column.name)]
            located.report(code, f"for the row {quoted(str(row))}: {words}", hint)
            raise AlreadyReportedError from None
        runtime.store(row, python_name(self.column.name), value)
        return value

    def _whole(self, row: runtime.Row, where: str) -> object:
        library = self.evaluator.library
        if not self.column.across:
            return self._cell(row, None, where)
        others = library(self.column.across).items()
        grid = {key: self._cell(row, other, f"{where}.{key}") for key, other in others}
        return convert(self.whole_spec, grid, where, library)

    def _cell(self, row: runtime.Row, across: runtime.Row | None, where: str) -> object:
        try:
            with self.evaluator.context() as context:
                value = context.charge(self.function(context, row, across))
            return convert(self.cell_spec, value, where, context.library)
        except UnknownError:
            return UNKNOWN
        except NotApplicableError:
            if not self.column.optional:
                raise
            return convert(self.cell_spec, None, where, self.evaluator.library)


def _to_model(column: Column, catalog: Catalog) -> Callable[[Any], Value]:
    """A function that gives a runtime value as the model holds it, checked like a typed cell."""
    fields = [(field.name, _to_model(field, catalog)) for field in column.fields]
    check = checker(column) if column.own else None

    def one(item: Any) -> Value:
        if fields:
            return MappingProxyType(
                {name: model(getattr(item, python_name(name))) for name, model in fields}
            )
        value = column.type.from_runtime(item, column, catalog)
        if check:
            check(value)
        return value

    def cell(whole: Any) -> Value:
        if whole is None or whole is UNKNOWN:
            return whole
        return tuple(map(one, whole)) if column.many else one(whole)

    return (
        (lambda grid: MappingProxyType({key: cell(entry) for key, entry in grid.items()}))
        if column.across
        else cell
    )
