"""Reads a sheet's actions: what each runs, where its inputs come from and what it replaces."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType
from typing import Literal

from rulewright.columns.cells import field_type
from rulewright.columns.parsers import parse_boolean
from rulewright.formulas import kinds
from rulewright.formulas.fields import RESULT, input_entry, is_omissible
from rulewright.model.columns import Column
from rulewright.model.expressions import Type
from rulewright.model.formulas import PLACEHOLDER
from rulewright.model.keys import NO_KEY
from rulewright.model.sheets import Action, Condition, Place, Sentence, SheetField
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.columns import read_option
from rulewright.resolve.sheet_entries import EntryReader, Lines, find_formula

# What the runtime converts, though a formula could not pass it on unchecked.
_CONVERTED = {("number", "integer"), ("text", "dice"), ("integer", "dice"), ("text", "table")}


class ActionReader:
    """Reports what is wrong, and then raises AlreadyReportedError.

    `kept` has the sheets that can be a target, and `lines` are those that its button is on.
    """

    def __init__(
        self,
        located: LocatedValue,
        sheet: EntryReader,
        kept: Mapping[str, EntryReader],
        lines: Lines | None,
    ) -> None:
        if not (located and located.is_valid):
            raise AlreadyReportedError
        self.located, self.sheet, self.lines = located, sheet, lines
        self.named = located["formula"] if isinstance(located.value, dict) else located
        formula = find_formula(self.named, sheet.game, sheet.formulas, sheet.catalog)
        if not formula:
            raise AlreadyReportedError
        self.formula = formula
        self.own = EntryReader(sheet.game, formula, sheet.tables, sheet.formulas, sheet.catalog)

        def target(name: str) -> str:
            if name not in kept:
                hint = sheet.catalog.suggest(name, kept) or "A target is a sheet that is kept."
                raise BadValueError(
                    Code.UNKNOWN_NAME, f"no kept sheet is called {quoted(name)}", hint
                )
            return name

        names = [read_option(item, target) for item in located["target"].items()]
        self.targets = {name: kept[name] for name in names if name}

    def read(self) -> Action:
        located = self.located
        asks = tuple(self._own(item, "input") for item in located["ask"].items())
        each_round = read_option(located["each_round"], parse_boolean, False)
        if each_round and (asks or self.targets or self.lines):
            message = "an action that runs each round can have no question, target or line"
            located["each_round"].report_key(Code.BAD_OPTION, message)
        return Action(
            located["title"].text or self.formula.title,
            self.formula.key,
            MappingProxyType(self._given({python_name(entry.name) for entry in asks})),
            tuple(self._sets() if "sets" in _keys(located) else self._sets_by_name()),
            asks,
            tuple(self._own(item, "step") for item in located["shows"].items()),
            tuple(self.targets),
            self._conditions(located["when"], "sheet"),
            tuple(map(self._sentence, located["says"].items())),
            self.lines.input if self.lines else "",
            each_round,
        )

    def _own(self, located: LocatedValue, kind: str) -> SheetField:
        if not located:
            raise AlreadyReportedError
        entry: SheetField = read_option(located, lambda name: self.own.find(name, kind, kind)[0])
        return entry

    def _place(self, entered: str, bare: Literal["sheet", "action"]) -> tuple[Place, list[Type]]:
        """With the value's type, which a target has for each of its sheets."""
        head, _, rest = entered.partition(".")
        if on_line := self.sheet.on_line(entered, self.lines):
            return on_line[0], [on_line[1]]
        if head == "target" and self.targets:
            if rest in ("", "name"):
                return Place("target", None), [kinds.TEXT]
            found = [reader.step(rest) for reader in self.targets.values()]
            return Place("target", found[0][0]), [held for _, held in found]
        if entered == "sheet.name":
            return Place("sheet", None), [kinds.TEXT]
        if head == "sheet" and rest and bare == "action":
            entered, bare = rest, "sheet"
        entry, held = (self.sheet if bare == "sheet" else self.own).step(entered)
        return Place(bare, entry), [held]

    def _given(self, asked: set[str]) -> dict[str, Place]:
        takes, given = dict(zip(self.own.inputs, self.formula.takes, strict=True)), {}

        def source(entered: str, name: str) -> Place:
            place, types = self._place(entered, "sheet")
            wanted = takes[name].type.with_optional(True)
            for held in types:
                if not (kinds.fits(held, wanted) or (held.kind, wanted.kind) in _CONVERTED):
                    message = f"`{name}` takes {kinds.describe(wanted)}, not {kinds.describe(held)}"
                    raise BadValueError(Code.WRONG_TYPE, message)
            return place

        for entered, located in self.located["given"].entries():
            name = python_name(entered)
            if name not in takes or not located:
                message = f"{self.formula.name} has no input {quoted(entered)}"
                located.report_key(
                    Code.UNKNOWN_FIELD, message, self.sheet.catalog.suggest(name, takes)
                )
                raise AlreadyReportedError
            given[name] = read_option(located, lambda text, name=name: source(text, name))  # type: ignore[misc]
        for name in (name for name in takes if name not in given and name not in asked):
            with suppress(BadValueError):
                given[name] = source(name, name)
        lacking = [c for n, c in self.own.inputs.items() if n not in given and n not in asked]
        if missing := [f"`{column.name}`" for column in lacking if not is_omissible(column)]:
            message = f"{self.formula.name} needs {listed(missing)}, which this sheet does not have"
            hint = "Say where it comes from under `given`, or list it under `ask`."
            self.named.report(Code.MISSING_FIELD, message, hint)
        return given

    def _sets(self) -> Iterator[tuple[Place, Place]]:
        if self.located["into"]:
            message = "`into` and `sets` both say what to replace"
            self.located["into"].report_key(Code.BAD_OPTION, message, "Keep `sets` alone.")
        taken: list[str] = []
        for entered, located in self.located["sets"].entries():
            try:
                place, columns = self._replaced(entered)
                taken.append(self._distinct(place, taken))
            except BadValueError as error:
                located.report_key(error.code, error.message, error.hint)
                raise AlreadyReportedError from None
            if not located:
                located.report_key(Code.MISSING_VALUE, "this needs the name of a step")
                raise AlreadyReportedError
            step, held = read_option(located, self.own.step)
            for column in columns:
                self._check_fit(held, column, located)
            yield place, Place("action", step)

    def _distinct(self, place: Place, taken: list[str]) -> str:
        """Its path. Undo could not tell which of two changes to one value came first."""
        start = f"sheet.{self.lines.input}.line" if self.lines and place.owner == "line" else ""
        names = place.field.name.split(".") if place.field else []
        path = ".".join([start or place.owner, *map(python_name, names), ""])
        if any(path.startswith(other) or other.startswith(path) for other in taken):
            message = "this action already replaces that value, or one that overlaps it"
            raise BadValueError(Code.BAD_OPTION, message, "Keep one of the two.")
        return path

    def _replaced(self, entered: str) -> tuple[Place, list[Column]]:
        """With its declaration, which a target has for each of its sheets."""
        head, *names = entered.split(".")
        if head == "line" and self.lines:
            return self._replaced_on_line(self.lines, names)
        aimed = bool(self.targets and names) and head == "target"
        readers = self.targets.values() if aimed else [self.sheet]
        columns = [reader.input(".".join(names) if aimed else entered) for reader in readers]
        return Place("target" if aimed else "sheet", input_entry(columns[0])), columns

    def _replaced_on_line(self, lines: Lines, names: list[str]) -> tuple[Place, list[Column]]:
        if not lines.input:
            message = "these lines are worked out by a step, so they cannot be changed"
            raise BadValueError(Code.BAD_OPTION, message, "Put the action on the input's field.")
        column = self.sheet.inputs[lines.input]
        column = replace(column, across=NO_KEY) if column.across else replace(column, many=False)
        for name in names:
            fields = {} if column.many or column.across else self.sheet.fields_of(column)
            if python_name(name) not in fields:
                hint = self.sheet.catalog.suggest(name, fields)
                raise BadValueError(Code.UNKNOWN_FIELD, f"a line has no field {quoted(name)}", hint)
            column = fields[python_name(name)]
        path = ".".join(map(python_name, names))
        return Place("line", replace(input_entry(column), name=path) if names else None), [column]

    def _sets_by_name(self) -> Iterator[tuple[Place, Place]]:
        name, inputs, steps, into = (
            self.formula.name,
            self.sheet.inputs,
            self.own.steps,
            self.located["into"],
        )
        if into and not self.formula.result:
            message = f"{name} has no `result`: each step fills the input of its own name"
            into.report_key(Code.BAD_OPTION, message, "Remove `into`.")
            raise AlreadyReportedError
        if into:
            pairs = [(read_option(into, self.sheet.input), RESULT)]
        else:
            pairs = [(inputs[n], n) for n in steps if n in inputs and not self.formula.result]
        if not (pairs or self.located["says"]):
            if self.formula.result:
                message = f"{name} gives one value, so `into` must say which input it fills"
                hint = f"Write {{formula: {name}, into: ...}}, or tell the outcome with `says`."
                self.named.report(Code.MISSING_KEY, message, hint)
            else:
                message = f"no step of {name} has the name of an input of this sheet"
                hint = "Name what it replaces under `sets`, or tell the outcome with `says`."
                self.named.report(Code.UNKNOWN_FIELD, message, hint)
        for column, step in pairs:
            entry, held = steps[step]
            self._check_fit(held, column, self.named)
            yield Place("sheet", input_entry(column)), Place("action", entry)

    def _check_fit(self, held: Type, column: Column, located: LocatedValue) -> None:
        if column.result_of or not _fills(held, field_type(column).type):
            message = f"{self.formula.name} does not give what the input `{column.name}` takes"
            located.report(Code.WRONG_TYPE, message)

    def _conditions(
        self, located: LocatedValue, bare: Literal["sheet", "action"]
    ) -> tuple[Condition, ...]:
        def condition(entered: str) -> Condition:
            name = entered.removeprefix("not ")
            place, _ = self._place(name.strip(), bare)
            if bare == "sheet" and place.owner == "target":
                message = "the target is chosen after the button is pressed, so it cannot hide it"
                raise BadValueError(Code.BAD_OPTION, message)
            return Condition(place, holds=name == entered)

        return tuple(filter(None, (read_option(item, condition) for item in located.items())))

    def _sentence(self, located: LocatedValue) -> Sentence:
        def parts(text: str) -> tuple[str | Place, ...]:
            found: list[str | Place] = []
            at = 0
            for hole in PLACEHOLDER.finditer(text):
                try:
                    found += [text[at : hole.start()], self._place(hole[1], "action")[0]]
                except BadValueError as error:
                    raise BadValueError(
                        error.code, error.message, error.hint, hole.start(1)
                    ) from None
                at = hole.end()
            return tuple(filter(None, (*found, text[at:])))

        text = located["text"] if isinstance(located.value, dict) else located
        return Sentence(read_option(text, parts, ()), self._conditions(located["when"], "action"))


def _keys(located: LocatedValue) -> list[str]:
    return [name for name, _ in located.entries()]


def _fills(given: Type, wanted: Type) -> bool:
    """Whether a step can be written into an input. A record's other fields are left out."""
    if given.kind == "nothing" or (given.kind, wanted.kind) == ("integer", "number"):
        return True
    # A list fills a grid in the order of its rows.
    if (given.kind, wanted.kind) == ("list", "grid"):
        return _fills(kinds.item_of(given), kinds.item_of(wanted))
    if given.kind != wanted.kind or (given.kind == "row" and given.key != wanted.key):
        return False
    if given.item and wanted.item:
        return _fills(given.item.type, wanted.item.type)
    have = dict(given.fields)
    return all(_fills(have[n].type, field.type) for n, field in wanted.fields if n in have)
