"""A sheet's part in a fight, and the buttons that start one from an entry."""

import json
from html import escape

from rulewright.emit.site.view_models import name_path, value_view
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook
from rulewright.model.sheets import Sheet
from rulewright.model.tables import GameTable, TableRow
from rulewright.payloads.fights import EntryStart, FighterView, SheetKind


def _kind(sheet: Sheet) -> SheetKind:
    return {
        "game": sheet.game,
        "sheet": sheet.name,
        "namedBy": name_path(sheet),
        "playable": sheet.playable,
    }


def fighter_view(book: Rulebook, sheet: Sheet) -> FighterView:
    return {
        **_kind(sheet),
        "title": sheet.title,
        "sources": [
            {"table": key, "title": book.tables[key].title, "input": name}
            for key, name in sheet.starts_from
        ],
        "initiative": value_view(sheet.initiative) if sheet.initiative else None,
        "out": [(value_view(c.place.field), c.holds) for c in sheet.out if c.place.field],
        "eachRound": [n for n, action in enumerate(sheet.actions()) if action.each_round],
    }


class StartButtons:
    """One for each sheet that starts from the table. Each holds all that pressing it needs, so it
    works wherever a script copies it to."""

    def __init__(self, book: Rulebook, table: GameTable) -> None:
        sheets = [
            (sheet, name)
            for game in book.games.values()
            for sheet in game.sheets.values()
            for key, name in sheet.starts_from
            if key == table.key
        ]
        # All that the buttons show beyond their rows.
        self.starts = [(_kind(s), name, _label(s, len(sheets) == 1)) for s, name in sheets]

    def of(self, row: TableRow, *, short: bool = False) -> str:
        """They are `input` elements, whose labels are no part of a cell's text."""
        buttons = []
        for kind, name, label in self.starts:
            start: EntryStart = {**kind, "name": row.name, "input": name, "row": row.id}
            data = escape(json.dumps(start, separators=(",", ":")), False).replace("'", "&#39;")
            whole = escape(gettext("{label}: {text}", label=label, text=row.name))
            shown = "+" if short and len(self.starts) == 1 else escape(label)
            buttons.append(
                f'<input type="button" class="rw-button rw-start" value="{shown}" '
                f'aria-label="{whole}" title="{escape(label)}" data-start=\'{data}\'>'
            )
        return "".join(buttons)


def _label(sheet: Sheet, is_alone: bool) -> str:
    if sheet.playable and is_alone:
        return gettext("Add to the fight")
    return gettext("New: {title}", title=sheet.title)
