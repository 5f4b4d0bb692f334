"""The two sides of a merge, each with its rows reduced to checksums."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from rulewright.importer.formats.declarations import outline
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.infer.rolls import find_dice
from rulewright.importer.infer.slots import ROW_COLUMNS, check_heading, match_headers, read_slot
from rulewright.importer.source import Options, file_error
from rulewright.importer.update.base import BLANK, Base, Checksums
from rulewright.importer.update.cells import UNREACHABLE, CellComparer
from rulewright.importer.update.matching import RowVersion
from rulewright.importer.update.pairing import Identity
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column
from rulewright.model.comments import without_comments
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import slug
from rulewright.problems.codes import Code
from rulewright.views import flat
from rulewright.views.flat import Slot, checksum, spell_entered


def checksum_of(entered: Any) -> str:
    return checksum(spell_entered(entered))


def _has_comment(column: Column, entered: Any) -> bool:
    if isinstance(entered, list):
        return any(_has_comment(column, item) for item in entered)
    if isinstance(entered, dict):
        # A key that is no field's is a row of a grid.
        fields = {field.name: field for field in column.fields}
        return any(_has_comment(fields.get(key, column), part) for key, part in entered.items())
    is_markdown = column.type.marked_up and isinstance(entered, str)
    return is_markdown and without_comments(entered) != entered


class TableSide:
    def __init__(self, old: GameTable, entered: list[Any], book: Rulebook) -> None:
        self.old, self.entered = old, entered
        self.cells, self.identity = CellComparer(old, book), Identity(old)
        self.ids = self.identity.ids(entered)

    @cached_property
    def slots(self) -> dict[str, Slot]:
        """By heading, all that an author can type into a row, but for its id."""
        typed = {name: column for name, column in self.old.columns.items() if not column.computed}
        own = (Slot((name,), ROW_COLUMNS[name]) for name in ("aliases", "note"))
        return {slot.header: slot for slot in (*flat.slots(self.cells.book, typed), *own)}

    @cached_property
    def versions(self) -> dict[int, RowVersion]:
        return {place: self._version(place) for place in self.ids}

    def known(self, place: int) -> TableRow | None:
        return self.old.rows.get(self.ids[place])

    def name(self, place: int) -> str:
        return spell_entered(self.entered[place].get(self.identity.label.name)) or self.ids[place]

    def is_computed(self, slot: Slot) -> bool:
        return slot.path[0] in self.old.columns and self.old.columns[slot.path[0]].computed

    def is_changed(self, place: int, slot: Slot, base: Checksums) -> bool:
        """A cell that is left out and was empty has not changed, whatever its default."""
        row, before = self.entered[place], base.get(slot.header, BLANK)
        if before == BLANK and self.cells.find(slot, row)[1] in (None, UNREACHABLE):
            return False
        now = self.versions[place].cells.get(slot.header)
        return (now or checksum_of(self.cells.current(slot, row, self.known(place)))) != before

    def has_comment(self, place: int, slot: Slot) -> bool:
        """An export leaves comments out, so whoever edits the sheet cannot see this one."""
        return _has_comment(slot.column, self.cells.find(slot, self.entered[place])[1])

    def is_edited(self, place: int, base: Checksums) -> bool:
        return any(self.is_changed(place, slot, base) for slot in self.slots.values())

    def with_defaults(self, cells: Checksums) -> dict[str, str]:
        return {**cells} | {h: c for h, c in self._defaults.items() if cells.get(h, BLANK) == BLANK}

    @cached_property
    def _defaults(self) -> dict[str, str]:
        columns = ((header, slot.column) for header, slot in self.slots.items())
        return {h: checksum(flat.spell(c, c.default)) for h, c in columns if c.default is not None}

    def _version(self, place: int) -> RowVersion:
        row, known = self.entered[place], self.known(place)
        cells = {h: checksum_of(self.cells.current(s, row, known)) for h, s in self.slots.items()}
        own_id = self.identity.named or bool(row.get("id"))
        aliases = tuple(map(slug, known.aliases)) if known else ()
        return RowVersion(self.ids[place], cells, self.name(place), own_id, aliases)


class SheetSide:
    def __init__(self, incoming: ImportedTable, table: TableSide, options: Options) -> None:
        self.raw, self.table = incoming.raw, table
        raw, old, identity = self.raw, table.old, table.identity
        slots = match_headers(raw, dict(old.columns))
        find_dice(raw, options, {place: slot.column for place, slot in slots.items()})
        identifying = ("id", identity.first.name, identity.name.name, identity.label.name)
        if not any(slot.path[0] in identifying for slot in slots.values()):
            message = f"no column here says which row of {old.source} is which"
            hint = f"Head one column `id` or `{identity.first.name}`, "
            hint += "or import it anew with --table."
            raise file_error(raw.sheet.file, Code.NO_MATCHING_COLUMN, message, hint)
        self.places = incoming.source_cols = {slot.path: place for place, slot in slots.items()}
        # Each column that the table has, with its cells as they would be typed in the file.
        self.columns: list[tuple[Slot, list[Any]]] = []
        for place, slot in slots.items():
            check_heading(raw, place, slot.column)
            self.columns.append((slot, read_slot(raw, place, slot.column, options)))
        if raw.sections and old.group_by and (old.group_by,) not in self.places:
            slot = Slot((old.group_by,), old.columns[old.group_by])
            self.columns.append((slot, [section or None for section in raw.sections]))
        elif raw.sections:
            incoming.note("the sections were passed over: the table has no `group_by`")
        self.plain = {slot.path[0]: cells for slot, cells in self.columns if len(slot.path) == 1}
        self.ids = [cell or "" for cell in self.plain.get("id", [""] * len(raw.rows))]
        taken = {slot.header for slot in slots.values()}
        # By place, the headings of the other columns, kept apart from all the rest.
        self.others: dict[int, str] = {}
        for place in (place for place in raw.headers if place not in slots):
            label = raw.label(place)
            self.others[place] = f"{label} ({place})" if label in taken else label
            taken.add(label)
        # The columns in which a change is an edit.
        self.headers = [
            *(s.header for s, _ in self.columns if s.header != "id" and not table.is_computed(s)),
            *self.others.values(),
        ]

    def name(self, index: int) -> str:
        cells = self.plain.get(self.table.identity.label.name)
        return spell_entered(cells[index] if cells else None) or self.ids[index]

    def versions(self, base: Base) -> dict[int, RowVersion]:
        rows: list[dict[str, str]] = [{} for _ in self.raw.rows]
        for slot, cells in (column for column in self.columns if column[0].header != "id"):
            header = slot.header
            seen = {row.cells.get(header) for row in base.rows}
            for row, cell in zip(rows, cells, strict=True):
                # What a spelling means can change, as when a ref's row gets another id.
                typed = checksum_of(cell)
                meant = None if typed in seen else self.table.cells.meaning(slot.column, cell)
                row[header] = typed if typed in seen else checksum_of(meant)
        for place, header in self.others.items():
            for row, cell in zip(rows, self.raw.cells(place), strict=True):
                row[header] = checksum(cell)
        named = self.table.identity.named
        return {n: RowVersion(self.ids[n], row, self.name(n), named) for n, row in enumerate(rows)}

    def declared(self, columns: Mapping[str, Any], row: dict[str, Any]) -> dict[str, str]:
        """The checksums of a row's cells in the columns that this import declares."""
        found = {}
        for name, declaration in columns.items():
            cell = row.get(name)
            with suppress(KeyError):
                cell = self.table.cells.meaning(outline(name, declaration), cell)
            found[name] = checksum_of(cell)
        return found

    @cached_property
    def hidden(self) -> tuple[set[str], set[str]]:
        """The ids of the hidden rows, and the names of those among them that have none."""
        id_at = self.places.get(("id",))
        name_at = self.places.get((self.table.identity.label.name,), self.raw.first)
        ids, names = set(), set()
        for line in self.raw.sheet.left_out:
            if id_at is not None and line.cell(id_at):
                ids.add(line.cell(id_at))
            else:
                names.add(line.cell(name_at))
        return ids, names
