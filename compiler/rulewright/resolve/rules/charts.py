"""Works out the odds that a table's charts draw of a formula."""

from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType

from rulewright.formulas import functions as fn
from rulewright.formulas.kinds import INTEGER
from rulewright.formulas.translate.readable import readable_title
from rulewright.model.tables import Chart, GameTable
from rulewright.problems import AlreadyReportedError, quoted
from rulewright.read.document import LocatedValue
from rulewright.resolve.rules.computed import FAILURES, failure
from rulewright.resolve.rules.evaluate import Evaluator
from rulewright.resolve.rules.formulas import read_expression, row_scope
from rulewright.runtime.errors import NotApplicableError, UnknownError
from rulewright.views.charts.distribution import MOST_PANELS


def with_odds(table: GameTable, evaluator: Evaluator) -> GameTable:
    locations = evaluator.graph.catalog.pending_tables[table.key].located["charts"].items()
    # A chart with a mistake is missing, and then nothing is built.
    if len(locations) != len(table.charts) or not any(chart.formula for chart in table.charts):
        return table
    with suppress(AlreadyReportedError):
        charts = [
            _computed(chart, located["formula"], table, evaluator) if chart.formula else chart
            for chart, located in zip(table.charts, locations, strict=True)
        ]
        return replace(table, charts=tuple(charts))
    return table


def _computed(chart: Chart, located: LocatedValue, table: GameTable, evaluator: Evaluator) -> Chart:
    """A row for which the formula needs an unknown cell, or one that is left out, has no odds."""
    formula = read_expression(located, row_scope(table), evaluator.graph, INTEGER, asking=True)
    frequencies_of = evaluator.of_row(table.game, fn.call(fn.FREQUENCIES, formula.tree))
    rows, odds = evaluator.library(table.key), dict[str, dict[int, int]]()
    for row in (rows[row_id] for row_id in chart.rows or rows if len(odds) < MOST_PANELS):
        try:
            with suppress(UnknownError, NotApplicableError), evaluator.context() as context:
                odds[row.id] = frequencies_of(context, row, None)
        except FAILURES as error:
            code, words = failure(error)
            located.report(code, f"for the row {quoted(str(row))}: {words}")
            raise AlreadyReportedError from None
    frozen = MappingProxyType({row: MappingProxyType(ways) for row, ways in odds.items()})
    title = chart.title or readable_title(evaluator.graph, formula)
    return replace(chart, title=title[0].upper() + title[1:], odds=frozen)
