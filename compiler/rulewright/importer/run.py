"""An import from start to finish. A table is written only if it passes the checks."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulewright import limits
from rulewright.analysis import Analysis
from rulewright.importer.formats.files import how_to_convert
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

    problems: list[Problem]

    def __init__(self, paths: list[Path], root: Path, game: str, options: Options) -> None:
        recover_import(root)
        self.options, self.game = options, Destination(root, game, options)
        with self.game.language.in_force():
            self._work_out(paths, options)
            # Entries that can make no table stay in their chapters, as a faulty table does.
            if titles := [c.title for c in self.inputs.collections if self._lacks(c.name)]:
                problems = [p for p in self.problems if p not in self._knock_on]
                self._work_out(paths, replace(options, as_is=(*options.as_is, *titles)))
                self.problems = list(dict.fromkeys([*problems, *self.problems]))

    def _lacks(self, name: str) -> bool:
        file = self.game.file(name)
        has_failed = any(
            raw.name == name and raw.sheet.key in self._faulty for raw in self.inputs.raw_tables
        )
        return has_failed and not (self.game.root / file).exists()

    def _work_out(self, paths: list[Path], options: Options) -> None:
        self.inputs = inputs = ImportInput(paths, self.game, options)
        self.problems, self.chapters, self.links = inputs.problems, inputs.chapters, inputs.links
        # The valid tables, and the others.
        self.tables: list[ImportedTable] = []
        self.failed = inputs.failed
        self._origins = Origins(self.game)
        if published := still_published(paths, inputs, self._origins):
            raise ProblemsError(published)
        has_text = self.chapters and any(page.typed.strip() for page in inputs.pages.values())
        if not (inputs.raw_tables or has_text or self.problems):
            raise self._nothing_in(paths[0])
        for name, chapter in self.chapters.items():
            _check_spelling(name, "chapter", chapter.outline.source.file)
        self._single = len(inputs.raw_tables) == 1
        for raw in inputs.raw_tables:
            with inputs.collecting_errors(raw.sheet, *raw.continued):
                self._add(raw)
        # By its name, each chapter's embeds and its text.
        self._chapter_texts: dict[str, tuple[object, str]] = {}
        # The errors that the import would cause in other files, and the sheets that have their own.
        self._knock_on: list[Problem] = []
        self._faulty: set[object] = {sheet.key for sheet in self.failed}
        # By path in the project, all that is to be written.
        self.files = self._checked()
        # A line for each part of the sources that is left out.
        texts = {name: text for name, (_, text) in self._chapter_texts.items()}
        self.left_out = list(omissions(inputs, self.tables, texts) if self.files else ())

    def save(self) -> None:
        record = {}
        if self.chapters and self.files:
            made = outputs(self.inputs, written=True)
            written = {file: page for file, page in made.items() if file in self.files}
            record[self._origins.file] = self._origins.text_with(written)
        save(self.game.root, self.files | record)

    def _nothing_in(self, path: Path) -> ProblemsError:
        hint = ""
        if drafts := self.inputs.sources.drafts:
            hint = f"To import the drafts too, give --hidden: {listed(drafts)}."
        elif self.inputs.hidden:
            hint = "Give --hidden to import what is hidden."
        elif advice := next(filter(None, map(how_to_convert, self.inputs.sources.others)), ""):
            hint = f"A word processor's file or a PDF is not read. {advice}"
        elif path.is_dir() or path.suffix.lower() in MARKDOWN_SUFFIXES:
            hint = "A Markdown table needs a line such as |---|---| below its header."
        return file_error(str(path), Code.NO_TABLES, "there is no table here", hint)

    def _add(self, raw: RawTable) -> None:
        file = self.game.file(raw.name)
        _check_spelling(raw.name, "table", raw.sheet.file)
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
            self._take_back_faulty_tables()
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
            self._faulty |= {table.raw.sheet.key for table in tables if table not in self.tables}
            if adapted or len(self.tables) < len(tables):
                continue
            if caused := list(self._side_effects(after)):
                # A new table cannot break what is there, so the changed ones go first.
                new = [table for table in tables if not (self.game.root / table.file).exists()]
                self.tables = new if len(new) < len(tables) else []
                dropped = (table.raw for table in tables if table not in self.tables)
                self.failed += [s for raw in dropped for s in (raw.sheet, *raw.continued)]
                self.problems += caused
                self._knock_on += caused
                if self.tables:
                    continue
                break
            self.problems += [p for table in tables for p in traced(table, found[table.file])]
            pictures = {f"{self.game.docs}/{n}": path for path, n in self.links.copies.items()}
            files: dict[str, str | Path] = {**texts, **pictures}
            files |= {file: text for table in tables for file, text in table.extra_files.items()}
            return {file: new for file, new in files.items() if self._may_write(file, new)}
        return {}

    def _take_back_faulty_tables(self) -> None:
        """One that came from an entry stays in it, so that entry's table is made again."""
        failed = {sheet.key for sheet in self.failed}
        for table in [t for t in self.tables if t.raw.plan and t.raw.plan.linked & failed]:
            self.tables.remove(table)
            with self.inputs.collecting_errors(table.raw.sheet):
                self._add(self.inputs.entry_table(table.raw.name))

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
        embeds, texts, groups = self._embeds(), {}, defaultdict[str, list[str]](list)
        within = self.inputs.within_entries
        for name, chapter in self.chapters.items():
            places = embeds[chapter.outline.source.file].items()
            own = {at: to for at, to in places if chapter.first <= at.first <= chapter.last}
            if self._chapter_texts.get(name, (None, ""))[0] != own:
                self._chapter_texts[name] = own, chapter_text(name, chapter, own, self.links)
            text = texts[f"{self.game.docs}/{name}.md"] = self._chapter_texts[name][1]
            if tables := [to.partition("/")[0] for place in sorted(own) for to in own[place]]:
                groups[title_in(text) or name] += tables
        keys = [(t.raw.sheet.key, t.name) for t in self.tables if t.raw.sheet.key in within]
        for table in (table for table in self.tables if self.chapters and table.raw.plan):
            own_group = next(
                (g for g, names in groups.items() if table.name in names), table.raw.title
            )
            linked = table.raw.plan.linked if table.raw.plan else ()
            groups[own_group] += [table.name, *(name for key, name in keys if key in linked)]
        order = {
            "chapters": [name for name in self.chapters if name != "index"],
            "tables": _once(groups),
        }
        return texts | self.game.own_file(order) | self.game.rulings(self.tables)

    def _embeds(self) -> dict[str, dict[PagePosition, list[str]]]:
        """By its page's file and its place there, what stands for each table and entry."""
        embeds = defaultdict[str, dict[PagePosition, list[str]]](dict)
        kept = {(sheet.file, sheet.in_page) for sheet in self.failed}
        for sheet in (sheet for sheet in self.inputs.hidden if sheet.in_page):
            embeds[sheet.file][sheet.context] = []
        for table in (table for table in self.tables if not table.raw.plan):
            for sheet in (table.raw.sheet, *table.raw.continued):
                is_shown = sheet.in_page and sheet.key not in self.inputs.within_entries
                if is_shown and (sheet.file, sheet.in_page) not in kept:
                    names = embeds[sheet.file].setdefault(sheet.context, [])
                    if sheet is table.raw.sheet:
                        names.append(table.name)
        for collection in self.inputs.collections:
            first, last, name = collection.records[0], collection.records[-1], collection.name
            if first.section and collection.is_one_run:
                embeds[first.outline.source.file][PagePosition(first.first, last.last)] = [name]
            elif first.section:
                places = {
                    PagePosition(r.first, r.last): [f"{name}/{i}"]
                    for r, i in collection.ids.items()
                }
                embeds[first.outline.source.file] |= places
        return embeds

    def _side_effects(self, after: Analysis) -> Iterator[Problem]:
        """The errors in other files that were not there before, such as a ref to a removed row."""
        errors = [problem for problem in after.problems if problem.severity == "error"]
        known = {(p.position, p.code) for p in self.game.before.problems} if errors else set()
        for problem in (p for p in errors if (p.position, p.code) not in known):
            yield replace(problem, message=f"after this import, {problem.message}")


def _check_spelling(name: str, noun: str, source: str) -> None:
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        message = f"in this locale, no file can be named after the {noun} {quoted(name)}"
        hint = "Use a UTF-8 locale, or set PYTHONUTF8=1."
        raise file_error(source, Code.NOT_UNICODE, message, hint) from None


def _once(groups: dict[str, list[str]]) -> dict[str, list[str]]:
    """Each table in the first group that has it."""
    homes: dict[str, str] = {}
    for group, names in groups.items():
        homes |= {name: group for name in names if name not in homes}
    once = defaultdict[str, list[str]](list)
    for name, group in homes.items():
        once[group].append(name)
    return once
