"""An import from start to finish. Nothing is written unless all of it passes the checks."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulewright import limits
from rulewright.build.cache import Cache
from rulewright.importer import spelling
from rulewright.importer.formats.files import read_sheets
from rulewright.importer.infer import naming
from rulewright.importer.infer.draft import Incoming
from rulewright.importer.infer.new_table import new_table, wanted_type
from rulewright.importer.infer.shape import column_label, find_shape
from rulewright.importer.source import Options, Worksheet, refusal
from rulewright.importer.update.merge import update_table
from rulewright.importer.write.adapt import adapt
from rulewright.importer.write.saving import save
from rulewright.importer.write.trial import Trial, problems_in, traced, try_out
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import suggestion, title_of
from rulewright.problems import Position, Problem, ProblemsError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Document
from rulewright.read.folders import Folders
from rulewright.read.project import YAML_SUFFIXES
from rulewright.read.text import read_text
from rulewright.read.transaction import recover_import


class Imported(NamedTuple):
    tables: list[Incoming]
    # The game's own files that were made or added to.
    others: list[str]
    # The names of the hidden sheets that were left out.
    hidden: list[str]
    warnings: list[Problem]


def import_tables(
    paths: list[Path], root: Path, game: str, options: Options, *, dry_run: bool = False
) -> Imported:
    recover_import(root)
    every = [sheet for path in paths for sheet in read_sheets(path, options)]
    hidden = [sheet for sheet in every if sheet.hidden and not (options.hidden or options.only)]
    sheets = _chosen([sheet for sheet in every if not any(sheet is h for h in hidden)], options)
    job = _Import(root, game, options)
    problems: list[Problem] = []
    for sheet in sheets:
        try:
            job.add(sheet)
        except ProblemsError as error:
            problems += error.problems
    if problems:
        raise ProblemsError(problems)
    if not job.tables:
        hint = "A Markdown table needs a line such as |---|---| below its header."
        is_page = paths[0].suffix.lower() in (".md", ".markdown")
        raise refusal(
            str(paths[0]),
            Code.NO_TABLES,
            "there is no table here",
            "Give --hidden to import hidden sheets." if hidden else hint * is_page,
        )
    _check_types_are_used(job.tables, options)
    texts, warnings = job.checked()
    if not dry_run:
        save(root, texts)
        job.cache.save()
    return Imported(job.tables, list(job.others), [sheet.name for sheet in hidden], warnings)


def _chosen(sheets: list[Worksheet], options: Options) -> list[Worksheet]:
    def spellings(name: str) -> str:
        return naming.table_name(name, exact=False)

    names = [sheet.name for sheet in sheets]
    for wanted in options.only if sheets else ():
        if spellings(wanted) not in map(spellings, names):
            message = f"there is no sheet or table {quoted(wanted)}"
            raise refusal(sheets[0].file, Code.UNKNOWN_TABLE, message, suggestion(wanted, names))
    wanted_names = set(map(spellings, options.only))
    chosen = [s for s in sheets if not wanted_names or spellings(s.name) in wanted_names]
    if options.table and len(chosen) > 1:
        message = f"--table names one table, but here are {listed(quoted(s.name) for s in chosen)}"
        raise refusal(chosen[0].file, Code.SEVERAL_TABLES, message, "Pick one with --only.")
    return chosen


def _check_types_are_used(tables: list[Incoming], options: Options) -> None:
    columns = [(table.shape, place) for table in tables for place in table.shape.headers]
    for pair in options.types:
        if not any(wanted_type(shape, place, Options(types=(pair,))) for shape, place in columns):
            hint = suggestion(pair[0], dict.fromkeys(column_label(*column) for column in columns))
            message = f"--type names the column {quoted(pair[0])}, and there is none"
            raise refusal(tables[0].shape.sheet.file, Code.UNKNOWN_COLUMN, message, hint)


class _Import:
    def __init__(self, root: Path, game: str, options: Options) -> None:
        games = {naming.identity(p.name): p.name for p in root.glob("tables/*") if p.is_dir()}
        self.root = root
        self.game = games.get(naming.identity(game), game)
        self.folder = f"tables/{self.game}"
        self.options = options
        self.tables: list[Incoming] = []
        self.cache = Cache(root / "build")
        self.claimed: set[str] = set()
        found = (p for p in sorted((root / self.folder).glob("*")) if not p.name.startswith("."))
        self.existing = {
            naming.identity(p.stem): p for p in found if p.suffix.lower() in YAML_SUFFIXES
        }
        self.others: dict[str, str] = {}
        faults: list[Problem] = []
        folders = Folders(root, faults, outside_links=options.outside_links)
        folders.files("tables", lambda path: path.partition("/")[0] != self.game)
        if faults:
            raise ProblemsError(faults)
        if not self.existing:
            head = {"format": str(limits.FORMAT), "title": title_of(self.game)}
            self.others[f"{self.folder}/game.yaml"] = spelling.block(head, 0) + "\n"

    @cached_property
    def before(self) -> Trial:
        return try_out(self.root, self.game, {}, outside_links=self.options.outside_links)

    @cached_property
    def pages(self) -> set[str]:
        """The names of the game's chapters and formulas, which no table may share."""
        names = [path.stem for path in (self.root / "docs" / self.game).glob("*.md")]
        if path := self.existing.get("formulas"):
            formulas = Document("", read_text(self.root, path, []) or "", []).root
            names += [name for name, _ in formulas.entries()]
        return set(map(naming.identity, names)) - set(self.existing)

    def add(self, sheet: Worksheet) -> None:
        if sheet.faults:
            raise ProblemsError(sheet.faults)
        given = self.options.table or (sheet.declared or {}).get("name")
        name = naming.table_name(given or sheet.called or sheet.name, exact=bool(given))
        name += "_table" * (naming.identity(name) in self.pages)
        name = naming.distinct(name, "_", lambda other: naming.identity(other) in self.claimed)
        path = self.existing.get(naming.identity(name))
        old = self._old(path) if path else None
        known = [n for c in old.columns.values() for n in (c.name, c.title)] if old else []
        if not (shape := find_shape(sheet, self.options, frozenset(known))):
            return
        self.claimed.add(naming.identity(name))
        if old:
            table = Incoming(shape, old.name, old.source)
            document = self.before.files.games[self.game].tables[old.name]
            update_table(table, old, document, self.before.book, self.options, self.cache)
        else:
            table = Incoming(shape, name, f"{self.folder}/{name}.yaml")
            new_table(table, self.options)
        self.tables.append(table)

    def _old(self, path: Path) -> GameTable:
        file = f"{self.folder}/{path.name}"
        if not self.options.update:
            hint = "Give --update to bring its rows up to date, or --table NAME for a new table."
            raise refusal(file, Code.TABLE_EXISTS, "this table exists already", hint)
        old = self.before.book.tables.get(Key.of(self.game, path.stem))
        game = self.before.files.games.get(self.game)
        document = game.tables.get(path.stem) if game else None
        if old and document and old.columns and not document.damaged:
            declared = [name for name, _ in document.root["columns"].entries()]
            if declared == list(old.columns):
                return old
        message = "this table's declarations must be put right before its rows can be updated"
        hint = "`rulewright check` lists what is wrong."
        own = [problem for problem in self.before.problems if problem.position.file == file]
        raise ProblemsError([*own, Problem(Position(file), Code.CANNOT_UPDATE, message, hint)])

    def checked(self) -> tuple[dict[str, str], list[Problem]]:
        """The files to write, and the warnings about them."""
        adapted = True
        while adapted:
            texts = {table.file: table.text() for table in self.tables} | self.others
            self._check_sizes(texts)
            after = try_out(self.root, self.game, texts, outside_links=self.options.outside_links)
            found = [(t, problems_in(t.file, after.problems)) for t in self.tables]
            new = [(table, own) for table, own in found if not table.edited]
            adapted = sum(adapt(*pair) + self._accept(*pair) for pair in new) > 0
        problems = [traced(table, problem) for table, own in found for problem in own]
        problems += self._caused(after)
        if any(problem.severity == "error" for problem in problems):
            raise ProblemsError(problems)
        return texts, problems

    def _check_sizes(self, texts: dict[str, str]) -> None:
        for table in self.tables:
            if len(texts[table.file].encode()) > limits.FILE_BYTES:
                message = f"as YAML this table is larger than {limits.FILE_BYTES // 1_000_000} MB"
                raise refusal(table.shape.sheet.file, Code.TOO_LARGE, message, "Split it.")

    def _caused(self, after: Trial) -> Iterator[Problem]:
        """The errors in other files that were not there before, such as a ref to a removed row."""
        imported = {table.file for table in self.tables}
        errors = [p for p in after.problems if p.severity == "error"]
        errors = [problem for problem in errors if problem.position.file not in imported]
        known = {(p.position, p.code) for p in self.before.problems} if errors else set()
        for problem in (p for p in errors if (p.position, p.code) not in known):
            message = f"after this import, {problem.message}"
            yield Problem(problem.position, problem.code, message, problem.hint)

    def _accept(self, table: Incoming, problems: Sequence[Problem]) -> bool:
        """Bring along the rulings that allowed an exported table its gaps and overlaps."""
        accepted = (table.shape.sheet.declared or {}).get("accepted", {})
        codes = sorted({problem.code for problem in problems} & set(accepted) - table.accepted)
        table.accepted.update(codes)
        path = self.existing.get("rulings")
        file = f"{self.folder}/{path.name if path else 'rulings.yaml'}"
        for code in codes:
            ruling = accepted[code]
            if file not in self.others:
                text = read_text(self.root, path, []) if path else ""
                if text is None:
                    return False
                self.others[file] = text.rstrip("\n") + "\n" * bool(text)
            title = f"{ruling.get('title')} ({table.name}, {code})"
            entry = {"title": title, "about": table.name, "ruling": str(ruling.get("ruling"))}
            self.others[file] += spelling.row(entry | {"accept": code}, 0, flow=False)
        return bool(codes)
