"""Puts the problems of an unsaved project at the cells and pages that they are about."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from rulewright.edit.project import Project, mistake
from rulewright.edit.shapes import shape
from rulewright.edit.values import editable_columns
from rulewright.importer.update.cells import CellComparer
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.payloads.edit import Mistake
from rulewright.problems import Problem
from rulewright.problems.codes import Code
from rulewright.read.document import Path
from rulewright.resolve.cells import MISSING_HINT

_MOST = 100
# For hints that tell how to mend a file, what to do in the page.
_BLANK_HINT = "Fill it in, or tick May be empty under Title and columns."
_DICE_HINT = "Change the rolls, or the dice under Title and columns. Both can be saved together."


class Rows(Protocol):
    table: GameTable
    names: dict[str, str]

    def row_at(self, path: Path) -> tuple[str, Path] | None: ...


def mistakes(before: Project, after: Project, files: Mapping[str, Rows]) -> list[Mistake]:
    """`files` has the tables by their files. Nothing is said of what is secret."""
    # Examples can be brought up to date once all else is right.
    errors = [problem for problem in after.errors if not problem.subject.example] or after.errors
    if errors or after.is_valid:
        return [_placed(problem, before, after, files) for problem in errors[:_MOST]]
    message = "this would leave a mistake in the game master's edition"
    return [mistake(message, "Make this change with `rulewright serve --edit --audience gm`.")]


def _placed(
    problem: Problem, before: Project, after: Project, files: Mapping[str, Rows]
) -> Mistake:
    file, line, column = problem.position[:3]
    found = mistake(problem.message, problem.hint, f"{file}, line {line}" if line else file)
    if file.startswith("docs/"):
        above = (after.sources.texts.get(file) or "").split("\n")[: max(line - 1, 0)]
        offset = sum(len(text) + 1 for text in above) + column - 1
        return {**found, "page": file.removeprefix("docs/"), "offset": offset}
    rows = files.get(file)
    if not rows:
        return {**found, "place": _in_formula(problem, before) or found["place"]}
    # A supplement's Title and columns has none of its base's columns.
    columns = shape(before, rows.table)["columns"]
    has_dice = any(one["dice"] for one in columns.values())
    if has_dice and problem.code in (Code.GAP, Code.UNREACHABLE_ROW):
        found["hint"] = _DICE_HINT
    if not (at := rows.row_at(problem.subject.path)) or at[0] not in rows.names:
        return found
    key, path = at
    if (other := problem.subject.other_row) and (named := rows.row_at(("rows", other[0]))):
        found["message"] = problem.message.replace(other[1], f'the row "{rows.names[named[0]]}"')
    column_at = editable_columns(before.book, rows.table).get(str(path[0])) if path else None
    if problem.hint == MISSING_HINT:
        own = columns.get(str(path[0])) if len(path) == 1 else None
        may_be_empty = own and own["optional"] is not None
        found |= {"hint": _BLANK_HINT if may_be_empty else "Fill it in.", "blank": True}
    game = before.book.games[rows.table.game]
    titles = (
        game.title if game.inheritance else "",
        rows.table.title,
        rows.names[key],
        column_at.title if column_at else "",
    )
    return {
        **found,
        "place": ", ".join(filter(None, titles)),
        "table": rows.table.key,
        "row": key,
        "path": list(_control_path(before, rows.table, path)),
    }


def _in_formula(problem: Problem, project: Project) -> str:
    """The place in words, if it is in a formula, which is changed in its file."""
    file, line = problem.position[:2]
    name, part = (*problem.subject.path, "", "")[:2]
    for game, files in project.shown.files.games.items():
        formula = project.book.formulas.get(Key.of(game, str(name)))
        documents = (files.special.get("formulas"), *files.formulas.values())
        if formula and any(document and document.file == file for document in documents):
            what = "An example of" if part == "examples" else "The formula"
            return f"{what} {formula.title}, in {file}, line {line}"
    return ""


def _control_path(project: Project, table: GameTable, path: Path) -> Iterator[str | int]:
    steps = iter(path)
    column = editable_columns(project.book, table).get(str(next(steps, "")))
    yield from [column.name] if column else ()
    while column:
        if column.across and (key := next(steps, None)) is not None:
            yield CellComparer(table, project.book).row_id(column.across, str(key))
        step = next(steps, None)
        if isinstance(step, int):
            yield step
            step = next(steps, None)
        if column := next((field for field in column.fields if field.name == step), None):
            yield python_name(column.name)
