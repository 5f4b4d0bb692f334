"""Changes files in several folders of a project together: all of them, or none.

Each file's old and new contents wait beside it under hidden names, where renaming them crosses no
disk, and a journal in the project's folder lists them. If that journal is still there afterwards,
the process was killed, and the next command puts the old files back.
"""

import json
import os
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from rulewright.problems import writing_to

_JOURNAL = ".rulewright-import"
# The list of files has the first name while some of them may be new and others old.
_UNFINISHED, _FINISHED = "unfinished.json", "finished.json"
# With `serve --edit`, one thread writes and another builds.
_ONE_THREAD = threading.RLock()


def replace_files(root: Path, files: Mapping[str, bytes]) -> None:
    """`files` holds the new contents by path within `root`. Folders are made if need be."""
    with _signals_deferred(), writing_to(root), ExitStack() as undo:
        for folder in _missing(root):
            folder.mkdir()
            undo.callback(folder.rmdir)
        with _journal(root) as journal:
            parents = sorted({(root / name).parent for name in files})
            made = list(dict.fromkeys(folder for parent in parents for folder in _missing(parent)))
            record = {
                "files": {name: sha256(data).hexdigest() for name, data in files.items()},
                "folders": [folder.relative_to(root).as_posix() for folder in made],
            }
            _write(journal / "list", json.dumps(record).encode())
            (journal / "list").replace(journal / _UNFINISHED)
            for folder in made:
                folder.mkdir()
            # If a file is a symbolic link, its target is replaced.
            targets = [(root / name).resolve() for name in files]
            for number, (target, data) in enumerate(zip(targets, files.values(), strict=True)):
                new, old, absent = _waiting(target, number)
                _write(new, data, like=target)
                # The old file is set aside first, so that putting it back needs no room.
                if target.exists():
                    _write(old, target.read_bytes(), like=target)
                else:
                    absent.touch()
            for number, target in enumerate(targets):
                _waiting(target, number)[0].replace(target)
            (journal / _UNFINISHED).replace(journal / _FINISHED)
        undo.pop_all()


def recover_import(root: Path) -> None:
    """Undo an import that was killed halfway, or wait for one that is still running."""
    if (root / _JOURNAL).is_dir() and not (root / _JOURNAL).is_symlink():
        with _journal(root):
            pass


def _missing(folder: Path) -> list[Path]:
    return [above for above in reversed((folder, *folder.parents)) if not above.exists()]


def _waiting(target: Path, number: int) -> list[Path]:
    """Beside a file: its new contents, its old ones, and the sign that it had none."""
    return [target.with_name(f"{_JOURNAL}-{number}.{end}") for end in ("new", "old", "absent")]


@contextmanager
def _journal(root: Path) -> Iterator[Path]:
    from filelock import FileLock

    journal = root / _JOURNAL
    lock = FileLock(journal / "lock")
    with _ONE_THREAD:
        try:
            while not lock.is_locked:
                journal.mkdir(exist_ok=True)
                # The process that is waited for takes the folder away when it is done.
                with suppress(FileNotFoundError):
                    lock.acquire()
            _settle(journal)
            try:
                yield journal
            finally:
                _settle(journal)
        finally:
            lock.release()
            if not any((journal / name).exists() for name in (_UNFINISHED, _FINISHED)):
                shutil.rmtree(journal, ignore_errors=True)


def _settle(journal: Path) -> None:
    """Undo what is unfinished, and clear away what waited. This too may be killed and run again.

    A file is touched only if something waits beside it, so a journal that came with someone else's
    project reaches nothing outside that.
    """
    root = journal.parent
    for listing in filter(Path.exists, (journal / _UNFINISHED, journal / _FINISHED)):
        record, undoing = json.loads(listing.read_bytes()), listing.name == _UNFINISHED
        for number, (name, digest) in enumerate(record["files"].items()):
            target = (root / name).resolve()
            new, old, absent = _waiting(target, number)
            # A file that has been edited since is left as it is.
            if undoing and not new.exists() and _holds(target, digest):
                if old.exists():
                    old.replace(target)
                elif absent.exists():
                    target.unlink()
            for leftover in filter(os.path.lexists, (old, absent, new)):
                leftover.unlink()
        for folder in (root / name for name in reversed(record["folders"]) if undoing):
            with suppress(OSError):
                if folder.resolve().is_relative_to(root.resolve()):
                    folder.rmdir()
        listing.unlink()


def _holds(path: Path, digest: str) -> bool:
    return path.is_file() and sha256(path.read_bytes()).hexdigest() == digest


def _write(path: Path, data: bytes, like: Path | None = None) -> None:
    path.unlink(missing_ok=True)
    with path.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if like and like.exists():
        shutil.copymode(like, path)


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Ctrl+C, or a request to stop, takes effect once the files are all old or all new."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    names = ("SIGINT", "SIGTERM", "SIGHUP") if is_main_thread else ()
    received: list[int] = []
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    handlers = {n: signal.signal(n, lambda number, _: received.append(number)) for n in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in received[:1]:
            signal.raise_signal(number)
