"""Keeps a project's site in memory, and builds it again whenever one of its files changes."""

import gc
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from watchfiles import Change, watch

from rulewright.build.cache import Cache
from rulewright.build.languages import translated_parts
from rulewright.build.mkdocs.site import make_site
from rulewright.build.typst import can_print, make_pdfs
from rulewright.emit import Files
from rulewright.emit.print import downloads
from rulewright.load import load
from rulewright.model.book import Audience, Rulebook
from rulewright.problems import Position, Problem, ProblemsError, disk_problem
from rulewright.problems.codes import Code
from rulewright.read.folders import is_stray
from rulewright.read.site_config import CONFIG_FILES
from rulewright.resolve.memo import Memo

_WATCHED = ("tables", "docs", "packs", "fonts", "overrides", "translations", *CONFIG_FILES)
# An editor's save is several events, so a build waits until they have stopped for this long.
_QUIET_MILLISECONDS = 5


class BuildResult(NamedTuple):
    """The outcome of one build. After errors, `book` and `files` are the last good ones."""

    number: int
    book: Rulebook | None
    files: Files
    problems: Sequence[Problem]

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


class LiveSite:
    def __init__(
        self,
        root: Path,
        announce: Callable[[BuildResult, float], None],
        *,
        outside_links: bool = False,
        audience: Audience = "players",
    ) -> None:
        self.root = root
        self.outside_links = outside_links
        self.audience = audience
        self.announce = announce
        # Counting from the clock lets a page that was left open notice a restarted server.
        self.build = BuildResult(time.time_ns() // 1_000_000, None, {}, ())
        self.changed = threading.Condition()
        self._cache, self._memo = Cache(None), Memo()
        self._printing = threading.Lock()

    def rebuild(self) -> None:
        started = time.perf_counter()
        build = self._build(self.build.number + 1)
        with self.changed:
            self.build = build
            self.changed.notify_all()
        self.announce(build, time.perf_counter() - started)
        # The command has turned automatic collection off, so it is done here, between builds.
        gc.collect()

    def watch(self, ready: Callable[[], None]) -> None:
        """Build, call `ready`, and then build again after each change until interrupted."""
        root = self.root.resolve()
        # The watcher follows no link that is a file, or that leads out of the project.
        linked = (
            p.resolve()
            for name in _WATCHED
            for p in [root / name, *root.glob(f"{name}/**/*")]
            if p.is_symlink()
        )
        places = [*(root / name for name in _WATCHED), *filter(Path.exists, linked)]

        def matters(_: Change, path: str) -> bool:
            return any(Path(path).is_relative_to(p) for p in places) and not is_stray(
                Path(path).name
            )

        # The watcher starts with its first wait, so no save during the first build is missed.
        changes = watch(
            root,
            *places[len(_WATCHED) :],
            watch_filter=matters,
            step=_QUIET_MILLISECONDS,
            rust_timeout=_QUIET_MILLISECONDS * 20,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        next(changes)
        self.rebuild()
        ready()
        for _ in filter(None, changes):
            self.rebuild()

    def pdf(self, path: str, tag: str = "") -> bytes | None:
        """Typesetting is slow, so it waits until somebody asks for a PDF."""
        if not (book := self.build.book):
            return None
        book, cache = book.translations.get(tag) if tag else book, self._cache
        if not book:
            return None
        cache = cache.within(tag) if tag else cache
        with self._printing, book.language.in_force():
            started = time.perf_counter()
            pdfs, _, warnings = make_pdfs(self.root, book, cache)
        self.announce(self.build._replace(problems=warnings), time.perf_counter() - started)
        return pdfs.get(path)

    def _build(self, number: int) -> BuildResult:
        try:
            with self._memo.in_force():
                book, warnings = load(
                    self.root, self._cache, outside_links=self.outside_links, audience=self.audience
                )
            with book.language.in_force():
                pdfs = downloads(book) if can_print() else []
                files = make_site(self.root, book, self._cache, pdfs, {}, warnings, live=True)
            files |= translated_parts(
                self.root,
                book,
                self._cache,
                warnings,
                pdfs=False,
                site=True,
                live=True,
                downloads=lambda other: downloads(other) if can_print() else [],
            )[1]
        except ProblemsError as error:
            return self.build._replace(number=number, problems=error.problems)
        except OSError as error:
            return self.build._replace(number=number, problems=[disk_problem(error)])
        except Exception as error:  # The author's next save must still be seen.
            traceback.print_exc()
            hint = "This is a fault in Rulewright. The terminal has the details."
            problem = Problem(Position("tables"), Code.INTERNAL_ERROR, repr(error), hint)
            return self.build._replace(number=number, problems=[problem])
        return BuildResult(number, book, files, warnings)
