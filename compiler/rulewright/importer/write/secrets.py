"""Keeps an import from publishing what is for the game master alone."""

from collections.abc import Iterator

from rulewright.model.book import Game
from rulewright.model.tables import GameTable
from rulewright.problems import Position, Problem, listed, quoted
from rulewright.problems.codes import Code


def exposed(old: Game, new: Game) -> Iterator[Problem]:
    for name, table in new.tables.items():
        if name in old.tables and (lost := _unmarked(old.tables[name], table)):
            yield _problem(table.source, lost, "Give --update, which keeps secrets")
    for name, page in new.chapters.items():
        if name in old.chapters and old.chapters[name].secret and not page.secret:
            file = f"docs/{page.path}"
            yield _problem(file, ["this page"], "Give its source `audience: gm` too")


def _unmarked(old: GameTable, new: GameTable) -> list[str]:
    if old.secret or new.secret:
        return [] if new.secret else ["this table"]
    columns = {name for name, column in old.columns.items() if column.secret}
    rows = [row for row in old.rows.values() if row.secret]
    # Two rows may share a name, of which only one is secret.
    names = {row.name for row in rows} - {row.name for row in old.rows.values() if not row.secret}
    ids = {row.id for row in rows}
    return [
        *(quoted(name) for name, c in new.columns.items() if name in columns and not c.secret),
        *(
            quoted(row.name)
            for row in new.rows.values()
            if (row.id in ids or row.name in names) and not row.secret
        ),
    ]


def _problem(file: str, lost: list[str], advice: str) -> Problem:
    message = f"{listed(lost)} would lose `audience: gm`, and players would see it"
    hint = f"{advice}. Or take the mark off, import, and put it back."
    return Problem(Position(file, 0), Code.IN_THE_WAY, message, hint)
