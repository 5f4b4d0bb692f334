"""Marks, in the game master's edition, what players do not see."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import TypeVar

from rulewright.i18n import gettext
from rulewright.model.book import Game, Page, Rulebook, Ruling
from rulewright.model.columns import Column
from rulewright.model.formulas import Formula
from rulewright.model.sheets import Sheet
from rulewright.model.tables import GameTable, TableRow

T = TypeVar("T", GameTable, Column, Formula, Sheet, Ruling, Page)


def secret_mark() -> str:
    # Translators: short for "game master". It marks what players do not see.
    return gettext("GM")


def marked(title: str) -> str:
    return f"{title} ({secret_mark()})"


def row_title(row: TableRow) -> str:
    return marked(row.name) if row.secret else row.name


def with_marks(book: Rulebook) -> Rulebook:
    """With the mark in each secret's title, so that it shows wherever that does.

    A row's name is a value, which rules compare and sheets store, so emitters mark rows themselves.
    """
    if book.audience != "gm":
        return book
    games = {name: _game(game) for name, game in book.games.items()}
    return replace(book, games=MappingProxyType(games), pages=_all(book.pages))


def _game(game: Game) -> Game:
    tables = {name: replace(t, columns=_all(t.columns)) for name, t in game.tables.items()}
    return replace(
        game,
        title=gettext("{game} (GM edition)", game=game.title),
        tables=_all(tables),
        formulas=_all(game.formulas),
        sheets=_all(game.sheets),
        chapters=_all(game.chapters),
        rulings=tuple(map(_one, game.rulings)),
    )


def _all(parts: Mapping[str, T]) -> Mapping[str, T]:
    return MappingProxyType({name: _one(part) for name, part in parts.items()})


def _one(part: T) -> T:
    return replace(part, title=marked(part.title)) if part.secret else part
