"""Emitters that take steps from the last build give what they would without it."""

import json
import os
import subprocess
import sys
import zipfile

from tests.edits import emitted_again
from tests.projects import HARBOUR

from rulewright.analysis import analyse
from rulewright.build.cache import FOLDER
from rulewright.read.sources import Sources


def test_only_the_steps_that_read_a_change_are_run_again():
    def ran(cost="1", name="Axe", chapter="# Work"):
        nonlocal kept
        tools = [{"id": "axe", "name": name, "cost": cost}]
        ref = {"type": "ref", "to": "tools"}
        tables = {
            "tools": {"columns": {"name": "text", "cost": "dice"}, "rows": tools},
            "jobs": {
                "columns": {"tool": ref},
                "rows": [{"tool": "axe"}],
            },
            "days": {"about": "See [[work]].", "columns": {"name": "text"}},
        }
        texts = {f"tables/g/{name}.yaml": json.dumps(table) for name, table in tables.items()}
        _, kept, steps = emitted_again(
            analyse(Sources(texts | {"docs/g/work.md": chapter})).book, kept
        )
        return {step.rpartition("/")[2] for step in steps if step.startswith("page/")}

    kept = {}
    assert ran() == {"tools", "jobs", "days"}
    assert ran() == set()
    assert ran(cost="d6") == ran(cost="1d6") == ran() == {"tools"}
    assert ran(name="Adze") == ran() == {"tools", "jobs"}
    assert ran(chapter="# Work\n\nMore.") == set()
    assert ran(chapter="# Toil") == {"days"}


def test_another_process_records_the_same(tmp_path):
    def recorded(seed):
        out = tmp_path / seed
        command = [sys.executable, "-m", "rulewright", "build", HARBOUR, "--only", "python,site"]
        environment = os.environ | {"PYTHONHASHSEED": seed}
        subprocess.run([*command, "--out", out], env=environment, check=True, capture_output=True)
        archives = map(zipfile.ZipFile, (out / FOLDER).glob("*.zip"))
        return {n: z.read(n) for z in archives for n in z.namelist() if "/en/harbour/" in n}

    assert len(first := recorded("1")) > 30
    assert recorded("2") == first
