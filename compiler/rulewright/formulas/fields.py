"""A formula's inputs and steps as the entries of a sheet, and the parts that lie within a step."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from rulewright.columns.cells import field_type
from rulewright.model.columns import Column
from rulewright.model.expressions import Field, Type, Variable, walk
from rulewright.model.formulas import Formula, Step
from rulewright.model.keys import Key
from rulewright.model.sheets import SheetField
from rulewright.model.tables import GameTable
from rulewright.names import python_name, title_of

Parts = dict[str, tuple[SheetField, Type]]

# The name under which a formula's `result` is found. No step's Python name begins like this.
RESULT = "_result"
_WIDE = ("list", "record", "grid")


def input_entry(column: Column) -> SheetField:
    wide = not column.single or column.type.control in ("group", "span")
    return _field("input", column.name, column, wide)


def _field(kind: Literal["input", "step"], name: str, of: Column | Step, wide: bool) -> SheetField:
    return SheetField(kind, name, of.title, of.unit, of.show, of.about, wide, of.singular)


def steps_of(formula: Formula) -> Parts:
    """By Python name, with the result last."""
    parts = {python_name(step.name): _step(step, python_name(step.name)) for step in formula.steps}
    return parts | ({RESULT: _step(formula.result, RESULT)} if formula.result else {})


def _step(step: Step, name: str) -> tuple[SheetField, Type]:
    kind = step.value.tree.type
    return _field("step", name, step, kind.kind in _WIDE), kind


def parts_of(kind: Type, tables: Mapping[Key, GameTable], formulas: Mapping[Key, Formula]) -> Parts:
    """A record's fields or a row's columns, by Python name. Other values have none."""
    if kind.kind == "row" and kind.key:
        return dict(column_part(c, field_type(c)) for c in tables[kind.key].columns.values())
    if kind.kind != "record":
        return {}
    if kind.key in formulas:
        return steps_of(formulas[kind.key])
    return {
        name: (SheetField("step", name, title_of(name), wide=field.type.kind in _WIDE), field.type)
        for name, field in kind.fields
    }


def column_part(column: Column, holds: Field) -> tuple[str, tuple[SheetField, Type]]:
    name, kind = python_name(column.name), holds.type
    return name, (_field("step", name, column, kind.kind in _WIDE), kind)


def is_omissible(column: Column) -> bool:
    return column.optional or column.default is not None


class FormSize(NamedTuple):
    controls: int
    # Whether working it out rolls dice, perhaps for an input that is another formula's result.
    rolls: bool


def form_size(
    formula: Formula | None, tables: Mapping[Key, GameTable], formulas: Mapping[Key, Formula]
) -> FormSize:
    known: dict[str, Counter[str]] = {}

    def of_formula(formula: Formula) -> Counter[str]:
        if formula.key not in known:
            own = Counter(rolls=int(formula.rolls))
            known[formula.key] = sum(map(of_column, formula.inputs.values()), own)
        return known[formula.key]

    def of_column(column: Column) -> Counter[str]:
        inner = of_formula(formulas[column.result_of]) if column.result_of else Counter()
        one = sum(map(of_column, column.fields), inner + Counter(controls=1))
        times = len(tables[column.across].rows) if column.across else 1
        return Counter({name: count * times for name, count in one.items()})

    counts = of_formula(formula) if formula else Counter()
    return FormSize(counts["controls"], bool(counts["rolls"]))


def answers_of(formula: Formula) -> list[SheetField]:
    """What a calculator shows first: the result, or else the steps that an example names and those
    that no other step goes on from."""
    steps = steps_of(formula)
    if formula.result:
        return [replace(steps[RESULT][0], about=None)]
    used = {
        n.name for step in formula.steps for n in walk(step.value.tree) if isinstance(n, Variable)
    }
    named = {step.name for example in formula.examples for step, _ in example.results}
    ends = [step for step in formula.steps if step.variable not in used or step.name in named]
    return [replace(steps[python_name(step.name)][0], about=None) for step in ends]
