"""WebKit and Firefox, driven by Selenium. Each test runs in both, and no script may fail."""

import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from selenium import webdriver
from tests.browser.conftest import Files, missing
from tests.engines.pages import Page
from tests.projects import HARBOUR, REPOSITORY

# Selenium would otherwise look for drivers on the internet, and report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

# WebKit's driver can neither read the console nor run a script ahead of the page's own, so the
# server adds this one. As in the Chromium tests, there is no service worker.
WATCH = b"""<script>{
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
  const failed = ({ message, filename, lineno, target }) =>
    note(message ? `${message} at ${filename}:${lineno}` : `not loaded: ${target.outerHTML}`);
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} at ${reason?.stack}`));
  console.error = (...said) => note(said.join(" "));
  delete Navigator.prototype.serviceWorker;
}</script>"""


class WatchedFiles(Files):
    def do_GET(self):
        file = Path(self.translate_path(self.path), "index.html")
        if not file.is_file():
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(file.read_bytes().replace(b"<head>", b"<head>" + WATCH, 1))


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or missing(f"these tests need {names[0]} on PATH: see .ci/run")


@contextmanager
def webkit():
    driver = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            # Without a graphics card, compositing is many times slower than plain drawing.
            env = os.environ | display | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    driver = program("geckodriver", str(REPOSITORY / ".nox/geckodriver/bin/geckodriver"))
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@pytest.fixture(scope="session", params=[webkit, firefox], ids=["webkit", "firefox"])
def engine(request):
    with request.param() as browser:
        browser.set_window_size(1366, 900)
        browser.set_page_load_timeout(30)
        yield browser


@pytest.fixture
def browse(engine):
    """browse(out, path) opens a page of the site in that output folder, with nothing stored."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), None)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    page = Page(engine, f"http://127.0.0.1:{server.server_port}/site/")

    def open_page(out, path):
        server.RequestHandlerClass = partial(WatchedFiles, directory=out)
        return page.go(path)

    yield open_page
    try:
        faults = page.faults()
        page.run("sessionStorage.clear(); localStorage.clear()")
        engine.get("about:blank")
    finally:
        server.shutdown()
        server.server_close()
    assert faults == []


@pytest.fixture
def shipped(browse, built):
    return partial(browse, built(REPOSITORY, "site"))


@pytest.fixture
def harbour(browse, built):
    return lambda path: browse(built(HARBOUR, "site"), f"harbour/{path}")
