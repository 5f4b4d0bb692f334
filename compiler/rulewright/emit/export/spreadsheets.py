"""The `csv` and `xlsx` exports, which `rulewright import` reads back without changing a value."""

import csv
import io
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

from rulewright.columns.options import declaration
from rulewright.emit import Files
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column
from rulewright.model.markdown import plain_text
from rulewright.model.tables import GameTable
from rulewright.problems import Position, Problem, ProblemsError, quoted
from rulewright.problems.codes import Code
from rulewright.views import flat

# What a workbook can hold.
_ROWS, _COLUMNS, _CELL_CHARACTERS, _SHEET_NAME, _DIGITS = 1_048_576, 16_384, 32_767, 31, 15
_DECIMAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")

# For a table, what tells this export from one that was made before its latest import.
Stamp = Callable[[GameTable], str]


def csv_files(book: Rulebook, stamp: Stamp = lambda _: "") -> Files:
    """`<game>/<table>.csv`, and one file of declarations for each game."""
    files = {}
    for game in book.games.values():
        declared = {}
        for table in game.tables.values():
            text, grid = io.StringIO(), _grid(book, table)
            csv.writer(text).writerows(map(flat.guarded, row) for row in grid)
            # Without the byte order mark, Excel reads UTF-8 as the system's own encoding.
            files[f"{table.key}.csv"] = text.getvalue().encode("utf-8-sig")
            declared[table.name] = _declarations(game, table, grid, stamp(table))
        if declared:
            files[f"{game.name}/{flat.DECLARATIONS_FILE}"] = flat.as_json(declared).encode()
    return files


def xlsx_files(book: Rulebook, stamp: Stamp = lambda _: "") -> Files:
    """`<game>.xlsx`, with a sheet for each table."""
    return {f"{g.name}.xlsx": _workbook(book, g, stamp) for g in book.games.values() if g.tables}


def _grid(book: Rulebook, table: GameTable) -> list[list[str]]:
    slots = flat.slots(book, table.columns)
    headers = ["id", *(slot.header for slot in slots), "aliases", "note"]
    return [headers, *(list(flat.row_texts(slots, row).values()) for row in table.rows.values())]


def _declarations(
    game: Game, table: GameTable, grid: list[list[str]], stamp: str
) -> dict[str, Any]:
    """What a game that lacks the table needs to know to give its cells the same meaning,
    and what `import --update` needs to tell the sheet's edits from the table's."""
    accepted = {
        code: {"title": ruling.title, "ruling": plain_text(ruling.ruling)}
        for ruling in game.rulings
        if any(target.page == table.key for target in ruling.about)
        for code in ruling.accept
    }
    settings = table.settings() | ({"audience": "gm"} if table.secret else {})
    secret = [row.id for row in table.rows.values() if row.secret]
    return {
        "name": table.name,
        "title": table.title,
        "about": table.about.source if table.about else "",
        "group_by": table.group_by,
        **({"settings": settings} if settings else {}),
        **({"secret": secret} if secret else {}),
        "columns": {name: declaration(column, "entered") for name, column in table.columns.items()},
        "computed": [name for name, column in table.columns.items() if column.computed],
        "accepted": accepted,
        "base": {
            "table": table.key,
            **({"after": stamp} if stamp else {}),
            "headers": grid[0][1:],
            "rows": {row[0]: "".join(map(flat.checksum, row[1:])) for row in grid[1:]},
        },
    }


def _workbook(book: Rulebook, game: Game, stamp: Stamp) -> bytes:
    from xlsxwriter import Workbook

    output = io.BytesIO()
    workbook = Workbook(output, {"in_memory": True})
    workbook.set_properties({"title": game.title, "created": datetime(2000, 1, 1)})
    taken = {flat.DECLARATIONS_SHEET, "history"}
    names = [_sheet_name(name, taken) for name in game.tables]
    records = []
    for name, table in zip(names, game.tables.values(), strict=True):
        _fill(workbook, workbook.add_worksheet(name), book, table, grid := _grid(book, table))
        records.append(flat.as_json({name: _declarations(game, table, grid, stamp(table))}))
    hidden = workbook.add_worksheet(flat.DECLARATIONS_SHEET)
    for line, text in enumerate(records):
        size = _CELL_CHARACTERS // 2
        for place, start in enumerate(range(0, len(text), size)):
            # The bars keep a space at either end of a piece from being trimmed.
            hidden.write_string(line, place, f"|{text[start : start + size]}|")
    hidden.hide()
    workbook.close()
    return output.getvalue()


def _sheet_name(table: str, taken: set[str]) -> str:
    stem = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", "_", table)
    name, number = stem[:_SHEET_NAME], 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem[: _SHEET_NAME - 1 - len(str(number))]}_{number}"
    taken.add(name.casefold())
    return name


def _fill(
    workbook: Any, sheet: Any, book: Rulebook, table: GameTable, grid: list[list[str]]
) -> None:
    _check_fits(table, grid)
    heading = workbook.add_format(
        {"bold": True, "bottom": 1, "bg_color": "#E8EAF6", "num_format": "@"}
    )
    slots = [None, *flat.slots(book, table.columns), None, None]
    for place, (slot, (header, *cells)) in enumerate(
        zip(slots, zip(*grid, strict=True), strict=True)
    ):
        longest = max(map(len, (header, *cells)))
        look: dict[str, Any] = {"valign": "top", "text_wrap": longest > 60}
        if slot and table.columns[slot.path[0]].computed:
            look |= {"italic": True, "font_color": "#666666"}
        numeric = slot is not None and _holds_numbers(slot.column)
        # In a column formatted as text, what the author types later stays text too.
        text, number = workbook.add_format(look | {"num_format": "@"}), workbook.add_format(look)
        sheet.set_column(place, place, min(longest, 60) + 4, number if numeric else text)
        sheet.write_string(0, place, header, heading)
        for line, cell in enumerate(cells, 1):
            if numeric and len(cell) <= _DIGITS and _DECIMAL.fullmatch(cell):
                sheet.write_number(line, place, float(cell), number)
            elif cell.startswith("<r>") and cell.endswith("</r>"):
                # XlsxWriter would take this text for its own markup, and write it unescaped.
                sheet.write_rich_string(line, place, cell[0], cell[1], cell[2:], text)
            elif cell:
                sheet.write_string(line, place, cell, text)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(grid) - 1, len(slots) - 1)


def _holds_numbers(column: Column) -> bool:
    as_fractions = not column.type.whole and "fraction" in column.show
    return column.type.is_number and not (column.many or as_fractions)


def _check_fits(table: GameTable, grid: list[list[str]]) -> None:
    long = next((row[0] for row in grid if max(map(len, row)) > _CELL_CHARACTERS), None)
    if len(grid) > _ROWS or len(grid[0]) > _COLUMNS:
        message = f"a sheet holds at most {_ROWS:,} rows and {_COLUMNS:,} columns"
    elif long:
        message = f"the row {quoted(long)} has a cell of over {_CELL_CHARACTERS:,} characters"
        message += ", which no workbook holds"
    else:
        return
    hint = "Export as csv instead."
    raise ProblemsError([Problem(Position(table.source), Code.TOO_LARGE, message, hint)])
