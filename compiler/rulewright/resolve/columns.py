"""Reads the declarations of columns, record fields and formula inputs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from types import MappingProxyType
from typing import Any, Literal

from rulewright import limits
from rulewright.columns.numbers import parse_integer
from rulewright.columns.parsers import own_dice, parse_boolean
from rulewright.columns.templates import parse_template
from rulewright.columns.types import RESULT, TYPES
from rulewright.columns.units import unit_forms
from rulewright.model.columns import Column, ColumnType, OwnOption, RuleDeclaration, nested
from rulewright.model.keys import NO_KEY, Key
from rulewright.names import python_name, title_of
from rulewright.problems import AlreadyReportedError, BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import is_secret
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.cells import BROKEN, MISSING, CellReader

Role = Literal["column", "field", "input", "type"]
ROW_KEYS = ("id", "aliases", "note")
_RESERVED = {"column": ROW_KEYS, "field": (), "input": ("rng",), "type": ()}
_PARTICULAR = {option for kind in TYPES.values() for option in (*kind.options, *kind.own_options)}
_NOT_FOR = {
    "column": (),
    "type": (),
    "field": ("formula", "priority", "audience"),
    "input": ("formula", "pattern", "priority", "audience"),
}
_NEEDS = {
    "units": "`units:`, as {cp: 1, sp: 10}",
    "of": "`of: [one, another]`",
    "to": "`to:` with a table",
    "fields": "`fields:`",
    "gives": "`gives:`, the type of its result",
}


def declare(
    located: LocatedValue, game: str, role: Role, catalog: Catalog
) -> tuple[dict[str, Column], set[str]]:
    """The valid declarations under `located`, and the names of the others.

    Whatever needs the project's rows is left for `complete`.
    """
    columns: dict[str, Column] = {}
    broken: set[str] = set()
    taken: dict[str, str] = {}
    for name, declaration in located.entries():
        try:
            _check_name(name, declaration, role, taken)
            columns[name] = _column(name, declaration, game, role, catalog)
        except AlreadyReportedError:
            broken.add(name)
    return columns, broken


def declare_types(types: LocatedValue, game: str, catalog: Catalog) -> dict[str, Column]:
    """A game's named types are checked once, before their uses, which then add no errors."""
    columns, broken = declare(types, game, "type", catalog)
    for name in broken:
        types[name]["type"].mark_invalid()
    return columns


def complete_types(types: LocatedValue, columns: dict[str, Column], catalog: Catalog) -> None:
    for name, column in columns.items():
        try:
            complete(column, types[name], catalog)
        except AlreadyReportedError:
            types[name]["type"].mark_invalid()


def _check_name(name: str, located: LocatedValue, role: Role, taken: dict[str, str]) -> None:
    if len(taken) >= limits.COLUMNS:
        if len(taken) == limits.COLUMNS:
            located.report_key(Code.TOO_LARGE, f"there may be at most {limits.COLUMNS} {role}s")
            taken[""] = name
        raise AlreadyReportedError
    first = taken.setdefault(python_name(name), name)
    if python_name(name) in _RESERVED[role]:
        owner = "every row" if role == "column" else "a formula that rolls"
        message = f"{owner} has `{python_name(name)}` already, so no {role} can be called that"
        located.report_key(Code.NAME_COLLISION, message, "Remove this declaration, or rename it.")
        raise AlreadyReportedError
    if first != name:
        message = f"{quoted(first)} and {quoted(name)} are both `{python_name(name)}` in Python"
        located.report_key(Code.NAME_COLLISION, message, "Rename one of the two.")
        raise AlreadyReportedError


def read_option(located: LocatedValue, read: Callable[[str], Any], absent: Any = None) -> Any:
    """The option at `located`. Reports a bad one and raises AlreadyReportedError."""
    if not located:
        return absent
    if not isinstance(located.value, str):
        located.report_not_text(f"`{located.path[-1]}`")
        raise AlreadyReportedError
    try:
        return read(located.text)
    except BadValueError as error:
        located.report_error(error)
        raise AlreadyReportedError from None


def _priority(entered: str) -> int:
    if (priority := parse_integer(entered)) < 1:
        raise BadValueError(Code.BAD_OPTION, "`priority` counts from 1, which matters most")
    return priority


def _column(name: str, located: LocatedValue, game: str, role: Role, catalog: Catalog) -> Column:
    if not located.is_valid:
        raise AlreadyReportedError
    kind = TYPES[located["type"].text]
    _check_options(located, kind, role)
    if role == "input":
        _check_fields_of_input(located)
    fields, broken = declare(
        located["fields"], game, "input" if role == "input" else "field", catalog
    )
    if broken:
        raise AlreadyReportedError

    def table(entered: str) -> Key:
        return catalog.table(game, entered).key

    rule = _rule(name, located, game, catalog) if located["gives"] else None
    singular, unit = unit_forms(located["unit"].text)
    if rule and not unit:
        singular, unit = rule.gives.singular, rule.gives.unit
    column = Column(
        name,
        kind,
        located["title"].text or ("" if located["title"].value == "" else title_of(name)),
        game,
        unit=unit,
        singular=singular,
        priority=read_option(located["priority"], _priority, 0),
        optional=read_option(located["optional"], parse_boolean, False),
        unknown=read_option(located["unknown"], parse_boolean, False),
        many=read_option(located["many"], parse_boolean, False),
        across=read_option(located["across"], table, NO_KEY),
        to=read_option(located["to"], table, NO_KEY),
        of=tuple(dict.fromkeys(item.text for item in located["of"].items()))
        if kind is not RESULT
        else (),
        result_of=read_option(located["of"], lambda of: Key.of(game, of))
        if kind is RESULT
        else NO_KEY,
        dice=read_option(located["dice"], lambda entered: catalog.dice(game, entered)),
        means=tuple(own_dice(catalog.spellings.get(game, {})) if kind.rolls else ()),
        fields=tuple(fields.values()),
        template=read_option(
            located["template"], lambda entered: parse_template(entered, fields), ()
        ),
        own=MappingProxyType(
            {
                name: _own(located[name], option)
                for name, option in kind.own_options.items()
                if located[name]
            }
        ),
        show=frozenset([located["show"].text] if located["show"] else []),
        computed=bool(located["formula"]),
        rule=rule,
        translations=MappingProxyType(located["translations"].value or {}),
        labels=MappingProxyType(located["labels"].value or {}),
        secret=is_secret(located),
    )
    if column.computed and any(inner.rule for inner in nested(column)):
        located.report(Code.BAD_OPTION, "a rule can only be typed into a table, not computed")
        raise AlreadyReportedError
    return _bounded(column, located, catalog)


def _rule(name: str, located: LocatedValue, game: str, catalog: Catalog) -> RuleDeclaration:
    """What it sees, and what it gives, are declared like a formula's inputs."""
    sees, broken = declare(located["sees"], game, "input", catalog)
    gives = _column(name, located["gives"], game, "input", catalog)
    parts = [(gives, located["gives"]), *((c, located["sees"][n]) for n, c in sees.items())]
    for column, place in parts:
        if any(inner.result_of for inner in nested(column)):
            message = "a rule can neither see nor give a `result`"
            place.report(Code.BAD_OPTION, message, "Declare the values that it needs one by one.")
        elif column is gives and column.unknown:
            place["unknown"].report_key(Code.BAD_OPTION, "a rule cannot give `unknown`")
        elif column is not gives and python_name(column.name) == "row":
            message = "every rule sees its own row as `row`, so nothing else can be called that"
            place.report_key(Code.NAME_COLLISION, message, "Rename it.")
        else:
            continue
        raise AlreadyReportedError
    if broken:
        raise AlreadyReportedError
    return RuleDeclaration(gives, tuple(sees.values()))


def _takes(kind: ColumnType, option: str) -> bool:
    return option in kind.options or option in kind.own_options


def _own(located: LocatedValue, option: OwnOption) -> object:
    try:
        return option.read(located.text or located.value)
    except BadValueError as error:
        located.report_error(error)
        raise AlreadyReportedError from None


def _fields_within(located: LocatedValue) -> Iterator[tuple[str, LocatedValue]]:
    for name, field in located["fields"].entries():
        if field.is_valid:
            yield name, field
            yield from _fields_within(field)


def _check_fields_of_input(located: LocatedValue) -> None:
    """A named type may be right for a table, so the fault is with the input that uses it."""
    for name, field in _fields_within(located):
        kind = TYPES[field["type"].text]
        if kind.typed_only and not kind.picture and not field.is_within(located):
            located.report(
                Code.BAD_OPTION,
                f"no input can have this type: its field {quoted(name)} is {kind.noun}, "
                "which can only be typed into a table",
                "Take the rows that hold it, or declare a record of plain values.",
            )
            raise AlreadyReportedError


def _check_options(located: LocatedValue, kind: ColumnType, role: Role) -> None:
    given = [option for option, _ in located.entries()]
    misfits = [o for o in given if o in _PARTICULAR and not _takes(kind, o)]
    for option in misfits:
        takers = listed((name for name, t in TYPES.items() if _takes(t, option)), last="or")
        located[option].report_key(
            Code.BAD_OPTION, f"`{option}` goes with {takers}, not with {kind.name}"
        )
    for option in (option for option in given if option in _NOT_FOR[role]):
        misfits.append(option)
        message = f"a table's column takes `{option}`, but no {role} does"
        if located[option].is_within(located):
            located[option].report_key(Code.BAD_OPTION, message)
        else:
            hint = f"This type has it on {located[option].line_seen_from(located)}."
            located.report(Code.BAD_OPTION, message, hint)
    needs = kind.needs
    if kind is RESULT and role not in ("input", "type"):
        located.report(Code.BAD_OPTION, "only a formula's input can be a `result`")
    elif kind is RESULT and (_is_result_misused(located) or len(located.path) > 3):
        located.report(
            Code.BAD_OPTION, "a `result` is a whole input or a list, whose only default is []"
        )
    elif kind.typed_only and ((role == "input" and not kind.picture) or located["formula"]):
        hint = (
            "Put it in a table, and take its row." if role == "input" else "Use `text` or `number`."
        )
        located.report(Code.BAD_OPTION, f"{kind.noun} can only be typed into a table", hint)
    elif (kind.weighs or kind.has_holes) and (role == "field" or {"many", "across"} & set(given)):
        located.report(
            Code.BAD_OPTION, f"{kind.noun} is one whole column, not a list, grid or field"
        )
    elif needs and not located[needs].value and not misfits:
        hint = f"Declare it as {{type: {kind.name}, {needs}: ...}}."
        located.report(
            Code.MISSING_KEY, f"a {kind.name} needs {_NEEDS.get(needs, f'`{needs}:`')}", hint
        )
    elif kind.whole and located["show"].text == "percent":
        hint = 'For whole percentages, declare `unit: "%"` instead.'
        located["show"].report(Code.BAD_OPTION, "`percent` would show 10 as 1000%", hint)
    elif not misfits and not located["of"].report_if_unbracketed():
        return
    raise AlreadyReportedError


def _is_result_misused(located: LocatedValue) -> bool:
    is_empty_list = bool(located["many"]) and located["default"].value == []
    return bool(located["across"]) or (bool(located["default"]) and not is_empty_list)


def _bounded(column: Column, located: LocatedValue, catalog: Catalog) -> Column:
    def bound(text: str) -> Any:
        return column.type.parse(text, column, catalog)

    low, high = read_option(located["minimum"], bound), read_option(located["maximum"], bound)
    if low is not None and high is not None and low > high:
        located["maximum"].report(Code.BAD_OPTION, f"the maximum is below the minimum of {low}")
    elif (column.dice or column.type.rising) and not column.single:
        message = "a threshold or a range with dice is one typed value for each row"
        located.report(Code.BAD_OPTION, message, "Remove `many`, `across` or `formula`.")
    else:
        return replace(column, minimum=low, maximum=high)
    raise AlreadyReportedError


def complete(column: Column, located: LocatedValue, catalog: Catalog) -> Column:
    """Add `about`, `then` and `default`. Raises AlreadyReportedError if the column is unusable."""
    if not located.is_valid or (
        column.across and not catalog.pending_tables[column.across].complete
    ):
        raise AlreadyReportedError
    column = replace(
        column,
        about=catalog.prose_at(column.game, located["about"]),
        then=read_option(located["then"], lambda entered: _then(column, entered, catalog)),
        fields=tuple(complete(f, located["fields"][f.name], catalog) for f in column.fields),
    )
    if rule := column.rule:
        sees = tuple(complete(seen, located["sees"][seen.name], catalog) for seen in rule.sees)
        gives = complete(rule.gives, located["gives"], catalog)
        column = replace(column, rule=replace(rule, gives=gives, sees=sees))
    if not located["default"]:
        return column
    default = CellReader(replace(column, across=NO_KEY), catalog).read(located["default"])
    if default is MISSING:
        located["default"].report(
            Code.MISSING_VALUE, "`default` is empty", "Fill it in or remove it."
        )
    if default is BROKEN or default is MISSING:
        raise AlreadyReportedError
    if next(islice(_values(default), limits.DEFAULT_VALUES, None), False):
        located["default"].report(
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
    pending = catalog.pending_tables[catalog.roll_table(column.game, table)]
    if name not in pending.columns:
        message = f"{pending.name} has no column {quoted(name)}"
        raise BadValueError(Code.UNKNOWN_COLUMN, message, catalog.suggest(name, pending.columns))
    if pending.columns[name].across != column.to:
        message = f"{entered} is not a grid across {catalog.pending_tables[column.to].name}"
        raise BadValueError(
            Code.BAD_OPTION, message, "The row referred to picks the grid's column."
        )
    return pending.key, name
