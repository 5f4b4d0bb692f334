"""Changes several files of a game's folder together: all of them, or none.

The old and the new contents wait in a hidden folder there until every file is in place. If that
folder is still there afterwards, the process was killed, and the next command puts the old back.
"""

import os
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from rulewright.problems import writing_to

_JOURNAL = ".rulewright-import"
# While this file is in the journal, some of the game's files may be new and others old.
_UNFINISHED = "unfinished"


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """`files` holds the new contents by name. The folder is made if need be."""
    with _signals_deferred(), writing_to(folder), ExitStack() as undo:
        for missing in reversed([f for f in (folder, *folder.parents) if not f.exists()]):
            missing.mkdir()
            undo.callback(missing.rmdir)
        with _journal(folder) as journal:
            for name, data in files.items():
                # The old file is set aside first, so that putting it back needs no room.
                old = (folder / name).read_bytes() if (folder / name).exists() else None
                for suffix, content in ((".new", data), (".next", data), (".old", old)):
                    if content is not None:
                        _write(journal / (name + suffix), content, like=folder / name)
            _write(journal / _UNFINISHED, b"", like=None)
            for name in files:
                # If the file is a symbolic link, replace its target.
                (journal / f"{name}.next").replace((folder / name).resolve())
            (journal / _UNFINISHED).unlink()
        undo.pop_all()


def recover_import(root: Path) -> None:
    """Undo an import that was killed halfway, or wait for one that is still running."""
    home = root.resolve()
    with suppress(PermissionError):
        for journal in root.glob(f"tables/*/{_JOURNAL}"):
            if journal.resolve().is_relative_to(home) and not journal.is_symlink():
                with _journal(journal.parent):
                    pass


@contextmanager
def _journal(folder: Path) -> Iterator[Path]:
    from filelock import FileLock

    journal, settled = folder / _JOURNAL, False
    journal.mkdir(exist_ok=True)
    try:
        with FileLock(journal / "lock"):
            _roll_back(journal)
            try:
                yield journal
            finally:
                _roll_back(journal)
                settled = True
    finally:
        if settled or not (journal / _UNFINISHED).exists():
            shutil.rmtree(journal, ignore_errors=True)


def _roll_back(journal: Path) -> None:
    if (journal / _UNFINISHED).exists():
        for new in journal.glob("*.new"):
            target, old = journal.parent / new.stem, new.with_suffix(".old")
            # A file that has been edited since is left as it is.
            if target.is_file() and target.read_bytes() == new.read_bytes():
                inside = target.resolve().is_relative_to(journal.parents[2].resolve())
                place = target.resolve() if inside else target
                old.replace(place) if old.exists() else target.unlink()
            new.unlink()
        (journal / _UNFINISHED).unlink()
    for leftover in journal.iterdir():
        if leftover.name != "lock":
            leftover.unlink()


def _write(path: Path, data: bytes, like: Path | None) -> None:
    with path.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if like and like.exists():
        shutil.copymode(like, path)


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Ctrl+C, or a request to stop, takes effect once the files are all old or all new."""
    names = ("SIGINT", "SIGTERM", "SIGHUP") * (
        threading.current_thread() is threading.main_thread()
    )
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
