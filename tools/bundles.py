"""Bundles the site's scripts and styles with esbuild, and minifies the scripts again.

Each file directly in web/ is an entry point, and they share their chunks. Each in web/standalone/
has to work with no other file. esbuild makes a chunk for each set of entry points that share code,
and each `import()` is an entry point too, so every new one may cost each page a request.
Scripts that import one file of web/chunks/ share all that it names, as one chunk, which compresses
better than its parts do.
"""

import json
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

_NOTICE = b"/* Generated from web/ */\n"
# The editor has the sheets' controls, and with them code that asks for its module's address.
_NO_MODULE = "--define:import.meta.url=location.href"
_HASH = re.compile(r"-[A-Z2-7]{8}\.js")


def bundles(root: Path) -> dict[str, bytes]:
    package = json.loads((root / "package.json").read_bytes())
    oldest = [query.replace("_saf", "").replace(" >= ", "") for query in package["browserslist"]]
    shared = _bundled(root, "web", oldest, "esm", "--splitting", "--inject:web/page/common.ts")
    made = _numbered(shared) | _bundled(root, "web/standalone", oldest, "iife", _NO_MODULE)
    licences = (
        b"%s\n\n%s" % (name.encode(), (root / "node_modules" / name / "LICENSE").read_bytes())
        for name in package["dependencies"]
    )
    marked = {name: _NOTICE + text.encode() for name, text in made.items()}
    return marked | {"licences.txt": b"\n".join(licences)}


def _bundled(root: Path, folder: str, targets: list[str], kind: str, *more: str) -> dict[str, str]:
    paths = sorted((root / folder).glob("*.*"))
    entries = [f"{folder}/{path.name}" for path in paths if path.suffix != ".json"]
    esbuild = ["node_modules/.bin/esbuild", *entries, *more, f"--target={','.join(targets)}"]
    esbuild += [f"--format={kind}", "--bundle", "--minify", "--charset=utf8", "--log-level=warning"]
    with TemporaryDirectory() as out:
        # A link to node_modules is not followed, since its path would change the chunks' names.
        subprocess.run([*esbuild, "--preserve-symlinks", f"--outdir={out}"], cwd=root, check=True)
        minify = ["node_modules/.bin/jiti", "tools/minify.ts", out, kind, *targets]
        subprocess.run(minify, cwd=root, check=True)
        return {path.name: path.read_text(encoding="utf-8") for path in Path(out).iterdir()}


def _numbered(files: dict[str, str]) -> dict[str, str]:
    """A number in place of each chunk's hash, which does not compress. Their folder has one."""
    ends: dict[str, str] = {}
    # site.js only imports the chunk that all share, which saves each page a request by being it.
    (common,) = re.findall(r'^import"\./(chunk-\w+\.js)";$', files.pop("site.js"))

    def renamed(text: str) -> str:
        text = text.replace(common, "site.js")
        return _HASH.sub(lambda found: ends.setdefault(found[0], f"-{len(ends)}.js"), text)

    # Entry points go first, so that an edit seldom changes a chunk's number.
    names = sorted(files, key=lambda name: (bool(_HASH.search(name)), name))
    return {renamed(name): renamed(files[name]) for name in names}
