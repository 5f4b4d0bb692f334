"""What is generated and committed is up to date."""

import pytest
from tests.node import require_node
from tools.generated import GENERATORS, committed


@pytest.mark.parametrize("folder", GENERATORS)
def test_a_generated_folder_is_what_its_sources_give(folder):
    require_node()
    old, new = committed(folder), GENERATORS[folder]()
    stale = sorted(name for name in old | new if old.get(name) != new.get(name))
    assert stale == [], "run `python3 noxfile.py -s generate`"
