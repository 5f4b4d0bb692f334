"""Problems as values: where, which code, what is wrong and how to put it right."""

import errno
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rulewright.problems.codes import Code

_WORD = re.compile(r"\w+|.")


class Position(NamedTuple):
    """A place in a file. Lines and columns count from 1; `text` is that line as typed.

    Line 0 stands for a folder, or for a file whose contents are not at fault.
    """

    file: str
    line: int = 1
    column: int = 1
    text: str = ""
    # The line and column just after what is at fault, if that is known.
    until: tuple[int, int] | tuple[()] = ()

    @property
    def end(self) -> tuple[int, int]:
        """Without a known end, it is that of the line."""
        return self.until or (self.line, max(len(self.text.rstrip()) + 1, self.column))


class Subject(NamedTuple):
    """What a problem is about, for code that acts on it. No code reads a problem's message."""

    # The keys that lead to the value at fault in its file, even if that value is missing.
    path: tuple[str | int, ...] = ()
    # The target of a link that leads nowhere, as it was entered.
    link: str = ""
    # Another row that the message names: its place in the file's list, and the words for it.
    other_row: tuple[int, str] | None = None
    # The `FailedExample`, if it came up in working one.
    example: Any = None


class Note(NamedTuple):
    """Another place that a problem concerns."""

    position: Position
    message: str


@dataclass(frozen=True)
class Problem:
    position: Position
    code: Code
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
    subject: Subject = field(default=Subject(), compare=False)
    notes: tuple[Note, ...] = ()
    # The supplement in which it arises, while its position is still in a base's file.
    seen_from: str = ""


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, by where it starts."""
    return sorted(set(problems), key=lambda p: (p.position[:3], p.code, p.message, p.hint))


class ProblemsError(Exception):
    """Work has stopped, with every problem that was found on the way."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__("; ".join(problem.message for problem in self.problems[:3]))


class BadValueError(ValueError):
    """Text that cannot be read as what it should be. Whoever catches it knows the text's place.

    `offset` and `end` point into the text, and `others` are further faults in the same text.
    """

    def __init__(self, code: Code, message: str, hint: str = "", offset: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.offset = offset
        self.end: int | None = None
        self.link = ""
        self.others: list[BadValueError] = []


class AlreadyReportedError(Exception):
    """The cause has been reported already, so report nothing more."""


@contextmanager
def writing_to(path: object) -> Iterator[None]:
    """A write that fails, as on a full disk, names no file. This names one."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


def disk_problem(error: OSError) -> Problem:
    place = Position(str(error.filename or "rulewright"), line=0)
    full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    hint = "Make room on its disk, and try again." if full else "Check that you may use it."
    return Problem(place, Code.DISK_ERROR, error.strerror or str(error), hint)


def position_in(file: str, text: str, offset: int, end: int | None = None) -> Position:
    """The position of a file's characters from `offset` to `end`, or of the word there."""
    start = text.rfind("\n", 0, offset) + 1
    stop = text.find("\n", offset)
    shown = text[start : stop if stop >= 0 else None]
    line, column = text.count("\n", 0, offset) + 1, offset - start + 1
    return Position(file, line, column, shown, end_of(text, offset, end, line, column))


def end_of(text: str, offset: int, end: int | None, line: int, column: int) -> tuple[int, int]:
    """The line and column of `end`, given those of `offset`. Trailing space does not count."""
    word = _WORD.match(text, offset)
    covered = text[offset:end].rstrip() if end is not None else word[0] if word else ""
    *above, last = covered.split("\n")
    return line + len(above), (1 if above else column) + len(last)


def quoted(text: str) -> str:
    """An author's text as a message shows it: on one line, and cut if it is long."""
    line = " ".join(text[:200].split())
    return f'"{line[:57]}..."' if len(line) > 60 else f'"{line}"'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], most: int = 8, last: str = "and") -> str:
    """`a, b and c`, cut short after `most` items."""
    words = [str(item) for item in items]
    if len(words) > most:
        return f"{', '.join(words[:most])} {last} {len(words) - most} more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
