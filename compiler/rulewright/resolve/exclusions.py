"""Refuses a pattern of mkdocs.yml that names a generated page, which it cannot hold back."""

from collections.abc import Iterator

from rulewright.model.book import Game, Rulebook
from rulewright.problems import Problem, listed
from rulewright.problems.codes import Code
from rulewright.read.project import ProjectFiles
from rulewright.read.site_config import exclusions_position

_MOST_LISTED = 3


def report_excluded_pages(book: Rulebook, files: ProjectFiles, problems: list[Problem]) -> None:
    site = files.sources.site

    def names(page: str, source: str) -> bool:
        """A pattern may spell it as a Markdown file, as an address, or as the table's own file."""
        if page.endswith("index"):
            # An author's own index.md can be held back, and the page stays without it.
            return bool(site.excluded(f"{page}.md")) and f"{page}.md" not in files.unpublished
        if site.excluded(f"{page}.md"):
            return True
        # `*.yaml`, or a folder of pictures that is named after its table, is about docs/.
        is_folder = f"{page}/" in files.unpublished
        spellings = [] if site.excluded("any.yaml") else [source, source.removeprefix("tables/")]
        return any(map(site.excluded, spellings if is_folder else [*spellings, f"{page}/"]))

    pages = {"index": "tables"} | {p: s for g in book.games.values() for p, s in _generated(g)}
    named = {page: source for page, source in pages.items() if names(page, source)}
    if named:
        shown = [f"{page}.md" for page in named][:_MOST_LISTED]
        more = [f"{len(named) - len(shown)} more"] if len(named) > len(shown) else []
        source = next(iter(named.values()))
        message = (
            f"`exclude_docs` and `draft_docs` cannot hold back {listed(shown + more)}: "
            "what is made from tables/ is in every output"
        )
        hint = (
            f"To keep it private, give it `audience: gm`; its source is {source}. "
            "Otherwise, narrow the pattern."
        )
        position = exclusions_position(site.name, site.text)
        problems.append(Problem(position, Code.EXCLUDED_TABLE, message, hint))


def _generated(game: Game) -> Iterator[tuple[str, str]]:
    """Each page's path without a suffix, and what it is made from."""
    folder = f"tables/{game.name}"
    for name, table in game.tables.items():
        yield f"{game.name}/{name}", table.source
    for name, formula in game.formulas.items():
        yield f"{game.name}/formulas/{name}", formula.source
    for name in game.sheets:
        yield f"{game.name}/sheet/{name}", f"{folder}/sheet.yaml"
    for name, some in (
        ("rulings", game.rulings),
        ("formulas", game.formulas),
        ("sheet", game.sheets),
    ):
        if some:
            yield f"{game.name}/{name}", f"{folder}/{name}.yaml"
    yield f"{game.name}/index", folder
