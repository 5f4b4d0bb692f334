"""Names for imported tables, columns and rows: safe as files, and distinct from each other."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from rulewright.names import class_name, python_name, slug, windows_fault
from rulewright.read.project import GAME_FILES
from rulewright.resolve.columns import ROW_KEYS

_LONGEST = 50
_SAFE = re.compile(r"\w[\w -]{0,59}(?<! )")


def is_safe(name: str) -> bool:
    """Whether it can name a file or a folder on any system, and leads nowhere else."""
    return bool(_SAFE.fullmatch(name)) and not windows_fault(name)


def identity(name: str) -> str:
    """What two games, or two tables of one game, must not share."""
    return class_name(name, "").casefold()


def _words(text: str) -> str:
    return slug(text).strip("-")[:_LONGEST].strip("-").replace("-", "_")


def table_name(title: str, *, exact: bool = False) -> str:
    """`exact` keeps the spelling of a name that has been a table's already."""
    name = title if exact and is_safe(title) else _words(title) or "table"
    reserved = name.lower() in (*GAME_FILES, "index") or windows_fault(name)
    return f"{name}_table" if reserved and not (exact and name == "index") else name


def file_name(title: str, fallback: str) -> str:
    """For a chapter or a picture, without its suffix."""
    name = _words(title).replace("_", "-") or fallback
    return f"{name}-{fallback}" if windows_fault(name) else name


class UniqueNames:
    """Gives out names that stay apart, by numbering those that are taken."""

    def __init__(self, joint: str, taken: Iterable[str] = ()) -> None:
        self._joint = joint
        self._numbers = dict.fromkeys(map(identity, taken), 1)

    def __contains__(self, name: str) -> bool:
        return identity(name) in self._numbers

    def claim(self, name: str) -> str:
        number = self._numbers.get(identity(name), 0) + 1
        claimed = distinct(name, self._joint, self.__contains__, number)
        self._numbers |= {identity(claimed): 1, identity(name): number}
        return claimed


def column_name(header: str, fallback: str = "", taken: Iterable[str] = ()) -> str:
    name = _words(re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", header)) or fallback
    used = {python_name(other) for other in taken}
    # Like a keyword, a name that every row has already gets a trailing underscore.
    if python_name(name) in ROW_KEYS:
        name += "_"
    return distinct(name, "_", lambda candidate: python_name(candidate) in used)


def distinct(name: str, joint: str, is_taken: Callable[[str], bool], number: int = 2) -> str:
    candidate = name
    while is_taken(candidate):
        candidate, number = f"{name.rstrip(joint)}{joint}{number}", number + 1
    return candidate


def made_id(row: dict[str, Any], first: str) -> str:
    """The id that a row gets if it names none."""
    return slug(row[first]) if isinstance(row.get(first), str) else ""


def id_of(row: dict[str, Any], first: str) -> str:
    return str(row.get("id") or made_id(row, first))


def with_ids(rows: list[dict[str, Any]], first: str, settled: set[int]) -> list[str]:
    """Give an `id` to each row that would get none, or another row's, and return those ids.

    The rows at the places in `settled` keep the id that they have.
    """
    ids = [id_of(row, first) for row in rows]
    fixed = settled | {col for col, row in enumerate(rows) if row.get("id")}
    natural = {row_id.casefold() for row_id in ids}
    claimed = {ids[col].casefold() for col in fixed}
    given, repeats = [], dict[str, int]()
    for col, row_id in enumerate(ids):
        if col not in fixed and (not row_id or row_id in claimed):
            stem = row_id or f"row-{col + 1}"
            repeats[stem] = repeats.get(stem, 1) + 1
            row_id = distinct(stem, "-", natural.__contains__, repeats[stem])
            rows[col] = {"id": row_id} | rows[col]
            given.append(row_id)
            natural.add(row_id)
        claimed.add(row_id)
    return given
