"""Reading and rolling dice text in Node, with the npm package and with rpg-dice-roller."""

import json
import shutil
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.processes import run, tool

HEADINGS = ("Read and roll", "Rulewright", "rpg-dice-roller", "Ratio")
_ROOT = Path(__file__).parent.parent
# Ours, and theirs where it spells the same dice otherwise.
_DICE = {
    "d20": "",
    "2d6+1d8": "",
    "4d6kh3": "",
    "3d6!": "",
    "10d10>=8": "",
    "2d6x10": "2d6*10",
    "100d6": "",
}
# We keep the texts that we have read. A modifier that changes makes each one new.
_PROGRAM = """
import { Dice } from "rulebook";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";

const [dice, isNew, runs] = JSON.parse(process.argv[2]);
const rollers = [(text) => new Dice(text).roll(), (text) => new DiceRoll(text).total];
let serial = 0;
function microseconds(side) {
  const [count, start] = [side ? 1000 : 10000, process.cpuUsage()];
  for (let n = 0; n < count; n++) rollers[side](`${dice[side]}+${isNew ? ++serial : 5}`);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / count;
}
const rounds = Array.from({ length: runs + 2 }, () => [microseconds(0), microseconds(1)]);
console.log(JSON.stringify(rounds.slice(2)));
"""


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    run([[tool("rulewright"), "export", "javascript", _ROOT / "starter", "--out", "out"]], scratch)
    shutil.copytree(scratch / "out/export/javascript", scratch / "node_modules/rulebook")
    (scratch / "node_modules/@dice-roller").symlink_to(_ROOT / "node_modules/@dice-roller")
    (scratch / "main.mjs").write_text(_PROGRAM)
    for is_new, kind in ((True, "never seen before"), (False, "seen before")):
        ratios = []
        for ours, theirs in _DICE.items():
            command = ["node", "main.mjs", json.dumps([[ours, theirs or ours], is_new, runs])]
            rounds = json.loads(subprocess.check_output(command, cwd=scratch))
            mine, other = map(statistics.median, zip(*rounds, strict=True))
            ratios.append(other / mine)
            if is_new:
                yield (
                    f"`{ours}+N`",
                    f"{mine:.1f} µs",
                    f"{other:.1f} µs",
                    f"{ratios[-1]:.1f}x faster",
                )
        yield f"Geometric mean, {kind}", "", "", f"{statistics.geometric_mean(ratios):.1f}x faster"
