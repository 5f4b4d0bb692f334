"""Looks a workbook over before it is read, to refuse one that would not fit in memory."""

import io
import re
import zipfile
from functools import cache
from xml.parsers import expat

from rulewright.importer import source
from rulewright.importer.formats.formatting import ODS_CONTENT
from rulewright.importer.source import column_letters, file_error
from rulewright.problems.codes import Code

_ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,9})")
_SHARED_CELL = re.compile(rb"""t=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>([0-9]{1,9})""")


def unpacked(file: str, data: bytes) -> dict[str, bytes]:
    """By its name, each part of a workbook."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _SizeCheck(file).unpack(sum(part.file_size for part in archive.infolist()))
        return {name: archive.read(name) for name in archive.namelist()}


def check_size(file: str, parts: dict[str, bytes]) -> None:
    """Refuse a workbook whose cells would be too large once they are read."""
    extent = _SizeCheck(file)
    extent.unpack(sum(map(len, parts.values())))
    # A text is stored once however many cells hold it, but is read once for each.
    shared = next((xml for n, xml in parts.items() if n.lower().endswith("sharedstrings.xml")), b"")
    sizes = list(map(len, re.split(rb"<(?:\w+:)?si\b", shared)[1:]))
    for part, xml in parts.items():
        if part == ODS_CONTENT or (part.lower().endswith(".xml") and "sheet" in part.lower()):
            extent.scan(xml, repeats_text=part == ODS_CONTENT)
            used = map(int, _SHARED_CELL.findall(xml))
            extent.unpack(sum(sizes[index] for index in used if index < len(sizes)))


@cache
def _column_number(name: str) -> int:
    return sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(name.upper())))


class _SizeCheck:
    """How far the filled cells reach. The reader gives memory to every cell between them."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.cells = self.unpacked = 0
        # How often ODS says to repeat the current row and cell.
        self.down = self.across = 1
        self.is_text = False
        self._begin()

    def _begin(self) -> None:
        self.row = self.column = self.height = self.width = 0

    def unpack(self, size: int) -> None:
        self.unpacked += size
        if self.unpacked > source.UNPACKED_BYTES:
            message = f"this workbook unpacks to more than {source.UNPACKED_BYTES // 1_000_000} MB"
            raise file_error(
                self.file, Code.TOO_LARGE, message, "Split it, or save each sheet as CSV."
            )

    def scan(self, xml: bytes, *, repeats_text: bool) -> None:
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._element
        if repeats_text:
            self.parser.CharacterDataHandler = self._repeated
        self.parser.Parse(xml, True)

    def _repeated(self, text: str) -> None:
        self.unpack(len(text.strip()) * (self.down * self.across - 1))

    def _await_result(self) -> None:
        """A formula that a program wrote, and no spreadsheet has run, would be read as empty."""

        def ended(name: str) -> None:
            tag = name.rpartition(":")[2]
            if tag == "f":
                self.parser.CharacterDataHandler = found
            elif tag == "c":
                message = f"the formula in cell {self._address()} has not been worked out"
                hint = "Open the workbook in a spreadsheet and save it again."
                raise file_error(self.file, Code.ERROR_CELL, message, hint)

        def found(_: str) -> None:
            self.parser.EndElementHandler = self.parser.CharacterDataHandler = None

        self.parser.EndElementHandler = ended

    def _address(self) -> str:
        return f"{column_letters(min(self.column, source.COLUMNS) - 1)}{self.row}"

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "c":
            self.column += 1
            self.is_text = attributes.get("t") == "str"
            if address := _ADDRESS.fullmatch(attributes.get("r", "")):
                self.column, self.row = _column_number(address[1]), int(address[2])
        elif tag in ("v", "is"):
            self._filled()
        elif tag == "f" and not self.is_text:
            self._await_result()
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "table-row":
            self.down = int(attributes.get("table:number-rows-repeated", 1))
            self.row, self.column = self.row + self.down, 0
        elif tag in ("table-cell", "covered-table-cell"):
            self.across = int(attributes.get("table:number-columns-repeated", 1))
            self.column += self.across
            if "office:value-type" in attributes:
                self._filled()
        elif tag == "sheetData" or name == "table:table":
            self.cells += self.height * self.width
            self._begin()

    def _filled(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.cells + self.height * self.width > source.CELLS:
            what = f"with its cell {self._address()}, this workbook"
            raise source.too_many_cells(self.file, what)
