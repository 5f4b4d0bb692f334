"""Reads the declarations of columns, record fields and formula inputs."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from types import MappingProxyType
from typing import Any, Literal

from rulewright import limits
from rulewright.columns.numbers import parse_integer
from rulewright.columns.parsers import own_dice, parse_boolean
from rulewright.columns.types import RESULT, TYPES
from rulewright.model.columns import Column, ColumnType, OwnOption
from rulewright.model.keys import NO_KEY, Key
from rulewright.names import python_name, suggestion, title_of
from rulewright.problems import AlreadyReportedError, BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Spot
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.cells import BROKEN, MISSING, CellReader

Role = Literal["column", "field", "input", "type"]
ROW_KEYS = ("id", "aliases", "note")
_RESERVED = {"column": ROW_KEYS, "field": (), "input": ("rng",), "type": ()}
_PARTICULAR = {option for kind in TYPES.values() for option in (*kind.options, *kind.own_options)}
_NOT_FOR = {
    "column": (),
    "type": (),
    "field": ("formula", "priority"),
    "input": ("formula", "pattern", "priority"),
}
_NEEDS = {
    "units": "`units:`, as {cp: 1, sp: 10}",
    "of": "`of: [one, another]`",
    "to": "`to:` with a table",
    "fields": "`fields:`",
}


def declare(
    spot: Spot, game: str, role: Role, catalog: Catalog
) -> tuple[dict[str, Column], set[str]]:
    """The sound declarations under `spot`, and the names of the others.

    Whatever needs the project's rows is left for `complete`.
    """
    columns: dict[str, Column] = {}
    broken: set[str] = set()
    taken: dict[str, str] = {}
    for name, declaration in spot.entries():
        try:
            _check_name(name, declaration, role, taken)
            columns[name] = _column(name, declaration, game, role, catalog)
        except AlreadyReportedError:
            broken.add(name)
    return columns, broken


def declare_types(types: Spot, game: str, catalog: Catalog) -> dict[str, Column]:
    """A game's named types are checked once, before their uses, which then add no errors."""
    columns, broken = declare(types, game, "type", catalog)
    for name in broken:
        types[name]["type"].mark_damaged()
    return columns


def complete_types(types: Spot, columns: dict[str, Column], catalog: Catalog) -> None:
    for name, column in columns.items():
        try:
            complete(column, types[name], catalog)
        except AlreadyReportedError:
            types[name]["type"].mark_damaged()


def _check_name(name: str, spot: Spot, role: Role, taken: dict[str, str]) -> None:
    if len(taken) >= limits.COLUMNS:
        if len(taken) == limits.COLUMNS:
            spot.report_key(Code.TOO_LARGE, f"there may be at most {limits.COLUMNS} {role}s")
            taken[""] = name
        raise AlreadyReportedError
    first = taken.setdefault(python_name(name), name)
    if python_name(name) in _RESERVED[role]:
        owner = "every row" if role == "column" else "a formula that rolls"
        message = f"{owner} has `{python_name(name)}` already, so no {role} can be called that"
        spot.report_key(Code.NAME_COLLISION, message, "Remove this declaration, or rename it.")
        raise AlreadyReportedError
    if first != name:
        message = f"{quoted(first)} and {quoted(name)} are both `{python_name(name)}` in Python"
        spot.report_key(Code.NAME_COLLISION, message, "Rename one of the two.")
        raise AlreadyReportedError


def read_option(spot: Spot, read: Callable[[str], Any], absent: Any = None) -> Any:
    """The option at `spot`. Reports a bad one and raises AlreadyReportedError."""
    if not spot:
        return absent
    if not isinstance(spot.value, str):
        spot.report_not_text(f"`{spot.path[-1]}`")
        raise AlreadyReportedError
    try:
        return read(spot.text)
    except BadValueError as error:
        spot.report_error(error)
        raise AlreadyReportedError from None


def _priority(entered: str) -> int:
    if (priority := parse_integer(entered)) < 1:
        raise BadValueError(Code.BAD_OPTION, "`priority` counts from 1, which matters most")
    return priority


def _column(name: str, spot: Spot, game: str, role: Role, catalog: Catalog) -> Column:
    if not spot.sound:
        raise AlreadyReportedError
    kind = TYPES[spot["type"].text]
    _check_options(spot, kind, role)
    fields, broken = declare(spot["fields"], game, "input" if role == "input" else "field", catalog)
    if broken:
        raise AlreadyReportedError

    def table(entered: str) -> Key:
        return catalog.table(game, entered).key

    column = Column(
        name,
        kind,
        spot["title"].text or title_of(name),
        game,
        unit=spot["unit"].text,
        priority=read_option(spot["priority"], _priority, 0),
        optional=read_option(spot["optional"], parse_boolean, False),
        unknown=read_option(spot["unknown"], parse_boolean, False),
        many=read_option(spot["many"], parse_boolean, False),
        across=read_option(spot["across"], table, NO_KEY),
        to=read_option(spot["to"], table, NO_KEY),
        of=tuple(dict.fromkeys(item.text for item in spot["of"].items()))
        if kind is not RESULT
        else (),
        result_of=read_option(spot["of"], lambda of: Key.of(game, of))
        if kind is RESULT
        else NO_KEY,
        dice=read_option(spot["dice"], lambda entered: catalog.dice(game, entered)),
        means=tuple(own_dice(catalog.spellings.get(game, {})) if kind.rolls else ()),
        fields=tuple(fields.values()),
        template=read_option(spot["template"], lambda entered: _template(entered, fields), ()),
        own=MappingProxyType(
            {
                name: _own(spot[name], option)
                for name, option in kind.own_options.items()
                if spot[name]
            }
        ),
        show=frozenset([spot["show"].text] if spot["show"] else []),
        computed=bool(spot["formula"]),
    )
    return _bounded(column, spot, catalog)


def _takes(kind: ColumnType, option: str) -> bool:
    return option in kind.options or option in kind.own_options


def _own(spot: Spot, option: OwnOption) -> object:
    try:
        return option.read(spot.text or spot.value)
    except BadValueError as error:
        spot.report_error(error)
        raise AlreadyReportedError from None


def _template(entered: str, fields: dict[str, Column]) -> tuple[str, ...]:
    parts = re.split(r"\{([^{}]*)\}", entered)
    for name in parts[1::2]:
        if name not in fields:
            raise BadValueError(
                Code.UNKNOWN_COLUMN, f"there is no field {quoted(name)}", suggestion(name, fields)
            )
    if hidden := [
        name for name, field in fields.items() if name not in parts[1::2] or field.across
    ]:
        raise BadValueError(
            Code.BAD_OPTION,
            f"this does not show `{hidden[0]}`",
            "Name each field as {field}. A grid cannot be one.",
        )
    return tuple(parts)


def _check_options(spot: Spot, kind: ColumnType, role: Role) -> None:
    given = [option for option, _ in spot.entries()]
    misfits = [o for o in given if o in _PARTICULAR and not _takes(kind, o)]
    for option in misfits:
        takers = listed((name for name, t in TYPES.items() if _takes(t, option)), last="or")
        spot[option].report_key(
            Code.BAD_OPTION, f"`{option}` goes with {takers}, not with {kind.name}"
        )
    for option in (option for option in given if option in _NOT_FOR[role]):
        misfits.append(option)
        message = f"a table's column takes `{option}`, but no {role} does"
        if spot[option].is_within(spot):
            spot[option].report_key(Code.BAD_OPTION, message)
        else:
            hint = f"This type has it on {spot[option].line_seen_from(spot)}."
            spot.report(Code.BAD_OPTION, message, hint)
    needs = kind.needs
    if kind is RESULT and role not in ("input", "type"):
        spot.report(Code.BAD_OPTION, "only a formula's input can be a `result`")
    elif kind is RESULT and ({"many", "across", "default"} & set(given) or len(spot.path) > 3):
        spot.report(Code.BAD_OPTION, "a `result` is one whole input, with no default")
    elif kind.typed_only and (role == "input" or spot["formula"]):
        hint = (
            "Put it in a table, and take its row." if role == "input" else "Use `text` or `number`."
        )
        spot.report(Code.BAD_OPTION, f"{kind.noun} can only be typed into a table", hint)
    elif (kind.weighs or kind.has_holes) and (role == "field" or {"many", "across"} & set(given)):
        spot.report(Code.BAD_OPTION, f"{kind.noun} is one whole column, not a list, grid or field")
    elif needs and not spot[needs].value and not misfits:
        hint = f"Declare it as {{type: {kind.name}, {needs}: ...}}."
        spot.report(
            Code.MISSING_KEY, f"a {kind.name} needs {_NEEDS.get(needs, f'`{needs}:`')}", hint
        )
    elif kind.whole and spot["show"].text == "percent":
        hint = 'For whole percentages, declare `unit: "%"` instead.'
        spot["show"].report(Code.BAD_OPTION, "`percent` would show 10 as 1000%", hint)
    elif not misfits and not spot["of"].report_if_unbracketed():
        return
    raise AlreadyReportedError


def _bounded(column: Column, spot: Spot, catalog: Catalog) -> Column:
    def bound(text: str) -> Any:
        return column.type.parse(text, column, catalog)

    low, high = read_option(spot["minimum"], bound), read_option(spot["maximum"], bound)
    if low is not None and high is not None and low > high:
        spot["maximum"].report(Code.BAD_OPTION, f"the maximum is below the minimum of {low}")
    elif (column.dice or column.type.rising) and not column.single:
        message = "a threshold or a range with dice is one typed value for each row"
        spot.report(Code.BAD_OPTION, message, "Remove `many`, `across` or `formula`.")
    else:
        return replace(column, minimum=low, maximum=high)
    raise AlreadyReportedError


def complete(column: Column, spot: Spot, catalog: Catalog) -> Column:
    """Add `about`, `then` and `default`. Raises AlreadyReportedError if the column is unusable."""
    if not spot.sound or (column.across and not catalog.drafts[column.across].complete):
        raise AlreadyReportedError
    column = replace(
        column,
        about=catalog.prose_at(column.game, spot["about"]),
        then=read_option(spot["then"], lambda entered: _then(column, entered, catalog)),
        fields=tuple(complete(f, spot["fields"][f.name], catalog) for f in column.fields),
    )
    if not spot["default"]:
        return column
    default = CellReader(replace(column, across=NO_KEY), catalog).read(spot["default"])
    if default is MISSING:
        spot["default"].report(Code.MISSING_VALUE, "`default` is empty", "Fill it in or remove it.")
    if default is BROKEN or default is MISSING:
        raise AlreadyReportedError
    if next(islice(_values(default), limits.DEFAULT_VALUES, None), False):
        spot["default"].report(
            Code.TOO_LARGE, f"a default holds {limits.DEFAULT_VALUES} values at most"
        )
        raise AlreadyReportedError
    return replace(column, default=default)


def _values(whole: Any) -> Iterator[bool]:
    yield True
    if type(whole) in (tuple, MappingProxyType):
        for part in whole if type(whole) is tuple else whole.values():
            yield from _values(part)


def _then(column: Column, entered: str, catalog: Catalog) -> tuple[Key, str]:
    table, dot, name = entered.rpartition(".")
    if not dot:
        raise BadValueError(Code.BAD_OPTION, "`then` names a grid, as `table.column`")
    draft = catalog.drafts[catalog.roll_table(column.game, table)]
    if name not in draft.columns:
        message = f"{draft.name} has no column {quoted(name)}"
        raise BadValueError(Code.UNKNOWN_COLUMN, message, catalog.suggest(name, draft.columns))
    if draft.columns[name].across != column.to:
        message = f"{entered} is not a grid across {catalog.drafts[column.to].name}"
        raise BadValueError(
            Code.BAD_OPTION, message, "The row referred to picks the grid's column."
        )
    return draft.key, name
