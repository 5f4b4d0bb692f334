"""Chooses the base of a merge, and follows its rows into the sheet and into the table."""

from collections.abc import Iterator
from functools import cached_property

from rulewright.importer.update.base import BLANK, Base, BaseRow, History, differences
from rulewright.importer.update.matching import Matching, RowVersion, are_alike
from rulewright.importer.update.sides import SheetSide


class Lineage:
    """How a sheet descends from one base. Rows of the base are known by their number in it."""

    def __init__(self, history: History, base: Base, sheet: SheetSide) -> None:
        self.history, self.base, self.sheet = history, base, sheet
        self.same_file = base.file == history.file
        self.versions = sheet.versions(base)
        self.hidden = {number for number, row in enumerate(base.rows) if self._is_hidden(row)}
        rows = {
            number: RowVersion(row.sheet_id, row.cells, row.name)
            for number, row in enumerate(base.rows)
            if number not in self.hidden
        }
        headers = [header for header in sheet.headers if header in base.headers]
        matching = Matching(rows, self.versions, headers, sheet.table.identity)
        self.in_sheet = matching.in_sheet(has_ids="id" in sheet.plain)

    @classmethod
    def of(cls, history: History, sheet: SheetSide) -> "Lineage":
        """From this file's last import; or that of a file that it is a copy of; or the export."""
        for base in sorted(history.imported, key=lambda base: base.file != history.file):
            lineage = cls(history, base, sheet)
            if lineage.same_file or lineage.carries_on:
                return lineage
        return cls(history, history.exported, sheet)

    @cached_property
    def in_table(self) -> Matching:
        table, rows = self.sheet.table, self.base.rows
        headers = [header for header in self.base.headers if header in table.slots]
        old = {n: RowVersion(row.table_id, row.table_cells, row.name) for n, row in enumerate(rows)}
        there = {number: row for number, row in old.items() if not rows[number].gone}
        matching = Matching(there, table.versions, headers, table.identity).in_table()
        # The table may have put back a row that it had deleted.
        taken = set(matching.partners.values())
        gone = {number: row for number, row in old.items() if rows[number].gone}
        left = {place: row for place, row in table.versions.items() if place not in taken}
        matching.partners |= Matching(gone, left, headers, table.identity).by_evidence().partners
        return matching

    @cached_property
    def carries_on(self) -> bool:
        """Whether the sheet still shows an edit that the base's import brought in."""
        return any(self._kept_edits())

    def may_be_stale(self, row: BaseRow, header: str, cell: str) -> bool:
        """Whether the cell could differ because this copy never had an edit that was imported."""
        exported = self.history.as_exported(row).get(header, BLANK)
        if row.cells.get(header, BLANK) == exported:
            return False
        return not self.same_file or (cell == exported and not self.carries_on)

    @property
    def may_be_a_copy(self) -> bool:
        """Whether it is open if this is the sheet that was imported, or another of the export."""
        return bool(self.base.file) and not (self.same_file and self.carries_on)

    @cached_property
    def deleted(self) -> set[str]:
        """The ids of the export's rows that earlier imports removed."""
        exported = {row.exported for row in self.history.exported.rows}
        return exported - {row.exported for row in self.base.rows}

    def _kept_edits(self) -> Iterator[bool]:
        if "id" in self.sheet.plain:
            yield bool(self.deleted - {*self.sheet.ids, *self.sheet.hidden[0]})
        for number, index in self.in_sheet.partners.items():
            row, now = self.base.rows[number], self.versions[index]
            if row.exported:
                edits = differences(self.history.as_exported(row), row.cells)
                yield any(edits.get(h) == now.cells[h] for h in self.sheet.headers)
            else:
                guessed = number in self.in_sheet.guessed
                yield self.same_file or not guessed or are_alike(row.name, now.name)

    def _is_hidden(self, row: BaseRow) -> bool:
        ids, names = self.sheet.hidden
        if row.sheet_id and "id" in self.sheet.plain:
            return row.sheet_id in ids and row.sheet_id not in self._shown_ids
        # A hidden row without an id may have been renamed, so none that is missing counts as gone.
        label = self.sheet.table.identity.label.name
        return bool(names) and row.cells.get(label) not in self._shown_labels

    @cached_property
    def _shown_ids(self) -> set[str]:
        return set(self.sheet.ids)

    @cached_property
    def _shown_labels(self) -> set[str | None]:
        label = self.sheet.table.identity.label.name
        return {row.cells.get(label) for row in self.versions.values()}
