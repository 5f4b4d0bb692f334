"""What a further language adds to a cold build of the site and the PDFs."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from babel.messages.pofile import read_po, write_po

from benchmarks.builds import cold
from benchmarks.processes import medians, run, tool
from benchmarks.projects import make_tables, write_project

HEADINGS = ("Project", "One language", "A second adds", "Ratio", "`translate`")


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    command = tool("rulewright")
    run([[command, "init", "starter"]], scratch)
    projects = {"The starter": scratch / "starter"}
    projects["1,000 rows"] = write_project(scratch / "rows", make_tables(1_000))
    for name, plain in projects.items():
        both = shutil.copytree(plain, plain.with_suffix(".fr"))
        gather = partial(run, [[command, "translate", "fr"]], both)
        gather()
        _fill(both / "translations/fr.po")
        build = (command, "build", "--only", "site,print")
        one, two, again = medians(
            runs, partial(cold, plain, *build), partial(cold, both, *build), gather
        )
        more = two.seconds - one.seconds
        times = (f"{seconds:.2f} s" for seconds in (one.seconds, more))
        yield (name, *times, f"{more / one.seconds:.2f}x", f"{again.seconds:.2f} s")


def _fill(path: Path) -> None:
    """Every text gets a translation that differs from it."""
    with path.open("rb") as file:
        catalog = read_po(file)
    for message in (message for message in catalog if message.id):
        message.string = f"{message.id} é"
    with path.open("wb") as file:
        write_po(file, catalog)
