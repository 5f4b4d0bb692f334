"""Reads a git repository's history. Nothing here touches its work tree or its index."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code

LINK, SUBMODULE = "120000", "160000"


class TreeEntry(NamedTuple):
    mode: str
    id: str
    size: int
    path: str


class Object(NamedTuple):
    """Its kind is `blob`, `tree` or `missing`, or `symlink` if it leaves the repository."""

    kind: str
    id: str = ""
    size: int = 0


class Repository:
    """The repository that holds `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def _environment(self) -> dict[str, str]:
        """A git hook's environment names its repository and index, which would override -C."""
        asked = subprocess.run(["git", "rev-parse", "--local-env-vars"], capture_output=True)
        local = {name for name in os.fsdecode(asked.stdout).split() if "CONFIG" not in name}
        return {name: value for name, value in os.environ.items() if name not in local}

    def place(self) -> tuple[Path, str]:
        """The repository's top folder, and the path from there to ours, as `games/mine/`."""
        up, _, prefix = os.fsdecode(
            self._ask("rev-parse", "--show-cdup", "--show-prefix")
        ).partition("\n")
        return self.folder / up, prefix.removesuffix("\n")

    def commit(self, revision: str) -> str | None:
        """The id of the commit that `revision` names, if it names exactly one."""
        # In two steps, because a suffix would become part of the search in `:/some words`.
        for suffix in ("", "^{commit}"):
            found = self._run("rev-parse", "--verify", "-q", "--end-of-options", revision + suffix)
            revision = os.fsdecode(found.stdout).strip()
            if found.returncode or not re.fullmatch("[0-9a-f]+", revision):
                return None
        return revision

    def find(self, commit: str, path: str) -> Object:
        """What lies at `path` from the top, after following links."""
        asked = os.fsencode(f"{commit}:{path}\n")
        answer = self._ask("cat-file", "--batch-check", "--follow-symlinks", given=asked)
        if found := re.match(rb"([0-9a-f]+) (blob|tree) ([0-9]+)\n", answer):
            return Object(found[2].decode(), found[1].decode(), int(found[3]))
        return Object("symlink" if answer.startswith(b"symlink ") else "missing")

    def entries(self, tree: str, *paths: str) -> Iterator[TreeEntry]:
        """The files, links and submodules at any depth of a tree, or of those paths in it."""
        options = ("--literal-pathspecs", "ls-tree", "-r", "-l", "-z", "--full-tree")
        for line in self._ask(*options, tree, "--", *paths).split(b"\0")[:-1]:
            facts, _, path = os.fsdecode(line).partition("\t")
            mode, _, name, size = facts.split()
            yield TreeEntry(mode, name, int(size) if size.isdigit() else 0, path)

    def contents(self, blobs: Sequence[str]) -> Iterator[bytes]:
        """Each blob's bytes, from a single run of git."""
        asked = "".join(f"{blob}\n" for blob in blobs).encode()
        answer, at = self._ask("cat-file", "--batch", given=asked), 0
        for blob in blobs:
            start = answer.index(b"\n", at) + 1
            size = answer[at:start].split()[-1]
            if not size.isdigit():
                raise self._failure(f"the object {blob} is missing")
            at = start + int(size) + 1
            yield answer[start : at - 1]

    def _ask(self, *arguments: str, given: bytes = b"") -> bytes:
        done = self._run(*arguments, given=given)
        if done.returncode:
            raise self._failure(" ".join(os.fsdecode(done.stderr).split()).removeprefix("fatal: "))
        return done.stdout

    def _run(self, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        command = ["git", "-C", str(self.folder), *arguments]
        try:
            return subprocess.run(
                command, input=given, capture_output=True, check=False, env=self._environment
            )
        except FileNotFoundError:
            hint = (
                "Earlier versions of the rules are read from git. Install it, and put it on PATH."
            )
            problem = Problem(Position(str(self.folder)), Code.NO_GIT, "git was not found", hint)
            raise ProblemsError([problem]) from None

    def _failure(self, cause: str) -> ProblemsError:
        message = f"git cannot read this project's history: {cause}"
        hint = "The project must be in a git repository, with its tables committed."
        return ProblemsError([Problem(Position(str(self.folder)), Code.NO_HISTORY, message, hint)])
