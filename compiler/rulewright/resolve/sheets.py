"""Reads a game's sheet.yaml."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType

from rulewright.columns.cells import field_type
from rulewright.columns.parsers import parse_boolean
from rulewright.formulas.fields import RESULT, steps_of
from rulewright.model.columns import Column
from rulewright.model.expressions import Type
from rulewright.model.formulas import Formula
from rulewright.model.keys import NO_KEY, Key, Target
from rulewright.model.sheets import WIDTHS, Roll, Section, Sheet, SheetField
from rulewright.model.tables import GameTable
from rulewright.names import python_name, title_of, windows_fault
from rulewright.problems import AlreadyReportedError, BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Spot
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.columns import read_option
from rulewright.resolve.sheet_entries import EntryReader


def enter_sheets(game: str, root: Spot, catalog: Catalog) -> None:
    """`[[sheet]]` leads to all of a game's sheets, and `[[sheet/name]]` to one."""
    if root:
        catalog.add(Target("sheet", game, "sheet"), "Sheets")
    taken: dict[str, str] = {}
    for name, spot in root.entries():
        if python_name(name.replace("-", "_")) not in (name.replace("-", "_"), f"{name}_"):
            message = "a sheet's name is part of its address: letters, digits, - and _ only"
            spot.report_key(Code.BAD_VALUE, message, "Put the words for readers in its `title`.")
        elif fault := windows_fault(name):
            spot.report_key(Code.NAME_COLLISION, fault, "Put the words for readers in its `title`.")
        elif (other := taken.setdefault(name.casefold(), name)) != name:
            message = f"on a disk that ignores case, this is the name of the sheet {quoted(other)}"
            spot.report_key(Code.NAME_COLLISION, message, "Rename one of the two.")
        catalog.add(Target("sheet", game, f"sheet/{name}"), spot["title"].text or title_of(name))


def read_sheets(
    game: str,
    root: Spot,
    every_table: Iterable[GameTable],
    every_formula: Iterable[Formula],
    catalog: Catalog,
) -> dict[str, Sheet]:
    if not root:
        return {}
    tables, formulas = {t.key: t for t in every_table}, {f.key: f for f in every_formula}
    sheets = {}
    for name, spot in root.entries():
        with suppress(AlreadyReportedError):
            formula = _formula(spot["formula"], game, formulas, catalog)
            if spot and not (formula is None and _is_misspelled(spot)):
                reader = EntryReader(game, formula, tables, formulas, catalog)
                sheets[name] = _SheetReader(reader).sheet(name, spot)
    return sheets


def _is_misspelled(spot: Spot) -> bool:
    """Whether the sheet has a misspelled key, which may be meant as `formula`."""
    return any(path[:-1] == spot.path for path in spot.document.damaged)


def _formula(
    spot: Spot, game: str, formulas: Mapping[Key, Formula], catalog: Catalog
) -> Formula | None:
    if not spot:
        return None
    if found := formulas.get(Key.of(game, spot.text)):
        return found
    names = [t.name for t in catalog.titles if t.kind == "formula" and t.game == game]
    if spot.text not in names and game not in catalog.incomplete:
        hint = catalog.suggest(spot.text, names) or "Formulas go in formulas.yaml."
        spot.report(Code.UNKNOWN_NAME, f"there is no formula {quoted(spot.text)}", hint)
    raise AlreadyReportedError


class _SheetReader:
    def __init__(self, reader: EntryReader) -> None:
        self.reader = reader
        self.placed: set[str] = set()
        self.labels: Counter[str] = Counter()
        # False once a field could not be read: it may be the input that seems to be missing.
        self.complete = True
        self.rolls: list[tuple[Spot, Roll]] = []

    def sheet(self, name: str, spot: Spot) -> Sheet:
        game, formula, catalog = self.reader.game, self.reader.formula, self.reader.catalog
        sections = tuple(self._section(item) for item in spot["sections"].items())
        if self.complete and spot.sound:
            self._check_placed(spot)
        totals = []
        for item in spot["totals"].items():
            with suppress(AlreadyReportedError):
                totals.append(self.reader.field(item, "step"))
                if totals[-1].kind != "step" or totals[-1].wide:
                    item.report(Code.BAD_OPTION, "a total must be a step with one value")
        # The totals bar is not printed, so totals that appear in no section get a last one.
        on_paper = {(e.kind, e.name) for s in sections if s.only != "screen" for e in s.entries}
        if rest := tuple(total for total in totals if (total.kind, total.name) not in on_paper):
            sections += (Section("", rest, only="print"),)
        return Sheet(
            game,
            name,
            catalog.titles[Target("sheet", game, f"sheet/{name}")],
            sections,
            formula.key if formula else NO_KEY,
            catalog.prose_at(game, spot["about"]),
            tuple(totals),
            read_option(spot["print"], parse_boolean, True),
        )

    def _check_placed(self, spot: Spot) -> None:
        needed = [c.name for c in self.reader.inputs.values() if not _is_omissible(c)]
        if missing := [f"`{name}`" for name in needed if name not in self.placed]:
            message = f"this sheet has no field for {listed(missing)}"
            hint = "Add it to a section's `fields`, or give the input a `default`."
            spot["formula"].report(Code.MISSING_FIELD, message, hint)
        for place, roll in self.rolls:
            if absent := [f"`{name}`" for name in roll.fills if name not in self.placed]:
                message = f"this fills {listed(absent)}, for which the sheet has no field"
                place.report(Code.MISSING_FIELD, message, "Add it to a section's `fields`.")

    def _section(self, spot: Spot) -> Section:
        entries, roll, folded, when = [], None, False, ""
        for item in spot["fields"].items():
            try:
                entries.append(self._place(self.reader.field(item), item))
            except AlreadyReportedError:
                self.complete = False
        with suppress(AlreadyReportedError):
            folded = read_option(spot["folded"], parse_boolean, False)
            when = read_option(spot["when"], lambda t: self.reader.find(t, "step", "")[0].name, "")
            if when and any(entry.kind == "input" for entry in entries):
                message = "a section with inputs must always show, or they could not be corrected"
                spot["when"].report_key(Code.BAD_OPTION, message, "Use `folded: true` instead.")
            if spot["roll"] and spot["roll"].sound:
                roll = self._roll(spot["roll"])
                self.rolls.append((spot["roll"], roll))
        about = self.reader.catalog.prose_at(self.reader.game, spot["about"])
        width = WIDTHS[spot["width"].text or "full"]
        title, only = spot["title"].text, spot["only"].text
        if only == "print" and any(entry.kind == "input" for entry in entries):
            message = "a section with inputs must be on the screen, where they are filled in"
            spot["only"].report(Code.BAD_OPTION, message, "Remove `only`.")
        return Section(title, tuple(entries), about, width, only, folded, when, roll)

    def _place(self, entry: SheetField, spot: Spot) -> SheetField:
        if entry.kind == "write":
            self.labels[entry.name] += 1
            count = self.labels[entry.name]
            return replace(entry, name=f"{entry.name}_{count}") if count > 1 else entry
        if entry.kind == "input":
            if entry.name in self.placed:
                message = f"the input `{entry.name}` is on this sheet already"
                hint = "To show a step of the same name, write {step: " + entry.name + "}."
                spot.report(Code.DUPLICATE_FIELD, message, hint)
            self.placed.add(entry.name)
        return entry

    def _roll(self, spot: Spot) -> Roll:
        reader = self.reader
        named = spot["formula"] if isinstance(spot.value, dict) else spot
        formula = _formula(named, reader.game, reader.formulas, reader.catalog)
        assert formula
        fills = self._fills(formula, spot, named)
        given = self._given(formula, spot["given"], named)
        return Roll(
            spot["title"].text or formula.title,
            formula.name,
            MappingProxyType(given),
            MappingProxyType(fills),
        )

    def _fills(self, formula: Formula, spot: Spot, named: Spot) -> dict[str, str]:
        inputs, steps = self.reader.inputs, steps_of(formula)
        if formula.result and spot["into"]:
            entry, _ = read_option(spot["into"], lambda t: self.reader.find(t, "input", "input"))
            pairs = [(inputs[python_name(entry.name)], RESULT)]
        elif formula.result:
            message = f"{formula.name} gives one value, so `into` must say which input it fills"
            named.report(
                Code.MISSING_KEY, message, f"Write {{formula: {formula.name}, into: ...}}."
            )
            raise AlreadyReportedError
        elif spot["into"]:
            message = f"{formula.name} has no `result`: each step fills the input of its own name"
            spot["into"].report_key(Code.BAD_OPTION, message, "Remove `into`.")
            raise AlreadyReportedError
        else:
            pairs = [(inputs[name], name) for name in steps if name in inputs]
        if not pairs:
            message = f"no step of {formula.name} has the name of an input of this sheet"
            named.report(Code.UNKNOWN_FIELD, message, "Each step fills the input of its own name.")
        for column, step in pairs:
            if not _fits(steps[step][1], column):
                message = f"{formula.name} does not give what the input `{column.name}` takes"
                named.report(Code.WRONG_TYPE, message)
        return {column.name: "" if step == RESULT else step for column, step in pairs}

    def _given(self, formula: Formula, spot: Spot, named: Spot) -> dict[str, SheetField]:
        reader, given = self.reader, {}
        takes = {python_name(name): column for name, column in formula.inputs.items()}
        for name, source in spot.entries():
            if python_name(name) not in takes or not source:
                hint = reader.catalog.suggest(name, takes)
                source.report_key(
                    Code.UNKNOWN_FIELD, f"{formula.name} has no input {quoted(name)}", hint
                )
                raise AlreadyReportedError
            given[python_name(name)], _ = read_option(source, lambda t: reader.find(t, "", "step"))
        for name in (name for name in takes if name not in given):
            with suppress(BadValueError):
                given[name], _ = reader.find(name, "", "step")
        if missing := _lacking(takes.values(), given):
            message = f"{formula.name} needs {listed(missing)}, which this sheet does not have"
            named.report(Code.MISSING_FIELD, message, "Say where it comes from, under `given`.")
        return given


def _lacking(columns: Iterable[Column], given: Mapping[str, SheetField]) -> list[str]:
    return [
        f"`{c.name}`" for c in columns if python_name(c.name) not in given and not _is_omissible(c)
    ]


def _is_omissible(column: Column) -> bool:
    return not column.across and (column.optional or column.default is not None)


def _fits(given: Type, column: Column) -> bool:
    wanted = field_type(column).type
    while given.item and wanted.item and given.kind == wanted.kind:
        given, wanted = given.item.type, wanted.item.type
    alike = given.kind == wanted.kind or (given.kind, wanted.kind) == ("integer", "number")
    return alike and not column.result_of and (given.kind != "row" or given.key == wanted.key)
