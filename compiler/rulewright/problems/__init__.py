"""Problems as values: where, which code, what is wrong and how to put it right."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulewright.problems.codes import Code


class Position(NamedTuple):
    """A place in a file. Lines and columns count from 1; `text` is that line as typed.

    Line 0 stands for a folder, or for a file whose contents are not at fault.
    """

    file: str
    line: int = 1
    column: int = 1
    text: str = ""


class Subject(NamedTuple):
    """What a problem is about, for code that acts on it. No code reads a problem's message."""

    # The keys that lead to the value at fault in its file, even if that value is missing.
    path: tuple[str | int, ...] = ()
    # The target of a link that leads nowhere, as it was entered.
    link: str = ""
    # Another row that the message names: its place in the file's list, and the words for it.
    other_row: tuple[int, str] | None = None


@dataclass(frozen=True, order=True)
class Problem:
    position: Position
    code: Code
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
    subject: Subject = field(default=Subject(), compare=False)


class ProblemsError(Exception):
    """Work has stopped, with every problem that was found on the way."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("; ".join(problem.message for problem in self.problems[:3]))


class BadValueError(ValueError):
    """Text that cannot be read as what it should be. Whoever catches it knows the text's place.

    `offset` points into the text, and `others` are further faults in the same text.
    """

    def __init__(self, code: Code, message: str, hint: str = "", offset: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.offset = offset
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


def position_in(file: str, text: str, offset: int) -> Position:
    """The position of the character at `offset` in a file's text."""
    start = text.rfind("\n", 0, offset) + 1
    end = text.find("\n", offset)
    line = text[start : end if end >= 0 else None]
    return Position(file, text.count("\n", 0, offset) + 1, offset - start + 1, line)


def quoted(text: str) -> str:
    """An author's text as a message shows it: on one line, and cut if it is long."""
    line = " ".join(text[:200].split())
    return f'"{line[:57]}..."' if len(line) > 60 else f'"{line}"'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def listed(items: Iterable[object], most: int = 8, last: str = "and") -> str:
    """`a, b and c`, cut short after `most` items."""
    words = [str(item) for item in items]
    if len(words) > most:
        return f"{', '.join(words[:most])} {last} {len(words) - most} more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
