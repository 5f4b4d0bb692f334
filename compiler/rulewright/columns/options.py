"""A column's declaration in its three serialised forms, from one table of options."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, cast

from rulewright.columns.cells import as_entered, result_class, storer
from rulewright.columns.numbers import exact_text
from rulewright.columns.templates import entered_template, runtime_template
from rulewright.columns.types import NUMBER
from rulewright.columns.units import entered_unit
from rulewright.model.columns import Column
from rulewright.names import python_name
from rulewright.payloads.runtime import Spec

# As an author writes it in YAML; as the `json` export holds it; as both runtimes read it.
Form = Literal["entered", "exported", "runtime"]
Spelling = Callable[[Any, Column], object]

# JSON has no value of its own for a cell that the source does not give.
UNKNOWN_IN_JSON = {"unknown": True}


class Option(NamedTuple):
    """`value` gives None where the option is not set. A form without a spelling leaves it out."""

    name: str
    value: Callable[[Column], object]
    entered: Spelling | None
    exported: Spelling | None
    runtime: Spelling | None


def _attribute(name: str) -> Callable[[Column], object]:
    return lambda column: getattr(column, name) or None


def _same(value: object, _: Column) -> object:
    return value


def _notation(dice: Any, _: Column) -> object:
    return dice.notation


def _flag(name: str) -> Option:
    return Option(name, _attribute(name), lambda *_: "true", _same, _same)


def _table(name: str) -> Option:
    return Option(name, _attribute(name), lambda key, c: key.within(c.game), _same, _same)


def _bound(name: str) -> Option:
    def stored(bound: Any, _: Column) -> object:
        return NUMBER.stored(bound)

    return Option(name, lambda c: getattr(c, name), lambda n, _: exact_text(n), stored, stored)


def _gives(form: Form) -> Spelling:
    return lambda gives, _: declaration(gives, form)


def _fields(form: Form, rename: Callable[[str], str] = str) -> Spelling:
    return lambda fields, _: {rename(field.name): declaration(field, form) for field in fields}


def exported_cell(column: Column, *, whole_grid: bool = True) -> Callable[[Any], Any]:
    """Unlike the generated package, JSON keeps the fields' names and has to spell UNKNOWN."""
    return storer(column, whole_grid=whole_grid, rename=str, unknown=UNKNOWN_IN_JSON)


_BEFORE_OWN = (
    Option("type", lambda c: c.type.name, _same, _same, None),
    Option("convert", lambda c: c.type.converter, None, None, _same),
    Option("control", lambda c: c.type.control, None, None, _same),
    Option("stores", lambda c: c.type.stores, None, None, _same),
    Option("threshold", lambda c: c.type.rising or None, None, None, _same),
    Option("title", lambda c: c.title, _same, _same, None),
    Option("about", lambda c: c.about.source if c.about else None, _same, _same, None),
    Option("of", lambda c: c.result_of or c.of or None, _same, _same, None),
    Option("of", _attribute("of"), None, None, _same),
    _table("to"),
    Option("game", lambda c: c.game if c.type.next_roll else None, None, None, _same),
    Option("formula", _attribute("result_of"), None, None, _same),
    Option("className", _attribute("result_of"), None, None, lambda key, _: result_class(key)),
    Option(
        "then",
        _attribute("then"),
        lambda then, c: f"{then[0].within(c.game)}.{then[1]}",
        lambda then, _: {"table": then[0], "column": then[1]},
        None,
    ),
    Option("dice", _attribute("dice"), _notation, _notation, _notation),
    Option(
        "template", _attribute("template"), entered_template, entered_template, runtime_template
    ),
    Option(
        "fields",
        _attribute("fields"),
        _fields("entered"),
        _fields("exported"),
        _fields("runtime", python_name),
    ),
    Option("gives", lambda c: c.rule and c.rule.gives, _gives("entered"), _gives("exported"), None),
    Option(
        "sees",
        lambda c: (c.rule and c.rule.sees) or None,
        _fields("entered"),
        _fields("exported"),
        None,
    ),
    Option("rule", lambda c: c.rule and c.rule.key, None, None, _same),
    _table("across"),
    Option("unit", _attribute("unit"), lambda unit, c: entered_unit(c.singular, unit), _same, None),
    Option("priority", _attribute("priority"), lambda n, _: str(n), _same, None),
    Option("audience", _attribute("secret"), lambda *_: "gm", None, None),
    Option("show", _attribute("show"), lambda styles, _: min(styles), None, None),
)
_AFTER_OWN = (
    *map(_flag, ("many", "optional", "unknown")),
    *map(_bound, ("minimum", "maximum")),
    Option(
        "default",
        lambda c: c.default,
        lambda value, c: as_entered(c, value),
        lambda value, c: exported_cell(c, whole_grid=False)(value),
        lambda value, c: storer(c, whole_grid=False)(value),
    ),
)


def declaration(column: Column, form: Form) -> dict[str, Any]:
    def spelled(options: tuple[Option, ...]) -> dict[str, Any]:
        spellings = ((option, getattr(option, form)) for option in options)
        values = ((o.name, o.value(column), spell) for o, spell in spellings if spell)
        return {name: spell(value, column) for name, value, spell in values if value is not None}

    own = {
        name: dict(value) if isinstance(value, Mapping) else value
        for name, value in column.own.items()
        if form != "runtime" or column.type.own_options[name].at_run_time
    }
    return spelled(_BEFORE_OWN) | own | spelled(_AFTER_OWN)


def spec(column: Column) -> Spec:
    declared = cast("Spec", declaration(column, "runtime"))
    if column.means:
        declared["means"] = {typed.tree.identity: meant.notation for typed, meant in column.means}
    return declared
