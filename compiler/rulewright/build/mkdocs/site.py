"""Builds the site: MkDocs makes pages of the shells, and our HTML then goes into them."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

from rulewright.build.cache import Cache
from rulewright.build.cores import on_another_core
from rulewright.build.fonts import site_fonts
from rulewright.build.media import packed_pictures
from rulewright.build.media.scaling import refuse_huge_pictures
from rulewright.build.media.sizes import with_sized_pictures
from rulewright.build.mkdocs.inputs import fingerprint
from rulewright.build.mkdocs.messages import MkDocsError, as_problem
from rulewright.emit import Download, Files
from rulewright.emit.site import Site, completed, emit, outline
from rulewright.emit.site.assets import FIXED
from rulewright.emit.site.indexes import is_marked, with_index_files
from rulewright.emit.site.look import with_look
from rulewright.emit.site.offline import offline_files
from rulewright.emit.site.shells import Shell
from rulewright.emit.site.styles import without_unused_styles
from rulewright.emit.site.versions import pages_with_search
from rulewright.model.book import Rulebook
from rulewright.problems import Problem, ProblemsError
from rulewright.read.site_config import config_file, read_config

# MkDocs publishes no hidden file, so this name is free in the cache's entry.
_WARNINGS = ".warnings"


def make_site(
    root: Path,
    book: Rulebook,
    cache: Cache,
    downloads: Sequence[Download],
    pdfs: Files,
    warnings: list[Problem] | None = None,
    live: bool = False,
) -> Files:
    """Every file of the site. What MkDocs warns of is added to `warnings`.

    A `live` site changes as its author types, so browsers are told not to store it, and no time
    goes into scaling its pictures.
    """
    drafted = outline(book, downloads)
    drafted = drafted._replace(site=with_pictures_and_look(root, book, drafted.site))
    with built_by_mkdocs(root, book, drafted.site, cache) as built:
        with cache.reusing("site"):
            site = completed(drafted)
        files, found = built()
    if warnings is not None:
        warnings += found
    files |= finish(site, files.get, pdfs)
    files |= with_sized_pictures(files, pictures_of(site), cache, scale=not live)
    # One at a time, so that a large site is not held twice.
    for path, data in files.items():
        files |= pages_with_search({path: data}, site.search)
    return files | offline_files(site_name(root, site), {} if live else files)


@contextmanager
def as_problems(book: Rulebook) -> Iterator[None]:
    try:
        yield
    except MkDocsError as error:
        raise ProblemsError(as_problem(book, m, "error") for m in error.messages) from None


@contextmanager
def built_by_mkdocs(
    root: Path, book: Rulebook, site: Site, cache: Cache
) -> Iterator[Callable[[], tuple[Files, list[Problem]]]]:
    """Starts MkDocs if it must. The function gives its files, with markers, and its warnings."""

    def run() -> Files:
        from rulewright.build.mkdocs.runner import run_mkdocs

        with as_problems(book):
            files, messages = run_mkdocs(root, site)
        return files | {_WARNINGS: json.dumps(messages).encode()}

    def wait() -> tuple[Files, list[Problem]]:
        files = cache.files("site", key, finished) if key else finished()
        messages = json.loads(files.pop(_WARNINGS))
        return files, [as_problem(book, message, "warning") for message in messages]

    key = fingerprint(root, site)
    # A plugin that we do not know may do anything, so it runs here, and only once.
    is_apart = key and cache.get("site", key) is None
    with on_another_core(run) if is_apart else nullcontext(run) as finished:
        yield wait


def emit_site(root: Path, book: Rulebook, downloads: Sequence[Download]) -> Site:
    return with_pictures_and_look(root, book, emit(book, downloads))


def with_pictures_and_look(root: Path, book: Rulebook, site: Site) -> Site:
    refuse_huge_pictures(root, book.attachments)
    look = book.settings.look
    settings, of_look = with_look(site.settings, look, list(site_fonts(root, look)))
    return site._replace(settings=settings, assets=packed_pictures(book) | site.assets | of_look)


def pictures_of(site: Site) -> list[str]:
    """The paths at which the site may have the author's pictures, a pack's included."""
    return [path for path in (*site.attachments, *site.assets) if not path.startswith(FIXED)]


def site_name(root: Path, site: Site) -> str:
    chosen = read_config(config_file(root)).get("site_name")
    name = chosen if isinstance(chosen, str) else str(site.settings["site_name"])
    return site.words.get(name, name)


def finish(site: Site, read: Callable[[str], bytes | None], pdfs: Files) -> Files:
    """The files to add to MkDocs' output, or to replace in it. `read` gives one of its files."""
    # A file of the same name in docs/ replaces one of our assets.
    files = {path: read(path) or data for path, data in site.assets.items()}
    files |= {f"print/{path}": data for path, data in pdfs.items()}
    for shell in site.shells:
        if html := read(shell.built_path):
            files[shell.built_path] = filled(shell, html)
    return files


def filled(shell: Shell, html: bytes) -> bytes:
    text = html.decode()
    if is_marked(text):
        shell = shell._replace(fragments=list(map(with_index_files, shell.fragments)))
    return without_unused_styles(shell.fill(text)).encode()
