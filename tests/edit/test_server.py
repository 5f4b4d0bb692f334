"""The editor's server takes writes only from its own pages, and no other site has the editor."""

import json
import re
import threading
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest
from tests.projects import write_files

from rulewright.edit.server import EditServer
from rulewright.payloads.edit import TOKEN_HEADER
from rulewright.serve.live import LiveSite
from rulewright.serve.server import Server

FILES = {"gear.yaml": "columns: {name: text}\nrows: [{name: Rope}]\n", "docs/g/a.md": "# A\n"}
SAVE = {"tables": [], "pages": [{"page": "g/a.md", "was": "# A\n", "text": "# B\n"}]}


@contextmanager
def running(kind, site):
    with kind(site, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = LiveSite(write_files(tmp_path_factory.mktemp("edited"), FILES), lambda *_: None)
    site.rebuild()
    with running(EditServer, site) as server:
        yield server


def send(server, method, path, body=None, headers=None):
    connection = HTTPConnection(*server.server_address)
    connection.request(method, path, body, {k: v for k, v in (headers or {}).items() if v})
    with connection.getresponse() as response:
        return response, response.read().decode()


def post(server, name, body, **headers):
    token = re.search('data-token="(.*?)"', send(server, "GET", "/g/a/")[1])[1]
    own = {"Origin": f"http://127.0.0.1:{server.server_port}", TOKEN_HEADER: token}
    data = body if isinstance(body, bytes) else json.dumps(body)
    response, text = send(server, "POST", f"/.rulewright/edit/{name}", data, own | headers)
    assert not [name for name in response.headers if name.startswith("Access-Control")]
    return response.status, json.loads(text)


def files(server):
    return {path: path.read_bytes() for path in server.site.root.rglob("*") if path.is_file()}


def test_its_own_page_can_write_and_undo(server):
    before = files(server)
    assert server.server_address[0] == "127.0.0.1"
    assert post(server, "save", SAVE)[1]["answer"]["files"] == ["docs/g/a.md"]
    assert (server.site.root / "docs/g/a.md").read_text() == "# B\n"
    post(server, "undo", None)
    assert files(server) == before


@pytest.mark.parametrize(
    "headers",
    [
        {TOKEN_HEADER: None},
        {TOKEN_HEADER: "wröng"},
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "example.org:PORT"},
        {"Host": "example.org:PORT", "Origin": "http://example.org:PORT"},
        {"Host": "localhost:1", "Origin": "http://localhost:1"},
    ],
)
def test_no_other_page_can_read_or_write(server, headers):
    before, port = files(server), str(server.server_port)
    headers = {name: value and value.replace("PORT", port) for name, value in headers.items()}
    assert post(server, "save", SAVE, **headers)[0] == 403
    assert post(server, "text", "g/a.md", **headers)[0] == 403
    assert files(server) == before


def test_the_token_reaches_no_other_host_and_no_frame(server):
    response, text = send(server, "GET", "/g/a/", headers={"Host": "example.org"})
    assert (response.status, server.token in text) == (403, False)
    assert send(server, "GET", "/g/a/")[0].headers["X-Frame-Options"] == "SAMEORIGIN"
    assert server.token not in send(server, "GET", "/.rulewright/edit.js")[1]


@pytest.mark.parametrize("page", ["../mkdocs.yml", "../tables/g/gear.yaml", "/a.md", "g/new.md"])
def test_a_path_that_is_no_page_is_neither_read_nor_written(server, page):
    before = files(server)
    draft = {"tables": [], "pages": [{"page": page, "was": "", "text": "x"}]}
    for name, body in (("save", draft), ("text", page)):
        assert "no such page" in post(server, name, body)[1]["mistakes"][0]["message"]
    assert files(server) == before


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"\xff",
        b"[" * 100_000,
        None,
        {"tables": 1},
        {"tables": [], "pages": [{"page": "g/a.md", "was": "# A\n", "text": 3}]},
        {"tables": [], "pages": [{"page": "g/a.md", "was": "# A\n", "text": "\ud800"}]},
    ],
    ids=range(7),
)
def test_a_malformed_request_is_refused_without_a_traceback(server, body, capfd):
    before = files(server)
    assert post(server, "save", body)[0] == 400
    assert (files(server), capfd.readouterr().err) == (before, "")


def test_a_request_that_is_too_large_is_refused_unread(server):
    assert post(server, "save", b"", **{"Content-Length": str(10**12)})[0] == 413


def test_plain_serve_and_the_site_have_none_of_it(server):
    with running(Server, server.site) as plain:
        assert "rulewright/edit" not in send(plain, "GET", "/g/gear/")[1]
        assert send(plain, "GET", "/.rulewright/edit.js")[0].status == 404
        assert send(plain, "POST", "/.rulewright/edit/save", "")[0].status == 501
    site = server.site.build.files
    assert not [p for p in site if re.search(b"rw-edit-bar|rulewright/edit", site[p])]
