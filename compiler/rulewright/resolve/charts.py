"""Reads the charts that a table asks for."""

from collections.abc import Callable
from contextlib import suppress

from rulewright.model.columns import Column, ColumnType
from rulewright.model.tables import Chart
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog, PendingTable
from rulewright.resolve.columns import read_option

_Test = Callable[[ColumnType], bool]
_NUMBERS: tuple[_Test, bool, str] = (lambda kind: kind.is_number, False, "a column of numbers")
_AMOUNTS: tuple[_Test, bool, str] = (
    lambda kind: kind.is_number or kind.rolls,
    False,
    "a column of numbers or dice",
)
# What each chart draws: a test of the column's type, whether it is a grid, and that in words.
_DRAWS: dict[str, tuple[_Test, bool, str]] = {
    "distribution": (lambda kind: kind.rolls, False, "a column of dice"),
    "line": _AMOUNTS,
    "bars": _AMOUNTS,
    "heatmap": (lambda kind: kind.is_number, True, "a grid of numbers"),
}


def read_charts(pending: PendingTable, catalog: Catalog) -> tuple[Chart, ...]:
    charts = []
    for located in pending.located["charts"].items():
        if located.is_valid and pending.declared:
            with suppress(AlreadyReportedError):
                charts.append(_chart(located, pending, catalog))
    return tuple(charts)


def _chart(located: LocatedValue, pending: PendingTable, catalog: Catalog) -> Chart:
    kind = located["type"].value

    def column(entered: str, fits: _Test, grid: bool, wanted: str) -> Column:
        found = pending.columns.get(entered)
        if not found:
            hint = catalog.suggest(entered, pending.columns)
            raise BadValueError(Code.UNKNOWN_COLUMN, f"there is no column {quoted(entered)}", hint)
        if not fits(found.type) or found.many or bool(found.across) != grid:
            raise BadValueError(Code.BAD_OPTION, f"a {kind} chart needs {wanted} here")
        return found

    if located["formula"] and (kind != "distribution" or located["column"]):
        hint = "For other charts, put the formula in a computed column."
        message = "`formula` goes with a distribution only, in place of `column`"
        located["formula"].report_key(Code.BAD_OPTION, message, hint)
        raise AlreadyReportedError
    if not (located["column"] or located["formula"]):
        located.report(Code.MISSING_KEY, "a chart needs a `column`")
        raise AlreadyReportedError
    if located["by"] and kind != "line":
        located["by"].report_key(Code.BAD_OPTION, "`by` goes with a line chart only")
    drawn = read_option(located["column"], lambda entered: column(entered, *_DRAWS[kind]))
    along = read_option(located["by"], lambda t: column(t, *_NUMBERS))
    rows = [
        read_option(row, lambda t: catalog.row_id(pending.key, t))
        for row in located["rows"].items()
    ]
    title = located["title"].text or (drawn.title if drawn else "")
    name, by = (one.name if one else "" for one in (drawn, along))
    return Chart(kind, title, name, by, tuple(rows), located["formula"].text)
