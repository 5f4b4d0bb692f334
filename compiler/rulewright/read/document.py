"""A YAML file that has been read, and the spots in it that problems point at."""

from __future__ import annotations

import hashlib
import json
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal

from rulewright.model.book import Digests
from rulewright.problems import BadValueError, Position, Problem, Subject
from rulewright.problems.codes import Code
from rulewright.read import tree
from rulewright.read.quoting import quoting_hint_at

Path = tuple[str | int, ...]
_WHOLE_FILE = Subject()


class Document:
    """Its `data` is None if the file could not be read; `problems` then says why."""

    def __init__(
        self,
        file: str,
        text: str,
        problems: list[Problem],
        sound: Mapping[str, bytes] | None = None,
    ) -> None:
        """`sound` holds what `remembered` gave for files that had no problem."""
        self.file = file
        self.text = text
        self.problems = problems
        # Paths whose structure is wrong. Later stages pass over them, to add no further errors.
        self.damaged: set[Path] = set()
        self._flawed: set[int] = set()
        self._stored = sound.get(self._digest) if sound else None
        try:
            parsed = tree.Tree(json.loads(self._stored)) if self._stored else tree.parse(text)
        except BadValueError as error:
            parsed = tree.Tree(None, [error])
        self.data = parsed.data
        for flaw in parsed.flaws:
            self.report_at(flaw.offset or 0, flaw.code, flaw.message, flaw.hint)
        self._flawed = {flaw.offset or 0 for flaw in parsed.flaws}
        self.readable = not (parsed.data is None and parsed.flaws)
        self.known_sound = self._stored is not None or bool(sound and self._outline in sound)

    def remembered(self) -> dict[str, bytes]:
        return {self._digest: self._json, self._outline: b""}

    def digests(self) -> Digests:
        return Digests(self._digest, self._outline)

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
    def root(self) -> Spot:
        return Spot(self, (), None if () in self.damaged else self.data)

    @cached_property
    def _marked(self) -> tree.Tree:
        return tree.parse(self.text, with_marks=True)

    @cached_property
    def _lines(self) -> tuple[list[str], list[int]]:
        lines = self.text.split("\n")
        return lines, [0, *accumulate(len(line) + 1 for line in lines)]

    def offset(self, path: Path, *, of_key: bool = False) -> int:
        """Where the value at `path` starts, or the nearest one above it that exists."""
        value, found = self._marked.data, 0
        for step in path:
            marks = self._marked.marks.get(id(value), {})
            if step not in marks:
                break
            value = value[step]
            found = marks[step][0 if of_key or value is None else 1]
        return found

    def position(self, offset: int) -> Position:
        lines, starts = self._lines
        index = min(bisect_right(starts, offset), len(lines)) - 1
        return Position(self.file, index + 1, offset - starts[index] + 1, lines[index])

    def report_at(
        self,
        offset: int,
        code: Code,
        message: str,
        hint: str = "",
        severity: Literal["error", "warning"] = "error",
        subject: Subject = _WHOLE_FILE,
    ) -> None:
        if offset not in self._flawed:
            self.problems.append(
                Problem(self.position(offset), code, message, hint, severity, subject)
            )


class Spot:
    """One value of a document, which knows its place."""

    __slots__ = ("document", "path", "value")

    def __init__(self, document: Document, path: Path, value: Any) -> None:
        self.document = document
        self.path = path
        self.value = value

    def __getitem__(self, key: str | int) -> Spot:
        """The value under `key`. It holds None if that is absent, empty or damaged."""
        path, value = (*self.path, key), None
        if isinstance(self.value, dict):
            value = self.value.get(key)
        elif isinstance(self.value, list) and isinstance(key, int):
            value = self.value[key]
        return Spot(self.document, path, None if path in self.document.damaged else value)

    def __bool__(self) -> bool:
        return self.value is not None

    def entries(self) -> Iterator[tuple[str, Spot]]:
        if isinstance(self.value, dict):
            yield from ((key, self[key]) for key in self.value)

    def items(self) -> list[Spot]:
        """A list's items. A lone value counts as a list of one."""
        if isinstance(self.value, list):
            return [self[index] for index in range(len(self.value))]
        return [self] if self else []

    @property
    def text(self) -> str:
        return self.value.strip() if isinstance(self.value, str) else ""

    @property
    def sound(self) -> bool:
        """Whether the structure here, and all below it, is as its schema asks."""
        return not any(path[: len(self.path)] == self.path for path in self.document.damaged)

    @property
    def line(self) -> int:
        return self.document.position(self.document.offset(self.path, of_key=True)).line

    def report(
        self,
        code: Code,
        message: str,
        hint: str = "",
        offset: int | None = None,
        subject: Subject = _WHOLE_FILE,
    ) -> None:
        """Report a problem with this value, or with the character at `offset` in its text."""
        start = self.document.offset(self.path)
        at = start if offset is None else self._inside(start, offset)
        self.document.report_at(at, code, message, hint, subject=subject._replace(path=self.path))

    def report_key(self, code: Code, message: str, hint: str = "") -> None:
        at = self.document.offset(self.path, of_key=True)
        self.document.report_at(at, code, message, hint, subject=Subject(self.path))

    def report_error(self, error: BadValueError) -> None:
        for fault in (error, *error.others):
            self.report(
                fault.code, fault.message, fault.hint, fault.offset, Subject(link=fault.link)
            )

    def report_missing(self, key: str, message: str, hint: str) -> None:
        """Report that this mapping lacks a cell for `key`."""
        at = self.document.offset(self.path, of_key=True)
        subject = Subject((*self.path, key))
        self.document.report_at(at, Code.MISSING_CELL, message, hint, subject=subject)

    def report_not_text(self, what: str) -> None:
        """Report a list or mapping where one value belongs: most often text that lacks quotes."""
        text, at = self.document.text, self.document.offset(self.path)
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
