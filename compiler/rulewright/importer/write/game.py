"""The game that an import goes into: the files that it has, and those that it gains."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rulewright import limits
from rulewright.analysis import Analysis, analyse
from rulewright.checks.finding import ACCEPTABLE
from rulewright.importer import spelling
from rulewright.importer.infer import naming
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.infer.rolls import BEYOND
from rulewright.importer.source import Options
from rulewright.importer.write.secrets import exposed
from rulewright.model.keys import Key
from rulewright.model.language import Language
from rulewright.model.tables import GameTable
from rulewright.names import title_of
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code
from rulewright.read.folders import Folders
from rulewright.read.project import parse_project
from rulewright.read.sources import YAML_SUFFIXES, Sources, read_sources
from rulewright.read.text import read_text
from rulewright.resolve.definitions import define, has_likes
from rulewright.resolve.language import own_language


class Destination:
    def __init__(self, root: Path, game: str, options: Options) -> None:
        games = {naming.identity(p.name): p.name for p in root.glob("tables/*") if p.is_dir()}
        self.root, self.options = root, options
        self.name = games.get(naming.identity(game), game)
        self.folder, self.docs = f"tables/{self.name}", f"docs/{self.name}"
        found = (p for p in sorted((root / self.folder).glob("*")) if not p.name.startswith("."))
        self.existing = {
            naming.identity(p.stem): p for p in found if p.suffix.lower() in YAML_SUFFIXES
        }
        errors: list[Problem] = []
        folders = Folders(root, errors, outside_links=options.outside_links)
        for top in ("tables", "docs") if options.chapters else ("tables",):
            folders.files(top, lambda path: path.partition("/")[0] != self.name)
        if errors:
            raise ProblemsError(errors)

    def analyse_with(self, texts: dict[str, str]) -> Analysis:
        """The project with `texts` in place of, or beside, its files."""
        # A sheet brings only the paths of its pictures, whose files may follow later.
        analysis = analyse(self._sources.with_texts(texts), seek_pictures=False, audience="gm")
        problems = [problem for problem in analysis.problems if problem.code != Code.NO_TABLES]
        if texts and self.options.replace and self.existing:
            old, new = (one.book.games.get(self.name) for one in (self.before, analysis))
            problems += exposed(old, new) if old and new else ()
        return analysis._replace(problems=problems)

    @cached_property
    def _sources(self) -> Sources:
        return read_sources(self.root, outside_links=self.options.outside_links)

    @cached_property
    def language(self) -> Language:
        """The project's. What is wrong with its setting is reported when it is checked."""
        top = {file: text for file, text in self._sources.texts.items() if file.count("/") == 1}
        return own_language(parse_project(replace(self._sources, texts=top), []), [])

    @cached_property
    def before(self) -> Analysis:
        return self.analyse_with({})

    def file(self, name: str) -> str:
        path = self.existing.get(naming.identity(name))
        return f"{self.folder}/{path.name if path else f'{name}.yaml'}"

    def text(self, file: str) -> str | None:
        """What the file holds now. None if there is none, or it cannot be read."""
        return read_text(self.root, self.root / file, []) if (self.root / file).exists() else None

    def pages(self, chapters: Iterable[str]) -> set[str]:
        """The names of the game's chapters and formulas, which no table may share."""
        own = parse_project(self._sources, []).games.get(self.name)
        names = [*chapters, *(define(own).formulas if own else ())]
        names += [path.stem for path in (self.root / self.docs).glob("*.md")]
        return set(map(naming.identity, names)) - set(self.existing)

    def check_own(self, name: str) -> None:
        """Refuse a table whose file holds, or would hold, only how it differs from a base's."""
        if "extends" not in (self.text(self.file("game")) or ""):
            return
        book, wanted = self.before.book, naming.identity(name)
        files = self.before.files.games[self.name].tables
        if any(naming.identity(n) == wanted and d.root["replace"] for n, d in files.items()):
            return
        for base in book.games[self.name].bases if self.name in book.games else ():
            if wanted in map(naming.identity, book.games[base].tables):
                message = f"this table comes from {base}, and import cannot write what differs"
                hint = (
                    "Type the differences under `rows`, `change` and `remove`. For a new table, "
                    f"give --table NAME. To change {base} itself, import into that game."
                )
                place = Position(self.file(name), 0)
                raise ProblemsError([Problem(place, Code.CANNOT_UPDATE, message, hint)])

    def to_update(self, name: str) -> GameTable | None:
        if not (self.options.update and (path := self.existing.get(naming.identity(name)))):
            return None
        old = self.before.book.tables.get(Key.of(self.name, path.stem))
        game = self.before.files.games.get(self.name)
        document = game.tables.get(path.stem) if game else None
        if document and has_likes(document.root):
            message = (
                "rows here are `like` others, so a cell of the sheet has no one place in the file"
            )
            hint = "Edit the file itself, or give --replace to write every cell out."
            raise ProblemsError(
                [Problem(Position(document.file, 0), Code.CANNOT_UPDATE, message, hint)]
            )
        if old and document and old.columns and not document.invalid_paths:
            declared = [name for name, _ in document.root["columns"].entries()]
            if declared == list(old.columns):
                return old
        message = "this table's declarations must be put right before its rows can be updated"
        hint, file = "`rulewright check` lists what is wrong.", self.file(name)
        own = [problem for problem in self.before.problems if problem.position.file == file]
        raise ProblemsError([*own, Problem(Position(file), Code.CANNOT_UPDATE, message, hint)])

    def own_file(self, order: dict[str, Any]) -> dict[str, str]:
        """A new game's game.yaml, with the reading order of its chapters and tables."""
        head = {"format": str(limits.FORMAT), "title": title_of(self.name)}
        head |= {key: names for key, names in order.items() if names}
        return {} if self.existing else {self.file("game"): spelling.block(head, 0) + "\n"}

    def accept(self, table: ImportedTable, problems: list[Problem]) -> bool:
        """Add a ruling for each finding that an export, a modifier or the author accepts."""
        exported = (table.raw.sheet.declared or {}).get("accepted", {})
        wanted = {*exported, *self.options.accept, *table.raw.accepted}
        codes = sorted({problem.code for problem in problems} & wanted - set(table.rulings))
        table.rulings |= {code: _ruling(table, code, exported.get(code)) for code in codes}
        return bool(codes)

    def rulings(self, tables: list[ImportedTable]) -> dict[str, str]:
        """The game's rulings.yaml, if it changes. A table that is replaced takes its own along."""
        file = self.file("rulings")
        if (before := self.text(file)) is None and (self.root / file).exists():
            return {}
        text = before or ""
        for table in (table for table in tables if self.options.replace and not table.edited):
            for code in ACCEPTABLE:
                text = text.replace(_ruling(table, code, None), "")
        if added := "".join(ruling for table in tables for ruling in table.rulings.values()):
            text = ("" if text.strip() in ("", "[]") else text.rstrip("\n") + "\n") + added
        return {} if text == (before or "") else {file: text or "[]\n"}


def _ruling(table: ImportedTable, code: str, exported: dict[str, Any] | None) -> str:
    why = "A modifier may take the roll beyond its dice. " if code in BEYOND else ""
    given = exported or {"title": "As printed", "ruling": f"{why}The rows are as in the source."}
    title = f"{given.get('title')} ({table.name}, {code})"
    entry = {"title": title, "about": table.name, "ruling": str(given.get("ruling"))}
    return spelling.row(entry | {"accept": str(code)}, 0, flow=False)
