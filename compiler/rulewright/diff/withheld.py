"""What is held back from readers today stays out of a report, whatever it was earlier."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulewright.analysis import Analysis, analyse
from rulewright.compare.pairs import Matching, Pairs
from rulewright.model.book import Game, Rulebook


def public_matching(old: Rulebook, today: Analysis) -> Matching:
    new, files = today.book, today.files
    is_cut = new.audience == "players" and (files.withheld or files.secret_pages)
    whole = analyse(files.sources, audience="gm").book if is_cut else new
    games = {name: _without_secrets(game, new, whole) for name, game in old.games.items()}
    matching = Matching(replace(old, games=games), new)
    for before, after in matching.games.kept():
        master = whole.games[after.name]
        _forget(matching.tables[before.name], master.tables)
        _forget(matching.formulas[before.name], master.formulas)
        for was, now in matching.tables[before.name].kept():
            _forget(matching.rows[was.key], master.tables[now.name].rows)
            _forget(matching.columns[was.key], master.tables[now.name].columns)
        # Secret pages are among the unpublished ones. A pack's chapters are on its own site.
        for name, page in list(matching.chapters[before.name].removed.items()):
            if after.pack or page.path in files.unpublished:
                del matching.chapters[before.name].removed[name]
    return matching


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


def _forget(pairs: Pairs[Any], master: Mapping[str, Any]) -> None:
    secret = {name for name in pairs.removed if name in master and master[name].secret}
    pairs.old = {name: part for name, part in pairs.old.items() if name not in secret}
    pairs.removed = {name: part for name, part in pairs.removed.items() if name not in secret}
