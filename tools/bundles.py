"""Bundles the site's scripts and styles with esbuild.

Each file directly in web/ is an entry point, and they share their chunks. Each in web/standalone/
has to work with no other file. esbuild makes a chunk for each set of entry points that share code,
and each `import()` is an entry point too, so every new one may cost each page a request.
Scripts that import one file of web/chunks/ share all that it names, as one chunk, which compresses
better than its parts do.
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

_NOTICE = "/* Generated from web/ */"


def bundles(root: Path) -> dict[str, bytes]:
    package = json.loads((root / "package.json").read_bytes())
    oldest = (query.replace("_saf", "").replace(" >= ", "") for query in package["browserslist"])
    options = ["--bundle", "--minify", "--charset=utf8", "--log-level=warning"]
    options += [f"--target={','.join(oldest)}", f"--banner:js={_NOTICE}", f"--banner:css={_NOTICE}"]
    shared = ["--format=esm", "--splitting", "--inject:web/page/common.ts"]
    formats = {"web": shared, "web/standalone": ["--format=iife"]}
    with TemporaryDirectory() as out:
        for folder, own in formats.items():
            paths = sorted((root / folder).glob("*.*"))
            entries = [f"{folder}/{path.name}" for path in paths if path.suffix != ".json"]
            command = ["node_modules/.bin/esbuild", *entries, *options, *own, f"--outdir={out}"]
            # A link to node_modules is not followed, since its path would change the chunks' names.
            subprocess.run([*command, "--preserve-symlinks"], cwd=root, check=True)
        made = {path.name: path.read_bytes() for path in Path(out).iterdir()}
    licences = (
        b"%s\n\n%s" % (name.encode(), (root / "node_modules" / name / "LICENSE").read_bytes())
        for name in package["dependencies"]
    )
    return made | {"licences.txt": b"\n".join(licences)}
