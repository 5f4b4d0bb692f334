"""The project's tasks. `python3 noxfile.py -s NAME` runs one, and sets up all that it needs."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

if __name__ == "__main__":
    # Nox goes into a folder of its own, so that nothing but pip has to be there already.
    runner = Path(__file__).resolve().parent / ".nox" / f"runner-{sys.implementation.cache_tag}"
    if not (runner / "nox").is_dir():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--target", str(runner), "nox>=2025.2"], check=True)
    command = [sys.executable, "-m", "nox", "--noxfile", __file__, *sys.argv[1:]]
    sys.exit(subprocess.call(command, env=os.environ | {"PYTHONPATH": str(runner)}))

import nox

nox.options.sessions = ["test"]
nox.options.reuse_venv = "yes"

QUIET = ["--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error"]
# Each worker takes neighbouring tests, which share their fixtures.
WORKERS = ["--numprocesses", "auto", "--dist", "worksteal"]


def install(session: nox.Session, extras: str = "") -> None:
    # Without bytecode, each of the many processes that tests start would compile us again.
    session.env.update(PYTHONPATH=None, PYTHONDONTWRITEBYTECODE=None)
    # An editable install follows the sources, so only a change of pyproject.toml needs another.
    wanted, installed = Path("pyproject.toml").read_bytes(), Path(session.bin, "rulewright.stamp")
    if not installed.exists() or installed.read_bytes() != wanted:
        session.install("--editable", f".{extras}")
        installed.write_bytes(wanted)


@nox.session
def build(session: nox.Session) -> None:
    """Build the Python package, the site and the PDFs."""
    install(session)
    session.run("rulewright", "build", *session.posargs)


@nox.session
def serve(session: nox.Session) -> None:
    """Show the site in a browser, and rebuild it on every save."""
    install(session)
    session.run("rulewright", "serve", *session.posargs)


@nox.session
def generate(session: nox.Session) -> None:
    """Make the bundles, the scripts' payload types and the gettext template again."""
    install(session)
    session.run("npm", "install", *QUIET, external=True)
    session.run("python", "-m", "tools")


@nox.session
def test(session: nox.Session) -> None:
    """Run the linters, the type checkers and the tests."""
    install(session, "[dev]")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    checks = [["mypy"], ["lint-imports"]]
    if shutil.which("npm") or os.environ.get("CI"):
        session.run("npm", "install", *QUIET, external=True)
        checks.append(["npm", "run", "--silent", "lint"])
    else:
        session.warn("npm is not installed, so the TypeScript is not checked.")
    # The slower checks run beside the tests, and each prints only if it fails.
    with ThreadPoolExecutor(1) as beside:
        running = [beside.submit(session.run, *one, external=True, silent=True) for one in checks]
        session.run("pytest", *WORKERS, "-m", "not installed and not windows", *session.posargs)
    for check in running:
        check.result()


@nox.session
def wheel(session: nox.Session) -> None:
    """Install a built wheel, and then a git URL, into new environments and use them."""
    install(session, "[dev]")
    session.run("pytest", "--numprocesses", "auto", "-m", "installed", *session.posargs)


@nox.session
def windows(session: nox.Session) -> None:
    """Run a newcomer's path under Wine, and compare its outputs with this machine's."""
    install(session, "[dev]")
    session.run("pytest", "-m", "windows", *session.posargs)


@nox.session
def benchmarks(session: nox.Session) -> None:
    """Measure Rulewright beside the usual tools."""
    session.env["PYTHONPATH"] = None
    session.install(".[benchmarks]")
    session.run("python", "-m", "benchmarks", *session.posargs)
