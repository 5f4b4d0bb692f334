"""Opening a file of many sheets in Chromium, at two sizes."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browser import chromium_at
from benchmarks.processes import run, tool
from benchmarks.projects import REPOSITORY

_SIZES = (1_200, 4_800)
HEADINGS = ("In Chromium", *(f"{size:,} sheets" for size in _SIZES))
_CASES = ("Open a file", "Open it again", "Open one in which all differ, until the question")
_TIMER = """() => { window.taken = new Promise((done) => {
  const start = performance.now();
  const stop = () => done(performance.now() - start);
  const drawn = () => requestAnimationFrame(() => setTimeout(stop));
  const shown = () => document.querySelector("dialog, .rw-outcome p") && drawn();
  new MutationObserver(shown).observe(document.body, { childList: true, subtree: true });
}) }"""


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    run([[tool("rulewright"), "build", REPOSITORY, "--out", ".", "--only", "site"]], scratch)
    times: dict[tuple[str, int], list[float]] = {}
    with chromium_at(scratch / "site") as (browser, host):
        for size in _SIZES * runs:
            with browser.new_page(service_workers="block") as page:
                for case, health in zip(_CASES, (400, 400, 300), strict=True):
                    page.goto(host)
                    taken = _open(page, _write(scratch / "sheets.json", size, health))
                    times.setdefault((case, size), []).append(taken)
    for case in _CASES:
        yield case, *(f"{statistics.median(times[case, size]):.0f} ms" for size in _SIZES)


def _write(path: Path, size: int, health: int) -> Path:
    """Sheets of one name and with no id are the hardest to tell apart."""
    troll = {"format": 1, "game": "slayer", "sheet": "enemy", "name": "Troll"}
    sheets = [troll | {"inputs": {"health": health, "cell_size": n}} for n in range(size)]
    path.write_text(json.dumps(sheets), encoding="utf-8")
    return path


def _open(page: Page, file: Path) -> float:
    with page.expect_file_chooser() as chooser:
        page.locator("rw-roster > div > .rw-buttons > :last-child").click()
    page.evaluate(_TIMER)
    chooser.value.set_files(file)
    return float(page.evaluate("window.taken"))
