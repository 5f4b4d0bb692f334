"""Checks the project as it would be after the import, and traces each problem to the source."""

import re
from bisect import bisect_right
from dataclasses import replace
from pathlib import Path as Folder
from typing import NamedTuple

from rulewright.importer.infer.draft import Incoming
from rulewright.importer.infer.shape import column_label
from rulewright.model.book import Rulebook
from rulewright.problems import Position, Problem
from rulewright.read.document import Document, Path
from rulewright.read.project import GAME_FILES, GameFiles, ProjectFiles, read_project
from rulewright.resolve.book import resolve


class Trial(NamedTuple):
    files: ProjectFiles
    # Whatever could be resolved, even if there are errors.
    book: Rulebook
    problems: list[Problem]
    documents: dict[str, Document]


def try_out(root: Folder, game: str, texts: dict[str, str], *, outside_links: bool) -> Trial:
    """The project with `texts` in place of, or beside, the game's files."""
    problems: list[Problem] = []
    files = read_project(root, problems, outside_links=outside_links)
    problems[:] = [p for p in problems if p.code != "no-tables" and p.position.file not in texts]
    documents = {file: Document(file, text, problems) for file, text in texts.items()}
    for file, document in documents.items():
        own, name = files.games.setdefault(game, GameFiles(f"tables/{game}")), Folder(file).stem
        if name.lower() in GAME_FILES:
            own.special[name.lower()] = document
        else:
            own.tables[name] = document
    return Trial(files, resolve(files, problems), problems, documents)


def paths_of(document: Document, problems: list[Problem]) -> list[tuple[Problem, Path]]:
    """The document's problems, each with the path of the value that it is about."""
    own = sorted({problem for problem in problems if problem.position.file == document.file})
    return [(problem, _path_at(document, problem.position)) for problem in own]


def _path_at(document: Document, position: Position) -> Path:
    def start(step: str | int) -> tuple[int, int]:
        found = document.position(document.offset((*path, step), of_key=True))
        return found.line, found.column

    path: Path = ()
    value = document.data
    while isinstance(value, dict | list):
        steps = list(value) if isinstance(value, dict) else range(len(value))
        index = bisect_right(steps, (position.line, position.column), key=start) - 1
        if index < 0:
            break
        path, value = (*path, steps[index]), value[steps[index]]
    return path


def traced(table: Incoming, document: Document, problem: Problem, path: Path) -> Problem:
    """The problem as it is in the source, if that is where it comes from."""
    shape, in_row = table.shape, path[:1] == ("rows",) and len(path) > 1
    if not in_row and table.edited and not (len(path) > 1 and path[1] in table.columns):
        return problem
    origin = table.origins[int(path[1])] if in_row else None
    lacking_hint = " To remove the rows that the source lacks, give --remove-missing."
    if None in table.origins and problem.code in (
        "overlap",
        "falling-threshold",
        "unreachable-row",
    ):
        problem = replace(problem, hint=problem.hint + lacking_hint)
    if in_row and origin is None:
        return replace(problem, message=f"after this import, {problem.message}")

    def source_row(match: re.Match[str]) -> str:
        found = _path_at(document, Position("", int(match[1]), 1_000_000))
        index = table.origins[int(found[1])] if found[:1] == ("rows",) else None
        return f"{match[0]} of {table.file}" if index is None else f"row {shape.rows[index].number}"

    within = tuple(map(str, path[2:] if in_row else path[1:2]))
    if lacking := re.search(r"(has no|lacks) `(.+?)`", problem.message):
        within = (*within[: len(within) * (lacking[1] == "lacks")], lacking[2])
    place = _place(table, within)
    hint = problem.hint
    if problem.code in ("gap", "overlap", "unreachable-row") and not table.edited:
        label = column_label(shape, place)
        hint = f'Correct the source. For other dice give --type "{label}=2d6", say; '
        hint += f'if it is not rolled on, --type "{label}=text".'
    elif problem.code == "unknown-choice" and table.edited:
        hint += f" If it is a new choice, add it to `of:` in {table.file}."
    message = re.sub(r"the row on line ([0-9]+)", source_row, problem.message)
    found = shape.problem(origin, place, problem.code, message, hint)
    return replace(found, severity=problem.severity)


def _place(table: Incoming, within: tuple[str, ...]) -> int:
    def shared(path: tuple[str, ...]) -> int:
        pairs = zip(path, within, strict=False)
        return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(path), len(within)))

    best = max(table.places, key=shared)
    return table.places[best] if shared(best) else min(table.shape.headers)
