"""Serves a live site on loopback, with a script that reloads each page and shows the problems."""

import errno
import json
import mimetypes
import re
import socket
import sys
import traceback
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

from rulewright.emit.site.assets import BUNDLES
from rulewright.payloads.serve import BuildState
from rulewright.problems import ProblemsError
from rulewright.problems.report import as_text, tally
from rulewright.serve.live import BuildResult, LiveSite

HOST = "127.0.0.1"
_OURS = ".rulewright/"
# Python's own table. Windows' registry can list .js and .css as plain text, which browsers refuse.
_TYPES = mimetypes.MimeTypes()
_MOST_SHOWN = 100
# A page that is closed holds on to its connection for this long at most.
_SECONDS_TO_WAIT = 20
_EMPTY_PAGE = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>Rulewright</title><body></body>'
)
_PDF = re.compile(r"(?:(?P<language>[^/]+)/)??print/(?P<file>.+\.pdf)")


class Server(ThreadingHTTPServer):
    # On Windows this option would let two programs listen on one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: LiveSite, port: int, handler: type["Handler"] | None = None) -> None:
        # Windows and macOS also let us in beside a program that listens on every address.
        with socket.socket() as probe:
            probe.settimeout(0.2)
            if port and probe.connect_ex((HOST, port)) == 0:
                raise OSError(errno.EADDRINUSE, "another program is using it")
        super().__init__((HOST, port), handler or Handler)
        self.site = site


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        url, site = urlsplit(self.path), self.server.site
        path = unquote(url.path).lstrip("/")
        # A page on another host whose name has been pointed at loopback must not read this site.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self._send(
                b"Use the address that rulewright serve printed.",
                "text/plain",
                HTTPStatus.FORBIDDEN,
            )
        elif path == f"{_OURS}changes":
            seen = parse_qs(url.query).get("after", [""])[0]
            with site.changed:
                site.changed.wait_for(lambda: str(site.build.number) != seen, _SECONDS_TO_WAIT)
            self._send(_state(site.build), "application/json")
        elif path == f"{_OURS}reload.js":
            self._send((BUNDLES / "reload.js").read_bytes(), "text/javascript")
        elif (pdf := _PDF.fullmatch(path)) and path not in site.build.files:
            self._send_pdf(pdf)
        else:
            self._send_file(site.build, path)

    def _send_pdf(self, path: re.Match[str]) -> None:
        try:
            pdf = self.server.site.pdf(path["file"], path["language"] or "")
        except ProblemsError as error:
            report = "\n\n".join(map(as_text, error.problems)).encode()
            self._send(report, "text/plain; charset=utf-8", HTTPStatus.INTERNAL_SERVER_ERROR)
            return
        if pdf is None:
            self._send_file(self.server.site.build, path[0])
        else:
            self._send(pdf, "application/pdf")

    def _send_file(self, build: BuildResult, path: str) -> None:
        if f"{path}/index.html" in build.files:
            self._send(b"", "text/plain", HTTPStatus.FOUND, Location=f"/{quote(path)}/")
            return
        path += "index.html" if not path or path.endswith("/") else ""
        status = HTTPStatus.OK
        if path not in build.files:
            path = "404.html"
            status = HTTPStatus.NOT_FOUND if build.files else HTTPStatus.SERVICE_UNAVAILABLE
        try:
            data = build.files[path] if path in build.files else _EMPTY_PAGE  # noqa: SIM401
        except Exception as error:  # The page must still reload after the author's next save.
            path, data, status = "error.html", _error_page(error), HTTPStatus.INTERNAL_SERVER_ERROR
        if path.endswith(".html"):
            before, end, after = data.rpartition(b"</body>")
            data = before + self.scripts(build).encode() + end + after
        self._send(data, _TYPES.guess_type(path)[0] or "application/octet-stream", status)

    def scripts(self, build: BuildResult) -> str:
        """What is added to the end of every page."""
        return f'<script defer src="/{_OURS}reload.js?edition={build.number}"></script>'

    def _send(
        self, data: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK, **headers: str
    ) -> None:
        headers |= {
            "Content-Type": kind,
            "Content-Length": str(len(data)),
            "Cache-Control": "no-store",
        }
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the project's problems."""


def _error_page(error: Exception) -> bytes:
    report = "This is a fault in Rulewright. The terminal has the details."
    if isinstance(error, ProblemsError):
        report = "\n\n".join(map(as_text, error.problems))
    else:
        traceback.print_exception(error)
    return _EMPTY_PAGE.replace(b"<body>", f"<body><pre>{escape(report)}</pre>".encode())


def _state(build: BuildResult) -> bytes:
    problems = [as_text(problem) for problem in build.problems[:_MOST_SHOWN]]
    state = BuildState(
        edition=build.number,
        failed=build.failed,
        tally=tally(build.problems),
        problems=problems,
    )
    return json.dumps(state).encode()
