"""An imported table, which knows where in the source each part came from."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from rulewright.importer import spelling
from rulewright.importer.formats.declarations import Declaration, shortened
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.slots import put


@dataclass(eq=False)
class ImportedTable:
    raw: RawTable
    name: str
    # Relative to the project.
    file: str
    # The rows as they are typed in the file, and for each its index among the source's rows.
    rows: list[dict[str, Any]] = field(default_factory=list)
    origins: list[int | None] = field(default_factory=list)
    # What an update does, a line for each cell or row.
    changes: list[str] = field(default_factory=list)
    # For each path within a row: the index of the source's column that fills it.
    source_cols: dict[tuple[str, ...], int] = field(default_factory=dict)
    # The declarations that the import adds: for a new table, all of them.
    columns: dict[str, Declaration] = field(default_factory=dict)
    head: dict[str, Any] = field(default_factory=dict)
    # For a table that exists: its whole new text.
    edited: str | None = None
    summary: str = ""
    # By finding, the ruling that the import adds to accept it.
    rulings: dict[str, str] = field(default_factory=dict)
    # The project's folder.
    root: Path = Path()
    # By path in the project, the texts that are saved together with the table, and not checked.
    extra_files: dict[str, str] = field(default_factory=dict)

    def note(self, remark: str) -> None:
        self.raw.sheet.note(remark)

    def fill(self, path: tuple[str, ...], cells: list[Any]) -> None:
        for row, cell in zip(self.rows, cells, strict=True):
            put(row, path, cell)

    @cached_property
    def text(self) -> str:
        """Whoever changes the table afterwards must delete this."""
        return self.edited or spelling.table(self.head, shortened(self.columns), self.rows)
