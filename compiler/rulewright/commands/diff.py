"""`rulewright diff`."""

from pathlib import Path

import click

from rulewright.commands import terminal
from rulewright.problems import in_order


@click.command()
@click.argument("revision", metavar="REV")
@terminal.project_argument
@terminal.links_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "markdown"], case_sensitive=False),
    default="text",
    help="text for a terminal, markdown for release notes.",
)
def diff(revision: str, root: Path, style: str, outside_links: bool) -> None:
    """Say what changed in the rules since a git revision. Writes nothing.

    REV is a tag, a branch or a commit, such as v1.0, main or HEAD~3.
    """
    with terminal.working(f"Reading the tables at {revision}") as progress:
        from rulewright.compare.games import compare
        from rulewright.compare.pairs import Matching
        from rulewright.diff import render
        from rulewright.diff.removed_names import removed_names
        from rulewright.diff.revision import UnknownRevisionError, load_revision
        from rulewright.load import load

        try:
            old = load_revision(root, revision)
        except UnknownRevisionError:
            message = (
                f"git has no commit {revision!r} here. Give one tag, branch or commit: "
                "`git tag` and `git log --oneline` list them."
            )
            raise click.BadParameter(message, param_hint="REV") from None
        progress("Reading the tables")
        matching = Matching(old, load(root, outside_links=outside_links).book)
        progress("Comparing")
        write = render.as_markdown if style == "markdown" else render.as_text
        report, warnings = write(compare(matching), revision), in_order(removed_names(matching))
    click.echo(report)
    if warnings:
        click.echo(err=True)
    terminal.print_problems(warnings)
