"""Finds a project's files and reads their text."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code
from rulewright.read.document import Document
from rulewright.read.folders import Folders, is_stray
from rulewright.read.site_config import config_file, excluded_docs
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


@dataclass
class ProjectFiles:
    settings: Document | None = None
    games: dict[str, GameFiles] = field(default_factory=dict)
    # The text of each Markdown file, by its path under docs/.
    pages: dict[str, str] = field(default_factory=dict)
    # The other files under docs/ that are published, and those that mkdocs.yml holds back.
    attachments: list[str] = field(default_factory=list)
    unpublished: list[str] = field(default_factory=list)

    def documents(self) -> Iterator[Document]:
        yield from [self.settings] if self.settings else []
        for game in self.games.values():
            yield from (*game.special.values(), *game.tables.values())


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

    files, folders = ProjectFiles(), Folders(root, problems, outside_links=outside_links)
    for name in folders.files("tables", is_stray):
        path, place = root / "tables" / name, Position(f"tables/{name}")
        *above, _ = name.split("/")
        if path.suffix.lower() not in YAML_SUFFIXES:
            if set(YAML_SUFFIXES) & {suffix.lower() for suffix in path.suffixes}:
                message = f"this file is not read, since its name ends in {path.suffix}"
                hint = f"If it is a table, rename it {path.stem}."
                problems.append(Problem(place, Code.IGNORED_FILE, message, hint, "warning"))
        elif len(above) == 1:
            game = files.games.setdefault(above[0], GameFiles(f"tables/{above[0]}"))
            _add(game, path, document(path))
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
    try:
        _read_docs(files, folders, excluded_docs(site_config or config_file(root)))
    except ProblemsError as error:
        problems += error.problems
    return files


def _read_docs(
    files: ProjectFiles, folders: Folders, excluded: Callable[[str], bool | None]
) -> None:
    def skipped(path: str) -> bool:
        verdict = excluded(path)
        if verdict:
            files.unpublished.append(path)
        # MkDocs keeps docs/templates/ to itself.
        return (is_stray(path) or path.startswith("templates/")) if verdict is None else verdict

    for name in folders.files("docs", skipped):
        path = folders.root / "docs" / name
        if path.suffix.lower() in MARKDOWN_SUFFIXES:
            files.pages[name] = read_text(folders.root, path, folders.problems) or ""
        else:
            files.attachments.append(name)


def _add(game: GameFiles, path: Path, document: Document) -> None:
    special = path.stem.lower() in GAME_FILES
    documents = game.special if special else game.tables
    first = documents.setdefault(path.stem.lower() if special else path.stem, document)
    if first is not document:
        message = f"this file has the same name as {first.file}"
        document.report_at(0, Code.NAME_COLLISION, message, "Remove or rename one of the two.")
