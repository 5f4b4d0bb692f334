"""What is held back from readers today stays out of a report, whatever it was earlier."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from rulewright.analysis import Analysis, analyse
from rulewright.compare.changes import GameChanges
from rulewright.compare.games import compare
from rulewright.compare.pairs import Matching, Pairs
from rulewright.diff.secret_names import without_names
from rulewright.model.book import Game, Rulebook


class PublicComparison:
    """Of an earlier book with today's edition."""

    def __init__(self, earlier: Analysis, today: Analysis, master: Analysis | None = None) -> None:
        """`master` is the game master's edition of today, if that is at hand."""
        self._earlier, self._today = earlier, today
        old, new, files = earlier.book, today.book, today.files
        is_cut = new.audience == "players" and (files.withheld or files.secret_pages)
        self._whole = whole = (
            (master or analyse(files.sources, audience="gm")).book if is_cut else new
        )
        games = {name: _without_secrets(game, new, whole) for name, game in old.games.items()}
        self._old = replace(old, games=games)
        self.matching = matching = Matching(self._old, new)
        if is_cut:
            self._forget_secrets()
        for before, after in matching.games.kept():
            # Secret pages are among the unpublished ones. A pack's chapters are on its own site.
            for name, page in list(matching.chapters[before.name].removed.items()):
                if after.pack or page.path in files.unpublished:
                    del matching.chapters[before.name].removed[name]

    def changes(self) -> list[GameChanges]:
        found = compare(self.matching)
        if self._whole is self._today.book:
            return found
        return without_names(
            found, self._secret_names(), self._earlier.edition, self._today.edition
        )

    @cached_property
    def _master(self) -> Matching:
        """It knows which of the earlier parts are secrets today, under whatever name."""
        return Matching(self._old, self._whole)

    def _forget_secrets(self) -> None:
        for kind in ("tables", "formulas", "rows", "columns"):
            master = getattr(self._master, kind)
            for key, pairs in getattr(self.matching, kind).items():
                if key in master:
                    _forget(pairs, master[key])

    def _secret_names(self) -> Iterator[str]:
        """Each secret's, of today and of earlier."""
        master, secrets = self._master, list[Any]()
        for kind in (master.tables, master.formulas, master.chapters, master.rows, master.columns):
            secrets += (old for pairs in kind.values() for old, new in pairs.kept() if new.secret)
        for game in self._whole.games.values():
            parts: list[Any] = [*game.formulas.values(), *game.sheets.values()]
            for table in game.tables.values():
                parts += (table, *table.columns.values(), *table.rows.values())
            secrets += (part for part in (*parts, *game.chapters.values()) if part.secret)
        for secret in secrets:
            yield from (getattr(secret, key, "") for key in ("id", "name", "title"))
            yield from getattr(secret, "aliases", ())
            yield from (row.name for row in getattr(secret, "rows", {}).values())


def _without_secrets(old: Game, new: Rulebook, whole: Rulebook) -> Game:
    """Without the sheets and rulings that are secret now."""
    if new is whole or not (master := whole.games.get(old.name)):
        return old
    secret = {name for name, sheet in master.sheets.items() if sheet.secret}
    rulings = {ruling.id for ruling in master.rulings if ruling.secret}
    texts = {ruling.ruling.source for ruling in master.rulings if ruling.secret}
    public = {ruling.id for ruling in new.games[old.name].rulings}
    return replace(
        old,
        sheets={name: sheet for name, sheet in old.sheets.items() if name not in secret},
        rulings=tuple(
            r for r in old.rulings if r.id not in rulings - public and r.ruling.source not in texts
        ),
    )


def _forget(pairs: Pairs[Any], master: Pairs[Any]) -> None:
    """A public part that has taken a secret's place counts as added."""
    secret = {old for old, new in master.new_names.items() if master.new[new].secret}
    for name in secret & pairs.new_names.keys():
        successor = pairs.new_names.pop(name)
        pairs.added[successor] = pairs.new[successor]
    pairs.old = {name: part for name, part in pairs.old.items() if name not in secret}
    pairs.removed = {name: part for name, part in pairs.removed.items() if name not in secret}
