"""The problems of both editions as one list. What fails only for players needs a secret."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.problems import Problem
from rulewright.problems.codes import Code

_HINT = "It needs something that has `audience: gm`. Make this secret too, or that public."
_HINTS = {
    Code.GAP: (
        "Players would roll a secret row. Keep the row public and its secret in a column with "
        "`audience: gm`, or make the whole table secret, or say in a ruling `accept: gap`."
    ),
    Code.WRONG_EXAMPLE: "Secret rows change this result. Give an example that holds without them.",
}


def of_both(players: list[Problem], master: list[Problem]) -> Iterator[Problem]:
    in_players, in_master = ({_place(p) for p in some} for some in (players, master))
    for problem in master:
        # A ruling may accept what only the players' edition has, such as a secret row's gap.
        is_idle = problem.code == Code.STALE_RULING and _place(problem) not in in_players
        if not is_idle:
            yield problem
    for problem in players:
        if _place(problem) in in_master or problem.code == Code.STALE_RULING:
            continue
        if problem.severity == "error":
            problem = replace(problem, code=Code.NEEDS_SECRET, hint=_HINTS.get(problem.code, _HINT))
        yield replace(problem, message=f"in the players' edition, {problem.message}")


def _place(problem: Problem) -> tuple[object, ...]:
    return problem.position[:3], problem.code
