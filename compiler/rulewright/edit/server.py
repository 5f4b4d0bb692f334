"""The live site with the editor in each page, and the requests that the editor makes."""

import gc
import json
import secrets
import threading
import traceback
from hashlib import sha256
from http import HTTPStatus
from urllib.parse import urlsplit

from rulewright import limits
from rulewright.edit.editor import Editor
from rulewright.edit.project import RefusedError, mistake
from rulewright.edit.requests import REQUESTS, Request, argument
from rulewright.emit.site.assets import BUNDLES, HASHED
from rulewright.payloads.edit import TOKEN_HEADER, Mistake
from rulewright.problems import ProblemsError, disk_problem
from rulewright.serve.live import BuildResult, LiveSite
from rulewright.serve.server import HOST, Handler, Server

_OURS = "/.rulewright/edit"
_FILES = {f"{_OURS}.js": "text/javascript", f"{_OURS}.css": "text/css"}


class EditServer(Server):
    def __init__(self, site: LiveSite, port: int) -> None:
        super().__init__(site, port, _EditHandler)
        self.editor = Editor(site.root, outside_links=site.outside_links, audience=site.audience)
        self.editing = threading.Lock()
        self.token = secrets.token_urlsafe(32)
        # A browser keeps unsaved changes under this name, since a port may serve any project.
        self.draft_name = sha256(bytes(site.root.resolve()) + site.audience.encode()).hexdigest()


class _EditHandler(Handler):
    server: EditServer

    def scripts(self, build: BuildResult) -> str:
        return super().scripts(build) + (
            f'<script defer src="{_OURS}.js" data-token="{self.server.token}" '
            f'data-draft="{self.server.draft_name[:16]}" data-assets="/{HASHED}"></script>'
        )

    def end_headers(self) -> None:
        # A page of another site could lay ours under its own, and have a press land here.
        self.send_header("X-Frame-Options", "SAMEORIGIN")
        super().end_headers()

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        if path in _FILES:
            self._send((BUNDLES / path.rpartition("/")[2]).read_bytes(), _FILES[path])
        else:
            super().do_GET()

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        request = REQUESTS.get(self.path.removeprefix(f"{_OURS}/"))
        if not self._is_from_our_page():
            hint = "Reload the page. Your changes are kept."
            self._refuse(HTTPStatus.FORBIDDEN, mistake("this page is not the server's own", hint))
        elif not request:
            self._refuse(HTTPStatus.NOT_FOUND, mistake("there is no such request"))
        elif not length.isdecimal() or int(length) > limits.FILE_BYTES:
            too_much = mistake("this is too much to save at once")
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, too_much)
        else:
            self._answer(request, self.rfile.read(int(length)))
            # The command has turned automatic collection off, and a check leads to no build.
            if request is Editor.check:
                gc.collect()

    def _is_from_our_page(self) -> bool:
        host, port = self.headers.get("Host", ""), self.server.server_port
        token = self.headers.get(TOKEN_HEADER, "")
        return (
            host in (name if port == 80 else f"{name}:{port}" for name in (HOST, "localhost"))
            and self.headers.get("Origin") == f"http://{host}"
            and secrets.compare_digest(token.encode(), self.server.token.encode())
        )

    def _answer(self, request: Request, body: bytes) -> None:
        try:
            asked = argument(request, body)
        except ValueError:
            self._refuse(HTTPStatus.BAD_REQUEST, mistake("this request cannot be read"))
            return
        try:
            with self.server.editing:
                answer = request(self.server.editor, asked)
        except RefusedError as error:
            self._refuse(HTTPStatus.OK, *error.mistakes)
        except (OSError, ProblemsError) as error:
            problem = disk_problem(error) if isinstance(error, OSError) else error.problems[0]
            found = mistake(problem.message, problem.hint, problem.position.file)
            self._refuse(HTTPStatus.OK, found)
        except Exception as error:  # The page must hear of it, and keep what was typed.
            traceback.print_exc()
            hint = "This is a fault in Rulewright. The terminal has the details."
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, mistake(repr(error), hint))
        else:
            self._send(json.dumps({"answer": answer}).encode(), "application/json")

    def _refuse(self, status: HTTPStatus, *mistakes: Mistake) -> None:
        self._send(json.dumps({"mistakes": mistakes}).encode(), "application/json", status)
