"""However a site is built, the address of a script, a style or data stands for one content."""

import re
import subprocess
import sys

import pytest
from tests.projects import build, contents, run, write_files

from rulewright.serve.live import LiveSite


def by_mkdocs(folder):
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=folder, check=True)
    return contents(folder / "site")


def by_export(root):
    assert run("export", "markdown", root).exit_code == 0
    return by_mkdocs(root / "build/export/markdown")


def by_serve(root):
    live = LiveSite(root, lambda *_: None)
    live.rebuild()
    return live.build.files


WAYS = {
    "build": lambda root: contents(build(root, root / "out", "site") / "site"),
    "plugin": by_mkdocs,
    "serve": by_serve,
    "export": by_export,
}


def game(name, cost):
    return {
        "t.yaml": "columns: {name: text, cost: integer}\n"
        f"rows: [{{id: a, name: {name}, cost: {cost}}}]",
        "formulas.yaml": "f: {inputs: {n: integer}, result: 'n * t[\"a\"].cost'}",
        "docs/about.md": "# About\n\n![[g/f]]",
        "mkdocs.yml": "site_name: G\nplugins: [rulewright]",
    }


@pytest.mark.parametrize("way", WAYS)
def test_each_page_names_its_own_versions_files(tmp_path, way):
    site = WAYS[way](write_files(tmp_path, game("Axe", 1)))
    [search] = {path.split(".")[1] for path in site if path.startswith("assets/search/")}
    named = set()
    for path in (path for path in site if path.endswith(".html")):
        assert f'guard.js?search={search}"'.encode() in site[path], path
        named |= set(re.findall(r'="[./]*(assets/[^"?]+\.(?:js|css))"', site[path].decode()))
    assert named <= site.keys() and any("formulas/" in path for path in named)
    assert all(re.search(r"[.-][0-9a-f]{8,}[./]", path) for path in named)


def test_an_edit_gives_new_addresses_to_whatever_it_changes(tmp_path):
    old, new = (WAYS["build"](write_files(tmp_path, game(*row))) for row in [("A", 1), ("B", 2)])
    changed = {path for path in old.keys() & new.keys() if old[path] != new[path]}
    assert {path for path in changed if not path.endswith(".html")} == {
        "offline.js",
        "offline.json",
    }
    assert {path.split("/")[1] for path in new.keys() - old.keys()} == {"formulas", "search"}
