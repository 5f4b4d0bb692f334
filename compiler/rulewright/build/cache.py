"""Keeps the results of slow steps between builds, each under a digest of all that went into it."""

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from functools import cache
from pathlib import Path
from typing import TypeVar

from rulewright import __version__
from rulewright.build.cores import on_another_core
from rulewright.views.reuse import Reuse

FOLDER = ".rulewright-cache"
T = TypeVar("T")
# A key, and the files that were made for it.
_Entry = tuple[str, dict[str, bytes]]


def digest(*parts: bytes | str) -> str:
    summary = hashlib.sha256(__version__.encode())
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode()
        summary.update(b"%d:" % len(data) + data)
    return summary.hexdigest()


@cache
def compiler_stamp() -> str:
    """Differs once Rulewright is reinstalled or edited, even under the same version."""
    stamps = []
    for parent, folders, names in os.walk(Path(__file__).parent.parent):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        files = (os.stat(f"{parent}/{name}") for name in sorted(names))  # noqa: PTH116
        stamps += [(file.st_mtime_ns, file.st_size) for file in files]
    return digest(repr(stamps))


class Cache:
    """One entry for each name. An entry is a zip file, so damage shows and nothing in it runs."""

    def __init__(self, out: Path | None) -> None:
        """Without an output folder, entries last as long as this object."""
        self.folder = out / FOLDER if out else None
        self._held: dict[str, _Entry] = {}
        self._unsaved: set[str] = set()
        self._scope = ""

    def within(self, scope: str) -> "Cache":
        """The same cache, with names of its own. Saving either saves both."""
        view = copy(self)
        view._scope = f"{self._scope}{scope}:"
        return view

    def files(self, name: str, key: str, make: Callable[[], dict[str, bytes]]) -> dict[str, bytes]:
        """The files kept under `name` if their key is still `key`; otherwise `make()`, kept."""
        if (files := self.get(name, key)) is None:
            self.put(name, key, files := make())
        return dict(files)

    def get(self, name: str, key: str) -> dict[str, bytes] | None:
        name = self._scope + name
        if name in self._held and self._held[name][0] == key:
            return self._held[name][1]
        if (files := self._read(name, key)) is not None:
            self._held[name] = (key, files)
        return files

    def put(self, name: str, key: str, files: dict[str, bytes]) -> None:
        name = self._scope + name
        if self._held.get(name) != (key, files):
            self._held[name] = (key, files)
            self._unsaved.add(name)

    @contextmanager
    def reusing(self, part: str) -> Iterator[None]:
        """Meanwhile, the emitter of `part` takes what it can from the last build."""
        reuse = Reuse(self.get(f"steps of {part}", compiler_stamp()) or {})
        with reuse.in_force():
            yield
        if reuse.kept:
            self.put(f"steps of {part}", compiler_stamp(), reuse.kept)

    @contextmanager
    def beside(self, work: Callable[[], T]) -> Iterator[Callable[[], T]]:
        """As `on_another_core`, for work whose entries this cache must get."""

        def with_entries() -> tuple[T, dict[str, _Entry]]:
            before, result = dict(self._held), work()
            new = (name for name in self._unsaved if self._held[name] is not before.get(name))
            return result, {name: self._held[name] for name in new}

        def wait() -> T:
            result, entries = finished()
            self._held.update(entries)
            self._unsaved.update(entries)
            return result

        with on_another_core(with_entries) as finished:
            yield wait

    def save(self) -> None:
        """Nothing reaches the disk until now, so a failed build leaves even the cache alone."""
        for name in self._unsaved:
            self._write(name, *self._held[name])
        self._unsaved.clear()

    def _read(self, name: str, key: str) -> dict[str, bytes] | None:
        if self.folder is None:
            return None
        import zipfile

        try:
            with zipfile.ZipFile(self.folder / _entry(name)) as archive:
                files = {item: archive.read(item) for item in archive.namelist()}
                return files if archive.comment == _seal(key, files) else None
        except Exception:  # A damaged zip file can raise nearly anything.
            return None

    def _write(self, name: str, key: str, files: dict[str, bytes]) -> None:
        if self.folder is None or self.folder.is_symlink():
            return
        import tempfile
        import zipfile

        # A cache that cannot be written only makes the next build slower.
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                with zipfile.ZipFile(Path(scratch, "entry"), "w") as archive:
                    archive.comment = _seal(key, files)
                    for path, data in files.items():
                        archive.writestr(zipfile.ZipInfo(path), data)
                Path(scratch, "entry").replace(self.folder / _entry(name))


def _entry(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:24] + ".zip"


def _seal(key: str, files: dict[str, bytes]) -> bytes:
    return digest(key, *files).encode()
