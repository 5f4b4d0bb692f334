"""Turns a stored cell or a caller's argument into the value that its declaration promises."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from .errors import InputError, failure
from .templates import Templated
from .values import UNKNOWN, Grid, Measure, Range, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from fractions import Fraction
    from typing import Any, NoReturn, TypeAlias, TypeVar

    from .values import Unknown

    T = TypeVar("T")
    # A column's declaration, such as {"convert": "ref", "to": "game/table"}.
    Spec: TypeAlias = Mapping[str, Any]
    # Gives the table whose key is "game/table", loading it if need be. Tables convert their cells
    # with this module, so it knows them only by their attributes.
    Library: TypeAlias = Callable[[str], Any]

MOST_DIGITS = 300
LARGEST: int = 10**MOST_DIGITS - 1
LOWEST = -LARGEST
_UNKNOWN_IN_JSON = {"unknown": True}


def too_large() -> NoReturn:
    raise failure("too_many_digits", limit=MOST_DIGITS)


def exact(number: int | Fraction) -> int | Fraction:
    """A whole number as an int. Refuses one that has grown past the limit."""
    if type(number) is int:
        return number if LOWEST <= number <= LARGEST else too_large()
    if abs(number.numerator) > LARGEST or number.denominator > LARGEST:
        too_large()
    return number.numerator if number.denominator == 1 else number


def sized(number: int) -> int:
    return number if LOWEST <= number <= LARGEST else too_large()


def known_value(value: T | Unknown, where: str) -> T:
    if value is UNKNOWN:
        raise failure("unknown", where=where)
    return value


def convert(spec: Spec, value: Any, where: str, library: Library) -> Any:
    """`value` as `spec` declares it. Raises InputError, naming `where`, if it is something else."""
    if "across" not in spec:
        return _cell(spec, value, where, library)
    rows = library(spec["across"])
    if value is None and (spec.get("optional") or "default" in spec):
        value = {}
    if not isinstance(value, Mapping):
        _refuse("not_grid", where, value, table=rows.key)
    where = value._where if isinstance(value, Grid) else where
    given = {_row_of(rows, key, where).id: cell for key, cell in value.items()}
    cells = {key: _cell(spec, given.get(key), f"{where}.{key}", library) for key in rows}
    return Grid(cells, rows, where)


def _cell(spec: Spec, value: Any, where: str, library: Library) -> Any:
    if value is None:
        value = spec.get("default")
    if value is None:
        if spec.get("optional"):
            return None
        raise failure("missing", where=where)
    if spec.get("unknown") and value in (UNKNOWN, _UNKNOWN_IN_JSON):
        return UNKNOWN
    if value is UNKNOWN:
        known_value(value, where)
    one = _CONVERTERS[spec["convert"]]
    if not spec.get("many"):
        return one(spec, value, where, library)
    if isinstance(value, str | Mapping) or not isinstance(value, Iterable):
        _refuse("not_list", where, value)
    return tuple(one(spec, item, where, library) for item in value)


def _refuse(code: str, where: str, value: object, **more: object) -> NoReturn:
    shown = repr(value) if isinstance(value, str) else str(value)
    raise failure(code, where=where, value=shown, **more)


def _number(spec: Spec, value: Any, where: str, _: Library) -> int | Fraction:
    number: int | Fraction = exact(value) if type(value) is int else _fraction(value, where)
    if spec["convert"] == "integer" and number.denominator != 1:
        _refuse("not_integer", where, value)
    if "minimum" in spec and number < _bound(spec["minimum"]):
        _refuse("below_minimum", where, number, minimum=spec["minimum"])
    if "maximum" in spec and number > _bound(spec["maximum"]):
        _refuse("above_maximum", where, number, maximum=spec["maximum"])
    return number


def _bound(stored: int | str) -> int | Fraction:
    return stored if isinstance(stored, int) else _fraction(stored, "a bound")


def _fraction(value: Any, where: str) -> int | Fraction:
    from fractions import Fraction

    # An exponent in text could ask for a number of any size.
    if isinstance(value, bool) or (isinstance(value, str) and "e" in value.lower()):
        _refuse("not_number", where, value)
    try:
        number = Fraction(repr(value) if isinstance(value, float) else value)
    except (ValueError, TypeError, ZeroDivisionError, OverflowError):
        _refuse("not_number", where, value)
    return exact(number)


def _text(spec: Spec, value: Any, where: str, _: Library) -> str:
    if not isinstance(value, str):
        _refuse("not_text", where, value)
    return value


def _choice(spec: Spec, value: Any, where: str, _: Library) -> object:
    if value not in spec["of"]:
        _refuse("not_choice", where, value, choices=", ".join(spec["of"]))
    return value


def _boolean(spec: Spec, value: Any, where: str, _: Library) -> bool:
    if not isinstance(value, bool):
        _refuse("not_boolean", where, value)
    return value


def _dice(spec: Spec, value: Any, where: str, _: Library) -> object:
    from .dice import Dice

    if isinstance(value, Dice):
        return value
    try:
        dice = Dice(str(value))
    except InputError as error:
        raise failure("invalid", where=where, reason=str(error)) from None
    meant = "means" in spec and spec["means"].get(dice._terms.identity)
    return Dice(meant) if meant else dice


def _range(spec: Spec, value: Any, where: str, _: Library) -> Range:
    match value:
        case Range():
            return value
        case (int() | None as low, int() | None as high):
            return Range(low, high)
    _refuse("not_range", where, value)


def _ref(spec: Spec, value: Any, where: str, library: Library) -> object:
    return _row_of(library(spec["to"]), value, where)


def _row_of(table: Any, value: Any, where: str) -> Any:
    if getattr(value, "_table", None) is table:
        return value
    if type(value) not in (str, int):
        raise failure("not_row", where=where, value=repr(value), table=table.key)
    found = table._rows_named(str(value))
    if len(found) == 1:
        return found[0]
    about = {"where": where, "table": table.key, "name": repr(str(value))}
    if found:
        raise failure("ambiguous_row", ids=" or ".join(row.id for row in found), **about)
    raise failure("unknown_row", **about)


def _table(spec: Spec, value: Any, where: str, library: Library) -> object:
    if isinstance(value, str):
        try:
            value = library(value if "/" in value else f"{spec['game']}/{value}")
        except KeyError:
            _refuse("not_roll_table", where, value)
    if not (hasattr(value, "_library") and hasattr(value, "roll")):
        _refuse("not_roll_table", where, value)
    return value


def _record(spec: Spec, value: Any, where: str, library: Library) -> Record:
    if isinstance(value, Record):
        where = getattr(value, "_where") or where  # noqa: B009
        value = vars(value)
    if not isinstance(value, Mapping):
        _refuse("not_record", where, value, fields=", ".join(spec["fields"]))
    template = spec.get("template")
    make: Any = Templated if template else Record
    about = (where, template) if template else (where,)
    record: Record = make(*about, **fields(spec["fields"], value, f"{where}.", library))
    return record


def _measure(spec: Spec, value: Any, where: str, _: Library) -> Record:
    if isinstance(value, Measure):
        return value
    if not isinstance(value, Mapping) or value.keys() != {"text", "value"}:
        _refuse("not_record", where, value, fields="text, value")
    make: Any = Measure
    measure: Record = make(where, text=value["text"], value=_fraction(value["value"], where))
    return measure


def _result(spec: Spec, value: Any, where: str, library: Library) -> Record:
    """A saved sheet holds the other formula's inputs, for which `library` then has that formula."""
    if isinstance(value, Mapping):
        value = library(spec["formula"])(**value)
    if not isinstance(value, Record) or type(value).__name__ != spec["className"]:
        _refuse("not_result", where, value, formula=spec["formula"])
    return value


def _rule(spec: Spec, value: Any, where: str, library: Library) -> object:
    return library(spec["rule"]).cell(value, where)


def fields(
    specs: Mapping[str, Spec], given: Mapping[str, Any], prefix: str, library: Library
) -> dict[str, Any]:
    """Convert a record's fields, or a formula's arguments."""
    for name in given:
        if name not in specs:
            raise failure("unexpected", where=f"{prefix}{name}", names=", ".join(specs))
    return {
        name: convert(spec, given.get(name), prefix + name, library) for name, spec in specs.items()
    }


_CONVERTERS: dict[str, Callable[[Spec, Any, str, Library], object]] = {
    "text": _text,
    "integer": _number,
    "number": _number,
    "boolean": _boolean,
    "dice": _dice,
    "choice": _choice,
    "ref": _ref,
    "table": _table,
    "record": _record,
    "range": _range,
    "measure": _measure,
    "result": _result,
    "rule": _rule,
}


def plain(value: Any) -> object:
    """A cell in Python's own types alone."""
    if value is None or isinstance(value, int | str):
        return value
    if value is UNKNOWN:
        return float("nan")
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, Measure):
        return plain(value.value)
    if isinstance(value, Record | Grid):
        parts = vars(value) if isinstance(value, Record) else value
        return {name: plain(part) for name, part in parts.items()}
    if hasattr(value, "_cells"):
        return value.id
    if hasattr(value, "_library"):
        return value.key
    return float(value) if hasattr(value, "denominator") else str(value)
