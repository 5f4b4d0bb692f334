"""Checks the project as it would be after the import, and traces each problem to the source."""

from dataclasses import replace
from pathlib import Path as Folder
from typing import NamedTuple

from rulewright.importer.infer.draft import Incoming
from rulewright.importer.infer.shape import column_label
from rulewright.model.book import Rulebook
from rulewright.problems import Problem
from rulewright.problems.codes import Code
from rulewright.read.document import Document
from rulewright.read.project import GAME_FILES, GameFiles, ProjectFiles, read_project
from rulewright.resolve.book import resolve


class Trial(NamedTuple):
    files: ProjectFiles
    # Whatever could be resolved, even if there are errors.
    book: Rulebook
    problems: list[Problem]


def try_out(root: Folder, game: str, texts: dict[str, str], *, outside_links: bool) -> Trial:
    """The project with `texts` in place of, or beside, the game's files."""
    problems: list[Problem] = []
    files = read_project(root, problems, outside_links=outside_links)
    problems[:] = [p for p in problems if p.code != Code.NO_TABLES and p.position.file not in texts]
    documents = {file: Document(file, text, problems) for file, text in texts.items()}
    for file, document in documents.items():
        own, name = files.games.setdefault(game, GameFiles(f"tables/{game}")), Folder(file).stem
        if name.lower() in GAME_FILES:
            own.special[name.lower()] = document
        else:
            own.tables[name] = document
    # A sheet brings only the paths of its pictures, whose files may follow later.
    return Trial(files, resolve(files, problems, seek_pictures=False), problems)


def problems_in(file: str, problems: list[Problem]) -> list[Problem]:
    return sorted({problem for problem in problems if problem.position.file == file})


def traced(table: Incoming, problem: Problem) -> Problem:
    """The problem as it is in the source, if that is where it comes from."""
    path = problem.subject.path
    shape, in_row = table.shape, path[:1] == ("rows",) and len(path) > 1
    if not in_row and table.edited and not (len(path) > 1 and path[1] in table.columns):
        return problem
    origin = table.origins[int(path[1])] if in_row else None
    lacking_hint = " To remove the rows that the source lacks, give --remove-missing."
    if None in table.origins and problem.code in (
        Code.OVERLAP,
        Code.FALLING_THRESHOLD,
        Code.UNREACHABLE_ROW,
    ):
        problem = replace(problem, hint=problem.hint + lacking_hint)
    if in_row and origin is None:
        return replace(problem, message=f"after this import, {problem.message}")

    within = tuple(map(str, path[2:] if in_row else path[1:2]))
    place = _place(table, within)
    hint = problem.hint
    if problem.code in (Code.GAP, Code.OVERLAP, Code.UNREACHABLE_ROW) and not table.edited:
        label = column_label(shape, place)
        hint = f'Correct the source. For other dice give --type "{label}=2d6", say; '
        hint += f'if it is not rolled on, --type "{label}=text".'
    elif problem.code == Code.UNKNOWN_CHOICE and table.edited:
        hint += f" If it is a new choice, add it to `of:` in {table.file}."
    message = problem.message
    if other := problem.subject.other_row:
        index, words = table.origins[other[0]], other[1]
        there = f"{words} of {table.file}" if index is None else f"row {shape.rows[index].number}"
        message = message.replace(words, there)
    found = shape.problem(origin, place, problem.code, message, hint)
    return replace(found, severity=problem.severity)


def _place(table: Incoming, within: tuple[str, ...]) -> int:
    def shared(path: tuple[str, ...]) -> int:
        pairs = zip(path, within, strict=False)
        return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(path), len(within)))

    best = max(table.places, key=shared)
    return table.places[best] if shared(best) else min(table.shape.headers)
