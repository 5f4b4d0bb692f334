"""Checks of whole tables. Each gives findings, which a ruling may accept."""

from collections.abc import Callable, Iterator

from rulewright.checks.coverage import coverage
from rulewright.checks.finding import Finding
from rulewright.checks.overlaps import overlaps
from rulewright.checks.thresholds import thresholds
from rulewright.model import Column, Table

CHECKS: tuple[Callable[[Table, Column], Iterator[Finding]], ...] = (coverage, overlaps, thresholds)
