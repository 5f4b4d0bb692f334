"""Reads HTML tables into grids, and the headings and paragraphs around them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from rulewright import limits
from rulewright.importer import source
from rulewright.importer.formats.inline import CellText, is_hidden
from rulewright.importer.source import PagePosition, SourceRow, TextBlock, Worksheet

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def read_html(file: str, text: str) -> tuple[list[Worksheet], list[TextBlock]]:
    """The tables, and the text around them."""
    reader = _TableFinder(file)
    reader.feed(text)
    reader.close()
    while reader.open:
        reader.handle_endtag("table")
    return reader.sheets, reader.passages


@dataclass
class _OpenCell(CellText):
    across: int = 1
    down: int = 1
    hidden: bool = False


@dataclass
class _OpenTable:
    sheet: Worksheet
    cell: _OpenCell | None = None
    in_head: bool = False
    # By column: the last row that a cell from above reaches, and its text.
    hanging: dict[int, tuple[int, str]] = field(default_factory=dict)
    # The columns at which a cell starts, below the first row.
    started: set[int] = field(default_factory=set)


class _TableFinder(HTMLParser):
    def __init__(self, file: str) -> None:
        super().__init__()
        self.file = file
        self.sheets: list[Worksheet] = []
        self.passages: list[TextBlock] = []
        self.open: list[_OpenTable] = []
        self.passage: CellText | None = None
        self.in_script = False
        self.cells = 0

    @property
    def cell(self) -> CellText | None:
        return (self.open[-1].cell if self.open else None) or self.passage

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        table, line = self.open[-1] if self.open else None, self.getpos()[0]
        self.in_script = tag in ("script", "style")
        if tag == "table":
            self._end_passage(0)
            sheet = Worksheet(
                self.file, "", [], None, PagePosition(line, *self.getpos()), hidden=is_hidden(given)
            )
            self.open.append(_OpenTable(sheet))
            self.sheets.append(sheet)
        elif table and tag in ("tr", "td", "th"):
            self._end_cell(table)
            if tag == "tr" or not table.sheet.lines:
                hidden = tag == "tr" and is_hidden(given)
                table.sheet.lines.append(SourceRow(line, [], hidden=hidden, heading=True))
                self._take_hanging(table)
            if tag != "tr":
                across = min(_span(given.get("colspan")), limits.COLUMNS)
                table.cell = _OpenCell(across=across, down=_span(given.get("rowspan")))
                table.cell.heading = tag == "th" or table.in_head
                table.cell.hidden = is_hidden(given)
        elif table and tag in ("thead", "tbody", "tfoot"):
            table.in_head = tag == "thead"
        elif tag in (*_HEADINGS, "p", "caption") and not (table and table.cell):
            self.passage = CellText()
        elif self.cell:
            self.cell.open(tag, given)

    def handle_endtag(self, tag: str) -> None:
        table = self.open[-1] if self.open else None
        self.in_script = False
        if table and tag == "tbody" and [row.heading for row in table.sheet.lines] == [True]:
            # A script may fill it. Its header is no row.
            self._end_cell(table)
            table.sheet.lines.append(SourceRow(self.getpos()[0], []))
        elif table and tag in ("table", "thead", "tr", "td", "th"):
            self._end_cell(table)
            table.in_head &= tag != "thead"
            if tag == "table" and (position := self.open.pop().sheet.in_page):
                table.sheet.spanned -= table.started
                table.sheet.in_page = position._replace(last=self.getpos()[0])
        elif table and self.passage and tag == "caption":
            table.sheet.name, self.passage = self.passage.text(), None
        elif self.passage and tag in (*_HEADINGS, "p"):
            self._end_passage(0 if tag == "p" else int(tag[1]))
        elif self.cell:
            self.cell.close(tag)

    def handle_data(self, data: str) -> None:
        if self.cell and not self.in_script:
            self.cell.add(data)

    def _end_passage(self, level: int) -> None:
        if self.passage and (text := self.passage.text()):
            line, column = self.getpos()
            self.passages.append(TextBlock(line, line, level, text, column))
        self.passage = None

    def _end_cell(self, table: _OpenTable) -> None:
        cell, table.cell = table.cell, None
        if cell is None:
            return
        lines, text = table.sheet.lines, cell.text()
        row = lines[-1].cells
        if cell.hidden:
            table.sheet.hidden_cols.add(len(row))
        if text and not cell.heading and lines[-1].heading:
            lines[-1] = lines[-1]._replace(heading=False)
        if cell.across > 1 and not row:
            lines[-1] = lines[-1]._replace(spanning=True)
        table.sheet.spanned.update(range(len(row) + 1, len(row) + cell.across))
        if text and len(lines) > 1:
            table.started.add(len(row))
        # One that spans from the first column is a title or a section; others fill each column.
        for copy in [text, *[text if row else ""] * (cell.across - 1)]:
            if cell.down > 1:
                table.hanging[len(row)] = (len(lines) + cell.down - 1, copy)
            self._add(row, copy)
        self._take_hanging(table)

    def _take_hanging(self, table: _OpenTable) -> None:
        row = table.sheet.lines[-1].cells
        while (above := table.hanging.get(len(row))) and above[0] >= len(table.sheet.lines):
            self._add(row, above[1])

    def _add(self, row: list[str], text: str) -> None:
        row.append(text)
        self.cells += 1
        if self.cells > source.CELLS:
            raise source.too_many_cells(self.file)


def _span(entered: str | None) -> int:
    return max(int(entered), 1) if entered and entered.isdecimal() and len(entered) < 7 else 1
