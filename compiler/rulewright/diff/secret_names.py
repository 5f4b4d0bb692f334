"""Takes the names that only secrets have today out of the old values that a report quotes."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from rulewright.compare.changes import Change, ChangeGroup, GameChanges
from rulewright.layers.audience import Edition
from rulewright.model.comments import without_comments

_WORD = re.compile(r"[^\W_]+")
_GAP = "[…]"


def without_names(
    games: list[GameChanges], names: Iterable[str], earlier: Edition, today: Edition
) -> list[GameChanges]:
    """One that players can still read is no secret, and one that they never could is not quoted."""
    quoted = "\n".join(
        text
        for game in games
        for group in game.sections
        for change in group.changes
        for text in (change.subject, *change.details)
    ).lower()
    spelled = {tuple(_WORD.findall(name.lower())) for name in names}
    # A range or a number tells nothing, and would match any figure.
    worded = (words for words in spelled if any(map(str.isalpha, "".join(words))))
    found = [words for words in worded if all(word in quoted for word in words)]
    if not found:
        return games
    # A column that no earlier text names, such as `description`, is only the report's own word.
    was = "\n".join(_texts(earlier, with_keys=False)).lower()
    now = "\n".join(_texts(today, with_keys=True)).lower()
    patterns = (_pattern(words) for words in sorted(found, key=lambda w: (-len(w), w)))
    if not (secret := [p for p in patterns if re.search(p, was) and not re.search(p, now)]):
        return games
    cut = partial(re.compile("|".join(secret), re.IGNORECASE).sub, _GAP)

    def group_without(group: ChangeGroup) -> ChangeGroup:
        changes = [Change(cut(c.subject), list(map(cut, c.details))) for c in group.changes]
        return group._replace(changes=changes)

    return [game._replace(sections=list(map(group_without, game.sections))) for game in games]


def _pattern(words: tuple[str, ...]) -> str:
    """As a name, an id or an identifier. Scripts without capitals often have no spaces either."""
    first, last = words[0][0], words[-1][-1]
    start = r"(?<![^\W_])" if first.upper() != first or first.isdigit() else ""
    end = r"(?![^\W_])" if last.upper() != last or last.isdigit() else ""
    return start + r"[\W_]*".join(map(re.escape, words)) + end


def _texts(edition: Edition, *, with_keys: bool) -> Iterator[str]:
    yield from map(without_comments, edition.files.pages.values())
    waiting: list[object] = []
    for name, game in edition.definitions.items():
        yield from (name, *game.tables, *game.formulas)
        parts = (*game.tables.values(), *game.formulas.values())
        waiting += (part.value for part in (game.game, game.rulings, game.sheets, *parts))
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += (*value, *value.values()) if with_keys else value.values()
        elif isinstance(value, list):
            waiting += value
        elif isinstance(value, str):
            yield without_comments(value)
