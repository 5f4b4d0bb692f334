"""Reads XLSX and ODS workbooks, after making sure that they fit in memory."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any
from xml.parsers import expat

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError

from rulewright.importer.carried import read_declarations
from rulewright.importer.extent import measure
from rulewright.importer.source import Dated, Line, Sheet, Stored, refusal
from rulewright.problems import Problem
from rulewright.views.flat import DECLARATIONS_SHEET

_DAMAGED = (zipfile.BadZipFile, zlib.error, expat.ExpatError, CalamineError, EOFError, ValueError)


def read_workbook(file: str, stem: str, data: bytes) -> list[Sheet]:
    try:
        open_format = measure(file, data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        # The reader knows of merged cells only in XLSX.
        found = (
            workbook.get_sheet_by_name(name, load_merged_cells=not open_format)
            for name in workbook.sheet_names
        )
        sheets = [_sheet(file, one, merges=not open_format) for one in found]
    except (*_DAMAGED, RuntimeError):
        message = "this is not a workbook, or it is damaged or has a password"
        hint = "Open it in a spreadsheet and save it again as XLSX or ODS, without a password."
        raise refusal(file, "bad-workbook", message, hint) from None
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


def _sheet(file: str, found: CalamineSheet, *, merges: bool) -> Sheet:
    sheet = Sheet(file, found.name, [])
    top, left = found.start or (0, 0)
    rows: list[list[Any]] = found.to_python(preserve_errors=True)
    for (first, place), (last, _) in found.merged_cell_ranges if merges else ():
        # A cell that is merged downwards belongs to each of its rows.
        if 0 <= first - top < len(rows) and 0 <= place - left < len(rows[0]):
            for row in rows[first - top + 1 : last - top + 1]:
                row[place - left] = rows[first - top][place - left]
    sheet.left = left
    for number, row in enumerate(rows, top + 1):
        if row.count("") < len(row):
            sheet.lines.append(Line(number, [_text(value) for value in row]))
            sheet.faults += _errors(sheet, row)
    return sheet


def _errors(sheet: Sheet, row: list[Any]) -> Iterator[Problem]:
    for place, value in enumerate(row):
        if type(value) is CellError:
            message = f"this cell holds the error {value.value}"
            hint = "Mend its formula in the spreadsheet, or type the value."
            yield sheet.problem(sheet.lines[-1], place, "error-cell", message, hint)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n").strip()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits; beyond them lies only the noise of binary fractions.
        return Stored(f"{Decimal(f'{value:.15g}'):f}")
    if isinstance(value, date | time | timedelta):
        return Dated(value)
    return str(value.value)
