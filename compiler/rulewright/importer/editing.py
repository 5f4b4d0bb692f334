"""Changes a table's file in place, so that its comments and its unchanged cells stay as typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
from ruamel.yaml.error import YAMLError

from rulewright.importer import spelling
from rulewright.problems import BadValueError
from rulewright.read import tree

# A row as it should be, with its place among the file's rows if it is there already.
Planned = tuple[int | None, dict[str, Any]]


@dataclass(slots=True)
class _Node:
    """Where a value is in the text. A mapping's children are its keys and values in turn."""

    start: int
    end: int
    kind: type
    flow: bool = False
    text: str = ""
    children: list["_Node"] = field(default_factory=list)

    def entries(self) -> Iterator[tuple["_Node", "_Node"]]:
        return zip(self.children[::2], self.children[1::2], strict=True)

    def scalars(self) -> Iterator["_Node"]:
        if self.kind is events.ScalarEvent:
            yield self
        for child in self.children:
            yield from child.scalars()


def edited(text: str, data: Any, columns: dict[str, Any], rows: list[Planned]) -> str | None:
    """The file with more `columns` and these rows. None if it cannot be made to say just that."""
    old = data.get("rows") or []
    if not columns and rows == list(enumerate(old)):
        return text
    text += "" if text.endswith("\n") else "\n"
    wanted = data | {"columns": data["columns"] | columns, "rows": [cells for _, cells in rows]}
    try:
        root = _nodes(text, iter(CParser(text).get_event, None))
    except YAMLError:
        root = _nodes(text, YAML(typ="safe", pure=True).parse(text))
    # A cell that an alias repeats cannot change alone; then every row is written out in full.
    for in_place in (True, False):
        result = _Editor(text, in_place).file(root, data, wanted, rows)
        try:
            parsed = tree.parse(result)
        except BadValueError:
            continue
        if parsed.data == wanted and not parsed.flaws:
            return result
    return None


def _nodes(text: str, stream: Iterable[Any]) -> _Node:
    stack = [_Node(0, 0, list)]
    for event in stream:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.CollectionEndEvent):
            done = stack.pop()
            done.end = end if done.flow else done.children[-1].end
        elif isinstance(event, events.CollectionStartEvent):
            stack[-1].children.append(_Node(start, end, type(event), bool(event.flow_style)))
            stack.append(stack[-1].children[-1])
        elif isinstance(event, events.NodeEvent):
            end = start + len(text[start:end].rstrip())
            value = getattr(event, "value", "")
            stack[-1].children.append(_Node(start, end, type(event), text=value))
    return stack[0].children[0]


class _Editor:
    def __init__(self, text: str, in_place: bool) -> None:
        self.text = text
        self.in_place = in_place
        # Comments that stood inside what has just been replaced.
        self.displaced: list[str] = []

    def file(self, root: _Node, old: Any, new: Any, rows: list[Planned]) -> str:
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
            parts += ["rows:\n", *(spelling.row(cells, 2, flow=False) for _, cells in rows)]
        return "".join(parts)

    def _rows(self, key: _Node, value: _Node, old: list[Any], rows: list[Planned]) -> str:
        """All from the colon after `rows` to the end of the last row's line."""
        if value.flow or not value.children:
            self._displace(key.end, self._line_end(value.end), value)
            body = "".join(
                spelling.row(cells, 2, flow=value.flow and bool(old)) for _, cells in rows
            )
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
                parts.append(spelling.row(cells, indent, flow=items[-1].flow))
                continue
            item, start, end = items[source], dashes[source], starts[source + 1]
            if self.in_place and cells == old[source]:
                body = self.text[start:end]
            elif self.in_place and self._is_editable(item):
                changed = self._mapping(item, old[source], cells)
                body = self.text[start : item.start] + changed + self.text[item.end : end]
            else:
                self._displace(start, end, item)
                body = spelling.row(cells, indent, flow=item.flow)
            parts += [above[source], self._above(body, indent)]
        return "".join(parts) + waiting

    def _mapping(self, node: _Node, old: dict[str, Any], new: dict[str, Any]) -> str:
        text, entries = self.text, list(node.entries())
        indent = entries[0][0].start - text.rfind("\n", 0, entries[0][0].start) - 1
        usual = ", " if node.flow else "\n" + " " * indent
        # Each entry that stays, with what stands between it and the next.
        pieces: dict[str, tuple[str, str]] = {}
        for index, (key, value) in enumerate(entries):
            following = entries[index + 1][0].start if index + 1 < len(entries) else value.end
            if key.text not in new:
                self._displace(key.start, following, node)
            else:
                piece = self._entry(key, value, old[key.text], new[key.text], node.flow)
                pieces[key.text] = (piece, text[value.end : following])
        order = [name for name in new if name in pieces or name not in old]
        added = {
            n: (spelling.entry(n, new[n], in_flow=node.flow), "") for n in order if n not in old
        }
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

    def _entry(self, key: _Node, value: _Node, old: Any, new: Any, in_flow: bool) -> str:
        if old == new:
            return self.text[key.start : value.end]
        if isinstance(new, dict) and new and self._is_editable(value):
            return self.text[key.start : value.start] + self._mapping(value, old, new)
        self._displace(key.end, value.end, value)
        return f"{self.text[key.start : key.end]}: {spelling.inline(new, in_flow=in_flow)}"

    @staticmethod
    def _is_editable(node: _Node) -> bool:
        is_mapping = node.kind is events.MappingStartEvent and bool(node.children)
        return is_mapping and all(key.text not in ("<<", "") for key in node.children[::2])

    def _displace(self, start: int, end: int, node: _Node) -> None:
        """Keep the comments in a stretch of text that is about to go."""
        if "#" in self.text[start:end]:
            for scalar in (s for s in node.scalars() if start <= s.start < end):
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
