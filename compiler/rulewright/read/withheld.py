"""Sets of places in a project's YAML files, such as those that an edition leaves out."""

from collections.abc import Iterable
from typing import Any

from rulewright.read.document import Document, LocatedValue, Path


class Places:
    def __init__(self, values: Iterable[LocatedValue] = ()) -> None:
        self._paths: dict[str, set[Path]] = {}
        for value in values:
            self._paths.setdefault(value.document.file, set()).add(value.path)

    def __bool__(self) -> bool:
        return bool(self._paths)

    def __contains__(self, value: LocatedValue) -> bool:
        return value.path in self._paths.get(value.document.file, ())

    def lie_in(self, document: Document) -> bool:
        return document.file in self._paths

    def covers(self, value: LocatedValue) -> bool:
        """Whether it lies at one of the places, or within one."""
        paths = self._paths.get(value.document.file, ())
        return any(value.path[:length] in paths for length in range(len(value.path) + 1))

    def rest_of(self, document: Document) -> Any:
        """The file's data without what lies at these places. None if that is all of it."""
        paths = self._paths.get(document.file, set())
        above = {path[:length] for path in paths for length in range(len(path))}

        def rest(value: Any, path: Path) -> Any:
            if path not in above or not isinstance(value, dict | list):
                return value
            parts = value.items() if isinstance(value, dict) else enumerate(value)
            kept = {key: rest(v, (*path, key)) for key, v in parts if (*path, key) not in paths}
            return kept if isinstance(value, dict) else list(kept.values())

        return None if () in paths else rest(document.data, ())


def withheld_places(removed: Iterable[LocatedValue], kept: Iterable[LocatedValue]) -> Places:
    """A value may have parts in several files, and share some, as a type, with one that is kept."""
    public = [part for value in kept for part in value.with_parts()]
    exact, whole = Places(public), Places(part for part in public if not part.is_composed)
    parts = (part for value in removed for part in value.with_parts())
    return Places(part for part in parts if part not in exact and not whole.covers(part))
