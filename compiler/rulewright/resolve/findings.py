"""Runs the checks, and reports each finding that no ruling accepts."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath

from rulewright.checks import CHECKS
from rulewright.checks.finding import ACCEPTABLE
from rulewright.model.book import Ruling
from rulewright.model.tables import GameTable
from rulewright.names import suggestion
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.cells import BROKEN


def report_findings(
    tables: Iterable[GameTable], rulings: list[tuple[Ruling, LocatedValue]], catalog: Catalog
) -> None:
    accepting = [ruling for ruling, _ in rulings if ruling.accept]
    accepting += [
        replace(ruling, about=tuple(t._replace(game=game) for t in ruling.about if t.game in bases))
        for game, bases in catalog.bases.items()
        for ruling, located in rulings
        if bases and ruling.accept and PurePosixPath(located.document.file).parent.name in bases
    ]
    used: set[tuple[int, str]] = set()
    unchecked: set[str] = set()
    for table in tables:
        pending = catalog.pending_tables[table.key]
        if not pending.declared:
            unchecked.add(table.key)
        for column in table.columns.values():
            if not column.type.spans or not column.single:
                continue
            if not pending.complete or any(
                r.cells[column.name] is BROKEN for r in table.rows.values()
            ):
                unchecked.add(table.key)
                continue
            for finding in (finding for check in CHECKS for finding in check(table, column)):
                accepters = finding.accepted_by(accepting, table, column)
                if accepters and finding.code in ACCEPTABLE:
                    used |= {(id(ruling), finding.code) for ruling in accepters}
                    continue
                located = pending.located["columns"]
                if finding.rows:
                    located = pending.located["rows"][pending.places[finding.rows[0]]]
                located[column.name].report(
                    finding.code, finding.message, finding.hint, severity=finding.severity
                )
    for ruling, located in rulings:
        for code in located["accept"].items():
            if code.text not in ACCEPTABLE:
                message = f"{quoted(code.text)} is not a finding that a ruling can accept"
                code.report(Code.BAD_VALUE, message, suggestion(code.text, ACCEPTABLE))
            elif (id(ruling), code.text) not in used and not unchecked & {
                t.page for t in ruling.about
            }:
                message = f"there is no {code.text} to accept in what this ruling is about"
                code.report(Code.STALE_RULING, message, "Remove the `accept`, or the whole ruling.")
