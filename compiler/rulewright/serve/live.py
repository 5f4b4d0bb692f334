"""Keeps a project's site in memory, and builds it again whenever one of its files changes."""

import gc
import threading
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rulewright.build.cache import Cache
from rulewright.build.languages import not_yet_said
from rulewright.build.typst import can_print, make_pdfs
from rulewright.emit import Makers
from rulewright.emit.print import downloads
from rulewright.load import load
from rulewright.model.book import Audience, Rulebook
from rulewright.problems import Position, Problem, ProblemsError, disk_problem
from rulewright.problems.codes import Code
from rulewright.resolve.memo import Memo
from rulewright.serve.preview import LazyFiles, Preview
from rulewright.serve.watching import saves

_PAUSES_BEFORE_COLLECTING = 10
_MOST_UNCOLLECTED = 20


class BuildResult(NamedTuple):
    """The outcome of one build. After errors, `book` and `files` are the last good ones."""

    number: int
    book: Rulebook | None
    files: Mapping[str, bytes]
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
        self._previews: dict[str, Preview] = {}
        self._printing, self._making = threading.Lock(), threading.RLock()

    def rebuild(self) -> None:
        started = time.perf_counter()
        build = self._build(self.build.number + 1)
        with self.changed:
            self.build = build
            self.changed.notify_all()
        self.announce(build, time.perf_counter() - started)

    def watch(self, ready: Callable[[], None]) -> None:
        """Build, call `ready`, and then build again after each change until interrupted."""
        changes = saves(self.root)
        # The watcher starts with its first wait, so no save during the first build is missed.
        next(changes)
        self.rebuild()
        # The command has turned automatic collection off. It is done here, when nobody waits.
        gc.collect()
        gc.freeze()
        ready()
        pauses = builds = 0
        for is_saved in changes:
            if is_saved:
                self.rebuild()
            pauses, builds = 0 if is_saved else pauses + 1, builds + is_saved
            if builds and (pauses > _PAUSES_BEFORE_COLLECTING or builds > _MOST_UNCOLLECTED):
                gc.collect()
                builds = 0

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

    def _files(self, book: Rulebook, number: int, warnings: list[Problem]) -> LazyFiles:
        makers: Makers = {}
        for tag, one in {"": book, **book.translations}.items():
            if tag not in self._previews:
                cache = self._cache.within(tag) if tag else self._cache
                self._previews[tag] = Preview(self.root, cache, self._making)
            with one.language.in_force():
                links = downloads(one) if can_print() else []
                made, found = self._previews[tag].update(one, links, number)
            makers |= {f"{tag}/{path}" if tag else path: make for path, make in made.items()}
            warnings += not_yet_said(found, warnings) if tag else found
        return LazyFiles(makers)

    def _build(self, number: int) -> BuildResult:
        try:
            with self._memo.in_force():
                book, warnings = load(
                    self.root, self._cache, outside_links=self.outside_links, audience=self.audience
                )
            files = self._files(book, number, warnings)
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
