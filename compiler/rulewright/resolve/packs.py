"""What games from packs add to the model, and the problems that lie within their files."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from types import MappingProxyType

from rulewright.model.book import Game, Pack
from rulewright.problems import Position, Problem, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.attachments import pictures_of
from rulewright.read.document import LocatedValue
from rulewright.read.pack import FOLDER, PackFiles
from rulewright.read.project import ProjectFiles
from rulewright.resolve.catalog import Catalog


def with_pack(game: Game, entered: LocatedValue, files: ProjectFiles, catalog: Catalog) -> Game:
    """`entered` is its `chapters`, as a list or in parts."""
    if not (pack := files.packs.get(game.name)):
        return game
    chapters = {
        target.name: title
        for target, title in catalog.titles.items()
        if target.game == game.name and target.site is not None
    }
    order = (
        item.text for some in [entered, *dict(entered.entries()).values()] for item in some.items()
    )
    chapters = {name: chapters[name] for name in order if name in chapters} | chapters
    used = pictures_of(game.name, files, pack.pictures, catalog.bases[game.name])
    pictures = {path: pack.pictures[path] for path in used}
    origin = Pack(pack.file, pack.address, MappingProxyType(chapters), MappingProxyType(pictures))
    return replace(game, pack=origin)


def check_packs(files: ProjectFiles, language: str) -> Iterator[Problem]:
    owners = dict.fromkeys(files.sources.attachments, "docs/")
    pictures: dict[str, bytes] = {}
    for pack in files.packs.values():
        place = Position(pack.file, 0)
        if pack.language.partition("-")[0] != language.partition("-")[0]:
            message = f"this pack is written in {quoted(pack.language)}, but the project is not"
            hint = "Set the same `language` in tables/rulebook.yaml: it says how numbers are read."
            yield Problem(place, Code.BAD_PACK, message, hint)
        for path, data in pack.pictures.items():
            if path in owners and pictures.get(path) != data:
                message = f"this pack has a picture {quoted(path)}, and so has {owners[path]}"
                yield Problem(place, Code.NAME_COLLISION, message, "Rename yours.")
            owners[path], pictures[path] = pack.file, data


def explained(found: Iterable[Problem], files: ProjectFiles) -> list[Problem]:
    """Nobody here can edit a pack, so its warnings are dropped, and its errors get their cause."""
    problems = list(found)
    unread = [p for p in problems if p.severity == "error" and _is_unread_pack(p)]
    if unread:
        # Whatever extends it or links to it fails too.
        return unread
    for pack in files.packs.values():
        inner = {p for p in problems if p.position.file.startswith(f"{pack.file}/")}
        errors = [problem for problem in inner if problem.severity == "error"]
        if errors and (missing := [game for game in pack.uses if game not in files.games]):
            return [_needs(pack, missing)]
        problems = [*(problem for problem in problems if problem not in inner), *errors]
    return problems


def _is_unread_pack(problem: Problem) -> bool:
    file, line, *_ = problem.position
    return file.startswith(f"{FOLDER}/") and not line


def _needs(pack: PackFiles, games: list[str]) -> Problem:
    message = f"this pack needs {listed(map(quoted, games))}, which this project does not have"
    hint = f"Put the pack of each game that it needs in {FOLDER}/ too."
    return Problem(Position(pack.file, 0), Code.MISSING_PACK, message, hint)
