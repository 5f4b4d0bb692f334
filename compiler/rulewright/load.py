"""From a project's folder to its checked model: read, validate, resolve, check and compute."""

from collections.abc import Iterator
from importlib import resources
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from rulewright import limits
from rulewright.cache import Cache, digest
from rulewright.model import Formula, Rulebook, Table
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.read.document import Spot
from rulewright.read.project import ProjectFiles, read_project
from rulewright.read.transaction import recover_import
from rulewright.resolve import columns, games, identities, pages, tables
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.findings import report_findings
from rulewright.resolve.rulings import read_rulings
from rulewright.resolve.settings import read_settings
from rulewright.resolve.sheets import read_sheets


class Loaded(NamedTuple):
    book: Rulebook
    warnings: list[Problem]


def load(
    root: Path,
    cache: Cache | None = None,
    *,
    outside_links: bool = False,
    site_config: Path | None = None,
) -> Loaded:
    """Raises ProblemsError, with every problem of the project, if any is an error.

    The cache holds the values of the files that were sound last time, so that those that have not
    changed are neither parsed nor validated again.
    """
    problems: list[Problem] = []
    key = digest(*_readers()) if cache else ""
    recover_import(root)
    sound = cache.get("read", key) if cache else None
    files = read_project(
        root, problems, sound, outside_links=outside_links, site_config=site_config
    )
    book = resolve(files, problems)
    if any(problem.severity == "error" for problem in problems):
        raise ProblemsError(problems)
    if cache:
        cache.put("read", key, dict(document.remembered() for document in files.documents()))
    return Loaded(book, sorted(set(problems)))


def _readers() -> Iterator[bytes]:
    """All that decides what a file's values are, and whether its structure is sound."""
    yield repr([limits.NESTING, limits.ALIAS_CHARACTERS, limits.CELL_CHARACTERS]).encode()
    for package in ("rulewright.read", "rulewright.schemas"):
        files = sorted(resources.files(package).iterdir(), key=lambda file: file.name)
        yield from (file.read_bytes() for file in files if file.is_file())


def resolve(files: ProjectFiles, problems: list[Problem]) -> Rulebook:
    """Whatever can be resolved. It is fit for the emitters only if no error has been added."""
    catalog, taken = Catalog(), games.Names(problems)
    catalog.unpublished = {str(PurePosixPath(path).with_suffix("")) for path in files.unpublished}
    readable = {
        name: game
        for name, game in files.games.items()
        if taken.claim(name, Position(game.folder), game.folder, games.NOT_FOR_GAMES)
        and games.enter_game(name, game, files.pages, catalog, problems)
    }
    drafts = list(catalog.drafts.values())
    # Tables may refer to each other, so each step is taken for all of them before the next.
    for draft in drafts:
        draft.columns, draft.broken = columns.declare(
            draft.spot["columns"], draft.game, "column", catalog
        )
        identities.identify(draft)
    for draft in drafts:
        identities.show_names(draft, catalog)
    for draft in drafts:
        tables.complete_columns(draft, catalog)
    resolved = [tables.read_table(draft, catalog) for draft in drafts]
    rulings = {
        name: read_rulings(games.special(game, "rulings"), name, catalog)
        for name, game in readable.items()
    }
    report_findings(resolved, [ruling for some in rulings.values() for ruling in some], catalog)
    files_of_formulas = {name: games.special(game, "formulas") for name, game in readable.items()}
    formulas = _formulas(resolved, files_of_formulas, catalog)
    written = {}
    for path, text in files.pages.items():
        folder = path.partition("/")[0]
        if folder in readable or folder not in files.games:
            game = folder if folder in readable else ""
            written[path] = pages.read_page(path, text, game, catalog, problems)
    assembled = {
        name: games.assemble(
            name,
            games.special(game, "game"),
            catalog,
            (table for table in resolved if table.game == name),
            (formula for formula in formulas if formula.game == name),
            (ruling for ruling, _ in rulings[name]),
            written,
            read_sheets(name, games.special(game, "sheet"), resolved, formulas, catalog),
        )
        for name, game in readable.items()
    }
    return Rulebook(read_settings(files.settings), assembled, written, tuple(files.attachments))


def _formulas(resolved: list[Table], files: dict[str, Spot], catalog: Catalog) -> list[Formula]:
    """Check the formulas, fill in the computed cells and run the examples."""
    computed = any(column.computed for table in resolved for column in table.columns.values())
    if not (computed or any(files.values())):
        return []
    from rulewright.resolve.evaluate import Evaluator
    from rulewright.resolve.examples import run_examples
    from rulewright.resolve.world import World

    world = World({table.key: table for table in resolved}, files, catalog)
    world.check_all()
    evaluator = Evaluator(world)
    evaluator.fill_tables()
    return [
        run_examples(world.formulas[job.key], spot["examples"], evaluator)
        for job, spot in world.spots.items()
        if not job.column and job.key in world.formulas
    ]
