"""What secrets and packs cost, each beside the same command without them."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.processes import medians, run, tool
from benchmarks.projects import make_tables, write_project

HEADINGS = ("Measure", "Takes", "Against `check` of the plain project")


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    for rows in (300, 3_000):
        yield from _one_size(scratch / str(rows), rows, runs)


def _one_size(scratch: Path, rows: int, runs: int) -> Iterator[tuple[str, ...]]:
    tables, command = make_tables(rows), tool("rulewright")
    plain = write_project(scratch / "plain", tables)
    # Every table refers to the first, so its rows stay public.
    for row in (row for some in list(tables.values())[1:] for row in some[::10]):
        row["audience"] = "gm"
    secret = write_project(scratch / "secret", tables)
    run([[command, "export", "pack"]], plain)
    packs = shutil.copytree(plain / "build/export/pack", scratch / "fan/packs")
    trials = {
        "`check`, both editions, a tenth of the rows secret": (secret, "check"),
        "`export pack`": (plain, "export", "pack"),
        "`check` of a project with that pack": (packs.parent, "check"),
        "`diff` with that pack": (plain, "diff", str(next(packs.iterdir()))),
    }
    for name, (root, *arguments) in trials.items():
        ours, theirs = medians(
            runs,
            lambda root=root, words=arguments: run([[command, *words]], root),  # type: ignore[misc]
            lambda: run([[command, "check"]], plain),
        )
        yield (
            f"{name}, {rows:,} rows",
            f"{ours.seconds:.2f} s",
            f"{ours.seconds / theirs.seconds:.1f}x",
        )
