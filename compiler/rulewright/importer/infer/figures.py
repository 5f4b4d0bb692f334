"""Finds a column's decimal mark, and the cells that a spreadsheet has turned into dates."""

import re

from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import (
    decimal_mark,
    is_blank,
    is_date,
    is_figure,
    reads_two_ways,
)
from rulewright.importer.source import DateCell, Options
from rulewright.model.language import typed_language
from rulewright.problems import ProblemsError, quoted
from rulewright.problems.codes import Code

_ABOUT_TIME = re.compile(r"\b(?:date|datum|day|time|when|year|born|died|\w+ed|duration)\b", re.I)
_MOST_REPORTED = 20


def mark_of(raw: RawTable, col: int, options: Options) -> str:
    """The column's decimal mark. Raises ProblemsError if that cannot be told, and matters."""
    cells = raw.cells(col)
    # A workbook's numbers equal their spelling as text, so a set would mix the two up.
    entered = {cell for cell in cells if type(cell) is str or reads_two_ways(cell)}
    if mark := options.decimal or decimal_mark(entered):
        return mark
    doubtful = next((cell for cell in sorted(entered) if reads_two_ways(cell)), None)
    if doubtful is None or (raw.sheet.declared and "." in doubtful):
        return "."
    if mark := decimal_mark(cell for row in raw.rows for cell in row.cells):
        return mark
    # A spreadsheet may pad 3 to 3,000, but no book does.
    is_grouped = raw.sheet.in_page and any(re.search(r",000\b", cell) for cell in entered)
    if typed_language().has_decimal_comma and not is_grouped:
        meant = "a decimal comma" if "," in doubtful else "a thousands point"
        raw.sheet.guess(f"{quoted(doubtful)} has {meant}, as the language does", "--decimal point")
        return ","
    # Semicolons separate cells where the comma is the decimal mark, but not only there.
    if raw.sheet.delimiter != ";":
        meant = "a thousands comma" if "," in doubtful else "a decimal point"
        raw.sheet.guess(f"{quoted(doubtful)} has {meant}", "--decimal comma")
        return "."
    message = f"the mark in {quoted(doubtful)} could be a decimal mark or separate thousands"
    hint = "Say which is this file's decimal mark: --decimal comma or --decimal point."
    problem = raw.problem(cells.index(doubtful), col, Code.AMBIGUOUS_NUMBER, message, hint)
    raise ProblemsError([problem])


def check_no_dates(raw: RawTable, col: int, *, declared: bool) -> None:
    """Report the dates in a column of figures, which `declared` says that this one is."""
    cells = raw.cells(col)
    # A page has not been through a spreadsheet.
    dated = {cell for cell in set(cells) if not raw.sheet.in_page and is_date(cell)}
    if not dated:
        return
    others = {cell for cell in cells if not is_blank(cell)} - dated
    stored = any(isinstance(cell, DateCell) for cell in dated)
    spoilt = stored or all(map(is_figure, others))
    if not (declared or (spoilt and not _ABOUT_TIME.search(raw.headers[col].replace("_", " ")))):
        return
    hint = "Format the column as text in the spreadsheet, and type the cell again."
    if not declared:
        hint += f" If it is meant as a date, give {raw.type_option(col, 'text')}."
    rows = [row for row, cell in enumerate(cells) if cell in dated][:_MOST_REPORTED]
    message = "{} is a date or a time, which spreadsheets make of cells such as 1-10 and 1/2"
    raise ProblemsError(
        raw.problem(row, col, Code.DATE_CELL, message.format(quoted(cells[row])), hint)
        for row in rows
    )
