"""Exact odds, beside icepool. Each side answers each question once, in a new process."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean, median
from subprocess import check_output
from typing import NamedTuple

from benchmarks.processes import ENVIRONMENT, run, tool
from benchmarks.projects import write

HEADINGS = ("Question", "Rulewright", "icepool", "Ratio")


class Question(NamedTuple):
    title: str
    steps: dict[str, str]
    icepool: str


def _pool(dice: str, answer: str) -> dict[str, str]:
    return {"pool": f"faces(dice('{dice}'))", "answer": answer}


def _one(answer: str) -> dict[str, str]:
    return {"answer": answer.replace("<", "roll(dice('").replace(">>", "'))")}


_BLOW = {
    "steps": {
        "roll": "roll(dice('d20'))",
        "hurt": "roll(dice('4d6+4')) if roll == 20 else roll(dice('2d6+4')) if roll >= 9 else 0",
    }
}
_ICEPOOL = """
from icepool import Again, Die, Pool, d6, d8, d10, d12, d20, d100, map_function
import icepool

def blow():
    return d20.map(lambda roll: 4 @ d6 + 4 if roll == 20 else 2 @ d6 + 4 if roll >= 9 else 0)

def duel(a, b, x, y):
    return max(a - (x if b else 0), 0), max(b - (y if a else 0), 0)
"""
_DUEL = {"a0": "30", "b0": "30"} | {
    f"{me}{n + 1}": f"max({me}{n} - (roll(dice('d8')) if {foe}{n} > 0 else 0), 0)"
    for n in range(8)
    for me, foe in ("ab", "ba")
}
QUESTIONS = [
    Question(
        "The sum of 20 branching attacks",
        _one("sum(blow().hurt for _ in range(20))"),
        "20 @ blow()",
    ),
    Question(
        "The sum of 60 branching attacks",
        _one("sum(blow().hurt for _ in range(60))"),
        "60 @ blow()",
    ),
    Question("`100d6`", _one("<100d6>>"), "100 @ d6"),
    Question("`20d20kh10`", _one("<20d20kh10>>"), "d20.highest(20, 10)"),
    Question("`10d10!!kh5`", _one("<10d10!!kh5>>"), "d10.explode().highest(10, 5)"),
    Question("`12d6!`", _one("<12d6!>>"), "12 @ d6.explode()"),
    Question(
        "Opposed pools: `8d10!!kh4` beats `7d10!!kh3`",
        _one("<8d10!!kh4>> > <7d10!!kh3>>"),
        "d10.explode().highest(8, 4) > d10.explode().highest(7, 3)",
    ),
    Question(
        "Opposed pools: the margin of `20d10!cs>=8` over `15d10!cs>=8`",
        _one("<20d10!cs>=8>> - <15d10!cs>=8>>"),
        "20 @ (one := Die({0: 7, 1: 2, 1 + Again: 1}, again_depth=9, again_end=0)) - 15 @ one",
    ),
    Question(
        "A rolled number of dice: 4d10 of d8",
        _one("sum(<d8>> for _ in range(<4d10>>))"),
        "(4 @ d10) @ d8",
    ),
    Question(
        "A rolled number of attacks: 3d6 of them",
        _one("sum(blow().hurt for _ in range(<3d6>>))"),
        "(3 @ d6) @ blow()",
    ),
    Question(
        "The best eight of sixteen unlike dice",
        _one("<{d6,d6,d6,d6,d8,d8,d8,d8,d10,d10,d10,d12,d12,d12,d20,d20}kh8>>"),
        "Pool({d6: 4, d8: 4, d10: 3, d12: 3, d20: 2}).highest(8).sum()",
    ),
    Question(
        "Eight rounds of a duel",
        _DUEL | {"answer": "a8"},
        "icepool.map(lambda both, x, y: duel(*both, x, y), (30, 30), d8, d8, repeat=8, star=False)"
        ".marginals[0]",
    ),
    Question(
        "The largest set in `20d10`, by `matches`",
        _pool("20d10", "matches(pool)[0]"),
        "d10.pool(20).largest_count()",
    ),
    Question(
        "Every set in `16d10`, by `matches`",
        _pool("16d10", "matches(pool)"),
        "d10.pool(16).all_counts()",
    ),
    Question(
        "The largest set in `7d10`, by a comprehension",
        _pool("7d10", "max(sum(face == n for face in pool) for n in pool)"),
        "d10.pool(7).largest_count()",
    ),
    Question(
        "The largest set in `20d10`, by a comprehension",
        _pool("20d10", "max(sum(face == n for face in pool) for n in pool)"),
        "d10.pool(20).largest_count()",
    ),
]
_TIMED = """
import time
{imports}
start = time.process_time()
chances = {chances}
seconds = time.process_time() - start
print(seconds, hash(frozenset((key, chance) for key, chance in chances.items() if chance)))
"""


def _timed(folder: Path, runs: int, imports: str, chances: str) -> tuple[float, str]:
    """The median time, and a checksum of the answer."""
    command = [sys.executable, "-c", _TIMED.format(imports=imports, chances=chances)]
    said = [check_output(command, cwd=folder, env=ENVIRONMENT).split() for _ in range(runs)]
    return median(float(seconds) for seconds, _ in said), said[0][1].decode()


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    formulas = {f"q{n}": {"steps": question.steps} for n, question in enumerate(QUESTIONS)}
    write(scratch / "tables/g/formulas.yaml", json.dumps({"blow": _BLOW} | formulas))
    write(scratch / "tables/g/game.yaml", "title: G")
    run([[tool("rulewright"), "build", "--only", "python"]], scratch)
    package, ratios = scratch / "build/python", []
    for number, (title, _, peer) in enumerate(QUESTIONS):
        imports = "from rulebook import g, odds; import rulebook.g._odds"
        ours, answer = _timed(package, runs, imports, f"dict(odds(g.q{number}).answer)")
        whole = f"dict(zip((die := {peer}).outcomes(), die.probabilities()))"
        theirs, expected = _timed(package, runs, _ICEPOOL, whole)
        if answer != expected:
            sys.exit(f"The answers differ: {title}")
        ratios.append(theirs / ours)
        yield title, f"{ours * 1000:.1f} ms", f"{theirs * 1000:.1f} ms", f"{theirs / ours:.2f}x"
    yield "Geometric mean", "", "", f"{geometric_mean(ratios):.1f}x"
    yield "The worst", "", "", f"{min(ratios):.1f}x"
