"""After `import --update` the table holds both sides' edits, or there is a conflict."""

import pytest
from tests.update.merge_model import KINDS, Author


@pytest.mark.parametrize("kind", KINDS)
def test_random_edits_exports_and_imports_agree_with_the_model(tmp_path, kind):
    outcomes = Author(tmp_path, kind, seed=0).work(imports=8)
    assert outcomes["both"], "no import joined edits of both sides"
