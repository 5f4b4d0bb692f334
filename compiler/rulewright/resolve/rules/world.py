"""Checks every formula and computed column after those that it uses, and finds cycles."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from rulewright import limits
from rulewright.columns.cells import field_type
from rulewright.model.columns import Column
from rulewright.model.expressions import Field, Type
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key, Target
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Spot
from rulewright.resolve import columns
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.rules.formulas import FormulaReader, read_computed
from rulewright.runtime.dice import Dice

# The functions of format 1. A game's own formula wins over any function that is added later.
_RESERVED = frozenset(
    [
        "floor",
        "ceil",
        "abs",
        "min",
        "max",
        "sum",
        "len",
        "any",
        "all",
        "sorted",
        "reversed",
        "unique",
        "range",
        "mean",
        "roll",
        "chance",
        "dice",
        "known",
        "text",
        "join",
        "record",
    ]
)


class Job(NamedTuple):
    """A formula, or with `column` a computed column of a table."""

    key: Key
    column: str = ""

    def __str__(self) -> str:
        return self.key.name + (f".{self.column}" if self.column else "")


class _NotYetError(Exception):
    """The current job depends on an unchecked one. Check that first, then retry."""

    def __init__(self, job: Job) -> None:
        self.job = job


class RuleGraph:
    """Fills in each computed column of the tables' drafts, and `formulas`."""

    def __init__(self, tables: Mapping[Key, GameTable], catalog: Catalog) -> None:
        self.tables = tables
        self.catalog = catalog
        self.formulas: dict[Key, Formula] = {}
        # The expressions in the holes of phrases.
        self.holes: dict[Key, Formula] = {}
        self.spots: dict[Job, Spot] = {}
        self._inputs: dict[str, dict[str, Column]] = {}
        # The longest chain of uses below each finished job; None for one with a mistake.
        self._depths: dict[Job, int | None] = {}
        self._deepest = 0
        self._waiting: dict[Job, None] = {}
        self._names: dict[tuple[str, str], dict[str, Key]] = {}
        self._columns: dict[str, dict[str, str]] = {}
        for target in catalog.titles:
            if target.kind in ("table", "formula"):
                names = self._names.setdefault((target.kind, target.game), {})
                names[python_name(target.name)] = target.page
            if target.kind == "formula":
                self._declare(target, catalog.formulas[target.page])
        for key, table in tables.items():
            for name in (name for name, column in table.columns.items() if column.computed):
                self.spots[Job(key, name)] = catalog.drafts[key].spot["columns"][name]["formula"]

    def _declare(self, target: Target, spot: Spot) -> None:
        job = Job(target.page)
        self.spots[job], self._depths[job] = spot, None
        if python_name(target.name) in _RESERVED:
            spot.report_key(
                Code.NAME_COLLISION, f"`{target.name}` is built in", "Rename the formula."
            )
            return
        inputs, broken = columns.declare(spot["inputs"], target.game, "input", self.catalog)
        for name, column in inputs.items():
            try:
                inputs[name] = columns.complete(column, spot["inputs"][name], self.catalog)
            except AlreadyReportedError:
                broken.add(name)
        if spot and not broken and not spot.damaged_keys:
            self._inputs[job.key] = inputs
            del self._depths[job]

    def check_all(self) -> None:
        for first in self.spots:
            self._waiting = {} if first in self._depths else {first: None}
            while self._waiting:
                try:
                    self._check(next(reversed(self._waiting)))
                    self._waiting.popitem()
                except _NotYetError as signal:
                    self._waiting[signal.job] = None

    def _check(self, job: Job) -> None:
        self._deepest, spot = 0, self.spots[job]
        with suppress(AlreadyReportedError):
            if job.column:
                declared = self.catalog.drafts[job.key].columns
                table = self.tables[job.key]
                declared[job.column] = read_computed(table, declared[job.column], spot, self)
            else:
                reader = FormulaReader(
                    job.key.game, spot, self._inputs[job.key], self, self.catalog
                )
                self.formulas[job.key] = reader.read(job.key.name)
            if self._deepest < limits.CALL_DEPTH:
                self._depths[job] = self._deepest + 1
                return
            spot.report_key(
                Code.TOO_DEEP, f"formulas use each other more than {limits.CALL_DEPTH} deep"
            )
        self._fail(job)

    def _fail(self, job: Job) -> None:
        self._depths[job] = None
        if job.column:
            self.catalog.drafts[job.key].broken.add(job.column)
        else:
            self.formulas.pop(job.key, None)

    def _use(self, job: Job) -> None:
        if job in self._waiting:
            waiting = list(self._waiting)
            cycle = " → ".join(map(str, [waiting[-1], *waiting[waiting.index(job) :]][:12]))
            hint = (
                "A rule cannot use its own result. To repeat something, use `for ... in range(n)`."
            )
            raise BadValueError(Code.FORMULA_CYCLE, f"this depends on itself: {cycle}", hint)
        if job not in self._depths:
            raise _NotYetError(job)
        depth = self._depths[job]
        if depth is None:
            raise AlreadyReportedError
        self._deepest = max(self._deepest, depth)

    def table(self, key: Key) -> GameTable:
        if not self.tables[key].columns:
            raise AlreadyReportedError
        return self.tables[key]

    def table_title(self, table_key: Key) -> str:
        return self.catalog.table_title(table_key)

    def row_name(self, table_key: Key, row_id: str) -> str:
        return self.catalog.row_name(table_key, row_id)

    def is_complete(self, game: str) -> bool:
        return game not in self.catalog.incomplete

    def table_names(self, game: str) -> dict[str, Key]:
        return self._names.get(("table", game), {})

    def formula_names(self, game: str) -> dict[str, Key]:
        return self._names.get(("formula", game), {})

    def formula(self, key: Key) -> Formula:
        self._use(Job(key))
        return self.formulas[key]

    def column(self, table_key: Key, name: str) -> Column | None:
        draft = self.catalog.drafts[table_key]
        if table_key not in self._columns:
            self._columns[table_key] = {python_name(n): n for n in (*draft.columns, *draft.broken)}
        declared = self._columns[table_key].get(name)
        if not draft.columns or declared in draft.broken:
            raise AlreadyReportedError
        if declared is None:
            return None
        if draft.columns[declared].computed:
            self._use(Job(table_key, declared))
        return draft.columns[declared]

    def row_id(self, table_key: Key, entered: str) -> str:
        return self.catalog.row_id(table_key, entered)

    def dice(self, game: str, entered: str) -> Dice:
        return self.catalog.dice(game, entered)

    def input_type(self, column: Column) -> Field:
        return field_type(column, self._result_type)

    def _result_type(self, key: Key) -> Type:
        game, name = key.game, key.name
        if Job(key) not in self.spots:
            hint = self.catalog.suggest(name, self.formula_names(game))
            raise BadValueError(Code.UNKNOWN_NAME, f"there is no formula {quoted(name)}", hint)
        if self.formula(key).result:
            message = f"{name} gives one value, not a record of steps"
            raise BadValueError(
                Code.WRONG_TYPE, message, "Declare the input with that value's type."
            )
        return self.formula(key).returns
