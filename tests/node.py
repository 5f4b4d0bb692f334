"""Runs the sources of web/ in Node, bundled as the site has them."""

import json
import os
import shutil
import subprocess

import pytest
from tests.projects import REPOSITORY

ESBUILD = REPOSITORY / "node_modules/.bin/esbuild"
_START = """
import { readFileSync } from "node:fs";
const input = JSON.parse(readFileSync(0, "utf8"));
const answer = (value) => console.log(JSON.stringify(value));
"""


def require_node():
    if not (shutil.which("node") and ESBUILD.exists()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "this needs Node.js and `npm install`"
        )


def run_script(script, folder, data=None, aliases=()):
    """What it prints. It may import our sources as `web/…`, and `aliases` by name."""
    require_node()
    bundle = folder / "bundle.mjs"
    named = {"web": REPOSITORY / "web", "tests": REPOSITORY / "tests", **dict(aliases)}
    options = ["--bundle", "--platform=node", "--format=esm", "--sourcemap=inline"]
    options += [f"--alias:{name}={path}" for name, path in named.items()]
    for command in (
        [ESBUILD, script, *options, f"--outfile={bundle}", "--log-level=error"],
        ["node", "--enable-source-maps", bundle],
    ):
        done = subprocess.run(
            command, input=json.dumps(data), cwd=REPOSITORY, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def in_node(folder, program, data=None):
    """Run an ES module that reads `input` and calls `answer`."""
    (folder / "main.js").write_text(_START + program, encoding="utf-8")
    return json.loads(run_script(folder / "main.js", folder, data))
