"""The site in Chromium: a table of 3,000 rows, and the search of 30,000."""

import shutil
import statistics
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.builds import cold
from benchmarks.projects import make_tables, write_project

HEADINGS = ("In Chromium", "Time")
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
    "Sort them by dice": "click('damage')",
    "Sort them by text": "click('description')",
    "Filter them by text": "find('heavy ka')",
}
_SEARCHES = (
    "Search 30,000 rows: open a page, until the first result",
    "The same, until the text of every row is searched too",
    "Each later query",
)


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not results."""


@contextmanager
def chromium_at(folder: Path) -> Iterator[tuple[Browser, str]]:
    """The browser, and the address at which the folder is served."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if not chromium:
        sys.exit("This needs chromium on the path.")
    handler = partial(_Files, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        yield browser, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    cold(write_project(scratch / "long", make_tables(3_000, 3_000)))
    cold(write_project(scratch / "large", make_tables(30_000)))
    with chromium_at(scratch) as (browser, host):
        page = browser.new_page(service_workers="block")
        address = f"{host}/long/build/site/game/table_0/"
        times: dict[str, list[float]] = {"Open 3,000 rows, until they can be sorted": []}
        for label, action in [*_ACTIONS.items()] * runs:
            times["Open 3,000 rows, until they can be sorted"].append(_open(page, address))
            # Each action is the first on its page, when nothing has been worked out yet.
            taken = page.evaluate(_TIMED.format(action=action))
            times.setdefault(label, []).append(taken or sys.exit(f"{label} did nothing."))
        for _ in range(runs):
            # A new page has nothing in its cache.
            with browser.new_page(service_workers="block") as fresh:
                found = _search(fresh, f"{host}/large/build/site/game/table_0/")
            for label, taken in zip(_SEARCHES, found, strict=True):
                times.setdefault(label, []).append(taken)
    return ((label, f"{statistics.median(some):.0f} ms") for label, some in times.items())


def _open(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address, wait_until="commit")
    ready = page.wait_for_function("document.querySelector('.rw-bar input') && performance.now()")
    page.wait_for_timeout(1_500)
    return float(ready.json_value())


def _search(page: Page, address: str) -> list[float]:
    page.goto(address, wait_until="commit")
    page.get_by_role("searchbox", name="Search").fill("ka")
    shown = "document.querySelector('.rw-results {}') && performance.now()"
    waits = (page.wait_for_function(shown.format(part)) for part in ("a", "small:not(:empty)"))
    times = [float(wait.json_value()) for wait in waits]
    page.wait_for_timeout(1_000)
    later = """async () => {
      const [box, start] = [document.querySelector(".rw-search input"), performance.now()];
      box.value = "heavy kado";
      box.dispatchEvent(new Event("input"));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now() - start;
    }"""
    return [*times, float(page.evaluate(later))]
