"""Does a part of the build on another core, where a process can be forked safely."""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def _threads() -> int:
    """A native library's count too, since one may hold a lock that a fork would never release."""
    return len(list(Path("/proc/self/task").glob("*")))


@contextmanager
def on_another_core(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Starts `work`, and gives a function that waits for its result, to be called once.

    Nothing but the result comes back. Work that fails there is done again here, to raise its error.
    """
    # A process that is started anew would take longer to read the project than the work takes.
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2 or _threads() != 1:
        yield work
        return
    reading, writing = os.pipe()
    sys.stdout.flush()
    if not (child := os.fork()):
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as sent:
                result = work()
                sys.stdout.flush()
                pickle.dump(result, sent, pickle.HIGHEST_PROTOCOL)
        finally:
            os._exit(0)
    os.close(writing)

    def wait() -> T:
        try:
            result: T = pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            return work()
        return result

    try:
        with os.fdopen(reading, "rb") as pipe:
            yield wait
    finally:
        # It is not killed, so that it removes its temporary files. Ctrl+C reaches it too.
        os.waitpid(child, 0)
