"""The model's links read backwards: what refers to a row, and which rulings concern a place."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulewright.columns.cells import leaves
from rulewright.i18n import gettext, labelled
from rulewright.model.book import Rulebook, Ruling
from rulewright.model.columns import Column, Value, nested
from rulewright.model.expressions import NamedRow, walk
from rulewright.model.keys import Key, Target
from rulewright.model.tables import GameTable


class Referrers(NamedTuple):
    """The rows of one table whose cells in one column refer to the same row."""

    table: Key
    column: str
    row_ids: list[str]


def backlinks(book: Rulebook) -> dict[str, dict[str, list[Referrers]]]:
    """By table key, then row id. A roll table that cells lead to has the row id ""."""
    found: dict[str, dict[str, list[Referrers]]] = {}
    for table in book.tables.values():
        for column in table.columns.values():
            if not any(inner.type.links or inner.rule for inner in nested(column)):
                continue
            rows: dict[tuple[str, str], dict[str, None]] = {}
            # Cells that were typed alike share one value.
            places: dict[int, list[tuple[str, str]]] = {}
            for row in table.rows.values():
                if id(cell := row.cells[column.name]) not in places:
                    targets = (t for pair in leaves(column, cell) for t in _targets(*pair))
                    places[id(cell)] = [(target.page, target.row) for target in targets]
                for place in places[id(cell)]:
                    rows.setdefault(place, {})[row.id] = None
            for (key, row_id), ids in rows.items():
                if some := _not_inherited(book, table, Key(key), ids):
                    group = Referrers(table.key, column.name, some)
                    found.setdefault(key, {}).setdefault(row_id, []).append(group)
    return found


def _not_inherited(book: Rulebook, table: GameTable, to: Key, ids: Iterable[str]) -> list[str]:
    """A third game's table lists a base's row once, and not again for each supplement."""
    origin = book.origin(table) if to.game != table.game else None
    return [row for row in ids if not origin or origin.source(row) == table.game]


def _targets(column: Column, value: Value) -> Iterator[Target]:
    """What a single value leads to. A rule leads to each row that it names."""
    if target := column.type.target(value, column):
        yield target
    for node in walk(column.rule.cells[value].tree) if column.rule else ():
        if isinstance(node, NamedRow):
            yield Target.table(node.type.key, node.id)


class Cited(NamedTuple):
    """A ruling with its game, and its number in that game's list."""

    game: str
    number: int
    ruling: Ruling


def rulings_about(book: Rulebook) -> dict[Target, list[Cited]]:
    found: dict[Target, list[Cited]] = {}
    for game in book.games.values():
        for number, ruling in enumerate(game.rulings, 1):
            for target in dict.fromkeys(ruling.about):
                found.setdefault(target, []).append(Cited(game.name, number, ruling))
    return found


def with_inherited(book: Rulebook, about: dict[Target, list[Cited]]) -> dict[Target, list[Cited]]:
    """A base's ruling also marks the same place in a supplement, unless that has changed it."""
    found = dict(about)
    for game in (game for game in book.games.values() if game.inheritance):
        for target, cited in about.items():
            ours = target._replace(game=game.name)
            inherited = [one for one in cited if one.game in game.bases]
            if target.game in game.bases and inherited and _is_as_in(book, ours, target.game):
                found[ours] = [*inherited, *found.get(ours, ())]
    return found


def _is_as_in(book: Rulebook, target: Target, base: str) -> bool:
    if target.kind == "formula":
        stating = book.stating(Target("formula", target.game, target.name))
        return stating == book.stating(Target("formula", base, target.name))
    table = book.tables.get(target.page) if target.kind == "table" else None
    if not (table and (origin := book.origin(table))):
        return False
    row = origin.rows.get(target.row)
    if row and row.game not in (base, *book.games[base].bases):
        return bool(row.replaces and target.column) and target.column not in row.columns
    return not target.row or target.row in table.rows


def describe(book: Rulebook, target: Target) -> str:
    """A place in words, as `Equipment: P.A.C., Slots`."""
    game = book.games[target.game]
    if target.kind == "formula":
        return game.formulas[target.name].title
    if target.kind == "chapter":
        if game.pack and target.site is not None:
            return game.pack.chapters[target.name]
        return game.chapters[target.name].title
    if target.kind == "sheet":
        sheet = game.sheets.get(target.name.partition("/")[2])
        return sheet.title if sheet else gettext("Sheets")
    if target.kind != "table":
        return game.title if target.kind == "game" else gettext("{game}: rulings", game=game.title)
    table = game.tables[target.name]
    parts = [table.rows[target.row].name] if target.row else []
    if target.column:
        column = table.columns[target.column]
        parts.append(column.title)
        parts += [book.row_name(column.across, target.key)] if target.key else []
    return labelled(table.title, ", ".join(parts)) if parts else table.title
