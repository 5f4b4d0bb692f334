"""Past a stated limit, a file is refused with one problem, in a process that has 500 MB."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")
MEMORY = 500 * 2**20


def bomb(line):
    return "a0: &a0 {k: xxxxxxxx}\n" + "".join(
        line.replace("NEW", f"a{n + 1}").replace("OLD", f"a{n}") for n in range(25)
    )


FILES = {
    "flow nesting": ("rows: " + "[" * 100_000 + "]" * 100_000, "too-deep"),
    "mapping nesting": ("rows: " + "{a: " * 100_000, "too-deep"),
    "block nesting": ("- " * 100_000, "too-deep"),
    "nesting by aliases": (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(999)),
        "too-deep",
    ),
    "alias bomb": (
        bomb("NEW: &NEW [*OLD, *OLD, *OLD, *OLD, *OLD, *OLD, *OLD, *OLD, *OLD]\n"),
        "too-large",
    ),
    "merge bomb": (
        bomb("NEW: &NEW {<<: [*OLD, *OLD, *OLD, *OLD, *OLD, *OLD, *OLD, *OLD]}\n"),
        "too-large",
    ),
    "alias of itself": ("rows: &a [*a]", "yaml-syntax"),
    "large file": ("#" * 20_000_001, "too-large"),
    "long cell": ("title: " + "x" * 100_001, "too-large"),
    "long number": ("columns: {n: integer}\nrows: [{n: " + "9" * 9999 + "}]", "too-large"),
    "many columns": ("columns:\n" + "".join(f"  c{n}: text\n" for n in range(300)), "too-large"),
    "grid of itself": (
        "columns: {n: text, g: {type: integer, across: t, default: 0}}\nrows:\n"
        + "".join(f"- n: r{n}\n" for n in range(2000)),
        "too-large",
    ),
    "defaults of defaults": (
        "columns: {n: text, r: "
        + "{type: record, many: true, default: [{}, {}, {}, {}, {}, {}, {}, {}], fields: {r: " * 9
        + "{type: text, optional: true}"
        + "}}" * 9
        + "}\nrows: [{n: a}]",
        "too-large",
    ),
    "slow pattern": (
        "columns: {n: {type: text, pattern: '^(a|aa|a?)+$'}}\nrows:\n"
        + "".join(f"- n: {'a' * n}b\n" for n in range(90, 99)),
        "too-large",
    ),
    "large pattern": ("columns: {n: {type: text, pattern: '((a{999}){999}){999}'}}", "too-large"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
@pytest.mark.parametrize("name", FILES)
def test_it_is_refused(name, project):
    text, code = FILES[name]
    done = subprocess.run(
        [sys.executable, "-m", "rulewright", "check", project({"t.yaml": text.encode()})],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY)),
    )
    assert f"error[{code}]" in done.stderr
    assert done.stderr.endswith("\n1 error\n")
    assert done.returncode == 1
