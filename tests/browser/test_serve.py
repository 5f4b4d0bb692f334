"""`serve` reloads on save, shows problems in the browser and survives them."""

import re
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect
from tests.projects import run, write_files

TABLE = "columns: {name: text, cost: integer}\nrows:\n  - {name: Rope, cost: COST}\n"


@contextmanager
def serving(root, *options):
    command = [sys.executable, "-m", "rulewright", "serve", root, "--port", "0", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield next(
                int(found[1])
                for line in server.stdout
                if (found := re.search(r"127.0.0.1:(\d+)", line))
            )
        finally:
            server.terminate()


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_the_page_follows_each_save_through_a_mistake(chromium, project):
    root = project({"gear.yaml": TABLE.replace("COST", "x")})

    def save(cost):
        write_files(root, {"gear.yaml": TABLE.replace("COST", cost)})

    with serving(root) as port, chromium.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/g/gear/")
        problems, rope = page.locator("#rulewright-problems"), page.locator("#rope")
        shows = {"timeout": 30_000}
        expect(problems).to_contain_text("tables/g/gear.yaml:3:24: error[bad-number]", **shows)
        save("41")
        expect(rope).to_contain_text("41", **shows)
        save("'<b>bold</b>'")
        expect(problems).to_contain_text('"<b>bold</b>" is not a whole number', **shows)
        expect(rope).to_contain_text("41")
        save("42")
        expect(rope).to_contain_text("42", **shows)
        expect(problems).to_have_count(0)
    assert not (root / "build").exists()


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    files = {
        "gear.yaml": TABLE.replace("COST", "1"),
        "formulas.yaml": "f: {inputs: {tool: {type: ref, to: gear}}, result: 1}",
        "sheet.yaml": "s: {formula: f, variants: tool, sections: [{fields: [tool]}]}",
    }
    with serving(write_files(tmp_path_factory.mktemp("served"), files)) as port:
        yield port


def test_it_serves_the_site_and_its_pdfs_and_nothing_else(port):
    assert b'href="../print/g.pdf"' in get(port, "/g/")[1]
    assert get(port, "/print/g.pdf")[1].startswith(b"%PDF")
    paths = ("/g/gear", "/print/h.pdf", "/tables/g/gear.yaml", "/../tables/g/gear.yaml")
    assert [get(port, path)[0] for path in paths] == [302, 404, 404, 404]


def test_it_serves_the_blank_of_a_sheets_variant(port):
    assert b'href="../print/a4/sheets/g/s/s-rope.pdf"' in get(port, "/g/")[1]
    assert get(port, "/print/a4/sheets/g/s/s-rope.pdf")[1].startswith(b"%PDF")


def test_it_answers_only_to_its_own_name(port):
    assert [get(port, "/", Host=host)[0] for host in ("localhost:1", "example.org")] == [200, 403]


def test_a_port_that_is_taken_is_wrong_usage(port):
    result = run("serve", "--port", port)
    assert (result.exit_code, "try another" in result.stderr) == (2, True)
