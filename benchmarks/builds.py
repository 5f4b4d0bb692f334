"""Cold builds, rebuilds and `check`, each beside the baseline."""

import shutil
from collections.abc import Generator, Iterator
from itertools import count
from pathlib import Path

from benchmarks.baseline import write_baseline
from benchmarks.processes import Cost, medians, run, tool
from benchmarks.projects import edit_one_cell, make_tables, write_project

HEADINGS = ("Measure", "Rulewright", "Against", "Ratio")
BUILD = (tool("rulewright"), "build", "--only", "python,site")
_COSTS = count(900_001)


def cold(root: Path, *command: str | Path) -> Cost:
    shutil.rmtree(root / "build", ignore_errors=True)
    return run([command or BUILD], root)


def rebuild(root: Path) -> Cost:
    edit_one_cell(root, next(_COSTS))
    return run([BUILD], root)


def faster(measure: str, ours: Cost, theirs: Cost) -> tuple[str, ...]:
    times = (f"{cost.seconds:.3g} s" for cost in (ours, theirs))
    return (measure, *times, f"{theirs.seconds / ours.seconds:.1f}x faster")


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    colds = {}
    for rows in (300, 3_000, 30_000):
        colds[rows] = yield from _one_size(scratch, rows, min(runs, 3) if rows > 3_000 else runs)
    small, large = colds[3_000], colds[30_000]
    for name, unit, less, more in zip(
        ("time", "peak memory"), ("s", "MB"), small, large, strict=True
    ):
        yield (
            f"Ten times the rows: {name}",
            f"{more:.3g} {unit}",
            f"{less:.3g} {unit}",
            f"{more / less:.1f}x as much",
        )


def _one_size(scratch: Path, rows: int, runs: int) -> Generator[tuple[str, ...], None, Cost]:
    tables = make_tables(rows)
    root, other = write_project(scratch / f"ours-{rows}", tables), scratch / f"baseline-{rows}"
    pipeline = write_baseline(other, tables)
    if rows == 300:
        # Let both sides compile their bytecode first.
        medians(1, lambda: cold(root), lambda: run(pipeline, other))
    ours, theirs, again = medians(
        runs, lambda: cold(root), lambda: run(pipeline, other), lambda: rebuild(root)
    )
    yield faster(f"Cold build, {rows:,} rows", ours, theirs)
    yield faster(f"Rebuild after one edit, {rows:,} rows", again, theirs)
    if rows == 3_000:
        checks = medians(
            runs,
            lambda: run([[tool("rulewright"), "check"]], root),
            lambda: run(pipeline[:1], other),
        )
        yield faster("`check`, 3,000 rows, against check-jsonschema", *checks)
    return ours
