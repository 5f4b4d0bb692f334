"""Moves each problem that a supplement causes in a base's file to the edit that causes it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath

from rulewright.layers.supplements.merge import Merger
from rulewright.layers.supplements.rule_edits import words_in
from rulewright.layers.supplements.tree import Edit
from rulewright.names import python_name, slug
from rulewright.problems import Note, Problem
from rulewright.problems.codes import Code
from rulewright.read.document import Document, LocatedValue

_MOST_NOTES = 3
_UNKNOWN = (Code.UNKNOWN_REF, Code.UNKNOWN_NAME, Code.UNKNOWN_LINK)


def blamed(problems: list[Problem], merger: Merger, documents: Iterable[Document]) -> list[Problem]:
    """A problem that a base has without the supplement is the base's alone."""
    files = {document.file: document for document in documents}
    sufferers: dict[object, set[str]] = {}
    for problem in problems:
        sufferers.setdefault(_identity(problem), set()).add(problem.seen_from)
    kept, moved = [], dict[Problem, dict[Note, None]]()
    for problem in problems:
        if not (game := problem.seen_from):
            kept.append(problem)
        elif sufferers[_identity(problem)].isdisjoint(("", *(merger.lineage.bases[game] or ()))):
            document = files[problem.position.file]
            edit = _cause(problem, document, merger.edits[game])
            place = edit.value if edit else merger.entered[game].game["extends"]
            own = Problem(
                place.position(),
                problem.code,
                problem.message,
                _hint(problem, edit),
                problem.severity,
            )
            base = PurePosixPath(document.file.rpartition("tables/")[2]).parts[0]
            moved.setdefault(own, {})[
                Note(problem.position, f"the problem arises here, in {base}")
            ] = None
    return kept + [replace(own, notes=_few(list(notes))) for own, notes in moved.items()]


def _identity(problem: Problem) -> object:
    return problem.position[:3], problem.code, problem.severity


def _few(notes: list[Note]) -> tuple[Note, ...]:
    shown, others = notes[:_MOST_NOTES], len(notes) - _MOST_NOTES
    if others > 0:
        shown[-1] = Note(shown[-1].position, f"{shown[-1].message}, and in {others:,} more places")
    return tuple(shown)


def _hint(problem: Problem, edit: Edit | None) -> str:
    table = PurePosixPath(problem.position.file).stem
    if edit and edit.verb == "remove" and problem.code in _UNKNOWN:
        return "Keep the row, or also change or remove what needs it."
    if edit and problem.code == Code.MISSING_CELL and edit.path[2:3] == ("columns",):
        return "Give the column a `default`, or declare it `optional: true`."
    if edit and problem.code == Code.MISSING_CELL and edit.path[1] != table:
        return f"Fill it in under `change` in your {table}.yaml, or give the column a `default`."
    return problem.hint


def _cause(problem: Problem, document: Document, edits: list[Edit]) -> Edit | None:
    """The edit that is most closely tied to the place of the problem, if any is."""
    kind, name, holder, path = _part(problem, document)
    at_fault = holder
    for step in path:
        at_fault = at_fault[step] if isinstance(at_fault.value, dict | list) else at_fault
    text = f"-{slug(f'{at_fault.value} {path[-1] if path else str()}')}-"
    said, around = (
        words_in(at_fault.value),
        words_in(holder.value if kind != "tables" else _head(holder)),
    )

    def closeness(edit: Edit) -> int:
        its_kind, its_name, *inner = edit.path
        is_same = (its_kind, its_name) == (kind, name)
        is_named = python_name(its_name) in around or its_name in around
        part = inner[-1] if inner else ""
        in_column = bool(part) and part in (*path, *said)
        if problem.code in _UNKNOWN and any(f"-{slug(old)}-" in text for old in edit.names):
            return 9 + is_named
        if is_same and in_column:
            return 7 + (inner[0] == "columns")
        if is_same and edit.verb != "enter":
            return (
                4
                + (inner[:1] in (["rows"], ["steps"], ["inputs"]) and len(inner) == 2)
                + (edit.verb == "remove")
            )
        if is_named and edit.verb != "enter":
            return 1 + in_column + (python_name(its_name) in said or len(inner) == 2)
        return 0

    best = max(edits, key=closeness, default=None)
    return best if best and closeness(best) else None


def _head(table: LocatedValue) -> object:
    return [part.value for key, part in table.entries() if key in ("columns", "charts", "template")]


def _part(
    problem: Problem, document: Document
) -> tuple[str, str, LocatedValue, tuple[str | int, ...]]:
    """The table, formula, sheet or type that has the problem, and the path within that."""
    file, path = PurePosixPath(document.file), problem.subject.path
    kind = "formulas" if file.parent.name.lower() == "formulas" else file.stem.lower()
    if kind in ("formulas", "sheet") and path:
        return f"{kind.removesuffix('s')}s", str(path[0]), document.root[path[0]], path[1:]
    if kind == "game" and path[1:]:
        return str(path[0]), str(path[1]), document.root[path[0]][path[1]], path[2:]
    return "tables", file.stem, document.root, path
