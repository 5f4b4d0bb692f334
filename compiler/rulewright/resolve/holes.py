"""What the holes of phrases name, how a table is rolled, and which phrases can never end."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256

from rulewright.columns.parsers import parse_dice
from rulewright.columns.phrases import parse_phrase
from rulewright.i18n import is_english
from rulewright.model.keys import Key, Target
from rulewright.model.prose import Hole, Prose
from rulewright.model.tables import GameTable, TableRow, name_column
from rulewright.names import python_name
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.resolve.catalog import Catalog, PendingTable
from rulewright.runtime.dice import Dice
from rulewright.runtime.language import respelled
from rulewright.runtime.notation import MOST_SIDES
from rulewright.runtime.tables import fold

_DICE = re.compile(r"[0-9 (x*×]*[dD][0-9%F][^a-zA-Z]*(?:(?:[dkxDX][hlF]?|r[or]?|cs)[^a-zA-Z]*)*")


def read_hole(catalog: Catalog, game: str, entered: str) -> Hole:
    """A table, its column or dice. Anything else is an expression, which is checked later."""
    name, dot, column = entered.partition(".")
    pending = None
    with suppress(BadValueError):
        pending = catalog.table(game, name) if "/" not in name else None
    if pending and not re.search(r"[.(\[]", column):
        catalog.roll_table(game, name)
        if dot:
            return _column_hole(catalog, pending, column.strip())
        return Hole(_in_sentence(pending.title), ("table", pending.key), Target.table(pending.key))
    if _DICE.fullmatch(respelled("typed_dice", entered)):
        meant = catalog.dice(game, entered)
        return Hole(_dice_label(entered, meant), ("dice", meant.notation))
    key = Key.of(game, f"hole_{sha256(entered.encode()).hexdigest()[:12]}")
    return Hole(entered, ("rule", key))


def _dice_label(entered: str, meant: Dice) -> str:
    """As typed, unless the game means other dice by it or the language has another letter."""
    return entered if meant == parse_dice(entered) and str(meant) == meant.notation else str(meant)


def _column_hole(catalog: Catalog, pending: PendingTable, entered: str) -> Hole:
    wanted = fold(python_name(entered))
    alike = (c for name, c in pending.columns.items() if fold(python_name(name)) == wanted)
    column = pending.columns.get(entered) or next(alike, None)
    if not column:
        message = f"{pending.name} has no column {quoted(entered)}"
        hint = "A template's holes name columns. For an expression, use a `phrase` column."
        hint = hint if "(" in entered else catalog.suggest(entered, pending.columns)
        raise BadValueError(Code.UNKNOWN_COLUMN, message, hint)
    if column.fields or column.across:
        raise BadValueError(Code.WRONG_TYPE, f"`{column.name}` is a record or a grid, not a text")
    names_rows = (
        column is name_column(pending.columns) and pending.located["roll"].text != "columns"
    )
    label = _in_sentence(pending.title if names_rows else column.title)
    return Hole(label, ("table", pending.key, python_name(column.name)), Target.table(pending.key))


def _in_sentence(title: str) -> str:
    """Other languages may give every noun a capital."""
    is_plain = is_english() and title[1:] == title[1:].lower()
    return title[:1].lower() + title[1:] if is_plain else title


def read_template(pending: PendingTable, catalog: Catalog) -> Prose | None:
    """With `roll: columns`, the phrase that the columns fill."""
    located = pending.located["template"]
    if located and pending.located["roll"].text != "columns":
        hint = "Add `roll: columns`, or give the rows a `phrase` column."
        located.report_key(Code.BAD_OPTION, "a table's `template` joins columns rolled apart", hint)
    elif located and pending.declared:
        try:
            return parse_phrase(
                located.text,
                pending.game,
                catalog,
                lambda name: _column_hole(catalog, pending, name),
            )
        except BadValueError as error:
            located.report_error(error)
    return None


def report_unrollable(table: GameTable, pending: PendingTable) -> None:
    weights = [column.name for column in table.columns.values() if column.type.weighs]
    for name in weights:
        cells = [row.cells[name] for row in table.rows.values()]
        is_valid = pending.complete and all(cell is None or type(cell) is int for cell in cells)
        if is_valid and name not in (roll.column for roll in table.rolls):
            message = f"these weights must add up to between 1 and {MOST_SIDES:,}"
            pending.located["columns"][name].report_key(Code.OUT_OF_BOUNDS, message)
    if table.roll and not (table.rolls or weights) and pending.declared and pending.complete:
        message = f"a table that is rolled on needs between 1 and {MOST_SIDES:,} rows"
        pending.located["roll"].report(Code.OUT_OF_BOUNDS, message)


def report_endless(tables: Mapping[Key, GameTable], catalog: Catalog) -> None:
    """A column can end if one of its rows needs only columns that can. The others are errors."""
    ways: dict[tuple[Key, str], dict[str, set[tuple[Key, str]]]] = {}
    for table in tables.values():
        for row, column, phrase in table.phrases():
            holes = holes_within(table, row, phrase)
            needs = {need for hole in holes for need in _needs(hole, tables)}
            ways.setdefault((table.key, python_name(column.name)), {})[row.id] = needs
    endless = set(ways)

    def can_end(key: Key, column: str) -> bool:
        rolls = tables[key].rolls
        rows = rolls[0].spans if rolls else tables[key].rows
        return any(endless.isdisjoint(ways[key, column].get(row, ())) for row in rows)

    while ending := {place for place in endless if can_end(*place)}:
        endless -= ending
    for key, name in sorted(endless):
        pending = catalog.pending_tables[key]
        row_id, needs = next((r, n & endless) for r, n in ways[key, name].items() if n & endless)
        declared = next(one for one in pending.columns if python_name(one) == name)
        others = " or ".join(sorted({other.name for other, _ in needs}))
        pending.located["rows"][pending.places[row_id]][declared].report(
            Code.ENDLESS_PHRASE,
            f"this phrase can never end: it needs {others}, where every row rolls on and on",
            "Add a row that leads to no further roll.",
        )


def holes_within(table: GameTable, row: TableRow, phrase: Prose) -> Iterator[Hole]:
    """Its holes, and those of each cell of its row that it takes in."""
    waiting, seen = list(phrase.holes), set[str]()
    while waiting:
        yield (hole := waiting.pop())
        if hole.part[0] == "cell" and hole.part[1] not in seen:
            seen.add(hole.part[1])
            cell = row.cells.get(next(n for n in table.columns if python_name(n) == hole.part[1]))
            waiting += cell.holes if isinstance(cell, Prose) else ()


def _needs(hole: Hole, tables: Mapping[Key, GameTable]) -> Iterator[tuple[Key, str]]:
    """The columns that are sure to be rolled on."""
    if isinstance(hole.part, str) or hole.part[0] in ("dice", "cell"):
        return
    if hole.part[2:] and not hole.is_rule:
        yield Key(hole.part[1]), hole.part[2]
        return
    for key in hole.needs if hole.part[0] == "rule" else (Key(hole.part[1]),):
        table = tables[key]
        if table.roll == "columns":
            for inner in table.template.holes if table.template else ():
                yield from _needs(inner, tables)
            rolled = () if table.template else table.rolled_apart
            yield from ((key, python_name(column.name)) for column in rolled)
        elif table.says:
            yield key, python_name(table.says.name)
