"""From a project's folder to its checked model: read, validate, resolve, check and compute."""

from pathlib import Path
from typing import NamedTuple

from rulewright.model import Formula, Rulebook, Table
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.read.document import Spot
from rulewright.read.project import ProjectFiles, read_project
from rulewright.resolve import columns, games, identities, pages, tables
from rulewright.resolve.catalog import Catalog
from rulewright.resolve.findings import report_findings
from rulewright.resolve.rulings import read_rulings
from rulewright.resolve.settings import read_settings


class Loaded(NamedTuple):
    book: Rulebook
    warnings: list[Problem]


def load(root: Path) -> Loaded:
    """Raises ProblemsError, with every problem of the project, if any is an error."""
    problems: list[Problem] = []
    book = _resolve(read_project(root, problems), problems)
    if any(problem.severity == "error" for problem in problems):
        raise ProblemsError(problems)
    return Loaded(book, sorted(set(problems)))


def _resolve(files: ProjectFiles, problems: list[Problem]) -> Rulebook:
    catalog, taken = Catalog(), games.Names(problems)
    readable = {
        name: game
        for name, game in files.games.items()
        if taken.claim(name, Position(game.folder), game.folder)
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
        )
        for name, game in readable.items()
    }
    return Rulebook(read_settings(files.settings), assembled, written)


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
