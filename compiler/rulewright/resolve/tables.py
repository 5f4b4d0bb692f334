"""Turns a pending table into the model's table, reading every cell."""

from dataclasses import replace
from types import MappingProxyType
from typing import Any

from rulewright import limits
from rulewright.columns.numbers import style_of
from rulewright.model.columns import Column, Value
from rulewright.model.prose import Prose
from rulewright.model.tables import EntryLayout, GameTable, TableRow
from rulewright.names import nearest
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import KEY, is_secret, is_secret_row
from rulewright.read.document import LocatedValue
from rulewright.resolve import columns
from rulewright.resolve.catalog import Catalog, PendingTable
from rulewright.resolve.cells import BROKEN, MISSING, MISSING_HINT, CellReader, report_unknown_key
from rulewright.resolve.charts import read_charts
from rulewright.resolve.holes import read_template
from rulewright.resolve.identities import entered_rows
from rulewright.resolve.rule_columns import in_table

# A mistake in more rows than this has one cause, and is reported once.
_FEW = 3


def complete_columns(pending: PendingTable, catalog: Catalog) -> None:
    for name, column in list(pending.columns.items()):
        try:
            pending.columns[name] = columns.complete(
                in_table(column, pending.key), pending.located["columns"][name], catalog
            )
        except AlreadyReportedError:
            del pending.columns[name]
            pending.broken.add(name)


def read_table(pending: PendingTable, catalog: Catalog) -> GameTable:
    """Cells with a problem are BROKEN, and computed ones are not there yet."""
    entered = entered_rows(pending) if _fits(pending, catalog) else []
    located = pending.located["rows"]
    cells: dict[int, dict[str, Value]] = {place: {} for place, _ in entered}
    excused = _report_unknown_keys(pending, entered) if pending.located["columns"] else set()
    for name, column in pending.columns.items():
        if column.computed:
            _report_entered(located, name, [p for p, row in entered if row.get(name) is not None])
            continue
        reader = CellReader(column, catalog)
        reader.known = pending.values[name] = _known_from_base(pending, column, catalog)
        missing = _read_column(reader, located, entered, cells)
        _report_missing(located, name, [place for place in missing if (place, name) not in excused])
        pending.columns[name] = _styled(reader)
    pending.cells = {
        row_id: cells[place] for row_id, place in pending.places.items() if place in cells
    }
    rows = {
        row_id: TableRow(
            row_id,
            pending.names[row_id],
            MappingProxyType(cells[place]),
            pending.aliases.get(row_id, ()),
            _note(located[place]["note"], pending, catalog)
            if "note" in located.value[place]
            else None,
            is_secret_row(located.value[place], pending.located["columns"]),
        )
        for row_id, place in pending.places.items()
        if place in cells
    }
    return GameTable(
        pending.game,
        pending.name,
        pending.title,
        pending.located.files,
        MappingProxyType(pending.columns),
        MappingProxyType(rows),
        about=catalog.prose_at(pending.game, pending.located["about"]),
        group_by=_group_by(pending, catalog),
        charts=read_charts(pending, catalog),
        layout=pending.located["layout"].text,
        entry=_entry(pending, catalog),
        roll=pending.located["roll"].text,
        template=read_template(pending, catalog),
        secret=is_secret(pending.located),
    )


def _fits(pending: PendingTable, catalog: Catalog) -> bool:
    def width(column: Column) -> int:
        across = len(catalog.pending_tables[column.across].places) if column.across else 1
        return across * (sum(map(width, column.fields)) or 1)

    if len(pending.places) * sum(map(width, pending.columns.values())) <= limits.CELLS:
        return True
    message = f"this table has more than {limits.CELLS:,} cells, counting those of its grids"
    pending.located["rows"].report_key(Code.TOO_LARGE, message, "Split it.")
    pending.complete = False
    return False


def _known_from_base(pending: PendingTable, column: Column, catalog: Catalog) -> dict[str, Value]:
    """The texts that a base has read in this column, and that mean the same in any game."""
    base, kind = pending.base, column.type
    if not (base and column.single) or kind.links or kind.picture or kind.has_holes or column.rule:
        return {}
    before, after = (one.located["columns"][column.name].value for one in (base, pending))
    if before != after or catalog.spellings[base.game] != catalog.spellings[pending.game]:
        return {}
    known = base.values.get(column.name, {})
    if kind.marked_up:
        return {text: prose for text, prose in known.items() if not (prose.links or prose.folder)}
    return dict(known)


def _read_column(
    reader: CellReader,
    located: LocatedValue,
    entered: list[tuple[int, dict[str, Any]]],
    cells: dict[int, dict[str, Value]],
) -> list[int]:
    """Fill in one column, and give the places of the rows that lack it."""
    name, missing = reader.column.name, []
    is_single = reader.column.single
    seen: dict[str | None, Value] = dict(reader.known.items())
    for place, row in entered:
        text: Any = row.get(name)
        simple = text is None or type(text) is str
        if simple and text in seen:
            value = seen[text]
        else:
            # Most cells are valid, and finding a cell's place takes as long as reading it.
            try:
                is_text = is_single and type(text) is str
                value = reader.read_text(text) if is_text else reader.read(located[place][name])
            except BadValueError as error:
                located[place][name].report_error(error)
                value = BROKEN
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


def _report_unknown_keys(
    pending: PendingTable, entered: list[tuple[int, dict[str, Any]]]
) -> set[tuple[int, str]]:
    """Report unknown keys. Returns the cells that they misspell, which then count as given."""
    known = [*pending.columns, *sorted(pending.broken), *columns.ROW_KEYS]
    allowed = {*known, KEY}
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
            meant in pending.columns
            and len(places) > 1
            and all(meant not in row for _, row in entered)
        ):
            message = f"this column is {quoted(meant)}, but the rows call it {quoted(key)}"
            hint = f'Did you mean "{key}"?'
            pending.located["columns"][meant].report_key(Code.UNKNOWN_COLUMN, message, hint)
            continue
        for place, more in _once_if_many(places):
            report_unknown_key(pending.located["rows"][place][key], key, known, "column", more)
    return excused


def _once_if_many(places: list[int]) -> list[tuple[int, str]]:
    if len(places) > _FEW:
        return [(places[0], f" (here and in {len(places) - 1:,} more rows)")]
    return [(place, "") for place in places]


def _report_missing(rows: LocatedValue, name: str, places: list[int]) -> None:
    for place, more in _once_if_many(places):
        rows[place].report_missing(name, f"this row has no `{name}`{more}", MISSING_HINT)


def _report_entered(rows: LocatedValue, name: str, places: list[int]) -> None:
    for place, more in _once_if_many(places):
        message = f"`{name}` is computed by its formula, so it cannot be typed in{more}"
        rows[place][name].report_key(
            Code.COMPUTED_CELL, message, "Remove the cell, or the formula."
        )


def _note(located: LocatedValue, pending: PendingTable, catalog: Catalog) -> Prose | None:
    if located and not isinstance(located.value, str):
        located.report_not_text("`note`")
    return catalog.prose_at(pending.game, located)


def _group_by(pending: PendingTable, catalog: Catalog) -> str:
    located = pending.located["group_by"]
    column = pending.columns.get(located.text)
    if column and not (column.many or column.across or column.fields):
        return column.name
    if column:
        located.report(Code.BAD_OPTION, "rows cannot be grouped by a list, a grid or a record")
    elif located and pending.declared:
        hint = catalog.suggest(located.text, pending.columns)
        located.report(Code.UNKNOWN_COLUMN, f"there is no column {quoted(located.text)}", hint)
    return ""


def _entry(pending: PendingTable, catalog: Catalog) -> EntryLayout:
    located, placed = pending.located["entry"], set()

    def named(some: LocatedValue) -> tuple[str, ...]:
        found = []
        for item in some.items():
            if item.text in placed:
                item.report(Code.DUPLICATE_FIELD, f"`{item.text}` has a place in the entry already")
            elif item.text in pending.columns:
                found.append(item.text)
                placed.add(item.text)
            elif item and pending.declared:
                hint = catalog.suggest(item.text, pending.columns)
                item.report(Code.UNKNOWN_COLUMN, f"there is no column {quoted(item.text)}", hint)
        return tuple(found)

    picture = "".join(named(located["picture"]))
    if picture and not (pending.columns[picture].type.picture and pending.columns[picture].single):
        located["picture"].report(Code.WRONG_TYPE, f"`{picture}` is not a column of single images")
    subtitle, stats = (
        named(located["subtitle"]),
        tuple(filter(None, map(named, located["stats"].items()))),
    )
    return EntryLayout(subtitle, stats, named(located["sections"]), picture)
