"""Compiles a game for player.ts: its module, and the view model of each of its forms."""

import json

from rulewright.emit.site.addresses import Links
from rulewright.emit.site.forms import form_view, formula_sheet
from rulewright.emit.site.modules import game_module


def compile_game(book, name, folder):
    game, links = book.games[name], Links(())
    forms = {
        f"formulas/{key}": form_view(book, links, formula_sheet(formula), "formula")
        for key, formula in game.formulas.items()
    }
    forms |= {key: form_view(book, links, sheet, "sheet") for key, sheet in game.sheets.items()}
    module = game_module(book, game, "web/") + f"export const forms = {json.dumps(forms)};"
    (folder / f"{name}.js").write_text(module, encoding="utf-8")
    return folder / f"{name}.js"
