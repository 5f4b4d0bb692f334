"""Our own games in Chromium: odds, a long sheet, and pages opened on a slow processor."""

import json
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.browser import chromium_at
from benchmarks.processes import run, tool
from benchmarks.projects import REPOSITORY

HEADINGS = ("In Chromium", "Time")
_DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_READY = {
    "a chapter": ("slayer/running-combat/", ".rw-dice"),
    "a table": ("slayer/weapons/", ".rw-bar"),
    "a calculator": ("slayer/formulas/attack/", ".rw-ready"),
    "the character sheet": ("slayer/sheet/character/", ".rw-ready"),
}


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    run([[tool("rulewright"), "build", REPOSITORY, "--out", ".", "--only", "site"]], scratch)
    with chromium_at(scratch / "site") as (browser, host):

        def median(label: str, trial: Callable[..., float], *given: object) -> tuple[str, str]:
            times = []
            for _ in range(runs):
                with browser.new_page(service_workers="block") as page:
                    times.append(trial(page, host, *given))
            return label, f"{statistics.median(times):.0f} ms"

        yield median("The odds of every step of Slayer's `attack`, in a new worker", _odds)
        for items in (20, 200):
            yield median(f"A keystroke on a sheet with {items} items", _keystroke, items, 0)
        for entries in (30, 300):
            yield median(f"An action, after {entries} others in the log", _keystroke, 20, entries)
        for name, place in _READY.items():
            yield median(f"Open {name}, with the processor slowed fourfold", open_slowly, *place)


def _odds(page: Page, host: str) -> float:
    opened = "document.querySelector('.rw-working')?.setAttribute('open', '')"
    page.add_init_script(f"document.addEventListener('readystatechange', () => {opened})")
    page.goto(f"{host}/slayer/formulas/attack/?weapon=lt-chain-gun&worn=1&worn.0=gladiator")
    page.wait_for_selector(".rw-step-odds .rw-bars")
    return float(page.locator(".rw-odds").get_attribute("data-milliseconds") or "")


def _keystroke(page: Page, host: str, items: int, entries: int) -> float:
    """Without a log, the time of an edit. With one, that of an action."""
    page.goto(f"{host}/slayer/sheet/character/")
    carried = [{"item": "stim-patch", "count": 1}] * items
    saved = {"format": 1, "game": "slayer", "sheet": "character", "inputs": {"carried": carried}}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    data = json.dumps(saved | {"name": "Vex"}).encode()
    chooser.value.set_files({"name": "vex.json", "mimeType": "application/json", "buffer": data})
    page.wait_for_function(f"document.querySelectorAll('.rw-item').length >= {items}")
    edit = """const box = document.querySelector("[data-key=strength] input");
        box.value = 41 + n % 9; box.dispatchEvent(new Event("input", { bubbles: true }))"""
    act = """const buttons = [...document.querySelectorAll("[data-action]")];
        buttons.find((button) => button.textContent == "End of round").click()"""
    timed = f"""async () => {{
      let start;
      for (let n = 0; n <= {entries or 3}; n++) {{
        start = performance.now();
        {act if entries else edit};
        do await {_DRAWN};
        while (document.querySelector("rw-calculator[aria-busy]"));
      }}
      return performance.now() - start;
    }}"""
    return float(page.evaluate(timed))


def open_slowly(page: Page, host: str, path: str, ready: str) -> float:
    """The milliseconds until the page holds `ready`, with the processor slowed fourfold."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(f"{host}/{path}", wait_until="commit")
    found = page.wait_for_function(f"document.querySelector('{ready}') && performance.now()")
    return float(found.json_value())
