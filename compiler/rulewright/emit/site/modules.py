"""Each game's formulas as an ES module, with the words that its forms show beside them."""

import json
from collections.abc import Iterator

from rulewright.columns.cells import leaves, show
from rulewright.emit import Files
from rulewright.emit.site.settings import ASSETS
from rulewright.formulas.fields import steps_of
from rulewright.formulas.translate import javascript
from rulewright.model.book import Game, Rulebook
from rulewright.model.markdown import plain_text
from rulewright.model.tables import Column, GameTable, TableRow, nested
from rulewright.runtime.values import UNKNOWN

_MOST_FACTS = 4
_LONGEST_HINT = 160
_FIGURES = ("integer", "number", "dice", "threshold", "range")


def module_path(game: str) -> str:
    return f"assets/formulas/{game}.js"


def modules(book: Rulebook) -> Files:
    games = (game for game in book.games.values() if game.formulas or game.sheets)
    return {module_path(game.name): _module(book, game).encode() for game in games}


def _module(book: Rulebook, game: Game) -> str:
    inputs = [c for f in game.formulas.values() for i in f.inputs.values() for c in nested(i)]
    picks: list[tuple[str, object]] = [
        (key, [_option(book, book.tables[key], row) for row in book.tables[key].rows.values()])
        for key in sorted({column.to for column in inputs if column.to})
    ]
    if any(column.type == "table" for column in inputs):
        rolled = [
            [t.key, t.title, book.games[t.game].title] for t in book.tables.values() if t.dice
        ]
        picks.append(("", rolled))
    exports = {
        # For each table that is picked from: each row's id, name, group, hint and aliases.
        "picks": picks,
        "steps": [
            (f.name, [(e.name, e.title, e.unit, sorted(e.show)) for e, _ in steps_of(f).values()])
            for f in game.formulas.values()
        ],
        # Markdown cells, as words to show.
        "words": sorted(set(_words(book, game))),
    }
    code = javascript.module(book, game, f"../../{ASSETS}/runtime/")
    return code + "".join(
        f"export const {name} = new Map({json.dumps(pairs, separators=(',', ':'))});\n"
        for name, pairs in exports.items()
    )


def _option(book: Rulebook, table: GameTable, row: TableRow) -> list[str]:
    def shown(column: Column) -> str:
        return show(column, row.cells[column.name], book)

    filled = [
        column
        for column in table.columns.values()
        if not (column.many or column.across or column.computed)
        and column is not table.name_column
        and row.cells[column.name] not in (None, UNKNOWN)
    ]
    figures = [f"{c.title} {shown(c)} {c.unit}".strip() for c in filled if c.type in _FIGURES]
    hint = " · ".join(
        figures[:_MOST_FACTS] + [shown(c) for c in filled if c.type == "markdown"][:1]
    )
    if len(hint) > _LONGEST_HINT:
        hint = hint[:_LONGEST_HINT].rsplit(" ", 1)[0] + "…"
    group = shown(table.columns[table.group_by]) if table.group_by else ""
    return [row.id, row.name, group, hint, " ".join(row.aliases)]


def _words(book: Rulebook, game: Game) -> Iterator[tuple[str, str]]:
    for table in (book.tables[key] for key in javascript.reachable(book, game)):
        for column in table.columns.values():
            if any(inner.type == "markdown" for inner in nested(column)):
                cells = (leaves(column, row.cells[column.name]) for row in table.rows.values())
                texts = (value for cell in cells for c, value in cell if c.type == "markdown")
                yield from ((t.source, w) for t in texts if (w := plain_text(t)) != t.source)
