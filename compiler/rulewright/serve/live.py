"""Keeps a project's site in memory, and builds it again whenever one of its files changes."""

import gc
import os
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulewright.build.cache import Cache
from rulewright.build.mkdocs.site import make_site
from rulewright.build.typst import can_print, make_pdfs
from rulewright.emit import Files
from rulewright.emit.print import downloads
from rulewright.load import load
from rulewright.model.book import Rulebook
from rulewright.problems import Position, Problem, ProblemsError, disk_problem
from rulewright.problems.codes import Code

_FOLDERS = ("tables", "docs", "fonts", "overrides")
_FILES = ("mkdocs.yml", "mkdocs.yaml")
_SECONDS_BETWEEN_LOOKS = 0.02


class Edition(NamedTuple):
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
        self, root: Path, announce: Callable[[Edition, float], None], *, outside_links: bool = False
    ) -> None:
        self.root = root
        self.outside_links = outside_links
        self.announce = announce
        # Counting from the clock lets a page that was left open notice a restarted server.
        self.edition = Edition(time.time_ns() // 1_000_000, None, {}, ())
        self.changed = threading.Condition()
        self._cache = Cache(None)
        self._printing = threading.Lock()
        self._seen: object = None

    def refresh(self) -> None:
        """Build, if a file has changed since the last build began."""
        seen = sorted(self._stamps())
        if seen == self._seen:
            return
        self._seen, started = seen, time.perf_counter()
        edition = self._build(self.edition.number + 1)
        with self.changed:
            self.edition = edition
            self.changed.notify_all()
        self.announce(edition, time.perf_counter() - started)
        # The command has turned automatic collection off, so it is done here, between builds.
        gc.collect()

    def watch(self) -> None:
        """Looking at the files, unlike asking to be told, works with every disk and editor."""
        while True:
            number, started = self.edition.number, time.perf_counter()
            self.refresh()
            looking = time.perf_counter() - started if number == self.edition.number else 0
            time.sleep(max(_SECONDS_BETWEEN_LOOKS, 20 * looking))

    def pdf(self, path: str) -> bytes | None:
        """Typesetting is slow, so it waits until somebody asks for a PDF."""
        if not (book := self.edition.book):
            return None
        with self._printing:
            started = time.perf_counter()
            pdfs, _, warnings = make_pdfs(self.root, book, self._cache)
        self.announce(self.edition._replace(problems=warnings), time.perf_counter() - started)
        return pdfs.get(path)

    def _build(self, number: int) -> Edition:
        try:
            book, warnings = load(self.root, self._cache, outside_links=self.outside_links)
            files = make_site(
                self.root, book, self._cache, downloads(book) * can_print(), {}, warnings
            )
        except ProblemsError as error:
            return self.edition._replace(number=number, problems=error.problems)
        except OSError as error:
            return self.edition._replace(number=number, problems=[disk_problem(error)])
        except Exception as error:  # The author's next save must still be seen.
            traceback.print_exc()
            hint = "This is a fault in Rulewright. The terminal has the details."
            problem = Problem(Position("tables"), Code.INTERNAL_ERROR, repr(error), hint)
            return self.edition._replace(number=number, problems=[problem])
        return Edition(number, book, files, warnings)

    def _stamps(self) -> Iterator[tuple[str, int, int, int]]:
        paths = [str(self.root / name) for name in _FILES]
        for folder in _FOLDERS:
            for parent, _, names in os.walk(self.root / folder, followlinks=True):
                paths += [f"{parent}/{name}" for name in names if name[0] != "."]
        for path in paths:
            with suppress(OSError):
                found = os.stat(path)  # noqa: PTH116
                yield path, found.st_mtime_ns, found.st_ctime_ns, found.st_size
