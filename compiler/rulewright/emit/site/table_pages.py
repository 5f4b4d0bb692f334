"""The tables' own pages. Each is made once, or taken from the last build."""

import json
from collections.abc import Sequence

from rulewright.emit.site.facts import Facts
from rulewright.emit.site.search import SearchEntry
from rulewright.emit.site.tables import table_page
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.views.reuse import reused


class TablePages:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self._made: dict[str, Sequence[str]] = {}

    def entries(self, table: GameTable) -> list[SearchEntry]:
        return list(map(SearchEntry._make, json.loads(self._whole(table)[1])))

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
        return without_shared_rows(body, links, there, theirs, base)

    def _whole(self, table: GameTable) -> Sequence[str]:
        if table.key not in self._made:
            self._made[table.key] = reused("page", _page, self.facts, table.key)
        return self._made[table.key]


def _page(facts: Facts, key: Key) -> tuple[str, str]:
    html, entries = table_page(facts, facts.book.tables[key])
    return str(html), json.dumps(entries)
