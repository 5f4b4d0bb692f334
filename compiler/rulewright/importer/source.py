"""What every reader gives: sheets of text that know where each cell came from."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rulewright.problems import Position, Problem, ProblemsError, quoted
from rulewright.problems.codes import Code

FILE_BYTES = 20_000_000
UNPACKED_BYTES = 200_000_000
# In one file, counting the empty cells between the filled ones.
CELLS = 5_000_000
# Columns in one sheet; a grid takes many for one of a table's.
PLACES = 16_384


@dataclass(frozen=True)
class Options:
    """The import's command-line options. Each replaces a guess."""

    update: bool = False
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
    # By column: a type's name, or the dice of a roll column.
    types: tuple[tuple[str, str], ...] = ()


class Stored(str):
    """A workbook's numeric cell. Its point is always a decimal point."""


class Dated(str):
    """A date or a time that a workbook holds, written the ISO way."""


class Rich(str):
    """A cell's words alone. `source` has them with their markup, as Markdown."""

    source: str
    bold: bool

    @classmethod
    def of(cls, words: str, source: str, *, bold: bool) -> "Rich":
        cell = cls(words)
        cell.source, cell.bold = source, bold
        return cell


class SourceRow(NamedTuple):
    """A row of cells, with its number in the sheet or its first line in the file."""

    number: int
    cells: list[str]
    # The footnote marks that were taken off its cells, each with the cell's place.
    marks: tuple[tuple[int, str], ...] = ()
    hidden: bool = False


@dataclass
class Worksheet:
    """One table's worth of a file: all of a CSV file, a workbook's sheet or a Markdown table."""

    file: str
    name: str
    lines: list[SourceRow]
    # The lines of a text file, to show in problems. A workbook has none.
    text: list[str] | None = None
    # True where the format itself marks the first row as the header.
    headed: bool | None = None
    delimiter: str = ""
    # What an export recorded about this table.
    declared: dict[str, Any] | None = None
    remarks: list[str] = field(default_factory=list)
    # Problems that count only if this sheet is imported.
    faults: list[Problem] = field(default_factory=list)
    # What to call the table, if `name` says nothing, as "Sheet1" does.
    called: str = ""
    # How many empty columns were left off before each line's first cell.
    left: int = 0
    # What the author does not show: the whole sheet, or the columns at these places.
    hidden: bool = False
    hidden_places: set[int] = field(default_factory=set)
    # The hidden rows that were left out.
    left_out: list[SourceRow] = field(default_factory=list)

    def problem(
        self,
        line: SourceRow,
        place: int,
        code: Code,
        message: str,
        hint: str = "",
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        """A problem with the cell at index `place` of `line`."""
        where = f"row {line.number}, column {letters(self.left + place)}"
        if self.text is None:
            position = Position(self.file, line.number, self.left + place + 1)
            where = f"sheet {quoted(self.name)}, {where}"
        else:
            shown, at = self.text[line.number - 1], 0
            for index, cell in enumerate(line.cells[: place + 1]):
                if (found := shown.find(cell, at)) >= 0:
                    at = found + (len(cell) + 1) * (index < place)
            position = Position(self.file, line.number, min(at, len(shown)) + 1, shown)
        return Problem(position, code, f"{message} ({where})", hint, severity)


def letters(place: int) -> str:
    """A column's name in a spreadsheet: A for the first, AA for the 27th."""
    return (letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def refusal(file: str, code: Code, message: str, hint: str = "") -> ProblemsError:
    """The error for a fault in a whole file."""
    return ProblemsError([Problem(Position(file), code, message, hint)])


def too_many_cells(file: str, what: str = "this file") -> ProblemsError:
    message = f"{what} spans more than {CELLS:,} cells"
    return refusal(
        file, Code.TOO_LARGE, message, "Split it, or delete what lies far from the table."
    )
