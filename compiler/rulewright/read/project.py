"""Parses a project's sources, and sorts them into games and pages."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from rulewright.problems import BadValueError, Position, Problem, position_in, quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import is_secret_page
from rulewright.read.document import Document, LocatedValue
from rulewright.read.front_matter import is_draft
from rulewright.read.pack import PackFiles
from rulewright.read.pages import page_parts
from rulewright.read.sources import Sources
from rulewright.read.withheld import Places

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

    def documents(self) -> list[Document]:
        return [*self.special.values(), *self.tables.values(), *self.formulas.values()]


@dataclass
class ProjectFiles:
    sources: Sources
    settings: Document | None = None
    games: dict[str, GameFiles] = field(default_factory=dict)
    # The text of each Markdown file that is published, by its path under docs/.
    pages: dict[str, str] = field(default_factory=dict)
    # The same for those whose front matter holds them back.
    drafts: dict[str, str] = field(default_factory=dict)
    # The paths of the pages that are for the game master alone.
    secret_pages: set[str] = field(default_factory=set)
    # What this edition leaves out of the YAML files.
    withheld: Places = field(default_factory=Places)
    # What it has taken out of some game. Another may show it, and it is then not withheld.
    secrets: tuple[LocatedValue, ...] = ()
    # By game, the pack that it is from. Their pages are not published, but links can name them.
    packs: dict[str, PackFiles] = field(default_factory=dict)
    packed_pages: dict[str, str] = field(default_factory=dict)

    @property
    def unpublished(self) -> list[str]:
        return [*self.sources.unpublished, *self.drafts]

    def documents(self) -> Iterator[Document]:
        yield from [self.settings] if self.settings else []
        for game in self.games.values():
            yield from game.documents()


def parse_project(
    sources: Sources, problems: list[Problem], cached: Mapping[str, bytes] | None = None
) -> ProjectFiles:
    def document(file: str) -> Document:
        read = Document(file, sources.texts[file] or "", problems, cached)
        read.readable &= sources.texts[file] is not None
        return read

    files = ProjectFiles(sources)
    packed = {f"{pack.file}/{name}" for pack in sources.packs for name in pack.texts}
    for file, text in sources.texts.items():
        if file in packed:
            continue
        path = PurePosixPath(file)
        match path.parts:
            case "docs", *_:
                _add_page(files, file.removeprefix("docs/"), text or "", problems)
            case _, game, *inner, _ if [name.lower() for name in inner] in ([], ["formulas"]):
                own = files.games.setdefault(game, GameFiles(f"tables/{game}"))
                _add(own, path.stem, document(file), in_formulas=bool(inner))
            case _, _ if path.stem.lower() == "rulebook" and not files.settings:
                files.settings = document(file)
            case _, game, *inner, _ if "formulas" in map(str.lower, inner):
                hint = f"Move it to tables/{game}/formulas/{path.name}."
                message = "this file is not directly in the game's folder of formulas"
                problems.append(Problem(Position(file), Code.MISPLACED_FILE, message, hint))
            case _:
                hint = f"Move it to tables/<game>/{path.name}."
                message = "this file is not directly in a game's folder"
                problems.append(Problem(Position(file), Code.MISPLACED_FILE, message, hint))
    for pack in sources.packs:
        _add_pack(files, pack, document, problems)
    errors = (problem.position.file for problem in problems if problem.severity == "error")
    if not files.games and not any(file.startswith(("tables", "packs")) for file in errors):
        hint = (
            "A table is a file such as tables/my_game/weapons.yaml. `rulewright init` makes some."
        )
        problems.append(
            Problem(Position("tables"), Code.NO_TABLES, "there are no tables here", hint)
        )
    return files


def _add_pack(
    files: ProjectFiles,
    pack: PackFiles,
    document: Callable[[str], Document],
    problems: list[Problem],
) -> None:
    if other := next((g for n, g in files.games.items() if n.lower() == pack.game.lower()), None):
        message = f"this is a pack of {quoted(pack.game)}, which the project has in {other.folder}"
        hint = "Keep one in packs/. Your own releases, for `diff`, can go in any other folder."
        problems.append(Problem(Position(pack.file, 0), Code.NAME_COLLISION, message, hint))
        return
    own = files.games[pack.game] = GameFiles(f"{pack.file}/tables/{pack.game}")
    files.packs[pack.game] = pack
    for name, text in pack.texts.items():
        path = PurePosixPath(name)
        match path.parts:
            case "tables", _, *inner, _:
                _add(own, path.stem, document(f"{pack.file}/{name}"), in_formulas=bool(inner))
            case "docs", *_ if (page := name.removeprefix("docs/")) not in files.pages:
                files.packed_pages[page] = text or ""
                with suppress(BadValueError):
                    if is_secret_page(page_parts(text or "").front.values):
                        files.secret_pages.add(page)


def _add_page(files: ProjectFiles, name: str, text: str, problems: list[Problem]) -> None:
    try:
        front = page_parts(text).front.values
        (files.drafts if is_draft(name, front) else files.pages)[name] = text
        if name in files.pages and is_secret_page(front):
            files.secret_pages.add(name)
    except BadValueError as error:
        position = position_in(f"docs/{name}", text, error.offset or 0)
        problems.append(Problem(position, error.code, error.message, error.hint))
        # Links to it are then no further errors.
        files.pages[name] = ""


def _add(game: GameFiles, stem: str, document: Document, *, in_formulas: bool) -> None:
    special = stem.lower() in GAME_FILES and not in_formulas
    documents = game.special if special else game.formulas if in_formulas else game.tables
    first = documents.setdefault(stem.lower() if special else stem, document)
    if first is not document:
        message = f"this file has the same name as {first.file}"
        document.report_at(0, Code.NAME_COLLISION, message, "Remove or rename one of the two.")
