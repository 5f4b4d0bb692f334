"""Reads what a sheet says of itself: what starts it, its variants, and its part in a fight."""

from contextlib import suppress

from rulewright.formulas.kinds import NUMBERS
from rulewright.model.columns import Column
from rulewright.model.keys import Key
from rulewright.model.sheets import Condition, Place, SheetField
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.columns import read_option
from rulewright.resolve.sheet_entries import EntryReader

MOST_VARIANTS = 100


def read_starts(
    located: LocatedValue, reader: EntryReader, *, kept: bool
) -> tuple[tuple[Key, str], ...]:
    starts: dict[Key, str] = {}
    for name, table in located.entries() if _is_for_kept(located, kept) else ():
        try:
            column = _picker(name, reader)
            key = read_option(table, lambda entered: reader.catalog.table(reader.game, entered).key)
            if key != column.to:
                message = f"`{name}` picks from {column.to.name}, not from this table"
                table.report(Code.WRONG_TYPE, message)
            starts[column.to] = python_name(column.name)
        except BadValueError as error:
            table.report_key(error.code, error.message, error.hint)
        except AlreadyReportedError:
            continue
    return tuple(starts.items())


def read_variants(located: LocatedValue, reader: EntryReader) -> str:
    def variants(entered: str) -> str:
        column = _picker(entered, reader)
        if len(reader.tables[column.to].rows) > MOST_VARIANTS:
            message = (
                f"a sheet has at most {MOST_VARIANTS} variants, and {column.to.name} has more rows"
            )
            raise BadValueError(Code.TOO_LARGE, message)
        return python_name(column.name)

    name: str = read_option(located, variants, "")
    return name


def read_fight(
    sheet: LocatedValue, reader: EntryReader, *, kept: bool
) -> tuple[SheetField | None, tuple[Condition, ...]]:
    """Its `initiative` and `out`."""

    def number(entered: str) -> SheetField:
        entry, held = reader.step(entered)
        if held.kind not in NUMBERS:
            raise BadValueError(Code.WRONG_TYPE, "`initiative` must be a number")
        return entry

    def condition(entered: str) -> Condition:
        name = entered.removeprefix("not ")
        return Condition(Place("sheet", reader.step(name.strip())[0]), holds=name == entered)

    with suppress(AlreadyReportedError):
        _check_has_seat(sheet, kept=kept)
        if _is_for_kept(sheet["initiative"], kept) and _is_for_kept(sheet["out"], kept):
            out = (read_option(item, condition) for item in sheet["out"].items())
            return read_option(sheet["initiative"], number), tuple(filter(None, out))
    return None, ()


def _check_has_seat(sheet: LocatedValue, *, kept: bool) -> None:
    """Only a kept sheet with a playing view is in a fight, where these options take effect."""
    sections = list(sheet["sections"].items())
    if kept and any(section["view"].text not in ("", "build") for section in sections):
        return
    actions = (action for section in sections for action in section["actions"].items())
    # A sheet that is not kept is told so of its `initiative`.
    options = [
        *(action["each_round"] for action in actions),
        *([sheet["initiative"]] if kept else []),
    ]
    for option in filter(None, options):
        message = f"`{option.path[-1]}` does nothing, as this sheet cannot be in a fight"
        hint = "Give one of its sections `view: play`." if kept else "Give it `keep: true`."
        option.report_key(Code.BAD_OPTION, message, hint)


def _picker(entered: str, reader: EntryReader) -> Column:
    column = reader.input(entered)
    if not (column.to and column.single):
        message = f"`{column.name}` does not pick one row"
        raise BadValueError(Code.WRONG_TYPE, message, "Name an input of the type `ref`.")
    return column


def _is_for_kept(located: LocatedValue, kept: bool) -> bool:
    if located and not kept:
        located.report_key(Code.BAD_OPTION, f"only a sheet that is kept takes `{located.path[-1]}`")
    return kept
