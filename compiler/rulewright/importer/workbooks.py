"""Reads XLSX and ODS workbooks, after making sure that they fit in memory."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from typing import IO, Any
from xml.parsers import expat

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError

from rulewright.importer import source
from rulewright.importer.carried import read_declarations
from rulewright.importer.source import Dated, Line, Sheet, Stored, letters, refusal
from rulewright.problems import Problem
from rulewright.views.flat import DECLARATIONS_SHEET

_ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,9})")
_DAMAGED = (zipfile.BadZipFile, zlib.error, expat.ExpatError, CalamineError, EOFError, ValueError)


def read_workbook(file: str, stem: str, data: bytes) -> list[Sheet]:
    try:
        open_format = _measure(file, data)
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


def _measure(file: str, data: bytes) -> bool:
    """Refuse a workbook that is too large once it is unpacked. True if it is an ODS file."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > source.UNPACKED_BYTES:
            message = f"this workbook unpacks to more than {source.UNPACKED_BYTES // 1_000_000} MB"
            raise refusal(file, "too-large", message, "Split it, or save each sheet as CSV.")
        extent = _Extent(file)
        for part in archive.namelist():
            if part == "content.xml" or (part.lower().endswith(".xml") and "sheet" in part.lower()):
                with archive.open(part) as stream:
                    extent.scan(stream)
        return "content.xml" in archive.namelist()


class _Extent:
    """How far the filled cells reach. The reader gives memory to every cell between them."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.cells = 0
        self.is_text = False
        self.places: dict[str, int] = {}
        self._begin()

    def _begin(self) -> None:
        self.row = self.place = self.height = self.width = 0

    def scan(self, stream: IO[bytes]) -> None:
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._element
        self.parser.ParseFile(stream)

    def _await_result(self) -> None:
        """A formula that a program wrote, and no spreadsheet has run, would be read as empty."""

        def ended(name: str) -> None:
            tag = name.rpartition(":")[2]
            if tag == "f":
                self.parser.CharacterDataHandler = found
            elif tag == "c":
                message = f"the formula in cell {self._address()} has not been worked out"
                hint = "Open the workbook in a spreadsheet and save it again."
                raise refusal(self.file, "error-cell", message, hint)

        def found(_: str) -> None:
            self.parser.EndElementHandler = self.parser.CharacterDataHandler = None

        self.parser.EndElementHandler = ended

    def _address(self) -> str:
        return f"{letters(min(self.place, 16_384) - 1)}{self.row}"

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "c":
            self.place += 1
            self.is_text = attributes.get("t") == "str"
            if address := _ADDRESS.fullmatch(attributes.get("r", "")):
                self.place, self.row = self._place(address[1]), int(address[2])
        elif tag in ("v", "is"):
            self._filled()
        elif tag == "f" and not self.is_text:
            self._await_result()
        elif tag == "row":
            self.row, self.place = int(attributes.get("r", self.row + 1)), 0
        elif tag == "table-row":
            self.row += int(attributes.get("table:number-rows-repeated", 1))
            self.place = 0
        elif tag in ("table-cell", "covered-table-cell"):
            self.place += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes:
                self._filled()
        elif tag == "sheetData" or name == "table:table":
            self.cells += self.height * self.width
            self._begin()

    def _place(self, name: str) -> int:
        if name not in self.places:
            self.places[name] = sum((ord(c) - 64) * 26**i for i, c in enumerate(name.upper()[::-1]))
        return self.places[name]

    def _filled(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.place)
        if self.cells + self.height * self.width > source.CELLS:
            what = f"with its cell {self._address()}, this workbook"
            raise source.too_many_cells(self.file, what)
