"""A table's rows as HTML. This is the hot path, so it works by columns and without templates."""

import json
from collections.abc import Iterator
from fractions import Fraction
from html import escape
from urllib.parse import urlencode

from rulewright.emit.site.addresses import Links, anchor
from rulewright.emit.site.cells import Cells, sort_value
from rulewright.emit.site.edition import row_mark
from rulewright.emit.site.facts import Facts, ruling_marks
from rulewright.emit.site.fights import StartButtons
from rulewright.emit.site.markup import link
from rulewright.emit.site.supplements import Sources
from rulewright.i18n import gettext, ngettext, with_colon
from rulewright.model.columns import Column
from rulewright.model.keys import Target
from rulewright.model.rolls import Span
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import fits_an_id, slug
from rulewright.payloads.tables import NextRoll, SpanData
from rulewright.views.entries import Entries, has_entries
from rulewright.views.layout import Heading, headings, row_spans
from rulewright.views.odds import chance_words, next_rolls, rolls_on_the_way
from rulewright.views.references import Referrers
from rulewright.views.rolls import chance_columns, totals_columns
from rulewright.views.searched import cell_label, row_words

# The rest of the rows that refer to a row are one link away, in their own table.
_MOST_REFERRERS = 30
_MOST_REFERRING_COLUMNS = 15
_MOST_UNFOLDED = 2
_LONGEST_FRACTION = 1_000_000


class Rows:
    """Some rows of a table. On any page but the table's own they have no ids, and link there."""

    def __init__(self, facts: Facts, links: Links, table: GameTable, rows: list[TableRow]) -> None:
        self.facts = facts
        self.links = links
        self.table = table
        self.rows = rows
        self.entries = Entries(facts.book, table) if has_entries(table) else None
        # A list of entries has only what they are sorted and filtered by.
        apart = (*self.entries.layout.sections, self.entries.layout.picture) if self.entries else ()
        self.headings = [h for h in headings(facts.book, table) if h.column.name not in apart]
        self.named = next((h for h in self.headings if h.column is table.name_column), None)
        self.at_home = links.here == (table.game, table.name)
        self.before_anchor = links.within((table.game, table.name))
        self._backlinks = facts.backlinks.get(table.key, {}) if self.at_home else {}
        self.has_referrers = any(self._backlinks)
        self.notes = {
            row.id: n for n, row in enumerate((r for r in rows if r.note and not self.entries), 1)
        }
        self.spans = row_spans(table)
        self._buttons = StartButtons(facts.book, table)
        self.sources = Sources.of(facts.book, links, table)
        self._taken = set(table.rows)
        self._words: list[list[str]] = []
        self._marks: dict[tuple[str, str], dict[str, str]] = {}
        for target, cited in facts.rulings.get(table.key, {}).items():
            if target.row:
                marks = self._marks.setdefault((target.column, target.key), {})
                marks[target.row] = str(ruling_marks(links, cited))
        self.html = dict(zip((row.id for row in rows), self._lines(), strict=True))

    def summaries(self) -> Iterator[str]:
        """For the search index: each row's cells on one line."""
        if not self._words:
            return ("" for _ in self.rows)
        return map(row_words, zip(*self._words, strict=True))

    def only_groups(self, column: Column) -> bool:
        """Whether the column only repeats the sections' titles, and so can be hidden."""
        groups = (
            column.name == self.table.group_by
            and column.type.kind == "text"
            and not column.type.marked_up
        )
        # Hiding a column would shift the titles above a grid.
        has_grid = any(other.across for other in self.table.columns.values())
        return groups and not has_grid and (column.name, "") not in self._marks

    def _lines(self) -> Iterator[str]:
        columns = [[self._opening(place, row) for place, row in enumerate(self.rows)]]
        for _, roll, totals in totals_columns(self.table):
            lows = {row: f' data-v="{low}"' for row, (low, _) in roll.spans.items()}
            columns.append(
                [
                    f'<td class="rw-n"{lows.get(r.id, "")}>{totals.get(r.id, "—")}</td>'
                    for r in self.rows
                ]
            )
        columns += [self._column(heading, heading is self.named) for heading in self.headings]
        for _, chances in chance_columns(self.table):
            columns.append([chance_cell(chances[row.id]) for row in self.rows])
        if self.has_referrers:
            columns.append([self._referrers(row) for row in self.rows])
        if self.sources:
            columns.append([self.sources.cell(row) for row in self.rows])
        return ("".join(cells) + "</tr>\n" for cells in zip(*columns, strict=True))

    def _column(self, heading: Heading, names_rows: bool) -> list[str]:
        column = heading.column
        values = [heading.cell(row) for row in self.rows]
        # Cells that were typed alike share one value, which is written once. Identity tells
        # them apart where equality would not: `d6` equals `1d6`, and records have no hash.
        keys = list(map(id, values))
        write = Cells(self.facts.book, self.links, column).parts
        known = self.facts.written.of(self.table, column)
        distinct = dict(zip(keys, values, strict=True))
        parts = {key: known.get(key) or write(value) for key, value in distinct.items()}
        known |= parts
        if label := cell_label(self.table, heading):
            words = {key: part[2] and label + part[2] for key, part in parts.items()}
            self._words.append([words[key] for key in keys])
        if names_rows:
            cells = [self._name(row, *parts[k][:2]) for row, k in zip(self.rows, keys, strict=True)]
        else:
            start = "<td data-grouping" if self.only_groups(column) else "<td"
            whole = {key: f"{start}{part[0]}>{part[1]}</td>" for key, part in parts.items()}
            cells = [whole[key] for key in keys]
        if self.sources and (replaced := dict(self.sources.replaced(heading))):
            for place, row in enumerate(self.rows):
                cells[place] = cells[place][:3] + replaced.get(row.id, "") + cells[place][3:]
        for key in dict.fromkeys(("", heading.key)):
            marks = self._marks.get((column.name, key), {})
            for place, row in enumerate(self.rows) if marks else ():
                content, _, tag = cells[place].rpartition("</")
                cells[place] = f"{content}{marks.get(row.id, '')}</{tag}"
        return cells

    def _opening(self, place: int, row: TableRow) -> str:
        start = f'<tr {"id" if self.at_home and not self.entries else "data-id"}="{anchor(row.id)}"'
        others = ((str(n), roll.spans) for n, roll in enumerate(self.table.rolls) if n)
        for which, spans in (("", self.spans), *others):
            if span := spans.get(row.id):
                data = _span_data(span, place)
                start += "".join(f' data-{name}{which}="{n}"' for name, n in data.items())
        if not self.table.dice:
            return f"{start}>"
        further: list[NextRoll] = [
            {
                "href": self.links.to(Target.table(roll.table)),
                "column": heading_name(roll.column, roll.key),
            }
            for roll in (
                *rolls_on_the_way(self.facts.book, self.table, row),
                *next_rolls(self.table, row),
            )
        ]
        return f'{start} data-next="{escape(json.dumps(further))}">' if further else f"{start}>"

    def _name(self, row: TableRow, attributes: str, html: str) -> str:
        if "<" not in html:
            html = f'<a class="rw-name" href="{self.before_anchor}{anchor(row.id)}">{html}</a>'
        if row.aliases and self.at_home:
            html += "".join(f'<i id="{anchor(old)}"></i>' for old in self._old_ids(row))
        if row.id in self.notes:
            number = self.notes[row.id]
            label = escape(gettext("Note {number}", number=number))
            html += (
                f'<a class="rw-note" href="{self.before_anchor}note.{row.id}" '
                f'data-mark="{number}" aria-label="{label}"></a>'
            )
        if row.aliases:
            attributes += f' data-aliases="{escape(", ".join(row.aliases))}"'
        marks = row_mark(row) + self._marks.get(("", ""), {}).get(row.id, "")
        if self._buttons.starts and not self.entries:
            marks += self._buttons.of(row, short=True)
        if self.sources:
            marks += self.sources.badge(row)
        return f'<th scope="row"{attributes}>{html}{marks}</th>'

    def _old_ids(self, row: TableRow) -> Iterator[str]:
        """An alias may be a former id, or a former name that an id was made from."""
        for alias in row.aliases:
            for old in (slug(alias), alias if fits_an_id(alias) else ""):
                if old and old not in self._taken:
                    self._taken.add(old)
                    yield old

    def _referrers(self, row: TableRow) -> str:
        groups = self._backlinks.get(row.id)
        if not groups:
            return "<td></td>"
        html = "".join(self._referring(group, row) for group in groups[:_MOST_REFERRING_COLUMNS])
        if others := sum(len(group.row_ids) for group in groups[_MOST_REFERRING_COLUMNS:]):
            rest = ngettext(
                "and {count} more, which the search finds",
                "and {count} more, which the search finds",
                others,
            )
            html += f"<div>{escape(rest)}</div>"
        count = sum(len(group.row_ids) for group in groups)
        if count > _MOST_UNFOLDED:
            summary = escape(ngettext("{count} row", "{count} rows", count))
            html = f"<details><summary>{summary}</summary>{html}</details>"
        return f'<td class="rw-back">{html}</td>'

    def _referring(self, group: Referrers, row: TableRow) -> str:
        table, ids = self.facts.book.tables[group.table], group.row_ids
        column = table.columns[group.column]
        found = [
            link(self.links, Target("table", table.game, table.name, i), table.names[i])
            for i in ids[:_MOST_REFERRERS]
        ]
        if len(ids) > _MOST_REFERRERS:
            page = self.links.page((table.game, table.name))
            view = {f"is.{column.name}": anchor(row.id)} if column.to else {"find": row.name}
            query = "" if column.across else f"?{urlencode(view)}"
            rest = ngettext("and {count} more", "and {count} more", len(ids) - _MOST_REFERRERS)
            found.append(f'<a href="{page}{query}">{escape(rest)}</a>')
        label = table.title
        if sum(other.to == self.table.key for other in table.columns.values()) > 1:
            label += f" ({column.title})"
        label = escape(with_colon(label))
        return f'<div><span class="rw-label">{label}</span> {", ".join(found)}</div>'


def heading_name(column: str, key: str) -> str:
    """What the scripts and the page's URL call a column, or one part of a grid."""
    return f"{column}.{key}" if key else column


def chance_cell(chance: Fraction) -> str:
    """The exact fraction and a percentage, over a bar."""
    fraction, percent = chance_words(chance)
    long = " rw-long" if chance.denominator > _LONGEST_FRACTION else ""
    return (
        f'<td class="rw-n rw-chance{long}" data-v="{sort_value(chance * 100)}" '
        f'style="--share:{float(chance):.0%}">{fraction} <small>{escape(percent)}</small></td>'
    )


def _span_data(span: Span, place: int) -> SpanData:
    (low, high), data = span, SpanData()
    if low is not None:
        data["low"] = str(low)
    if high is not None:
        data["high"] = str(high)
    data["place"] = str(place)
    return data
