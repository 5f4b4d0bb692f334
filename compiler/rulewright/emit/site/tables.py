"""A table with all that surrounds it: on its own page, and embedded in another."""

import json
from itertools import groupby, islice
from typing import NamedTuple

from markupsafe import Markup, escape

from rulewright.emit.site.addresses import Links, anchor
from rulewright.emit.site.cells import kind_of, runs_html
from rulewright.emit.site.entries import entry_html
from rulewright.emit.site.facts import Facts, ruling_href, ruling_marks
from rulewright.emit.site.markup import prose_html, render
from rulewright.emit.site.modules import module_path
from rulewright.emit.site.rows import Rows, chance_cell, heading_name
from rulewright.emit.site.search import SearchEntry
from rulewright.emit.site.supplements import whose_table
from rulewright.formulas.translate.readable import readable
from rulewright.i18n import gettext, pgettext
from rulewright.model.columns import nested
from rulewright.model.keys import NO_KEY, Target
from rulewright.model.markdown import plain_text
from rulewright.model.tables import GameTable
from rulewright.payloads.tables import ColumnData, RollButton, TableData
from rulewright.views.entries import Entries
from rulewright.views.layout import Heading, by_priority, sections
from rulewright.views.odds import Chains
from rulewright.views.rolls import chance_columns, how_to_roll, totals_columns
from rulewright.views.searched import entry_words, row_words
from rulewright.views.secrets import row_title
from rulewright.views.short_rules import is_short_arithmetic

# A table may be embedded in any number of pages, so a long one is cut short there.
_MOST_EMBEDDED = 200
# Laying out rows takes far longer than sorting them, so more than this are shown a page at a time.
_MOST_UNPAGED = 250
# More columns than this are printed smaller.
_MOST_IN_FULL_SIZE = 13
_MOST_WITH_WHOLE_WORDS = 18


class HeaderCell(NamedTuple):
    name: str
    kind: str
    title: str
    unit: str = ""
    marks: str = ""
    # The class of the column that names the rows, or that groups them.
    role: str = ""
    # The title of the grid that it is part of.
    grid: str = ""
    rolled: bool = False
    # Whether we add it. Its name then starts with a dot, to stay clear of the author's columns.
    derived: bool = False
    # Where not all columns fit, the highest rank goes first. One of rank 0 always stays.
    rank: int = 0
    # A choice's values, in the order in which they sort.
    order: str = ""
    # Whether the rows are looked up by it.
    is_key: bool = False

    @property
    def attributes(self) -> Markup:
        data = ColumnData(name=self.name, kind=self.kind, rank=str(self.rank))
        if self.order:
            data["order"] = self.order
        if self.grid:
            data["grid"] = self.grid
        if self.derived:
            data["derived"] = ""
        if self.rolled:
            data["rolled"] = ""
        if self.is_key:
            data["key"] = ""
        return _attributes(data)


def table_page(facts: Facts, table: GameTable) -> tuple[Markup, list[SearchEntry]]:
    """The page's body, and a search entry for each row."""
    links = facts.links((table.game, table.name))
    rows = Rows(facts, links, table, list(table.rows.values()))
    entries = [(row, rows.entries.of(row)) for row in rows.rows] if rows.entries else []
    summaries = (entry_words(entry) for _, entry in entries) if rows.entries else rows.summaries()
    about = facts.rulings.get(table.key, {}).values()
    cited = {(one.game, one.number): one for some in about for one in some}
    body = render(
        "table_page",
        about=whose_table(facts.book, links, table) + prose_html(links, table.about),
        figure=_figure(rows),
        entries=Markup("".join(entry_html(facts, links, table, *pair) for pair in entries)),
        outcomes=_outcomes(facts, links, table),
        charts=_charts(facts, table),
        columns=_column_notes(facts, links, table),
        rulings=[(ruling_href(links, cited[key]), cited[key]) for key in sorted(cited)],
        related=_related(facts, links, table),
        cards=[
            (links.file(f"print/{deck.path}"), deck.paper)
            for deck in facts.downloads
            if (deck.game, deck.table) == (table.game, table.name)
        ],
    )
    # The search finds a row that a supplement leaves as it is on the base's page.
    origin = facts.book.origin(table)
    found = [
        SearchEntry(
            anchor(row.id),
            row_title(row),
            row_words((summary, plain_text(row.note)))
            if row.note and not rows.entries
            else summary,
            row.aliases,
            rows.spans.get(row.id),
        )
        for row, summary in zip(rows.rows, summaries, strict=True)
        if not origin or origin.source(row.id) == table.game
    ]
    return body, found


def embedded_table(facts: Facts, links: Links, target: Target, heading: str) -> Markup:
    table = facts.book.tables[target.page]
    if links.here == (table.game, table.name):
        return Markup()
    if target.row:
        row = table.rows[target.row]
        return Markup(entry_html(facts, links, table, row, Entries(facts.book, table).of(row)))
    rows = Rows(facts, links, table, list(islice(table.rows.values(), _MOST_EMBEDDED)))
    return _figure(rows, named_above=heading.casefold() == table.title.casefold())


def _figure(rows: Rows, *, named_above: bool = False) -> Markup:
    table, links = rows.table, rows.links
    ranks = {column.name: rank for rank, column in enumerate(by_priority(table), 1)}
    heads = [_head(rows, heading, ranks[heading.column.name]) for heading in rows.headings]
    heads[:0] = (
        HeaderCell(f".roll{n or ''}", "number", title, str(roll.dice), rolled=True, derived=True)
        for n, (title, roll, _) in enumerate(totals_columns(table))
    )
    heads += (
        HeaderCell(f".chance{n or ''}", "number", title, derived=True, rank=len(ranks) + 1)
        for n, (title, _) in enumerate(chance_columns(table))
    )
    if rows.has_referrers:
        heads.append(
            HeaderCell(
                ".referrers", "", gettext("Referred to by"), derived=True, rank=len(ranks) + 2
            )
        )
    if rows.sources:
        title = pgettext("the game that a row comes from", "Source")
        heads.append(HeaderCell(".source", "choice", title, derived=True, rank=len(ranks) + 3))
    grids = [(title, len(list(group))) for title, group in groupby(head.grid for head in heads)]
    bodies = [
        (title, Markup("".join([rows.html.get(row.id, "") for row in members])))
        for title, members in sections(rows.facts.book, table)
    ]
    return render(
        "table",
        table=table,
        at_home=rows.at_home,
        named_above=named_above,
        lists_entries=bool(rows.entries),
        href=links.page((table.game, table.name)),
        heads=heads,
        data=_attributes(_table_data(rows)),
        how=Markup(runs_html(links, how_to_roll(table))),
        grids=grids if any(title for title, _ in grids) else [],
        bodies=[body for body in bodies if body[1]],
        many_columns=len(heads) > _MOST_IN_FULL_SIZE,
        most_columns=len(heads) > _MOST_WITH_WHOLE_WORDS,
        paged=_is_paged(rows),
        cut=len(rows.rows) < len(table.rows),
        notes=[(row, prose_html(links, row.note)) for row in rows.rows if row.id in rows.notes],
    )


def _is_paged(rows: Rows) -> bool:
    return len(rows.rows) > _MOST_UNPAGED


def _table_data(rows: Rows) -> TableData:
    table, links = rows.table, rows.links
    data = TableData(title=table.title, href=links.page((table.game, table.name)))
    if _is_paged(rows):
        data["paged"] = ""
    if table.dice:
        data |= {"dice": str(table.dice), "buttons": json.dumps(_buttons(table))}
    if table.generates:
        data |= {"generator": links.file(module_path(table.game)), "key": table.key}
    return data


def _attributes(data: TableData | ColumnData) -> Markup:
    return Markup("".join(f' data-{name}="{escape(value)}"' for name, value in data.items()))


def _buttons(table: GameTable) -> list[RollButton]:
    """There is none where a generated text says all."""
    others = (c for c in table.columns.values() if not (c.dice or c.type.weighs or c is table.says))
    if table.rolled_apart or (table.generates and not any(others) and not table.rolls[1:]):
        return []
    several = bool(table.rolls[1:])
    return [(str(r.dice), table.columns[r.column].title if several else "") for r in table.rolls]


def _head(rows: Rows, heading: Heading, rank: int) -> HeaderCell:
    column, key, title = heading
    target = Target.table(rows.table.key, "", column.name, key)
    cited = rows.facts.rulings_on(target)
    if key and key == next(iter(rows.facts.book.tables[column.across].rows)):
        cited = cited + rows.facts.rulings_on(target._replace(key=""))
    aside = column.unit or str(column.dice or "")
    return HeaderCell(
        heading_name(column.name, key),
        kind_of(column),
        title,
        "" if aside.casefold() == title.casefold() else aside,
        ruling_marks(rows.links, cited),
        "rw-names" if heading is rows.named else "rw-grouping" if rows.only_groups(column) else "",
        column.title if key else "",
        bool(column.dice) or column.type.weighs,
        # Half a grid would mislead, so one that does not fit scrolls.
        rank=0
        if key
        or not title
        or heading is rows.named
        or column is rows.table.key_column
        or column.dice
        or column in rows.table.rolled_apart
        else rank,
        order=json.dumps([*map(column.label, column.of)], ensure_ascii=False) if column.of else "",
        is_key=column is rows.table.key_column,
    )


def _outcomes(facts: Facts, links: Links, table: GameTable) -> list[tuple[str, Markup]]:
    endings = Chains(facts.book).endings(table)
    return [(Markup(runs_html(links, e.runs)), Markup(chance_cell(e.chance))) for e in endings]


def _charts(facts: Facts, table: GameTable) -> list[tuple[str, Markup]]:
    if not table.charts:
        return []
    from rulewright.views.charts import chart_svg

    return [(chart.title, Markup(chart_svg(facts.book, table, chart))) for chart in table.charts]


def _column_notes(
    facts: Facts, links: Links, table: GameTable
) -> list[tuple[str, Markup, str, bool]]:
    """Each column's title, description and rule, and whether the rule is short enough to show."""
    columns = (inner for column in table.columns.values() for inner in nested(column))
    return [
        (
            c.title,
            prose_html(links, c.about),
            readable(facts.book, c.formula) if c.formula else "",
            bool(c.formula and is_short_arithmetic(facts.book, c.formula)),
        )
        for c in columns
        if c.about or c.formula
    ]


def _related(facts: Facts, links: Links, table: GameTable) -> list[tuple[str, str]]:
    """The tables that this table refers to, and the roll tables that lead to it."""
    columns = [inner for column in table.columns.values() for inner in nested(column)]
    keys = [key for c in columns for key in (c.to, c.across, c.then[0] if c.then else NO_KEY)]
    keys += [group.table for group in facts.backlinks.get(table.key, {}).get("", ())]
    return [
        (links.to(Target.table(key)), facts.book.table_title(key))
        for key in dict.fromkeys(keys)
        if key and key != table.key
    ]
