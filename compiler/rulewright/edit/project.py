"""A project as the editor sees it: the edition that is shown, and the whole that is written to."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from rulewright.analysis import Analysis, analyse
from rulewright.model.book import Audience, Rulebook
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable, TableRow
from rulewright.payloads.edit import Mistake
from rulewright.problems import Problem
from rulewright.read.document import LocatedValue
from rulewright.read.sources import Sources
from rulewright.resolve.memo import Memo


class RefusedError(Exception):
    """Nothing has been written, for these reasons."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(mistakes[0]["message"])
        self.mistakes = list(mistakes)


def mistake(message: str, hint: str = "", place: str = "") -> Mistake:
    return {"message": message, "hint": hint, "place": place}


class SourceRow(NamedTuple):
    """A row of the model, and what was typed for it, with its secret cells."""

    row: TableRow
    entered: LocatedValue


class Project:
    def __init__(
        self,
        sources: Sources,
        audience: Audience,
        memo: Memo,
        cached: Mapping[str, bytes] | None = None,
    ) -> None:
        self.sources = sources
        self.audience = audience
        self._memo, self._cached = memo, cached
        self.shown = self._analysed(audience)
        self._rows: dict[Key, dict[str, SourceRow]] = {}

    def _analysed(self, audience: Audience, players: Analysis | None = None) -> Analysis:
        with self._memo.in_force():
            return analyse(
                self.sources, self._cached, audience=audience, translate=True, players=players
            )

    @property
    def book(self) -> Rulebook:
        return self.shown.book

    @cached_property
    def whole(self) -> Analysis:
        return self.shown if self._shows_all else self._analysed("gm", self.shown)

    @property
    def _shows_all(self) -> bool:
        files = self.shown.files
        return self.audience == "gm" or not (files.withheld or files.secret_pages)

    @property
    def is_valid(self) -> bool:
        return self.shown.is_valid and self.whole.is_valid

    @property
    def errors(self) -> list[Problem]:
        """Those that give away no secret of another edition."""
        problems = self.shown.problems if self._shows_all else self.shown.own_problems
        return [problem for problem in problems if problem.severity == "error"]

    @cached_property
    def cache_entries(self) -> Mapping[str, bytes] | None:
        """With these, the next analysis parses only the files that differ."""
        if not self.is_valid:
            return self._cached
        known = (document.cache_entries() for document in self.shown.files.documents())
        return {name: data for some in known for name, data in some.items()}

    def with_sources(self, sources: Sources) -> "Project":
        return Project(sources, self.audience, self._memo, self.cache_entries)

    def own_games(self) -> list[str]:
        return [name for name, game in self.book.games.items() if not game.pack]

    def with_heirs(self, game: str) -> list[str]:
        """The game, and those of the project's own that build on it."""
        found = [game]
        for base in found:
            for name in self.own_games():
                inheritance = self.book.games[name].inheritance
                if inheritance and base in inheritance.extends and name not in found:
                    found.append(name)
        return found

    def table(self, key: str) -> GameTable:
        """One that may be edited."""
        table = self.book.tables.get(Key(key))
        if not table or table.game not in self.own_games():
            raise RefusedError(mistake("this project has no such table to edit", place=key))
        return table

    def file_of(self, table: GameTable) -> str:
        """A supplement may not have it yet."""
        game = self.shown.files.games[table.game]
        document = game.tables.get(table.name)
        return document.file if document else f"{game.folder}/{table.name}.yaml"

    def typed(self, table: GameTable) -> dict[str, Any]:
        """What the table's own file holds."""
        document = self.whole.files.games[table.game].tables.get(table.name)
        return (document and document.data) or {}

    def entered(self, table: GameTable) -> LocatedValue:
        """The whole table, with its bases' rows and its secrets."""
        return self.whole.edition.definitions[table.game].tables[table.name]

    def rows(self, table: GameTable) -> dict[str, SourceRow]:
        """Those that this edition shows, by id."""
        if table.key not in self._rows:
            whole = {(r.document.file, r.path): r for r in self.entered(table)["rows"].items()}
            located = self.shown.edition.definitions[table.game].tables[table.name]["rows"]
            filled = (r for r in located.items() if r and any(c for _, c in r.entries()))
            self._rows[table.key] = {
                row.id: SourceRow(row, whole[entered.document.file, entered.path])
                for row, entered in zip(table.rows.values(), filled, strict=True)
            }
        return self._rows[table.key]

    def place_of(self, table: GameTable, row: SourceRow) -> int | None:
        """In the list of the table's own file. None for a row that is a base's."""
        is_own = row.entered.document.file == self.file_of(table)
        return int(row.entered.path[-1]) if is_own else None
