"""Reads a game's sheet.yaml."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from rulewright.columns.parsers import parse_boolean
from rulewright.formulas.fields import RESULT, form_size, is_omissible
from rulewright.formulas.kinds import item_of
from rulewright.i18n import gettext
from rulewright.model.formulas import Formula
from rulewright.model.keys import NO_KEY, Key, Target
from rulewright.model.sheets import WIDTHS, Action, Section, Sheet, SheetField
from rulewright.model.tables import GameTable
from rulewright.names import python_name, title_of, windows_fault
from rulewright.problems import AlreadyReportedError, BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import is_secret
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.columns import read_option
from rulewright.resolve.memo import memoized
from rulewright.resolve.sheet_actions import ActionReader
from rulewright.resolve.sheet_entries import EntryReader, Lines, field_kind, find_formula
from rulewright.resolve.sheet_options import read_fight, read_starts, read_variants
from rulewright.resolve.sheet_trackers import read_tracker


def enter_sheets(game: str, root: LocatedValue, catalog: Catalog) -> None:
    """`[[sheet]]` leads to all of a game's sheets, and `[[sheet/name]]` to one."""
    if root:
        catalog.add(Target("sheet", game, "sheet"), gettext("Sheets"))
    taken: dict[str, str] = {}
    for name, located in root.entries():
        if python_name(name.replace("-", "_")) not in (name.replace("-", "_"), f"{name}_"):
            message = "a sheet's name is part of its address: letters, digits, - and _ only"
            located.report_key(Code.BAD_VALUE, message, "Put the words for readers in its `title`.")
        elif fault := windows_fault(name):
            located.report_key(
                Code.NAME_COLLISION, fault, "Put the words for readers in its `title`."
            )
        elif (other := taken.setdefault(name.casefold(), name)) != name:
            message = f"on a disk that ignores case, this is the name of the sheet {quoted(other)}"
            located.report_key(Code.NAME_COLLISION, message, "Rename one of the two.")
        catalog.add(Target("sheet", game, f"sheet/{name}"), located["title"].text or title_of(name))


def read_sheets(
    game: str,
    root: LocatedValue,
    every_table: Iterable[GameTable],
    every_formula: Iterable[Formula],
    catalog: Catalog,
) -> dict[str, Sheet]:
    if not root:
        return {}
    tables, formulas = {t.key: t for t in every_table}, {f.key: f for f in every_formula}
    return memoized(game, _sheets, game, root, tables, formulas, catalog)


def _sheets(
    game: str,
    root: LocatedValue,
    tables: Mapping[Key, GameTable],
    formulas: Mapping[Key, Formula],
    catalog: Catalog,
) -> dict[str, Sheet]:
    readers, kept, sheets = {}, {}, {}
    for name, located in root.entries():
        with suppress(AlreadyReportedError):
            formula = find_formula(located["formula"], game, formulas, catalog)
            # A misspelled key may be meant as `formula`.
            if located and not (formula is None and located.invalid_keys):
                readers[name] = EntryReader(game, formula, tables, formulas, catalog)
                if _is_kept(located["keep"], readers[name]):
                    kept[name] = readers[name]
    for name, reader in readers.items():
        with suppress(AlreadyReportedError):
            sheets[name] = _SheetReader(reader, kept, name in kept).sheet(name, root[name])
    return sheets


def _is_kept(located: LocatedValue, reader: EntryReader) -> bool:
    rolls = form_size(reader.formula, reader.tables, reader.formulas).rolls
    kept: bool = read_option(located, parse_boolean, not rolls)
    if kept and rolls:
        message = "a sheet whose formula rolls dice cannot be kept, as its figures would not last"
        located.report_key(Code.BAD_OPTION, message, "Move the rolls into an action.")
    return kept


class _SheetReader:
    def __init__(self, reader: EntryReader, targets: Mapping[str, EntryReader], kept: bool) -> None:
        self.reader, self.targets, self.kept = reader, targets, kept
        self.placed: set[str] = set()
        self.fields: set[tuple[str, tuple[str, ...] | None]] = set()
        self.labels: Counter[str] = Counter()
        # False once a field could not be read: it may be the input that seems to be missing.
        self.complete = True
        self.actions: list[tuple[LocatedValue, Action]] = []

    def sheet(self, name: str, located: LocatedValue) -> Sheet:
        game, formula, catalog = self.reader.game, self.reader.formula, self.reader.catalog
        sections = self._with_one_editor(tuple(map(self._section, located["sections"].items())))
        if self.complete and located.is_valid:
            self._check_placed(located)
        totals = []
        for item in located["totals"].items():
            with suppress(AlreadyReportedError):
                totals.append(self.reader.field(item, "step"))
                if totals[-1].kind != "step" or totals[-1].wide:
                    item.report(Code.BAD_OPTION, "a total must be a step with one value")
        # The totals bar is not printed, so totals that appear in no section get a last one.
        on_paper = {(e.kind, e.name) for s in sections if s.only != "screen" for e in s.entries}
        if rest := tuple(total for total in totals if (total.kind, total.name) not in on_paper):
            sections += (Section("", rest, only="print"),)
        named_by = (
            self._named_by(located["name"], sections) if self.kept and self.complete else None
        )
        if self.kept and not named_by:
            named_by = self._place(SheetField("write", "name", gettext("Name")), located)
            sections = (Section("", (named_by,), only="screen"), *sections)
        return Sheet(
            game,
            name,
            catalog.titles[Target("sheet", game, f"sheet/{name}")],
            sections,
            formula.key if formula else NO_KEY,
            catalog.prose_at(game, located["about"]),
            tuple(totals),
            read_option(located["print"], parse_boolean, True),
            self.kept,
            named_by,
            read_starts(located["from"], self.reader, kept=self.kept),
            read_variants(located["variants"], self.reader),
            *read_fight(located, self.reader, kept=self.kept),
            secret=is_secret(located),
        )

    def _check_placed(self, located: LocatedValue) -> None:
        needed = [c.name for c in self.reader.inputs.values() if not is_omissible(c)]
        if missing := [f"`{name}`" for name in needed if name not in self.placed]:
            message = f"this sheet has no field for {listed(missing)}"
            hint = "Add it to a section's `fields`, or give the input a `default`."
            located["formula"].report(Code.MISSING_FIELD, message, hint)
        for place, action in self.actions:
            filled = (p.field.name for p, _ in action.sets if p.owner == "sheet" and p.field)
            if absent := [f"`{name}`" for name in filled if name not in self.placed]:
                message = f"this fills {listed(absent)}, for which the sheet has no field"
                place.report(Code.MISSING_FIELD, message, "Add it to a section's `fields`.")

    def _section(self, located: LocatedValue) -> Section:
        entries, folded, when = [], False, ""
        for item in located["fields"].items():
            try:
                entries.append(self._field(item))
            except AlreadyReportedError:
                self.complete = False
        with suppress(AlreadyReportedError):
            folded = read_option(located["folded"], parse_boolean, False)
            when = read_option(
                located["when"], lambda t: self.reader.find(t, "step", "")[0].name, ""
            )
            if when and any(entry.kind == "input" for entry in entries):
                message = "a section with inputs must always show, or they could not be corrected"
                located["when"].report_key(Code.BAD_OPTION, message, "Use `folded: true` instead.")
        actions = self._actions([*located["roll"].items(), *located["actions"].items()])
        if (
            located
            and located.is_valid
            and not any(key in located.value for key in ("fields", "actions", "roll"))
        ):
            located.report(Code.MISSING_KEY, "a section needs `fields` or `actions`")
        about = self.reader.catalog.prose_at(self.reader.game, located["about"])
        width = WIDTHS[located["width"].text or "full"]
        title, only = located["title"].text, located["only"].text
        if only == "print" and any(entry.kind == "input" for entry in entries):
            message = "a section with inputs must be on the screen, where they are filled in"
            located["only"].report(Code.BAD_OPTION, message, "Remove `only`.")
        return Section(
            title,
            tuple(entries),
            about,
            width,
            only,
            folded,
            when,
            actions,
            located["view"].text or "build",
        )

    def _place(self, entry: SheetField, located: LocatedValue) -> SheetField:
        if entry.kind == "write":
            self.labels[entry.name] += 1
            count = self.labels[entry.name]
            return replace(entry, name=f"{entry.name}_{count}") if count > 1 else entry
        if entry.kind == "input":
            # Trackers within an input may stand beside its own field, and beside each other.
            tracker = entry.tracker
            within = tracker.path if tracker and (tracker.per_line or tracker.path) else None
            if (entry.name, within) in self.fields:
                message = f"the input `{entry.name}` is on this sheet already"
                hint = "To show a step of the same name, write {step: " + entry.name + "}."
                located.report(Code.DUPLICATE_FIELD, message, hint)
            self.placed.add(entry.name)
            self.fields.add((entry.name, within))
        return entry

    def _actions(
        self, locations: Iterable[LocatedValue], lines: Lines | None = None
    ) -> tuple[Action, ...]:
        actions = []
        for located in locations:
            with suppress(AlreadyReportedError):
                action = ActionReader(located, self.reader, self.targets, lines).read()
                if action.targets and not self.kept:
                    message = "only a sheet that is kept can act on a target"
                    located["target"].report_key(Code.BAD_OPTION, message)
                self.actions.append((located, action))
                actions.append(action)
        return tuple(actions)

    def _field(self, located: LocatedValue) -> SheetField:
        is_tracker = field_kind(located)[0] == "track"
        entry = read_tracker(located, self.reader) if is_tracker else self.reader.field(located)
        entry = self._place(entry, located)
        if not located["actions"]:
            return entry
        lines = self._lines(entry)
        if entry.ticks or not (lines or entry.tracker):
            hint = "It goes with a list, a grid, a tracker or a section."
            if entry.ticks:
                hint = "For buttons on what is ticked, add {step: " + entry.name + ", actions: …}."
            located["actions"].report_key(Code.BAD_OPTION, "`actions` does not apply here", hint)
            return entry
        return replace(entry, actions=self._actions(located["actions"].items(), lines))

    def _lines(self, entry: SheetField) -> Lines | None:
        reader = self.reader
        if entry.kind == "write":
            return None
        if entry.kind == "input" or (
            entry.name in reader.inputs and entry.name not in reader.steps
        ):
            return reader.lines_of(entry.name)
        held = reader.step(entry.name.replace(RESULT, "result"))[1]
        return Lines(item_of(held), held.key) if held.kind in ("list", "grid") else None

    def _with_one_editor(self, sections: tuple[Section, ...]) -> tuple[Section, ...]:
        """An input with trackers within it is edited by its own field, or else by its first."""
        fields = [e for section in sections for e in section.entries if e.kind == "input"]
        editors: dict[str, SheetField] = {}
        for entry in sorted(fields, key=lambda entry: entry.tracker is not None):
            editors.setdefault(entry.name, entry)

        def marked(entry: SheetField) -> SheetField:
            if not entry.tracker or editors[entry.name] is entry:
                return entry
            return replace(entry, tracker=replace(entry.tracker, edits=False))

        return tuple(replace(one, entries=tuple(map(marked, one.entries))) for one in sections)

    def _named_by(self, located: LocatedValue, sections: tuple[Section, ...]) -> SheetField | None:
        def is_a_line(entry: SheetField) -> bool:
            if entry.kind == "input":
                column = self.reader.input(entry.name)
                return column.type.free_text and column.single and not entry.lines
            return entry.kind == "write" and not entry.wide

        lines = [entry for section in sections for entry in section.entries if is_a_line(entry)]

        def named(entered: str) -> SheetField:
            for entry in lines:
                if entered in (entry.name, entry.title):
                    return entry
            hint = self.reader.catalog.suggest(entered, (entry.title for entry in lines))
            message = f"this sheet has no one-line text field {quoted(entered)}"
            raise BadValueError(Code.UNKNOWN_FIELD, message, hint)

        usual = sorted(lines, key=lambda entry: entry.name != "name")
        found: SheetField | None = read_option(located, named, usual[0] if usual else None)
        return found
