"""Each file in cases/ opens with all that `check` says of it, and then holds a project's files."""

import re
from pathlib import Path

import pytest
from tests.projects import run

CASES = sorted(Path(__file__).with_name("cases").glob("*.txt"))


def parts(case):
    expected, *sections = re.split(r"^=== (.*)\n", case.read_text(encoding="utf-8"), flags=re.M)
    files = {}
    for heading, text in zip(sections[::2], sections[1::2], strict=True):
        name, _, encoding = heading.partition(" saved as ")
        files[name] = text.encode(encoding or "utf-8")
    return expected, files


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_mistake_gets_its_message_and_no_other(case, project):
    expected, files = parts(case)
    result = run("check", project(files))
    assert result.stderr == expected
    assert result.exit_code == (1 if "error[" in expected else 0)
