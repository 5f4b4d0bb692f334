"""What the template of a table's module lays out."""

from typing import NamedTuple

from rulewright.columns.cells import field_type
from rulewright.columns.stored import stored_rows, table_class, table_options
from rulewright.emit.python.annotations import Annotations, row_class
from rulewright.formulas.translate.code import call, docstring, laid_out, literal
from rulewright.model.book import Rulebook
from rulewright.model.columns import nested
from rulewright.model.keys import Key
from rulewright.model.markdown import plain_text
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.views.descriptions import described


class Attribute(NamedTuple):
    name: str
    annotation: str
    docstring: str


def table_module(table: GameTable, types: Annotations, rows_in: str = "") -> dict[str, object]:
    """`rows_in` is the module that has the same rows, if there is one."""
    fields = {python_name(name): field_type(column) for name, column in table.columns.items()}
    attributes = [
        Attribute(
            name, types.of(field, f"{table.name}_{name}"), docstring(described(column), indent=4)
        )
        for (name, field), column in zip(fields.items(), table.columns.values(), strict=True)
    ]
    options = [
        laid_out([f"{name}=", literal(value)], 4) for name, value in table_options(table).items()
    ]
    return {
        "source": table.source,
        "docstring": docstring(f"{table.title}.", table.about and plain_text(table.about)),
        "row_class": row_class(table.key),
        "row_docstring": docstring(f"One row of {table.title}.", indent=4),
        "table_class": table_class(table).__name__,
        "attributes": attributes,
        "has_unknown": any(c.unknown for column in table.columns.values() for c in nested(column)),
        "options": options,
        "legend": ", ".join(["id", *fields]),
        "rows_in": rows_in,
        "replace": "" if "replace" in fields else _replace(table, types),
    }


def row_lines(book: Rulebook, key: Key) -> tuple[str]:
    return ("".join(f"    {row!r},\n" for row in stored_rows(book.tables[key])),)


def _replace(table: GameTable, types: Annotations) -> str:
    """The signature of its rows' `replace`, for type checkers."""
    cells = []
    for column in (c for c in table.columns.values() if not c.computed):
        name, field = python_name(column.name), field_type(column)
        taken = types.accepting(field, f"{table.name}_{name}")
        cells.append(f"{name}: {taken}{' | None' if field.omissible else ''} = ...")
    own = "_self" if "self" in map(python_name, table.columns) else "self"
    header = call("def replace", [own, "/", *(["*", *cells] if cells else [])])
    return laid_out([header, f" -> {types.exported(table.game, row_class(table.key))}: ..."], 8)
