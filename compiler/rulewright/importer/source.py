"""What every reader gives: sheets of text that know where each cell came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rulewright.model.markdown import escape_readably
from rulewright.problems import Position, Problem, ProblemsError, quoted
from rulewright.problems.codes import Code

FILE_BYTES = 20_000_000
UNPACKED_BYTES = 200_000_000
# In one file, counting the empty cells between the filled ones.
CELLS = 5_000_000
# Columns in one sheet; a grid takes many for one of a table's.
COLUMNS = 16_384


@dataclass(frozen=True)
class Options:
    """The import's command-line options. Each replaces a guess."""

    update: bool = False
    replace: bool = False
    chapters: bool = False
    # Whether an update removes the rows that the sheet lacks, and who wins a conflict.
    remove_missing: bool = False
    prefer: str = ""
    hidden: bool = False
    outside_links: bool = False
    table: str = ""
    only: tuple[str, ...] = ()
    encoding: str = ""
    delimiter: str = ""
    decimal: str = ""
    header: bool | None = None
    sections: bool = True
    # The tables whose grid is not rearranged, and the findings that get a ruling.
    as_is: tuple[str, ...] = ()
    accept: tuple[str, ...] = ()
    # By column: a type's name, or the dice of a roll column.
    types: tuple[tuple[str, str], ...] = ()


class NumberCell(str):
    """A workbook's numeric cell. Its point is always a decimal point."""


class DateCell(str):
    """A date or a time that a workbook holds, written the ISO way."""


class RichText(str):
    """A cell's words alone. `source` has them with their markup, as Markdown."""

    source: str
    bold: bool

    @classmethod
    def of(cls, words: str, source: str, *, bold: bool = False) -> "RichText":
        cell = cls(words)
        cell.source, cell.bold = source, bold
        return cell


class ListCell(str):
    """A list in a note's front matter, with commas between its items."""


class NumberedLine(NamedTuple):
    """A line of a page, with the number of the line in its file that it comes from."""

    number: int
    text: str


class TextBlock(NamedTuple):
    """A heading or a paragraph, from its first line to its last. A paragraph's level is 0."""

    first: int
    last: int
    level: int
    text: str
    column: int = 0
    # Whether it is in a list, a quotation or HTML; and that quotation's first and last line.
    nested: bool = True
    quote: tuple[int, int] | None = None


class FootnoteMark(NamedTuple):
    """A footnote mark that was taken off the cell at `col`."""

    col: int
    sign: str
    # As Markdown, if it was found.
    footnote: str = ""


class SourceRow(NamedTuple):
    """A row of cells, with its number in the sheet or its first line in the file."""

    number: int
    cells: list[str]
    marks: tuple[FootnoteMark, ...] = ()
    hidden: bool = False
    # Whether the format marks it as a header, or as one cell across the table.
    heading: bool = False
    spanning: bool = False
    # The section row that it stands under.
    section: str = ""
    # For a row that was put together from others: the row and the column of each cell.
    picked: tuple[tuple["SourceRow", int], ...] = ()
    # For an entry: the file that it is in.
    file: str = ""

    @classmethod
    def of(cls, picked: Iterable[tuple["SourceRow", int]]) -> "SourceRow":
        """A row of cells from anywhere in the grid, which keep their marks and positions."""
        found = tuple(picked)
        marks = (
            m._replace(col=n) for n, (row, at) in enumerate(found) for m in row.marks if m.col == at
        )
        first, cells = found[0][0], [row.cell(col) for row, col in found]
        return cls(first.number, cells, tuple(marks), section=first.section, picked=found)

    def cell(self, col: int) -> str:
        return self.cells[col] if col < len(self.cells) else ""

    def with_cell(self, col: int, text: str) -> "SourceRow":
        cells = [*self.cells, *[""] * (col + 1 - len(self.cells))]
        return self._replace(cells=[*cells[:col], text, *cells[col + 1 :]])

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def words(self) -> str:
        return " ".join(dict.fromkeys(filter(None, self.cells)))


class PagePosition(NamedTuple):
    """Where a table stands in a page."""

    # Its first and last line, with its caption, and where in the first it starts.
    first: int
    last: int
    column: int = 0
    # The headings that it is under, the nearest first, and the paragraph before it.
    headings: tuple[str, ...] = ()
    before: str = ""


@dataclass
class Worksheet:
    """One table's worth of a file: all of a CSV file, a workbook's sheet or a Markdown table."""

    file: str
    name: str
    lines: list[SourceRow]
    # The lines of a text file, to show in problems. A workbook has none.
    text: list[str] | None = None
    in_page: PagePosition | None = None
    # The footnotes below the table, each as its mark and its Markdown.
    footnotes: list[tuple[str, str]] = field(default_factory=list)
    delimiter: str = ""
    # What an export recorded about this table.
    declared: dict[str, Any] | None = None
    remarks: list[str] = field(default_factory=list)
    # Problems that count only if this sheet is imported.
    errors: list[Problem] = field(default_factory=list)
    # What to call the table, if `name` says nothing, as "Sheet1" does.
    called: str = ""
    # Whether `name` is a caption, which no chapter keeps as it does a heading.
    captioned: bool = False
    # How many empty columns were left off before each line's first cell.
    left: int = 0
    # What the author does not show: the whole sheet, or the columns at these indexes.
    hidden: bool = False
    hidden_cols: set[int] = field(default_factory=set)
    # The hidden rows that were left out.
    left_out: list[SourceRow] = field(default_factory=list)
    # Other text that is accounted for: hidden cells, what is struck out, and respelled rolls.
    omitted: list[str] = field(default_factory=list)
    # The columns that hold nothing but the rest of cells which span into them.
    spanned: set[int] = field(default_factory=set)
    # If other tables of the book have its labels down the side: what its first row is.
    opens_with: Literal["", "header", "label", "name"] = ""

    @property
    def key(self) -> tuple[str, str, PagePosition | None]:
        """What it shares with the copies that are made for its parts, and with no other sheet."""
        return self.file, self.name, self.in_page

    @property
    def context(self) -> PagePosition:
        return self.in_page or PagePosition(0, 0)

    def note(self, remark: str) -> None:
        self.remarks.append(f"note: {remark}")

    def guess(self, guessed: str, option: str) -> None:
        """Record a guess that changes the table's meaning, with the option that overrules it."""
        self.remarks.append(f"guess: {guessed}; if not, give {option}")

    def problem(
        self,
        line: SourceRow,
        col: int,
        code: Code,
        message: str,
        hint: str = "",
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        """A problem with the cell at index `col` of `line`."""
        while col < len(line.picked):
            line, col = line.picked[col]
        where = f"row {line.number}, column {column_letters(self.left + col)}"
        if line.file:
            position, where = Position(line.file, line.number), f"the entry {quoted(line.cells[0])}"
        elif self.text is None:
            position = Position(self.file, line.number, self.left + col + 1)
            where = f"sheet {quoted(self.name)}, {where}"
        else:
            shown, at = self.text[line.number - 1], 0
            for index, cell in enumerate(line.cells[: col + 1]):
                if (found := shown.find(cell, at)) >= 0:
                    at = found + len(cell) + 1 if index < col else found
            position = Position(self.file, line.number, min(at, len(shown)) + 1, shown)
        return Problem(position, code, f"{message} ({where})", hint, severity)


class SourceFile(NamedTuple):
    """The text of a file, or of a workbook's sheet, beside the sheets that were read from it."""

    file: str
    text: str
    sheets: list[Worksheet]
    # Whether the text is Markdown.
    page: bool = False
    # For a workbook's sheet, the row that each line of the text stands for.
    numbers: tuple[int, ...] = ()
    # Whether its workbook has comments or text boxes, which are not read.
    has_comments: bool = False
    # A page's headings and paragraphs.
    blocks: tuple[TextBlock, ...] = ()


def filled_cols(lines: Iterable[SourceRow]) -> list[int]:
    return sorted({col for line in lines for col, cell in enumerate(line.cells) if cell})


def is_bold(cell: str) -> bool:
    return isinstance(cell, RichText) and cell.bold


def as_source(cell: str) -> str:
    """A cell with its markup, for a place that holds Markdown."""
    return cell.source if isinstance(cell, RichText) else str(cell)


def as_markdown(cell: str) -> str:
    """The same, with the cell's plain text kept plain."""
    return cell.source if isinstance(cell, RichText) else escape_readably(cell)


def column_letters(col: int) -> str:
    """A column's name in a spreadsheet: A for the first, AA for the 27th."""
    return (column_letters(col // 26 - 1) if col >= 26 else "") + chr(ord("A") + col % 26)


def file_error(file: str, code: Code, message: str, hint: str = "") -> ProblemsError:
    """The error for a fault in a whole file."""
    return ProblemsError([Problem(Position(file), code, message, hint)])


def too_many_cells(file: str, what: str = "this file") -> ProblemsError:
    message = f"{what} spans more than {CELLS:,} cells"
    return file_error(
        file, Code.TOO_LARGE, message, "Split it, or delete what lies far from the table."
    )
