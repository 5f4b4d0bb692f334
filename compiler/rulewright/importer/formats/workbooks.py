"""Reads XLSX and ODS workbooks, after making sure that they fit in memory."""

import io
import re
import zipfile
import zlib
from bisect import bisect_left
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
from rulewright.importer.formats.formatting import (
    ODS_CONTENT,
    Gaps,
    SheetFormatting,
    close_gaps,
    has_comments,
    read_formatting,
)
from rulewright.importer.formats.size_check import check_size, unpacked
from rulewright.importer.source import DateCell, NumberCell, SourceRow, Worksheet, file_error
from rulewright.problems import Problem
from rulewright.problems.codes import Code
from rulewright.views.flat import DECLARATIONS_SHEET

_DAMAGED = (zipfile.BadZipFile, zlib.error, expat.ExpatError, CalamineError, EOFError, ValueError)


def read_workbook(file: str, stem: str, data: bytes) -> tuple[list[Worksheet], bool]:
    """Its sheets, and whether it has comments or text boxes."""
    try:
        parts = unpacked(file, data)
        is_ods, as_saved = ODS_CONTENT in parts, dict(parts)
        gaps = close_gaps(parts) if is_ods else {}
        if is_ods:
            # Scripts leave it out. The reader wants one, but only to learn of a password.
            parts.setdefault("META-INF/manifest.xml", b"<manifest/>")
        check_size(file, parts)
        formatting = read_formatting(parts)
        data = data if parts == as_saved else _packed(parts)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = []
        for about in workbook.sheets_metadata:
            found = workbook.get_sheet_by_name(about.name, load_merged_cells=not is_ods)
            own = formatting.get(about.name, SheetFormatting())
            # The reader knows of merged cells only in XLSX.
            for (first, col), (last, _) in () if is_ods else found.merged_cell_ranges:
                own.merged.append((first, col, last))
            sheets.append(_sheet(file, found, own, gaps.get(about.name, [])))
            sheets[-1].hidden = about.visible != SheetVisibleEnum.Visible
    except (*_DAMAGED, RuntimeError, KeyError):
        message = "this is not a workbook, or it is damaged or has a password"
        hint = "Open it in a spreadsheet and save it again as XLSX or ODS, without a password."
        raise file_error(file, Code.BAD_WORKBOOK, message, hint) from None
    declared: dict[str, Any] = {}
    for hidden in (sheet for sheet in sheets if sheet.name == DECLARATIONS_SHEET):
        for line in hidden.lines:
            declared |= read_declarations("".join(cell[1:-1] for cell in line.cells))
    sheets = [sheet for sheet in sheets if sheet.lines and sheet.name != DECLARATIONS_SHEET]
    for sheet in sheets:
        sheet.declared = declared.get(sheet.name)
    if len(sheets) == 1 and re.fullmatch(r"[^\W\d]+ ?1", sheets[0].name):
        sheets[0].called = stem
    return sheets, has_comments(parts)


def _packed(parts: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return output.getvalue()


def _number(row: int, gaps: Gaps) -> int:
    """The number that a row has in the spreadsheet."""
    at = bisect_left(gaps, (row, 0))
    return row + (gaps[at - 1][1] if at else 0)


def _sheet(file: str, found: CalamineSheet, formatting: SheetFormatting, gaps: Gaps) -> Worksheet:
    sheet = Worksheet(file, found.name, [])
    top, left = found.start or (0, 0)
    rows: list[list[Any]] = found.to_python(preserve_errors=True)
    for first, col, last in formatting.merged:
        # A cell that is merged downwards belongs to each of its rows.
        if 0 <= first - top < len(rows) and 0 <= col - left < len(rows[0]):
            for row in rows[first - top + 1 : last - top + 1]:
                row[col - left] = rows[first - top][col - left]
    sheet.left = left
    hidden = _within(formatting.hidden_rows, top, len(rows))
    sheet.hidden_cols = _within(formatting.hidden_columns, left, len(rows[0]) if rows else 0)
    for index, row in enumerate(rows):
        if row.count("") < len(row):
            sheet.lines.append(
                SourceRow(
                    _number(top + index + 1, gaps), [*map(_text, row)], hidden=index in hidden
                )
            )
            sheet.errors += _errors(sheet, row)
    return sheet


def _within(spans: list[tuple[int, int]], start: int, count: int) -> set[int]:
    """The indexes, counted from `start`, that lie in a span."""
    return {n for a, b in spans for n in range(max(a - start, 0), min(b - start, count))}


def _errors(sheet: Worksheet, row: list[Any]) -> Iterator[Problem]:
    for col, value in enumerate(row):
        if type(value) is CellError and not (sheet.lines[-1].hidden or col in sheet.hidden_cols):
            message = f"this cell holds the error {value.value}"
            hint = "Mend its formula in the spreadsheet, or type the value."
            yield sheet.problem(sheet.lines[-1], col, Code.ERROR_CELL, message, hint)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n").strip()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits; beyond them lies only the noise of binary fractions.
        digits = f"{Decimal(f'{value:.15g}'):f}"
        return NumberCell(_fraction(value, digits) if len(digits.partition(".")[2]) > 9 else digits)
    if isinstance(value, date | time | timedelta):
        return DateCell(value)
    return str(value.value)


def _fraction(value: float, digits: str) -> str:
    """A workbook holds ⅓ as 0.333333333333333. Its formats show denominators up to 999."""
    near = Fraction(value).limit_denominator(999)
    return str(near) if f"{float(near):.15g}" == f"{value:.15g}" else digits
