"""Which games a game extends, directly or not."""

from collections.abc import Mapping

from rulewright import limits
from rulewright.names import suggestion
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.resolve.definitions import GameDefinition
from rulewright.runtime.tables import fold


class Lineage:
    def __init__(self, games: Mapping[str, GameDefinition]) -> None:
        self._games = games
        self._names = {fold(name): name for name in games}
        # The games that each names in `extends`, but for those that another of them extends.
        self.direct: dict[str, tuple[str, ...]] = {}
        # All that it builds on, each after its own bases. None if that cannot be known.
        self.bases: dict[str, tuple[str, ...] | None] = {}
        for name in games:
            self._visit(name, [])

    def extends(self, game: str, other: str) -> bool:
        """A game counts as extending itself."""
        return game == other or other in (self.bases[game] or ())

    def _visit(self, name: str, above: list[str]) -> tuple[str, ...] | None:
        if name not in self.bases:
            game = self._games[name]
            extends = game.game["extends"]
            is_sound = game.readable and extends.is_valid and not extends.report_if_unbracketed()
            lines = [self._line(item, [*above, name]) for item in extends.items() if is_sound]
            known = [line for line in lines if line]
            further = {base for line in known for base in line[:-1]}
            self.direct[name] = tuple(dict.fromkeys(n for *_, n in known if n not in further))
            bases = tuple(dict.fromkeys(base for line in known for base in line))
            self.bases[name] = bases if is_sound and known == lines else None
        return self.bases[name]

    def _line(self, item: LocatedValue, above: list[str]) -> tuple[str, ...] | None:
        """The base that `item` names, after its own bases."""
        base = self._names.get(fold(item.text))
        if base is None:
            others = [name for name in self._games if name != above[-1]]
            hint = suggestion(item.text, others) if others else ""
            where = "A base is a folder of tables/, or a game in packs/."
            message = f"there is no game {quoted(item.text)}"
            item.report(Code.UNKNOWN_GAME, message, f"{where} {hint}".strip())
        elif base in above:
            cycle = " → ".join([*above[above.index(base) :], base])
            item.report(Code.EXTENDS_CYCLE, f"a game cannot extend itself: {cycle}")
        elif len(above) > limits.NESTING:
            item.report(Code.TOO_DEEP, f"games extend each other more than {limits.NESTING} deep")
        elif (bases := self._visit(base, above)) is not None:
            return (*bases, base)
        return None
