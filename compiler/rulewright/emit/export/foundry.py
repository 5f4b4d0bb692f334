"""The `foundry` export: each game's roll tables as a module for Foundry VTT 13 and later."""

import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from math import inf
from typing import Any, NamedTuple

from rulewright.emit import Files
from rulewright.emit.export.foundry_dice import foundry_formula
from rulewright.emit.export.foundry_limits import MOST_FURTHER_ROLLS, unrolled_totals
from rulewright.emit.export.json_text import json_bytes
from rulewright.emit.export.leveldb import database
from rulewright.i18n import gettext, labelled, with_colon
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column
from rulewright.model.keys import Key
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose
from rulewright.model.rolls import Roll
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import python_name
from rulewright.views.cells import show_with_unit
from rulewright.views.credit import credit_html, licence_file
from rulewright.views.layout import Heading, headings
from rulewright.views.odds import NextRoll, next_rolls, roll_segments, rolls_on_the_way

Json = dict[str, Any]

# Foundry migrates a document that does not say which version it was written for.
_STATS = {"coreVersion": "13.346"}
_LICENCE = "LICENSE.md"
_PACK = "tables"
# Foundry looks for `[[/r 1d6]]` and `@UUID[...]` in each text node, after entities are decoded.
# Only a character in a node of its own is out of its reach.
_AS_HTML = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "<br>"}
    | {sign: f"<span>{sign}</span>" for sign in "[@"}
)


class FoundryTable(NamedTuple):
    """Foundry's table has one roll and no columns, so each pair of the two is one of these."""

    table: GameTable
    roll: Roll
    # The column of a grid, or the column rolled apart, that it stands for.
    part: Heading | None
    shown: list[Heading]
    path: str
    title: str
    # For a copy: how many rolls lead to it.
    depth: int = 0

    @property
    def file(self) -> str:
        return f"{self.path}+{self.depth}" if self.depth else self.path

    @property
    def name(self) -> str:
        if not self.depth:
            return self.title
        return gettext("{table} (further roll {number})", table=self.title, number=self.depth)


class _Draws:
    """Every table of the export, with the tables that each of its rows leads to.

    Where rolls can go deeper than Foundry allows, they lead to copies that know their depth, and
    the deepest of those leaves the next roll to the reader. So no draw can fail.
    """

    def __init__(self, book: Rulebook) -> None:
        every = {key: list(_roll_tables(book, table)) for key, table in book.tables.items()}
        self.tables = [one for some in every.values() for one in some]
        self._next = {
            one.path: {
                row.id: [to for roll in _further(book, one, row) for to in _led_to(every, roll)]
                for row, _, _ in _stretches(one.table, one.roll)
            }
            for one in self.tables
        }
        # For each depth, the tables whose rolls may go on past the limit from there.
        self._too_deep: dict[int, set[str]] = {MOST_FURTHER_ROLLS + 1: set(self._next)}
        for depth in range(MOST_FURTHER_ROLLS, 0, -1):
            self._too_deep[depth] = {
                path
                for path, rows in self._next.items()
                if any(to.path in self._too_deep[depth + 1] for led in rows.values() for to in led)
            }
        level = self.tables
        for _ in range(MOST_FURTHER_ROLLS):
            led = (
                to for one in level for row in self._next[one.path] for to in self.next(one, row)
            )
            level = list({to.path: to for to in led if to.depth}.values())
            self.tables = self.tables + level

    def next(self, own: FoundryTable, row: str) -> list[FoundryTable]:
        depth, led = own.depth + 1, self._next[own.path][row]
        if depth > MOST_FURTHER_ROLLS:
            return led
        return [to._replace(depth=depth) if to.path in self._too_deep[depth] else to for to in led]


def foundry_files(book: Rulebook) -> Files:
    draws = _Draws(book)
    files: Files = {}
    for game in book.games.values():
        own = (one for one in draws.tables if one.table.game == game.name)
        if documents := {one.file: _document(book, one, draws) for one in own}:
            files |= {f"{path}.json": json_bytes(d, levels=2) for path, d in documents.items()}
            files |= _module(book, game, list(documents.values()))
    return files


def _roll_tables(book: Rulebook, table: GameTable) -> Iterator[FoundryTable]:
    every = headings(book, table) if table.rolls else []
    flat = [h for h in every if not (h.column.dice or h.column.type.weighs)]
    apart: list[Heading | None] = [h for h in flat if h.column.across or table.rolled_apart]
    plain = [heading for heading in flat if heading not in apart]
    for own in table.rolls:
        for part in apart or [None]:
            roll = table.short_columns.get(part.column.name, own) if part else own
            shown = [*plain, part._replace(title=part.column.title)] if part else plain
            names = _names(table, table.columns[own.column] if table.rolls[1:] else None, part)
            yield FoundryTable(table, roll, part, shown, *names)


def _module(book: Rulebook, game: Game, documents: list[Json]) -> Files:
    entries: dict[str, bytes] = {}
    for document in documents:
        # In a compendium a table lists the ids of its results, which are entries of their own.
        listing: Json = document | {"results": [result["_id"] for result in document["results"]]}
        for entry in (listing, *document["results"]):
            stored = {name: value for name, value in entry.items() if name != "_key"}
            entries[entry["_key"]] = json_bytes(stored, levels=0).rstrip()
    own = _module_id(book, game.name)
    uuids = (result.get("documentUuid") for d in documents for result in d["results"])
    needed = sorted({uuid.split(".")[1] for uuid in uuids if uuid} - {own})
    pack = {"name": _PACK, "label": game.title, "path": f"packs/{_PACK}", "type": "RollTable"}
    manifest = {
        "id": own,
        "title": game.title,
        "description": _credit(game),
        "version": game.version,
        "compatibility": {"minimum": "13"},
        "relationships": {"requires": [{"id": other, "type": "module"} for other in needed]},
        "packs": [pack],
    }
    files = {f"{pack['path']}/{name}": data for name, data in database(entries).items()}
    if licence := licence_file(book, game):
        manifest["license"], files[_LICENCE] = _LICENCE, licence.encode()
    files["module.json"] = json_bytes(manifest, levels=2)
    return {f"modules/{own}/{path}": data for path, data in files.items()}


def _module_id(book: Rulebook, game: str) -> str:
    """Foundry allows only ASCII letters, digits, - and _."""
    name = f"{book.settings.package}-{python_name(game)}".lower()
    return re.sub("[^a-z0-9_-]", lambda letter: f"-{ord(letter[0]):x}", name)


def _id(*names: object) -> str:
    return sha256(" ".join(map(str, names)).encode()).hexdigest()[:16]


def _document(book: Rulebook, own: FoundryTable, draws: _Draws) -> Json:
    results: list[Json] = []
    counts, formula = Counter[str](), foundry_formula(own.roll.dice)

    def add(row_id: str, result: Json, low: int, high: int) -> None:
        counts[row_id] += 1
        result_id = _id(own.file, row_id, counts[row_id])
        results.append(
            {"_id": result_id, "_key": f"!tables.results!{_id(own.file)}.{result_id}"}
            | result
            | {"weight": high - low + 1, "range": [low, high], "drawn": False, "_stats": _STATS}
        )

    stretches = list(_stretches(own.table, own.roll))
    for row, low, high in stretches:
        add(row.id, _words(_text(book, own.table, row, own.shown)), low, high)
        # Foundry draws every result that holds the roll, and rolls on those that are tables.
        for to in draws.next(own, row.id):
            link = {"type": "document", "name": to.name, "description": ""}
            if own.depth < MOST_FURTHER_ROLLS:
                add(row.id, link | {"documentUuid": _uuid(book, to)}, low, high)
            else:
                html = _html(gettext("Now roll on {table}."))
                add(row.id, _words(html.format(table=f"@UUID[{_uuid(book, to)}]")), low, high)
    ranges = [(low, high) for _, low, high in stretches]
    for total in unrolled_totals(formula, own.roll.dice, ranges):
        why = gettext("Never rolled. Without this result, Foundry does not draw.")
        add("", _words(_html(why)), total, total)
    return {
        "_id": _id(own.file),
        "_key": f"!tables!{_id(own.file)}",
        "name": own.name,
        "description": _description(book, own.table),
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "_stats": _STATS,
    }


def _further(book: Rulebook, own: FoundryTable, row: TableRow) -> Iterator[NextRoll]:
    """The rolls that follow the row, and those that fill the holes of its phrases."""
    if not own.table.rolled_apart:
        yield from rolls_on_the_way(book, own.table, row)
        yield from next_rolls(own.table, row)
    for heading in own.shown:
        cell = heading.cell(row)
        if own.table.rolled_apart and heading.column.type.next_roll and isinstance(cell, str):
            yield NextRoll(Key(cell))
        for hole in cell.holes if isinstance(cell, Prose) else ():
            if isinstance(hole.part, tuple) and hole.part[0] == "table":
                yield NextRoll(Key(hole.part[1]), *hole.part[2:])


def _led_to(every: dict[Key, list[FoundryTable]], further: NextRoll) -> Iterator[FoundryTable]:
    """Nothing for a grid whose column is left to the reader."""
    tables, column = every[further.table], further.column and python_name(further.column)
    if tables and (template := tables[0].table.template) and not further.column:
        for hole in template.holes:
            if isinstance(hole.part, tuple):
                yield from _led_to(every, NextRoll(further.table, *hole.part[2:]))
        return
    for one in tables:
        part, table = one.part, one.table
        wanted = (
            not part
            or (python_name(part.column.name), part.key) == (column, further.key)
            or (table.rolled_apart and not (further.column or part.key))
        )
        if wanted and (one.roll is table.rolls[0] or not table.rolls[1:]):
            yield one


def _words(html: str) -> Json:
    return {"type": "text", "name": "", "description": html}


def _uuid(book: Rulebook, to: FoundryTable) -> str:
    return f"Compendium.{_module_id(book, to.table.game)}.{_PACK}.RollTable.{_id(to.file)}"


def _names(table: GameTable, roll: Column | None, grid: Heading | None) -> tuple[str, str]:
    """The path and the title, with only as much as tells the table's files apart."""
    # A column may be called anything, even `a/b`, but its Python name is safe in a path.
    parts = [(python_name(roll.name), roll.title)] if roll else []
    if grid and not grid.key:
        parts.append((python_name(grid.column.name), grid.title))
    elif grid:
        if sum(bool(column.across) for column in table.columns.values()) > 1:
            parts.append((python_name(grid.column.name), grid.column.title))
        parts.append((grid.key, grid.title))
    path = ".".join([table.key, *(name for name, _ in parts)])
    title = table.title.strip() or table.name
    return path, labelled(title, ", ".join(label for _, label in parts)) if parts else title


def _description(book: Rulebook, table: GameTable) -> str:
    about = plain_text(table.about) if table.about else ""
    return (f"<p>{_html(about)}</p>" if about else "") + _credit(book.games[table.game])


def _credit(game: Game) -> str:
    credit = credit_html(game.credit.strip(), lambda words: words.translate(_AS_HTML))
    return f"<p>{credit or _html(game.title)}</p>"


def _stretches(table: GameTable, roll: Roll) -> Iterator[tuple[TableRow, int, int]]:
    """Closed ranges that never overlap, since Foundry would draw every result that a roll hits."""
    (starts, owners), dice = roll_segments(roll), roll.dice
    found: list[tuple[str | None, float, float]] = []
    for owner, low, end in zip(owners, [-inf, *starts], [*starts, inf], strict=True):
        start = found.pop()[1] if found and found[-1][0] == owner else low
        found.append((owner, start, end - 1))
    for owner, low, high in found:
        if owner and low <= high and high > -inf and low < inf:
            first = min(dice.minimum, high) if low == -inf else low
            last = max(dice.maximum, low) if high == inf else high
            yield table.rows[owner], int(first), int(last)


def _text(book: Rulebook, table: GameTable, row: TableRow, shown: list[Heading]) -> str:
    lines = []
    for heading in shown:
        column, cell = heading.column, heading.cell(row)
        if cell is None:
            continue
        value = _html(show_with_unit(column, cell, book))
        if len(shown) == 1 and not column.type.next_roll:
            lines.append(value)
        elif column is table.name_column:
            lines.insert(0, f"<strong>{value}</strong>")
        else:
            lines.append(f"{_html(with_colon(heading.title))} {value}")
    if row.note:
        lines.append(f"<em>{_html(plain_text(row.note))}</em>")
    return "<br>".join(lines) or "—"


def _html(text: str) -> str:
    return text.strip().translate(_AS_HTML)
