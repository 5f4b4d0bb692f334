"""A table's headings and rows, as found in a sheet's grid, before its types are inferred."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rulewright.importer.infer import naming
from rulewright.importer.infer.dice_mentions import heads_a_roll
from rulewright.importer.infer.reading import is_blank
from rulewright.importer.source import Options, SourceRow, Worksheet, column_letters
from rulewright.problems import Problem
from rulewright.problems.codes import Code
from rulewright.resolve.columns import ROW_KEYS
from rulewright.runtime.tables import fold


class EntryPlan(NamedTuple):
    """For a table that was gathered from notes or sections: which columns go where in an entry."""

    subtitle: list[int]
    stats: list[list[int]]
    sections: list[int]
    # The columns that hold the rows' own ids and aliases, and the text.
    own: dict[int, str]
    # The keys of the page's tables that its entries link to.
    linked: frozenset[object] = frozenset()


@dataclass(eq=False)
class RawTable:
    sheet: Worksheet
    # The line that names the columns, or else the first row.
    top: SourceRow
    # By index, for each column that holds anything. Empty where there is no heading.
    headers: dict[int, str]
    rows: list[SourceRow]
    title: str = ""
    # What tells it from the other tables under its heading.
    subject: str = ""
    # Paragraphs of Markdown.
    about: list[str] = field(default_factory=list)
    # The heading of a column that held only the sections.
    group: str = ""
    # The table's name, once it has one.
    name: str = ""
    # Whether it was laid out sideways or in halves, as roll tables are, or is a stat block.
    rearranged: bool = False
    entry: bool = False
    plan: EntryPlan | None = None
    # By column, the dice of its roll columns, and the findings that a modifier explains.
    dice: dict[int, str] = field(default_factory=dict)
    accepted: set[Code] = field(default_factory=set)
    # By a row's index, the sub-table that it leads to.
    leads_to: dict[int, "RawTable"] = field(default_factory=dict)
    # The later tables of the page that continue it, and whether its rolls go on in another table.
    continued: list[Worksheet] = field(default_factory=list)
    runs_on: bool = False

    @property
    def exported(self) -> bool:
        """Whether `rulewright export` wrote the sheet, so its layout is plain."""
        return self.sheet.declared is not None or {*self.headers.values()} >= {*ROW_KEYS}

    @property
    def headed(self) -> bool:
        return any(self.headers.values())

    @property
    def first(self) -> int:
        return min(self.headers)

    @property
    def sections(self) -> list[str]:
        """Each row's section, if there are any."""
        sections = [row.section for row in self.rows]
        return sections if any(sections) else []

    def cells(self, col: int) -> list[str]:
        return [row.cell(col) for row in self.rows]

    def values(self, col: int) -> list[str]:
        return [cell for cell in self.cells(col) if not is_blank(cell)]

    def is_rolled(self, col: int) -> bool:
        return heads_a_roll(self.headers[col], self.values(col))

    def label(self, col: int) -> str:
        return self.headers[col] or f"column {column_letters(self.sheet.left + col)}"

    def wanted_type(self, col: int, options: Options) -> str:
        """The type or the dice that --type gives the column. One for this table alone wins."""
        if not options.types:
            return ""
        label = self.label(col)
        number = [*self.headers].index(col) + 1
        spellings = [fold(label), naming.column_name(label)]
        spellings += [] if self.headers[col] else [f"column_{number}", fold(f"column_{number}")]
        wanted = {fold(name): kind for name, kind in options.types}
        names = (*(fold(f"{self.name}.{spelling}") for spelling in spellings), *spellings)
        return next((wanted[name] for name in names if name in wanted), "")

    def type_option(self, col: int, kind: object) -> str:
        """The option that sets the column's type."""
        column = naming.column_name(self.label(col)) or self.label(col)
        column = column if self.headers[col] else f"column_{[*self.headers].index(col) + 1}"
        return f'--type "{self.name}.{column}={kind}"'

    def guess_layout(self, guessed: str) -> None:
        self.sheet.guess(guessed, f"--as-is {naming.table_name(self.sheet.name)}")

    def part(self, label: str, **changes: Any) -> "RawTable":
        """One of several tables that this one holds."""
        name = ": ".join(filter(None, [self.title or self.sheet.called or self.sheet.name, label]))
        sheet = replace(self.sheet, called=name, remarks=list(self.sheet.remarks))
        part = replace(self, sheet=sheet, title="", subject="", dice={}, accepted=set(), **changes)
        part.drop_empty_columns()
        return part

    def drop_empty_columns(self) -> None:
        self.headers = {p: h for p, h in self.headers.items() if any(self.cells(p))} or self.headers

    def problem(self, row: int | None, col: int, code: Code, message: str, hint: str) -> Problem:
        line = self.top if row is None else self.rows[row]
        return self.sheet.problem(line, col, code, message, hint)
