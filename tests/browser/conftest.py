"""Real Chromium, and sites served to it on loopback under a sub-path.

Every page opened with `visit` must log no error and ask nothing of another host.
"""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from tests.projects import HARBOUR, REPOSITORY

AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
QUIET = ("background-networking", "component-update", "sync", "quic", "gpu")


def missing(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.fixture(scope="session")
def chromium():
    # The shell opens a page with a third of the work.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        missing("the browser tests need chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = [f"--disable-{feature}" for feature in QUIET]
        yield playwright.chromium.launch(executable_path=path, args=flags)


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def serve(chromium):
    """serve(out) gives the URL of the site in that output folder, which ends in /site/."""
    servers = []

    def start(out):
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=out)))
        threading.Thread(target=servers[-1].serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/site/"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def shipped(serve, built):
    return serve(built(REPOSITORY, "site"))


@pytest.fixture(scope="session")
def harbour(serve, built):
    return serve(built(HARBOUR, "site")) + "harbour/"


@pytest.fixture
def visit(chromium):
    """visit(url, phone=False, **options of a Playwright context) gives the loaded page."""
    contexts, faults = [], []

    def open_page(url, phone=False, **options):
        if phone:
            options |= {"viewport": {"width": 360, "height": 740}, "has_touch": True}
        options.setdefault("service_workers", "block")
        contexts.append(context := chromium.new_context(**options))
        context.set_default_timeout(15_000)
        site = url[: url.index("/site/") + len("/site/")]

        def refuse(route):
            faults.append(f"request to {route.request.url}")
            route.abort()

        context.route(lambda asked: not asked.startswith(site), refuse)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("dialog", lambda dialog: faults.append("a dialog opened") or dialog.dismiss())
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def violations():
    """violations(page) lists what axe finds against WCAG 2.1 AA."""
    if not AXE.exists():
        missing("the accessibility tests need axe-core: run `npm install`")

    def find(page):
        page.evaluate(AXE.read_text(encoding="utf-8"))
        page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
        tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]
        run = "runOnly => axe.run({runOnly, resultTypes: ['violations']}).then(r => r.violations)"
        return [
            (rule["id"], node["html"][:150], node["failureSummary"])
            for rule in page.evaluate(run, tags)
            for node in rule["nodes"]
        ]

    return find
