"""A site whose files are each made when a browser first asks for them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from threading import RLock

from rulewright.build.cache import Cache
from rulewright.build.media.sizes import with_sized_pictures
from rulewright.build.mkdocs.inputs import checked_config, surroundings
from rulewright.build.mkdocs.messages import as_problem
from rulewright.build.mkdocs.session import Session
from rulewright.build.mkdocs.site import (
    as_problems,
    built_by_mkdocs,
    filled,
    pictures_of,
    site_name,
    with_pictures_and_look,
)
from rulewright.emit import Download, Files, Makers
from rulewright.emit.site import Site, outline
from rulewright.emit.site.offline import offline_files
from rulewright.emit.site.search import INDEX_PATHS
from rulewright.emit.site.versions import content_hash, hashed_path, pages_with_search, with_paths
from rulewright.model.book import Rulebook
from rulewright.problems import Problem


class LazyFiles(Mapping[str, bytes]):
    """Reading one may raise ProblemsError."""

    def __init__(self, makers: Makers) -> None:
        self._makers = makers

    def __getitem__(self, path: str) -> bytes:
        return self._makers[path]()

    def __contains__(self, path: object) -> bool:
        return path in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


def _ready(files: Files) -> Makers:
    return {path: partial(bytes, data) for path, data in files.items()}


def _stamp(path: Path) -> bytes:
    found = path.stat()
    return repr((found.st_mtime_ns, found.st_ctime_ns, found.st_size)).encode()


class Preview:
    """The site of one language, from one build to the next."""

    def __init__(self, root: Path, store: Cache, lock: RLock) -> None:
        """MkDocs' pages share their state, so `lock` is held while anything is made."""
        self.root, self._store, self._lock = root, store, lock
        self._session: tuple[str, Session] | None = None

    def update(
        self, book: Rulebook, downloads: Sequence[Download], number: int
    ) -> tuple[Makers, list[Problem]]:
        """The build's `number` stands in for hashes of content, which would need all of it made."""
        version = content_hash(str(number).encode())
        site, formulas, search_index = outline(book, downloads)
        site, index = with_pictures_and_look(self.root, book, site), cache(search_index)
        with self._lock:
            built, warnings = self._built(book, site)
        # A file of the same name in docs/ replaces one of our assets.
        makers = _ready(site.assets) | built
        moved = {path: hashed_path(path, version) for path in formulas}
        makers |= {moved[path]: make for path, make in formulas.items()}
        for path in INDEX_PATHS:
            makers[hashed_path(path, version)] = partial(lambda path: index()[path], path)
        pictures = {path: makers[path] for path in pictures_of(site) if path in makers}

        shells = {shell.built_path: shell for shell in site.shells}

        def page(path: str) -> bytes:
            html = built[path]()
            if path in shells:
                html = with_paths(filled(shells[path], html).decode(), moved).encode()
            html = pages_with_search({path: html}, version).get(path, html)
            if b"<img" not in html:
                return html
            files = LazyFiles(pictures | _ready({path: html}))
            return with_sized_pictures(files, pictures, self._store, scale=False).get(path, html)

        def in_turn(make: Callable[[], bytes]) -> bytes:
            with self._lock, book.language.in_force(), as_problems(book):
                return make()

        makers |= {path: partial(page, path) for path in built if path.endswith(".html")}
        # With no files, the worker stores nothing.
        makers |= _ready(offline_files(site_name(self.root, site), {}))
        return {path: cache(partial(in_turn, make)) for path, make in makers.items()}, warnings

    def _built(self, book: Rulebook, site: Site) -> tuple[Makers, list[Problem]]:
        key, settings = surroundings(self.root, site, _stamp), checked_config(self.root)
        # Other plugins, and these settings, need a whole build.
        if not key or settings.get("strict") or settings.get("extra_templates"):
            with built_by_mkdocs(self.root, book, site, self._store) as built:
                files, warnings = built()
            return _ready(files), warnings
        earlier, self._session = self._session, None
        with as_problems(book):
            session = earlier[1] if earlier and earlier[0] == key else Session(self.root, site)
            messages = session.update(site)
        self._session = key, session
        return session.makers, [as_problem(book, message, "warning") for message in messages]
