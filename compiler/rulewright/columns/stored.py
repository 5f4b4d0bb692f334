"""A table as the plain data that the runtime is built from."""

from typing import Any, cast

from rulewright.columns.cells import storer
from rulewright.columns.options import spec
from rulewright.columns.phrases import parts_of
from rulewright.model.prose import Part, Prose
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.payloads.runtime import Rolling, Spec, TableScript
from rulewright.runtime import tables as runtime


def table_specs(table: GameTable) -> dict[str, Spec]:
    return {python_name(name): spec(column) for name, column in table.columns.items()}


def stored_rows(table: GameTable) -> list[tuple[Any, ...]]:
    """Each row as its id followed by its cells. A cell that is not yet computed is None."""
    rows = table.rows.values()
    columns = []
    for name, column in table.columns.items():
        store = storer(column)
        columns.append([store(row.cells[name]) if name in row.cells else None for row in rows])
    return list(zip(table.rows, *columns, strict=True))


def table_class(table: GameTable) -> type[runtime.Table[Any]]:
    if table.dice:
        return runtime.RollTable
    return runtime.LookupTable if table.key_column else runtime.Table


def table_options(table: GameTable) -> dict[str, Any]:
    """The arguments of the runtime's table, but for its rows and its library."""
    rows, named_by = table.rows.values(), table.name_column
    is_named = named_by.is_plain_text and all(row.cells[named_by.name] == row.name for row in rows)
    optional = {
        "keyed_by": table.key_column and python_name(table.key_column.name),
        "aliases": {row.id: row.aliases for row in rows if row.aliases},
        "notes": {row.id: row.note.source for row in rows if row.note},
        **rolling(table),
    }
    return {
        "key": table.key,
        "title": table.title,
        "columns": table_specs(table),
        "named_by": python_name(named_by.name) if is_named else {row.id: row.name for row in rows},
    } | {name: option for name, option in optional.items() if option}


def rolling(table: GameTable) -> Rolling:
    """The weights of its rolls by their columns, and the script that puts its rows into words."""
    rolls = (*table.rolls, *table.short_columns.values())
    apart: list[Part] = [
        part
        for c in table.rolled_apart
        for part in (" ", ("table", table.key, python_name(c.name)))
    ]
    is_read = table.rolls or any(h.reads_row for *_, cell in table.phrases() for h in cell.holes)
    spoken = table.columns.values() if is_read else filter(None, [table.says])
    phrases = {
        python_name(c.name): _phrases(table, c.name) for c in spoken if c.type.marked_up or c.labels
    }
    script = {
        "says": table.says and python_name(table.says.name),
        "template": parts_of(table.template) if table.template else apart[1:],
        "phrases": {name: some for name, some in phrases.items() if some},
        "apart": [python_name(column.name) for column in table.rolled_apart],
        "short": [python_name(name) for name in table.short_columns],
    }
    return {
        "weights": {r.column and python_name(r.column): r.weights for r in rolls if r.weights},
        "script": cast("TableScript", {name: part for name, part in script.items() if part}),
    }


def _phrases(table: GameTable, column: str) -> dict[str, list[Part]]:
    """By row id, the cells that do not read as they were typed."""
    cells = ((row.id, row.cells.get(column)) for row in table.rows.values())
    if not table.columns[column].type.marked_up:
        labels = table.columns[column].labels
        return {row: [labels[c]] for row, c in cells if isinstance(c, str) and c in labels}
    parts = ((row, cell, parts_of(cell)) for row, cell in cells if isinstance(cell, Prose))
    return {row: some for row, cell, some in parts if some != [cell.original or cell.source]}
