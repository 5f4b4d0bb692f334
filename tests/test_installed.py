"""Installed into a new environment outside the checkout, everything works."""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from tests.projects import REPOSITORY


def call(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_sources(folder):
    """The work tree without its ignored files, as a repository of its own."""
    folder.mkdir()
    git = [
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
    ]
    call(*git, "init", cwd=folder)
    call(*git, "--git-dir", folder / ".git", "--work-tree", REPOSITORY, "add", ".", cwd=REPOSITORY)
    call(*git, "commit", "--message", "Sources", cwd=folder)
    call(*git, "checkout", ".", cwd=folder)
    return folder


@pytest.mark.installed
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_init_and_build_work_and_the_generated_package_installs(source, tmp_path):
    sources = copy_of_the_sources(tmp_path / "sources")
    wanted = f"git+{sources.as_uri()}"
    if source == "wheel":
        call(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", sources, cwd=tmp_path)
        (wanted,) = (tmp_path / "dist").glob("*.whl")
    venv.create(tmp_path / "environment", with_pip=True)
    programs = tmp_path / "environment" / ("Scripts" if os.name == "nt" else "bin")
    call(programs / "python", "-m", "pip", "install", "--no-compile", wanted, cwd=tmp_path)

    call(programs / "rulewright", "init", "my game", cwd=tmp_path)
    call(programs / "rulewright", "build", "my game", cwd=tmp_path)
    call(programs / "mkdocs", "build", "--strict", cwd=tmp_path / "my game")
    call(programs / "rulewright", "export", "xlsx", "my game", cwd=tmp_path)
    for path in (
        ".vscode/settings.json",
        "build/print/lantern.pdf",
        "site/lantern/loot/index.html",
    ):
        assert (tmp_path / "my game" / path).is_file()

    call(programs / "rulewright", "build", REPOSITORY, "--out", "games", cwd=tmp_path)
    call(programs / "python", "-m", "pip", "install", tmp_path / "games/python", cwd=tmp_path)
    program = (
        "from rulebook import slayer; print(slayer.power(31, 30), slayer.levels.at(12_000).level)"
    )
    assert call(programs / "python", "-c", program, cwd=tmp_path).split() == ["30", "5"]


def test_every_folder_of_the_compiler_is_packaged():
    listed = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["tool"]["setuptools"][
        "packages"
    ]
    files = (REPOSITORY / "compiler/rulewright").rglob("*.*")
    folders = {
        file.parent.relative_to(REPOSITORY / "compiler") for file in files if file.suffix != ".pyc"
    }
    assert {".".join(Path(folder).parts) for folder in folders} <= set(listed)
