"""What a supplement has otherwise than one of its bases, and what depends on that."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from rulewright.columns.cells import leaves
from rulewright.formulas import program
from rulewright.model.book import Game
from rulewright.model.columns import Column, Value, nested
from rulewright.model.expressions import FormulaCall, NamedRow, NamedTable, Node, walk
from rulewright.model.formulas import Formula
from rulewright.model.keys import NO_KEY, Key, Target
from rulewright.model.prose import Prose, picture_path
from rulewright.model.tables import GameTable, TableRow
from rulewright.resolve.definitions import GameDefinition


class Differences:
    def __init__(
        self, old: Game, old_text: GameDefinition, new: Game, new_text: GameDefinition
    ) -> None:
        self.old, self.new = old, new
        self._texts = old_text, new_text
        # For each table that both have, the rows that differ, each with the columns that do.
        self.rows: dict[str, dict[str, tuple[str, ...]]] = {}
        # The tables and formulas that are typed or come out otherwise, or are new.
        self.changed = {formula.key for formula in self._formulas if not self._is_same(formula)}
        for name, table in new.tables.items():
            before = old.tables.get(name)
            if not (before and before.columns.keys() <= table.columns.keys()):
                self.changed.add(table.key)
                continue
            is_same = old_text.tables[name].value == new_text.tables[name].value
            columns = [c for c in table.columns.values() if not is_same or self._may_differ(c)]
            self.rows[name] = dict(_differing(before, table, columns, notes=not is_same))
            odds = ([chart.odds for chart in one.charts] for one in (before, table))
            if self.rows[name] or not is_same or next(odds) != next(odds):
                self.changed.add(table.key)

    @property
    def _formulas(self) -> list[Formula]:
        return [*self.new.formulas.values(), *self.new.holes]

    def _is_same(self, formula: Formula) -> bool:
        before, after = (text.formulas.get(formula.name) for text in self._texts)
        if after is None:
            return True  # A phrase's hole is named after its expression.
        return before is not None and before.value == after.value

    def _may_differ(self, column: Column) -> bool:
        """Although it is declared and filled in as in the base."""
        if self.old.dice != self.new.dice:
            return True
        return column.computed or any(inner.across for inner in nested(column))

    @cached_property
    def affected(self) -> set[Key]:
        """What is changed, and all that can read it."""
        readers: dict[Key, list[Key]] = {}
        for formula in self._formulas:
            offers = (offer.items.tree for offer in formula.offers)
            inputs, trees = formula.inputs.values(), (*program.trees(formula), *offers)
            for key in {*self._declared(inputs), *_named(trees)}:
                readers.setdefault(key, []).append(formula.key)
        for table in self.new.tables.values():
            for key in {*self._declared(table.columns.values()), *self._onward[table.key]}:
                readers.setdefault(key, []).append(table.key)
        found = set[Key]()
        waiting = list(self.changed)
        if self.old.dice != self.new.dice:
            waiting += (formula.key for formula in self._formulas)
        while waiting:
            if (key := waiting.pop()) not in found:
                found.add(key)
                waiting += readers.get(key, ())
        return found

    def _declared(self, columns: Iterable[Column]) -> Iterator[Key]:
        for inner in (inner for column in columns for inner in nested(column)):
            yield from (inner.to, inner.across, inner.result_of)
            if inner.type.next_roll:
                yield from (table.key for table in self.new.tables.values() if table.rolls)

    @cached_property
    def _onward(self) -> dict[Key, set[Key]]:
        return {table.key: set(_onward(table)) for table in self.new.tables.values()}

    def unchanged(self) -> Iterator[Target]:
        """The formulas that read as in the base, and the sheets whose blanks do."""
        game, (before, after) = self.new.name, (text.sheets for text in self._texts)
        for name, formula in self.new.formulas.items():
            if formula.key not in self.changed:
                yield Target("formula", game, name)
        for name, sheet in self.new.sheets.items():
            if before[name].value == after[name].value and sheet.formula not in self.affected:
                yield Target("sheet", game, f"sheet/{name}")

    def same_pages(self) -> Iterator[Target]:
        """The tables and formulas for which the base's page would mislead no reader."""
        for formula in self.new.formulas.values():
            if formula.key not in self.affected:
                yield Target("formula", formula.game, formula.name)
        replaced = {
            (Key.of(self.new.name, name), row)
            for name, rows in self.rows.items()
            for row in rows.keys() & self.old.tables[name].rows.keys()
        }
        for table in self.new.tables.values():
            if table.key in self.changed or not self._onward[table.key].isdisjoint(self.affected):
                continue
            if not replaced or replaced.isdisjoint((t.page, t.row) for t in _links(table)):
                yield Target.table(table.key)


def _differing(
    old: GameTable, new: GameTable, columns: list[Column], *, notes: bool
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A further column changes the rows that have more than its default."""

    def differs(column: Column, before: TableRow, cell: Value) -> bool:
        if column.name in old.columns:
            was = before.cells[column.name]
            return was != cell and _meaning(old.columns[column.name], was) != _meaning(column, cell)
        cells = cell.values() if column.across else [cell]
        return not column.computed and any(one != column.default for one in cells)

    for row in new.rows.values() if columns or notes else ():
        if (before := old.rows.get(row.id)) is None:
            yield row.id, ()
            continue
        names = tuple(c.name for c in columns if differs(c, before, row.cells[c.name]))
        if names or (before.note and before.note.source) != (row.note and row.note.source):
            yield row.id, names


def _meaning(column: Column, whole: Value) -> object:
    """A cell without the name of its game, which its links and pictures have."""
    pictures = [picture_path(c.game, v) for c, v in leaves(column, whole) if c.type.picture]

    def plain(value: Value) -> object:
        if isinstance(value, Prose):
            return value.source
        if isinstance(value, Key):
            return value.within(column.game)
        if isinstance(value, Mapping):
            return {key: plain(part) for key, part in value.items()}
        if type(value) is tuple:
            return tuple(map(plain, value))
        is_picture = isinstance(value, str) and picture_path(column.game, value) in pictures
        return picture_path(column.game, value) if is_picture else value

    return plain(whole)


def _named(trees: Iterable[Node]) -> Iterator[Key]:
    for node in (node for tree in trees for node in walk(tree)):
        if isinstance(node, NamedTable | NamedRow):
            yield node.type.key
        elif isinstance(node, FormulaCall):
            yield node.formula


def _onward(table: GameTable) -> Iterator[Key]:
    """What a roll on the table, or a rule in it, goes on to."""
    for column in table.columns.values():
        inner = list(nested(column))
        yield from (key for c in inner if c.then for key in (c.to, c.then[0]))
        if any(c.type.next_roll for c in inner):
            cells = (leaves(column, row.cells[column.name]) for row in table.rows.values())
            yield from (value for cell in cells for c, value in cell if c.type.next_roll)
    yield from _named(cell.tree for rule in table.rules for cell in rule.cells.values())
    for hole in (hole for *_, phrase in table.phrases() for hole in phrase.holes):
        yield Key(hole.part[1]) if hole.is_rule else hole.target.page if hole.target else NO_KEY


def _links(table: GameTable) -> Iterator[Target]:
    texts = [table.about, *(row.note for row in table.rows.values())]
    for column in table.columns.values():
        if any(inner.type.links or inner.type.marked_up for inner in nested(column)):
            cells = (leaves(column, row.cells[column.name]) for row in table.rows.values())
            for inner, value in (leaf for cell in cells for leaf in cell):
                if target := inner.type.target(value, inner):
                    yield target
                elif isinstance(value, Prose):
                    texts.append(value)
    yield from (link.target for text in texts if text for link in text.links)
