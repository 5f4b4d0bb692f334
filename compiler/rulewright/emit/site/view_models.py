"""Sheets, their values and their actions as view models for the scripts."""

from rulewright.formulas.fields import RESULT, is_omissible
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column
from rulewright.model.sheets import Action, Condition, Place, Sheet, SheetField
from rulewright.names import python_name
from rulewright.payloads.sheets import (
    ActionView,
    ConditionView,
    Operand,
    PartTracker,
    SheetView,
    ValueView,
)
from rulewright.views.units import singular


def value_view(field: SheetField) -> ValueView:
    name = python_name(field.name) if field.kind == "input" else field.name
    path = [] if field.kind == "write" else name.split(".")
    view: ValueView = {"source": field.kind, "path": path}
    if field.name.partition(".")[0] == RESULT:
        view = {"source": "result", "path": path[1:]}
    if field.title:
        view["title"] = field.title
    if field.unit:
        view["unit"] = field.unit
    if (one := singular(field.unit, field.singular)) != field.unit:
        view["singular"] = one
    if field.show:
        view["show"] = sorted(field.show)
    if field.columns:
        view["columns"] = [value_view(column) for column in field.columns]
    if field.lines:
        view["lines"] = field.lines
    if field.numbered:
        view["numbered"] = True
    if field.blank:
        view["blank"] = list(field.blank)
    return view


def _operand(place: Place) -> Operand:
    is_line = place.owner in ("line", "across")
    whole: ValueView = {"source": "step" if is_line else "name", "path": []}
    return {"of": place.owner, "value": value_view(place.field) if place.field else whole}


def _conditions(when: tuple[Condition, ...]) -> list[ConditionView]:
    return [{"operand": _operand(condition.place), "holds": condition.holds} for condition in when]


def _action_view(book: Rulebook, action: Action, subject: str) -> ActionView:
    inputs = {python_name(n): column for n, column in book.formulas[action.formula].inputs.items()}
    aimed = (inputs[name] for name, place in action.given.items() if place.owner == "target")
    view: ActionView = {
        "title": action.title,
        "formula": action.formula.name,
        "given": [(name, _operand(place)) for name, place in action.given.items()],
        "asks": [python_name(entry.name) for entry in action.asks],
        "sets": [{"input": _operand(place), "step": _operand(step)} for place, step in action.sets],
        "targets": list(action.targets),
        "needsTarget": not all(map(is_omissible, aimed)),
        "when": _conditions(action.when),
        "says": [
            {
                "parts": [part if isinstance(part, str) else _operand(part) for part in said.parts],
                "when": _conditions(said.when),
            }
            for said in action.says
        ],
    }
    if action.lines_of:
        view["linesOf"] = action.lines_of
    if subject:
        view["subject"] = subject
    return view


def tracked_column(book: Rulebook, column: Column, path: tuple[str, ...]) -> Column:
    """The declaration of the number that a tracker's path leads to."""
    for name in path:
        inner = book.formulas.get(column.result_of)
        fields = inner.inputs.values() if inner else column.fields
        column = next(field for field in fields if python_name(field.name) == name)
    return column


def _trackers(
    book: Rulebook, sheet: Sheet
) -> tuple[list[tuple[str, ValueView | int | None]], list[PartTracker]]:
    """Those of whole inputs, and those within inputs."""
    whole: list[tuple[str, ValueView | int | None]] = []
    parts: list[PartTracker] = []
    for entry in sheet.entries():
        if not (tracker := entry.tracker):
            continue
        name, given = python_name(entry.name), tracker.maximum
        maximum = _operand(given) if isinstance(given, Place) else given
        if tracker.per_line or tracker.path:
            column = book.formulas[sheet.formula].inputs[entry.name]
            number = tracked_column(book, column, tracker.path)
            parts.append(
                {
                    "input": name,
                    "perLine": tracker.per_line,
                    "path": list(tracker.path),
                    "title": number.title if tracker.per_line and tracker.path else entry.title,
                    "maximum": maximum,
                }
            )
        else:
            whole.append((name, maximum["value"] if isinstance(maximum, dict) else maximum))
    return whole, parts


def name_path(sheet: Sheet) -> list[str]:
    """Where a saved sheet holds the field that names it."""
    if not sheet.named_by:
        return []
    name = sheet.named_by.name
    return ["written", name] if sheet.named_by.kind == "write" else ["inputs", python_name(name)]


def _titles_its_input(entry: SheetField) -> bool:
    tracker = entry.tracker
    is_whole = not tracker or (tracker.edits and (tracker.per_line or not tracker.path))
    return entry.kind == "input" and is_whole


def sheet_view(book: Rulebook, sheet: Sheet) -> SheetView:
    formula = book.formulas.get(sheet.formula)
    entries = list(sheet.entries())
    titles = {name: column.title for name, column in formula.inputs.items()} if formula else {}
    titles |= {entry.name: entry.title for entry in entries if _titles_its_input(entry)}
    trackers, part_trackers = _trackers(book, sheet)
    subjects = {
        id(action): entry.title
        for entry in entries
        if entry.tracker and not entry.tracker.per_line
        for action in entry.actions
    }
    return {
        "formula": formula.name if formula else "",
        "namedBy": name_path(sheet),
        "titles": [(python_name(name), title) for name, title in titles.items()],
        "written": [{"name": e.name, "notes": e.is_notes} for e in entries if e.kind == "write"],
        "trackers": trackers,
        "partTrackers": part_trackers,
        "actions": [
            _action_view(book, action, subjects.get(id(action), "")) for action in sheet.actions()
        ],
    }
