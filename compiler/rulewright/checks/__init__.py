"""Checks of whole tables. Each gives findings, which a ruling may accept."""

from collections.abc import Callable, Iterator

from rulewright.checks.coverage import coverage
from rulewright.checks.finding import Finding
from rulewright.checks.overlaps import overlaps
from rulewright.checks.thresholds import thresholds
from rulewright.model.columns import Column
from rulewright.model.tables import GameTable

CHECKS: tuple[Callable[[GameTable, Column], Iterator[Finding]], ...] = (
    coverage,
    overlaps,
    thresholds,
)
