"""`rulewright check`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.commands import terminal

if TYPE_CHECKING:
    from rulewright.model.book import Rulebook
    from rulewright.problems import Problem


@click.command()
@terminal.project_argument
@terminal.links_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"], case_sensitive=False),
    default="text",
    help="text for people, json for tools, github for annotations in GitHub Actions.",
)
def check(root: Path, style: str, outside_links: bool) -> None:
    """Report every problem in both editions of the project. Writes nothing."""
    with terminal.working("Reading the tables"):
        from rulewright.build.media.scaling import refuse_huge_pictures
        from rulewright.load import load
        from rulewright.problems import ProblemsError, counted, report

        problems: Sequence[Problem] = ()
        try:
            book, problems = load(root, outside_links=outside_links, audience="gm")
            refuse_huge_pictures(root, book.attachments)
        except ProblemsError as error:
            book, problems = None, [*problems, *error.problems]
    if style == "json":
        click.echo(report.as_json(problems))
    elif style == "github":
        workspace = Path(os.environ.get("GITHUB_WORKSPACE", "."))
        folder = Path(os.path.relpath(root, workspace)).as_posix()
        for problem in problems:
            click.echo(report.as_annotation(problem, "" if folder == "." else f"{folder}/"))
    else:
        terminal.print_problems(problems)
        if book:
            counts = _counts(book)
            found = ", ".join(counted(n, noun) for noun, n in counts.items())
            click.echo(f"No errors in {found}.")
            for tag, other in book.translations.items():
                click.echo(f"{tag}: {other.translation and other.translation.progress.summary}.")
    sys.exit(0 if book else 1)


def _counts(book: "Rulebook") -> dict[str, int]:
    """What a supplement has from its bases counts once."""
    origins = [(table, book.origin(table)) for table in book.tables.values()]
    rows = (not o or o.source(row) == t.game for t, o in origins for row in t.rows)
    inherited = (
        any(name in book.games[base].formulas for base in game.bases)
        for game in book.games.values()
        for name in game.formulas
    )
    return {
        "game": len(book.games),
        "table": sum(not origin for _, origin in origins),
        "row": sum(rows),
        "formula": len(book.formulas) - sum(inherited),
    }
