"""The model's links read backwards: what refers to a row, and which rulings concern a place."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.columns.cells import leaves
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook, Ruling
from rulewright.model.columns import Column, Value, nested
from rulewright.model.expressions import NamedRow, walk
from rulewright.model.keys import Target
from rulewright.model.tables import GameTable


class Referrers(NamedTuple):
    """The rows of one table whose cells in one column refer to the same row."""

    table: GameTable
    column: Column
    row_ids: list[str]


def backlinks(book: Rulebook) -> dict[tuple[str, str], list[Referrers]]:
    """By (table key, row id). A roll table that cells lead to has the row id ""."""
    found: dict[tuple[str, str], list[Referrers]] = {}
    for table in book.tables.values():
        for column in table.columns.values():
            if not any(inner.type.links or inner.rule for inner in nested(column)):
                continue
            rows: dict[tuple[str, str], dict[str, None]] = {}
            for row in table.rows.values():
                for inner, value in leaves(column, row.cells[column.name]):
                    for target in _targets(inner, value):
                        rows.setdefault((target.page, target.row), {})[row.id] = None
            for place, ids in rows.items():
                found.setdefault(place, []).append(Referrers(table, column, list(ids)))
    return found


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
    return f"{table.title}: {', '.join(parts)}" if parts else table.title
