"""`rulewright init`."""

import shlex
from pathlib import Path

import click

from rulewright.commands import terminal


@click.command()
@click.argument("root", metavar="DIR", type=terminal.FOLDER)
def init(root: Path) -> None:
    """Make a small working game to start from. Overwrites nothing."""
    with terminal.working("Copying the starter game"):
        from rulewright.start import start

        written, kept = start(root)
    for path in kept:
        click.echo(f"Kept your own {path}.")
    click.echo(
        f"Made {len(written)} files in {root}. To see the site, and each change as you save it:"
    )
    click.echo(f"  rulewright serve {shlex.quote(str(root))}")
