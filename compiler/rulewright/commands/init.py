"""`rulewright init`."""

import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.commands import terminal
from rulewright.problems.codes import Code

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable


@click.command()
@click.argument("root", metavar="DIR", type=terminal.FOLDER)
@click.option("--translated", is_flag=True, help="Add its translation into French, as an example.")
def init(root: Path, translated: bool) -> None:
    """Make a small working game to start from. Overwrites nothing."""
    with terminal.working("Copying the starter game"):
        written, kept = _copy_starter(root, translated=translated)
    for path in kept:
        click.echo(f"Kept your own {path}.")
    click.echo(
        f"Made {len(written)} files in {root}. To see the site, and each change as you save it:"
    )
    click.echo(f"  rulewright serve {_quoted(str(root))}")


def _quoted(path: str) -> str:
    """cmd.exe knows only double quotes, and other shells read them too."""
    if sys.platform != "win32" and re.search(r'[$`!"\\]', path):
        return shlex.quote(path)
    return path if re.fullmatch(r"[\w.:/\\-]+", path) else f'"{path}"'


def _copy_starter(root: Path, *, translated: bool) -> tuple[list[str], list[str]]:
    """The files written, and the existing settings files that were kept."""
    from importlib import resources

    from rulewright.build.writer import write
    from rulewright.emit import schemas
    from rulewright.load import load
    from rulewright.problems import Position, Problem, ProblemsError, writing_to

    files = dict(_files(resources.files("rulewright.starter"), ""))
    if not translated:
        files = {path: data for path, data in files.items() if not path.endswith(".po")}
    games = {path.rpartition("/")[0] for path in files if path.startswith(("tables/", "docs/"))}
    if taken := sorted(folder for folder in games if os.path.lexists(root / folder)):
        message = "this folder is there already, and init overwrites nothing"
        hint = "Choose another folder, or rename this one."
        raise ProblemsError(
            [Problem(Position(str(root / taken[0])), Code.IN_THE_WAY, message, hint)]
        )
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


def _files(folder: "Traversable", prefix: str) -> Iterator[tuple[str, bytes]]:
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
