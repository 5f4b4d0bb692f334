"""A table apart from its rows: its title, its description and its columns."""

from typing import Any

from rulewright.edit.project import Project, RefusedError, mistake
from rulewright.edit.starting import choices_in, declarations
from rulewright.edit.tables import rewritten_file
from rulewright.edit.values import first_column
from rulewright.model.tables import GameTable
from rulewright.payloads.edit import ColumnShape, Shape, ShapeEdit


def shape(project: Project, table: GameTable) -> Shape:
    """It has the columns that this edition shows and that the table's own file declares."""
    declared = project.typed(table).get("columns") or {}
    columns: dict[str, ColumnShape] = {}
    for name in (name for name in table.columns if name in declared):
        choices = _options(declared[name]).get("of")
        columns[name] = {
            "title": table.columns[name].title,
            "choices": "\n".join(choices) if isinstance(choices, list) else None,
            "removable": name != first_column(table).name,
        }
    about = project.entered(table).value.get("about") or ""
    return {"title": table.title, "about": about.rstrip("\n"), "columns": columns}


def reshaped(project: Project, edit: ShapeEdit) -> dict[str, str | None]:
    """The new text of the table's file, by its path."""
    table, was, now = project.table(edit["table"]), edit["was"], edit["now"]
    data, theirs = project.typed(table), shape(project, table)
    parts: dict[str, Any] = {}
    if _is_changed("The title", was["title"], now["title"], theirs["title"]):
        parts["title"] = now["title"].strip() or None
    if _is_changed("The description", was["about"], now["about"], theirs["about"]):
        about, end = now["about"].strip(), "\n" * (data.get("about") or "").endswith("\n")
        parts["about"] = about + end if about else None
    gone = (was["columns"].keys() - now["columns"].keys()) & theirs["columns"].keys()
    columns = {name: one for name, one in (data.get("columns") or {}).items() if name not in gone}
    for name in was["columns"].keys() & now["columns"].keys() & theirs["columns"].keys():
        old, new, other = (one["columns"][name] for one in (was, now, theirs))
        if _is_changed(old["title"], old["title"], new["title"], other["title"]):
            columns[name] = _options(columns[name]) | {"title": new["title"].strip()}
        if _is_changed(old["title"], old["choices"], new["choices"], other["choices"]):
            columns[name] = _options(columns[name]) | {"of": choices_in(new["choices"] or "")}
    entered = project.entered(table)
    taken = [name for name, _ in entered["columns"].entries()]
    columns |= declarations(edit["added"], taken, has_rows=bool(entered.value.get("rows")))
    if columns != (data.get("columns") or {}):
        parts["columns"] = columns or None
    if not parts:
        return {}
    if gone and (changes := data.get("change")):
        kept = {row: _without(cells, gone) for row, cells in changes.items()}
        parts["change"] = {row: cells for row, cells in kept.items() if cells} or None
    rows = [_without(row, gone) for row in data.get("rows") or []]
    if edit["added"]:
        # Only in a table of one column is a row spelled as its cell alone.
        rows = [{taken[0]: row} if isinstance(row, str) else row for row in rows]
    return {project.file_of(table): rewritten_file(project, table, parts, [*enumerate(rows)])}


def _options(declaration: Any) -> dict[str, Any]:
    return declaration if isinstance(declaration, dict) else {"type": declaration}


def _without(row: Any, columns: set[str]) -> Any:
    return {n: c for n, c in row.items() if n not in columns} if isinstance(row, dict) else row


def _is_changed(subject: str, was: str | None, mine: str | None, theirs: str | None) -> bool:
    if was != mine and theirs not in (was, mine):
        message = f"{subject} has been changed elsewhere meanwhile"
        hint = "Copy what you typed, press Cancel, and open this again."
        raise RefusedError(mistake(message, hint))
    return was != mine != theirs
