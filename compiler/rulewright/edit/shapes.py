"""A table apart from its rows: its title, its description and its columns."""

from difflib import SequenceMatcher
from functools import partial
from typing import Any

from rulewright.edit.drafts import TableFiles
from rulewright.edit.project import Project, RefusedError, mistake
from rulewright.edit.starting import choices_in, declarations
from rulewright.edit.values import first_column
from rulewright.model.columns import Column
from rulewright.model.tables import GameTable
from rulewright.payloads.edit import ColumnShape, Shape, ShapeEdit
from rulewright.runtime.tables import fold


def shape(project: Project, table: GameTable) -> Shape:
    """It has the columns that this edition shows and that the table's own file declares."""
    declared = project.typed(table).get("columns") or {}
    columns: dict[str, ColumnShape] = {}
    for name in (name for name in table.columns if name in declared):
        column, options = table.columns[name], _options(declared[name])
        choices, is_first = options.get("of"), name == first_column(table).name
        columns[name] = {
            "title": column.title,
            "choices": "\n".join(choices) if isinstance(choices, list) else None,
            "dice": options.get("dice") if column.dice else None,
            "optional": None if is_first or _is_never_empty(column) else column.optional,
            "removable": not is_first,
        }
    about = project.entered(table).value.get("about") or ""
    return {"title": table.title, "about": about.rstrip("\n"), "columns": columns}


def _is_never_empty(column: Column) -> bool:
    return bool(column.computed or column.dice or column.default is not None)


def reshape(files: TableFiles, edit: ShapeEdit) -> None:
    project, was, now = files.project, edit["was"], edit["now"]
    table = project.table(edit["table"])
    file, data, theirs = files.of(table), project.typed(table), shape(project, table)
    if _is_changed("The title", was["title"], now["title"], theirs["title"]):
        file.set_part("title", now["title"].strip() or None)
    if _is_changed("The description", was["about"], now["about"], theirs["about"]):
        about, end = now["about"].strip(), "\n" * (data.get("about") or "").endswith("\n")
        file.set_part("about", about + end if about else None)
    columns = dict(data.get("columns") or {})
    for name in was["columns"].keys() & theirs["columns"].keys():
        if name not in now["columns"]:
            del columns[name]
            file.change_column(name, lambda _: None)
            continue
        old, new, other = (one["columns"][name] for one in (was, now, theirs))
        declared = _options(columns[name])
        options = declared | _changed_options(old, new, other)
        if options.get("optional") == "false" and "optional" in declared:
            del options["optional"]
        if renamed := _renamed(declared.get("of"), options.get("of")):
            _rename(files, table, name, renamed)
            if "default" in options:
                options["default"] = _with_names(renamed, options["default"])
        if options != declared:
            columns[name] = options
    entered = project.entered(table)
    taken = [name for name, _ in entered["columns"].entries()]
    columns |= declarations(edit["added"], taken, has_rows=bool(entered.value.get("rows")))
    file.set_part("columns", columns or None)
    if edit["added"]:
        file.spell_out_rows()


def _changed_options(was: ColumnShape, now: ColumnShape, theirs: ColumnShape) -> dict[str, Any]:
    is_changed = partial(_is_changed, was["title"])
    options: dict[str, Any] = {}
    if is_changed(was["title"], now["title"], theirs["title"]):
        options["title"] = now["title"].strip()
    if is_changed(was["choices"], now["choices"], theirs["choices"]):
        options["of"] = choices_in(now["choices"] or "")
    if is_changed(was["dice"], now["dice"], theirs["dice"]):
        options["dice"] = (now["dice"] or "").strip()
    if is_changed(was["optional"], now["optional"], theirs["optional"]):
        options["optional"] = "true" if now["optional"] else "false"
    return options


def _renamed(old: Any, new: Any) -> dict[str, str]:
    """Each choice that has been typed over in its place, by its folded old name."""
    if not (isinstance(old, list) and isinstance(new, list)):
        return {}
    renamed: dict[str, str] = {}
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        gone = [choice for choice in old[start:end] if choice not in new]
        come = [choice for choice in new[new_start:new_end] if choice not in old]
        if len(gone) == len(come):
            renamed |= dict(zip(map(fold, gone), come, strict=True))
    return renamed


def _rename(files: TableFiles, table: GameTable, column: str, names: dict[str, str]) -> None:
    """In the supplements too, but for those that have declared the column anew."""
    project = files.project
    for game in project.with_heirs(table.game):
        heir = project.book.games[game].tables.get(table.name)
        if heir and column in heir.columns:
            declared_in = project.entered(heir)["columns"][column].document.file
            if declared_in == project.file_of(table):
                files.of(heir).change_column(column, partial(_with_names, names))


def _with_names(names: dict[str, str], cell: Any) -> Any:
    if isinstance(cell, dict):
        return {key: _with_names(names, one) for key, one in cell.items()}
    if isinstance(cell, list):
        return [_with_names(names, one) for one in cell]
    return cell and names.get(fold(cell), cell)


def _options(declaration: Any) -> dict[str, Any]:
    return declaration if isinstance(declaration, dict) else {"type": declaration}


def _is_changed(subject: str, was: object, mine: object, theirs: object) -> bool:
    if was != mine and theirs not in (was, mine):
        message = f"{subject} has been changed elsewhere meanwhile"
        hint = "Copy what you typed, press Cancel, and open this again."
        raise RefusedError(mistake(message, hint))
    return was != mine != theirs
