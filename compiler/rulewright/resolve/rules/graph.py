"""Checks formulas, computed columns and rule cells after those that they use, and finds cycles."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from rulewright import limits
from rulewright.columns.cells import field_type
from rulewright.model.columns import CheckedRule, Column
from rulewright.model.expressions import Expression, Field, Type
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key, Target
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve import columns
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.memo import memoized
from rulewright.resolve.rules.formulas import FormulaReader, read_computed
from rulewright.resolve.rules.rule_cells import EnteredRules, check_cell, entered_rules, with_rules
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


class RuleKey(NamedTuple):
    """A formula, or with `column` a computed column of a table."""

    key: Key
    column: str = ""

    def __str__(self) -> str:
        return self.key.name + (f".{self.column}" if self.column else "")


class CellKey(NamedTuple):
    """One expression of the rule column `key`, or without `source` all of them."""

    key: Key
    source: str | None = None


class _UncheckedDependencyError(Exception):
    """The current rule depends on an unchecked one. Check that first, then retry."""

    def __init__(self, rule: RuleKey | CellKey) -> None:
        self.rule = rule


class RuleGraph:
    """Fills in each computed column and rule column of the pending tables, and `formulas`."""

    def __init__(self, tables: Mapping[Key, GameTable], catalog: Catalog) -> None:
        self.tables = tables
        self.catalog = catalog
        self.formulas: dict[Key, Formula] = {}
        # The expressions in the holes of phrases.
        self.holes: dict[Key, Formula] = {}
        self.locations: dict[RuleKey, LocatedValue] = {}
        self.rules = entered_rules(tables, catalog)
        # For each rule column, the cells that it still waits for, the next one last.
        self._unchecked = {key: list(reversed(rules.cells)) for key, rules in self.rules.items()}
        self._checked: dict[Key, dict[str, CheckedRule]] = {key: {} for key in self.rules}
        self._effects: dict[Key, tuple[bool, bool]] = {}
        self._inputs: dict[str, dict[str, Column]] = {}
        # The longest chain of uses below each checked rule; None for one with a mistake.
        self._depths: dict[RuleKey | CellKey, int | None] = {}
        self._deepest = 0
        # What each rule uses. Under None is what holes and charts use.
        self._uses: dict[RuleKey | CellKey | None, dict[RuleKey | CellKey, None]] = {}
        self._waiting: dict[RuleKey | CellKey, None] = {}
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
                self.locations[RuleKey(key, name)] = catalog.pending_tables[key].located["columns"][
                    name
                ]["formula"]

    def _declare(self, target: Target, located: LocatedValue) -> None:
        rule = RuleKey(target.page)
        self.locations[rule], self._depths[rule] = located, None
        if python_name(target.name) in _RESERVED:
            located.report_key(
                Code.NAME_COLLISION, f"`{target.name}` is built in", "Rename the formula."
            )
            return
        inputs, broken = memoized(rule.key, _inputs, target.game, located["inputs"], self.catalog)
        if located and not broken and not located.invalid_keys:
            self._inputs[rule.key] = inputs
            del self._depths[rule]

    def check_all(self) -> None:
        every: list[RuleKey | CellKey] = [*map(CellKey, self.rules), *self.locations]
        for first in every:
            self._waiting = {} if first in self._depths else {first: None}
            while self._waiting:
                try:
                    self._check(next(reversed(self._waiting)))
                    self._waiting.popitem()
                except _UncheckedDependencyError as signal:
                    self._waiting[signal.rule] = None
        self._declare_checked_cells()

    def _declare_checked_cells(self) -> None:
        for key, (declared, entered) in self.rules.items():
            cells = MappingProxyType(self._checked[key])
            self.rules[key] = EnteredRules(replace(declared, cells=cells), entered)
        for table in {declared.table for declared, _ in self.rules.values()}:
            pending = self.catalog.pending_tables[table].columns
            pending |= {name: with_rules(column, self.rules) for name, column in pending.items()}

    def _check_cells(self, rule: CellKey) -> None:
        entered, self._deepest = self.rules[rule.key], 0
        if rule.source is not None:
            cell, depth = entered.cells[rule.source], None
            with suppress(AlreadyReportedError):
                self._checked[rule.key][rule.source] = check_cell(entered, rule.source, self)
                if self._deepest < limits.CALL_DEPTH:
                    depth = self._deepest + 1
                else:
                    message = f"rules use each other more than {limits.CALL_DEPTH} deep"
                    cell.places[0].report(Code.TOO_DEEP, message)
            self._depths[rule] = depth
            return
        unchecked = self._unchecked[rule.key]
        while unchecked:
            if (one := CellKey(rule.key, unchecked.pop())) not in self._depths:
                raise _UncheckedDependencyError(one)
        depths = [self._depths[CellKey(rule.key, source)] for source in entered.cells]
        self._depths[rule] = None if None in depths else max(filter(None, depths), default=0)
        self._effects[rule.key] = _effects(list(self._checked[rule.key].values()))

    def _check(self, rule: RuleKey | CellKey) -> None:
        if isinstance(rule, CellKey):
            self._check_cells(rule)
            return
        self._deepest, located = 0, self.locations[rule]
        with suppress(AlreadyReportedError):
            if rule.column:
                declared = self.catalog.pending_tables[rule.key].columns
                table = self.tables[rule.key]
                declared[rule.column] = read_computed(table, declared[rule.column], located, self)
            else:
                given = (rule.key, located, self._inputs[rule.key], self)
                self.formulas[rule.key] = memoized(rule.key, _formula, *given)
            if self._deepest < limits.CALL_DEPTH:
                self._depths[rule] = self._deepest + 1
                return
            located.report_key(
                Code.TOO_DEEP, f"formulas use each other more than {limits.CALL_DEPTH} deep"
            )
        self._fail(rule)

    def _fail(self, rule: RuleKey) -> None:
        self._depths[rule] = None
        if rule.column:
            self.catalog.pending_tables[rule.key].broken.add(rule.column)
        else:
            self.formulas.pop(rule.key, None)

    def _named(self, rule: RuleKey | CellKey) -> str:
        """As a path of a cycle has it. A whole rule column is told by the cell that follows."""
        if isinstance(rule, RuleKey):
            return str(rule)
        if rule.source is None:
            return ""
        declared, cells = self.rules[rule.key]
        row = cells[rule.source].row_id
        if not row:
            return f"the default of {declared.table.name}.{declared.path}"
        return f'{declared.table.name}["{row}"].{declared.path}'

    def _use(self, rule: RuleKey | CellKey) -> None:
        if rule in self._waiting:
            waiting = list(self._waiting)
            path = map(self._named, [waiting[-1], *waiting[waiting.index(rule) :]])
            cycle = " → ".join(list(filter(None, path))[:12])
            hint = (
                "A rule cannot use its own result. To repeat something, use `for ... in range(n)`."
            )
            if isinstance(rule, CellKey):
                hint = (
                    "A rule cannot use its own result. A call counts as one of every cell in the "
                    'column, unless it names the row, as in table["id"].'
                )
            raise BadValueError(Code.FORMULA_CYCLE, f"this depends on itself: {cycle}", hint)
        if rule not in self._depths:
            raise _UncheckedDependencyError(rule)
        depth = self._depths[rule]
        if depth is None:
            raise AlreadyReportedError
        self._deepest = max(self._deepest, depth)
        self._uses.setdefault(next(reversed(self._waiting), None), {})[rule] = None

    def called_by_cells(self) -> list[Formula]:
        """The formulas that a computed cell, a rule cell or a hole may come to call."""
        reached = [r for r in self._uses if not isinstance(r, RuleKey) or r.column]
        seen = set(reached)
        for rule in reached:
            further = [used for used in self._uses.get(rule, ()) if used not in seen]
            reached += further
            seen.update(further)
        return [formula for key, formula in self.formulas.items() if RuleKey(key) in seen]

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

    def is_withheld(self, game: str, table: str, name: str) -> bool:
        return (table, name) in self.catalog.withheld[game]

    def formula(self, key: Key) -> Formula:
        self._use(RuleKey(key))
        return self.formulas[key]

    def rule_effects(self, key: Key, source: str | None) -> tuple[bool, bool]:
        if source is None and CellKey(key) not in self._depths:
            for waiting in self._waiting:
                if isinstance(waiting, CellKey) and waiting.key == key and waiting.source:
                    self._use(waiting)
        self._use(CellKey(key, source))
        cells = self._checked[key]
        return self._effects[key] if source is None else _effects([cells[source]])

    def column(self, table_key: Key, name: str) -> Column | None:
        pending = self.catalog.pending_tables[table_key]
        if table_key not in self._columns:
            self._columns[table_key] = {
                python_name(n): n for n in (*pending.columns, *pending.broken)
            }
        declared = self._columns[table_key].get(name)
        if not pending.columns or declared in pending.broken:
            raise AlreadyReportedError
        if declared is None:
            if self.is_withheld(table_key.game, table_key.name, name):
                raise BadValueError(Code.UNKNOWN_COLUMN, f"{pending.name} has no column `{name}`")
            return None
        if pending.columns[declared].computed:
            self._use(RuleKey(table_key, declared))
        return pending.columns[declared]

    def row_id(self, table_key: Key, entered: str) -> str:
        return self.catalog.row_id(table_key, entered)

    def dice(self, game: str, entered: str) -> Dice:
        return self.catalog.dice(game, entered)

    def worded(self, checked: Expression) -> Expression:
        return self.catalog.wording.expression(checked)

    def input_type(self, column: Column) -> Field:
        return field_type(column, self._result_type)

    def _result_type(self, key: Key) -> Type:
        game, name = key.game, key.name
        if RuleKey(key) not in self.locations:
            hint = self.catalog.suggest(name, self.formula_names(game))
            raise BadValueError(Code.UNKNOWN_NAME, f"there is no formula {quoted(name)}", hint)
        if self.formula(key).result:
            message = f"{name} gives one value, not a record of steps"
            raise BadValueError(
                Code.WRONG_TYPE, message, "Declare the input with that value's type."
            )
        return self.formula(key).returns


def _inputs(
    game: str, located: LocatedValue, catalog: Catalog
) -> tuple[dict[str, Column], set[str]]:
    """Those that are sound, and the names of the others."""
    inputs, broken = columns.declare(located, game, "input", catalog)
    for name, column in inputs.items():
        try:
            inputs[name] = columns.complete(column, located[name], catalog)
        except AlreadyReportedError:
            broken.add(name)
    return inputs, broken


def _formula(
    key: Key, located: LocatedValue, inputs: Mapping[str, Column], graph: RuleGraph
) -> Formula:
    return FormulaReader(key.game, located, dict(inputs), graph, graph.catalog).read(key.name)


def _effects(cells: list[CheckedRule]) -> tuple[bool, bool]:
    return any(cell.rolls for cell in cells), any(cell.reads_unknown for cell in cells)
