"""The rules as they were at a git revision."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath

from rulewright import limits
from rulewright.analysis import Analysis, analyse
from rulewright.diff.git import LINK, SUBMODULE, Repository, TreeEntry
from rulewright.layers.audience import Edition
from rulewright.model.book import Audience, Rulebook, Settings
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code
from rulewright.read.pack import FOLDER as PACKS
from rulewright.read.pack import PackFiles, pack_of
from rulewright.read.project import ProjectFiles
from rulewright.read.site_config import config_file
from rulewright.read.sources import MARKDOWN_SUFFIXES, YAML_SUFFIXES, Sources, sources_of

_SUFFIXES = {"tables": YAML_SUFFIXES, "docs": MARKDOWN_SUFFIXES, PACKS: (".zip",)}


class UnknownRevisionError(Exception):
    """The repository has no such commit."""


def load_revision(
    root: Path, revision: str, today: Iterable[PackFiles], audience: Audience
) -> Analysis:
    """An empty book if there were no tables yet. Problems are placed at `REVISION:file`."""
    repository = Repository(root)
    top, prefix = repository.place()
    commit = repository.commit(revision)
    if commit is None:
        raise UnknownRevisionError(revision)
    try:
        snapshot = _Snapshot()
        for name in _SUFFIXES:
            snapshot.follow(top, commit, prefix + name, PurePosixPath(name))
        sources = replace(_sources(snapshot.contents, root, today), attachments=snapshot.others)
        analysis = analyse(sources, seek_pictures=False, audience=audience)
        if not analysis.is_valid:
            raise ProblemsError(analysis.problems)
    except ProblemsError as error:
        if any(problem.code == Code.NO_TABLES for problem in error.problems):
            nothing = Edition(ProjectFiles(Sources({})), {})
            return Analysis(Rulebook(Settings(), {}, {}), [], nothing)
        hint = "Choose a revision at which `rulewright check` passes."
        raise ProblemsError(broken(error.problems, revision, hint)) from None
    return analysis


def _sources(contents: dict[str, bytes | None], root: Path, today: Iterable[PackFiles]) -> Sources:
    """Packs are often kept out of git. Today's then stand in for them."""
    zips = {name: data for name, data in contents.items() if name.startswith(f"{PACKS}/")}
    own = {name: data for name, data in contents.items() if name not in zips}
    games = {name.split("/")[1] for name in own if name.startswith("tables/")}
    packs = [pack_of(data, name) for name, data in zips.items()]
    # What mkdocs.yml holds back today stays out of the report, whatever it was then.
    sources = sources_of(own, config_file(root))
    return sources.with_packs(packs or (pack for pack in today if pack.game not in games))


def broken(problems: list[Problem], revision: str, hint: str) -> Iterator[Problem]:
    message = f"the rules at {revision} have errors, so they cannot be compared"
    yield Problem(Position(revision), Code.BROKEN_REVISION, message, f"{hint} Its errors follow.")
    for problem in problems:
        if problem.severity == "error":
            file = f"{revision}:{problem.position.file}"
            yield replace(problem, position=problem.position._replace(file=file))


class _Snapshot:
    """The tables and pages of a commit, with its links and submodules followed."""

    def __init__(self) -> None:
        # By path in the project. A file that is too large to read has None.
        self.contents: dict[str, bytes | None] = {}
        # The other files in docs/, by whose names a supplement finds its base's pictures.
        self.others: tuple[str, ...] = ()
        self._games: set[str] = set()

    def follow(self, top: Path, commit: str, source: str, target: PurePosixPath) -> None:
        """Read what lies at `source`, a path from the repository's `top`, as `target`."""
        found = Repository(top).find(commit, source)
        # The loader goes through a link to tables/, docs/ or a game's folder, and no deeper.
        may_be_folder = len(target.parts) <= 2
        if found.kind == "tree" and may_be_folder:
            self._tree(top, commit, found.id, f"{source}/", target)
        elif found.kind == "blob":
            self._read(top, {target: TreeEntry("", found.id, found.size, source)})
        elif found.kind == "symlink" and (
            _is_read(target) or (may_be_folder and not target.suffix)
        ):
            _not_in_history(target, "is a link out of the repository", "Commit the files instead.")
        elif found.kind == "missing" and len(target.parts) == 1:
            self._submodule(top, commit, source, target)

    def _tree(self, top: Path, commit: str, tree: str, source: str, target: PurePosixPath) -> None:
        files = {}
        for entry in Repository(top).entries(tree):
            path = target / entry.path
            if any(part[0] == "." or "\\" in part for part in path.parts) or path.is_absolute():
                continue
            # Pages outside the games' folders are not compared, so no fault in one may stop us.
            if path.parts[0] == "docs" and path.parts[1] not in self._games:
                continue
            if entry.mode == LINK:
                self.follow(top, commit, source + entry.path, path)
            elif entry.mode == SUBMODULE:
                self._submodule(top, commit, source + entry.path, path)
            else:
                files[path] = entry
        self._read(top, files)

    def _submodule(self, top: Path, commit: str, source: str, target: PurePosixPath) -> None:
        pinned = next(Repository(top).entries(commit, source), None)
        if pinned is None or pinned.mode != SUBMODULE:
            return
        if not ((top / source / ".git").exists() and Repository(top / source).commit(pinned.id)):
            hint = "Fetch it with `git submodule update --init`."
            _not_in_history(target, "is a submodule whose commit is not here", hint)
        self._tree(top / source, pinned.id, pinned.id, "", target)

    def _read(self, top: Path, files: dict[PurePosixPath, TreeEntry]) -> None:
        wanted = {path: entry for path, entry in files.items() if _is_read(path)}
        self.others += tuple(
            str(path.relative_to("docs"))
            for path in files.keys() - wanted.keys()
            if path.parts[0] == "docs"
        )
        small = {path: e.id for path, e in wanted.items() if e.size <= _most_bytes(path)}
        contents = Repository(top).contents(list(small.values()))
        for path in wanted:
            self.contents[str(path)] = next(contents) if path in small else None
            if path.parts[0] == "tables":
                self._games.add(path.parts[1])


def _most_bytes(path: PurePosixPath) -> int:
    return limits.PACK_BYTES if path.parts[0] == PACKS else limits.FILE_BYTES


def _is_read(path: PurePosixPath) -> bool:
    return path.suffix.lower() in _SUFFIXES[path.parts[0]]


def _not_in_history(path: PurePosixPath, cause: str, hint: str) -> None:
    message = f"this {cause}, so git cannot say what it held"
    raise ProblemsError([Problem(Position(str(path)), Code.NO_HISTORY, message, hint)])
