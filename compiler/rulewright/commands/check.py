"""`rulewright check`."""

import os
import sys
from pathlib import Path

import click

from rulewright.commands import terminal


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
        from rulewright.load import load
        from rulewright.problems import ProblemsError, counted, report

        try:
            book, problems = load(root, outside_links=outside_links, audience="gm")
        except ProblemsError as error:
            book, problems = None, error.problems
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
            rows = sum(len(table.rows) for table in book.tables.values())
            counts = {"game": len(book.games), "table": len(book.tables), "row": rows}
            counts["formula"] = len(book.formulas)
            found = ", ".join(counted(n, noun) for noun, n in counts.items())
            click.echo(f"No errors in {found}.")
    sys.exit(0 if book else 1)
