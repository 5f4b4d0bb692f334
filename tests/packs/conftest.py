import pytest
from tests.packs.lantern import LANTERN, pack_of
from tests.projects import write_files


@pytest.fixture(scope="session")
def lantern(tmp_path_factory):
    """The bytes of the pack of `LANTERN`."""
    return pack_of(write_files(tmp_path_factory.mktemp("lantern"), LANTERN), "lantern")
