"""The `foundry` export: roll tables as Foundry VTT's RollTable documents, in version 12's shape."""

from collections.abc import Iterator
from hashlib import sha256
from math import inf
from typing import Any

from rulewright.emit import Files
from rulewright.emit.export.foundry_dice import foundry_formula
from rulewright.emit.export.json_text import json_bytes
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column
from rulewright.model.markdown import plain_text
from rulewright.model.rolls import Roll
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import python_name
from rulewright.runtime.dice import Dice
from rulewright.views.cells import show_with_unit
from rulewright.views.layout import Heading, headings
from rulewright.views.odds import next_rolls, roll_segments

_CORE_VERSION = "12.331"
# Foundry looks for `[[/r 1d6]]` and `@UUID[...]` in each text node, after entities are decoded.
# Only a character in a node of its own is out of its reach.
_AS_HTML = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "<br>"}
    | {sign: f"<span>{sign}</span>" for sign in "[@"}
)


def foundry_files(book: Rulebook) -> Files:
    files = {}
    for table in book.tables.values():
        every = headings(book, table) if table.rolls else []
        flat = [h for h in every if not (h.column.dice or h.column.type.weighs)]
        apart: list[Heading | None] = [h for h in flat if h.column.across or table.rolled_apart]
        plain = [heading for heading in flat if heading not in apart]
        # A RollTable has one roll and no columns, so each pair of the two is a table.
        for own in table.rolls:
            for grid in apart or [None]:
                roll = table.short_columns.get(grid.column.name, own) if grid else own
                dice, stretches = roll.dice, _stretches(table, roll)
                path, title = _names(
                    table, table.columns[own.column] if table.rolls[1:] else None, grid
                )
                shown = [*plain, grid._replace(title=grid.column.title)] if grid else plain
                results = [
                    _result(path, _text(book, table, row, shown), low, high)
                    for row, low, high in stretches
                ]
                files[f"{path}.json"] = _document(title, _description(book, table), dice, results)
    return files


def _document(name: str, description: str, dice: Dice, results: list[dict[str, Any]]) -> bytes:
    document = {
        "name": name,
        "description": description,
        "formula": foundry_formula(dice),
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "_stats": {"coreVersion": _CORE_VERSION},
    }
    return json_bytes(document, levels=2)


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
    return path, f"{title}: {', '.join(label for _, label in parts)}" if parts else title


def _description(book: Rulebook, table: GameTable) -> str:
    game = book.games[table.game]
    paragraphs = [plain_text(table.about) if table.about else "", game.credit or game.title]
    return "".join(f"<p>{_html(text)}</p>" for text in paragraphs if text)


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


def _result(path: str, text: str, low: int, high: int) -> dict[str, Any]:
    return {
        "_id": sha256(f"{path} {low}".encode()).hexdigest()[:16],
        "type": "text",
        "text": text,
        "weight": high - low + 1,
        "range": [low, high],
        "drawn": False,
    }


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
            lines.append(f"{_html(heading.title)}: {value}")
    for further in next_rolls(table, row):
        if further.column:
            target = book.tables[further.table]
            grid = target.columns[further.column]
            heading = Heading(grid, further.key, book.row_name(grid.across, further.key))
            lines.append(f"Then roll on: {_html(_names(target, None, heading)[1])}")
    if row.note:
        lines.append(f"<em>{_html(plain_text(row.note))}</em>")
    return "<br>".join(lines) or "—"


def _html(text: str) -> str:
    return text.strip().translate(_AS_HTML)
