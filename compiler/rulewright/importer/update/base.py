"""The base of a three-way merge: the sheet as it was exported, or as it was last imported.

An export carries the first in its record. The others are in a log beside the table, which is
saved in one transaction with it, so the two cannot disagree.
"""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright.importer.source import Worksheet, file_error
from rulewright.model.tables import GameTable
from rulewright.problems import ProblemsError
from rulewright.problems.codes import Code
from rulewright.read.text import read_text
from rulewright.views.flat import CHECKSUM_LENGTH, checksum

# By heading, each cell's checksum. A heading that is not there stands for an empty cell.
Checksums = Mapping[str, str]
BLANK = checksum("")
# How many of a table's sheets the log remembers.
_MOST_SHEETS = 20


@dataclass(frozen=True)
class BaseRow:
    # Its id in the export; empty if it was added to the sheet later.
    exported: str
    # Its `id` cell and its other cells in the sheet.
    sheet_id: str
    cells: Checksums
    # The row that it was in the table, by which it is found there again.
    table_id: str
    table_cells: Checksums
    # Whether the table had deleted it.
    gone: bool = False
    name: str = field(default="", compare=False)


@dataclass(frozen=True)
class Base:
    headers: list[str]
    rows: list[BaseRow]
    # A digest of the path that it was imported from; empty for the export itself.
    file: str = ""


class History:
    """One export of a table, and the imports of its sheets since."""

    def __init__(self, record: dict[str, Any], sheet: Worksheet, table: GameTable, root: Path):
        self.log_file = log_file(table)
        self.file = _digest(_relative(Path(sheet.file), root))
        self._export = _digest(json.dumps(record, sort_keys=True))
        headers, rows = record["headers"], record["rows"]
        self._exported = {row_id: _unpacked(headers, packed) for row_id, packed in rows.items()}
        self.exported = Base(headers, [self._row(row_id) for row_id in rows])
        try:
            self._entries = json.loads(read_log(root, table) or '{"sheets": []}')["sheets"]
            # The latest first.
            self.imported = [self._base(e) for e in self._entries if e["export"] == self._export]
        except (ValueError, KeyError, TypeError, RecursionError):
            message = "this record of earlier imports is damaged"
            hint = "Restore it. Or delete it, and export the table anew before you edit on."
            raise file_error(self.log_file, Code.CANNOT_UPDATE, message, hint) from None

    @classmethod
    def of(cls, sheet: Worksheet, table: GameTable, root: Path) -> "History | None":
        """None unless the sheet is an export of this very table, with its record."""
        record: Any = (sheet.declared or {}).get("base")
        match record:
            case {"table": table.key, "headers": list(headers), "rows": dict(rows)}:
                if all(isinstance(text, str) for text in (*headers, *rows.values())):
                    return cls(record, sheet, table, root)
        return None

    def as_exported(self, row: BaseRow) -> Checksums:
        return self._exported.get(row.exported, {})

    def log_with(self, base: Base) -> str:
        """The log's text, with this as the latest import of the sheet."""
        this = {"export": self._export, "file": self.file}
        others = [entry for entry in self._entries if entry | this != entry]
        latest = this | {"headers": base.headers, "rows": [self._stored(row) for row in base.rows]}
        lines = (json.dumps(entry) for entry in [latest, *others][:_MOST_SHEETS])
        return '{"format": 1, "sheets": [\n' + ",\n".join(lines) + "\n]}\n"

    def _row(self, stored: Any) -> BaseRow:
        if isinstance(stored, str):
            cells = self._exported[stored]
            return BaseRow(stored, stored, cells, stored, cells, name=stored)
        exported, sheet_id, table_id, name, edits, table_edits, gone = stored
        cells = self._exported.get(exported, {}) | edits
        texts = (exported, sheet_id, table_id, name, *edits.values(), *dict(table_edits).values())
        if not all(isinstance(text, str) for text in texts):
            raise TypeError
        return BaseRow(exported, sheet_id, cells, table_id, cells | table_edits, gone, name)

    def _stored(self, row: BaseRow) -> Any:
        """Only what differs from the export."""
        edits = differences(self.as_exported(row), row.cells)
        table_edits = differences(row.cells, row.table_cells)
        ids = [row.exported, row.sheet_id, row.table_id]
        if row.exported and len(set(ids)) == 1 and not (edits or table_edits or row.gone):
            return row.exported
        return [*ids, row.name, edits, table_edits, row.gone]

    def _base(self, entry: Any) -> Base:
        return Base([*map(str, entry["headers"])], [*map(self._row, entry["rows"])], entry["file"])


def differences(old: Checksums, new: Checksums) -> dict[str, str]:
    """The cells of `new` that are not as in `old`."""
    return {header: cell for header, cell in new.items() if cell != old.get(header, BLANK)}


def log_file(table: GameTable) -> str:
    return f"{table.source.rpartition('/')[0]}/.{table.name}.imports.json"


def read_log(root: Path, table: GameTable) -> str:
    problems: list[Any] = []
    path = root / log_file(table)
    text = read_text(root, path, problems) if path.exists() else ""
    if text is None:
        raise ProblemsError(problems)
    return text


def log_digest(root: Path, table: GameTable) -> str:
    """Empty if no edit was ever imported."""
    return _digest(text) if (text := read_log(root, table)) else ""


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def _relative(path: Path, root: Path) -> str:
    """A file inside the project stays the same file when the project moves."""
    path, root = path.resolve(), root.resolve()
    return os.path.normcase(path.relative_to(root) if path.is_relative_to(root) else path)


def _unpacked(headers: list[str], packed: str) -> dict[str, str]:
    starts = range(0, len(packed), CHECKSUM_LENGTH)
    return {h: packed[n : n + CHECKSUM_LENGTH] for h, n in zip(headers, starts, strict=False)}
