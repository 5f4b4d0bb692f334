"""The layer's two ends: merges the games before they are resolved, and sorts out the problems."""

from typing import TYPE_CHECKING

from rulewright.problems import Problem
from rulewright.read.project import ProjectFiles
from rulewright.resolve.definitions import GameDefinition, has_likes, joined, with_types

if TYPE_CHECKING:
    from rulewright.layers.supplements.merge import Merger


class Combined:
    def __init__(self, files: ProjectFiles) -> None:
        self._files = files
        self._merger: Merger | None = None
        games = {name: joined(game) for name, game in files.games.items()}
        if any(map(_builds_on_others, games.values())):
            from rulewright.layers.supplements import merge

            self._merger = merge.Merger(games)
            games = {name: self._merger.merged(name) for name in games}
        self.definitions = {name: with_types(game) for name, game in games.items()}

    def blamed(self, problems: list[Problem]) -> list[Problem]:
        """With each in a file of the game that causes it."""
        if not (self._merger and any(problem.seen_from for problem in problems)):
            return problems
        from rulewright.layers.supplements.blame import blamed

        return blamed(problems, self._merger, self._files.documents())


def _builds_on_others(game: GameDefinition) -> bool:
    return game.is_supplement or any(map(has_likes, game.tables.values()))
