"""What a supplement changes in one of its bases, with the odds that move."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from rulewright.columns.numbers import show_number
from rulewright.compare.changes import Change, ChangeGroup, from_to, in_quotes, label
from rulewright.compare.games import compare
from rulewright.compare.pairs import Matching, Pairs
from rulewright.i18n import gettext, ngettext
from rulewright.i18n.lists import format_list
from rulewright.model.book import Game, Rulebook
from rulewright.model.inheritance import MovedOdds
from rulewright.model.keys import Key, Target
from rulewright.model.tables import GameTable
from rulewright.views.cells import show
from rulewright.views.odds import chance_words, row_chances

# More rows than this whose chances move alike are counted, not named.
_MOST_NAMED = 6
_LONGEST_RESULT = 60


class _Extension(Matching):
    """A base's table or formula is the supplement's of the same name, whichever side names it."""

    both_sides = True
    # The row itself is a link away.
    longest_added_cell = 100

    def __init__(self, book: Rulebook, base: Game, game: Game) -> None:
        self._game = game
        games = Pairs({base.name: base}, {game.name: game})
        games.join(base.name, game.name)
        super().__init__(book, book, games)

    def game(self, old: str) -> str:
        return self._game.name if old in self._game.bases else old

    def key(self, old: Key) -> Key:
        return Key.of(self.game(old.game), old.name) if old else old

    def target(self, old: Target) -> Target:
        return old._replace(game=self.game(old.game))


def supplement_changes(book: Rulebook, game: Game, base: Game) -> list[ChangeGroup]:
    homes = game.inheritance.homes if game.inheritance else {}
    theirs = base.inheritance.homes if base.inheritance else {}

    def is_shared(table: str) -> bool:
        own, other = Target("table", game.name, table), Target("table", base.name, table)
        return homes.get(own) == theirs.get(other, other)

    def compared(one: Game) -> Game:
        """A base's chapters, rulings and examples stay the base's, and are not removed."""
        return replace(
            one,
            tables={name: table for name, table in one.tables.items() if not is_shared(name)},
            formulas={name: replace(f, examples=()) for name, f in one.formulas.items()},
            rulings=one.rulings if one is game else (),
            chapters=one.chapters if one is game else {},
        )

    old, new = compared(base), compared(game)
    found = compare(_Extension(book, old, new))
    # The group without a title has the games' titles and credits, which always differ.
    groups = [group for changes in found for group in changes.sections if group.title]
    odds = [
        Change(table.title, moved)
        for name, table in new.tables.items()
        if name in old.tables and (moved := list(_chances(book, old.tables[name], table)))
    ]
    by_subject: dict[str, list[str]] = {}
    for one in game.inheritance.odds if game.inheritance else ():
        if one.base == base.name and (words := _moved(book, one)):
            by_subject.setdefault(_subject(game, one), []).append(words)
    odds += (Change(subject, details) for subject, details in by_subject.items())
    return [*groups, ChangeGroup(gettext("Odds"), odds)] if odds else groups


def _chances(book: Rulebook, old: GameTable, new: GameTable) -> Iterator[str]:
    if not (old.rolls and new.rolls):
        return
    before, moved = row_chances(old), dict[tuple[Fraction, Fraction], list[str]]()
    for row, chance in row_chances(new).items():
        if (was := before.get(row, Fraction(0))) != chance:
            moved.setdefault((was, chance), []).append(_result(book, new, row))
    for (was, chance), names in moved.items():
        others = ngettext("each of {count} row", "each of {count} rows", len(names))
        rows = others if names[_MOST_NAMED:] else format_list(names)
        old_words, new_words = (chance_words(one).percent for one in (was, chance))
        yield f"{rows} {from_to(old_words, new_words)}"


def _result(book: Rulebook, table: GameTable, row_id: str) -> str:
    """A row that is known by its numbers alone is called by what it says."""
    row, says = table.rows[row_id], table.says if table.name_column.dice else None
    text = show(says, row.cells[says.name], book) if says else row.name
    return text if 0 < len(text) <= _LONGEST_RESULT else row.name


def _subject(game: Game, odds: MovedOdds) -> str:
    title = game.formulas[odds.formula].title
    if odds.example:
        title = gettext("{formula}, as in its first example", formula=title)
    if odds.rows:
        title = gettext("{formula}, with {rows}", formula=title, rows=format_list(odds.rows))
    return title


def _moved(book: Rulebook, odds: MovedOdds) -> str:
    """Nothing if the two figures round to the same."""
    old, new = (
        chance_words(one).percent if odds.is_chance else show_number(one, frozenset({"decimal"}))
        for one in (odds.before, odds.after)
    )
    name, change = label(odds.step), from_to(old, new)
    if old == new:
        return ""
    if odds.outcome:
        labels = book.translation.labels if book.translation else {}
        return f"{name} {in_quotes(labels.get(odds.outcome, odds.outcome))} {change}"
    if odds.is_chance:
        return f"{name} {change}"
    return gettext("{name} {change} on average", name=name, change=change)
