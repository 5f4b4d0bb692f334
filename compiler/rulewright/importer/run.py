"""An import from start to finish. A table is written only if it passes the checks."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulewright import limits
from rulewright.analysis import Analysis
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.infer.new_table import new_table
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.source import Options, PagePosition, file_error
from rulewright.importer.update.merge import update_table
from rulewright.importer.write.adapt import adapt
from rulewright.importer.write.chapters import chapter_text, title_in
from rulewright.importer.write.game import Destination
from rulewright.importer.write.inputs import ImportInput
from rulewright.importer.write.omissions import omissions
from rulewright.importer.write.origins import Origins
from rulewright.importer.write.saving import save
from rulewright.importer.write.tracing import traced
from rulewright.importer.write.withdrawn import outputs, still_published
from rulewright.problems import Position, Problem, ProblemsError, in_order, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.sources import MARKDOWN_SUFFIXES
from rulewright.read.transaction import recover_import

_TO_REPLACE = "To write it anew and lose any edits, give --replace"


class Import:
    """Making one works everything out; only `save` writes."""

    def __init__(self, paths: list[Path], root: Path, game: str, options: Options) -> None:
        recover_import(root)
        self.options, self.game = options, Destination(root, game, options)
        with self.game.language.in_force():
            self._work_out(paths, options)

    def _work_out(self, paths: list[Path], options: Options) -> None:
        self.inputs = inputs = ImportInput(paths, self.game, options)
        self.problems, self.chapters, self.links = inputs.problems, inputs.chapters, inputs.links
        # The valid tables, and the others.
        self.tables: list[ImportedTable] = []
        self.failed = inputs.failed
        self._origins = Origins(self.game)
        if published := still_published(paths, inputs, self._origins):
            raise ProblemsError(published)
        if not (inputs.raw_tables or self.chapters or self.problems):
            raise self._nothing_in(paths[0])
        self._single = len(inputs.raw_tables) == 1
        for raw in inputs.raw_tables:
            with inputs.collecting_errors(raw.sheet, *raw.continued):
                self._add(raw)
        # By its page's file, the text of each chapter.
        self._chapter_texts: dict[str, str] = {}
        # By path in the project, all that is to be written.
        self.files = self._checked()
        # A line for each part of the sources that is left out.
        self.left_out = list(
            omissions(inputs, self.tables, self._chapter_texts) if self.files else ()
        )

    def save(self) -> None:
        record = {}
        if self.chapters and self.files:
            written = {f: page for f, page in outputs(self.inputs).items() if f in self.files}
            record[self._origins.file] = self._origins.text_with(written)
        save(self.game.root, self.files | record)

    def _nothing_in(self, path: Path) -> ProblemsError:
        hint = ""
        if drafts := self.inputs.sources.drafts:
            hint = f"To import the drafts too, give --hidden: {listed(drafts)}."
        elif self.inputs.hidden:
            hint = "Give --hidden to import what is hidden."
        elif path.is_dir() or path.suffix.lower() in MARKDOWN_SUFFIXES:
            hint = "A Markdown table needs a line such as |---|---| below its header."
        return file_error(str(path), Code.NO_TABLES, "there is no table here", hint)

    def _add(self, raw: RawTable) -> None:
        file = self.game.file(raw.name)
        try:
            os.fsencode(file)
        except UnicodeEncodeError:
            message = f"in this locale, no file can be named after the table {quoted(raw.name)}"
            hint = "Use a UTF-8 locale, or set PYTHONUTF8=1."
            raise file_error(raw.sheet.file, Code.NOT_UNICODE, message, hint) from None
        table = ImportedTable(raw, Path(file).stem, file, root=self.game.root)
        self.game.check_own(raw.name)
        if old := self.game.to_update(raw.name):
            document = self.game.before.files.games[self.game.name].tables[old.name]
            update_table(table, old, document, self.game.before.book, self.options)
        else:
            new_table(table, self.options)
        if len(table.text.encode()) > limits.FILE_BYTES:
            message = f"as YAML this table is larger than {limits.FILE_BYTES // 1_000_000} MB"
            raise file_error(raw.sheet.file, Code.TOO_LARGE, message, "Split it.")
        self.tables.append(table)

    def _checked(self) -> dict[str, str | Path]:
        """Try the tables out, adapting some and dropping others, until all that are left pass."""
        while self.tables or self.chapters:
            texts = {table.file: table.text for table in self.tables} | self._other_texts()
            after = self.game.analyse_with(texts)
            found = defaultdict[str, list[Problem]](list)
            for problem in in_order(after.problems):
                found[problem.position.file].append(problem)
            tables, self.tables, adapted = self.tables, [], False
            for table in tables:
                with self.inputs.collecting_errors(table.raw.sheet, *table.raw.continued):
                    adapted |= self._adapted(table, found[table.file])
                    self.tables.append(table)
            if adapted or len(self.tables) < len(tables):
                continue
            if caused := list(self._side_effects(after)):
                # A new table cannot break what is there, so the changed ones go first.
                new = [table for table in tables if not (self.game.root / table.file).exists()]
                self.tables = new if len(new) < len(tables) else []
                dropped = (table.raw for table in tables if table not in self.tables)
                self.failed += [s for raw in dropped for s in (raw.sheet, *raw.continued)]
                self.problems += caused
                if self.tables:
                    continue
                break
            self.problems += [p for table in tables for p in traced(table, found[table.file])]
            pictures = {f"{self.game.docs}/{n}": path for path, n in self.links.copies.items()}
            files: dict[str, str | Path] = {**texts, **pictures}
            files |= {file: text for table in tables for file, text in table.extra_files.items()}
            return {file: new for file, new in files.items() if self._may_write(file, new)}
        return {}

    def _adapted(self, table: ImportedTable, problems: list[Problem]) -> bool:
        """Whether the table was changed to pass the checks. Raises ProblemsError if it fails."""
        # An export's tables refer to each other. One's error must not cost others their refs.
        lacks_another = bool(table.raw.sheet.declared) and any(s.declared for s in self.failed)
        if not table.edited:
            if self.game.accept(table, problems) | (not lacks_another and adapt(table, problems)):
                return True
            exists = (self.game.root / table.file).exists()
            if exists and not self.options.replace and self.game.text(table.file) != table.text:
                hint = f"To bring its rows up to date, give --update. {_TO_REPLACE}."
                if self._single:
                    hint += " For a new table, give --table NAME."
                raise file_error(table.file, Code.TABLE_EXISTS, "this table exists already", hint)
        if any(problem.severity == "error" for problem in problems):
            again = " --replace" if self.chapters and not self.options.replace else ""
            raise ProblemsError(traced(table, problems, again))
        return False

    def _may_write(self, file: str, new: str | Path) -> bool:
        """A chapter or a picture that differs may have been edited, so it stays."""
        path = self.game.root / file
        if self.options.replace or not (file.startswith("docs/") and path.exists()):
            return True
        is_copy = isinstance(new, Path) and new.read_bytes() == path.read_bytes()
        if is_copy or (isinstance(new, str) and new == self.game.text(file)):
            return True
        message = "this file exists already, and differs"
        self.problems.append(
            Problem(Position(file, 0), Code.IN_THE_WAY, message, f"{_TO_REPLACE}.")
        )
        return False

    def _other_texts(self) -> dict[str, str]:
        """The chapters, and the game's own files."""
        embeds = defaultdict[str, dict[PagePosition, list[str]]](dict)
        kept = {(sheet.file, sheet.in_page) for sheet in self.failed}
        for sheet in (sheet for sheet in self.inputs.hidden if sheet.in_page):
            embeds[sheet.file][sheet.context] = []
        for table in self.tables:
            for sheet in (table.raw.sheet, *table.raw.continued):
                if sheet.in_page and (sheet.file, sheet.in_page) not in kept:
                    names = embeds[sheet.file].setdefault(sheet.in_page, [])
                    if sheet is table.raw.sheet:
                        names.append(table.name)
        texts, groups = {}, defaultdict[str, list[str]](list)
        for name, page in self.chapters.items():
            own = embeds[str(page.path)]
            text = texts[f"{self.game.docs}/{name}.md"] = chapter_text(page, own, self.links)
            self._chapter_texts[str(page.path)] = text
            if tables := [table for names in own.values() for table in names]:
                groups[title_in(text) or name] += tables
        order = {"chapters": [name for name in self.chapters if name != "index"], "tables": groups}
        return texts | self.game.own_file(order) | self.game.rulings(self.tables)

    def _side_effects(self, after: Analysis) -> Iterator[Problem]:
        """The errors in other files that were not there before, such as a ref to a removed row."""
        errors = [problem for problem in after.problems if problem.severity == "error"]
        known = {(p.position, p.code) for p in self.game.before.problems} if errors else set()
        for problem in (p for p in errors if (p.position, p.code) not in known):
            yield replace(problem, message=f"after this import, {problem.message}")
