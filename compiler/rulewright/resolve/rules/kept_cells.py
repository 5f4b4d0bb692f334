"""The computed cells of an earlier analysis, with all that was read to work them out."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from rulewright.model.columns import Value, nested
from rulewright.model.keys import Key
from rulewright.resolve.memo import is_same
from rulewright.resolve.rules.graph import RuleGraph, RuleKey

# A project's two editions each have their own.
_RUNS_KEPT = 2


class _Run(NamedTuple):
    rules: object
    # What the runtime was given of each table that was opened.
    tables: Mapping[Key, object]
    cells: Mapping[RuleKey, Mapping[str, Value]]
    work_left: int


class KeptCells:
    def __init__(self) -> None:
        self._runs: deque[_Run] = deque(maxlen=_RUNS_KEPT)

    def restore(self, graph: RuleGraph, given: Callable[[Key], object]) -> int | None:
        """Fills in the cells, if they would come out the same, and gives the work that was left."""
        rules = _rules(graph)
        for run in self._runs:
            same = (k in graph.tables and is_same(old, given(k)) for k, old in run.tables.items())
            if is_same(run.rules, rules) and all(same):
                for (key, column), cells in run.cells.items():
                    for row, cell in cells.items():
                        graph.catalog.pending_tables[key].cells[row][column] = cell
                return run.work_left
        return None

    def keep(self, graph: RuleGraph, tables: Mapping[Key, object], work_left: int) -> None:
        cells = {}
        for rule in (rule for rule in graph.locations if rule.column):
            table = graph.tables[rule.key]
            rows = {row.id: row.cells for row in table.rows.values()}
            # The links in Markdown depend on more than the runtime was given.
            has_links = any(c.type.marked_up for c in nested(table.columns[rule.column]))
            if has_links or not all(rule.column in row for row in rows.values()):
                return
            cells[rule] = {row_id: row[rule.column] for row_id, row in rows.items()}
        self._runs.appendleft(_Run(_rules(graph), dict(tables), cells, work_left))


def _rules(graph: RuleGraph) -> object:
    computed = [rule for rule in graph.locations if rule.column]
    games = dict.fromkeys(rule.key.game for rule in computed)
    formulas = graph.called_by_cells()
    names = [dict(graph.table_names(game)) for game in games]
    return computed, formulas, names, [*graph.holes.values()], [r for r, _ in graph.rules.values()]
