"""Builds dicts, lists and text from YAML's events, so that no cell is read as anything but text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ruamel.yaml import events
from ruamel.yaml.error import YAMLError

from rulewright import limits
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read import traps
from rulewright.read.yaml import with_events

_NO_KEY = object()
_MERGE = object()


class Extent(NamedTuple):
    """The characters of a file from `start` up to `end`."""

    start: int
    end: int


# For each dict and list, by its id(): the extents of each key and its value.
Marks = dict[int, dict[str | int, tuple[Extent, Extent]]]


@dataclass
class Tree:
    """A file's values. A value that was left empty is None; every other scalar is a str."""

    data: Any = None
    errors: list[BadValueError] = field(default_factory=list)
    marks: Marks = field(default_factory=dict)


def parse(text: str, *, with_marks: bool = False) -> Tree:
    """Raises BadValueError if the text is not YAML. Marks cost memory, so they are asked for."""
    try:
        return with_events(text, lambda stream: _Builder(text, with_marks).build(stream))
    except BadValueError:
        raise
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        raise traps.explain(error, text) from None


@dataclass(slots=True)
class _OpenCollection:
    """A dict or list whose end has not come yet."""

    value: Any
    event: Any
    expanded_before: int
    key: Any = _NO_KEY
    key_at: Extent = Extent(0, 0)  # noqa: RUF009
    merged: list[dict[str, Any]] | None = None


class _Builder:
    def __init__(self, text: str, with_marks: bool) -> None:
        self.text = text
        self.with_marks = with_marks
        self.tree = Tree()
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.unused: dict[str, int] = {}
        self.expanded = 0
        self.stack = [_OpenCollection([], None, 0)]
        self.cut_ends = traps.cut_ends(text)
        self.cut_starts = traps.cut_starts(text)
        self.cut_until = -1
        # Where the last value ended. YAML ends a block only where the next thing starts.
        self.last_end = 0

    def build(self, stream: Iterable[Any]) -> Tree:
        stack, fast = self.stack, not self.with_marks
        has_cuts = bool(self.cut_ends or self.cut_starts)
        top = stack[0]
        for event in stream:
            kind = type(event)
            if kind is events.ScalarEvent:
                value = event.value
                # Nearly every event is an ordinary key or cell of a row, so those come first.
                if (
                    fast
                    and type(top.value) is dict
                    and 0 < len(value) <= limits.CELL_CHARACTERS
                    and value != "<<"
                    and event.anchor is None
                    and event.ctag is None
                    and event.style != ">"
                    and not (has_cuts and self._near_cut(event))
                ):
                    if top.key is _NO_KEY and value not in top.value:
                        top.key = value
                        continue
                    if type(top.key) is str:
                        top.value[top.key] = value
                        top.key = _NO_KEY
                        continue
                self._add(self._scalar(event), event)
            elif kind is events.MappingStartEvent or kind is events.SequenceStartEvent:
                self._check_depth(1, event)
                top = _OpenCollection(
                    {} if kind is events.MappingStartEvent else [], event, self.expanded
                )
                stack.append(top)
            elif kind is events.MappingEndEvent or kind is events.SequenceEndEvent:
                self._close(stack.pop(), event)
                top = stack[-1]
            elif kind is events.AliasEvent:
                self._add(self._alias(event), event)
        return self._finish()

    def _near_cut(self, event: Any) -> bool:
        start, end = event.start_mark.index, event.end_mark.index
        return end in self.cut_ends or start in self.cut_starts or start <= self.cut_until

    def _finish(self) -> Tree:
        self.tree.errors += [traps.lost_anchor(self.text, at) for at in self.unused.values()]
        self.tree.data = next(iter(self.stack[0].value), None)
        return self.tree

    def _scalar(self, event: Any) -> str | None:
        value: str | None = event.value
        start, end = event.start_mark.index, event.end_mark.index
        if len(event.value) > limits.CELL_CHARACTERS:
            message = f"this value is longer than {limits.CELL_CHARACTERS:,} characters"
            raise BadValueError(
                Code.TOO_LARGE, message, "Move long text to a page in docs/.", start
            )
        if not event.style:
            value = value or None
            if end in self.cut_ends and start > self.cut_until:
                in_flow = getattr(self.stack[-1].event, "flow_style", False)
                if cut := traps.cut_cell(self.text, start, end, in_flow):
                    error, value, self.cut_until = cut
                    self.tree.errors.append(error)
            if value and start in self.cut_starts and type(self.stack[-1].key) is str:
                self.tree.errors.append(
                    traps.lost_first_line(self.text, self.cut_starts[start], value)
                )
        elif lost := traps.lost_block_header(self.text, start, event.value):
            self.tree.errors.append(lost)
            value = value or ">"
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self.tree.errors.append(traps.lost_tag(self.text, start))
            value = value or "!"
        if event.anchor:
            self.anchors[event.anchor] = (value, end - start, 0)
            self.unused[event.anchor] = start
            value = value or "&"
        return value

    def _alias(self, event: Any) -> Any:
        start = event.start_mark.index
        if event.anchor not in self.anchors:
            raise traps.unknown_alias(self.text, start, event.anchor, self.anchors)
        value, characters, height = self.anchors[event.anchor]
        self.unused.pop(event.anchor, None)
        self._check_depth(height, event)
        self.expanded += characters + 1
        if self.expanded > limits.ALIAS_CHARACTERS:
            message = f"this file's aliases stand for over {limits.ALIAS_CHARACTERS:,} characters"
            raise BadValueError(
                Code.TOO_LARGE, message, "Use a column's `default` or a ref.", start
            )
        return value

    def _check_depth(self, more: int, event: Any) -> None:
        if len(self.stack) - 1 + more > limits.NESTING:
            message = f"lists and mappings are nested more than {limits.NESTING} deep"
            raise BadValueError(Code.TOO_DEEP, message, "", event.start_mark.index)

    def _close(self, done: _OpenCollection, end: Any) -> None:
        marks = self.tree.marks
        for source in done.merged or ():
            for key in [key for key in source if key not in done.value]:
                done.value[key] = source[key]
                if self.with_marks:
                    marks.setdefault(id(done.value), {})[key] = marks[id(source)][key]
        if done.event.anchor:
            entered = end.end_mark.index - done.event.start_mark.index
            characters = entered + self.expanded - done.expanded_before
            self.anchors[done.event.anchor] = (done.value, characters, _height(done.value))
        if done.event.flow_style:
            self.last_end = end.end_mark.index
        self._add(done.value, done.event)

    def _add(self, value: Any, event: Any) -> None:
        top, at = self.stack[-1], event.start_mark.index
        if not isinstance(event, events.CollectionStartEvent):
            self.last_end = event.end_mark.index
        extent = Extent(at, self.last_end)
        if type(top.value) is list:
            if top.event is None and top.value and value is not None:
                hint = "Remove the `---` line above, or give each table a file of its own."
                raise BadValueError(
                    Code.YAML_SYNTAX, "a second YAML document starts here", hint, at
                )
            self._mark(top, len(top.value), extent, extent)
            top.value.append(value)
        elif top.key is _NO_KEY:
            top.key, top.key_at = self._key(top, value, event), extent
        else:
            if top.key is _MERGE:
                self._merge(top, value, at)
            elif value is None and self._stands_alone(top, at):
                self._recover(top, at)
            elif top.key is not None:
                top.value[top.key] = value
                self._mark(top, top.key, top.key_at, extent)
            top.key = _NO_KEY

    def _stands_alone(self, top: _OpenCollection, at: int) -> bool:
        return bool(top.key and top.event.flow_style and traps.lacks_colon(self.text, at))

    def _recover(self, top: _OpenCollection, end: int) -> None:
        """Report a piece inside { } that has no colon, and read it as it was most likely meant."""
        start = self.text.rfind(top.key, 0, end)
        before = next(reversed(top.value), "")
        error, name, value = traps.lone_piece(top.key, end if start < 0 else start, before)
        if name != before:
            top.value[name] = value
            extent = Extent(error.offset or 0, end)
            self._mark(top, name, extent, extent)
        elif isinstance(top.value.get(before), str):
            top.value[before] += f", {value}"
        self.tree.errors.append(error)

    def _key(self, top: _OpenCollection, key: Any, event: Any) -> object:
        """The key to store the next value under; None drops that value."""
        at = event.start_mark.index
        if at <= self.cut_until:
            return None
        if not isinstance(key, str):
            raise traps.not_a_key(self.text, at)
        if key == "<<" and not getattr(event, "style", ""):
            return _MERGE
        if key in top.value:
            hint = self._duplicate_hint()
            message = f"{quoted(key)} is given twice here"
            self.tree.errors.append(BadValueError(Code.DUPLICATE_KEY, message, hint, at))
            return None
        return key

    def _duplicate_hint(self) -> str:
        """Within an item of a list, the dash that starts the next one may have been forgotten."""
        holder = self.stack[-2]
        if len(self.stack) < 3 or not isinstance(holder.value, list) or holder.event.flow_style:
            return "Remove or rename one of the two."
        item = "row" if len(self.stack) == 4 and self.stack[1].key == "rows" else "item"
        return f"Remove one of the two. If this is meant to start a new {item}, begin it with `- `."

    def _merge(self, top: _OpenCollection, value: Any, at: int) -> None:
        sources = value if isinstance(value, list) else [value]
        if not all(isinstance(source, dict) for source in sources):
            hint = "Write `<<: *name`, where `&name` marks an earlier mapping."
            raise BadValueError(Code.YAML_SYNTAX, "`<<` merges mappings only", hint, at)
        top.merged = [*(top.merged or ()), *sources]

    def _mark(self, top: _OpenCollection, key: str | int, key_at: Extent, at: Extent) -> None:
        if self.with_marks:
            self.tree.marks.setdefault(id(top.value), {})[key] = (key_at, at)


def _height(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_height, value.values() if isinstance(value, dict) else value), default=0)
