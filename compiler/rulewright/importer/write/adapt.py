"""Fits a new table to a game that lacks the tables and pages it points to, keeping every cell."""

from copy import deepcopy
from typing import Any

from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.model.markdown import find_links
from rulewright.problems import Problem, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Path

_DEAD_LINKS = (Code.UNKNOWN_LINK, Code.AMBIGUOUS_LINK, Code.BAD_EMBED)
_NO_TABLE = (Code.UNKNOWN_TABLE, Code.NOT_A_ROLL_TABLE)


def adapt(table: ImportedTable, problems: list[Problem]) -> bool:
    """Whether anything was changed, so that the table should be checked again."""
    changed = False
    for problem in problems:
        path = problem.subject.path
        if problem.code in _DEAD_LINKS:
            changed |= _unlink(table, problem, path)
        elif problem.code in _NO_TABLE:
            changed |= _detach(table, problem, path)
        elif problem.code == Code.OVERLAP and not (table.raw.dice or table.raw.exported):
            table.note(f"{quoted(str(path[-1]))} is text: {problem.message}")
            changed |= _as_text(table.columns, str(path[-1]))
    if changed:
        del table.text
    return changed


def _declaration(table: ImportedTable, path: Path) -> tuple[dict[str, Any], str]:
    """The mapping that holds the innermost declaration which a path goes through, and its name."""
    steps = list(path[2:] if path[0] == "rows" else path[1:])
    owner, name = table.columns, str(steps.pop(0))
    while fields := owner[name].get("fields"):
        steps = steps[1:] if path[0] == "columns" or "across" in owner[name] else steps
        steps = [step for step in steps if isinstance(step, str)]
        if not steps or steps[0] not in fields:
            break
        owner, name = fields, str(steps.pop(0))
    return owner, name


def _as_text(owner: dict[str, Any], name: str) -> bool:
    before = owner[name]
    owner[name] = {k: v for k, v in before.items() if k not in ("to", "then")} | {"type": "text"}
    return bool(owner[name] != before)


def _unlink(table: ImportedTable, problem: Problem, path: Path) -> bool:
    is_cell = path[0] == "rows" and path[2] != "note"
    if is_cell and table.raw.sheet.declared:
        owner, name = _declaration(table, path)
        table.note(f"{quoted(name)} is text, since a link in it leads nowhere here")
        return _as_text(owner, name)
    holder: Any = table.head if len(path) == 1 else {"rows": table.rows, "columns": table.columns}
    for step in path[:-1]:
        holder = holder[step]
    before = text = holder[path[-1]]
    for link in reversed(list(find_links(text))):
        if link.embed or link.target == problem.subject.link:
            # A description can lose a link's address, but a cell or a note keeps every character.
            escaped = text[link.start : link.end].replace("[", "\\[")
            words = escaped if path[0] == "rows" else link.label or link.target.replace("_", " ")
            text = text[: link.start] + words + text[link.end :]
    holder[path[-1]] = text
    where = "notes or cells" if path[0] == "rows" else "`about`"
    table.note(f"links in {where} that lead nowhere in this game became plain text")
    return bool(text != before)


def _detach(table: ImportedTable, problem: Problem, path: Path) -> bool:
    owner, name = _declaration(table, path)
    if path[0] == "columns" and path[-1] == "then":
        table.note(f"{quoted(name)} leads to no further roll: {problem.message}")
        return owner[name].pop("then", None) is not None
    if path[0] == "columns" and path[-1] == "across":
        table.note(f"{quoted(name)} is a record, not a grid: {problem.message}")
        outer = {k: owner[name].pop(k) for k in ("title", "about") if k in owner[name]}
        del owner[name]["across"]
        owner[name] = {"type": "record", "fields": _fields(table, name, owner[name])} | outer
        return True
    table.note(f"{quoted(name)} is text: {problem.message}")
    return _as_text(owner, name)


def _fields(table: ImportedTable, grid: str, cell: dict[str, Any]) -> dict[str, Any]:
    """A field for each of the grid's columns in the source."""
    keys = [path[path.index(grid) + 1] for path in table.source_cols if grid in path[:-1]]
    if (grid,) in (path[:1] for path in table.source_cols):
        for row in table.rows:
            row.setdefault(grid, {})
    return {key: deepcopy(cell) for key in keys}
