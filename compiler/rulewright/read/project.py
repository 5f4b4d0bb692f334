"""Finds a project's files and reads their text."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright.problems import BadValueError, Position, Problem, ProblemsError, position_in
from rulewright.problems.codes import Code
from rulewright.read.document import Document
from rulewright.read.folders import Folders, is_stray
from rulewright.read.front_matter import in_drafts_folder, is_draft
from rulewright.read.pages import page_parts
from rulewright.read.site_config import config_file, excluded_docs, read_config
from rulewright.read.text import read_text

YAML_SUFFIXES = (".yaml", ".yml")
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
# The files of a game's folder that are not tables.
GAME_FILES = ("game", "formulas", "rulings", "sheet")


@dataclass
class GameFiles:
    folder: str
    # The game's GAME_FILES that exist, by stem.
    special: dict[str, Document] = field(default_factory=dict)
    tables: dict[str, Document] = field(default_factory=dict)
    # The files of its folder formulas/, by stem.
    formulas: dict[str, Document] = field(default_factory=dict)


@dataclass
class ProjectFiles:
    root: Path
    settings: Document | None = None
    games: dict[str, GameFiles] = field(default_factory=dict)
    # The text of each Markdown file, by its path under docs/.
    pages: dict[str, str] = field(default_factory=dict)
    # The other files under docs/. `published_attachments` chooses among them.
    attachments: list[str] = field(default_factory=list)
    # The files under docs/ that are held back: drafts, backups, and what mkdocs.yml excludes.
    unpublished: list[str] = field(default_factory=list)
    # mkdocs.yml, its settings, and what its patterns say of a path within docs/.
    site_config: Path | None = None
    site_settings: dict[str, Any] = field(default_factory=dict)
    excluded: Callable[[str], bool | None] = lambda _: None
    # The folder of the theme's overrides, from the project's, and the files in it.
    overrides: tuple[str, list[str]] = ("", [])

    def documents(self) -> Iterator[Document]:
        yield from [self.settings] if self.settings else []
        for game in self.games.values():
            yield from (*game.special.values(), *game.tables.values(), *game.formulas.values())


def read_project(
    root: Path,
    problems: list[Problem],
    sound: Mapping[str, bytes] | None = None,
    *,
    outside_links: bool = False,
    site_config: Path | None = None,
) -> ProjectFiles:
    def document(path: Path) -> Document:
        text = read_text(root, path, problems)
        read = Document(path.relative_to(root).as_posix(), text or "", problems, sound)
        read.readable &= text is not None
        return read

    files, folders = ProjectFiles(root), Folders(root, problems, outside_links=outside_links)
    for name in folders.files("tables", _is_private):
        path, place = root / "tables" / name, Position(f"tables/{name}")
        *above, _ = name.split("/")
        if path.suffix.lower() not in YAML_SUFFIXES:
            if set(YAML_SUFFIXES) & {suffix.lower() for suffix in path.suffixes}:
                message = f"this file is not read, since its name ends in {path.suffix}"
                hint = f"If it is a table, rename it {path.stem}."
                problems.append(Problem(place, Code.IGNORED_FILE, message, hint, "warning"))
        elif len(above) == 1 or (len(above) == 2 and above[1].lower() == "formulas"):
            game = files.games.setdefault(above[0], GameFiles(f"tables/{above[0]}"))
            _add(game, path, document(path), in_formulas=len(above) == 2)
        elif not above and path.stem.lower() == "rulebook" and not files.settings:
            files.settings = document(path)
        else:
            hint = f"Move it to tables/<game>/{path.name}."
            message = "this file is not directly in a game's folder"
            problems.append(Problem(place, Code.MISPLACED_FILE, message, hint))
    if not files.games and not any(problem.severity == "error" for problem in problems):
        hint = (
            "A table is a file such as tables/my_game/weapons.yaml. `rulewright init` makes some."
        )
        problems.append(
            Problem(Position("tables"), Code.NO_TABLES, "there are no tables here", hint)
        )
    files.site_config = site_config or config_file(root)
    try:
        files.excluded = excluded_docs(files.site_config)
        _read_docs(files, folders)
    except ProblemsError as error:
        problems += error.problems
    # Any other fault in mkdocs.yml stops only the site.
    with suppress(ProblemsError):
        files.site_settings = read_config(files.site_config)
    theme = files.site_settings.get("theme")
    if isinstance(theme, dict) and theme.get("custom_dir"):
        folder = os.path.relpath(root / str(theme["custom_dir"]), root)
        files.overrides = folder, folders.files(folder, is_stray)
    return files


def _is_private(path: str) -> bool:
    return is_stray(path) or in_drafts_folder(path)


def _read_docs(files: ProjectFiles, folders: Folders) -> None:
    def skipped(path: str) -> bool:
        verdict = files.excluded(path)
        if verdict is None:
            # MkDocs keeps docs/templates/ to itself.
            verdict = _is_private(path) or path.startswith("templates/")
        if verdict:
            files.unpublished.append(path)
        return verdict

    for name in folders.files("docs", skipped):
        path = folders.root / "docs" / name
        if path.suffix.lower() not in MARKDOWN_SUFFIXES:
            files.attachments.append(name)
            continue
        text = read_text(folders.root, path, folders.problems) or ""
        try:
            if is_draft(name, page_parts(text).front.values):
                files.unpublished.append(name)
            else:
                files.pages[name] = text
        except BadValueError as error:
            position = position_in(f"docs/{name}", text, error.offset or 0)
            folders.problems.append(Problem(position, error.code, error.message, error.hint))
            # Links to it are then no further errors.
            files.pages[name] = ""


def _add(game: GameFiles, path: Path, document: Document, *, in_formulas: bool) -> None:
    special = path.stem.lower() in GAME_FILES and not in_formulas
    documents = game.special if special else game.formulas if in_formulas else game.tables
    first = documents.setdefault(path.stem.lower() if special else path.stem, document)
    if first is not document:
        message = f"this file has the same name as {first.file}"
        document.report_at(0, Code.NAME_COLLISION, message, "Remove or rename one of the two.")
