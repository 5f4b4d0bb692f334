"""A table of 3,000 rows in Chromium: from each action until the next frame is drawn."""

import shutil
import statistics
import sys
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.builds import cold
from benchmarks.projects import make_tables, write_project

HEADINGS = ("In Chromium, 3,000 rows in one table", "Time")
_TIMED = """async () => {{
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const click = (name) => document.querySelector(`th[data-name=${{name}}] button`).click();
  const box = document.querySelector(".rw-bar input");
  const find = (text) => {{ box.value = text; box.dispatchEvent(new Event("input")); }};
  await drawn();
  const [before, start] = [location.href, performance.now()];
  {action};
  await drawn();
  return location.href === before ? null : performance.now() - start;
}}"""
_ACTIONS = {
    "Sort by dice": "click('damage')",
    "Sort by text": "click('description')",
    "Filter by text": "find('heavy ka')",
}


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not results."""


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    chromium = shutil.which("chromium") or sys.exit("This needs chromium on the path.")
    cold(write_project(scratch, make_tables(3_000, 3_000)))
    handler = partial(_Files, directory=str(scratch / "build/site"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        quiet = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=chromium, args=quiet).new_page()
        address = f"http://127.0.0.1:{server.server_port}/game/table_0/"
        times: dict[str, list[float]] = {"Open the page, until it can be sorted": []}
        for label, action in [*_ACTIONS.items()] * runs:
            times["Open the page, until it can be sorted"].append(_open(page, address))
            # Each action is the first on its page, when nothing has been worked out yet.
            taken = page.evaluate(_TIMED.format(action=action))
            times.setdefault(label, []).append(taken or sys.exit(f"{label} did nothing."))
        server.shutdown()
    return ((label, f"{statistics.median(some):.0f} ms") for label, some in times.items())


def _open(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address, wait_until="commit")
    ready = page.wait_for_function("document.querySelector('.rw-bar input') && performance.now()")
    page.wait_for_timeout(1_500)
    return float(ready.json_value())
