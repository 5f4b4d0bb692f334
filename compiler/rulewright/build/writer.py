"""Puts emitted files on disk. It replaces and deletes only files that are as it wrote them.

A manifest beside them holds each one's digest. New files are first written to one side, so a full
disk changes nothing, and are listed before they are moved in, so a kill leaves none unowned.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from filelock import FileLock

from rulewright.build import cache
from rulewright.problems import Position, Problem, ProblemsError, writing_to
from rulewright.problems.codes import Code

MANIFEST = ".rulewright-files"
_LOCK = f"{cache.FOLDER}/lock"
# In the manifest, this stands for a file that may be replaced whatever it holds.
_ANY = "*"

# For each file that we wrote, the digests that it may have: two while it is being replaced.
Manifest = dict[str, list[str]]


def write(out: Path, parts: Mapping[str, Mapping[str, bytes]], *, force: bool = False) -> None:
    """Make each folder `out/<part>` hold that part's files. Other parts are left as they are.

    With `force`, files of ours are replaced even if somebody has changed them.
    """
    files = {f"{part}/{path}": data for part, some in parts.items() for path, data in some.items()}
    _refuse_links(out, [_LOCK, MANIFEST])
    with writing_to(out):
        (out / cache.FOLDER).mkdir(parents=True, exist_ok=True)
        with FileLock(out / _LOCK):
            owned, prefixes = _read_manifest(out), tuple(f"{part}/" for part in parts)
            stale = {path for path in owned if path.startswith(prefixes) and path not in files}
            _refuse_links(out, [*files, *stale])
            changed = _changed(out, files, owned, stale)
            if not force:
                _refuse_edited(out, [*changed, *stale], owned)
            after = {path: digests for path, digests in owned.items() if path not in stale}
            after |= {path: [_digest(data)] for path, data in files.items()}
            if changed or after != owned:
                during = owned | {path: owned.get(path, []) + after[path] for path in changed}
                _replace(out, {path: files[path] for path in changed}, stale, during, after)


def part_around(folder: Path) -> Path | None:
    """The part of an earlier build, such as build/site, that `folder` lies within."""
    for part in folder.resolve().parents:
        if any(path.startswith(f"{part.name}/") for path in _read_manifest(part.parent)):
            return part
    return None


def _replace(
    out: Path, files: Mapping[str, bytes], stale: set[str], during: Manifest, after: Manifest
) -> None:
    staging = out / cache.FOLDER / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    try:
        for number, data in enumerate(files.values()):
            (staging / str(number)).write_bytes(data)
        for name, manifest in (("during", during), ("after", after)):
            (staging / name).write_text(json.dumps(manifest, sort_keys=True))
        (staging / "during").replace(out / MANIFEST)
        _remove(out, stale)
        for number, path in enumerate(files):
            _move(staging / str(number), out / path)
        (staging / "after").replace(out / MANIFEST)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _read_manifest(out: Path) -> Manifest:
    try:
        stored = json.loads((out / MANIFEST).read_bytes())
        if isinstance(stored, list):
            # Version 0.1.0 kept no digests, and its manual had authors edit the exports.
            stored = {path: [] if path.startswith("export/") else [_ANY] for path in stored}
        return {path: list(digests) for path, digests in stored.items() if _is_inside(path)}
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}


def _is_inside(path: str) -> bool:
    return not Path(path).anchor and ".." not in Path(path).parts


def _refuse(out: Path, paths: Iterable[str], code: Code, message: str, hint: str) -> None:
    if found := sorted(paths):
        more = f" (and {len(found) - 1:,} more)" if found[1:] else ""
        raise ProblemsError([Problem(Position(str(out / found[0]), 0), code, message + more, hint)])


def _refuse_links(out: Path, paths: list[str]) -> None:
    home, folders = os.path.realpath(out), _folders(paths)
    links = {path for path in (*paths, *folders) if (out / path).is_symlink()}
    # A junction on Windows is no symbolic link.
    links = links or {
        f for f in folders if not Path(os.path.realpath(out / f)).is_relative_to(home)
    }
    message = "this is a link, and Rulewright writes nothing through one"
    _refuse(out, links, Code.IN_THE_WAY, message, "Remove it, or choose another folder with --out.")


def _refuse_edited(out: Path, paths: list[str], owned: Manifest) -> None:
    ours = (path for path in paths if path in owned and (out / path).is_file())
    edited = (p for p in ours if not {_ANY, _digest((out / p).read_bytes())} & set(owned[p]))
    message = "this file was changed since Rulewright wrote it, so it will not be replaced"
    hint = (
        "Move it away, or give --force to discard the changes. "
        "For a spreadsheet, `rulewright import --update` brings them into the tables first."
    )
    _refuse(out, edited, Code.CHANGED_OUTPUT, message, hint)


def _changed(out: Path, files: Mapping[str, bytes], owned: Manifest, stale: set[str]) -> list[str]:
    """The files to write. Raises ProblemsError if somebody else's file is in the way of one."""
    changed, in_the_way = [], set()
    # On a disk that ignores case, a renamed table's old file answers to the new name.
    renamed = {path.casefold(): path for path in stale}
    for path, data in files.items():
        target = out / path
        if not os.path.lexists(target):
            changed.append(path)
        elif target.is_dir():
            changed.append(path)
            inside = {found.relative_to(out).as_posix() for found in target.rglob("*")}
            in_the_way |= inside - stale - _folders(stale)
        elif path not in owned and _is_same(target, out, renamed.get(path.casefold())):
            changed.append(path)
        elif not (target.is_file() and _holds(target, data)):
            changed.append(path)
            in_the_way |= set() if path in owned else {path}
    for folder in _folders(changed):
        if os.path.lexists(out / folder) and not (out / folder).is_dir() and folder not in stale:
            in_the_way.add(folder)
    message = "Rulewright did not write this file, so it will not replace it"
    hint = "Move or delete what is in the way, or choose another folder with --out."
    _refuse(out, in_the_way, Code.IN_THE_WAY, message, hint)
    return changed


def _is_same(target: Path, out: Path, other: str | None) -> bool:
    return other is not None and (out / other).exists() and target.samefile(out / other)


def _holds(file: Path, data: bytes) -> bool:
    return file.stat().st_size == len(data) and file.read_bytes() == data


def _folders(paths: Iterable[str]) -> set[str]:
    parents = {path.rpartition("/")[0] for path in paths} - {""}
    return parents | {str(f) for parent in parents for f in PurePosixPath(parent).parents[:-1]}


def _remove(out: Path, stale: set[str]) -> None:
    for path in stale:
        if (out / path).is_file():
            (out / path).unlink()
    for folder in sorted(_folders(stale), reverse=True):
        with suppress(OSError):
            (out / folder).rmdir()


def _move(staged: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.is_dir():
        target.rmdir()
    # Python's bytecode cache and web servers notice a change only if the second differs.
    if target.exists() and (before := int(target.stat().st_mtime)) >= int(staged.stat().st_mtime):
        os.utime(staged, (before + 1, before + 1))
    shutil.move(staged, target)
