"""A tick list on a blank sheet: all that is offered, each with a box and its text."""

from collections.abc import Collection, Sequence

from rulewright.emit.print.cells import cell_text
from rulewright.emit.print.text import Block, PrintContext, Text, joined, lead_in, plain, styled
from rulewright.model.columns import Column, nested
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.cells import gap_in, show_with_unit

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
        texts = [_row_text(table, table.rows[row_id], variants, context) for row_id in offered]
    else:
        texts = [[choice] for choice in offered]
    return {
        "kind": "ticks",
        "title": column.title,
        "items": [
            {"text": text, "ticked": one in ticked}
            for one, text in zip(offered, texts, strict=True)
        ],
        "longest": max((len(plain(text)) for text in texts), default=0),
    }


def _row_text(table: GameTable, row: TableRow, variants: Key, context: PrintContext) -> Text:
    stats: list[str] = []
    words: list[Text] = []
    for column in table.columns.values():
        cell = row.cells[column.name]
        is_left_out = column is table.name_column or column.type.picture or column.across
        if is_left_out or gap_in(cell) or cell is False or (variants and column.to == variants):
            continue
        if column.type.free_text:
            words.append(cell_text(column, cell, context))
        elif cell is True:
            stats.append(column.title)
        elif cell != column.default and not any(inner.type.marked_up for inner in nested(column)):
            stats.append(lead_in(column.title) + show_with_unit(column, cell, context.book))
    brief = "; ".join(stats[:_MAX_STATS])
    aside: Text = [styled(f"({brief})", faint=True, italic=True)] if brief else []
    name = styled(lead_in(row.name).rstrip() if words and not aside else row.name, bold=bool(words))
    return joined(filter(None, [[name], aside, *words]), " ")
