"""Traces each problem of the project, as it would be after the import, to the source."""

from dataclasses import replace

from rulewright.checks.finding import ACCEPTABLE
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.infer.rolls import usual_dice
from rulewright.problems import Problem
from rulewright.problems.codes import Code


def traced(table: ImportedTable, problems: list[Problem], again: str = "") -> list[Problem]:
    """The problems as they are in the source. `again` is what any further import needs."""
    errors = [problem for problem in problems if problem.severity == "error"]
    places = {_place(table, problem) for problem in errors}
    hint = ""
    if errors and not table.edited and places <= set(table.raw.dice):
        # The options that are offered settle all of the table's errors at once.
        raw = table.raw
        as_text = " ".join(raw.type_option(place, "text") for place in sorted(places))
        hint = f"Correct the source. If it is not rolled on, give {as_text}{again}."
        if len(places) == 1 and len(usual := usual_dice(raw, *places)) == 1:
            hint += f" To roll {usual[0]}, give {raw.type_option(min(places), usual[0])}{again}."
        if (codes := sorted({problem.code for problem in errors})) and {*codes} <= {*ACCEPTABLE}:
            accept = " ".join(f"--accept {code}" for code in codes)
            hint += f" To keep the rows, with a ruling that has `accept: {codes[0]}`,"
            hint += f" give {accept}{again}."
    return [_traced(table, problem, hint or problem.hint) for problem in problems]


def _traced(table: ImportedTable, problem: Problem, hint: str) -> Problem:
    path = problem.subject.path
    raw, in_row = table.raw, path[:1] == ("rows",) and len(path) > 1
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
        there = f"{words} of {table.file}" if index is None else f"row {raw.rows[index].number}"
        message = message.replace(words, there)
    found = raw.problem(origin, _place(table, problem), problem.code, message, hint)
    return replace(found, severity=problem.severity)


def _place(table: ImportedTable, problem: Problem) -> int:
    """The place of the source's column that the problem is in."""
    at = problem.subject.path
    within = tuple(map(str, at[2:] if at[:1] == ("rows",) else at[1:2]))

    def shared(path: tuple[str, ...]) -> int:
        pairs = zip(path, within, strict=False)
        return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(path), len(within)))

    best = max(table.source_cols, key=shared)
    return table.source_cols[best] if shared(best) else table.raw.first
