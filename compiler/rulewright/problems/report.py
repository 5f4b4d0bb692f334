"""Problems as text for people, as JSON for tools, and as annotations for GitHub Actions."""

import json
import unicodedata
from collections.abc import Iterable, Sequence

from rulewright.problems import Note, Position, Problem

_WIDTH = 100


def as_text(problem: Problem) -> str:
    lines = [f"{_place(problem.position)}: {problem.severity}[{problem.code}]: {problem.message}"]
    lines += _excerpt(problem.position)
    for position, message in problem.notes:
        lines += [f"  note: {_place(position)}: {message}", *_excerpt(position)]
    if problem.hint:
        lines.append(f"  hint: {problem.hint}")
    return "\n".join(map(printable, lines))


def _place(position: Position) -> str:
    return f"{position.file}:{position.line}:{position.column}" if position.line else position.file


def _excerpt(position: Position) -> list[str]:
    _, line, column, source, _ = position
    if not source.strip():
        return []
    start = max(column - _WIDTH + 20, 0) if len(source) > _WIDTH else 0
    shown = printable(source[start : start + _WIDTH])
    indent = sum(map(_width, shown[: column - 1 - start]))
    return [f"  {line} | {shown}", f"  {' ' * len(str(line))} | {' ' * indent}^"]


def printable(text: str) -> str:
    """Text from a user's file, with nothing in it that a terminal would act on."""
    return "".join(
        "→" if c == "\t" else "�" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text
    )


def _width(character: str) -> int:
    if unicodedata.combining(character):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def tally(problems: Sequence[Problem]) -> str:
    """`2 errors, 1 warning`."""
    counts = {kind: sum(p.severity == kind for p in problems) for kind in ("error", "warning")}
    return ", ".join(f"{n} {kind}{'' if n == 1 else 's'}" for kind, n in counts.items() if n)


def as_json(problems: Iterable[Problem]) -> str:
    items = [
        {
            "file": problem.position.file,
            "line": problem.position.line or 1,
            "column": problem.position.column,
            "end_line": problem.position.end[0] or 1,
            "end_column": problem.position.end[1],
            "severity": problem.severity,
            "code": problem.code,
            "message": problem.message,
            "hint": problem.hint,
        }
        | ({"notes": list(map(_note, problem.notes))} if problem.notes else {})
        for problem in problems
    ]
    return json.dumps(items, indent=2)


def _note(note: Note) -> dict[str, object]:
    file, line, column, *_ = note.position
    return {"file": file, "line": line, "column": column, "message": note.message}


def as_annotation(problem: Problem, folder: str = "") -> str:
    """A workflow command. `folder` leads from the repository's root to the project."""
    file, line, column, *_ = problem.position
    end_line, end_column = problem.position.end
    # GitHub marks columns only within one line, and counts the last one in.
    columns = f",col={column},endColumn={max(end_column - 1, column)}"
    extent = f"line={line or 1}" + (columns if end_line == line else f",endLine={end_line}")
    place = _escaped(folder + file).replace(":", "%3A").replace(",", "%2C")
    notes = (f"{folder}{_place(position)}: {message}" for position, message in problem.notes)
    text = _escaped("\n".join([problem.message, *notes, problem.hint]).strip())
    return f"::{problem.severity} file={place},{extent},title={problem.code}::{text}"


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
