"""The other games that a game cannot do without."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass

from rulewright.model.book import Game
from rulewright.model.keys import Key, Target


def games_used(game: Game) -> list[str]:
    """Its bases, and those that any ref, link, phrase or formula of it names."""
    found, seen = set(game.bases), set()
    waiting: list[object] = [game]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Key | Target):
            found.add(part.game)
        elif not isinstance(part, str | int) and id(part) not in seen:
            seen.add(id(part))
            waiting += _parts(part)
    return sorted(found - {game.name, ""})


def _parts(whole: object) -> Iterable[object]:
    if is_dataclass(whole):
        return [getattr(whole, field.name) for field in fields(whole)]
    return (
        whole.values() if isinstance(whole, Mapping) else whole if isinstance(whole, tuple) else ()
    )
