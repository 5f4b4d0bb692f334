"""The control for an input's field on a sheet, with its trackers, its ticks and its buttons."""

from dataclasses import replace
from itertools import groupby

from markupsafe import escape

from rulewright.emit.site.controls import Controls
from rulewright.emit.site.markup import prose_html
from rulewright.model.columns import Column
from rulewright.model.prose import Prose
from rulewright.model.sheets import MOST_MARKS, SheetField, Tracker
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import python_name
from rulewright.payloads.sheets import Control, GroupControl, TrackerControl
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import show, show_with_unit
from rulewright.views.layout import by_priority
from rulewright.views.secrets import row_title

_MOST_FIGURES = 2


def input_control(
    controls: Controls, column: Column, entry: SheetField, actions: list[int]
) -> Control:
    """`actions` are the indexes of the field's own among the sheet's."""
    path, tracker = ["inputs", python_name(entry.name)], entry.tracker
    column = replace(column, title=entry.title, about=entry.about)
    label = controls.labelled(path, entry.title, entry.about, entry.unit)
    if entry.ticks:
        return {"kind": "ticks", **label, "options": _tick_options(controls, column)}
    if tracker and not tracker.per_line:
        label["path"] += tracker.path
        return _with_actions({**_tracker(tracker, [], ""), **label}, actions)
    if not (tracker or actions):
        return controls.field(column, path, entry.lines)
    if tracker and not tracker.edits and column.many:
        item = _tracker(tracker, list(tracker.path), entry.title)
        item["namesLine"] = True
        return {
            "kind": "list",
            **label,
            "item": _with_actions(item, actions),
            "table": "",
            "lines": entry.lines,
            "notes": [],
            "live": True,
            "fixed": True,
        }
    control = controls.field(column, path, entry.lines)
    lines = control["inner"] if control["kind"] == "switch" else control
    if lines["kind"] == "list":
        lines["item"] = _line(lines["item"], tracker, actions)
        lines["live"] = True
    elif lines["kind"] == "group":
        lines["parts"] = [_line(cell, tracker, actions) for cell in lines["parts"]]
        _band(controls, lines, controls.book.tables[column.across])
    return control


def _with_actions(control: Control, actions: list[int]) -> Control:
    if actions:
        control["actions"] = actions
    return control


def _tracker(tracker: Tracker, path: list[str | int], title: str) -> TrackerControl:
    style, most = tracker.style, MOST_MARKS.get(tracker.style, 0)
    return {"kind": "tracker", "path": path, "title": title, "style": style, "mostMarks": most}


def _line(line: Control, tracker: Tracker | None, actions: list[int]) -> Control:
    if tracker and tracker.edits:
        return _tracked(line, tracker, tracker.path, actions)
    if tracker:
        line = _tracker(tracker, [*line["path"], *tracker.path], line["title"])
    return _with_actions(line, actions)


def _tracked(
    control: Control, tracker: Tracker, path: tuple[str, ...], actions: list[int]
) -> Control:
    """With the tracker in place of the number at `path`."""
    if not path:
        return _with_actions(_tracker(tracker, control["path"], control["title"]), actions)
    group = control["inner"] if control["kind"] == "switch" else control
    assert group["kind"] == "group"
    group["parts"] = [
        _tracked(part, tracker, path[1:], actions) if part["path"] == [path[0]] else part
        for part in group["parts"]
    ]
    return control


def _band(controls: Controls, grid: GroupControl, table: GameTable) -> None:
    """Put the cells under the headings that the table groups its rows by."""
    column = table.columns.get(table.group_by)
    headings = (
        show(column, row.cells[column.name], controls.book) if column else ""
        for row in table.rows.values()
    )
    grid["bands"] = [(heading, len(list(rows))) for heading, rows in groupby(headings)]


def _tick_options(controls: Controls, column: Column) -> list[tuple[str, str, str]]:
    if not column.to:
        return [(choice, column.label(choice), "") for choice in column.of]
    table = controls.book.tables[column.to]
    return [
        (row.id, _label(controls, table, row), _description(controls, table, row))
        for row in table.rows.values()
    ]


def _label(controls: Controls, table: GameTable, row: TableRow) -> str:
    """Its name, with the figures that a player chooses by."""
    figures = [
        f"{column.title} {show_with_unit(column, row.cells[column.name], controls.book)}"
        for column in by_priority(table)
        if column.type.numeric
        and column.single
        and column is not table.name_column
        and row.cells[column.name] not in (None, UNKNOWN, column.default)
    ]
    name = row_title(row)
    return f"{name} ({', '.join(figures[:_MOST_FIGURES])})" if figures else name


def _description(controls: Controls, table: GameTable, row: TableRow) -> str:
    """The row's first Markdown, or else its first text that is not its name or its heading."""
    texts = [
        column
        for column in table.columns.values()
        if column.type.free_text
        and column.single
        and column is not table.name_column
        and column.name != table.group_by
    ]
    first = min(texts, key=lambda column: not column.type.marked_up, default=None)
    value = row.cells[first.name] if first else None
    if isinstance(value, Prose):
        return str(prose_html(controls.links, value))
    return str(escape(value)) if isinstance(value, str) else ""
