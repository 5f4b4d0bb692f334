"""Each game's formulas as an ES module, with the words that its forms show beside them."""

import json
from collections.abc import Iterator
from functools import partial

from rulewright.columns.cells import leaves
from rulewright.emit import Makers
from rulewright.emit.site.fights import fighter_view
from rulewright.emit.site.settings import ASSETS
from rulewright.emit.site.view_models import sheet_view, value_view
from rulewright.formulas.fields import steps_of
from rulewright.formulas.translate import javascript
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column, nested
from rulewright.model.markdown import plain_text
from rulewright.model.rolls import Span
from rulewright.model.tables import GameTable, TableRow
from rulewright.payloads.sheets import PickerOption
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import show, show_with_unit
from rulewright.views.layout import by_priority, row_spans
from rulewright.views.secrets import row_title, secret_mark

# What a picker of roll tables picks from. No table has this key, since it names no game.
ROLL_TABLES = "roll-tables"
_MOST_FACTS = 4
_LONGEST_HINT = 160


def module_path(game: str) -> str:
    """Without the hash of its content, which is added when the pages have been made."""
    return f"assets/formulas/{game}.js"


def modules(book: Rulebook) -> Makers:
    def made(game: Game) -> bytes:
        return game_module(book, game, f"../../{ASSETS}/").encode()

    games = (
        game
        for game in book.games.values()
        if game.formulas or game.sheets or any(table.generates for table in game.tables.values())
    )
    return {module_path(game.name): partial(made, game) for game in games}


def game_module(book: Rulebook, game: Game, runtime: str) -> str:
    """`runtime` is the URL of the folder with the bundles, ending in a slash."""
    inputs = [c for f in game.formulas.values() for i in f.inputs.values() for c in nested(i)]
    exports = {
        # The options of each table that is picked from.
        "picks": picks(book, inputs),
        "steps": [
            (f.name, [value_view(field) for field, _ in steps_of(f).values()])
            for f in game.formulas.values()
        ],
        "sheets": [(name, sheet_view(book, sheet)) for name, sheet in game.sheets.items()],
        "fighters": [(name, fighter_view(book, s)) for name, s in game.sheets.items() if s.kept],
        # Markdown cells, and the texts that a translation has labels for, as words to show.
        "words": sorted(set(_words(book, game))),
        "marks": list(_marks(book, game)),
    }
    code = javascript.module(book, game, runtime)
    return code + "".join(
        f"export const {name} = new Map({json.dumps(pairs, separators=(',', ':'))});\n"
        for name, pairs in exports.items()
    )


def picks(book: Rulebook, inputs: list[Column]) -> list[tuple[str, list[PickerOption]]]:
    """By table, the options of the pickers for these."""
    found: list[tuple[str, list[PickerOption]]] = [
        (key, _options(book, book.tables[key]))
        for key in sorted({column.to for column in inputs if column.to})
    ]
    if any(column.type.next_roll for column in inputs):
        rolled: list[PickerOption] = [
            {"id": table.key, "name": table.title, "group": book.games[table.game].title}
            for table in book.tables.values()
            if table.dice
        ]
        found.append((ROLL_TABLES, rolled))
    return found


def _options(book: Rulebook, table: GameTable) -> list[PickerOption]:
    spans = row_spans(table)
    return [_option(book, table, row, spans.get(row.id)) for row in table.rows.values()]


def _option(book: Rulebook, table: GameTable, row: TableRow, span: Span | None) -> PickerOption:
    """The hint has what a player chooses by: the row's first figures, and its first text."""

    def shown(column: Column) -> str:
        return show(column, row.cells[column.name], book)

    filled = [
        column
        for column in by_priority(table)
        if not (column.across or column.computed)
        and column is not table.name_column
        and column.name != table.group_by
        and row.cells[column.name] not in (None, UNKNOWN, ())
    ]
    figures = [c for c in filled if c.type.numeric and not c.many][:_MOST_FACTS]
    # A rule that is only its column's default says nothing about this row.
    figures += [
        c for c in filled if any(f.rule for f in nested(c)) and row.cells[c.name] != c.default
    ]
    texts = sorted((c for c in filled if c.type.free_text), key=lambda c: not c.type.marked_up)
    named = (f"{c.title} {show_with_unit(c, row.cells[c.name], book)}" for c in figures)
    hint = " · ".join([*named, *map(shown, texts[:1])])
    if len(hint) > _LONGEST_HINT:
        hint = hint[:_LONGEST_HINT].rsplit(" ", 1)[0] + "…"
    others = (
        c for c in filled if (c.type.discrete or c in texts[1:]) and c.type.control != "checkbox"
    )
    option: PickerOption = {"id": row.id, "name": row_title(row)}
    if table.group_by and (group := shown(table.columns[table.group_by])):
        option["group"] = group
    if hint:
        option["hint"] = hint
    if more := " ".join(map(shown, others))[:_LONGEST_HINT]:
        option["more"] = more
    if row.aliases:
        option["aliases"] = list(row.aliases)
    if span:
        option["span"] = span
    return option


def _marks(book: Rulebook, game: Game) -> Iterator[tuple[str, str]]:
    for key in javascript.reachable(book, game) if book.audience == "gm" else ():
        secret = (row for row in book.tables[key].rows.values() if row.secret)
        yield from ((f"{key}/{row.id}", secret_mark()) for row in secret)


def _words(book: Rulebook, game: Game) -> Iterator[tuple[str, str]]:
    plain = dict(book.translation.labels) if book.translation else {}
    for table in (book.tables[key] for key in javascript.reachable(book, game)):
        for column in table.columns.values():
            if any(inner.type.marked_up for inner in nested(column)):
                cells = (leaves(column, row.cells[column.name]) for row in table.rows.values())
                texts = (value for cell in cells for c, value in cell if c.type.marked_up)
                plain |= {text.original or text.source: plain_text(text) for text in texts}
    yield from (pair for pair in plain.items() if pair[0] != pair[1])
