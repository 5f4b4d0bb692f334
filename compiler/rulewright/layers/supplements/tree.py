"""A game's definition as a tree, and the edits that build it up, game after game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from rulewright.layers.entered_rows import EnteredRows
from rulewright.read.document import LocatedValue

# Such as ("tables", "weapons", "rows", "sling", "damage"). A row's key is its first id.
Path = tuple[str, ...]


class Edit(NamedTuple):
    """`put` sets the value at a path, and `remove` takes it out. `enter` only gives a table,
    formula or sheet the place of the file that goes on to edit it."""

    verb: Literal["put", "remove", "enter"]
    path: Path
    # It is also where the edit was typed.
    value: LocatedValue
    game: str
    # The sibling that a new value goes in front of. Without one, it goes last.
    before: str = ""
    # What the row that is removed or renamed has been called.
    names: tuple[str, ...] = ()


class Node:
    """A value, which is taken apart only when an edit reaches into it."""

    def __init__(self, located: LocatedValue, parts: dict[str, Node] | None = None) -> None:
        self.located = located
        self.removed = False
        self.is_list = isinstance(located.value, list)
        self._parts = parts

    @property
    def parts(self) -> dict[str, Node]:
        if self._parts is None:
            items = ((str(n), item) for n, item in enumerate(self.located.items()))
            entries = items if self.is_list else self.located.entries()
            self._parts = {key: Node(part) for key, part in entries}
        return self._parts

    @property
    def has_edited_rows(self) -> bool:
        return bool(self._parts and "rows" in self._parts and self._parts["rows"]._parts)

    def key_by_ids(self, rows: EnteredRows) -> None:
        """Take a list of rows apart, if that is yet to be done."""
        self.is_list = True
        if self._parts is None:
            self._parts = {}
            for place, row in rows.rows.items():
                key = rows.id_of(row)
                self._parts[key if key and key not in self._parts else f"#{place}"] = Node(row)

    def built(self) -> LocatedValue:
        if self._parts is None:
            return self.located
        parts = {key: part.built() for key, part in self._parts.items() if not part.removed}
        if self.is_list:
            return self.located.with_items(list(parts.values()))
        return self.located.with_entries(parts)


_LISTS = ("requires", "examples", "sections")


class Tree:
    def __init__(self, edits: Iterable[Edit]) -> None:
        self.kinds: dict[str, dict[str, Node]] = {
            kind: {} for kind in ("types", "dice", "tables", "formulas", "sheets")
        }
        for edit in edits:
            self.apply(edit)

    def built(self, kind: str) -> dict[str, LocatedValue]:
        made = {name: node.built() for name, node in self.kinds[kind].items()}
        for name, table in made.items() if kind == "tables" else ():
            if table["roll"].text == "columns" and self.kinds[kind][name].has_edited_rows:
                nodes = self.row_nodes(name).parts
                rows = [row for key, row in self.rows(name).rows.items() if not nodes[key].removed]
                entries = dict(table.entries()) | {"rows": table["rows"].with_items(rows)}
                made[name] = table.with_entries(entries)
        return made

    def rows(self, table: str, further: Mapping[str, LocatedValue] | None = None) -> EnteredRows:
        """With those that have been removed, so that a row can be like one of them."""
        nodes, further = self.row_nodes(table).parts, dict(further or {})
        rows = {key: node.built() for key, node in nodes.items()} | further
        # A row that is known by its place keeps the number that it had where it was first typed.
        first = self._entered(table, {key: node.located for key, node in nodes.items()} | further)
        for key, number in first.numbers.items():
            row = rows[key]
            given = row["id"] or LocatedValue(row.document, (*row.path, "id"), number)
            rows[key] = row.with_entries(dict(row.entries()) | {"id": given})
        return self._entered(table, rows)

    def row_nodes(self, table: str) -> Node:
        node = self.kinds["tables"][table]
        rows = node.parts.setdefault("rows", Node(node.located["rows"]))
        if rows._parts is None:
            rows.key_by_ids(self._entered(table, None))
        return rows

    def _entered(self, table: str, rows: Mapping[str, LocatedValue] | None) -> EnteredRows:
        node = self.kinds["tables"][table]
        parts = {k: p.located if k == "rows" else p.built() for k, p in node.parts.items()}
        return EnteredRows(table, node.located.with_entries(parts), self.built("types"), rows)

    def apply(self, edit: Edit) -> None:
        """An edit whose subject another base has replaced does nothing. That is a conflict."""
        kind, *above, key = edit.path
        siblings = self.kinds[kind]
        for depth, step in enumerate(above):
            if depth == 1 and (kind, step) == ("tables", "rows"):
                node = self.row_nodes(above[0])
            elif depth == 1:
                holder = self.kinds[kind][above[0]].located
                node = siblings.setdefault(step, Node(holder[step]))
                node.is_list |= step in _LISTS
            elif step in siblings:
                node = siblings[step]
            else:
                return
            node.removed = False
            siblings = node.parts
        if edit.verb == "put":
            _put(siblings, key, Node(edit.value), edit.before)
        elif key in siblings and edit.verb == "remove":
            siblings[key].removed = True
        elif key in siblings:
            siblings[key] = Node(edit.value, siblings[key].parts)


def _put(siblings: dict[str, Node], key: str, node: Node, before: str) -> None:
    is_inserted = key not in siblings and before in siblings
    siblings[key] = node
    if is_inserted:
        keys = list(siblings)
        for later in keys[keys.index(before) : -1]:
            siblings[later] = siblings.pop(later)
