"""Brings a sheet's edits into a table that exists, and keeps the table's own newer edits.

Each row is followed from the base into both sides. A change on one side is taken. Changes on both
are joined cell by cell, but only in a row that was followed with certainty. All else is a conflict.
"""

from collections import Counter
from copy import deepcopy
from typing import Any

from rulewright.importer.formats.declarations import shortened
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.infer.new_table import add_columns, give_ids
from rulewright.importer.infer.slots import ROW_COLUMNS, prune, put
from rulewright.importer.source import Options, file_error
from rulewright.importer.update.base import History
from rulewright.importer.update.cells import UNREACHABLE
from rulewright.importer.update.lineage import Lineage
from rulewright.importer.update.links import RowLink, link_rows, next_base
from rulewright.importer.update.pairing import in_order
from rulewright.importer.update.sides import SheetSide, TableSide
from rulewright.importer.write.editing import edited
from rulewright.model.book import Rulebook
from rulewright.model.tables import GameTable
from rulewright.problems import Problem, ProblemsError, counted, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Document
from rulewright.views.flat import Slot, spell_entered

_CONFLICT_HINT = "Make the two agree, or say which wins: --prefer sheet or --prefer tables."
_OTHER_COPY = "this may be another copy of the export"


def update_table(
    table: ImportedTable,
    old: GameTable,
    document: Document,
    book: Rulebook,
    options: Options,
) -> None:
    rows = _Merge(table, TableSide(old, document.data.get("rows") or [], book), options).rows()
    table.edited = edited(document.text, document.data, shortened(table.columns), rows)
    if table.edited is None:
        message = "this edit cannot be made without losing the file's anchors or layout"
        hint = "Make it in the file, or write out what the aliases there stand for."
        raise file_error(old.source, Code.CANNOT_UPDATE, message, hint)


def _said(entered: Any) -> str:
    return "empty" if entered is None else quoted(spell_entered(entered))


class _Merge:
    def __init__(self, table: ImportedTable, ours: TableSide, options: Options) -> None:
        self.table, self.ours, self.options = table, ours, options
        self.old, self.cells, self.identity = ours.old, ours.cells, ours.identity
        self.sheet = SheetSide(table, ours, options)
        history = History.of(table.raw.sheet, self.old, table.root)
        self.lineage = Lineage.of(history, self.sheet) if history else None
        self.links = link_rows(self.sheet, self.lineage)
        self.base_ids = {link.base.sheet_id for link in self.links if link.base}
        self.conflicts: list[Problem] = []
        self.counts = Counter[str](changed=0, added=0, removed=0)

    def rows(self) -> list[tuple[int | None, dict[str, Any]]]:
        """Each row as it should be, with its place in the file if it is there already."""
        table, shown = self.table, [link for link in self.links if link.index is not None]
        table.rows = [self._row(link, index) for index, link in enumerate(shown)]
        add_columns(table, self._new_places(shown), list(self.old.columns), self.options)
        declared = [self.sheet.declared(table.columns, row) for row in table.rows]
        staying = {(link.index, link.place): link for link in self.links if self._stays(link)}
        pairs = in_order(list(staying), by_sheet=self._takes_the_sheets_order())
        if self.conflicts:
            raise ProblemsError(self.conflicts)
        entered = self.ours.entered
        table.rows = [entered[place or 0] if i is None else table.rows[i] for i, place in pairs]
        table.origins = [index for index, _ in pairs]
        if None in table.origins:
            # The rows that the sheet lacks have no cell in a new column.
            for declaration in table.columns.values():
                declaration["optional"] = "true"
        result = [staying[pair] for pair in pairs]
        if not self.identity.numbered:
            settled = {number for number, link in enumerate(result) if self._keeps_its_id(link)}
            give_ids(table, self.identity.first.name, settled)
        for number, row_id in self.identity.ids(table.rows).items():
            result[number].new_id = row_id
        if self.lineage and (base := next_base(self.lineage, self.links, declared)):
            table.extra_files[self.lineage.history.log_file] = self.lineage.history.log_with(base)
        self._report([link for link in result if link.place is not None])
        return [(link.place, row) for link, row in zip(result, table.rows, strict=True)]

    def _sheet_wins(self, index: int | None, place: int | None, message: str) -> bool:
        """Without --prefer, a conflict is an error."""
        if not self.options.prefer:
            raw = self.table.raw
            at = raw.first if place is None else place
            self.conflicts.append(raw.problem(index, at, Code.CONFLICT, message, _CONFLICT_HINT))
        return self.options.prefer == "sheet"

    def _unclear(self, name: str) -> str:
        return (
            f"{quoted(name)} was changed here, and {self.old.source} was changed too, "
            "so it is not clear which of its rows this is"
        )

    def _row(self, link: RowLink, index: int) -> dict[str, Any]:
        before = {} if link.place is None else self.ours.entered[link.place]
        known = None if link.place is None else self.ours.known(link.place)
        edits = []
        for slot, cells in self.sheet.columns:
            is_change = link.place is None or not self.lineage or slot.header in link.edits
            if slot.header == "id" or not is_change:
                continue
            if self.cells.same(slot, cells[index], before, known):
                continue
            if not self.ours.is_computed(slot):
                edits.append((slot, cells[index]))
            elif known and cells[index]:
                name = quoted(slot.path[0])
                self.table.note(f"{name} is computed, so what was typed there is passed over")
        if link.place is not None:
            edits = self._accepted(link, index, link.place, edits)
        link.taken = {slot.header for slot, _ in edits}
        taken = {slot.path: cell for slot, cell in edits}
        return self._identified(self._with_cells(before, known, taken), link, index)

    def _accepted(
        self, link: RowLink, index: int, place: int, edits: list[tuple[Slot, Any]]
    ) -> list[tuple[Slot, Any]]:
        """Those of the sheet's edits to one of the table's rows that go in."""
        name, accepted, conflicts = self.ours.name(place), [], len(self.conflicts)
        for slot, theirs in edits:
            ours = self.cells.current(slot, self.ours.entered[place], self.ours.known(place))
            if objection := self._objection(link, index, place, slot, ours):
                message = f"`{slot.header}` of {name} is {_said(theirs)} here, but {objection}"
                if not self._sheet_wins(index, self.table.source_cols.get(slot.path), message):
                    continue
            accepted.append((slot, theirs, f"{slot.header} {_said(ours)} to {_said(theirs)}"))
        in_new_columns = not link.edits.isdisjoint(self.sheet.others.values())
        at_stake = (accepted or in_new_columns) and len(self.conflicts) == conflicts
        if at_stake and link.unclear and not self._sheet_wins(index, None, self._unclear(name)):
            return []
        self.table.changes += [f"{name}: {change}" for _, _, change in accepted]
        self.counts["changed"] += bool(accepted)
        return [(slot, theirs) for slot, theirs, _ in accepted]

    def _objection(self, link: RowLink, index: int, place: int, slot: Slot, ours: Any) -> str:
        if not self.lineage:
            return ""
        if self.ours.has_comment(place, slot):
            return f"has a comment in {self.old.source}, which would be lost"
        if self.ours.is_changed(place, slot, link.base.cells if link.base else {}):
            return f"has become {_said(ours)} in {self.old.source}"
        cell = self.lineage.versions[index].cells[slot.header]
        if link.base and self.lineage.may_be_stale(link.base, slot.header, cell):
            return f"an earlier import made it {_said(ours)}; {_OTHER_COPY}"
        return ""

    def _with_cells(
        self, before: dict[str, Any], known: Any, taken: dict[tuple[str, ...], Any]
    ) -> dict[str, Any]:
        cells = dict(before)
        for name in dict.fromkeys(path[0] for path in taken):
            whole = {name: deepcopy(before.get(name))}
            for slot in (slot for slot, _ in self.sheet.columns if slot.path[0] == name):
                path, found = self.cells.find(slot, before)
                if slot.path in taken:
                    put(whole, path, taken[slot.path])
                elif found is UNREACHABLE:
                    put(whole, path, self.cells.current(slot, before, known))
            if name not in ROW_COLUMNS:
                prune(whole, self.old.columns[name], name)
            put(cells, (name,), whole.get(name))
        return cells

    def _given_id(self, link: RowLink, index: int) -> str:
        """The id that the author typed for the row. One that the export gave is no edit."""
        given = self.sheet.ids[index]
        if link.base and link.place is not None and given == link.base.sheet_id:
            return ""
        if self.identity.numbered and given.removeprefix("gm-").isdecimal():
            return ""
        # An item that moves to another roll keeps the links to it.
        is_anothers = given in self.old.rows or (link.place is not None and given in self.base_ids)
        return "" if is_anothers and not self.identity.named else given

    def _keeps_its_id(self, link: RowLink) -> bool:
        """The id of a row that was added in the sheet follows its name, as when that is retyped."""
        if link.place is None:
            return False
        is_added = link.base and not (link.base.exported or link.base.sheet_id)
        return not (is_added and self.identity.first.name in link.taken)

    def _identified(self, cells: dict[str, Any], link: RowLink, index: int) -> dict[str, Any]:
        """The row with the id that the sheet gives it, or else the one that it had."""
        given = self._given_id(link, index)
        own = "" if link.place is None else self.ours.ids[link.place]
        if own and given and given != own:
            was = link.base.sheet_id or link.base.table_id if link.base else ""
            is_typed = bool(self.lineage and "id" in cells and own != was)
            message = f"the id is {quoted(given)} here, but {quoted(own)} in {self.old.source}"
            if is_typed and not self._sheet_wins(index, self.table.source_cols["id",], message):
                given = ""
            else:
                self.table.changes.append(f"{own}: id to {given}")
        if "id" in cells:
            return cells | {"id": given or own}
        if self.identity.numbered:
            return {"id": given} | cells if given else cells
        row_id = given or (own if self._keeps_its_id(link) else "")
        is_made = row_id == self.identity.made_id(cells)
        return {"id": row_id} | cells if row_id and not is_made else cells

    def _new_places(self, shown: list[RowLink]) -> list[int]:
        """The sheet's new columns. A column deleted from the table since the base is not new."""
        places = []
        for place, header in self.sheet.others.items():
            if self.lineage and header in self.lineage.base.headers:
                message = f"`{header}` was edited here, but is gone from {self.old.source}"
                is_edited = any(header in link.edits for link in shown)
                if not (is_edited and self._sheet_wins(None, place, message)):
                    continue
            places.append(place)
        return places

    def _stays(self, link: RowLink) -> bool:
        if link.index is not None and link.place is not None:
            return True
        if link.index is not None:
            if is_added := self._is_added(link, link.index):
                self.table.changes.append(f"{self.sheet.name(link.index)}: added")
                self.counts["added"] += 1
            return is_added
        if link.place is None:
            if link.base and link.unclear and not link.hidden:
                self._sheet_wins(None, None, self._unclear(link.base.name))
            return False
        if is_removed := self._is_removed(link, link.place):
            self.table.changes.append(f"{self.ours.name(link.place)}: removed")
            self.counts["removed"] += 1
        return not is_removed

    def _is_added(self, link: RowLink, index: int) -> bool:
        """Whether a row that only the sheet has is new, rather than deleted from the table."""
        name, lineage = quoted(self.sheet.name(index)), self.lineage
        if link.base:
            message = f"the row {name} was edited here, but is gone from {self.old.source}"
            is_edited = not link.edits.isdisjoint(self.sheet.headers)
            is_edited |= self.identity.named and self.sheet.ids[index] not in (
                "",
                link.base.sheet_id,
            )
            return is_edited and self._sheet_wins(index, None, message)
        if lineage and not lineage.same_file and self.sheet.ids[index] in lineage.deleted:
            message = f"the row {name} is here, but an earlier import removed it; {_OTHER_COPY}"
            return self._sheet_wins(index, None, message)
        return True

    def _is_removed(self, link: RowLink, place: int) -> bool:
        """Whether a row that only the table has was deleted from the sheet, and that wins."""
        if link.hidden or self.options.remove_missing:
            return not link.hidden
        if not (self.lineage and link.base):
            return False
        name = self.ours.name(place)
        message = f"the row {quoted(name)} is gone here, but "
        if any(self.ours.has_comment(place, slot) for slot in self.ours.slots.values()):
            lost = f"has a comment in {self.old.source}, which would be lost"
            return self._sheet_wins(None, None, message + lost)
        has_new_id = "id" in self.ours.entered[place] and self.ours.ids[place] != link.base.table_id
        if has_new_id or self.ours.is_edited(place, link.base.cells):
            return self._sheet_wins(None, None, f"{message}was edited in {self.old.source}")
        if link.unclear:
            return self._sheet_wins(None, None, self._unclear(name))
        if not link.base.exported and self.lineage.may_be_a_copy:
            return self._sheet_wins(None, None, f"{message}an import added it; {_OTHER_COPY}")
        return True

    def _takes_the_sheets_order(self) -> bool:
        if not self.lineage:
            return True
        common = [
            (link.number, link.index, link.place)
            for link in self.links
            if link.number is not None and link.index is not None and link.place is not None
        ]
        in_base, in_table = sorted(common), sorted(common, key=lambda row: row[2])
        if common in (in_base, in_table):
            return common != in_base
        message = f"the rows were reordered both here and in {self.old.source}"
        if in_table == in_base:
            ranks = {row.exported: n for n, row in enumerate(self.lineage.history.exported.rows)}
            rows = (self.lineage.base.rows[number] for number, _, _ in common)
            order = [ranks[row.exported] for row in rows if row.exported in ranks]
            if not (self.lineage.may_be_a_copy and order == sorted(order)):
                return True
            message = f"an earlier import put the rows in another order; {_OTHER_COPY}"
        return self._sheet_wins(None, None, message)

    def _report(self, kept: list[RowLink]) -> None:
        table, old, places = self.table, self.old, [link.place or 0 for link in kept]
        missing = [link.new_id for link in kept if link.index is None]
        if missing and not self.lineage:
            hint = "to remove them, give --remove-missing"
            table.note(f"not in the source, so kept: {listed(missing, 20)}; {hint}")
        if places != sorted(places):
            table.changes.append("the rows take the source's order")
        changes = [f"{number:,} {what}" for what, number in self.counts.items() if number]
        table.summary = ", ".join(
            [counted(len(table.rows), "row"), *(changes or ["no cell changed"])]
        )
        filled = {path[0] for path in table.source_cols} | set(self.sheet.plain)
        if absent := [n for n, c in old.columns.items() if n not in filled and not c.computed]:
            table.note(f"not in the source, so left as they were: {listed(absent)}")
        if any(line.marks for line in table.raw.rows):
            table.note("footnote marks were taken off their cells")
