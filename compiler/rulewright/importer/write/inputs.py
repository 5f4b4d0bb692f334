"""What an import's sources hold: chapters, pictures and raw tables, all named."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from rulewright.importer.book.collections import Collection, find_collections
from rulewright.importer.book.entries import EntryTable
from rulewright.importer.book.outline import Outline
from rulewright.importer.book.parts import name_chapters
from rulewright.importer.formats.files import read_source
from rulewright.importer.formats.folders import InputFiles
from rulewright.importer.formats.pages import SourcePage, vault_keeps_line_ends
from rulewright.importer.infer import naming
from rulewright.importer.infer.dice_mentions import heads_a_roll
from rulewright.importer.infer.layout import find_tables, finish_tables
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import is_blank
from rulewright.importer.infer.stat_blocks import mark_alike
from rulewright.importer.source import Options, SourceFile, Worksheet, file_error
from rulewright.importer.write.chapters import EntryText
from rulewright.importer.write.game import Destination
from rulewright.importer.write.links import LinkRewriter
from rulewright.importer.write.targets import Targets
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
        # The sheets that are part of an entry, and each page by its file.
        self.absorbed: list[Worksheet] = []
        self.pages: dict[str, SourcePage] = {}
        outlines = self._read()
        mark_alike(sheet for outline in outlines for sheet in outline.source.sheets)
        self.collections = self._select(find_collections(outlines))
        existing = [path.stem for path in game.existing.values()]
        self.chapters = name_chapters(
            outlines if options.chapters else [], self.collections, existing
        )
        self._pages = game.pages(self.chapters)
        self._claims = naming.UniqueNames("_", self._pages)
        for collection in self.collections:
            name = naming.table_name(options.table or collection.title, exact=bool(options.table))
            collection.name = self._claim(name, collection.records[0].outline.page.name)
        targets = Targets(outlines, self.chapters, self.collections)
        self.links = LinkRewriter(targets, self.sources.pictures, existing, copies=options.chapters)
        self._entries = {c.name: EntryTable(c, self._known(c.name)) for c in self.collections}
        self.raw_tables = self._raw_tables()
        self.raw_tables += [self.entry_table(name) for name in self._entries]
        self._check_types_are_used(self.raw_tables)

    @contextmanager
    def collecting_errors(self, *sheets: Worksheet) -> Iterator[None]:
        """A fault in one file or table does not stop the others."""
        try:
            yield
        except ProblemsError as error:
            self.problems += error.problems
            self.failed += sheets

    def entry_table(self, name: str) -> RawTable:
        """Its entries link to the tables that came from them. A faulty one stays in place."""
        failed, made = {sheet.key for sheet in self.failed}, dict[object, list[str]]()
        for raw in (raw for raw in self.raw_tables if raw.sheet.key in self.within_entries):
            made |= {sheet.key: [] for sheet in raw.continued}
            made.setdefault(raw.sheet.key, []).append(f"[[{raw.name}]]")
        text = EntryText(
            self.links, {key: links for key, links in made.items() if key not in failed}
        )
        raw = self._entries[name].raw_table(
            text, lambda record, cell: self.links.in_cell(cell, record.outline.page.path)
        )
        raw.plan = raw.plan and raw.plan._replace(linked=frozenset(text.linked))
        return raw

    def _read(self) -> list[Outline]:
        outlines, setting = [], cache(vault_keeps_line_ends)
        for file in self.sources.files:
            with self.collecting_errors():
                self.read += read_source(file, self.options)
                if isinstance(file, SourcePage):
                    outlines.append(Outline(file, self.read[-1], setting(file.folder)))
                    self.pages[str(file.path)] = file
        return outlines

    def _select(self, collections: list[Collection]) -> list[Collection]:
        """The collections that the options want. It also notes which sheets they want."""
        options, sheets = self.options, [sheet for source in self.read for sheet in source.sheets]
        titles = [*(sheet.name for sheet in sheets), *(c.title for c in collections)]
        names = set(map(naming.table_name, titles))
        for wanted in (*options.only, *options.as_is) if titles else ():
            if naming.table_name(wanted) not in names:
                hint = suggestion(wanted, dict.fromkeys(titles))
                message = f"there is no sheet or table {quoted(wanted)}"
                raise file_error(self.read[0].file, Code.UNKNOWN_TABLE, message, hint)
        only, as_is = (
            set(map(naming.table_name, given)) for given in (options.only, options.as_is)
        )
        collections = [
            c for c in collections if naming.table_name(c.title) in (only or names) - as_is
        ]
        collections = [c for c in collections if not self._came_as_tables(c)]
        self.within_entries = {
            sheet.key
            for record in (record for collection in collections for record in collection.records)
            for number in range(record.first, record.last + 1)
            if (sheet := record.outline.sheet_at.get(number))
        }
        if only:
            self.unwanted = [s for s in sheets if naming.table_name(s.name) not in only]
        elif not options.hidden:
            self.hidden = [sheet for sheet in sheets if sheet.hidden]
        left = {id(sheet) for sheet in (*self.unwanted, *self.hidden)}
        self._sheets = [sheet for sheet in sheets if id(sheet) not in left]
        titles = [*(s.name for s in self._sheets if s.key not in self.within_entries)]
        titles += (collection.title for collection in collections)
        if options.table and len(several := dict.fromkeys(map(quoted, titles))) > 1:
            message = f"--table names one table, but here are {listed(several)}"
            raise file_error(
                self.read[0].file, Code.SEVERAL_TABLES, message, "Pick one with --only."
            )
        return collections

    def _came_as_tables(self, collection: Collection) -> bool:
        """An update leaves a game as it is arranged, if it has a table for each of these."""
        if not self.options.update:
            return False
        names = [naming.table_name(record.name) for record in collection.records]
        known = {naming.identity(n) for name in names for n in (name, f"{name}_table")}
        known -= {naming.identity(naming.table_name(collection.title))}
        return len(known & self.game.existing.keys()) * 2 > len(names)

    def _name(self, sheet: Worksheet) -> str:
        given = self.options.table or (sheet.declared or {}).get("name")
        return naming.table_name(given or sheet.called or sheet.name, exact=bool(given))

    def _known(self, name: str) -> frozenset[str]:
        """The headings of the table that is updated."""
        old = self.game.to_update(name)
        columns = old.columns.values() if old else ()
        return frozenset(name for c in columns for name in (c.name, c.title) if name)

    def _raw_tables(self) -> list[RawTable]:
        raw_tables: list[RawTable] = []
        for sheet in self._sheets:
            if sheet.key in self.within_entries and not self._is_rolled_on(sheet):
                self.absorbed.append(sheet)
                continue
            with self.collecting_errors(sheet):
                if sheet.errors:
                    raise ProblemsError(sheet.errors)
                if sheet.in_page:
                    self.links.in_cells(sheet)
                raw_tables += find_tables(sheet, self.options, self._known(self._name(sheet)))
        raw_tables = finish_tables(raw_tables, self.options)
        for raw in raw_tables:
            page = self.pages.get(raw.sheet.file)
            raw.name = self._claim(
                self._name(raw.sheet), page.name if page else Path(raw.sheet.file).stem
            )
        return raw_tables

    @staticmethod
    def _is_rolled_on(sheet: Worksheet) -> bool:
        """Such a table within an entry gets a page of its own, where it can be rolled."""
        firsts = [
            row.cell(0) for row in sheet.lines if row.filled > 1 and not is_blank(row.cell(0))
        ]
        return len(sheet.lines) > 2 and any(
            heads_a_roll(heading, firsts[n + 1 :]) for n, heading in enumerate(firsts[:2])
        )

    def _claim(self, name: str, page: str) -> str:
        """No table may share its name with another, or with a chapter or a formula."""
        if self.chapters and name in self._claims and naming.identity(name) not in self._pages:
            name = (
                name
                if name.startswith(naming.table_name(page))
                else naming.table_name(f"{page} {name}")
            )
        return self._claims.claim(f"{name}_table" if naming.identity(name) in self._pages else name)

    def _check_types_are_used(self, raw_tables: list[RawTable]) -> None:
        columns = [(raw, place) for raw in raw_tables for place in raw.headers]
        for pair in self.options.types if raw_tables else ():
            if not any(raw.wanted_type(at, Options(types=(pair,))) for raw, at in columns):
                hint = suggestion(pair[0], dict.fromkeys(raw.label(at) for raw, at in columns))
                message = f"--type names the column {quoted(pair[0])}, and there is none"
                raise file_error(raw_tables[0].sheet.file, Code.UNKNOWN_COLUMN, message, hint)
