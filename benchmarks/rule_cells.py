"""A keystroke on a sheet whose items have rules, against the same items with plain numbers."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browser import chromium_at
from benchmarks.processes import run, tool
from benchmarks.projects import write

_ITEMS = 200
HEADINGS = (f"A keystroke on a sheet of {_ITEMS} items", "In the scripts", "Until it is drawn")
_RULE = {"type": "rule", "sees": {"level": "integer"}}
_TIMED = """async () => {
  const box = document.querySelector("[data-key=level] input"), times = [];
  for (let n = 0; n < 30; n++) {
    const start = performance.now();
    box.value = 2 + n % 9;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    const worked = performance.now() - start;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push([worked, performance.now() - start]);
  }
  return times;
}"""


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    for game in ("plain", "rules"):
        _write(scratch / "project/tables" / game, has_rules=game == "rules")
    run([[tool("rulewright"), "build", "project", "--out", ".", "--only", "site"]], scratch)
    labels = {"plain": "With two numbers each", "rules": "With two rules each, all different"}
    with chromium_at(scratch / "site") as (browser, host):
        for game, label in labels.items():
            times: list[list[float]] = []
            for _ in range(runs):
                with browser.new_page(service_workers="block") as page:
                    times += _keystrokes(page, host, game)
            yield label, *(f"{statistics.median(some):.1f} ms" for some in zip(*times, strict=True))


def _write(folder: Path, *, has_rules: bool) -> None:
    """In both games an item needs a level, and its bonus grows with the level."""
    columns: dict[str, object] = {"name": "text", "needs": "integer", "bonus": "integer"}
    needs, bonus, test, amount = "{}", "{}", "level >= -item.needs", "level + item.bonus"
    if has_rules:
        columns |= {"needs": _RULE | {"gives": "boolean"}, "bonus": _RULE | {"gives": "integer"}}
        needs, bonus = "level >= -{}", "level + {}"
        test, amount = "item.needs(level)", "item.bonus(level)"
    rows = [
        {"name": f"Item {n}", "needs": needs.format(n), "bonus": bonus.format(n)}
        for n in range(_ITEMS)
    ]
    inputs = {
        "level": {"type": "integer", "default": 1},
        "bag": {"type": "ref", "to": "items", "many": True, "default": []},
    }
    steps = {"total": f"sum({amount} for item in bag if {test})"}
    files = {
        "items": {"columns": columns, "rows": rows},
        "formulas": {"hero": {"inputs": inputs, "steps": steps}},
        "sheet": {"hero": {"formula": "hero", "sections": [{"fields": ["level", "bag", "total"]}]}},
    }
    for name, data in files.items():
        write(folder / f"{name}.yaml", json.dumps(data, indent=1))


def _keystrokes(page: Page, host: str, game: str) -> list[list[float]]:
    page.goto(f"{host}/{game}/sheet/hero/")
    bag = [f"item-{n}" for n in range(_ITEMS)]
    saved = {"format": 1, "game": game, "sheet": "hero", "name": "Vex", "inputs": {"bag": bag}}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    data = json.dumps(saved).encode()
    chooser.value.set_files({"name": "vex.json", "mimeType": "application/json", "buffer": data})
    page.wait_for_function(f"document.querySelectorAll('.rw-item').length >= {_ITEMS}")
    times: list[list[float]] = page.evaluate(_TIMED)
    return times
