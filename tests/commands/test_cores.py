"""Work on another core. Each test has a process of its own, since one with threads never forks."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest
from tests.projects import contents, run

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)


def printed(program):
    start = "import os, threading\nfrom rulewright.build.cores import on_another_core\n"
    done = subprocess.run(
        [sys.executable, "-c", start + dedent(program)], capture_output=True, text=True, check=True
    )
    assert done.stderr == ""
    return done.stdout.split()


def test_a_large_result_comes_from_another_process_and_nothing_is_printed_twice():
    assert printed("""
        print("before")
        with on_another_core(lambda: (os.getpid(), bytes(9_000_000))) as wait:
            process, data = wait()
        print(process != os.getpid(), len(data))
    """) == ["before", "True", "9000000"]


def test_an_error_is_raised_here_and_work_that_was_killed_is_done_again():
    assert printed("""
        here = os.getpid()
        with on_another_core(lambda: os.getpid() == here or os.kill(os.getpid(), 9)) as wait:
            print(wait())
        try:
            with on_another_core(lambda: 1 / 0) as wait:
                wait()
        except ZeroDivisionError:
            print("raised")
    """) == ["True", "raised"]


def test_work_that_nobody_waits_for_leaves_no_process():
    assert printed("""
        with on_another_core(lambda: bytes(9_000_000)), on_another_core(lambda: bytes(9_000_000)):
            pass
        try:
            os.wait()
        except ChildProcessError:
            print("none")
    """) == ["none"]


def test_a_process_with_threads_does_the_work_itself():
    assert printed("""
        threading.Thread(target=threading.Event().wait, daemon=True).start()
        with on_another_core(os.getpid) as wait:
            print(wait() == os.getpid())
    """) == ["True"]


def test_one_core_and_two_build_the_same_files_and_keep_the_same_entries(tmp_path):
    assert run("init", tmp_path / "game").exit_code == 0
    for name, cores in (("one", 1), ("two", 2)):
        some = sorted(os.sched_getaffinity(0))[:cores]
        arguments = ["build", str(tmp_path / "game"), "--out", str(tmp_path / name)]
        printed(f"""
            os.sched_setaffinity(0, {some})
            from rulewright.commands.cli import main
            main({[*arguments, "--only", "python,site"]})
        """)
    assert contents(tmp_path / "one") == contents(tmp_path / "two")
    one, two = ({p.name for p in tmp_path.glob(f"{name}/.*/*.zip")} for name in ("one", "two"))
    assert one == two != set()
