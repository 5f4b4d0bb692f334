"""`rulewright init`."""

import re
import shlex
import sys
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
    click.echo(f"  rulewright serve {_quoted(str(root))}")


def _quoted(path: str) -> str:
    """cmd.exe knows only double quotes, and other shells read them too."""
    if sys.platform != "win32" and re.search(r'[$`!"\\]', path):
        return shlex.quote(path)
    return path if re.fullmatch(r"[\w.:/\\-]+", path) else f'"{path}"'
