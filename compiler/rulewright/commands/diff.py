"""`rulewright diff`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.commands import terminal
from rulewright.problems import in_order

if TYPE_CHECKING:
    from rulewright.analysis import Analysis
    from rulewright.model.book import Audience


@click.command()
@click.argument("revision", metavar="REV")
@terminal.project_argument
@terminal.links_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "markdown"], case_sensitive=False),
    default="text",
    help="text for a terminal, markdown for release notes or a page of errata.",
)
@terminal.audience_option
def diff(revision: str, root: Path, style: str, outside_links: bool, audience: "Audience") -> None:
    """Say what changed in the rules since a git revision, or since a pack. Writes nothing.

    REV is a tag, a branch or a commit, such as v1.0, main or HEAD~3; or a .zip file that
    `rulewright export pack` wrote.
    """
    with terminal.working(f"Reading the tables at {revision}") as progress:
        from rulewright.diff import render
        from rulewright.diff.release import load_release
        from rulewright.diff.removed_names import removed_names
        from rulewright.diff.withheld import PublicComparison
        from rulewright.load import load_analysis

        is_pack = revision.lower().endswith(".zip")
        old = None if is_pack else _revision(root, revision, outside_links, audience)
        progress("Reading the tables")
        today = load_analysis(root, outside_links=outside_links, audience=audience)
        if old is None:
            old, game = load_release(Path(revision), today)
            comparison, revision = PublicComparison(old, today), f"{game.title} {game.version}"
            # A pack knows nothing of the project's other games.
            comparison.matching.games.added.clear()
        else:
            comparison = PublicComparison(old, today)
        progress("Comparing")
        write = render.as_markdown if style == "markdown" else render.as_text
        with today.book.language.in_force():
            report = write(comparison.changes(), revision)
        warnings = in_order(removed_names(comparison.matching))
    click.echo(report)
    if warnings:
        click.echo(err=True)
    terminal.print_problems(warnings)


def _revision(root: Path, revision: str, outside_links: bool, audience: "Audience") -> "Analysis":
    from rulewright.diff.revision import UnknownRevisionError, load_revision
    from rulewright.read.folders import Folders
    from rulewright.read.pack import read_packs

    try:
        packs = read_packs(Folders(root, [], outside_links=outside_links))
        return load_revision(root, revision, packs, audience)
    except UnknownRevisionError:
        message = (
            f"git has no commit {revision!r} here. Give one tag, branch or commit: "
            "`git tag` and `git log --oneline` list them. A pack's name ends in .zip."
        )
        raise click.BadParameter(message, param_hint="REV") from None
