"""Lets a build take a step's result from the last build, if the step would read the same.

Nobody lists what a step depends on. It is given a stand-in for the book, which records the path to
each value that is read. The next build follows the same paths, and runs the step only if a value's
`repr` differs. So a step must read nothing but its arguments and the language in force.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import sha256
from itertools import accumulate, pairwise
from os import urandom
from types import FunctionType
from typing import Any, TypeVar

from rulewright.i18n.catalog import catalog
from rulewright.model.book import Game, Rulebook
from rulewright.model.keys import Key
from rulewright.model.language import shown_language
from rulewright.model.tables import GameTable

R = TypeVar("R")
# Each part is `.attribute`, `[key`, or for a mapping its `keys` or `all` of it.
Path = tuple[str, ...]
_ABSENT = KeyError


def _follow(value: Any, part: str) -> Any:
    if part[0] == ".":
        return getattr(value, part[1:])
    if part[0] == "[":
        return value.get(part[1:], _ABSENT)
    return list(value) if part == "keys" else dict(value)


def _is_opened(owner: object, value: object) -> bool:
    """Whether its parts are recorded one by one. A table's own mappings are taken whole."""
    if isinstance(value, Mapping):
        return not isinstance(owner, GameTable | Mapping)
    return isinstance(value, Rulebook | Game | GameTable)


class _Recorder:
    def __init__(self) -> None:
        self.paths: dict[Path, None] = {}

    def read(self, owner: _StandIn, part: str) -> Any:
        path, value = (*owner._path, part), _follow(owner._target, part)
        self.paths[path] = None
        if not _is_opened(owner._target, value):
            return value
        return (_MappingStandIn if isinstance(value, Mapping) else _StandIn)(self, path, value)


class _StandIn:
    def __init__(self, recorder: _Recorder, path: Path, target: object) -> None:
        self._recorder, self._path, self._target = recorder, path, target
        self._items: dict[str, Any] = {}

    def __getattr__(self, name: str) -> Any:
        declared = getattr(type(self._target), name, None)
        if isinstance(declared, FunctionType | property):
            value = declared.__get__(self)
        else:
            value = self._recorder.read(self, f".{name}")
        # From now on it is read at full speed.
        vars(self)[name] = value
        return value


class _MappingStandIn(_StandIn, Mapping[Any, Any]):
    def _part(self, part: str) -> Any:
        if part not in self._items:
            self._items[part] = self._recorder.read(self, part)
        return self._items[part]

    def __getitem__(self, key: object) -> Any:
        value = self._part(f"[{key}") if isinstance(key, str) else self._part("all")[key]
        if value is _ABSENT:
            raise KeyError(key)
        return value

    def __iter__(self) -> Iterator[Any]:
        keys: list[Any] = self._part("keys")
        return iter(keys)

    def __len__(self) -> int:
        return len(self._part("keys"))


class Reuse:
    """`kept` is what the next build should be given as `earlier`."""

    def __init__(self, earlier: Mapping[str, bytes]) -> None:
        self._earlier = earlier
        self.kept: dict[str, bytes] = {}
        # Each is held beside its digest, so that no other object gets its id.
        self._of_values: dict[int, tuple[object, str]] = {}
        self._of_paths: dict[tuple[int, Path], tuple[object, str]] = {}

    @contextmanager
    def in_force(self) -> Iterator[None]:
        token = _IN_FORCE.set(self)
        try:
            yield
        finally:
            _IN_FORCE.reset(token)

    def result(
        self, name: str, step: Callable[[R, Key], Sequence[str]], root: R, key: Key
    ) -> Sequence[str]:
        name = f"{name}/{shown_language().tag}/{key}"
        if stored := self._earlier.get(name):
            head, _, body = stored.partition(b"\n")
            paths, version, lengths = json.loads(head)
            if self._version(root, [*map(tuple, paths)]) == version:
                self.kept[name], whole = stored, body.decode()
                return [whole[start:end] for start, end in pairwise([0, *accumulate(lengths)])]
        recorder = _Recorder()
        stand_in: Any = _StandIn(recorder, (), root)
        texts, paths = step(stand_in, key), list(recorder.paths)
        about = json.dumps([paths, self._version(root, paths), [*map(len, texts)]])
        self.kept[name] = "".join([about, "\n", *texts]).encode()
        return texts

    def _version(self, root: object, paths: Sequence[Path]) -> str:
        words = catalog()
        language = self._digest(shown_language().conventions), words.digest if words else ""
        found = (self._at(root, path)[1] for path in paths)
        return sha256(" ".join([*language, *found]).encode()).hexdigest()

    def _at(self, root: object, path: Path) -> tuple[object, str]:
        if (known := self._of_paths.get((id(root), path))) is None:
            owner = self._at(root, path[:-1])[0] if path else _ABSENT
            value = _ABSENT if owner is _ABSENT else _follow(owner, path[-1])
            if not path:
                known = root, ""
            else:
                known = value, "opened" if _is_opened(owner, value) else self._digest(value)
            self._of_paths[id(root), path] = known
        return known

    def _digest(self, value: object) -> str:
        if id(value) not in self._of_values:
            text = repr(value).encode()
            # An address says nothing of what is there.
            digest = sha256(text).hexdigest() if b" at 0x" not in text else urandom(16).hex()
            self._of_values[id(value)] = value, digest
        return self._of_values[id(value)][1]


_IN_FORCE: ContextVar[Reuse | None] = ContextVar("reuse", default=None)


def reused(name: str, step: Callable[[R, Key], Sequence[str]], root: R, key: Key) -> Sequence[str]:
    """`step(root, key)`, where `root` is the book, or holds it."""
    reuse = _IN_FORCE.get()
    return reuse.result(name, step, root, key) if reuse else step(root, key)
