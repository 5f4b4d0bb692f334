"""Bundles the site's scripts and styles with esbuild, and minifies the scripts again.

Each file directly in web/ is an entry point, and they share their chunks. Each in web/standalone/
has to work with no other file. esbuild makes a chunk for each set of entry points that share code,
and each `import()` is an entry point too, so every new one may cost each page a request.
Scripts that import one file of web/chunks/ share all that it names, as one chunk, which compresses
better than its parts do. web/late/stand_ins.ts explains the condition "site".
"""

import json
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

_NOTICE = b"/* Generated from web/ */\n"
# The editor has the sheets' controls, and with them code that asks for its module's address.
_NO_MODULE = "--define:import.meta.url=location.href"
_SHARED = ("--splitting", "--inject:web/page/common.ts", "--conditions=site")
_PASSING_ON = ("site.js", "tables.js", "rules.js", "calculator.js")
_IMPORTED = re.compile(r'(?:import|from)"\./([^"]+)"')
_PASSED = re.compile(r'(?:import|export\{[^}]*\}from)"[^"]+";')
_EXPORTS = r"export\{([^{}]+)\};$"
_HASH = re.compile(r"-[A-Z2-7]{8}\.js")


def bundles(root: Path) -> dict[str, bytes]:
    package = json.loads((root / "package.json").read_bytes())
    oldest = [query.replace("_saf", "").replace(" >= ", "") for query in package["browserslist"]]
    shared = _bundled(root, "web", oldest, "esm", *_SHARED)
    made = _numbered(_merged(shared)) | _bundled(root, "web/standalone", oldest, "iife", _NO_MODULE)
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


def _merged(files: dict[str, str]) -> dict[str, str]:
    """An entry point that only passes a chunk on gives way to it, which saves a request."""
    for entry in _PASSING_ON:
        text = files.pop(entry)
        names = _IMPORTED.findall(text)
        (chunk,) = set(names).difference(*(_IMPORTED.findall(files[name]) for name in names))
        if _PASSED.sub("", text).strip():
            raise ValueError(f"{entry} has code of its own")
        files[entry] = _with_exports(files.pop(chunk), chunk, text, files.values())
        files = {name: code.replace(chunk, entry) for name, code in files.items()}
    return files


def _with_exports(code: str, chunk: str, entry: str, others: Iterable[str]) -> str:
    """The chunk's code, with the entry point's names in place of those that only it asked for."""

    def pairs(pattern: str, text: str) -> list[list[str]]:
        return [
            one.split(" as ") for found in re.findall(pattern, text) for one in found.split(",")
        ]

    asked = rf'\{{([^{{}}]+)\}}from"\./{chunk}"'
    local = {pair[-1]: pair[0] for pair in pairs(_EXPORTS, code)}
    used = {pair[0] for other in others for pair in pairs(asked, other)}
    names = [f"{local[name]} as {name}" for name in local if name in used]
    names += [f"{local[pair[0]]} as {pair[-1]}" for pair in pairs(asked, entry)]
    return re.sub(_EXPORTS, lambda _: f"export{{{','.join(names)}}};", code)


def _numbered(files: dict[str, str]) -> dict[str, str]:
    """A number in place of each chunk's hash, which does not compress. Their folder has one."""
    ends: dict[str, str] = {}

    def renamed(text: str) -> str:
        return _HASH.sub(lambda found: ends.setdefault(found[0], f"-{len(ends)}.js"), text)

    # Entry points go first, so that an edit seldom changes a chunk's number.
    names = sorted(files, key=lambda name: (bool(_HASH.search(name)), name))
    return {renamed(name): renamed(files[name]) for name in names}
