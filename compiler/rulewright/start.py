"""Copies the starter project into a folder."""

import os
from collections.abc import Iterator
from contextlib import suppress
from importlib import resources
from importlib.resources.abc import Traversable
from pathlib import Path

from rulewright.emit import schemas
from rulewright.load import load
from rulewright.problems import Position, Problem, ProblemsError, writing_to
from rulewright.writer import write


def start(root: Path) -> tuple[list[str], list[str]]:
    """The files that were written, and those settings files that were there and have been kept."""
    files = dict(_files(resources.files("rulewright.starter"), ""))
    games = {path.rpartition("/")[0] for path in files if path.startswith(("tables/", "docs/"))}
    if taken := sorted(folder for folder in games if os.path.lexists(root / folder)):
        message = "this folder is there already, and init overwrites nothing"
        hint = "Choose another folder, or rename this one."
        raise ProblemsError([Problem(Position(str(root / taken[0])), "in-the-way", message, hint)])
    kept = [path for path in files if os.path.lexists(root / path)]
    written: list[str] = []
    try:
        for path in (path for path in files if path not in kept):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            with writing_to(root / path), (root / path).open("xb") as file:
                written.append(path)
                file.write(files[path])
    except OSError:
        for path in written:
            (root / path).unlink()
        for folder in games:
            with suppress(OSError):
                (root / folder).rmdir()
        raise
    # Editors need the schemas at once. If the folder's own games have problems, a build says so.
    with suppress(ProblemsError):
        write(root / "build", {"schemas": schemas.emit(load(root).book)})
    return written, kept


def _files(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        path = prefix + (
            entry.name.removeprefix("dot") if entry.name.startswith("dot.") else entry.name
        )
        if entry.name.startswith("__"):
            continue
        if entry.is_dir():
            yield from _files(entry, f"{path}/")
        else:
            yield path, entry.read_bytes()
