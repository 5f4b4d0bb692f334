"""The generated package beside plain JSON, a dict, and hand-written lookups."""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.builds import faster
from benchmarks.processes import Cost, medians, run, tool
from benchmarks.projects import make_tables, write, write_project
from rulewright.names import slug

HEADINGS = ("Measure", "Rulewright", "Against", "Ratio")
_ROLLS = "columns:\n  roll: {type: range, dice: d100}\nrows:\n" + "".join(
    f"  - roll: {low}-{low + 4}\n" for low in range(1, 100, 5)
)
# Both sides of a pair run the same start, so they differ only in the loop, which is what is timed.
_LOOP = """
import random, sys, time
from bisect import bisect_right
from rulebook import game
table, rolls, rng = game.table_0, game.rolls, random.Random(1)
plain, keys = dict(table), list(table)
starts, rows, numbers = list(range(1, 100, 5)), list(rolls.values()), list(range(1, 101))
def at(number):
    if not 1 <= number <= 100:
        raise LookupError(number)
    return rows[bisect_right(starts, number) - 1]
def roll(rng):
    return rows[bisect_right(starts, rng.randint(1, 100)) - 1]
def loop(table=table, plain=plain, rolls=rolls, rng=rng):
    start = time.perf_counter()
    for _ in range(10_000):
        {statement}
    open("seconds", "w").write(str(time.perf_counter() - start))
loop()
"""
_PAIRS = {
    "Lookup by id, against a dict": ("for key in keys: table[key]", "for key in keys: plain[key]"),
    "`at`, against hand-written `bisect`": (
        "for n in numbers: rolls.at(n)",
        "for n in numbers: at(n)",
    ),
    "`roll`, against hand-written `random`": (
        "for _ in numbers: rolls.roll(rng)",
        "for _ in numbers: roll(rng)",
    ),
}


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    for label, per_table in (("30 tables", 100), ("one table", 3_000)):
        folder = _package(scratch / f"package-{per_table}", per_table)
        ours = "from rulebook import game; game.table_0[KEY].cost"
        theirs = "import json; json.load(open('game.json'))['table_0'][KEY]['cost']"
        key = next(iter(json.loads((folder / "game.json").read_bytes())["table_0"]))
        commands = [
            [sys.executable, "-S", "-c", code.replace("KEY", repr(key))] for code in (ours, theirs)
        ]
        run(commands, folder)
        costs = medians(runs * 5, *(partial(run, [command], folder) for command in commands))
        yield faster(
            f"Import and look up one row, 3,000 rows in {label}, against `json.load`", *costs
        )
    folder = scratch / "package-100/build/python"
    for label, statements in _PAIRS.items():
        mine, other = medians(
            runs, *(partial(_loop, folder, statement) for statement in statements)
        )
        times = (f"{cost.seconds * 1000:.0f} ns" for cost in (mine, other))
        yield label, *times, f"{mine.seconds / other.seconds:.2f}x its time"


def _package(root: Path, per_table: int) -> Path:
    tables = make_tables(3_000, per_table)
    write(write_project(root, tables) / "tables/game/rolls.yaml", _ROLLS)
    run([[tool("rulewright"), "build", "--only", "python"]], root)
    by_id = {name: {slug(str(row["name"])): row for row in rows} for name, rows in tables.items()}
    write(root / "build/python/game.json", json.dumps(by_id))
    return root / "build/python"


def _loop(folder: Path, statement: str) -> Cost:
    """The seconds that a million of them take."""
    run([[sys.executable, "-c", _LOOP.format(statement=statement)]], folder)
    return Cost(float((folder / "seconds").read_text()), 0)
