"""Finds a project's files and reads their text."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulewright import limits
from rulewright.problems import Position, Problem, position_in
from rulewright.read.document import Document

YAML_SUFFIXES = (".yaml", ".yml")
# The files of a game's folder that are not tables.
GAME_FILES = ("game", "formulas", "rulings", "sheet")


@dataclass
class GameFiles:
    folder: str
    # Those of GAME_FILES that are there.
    special: dict[str, Document] = field(default_factory=dict)
    tables: dict[str, Document] = field(default_factory=dict)


@dataclass
class ProjectFiles:
    settings: Document | None = None
    games: dict[str, GameFiles] = field(default_factory=dict)
    # The text of each Markdown file, by its path under docs/.
    pages: dict[str, str] = field(default_factory=dict)

    def documents(self) -> Iterator[Document]:
        yield from [self.settings] if self.settings else []
        for game in self.games.values():
            yield from (*game.special.values(), *game.tables.values())


def read_project(
    root: Path, problems: list[Problem], sound: Mapping[str, bytes] | None = None
) -> ProjectFiles:
    def document(path: Path) -> Document:
        text = read_text(root, path, problems)
        read = Document(path.relative_to(root).as_posix(), text or "", problems, sound)
        read.readable &= text is not None
        return read

    files = ProjectFiles()
    for path in _visible(root / "tables", YAML_SUFFIXES):
        parts = path.relative_to(root / "tables").parts
        file = path.relative_to(root).as_posix()
        if len(parts) == 2:
            game = files.games.setdefault(parts[0], GameFiles(f"tables/{parts[0]}"))
            _add(game, path, document(path))
        elif len(parts) == 1 and path.stem.lower() == "rulebook" and not files.settings:
            files.settings = document(path)
        else:
            hint = f"Move it to tables/<game>/{path.name}."
            message = "this file is not directly in a game's folder"
            problems.append(Problem(Position(file), "misplaced-file", message, hint))
    if not files.games and not problems:
        hint = (
            "A table is a file such as tables/my_game/weapons.yaml. `rulewright init` makes some."
        )
        problems.append(Problem(Position("tables"), "no-tables", "there are no tables here", hint))
    for path in _visible(root / "docs", (".md",)):
        text = read_text(root, path, problems)
        files.pages[path.relative_to(root / "docs").as_posix()] = text or ""
    return files


def _visible(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """The files below `folder`, through a link to a game's folder too, but for hidden ones."""
    found = {*folder.glob("**/*"), *folder.glob("*/*")}
    wanted = [path for path in found if path.suffix.lower() in suffixes and not path.is_dir()]
    return sorted(
        (p for p in wanted if not any(part[0] == "." for part in p.relative_to(folder).parts)),
        key=Path.as_posix,
    )


def _add(game: GameFiles, path: Path, document: Document) -> None:
    special = path.stem.lower() in GAME_FILES
    documents = game.special if special else game.tables
    first = documents.setdefault(path.stem.lower() if special else path.stem, document)
    if first is not document:
        message = f"this file has the same name as {first.file}"
        document.report_at(0, "name-collision", message, "Remove or rename one of the two.")


def read_text(root: Path, path: Path, problems: list[Problem]) -> str | None:
    """A file's text with plain line ends, or None after reporting why there is none."""
    file = path.relative_to(root).as_posix()
    try:
        file.encode()
        if not path.is_file():
            raise FileNotFoundError(0, "it is not an ordinary file")
        if path.stat().st_size > limits.FILE_BYTES:
            message = f"this file is larger than {limits.FILE_BYTES // 1_000_000} MB"
            problems.append(Problem(Position(file), "too-large", message, "Split the table."))
            return None
        data = path.read_bytes()
        # JSON and YAML tell UTF-8, UTF-16 and UTF-32 apart by the same rule.
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeEncodeError:
        place = Position(file.encode(errors="replace").decode())
        problems.append(
            Problem(place, "not-unicode", "this file's name is not Unicode", "Rename it.")
        )
    except UnicodeDecodeError as error:
        text = error.object.decode(error.encoding, "replace")
        place = position_in(file, text, len(error.object[: error.start].decode(error.encoding)))
        hint = 'Save it again with the encoding "UTF-8".'
        problems.append(Problem(place, "not-unicode", "this file is not Unicode text", hint))
    except OSError as error:
        message = f"this file cannot be read: {error.strerror}"
        problems.append(Problem(Position(file), "unreadable-file", message))
    return None
