"""Takes the secrets out of games' definitions, and lists what it has removed."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulewright.layers.audience.copies import SecretCells
from rulewright.layers.audience.rows import SecretRows, secret_columns
from rulewright.names import python_name
from rulewright.read.audience import is_secret
from rulewright.read.document import LocatedValue
from rulewright.resolve.definitions import GameDefinition
from rulewright.runtime.tables import fold


class Redactor:
    """A value with no secret in it stays the same object."""

    def __init__(self, definitions: Mapping[str, GameDefinition]) -> None:
        self._definitions = definitions
        self.removed: list[LocatedValue] = []
        tables = {id(t): t for game in definitions.values() for t in game.tables.values()}
        self._rows = {key: SecretRows(table) for key, table in tables.items()}
        self._by_name = {
            (fold(game), fold(name)): table
            for game, definition in definitions.items()
            for name, table in definition.tables.items()
        }
        self._secret = SecretCells((table, self._rows[key]) for key, table in tables.items())

    def game(self, name: str) -> GameDefinition:
        whole = self._definitions[name]
        tables = {n: self._table(name, t) for n, t in self._without_secrets(whole.tables).items()}
        formulas = self._without_secrets(whole.formulas)
        types = self._types(whole, [*tables.values(), *formulas.values()])
        withheld = {("", formula) for formula in whole.formulas.keys() - formulas.keys()} | {
            (n, column)
            for n, table in tables.items()
            for column, _ in whole.tables[n]["columns"].entries()
            if column not in table["columns"].value
        }
        return replace(
            whole,
            withheld=frozenset((table, python_name(part)) for table, part in withheld),
            game=self._overview(name, whole.game, types),
            types=self._entries(whole.types, lambda key, part: part if key in types else None),
            tables=tables,
            formulas=formulas,
            rulings=_or_nothing(self._items(whole.rulings, _if_public), whole.rulings),
            sheets=_or_nothing(
                self._entries(whole.sheets, lambda _, sheet: _if_public(sheet)), whole.sheets
            ),
        )

    def _without_secrets(self, parts: Mapping[str, LocatedValue]) -> dict[str, LocatedValue]:
        self.removed += filter(is_secret, parts.values())
        return {name: part for name, part in parts.items() if not is_secret(part)}

    def _entries(
        self, whole: LocatedValue, public: Callable[[str, LocatedValue], LocatedValue | None]
    ) -> LocatedValue:
        """The mapping with what `public` makes of each entry. None leaves one out."""
        parts = dict(whole.entries())
        kept = self._kept(parts, {key: public(key, part) for key, part in parts.items()})
        return whole if kept is None else whole.with_entries(kept)

    def _items(
        self, whole: LocatedValue, public: Callable[[LocatedValue], LocatedValue | None]
    ) -> LocatedValue:
        parts = dict(enumerate(whole.items()))
        kept = self._kept(parts, {place: public(part) for place, part in parts.items()})
        return whole if kept is None else whole.with_items(list(kept.values()))

    def _kept(
        self, parts: Mapping[Any, LocatedValue], made: Mapping[Any, LocatedValue | None]
    ) -> dict[Any, LocatedValue] | None:
        """None if nothing differs."""
        if all(made[key] is part for key, part in parts.items()):
            return None
        self.removed += (parts[key] for key, part in made.items() if part is None)
        return {key: part for key, part in made.items() if part is not None}

    def _names(self, whole: LocatedValue, is_hidden: Callable[[str], bool]) -> LocatedValue | None:
        """A list of names, or lists and groups of them, that only arranges what there is.

        None if it named only secrets, since a group's title may give one away.
        """
        if isinstance(whole.value, dict):
            made = self._entries(whole, lambda _, group: self._names(group, is_hidden))
        elif isinstance(whole.value, list):
            made = self._items(whole, lambda item: self._names(item, is_hidden))
        else:
            return None if is_hidden(whole.text) else whole
        return made if made is whole or made.value else None

    def _named_table(self, game: str, entered: str) -> LocatedValue | None:
        owner, _, name = entered.rpartition("/")
        return self._by_name.get((fold(owner or game), fold(name)))

    def _overview(self, game: str, whole: LocatedValue, types: Collection[str]) -> LocatedValue:
        """game.yaml."""

        def is_hidden(entered: str) -> bool:
            table = self._named_table(game, entered)
            return table is not None and is_secret(table)

        def public(key: str, part: LocatedValue) -> LocatedValue | None:
            if key == "types":
                return self._entries(part, lambda name, kind: kind if name in types else None)
            if key == "cards" and isinstance(part.value, dict):
                return self._entries(part, lambda name, card: None if is_hidden(name) else card)
            return self._names(part, is_hidden) if key in ("tables", "screen", "cards") else part

        return self._entries(whole, public)

    def _types(self, whole: GameDefinition, public: list[LocatedValue]) -> set[str]:
        """The game's types, but for those that only secrets use."""
        types = dict(whole.types.entries())
        if not (types and self.removed):
            return set(types)

        def used(holders: Iterable[LocatedValue]) -> set[str]:
            declared = (
                d for h in holders for k in ("columns", "inputs") for _, d in h[k].entries()
            )
            return _with_their_types((name for d in declared for name in _named_types(d)), types)

        needed = used(public)
        idle = types.keys() - used([*whole.tables.values(), *whole.formulas.values()])
        return needed | _with_their_types((n for n in idle if not is_secret(types[n])), types)

    def _table(self, game: str, whole: LocatedValue) -> LocatedValue:
        grids = {path: self._rows[id(across)] for path, across in self._grids(game, whole)}
        return self._redacted(whole, grids)

    def _grids(
        self, game: str, holder: LocatedValue, key: str = "columns"
    ) -> Iterator[tuple[tuple[str, ...], LocatedValue]]:
        """Each column or field that is a grid across a table with secret rows, and that table."""
        for name, declared in holder[key].entries():
            across = self._named_table(game, declared["across"].text)
            if across is not None and self._rows[id(across)].places:
                yield (name,), across
            for path, inner in self._grids(game, declared, "fields"):
                yield (name, *path), inner

    def _redacted(
        self, whole: LocatedValue, grids: Mapping[tuple[str, ...], SecretRows]
    ) -> LocatedValue:
        columns, rows = secret_columns(whole), self._rows[id(whole)]

        def public_row(place: int, row: LocatedValue) -> LocatedValue | None:
            if place in rows.places:
                return None
            if columns or grids:
                row = self._entries(
                    row, lambda name, c: None if name in columns else self._cell(c, (name,), grids)
                )
            self._secret.check_row(row)
            return row

        def public(key: str, part: LocatedValue) -> LocatedValue | None:
            match key:
                case "rows" if isinstance(part.value, list) and (
                    self._secret or grids or columns or rows.places
                ):
                    places = iter(range(len(part.value)))
                    return self._items(part, lambda row: public_row(next(places), row))
                case "columns":
                    self._secret.check_columns(whole)
                    return self._entries(part, lambda name, c: None if name in columns else c)
                case "entry" | "group_by":
                    return self._names(part, columns.__contains__)
                case "charts":
                    return self._items(part, lambda chart: self._chart(chart, columns, rows))
            return part

        return self._entries(whole, public)

    def _cell(
        self, cell: LocatedValue, path: tuple[str, ...], grids: Mapping[tuple[str, ...], SecretRows]
    ) -> LocatedValue:
        """Without the cells that its grids have for secret rows."""

        def within(value: LocatedValue) -> LocatedValue:
            if isinstance(value.value, list):
                return self._items(value, within)
            return self._entries(value, lambda name, field: self._cell(field, (*path, name), grids))

        if path in grids:
            return self._entries(cell, lambda key, c: None if grids[path].has(key) else within(c))
        return within(cell) if any(grid[: len(path)] == path for grid in grids) else cell

    def _chart(
        self, chart: LocatedValue, columns: set[str], rows: SecretRows
    ) -> LocatedValue | None:
        picked = self._names(chart["rows"], rows.has)
        if picked is None or {chart["column"].text, chart["by"].text} & columns:
            return None
        changed = picked.value != chart["rows"].value
        return chart.with_entries(dict(chart.entries()) | {"rows": picked}) if changed else chart


def _if_public(part: LocatedValue) -> LocatedValue | None:
    return None if is_secret(part) else part


def _or_nothing(made: LocatedValue, whole: LocatedValue) -> LocatedValue:
    """With all its rulings or sheets secret, a game has no page for them."""
    return made if made is whole or made.value else LocatedValue(made.document, made.path, None)


def _with_their_types(names: Iterable[str], types: Mapping[str, LocatedValue]) -> set[str]:
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) in types and name not in found:
            found.add(name)
            waiting += _named_types(types[name])
    return found


def _named_types(declaration: LocatedValue) -> Iterator[str]:
    """As they were typed, before each was replaced by what it stands for."""
    entered = declaration.document.root
    for step in declaration.path:
        entered = entered[step]
    waiting = [entered]
    while waiting:
        one = waiting.pop()
        yield one.text or one["type"].text
        waiting += [inner for key in ("fields", "sees") for _, inner in one[key].entries()]
        waiting += one["gives"].items()
