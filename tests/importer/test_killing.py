"""An import that is killed leaves all of a book's files new, or all as they were."""

import os
import shutil
import sys
from itertools import count

import pytest
from tests.importer.conftest import pipes
from tests.projects import write_files

from rulewright.importer.run import Import
from rulewright.importer.source import Options
from rulewright.read.transaction import recover_import, replace_files

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
WRITES = ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod")
KILLED = 9


def book(edition):
    table = pipes("Name|Cost", f"Axe|{edition}")
    pictures = "".join(f"![](../art/{n}.svg)\n" for n in range(edition))
    return {f"art/{n}.svg": f"<svg id='e{edition}'/>" for n in range(edition)} | {
        "rules/arms.md": f"# Arms {edition}\n## Axes\n{table}{pictures}"
    }


def killed_at(write, action):
    """Whether the action got as far as that write, before which its process ends at once."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, KILLED)
        return status == KILLED
    writes = count()

    def step(*_):
        if next(writes) == write:
            os._exit(KILLED)

    def hook(event, given):
        if event in WRITES or (event == "open" and given[2] & (os.O_WRONLY | os.O_RDWR)):
            step()

    status = 1
    try:
        sys.addaudithook(hook)
        os.fsync = step
        action()
        status = 0
    finally:
        os._exit(status)


def contents(root):
    found = (path for path in root.rglob("*") if path.relative_to(root).parts[0] != "build")
    return {path.relative_to(root): path.is_file() and path.read_bytes() for path in found}


@pytest.mark.parametrize("earlier", [False, True])
def test_a_book_lands_whole_or_not_at_all_whichever_write_is_the_last(tmp_path, earlier):
    root, source, copy = tmp_path / "project", tmp_path / "book", tmp_path / "copy"
    options = Options(chapters=True, replace=True)
    root.mkdir()
    if earlier:
        write_files(source, {name: text.encode() for name, text in book(1).items()})
        Import([source], root, "g", options).save()
    write_files(source, {name: text.encode() for name, text in book(2).items()})
    job, old, outcomes = Import([source], root, "g", options), contents(root), []
    shutil.copytree(root, copy)
    while killed_at(len(outcomes), job.save):
        # The command that cleans up is killed too.
        killed_at(len(outcomes) % 13, lambda: recover_import(root))
        recover_import(root)
        outcomes.append(contents(root))
        shutil.rmtree(root)
        shutil.copytree(copy, root)
    new = contents(root)
    assert len([path for path in new if new[path] and new[path] != old.get(path)]) >= 4
    landed = outcomes.index(new)
    assert landed > 20
    assert outcomes == [old] * landed + [new] * (len(outcomes) - landed)


def test_a_file_that_was_edited_after_the_kill_keeps_the_edit(tmp_path):
    files = {"tables/a": b"new", "tables/b": b"new"}
    for write in count():
        write_files(tmp_path, dict.fromkeys(files, b"old"))
        assert killed_at(write, lambda: replace_files(tmp_path, files))
        if (tmp_path / "tables/b").read_bytes() == b"new":
            break
        recover_import(tmp_path)
    (tmp_path / "tables/a").write_bytes(b"mine")
    recover_import(tmp_path)
    assert [(tmp_path / name).read_bytes() for name in files] == [b"mine", b"old"]
