"""Turns a table's draft into the model's table, reading every cell."""

from dataclasses import replace
from types import MappingProxyType
from typing import Any

from rulewright import limits
from rulewright.columns.numbers import style_of
from rulewright.model.columns import Column, Value
from rulewright.model.prose import Prose
from rulewright.model.tables import EntryLayout, GameTable, TableRow
from rulewright.names import nearest
from rulewright.problems import AlreadyReportedError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Spot
from rulewright.resolve import columns
from rulewright.resolve.catalog import Catalog, Draft
from rulewright.resolve.cells import BROKEN, MISSING, MISSING_HINT, CellReader, report_stray
from rulewright.resolve.charts import read_charts
from rulewright.resolve.holes import read_template
from rulewright.resolve.identities import entered_rows

# A mistake in more rows than this has one cause, and is reported once.
_FEW = 3


def complete_columns(draft: Draft, catalog: Catalog) -> None:
    for name, column in list(draft.columns.items()):
        try:
            draft.columns[name] = columns.complete(column, draft.spot["columns"][name], catalog)
        except AlreadyReportedError:
            del draft.columns[name]
            draft.broken.add(name)


def read_table(draft: Draft, catalog: Catalog) -> GameTable:
    """Cells with a problem are BROKEN, and computed ones are not there yet."""
    entered = entered_rows(draft) if _fits(draft, catalog) else []
    spot = draft.spot["rows"]
    cells: dict[int, dict[str, Value]] = {place: {} for place, _ in entered}
    excused = _report_strays(draft, entered) if draft.spot["columns"] else set()
    for name, column in draft.columns.items():
        if column.computed:
            _report_entered(spot, name, [p for p, row in entered if row.get(name) is not None])
            continue
        reader = CellReader(column, catalog)
        missing = _read_column(reader, spot, entered, cells)
        _report_missing(spot, name, [place for place in missing if (place, name) not in excused])
        draft.columns[name] = _styled(reader)
    draft.cells = {row_id: cells[place] for row_id, place in draft.places.items() if place in cells}
    rows = {
        row_id: TableRow(
            row_id,
            draft.names[row_id],
            MappingProxyType(cells[place]),
            draft.aliases.get(row_id, ()),
            _note(spot[place]["note"], draft, catalog) if "note" in spot.value[place] else None,
        )
        for row_id, place in draft.places.items()
        if place in cells
    }
    return GameTable(
        draft.game,
        draft.name,
        draft.title,
        draft.spot.files,
        MappingProxyType(draft.columns),
        MappingProxyType(rows),
        about=catalog.prose_at(draft.game, draft.spot["about"]),
        group_by=_group_by(draft, catalog),
        charts=read_charts(draft, catalog),
        layout=draft.spot["layout"].text,
        entry=_entry(draft, catalog),
        roll=draft.spot["roll"].text,
        template=read_template(draft, catalog),
    )


def _fits(draft: Draft, catalog: Catalog) -> bool:
    def width(column: Column) -> int:
        across = len(catalog.drafts[column.across].places) if column.across else 1
        return across * (sum(map(width, column.fields)) or 1)

    if len(draft.places) * sum(map(width, draft.columns.values())) <= limits.CELLS:
        return True
    message = f"this table has more than {limits.CELLS:,} cells, counting those of its grids"
    draft.spot["rows"].report_key(Code.TOO_LARGE, message, "Split it.")
    draft.complete = False
    return False


def _read_column(
    reader: CellReader,
    spot: Spot,
    entered: list[tuple[int, dict[str, Any]]],
    cells: dict[int, dict[str, Value]],
) -> list[int]:
    """Fill in one column, and give the places of the rows that lack it."""
    name, missing = reader.column.name, []
    seen: dict[str | None, Value] = {}
    for place, row in entered:
        text = row.get(name)
        simple = text is None or type(text) is str
        if simple and text in seen:
            value = seen[text]
        else:
            value = reader.read(spot[place][name])
            if value is MISSING:
                missing.append(place)
                value = BROKEN
            elif simple and value is not BROKEN:
                seen[text] = value
        cells[place][name] = value
    return missing


def _styled(reader: CellReader) -> Column:
    column = reader.column
    if column.fields:
        return replace(column, fields=tuple(map(_styled, reader.fields.values())))
    if column.show or "show" not in reader.kind.options:
        return column
    return replace(column, show=style_of(reader.known))


def _report_strays(draft: Draft, entered: list[tuple[int, dict[str, Any]]]) -> set[tuple[int, str]]:
    """Report unknown keys. Returns the cells that they misspell, which then count as given."""
    known = [*draft.columns, *sorted(draft.broken), *columns.ROW_KEYS]
    allowed = set(known)
    strays: dict[str, list[int]] = {}
    for place, row in entered:
        if not allowed.issuperset(row):
            for key in (key for key in row if key not in allowed):
                strays.setdefault(key, []).append(place)
    excused = set()
    for key, places in strays.items():
        meant = nearest(key, known)
        excused |= {(place, meant) for place in places if meant}
        if (
            meant in draft.columns
            and len(places) > 1
            and all(meant not in row for _, row in entered)
        ):
            message = f"this column is {quoted(meant)}, but the rows call it {quoted(key)}"
            hint = f'Did you mean "{key}"?'
            draft.spot["columns"][meant].report_key(Code.UNKNOWN_COLUMN, message, hint)
            continue
        for place, more in _once_if_many(places):
            report_stray(draft.spot["rows"][place][key], key, known, "column", more)
    return excused


def _once_if_many(places: list[int]) -> list[tuple[int, str]]:
    if len(places) > _FEW:
        return [(places[0], f" (here and in {len(places) - 1:,} more rows)")]
    return [(place, "") for place in places]


def _report_missing(rows: Spot, name: str, places: list[int]) -> None:
    for place, more in _once_if_many(places):
        rows[place].report_missing(name, f"this row has no `{name}`{more}", MISSING_HINT)


def _report_entered(rows: Spot, name: str, places: list[int]) -> None:
    for place, more in _once_if_many(places):
        message = f"`{name}` is computed by its formula, so it cannot be typed in{more}"
        rows[place][name].report_key(
            Code.COMPUTED_CELL, message, "Remove the cell, or the formula."
        )


def _note(spot: Spot, draft: Draft, catalog: Catalog) -> Prose | None:
    if spot and not isinstance(spot.value, str):
        spot.report_not_text("`note`")
    return catalog.prose_at(draft.game, spot)


def _group_by(draft: Draft, catalog: Catalog) -> str:
    spot = draft.spot["group_by"]
    column = draft.columns.get(spot.text)
    if column and not (column.many or column.across or column.fields):
        return column.name
    if column:
        spot.report(Code.BAD_OPTION, "rows cannot be grouped by a list, a grid or a record")
    elif spot and draft.declared:
        hint = catalog.suggest(spot.text, draft.columns)
        spot.report(Code.UNKNOWN_COLUMN, f"there is no column {quoted(spot.text)}", hint)
    return ""


def _entry(draft: Draft, catalog: Catalog) -> EntryLayout:
    spot, placed = draft.spot["entry"], set()

    def named(some: Spot) -> tuple[str, ...]:
        found = []
        for item in some.items():
            if item.text in placed:
                item.report(Code.DUPLICATE_FIELD, f"`{item.text}` has a place in the entry already")
            elif item.text in draft.columns:
                found.append(item.text)
                placed.add(item.text)
            elif item and draft.declared:
                hint = catalog.suggest(item.text, draft.columns)
                item.report(Code.UNKNOWN_COLUMN, f"there is no column {quoted(item.text)}", hint)
        return tuple(found)

    picture = "".join(named(spot["picture"]))
    if picture and not (draft.columns[picture].type.picture and draft.columns[picture].single):
        spot["picture"].report(Code.WRONG_TYPE, f"`{picture}` is not a column of single images")
    subtitle, stats = (
        named(spot["subtitle"]),
        tuple(filter(None, map(named, spot["stats"].items()))),
    )
    return EntryLayout(subtitle, stats, named(spot["sections"]), picture)
