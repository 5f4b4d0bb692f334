"""A tick list on a blank sheet: all that is offered, each with a box and its text."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rulewright.emit.print.cells import cell_text
from rulewright.emit.print.text import Block, PrintContext, Text, joined, lead_in, plain, styled
from rulewright.model.columns import Column, Value, nested
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.cells import gap_in, show_with_unit
from rulewright.views.layout import RowGroup, sections

# A longer list would be a book, so it gets lines to write on.
MAX_TICKS = 200
# How many of a row's other cells stand beside its name.
_MAX_STATS = 4


def tick_list(
    column: Column,
    offered: Sequence[str],
    ticked: Collection[str],
    variants: Key,
    context: PrintContext,
) -> Block:
    """`variants` is the table of the sheet's variants, which no item needs to name again."""
    if column.to:
        table = context.book.tables[column.to]
        context.source = table.source
        groups = [
            (title, {row.id: _row_text(table, row, variants, context) for row in rows})
            for title, rows in _grouped(table, offered, variants, context)
        ]
    else:
        groups = [("", {choice: [choice] for choice in offered})]
    return {
        "kind": "ticks",
        "title": column.title,
        "items": [
            {"text": text, "ticked": one in ticked, "heading": "" if place else title}
            for title, texts in groups
            for place, (one, text) in enumerate(texts.items())
        ],
        "longest": max((len(plain(t)) for _, texts in groups for t in texts.values()), default=0),
    }


def _grouped(
    table: GameTable, offered: Sequence[str], variants: Key, context: PrintContext
) -> list[RowGroup]:
    """The offered rows under the table's headings, in the order of the offer."""
    rows = {row_id: table.rows[row_id] for row_id in offered}
    groups = sections(context.book, replace(table, rows=rows))
    # The page's own title says it already.
    column = table.columns.get(table.group_by)
    if len(groups) == 1 and variants and column and column.to == variants:
        return [groups[0]._replace(title="")]
    return groups


def _row_text(table: GameTable, row: TableRow, variants: Key, context: PrintContext) -> Text:
    columns = [
        column
        for column in table.columns.values()
        if column is not table.name_column
        and column.name != table.group_by
        and not (column.type.picture or column.across or gap_in(row.cells[column.name]))
        and not (variants and column.to == variants)
    ]
    words = [cell_text(c, row.cells[c.name], context) for c in columns if c.type.free_text]
    stats = [
        column.title
        if cell is True
        else lead_in(column.title) + show_with_unit(column, cell, context.book)
        for column in columns
        if _is_stat(column, cell := row.cells[column.name], is_described=bool(words))
    ]
    brief = "; ".join(stats[:_MAX_STATS])
    aside: Text = [styled(f"({brief})", faint=True, italic=True)] if brief else []
    name = styled(lead_in(row.name).rstrip() if words and not aside else row.name, bold=bool(words))
    return joined(filter(None, [[name], aside, *words]), " ")


def _is_stat(column: Column, cell: Value, *, is_described: bool) -> bool:
    if column.type.free_text or any(inner.type.marked_up for inner in nested(column)):
        return False
    # A row's text says what it does, but seldom what it needs.
    if is_described and column.rule and column.rule.gives.type.name != "boolean":
        return False
    return cell is not False and cell != column.default
