"""The column types that declare further columns: records, results and rules."""

from rulewright.i18n import N_
from rulewright.model.columns import (
    Column,
    ColumnType,
    Titles,
)
from rulewright.model.runs import TextRun, Words
from rulewright.payloads.runtime import Converter


class RecordType(ColumnType):
    """Each field is a cell with a column of its own, so cell walkers recurse into a record."""

    name = "record"
    noun = N_("record")
    kind = "record"
    options: tuple[str, ...] = ("fields", "template")
    needs = "fields"
    converter: Converter = "record"
    control = "group"


class ResultType(RecordType):
    """Another formula's record, as an input."""

    name = "result"
    noun = N_("result")
    options = ("of",)
    needs = "of"
    converter = "result"


class RuleType(ColumnType):
    """An expression. resolve/rules/rule_cells.py checks it, once the formulas can be."""

    name = "rule"
    noun = N_("a rule")
    kind = "rule"
    options = ("gives", "sees")
    needs = "gives"
    converter = "rule"
    typed_only = True

    def show(self, value: str, column: Column, titles: Titles) -> str:
        return self.run(value, column, titles).text

    def run(self, value: str, column: Column, titles: Titles) -> TextRun:
        checked = column.rule and column.rule.cells.get(value)
        return checked.run if checked else Words(value)
