"""Each public signature can be resolved, and names only what the package exports."""

import inspect
import re
import subprocess
import sys
import typing

import pytest
from tests.formulas.test_rule_cells import GAME
from tests.projects import HARBOUR, REPOSITORY, build, imported, mypy, pyright, write_files


def public(thing):
    """It, and the methods that a program calls."""
    yield thing
    for name, member in inspect.getmembers(thing) if inspect.isclass(thing) else ():
        function = getattr(member, "fget", member)
        if inspect.isfunction(function) and (name[0] != "_" or name == "__call__"):
            yield function


def classes_in(hint):
    yield from [origin] if inspect.isclass(origin := typing.get_origin(hint) or hint) else []
    for inner in hint if isinstance(hint, list) else typing.get_args(hint):
        yield from classes_in(inner)


@pytest.mark.parametrize("root", [HARBOUR, REPOSITORY, None])
def test_every_type_in_a_signature_is_exported(root, built, tmp_path):
    out = (
        built(root, "python")
        if root
        else build(write_files(tmp_path, GAME), tmp_path / "o", "python")
    )
    with imported(out) as package:
        modules = [package, *package.games.values()]
        exported = [getattr(module, name) for module in modules for name in module.__all__]
        things = [one for one in exported if inspect.isclass(one) or inspect.isfunction(one)]
        parts = (part for one in things for part in public(one))
        # The syntax tree of dice is the compiler's business.
        hints = (typing.get_type_hints(part) for part in parts if part.__name__ != "tree")
        named = {c for some in hints for n, h in some.items() if n[0] != "_" for c in classes_in(h)}
        ours = {one for one in named if one.__module__.startswith("rulebook")}
        assert package.Dice in ours and ours <= set(things)


def test_the_manuals_programs_run_and_pass_both_checkers_with_the_package(built, tmp_path):
    page = (REPOSITORY / "docs/manual/programs.md").read_text("utf-8")
    pairs = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", page, re.DOTALL)
    (tmp_path / "rulebook").symlink_to(built(REPOSITORY, "python") / "python/rulebook")
    programs = [tmp_path / f"{job}.py" for job in ("bot", "balance", "api")]
    for path, (program, shown) in zip(programs, pairs, strict=True):
        path.write_text(program, "utf-8")
        done = subprocess.run(
            [sys.executable, "-BX", "utf8", path], capture_output=True, encoding="utf-8"
        )
        assert (done.stdout, done.stderr) == (shown, "")
    assert mypy(*programs) == ""
    assert pyright(tmp_path / "rulebook", *programs, root=tmp_path) == []
