"""A cell as text runs. This is the one place that walks lists, records and gaps for readers."""

from collections.abc import Iterator

from rulewright.i18n import with_colon
from rulewright.model.columns import Column, Titles, Value
from rulewright.model.runs import (
    DOES_NOT_APPLY,
    EMPTY_LIST,
    NOT_KNOWN,
    Gap,
    Label,
    Tag,
    TextRun,
    Words,
    separated,
    text_of,
)
from rulewright.runtime.templates import shown_parts
from rulewright.runtime.values import UNKNOWN
from rulewright.views.units import unit_after


def gap_in(value: Value) -> Gap | None:
    if value is None or value is UNKNOWN:
        return DOES_NOT_APPLY if value is None else NOT_KNOWN
    return EMPTY_LIST if isinstance(value, tuple) and not value else None


def cell_runs(column: Column, value: Value, titles: Titles) -> list[TextRun]:
    """One cell, or one cell of a grid."""
    if gap := gap_in(value):
        return [gap]
    if not column.many:
        return _item(column, value, titles)
    items = [_item(column, item, titles) for item in value]
    if column.type.discrete:
        items = [[Tag(run.text) if type(run) is Words else run for run in runs] for runs in items]
    return separated(items, "; " if column.fields else ", ")


def show(column: Column, value: Value, titles: Titles) -> str:
    """The same as plain text."""
    return text_of(cell_runs(column, value, titles))


def unit_runs(column: Column, value: Value) -> list[TextRun]:
    """The unit, for a cell that is shown without its heading."""
    unit = "" if gap_in(value) else unit_after(value, column.unit, column.singular)
    return [Words(f" {unit}")] if unit else []


def show_with_unit(column: Column, value: Value, titles: Titles) -> str:
    return show(column, value, titles) + text_of(unit_runs(column, value))


def _item(column: Column, value: Value, titles: Titles) -> list[TextRun]:
    if not column.fields:
        return [column.type.run(value, column, titles)]
    if not column.template:
        return separated(_fields(column, value, titles), ", ")
    fields = {field.name: field for field in column.fields}
    runs: list[TextRun] = []
    for part in shown_parts(column.template, value):
        if isinstance(part, str):
            runs.append(Words(part))
        else:
            runs += cell_runs(fields[part[1]], value[part[1]], titles)
    return runs


def _fields(column: Column, record: Value, titles: Titles) -> Iterator[list[TextRun]]:
    """Each field that applies, after its title."""
    for field in column.fields:
        for key, cell in record[field.name].items() if field.across else [("", record[field.name])]:
            if cell is not None:
                under = f" ({titles.row_name(field.across, key)})" if key else ""
                label: list[TextRun] = [Label(with_colon(field.title + under)), Words(" ")]
                yield [*label, *cell_runs(field, cell, titles), *unit_runs(field, cell)]
