"""Reads the fields of one sheet, and finds what each names in the sheet's formula."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from rulewright.columns.numbers import parse_integer
from rulewright.columns.parsers import parse_boolean
from rulewright.formulas.fields import RESULT, Parts, column_part, input_entry, parts_of, steps_of
from rulewright.formulas.kinds import item_of
from rulewright.model.columns import Column
from rulewright.model.expressions import Type
from rulewright.model.formulas import Formula
from rulewright.model.keys import NO_KEY, Key
from rulewright.model.sheets import Place, SheetField
from rulewright.model.tables import GameTable
from rulewright.names import python_name, slug
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.columns import read_option

MOST_LINES = 60
MOST_COLUMNS = 12
_LAYOUT = ("lines", "columns", "numbered", "blank")
_KINDS = ("input", "step", "write", "track")


class Lines(NamedTuple):
    """The lines of a list, or the cells of a grid, that trackers and buttons can be on."""

    item: Type
    across: Key = NO_KEY
    # The Python name of the input that holds them. Only then can an action change one.
    input: str = ""


def find_formula(
    located: LocatedValue, game: str, formulas: Mapping[Key, Formula], catalog: Catalog
) -> Formula | None:
    if not located:
        return None
    if found := formulas.get(Key.of(game, located.text)):
        return found
    names = [t.name for t in catalog.titles if t.kind == "formula" and t.game == game]
    if located.text not in names and game not in catalog.incomplete:
        hint = catalog.suggest(located.text, names) or "Formulas go in formulas.yaml."
        located.report(Code.UNKNOWN_NAME, f"there is no formula {quoted(located.text)}", hint)
    raise AlreadyReportedError


class EntryReader:
    """Each method reports what is wrong, and then raises AlreadyReportedError."""

    def __init__(
        self,
        game: str,
        formula: Formula | None,
        tables: Mapping[Key, GameTable],
        formulas: Mapping[Key, Formula],
        catalog: Catalog,
    ) -> None:
        self.game, self.formula = game, formula
        self.tables, self.formulas, self.catalog = tables, formulas, catalog
        self.inputs = {python_name(n): c for n, c in formula.inputs.items()} if formula else {}
        self.steps = steps_of(formula) if formula else {}

    def field(self, located: LocatedValue, first: str = "input") -> SheetField:
        """A bare name that is both an input's and a step's means the kind that is `first`."""
        kind, name = field_kind(located)
        wanted = "input" if kind == "track" else kind
        entry, held = read_option(name, lambda entered: self.find(entered, wanted, first))
        for option in ("of", "boxes", "dots", "clock"):
            if located[option]:
                message = f"`{option}` does not apply here"
                located[option].report_key(Code.BAD_OPTION, message, "It goes with `track`.")
        return self.described(entry, located, held)

    def described(
        self, entry: SheetField, located: LocatedValue, held: Type | None = None
    ) -> SheetField:
        """With the options that say how it is shown."""
        ticks = read_option(located["ticks"], parse_boolean, False)
        column = self.input(entry.name) if entry.kind == "input" else None
        if ticks and not (
            column and column.many and not column.across and (column.to or column.of)
        ):
            hint = "It goes with an input that is a list of refs or choices."
            located["ticks"].report_key(Code.BAD_OPTION, "`ticks` does not apply here", hint)
        entry = replace(
            entry,
            ticks=ticks,
            title=located["title"].text or entry.title,
            about=self.catalog.prose_at(self.game, located["about"]) or entry.about,
        )
        return self._table(located, entry, held)

    def input(self, entered: str) -> Column:
        """Raises BadValueError, as `step` and `find` do."""
        return self.inputs[python_name(self.find(entered, "input", "input")[0].name)]

    def step(self, entered: str) -> tuple[SheetField, Type]:
        """A step, or an input that no step hides, or a part of either."""
        entry, held = self.find(entered, "step", "step")
        assert held
        return entry, held

    def fields_of(self, column: Column) -> dict[str, Column]:
        """What a saved sheet holds within a record or a result, by Python name."""
        inner = self.formulas[column.result_of].inputs.values() if column.result_of else ()
        return {python_name(field.name): field for field in inner or column.fields}

    def lines_of(self, name: str) -> Lines | None:
        """Those of an input, if it is a list or a grid."""
        assert self.formula
        name = python_name(name)
        held = dict(zip(self.inputs, self.formula.takes, strict=True))[name].type
        return Lines(item_of(held), held.key, name) if held.kind in ("list", "grid") else None

    def on_line(self, entered: str, lines: Lines | None) -> tuple[Place, Type] | None:
        """What `line`, `across` or a part of either stands for. None for any other name."""
        head, _, rest = entered.partition(".")
        if not lines or not (head == "line" or (head == "across" and lines.across)):
            return None
        owner: Literal["line", "across"] = "line" if head == "line" else "across"
        whole = lines.item if head == "line" else Type("row", key=lines.across)
        if not rest:
            return Place(owner, None), whole
        parts = parts_of(whole, self.tables, self.formulas)
        if head == "line" and lines.input and self.inputs[lines.input].result_of:
            # A line that is a result has its formula's inputs too, unless a step hides one.
            formula = self.formulas[self.inputs[lines.input].result_of]
            parts = dict(map(column_part, formula.inputs.values(), formula.takes)) | parts
        entry, held = self.follow(rest, parts, "a line of this list" if head == "line" else head)
        return Place(owner, entry), held

    def find(self, entered: str, kind: str, first: str) -> tuple[SheetField, Type | None]:
        if kind == "write":
            return SheetField("write", slug(entered) or "field", entered), None
        if not self.formula:
            hint = f"Give the sheet a `formula`, or make this a free field: {{write: {entered}}}."
            message = (
                f"{quoted(entered)} cannot be an input or a step, as this sheet has no formula"
            )
            raise BadValueError(Code.UNKNOWN_FIELD, message, hint)
        if "[" in entered:
            hint = "Give the formula the whole list or grid, and pick from it there."
            message = "only dots lead into a value here, as in `line.size`"
            raise BadValueError(Code.UNKNOWN_FIELD, message, hint)
        name = python_name(entered)
        if name in self.inputs and "." not in entered:
            hidden = first == "step" and name in self.steps
            if kind == "input" or not (kind or hidden):
                return input_entry(self.inputs[name]), None
        # As a step, an input is shown again without a control.
        steps = dict(map(column_part, self.inputs.values(), self.formula.takes))
        steps |= {("result" if n == RESULT else n): part for n, part in self.steps.items()}
        choices = [*self.inputs] if kind == "input" else [*steps]
        head = entered.partition(".")[0]
        if kind == "input" or python_name(head) not in steps:
            entered = entered if kind == "input" else head
            message = f"{self.formula.name} has no {kind or 'input or step'} {quoted(entered)}"
            free = "" if kind else f" For a place to write in, use {{write: {entered}}}."
            raise BadValueError(
                Code.UNKNOWN_FIELD, message, self.catalog.suggest(entered, choices) + free
            )
        return self.follow(entered, steps, self.formula.name)

    def follow(self, entered: str, parts: Parts, owner: str) -> tuple[SheetField, Type]:
        path, offset = [], 0
        for name in (names := entered.split(".")):
            if python_name(name) not in parts:
                hint = self.catalog.suggest(name, parts)
                raise BadValueError(
                    Code.UNKNOWN_FIELD, f"{owner} has no {quoted(name)}", hint, offset
                )
            entry, held = parts[python_name(name)]
            path.append(entry.name)
            if len(path) < len(names):
                parts, owner = parts_of(held, self.tables, self.formulas), f"`{name}`"
            offset += len(name) + 1
        return replace(entry, name=".".join(path)), held

    def _table(self, located: LocatedValue, entry: SheetField, held: Type | None) -> SheetField:
        """Apply the field's `lines`, `columns`, `numbered` and `blank`."""
        item = held.item.type if held and held.kind == "list" and held.item else None
        allowed: tuple[str, ...] = _LAYOUT if item else ()
        if entry.kind == "write":
            allowed = ("lines", "columns", "numbered")
        elif entry.kind == "input":
            taken = self.inputs[python_name(entry.name)]
            allowed = ("lines",) if taken.many or taken.type.free_text else ()
        for option in _LAYOUT:
            if located[option] and option not in allowed:
                hint = "It goes with a step that is a list" + (
                    "." if option == "blank" else ", or with `write`."
                )
                located[option].report_key(Code.BAD_OPTION, f"`{option}` does not apply here", hint)
        parts = parts_of(item, self.tables, self.formulas) if item else {}
        entered = located["columns"].items() if "columns" in allowed else []
        if len(entered) > MOST_COLUMNS:
            message = f"a table on a sheet has at most {MOST_COLUMNS} columns"
            located["columns"].report_key(Code.TOO_LARGE, message, "Split it in two.")
        columns = [self._column(column, entry, parts) for column in entered]
        if item and item.kind == "record" and not (columns or item.has_text):
            columns = [column for column, _ in parts.values()]
        blank = tuple(line.text for line in located["blank"].items())
        lines = max(read_option(located["lines"], _lines, 0), len(blank))
        numbered = read_option(located["numbered"], parse_boolean, False)
        wide = entry.wide or bool(lines or columns or numbered)
        return replace(
            entry, wide=wide, columns=tuple(columns), lines=lines, numbered=numbered, blank=blank
        )

    def _column(self, located: LocatedValue, table: SheetField, parts: Parts) -> SheetField:
        kind, name = field_kind(located)
        if "write" in (kind, table.kind):
            column = SheetField("write", "", name.text)
        else:
            owner = f"an item of `{table.name}`"
            column, _ = read_option(name, lambda entered: self.follow(entered, parts, owner))
        return replace(column, title=located["title"].text or column.title)


def field_kind(located: LocatedValue) -> tuple[str, LocatedValue]:
    """Which kind the author asks for, if any, and where its name stands."""
    if not located or not located.is_valid:
        raise AlreadyReportedError
    if not isinstance(located.value, dict):
        return "", located
    kinds = [kind for kind in _KINDS if located[kind].text]
    if len(kinds) != 1:
        message = "a field needs exactly one of `input`, `step`, `write` and `track`"
        located.report(Code.MISSING_KEY, message, "For a field to write in freely: {write: Notes}.")
        raise AlreadyReportedError
    return kinds[0], located[kinds[0]]


def _lines(entered: str) -> int:
    if not 1 <= (lines := parse_integer(entered)) <= MOST_LINES:
        raise BadValueError(Code.BAD_OPTION, f"`lines` must be from 1 to {MOST_LINES}")
    return lines
