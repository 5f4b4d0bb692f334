"""Brings a sheet's rows into a table that exists, changing only the cells whose value differs."""

from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from rulewright.columns.types import TYPES
from rulewright.importer import naming
from rulewright.importer.draft import Incoming
from rulewright.importer.editing import edited
from rulewright.importer.fresh import add_columns, give_ids
from rulewright.importer.slots import match_headers, prune, put, read_slot
from rulewright.importer.source import Options, refusal
from rulewright.model import Column, Row, Rulebook, Table
from rulewright.names import slug
from rulewright.problems import BadValueError, counted, listed, quoted
from rulewright.read.document import Document
from rulewright.resolve.cells import BROKEN
from rulewright.runtime.tables import fold
from rulewright.views import flat
from rulewright.views.flat import Slot

_UNREACHABLE = object()


def update_table(
    table: Incoming, old: Table, document: Document, book: Rulebook, options: Options
) -> None:
    shape, first = table.shape, next(iter(old.columns))
    slots = match_headers(shape, dict(old.columns))
    if not any(slot.path[0] in ("id", first, old.name_column.name) for slot in slots.values()):
        message = f"no column here says which row of {old.source} is which"
        hint = f"Head one column `id` or `{first}`, or import under another name with --table."
        raise refusal(shape.sheet.file, "no-matching-column", message, hint)
    table.places = {slot.path: place for place, slot in slots.items()}
    sheet = {s.path: (s, read_slot(shape, p, s.column, options)) for p, s in slots.items()}
    if shape.sections and old.group_by and (old.group_by,) not in sheet:
        slot = Slot((old.group_by,), old.columns[old.group_by])
        sheet[slot.path] = (slot, [section or None for section in shape.sections])
    elif shape.sections:
        table.remarks.append("the sections were passed over: the table has no `group_by` for them")
    merger = _Merger(old, document.data.get("rows") or [], book, list(sheet.values()))
    sources = merger.match(len(shape.rows))
    table.rows = [merger.row(index, source) for index, source in enumerate(sources)]
    extra = [place for place in shape.headers if place not in slots]
    add_columns(table, extra, list(old.columns), options)
    give_ids(table, first, {index for index, source in enumerate(sources) if source is not None})
    rows = list(zip(sources, table.rows, strict=True))
    table.edited = edited(document.text, document.data, table.columns, rows)
    if table.edited is None:
        message = "this file's anchors or layout do not let its rows be changed safely"
        hint = "Write out what its aliases stand for, or import under another name with --table."
        raise refusal(old.source, "cannot-update", message, hint)
    _report(table, old, merger, sources)


def _report(table: Incoming, old: Table, merger: "_Merger", sources: list[int | None]) -> None:
    pairs = zip(sources, table.rows, strict=True)
    changed = sum(source is not None and row != merger.typed[source] for source, row in pairs)
    kept = set(sources)
    removed = [row_id for place, row_id in merger.ids.items() if place not in kept]
    counts = {"changed": changed, "added": sources.count(None), "removed": len(removed)}
    changes = [f"{number:,} {what}" for what, number in counts.items() if number]
    table.summary = ", ".join([counted(len(sources), "row"), *(changes or ["no cell changed"])])
    if removed:
        table.remarks.append(f"removed: {listed(removed)}")
    filled = {path[0] for path in table.places} | {old.group_by * bool(table.shape.sections)}
    if absent := [n for n, c in old.columns.items() if n not in filled and not c.computed]:
        table.remarks.append(f"not in the source, so left as they were: {listed(absent)}")
    for name in merger.overruled:
        table.remarks.append(f"{quoted(name)} is computed, so what was typed there is passed over")


class _Merger:
    def __init__(
        self, old: Table, typed: list[Any], book: Rulebook, sheet: list[tuple[Slot, list[Any]]]
    ) -> None:
        self.old = old
        self.typed = typed
        self.book = book
        self.first = next(iter(old.columns))
        self.by_column: dict[str, list[tuple[Slot, list[Any]]]] = {}
        for slot, cells in sheet:
            self.by_column.setdefault(slot.path[0], []).append((slot, cells))
        self.ids = {
            place: str(row.get("id") or naming.made_id(row, self.first))
            for place, row in enumerate(typed)
            if isinstance(row, dict) and row
        }
        self.overruled: dict[str, None] = {}
        self.spellings: dict[str, dict[str, str]] = {}

    def match(self, count: int) -> list[int | None]:
        """For each of the sheet's rows, the place of the old row that it is."""
        sources: list[int | None] = [None] * count
        taken: set[int] = set()
        for name in dict.fromkeys(("id", self.old.name_column.name, self.first)):
            if len(self.by_column.get(name, ())) != 1:
                continue
            waiting: dict[str, deque[int]] = {}
            for place, row_id in self.ids.items():
                known = row_id if name == "id" else self.typed[place].get(name)
                if place not in taken and isinstance(known, str):
                    waiting.setdefault(self._key(name, known), deque()).append(place)
            for index, cell in enumerate(self.by_column[name][0][1]):
                places = waiting.get(self._key(name, cell)) if isinstance(cell, str) else None
                if places and sources[index] is None:
                    sources[index] = places[0]
                    taken.add(places.popleft())
        return sources

    def _key(self, name: str, typed: str) -> str:
        column = self.old.columns.get(name)
        if column and column.type != "text":
            return str(self._meaning(column, typed))
        return slug(typed) or typed if column else typed

    def row(self, index: int, source: int | None) -> dict[str, Any]:
        before = {} if source is None else self.typed[source]
        known = None if source is None else self.old.rows.get(self.ids[source])
        cells = dict(before)
        for name, slots in self.by_column.items():
            column = self.old.columns.get(name)
            if name == "id":
                continue
            changed = [s for s, typed in slots if not self._same(s, typed[index], before, known)]
            if column and column.computed:
                if known and any(s in changed and typed[index] for s, typed in slots):
                    self.overruled[name] = None
            elif changed:
                whole = {name: deepcopy(before.get(name))}
                for slot, typed in slots:
                    path, found = self._find(slot, before)
                    if found is _UNREACHABLE or slot in changed:
                        put(whole, path, typed[index])
                if column:
                    prune(whole, column, name)
                put(cells, (name,), whole.get(name))
        return self._identified(cells, index, source)

    def _identified(self, cells: dict[str, Any], index: int, source: int | None) -> dict[str, Any]:
        """The row with the id that the sheet gives it, or else the one that it had."""
        given = self.by_column["id"][0][1][index] if "id" in self.by_column else None
        row_id = given or (None if source is None else self.ids[source])
        if row_id and ("id" in cells or row_id != naming.made_id(cells, self.first)):
            cells = cells | {"id": row_id} if "id" in cells else {"id": row_id} | cells
        return cells

    def _same(self, slot: Slot, typed: Any, before: dict[str, Any], known: Row | None) -> bool:
        found = self._find(slot, before)[1]
        if typed == found:
            return True
        if known is None or (slot.path[0] not in known.cells and slot.path[0] != "aliases"):
            return isinstance(found, str) and found.strip() == typed
        value = (known.aliases or None) if slot.column is flat.ALIASES else slot.within(known.cells)
        if value is BROKEN:
            return False
        return bool(self._meaning(slot.column, typed) == flat.typed(slot.column, value))

    def _meaning(self, column: Column, typed: Any) -> Any:
        """A cell as an export would spell it, if it is sound."""
        if isinstance(typed, list):
            return [self._meaning(column, item) for item in typed]
        if not isinstance(typed, str) or column.type in ("text", "markdown", "table", "record"):
            return typed
        if column.type == "ref":
            return self._row_id(column.to, typed)
        try:
            value = TYPES[column.type].parse(typed, column, None)  # type: ignore[arg-type]
        except BadValueError:
            return typed
        spelled = flat.typed(column, [value] if column.many else value)
        return spelled[0] if column.many else spelled

    def _row_id(self, table_key: str, typed: str) -> str:
        rows = self.book.tables[table_key].rows
        if table_key not in self.spellings:
            names = ((name, row.id) for row in rows.values() for name in (row.name, *row.aliases))
            self.spellings[table_key] = {fold(n): i for n, i in (*names, *((i, i) for i in rows))}
        return typed if typed in rows else self.spellings[table_key].get(fold(typed), typed)

    def _find(self, slot: Slot, before: dict[str, Any]) -> tuple[tuple[str, ...], Any]:
        """The slot's path as this row spells it, and what is typed there."""
        if len(slot.path) == 1:
            return slot.path, before.get(slot.path[0])
        path: list[str] = []
        found: Any = before
        for step, across in zip(slot.path, self._grids(slot.path), strict=True):
            if across and isinstance(found, dict) and step not in found:
                row_id = self._row_id(across, step)
                step = next((key for key in found if self._row_id(across, key) == row_id), step)
            path.append(step)
            found = found.get(step) if isinstance(found, dict) else _UNREACHABLE
        return tuple(path), found

    def _grids(self, path: tuple[str, ...]) -> Iterator[str]:
        """For each step, the table whose row it names; empty if it names a column or a field."""
        columns, steps = dict(self.old.columns), iter(path)
        for step in steps:
            column = columns[step]
            yield ""
            if column.across and next(steps, None):
                yield column.across
            columns = {field.name: field for field in column.fields}
