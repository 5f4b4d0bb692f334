"""Fixtures that many tests share, and the settings that keep property tests seeded and quick."""

import gc
import shutil

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings
from tests.projects import HARBOUR, REPOSITORY, build, imported, write_files

from rulewright.build.cache import FOLDER as CACHE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Tests keep many objects alive, and by default the collector spends much time walking them.
gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """built(root, only) gives an output folder. Each is built once, for all workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def output(root, only="python,site,print,schemas"):
        out = shared / f"built-{'harbour' if root == HARBOUR else 'shipped'}-{only}"
        assert root in (HARBOUR, REPOSITORY)
        with FileLock(f"{out}.lock"):
            if not (out / ".rulewright-files").exists():
                if "print" in only and only != "print":
                    # Start from the print build's cache, so that the PDFs are compiled only once.
                    shutil.copytree(output(root, "print") / CACHE, out / CACHE, dirs_exist_ok=True)
                build(root, out, only)
        return out

    return output


@pytest.fixture(scope="module")
def rulebook(built):
    """The package generated from the shipped games."""
    with imported(built(REPOSITORY, "python")) as package:
        yield package


@pytest.fixture
def project(tmp_path):
    """project({"weapons.yaml": "..."}) writes a project and gives its folder."""
    return lambda files: write_files(tmp_path / "project", files)
