"""Sheets, their fields and their actions as data for the scripts, which type them in plans.js."""

from rulewright.formulas.fields import RESULT, is_omissible
from rulewright.model.book import Rulebook
from rulewright.model.sheets import Action, Condition, Place, Sheet, SheetField
from rulewright.names import python_name
from rulewright.views.units import singular

Plan = dict[str, object]


def field_plan(field: SheetField) -> Plan:
    is_result = field.name.partition(".")[0] == RESULT
    name = python_name(field.name) if field.kind == "input" else field.name
    plan = {
        "from": "result" if is_result else field.kind,
        "path": [] if field.kind == "write" else name.split(".")[is_result:],
        "title": field.title,
        "unit": field.unit,
        "one": singular(field.unit) * (singular(field.unit) != field.unit),
        "show": sorted(field.show),
        "columns": [field_plan(column) for column in field.columns],
        "lines": field.lines,
        "numbered": field.numbered,
        "blank": field.blank,
    }
    return {name: value for name, value in plan.items() if value or name == "path"}


def _place(place: Place) -> Plan:
    whole: Plan = {"from": "step" if place.owner == "line" else "name", "path": []}
    return {"of": place.owner} | (field_plan(place.field) if place.field else whole)


def _conditions(when: tuple[Condition, ...]) -> list[Plan]:
    return [{"place": _place(condition.place), "holds": condition.holds} for condition in when]


def action_plan(book: Rulebook, action: Action) -> Plan:
    inputs = {python_name(n): column for n, column in book.formulas[action.formula].inputs.items()}
    aimed = (inputs[name] for name, place in action.given.items() if place.owner == "target")
    return {
        "title": action.title,
        "formula": action.formula.name,
        "given": {name: _place(place) for name, place in action.given.items()},
        "asks": [python_name(entry.name) for entry in action.asks],
        "sets": [{"input": _place(place), "step": _place(step)} for place, step in action.sets],
        "targets": action.targets,
        "needsTarget": not all(map(is_omissible, aimed)),
        "when": _conditions(action.when),
        "says": [
            {
                "parts": [part if isinstance(part, str) else _place(part) for part in said.parts],
                "when": _conditions(said.when),
            }
            for said in action.says
        ],
    }


def name_path(sheet: Sheet) -> list[str]:
    """Where a saved sheet holds the field that names it."""
    if not sheet.named_by:
        return []
    name = sheet.named_by.name
    return ["written", name] if sheet.named_by.kind == "write" else ["inputs", python_name(name)]


def sheet_plan(book: Rulebook, sheet: Sheet) -> Plan:
    formula = book.formulas.get(sheet.formula)
    entries = list(sheet.entries())
    titles = {name: column.title for name, column in formula.inputs.items()} if formula else {}
    titles |= {entry.name: entry.title for entry in entries if entry.kind == "input"}
    greatest = ((python_name(e.name), e.tracker.most) for e in entries if e.tracker)
    return {
        "title": sheet.title,
        "formula": formula.name if formula else "",
        "namedBy": name_path(sheet),
        "titles": [(python_name(name), title) for name, title in titles.items()],
        "written": [(e.name, {"notes": e.is_notes}) for e in entries if e.kind == "write"],
        "trackers": [
            (name, field_plan(most) if isinstance(most, SheetField) else most)
            for name, most in greatest
        ],
        "actions": [action_plan(book, action) for action in sheet.actions()],
    }
