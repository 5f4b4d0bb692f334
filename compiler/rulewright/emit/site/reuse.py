"""Lets a rebuild take a table's page from the last build, if nothing that it shows has changed.

A page shows its own files, and of the other tables only declarations, names and the rows that refer
to it. One that can show other tables' cells too is kept only while no file changes at all.
"""

import hashlib
import json
from collections.abc import Mapping

from rulewright.emit import Files
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.search import SearchEntry
from rulewright.emit.site.tables import table_page
from rulewright.i18n.catalog import catalog
from rulewright.model.columns import nested
from rulewright.model.tables import GameTable


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


class TablePages:
    """`kept` is what the next build should be given as `earlier`."""

    def __init__(self, facts: Facts, earlier: Mapping[str, bytes]) -> None:
        book = facts.book
        self.facts, self.earlier, self.sources = facts, earlier, dict(book.sources)
        self.kept: Files = {}
        self._made: dict[str, tuple[str, list[SearchEntry]]] = {}
        self._everything = _digest(book.sources)
        self._shared = _digest(
            [(file, digests.outline) for file, digests in book.sources],
            [[(r.id, r.name, r.aliases) for r in t.rows.values()] for t in book.tables.values()],
            [(path, page.title) for path, page in book.pages.items()],
            book.attachments,
            facts.downloads,
            list(facts.homes.items()),
            (words := catalog()) and words.digest,
            book.language.conventions,
        )
        self._referrers: dict[str, list[object]] = {}
        for (key, row), groups in facts.backlinks.items():
            some = [(group.table.key, group.column.name, group.row_ids) for group in groups]
            self._referrers.setdefault(key, []).append((row, some))

    def entries(self, table: GameTable) -> list[SearchEntry]:
        return self._whole(table)[1]

    def body(self, table: GameTable) -> str:
        book, (body, _) = self.facts.book, self._whole(table)
        if not book.origin(table):
            return body
        from rulewright.emit.site.shared_rows import without_shared_rows

        bases = reversed(book.games[table.game].bases)
        nearest = next((b, table.name) for b in bases if table.name in book.games[b].tables)
        there = self.facts.homes.get(nearest, nearest)
        base, links = book.games[there[0]], self.facts.links((table.game, table.name))
        theirs, _ = self._whole(base.tables[table.name])
        return without_shared_rows(str(body), links, there, str(theirs), base)

    def _whole(self, table: GameTable) -> tuple[str, list[SearchEntry]]:
        if table.key not in self._made:
            self._made[table.key] = self._reused(table)
        return self._made[table.key]

    def _reused(self, table: GameTable) -> tuple[str, list[SearchEntry]]:
        if table.source not in self.sources:
            return table_page(self.facts, table)
        own = [self.sources[file].whole for file in table.sources]
        # A supplement's page is marked by how it differs, and links to the pages that it shares.
        is_open = _reads_other_cells(table) or self.facts.book.games[table.game].bases
        cells = self._everything if is_open else own
        key = _digest(table.key, self._shared, cells, self._referrers.get(table.key))
        if key in self.earlier:
            self.kept[key] = self.earlier[key]
            rows, _, body = self.kept[key].partition(b"\n")
            return body.decode(), list(map(SearchEntry._make, json.loads(rows)))
        html, entries = table_page(self.facts, table)
        self.kept[key] = f"{json.dumps(entries)}\n{html}".encode()
        return html, entries


def _reads_other_cells(table: GameTable) -> bool:
    """Through a formula, a rule's words, a phrase's holes, or the odds of further rolls."""
    columns = [inner for column in table.columns.values() for inner in nested(column)]
    leads_on = any(column.computed or column.then or column.type.next_roll for column in columns)
    has_rules = bool(table.rules) or any(table.phrases())
    return leads_on or has_rules or any(chart.formula for chart in table.charts)
