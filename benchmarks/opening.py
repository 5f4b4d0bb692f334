"""The main thread's work to open a table of 100 rows, beside the same table in plain Material."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from benchmarks.baseline import write_baseline
from benchmarks.browser import chromium_at
from benchmarks.builds import cold
from benchmarks.processes import run
from benchmarks.projects import make_tables, write_project

HEADINGS = ("Open a table of 100 rows", "Rulewright", "Plain Material", "Times as fast")
WINDOWS: dict[str, dict[str, Any]] = {
    "On a phone, 375 px wide": {"viewport": {"width": 375, "height": 700}, "is_mobile": True},
    "On a desktop, 1,280 px wide": {"viewport": {"width": 1280, "height": 800}},
}
_SETTLED = "new Promise((done) => setTimeout(() => requestIdleCallback(() => done()), 700))"


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    tables = make_tables(100)
    cold(write_project(scratch / "ours", tables))
    run(write_baseline(scratch / "plain", tables)[-1:], scratch / "plain")
    with chromium_at(scratch) as (browser, host):
        pages = (f"{host}/ours/build/site/game/table_0/", f"{host}/plain/site/table_0/")
        for label, window in WINDOWS.items():
            pairs = [[work_to_open(browser, page, window) for page in pages] for _ in range(runs)]
            ours, theirs = map(statistics.median, zip(*pairs, strict=True))
            yield label, f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{theirs / ours:.2f}x"


def work_to_open(browser: Browser, address: str, window: dict[str, Any]) -> float:
    """In milliseconds of the thread's own time, with nothing in the cache, until it is idle."""
    with browser.new_page(service_workers="block", **window) as page:
        # The renderer starts on a file of the same host, so that its start is not counted.
        page.goto(f"{address}no-such-file")
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def thread_time() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(float(m["value"]) for m in metrics if m["name"] == "ThreadTime")

        before = thread_time()
        page.goto(address)
        page.evaluate(_SETTLED)
        taken = thread_time() - before
        if page.locator("tbody tr").count() != 100:
            raise RuntimeError(f"{address} does not show its 100 rows")
    return taken * 1000
