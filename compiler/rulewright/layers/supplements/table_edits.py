"""Reads a supplement's file that is named like a table of its base."""

import re
from collections.abc import Iterator

from rulewright.layers.entered_rows import EnteredRows
from rulewright.layers.supplements.tree import Edit, Node, Path, Tree
from rulewright.names import slug
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.runtime.tables import fold

_READ_APART = ("columns", "rows", "change", "remove", "replace")
_NUMBER = re.compile(r"[-−]?[0-9][0-9,]*")


class TableEdits:
    """Each edit must be applied to the tree before the next is asked for."""

    def __init__(self, game: str, name: str, file: LocatedValue, tree: Tree) -> None:
        self.game, self.name, self.file, self.tree = game, name, file, tree
        self.path: Path = ("tables", name)
        self._rows_path: Path = (*self.path, "rows")

    def changes(self) -> Iterator[Edit]:
        """All but the further rows, which may be like the rows as they are changed here."""
        yield Edit("enter", self.path, self.file, self.game)
        for option, value in self.file.entries():
            if option not in _READ_APART:
                yield self._put((*self.path, option), value)
        nodes = self.tree.row_nodes(self.name).parts
        for name, column in self.file["columns"].entries():
            yield self._put((*self.path, "columns", name), column)
            for row in nodes if column["formula"] else ():
                if nodes[row].built()[name]:
                    yield Edit("remove", (*self._rows_path, row, name), column, self.game)
        if not (self.file["change"] or self.file["remove"]):
            return
        rows, named = self.tree.rows(self.name), dict[str, LocatedValue]()
        for entered, cells in self.file["change"].entries():
            if key := self._once(rows.find(entered, cells, is_key=True), cells, named):
                yield from self._renaming(rows, key, cells)
                yield from self._cells((*self._rows_path, key), nodes[key], cells)
        removed = self.file["remove"]
        is_one = rows.has(removed.text) or not removed.report_if_unbracketed()
        for item in removed.items() if is_one else ():
            if key := self._once(rows.find(item.text, item), item, named):
                names = tuple(rows.spellings(rows.rows[key]))
                yield Edit("remove", (*self._rows_path, key), item, self.game, names=names)

    def typed_rows(self) -> list[LocatedValue]:
        columns = self.tree.kinds["tables"][self.name].parts["columns"].parts
        return [
            row.with_entries(dict.fromkeys(columns, row)) if row.text and len(columns) == 1 else row
            for row in self.file["rows"].items()
        ]

    def further(self, typed: list[LocatedValue]) -> Iterator[Edit]:
        rows, nodes = self.tree.rows(self.name), self.tree.row_nodes(self.name).parts
        order, taken = _Order(rows), {fold(key): key for key in nodes}
        for place, row in enumerate(typed):
            if row and not isinstance(row.value, dict):
                row.report(Code.WRONG_SHAPE, "a row must be a mapping of `name: value` lines")
                continue
            row_id = rows.id_of(row)
            key = taken.get(fold(row_id), row_id)
            if key in rows.rows and not nodes[key].removed and not _is_own(nodes[key], self.file):
                message = f"{self.name} has a row {quoted(row_id)} already"
                hint = f"To change that row, write `change: {{{row_id}: {{…}}}}`. To add one, "
                row.report(Code.DUPLICATE_ID, message, hint + "give it another name or an `id:`.")
                continue
            if not key or (key in nodes and not nodes[key].removed):
                key = f"{self.game}#{place}"
            yield Edit("put", (*self._rows_path, key), row, self.game, order.following(key, row))

    def _put(self, path: Path, value: LocatedValue) -> Edit:
        return Edit("put", path, value, self.game)

    def _once(
        self, key: str | None, place: LocatedValue, named: dict[str, LocatedValue]
    ) -> str | None:
        if key and (first := named.setdefault(key, place)) is not place:
            message = f"this row is named on {first.line_seen_from(place)} too"
            place.report_key(Code.DUPLICATE_KEY, message, "Change or remove a row once.")
            return None
        return key

    def _cells(self, path: Path, node: Node, cells: LocatedValue) -> Iterator[Edit]:
        """Of a grid or a record, only the parts that are named."""
        for name, cell in cells.entries():
            alike = (key for key in node.parts if slug(key) == slug(name))
            key = name if name in node.parts or len(path) == 4 else next(alike, name)
            inner = node.parts.get(key)
            if inner and isinstance(inner.located.value, dict) and isinstance(cell.value, dict):
                yield from self._cells((*path, key), inner, cell)
            else:
                yield self._put((*path, key), cell)

    def _renaming(self, rows: EnteredRows, key: str, cells: LocatedValue) -> Iterator[Edit]:
        """A row keeps its id and answers to its old name, so that refs and saved sheets hold."""
        row, path = rows.rows[key], (*self._rows_path, key)
        cell = cells[rows.first] or cells[rows.naming]
        row_id, name = rows.id_of(row), rows.name_of(row)
        if not (cell and row_id):
            return

        def typed(text: str) -> LocatedValue:
            return LocatedValue(cell.document, cell.path, text)

        yield self._put((*path, "id"), typed(row_id))
        is_named = not (rows.columns[rows.naming].spans or rows.is_numbered)
        now = rows.name_of(cells) if cells[rows.naming] or not row[rows.naming] else ""
        if is_named and fold(name) not in (fold(row_id), fold(now or name)):
            aliases = [*row["aliases"].items(), typed(name)]
            yield self._put((*path, "aliases"), cell.with_items(aliases))


def _is_own(node: Node, file: LocatedValue) -> bool:
    return node.located.document is file.document


class _Order:
    """Where the rows of a table rise by a range or a threshold, a further one takes its place."""

    def __init__(self, rows: EnteredRows) -> None:
        self._column = next((name for name, kind in rows.columns.items() if kind.spans), "")
        starts = ((self._start(row), key) for key, row in rows.rows.items() if self._column)
        self._starts = [(start, key) for start, key in starts if start is not None]
        numbers = [start for start, _ in self._starts]
        self._rises = numbers == sorted(numbers)

    def following(self, key: str, row: LocatedValue) -> str:
        if not (self._starts and self._rises) or (start := self._start(row)) is None:
            return ""
        later = (n for n, (other, _) in enumerate(self._starts) if other > start)
        place = next(later, len(self._starts))
        self._starts.insert(place, (start, key))
        return self._starts[place + 1][1] if self._starts[place + 1 :] else ""

    def _start(self, row: LocatedValue) -> int | None:
        if not (found := _NUMBER.search(row[self._column].text[:40])):
            return None
        digits = found[0].replace(",", "").replace("−", "-")
        # On percentile dice, 00 is the highest roll.
        return 10 ** len(digits) if len(digits) > 1 and not digits.strip("0") else int(digits)
