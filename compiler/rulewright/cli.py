"""The `rulewright` command."""

import click

from rulewright import __version__
from rulewright.commands.build import build
from rulewright.commands.check import check


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rulewright")
def main() -> None:
    """Compile tabletop game rules, kept as YAML tables, into a Python package, a site and PDFs."""


for command in (build, check):
    main.add_command(command)
