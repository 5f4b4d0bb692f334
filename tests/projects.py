"""Projects for the tests: where the standing ones are, and a quick way to write others."""

import importlib
import json
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from rulewright.commands.cli import main
from rulewright.load import load
from rulewright.problems import ProblemsError

REPOSITORY = Path(__file__).parent.parent
# A game that has nothing to do with the shipped ones, and uses every type and option.
HARBOUR = REPOSITORY / "tests/games/harbour"


def write_files(root, files):
    """Write text (dedented) or bytes under `root`. A bare name goes into the game `g`."""
    for name, content in files.items():
        path = root / (name if "/" in name or name == "mkdocs.yml" else f"tables/g/{name}")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content
            if isinstance(content, bytes)
            else textwrap.dedent(content).lstrip("\n").encode()
        )
    return root


@cache
def _standing_book(root):
    return load(root).book


def book_of(root):
    """A project's model. It is frozen, so that of a standing project is loaded only once."""
    return _standing_book(root) if root in (REPOSITORY, HARBOUR) else load(root).book


def problems_of(root):
    try:
        return load(root).warnings
    except ProblemsError as error:
        return error.problems


def run(*arguments):
    """Run the command in this process. An exception that escapes it fails the test."""
    return CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


def build(root, out, only="python,site,print,schemas"):
    result = run("build", root, "--out", out, "--only", only)
    assert result.exit_code == 0, result.output
    return out


def contents(out):
    """Each file of an output folder with its bytes, but for caches and the list of those files."""
    paths = {path.relative_to(out).as_posix(): path for path in out.rglob("*") if path.is_file()}
    ours = (
        name for name in paths if not name.startswith(".rulewright") and "__pycache__" not in name
    )
    return {name: paths[name].read_bytes() for name in sorted(ours)}


@cache
def _mypy_cache():
    return TemporaryDirectory()


def mypy(*paths):
    """What `mypy --strict` finds, with no configuration, run beside the first path."""
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "--no-error-summary"]
    # Most of a run goes into the standard library's stubs, so the runs of a process share a cache.
    command += ["--cache-dir", _mypy_cache().name]
    done = subprocess.run([*command, *paths], cwd=paths[0].parent, capture_output=True, text=True)
    return done.stdout + done.stderr


def pyright(*paths, root):
    """What pyright finds. Imports start from `root`."""
    from tests.node import require_node

    require_node()
    command = ["node", REPOSITORY / "node_modules/pyright/index.js", "--pythonversion", "3.11"]
    done = subprocess.run([*command, "--outputjson", *paths], cwd=root, capture_output=True)
    report = json.loads(done.stdout)
    assert report["summary"]["filesAnalyzed"] >= len(paths)
    return [
        (one["file"], one["range"]["start"]["line"] + 1, one["message"])
        for one in report["generalDiagnostics"]
    ]


@contextmanager
def imported(out, name="rulebook"):
    """The package generated under `out`, kept apart from any other of the same name."""

    def ours():
        return [module for module in sys.modules if module.partition(".")[0] == name]

    before = {module: sys.modules.pop(module) for module in ours()}
    sys.path.insert(0, str(out / "python"))
    importlib.invalidate_caches()
    try:
        yield importlib.import_module(name)
    finally:
        sys.path.remove(str(out / "python"))
        for module in ours():
            del sys.modules[module]
        sys.modules.update(before)
