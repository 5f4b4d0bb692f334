"""The site and the PDFs of each further language, in a folder named after it."""

from collections.abc import Callable
from pathlib import Path

from rulewright.build.cache import Cache
from rulewright.emit import Download, Files
from rulewright.model.book import Rulebook
from rulewright.problems import Problem


def within(tag: str, files: Files) -> Files:
    return {f"{tag}/{path}": data for path, data in files.items()}


def not_yet_said(found: list[Problem], warnings: list[Problem]) -> list[Problem]:
    """Most of a further language's warnings are the original's again."""
    said = {(problem.code, problem.message) for problem in warnings}
    return [problem for problem in found if (problem.code, problem.message) not in said]


def translated_parts(
    root: Path,
    book: Rulebook,
    cache: Cache,
    warnings: list[Problem],
    *,
    pdfs: bool,
    site: bool,
    live: bool = False,
    progress: Callable[[str], None] = lambda _: None,
) -> tuple[Files, Files]:
    """The files to add to print/ and to the site."""
    printed: Files = {}
    pages: Files = {}
    for tag, other in book.translations.items():
        own_cache, found = cache.within(tag), list[Problem]()
        with other.language.in_force():
            made: Files = {}
            links: list[Download] = []
            if pdfs:
                from rulewright.build.typst import make_pdfs

                progress(f"Typesetting the PDFs ({tag})")
                made, links, found = make_pdfs(root, other, own_cache)
                printed |= within(tag, made)
                made = {link.path: made[link.path] for link in links}
            if site:
                from rulewright.build.mkdocs.site import make_site

                progress(f"Building the site ({tag})")
                pages |= within(tag, make_site(root, other, own_cache, links, made, found, live))
        warnings += not_yet_said(found, warnings)
    return printed, pages
