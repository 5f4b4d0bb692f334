"""Each `*.test.ts` here holds unit tests of web/, for Node's own test runner."""

import re
from pathlib import Path

import pytest
from tests.node import run_script

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", sorted(str(p.relative_to(HERE)) for p in HERE.rglob("*.test.ts")))
def test_the_unit_tests_pass(name, tmp_path):
    assert re.search(r"\bpass [1-9]", run_script(HERE / name, tmp_path))
