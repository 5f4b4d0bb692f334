"""Makes every output of a project, and finds the markers in them, however they are packed."""

import base64
import gzip
import io
import re
import subprocess
import sys
import zipfile
import zlib
from contextlib import suppress

from pypdf import PdfReader
from tests.projects import contents, run

from rulewright.commands.export import FORMATS

# Small letters only, so that no slug, file name or index spells one differently.
_MARKER = re.compile(rb"zq([a-z]+?)qz")


def marker(name):
    assert re.fullmatch("[a-z]+", name)
    return f"zq{name}qz"


def commit(root):
    """Make the project as it stands the revision HEAD."""
    git = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", "-C", str(root)]
    for command in (["init"], ["add", "-A"], ["commit", "-m", "Rules"]):
        subprocess.run([*git, *command], check=True, capture_output=True)


def every_output(root, out, *options, revision="HEAD", plugin=True):
    """By name, each file that any command writes, and the report of `diff`."""
    for command in (["build"], *(["export", name] for name in FORMATS)):
        result = run(*command, root, "--out", out, *options)
        assert result.exit_code == 0, result.output
    if plugin:
        command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", str(out / "plugin")]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
    files = contents(out)
    for style in ("text", "markdown") if revision else ():
        result = run("diff", revision, root, "--format", style)
        assert result.exit_code == 0, result.output
        files[f"diff/{style}"] = result.output.encode()
    return files


def markers_in(files):
    """For each marker's name, the files whose name or content holds it."""
    found, known = {}, {}
    for name, data in files.items():
        if data not in known:
            known[data] = {one for layer in layers(data) for one in _names(layer)}
        for one in known[data] | _names(name.encode()):
            found.setdefault(one, set()).add(name)
    return found


def _names(data):
    # Without its zero bytes, UTF-16 reads as ASCII.
    return {name.decode() for name in _MARKER.findall(data.replace(b"\0", b"").lower())}


def layers(data):
    """The bytes, and all that can be unpacked from them."""
    yield data
    for inner in _unpacked(data):
        yield from layers(inner)


def _unpacked(data):
    if data.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield from map(archive.read, archive.namelist())
    elif data.startswith(b"\x1f\x8b"):
        yield gzip.decompress(data)
    elif data.startswith((b"%PDF", b"\x89PNG")):
        for start in re.finditer(rb"(?:(?<=stream\n)|(?<=stream\r\n)|(?<=\0))x", data):
            with suppress(zlib.error):
                yield zlib.decompressobj().decompress(memoryview(data)[start.start() :])
    if data.startswith(b"%PDF"):
        text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages)
        yield re.sub(r"[\s\u00ad\u200b-]", "", text).encode()
    for packed in re.findall(rb";base64,([A-Za-z0-9+/]+)", data):
        yield base64.b64decode(packed[: len(packed) // 4 * 4])
