"""`serve` takes no port that is in use."""

import socket

from tests.projects import HARBOUR, run


def test_a_port_that_another_program_listens_on_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = run("serve", HARBOUR, "--port", other.getsockname()[1])
    assert (result.exit_code, "another program is using it" in result.stderr) == (2, True)
