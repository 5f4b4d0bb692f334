"""What an import's sources hold: chapters, pictures and raw tables, all named."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulewright.importer.formats.files import read_source
from rulewright.importer.formats.folders import InputFiles
from rulewright.importer.infer import naming
from rulewright.importer.infer.layout import find_tables, finish_tables
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.source import Options, SourceFile, Worksheet, file_error
from rulewright.importer.write.chapters import name_chapters
from rulewright.importer.write.game import Destination
from rulewright.importer.write.links import LinkRewriter
from rulewright.names import suggestion
from rulewright.problems import ProblemsError, listed, quoted
from rulewright.problems.codes import Code


class ImportInput:
    def __init__(
        self, paths: list[Path], game: Destination, options: Options, *, private: bool = False
    ) -> None:
        """`private` reads the drafts and the comments as if they were for everyone."""
        self.options, self.game = options, game
        outputs = [game.root / "build", game.root / game.docs]
        self.sources = InputFiles(paths, outputs, options, private=private)
        self.problems = self.sources.problems
        self.read: list[SourceFile] = []
        # The sheets that give no table: with an error, hidden, or not named by --only.
        self.failed: list[Worksheet] = []
        self.hidden: list[Worksheet] = []
        self.unwanted: list[Worksheet] = []
        existing = [path.stem for path in game.existing.values()]
        self.chapters = name_chapters(self.sources.pages if options.chapters else [], existing)
        self.links = LinkRewriter(self.chapters, self.sources.pictures, existing)
        self.raw_tables = self._raw_tables(self._sheets())

    @contextmanager
    def collecting_errors(self, *sheets: Worksheet) -> Iterator[None]:
        """A fault in one file or table does not stop the others."""
        try:
            yield
        except ProblemsError as error:
            self.problems += error.problems
            self.failed += sheets

    def _sheets(self) -> list[Worksheet]:
        options = self.options
        for file in self.sources.files:
            with self.collecting_errors():
                self.read += read_source(file, options)
        sheets = [sheet for source in self.read for sheet in source.sheets]
        names = [naming.table_name(sheet.name) for sheet in sheets]
        for wanted in (*options.only, *options.as_is) if sheets else ():
            if naming.table_name(wanted) not in names:
                hint = suggestion(wanted, dict.fromkeys(sheet.name for sheet in sheets))
                message = f"there is no sheet or table {quoted(wanted)}"
                raise file_error(sheets[0].file, Code.UNKNOWN_TABLE, message, hint)
        if only := {naming.table_name(wanted) for wanted in options.only}:
            self.unwanted = [s for s, name in zip(sheets, names, strict=True) if name not in only]
            sheets = [sheet for sheet, name in zip(sheets, names, strict=True) if name in only]
        elif not options.hidden:
            self.hidden = [sheet for sheet in sheets if sheet.hidden]
            sheets = [sheet for sheet in sheets if not sheet.hidden]
        if options.table and len(several := dict.fromkeys(quoted(s.name) for s in sheets)) > 1:
            message = f"--table names one table, but here are {listed(several)}"
            raise file_error(sheets[0].file, Code.SEVERAL_TABLES, message, "Pick one with --only.")
        return sheets

    def _name(self, sheet: Worksheet) -> str:
        given = self.options.table or (sheet.declared or {}).get("name")
        return naming.table_name(given or sheet.called or sheet.name, exact=bool(given))

    def _raw_tables(self, sheets: list[Worksheet]) -> list[RawTable]:
        raw_tables: list[RawTable] = []
        for sheet in sheets:
            with self.collecting_errors(sheet):
                if sheet.errors:
                    raise ProblemsError(sheet.errors)
                if sheet.in_page:
                    self.links.in_cells(sheet)
                old = self.game.to_update(self._name(sheet))
                known = [n for c in old.columns.values() for n in (c.name, c.title)] if old else []
                raw_tables += find_tables(sheet, self.options, frozenset(known))
        raw_tables = finish_tables(raw_tables, self.options)
        self._name_apart(raw_tables)
        self._check_types_are_used(raw_tables)
        return raw_tables

    def _name_apart(self, raw_tables: list[RawTable]) -> None:
        """No table may share its name with another, or with a chapter or a formula."""
        pages = self.game.pages(self.chapters)
        claims = naming.UniqueNames("_", pages)
        for raw in raw_tables:
            name, page = self._name(raw.sheet), Path(raw.sheet.file).stem
            if naming.identity(name) in pages:
                name += "_table"
            elif self.chapters and name in claims and not name.startswith(naming.table_name(page)):
                name = naming.table_name(f"{page} {name}")
                if naming.identity(name) in pages:
                    name += "_table"
            raw.name = claims.claim(name)

    def _check_types_are_used(self, raw_tables: list[RawTable]) -> None:
        columns = [(raw, place) for raw in raw_tables for place in raw.headers]
        for pair in self.options.types if raw_tables else ():
            if not any(raw.wanted_type(at, Options(types=(pair,))) for raw, at in columns):
                hint = suggestion(pair[0], dict.fromkeys(raw.label(at) for raw, at in columns))
                message = f"--type names the column {quoted(pair[0])}, and there is none"
                raise file_error(raw_tables[0].sheet.file, Code.UNKNOWN_COLUMN, message, hint)
