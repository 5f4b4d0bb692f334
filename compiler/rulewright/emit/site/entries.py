"""Entries as HTML."""

from html import escape

from rulewright.emit.site.addresses import Links, anchor
from rulewright.emit.site.cells import runs_html
from rulewright.emit.site.facts import Facts, ruling_marks
from rulewright.emit.site.fights import StartButtons
from rulewright.emit.site.supplements import Sources
from rulewright.model.keys import Target
from rulewright.model.runs import Passage
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.entries import Entry, Stat, StatLine


def entry_html(facts: Facts, links: Links, table: GameTable, row: TableRow, entry: Entry) -> str:
    """On its table's page an entry has the row's anchor. Elsewhere its name leads there."""
    target = Target.table(table.key, row.id)
    at_home = links.here == (table.game, table.name)
    about = facts.rulings.get(table.key, {}).items()
    cited = {c.number: c for place, some in about if place.row == row.id for c in some}
    name = f'<a href="{links.to(target)}">{escape(entry.name)}</a>'
    name += str(ruling_marks(links, cited.values()))
    parts = [f"<h2>{name}</h2>" if at_home else f'<p class="rw-title">{name}</p>']
    if entry.subtitle:
        parts.append(f'<p class="rw-subtitle">{runs_html(links, entry.subtitle)}</p>')
    if sources := Sources.of(facts.book, links, table):
        parts.append(sources.line(row))
    if buttons := StartButtons(facts.book, table).of(row):
        parts.append(f"<p>{buttons}</p>")
    if entry.picture:
        parts.append(f'<div class="rw-portrait">{runs_html(links, [entry.picture])}</div>')
    if entry.lines:
        parts.append(
            f'<div class="rw-stats">{"".join(_line(links, line) for line in entry.lines)}</div>'
        )
    for title, paragraphs in entry.sections:
        if title:
            parts.append(f'<p class="rw-heading">{escape(title)}</p>')
        parts += (_paragraph(links, paragraph) for paragraph in paragraphs)
    marks = f' id="{anchor(row.id)}"' if at_home else ""
    return f'<section class="rw-entry"{marks}>{"".join(parts)}</section>\n'


def _line(links: Links, line: StatLine) -> str:
    pairs = (
        f"<div><dt>{escape(s.label)}</dt> <dd>{runs_html(links, s.runs)}</dd></div>"
        for s in line.stats
    )
    kind = ' class="rw-scores"' if line.scores else ""
    return f"<dl{kind}>{''.join(pairs)}</dl>"


def _paragraph(links: Links, paragraph: Stat) -> str:
    html = runs_html(links, paragraph.runs)
    lead = escape(paragraph.label.rstrip("."))
    label = f'<b class="rw-lead">{lead}.</b> ' if paragraph.label else ""
    # The label runs in to the first of several paragraphs.
    html = f"<p>{label}{html[3:]}" if html.startswith("<p>") else label + html
    plain = not any(isinstance(run, Passage) for run in paragraph.runs)
    return f'<div class="rw-text{" rw-plain" if plain else ""}">{html}</div>'
