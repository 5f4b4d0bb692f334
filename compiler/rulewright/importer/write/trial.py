"""Checks the project as it would be after the import, and traces each problem to the source."""

from dataclasses import replace
from pathlib import Path as Folder
from typing import NamedTuple

from rulewright.checks.finding import ACCEPTABLE
from rulewright.importer.infer.draft import Incoming
from rulewright.importer.infer.rolls import usual_dice
from rulewright.model.book import Rulebook
from rulewright.problems import Problem
from rulewright.problems.codes import Code
from rulewright.read.document import Document
from rulewright.read.project import GAME_FILES, GameFiles, ProjectFiles, read_project
from rulewright.resolve.book import resolve
from rulewright.resolve.definitions import define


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
    for file, text in texts.items():
        own, name = files.games.setdefault(game, GameFiles(f"tables/{game}")), Folder(file).stem
        if file.startswith("docs/"):
            files.pages[file.removeprefix("docs/")] = text
        elif name.lower() in GAME_FILES:
            own.special[name.lower()] = Document(file, text, problems)
        else:
            own.tables[name] = Document(file, text, problems)
    # A sheet brings only the paths of its pictures, whose files may follow later.
    return Trial(
        files,
        resolve(
            files, {n: define(g) for n, g in files.games.items()}, problems, seek_pictures=False
        ),
        problems,
    )


def traced(table: Incoming, problems: list[Problem], again: str = "") -> list[Problem]:
    """The problems as they are in the source. `again` is what any further import needs."""
    errors = [problem for problem in problems if problem.severity == "error"]
    places = {_place(table, problem) for problem in errors}
    hint = ""
    if errors and not table.edited and places <= set(table.shape.dice):
        # The options that are offered settle all of the table's errors at once.
        shape = table.shape
        as_text = " ".join(shape.type_option(place, "text") for place in sorted(places))
        hint = f"Correct the source. If it is not rolled on, give {as_text}{again}."
        if len(places) == 1 and len(usual := usual_dice(shape, *places)) == 1:
            hint += f" To roll {usual[0]}, give {shape.type_option(min(places), usual[0])}{again}."
        if (codes := sorted({problem.code for problem in errors})) and {*codes} <= {*ACCEPTABLE}:
            accept = " ".join(f"--accept {code}" for code in codes)
            hint += f" To keep the rows, with a ruling that has `accept: {codes[0]}`,"
            hint += f" give {accept}{again}."
    return [_traced(table, problem, hint or problem.hint) for problem in problems]


def _traced(table: Incoming, problem: Problem, hint: str) -> Problem:
    path = problem.subject.path
    shape, in_row = table.shape, path[:1] == ("rows",) and len(path) > 1
    if not in_row and table.edited and not (len(path) > 1 and path[1] in table.columns):
        return problem
    origin = table.origins[int(path[1])] if in_row else None
    misplaced = (Code.OVERLAP, Code.FALLING_THRESHOLD, Code.UNREACHABLE_ROW)
    if None in table.origins and problem.code in misplaced:
        hint += " To remove the rows that the source lacks, give --remove-missing."
    if in_row and origin is None:
        return replace(problem, message=f"after this import, {problem.message}", hint=hint)
    if problem.code == Code.UNKNOWN_CHOICE and table.edited:
        hint += f" If it is a new choice, add it to `of:` in {table.file}."
    message = problem.message
    if other := problem.subject.other_row:
        index, words = table.origins[other[0]], other[1]
        there = f"{words} of {table.file}" if index is None else f"row {shape.rows[index].number}"
        message = message.replace(words, there)
    found = shape.problem(origin, _place(table, problem), problem.code, message, hint)
    return replace(found, severity=problem.severity)


def _place(table: Incoming, problem: Problem) -> int:
    """The place of the source's column that the problem is in."""
    at = problem.subject.path
    within = tuple(map(str, at[2:] if at[:1] == ("rows",) else at[1:2]))

    def shared(path: tuple[str, ...]) -> int:
        pairs = zip(path, within, strict=False)
        return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(path), len(within)))

    best = max(table.places, key=shared)
    return table.places[best] if shared(best) else table.shape.first
