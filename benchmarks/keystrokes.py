"""A keystroke on a sheet of 200 items, plain and rule-bearing, in Chromium.

It uses only what every release has, so this file can be copied beside an older one's benchmarks.
"""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browser import chromium_at
from benchmarks.processes import run, tool
from benchmarks.projects import write

HEADINGS = ("A keystroke on a sheet with 200 items", "Until drawn", "In scripts")
_ITEMS, _ROWS = 200, 300
_SHEET = """\
hero:
  formula: hero
  sections: [{fields: [level, coins, taken]}, {fields: [health, wealth]}]
"""
_INPUTS = """\
hero:
  inputs:
    level: {type: integer, default: 10}
    coins: {type: integer, default: 10}
    taken: {type: ref, to: feats, many: true, default: []}
  steps:
    wealth: coins * 10
"""
_PLAIN = ("bonus: integer", "bonus: {n}", "    health: level + sum(f.bonus for f in taken)\n")
_RULE_BEARING = (
    "needs: {type: rule, gives: boolean, sees: {level: integer, health: integer}}\n"
    "  bonus: {type: rule, gives: integer, sees: {level: integer}}",
    "needs: level >= {n} or health >= {n}, bonus: level + {n}",
    """\
    health: level + sum(f.bonus(level=level) for f in taken)
  offers:
    taken: "[f for f in feats if f.needs(level=level, health=health)]"
  requires:
    - each: f in taken
      that: f.needs(level=level, health=health)
      message: "{f} is beyond you."
""",
)
_TIMED = """async (key) => {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const box = document.querySelector(`[data-key=${key}] input`);
  const times = [];
  for (let n = 0; n < 15; n++) {
    await drawn();
    const start = performance.now();
    box.value = 11 + n;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await null;
    const scripts = performance.now() - start;
    await drawn();
    times.push([performance.now() - start, scripts]);
  }
  return times;
}"""


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    for name, game in (("Plain", _PLAIN), ("Rule-bearing", _RULE_BEARING)):
        root = _project(scratch / name, *game)
        run([[tool("rulewright"), "build", ".", "--out", "out", "--only", "site"]], root)
        with chromium_at(root / "out/site") as (browser, host):
            for key, what in (("level", "that every item reads"), ("coins", "that no item reads")):
                times = []
                for _ in range(runs):
                    with browser.new_page(service_workers="block") as page:
                        times += _keystrokes(page, host, key)
                medians = (statistics.median(column) for column in zip(*times, strict=True))
                yield f"{name}, in a field {what}", *(f"{median:.1f} ms" for median in medians)


def _project(root: Path, columns: str, cells: str, rules: str) -> Path:
    rows = "".join(f"  - {{name: Feat {n}, {cells.format(n=n)}}}\n" for n in range(_ROWS))
    files = {
        "game": "title: Feats\n",
        "feats": f"columns:\n  name: text\n  {columns}\nrows:\n{rows}",
        "formulas": _INPUTS + rules,
        "sheet": _SHEET,
    }
    for name, text in files.items():
        write(root / f"tables/g/{name}.yaml", text)
    return root


def _keystrokes(page: Page, host: str, key: str) -> list[list[float]]:
    page.goto(f"{host}/g/sheet/hero/")
    page.wait_for_selector(".rw-ready")
    inputs = {"taken": [f"feat-{n}" for n in range(_ITEMS)]}
    saved = {"format": 1, "game": "g", "sheet": "hero", "name": "Vex", "inputs": inputs}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    data = json.dumps(saved).encode()
    chooser.value.set_files({"name": "vex.json", "mimeType": "application/json", "buffer": data})
    page.wait_for_function(f"document.querySelectorAll('.rw-item').length >= {_ITEMS}")
    times: list[list[float]] = page.evaluate(_TIMED, key)
    return times
