"""A YAML file that has been read, and its values, each with its place for problems to point at."""

from __future__ import annotations

import hashlib
import json
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal

from rulewright.problems import BadValueError, Position, Problem, Subject, end_of
from rulewright.problems.codes import Code
from rulewright.read import tree
from rulewright.read.quoting import quoting_hint_at
from rulewright.read.tree import Extent

Path = tuple[str | int, ...]
_WHOLE_FILE = Subject()


class Document:
    """Its `data` is None if the file could not be read; `problems` then says why."""

    def __init__(
        self,
        file: str,
        text: str,
        problems: list[Problem],
        cached: Mapping[str, bytes] | None = None,
    ) -> None:
        """`cached` holds what `cache_entries` gave for files that had no problem."""
        self.file = file
        self.text = text
        self.problems = problems
        # The supplement that this view of a base's file is for; see `seen_from`.
        self.viewer = ""
        # Paths whose structure is wrong. Later stages pass over them, to add no further errors.
        self.invalid_paths: set[Path] = set()
        self._error_offsets: set[int] = set()
        self._stored = cached.get(self._digest) if cached else None
        try:
            parsed = tree.Tree(json.loads(self._stored)) if self._stored else tree.parse(text)
        except BadValueError as unreadable:
            parsed = tree.Tree(None, [unreadable])
        self.data = parsed.data
        for error in parsed.errors:
            self.report_at(error.offset or 0, error.code, error.message, error.hint, end=error.end)
        self._error_offsets = {error.offset or 0 for error in parsed.errors}
        self.readable = not (parsed.data is None and parsed.errors)
        self.known_valid = self._stored is not None or bool(cached and self._outline in cached)

    def seen_from(self, supplement: str) -> Document:
        """The same file, but what is reported or marked in it holds for the supplement alone."""
        view = copy(self)
        view.viewer, view.invalid_paths = supplement, set(self.invalid_paths)
        return view

    def cache_entries(self) -> dict[str, bytes]:
        return {self._digest: self._json, self._outline: b""}

    @cached_property
    def _json(self) -> bytes:
        return self._stored or json.dumps(self.data).encode()

    @cached_property
    def _outline(self) -> str:
        """A digest of all but the cells of a table, which its schema leaves to the columns."""
        data = self.data
        if isinstance(data, dict) and isinstance(data.get("rows"), list) and "columns" in data:
            data = data | {"rows": sorted({type(row).__name__ for row in data["rows"]})}
        return hashlib.sha256(json.dumps([self.file, data]).encode()).hexdigest()

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(f"{self.file}\0{self.text}".encode()).hexdigest()

    @property
    def root(self) -> LocatedValue:
        return LocatedValue(self, (), None if () in self.invalid_paths else self.data)

    @cached_property
    def _marked(self) -> tree.Tree:
        return tree.parse(self.text, with_marks=True)

    @cached_property
    def _lines(self) -> tuple[list[str], list[int]]:
        lines = self.text.split("\n")
        return lines, [0, *accumulate(len(line) + 1 for line in lines)]

    def extent(self, path: Path, *, of_key: bool = False) -> Extent:
        """That of the value at `path`, or of the nearest one above it that exists."""
        value, found = self._marked.data, Extent(0, len(self.text))
        for step in path:
            marks = self._marked.marks.get(id(value), {})
            if step not in marks:
                break
            value = value[step]
            found = marks[step][0 if of_key or value is None else 1]
        return found

    def position(self, offset: int, end: int | None = None) -> Position:
        lines, starts = self._lines
        index = min(bisect_right(starts, offset), len(lines)) - 1
        line, column = index + 1, offset - starts[index] + 1
        until = end_of(self.text, offset, end, line, column)
        return Position(self.file, line, column, lines[index], until)

    def report_at(
        self,
        offset: int,
        code: Code,
        message: str,
        hint: str = "",
        severity: Literal["error", "warning"] = "error",
        subject: Subject = _WHOLE_FILE,
        end: int | None = None,
    ) -> None:
        if offset not in self._error_offsets:
            position = self.position(offset, end)
            self.problems.append(
                Problem(position, code, message, hint, severity, subject, seen_from=self.viewer)
            )


class LocatedValue:
    """A value that knows its file and its place there.

    Its parts may lie in other places and files: see `with_entries` and `with_items`. A problem with
    a part is then reported where that part was typed.
    """

    __slots__ = ("_documents", "_parts", "document", "path", "value")

    def __init__(self, document: Document, path: Path, value: Any) -> None:
        self.document = document
        self.path = path
        self.value = value
        self._parts: Mapping[Any, LocatedValue] | None = None

    def with_entries(self, entries: Mapping[str, LocatedValue]) -> LocatedValue:
        """A mapping in this value's place, whose entries each keep their own."""
        made = LocatedValue(
            self.document, self.path, {key: part.value for key, part in entries.items()}
        )
        made._parts = entries
        return made

    def with_items(self, items: Sequence[LocatedValue]) -> LocatedValue:
        """A list in this value's place, whose items each keep their own."""
        made = LocatedValue(self.document, self.path, [item.value for item in items])
        made._parts = dict(enumerate(items))
        return made

    def in_documents(self, view: Callable[[Document], Document]) -> LocatedValue:
        """The same value, with it and each part in the `view` of its file."""
        made = LocatedValue(view(self.document), self.path, self.value)
        if self._parts is not None:
            made._parts = {key: part.in_documents(view) for key, part in self._parts.items()}
        return made

    def __getitem__(self, key: str | int) -> LocatedValue:
        """The value under `key`. It holds None if that is absent, empty or invalid."""
        if self._parts and key in self._parts:
            return self._parts[key]
        path, value = (*self.path, key), None
        if isinstance(self.value, dict):
            value = self.value.get(key)
        elif isinstance(self.value, list) and isinstance(key, int):
            value = self.value[key]
        return LocatedValue(
            self.document, path, None if path in self.document.invalid_paths else value
        )

    def __bool__(self) -> bool:
        return self.value is not None

    def entries(self) -> Iterator[tuple[str, LocatedValue]]:
        if isinstance(self.value, dict):
            yield from ((key, self[key]) for key in self.value)

    def items(self) -> list[LocatedValue]:
        """A list's items. A lone value counts as a list of one."""
        if isinstance(self.value, list):
            return [self[index] for index in range(len(self.value))]
        return [self] if self else []

    @property
    def text(self) -> str:
        return self.value.strip() if isinstance(self.value, str) else ""

    @property
    def is_valid(self) -> bool:
        """Whether the structure here, and all below it, is as its schema asks."""
        if not any(document.invalid_paths for document in self._every_document()):
            return True
        return not any(
            path[: len(part.path)] == part.path
            for part in self._with_parts(set())
            for path in part.document.invalid_paths
        )

    @property
    def is_composed(self) -> bool:
        """Whether it was put together from parts, and so may differ from what its file has."""
        return self._parts is not None

    def with_parts(self) -> Iterator[LocatedValue]:
        return self._with_parts(set())

    def _every_document(self) -> tuple[Document, ...]:
        if not self._parts:
            return (self.document,)
        if not hasattr(self, "_documents"):
            inner = (one for part in self._parts.values() for one in part._every_document())
            self._documents: tuple[Document, ...] = tuple(dict.fromkeys((self.document, *inner)))
        return self._documents

    def _with_parts(self, seen: set[int]) -> Iterator[LocatedValue]:
        """This value and its parts at any depth. One that many share, as a type is, comes once."""
        seen.add(id(self))
        yield self
        for part in (self._parts or {}).values():
            if id(part) not in seen:
                yield from part._with_parts(seen)

    def mark_invalid(self) -> None:
        """Later stages then pass over this value, and whatever has it as a part."""
        self.document.invalid_paths.add(self.path)

    @property
    def invalid_keys(self) -> set[str | int]:
        """The keys of this mapping that are unknown, missing or of the wrong shape."""
        return {path[-1] for path in self.document.invalid_paths if path and path[:-1] == self.path}

    @property
    def files(self) -> tuple[str, ...]:
        """Every file that has some of this value, its own first."""
        return tuple(dict.fromkeys(document.file for document in self._every_document()))

    def is_within(self, other: LocatedValue) -> bool:
        return self.document is other.document and self.path[: len(other.path)] == other.path

    def position(self) -> Position:
        """That of its key, if it has one."""
        return self.document.position(*self.document.extent(self.path, of_key=True))

    def line_seen_from(self, other: LocatedValue) -> str:
        """`line 3`, with the file's name if a problem at `other` is in another."""
        line = f"line {self.position().line}"
        return line if self.document is other.document else f"{line} of {self.document.file}"

    def report(
        self,
        code: Code,
        message: str,
        hint: str = "",
        offset: int | None = None,
        subject: Subject = _WHOLE_FILE,
        *,
        end: int | None = None,
        severity: Literal["error", "warning"] = "error",
    ) -> None:
        """Report a problem with this value, or with its text from `offset` to `end`.

        With an `offset` alone, it is the word there that is at fault.
        """
        start, stop = self.document.extent(self.path)
        if offset is None:
            end = stop
        else:
            end = self._inside(start, end - 1) + 1 if end else None
            start = self._inside(start, offset)
        subject = subject._replace(path=self.path)
        self.document.report_at(start, code, message, hint, severity, subject, end)

    def report_key(self, code: Code, message: str, hint: str = "") -> None:
        start, end = self.document.extent(self.path, of_key=True)
        self.document.report_at(start, code, message, hint, subject=Subject(self.path), end=end)

    def report_error(self, error: BadValueError) -> None:
        for fault in (error, *error.others):
            subject = Subject(link=fault.link)
            self.report(fault.code, fault.message, fault.hint, fault.offset, subject, end=fault.end)

    def report_missing(self, key: str, message: str, hint: str) -> None:
        """Report that this mapping lacks a cell for `key`."""
        start, end = self.document.extent(self.path, of_key=True)
        subject = Subject((*self.path, key))
        self.document.report_at(start, Code.MISSING_CELL, message, hint, subject=subject, end=end)

    def report_not_text(self, what: str) -> None:
        """Report a list or mapping where one value belongs: most often text that lacks quotes."""
        text, at = self.document.text, self.document.extent(self.path).start
        entered = text[at : at + 2]
        found = "a list" if isinstance(self.value, list) else "a mapping"
        hint = quoting_hint_at(text, at) if entered[:1] in ("[", "{") else ""
        if hint and isinstance(self.value, list) and not entered.startswith("[["):
            hint += ". For a column of lists, declare `many: true`."
        self.report(
            Code.WRONG_SHAPE, f"{what} takes one value, but YAML reads this as {found}", hint
        )

    def report_if_unbracketed(self) -> bool:
        """Report `a, b` where a list belongs, which would otherwise be read as one item."""
        if found := "," in self.text:
            text = " ".join(self.text.split())[:60]
            hint = f'For several items write [{text}]; for one, ["{text}"].'
            self.report(Code.WRONG_SHAPE, "a list goes in square brackets", hint)
        return found

    def _inside(self, start: int, offset: int) -> int:
        """Walk the file beside the text: quotes, escapes and indentation make the two differ."""
        source = self.document.text
        if source[start : start + 1] in ("|", ">"):
            start = source.find("\n", start)
        elif source[start : start + 1] in ("'", '"'):
            start += 1
        at, wanted = start - 1, self.text[: offset + 1]
        for character in "".join(wanted.split()):
            following = source.find(character, at + 1, at + 500)
            if following < 0:
                return start
            at = following
        return max(at, start)
