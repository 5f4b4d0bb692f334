"""Changes a table's file in place, so that its comments and its unchanged cells stay as typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ruamel.yaml import events

from rulewright.importer import spelling
from rulewright.problems import BadValueError
from rulewright.read import tree
from rulewright.read.yaml import with_events

_MOST_PASSES = 4
# A row as it should be, with its place among the file's rows if it is there already.
Planned = tuple[int | None, Any]


@dataclass(slots=True)
class _YamlNode:
    """Where a value is in the text. A mapping's children are its keys and values in turn."""

    start: int
    end: int
    kind: type
    flow: bool = False
    text: str = ""
    anchor: str = ""
    children: list["_YamlNode"] = field(default_factory=list)

    def entries(self) -> Iterator[tuple["_YamlNode", "_YamlNode"]]:
        return zip(self.children[::2], self.children[1::2], strict=True)

    def walk(self) -> Iterator["_YamlNode"]:
        yield self
        for child in self.children:
            yield from child.walk()


def edited(text: str, data: Any, columns: dict[str, Any], rows: list[Planned]) -> str | None:
    """The file with more `columns` and these rows. None if it cannot be made to say just that."""
    old = data.get("rows") or []
    if not columns and rows == list(enumerate(old)):
        return text
    text += "" if text.endswith("\n") else "\n"
    if len(data["columns"]) == 1:
        data = tree.parse(text).data
        rows = rows if columns else _kept_bare(data.get("rows") or [], rows, *data["columns"])
    wanted = data | {"columns": data["columns"] | columns, "rows": [cells for _, cells in rows]}
    # First the rows' own cells change. Then each cell that an alias has changed along with them
    # is written out, which may in turn change another.
    anchors = None
    for number in range(_MOST_PASSES):
        root = _parsed(text)
        anchors = _anchors_in_use(root, rows) if anchors is None else anchors
        text = _Editor(text, shared_too=number > 0).file(root, data, wanted, rows)
        try:
            parsed = tree.parse(text)
        except BadValueError:
            return None
        data, rows = parsed.data, list(enumerate(wanted["rows"]))
        if len(data.get("rows") or []) != len(rows):
            return None
        if data == wanted:
            lost = anchors and anchors - {node.anchor for node in _parsed(text).walk()}
            return None if lost or parsed.errors else text
    return None


def _kept_bare(typed: list[Any], rows: list[Planned], column: str) -> list[Planned]:
    """Where a table of one column spells rows as their cell alone, they stay so."""

    def is_bare(place: int | None, cells: dict[str, Any]) -> bool:
        like = typed[-1 if place is None else place] if typed else None
        return isinstance(like, str) and [*cells] == [column] and isinstance(cells[column], str)

    return [(place, cells[column] if is_bare(place, cells) else cells) for place, cells in rows]


def _row(cells: Any, indent: int, *, flow: bool) -> str:
    return spelling.row(cells, indent, flow=flow or isinstance(cells, str))


def _anchors_in_use(root: _YamlNode, rows: list[Planned]) -> set[str]:
    """The file's anchors, but for those in the rows that go."""
    kept = {place for place, _ in rows}
    items = next((value.children for key, value in root.entries() if key.text == "rows"), [])
    gone = {node.anchor for n, item in enumerate(items) if n not in kept for node in item.walk()}
    return {node.anchor for node in root.walk()} - gone - {""}


def _parsed(text: str) -> _YamlNode:
    return with_events(text, partial(_nodes, text))


def _nodes(text: str, stream: Iterable[Any]) -> _YamlNode:
    stack = [_YamlNode(0, 0, list)]
    for event in stream:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.CollectionEndEvent):
            done = stack.pop()
            done.end = end if done.flow else done.children[-1].end
        elif isinstance(event, events.CollectionStartEvent):
            node = _YamlNode(
                start, end, type(event), bool(event.flow_style), anchor=event.anchor or ""
            )
            stack[-1].children.append(node)
            stack.append(stack[-1].children[-1])
        elif isinstance(event, events.NodeEvent):
            end = start + len(text[start:end].rstrip())
            value = getattr(event, "value", "")
            anchor = "" if isinstance(event, events.AliasEvent) else event.anchor or ""
            stack[-1].children.append(_YamlNode(start, end, type(event), text=value, anchor=anchor))
    return stack[0].children[0]


class _Editor:
    def __init__(self, text: str, *, shared_too: bool) -> None:
        self.text = text
        # Whether to write out the cells that come from an alias or a merge key.
        self.shared_too = shared_too
        # Comments that stood inside what has just been replaced.
        self.displaced: list[str] = []

    def file(self, root: _YamlNode, old: Any, new: Any, rows: list[Planned]) -> str:
        if root.flow:
            return self._above(self._mapping(root, old, new), 0) + "\n"
        parts, at = [], 0
        for key, value in root.entries():
            if key.text == "columns" and old["columns"] != new["columns"]:
                changed = self._mapping(value, old["columns"], new["columns"])
                parts += [self.text[at : value.start], changed]
                at = value.end
            elif key.text == "rows":
                parts += [self.text[at : key.end], self._rows(key, value, old["rows"] or [], rows)]
                at = self._line_end(value.end) + 1
        parts.append(self.text[at:])
        if "rows" not in old:
            parts += ["rows:\n", *(_row(cells, 2, flow=False) for _, cells in rows)]
        return "".join(parts)

    def _rows(self, key: _YamlNode, value: _YamlNode, old: list[Any], rows: list[Planned]) -> str:
        """All from the colon after `rows` to the end of the last row's line."""
        if value.flow or not value.children:
            self._displace(key.end, self._line_end(value.end), value)
            body = "".join(_row(cells, 2, flow=value.flow and bool(old)) for _, cells in rows)
            return (":\n" if rows else ": []\n") + self._above(body, 2)
        items, first = value.children, self._line_end(key.end) + 1
        starts = [first, *(self._line_end(item.end) + 1 for item in items)]
        dashes = [self._dash_line(start) for start in starts[:-1]]
        indent = self.text.index("-", dashes[0]) - dashes[0]
        parts = [self.text[key.end : first] if rows else ": []" + self.text[key.end + 1 : first]]
        # Comments above the first row, or above one that goes, may be about the rows that follow.
        parts.append(self.text[first : dashes[0]])
        kept, above, waiting = {place for place, _ in rows}, {0: ""}, ""
        for place in range(1, len(items)):
            between = self.text[starts[place] : dashes[place]]
            if place in kept:
                above[place], waiting = waiting + between, ""
            elif between.strip():
                waiting += between
        for source, cells in rows:
            if source is None:
                parts.append(_row(cells, indent, flow=items[-1].flow))
                continue
            item, start, end = items[source], dashes[source], starts[source + 1]
            if cells == old[source]:
                body = self.text[start:end]
            elif self._is_editable(item):
                changed = self._mapping(item, old[source], cells)
                body = self.text[start : item.start] + changed + self.text[item.end : end]
            else:
                self._displace(start, end, item)
                body = _row(cells, indent, flow=item.flow)
            parts += [above[source], self._above(body, indent)]
        return "".join(parts) + waiting

    def _mapping(self, node: _YamlNode, old: dict[str, Any], new: dict[str, Any]) -> str:
        text, entries = self.text, list(node.entries())
        indent = entries[0][0].start - text.rfind("\n", 0, entries[0][0].start) - 1
        usual = ", " if node.flow else "\n" + " " * indent
        # Each remaining entry's text, and the separator and comments after it.
        pieces: dict[str, tuple[str, str]] = {}
        for index, (key, value) in enumerate(entries):
            following = entries[index + 1][0].start if index + 1 < len(entries) else value.end
            if key.text == "<<":
                pieces[key.text] = (text[key.start : value.end], text[value.end : following])
            elif key.text not in new:
                self._displace(key.start, following, node)
            else:
                piece = self._entry(key, value, old[key.text], new[key.text], node.flow)
                pieces[key.text] = (piece, text[value.end : following])
        added = {
            name: (spelling.entry(name, cell, in_flow=node.flow), "")
            for name, cell in new.items()
            if name not in pieces and (name not in old or (self.shared_too and old[name] != cell))
        }
        order = [name for name in ("<<", *new) if name in pieces or name in added]
        parts = []
        for name in order:
            piece, gap = pieces.get(name) or added[name]
            if name == order[-1]:
                self.displaced += re.findall("#.*", gap)
            parts += [piece, "" if name == order[-1] else gap or usual]
        return (
            text[node.start : entries[0][0].start]
            + "".join(parts)
            + text[entries[-1][1].end : node.end]
        )

    def _entry(self, key: _YamlNode, value: _YamlNode, old: Any, new: Any, in_flow: bool) -> str:
        if old == new or (value.kind is events.AliasEvent and not self.shared_too):
            return self.text[key.start : value.end]
        if isinstance(new, dict) and new and self._is_editable(value):
            return self.text[key.start : value.start] + self._mapping(value, old, new)
        self._displace(key.end, value.end, value)
        spelled = (f"&{value.anchor} " if value.anchor else "") + spelling.inline(
            new, in_flow=in_flow
        )
        # After text, a comment needs two spaces before it.
        gap = " " if self.text.startswith(" #", value.end) else ""
        return f"{self.text[key.start : key.end]}: {spelled}{gap}"

    @staticmethod
    def _is_editable(node: _YamlNode) -> bool:
        is_mapping = node.kind is events.MappingStartEvent and bool(node.children)
        return is_mapping and all(key.text for key in node.children[::2])

    def _displace(self, start: int, end: int, node: _YamlNode) -> None:
        """Keep the comments in a stretch of text that is about to go."""
        if "#" in self.text[start:end]:
            for scalar in (
                s for s in node.walk() if s.kind is events.ScalarEvent and start <= s.start < end
            ):
                self.displaced += re.findall("#.*", self.text[start : scalar.start])
                start = scalar.end
            self.displaced += re.findall("#.*", self.text[start:end])

    def _above(self, body: str, indent: int) -> str:
        comments, self.displaced = self.displaced, []
        return "".join(f"{' ' * indent}{comment}\n" for comment in comments) + body

    def _line_end(self, offset: int) -> int:
        return self.text.index("\n", offset)

    def _dash_line(self, start: int) -> int:
        while self.text[start : (end := self._line_end(start))].lstrip()[:1] in ("", "#"):
            start = end + 1
        return start
