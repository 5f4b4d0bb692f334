"""Reads XLSX and ODS workbooks, after making sure that they fit in memory."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any
from xml.parsers import expat

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetVisibleEnum,
)

from rulewright.importer.formats.declarations import read_declarations
from rulewright.importer.formats.extent import measure
from rulewright.importer.formats.looks import Looks, read_looks
from rulewright.importer.source import Dated, SourceRow, Stored, Worksheet, refusal
from rulewright.problems import Problem
from rulewright.problems.codes import Code
from rulewright.views.flat import DECLARATIONS_SHEET

_DAMAGED = (zipfile.BadZipFile, zlib.error, expat.ExpatError, CalamineError, EOFError, ValueError)


def read_workbook(file: str, stem: str, data: bytes) -> list[Worksheet]:
    try:
        open_format = measure(file, data)
        data, looks = read_looks(data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = []
        for about in workbook.sheets_metadata:
            found = workbook.get_sheet_by_name(about.name, load_merged_cells=not open_format)
            own = looks.get(about.name, Looks())
            # The reader knows of merged cells only in XLSX.
            for (first, place), (last, _) in () if open_format else found.merged_cell_ranges:
                own.merged.append((first, place, last))
            sheets.append(_sheet(file, found, own))
            sheets[-1].hidden = about.visible != SheetVisibleEnum.Visible
    except (*_DAMAGED, RuntimeError, KeyError):
        message = "this is not a workbook, or it is damaged or has a password"
        hint = "Open it in a spreadsheet and save it again as XLSX or ODS, without a password."
        raise refusal(file, Code.BAD_WORKBOOK, message, hint) from None
    declared: dict[str, Any] = {}
    for hidden in (sheet for sheet in sheets if sheet.name == DECLARATIONS_SHEET):
        for line in hidden.lines:
            declared |= read_declarations("".join(cell[1:-1] for cell in line.cells))
    sheets = [sheet for sheet in sheets if sheet.lines and sheet.name != DECLARATIONS_SHEET]
    for sheet in sheets:
        sheet.declared = declared.get(sheet.name)
    if len(sheets) == 1 and re.fullmatch(r"[^\W\d]+ ?1", sheets[0].name):
        sheets[0].called = stem
    return sheets


def _sheet(file: str, found: CalamineSheet, looks: Looks) -> Worksheet:
    sheet = Worksheet(file, found.name, [])
    top, left = found.start or (0, 0)
    rows: list[list[Any]] = found.to_python(preserve_errors=True)
    for first, place, last in looks.merged:
        # A cell that is merged downwards belongs to each of its rows.
        if 0 <= first - top < len(rows) and 0 <= place - left < len(rows[0]):
            for row in rows[first - top + 1 : last - top + 1]:
                row[place - left] = rows[first - top][place - left]
    sheet.left = left
    hidden = _within(looks.hidden_rows, top, len(rows))
    sheet.hidden_places = _within(looks.hidden_columns, left, len(rows[0]) if rows else 0)
    for index, row in enumerate(rows):
        if row.count("") < len(row):
            sheet.lines.append(
                SourceRow(top + index + 1, [*map(_text, row)], hidden=index in hidden)
            )
            sheet.faults += _errors(sheet, row)
    return sheet


def _within(spans: list[tuple[int, int]], start: int, count: int) -> set[int]:
    """The places, counted from `start`, that lie in a span."""
    return {n for a, b in spans for n in range(max(a - start, 0), min(b - start, count))}


def _errors(sheet: Worksheet, row: list[Any]) -> Iterator[Problem]:
    for place, value in enumerate(row):
        if type(value) is CellError and not (
            sheet.lines[-1].hidden or place in sheet.hidden_places
        ):
            message = f"this cell holds the error {value.value}"
            hint = "Mend its formula in the spreadsheet, or type the value."
            yield sheet.problem(sheet.lines[-1], place, Code.ERROR_CELL, message, hint)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n").strip()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits; beyond them lies only the noise of binary fractions.
        digits = f"{Decimal(f'{value:.15g}'):f}"
        return Stored(_fraction(value, digits) if len(digits.partition(".")[2]) > 9 else digits)
    if isinstance(value, date | time | timedelta):
        return Dated(value)
    return str(value.value)


def _fraction(value: float, digits: str) -> str:
    """A workbook holds ⅓ as 0.333333333333333. Its formats show denominators up to 999."""
    near = Fraction(value).limit_denominator(999)
    return str(near) if f"{float(near):.15g}" == f"{value:.15g}" else digits
