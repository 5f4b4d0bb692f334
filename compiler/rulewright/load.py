"""From a project's folder to its valid model, for the commands: reads, analyses and caches."""

import hashlib
from collections.abc import Iterator
from importlib import resources
from pathlib import Path
from typing import NamedTuple, Protocol

from rulewright import limits
from rulewright.analysis import Analysis, analyse
from rulewright.model.book import Audience, Rulebook
from rulewright.problems import Problem, ProblemsError
from rulewright.read.sources import read_sources
from rulewright.read.transaction import recover_import


class Store(Protocol):
    """What loading needs of the build's cache."""

    def get(self, name: str, key: str) -> dict[str, bytes] | None: ...
    def put(self, name: str, key: str, files: dict[str, bytes]) -> None: ...


class Loaded(NamedTuple):
    book: Rulebook
    warnings: list[Problem]


def load(
    root: Path,
    cache: Store | None = None,
    *,
    outside_links: bool = False,
    site_config: Path | None = None,
    audience: Audience = "players",
) -> Loaded:
    """Raises ProblemsError, with every problem of the project, if any is an error."""
    found = load_analysis(
        root, cache, outside_links=outside_links, site_config=site_config, audience=audience
    )
    return Loaded(found.book, found.problems)


def load_analysis(
    root: Path,
    cache: Store | None = None,
    *,
    outside_links: bool = False,
    site_config: Path | None = None,
    audience: Audience = "players",
    translate: bool = True,
) -> Analysis:
    """The same, with the project's files.

    The cache holds the values of the files that were valid last time, so that those that have not
    changed are neither parsed nor validated again. After an edit to its rows alone, a table's
    structure is not validated again either.
    """
    key = hashlib.sha256(b"\0".join(_reader_sources())).hexdigest() if cache else ""
    recover_import(root)
    sources = read_sources(root, outside_links=outside_links, site_config=site_config)
    cached = cache.get("read", key) if cache else None
    analysis = analyse(sources, cached, audience=audience, translate=translate)
    files = analysis.files
    if not analysis.is_valid:
        raise ProblemsError(analysis.problems)
    if cache:
        # The cache lies beside the players' outputs, so a file with a secret is parsed each time.
        known = (d.cache_entries() for d in files.documents() if not files.withheld.lie_in(d))
        cache.put("read", key, {name: data for some in known for name, data in some.items()})
    return analysis


def _reader_sources() -> Iterator[bytes]:
    """All that decides what a file's values are, and whether its structure is valid."""
    yield repr([limits.NESTING, limits.ALIAS_CHARACTERS, limits.CELL_CHARACTERS]).encode()
    for package in ("rulewright.read", "rulewright.schemas"):
        files = sorted(resources.files(package).iterdir(), key=lambda file: file.name)
        yield from (file.read_bytes() for file in files if file.is_file())
