"""Prints each group of measurements as a Markdown table."""

import importlib
import os
import platform
import tempfile
from pathlib import Path

import click

GROUPS = (
    "builds",
    "saves",
    "package",
    "formulas",
    "odds",
    "dice",
    "browser",
    "opening",
    "play",
    "keystrokes",
    "backups",
    "shapes",
    "editions",
    "translations",
    "supplements",
)


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS))
@click.option(
    "--runs", default=5, show_default=True, help="Each figure is the median of this many."
)
def main(groups: tuple[str, ...], runs: int) -> None:
    """Measure Rulewright beside the usual tools. Without GROUPS, measure everything."""
    click.echo(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in groups or GROUPS:
        group = importlib.import_module(f"benchmarks.{name}")
        click.echo(f"\n| {' | '.join(group.HEADINGS)} |\n{'|---' * len(group.HEADINGS)}|")
        with tempfile.TemporaryDirectory() as scratch:
            for cells in group.measure(Path(scratch), runs):
                click.echo(f"| {' | '.join(cells)} |")


main()
