"""Compares each resolved supplement with its bases, so that outputs can mark and share things."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from rulewright.i18n import gettext
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import nested
from rulewright.model.inheritance import Inheritance, MovedOdds, RowOrigin, TableOrigin
from rulewright.model.keys import NO_KEY, Target
from rulewright.model.tables import GameTable
from rulewright.resolve.definitions import GameDefinition
from rulewright.resolve.differences import Differences

if TYPE_CHECKING:
    from rulewright.resolve.rules.evaluate import Evaluator


def with_inheritance(
    book: Rulebook, definitions: Mapping[str, GameDefinition], evaluator: "Evaluator | None"
) -> Rulebook:
    """The book must be valid. Each supplement then comes after its bases."""
    games = dict(sorted(book.games.items(), key=lambda item: len(item[1].bases)))
    for name in [name for name in games if games[name].bases]:
        game, own = games[name], definitions[name]
        bases = [Differences(games[b], definitions[b], game, own) for b in own.extends]
        origins = {n: o for n, table in game.tables.items() if (o := _origin(table, bases))}
        inheritance = Inheritance(
            own.extends,
            MappingProxyType(origins),
            MappingProxyType(dict(_homes(game, bases))),
            MappingProxyType({t: _stating(t, b.old) for b in bases for t in b.unchanged()}),
            tuple(_odds(bases, evaluator)),
        )
        credits = filter(None, (book.games[base].credit for base in reversed(game.bases)))
        based = (gettext("Builds on: {credit}", credit=one) for one in dict.fromkeys(credits))
        games[name] = replace(
            _in_order(game, [base.old for base in bases], is_listed=bool(own.game["tables"])),
            credit=_as_sentences([game.credit, *based]),
            inheritance=inheritance,
        )
    return replace(book, games=MappingProxyType(games))


def _as_sentences(credits: list[str]) -> str:
    """A credit often has no full stop, and would run into the next."""
    *some, last = [credit for credit in credits if credit] or [""]
    return " ".join((*(one if one[-1] in ".!?…。！？" else f"{one}." for one in some), last))


def _stating(target: Target, base: Game) -> str:
    further = base.inheritance.unchanged if base.inheritance else {}
    return further.get(target._replace(game=base.name), base.name)


def _in_order(game: Game, bases: list[Game], *, is_listed: bool) -> Game:
    """Unless its own game.yaml lists its tables, they keep the bases' order and groups."""
    if is_listed:
        return game
    names = (name for one in (*bases, game) for name in one.tables if name in game.tables)
    groups = {n: title for base in bases for n, title in base.groups.items() if n in game.tables}
    tables = {name: game.tables[name] for name in names}
    return replace(game, tables=MappingProxyType(tables), groups=MappingProxyType(groups))


def _origin(table: GameTable, bases: list[Differences]) -> TableOrigin | None:
    having = [base for base in bases if table.name in base.rows]
    if not having:
        return None
    olds = [base.old.tables[table.name] for base in having]
    earlier = [_origin_in(base.old, table.name) for base in having]
    rows: dict[str, RowOrigin] = {}
    doubtful = {row for base in having for row in base.rows[table.name]}
    doubtful.update(*(origin.rows for origin in earlier))
    for row in (row for row in table.rows if row in doubtful):
        versions = [
            (base.rows[table.name].get(row), old, origin)
            for base, old, origin in zip(having, olds, earlier, strict=True)
            if row in old.rows
        ]
        if same := [origin for columns, _, origin in versions if columns is None]:
            rows.update((row, origin.rows[row]) for origin in same if row in origin.rows)
        elif versions:
            columns, old, _ = versions[-1]
            rows[row] = RowOrigin(table.game, old.key, columns or ())
        else:
            rows[row] = RowOrigin(table.game)
    own = (row for row, origin in rows.items() if origin.game == table.game)
    is_whole = all(_changes_every_row(old, table) for old in olds)
    gone = (r for r in olds[0].rows.values() if r.id not in table.rows)
    removed = tuple(row.name for row in gone if all(row.id in old.rows for old in olds))
    printed = frozenset(table.rows if is_whole else own)
    copies = (
        origin.copy_of or old.key
        for base, old, origin in zip(having, olds, earlier, strict=True)
        if table.key not in base.changed and not _names_its_game(table)
    )
    copy_of = next(copies, NO_KEY)
    return TableOrigin(earlier[0].game, MappingProxyType(rows), printed, removed, copy_of)


def _names_its_game(table: GameTable) -> bool:
    """Whether its stored cells do, as a table's key or a picture's path."""
    kinds = (inner.type for column in table.columns.values() for inner in nested(column))
    return any(kind.next_roll or kind.picture for kind in kinds)


def _origin_in(base: Game, table: str) -> TableOrigin:
    found = base.inheritance.tables.get(table) if base.inheritance else None
    return found or TableOrigin(base.name, {}, frozenset(), ())


def _changes_every_row(old: GameTable, new: GameTable) -> bool:
    """With a further computed column, or other dice where the rows' numbers are not typed."""
    if any(column.computed and name not in old.columns for name, column in new.columns.items()):
        return True
    before, after = ([(r.dice, r.spans) for r in t.rolls if r.weights] for t in (old, new))
    return before != after


def _homes(game: Game, bases: list[Differences]) -> Iterator[tuple[Target, Target]]:
    # A page that gains a ruling's mark, or buttons for this game's sheets, is this game's own.
    taken = {target.page for ruling in game.rulings for target in ruling.about}
    taken |= {table for sheet in game.sheets.values() for table, _ in sheet.starts_from}
    for base in reversed(bases):
        further = base.old.inheritance.homes if base.old.inheritance else {}
        for target in (target for target in base.same_pages() if target.page not in taken):
            theirs = target._replace(game=base.old.name)
            yield target, further.get(theirs, theirs)


def _odds(bases: list[Differences], evaluator: "Evaluator | None") -> Iterator[MovedOdds]:
    if evaluator:
        from rulewright.resolve.rules.moved_odds import moved_odds

        for base in bases:
            yield from moved_odds(base, evaluator)
