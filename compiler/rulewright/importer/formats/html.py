"""Reads HTML tables, keeping the emphasis and links in their cells as Markdown."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import quote

from rulewright import limits
from rulewright.importer import source
from rulewright.importer.formats.marks import LOWERED, RAISED, STRUCK
from rulewright.importer.source import Rich, SourceRow, Worksheet
from rulewright.model.markdown import escape_readably

_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "br": "\\\n"}
_TITLES = ("h1", "h2", "h3", "h4", "h5", "h6", "caption")
_BREAKS = ("br", "p", "div", "li")
_WRAPPED = {"sup": RAISED, "sub": LOWERED, "s": STRUCK, "del": STRUCK, "strike": STRUCK}
_HIDING = re.compile(r"display: *none|visibility: *(?:hidden|collapse)", re.IGNORECASE)


def as_markdown(tag: str) -> str | None:
    """What stands in Markdown for one HTML tag, if anything does."""
    name = re.match(r"</?(\w+)", tag)
    return _MARKS.get(name[1].lower()) if name else None


def as_mark(tag: str) -> str | None:
    """The marker for a tag that raises, lowers or strikes out its text."""
    name = re.match(r"<(/?)(\w+)", tag)
    return (
        _WRAPPED[name[2].lower()][bool(name[1])] if name and name[2].lower() in _WRAPPED else None
    )


def _is_hidden(attributes: dict[str, str]) -> bool:
    return "hidden" in attributes or bool(_HIDING.search(attributes.get("style", "")))


def _wrapping(tag: str, attributes: dict[str, str], before: str) -> tuple[str, str] | None:
    style = attributes.get("style", "")
    if "line-through" in style or _is_hidden(attributes):
        return STRUCK
    footnote = attributes.get("href", "").startswith("#") and before[-1:].isdigit()
    return RAISED if footnote or re.search(r"vertical-align: *super", style) else _WRAPPED.get(tag)


def read_html(file: str, text: str) -> tuple[list[Worksheet], list[tuple[int, str]]]:
    """The tables, and each heading with its line."""
    reader = _TableFinder(file)
    reader.feed(text)
    reader.close()
    while reader.open:
        reader.handle_endtag("table")
    return reader.sheets, reader.titles


@dataclass
class _OpenCell:
    across: int = 1
    down: int = 1
    heading: bool = False
    words: list[str] = field(default_factory=list)
    markdown: list[str] = field(default_factory=list)
    marked: bool = False
    hidden: bool = False
    # The open elements, each with what is to follow its text.
    inner: list[tuple[str, str]] = field(default_factory=list)

    def text(self) -> str:
        words, markdown = _tidy(self.words, "\n"), _tidy(self.markdown, "\\\n")
        bold = self.heading or markdown == f"**{words}**"
        return Rich.of(words, markdown, bold=bold) if words and self.marked else words


def _tidy(pieces: list[str], line_break: str) -> str:
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\0"))
    return line_break.join(filter(None, lines))


@dataclass
class _OpenTable:
    sheet: Worksheet
    cell: _OpenCell | None = None
    # By place: the last row that a cell from above reaches, and its text.
    hanging: dict[int, tuple[int, str]] = field(default_factory=dict)


class _TableFinder(HTMLParser):
    def __init__(self, file: str) -> None:
        super().__init__()
        self.file = file
        self.sheets: list[Worksheet] = []
        self.titles: list[tuple[int, str]] = []
        self.open: list[_OpenTable] = []
        self.title: _OpenCell | None = None
        self.address = ""
        self.hidden = False
        self.cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        table = self.open[-1] if self.open else None
        self.hidden = tag in ("script", "style")
        if tag == "table":
            self.open.append(_OpenTable(Worksheet(self.file, "", [], hidden=_is_hidden(given))))
            self.sheets.append(self.open[-1].sheet)
        elif table and tag in ("tr", "td", "th"):
            self._end_cell(table)
            if tag == "tr" or not table.sheet.lines:
                table.sheet.lines.append(
                    SourceRow(self.getpos()[0], [], hidden=tag == "tr" and _is_hidden(given))
                )
                self._take_hanging(table)
            if tag != "tr":
                across = min(_span(given.get("colspan")), limits.COLUMNS)
                table.cell = _OpenCell(
                    across, _span(given.get("rowspan")), tag == "th", hidden=_is_hidden(given)
                )
        elif table and table.cell:
            self._mark(table.cell, tag, given)
        elif tag in _TITLES:
            self.title = _OpenCell()

    def handle_endtag(self, tag: str) -> None:
        table = self.open[-1] if self.open else None
        self.hidden = False
        if table and tag in ("table", "tr", "td", "th"):
            self._end_cell(table)
            if tag == "table":
                self.open.pop()
        elif table and table.cell:
            self._mark(table.cell, tag, None)
        elif tag in _TITLES and self.title:
            if table and tag == "caption":
                table.sheet.name = self.title.text()
            else:
                self.titles.append((self.getpos()[0], self.title.text()))
            self.title = None

    def handle_data(self, data: str) -> None:
        cell = (self.open[-1].cell if self.open else None) or self.title
        if cell and not self.hidden:
            cell.words.append(data)
            cell.markdown.append(escape_readably(data))

    def _mark(self, cell: _OpenCell, tag: str, given: dict[str, str] | None) -> None:
        """Note a tag inside a cell. `given` holds its attributes, and is None at its end."""
        sign = ""
        if given is None and cell.inner and cell.inner[-1][0] == tag:
            sign = cell.inner.pop()[1]
        elif given is not None and tag not in ("br", "img", "hr", "wbr"):
            wrapped = any(closing for _, closing in cell.inner)
            pair = None if wrapped else _wrapping(tag, given, "".join(cell.words[-1:]))
            sign, closing = pair or ("", "")
            cell.inner.append((tag, closing))
        cell.words.append(sign)
        cell.markdown += filter(None, [sign])
        if tag in _BREAKS or (tag == "img" and given):
            piece = "\0" if tag in _BREAKS else (given or {}).get("alt", "")
            cell.words.append(piece)
            cell.markdown.append(piece)
        elif tag in _MARKS:
            # In Markdown, emphasis cannot end after a space.
            last = cell.markdown.pop() if given is None and cell.markdown else ""
            cell.markdown += [last.rstrip(), _MARKS[tag], last[len(last.rstrip()) :]]
            cell.marked = True
        elif tag == "a" and given and given.get("href", "").startswith(("http:", "https:")):
            self.address, cell.marked = quote(given["href"], safe=":/?&=#%+,;@"), True
            cell.markdown.append("[")
        elif tag == "a" and given is None and self.address:
            cell.markdown.append(f"]({self.address})")
            self.address = ""

    def _end_cell(self, table: _OpenTable) -> None:
        cell, table.cell = table.cell, None
        if cell is None:
            return
        lines, text = table.sheet.lines, cell.text()
        row = lines[-1].cells
        if cell.hidden:
            table.sheet.hidden_places.add(len(row))
        if len(lines) == 1 and not row and cell.heading and cell.across == 1:
            table.sheet.headed = True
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
