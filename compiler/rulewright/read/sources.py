"""Reads from the disk all that the analysis of a project needs."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from rulewright import limits
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code
from rulewright.read.folders import Folders, is_stray
from rulewright.read.front_matter import in_drafts_folder
from rulewright.read.pack import PackFiles, read_packs
from rulewright.read.site_config import config_file, excluded_docs, read_config
from rulewright.read.text import checked_text, read_text, unicode_encoding

YAML_SUFFIXES = (".yaml", ".yml")
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
TRANSLATIONS = "translations"
_INTERFACES = f"{TRANSLATIONS}/interface"
_SUFFIXES = (*MARKDOWN_SUFFIXES, ".html", ".htm", ".css", ".js", ".mjs", ".json", ".svg", ".xml")
# The files that can name another. A backup, such as `gm.md~`, counts too.
_TEXT = re.compile(rf"(?:{'|'.join(map(re.escape, _SUFFIXES))}|\.webmanifest|\.canvas)\b", re.I)


class SiteConfig(NamedTuple):
    """mkdocs.yml, and what its patterns say of a path within docs/."""

    name: str
    text: str
    settings: Mapping[str, Any]
    excluded: Callable[[str], bool | None]
    # The text of each file among the theme's overrides, by its path there.
    overrides: Mapping[str, str]


@dataclass(frozen=True)
class Sources:
    # The YAML files of tables/ and the pages of docs/, by their paths from the project's folder.
    # One that could not be read has None.
    texts: Mapping[str, str | None]
    # The other files under docs/, by their paths there. Not all need be published.
    attachments: tuple[str, ...] = ()
    # The files under docs/ that are held back by their names, or by mkdocs.yml.
    unpublished: tuple[str, ...] = ()
    # Of those two kinds, the text of each that can name an attachment.
    other_texts: Mapping[str, str] = field(default_factory=dict)
    site: SiteConfig = SiteConfig("", "", {}, lambda _: None, {})  # noqa: RUF009
    # What went wrong in reading.
    problems: tuple[Problem, ...] = ()
    # The author's words for the interface: see `interface_file`.
    interfaces: Mapping[str, str | None] = field(default_factory=dict)
    # The files of these are among `texts` too, each under its pack's own path.
    packs: tuple[PackFiles, ...] = ()
    # The PO files of the game's texts, by their paths from the project's folder.
    translations: Mapping[str, str | None] = field(default_factory=dict)

    def with_packs(self, packs: Iterable[PackFiles]) -> "Sources":
        packs = tuple(packs)
        texts = {f"{pack.file}/{name}": text for pack in packs for name, text in pack.texts.items()}
        return replace(self, texts=texts | dict(self.texts), packs=self.packs + packs)

    def with_texts(self, texts: Mapping[str, str]) -> "Sources":
        """The project as it would be if these files were saved."""
        others = (problem for problem in self.problems if problem.position.file not in texts)
        return replace(self, texts={**self.texts, **texts}, problems=tuple(others))


def interface_file(tag: str) -> str:
    return f"{_INTERFACES}/{tag}.po"


def read_sources(
    root: Path, *, outside_links: bool = False, site_config: Path | None = None
) -> Sources:
    problems: list[Problem] = []
    folders = Folders(root, problems, outside_links=outside_links)
    names = [f"tables/{name}" for name in folders.files("tables", _is_private)]
    problems += filter(None, map(_ignored, names))
    read = [name for name in names if _suffix(name) in YAML_SUFFIXES]
    config = site_config or config_file(root)
    try:
        excluded = excluded_docs(config)
        docs, unpublished = _docs(folders, excluded)
    except ProblemsError as error:
        problems += error.problems
        excluded, docs, unpublished = excluded_docs(None), [], []
    read += [f"docs/{name}" for name in docs if _suffix(name) in MARKDOWN_SUFFIXES]
    attachments = [name for name in docs if _suffix(name) not in MARKDOWN_SUFFIXES]
    words = [f"{TRANSLATIONS}/{name}" for name in folders.files(TRANSLATIONS, _is_private)]
    po_files = {n: read_text(root, root / n, problems) for n in words if _suffix(n) == ".po"}
    interfaces = {n: text for n, text in po_files.items() if n.startswith(f"{_INTERFACES}/")}
    packs = list(read_packs(folders))
    return Sources(
        {name: read_text(root, root / name, problems) for name in read},
        tuple(attachments),
        tuple(unpublished),
        _texts(root / "docs", attachments + unpublished) if attachments else {},
        _site(config, folders, excluded),
        tuple(problems),
        interfaces=interfaces,
        translations={name: text for name, text in po_files.items() if name not in interfaces},
    ).with_packs(packs)


def sources_of(contents: Mapping[str, bytes | None], config: Path | None) -> Sources:
    """From tables and pages that are not on the disk. One that is too large has None."""
    problems: list[Problem] = []
    excluded = excluded_docs(config)
    texts, unpublished = {}, []
    for name in sorted(contents):
        top, _, path = name.partition("/")
        if top == "docs" and _is_unpublished(path, excluded):
            unpublished.append(path)
        elif top == "docs" or not _is_private(path):
            texts[name] = checked_text(name, partial(contents.get, name), problems)
    name, text = (config.name, _text(config)) if config else ("", "")
    site = SiteConfig(name, text, {}, excluded, {})
    return Sources(texts, unpublished=tuple(unpublished), site=site, problems=tuple(problems))


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _is_private(path: str) -> bool:
    return is_stray(path) or in_drafts_folder(path)


def _is_unpublished(path: str, excluded: Callable[[str], bool | None]) -> bool:
    if (verdict := excluded(path)) is not None:
        return verdict
    # MkDocs keeps docs/templates/ to itself.
    return _is_private(path) or path.startswith("templates/")


def _ignored(name: str) -> Problem | None:
    """The warning for a file such as weapons.yaml.txt."""
    path = PurePosixPath(name)
    if _suffix(name) in YAML_SUFFIXES or {*YAML_SUFFIXES}.isdisjoint(map(str.lower, path.suffixes)):
        return None
    message = f"this file is not read, since its name ends in {path.suffix}"
    hint = f"If it is a table, rename it {path.stem}."
    return Problem(Position(name), Code.IGNORED_FILE, message, hint, "warning")


def _docs(folders: Folders, excluded: Callable[[str], bool | None]) -> tuple[list[str], list[str]]:
    """The files of docs/ that may be published, and the others."""
    unpublished = []

    def skipped(path: str) -> bool:
        if verdict := _is_unpublished(path, excluded):
            unpublished.append(path)
        return verdict

    return folders.files("docs", skipped), unpublished


def _site(
    config: Path | None, folders: Folders, excluded: Callable[[str], bool | None]
) -> SiteConfig:
    settings, overrides = {}, {}
    # Any other fault in mkdocs.yml stops only the site.
    with suppress(ProblemsError):
        settings = read_config(config)
    theme = settings.get("theme")
    if isinstance(theme, dict) and theme.get("custom_dir"):
        folder = os.path.relpath(folders.root / str(theme["custom_dir"]), folders.root)
        overrides = _texts(folders.root / folder, folders.files(folder, is_stray))
    name, text = (config.name, _text(config)) if config else ("", "")
    return SiteConfig(name, text, settings, excluded, overrides)


def _texts(folder: Path, names: list[str]) -> dict[str, str]:
    return {name: _text(folder / name) for name in names if _TEXT.search(name)}


def _text(path: Path) -> str:
    """Nothing is shown of it, so a file that cannot be read is no problem here."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= limits.FILE_BYTES:
            data = path.read_bytes()
            return data.decode(unicode_encoding(data), "replace")
    return ""
