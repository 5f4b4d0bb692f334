"""The values whose odds a form shows before its dice are rolled."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.emit.site.view_models import value_view
from rulewright.formulas.fields import answers_of, parts_of, steps_of
from rulewright.formulas.kinds import SIMPLE, item_of
from rulewright.model.book import Rulebook
from rulewright.model.expressions import Type
from rulewright.model.formulas import Formula
from rulewright.model.sheets import Action, Place, SheetField
from rulewright.payloads.sheets import ValueView


def of_fields(book: Rulebook, formula: Formula, fields: Iterable[SheetField]) -> list[ValueView]:
    """The browser leaves out those that are certain."""
    found = {one.name: value_view(one) for field in fields for one in _shown(book, formula, field)}
    return list(found.values())


def has_odds(book: Rulebook, formula: Formula, field: SheetField) -> bool:
    kind = type_of(book, formula, field)
    return formula.rolls and kind is not None and _can_be_charted(kind)


def of_action(book: Rulebook, action: Action) -> list[ValueView]:
    """What the action says and changes. If it does neither, its formula's answers."""
    formula = book.formulas[action.formula]
    places = [condition.place for said in action.says for condition in said.when]
    places += [part for said in action.says for part in said.parts if isinstance(part, Place)]
    places += [step for _, step in action.sets]
    fields = [place.field for place in places if place.owner == "action" and place.field]
    return of_fields(book, formula, fields or answers_of(formula)) if formula.rolls else []


def type_of(book: Rulebook, formula: Formula, field: SheetField) -> Type | None:
    parts, kind = steps_of(formula), None
    for name in field.name.split("."):
        if field.kind != "step" or name not in parts:
            return None
        kind = parts[name][1]
        parts = parts_of(kind, book.tables, book.formulas)
    return kind


def _can_be_charted(kind: Type) -> bool:
    return kind.kind in SIMPLE or (kind.kind == "list" and item_of(kind).kind in ("row", "text"))


def _shown(book: Rulebook, formula: Formula, field: SheetField) -> Iterator[SheetField]:
    """For a record, its fields. Of another formula's steps, those that its calculator shows."""
    kind = type_of(book, formula, field)
    if kind and _can_be_charted(kind):
        yield field
    elif kind and kind.kind == "record":
        inner = book.formulas.get(kind.key)
        parts = parts_of(kind, book.tables, book.formulas).values()
        for part in answers_of(inner) if inner else (part for part, _ in parts):
            yield from _shown(book, formula, replace(part, name=f"{field.name}.{part.name}"))
