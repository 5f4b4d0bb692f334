"""Changes a table's file in place, so that its comments and its unchanged cells stay as typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from ruamel.yaml import events

from rulewright.importer import spelling
from rulewright.problems import BadValueError
from rulewright.read import tree
from rulewright.read.yaml import with_events

_MOST_PASSES = 4
# These keys are added at the top of a file, in this order, and any other at its end.
_LEADING = ("title", "about", "columns")
_COMMENT = re.compile(r"(?:[ \t]+#.*)?")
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
    if not columns and rows == list(enumerate(data.get("rows") or [])):
        return text
    declared = data["columns"] | columns
    return rewritten(text, {"columns": declared}, rows, [*declared])


def rewritten(
    text: str, parts: dict[str, Any], rows: list[Planned], columns: list[str]
) -> str | None:
    """The same with any keys of the file set to `parts`, where None takes one out.

    `columns` names all of the table's.
    """
    text += "\n" if text and not text.endswith("\n") else ""
    data = tree.parse(text).data or {}
    if len(columns) == 1:
        rows = _kept_bare(data.get("rows") or [], rows, *columns)
    wanted = {key: v for key, v in (data | parts).items() if key not in parts or v is not None}
    if not (wanted or rows):
        return "".join(re.findall("(?m)^#.*\n", text))
    if rows or data.get("rows"):
        wanted["rows"] = [cells for _, cells in rows]
    if not data:
        return text + _further(data, wanted)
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
        data, rows = parsed.data, list(enumerate(wanted.get("rows") or []))
        if len(data.get("rows") or []) != len(rows):
            return None
        if data == wanted:
            lost = anchors and anchors - {node.anchor for node in _parsed(text).walk()}
            return None if lost or parsed.errors else text
    return None


def with_values(text: str, wanted: dict[str, Any]) -> str | None:
    """Any file, with other values under the keys that it has. None if it cannot say just that."""
    for number in range(_MOST_PASSES):
        try:
            parsed = tree.parse(text)
        except BadValueError:
            return None
        if parsed.errors or parsed.data == wanted:
            return None if parsed.errors else text
        text = _Editor(text, shared_too=number > 0).values(_parsed(text), parsed.data, wanted)
    return None


def _kept_bare(typed: list[Any], rows: list[Planned], column: str) -> list[Planned]:
    """Where a table of one column spells rows as their cell alone, they stay so."""

    def is_bare(place: int | None, cells: dict[str, Any]) -> bool:
        like = typed[-1 if place is None else place] if typed else None
        return isinstance(like, str) and [*cells] == [column] and isinstance(cells[column], str)

    return [(place, cells[column] if is_bare(place, cells) else cells) for place, cells in rows]


def _row(cells: Any, indent: int, *, flow: bool) -> str:
    return spelling.row(cells, indent, flow=flow or isinstance(cells, str))


def _further(old: dict[str, Any], new: dict[str, Any]) -> str:
    """The keys that a file lacks."""
    parts = []
    for key, value in new.items():
        if key == "rows" and key not in old:
            parts += ["rows:\n", *(_row(cells, 2, flow=False) for cells in value)]
        elif key not in old:
            parts.append(_top_entry(key, value) + "\n")
    return "".join(parts)


def _top_entry(key: str, value: Any) -> str:
    is_block = isinstance(value, dict) and value
    return f"{key}:\n  {spelling.block(value, 2)}" if is_block else spelling.entry(key, value)


def planned(old: list[Any], new: list[Any]) -> list[Planned]:
    """Each item with its place in the old list: that of its equal, or of the one it replaces."""
    places: dict[int, int] = {}
    matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        places |= zip(range(new_start, new_end), range(start, end), strict=False)
    return [(places.get(index), item) for index, item in enumerate(new)]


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
            # A block has the comment on its last line, so that what is added comes after that.
            comment = None if done.flow else _COMMENT.match(text, done.children[-1].end)
            done.end = comment.end() if comment else end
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
        parts, at, line = [], 0, root.start
        leading = [name for name in _LEADING if name in new and name not in old]
        for key, value in root.entries():
            was, now = old.get(key.text), new.get(key.text)
            while leading and key.text not in _LEADING[: _LEADING.index(leading[0])]:
                name = leading.pop(0)
                parts += [self.text[at:line], _top_entry(name, new[name]) + "\n"]
                old, at = old | {name: new[name]}, line
            line = self._line_end(value.end) + 1
            if key.text not in new:
                self._displace(key.end, line, value)
                parts += [self.text[at : key.start], self._above("", 0)]
                at = line
                continue
            if key.text == "rows" and value.flow and was and now and None not in dict(rows):
                changed = self._entry_with(key, value, self._sequence(value, was, rows))
            elif key.text == "rows" and (was or now):
                parts += [self.text[at : key.end], self._rows(key, value, was or [], rows)]
                at = self._line_end(value.end) + 1
                continue
            elif was == now:
                continue
            elif was:
                changed = self._entry(key, value, was, now, in_flow=False)
            else:
                self._displace(key.end, value.end, value)
                changed = _top_entry(key.text, now)
            parts += [self.text[at : key.start], self._above(changed, 0)]
            at = value.end
        return "".join(parts) + self.text[at:] + _further(old, new)

    def values(self, root: _YamlNode, old: Any, new: Any) -> str:
        parts, at = [], 0
        for key, value in root.entries():
            changed = self._entry(key, value, old[key.text], new[key.text], root.flow)
            parts += [self.text[at : key.start], self._above(changed, 0)]
            at = value.end
        return "".join(parts) + self.text[at:]

    def _rows(self, key: _YamlNode, value: _YamlNode, old: list[Any], rows: list[Planned]) -> str:
        """All from the colon after `rows` to the end of the last row's line."""
        if value.flow or not value.children:
            self._displace(key.end, self._line_end(value.end), value)
            body = ""
            for place, cells in rows:
                typed = place is not None and self._in_place(
                    value.children[place], old[place], cells
                )
                is_line = typed and "\n" not in typed
                body += f"  - {typed}\n" if is_line else _row(cells, 2, flow=bool(old))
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
        usual = ", " if node.flow else "\n" + " " * self._column(entries[0][0].start)
        end = entries[-1][1].end if node.flow else node.end
        # Each remaining entry's text, and the separator and comments after it.
        pieces: dict[str, tuple[str, str]] = {}
        for index, (key, value) in enumerate(entries):
            following = entries[index + 1][0].start if index + 1 < len(entries) else end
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
        body = self._joined([pieces.get(name) or added[name] for name in order], usual)
        return text[node.start : entries[0][0].start] + body + text[end : node.end]

    def _sequence(self, node: _YamlNode, old: list[Any], new: list[Planned]) -> str:
        text, items = self.text, node.children
        dash = self._column(text.rfind("-", 0, items[0].start))
        usual = ", " if node.flow else f"\n{' ' * dash}- "
        ends = [*(item.start for item in items[1:]), items[-1].end if node.flow else node.end]
        for place in sorted({*range(len(items))} - {place for place, _ in new}):
            self._displace(items[place].start, ends[place], node)
        pieces = []
        for source, value in new:
            if source is None:
                pieces.append((spelling.inline(value, in_flow=node.flow), ""))
                continue
            item = items[source]
            piece = self._in_place(item, old[source], value)
            if piece is None:
                piece = self._anew(item.start, item, value, node.flow)
            pieces.append((piece, text[item.end : ends[source]]))
        body = self._joined(pieces, usual)
        return text[node.start : items[0].start] + body + text[ends[-1] : node.end]

    def _joined(self, pieces: list[tuple[str, str]], usual: str) -> str:
        """Each piece comes with what followed it. The last of a block had no separator there."""
        *others, (last, tail) = pieces
        own = _COMMENT.match(tail) if "\n" in usual else None
        self.displaced += re.findall("#.*", tail[own.end() if own else 0 :])
        tail = own[0] if own else ""
        gaps = (gap + usual if _COMMENT.fullmatch(gap) else gap for _, gap in others)
        return "".join(p + gap for (p, _), gap in zip(others, gaps, strict=True)) + last + tail

    def _entry(self, key: _YamlNode, value: _YamlNode, old: Any, new: Any, in_flow: bool) -> str:
        if (kept := self._in_place(value, old, new)) is not None:
            return self._entry_with(key, value, kept)
        return f"{self.text[key.start : key.end]}: {self._anew(key.end, value, new, in_flow)}"

    def _entry_with(self, key: _YamlNode, value: _YamlNode, spelled: str) -> str:
        return self.text[key.start : value.start] + spelled

    def _in_place(self, node: _YamlNode, old: Any, new: Any) -> str | None:
        """The value in the layout that it has. None if it must be written anew."""
        typed = self.text[node.start : node.end]
        if old == new or (node.kind is events.AliasEvent and not self.shared_too):
            return typed
        if isinstance(new, dict) and new and self._is_editable(node):
            return self._mapping(node, old, new)
        if isinstance(new, list) and new and node.kind is events.SequenceStartEvent and old:
            return self._sequence(node, old, planned(old, new))
        if isinstance(new, str) and (block := re.match(r"([|>])[-+]?(.*)\n+( +)", typed)):
            return spelling.block_scalar(new, *block.groups())
        return None

    def _anew(self, start: int, node: _YamlNode, new: Any, in_flow: bool) -> str:
        self._displace(start, node.end, node)
        anchor = f"&{node.anchor} " if node.anchor else ""
        # After text, a comment needs two spaces before it.
        gap = " " if self.text.startswith(" #", node.end) else ""
        return anchor + spelling.inline(new, in_flow=in_flow) + gap

    def _column(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset) - 1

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
