"""Runs the emitters over a checked model."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rulewright.build.cache import Cache
from rulewright.emit import Download, Files
from rulewright.model.book import Rulebook
from rulewright.problems import Problem


class Built(NamedTuple):
    parts: dict[str, Files]
    warnings: list[Problem]


def build(
    root: Path,
    book: Rulebook,
    wanted: Collection[str],
    cache: Cache,
    progress: Callable[[str], None] = lambda _: None,
) -> Built:
    """The files of each part wanted. An emitter is imported only if its part is."""
    if "python" not in wanted:
        return _other_parts(root, book, wanted, cache, progress)
    with cache.beside(partial(_package, book, cache)) as package:
        parts, warnings = _other_parts(root, book, wanted, cache, progress)
        progress("Writing the Python package")
        return Built({"python": package(), **parts}, warnings)


def _package(book: Rulebook, cache: Cache) -> Files:
    from rulewright.emit import python

    with cache.reusing("python"):
        return python.emit(book)


def _other_parts(
    root: Path,
    book: Rulebook,
    wanted: Collection[str],
    cache: Cache,
    progress: Callable[[str], None],
) -> Built:
    parts: dict[str, Files] = {}
    warnings: list[Problem] = []
    downloads: list[Download] = []
    if "schemas" in wanted:
        from rulewright.emit import schemas

        parts["schemas"] = schemas.emit(book)
    if "print" in wanted:
        from rulewright.build.typst import make_pdfs

        progress("Typesetting the PDFs")
        parts["print"], downloads, warnings = make_pdfs(root, book, cache, for_press=True)
    if "site" in wanted:
        from rulewright.build.mkdocs.site import make_site

        progress("Building the site")
        pdfs = {download.path: parts["print"][download.path] for download in downloads}
        parts["site"] = make_site(root, book, cache, downloads, pdfs, warnings)
    if book.translations:
        from rulewright.build.languages import translated_parts

        more = translated_parts(
            root,
            book,
            cache,
            warnings,
            pdfs="print" in wanted,
            site="site" in wanted,
            progress=progress,
        )
        for name, files in zip(("print", "site"), more, strict=True):
            parts |= {name: parts[name] | files} if files else {}
    return Built(parts, warnings)
