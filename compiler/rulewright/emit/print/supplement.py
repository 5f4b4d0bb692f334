"""Cuts a supplement down to what its PDFs hold: only what it adds and changes."""

from dataclasses import replace

from rulewright.formulas.translate.readable import readable
from rulewright.i18n import gettext
from rulewright.i18n.lists import format_list
from rulewright.model.book import Game, Rulebook
from rulewright.model.formulas import Formula
from rulewright.model.inheritance import TableOrigin
from rulewright.model.keys import Target
from rulewright.model.markdown import escape
from rulewright.model.prose import Prose
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.short_rules import short_rule


def printed_rows(book: Rulebook, table: GameTable) -> list[TableRow]:
    """A table that a supplement leaves alone is printed only where asked for, and then whole."""
    origin = book.origin(table)
    rows = list(table.rows.values())
    return [row for row in rows if row.id in origin.printed] if origin and origin.printed else rows


def own_part(book: Rulebook, game: Game) -> Game:
    """Any other game stays as it is."""
    if not game.inheritance:
        return game
    origins, unchanged = game.inheritance.tables, game.inheritance.unchanged
    bases = format_list(_named(book.games[name]) for name in game.inheritance.extends)
    notes = [
        gettext("A supplement to {games}. This book has only what differs.", games=bases),
        *(
            gettext(
                "Removed from {table}: {rows}.",
                table=escape(game.tables[name].title),
                rows=_names(origin.removed),
            )
            for name, origin in origins.items()
            if origin.removed and not origin.printed
        ),
    ]
    return replace(
        game,
        about=_with_note(game.about, " ".join(notes)),
        tables={
            name: _noted(book, table, origins[name]) if name in origins else table
            for name, table in game.tables.items()
            if name not in origins or origins[name].printed
        },
        formulas={
            n: _with_changed_steps(book, game, f)
            for n, f in game.formulas.items()
            if Target("formula", game.name, n) not in unchanged
        },
        sheets={
            n: s
            for n, s in game.sheets.items()
            if Target("sheet", game.name, f"sheet/{n}") not in unchanged
        },
    )


def _named(base: Game) -> str:
    address = base.pack.address if base.pack else ""
    return escape(f"{base.title} ({address})" if address else base.title)


def _names(names: tuple[str, ...] | list[str]) -> str:
    return escape(format_list(names))


def _noted(book: Rulebook, table: GameTable, origin: TableOrigin) -> GameTable:
    base, is_whole = escape(book.games[origin.game].title), len(origin.printed) == len(table.rows)
    notes = [
        gettext("This takes the place of the table in {game}.", game=base)
        if is_whole
        else gettext("The other rows are as in {game}.", game=base)
    ]
    changed = [
        table.rows[r].name for r, o in origin.rows.items() if o.replaces and o.game == table.game
    ]
    if changed and not is_whole:
        notes.append(gettext("Changed: {rows}.", rows=_names(changed)))
    if origin.removed:
        notes.append(gettext("Removed: {rows}.", rows=_names(origin.removed)))
    about = _with_note(table.about if is_whole else None, " ".join(notes))
    return replace(table, about=about, charts=table.charts if is_whole else ())


def _with_changed_steps(book: Rulebook, game: Game, formula: Formula) -> Formula:
    """A long rule is printed without its steps, which would hide what has changed."""
    olds = (book.games[base].formulas.get(formula.name) for base in reversed(game.bases))
    if not (old := next(filter(None, olds), None)):
        return formula
    known = {(step.name, step.value.source) for step in (*old.steps, old.result) if step}
    known |= {(step.name, step.value.source) for step in short_rule(book, formula)}
    lines = [
        f"**{escape(step.title)}** = {escape(readable(book, step.value))}"
        for step in (*formula.steps, formula.result)
        if step and (step.name, step.value.source) not in known
    ]
    lead = escape(gettext("This changes the rule in {game}.", game=book.games[old.game].title))
    about = _with_note(formula.about, "\n\n".join([lead, *lines]))
    return replace(formula, about=about, helper=False)


def _with_note(text: Prose | None, note: str) -> Prose:
    return text._replace(source=f"{text.source}\n\n{note}") if text else Prose(note)
