"""Bundles web/library with the site's runtime, as the modules that every npm package has.

They are not minified, so that stack traces can be read. A program's own bundler does that.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

_NOTICE = "// Generated from web/"


def library(root: Path) -> dict[str, bytes]:
    folder = root / "web/library"
    entries = sorted(path.relative_to(root).as_posix() for path in folder.glob("entries/*.ts"))
    options = ["--bundle", "--splitting", "--format=esm", "--target=es2022", "--charset=utf8"]
    options += ["--inject:web/library/catalog.ts", "--external:*/language.js"]
    options += [f"--banner:js={_NOTICE}", "--log-level=warning"]
    with TemporaryDirectory() as out:
        command = ["node_modules/.bin/esbuild", *entries, *options, f"--outdir={out}"]
        subprocess.run(command, cwd=root, check=True)
        made = {path.name: path.read_bytes() for path in Path(out).iterdir()}
    return made | {"api.d.ts": (folder / "api.d.ts").read_bytes()}
