"""Checks changes on unsaved text, writes those that leave the project valid, and undoes them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rulewright.diff.render import details
from rulewright.diff.withheld import PublicComparison
from rulewright.edit.drafts import TableFiles
from rulewright.edit.examples import offer, updated
from rulewright.edit.files import Version, read_version, write_versions
from rulewright.edit.merging import merge
from rulewright.edit.mistakes import mistakes
from rulewright.edit.pages import edited_page, preview
from rulewright.edit.project import Project, RefusedError, mistake
from rulewright.edit.shapes import reshape
from rulewright.edit.starting import started
from rulewright.edit.views import moved
from rulewright.emit.site.addresses import url
from rulewright.model.book import Audience
from rulewright.payloads.edit import Draft, History, NewPart, Outcome, ShapeEdit
from rulewright.problems import listed
from rulewright.read.sources import Sources, read_sources
from rulewright.read.transaction import recover_import
from rulewright.resolve.memo import Memo

_MOST_LINES = 200
# A draft may be analysed with old names kept, and again with its examples brought up to date.
_MOST_KNOWN = 4


class Save(NamedTuple):
    before: dict[str, Version]
    after: dict[str, Version]
    summary: str


class Editor:
    """It serves one request at a time, and reads the files anew for each."""

    def __init__(
        self, root: Path, *, outside_links: bool = False, audience: Audience = "players"
    ) -> None:
        self.root = root
        self.audience = audience
        self._outside_links = outside_links
        # The project on the disk, and those last checked, of which one is often the next saved.
        self._known: list[Project] = []
        self._done: list[Save] = []
        self._undone: list[Save] = []

    def project(self, *, valid: bool = True) -> Project:
        recover_import(self.root)
        project = self._analysed(read_sources(self.root, outside_links=self._outside_links))
        if valid and not project.is_valid:
            message = "the project's files have a mistake, which must be fixed in them first"
            hint = "Your changes are kept. `rulewright check` says what to fix."
            raise RefusedError(mistake(message, hint))
        return project

    def history(self) -> History:
        undo, redo = (saves[-1].summary if saves else "" for saves in (self._done, self._undone))
        return {"undo": undo, "redo": redo}

    def check(self, draft: Draft) -> Outcome:
        before, after = self._drafted(draft)
        pages = {edit["page"]: preview(after.book, edit["page"]) for edit in draft["pages"]}
        return {**_outcome(before, after), "previews": pages}

    def save(self, draft: Draft) -> Outcome:
        return self._saved(*self._drafted(draft))

    def start(self, part: NewPart) -> Outcome:
        before = self.project()
        with before.book.language.in_force():
            name, file, text = started(before, part)
        if (self.root / file).exists():
            raise RefusedError(mistake("this file is there already", "Choose another title.", file))
        outcome = self._saved(before, self._checked(before, {file: text}))
        return {**outcome, "address": "/" + url((part["game"], name))}

    def reshape(self, edit: ShapeEdit) -> Outcome:
        return self._saved(*self._drafted(edit["draft"], edit))

    def undo(self) -> Outcome:
        return self._reverse(self._done, self._undone)

    def redo(self) -> Outcome:
        return self._reverse(self._undone, self._done)

    def _analysed(self, sources: Sources) -> Project:
        known = self._known
        project = next((one for one in known if _is_same(one.sources, sources)), None) or (
            known[0].with_sources(sources) if known else Project(sources, self.audience, Memo())
        )
        self._known = [project, *(one for one in known if one is not project)][:_MOST_KNOWN]
        return project

    def _unsaved(self, before: Project, texts: Mapping[str, str | None]) -> Project:
        sources = before.sources.with_texts({f: t for f, t in texts.items() if t is not None})
        kept = {
            file: text for file, text in sources.texts.items() if texts.get(file, "") is not None
        }
        return self._analysed(replace(sources, texts=kept))

    def _checked(self, before: Project, texts: Mapping[str, str | None]) -> Project:
        return _valid(
            before, self._unsaved(before, texts), TableFiles(before, [], keep_names=False)
        )

    def _drafted(self, draft: Draft, shape: ShapeEdit | None = None) -> tuple[Project, Project]:
        before = self.project(valid=bool(draft["tables"] or shape))
        pages = {f"docs/{edit['page']}": edited_page(before, edit) for edit in draft["pages"]}
        # Old names and ids are written down only if something turns out to need them.
        for keep_names in (False, True):
            with before.book.language.in_force():
                tables = TableFiles(before, draft["tables"], keep_names=keep_names)
                if shape:
                    reshape(tables, shape)
            after = self._unsaved(before, {**pages, **{one.file: one.text() for one in tables}})
            if after.is_valid or not any(table.drops_names for table in tables):
                break
        mended, updates = updated(before, after, partial(self._unsaved, after))
        _valid(before, mended, tables)
        if updates and updates != draft.get("examples"):
            raise RefusedError(offer(updates))
        return before, mended

    def _saved(self, before: Project, after: Project) -> Outcome:
        outcome = _outcome(before, after)
        if files := outcome["files"]:
            old = {file: read_version(self.root, file, before) for file in files}
            new = {file: old[file].with_text(after.sources.texts.get(file)) for file in files}
            write_versions(self.root, new)
            self._done.append(Save(old, new, next(iter(outcome["followed"]), listed(files))))
            self._undone.clear()
        return outcome

    def _reverse(self, saves: list[Save], others: list[Save]) -> Outcome:
        if not saves:
            raise RefusedError(mistake("there is nothing to take back"))
        save, before = saves[-1], self.project(valid=False)
        now = {file: read_version(self.root, file, before) for file in save.after}
        wanted = {f: _reversed(f, save.after[f], save.before[f], now[f]) for f in now}
        after = self._checked(before, {file: version.text for file, version in wanted.items()})
        outcome = _outcome(before, after)
        for file in now:
            read_version(self.root, file, before)
        write_versions(self.root, wanted)
        others.append(Save(now, wanted, saves.pop().summary))
        return outcome


def _is_same(known: Sources, read: Sources) -> bool:
    # A pattern of mkdocs.yml is a new function each time, so its text is compared.
    return known.site.text == read.site.text and known == replace(read, site=known.site)


def _valid(before: Project, after: Project, edited: TableFiles) -> Project:
    if after.is_valid:
        return after
    tables = {table.file: table for table in edited}
    at_fault = {problem.position.file for problem in after.shown.problems}
    for table in before.book.tables.values() if before.is_valid else ():
        if table.game in before.own_games() and (file := before.file_of(table)) in at_fault:
            is_same = after.sources.texts.get(file) == before.sources.texts.get(file)
            if file not in tables and is_same:
                tables[file] = edited.of(table)
    raise RefusedError(*mistakes(before, after, tables))


def _reversed(file: str, saved: Version, earlier: Version, now: Version) -> Version:
    """The file without that save, but with all that has been done to it since."""
    if now.text == saved.text:
        return earlier
    if now.text is not None and saved.text is not None and earlier.text is not None:
        text, clashes = merge(saved.text, earlier.text, now.text)
        if not clashes:
            return now.with_text(text)
    message = "this has been changed elsewhere since, and that change would be lost"
    raise RefusedError(mistake(message, "Edit it to say what you want.", file))


def _outcome(before: Project, after: Project) -> Outcome:
    old, new = before.sources.texts, after.sources.texts
    lines = []
    if before.is_valid and before is not after:
        games = PublicComparison(before.shown, after.shown, after.whole).changes()
        lines = [
            " › ".join(filter(None, (game.title if games[1:] else "", title, change.subject)))
            + f": {details(change)}"
            for game in games
            for title, changes in game.sections
            for change in changes
        ]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [f"and {len(lines) - _MOST_LINES:,} more"]
    known = {problem.message for problem in before.shown.own_problems}
    return {
        "mistakes": [],
        "followed": lines,
        "moved": moved(before, after) if before.is_valid else {},
        "warnings": [p.message for p in after.shown.own_problems if p.message not in known],
        "files": [file for file in {**old, **new} if old.get(file) != new.get(file)],
    }
