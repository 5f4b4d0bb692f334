"""A table as the plain data that the runtime is built from."""

from typing import Any

from rulewright.columns.cells import storer
from rulewright.columns.options import spec
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.runtime import tables as runtime


def table_specs(table: GameTable) -> dict[str, dict[str, Any]]:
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
    }
    return {
        "key": table.key,
        "title": table.title,
        "columns": table_specs(table),
        "named_by": python_name(named_by.name) if is_named else {row.id: row.name for row in rows},
    } | {name: option for name, option in optional.items() if option}
