"""From a project's files to the model: each stage of resolving, in order."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from types import MappingProxyType
from typing import TYPE_CHECKING

from rulewright.model.book import Rulebook
from rulewright.model.formulas import Formula
from rulewright.model.sheets import Sheet
from rulewright.model.tables import GameTable
from rulewright.problems import Position, Problem
from rulewright.problems.codes import Code
from rulewright.read.attachments import published_attachments
from rulewright.read.document import LocatedValue
from rulewright.read.project import ProjectFiles
from rulewright.resolve import columns, games, holes, identities, packs, pages, tables
from rulewright.resolve.catalog import Catalog, Wording
from rulewright.resolve.definitions import GameDefinition
from rulewright.resolve.exclusions import report_excluded_pages
from rulewright.resolve.findings import report_findings
from rulewright.resolve.rulings import read_rulings
from rulewright.resolve.settings import read_settings
from rulewright.resolve.sheets import read_sheets

if TYPE_CHECKING:
    from rulewright.resolve.rules.evaluate import Evaluator


def resolve(
    files: ProjectFiles,
    definitions: Mapping[str, GameDefinition],
    problems: list[Problem],
    *,
    seek_pictures: bool,
    wording: Wording = Wording(),  # noqa: B008
) -> Rulebook:
    """Whatever can be resolved. It is fit for the emitters only if no error has been added."""
    catalog, taken = Catalog(holes.read_hole, wording), games.NameClaims(problems)
    catalog.unpublished = {str(PurePosixPath(path).with_suffix("")) for path in files.unpublished}
    catalog.unpublished |= {path.removesuffix(".md") for path in files.packed_pages}
    packed = (path for pack in files.packs.values() for path in pack.pictures)
    catalog.attachments = frozenset((*files.sources.attachments, *packed))
    catalog.checks_pictures = seek_pictures
    readable = {
        name: game
        for name, game in definitions.items()
        if taken.claim(name, Position(game.folder), game.folder)
        and games.register_game(name, game, files, catalog, problems)
    }
    pending_tables = catalog.bases_first()
    types = {name: columns.declare_types(g.types, name, catalog) for name, g in readable.items()}
    # Tables may refer to each other, so each step is taken for all of them before the next.
    for pending in pending_tables:
        pending.columns, pending.broken = columns.declare(
            pending.located["columns"], pending.game, "column", catalog
        )
        identities.identify(pending)
        wording.name_rows(pending)
    for pending in pending_tables:
        identities.show_names(pending, catalog)
    for pending in pending_tables:
        wording.index_rows(pending)
    for name, game in readable.items():
        columns.complete_types(game.types, types[name], catalog)
    for pending in pending_tables:
        tables.complete_columns(pending, catalog)
    resolved = [tables.read_table(pending, catalog) for pending in pending_tables]
    rulings = {name: read_rulings(game.rulings, name, catalog) for name, game in readable.items()}
    report_findings(resolved, [ruling for some in rulings.values() for ruling in some], catalog)
    for table, pending in zip(resolved, pending_tables, strict=True):
        holes.report_unrollable(table, pending)
    formulas, in_holes, evaluator = _formulas(resolved, catalog)
    holes.report_endless({table.key: table for table in resolved}, catalog)
    written = {}
    for path, text in files.pages.items():
        folder = path.partition("/")[0]
        if folder in readable or folder not in files.games:
            owner = folder if folder in readable else ""
            page = pages.read_page(path, text, owner, catalog, problems)
            written[path] = replace(page, secret=path in files.secret_pages)
    settings = read_settings(files.settings, catalog, files.sources.site.settings)
    assembled = {
        name: games.assemble(
            name,
            game.game,
            catalog,
            (table for table in resolved if table.game == name),
            (formula for formula in formulas if formula.game == name),
            (ruling for ruling, _ in rulings[name]),
            written,
            _with_blanks(
                read_sheets(name, game.sheets, resolved, formulas, catalog), game.sheets, evaluator
            ),
            settings,
        )
        for name, game in readable.items()
    }
    for name, whole in assembled.items():
        whole = packs.with_pack(whole, readable[name].game["chapters"], files, catalog)
        assembled[name] = replace(whole, holes=tuple(f for f in in_holes if f.game == name))
    book = Rulebook(
        settings,
        MappingProxyType(assembled),
        MappingProxyType(written),
        tuple(published_attachments(files, catalog.bases)),
        secret_pages=frozenset(files.secret_pages),
    )
    report_excluded_pages(book, files, problems)
    # A ruling that is stale in this edition is no error if the other needs it.
    is_valid = all(p.severity != "error" or p.code == Code.STALE_RULING for p in problems)
    if is_valid and any(game.bases for game in readable.values()):
        from rulewright.resolve.inheritance import with_inheritance

        book = with_inheritance(book, readable, evaluator)
    return pages.with_figures(book, problems) if is_valid else book


def _with_blanks(
    sheets: dict[str, Sheet], root: LocatedValue, evaluator: "Evaluator | None"
) -> dict[str, Sheet]:
    if not (sheets and evaluator):
        return sheets
    from rulewright.resolve.rules.blanks import with_blanks

    return {name: with_blanks(sheet, root[name], evaluator) for name, sheet in sheets.items()}


def _formulas(
    resolved: list[GameTable], catalog: Catalog
) -> "tuple[list[Formula], list[Formula], Evaluator | None]":
    """Check the formulas, fill in the computed cells and the charts, and run the examples.

    With them come the expressions in the holes of phrases, and what runs them all.
    """
    computed = any(column.computed for table in resolved for column in table.columns.values())
    ruled = any(h.is_rule for t in resolved for *_, phrase in t.phrases() for h in phrase.holes)
    charted = any(chart.formula for table in resolved for chart in table.charts)
    ruled = ruled or any(table.rules for table in resolved)
    if not (computed or ruled or charted or catalog.formulas):
        return [], [], None
    from rulewright.resolve.rules.charts import with_odds
    from rulewright.resolve.rules.evaluate import Evaluator
    from rulewright.resolve.rules.examples import run_examples
    from rulewright.resolve.rules.graph import RuleGraph
    from rulewright.resolve.rules.hole_labels import named_as_printed
    from rulewright.resolve.rules.holes import check_holes

    graph = RuleGraph({table.key: table for table in resolved}, catalog)
    graph.check_all()
    check_holes(graph)
    evaluator = Evaluator(graph)
    evaluator.fill_tables()
    resolved[:] = [with_odds(named_as_printed(table, catalog), evaluator) for table in resolved]
    return (
        [
            run_examples(graph.formulas[rule.key], located["examples"], evaluator)
            for rule, located in graph.locations.items()
            if not rule.column and rule.key in graph.formulas
        ],
        list(graph.holes.values()),
        evaluator,
    )
