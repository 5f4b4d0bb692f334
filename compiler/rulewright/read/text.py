"""Reads a file as text."""

import json
from collections.abc import Callable
from pathlib import Path

from rulewright import limits
from rulewright.problems import Position, Problem, position_in
from rulewright.problems.codes import Code


def unicode_encoding(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32. JSON and YAML tell them apart by the same rule."""
    return json.detect_encoding(data)


def decode(data: bytes, encoding: str = "") -> str:
    """The text with plain line ends. Raises UnicodeDecodeError."""
    text = data.decode(encoding or unicode_encoding(data))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(root: Path, path: Path, problems: list[Problem]) -> str | None:
    """A file's text, or None after reporting why there is none."""

    def read() -> bytes | None:
        if not path.is_file():
            raise FileNotFoundError(0, "it is not an ordinary file")
        return path.read_bytes() if path.stat().st_size <= limits.FILE_BYTES else None

    return checked_text(path.relative_to(root).as_posix(), read, problems)


def checked_text(
    file: str, read: Callable[[], bytes | None], problems: list[Problem]
) -> str | None:
    """The same for a file from anywhere. `read` gives None for one that is too large."""
    try:
        file.encode()
        if (data := read()) is not None:
            return decode(data)
        message = f"this file is larger than {limits.FILE_BYTES // 1_000_000} MB"
        problems.append(Problem(Position(file), Code.TOO_LARGE, message, "Split the table."))
    except UnicodeEncodeError:
        place = Position(file.encode(errors="replace").decode())
        problems.append(
            Problem(place, Code.NOT_UNICODE, "this file's name is not Unicode", "Rename it.")
        )
    except UnicodeDecodeError as error:
        text = error.object.decode(error.encoding, "replace")
        place = position_in(file, text, len(error.object[: error.start].decode(error.encoding)))
        hint = 'Save it again with the encoding "UTF-8".'
        problems.append(Problem(place, Code.NOT_UNICODE, "this file is not Unicode text", hint))
    except OSError as error:
        message = f"this file cannot be read: {error.strerror}"
        problems.append(Problem(Position(file), Code.UNREADABLE_FILE, message))
    return None
