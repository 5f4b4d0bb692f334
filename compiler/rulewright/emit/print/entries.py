"""Entries as blocks."""

from rulewright.emit.print.cells import runs_text
from rulewright.emit.print.chapters import PipeTable
from rulewright.emit.print.markdown import paragraph, token_blocks
from rulewright.emit.print.text import Block, Places, Text, joined, styled
from rulewright.model.keys import Target
from rulewright.model.markdown import is_plain, tokens
from rulewright.model.runs import Passage
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.entries import Entry, Stat, StatLine


def entry_blocks(
    table: GameTable, row: TableRow, entry: Entry, places: Places, set_table: PipeTable
) -> list[Block]:
    """The first is its head, which a link to the row may lead to."""
    target = Target.table(table.key, row.id)
    cells = (target._replace(column=name) for name in table.columns)
    marks = places.marks(target, *cells) if (table.key, row.id) in places.ruled_rows else []
    found: list[Block] = [
        {
            "kind": "entry",
            "text": [entry.name, *marks],
            "subtitle": runs_text(entry.subtitle, places),
            "lines": [_line(line, places) for line in entry.lines],
        }
    ]
    if entry.picture:
        found += _paragraph(Stat("", [entry.picture]), places, set_table)
    for title, paragraphs in entry.sections:
        found += [{"kind": "subheading", "text": [title], "level": 3}] * bool(title)
        found += (block for one in paragraphs for block in _paragraph(one, places, set_table))
    return found


def _line(line: StatLine, places: Places) -> Block:
    pairs = [([styled(s.label, bold=True)], runs_text(s.runs, places)) for s in line.stats]
    if line.scores:
        return {"scores": pairs}
    return {"text": joined(([*label, " ", *value] for label, value in pairs), "\u2003")}


def _paragraph(stat: Stat, places: Places, set_table: PipeTable) -> list[Block]:
    label: Text = [styled(f"{stat.label.rstrip('.')}. ", bold=True, italic=True)] * bool(stat.label)
    match stat.runs:
        case [Passage(prose=prose)] if not is_plain(prose):
            found = token_blocks(tokens(prose), places, table=set_table)
        case _:
            found = [paragraph(runs_text(stat.runs, places))]
    if found and found[0]["kind"] == "paragraph" and not found[0].get("marker"):
        return [found[0] | {"text": [*label, *found[0]["text"]]}, *found[1:]]
    return [*[paragraph(label)] * bool(label), *found]
