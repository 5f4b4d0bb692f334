"""Puts emitted files on disk. It replaces and deletes only what it wrote itself.

The list of those files is kept beside them. New files are first written to one side, so a full disk
changes nothing, and are listed before they are moved in, so a killed build leaves no file unowned.
"""

import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from filelock import FileLock

from rulewright import cache
from rulewright.problems import Position, Problem, ProblemsError

MANIFEST = ".rulewright-files"


def write(out: Path, parts: Mapping[str, Mapping[str, bytes]]) -> None:
    """Make each folder `out/<part>` hold that part's files. Other parts are left as they are."""
    files = {f"{part}/{path}": data for part, some in parts.items() for path, data in some.items()}
    work = out / cache.FOLDER
    work.mkdir(parents=True, exist_ok=True)
    with FileLock(work / "lock"):
        owned = _read_manifest(out)
        prefixes = tuple(f"{part}/" for part in parts)
        stale = {path for path in owned if path.startswith(prefixes) and path not in files}
        changed = _changed(out, files, owned, stale)
        if not (changed or stale):
            return
        staging = work / "staging"
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            for number, path in enumerate(changed):
                (staging / str(number)).write_bytes(files[path])
            during = owned.union(changed)
            for name, paths in (("during", during), ("after", during - stale)):
                (staging / name).write_text(json.dumps(sorted(paths), indent=0))
            (staging / "during").replace(out / MANIFEST)
            _remove(out, stale)
            for number, path in enumerate(changed):
                _move(staging / str(number), out / path)
            (staging / "after").replace(out / MANIFEST)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _read_manifest(out: Path) -> set[str]:
    try:
        paths = json.loads((out / MANIFEST).read_bytes())
        return {path for path in paths if _is_inside(path)}
    except (OSError, ValueError, TypeError, RecursionError):
        return set()


def _is_inside(path: str) -> bool:
    return not Path(path).anchor and ".." not in Path(path).parts


def _changed(out: Path, files: Mapping[str, bytes], owned: set[str], stale: set[str]) -> list[str]:
    """The files to write. Raises ProblemsError if somebody else's file is in the way of one."""
    changed, in_the_way = [], set()
    # On a disk that ignores case, a renamed table's old file answers to the new name.
    renamed = {path.casefold(): path for path in stale}
    for path, data in files.items():
        target = out / path
        if not os.path.lexists(target):
            changed.append(path)
        elif target.is_dir():
            in_the_way.add(path)
        elif path not in owned and _is_same(target, out, renamed.get(path.casefold())):
            changed.append(path)
        elif not (target.is_file() and _holds(target, data)):
            changed.append(path)
            in_the_way |= {path} - owned
    for folder in _folders(changed):
        if os.path.lexists(out / folder) and not (out / folder).is_dir() and folder not in stale:
            in_the_way.add(folder)
    if in_the_way:
        first, *more = sorted(in_the_way)
        others = f" and {len(more):,} more" if more else ""
        message = f"Rulewright did not write this file{others}, so it will not replace it"
        hint = "Move or delete what is in the way, or choose another folder with --out."
        raise ProblemsError([Problem(Position(str(out / first)), "in-the-way", message, hint)])
    return changed


def _is_same(target: Path, out: Path, other: str | None) -> bool:
    return other is not None and (out / other).exists() and target.samefile(out / other)


def _holds(file: Path, data: bytes) -> bool:
    return file.stat().st_size == len(data) and file.read_bytes() == data


def _folders(paths: Iterable[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents[:-1]}


def _remove(out: Path, stale: set[str]) -> None:
    for path in stale:
        # A folder that has since become a link leads to files that are not ours.
        linked = any((out / folder).is_symlink() for folder in _folders([path]) if "/" in folder)
        if not linked and (out / path).is_file():
            (out / path).unlink()
    for folder in sorted(_folders(stale), reverse=True):
        with suppress(OSError):
            (out / folder).rmdir()


def _move(staged: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    # Python's bytecode cache and web servers notice a change only if the second differs.
    if target.exists() and (before := int(target.stat().st_mtime)) >= int(staged.stat().st_mtime):
        os.utime(staged, (before + 1, before + 1))
    shutil.move(staged, target)
